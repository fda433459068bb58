/* Making and changing ops, blocks and regions. */
#include "check.h"

#include <mlir-c/Dialect/Func.h>
#include <mlir-c/Interfaces.h>

static MlirContext cx;
static MlirLocation nowhere;

/* Blocks and regions are linked to each other before anything says which context they are for. */
static void without_a_context(void) {
  MlirRegion region = mlirRegionCreate();
  MlirBlock entry = mlirBlockCreate(0, NULL, NULL), last = mlirBlockCreate(0, NULL, NULL);
  mlirRegionAppendOwnedBlock(region, last);
  mlirRegionInsertOwnedBlock(region, 0, entry);
  CHECK(mlirBlockEqual(mlirBlockGetNextInRegion(entry), last));

  MlirOperationState state = mlirOperationStateGet(S("cf.br"), nowhere);
  mlirOperationStateAddSuccessors(&state, 1, &last);
  mlirBlockAppendOwnedOperation(entry, mlirOperationCreate(&state));
  mlirBlockAppendOwnedOperation(last, parse(cx, "\"t.end\"() : () -> ()"));
  state = mlirOperationStateGet(S("t.holder"), nowhere);
  mlirOperationStateAddOwnedRegions(&state, 1, &region);
  MlirOperation holder = mlirOperationCreate(&state);
  region = mlirOperationGetRegion(holder, 0);
  CHECK(body(holder).ptr == entry.ptr);
  CHECK(mlirBlockGetPredecessor(last, 0).ptr == entry.ptr);
  CHECK(mlirRegionIsNull(mlirRegionGetNextInOperation(region)));
  MENTIONS(mlirOperationPrint, holder, "cf.br ^bb1");

  MlirRegion spare = mlirRegionCreate();
  mlirRegionAppendOwnedBlock(spare, mlirBlockCreate(0, NULL, NULL));
  mlirRegionTakeBody(spare, region);
  CHECK(mlirBlockIsNull(body(holder)) && mlirBlockEqual(mlirRegionGetFirstBlock(spare), entry));
  mlirRegionDestroy(spare);
  mlirRegionDestroy(mlirRegionCreate());
  mlirBlockDestroy(mlirBlockCreate(0, NULL, NULL));
  mlirOperationDestroy(holder);
}

static void count_types(intptr_t count, MlirType *types, void *first) {
  CHECK(count == 1);
  *(MlirType *)first = types[0];
}

static void inference(void) {
  MlirOperation function = parse(cx, "func.func @f(%a: i8) { return }");
  MlirValue operands[] = {mlirBlockGetArgument(body(function), 0), mlirBlockGetArgument(body(function), 0)};
  MlirOperationState state = mlirOperationStateGet(S("arith.addi"), nowhere);
  mlirOperationStateAddOperands(&state, 1, operands);
  mlirOperationStateAddOperands(&state, 1, operands);
  mlirOperationStateEnableResultTypeInference(&state);
  MlirOperation sum = mlirOperationCreate(&state);
  mlirBlockInsertOwnedOperationAfter(body(function), (MlirOperation){NULL}, sum);
  PRINTS(mlirValuePrint, result(sum), "%0 = arith.addi %arg0, %arg0 : i8");

  state = mlirOperationStateGet(S("func.call"), nowhere);
  mlirOperationStateEnableResultTypeInference(&state);
  CHECK(mlirOperationIsNull(mlirOperationCreate(&state)));
  SAID("func.call, but the operation does not support type inference");

  MlirTypeID infers = mlirInferTypeOpInterfaceTypeID();
  CHECK(mlirOperationImplementsInterface(sum, infers) && !mlirOperationImplementsInterface(function, infers));
  MlirType inferred = {NULL};
  CHECK(OK(mlirInferTypeOpInterfaceInferReturnTypes(S("arith.muli"), cx, nowhere, 2, operands, mlirAttributeGetNull(),
                                                    NULL, 0, NULL, count_types, &inferred)));
  PRINTS(mlirTypePrint, inferred, "i8");
  mlirFuncSetArgAttr(function, 0, S("t.hint"), mlirUnitAttrGet(cx));
  MENTIONS(mlirOperationPrint, function, "%arg0: i8 {t.hint}");
  mlirOperationDestroy(function);
}

