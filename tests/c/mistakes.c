/* Calls that are undefined behaviour in MLIR give a diagnostic, and a null or failure result. */
#include "check.h"

#include <mlir-c/Pass.h>
#include <mlir-c/Rewrite.h>

static MlirContext cx;
static MlirDiagnostic kept;
static MlirDiagnosticHandlerID own_id;

static void stale_ir(void) {
  MlirOperation function = parse(cx, "func.func @f(%a: i8) -> i8 {\n %0 = arith.addi %a, %a : i8\n return %0 : i8 }");
  MlirOperation add = child(function, 0);
  MlirValue sum = result(add);
  MlirOpOperand use = mlirValueGetFirstUse(sum);
  mlirOperationDestroy(add);
  SAID("cannot be erased while its results are used");
  CHECK(mlirValueIsNull(mlirOperationGetOperand(add, 2)));
  SAID("mlirOperationGetOperand: position 2 is out of range");
  CHECK(mlirValueIsNull(mlirOperationGetResult(add, -1)));
  SAID("not negative");
  CHECK(mlirBlockIsNull(mlirBlockArgumentGetOwner(sum)));
  SAID("expected a block argument");
  mlirBlockAppendOwnedOperation(body(function), function);
  SAID("itself");
  mlirOperationSetOperand(add, 0, (MlirValue){NULL});
  SAID("expected a value, not null");
  mlirOperationSetOperands(add, 2, NULL);
  SAID("not null");

  mlirOperationDestroy(function);
  MlirOperation successor = parse(cx, "func.func @f(%a: i8) -> i8 {\n %0 = arith.addi %a, %a : i8\n return %0 : i8 }");
  CHECK(!mlirOperationVerify(add));
  SAID("has been erased");
  CHECK(mlirTypeIsNull(mlirValueGetType(sum)));
  SAID("has been erased");
  CHECK(mlirOperationIsNull(mlirOpOperandGetOwner(use)));
  SAID("mlirOpOperandGetOwner");
  mlirOperationDestroy(function);
  SAID("has been erased");
  CHECK(mlirOperationVerify(successor));

  MlirBlock block = mlirBlockCreate(0, NULL, NULL);
  mlirRegionAppendOwnedBlock(mlirOperationGetFirstRegion(successor), block);
  mlirOperationDestroy(successor);
  CHECK(mlirOperationIsNull(mlirBlockGetParentOperation(block)));
  SAID("has been erased");
}

static void wrong_kinds(void) {
  CHECK(mlirIntegerAttrGetValueInt(mlirUnitAttrGet(cx)) == 0);
  SAID("expected an integer attribute");
  CHECK(mlirStringAttrGetValue(mlirUnitAttrGet(cx)).length == 0);
  SAID("expected a string attribute");
  CHECK(mlirTypeIsNull(mlirIntegerTypeGet(cx, 1u << 30)));
  SAID("bitwidth");
  CHECK(mlirAttributeIsNull(mlirDenseElementsAttrInt32Get(type(cx, "tensor<1xi64>"), 2, (int32_t[]){1, 2})));
  SAID("elements of the type that the function names");
  CHECK(mlirAttributeIsNull(mlirDenseElementsAttrInt32Get(type(cx, "tensor<3xi32>"), 2, (int32_t[]){1, 2})));
  SAID("mlirDenseElementsAttrInt32Get");
  CHECK(mlirAffineMapIsNull(mlirAffineMapMultiDimIdentityGet(cx, INTPTR_MAX)));
  SAID("at most");
  CHECK(mlirAffineMapIsNull(mlirAffineMapPermutationGet(cx, 2, (unsigned[]){1, 1})));
  SAID("permutation");
}

static void other_contexts(void) {
  MlirContext other = mlirContextCreate();
  MlirType foreign = mlirIndexTypeGet(other);
  MlirRewriterBase rewriter = mlirIRRewriterCreate(other);
  CHECK(mlirTypeIsNull(mlirTupleTypeGet(cx, 1, &foreign)));
  SAID("belongs to another context");
  mlirContextDestroy(other);
  CHECK(mlirTypeIsNull(mlirTupleTypeGet(cx, 1, &foreign)));
  SAID("whose context has been destroyed");
  /* These have no context to report to, so they write to standard error. */
  CHECK(mlirTypeIsNull(mlirIndexTypeGet(other)) && mlirContextIsNull(mlirTypeGetContext(foreign)));
  CHECK(mlirContextIsNull(mlirRewriterBaseGetContext(rewriter)));
  mlirContextDestroy(other);
  mlirIRRewriterDestroy(rewriter);
}

static void note_run(MlirOperation op, MlirExternalPass pass, void *was_run) {
  *(bool *)was_run = mlirContextEqual(mlirOperationGetContext(op), cx);
  mlirExternalPassSignalFailure(pass);
}

static void manager_outlives_its_context(void) {
  MlirContext other = mlirContextCreate();
  MlirPassManager manager = mlirPassManagerCreate(other);
  bool was_run = false;
  MlirExternalPassCallbacks callbacks = {.run = note_run};
  mlirPassManagerAddOwnedPass(
      manager, mlirCreateExternalPass((MlirTypeID){NULL}, S("P"), S("p"), S(""), S(""), 0, NULL, callbacks, &was_run));
  mlirContextDestroy(other);
  CHECK(!OK(mlirPassManagerRunOnOp(manager, parse(cx, "module {}"))) && was_run);
  mlirPassManagerDestroy(manager);
}

static MlirLogicalResult keep_and_leave(MlirDiagnostic diagnostic, void *data) {
  kept = diagnostic;
  mlirContextDetachDiagnosticHandler(cx, own_id);
  CHECK(*(int *)data == 0);
  return mlirLogicalResultFailure();
}

static void emit_last_words(void *data) {
  ++*(int *)data;
  mlirEmitError(mlirLocationUnknownGet(cx), "leaving");
}

static void stale_objects(void) {
  int deleted = 0;
  own_id = mlirContextAttachDiagnosticHandler(cx, keep_and_leave, &deleted, emit_last_words);
  mlirEmitError(mlirLocationUnknownGet(cx), "first");
  SAID("first\nleaving\n");
  CHECK(deleted == 1 && mlirLocationIsNull(mlirDiagnosticGetLocation(kept)));
  SAID("the MlirDiagnostic is no longer valid");

  MlirPassManager manager = mlirPassManagerCreate(cx);
  MlirOpPassManager nested = mlirPassManagerGetNestedUnder(manager, S("func.func"));
  mlirPassManagerDestroy(manager);
  CHECK(!OK(mlirOpPassManagerAddPipeline(nested, S(""), gather, &printed)));
  SAID("the MlirOpPassManager is no longer valid");
  mlirPassManagerDestroy(manager);
  SAID("the MlirPassManager is no longer valid");
}

int main(void) {
  cx = new_context();
  stale_ir();
  wrong_kinds();
  other_contexts();
  manager_outlives_its_context();
  stale_objects();
  return finish(cx);
}
