/* Lowering a module, translating it and running it. */
#include "check.h"

#include <mlir-c/Conversion.h>
#include <mlir-c/ExecutionEngine.h>
#include <mlir-c/Pass.h>
#include <mlir-c/Target/LLVMIR.h>

static int32_t twice(int32_t value) { return 2 * value; }

int main(void) {
  MlirContext cx = new_context();
  mlirRegisterAllLLVMTranslations(cx);
  MlirModule module = mlirModuleCreateParse(cx, S("func.func private @twice(i32) -> i32\n"
                                                  "func.func @odd(%n: i32) -> i32 attributes {llvm.emit_c_interface} {\n"
                                                  "  %one = arith.constant 1 : i32\n"
                                                  "  %even = call @twice(%n) : (i32) -> i32\n"
                                                  "  %odd = arith.addi %even, %one : i32\n"
                                                  "  return %odd : i32\n"
                                                  "}"));
  MlirPassManager manager = mlirPassManagerCreate(cx);
  mlirPassManagerAddOwnedPass(manager, mlirCreateConversionConvertFuncToLLVMPass());
  mlirPassManagerAddOwnedPass(manager, mlirCreateConversionArithToLLVMConversionPass());
  CHECK(OK(mlirPassManagerRunOnOp(manager, mlirModuleGetOperation(module))));
  mlirPassManagerDestroy(manager);
  char *text = mlirTranslateModuleToLLVMIRToString(mlirModuleGetOperation(module));
  CHECK(strstr(text, "define i32 @odd(i32"));
  free(text);

  MlirExecutionEngine engine = mlirExecutionEngineCreate(module, 2, 0, NULL, false, false);
  mlirModuleDestroy(module);
  CHECK(!mlirExecutionEngineIsNull(engine));
  mlirExecutionEngineRegisterSymbol(engine, S("twice"), (void *)twice);
  mlirExecutionEngineInitialize(engine);
  int32_t input = 20, output = 0;
  CHECK(OK(mlirExecutionEngineInvokePacked(engine, S("odd"), (void *[]){&input, &output})) && output == 41);
  CHECK(((int32_t (*)(int32_t))mlirExecutionEngineLookup(engine, S("odd")))(3) == 7);
  input = 1;
  ((void (*)(void **))mlirExecutionEngineLookupPacked(engine, S("odd")))((void *[]){&input, &output});
  CHECK(output == 3 && !mlirExecutionEngineLookup(engine, S("absent")));
  mlirExecutionEngineDestroy(engine);
  return finish(cx);
}