static void attributes(void) {
  MlirOperationState state = mlirOperationStateGet(S("memref.alloc"), nowhere);
  MlirType buffer = type(cx, "memref<4xf32>");
  MlirNamedAttribute sizes =
      mlirNamedAttributeGet(mlirIdentifierGet(cx, S("operandSegmentSizes")), attribute(cx, "array<i32: 0, 0>"));
  mlirOperationStateAddResults(&state, 1, &buffer);
  mlirOperationStateAddAttributes(&state, 1, &sizes);
  MlirOperation op = mlirOperationCreate(&state);
  CHECK(mlirOperationVerify(op) && mlirOperationGetNumDiscardableAttributes(op) == 0);
  CHECK(mlirOperationHasInherentAttributeByName(op, S("alignment")) && !mlirOperationHasInherentAttributeByName(op, S("x")));
  CHECK(mlirAttributeIsNull(mlirOperationGetInherentAttributeByName(op, S("alignment"))));
  mlirOperationSetInherentAttributeByName(op, S("alignment"), attribute(cx, "16"));
  mlirOperationSetAttributeByName(op, S("note"), mlirUnitAttrGet(cx));
  CHECK(mlirOperationGetNumAttributes(op) == 3 && mlirOperationGetNumDiscardableAttributes(op) == 1);
  CHECK(equals(mlirIdentifierStr(mlirOperationGetAttribute(op, 1).name), "note"));
  CHECK(!mlirOperationRemoveDiscardableAttributeByName(op, S("alignment")));
  CHECK(mlirOperationRemoveDiscardableAttributeByName(op, S("note")));
  PRINTS(mlirOperationPrint, op, "%alloc = memref.alloc() {alignment = 16 : i64} : memref<4xf32>\n");
  mlirOperationDestroy(op);

  op = parse(cx, "\"t.op\"() <{a = 1}> {b} : () -> ()");
  CHECK(mlirOperationHasInherentAttributeByName(op, S("a")) && !mlirOperationHasInherentAttributeByName(op, S("b")));
  CHECK(mlirIntegerAttrGetValueInt(mlirOperationGetAttributeByName(op, S("a"))) == 1);
  mlirOperationSetAttributeByName(op, S("a"), mlirUnitAttrGet(cx));
  mlirOperationSetInherentAttributeByName(op, S("c"), mlirUnitAttrGet(cx));
  CHECK(mlirOperationGetNumAttributes(op) == 1);
  MENTIONS(mlirOperationPrint, op, "<{a, c}> {b}");
  mlirOperationDestroy(op);
}

static MlirWalkResult erase_unused(MlirOperation op, void *count) {
  if (mlirOperationGetNumResults(op) == 1 && mlirOpOperandIsNull(mlirValueGetFirstUse(result(op)))) {
    mlirOperationDestroy(op);
    ++*(int *)count;
  }
  return MlirWalkResultAdvance;
}

