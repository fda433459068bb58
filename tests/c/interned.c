/* Types, attributes, locations, and affine maps and sets. */
#include "check.h"

#include <mlir-c/AffineExpr.h>
#include <mlir-c/AffineMap.h>
#include <mlir-c/Dialect/LLVM.h>
#include <mlir-c/IntegerSet.h>

static MlirContext cx;
static int deleted;

#define TYPE_IS(text, Kind) CHECK(mlirTypeIDEqual(mlirTypeGetTypeID(type(cx, text)), mlir##Kind##TypeGetTypeID()))
#define ATTRIBUTE_IS(text, Kind) \
  CHECK(mlirTypeIDEqual(mlirAttributeGetTypeID(attribute(cx, text)), mlir##Kind##GetTypeID()))

static void kinds(void) {
  TYPE_IS("si3", Integer), TYPE_IS("index", Index), TYPE_IS("none", None), TYPE_IS("complex<f32>", Complex);
  TYPE_IS("tuple<>", Tuple), TYPE_IS("() -> ()", Function), TYPE_IS("!t.x", Opaque), TYPE_IS("vector<2xi8>", Vector);
  TYPE_IS("tensor<i8>", RankedTensor), TYPE_IS("tensor<*xi8>", UnrankedTensor), TYPE_IS("memref<i8>", MemRef);
  TYPE_IS("memref<*xi8>", UnrankedMemRef), TYPE_IS("bf16", BFloat16), TYPE_IS("f8E4M3FN", Float8E4M3FN);
  TYPE_IS("!llvm.ptr", LLVMPointer), TYPE_IS("!llvm.struct<()>", LLVMStruct);
  ATTRIBUTE_IS("1", IntegerAttr), ATTRIBUTE_IS("1.0", FloatAttr), ATTRIBUTE_IS("\"\"", StringAttr);
  ATTRIBUTE_IS("[]", ArrayAttr), ATTRIBUTE_IS("{}", DictionaryAttr), ATTRIBUTE_IS("@a", SymbolRefAttr);
  ATTRIBUTE_IS("i8", TypeAttr), ATTRIBUTE_IS("unit", UnitAttr), ATTRIBUTE_IS("#t.x", OpaqueAttr);
  ATTRIBUTE_IS("array<i8>", DenseArrayAttr), ATTRIBUTE_IS("dense<1> : tensor<i8>", DenseIntOrFPElementsAttr);
  ATTRIBUTE_IS("sparse<> : tensor<2xi8>", SparseElementsAttr), ATTRIBUTE_IS("strided<[]>", StridedLayoutAttr);
  ATTRIBUTE_IS("affine_map<() -> ()>", AffineMapAttr), ATTRIBUTE_IS("affine_set<() : (1 == 0)>", IntegerSetAttr);
  ATTRIBUTE_IS("loc(\"a\")", LocationName), ATTRIBUTE_IS("loc(\"a\":1:1)", LocationFileLineColRange);
  ATTRIBUTE_IS("loc(fused[\"a\", \"b\"])", LocationFused), ATTRIBUTE_IS("loc(callsite(\"a\" at \"b\"))", LocationCallSite);
  CHECK(!mlirTypeIDEqual(mlirIntegerTypeGetTypeID(), mlirIntegerAttrGetTypeID()));
  CHECK(equals(mlirDialectGetNamespace(mlirTypeGetDialect(type(cx, "!llvm.ptr"))), "llvm"));
  CHECK(mlirDialectEqual(mlirDialectHandleLoadDialect(mlirGetDialectHandle__llvm__(), cx),
                         mlirContextGetOrLoadDialect(cx, S("llvm"))));
}

static void types(void) {
  PRINTS(mlirAttributePrint, mlirMemRefTypeGetLayout(type(cx, "memref<2x3xi8>")), "affine_map<(d0, d1) -> (d0, d1)>");
  int64_t strides[1], offset;
  CHECK(!OK(mlirMemRefTypeGetStridesAndOffset(type(cx, "memref<8xi8, affine_map<(i) -> (i mod 2)>>"), strides, &offset)));
  CHECK(mlirTypeIsNull(mlirUnrankedTensorTypeGetChecked(mlirLocationUnknownGet(cx), mlirNoneTypeGet(cx))));
  SAID("invalid tensor element type");
  MlirType fields[] = {mlirLLVMPointerTypeGet(cx, 2), mlirLLVMArrayTypeGet(mlirF16TypeGet(cx), 3)};
  MlirType node = mlirLLVMStructTypeIdentifiedGet(cx, S("node"));
  CHECK(OK(mlirLLVMStructTypeSetBody(node, 2, fields, false)) && !OK(mlirLLVMStructTypeSetBody(node, 1, fields, false)));
  PRINTS(mlirTypePrint, mlirLLVMStructTypeIdentifiedNewGet(cx, S("node"), 1, fields, true),
         "!llvm.struct<\"node.1\", packed (ptr<2>)>");
  PRINTS(mlirTypePrint, mlirLLVMFunctionTypeGet(mlirLLVMVoidTypeGet(cx), 2, fields, true),
         "!llvm.func<void (ptr<2>, array<3 x f16>, ...)>");
}

static void delete_buffer(void *data, const void *buffer, size_t size, size_t alignment) {
  CHECK(data == &deleted && size == 8 && alignment == 4);
  free((void *)buffer);
  deleted++;
}

static void elements(void) {
  MlirAttribute minus_two = mlirIntegerAttrGet(type(cx, "i8"), -2);
  CHECK(mlirIntegerAttrGetValueInt(minus_two) == -2 && mlirIntegerAttrGetValueUInt(attribute(cx, "254 : ui8")) == 254);
  PRINTS(mlirAttributePrint, mlirDenseBoolArrayGet(cx, 2, (int[]){0, 7}), "array<i1: false, true>");
  CHECK(mlirDenseF32ArrayGetElement(mlirDenseF32ArrayGet(cx, 2, (float[]){1, 2.5}), 1) == 2.5);

  MlirAttribute grid = mlirDenseElementsAttrInt16Get(type(cx, "tensor<2x2xi16>"), 4, (int16_t[]){1, 2, -3, 4});
  CHECK(mlirDenseElementsAttrGetInt16Value(grid, 2) == -3 && mlirElementsAttrGetNumElements(grid) == 4);
  PRINTS(mlirAttributePrint, mlirElementsAttrGetValue(grid, 2, (uint64_t[]){1, 1}), "4 : i16");
  CHECK(!mlirElementsAttrIsValidIndex(grid, 2, (uint64_t[]){2, 0}));
  PRINTS(mlirAttributePrint, mlirDenseElementsAttrReshapeGet(grid, type(cx, "tensor<4xi16>")),
         "dense<[1, 2, -3, 4]> : tensor<4xi16>");
  MlirAttribute splat = mlirDenseElementsAttrDoubleSplatGet(type(cx, "vector<9xf64>"), 0.5);
  CHECK(mlirDenseElementsAttrGetDoubleSplatValue(splat) == 0.5 && mlirDenseElementsAttrGetDoubleValue(splat, 8) == 0.5);
  CHECK(mlirAttributeIsADenseFPElements(splat) && !mlirAttributeIsADenseIntElements(splat));

  MlirType bits = type(cx, "tensor<3xi1>");
  MlirAttribute flags = mlirDenseElementsAttrBoolGet(bits, 3, (int[]){1, 0, 1});
  CHECK(*(const uint8_t *)mlirDenseElementsAttrGetRawData(flags) == 5 && mlirDenseElementsAttrGetBoolValue(flags, 2));
  CHECK(mlirAttributeEqual(mlirDenseElementsAttrRawBufferGet(bits, 1, (uint8_t[]){5}), flags));
  CHECK(mlirAttributeIsNull(mlirDenseElementsAttrRawBufferGet(type(cx, "tensor<3xi32>"), 5, "12345")));
  PRINTS(mlirAttributePrint, mlirDenseElementsAttrFloat16Get(type(cx, "tensor<1xf16>"), 1, (uint16_t[]){0x3c00}),
         "dense<1.000000e+00> : tensor<1xf16>");
  MlirAttribute words = mlirDenseElementsAttrStringGet(type(cx, "tensor<2x!t.s>"), 2, (MlirStringRef[]){S("a"), S("b")});
  CHECK(equals(mlirDenseElementsAttrGetStringValue(words, 1), "b"));

  MlirAttribute sparse = mlirSparseElementsAttribute(
      type(cx, "tensor<4x4xi8>"), attribute(cx, "dense<[[1, 2]]> : tensor<1x2xi64>"), attribute(cx, "dense<9> : tensor<1xi8>"));
  PRINTS(mlirAttributePrint, mlirElementsAttrGetValue(sparse, 2, (uint64_t[]){1, 2}), "9 : i8");

  int32_t *buffer = calloc(2, sizeof *buffer);
  buffer[1] = 42;
  MlirAttribute blob = mlirUnmanagedDenseResourceElementsAttrGet(type(cx, "tensor<2xi32>"), S("blob"), buffer, 8, 4, false,
                                                                 delete_buffer, &deleted);
  PRINTS(mlirAttributePrint, blob, "dense_resource<blob> : tensor<2xi32>");
  CHECK(mlirDenseInt32ResourceElementsAttrGetValue(blob, 1) == 42 && deleted == 0);
}

static void store(void *maps, intptr_t index, MlirAffineMap map) { ((MlirAffineMap *)maps)[index] = map; }

static void affine(void) {
  MlirAffineExpr d0 = mlirAffineDimExprGet(cx, 0), s1 = mlirAffineSymbolExprGet(cx, 1);
  MlirAffineExpr scaled = mlirAffineMulExprGet(mlirAffineConstantExprGet(cx, 6), d0), sum = mlirAffineAddExprGet(scaled, s1);
  PRINTS(mlirAffineExprPrint, mlirAffineExprShiftDims(sum, 1, 2, 0), "d2 * 6 + s1");
  PRINTS(mlirAffineExprPrint, mlirSimplifyAffineExpr(mlirAffineAddExprGet(sum, d0), 1, 2), "d0 * 7 + s1");
  CHECK(mlirAffineExprGetLargestKnownDivisor(scaled) == 6 && mlirAffineExprEqual(mlirAffineBinaryOpExprGetRHS(sum), s1));
  MlirAffineMap map = mlirAffineMapGet(cx, 1, 2, 2, (MlirAffineExpr[]){d0, sum}), compressed;
  mlirAffineMapCompressUnusedSymbols(&map, 1, &compressed, store);
  PRINTS(mlirAffineMapPrint, compressed, "(d0)[s0] -> (d0, d0 * 6 + s0)");
  PRINTS(mlirAffineMapPrint, mlirAffineMapGetMinorSubMap(map, 1), "(d0)[s0, s1] -> (d0 * 6 + s1)");
  CHECK(mlirAffineMapIsNull(mlirAffineMapGetMajorSubMap(map, 0)) && mlirAffineMapEqual(mlirAffineMapGetMajorSubMap(map, 9), map));
  PRINTS(mlirAffineMapPrint, mlirAffineMapPermutationGet(cx, 2, (unsigned[]){1, 0}), "(d0, d1) -> (d1, d0)");
  MlirIntegerSet set = mlirIntegerSetGet(cx, 1, 2, 2, (MlirAffineExpr[]){d0, s1}, (bool[]){true, false});
  PRINTS(mlirIntegerSetPrint, mlirIntegerSetReplaceGet(set, &scaled, (MlirAffineExpr[]){d0, d0}, 1, 0),
         "(d0) : (d0 * 6 == 0, d0 >= 0)");
  CHECK(mlirIntegerSetGetNumInequalities(set) == 1 && mlirIntegerSetIsCanonicalEmpty(mlirIntegerSetEmptyGet(cx, 1, 1)));
}

int main(void) {
  cx = new_context();
  kinds();
  types();
  elements();
  affine();
  finish(cx);
  CHECK(deleted == 1);
  return failures != 0;
}
