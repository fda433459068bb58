/* Each thread builds and transforms IR in contexts of its own. */
#include "check.h"

#include <mlir-c/Pass.h>
#include <mlir-c/Transforms.h>

#include <pthread.h>

static void *work(void *unused) {
  for (int round = 0; round < 5; round++) {
    MlirContext cx = new_context();
    MlirPassManager manager = mlirPassManagerCreate(cx);
    mlirPassManagerAddOwnedPass(manager, mlirCreateTransformsCanonicalizer());
    for (int i = 0; i < 40; i++) {
      MlirRegion region = mlirRegionCreate();
      MlirBlock block = mlirBlockCreate(0, NULL, NULL);
      mlirRegionAppendOwnedBlock(region, block);
      mlirBlockAppendOwnedOperation(block, parse(cx, "%unused = arith.constant 1 : i8"));
      MlirOperationState state = mlirOperationStateGet(S("builtin.module"), mlirLocationUnknownGet(cx));
      mlirOperationStateAddOwnedRegions(&state, 1, &region);
      MlirOperation module = mlirOperationCreate(&state);
      CHECK(OK(mlirPassManagerRunOnOp(manager, module)) && mlirBlockEqual(body(module), block));
      CHECK(mlirOperationIsNull(mlirBlockGetFirstOperation(block)));
      mlirOperationDestroy(module);
    }
    mlirPassManagerDestroy(manager);
    finish(cx);
  }
  return unused;
}

int main(void) {
  pthread_t threads[4];
  for (int i = 0; i < 4; i++) CHECK(pthread_create(&threads[i], NULL, work, NULL) == 0);
  for (int i = 0; i < 4; i++) pthread_join(threads[i], NULL);
  return failures != 0;
}