static void uses(void) {
  MlirOperation function = parse(cx, "func.func @f(%a: i8, %b: i8) {\n"
                                     "  %0 = arith.addi %a, %a : i8\n"
                                     "  %1 = arith.subi %b, %a : i8\n"
                                     "  return\n"
                                     "}");
  MlirValue a = mlirBlockGetArgument(body(function), 0), b = mlirBlockGetArgument(body(function), 1);
  MlirOperation add = child(function, 0), sub = child(function, 1);
  MlirOpOperand use = mlirValueGetFirstUse(a);
  CHECK(mlirOperationEqual(mlirOpOperandGetOwner(use), sub) && mlirOpOperandGetOperandNumber(use) == 1);
  use = mlirOpOperandGetNextUse(mlirOpOperandGetNextUse(use));
  CHECK(mlirOperationEqual(mlirOpOperandGetOwner(use), add) && mlirOpOperandGetOperandNumber(use) == 0);
  CHECK(mlirOpOperandIsNull(mlirOpOperandGetNextUse(use)));
  mlirValueReplaceAllUsesExcept(a, b, 1, &sub);
  mlirOperationReplaceUsesOfWith(sub, b, a);
  mlirOperationMoveBefore(sub, add);
  CHECK(mlirOperationIsBeforeInBlock(sub, add));
  MENTIONS(mlirBlockPrint, body(function), "subi %arg0, %arg0 : i8\n  %1 = arith.addi %arg1, %arg1");

  MlirOpPrintingFlags flags = mlirOpPrintingFlagsCreate();
  MlirAsmState names = mlirAsmStateCreateForValue(b, flags);
  mlirValuePrintAsOperand(result(add), names, gather, &printed);
  CHECK(took(&printed, "%1", true));
  mlirAsmStateDestroy(names);
  mlirOpPrintingFlagsDestroy(flags);

  int erased = 0;
  mlirOperationWalk(function, erase_unused, &erased, MlirWalkPostOrder);
  CHECK(erased == 2 && mlirOperationEqual(child(function, 0), mlirBlockGetTerminator(body(function))));
  mlirOperationDestroy(function);
}

static void note_table(MlirOperation table, bool are_visible, void *text) {
  (void)table;
  gather(S(are_visible ? "y" : "n"), text);
}

static void symbols_and_bytecode(void) {
  MlirOperation module = parse(cx, "module { func.func @f() { call @f() : () -> ()\n return } module @inner {} }");
  MlirSymbolTable table = mlirSymbolTableCreate(module);
  MlirOperation f = mlirSymbolTableLookup(table, S("f")), copy = mlirOperationClone(f);
  CHECK(mlirSymbolTableIsNull(mlirSymbolTableCreate(f)));
  PRINTS(mlirAttributePrint, mlirSymbolTableInsert(table, copy), "\"f_0\"");
  CHECK(OK(mlirSymbolTableReplaceAllSymbolUses(S("f"), S("f_0"), copy)));
  mlirSymbolTableErase(table, f);
  CHECK(mlirOperationIsNull(mlirSymbolTableLookup(table, S("f"))) && mlirOperationVerify(module));
  mlirSymbolTableDestroy(table);
  mlirSymbolTableWalkSymbolTables(child(module, 0), false, note_table, &printed);
  mlirSymbolTableWalkSymbolTables(module, false, note_table, &printed);
  CHECK(took(&printed, "nyy", true));

  static Text bytes;
  MlirBytecodeWriterConfig config = mlirBytecodeWriterConfigCreate();
  mlirBytecodeWriterConfigDesiredEmitVersion(config, 99);
  CHECK(!OK(mlirOperationWriteBytecodeWithConfig(module, config, gather, &bytes)));
  SAID("unsupported version requested 99");
  mlirBytecodeWriterConfigDestroy(config);
  bytes.length = 0;
  mlirOperationWriteBytecode(module, gather, &bytes);
  MlirModule read = mlirModuleCreateParse(cx, mlirStringRefCreate(bytes.data, bytes.length));
  MENTIONS(mlirOperationPrint, mlirModuleGetOperation(read), "call @f_0()");
  mlirModuleDestroy(read);
  mlirOperationDestroy(module);

  CHECK(mlirModuleIsNull(mlirModuleCreateParse(cx, S("func.func @g() -> i8 { return }"))));
  SAID("returns 1\nsee current operation: \"func.return\"");
  read = mlirModuleCreateParse(cx, S("\"t.x\"() : () -> ()"));
  PRINTS(mlirLocationPrint, mlirOperationGetLocation(child(mlirModuleGetOperation(read), 0)), "loc(\"-\":1:1)");
  mlirModuleDestroy(read);
}

int main(void) {
  cx = new_context();
  nowhere = mlirLocationUnknownGet(cx);
  /* More than once, so that slots and aliases are used again. */
  for (int i = 0; i < 3; i++) without_a_context();
  inference();
  attributes();
  uses();
  symbols_and_bytecode();
  return finish(cx);
}
