/* The C API of stratir, which has the ABI of MLIR 22's mlir-c.
 * Made from crates/stratir-capi/src by `BLESS=1 cargo test -p stratir-capi --test c_api header`; do not edit.
 * A comment covers the declarations up to the next one. */

#ifndef STRATIR_H
#define STRATIR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MLIR_CAPI_EXPORTED __attribute__((visibility("default")))
#define MLIR_DECLARE_CAPI_DIALECT_REGISTRATION(Name, Namespace) \
  MLIR_CAPI_EXPORTED MlirDialectHandle mlirGetDialectHandle__##Namespace##__(void)

#ifdef __cplusplus
extern "C" {
#endif

/* Handles. Only null has a meaning for `ptr`: the rest are not addresses. */
typedef struct MlirAffineExpr { const void *ptr; } MlirAffineExpr;
typedef struct MlirAffineMap { const void *ptr; } MlirAffineMap;
typedef struct MlirAsmState { void *ptr; } MlirAsmState;
typedef struct MlirAttribute { const void *ptr; } MlirAttribute;
typedef struct MlirBlock { void *ptr; } MlirBlock;
typedef struct MlirBytecodeWriterConfig { void *ptr; } MlirBytecodeWriterConfig;
typedef struct MlirContext { void *ptr; } MlirContext;
typedef struct MlirDiagnostic { void *ptr; } MlirDiagnostic;
typedef struct MlirDialect { void *ptr; } MlirDialect;
typedef struct MlirDialectHandle { const void *ptr; } MlirDialectHandle;
typedef struct MlirDialectRegistry { void *ptr; } MlirDialectRegistry;
typedef struct MlirExecutionEngine { void *ptr; } MlirExecutionEngine;
typedef struct MlirExternalPass { void *ptr; } MlirExternalPass;
typedef struct MlirFrozenRewritePatternSet { void *ptr; } MlirFrozenRewritePatternSet;
typedef struct MlirGreedyRewriteDriverConfig { void *ptr; } MlirGreedyRewriteDriverConfig;
typedef struct MlirIdentifier { const void *ptr; } MlirIdentifier;
typedef struct MlirIntegerSet { const void *ptr; } MlirIntegerSet;
typedef struct MlirLocation { const void *ptr; } MlirLocation;
typedef struct MlirModule { const void *ptr; } MlirModule;
typedef struct MlirOpOperand { void *ptr; } MlirOpOperand;
typedef struct MlirOpPassManager { void *ptr; } MlirOpPassManager;
typedef struct MlirOpPrintingFlags { void *ptr; } MlirOpPrintingFlags;
typedef struct MlirOperation { void *ptr; } MlirOperation;
typedef struct MlirPass { void *ptr; } MlirPass;
typedef struct MlirPassManager { void *ptr; } MlirPassManager;
typedef struct MlirPatternRewriter { void *ptr; } MlirPatternRewriter;
typedef struct MlirRegion { void *ptr; } MlirRegion;
typedef struct MlirRewritePattern { const void *ptr; } MlirRewritePattern;
typedef struct MlirRewritePatternSet { void *ptr; } MlirRewritePatternSet;
typedef struct MlirRewriterBase { void *ptr; } MlirRewriterBase;
typedef struct MlirSymbolTable { void *ptr; } MlirSymbolTable;
typedef struct MlirType { const void *ptr; } MlirType;
typedef struct MlirTypeID { const void *ptr; } MlirTypeID;
typedef struct MlirTypeIDAllocator { void *ptr; } MlirTypeIDAllocator;
typedef struct MlirValue { const void *ptr; } MlirValue;

/* Bytes that someone else owns. No NUL need follow them. */
typedef struct MlirStringRef {
  const char *data;
  size_t length;
} MlirStringRef;

/* Success, which is any value but zero, or failure. */
typedef struct MlirLogicalResult {
  int8_t value;
} MlirLogicalResult;

/* An entry of an attribute dictionary. */
typedef struct MlirNamedAttribute {
  MlirIdentifier name;
  MlirAttribute attribute;
} MlirNamedAttribute;

/* The parts of an op that is about to be made. The arrays come from `malloc`, and `mlirOperationCreate` frees them. */
typedef struct MlirOperationState {
  MlirStringRef name;
  MlirLocation location;
  intptr_t nResults;
  MlirType *results;
  intptr_t nOperands;
  MlirValue *operands;
  intptr_t nRegions;
  MlirRegion *regions;
  intptr_t nSuccessors;
  MlirBlock *successors;
  intptr_t nAttributes;
  MlirNamedAttribute *attributes;
  bool enableResultTypeInference;
} MlirOperationState;

/* How a walk goes on after a visit. */
typedef enum MlirWalkResult {
  MlirWalkResultAdvance = 0,
  MlirWalkResultInterrupt = 1,
  MlirWalkResultSkip = 2,
} MlirWalkResult;

/* Whether a walk visits an op before or after the ops inside it. */
typedef enum MlirWalkOrder {
  MlirWalkPreOrder = 0,
  MlirWalkPostOrder = 1,
} MlirWalkOrder;

/* How serious a diagnostic is. */
typedef enum MlirDiagnosticSeverity {
  MlirDiagnosticError = 0,
  MlirDiagnosticWarning = 1,
  MlirDiagnosticNote = 2,
  MlirDiagnosticRemark = 3,
} MlirDiagnosticSeverity;

/* The layout of a report on passes. */
typedef enum MlirPassDisplayMode {
  MLIR_PASS_DISPLAY_MODE_LIST = 0,
  MLIR_PASS_DISPLAY_MODE_PIPELINE = 1,
} MlirPassDisplayMode;

/* Which ops the greedy driver may rewrite. */
typedef enum MlirGreedyRewriteStrictness {
  MLIR_GREEDY_REWRITE_STRICTNESS_ANY_OP = 0,
  MLIR_GREEDY_REWRITE_STRICTNESS_EXISTING_AND_NEW_OPS = 1,
  MLIR_GREEDY_REWRITE_STRICTNESS_EXISTING_OPS = 2,
} MlirGreedyRewriteStrictness;

/* How far the greedy driver simplifies regions. */
typedef enum MlirGreedySimplifyRegionLevel {
  MLIR_GREEDY_SIMPLIFY_REGION_LEVEL_DISABLED = 0,
  MLIR_GREEDY_SIMPLIFY_REGION_LEVEL_NORMAL = 1,
  MLIR_GREEDY_SIMPLIFY_REGION_LEVEL_AGGRESSIVE = 2,
} MlirGreedySimplifyRegionLevel;

/* Names a diagnostic handler of a context. */
typedef uint64_t MlirDiagnosticHandlerID;

/* Takes the next piece of some text, which lasts only for the call. */
typedef void (*MlirStringCallback)(MlirStringRef, void *);

/* Is given user data and nothing else, as when the data is no longer needed. */
typedef void (*MlirUserDataCallback)(void *);

/* Visits one op of a walk. */
typedef MlirWalkResult (*MlirOperationWalkCallback)(MlirOperation, void *);

/* Visits a symbol table, and is told whether all uses of its symbols are visible. */
typedef void (*MlirSymbolTableCallback)(MlirOperation, bool, void *);

/* Gives success if it has dealt with the diagnostic, and failure to pass it on to the next older handler. */
typedef MlirLogicalResult (*MlirDiagnosticHandler)(MlirDiagnostic, void *);

/* Takes a count and that many types. The array lasts only for the call. */
typedef void (*MlirTypesCallback)(intptr_t, MlirType *, void *);

/* Stores an affine map at an index of the caller's container. */
typedef void (*MlirAffineMapCallback)(void *, intptr_t, MlirAffineMap);

/* Frees a resource's buffer, given the user data and the buffer's address, size and alignment. */
typedef void (*MlirResourceDeleter)(void *, const void *, size_t, size_t);

/* The code of a pass. Only `run` is required. `clone` is never called, since such a pass runs on one thread. */
typedef struct MlirExternalPassCallbacks {
  MlirUserDataCallback construct;
  MlirUserDataCallback destruct;
  MlirLogicalResult (*initialize)(MlirContext, void *);
  void *(*clone)(void *);
  void (*run)(MlirOperation, MlirExternalPass, void *);
} MlirExternalPassCallbacks;

/* The code of a rewrite pattern. `matchAndRewrite` is required, and gives success if it has changed the IR. */
typedef struct MlirRewritePatternCallbacks {
  MlirUserDataCallback construct;
  MlirUserDataCallback destruct;
  MlirLogicalResult (*matchAndRewrite)(MlirRewritePattern, MlirOperation, MlirPatternRewriter, void *);
} MlirRewritePatternCallbacks;

static inline MlirStringRef mlirStringRefCreate(const char *data, size_t length) {
  MlirStringRef text = {data, length};
  return text;
}
static inline MlirLogicalResult mlirLogicalResultSuccess(void) {
  MlirLogicalResult success = {1};
  return success;
}
static inline MlirLogicalResult mlirLogicalResultFailure(void) {
  MlirLogicalResult failure = {0};
  return failure;
}
static inline bool mlirLogicalResultIsSuccess(MlirLogicalResult result) { return result.value != 0; }
static inline bool mlirLogicalResultIsFailure(MlirLogicalResult result) { return result.value == 0; }
static inline bool mlirAffineExprIsNull(MlirAffineExpr handle) { return !handle.ptr; }
static inline bool mlirAffineMapIsNull(MlirAffineMap handle) { return !handle.ptr; }
static inline bool mlirAttributeIsNull(MlirAttribute handle) { return !handle.ptr; }
static inline bool mlirBlockIsNull(MlirBlock handle) { return !handle.ptr; }
static inline bool mlirContextIsNull(MlirContext handle) { return !handle.ptr; }
static inline bool mlirDialectIsNull(MlirDialect handle) { return !handle.ptr; }
static inline bool mlirDialectRegistryIsNull(MlirDialectRegistry handle) { return !handle.ptr; }
static inline bool mlirExecutionEngineIsNull(MlirExecutionEngine handle) { return !handle.ptr; }
static inline bool mlirIntegerSetIsNull(MlirIntegerSet handle) { return !handle.ptr; }
static inline bool mlirLocationIsNull(MlirLocation handle) { return !handle.ptr; }
static inline bool mlirModuleIsNull(MlirModule handle) { return !handle.ptr; }
static inline bool mlirOperationIsNull(MlirOperation handle) { return !handle.ptr; }
static inline bool mlirPassManagerIsNull(MlirPassManager handle) { return !handle.ptr; }
static inline bool mlirRegionIsNull(MlirRegion handle) { return !handle.ptr; }
static inline bool mlirSymbolTableIsNull(MlirSymbolTable handle) { return !handle.ptr; }
static inline bool mlirTypeIsNull(MlirType handle) { return !handle.ptr; }
static inline bool mlirTypeIDIsNull(MlirTypeID handle) { return !handle.ptr; }
static inline bool mlirValueIsNull(MlirValue handle) { return !handle.ptr; }

/* ---- affine_expr ---- */

/* What any expression has: a context, an identity, and a text for a callback or for standard error. */
MlirContext mlirAffineExprGetContext(MlirAffineExpr expr);
bool mlirAffineExprEqual(MlirAffineExpr first, MlirAffineExpr second);
void mlirAffineExprPrint(MlirAffineExpr expr, MlirStringCallback callback, void *data);
void mlirAffineExprDump(MlirAffineExpr expr);

/* Whether it has no dimension in it. */
bool mlirAffineExprIsSymbolicOrConstant(MlirAffineExpr expr);

/* Whether it multiplies and divides only by constants. */
bool mlirAffineExprIsPureAffine(MlirAffineExpr expr);

/* What is known to divide it. */
int64_t mlirAffineExprGetLargestKnownDivisor(MlirAffineExpr expr);
bool mlirAffineExprIsMultipleOf(MlirAffineExpr expr, int64_t factor);

/* Whether this dimension is in it. */
bool mlirAffineExprIsFunctionOfDim(MlirAffineExpr expr, intptr_t position);

/* The expression with the results of a map in place of its dimensions. */
MlirAffineExpr mlirAffineExprCompose(MlirAffineExpr expr, MlirAffineMap map);

/* Adds `shift` to the position of each dimension, or symbol, from `start` up to `count`. */
MlirAffineExpr mlirAffineExprShiftDims(MlirAffineExpr expr, uint32_t count, uint32_t shift, uint32_t start);
MlirAffineExpr mlirAffineExprShiftSymbols(MlirAffineExpr expr, uint32_t count, uint32_t shift, uint32_t start);

/* An equal expression with like terms gathered. */
MlirAffineExpr mlirSimplifyAffineExpr(MlirAffineExpr expr, uint32_t dims, uint32_t symbols);

/* A dimension. */
bool mlirAffineExprIsADim(MlirAffineExpr expr);
MlirAffineExpr mlirAffineDimExprGet(MlirContext context, intptr_t position);
intptr_t mlirAffineDimExprGetPosition(MlirAffineExpr expr);

/* A symbol. */
bool mlirAffineExprIsASymbol(MlirAffineExpr expr);
MlirAffineExpr mlirAffineSymbolExprGet(MlirContext context, intptr_t position);
intptr_t mlirAffineSymbolExprGetPosition(MlirAffineExpr expr);

/* A constant. */
bool mlirAffineExprIsAConstant(MlirAffineExpr expr);
MlirAffineExpr mlirAffineConstantExprGet(MlirContext context, int64_t value);
int64_t mlirAffineConstantExprGetValue(MlirAffineExpr expr);

/* The binary expressions. Making one simplifies it, so the result may be of another kind. */
bool mlirAffineExprIsAAdd(MlirAffineExpr expr);
MlirAffineExpr mlirAffineAddExprGet(MlirAffineExpr lhs, MlirAffineExpr rhs);
bool mlirAffineExprIsAMul(MlirAffineExpr expr);
MlirAffineExpr mlirAffineMulExprGet(MlirAffineExpr lhs, MlirAffineExpr rhs);
bool mlirAffineExprIsAMod(MlirAffineExpr expr);
MlirAffineExpr mlirAffineModExprGet(MlirAffineExpr lhs, MlirAffineExpr rhs);
bool mlirAffineExprIsAFloorDiv(MlirAffineExpr expr);
MlirAffineExpr mlirAffineFloorDivExprGet(MlirAffineExpr lhs, MlirAffineExpr rhs);
bool mlirAffineExprIsACeilDiv(MlirAffineExpr expr);
MlirAffineExpr mlirAffineCeilDivExprGet(MlirAffineExpr lhs, MlirAffineExpr rhs);
bool mlirAffineExprIsABinary(MlirAffineExpr expr);
MlirAffineExpr mlirAffineBinaryOpExprGetLHS(MlirAffineExpr expr);
MlirAffineExpr mlirAffineBinaryOpExprGetRHS(MlirAffineExpr expr);

/* ---- affine_map ---- */

/* What any map has: a context, an identity, and a text for a callback or for standard error. */
MlirContext mlirAffineMapGetContext(MlirAffineMap map);
bool mlirAffineMapEqual(MlirAffineMap first, MlirAffineMap second);
void mlirAffineMapPrint(MlirAffineMap map, MlirStringCallback callback, void *data);
void mlirAffineMapDump(MlirAffineMap map);

/* A map with these results, which may use only the dimensions and symbols that it has. */
MlirAffineMap mlirAffineMapGet(MlirContext context, intptr_t dims, intptr_t symbols, intptr_t count,
    MlirAffineExpr *results);

/* Maps with no results. */
MlirAffineMap mlirAffineMapEmptyGet(MlirContext context);
MlirAffineMap mlirAffineMapZeroResultGet(MlirContext context, intptr_t dims, intptr_t symbols);

/* The map `() -> (value)`. */
MlirAffineMap mlirAffineMapConstantGet(MlirContext context, int64_t value);

/* A map that gives all its dimensions, or the last of them. */
MlirAffineMap mlirAffineMapMultiDimIdentityGet(MlirContext context, intptr_t dims);
MlirAffineMap mlirAffineMapMinorIdentityGet(MlirContext context, intptr_t dims, intptr_t results);

/* A map that gives each of its dimensions once, in this order. */
MlirAffineMap mlirAffineMapPermutationGet(MlirContext context, intptr_t count, uint32_t *order);

/* Whether a map has one of those forms. A projected permutation may leave dimensions out. */
bool mlirAffineMapIsIdentity(MlirAffineMap map);
bool mlirAffineMapIsMinorIdentity(MlirAffineMap map);
bool mlirAffineMapIsEmpty(MlirAffineMap map);
bool mlirAffineMapIsSingleConstant(MlirAffineMap map);
bool mlirAffineMapIsProjectedPermutation(MlirAffineMap map);
bool mlirAffineMapIsPermutation(MlirAffineMap map);

/* The parts of a map. Its inputs are its dimensions and symbols together. */
intptr_t mlirAffineMapGetNumDims(MlirAffineMap map);
intptr_t mlirAffineMapGetNumSymbols(MlirAffineMap map);
intptr_t mlirAffineMapGetNumInputs(MlirAffineMap map);
intptr_t mlirAffineMapGetNumResults(MlirAffineMap map);
MlirAffineExpr mlirAffineMapGetResult(MlirAffineMap map, intptr_t position);
int64_t mlirAffineMapGetSingleConstantResult(MlirAffineMap map);

/* The map with only the results at these positions. */
MlirAffineMap mlirAffineMapGetSubMap(MlirAffineMap map, intptr_t count, intptr_t *positions);

/* The map with at most its first, or last, `count` results. A count of zero gives null. */
MlirAffineMap mlirAffineMapGetMajorSubMap(MlirAffineMap map, intptr_t count);
MlirAffineMap mlirAffineMapGetMinorSubMap(MlirAffineMap map, intptr_t count);

/* The map with one expression in place of another, and with these counts of dimensions and symbols. */
MlirAffineMap mlirAffineMapReplace(MlirAffineMap map, MlirAffineExpr old, MlirAffineExpr replacement, intptr_t dims,
    intptr_t symbols);

/* Gives `store` each map without the symbols that none of them uses. */
void mlirAffineMapCompressUnusedSymbols(MlirAffineMap *maps, intptr_t count, void *container,
    MlirAffineMapCallback store);

/* ---- attributes/dense_array ---- */

/* What the arrays of all element types have. */
MlirTypeID mlirDenseArrayAttrGetTypeID(void);
intptr_t mlirDenseArrayGetNumElements(MlirAttribute it);

/* An array of `i1`. */
bool mlirAttributeIsADenseBoolArray(MlirAttribute it);
MlirAttribute mlirDenseBoolArrayGet(MlirContext context, intptr_t count, const int32_t *values);
bool mlirDenseBoolArrayGetElement(MlirAttribute it, intptr_t position);

/* An array of `i8`. */
bool mlirAttributeIsADenseI8Array(MlirAttribute it);
MlirAttribute mlirDenseI8ArrayGet(MlirContext context, intptr_t count, const int8_t *values);
int8_t mlirDenseI8ArrayGetElement(MlirAttribute it, intptr_t position);

/* An array of `i16`. */
bool mlirAttributeIsADenseI16Array(MlirAttribute it);
MlirAttribute mlirDenseI16ArrayGet(MlirContext context, intptr_t count, const int16_t *values);
int16_t mlirDenseI16ArrayGetElement(MlirAttribute it, intptr_t position);

/* An array of `i32`. */
bool mlirAttributeIsADenseI32Array(MlirAttribute it);
MlirAttribute mlirDenseI32ArrayGet(MlirContext context, intptr_t count, const int32_t *values);
int32_t mlirDenseI32ArrayGetElement(MlirAttribute it, intptr_t position);

/* An array of `i64`. */
bool mlirAttributeIsADenseI64Array(MlirAttribute it);
MlirAttribute mlirDenseI64ArrayGet(MlirContext context, intptr_t count, const int64_t *values);
int64_t mlirDenseI64ArrayGetElement(MlirAttribute it, intptr_t position);

/* An array of `f32`. */
bool mlirAttributeIsADenseF32Array(MlirAttribute it);
MlirAttribute mlirDenseF32ArrayGet(MlirContext context, intptr_t count, const float *values);
float mlirDenseF32ArrayGetElement(MlirAttribute it, intptr_t position);

/* An array of `f64`. */
bool mlirAttributeIsADenseF64Array(MlirAttribute it);
MlirAttribute mlirDenseF64ArrayGet(MlirContext context, intptr_t count, const double *values);
double mlirDenseF64ArrayGetElement(MlirAttribute it, intptr_t position);

/* ---- attributes/elements ---- */

/* What dense, sparse and resource elements all have. An element is named by an index for each dimension. */
bool mlirAttributeIsAElements(MlirAttribute it);
int64_t mlirElementsAttrGetNumElements(MlirAttribute it);
bool mlirElementsAttrIsValidIndex(MlirAttribute it, intptr_t rank, uint64_t *place);
MlirAttribute mlirElementsAttrGetValue(MlirAttribute it, intptr_t rank, uint64_t *place);

/* `dense<...>`: of any elements, of integers or indices, or of floats. */
MlirTypeID mlirDenseIntOrFPElementsAttrGetTypeID(void);
bool mlirAttributeIsADenseElements(MlirAttribute it);
bool mlirAttributeIsADenseIntElements(MlirAttribute it);
bool mlirAttributeIsADenseFPElements(MlirAttribute it);

/* Dense elements of a statically shaped type, from a value for each in row-major order, or one for all. */
MlirAttribute mlirDenseElementsAttrGet(MlirType ty, intptr_t count, const MlirAttribute *values);
MlirAttribute mlirDenseElementsAttrBoolGet(MlirType ty, intptr_t count, const int32_t *values);
MlirAttribute mlirDenseElementsAttrUInt8Get(MlirType ty, intptr_t count, const uint8_t *values);
MlirAttribute mlirDenseElementsAttrInt8Get(MlirType ty, intptr_t count, const int8_t *values);
MlirAttribute mlirDenseElementsAttrUInt16Get(MlirType ty, intptr_t count, const uint16_t *values);
MlirAttribute mlirDenseElementsAttrInt16Get(MlirType ty, intptr_t count, const int16_t *values);
MlirAttribute mlirDenseElementsAttrUInt32Get(MlirType ty, intptr_t count, const uint32_t *values);
MlirAttribute mlirDenseElementsAttrInt32Get(MlirType ty, intptr_t count, const int32_t *values);
MlirAttribute mlirDenseElementsAttrUInt64Get(MlirType ty, intptr_t count, const uint64_t *values);
MlirAttribute mlirDenseElementsAttrInt64Get(MlirType ty, intptr_t count, const int64_t *values);
MlirAttribute mlirDenseElementsAttrFloatGet(MlirType ty, intptr_t count, const float *values);
MlirAttribute mlirDenseElementsAttrDoubleGet(MlirType ty, intptr_t count, const double *values);
MlirAttribute mlirDenseElementsAttrBFloat16Get(MlirType ty, intptr_t count, const uint16_t *bits);
MlirAttribute mlirDenseElementsAttrFloat16Get(MlirType ty, intptr_t count, const uint16_t *bits);
MlirAttribute mlirDenseElementsAttrStringGet(MlirType ty, intptr_t count, MlirStringRef *strings);

/* The same from raw data, where `i1` takes a bit. It gives null if the size fits neither all elements nor one. */
MlirAttribute mlirDenseElementsAttrRawBufferGet(MlirType ty, size_t size, const void *data);

/* Dense elements that all have one value. */
MlirAttribute mlirDenseElementsAttrSplatGet(MlirType ty, MlirAttribute value);
MlirAttribute mlirDenseElementsAttrBoolSplatGet(MlirType ty, bool value);
MlirAttribute mlirDenseElementsAttrUInt8SplatGet(MlirType ty, uint8_t value);
MlirAttribute mlirDenseElementsAttrInt8SplatGet(MlirType ty, int8_t value);
MlirAttribute mlirDenseElementsAttrUInt32SplatGet(MlirType ty, uint32_t value);
MlirAttribute mlirDenseElementsAttrInt32SplatGet(MlirType ty, int32_t value);
MlirAttribute mlirDenseElementsAttrUInt64SplatGet(MlirType ty, uint64_t value);
MlirAttribute mlirDenseElementsAttrInt64SplatGet(MlirType ty, int64_t value);
MlirAttribute mlirDenseElementsAttrFloatSplatGet(MlirType ty, float value);
MlirAttribute mlirDenseElementsAttrDoubleSplatGet(MlirType ty, double value);

/* The same elements in another shape. */
MlirAttribute mlirDenseElementsAttrReshapeGet(MlirAttribute it, MlirType ty);

/* Whether all elements are equal, and then their value. */
bool mlirDenseElementsAttrIsSplat(MlirAttribute it);
MlirAttribute mlirDenseElementsAttrGetSplatValue(MlirAttribute it);
int32_t mlirDenseElementsAttrGetBoolSplatValue(MlirAttribute it);
uint8_t mlirDenseElementsAttrGetUInt8SplatValue(MlirAttribute it);
int8_t mlirDenseElementsAttrGetInt8SplatValue(MlirAttribute it);
uint32_t mlirDenseElementsAttrGetUInt32SplatValue(MlirAttribute it);
int32_t mlirDenseElementsAttrGetInt32SplatValue(MlirAttribute it);
uint64_t mlirDenseElementsAttrGetUInt64SplatValue(MlirAttribute it);
int64_t mlirDenseElementsAttrGetInt64SplatValue(MlirAttribute it);
float mlirDenseElementsAttrGetFloatSplatValue(MlirAttribute it);
double mlirDenseElementsAttrGetDoubleSplatValue(MlirAttribute it);
MlirStringRef mlirDenseElementsAttrGetStringSplatValue(MlirAttribute it);

/* One element, by its position in row-major order. */
bool mlirDenseElementsAttrGetBoolValue(MlirAttribute it, intptr_t at);
uint8_t mlirDenseElementsAttrGetUInt8Value(MlirAttribute it, intptr_t at);
int8_t mlirDenseElementsAttrGetInt8Value(MlirAttribute it, intptr_t at);
uint16_t mlirDenseElementsAttrGetUInt16Value(MlirAttribute it, intptr_t at);
int16_t mlirDenseElementsAttrGetInt16Value(MlirAttribute it, intptr_t at);
uint32_t mlirDenseElementsAttrGetUInt32Value(MlirAttribute it, intptr_t at);
int32_t mlirDenseElementsAttrGetInt32Value(MlirAttribute it, intptr_t at);
uint64_t mlirDenseElementsAttrGetUInt64Value(MlirAttribute it, intptr_t at);
int64_t mlirDenseElementsAttrGetInt64Value(MlirAttribute it, intptr_t at);
float mlirDenseElementsAttrGetFloatValue(MlirAttribute it, intptr_t at);
double mlirDenseElementsAttrGetDoubleValue(MlirAttribute it, intptr_t at);
uint64_t mlirDenseElementsAttrGetIndexValue(MlirAttribute it, intptr_t at);
MlirStringRef mlirDenseElementsAttrGetStringValue(MlirAttribute it, intptr_t at);

/* The raw data of numeric elements, which lasts as long as the context. A splat has only one element. */
const void *mlirDenseElementsAttrGetRawData(MlirAttribute it);

/* `sparse<...>`: dense `i64` indices, and the dense values at them. */
MlirTypeID mlirSparseElementsAttrGetTypeID(void);
bool mlirAttributeIsASparseElements(MlirAttribute it);
MlirAttribute mlirSparseElementsAttribute(MlirType ty, MlirAttribute indices, MlirAttribute values);
MlirAttribute mlirSparseElementsAttrGetIndices(MlirAttribute it);
MlirAttribute mlirSparseElementsAttrGetValues(MlirAttribute it);

/* ---- attributes/resource ---- */

/* Elements whose data is a named resource. A name that is taken gets a suffix. */
MlirStringRef mlirDenseResourceElementsAttrGetName(void);
bool mlirAttributeIsADenseResourceElements(MlirAttribute it);

/* The data is copied. `deleter` may be null; it is called when the context is destroyed, even after a failure. */
MlirAttribute mlirUnmanagedDenseResourceElementsAttrGet(MlirType ty, MlirStringRef name, void *buffer, size_t size,
    size_t alignment, bool is_mutable, MlirResourceDeleter deleter, void *data);

/* The same from a copy of an array. */
MlirAttribute mlirUnmanagedDenseBoolResourceElementsAttrGet(MlirType ty, MlirStringRef name, intptr_t count,
    const int32_t *values);
MlirAttribute mlirUnmanagedDenseUInt8ResourceElementsAttrGet(MlirType ty, MlirStringRef name, intptr_t count,
    const uint8_t *values);
MlirAttribute mlirUnmanagedDenseInt8ResourceElementsAttrGet(MlirType ty, MlirStringRef name, intptr_t count,
    const int8_t *values);
MlirAttribute mlirUnmanagedDenseUInt16ResourceElementsAttrGet(MlirType ty, MlirStringRef name, intptr_t count,
    const uint16_t *values);
MlirAttribute mlirUnmanagedDenseInt16ResourceElementsAttrGet(MlirType ty, MlirStringRef name, intptr_t count,
    const int16_t *values);
MlirAttribute mlirUnmanagedDenseUInt32ResourceElementsAttrGet(MlirType ty, MlirStringRef name, intptr_t count,
    const uint32_t *values);
MlirAttribute mlirUnmanagedDenseInt32ResourceElementsAttrGet(MlirType ty, MlirStringRef name, intptr_t count,
    const int32_t *values);
MlirAttribute mlirUnmanagedDenseUInt64ResourceElementsAttrGet(MlirType ty, MlirStringRef name, intptr_t count,
    const uint64_t *values);
MlirAttribute mlirUnmanagedDenseInt64ResourceElementsAttrGet(MlirType ty, MlirStringRef name, intptr_t count,
    const int64_t *values);
MlirAttribute mlirUnmanagedDenseFloatResourceElementsAttrGet(MlirType ty, MlirStringRef name, intptr_t count,
    const float *values);
MlirAttribute mlirUnmanagedDenseDoubleResourceElementsAttrGet(MlirType ty, MlirStringRef name, intptr_t count,
    const double *values);

/* One element, by its position in row-major order. */
bool mlirDenseBoolResourceElementsAttrGetValue(MlirAttribute it, intptr_t at);
uint8_t mlirDenseUInt8ResourceElementsAttrGetValue(MlirAttribute it, intptr_t at);
int8_t mlirDenseInt8ResourceElementsAttrGetValue(MlirAttribute it, intptr_t at);
uint16_t mlirDenseUInt16ResourceElementsAttrGetValue(MlirAttribute it, intptr_t at);
int16_t mlirDenseInt16ResourceElementsAttrGetValue(MlirAttribute it, intptr_t at);
uint32_t mlirDenseUInt32ResourceElementsAttrGetValue(MlirAttribute it, intptr_t at);
int32_t mlirDenseInt32ResourceElementsAttrGetValue(MlirAttribute it, intptr_t at);
uint64_t mlirDenseUInt64ResourceElementsAttrGetValue(MlirAttribute it, intptr_t at);
int64_t mlirDenseInt64ResourceElementsAttrGetValue(MlirAttribute it, intptr_t at);
float mlirDenseFloatResourceElementsAttrGetValue(MlirAttribute it, intptr_t at);
double mlirDenseDoubleResourceElementsAttrGetValue(MlirAttribute it, intptr_t at);

/* ---- attributes/simple ---- */

/* The null attribute. */
MlirAttribute mlirAttributeGetNull(void);

/* Whether an attribute is a location. */
bool mlirAttributeIsALocation(MlirAttribute it);

/* An affine map as an attribute. */
MlirTypeID mlirAffineMapAttrGetTypeID(void);
MlirStringRef mlirAffineMapAttrGetName(void);
bool mlirAttributeIsAAffineMap(MlirAttribute it);
MlirAttribute mlirAffineMapAttrGet(MlirAffineMap map);
MlirAffineMap mlirAffineMapAttrGetValue(MlirAttribute it);

/* An integer set as an attribute. */
MlirTypeID mlirIntegerSetAttrGetTypeID(void);
MlirStringRef mlirIntegerSetAttrGetName(void);
bool mlirAttributeIsAIntegerSet(MlirAttribute it);
MlirAttribute mlirIntegerSetAttrGet(MlirIntegerSet set);
MlirIntegerSet mlirIntegerSetAttrGetValue(MlirAttribute it);

/* A list of attributes. */
MlirTypeID mlirArrayAttrGetTypeID(void);
MlirStringRef mlirArrayAttrGetName(void);
bool mlirAttributeIsAArray(MlirAttribute it);
MlirAttribute mlirArrayAttrGet(MlirContext context, intptr_t count, const MlirAttribute *elements);
intptr_t mlirArrayAttrGetNumElements(MlirAttribute it);
MlirAttribute mlirArrayAttrGetElement(MlirAttribute it, intptr_t position);

/* Attributes by name, in the order of the names. A name that is not there gives null. */
MlirTypeID mlirDictionaryAttrGetTypeID(void);
MlirStringRef mlirDictionaryAttrGetName(void);
bool mlirAttributeIsADictionary(MlirAttribute it);
MlirAttribute mlirDictionaryAttrGet(MlirContext context, intptr_t count, const MlirNamedAttribute *entries);
intptr_t mlirDictionaryAttrGetNumElements(MlirAttribute it);
MlirNamedAttribute mlirDictionaryAttrGetElement(MlirAttribute it, intptr_t at);
MlirAttribute mlirDictionaryAttrGetElementByName(MlirAttribute it, MlirStringRef name);

/* A float, rounded to its type. Any other type gives null after a diagnostic, which `Checked` places. */
MlirTypeID mlirFloatAttrGetTypeID(void);
MlirStringRef mlirFloatAttrGetName(void);
bool mlirAttributeIsAFloat(MlirAttribute it);
MlirAttribute mlirFloatAttrDoubleGet(MlirContext context, MlirType ty, double value);
MlirAttribute mlirFloatAttrDoubleGetChecked(MlirLocation location, MlirType ty, double value);
double mlirFloatAttrGetValueDouble(MlirAttribute it);

/* An integer or an index. Its value is sign-extended, or for `UInt` zero-extended, or cut to 64 bits. */
MlirTypeID mlirIntegerAttrGetTypeID(void);
MlirStringRef mlirIntegerAttrGetName(void);
bool mlirAttributeIsAInteger(MlirAttribute it);
MlirAttribute mlirIntegerAttrGet(MlirType ty, int64_t value);
int64_t mlirIntegerAttrGetValueInt(MlirAttribute it);
int64_t mlirIntegerAttrGetValueSInt(MlirAttribute it);
uint64_t mlirIntegerAttrGetValueUInt(MlirAttribute it);

/* An integer of the type `i1`. */
bool mlirAttributeIsABool(MlirAttribute it);
MlirAttribute mlirBoolAttrGet(MlirContext context, int32_t value);
bool mlirBoolAttrGetValue(MlirAttribute it);

/* An attribute of an unregistered dialect, kept as text. */
MlirTypeID mlirOpaqueAttrGetTypeID(void);
MlirStringRef mlirOpaqueAttrGetName(void);
bool mlirAttributeIsAOpaque(MlirAttribute it);
MlirAttribute mlirOpaqueAttrGet(MlirContext context, MlirStringRef dialect, intptr_t length, const char *data,
    MlirType ty);
MlirStringRef mlirOpaqueAttrGetDialectNamespace(MlirAttribute it);
MlirStringRef mlirOpaqueAttrGetData(MlirAttribute it);

/* A string, with a type or without. */
MlirTypeID mlirStringAttrGetTypeID(void);
MlirStringRef mlirStringAttrGetName(void);
bool mlirAttributeIsAString(MlirAttribute it);
MlirAttribute mlirStringAttrGet(MlirContext context, MlirStringRef text);
MlirAttribute mlirStringAttrTypedGet(MlirType ty, MlirStringRef bytes);
MlirStringRef mlirStringAttrGetValue(MlirAttribute it);

/* A reference to a symbol, such as `@root::@leaf`. Its nested parts are flat references. */
MlirTypeID mlirSymbolRefAttrGetTypeID(void);
MlirStringRef mlirSymbolRefAttrGetName(void);
bool mlirAttributeIsASymbolRef(MlirAttribute it);
MlirAttribute mlirSymbolRefAttrGet(MlirContext context, MlirStringRef root, intptr_t count, const MlirAttribute *nested);
MlirStringRef mlirSymbolRefAttrGetRootReference(MlirAttribute it);
MlirStringRef mlirSymbolRefAttrGetLeafReference(MlirAttribute it);
intptr_t mlirSymbolRefAttrGetNumNestedReferences(MlirAttribute it);
MlirAttribute mlirSymbolRefAttrGetNestedReference(MlirAttribute it, intptr_t position);

/* A reference with no nested parts. */
MlirStringRef mlirFlatSymbolRefAttrGetName(void);
bool mlirAttributeIsAFlatSymbolRef(MlirAttribute it);
MlirAttribute mlirFlatSymbolRefAttrGet(MlirContext context, MlirStringRef name);
MlirStringRef mlirFlatSymbolRefAttrGetValue(MlirAttribute it);

/* An attribute that equals no other. The function's name is spelt as in MLIR. */
MlirAttribute mlirDisctinctAttrCreate(MlirAttribute referenced);

/* A type as an attribute. */
MlirTypeID mlirTypeAttrGetTypeID(void);
MlirStringRef mlirTypeAttrGetName(void);
bool mlirAttributeIsAType(MlirAttribute it);
MlirAttribute mlirTypeAttrGet(MlirType ty);
MlirType mlirTypeAttrGetValue(MlirAttribute it);

/* The attribute that says something only by being there. */
MlirTypeID mlirUnitAttrGetTypeID(void);
MlirStringRef mlirUnitAttrGetName(void);
bool mlirAttributeIsAUnit(MlirAttribute it);
MlirAttribute mlirUnitAttrGet(MlirContext context);

/* The layout of a memref as an offset and strides. */
MlirTypeID mlirStridedLayoutAttrGetTypeID(void);
MlirStringRef mlirStridedLayoutAttrGetName(void);
bool mlirAttributeIsAStridedLayout(MlirAttribute it);
MlirAttribute mlirStridedLayoutAttrGet(MlirContext context, int64_t offset, intptr_t count, const int64_t *strides);
int64_t mlirStridedLayoutAttrGetOffset(MlirAttribute it);
intptr_t mlirStridedLayoutAttrGetNumStrides(MlirAttribute it);
int64_t mlirStridedLayoutAttrGetStride(MlirAttribute it, intptr_t position);

/* ---- diagnostics ---- */

/* Prints the message of a diagnostic, without its place or notes. A diagnostic lasts only for its handler's call. */
void mlirDiagnosticPrint(MlirDiagnostic diagnostic, MlirStringCallback callback, void *data);

/* The place, severity and notes of a diagnostic. A mistake in a call has the unknown location. */
MlirLocation mlirDiagnosticGetLocation(MlirDiagnostic diagnostic);
MlirDiagnosticSeverity mlirDiagnosticGetSeverity(MlirDiagnostic diagnostic);
intptr_t mlirDiagnosticGetNumNotes(MlirDiagnostic diagnostic);
MlirDiagnostic mlirDiagnosticGetNote(MlirDiagnostic diagnostic, intptr_t position);

/* Adds a handler, which is asked before the older ones. `deleter` may be null; it is called when the handler is
 * detached or the context is destroyed. */
MlirDiagnosticHandlerID mlirContextAttachDiagnosticHandler(MlirContext context, MlirDiagnosticHandler handler,
    void *data, MlirUserDataCallback deleter);

/* Removes a handler, if it is still attached. */
void mlirContextDetachDiagnosticHandler(MlirContext context, MlirDiagnosticHandlerID id);

/* Reports an error to the handlers of the location's context. */
void mlirEmitError(MlirLocation location, const char *message);

/* ---- dialects ---- */

/* The registered dialect of this name, or null. It also registers the dialects that this one builds on. */
MlirDialect mlirContextGetOrLoadDialect(MlirContext context, MlirStringRef name);

/* The context and the name of a dialect. */
MlirContext mlirDialectGetContext(MlirDialect dialect);
MlirStringRef mlirDialectGetNamespace(MlirDialect dialect);

/* Whether two handles name one dialect of one context. */
bool mlirDialectEqual(MlirDialect first, MlirDialect second);

/* The name of the dialect. */
MlirStringRef mlirDialectHandleGetNamespace(MlirDialectHandle handle);

/* Adds the dialect to a registry, or to a context. */
void mlirDialectHandleInsertDialect(MlirDialectHandle handle, MlirDialectRegistry registry);
void mlirDialectHandleRegisterDialect(MlirDialectHandle handle, MlirContext context);

/* Registers the dialect and those that it builds on, and gives it. */
MlirDialect mlirDialectHandleLoadDialect(MlirDialectHandle handle, MlirContext context);

/* A set of dialects, which the caller owns. */
MlirDialectRegistry mlirDialectRegistryCreate(void);
void mlirDialectRegistryDestroy(MlirDialectRegistry registry);

/* Adds every dialect of this library. */
void mlirRegisterAllDialects(MlirDialectRegistry registry);

/* Registers the llvm dialect, which is all that translation and the execution engine need. */
void mlirRegisterAllLLVMTranslations(MlirContext context);

/* The handle of each dialect. */
MlirDialectHandle mlirGetDialectHandle__affine__(void);
MlirDialectHandle mlirGetDialectHandle__arith__(void);
MlirDialectHandle mlirGetDialectHandle__async__(void);
MlirDialectHandle mlirGetDialectHandle__bufferization__(void);
MlirDialectHandle mlirGetDialectHandle__cf__(void);
MlirDialectHandle mlirGetDialectHandle__complex__(void);
MlirDialectHandle mlirGetDialectHandle__dlti__(void);
MlirDialectHandle mlirGetDialectHandle__func__(void);
MlirDialectHandle mlirGetDialectHandle__gpu__(void);
MlirDialectHandle mlirGetDialectHandle__index__(void);
MlirDialectHandle mlirGetDialectHandle__irdl__(void);
MlirDialectHandle mlirGetDialectHandle__linalg__(void);
MlirDialectHandle mlirGetDialectHandle__llvm__(void);
MlirDialectHandle mlirGetDialectHandle__math__(void);
MlirDialectHandle mlirGetDialectHandle__memref__(void);
MlirDialectHandle mlirGetDialectHandle__scf__(void);
MlirDialectHandle mlirGetDialectHandle__tensor__(void);
MlirDialectHandle mlirGetDialectHandle__ub__(void);
MlirDialectHandle mlirGetDialectHandle__vector__(void);

/* Sets an attribute of one argument, or of one result, of a function. */
void mlirFuncSetArgAttr(MlirOperation function, intptr_t position, MlirStringRef name, MlirAttribute value);
void mlirFuncSetResultAttr(MlirOperation function, intptr_t position, MlirStringRef name, MlirAttribute value);

/* ---- execution_engine ---- */

/* Compiles a module, which stays the caller's, and gives an engine that the caller owns, or null after a
 * diagnostic. Symbols are also looked for in the libraries. The last two arguments are about object files, which
 * this engine does not write. */
MlirExecutionEngine mlirExecutionEngineCreate(MlirModule module, int32_t opt_level, int32_t library_count,
    const MlirStringRef *libraries, bool dumps_objects, bool is_position_independent);
void mlirExecutionEngineDestroy(MlirExecutionEngine engine);

/* Runs the module's constructors, unless they have run. */
void mlirExecutionEngineInitialize(MlirExecutionEngine engine);

/* Calls a function that has the attribute `llvm.emit_c_interface`, given a pointer to each argument and then one
 * to room for the result. */
MlirLogicalResult mlirExecutionEngineInvokePacked(MlirExecutionEngine engine, MlirStringRef name, void **arguments);

/* The address of a function's packed form, or of the function or global itself. It is null if there is none. */
void *mlirExecutionEngineLookupPacked(MlirExecutionEngine engine, MlirStringRef name);
void *mlirExecutionEngineLookup(MlirExecutionEngine engine, MlirStringRef name);

/* Gives an address to a function or a global that the module only declares. */
void mlirExecutionEngineRegisterSymbol(MlirExecutionEngine engine, MlirStringRef name, void *address);

/* ---- integer_set ---- */

/* What any set has: a context, an identity, and a text for a callback or for standard error. */
MlirContext mlirIntegerSetGetContext(MlirIntegerSet set);
bool mlirIntegerSetEqual(MlirIntegerSet first, MlirIntegerSet second);
void mlirIntegerSetPrint(MlirIntegerSet set, MlirStringCallback callback, void *data);
void mlirIntegerSetDump(MlirIntegerSet set);

/* The set whose one constraint is `1 == 0`. */
MlirIntegerSet mlirIntegerSetEmptyGet(MlirContext context, intptr_t dims, intptr_t symbols);
bool mlirIntegerSetIsCanonicalEmpty(MlirIntegerSet set);

/* The points at which each constraint is zero if its flag is set, and else at least zero. */
MlirIntegerSet mlirIntegerSetGet(MlirContext context, intptr_t dims, intptr_t symbols, intptr_t count,
    const MlirAffineExpr *constraints, const bool *is_equality);

/* The set with an expression in place of each of its dimensions and symbols, and with new counts of those. */
MlirIntegerSet mlirIntegerSetReplaceGet(MlirIntegerSet set, const MlirAffineExpr *dims, const MlirAffineExpr *symbols,
    intptr_t dim_count, intptr_t symbol_count);

/* The parts of a set. Its inputs are its dimensions and symbols together. */
intptr_t mlirIntegerSetGetNumDims(MlirIntegerSet set);
intptr_t mlirIntegerSetGetNumSymbols(MlirIntegerSet set);
intptr_t mlirIntegerSetGetNumInputs(MlirIntegerSet set);
intptr_t mlirIntegerSetGetNumConstraints(MlirIntegerSet set);
intptr_t mlirIntegerSetGetNumEqualities(MlirIntegerSet set);
intptr_t mlirIntegerSetGetNumInequalities(MlirIntegerSet set);
MlirAffineExpr mlirIntegerSetGetConstraint(MlirIntegerSet set, intptr_t position);
bool mlirIntegerSetIsConstraintEq(MlirIntegerSet set, intptr_t position);

/* ---- interfaces ---- */

/* Whether an op, or any op of a name, has the interface with this id. */
bool mlirOperationImplementsInterface(MlirOperation op, MlirTypeID interface_id);
bool mlirOperationImplementsInterfaceStatic(MlirStringRef name, MlirContext context, MlirTypeID interface_id);

/* The id of the interface of ops whose result types follow from their other parts. */
MlirTypeID mlirInferTypeOpInterfaceTypeID(void);

/* Gives the callback the result types of an op with these parts. The location and the dictionary of attributes
 * may be null, and `properties` has to be. Only with a location does a failure give a diagnostic. */
MlirLogicalResult mlirInferTypeOpInterfaceInferReturnTypes(MlirStringRef name, MlirContext context,
    MlirLocation location, intptr_t operand_count, MlirValue *operands, MlirAttribute attributes, void *properties,
    intptr_t region_count, MlirRegion *regions, MlirTypesCallback callback, void *data);

/* ---- ir/block ---- */

/* A detached block, which the caller owns, with a type and a location for each argument. Without arguments, it
 * joins the context of whatever it is first used with. */
MlirBlock mlirBlockCreate(intptr_t count, const MlirType *types, const MlirLocation *locations);

/* Erases a block. It is refused while anything else branches to it, or uses what it defines. */
void mlirBlockDestroy(MlirBlock block);

/* Takes a block out of its region, after which the caller owns it. */
void mlirBlockDetach(MlirBlock block);

/* Whether two handles name one block. */
bool mlirBlockEqual(MlirBlock first, MlirBlock second);

/* What is around a block, after it or in it. Each is null if there is none. */
MlirOperation mlirBlockGetParentOperation(MlirBlock block);
MlirRegion mlirBlockGetParentRegion(MlirBlock block);
MlirBlock mlirBlockGetNextInRegion(MlirBlock block);
MlirOperation mlirBlockGetFirstOperation(MlirBlock block);
MlirOperation mlirBlockGetTerminator(MlirBlock block);

/* Hands an op to a block. After a null reference is the start, and before one is the end. */
void mlirBlockAppendOwnedOperation(MlirBlock block, MlirOperation op);
void mlirBlockInsertOwnedOperation(MlirBlock block, intptr_t position, MlirOperation op);
void mlirBlockInsertOwnedOperationAfter(MlirBlock block, MlirOperation reference, MlirOperation op);
void mlirBlockInsertOwnedOperationBefore(MlirBlock block, MlirOperation reference, MlirOperation op);

/* The arguments of a block. One that is still used cannot be erased. */
intptr_t mlirBlockGetNumArguments(MlirBlock block);
MlirValue mlirBlockGetArgument(MlirBlock block, intptr_t position);
MlirValue mlirBlockAddArgument(MlirBlock block, MlirType ty, MlirLocation location);
MlirValue mlirBlockInsertArgument(MlirBlock block, intptr_t position, MlirType ty, MlirLocation location);
void mlirBlockEraseArgument(MlirBlock block, uint32_t position);

/* The blocks that a block branches to, and those that branch to it, once for each branch. */
intptr_t mlirBlockGetNumSuccessors(MlirBlock block);
MlirBlock mlirBlockGetSuccessor(MlirBlock block, intptr_t position);
intptr_t mlirBlockGetNumPredecessors(MlirBlock block);
MlirBlock mlirBlockGetPredecessor(MlirBlock block, intptr_t position);

/* ---- ir/context ---- */

/* A context that the caller owns. It knows the builtin dialect, and those of the registry if there is one. */
MlirContext mlirContextCreate(void);
MlirContext mlirContextCreateWithThreading(bool is_threaded);
MlirContext mlirContextCreateWithRegistry(MlirDialectRegistry registry, bool is_threaded);

/* Whether two handles name one context. */
bool mlirContextEqual(MlirContext first, MlirContext second);

/* Frees a context and all the IR in it. No call that uses the context may be under way. */
void mlirContextDestroy(MlirContext context);

/* Whether ops, types and attributes of unknown dialects are accepted. */
void mlirContextSetAllowUnregisteredDialects(MlirContext context, bool allow);
bool mlirContextGetAllowUnregisteredDialects(MlirContext context);

/* How many dialects the context knows. A registered dialect is ready for use, so the two counts agree. */
intptr_t mlirContextGetNumRegisteredDialects(MlirContext context);
intptr_t mlirContextGetNumLoadedDialects(MlirContext context);

/* Registers the dialects of a registry. */
void mlirContextAppendDialectRegistry(MlirContext context, MlirDialectRegistry registry);

/* Registers the dialects that the registered ones build on. */
void mlirContextLoadAllAvailableDialects(MlirContext context);

/* Whether a registered dialect defines an op of this name. */
bool mlirContextIsRegisteredOperation(MlirContext context, MlirStringRef name);

/* Lets large jobs use the threads that all contexts share, or not. */
void mlirContextEnableMultithreading(MlirContext context, bool enable);

/* How many threads a large job may use. */
uint32_t mlirContextGetNumThreads(MlirContext context);

/* ---- ir/interned ---- */

/* Reads a type, or gives null after a diagnostic. */
MlirType mlirTypeParseGet(MlirContext context, MlirStringRef text);

/* The context of a type, the id of its kind, and the dialect of that kind. */
MlirContext mlirTypeGetContext(MlirType ty);
MlirTypeID mlirTypeGetTypeID(MlirType ty);
MlirDialect mlirTypeGetDialect(MlirType ty);

/* Whether two types are the same. */
bool mlirTypeEqual(MlirType first, MlirType second);

/* Prints a type to a callback, or to standard error. */
void mlirTypePrint(MlirType ty, MlirStringCallback callback, void *data);
void mlirTypeDump(MlirType ty);

/* Reads an attribute, or gives null after a diagnostic. */
MlirAttribute mlirAttributeParseGet(MlirContext context, MlirStringRef text);

/* The context of an attribute, the id of its kind, and the dialect of that kind. */
MlirContext mlirAttributeGetContext(MlirAttribute attribute);
MlirTypeID mlirAttributeGetTypeID(MlirAttribute attribute);
MlirDialect mlirAttributeGetDialect(MlirAttribute attribute);

/* The type of an attribute, which is `none` for one that has none. */
MlirType mlirAttributeGetType(MlirAttribute attribute);

/* Whether two attributes are the same. */
bool mlirAttributeEqual(MlirAttribute first, MlirAttribute second);

/* Prints an attribute to a callback, or to standard error. */
void mlirAttributePrint(MlirAttribute attribute, MlirStringCallback callback, void *data);
void mlirAttributeDump(MlirAttribute attribute);

/* Pairs a name with an attribute. */
MlirNamedAttribute mlirNamedAttributeGet(MlirIdentifier name, MlirAttribute attribute);

/* A string that the context keeps one copy of. */
MlirIdentifier mlirIdentifierGet(MlirContext context, MlirStringRef text);
MlirContext mlirIdentifierGetContext(MlirIdentifier identifier);
bool mlirIdentifierEqual(MlirIdentifier first, MlirIdentifier second);
MlirStringRef mlirIdentifierStr(MlirIdentifier identifier);

/* ---- ir/location ---- */

/* A location as an attribute, and back. */
MlirAttribute mlirLocationGetAttribute(MlirLocation location);
MlirLocation mlirLocationFromAttribute(MlirAttribute attribute);

/* A point in a file. An empty file name becomes `-`. */
MlirLocation mlirLocationFileLineColGet(MlirContext context, MlirStringRef file, uint32_t line, uint32_t column);

/* A range in a file, and its parts. A point is a range too. */
MlirLocation mlirLocationFileLineColRangeGet(MlirContext context, MlirStringRef file, uint32_t line, uint32_t column,
    uint32_t end_line, uint32_t end_column);
MlirIdentifier mlirLocationFileLineColRangeGetFilename(MlirLocation location);
MlirTypeID mlirLocationFileLineColRangeGetTypeID(void);
bool mlirLocationIsAFileLineColRange(MlirLocation location);

/* The ends of a range, or -1 for another kind of location. */
int32_t mlirLocationFileLineColRangeGetStartLine(MlirLocation at);
int32_t mlirLocationFileLineColRangeGetStartColumn(MlirLocation at);
int32_t mlirLocationFileLineColRangeGetEndLine(MlirLocation at);
int32_t mlirLocationFileLineColRangeGetEndColumn(MlirLocation at);

/* A place in a callee together with the call, and those two parts. */
MlirLocation mlirLocationCallSiteGet(MlirLocation callee, MlirLocation caller);
MlirLocation mlirLocationCallSiteGetCallee(MlirLocation location);
MlirLocation mlirLocationCallSiteGetCaller(MlirLocation location);
MlirTypeID mlirLocationCallSiteGetTypeID(void);
bool mlirLocationIsACallSite(MlirLocation location);

/* Several locations as one. The metadata may be null, and then the result may be of a simpler kind. */
MlirLocation mlirLocationFusedGet(MlirContext context, intptr_t count, const MlirLocation *locations,
    MlirAttribute metadata);
MlirAttribute mlirLocationFusedGetMetadata(MlirLocation location);
MlirTypeID mlirLocationFusedGetTypeID(void);
bool mlirLocationIsAFused(MlirLocation location);

/* Counts the parts of a fused location, and stores that many in `parts`. Another kind of location has none. */
uint32_t mlirLocationFusedGetNumLocations(MlirLocation location);
void mlirLocationFusedGetLocations(MlirLocation location, MlirLocation *parts);

/* A location with a name, and its parts. A null child stands for the unknown location. */
MlirLocation mlirLocationNameGet(MlirContext context, MlirStringRef name, MlirLocation child);
MlirIdentifier mlirLocationNameGetName(MlirLocation location);
MlirLocation mlirLocationNameGetChildLoc(MlirLocation location);
MlirTypeID mlirLocationNameGetTypeID(void);
bool mlirLocationIsAName(MlirLocation location);

/* The location that says nothing. */
MlirLocation mlirLocationUnknownGet(MlirContext context);

/* What any location has: a context, an identity and a text. */
MlirContext mlirLocationGetContext(MlirLocation location);
bool mlirLocationEqual(MlirLocation first, MlirLocation second);
void mlirLocationPrint(MlirLocation location, MlirStringCallback callback, void *data);

/* ---- ir/module ---- */

/* An empty module, which the caller owns. */
MlirModule mlirModuleCreateEmpty(MlirLocation location);

/* Reads and verifies text or bytecode as a module that the caller owns, or gives null after diagnostics. */
MlirModule mlirModuleCreateParse(MlirContext context, MlirStringRef source);
MlirModule mlirModuleCreateParseFromFile(MlirContext context, MlirStringRef path);

/* Reads and verifies one op that the caller owns, or gives null after diagnostics. Locations use `name`. */
MlirOperation mlirOperationCreateParse(MlirContext context, MlirStringRef source, MlirStringRef name);

/* The context and the block of a module. */
MlirContext mlirModuleGetContext(MlirModule module);
MlirBlock mlirModuleGetBody(MlirModule module);

/* Erases a module that the caller owns. */
void mlirModuleDestroy(MlirModule module);

/* A module as an op, and back. An op that is no module gives null. */
MlirOperation mlirModuleGetOperation(MlirModule module);
MlirModule mlirModuleFromOperation(MlirOperation op);

/* Compares and hashes modules by identity. */
bool mlirModuleEqual(MlirModule first, MlirModule second);
size_t mlirModuleHashValue(MlirModule module);

/* ---- ir/op_attributes ---- */

/* Whether the op's definition has an attribute of this name, whether or not it is set. For an
 * unregistered op, whether its properties have one. */
bool mlirOperationHasInherentAttributeByName(MlirOperation op, MlirStringRef name);

/* An attribute that the op's definition has. Null stands for one that is not set. */
MlirAttribute mlirOperationGetInherentAttributeByName(MlirOperation op, MlirStringRef name);
void mlirOperationSetInherentAttributeByName(MlirOperation op, MlirStringRef name, MlirAttribute value);

/* The attributes that the op's definition does not have, in the order of their names. */
intptr_t mlirOperationGetNumDiscardableAttributes(MlirOperation op);
MlirNamedAttribute mlirOperationGetDiscardableAttribute(MlirOperation op, intptr_t position);

/* Gets, sets or removes one of those. Getting gives null, and removing false, if it is not there. */
MlirAttribute mlirOperationGetDiscardableAttributeByName(MlirOperation op, MlirStringRef name);
void mlirOperationSetDiscardableAttributeByName(MlirOperation op, MlirStringRef name, MlirAttribute value);
bool mlirOperationRemoveDiscardableAttributeByName(MlirOperation op, MlirStringRef name);

/* The same for the attributes of both sorts together. */
intptr_t mlirOperationGetNumAttributes(MlirOperation op);
MlirNamedAttribute mlirOperationGetAttribute(MlirOperation op, intptr_t position);
MlirAttribute mlirOperationGetAttributeByName(MlirOperation op, MlirStringRef name);
void mlirOperationSetAttributeByName(MlirOperation op, MlirStringRef name, MlirAttribute value);
bool mlirOperationRemoveAttributeByName(MlirOperation op, MlirStringRef name);

/* ---- ir/operation ---- */

/* A detached copy of an op and all that it holds, which the caller owns. */
MlirOperation mlirOperationClone(MlirOperation op);

/* Erases an op. It is refused while anything else uses what the op defines. */
void mlirOperationDestroy(MlirOperation op);

/* Takes an op out of its block, after which the caller owns it. */
void mlirOperationRemoveFromParent(MlirOperation op);

/* Compares and hashes ops by identity. */
bool mlirOperationEqual(MlirOperation first, MlirOperation second);
size_t mlirOperationHashValue(MlirOperation op);

/* The context, name and location of an op. */
MlirContext mlirOperationGetContext(MlirOperation op);
MlirIdentifier mlirOperationGetName(MlirOperation op);
MlirLocation mlirOperationGetLocation(MlirOperation op);
void mlirOperationSetLocation(MlirOperation op, MlirLocation location);

/* The id of the op's kind, or null if it is not registered. */
MlirTypeID mlirOperationGetTypeID(MlirOperation op);

/* What is around an op, or after it. Each is null if there is none. */
MlirBlock mlirOperationGetBlock(MlirOperation op);
MlirOperation mlirOperationGetParentOperation(MlirOperation op);
MlirOperation mlirOperationGetNextInBlock(MlirOperation op);

/* The regions of an op. The first is null if it has none. */
intptr_t mlirOperationGetNumRegions(MlirOperation op);
MlirRegion mlirOperationGetRegion(MlirOperation op, intptr_t at);
MlirRegion mlirOperationGetFirstRegion(MlirOperation op);

/* The operands of an op. */
intptr_t mlirOperationGetNumOperands(MlirOperation op);
MlirValue mlirOperationGetOperand(MlirOperation op, intptr_t at);
void mlirOperationSetOperand(MlirOperation op, intptr_t at, MlirValue value);
void mlirOperationSetOperands(MlirOperation op, intptr_t count, const MlirValue *values);

/* Makes each operand of the op that is `old` be `replacement`. */
void mlirOperationReplaceUsesOfWith(MlirOperation op, MlirValue old, MlirValue replacement);

/* The results of an op. */
intptr_t mlirOperationGetNumResults(MlirOperation op);
MlirValue mlirOperationGetResult(MlirOperation op, intptr_t at);

/* The blocks that an op may branch to. */
intptr_t mlirOperationGetNumSuccessors(MlirOperation op);
MlirBlock mlirOperationGetSuccessor(MlirOperation op, intptr_t at);
void mlirOperationSetSuccessor(MlirOperation op, intptr_t at, MlirBlock block);

/* Whether an op and all that it holds are valid. If not, diagnostics say why. */
bool mlirOperationVerify(MlirOperation op);

/* Moves an op, which may be detached, next to one that is in a block. That block then owns it. */
void mlirOperationMoveAfter(MlirOperation op, MlirOperation other);
void mlirOperationMoveBefore(MlirOperation op, MlirOperation other);

/* Whether an op comes before another of the same block. */
bool mlirOperationIsBeforeInBlock(MlirOperation op, MlirOperation other);

/* Visits an op and those inside it. The callback may change the IR, and erase the op that it is given. */
void mlirOperationWalk(MlirOperation op, MlirOperationWalkCallback callback, void *data, MlirWalkOrder order);

/* ---- ir/printing ---- */

/* The names of the values around an op or a value, worked out once. The caller owns the state. */
MlirAsmState mlirAsmStateCreateForOperation(MlirOperation op, MlirOpPrintingFlags flags);
MlirAsmState mlirAsmStateCreateForValue(MlirValue value, MlirOpPrintingFlags flags);
void mlirAsmStateDestroy(MlirAsmState state);

/* Options for printing, which the caller owns. */
MlirOpPrintingFlags mlirOpPrintingFlagsCreate(void);
void mlirOpPrintingFlagsDestroy(MlirOpPrintingFlags flags);

/* Leaves out elements attributes with more elements, and resources with a longer text, than the limit. */
void mlirOpPrintingFlagsElideLargeElementsAttrs(MlirOpPrintingFlags flags, intptr_t limit);
void mlirOpPrintingFlagsElideLargeResourceString(MlirOpPrintingFlags flags, intptr_t limit);

/* Prints locations. The pretty form does not parse. */
void mlirOpPrintingFlagsEnableDebugInfo(MlirOpPrintingFlags flags, bool enable, bool is_pretty);

/* Each turns on what the `--mlir-print-` flag of a like name does. */
void mlirOpPrintingFlagsPrintGenericOpForm(MlirOpPrintingFlags flags);
void mlirOpPrintingFlagsPrintNameLocAsPrefix(MlirOpPrintingFlags flags);
void mlirOpPrintingFlagsUseLocalScope(MlirOpPrintingFlags flags);
void mlirOpPrintingFlagsAssumeVerified(MlirOpPrintingFlags flags);
void mlirOpPrintingFlagsSkipRegions(MlirOpPrintingFlags flags);

/* Gives the text of an op to the callback, in pieces. The state may be null. */
void mlirOperationPrint(MlirOperation op, MlirStringCallback callback, void *data);
void mlirOperationPrintWithFlags(MlirOperation op, MlirOpPrintingFlags flags, MlirStringCallback callback, void *data);
void mlirOperationPrintWithState(MlirOperation op, MlirAsmState state, MlirStringCallback callback, void *data);

/* Prints a block with its header. */
void mlirBlockPrint(MlirBlock block, MlirStringCallback callback, void *data);

/* Prints the op that defines a value, or describes a block argument. */
void mlirValuePrint(MlirValue value, MlirStringCallback callback, void *data);

/* Prints the name of a value, such as `%0`. */
void mlirValuePrintAsOperand(MlirValue value, MlirAsmState state, MlirStringCallback callback, void *data);

/* Prints to standard error. */
void mlirOperationDump(MlirOperation op);
void mlirValueDump(MlirValue value);

/* Options for writing bytecode, which the caller owns. The version starts as the newest. */
MlirBytecodeWriterConfig mlirBytecodeWriterConfigCreate(void);
void mlirBytecodeWriterConfigDestroy(MlirBytecodeWriterConfig config);
void mlirBytecodeWriterConfigDesiredEmitVersion(MlirBytecodeWriterConfig config, int64_t version);

/* Gives the bytecode of an op to the callback, in pieces. It fails for a version that cannot be written. */
void mlirOperationWriteBytecode(MlirOperation op, MlirStringCallback callback, void *data);
MlirLogicalResult mlirOperationWriteBytecodeWithConfig(MlirOperation op, MlirBytecodeWriterConfig config,
    MlirStringCallback callback, void *data);

/* ---- ir/region ---- */

/* An empty region, which the caller owns. It joins the context of whatever it is first used with. */
MlirRegion mlirRegionCreate(void);

/* Erases a region that the caller owns, with its blocks. */
void mlirRegionDestroy(MlirRegion region);

/* Whether two handles name one region. */
bool mlirRegionEqual(MlirRegion first, MlirRegion second);

/* The entry block of a region, and the next region of its op. Each is null if there is none. */
MlirBlock mlirRegionGetFirstBlock(MlirRegion region);
MlirRegion mlirRegionGetNextInOperation(MlirRegion region);

/* Hands a block to a region. After a null reference is the start, and before one is the end. */
void mlirRegionAppendOwnedBlock(MlirRegion region, MlirBlock block);
void mlirRegionInsertOwnedBlock(MlirRegion region, intptr_t position, MlirBlock block);
void mlirRegionInsertOwnedBlockAfter(MlirRegion region, MlirBlock reference, MlirBlock block);
void mlirRegionInsertOwnedBlockBefore(MlirRegion region, MlirBlock reference, MlirBlock block);

/* Moves the blocks of `source` to `target`, and erases those that it had. */
void mlirRegionTakeBody(MlirRegion target, MlirRegion source);

/* ---- ir/state ---- */

/* The state of an op with nothing but a name and a location. The name is not copied. */
MlirOperationState mlirOperationStateGet(MlirStringRef name, MlirLocation location);

/* Appends parts to a state, which then owns the regions. */
void mlirOperationStateAddResults(MlirOperationState *state, intptr_t count, const MlirType *types);
void mlirOperationStateAddOperands(MlirOperationState *state, intptr_t count, const MlirValue *values);
void mlirOperationStateAddOwnedRegions(MlirOperationState *state, intptr_t count, const MlirRegion *regions);
void mlirOperationStateAddSuccessors(MlirOperationState *state, intptr_t count, const MlirBlock *blocks);
void mlirOperationStateAddAttributes(MlirOperationState *state, intptr_t count, const MlirNamedAttribute *entries);

/* Asks for the result types to be worked out from the other parts. The state must then have none. */
void mlirOperationStateEnableResultTypeInference(MlirOperationState *state);

/* Makes a detached op that the caller owns, or gives null after a diagnostic. Either way the state is used up. */
MlirOperation mlirOperationCreate(MlirOperationState *state);

/* ---- ir/symbol_table ---- */

/* The names of the attributes that hold a symbol's name and its visibility. */
MlirStringRef mlirSymbolTableGetSymbolAttributeName(void);
MlirStringRef mlirSymbolTableGetVisibilityAttributeName(void);

/* An index of the symbols in an op, which the caller owns. It is null if the op is no symbol table. */
MlirSymbolTable mlirSymbolTableCreate(MlirOperation op);
void mlirSymbolTableDestroy(MlirSymbolTable table);

/* The symbol of this name, or null. */
MlirOperation mlirSymbolTableLookup(MlirSymbolTable table, MlirStringRef name);

/* Adds a symbol, moving it into the table's op if it is detached. It gives the name, which has a suffix if it
 * was taken. */
MlirAttribute mlirSymbolTableInsert(MlirSymbolTable table, MlirOperation symbol);

/* Erases a symbol. */
void mlirSymbolTableErase(MlirSymbolTable table, MlirOperation symbol);

/* Renames the references to a symbol at and in `from`, but not in nested tables. It fails, and changes nothing,
 * if an unregistered op there might be a table. */
MlirLogicalResult mlirSymbolTableReplaceAllSymbolUses(MlirStringRef old, MlirStringRef replacement, MlirOperation from);

/* Visits the symbol tables at and in `from`, innermost first. */
void mlirSymbolTableWalkSymbolTables(MlirOperation from, bool are_visible, MlirSymbolTableCallback callback, void *data);

/* ---- ir/value ---- */

/* Whether two handles name one value. */
bool mlirValueEqual(MlirValue first, MlirValue second);

/* The context, location and type of a value. */
MlirContext mlirValueGetContext(MlirValue value);
MlirLocation mlirValueGetLocation(MlirValue value);
MlirType mlirValueGetType(MlirValue value);
void mlirValueSetType(MlirValue value, MlirType ty);

/* A value that is an argument of a block. */
bool mlirValueIsABlockArgument(MlirValue value);
MlirBlock mlirBlockArgumentGetOwner(MlirValue value);
intptr_t mlirBlockArgumentGetArgNumber(MlirValue value);
void mlirBlockArgumentSetType(MlirValue value, MlirType ty);
void mlirBlockArgumentSetLocation(MlirValue value, MlirLocation location);

/* A value that is a result of an op. */
bool mlirValueIsAOpResult(MlirValue value);
MlirOperation mlirOpResultGetOwner(MlirValue value);
intptr_t mlirOpResultGetResultNumber(MlirValue value);

/* Makes the uses of `old` uses of `replacement`: all of them, or all but those in some ops. */
void mlirValueReplaceAllUsesOfWith(MlirValue old, MlirValue replacement);
void mlirValueReplaceAllUsesExcept(MlirValue old, MlirValue replacement, intptr_t count, MlirOperation *exceptions);

/* Goes through the uses of a value, newest first, until the operand is null. */
MlirOpOperand mlirValueGetFirstUse(MlirValue value);
MlirOpOperand mlirOpOperandGetNextUse(MlirOpOperand operand);
bool mlirOpOperandIsNull(MlirOpOperand operand);

/* The value that an operand uses, its op, and its position there. */
MlirValue mlirOpOperandGetValue(MlirOpOperand operand);
MlirOperation mlirOpOperandGetOwner(MlirOpOperand operand);
uint32_t mlirOpOperandGetOperandNumber(MlirOpOperand operand);

/* ---- llvm ---- */

/* The types `!llvm.ptr<N>`. */
MlirType mlirLLVMPointerTypeGet(MlirContext context, uint32_t address_space);
MlirStringRef mlirLLVMPointerTypeGetName(void);
MlirTypeID mlirLLVMPointerTypeGetTypeID(void);
bool mlirTypeIsALLVMPointerType(MlirType ty);
uint32_t mlirLLVMPointerTypeGetAddressSpace(MlirType ty);

/* The type `!llvm.void`. */
MlirType mlirLLVMVoidTypeGet(MlirContext context);
MlirStringRef mlirLLVMVoidTypeGetName(void);

/* The types `!llvm.array<N x T>`. */
MlirType mlirLLVMArrayTypeGet(MlirType element, uint32_t length);
MlirStringRef mlirLLVMArrayTypeGetName(void);
MlirType mlirLLVMArrayTypeGetElementType(MlirType ty);

/* The types `!llvm.func<T (...)>`. */
MlirType mlirLLVMFunctionTypeGet(MlirType result, intptr_t count, const MlirType *inputs, bool is_variadic);
MlirStringRef mlirLLVMFunctionTypeGetName(void);
intptr_t mlirLLVMFunctionTypeGetNumInputs(MlirType ty);
MlirType mlirLLVMFunctionTypeGetInput(MlirType ty, intptr_t position);
MlirType mlirLLVMFunctionTypeGetReturnType(MlirType ty);

/* What all the types `!llvm.struct<...>` have. A literal one has no name, and an opaque one no body. */
bool mlirTypeIsALLVMStructType(MlirType ty);
MlirTypeID mlirLLVMStructTypeGetTypeID(void);
MlirStringRef mlirLLVMStructTypeGetName(void);
bool mlirLLVMStructTypeIsLiteral(MlirType ty);
bool mlirLLVMStructTypeIsPacked(MlirType ty);
bool mlirLLVMStructTypeIsOpaque(MlirType ty);
intptr_t mlirLLVMStructTypeGetNumElementTypes(MlirType ty);
MlirType mlirLLVMStructTypeGetElementType(MlirType ty, intptr_t position);
MlirStringRef mlirLLVMStructTypeGetIdentifier(MlirType ty);

/* A literal struct. An invalid one gives null after a diagnostic, which `Checked` places. */
MlirType mlirLLVMStructTypeLiteralGet(MlirContext context, intptr_t count, const MlirType *fields, bool is_packed);
MlirType mlirLLVMStructTypeLiteralGetChecked(MlirLocation at, intptr_t count, const MlirType *fields, bool is_packed);

/* The struct of this name, which is opaque until it is given a body. */
MlirType mlirLLVMStructTypeIdentifiedGet(MlirContext context, MlirStringRef name);
MlirType mlirLLVMStructTypeOpaqueGet(MlirContext context, MlirStringRef name);

/* A new struct with a body. If the name has a body already, it gets a suffix such as `.1`. */
MlirType mlirLLVMStructTypeIdentifiedNewGet(MlirContext context, MlirStringRef name, intptr_t count,
    const MlirType *fields, bool is_packed);

/* Gives a named struct its body. It fails if the struct has another. */
MlirLogicalResult mlirLLVMStructTypeSetBody(MlirType ty, intptr_t count, const MlirType *fields, bool is_packed);

/* A module of the llvm dialect as the text of LLVM IR, for the caller to `free`, or null after a diagnostic. */
char *mlirTranslateModuleToLLVMIRToString(MlirOperation module);

/* ---- pass ---- */

/* A pass manager that the caller owns, for any op or for the ops of one name. */
MlirPassManager mlirPassManagerCreate(MlirContext context);
MlirPassManager mlirPassManagerCreateOnOperation(MlirContext context, MlirStringRef anchor);

/* Frees a manager with its passes and its nested managers. */
void mlirPassManagerDestroy(MlirPassManager manager);

/* The outermost pipeline of a manager. */
MlirOpPassManager mlirPassManagerGetAsOpPassManager(MlirPassManager manager);

/* Runs the passes on an op. */
MlirLogicalResult mlirPassManagerRunOnOp(MlirPassManager manager, MlirOperation op);

/* Dumps the IR around passes: to standard error, or to files under `directory` if that is not empty. */
void mlirPassManagerEnableIRPrinting(MlirPassManager manager, bool before_all, bool after_all, bool module_scope,
    bool only_on_change, bool only_on_failure, MlirOpPrintingFlags flags, MlirStringRef directory);

/* Sets whether the IR is verified after each pass, as it is by default. */
void mlirPassManagerEnableVerifier(MlirPassManager manager, bool enable);

/* Writes the time of each pass to standard error when the manager is destroyed. */
void mlirPassManagerEnableTiming(MlirPassManager manager);

/* Writes the counters of the passes to standard error after each run. */
void mlirPassManagerEnableStatistics(MlirPassManager manager, MlirPassDisplayMode mode);

/* Appends a pipeline for the inner ops of one name. It lasts as long as its parent. */
MlirOpPassManager mlirPassManagerGetNestedUnder(MlirPassManager manager, MlirStringRef anchor);
MlirOpPassManager mlirOpPassManagerGetNestedUnder(MlirOpPassManager manager, MlirStringRef anchor);

/* Takes a pass and appends it, inside a nested pipeline if it is for another op than the manager is. */
void mlirPassManagerAddOwnedPass(MlirPassManager manager, MlirPass pass);
void mlirOpPassManagerAddOwnedPass(MlirOpPassManager manager, MlirPass pass);

/* Appends the registered passes that a text such as `cse,func.func(sccp)` names. An error goes to the callback. */
MlirLogicalResult mlirOpPassManagerAddPipeline(MlirOpPassManager manager, MlirStringRef text,
    MlirStringCallback callback, void *data);

/* Replaces a pipeline with one from a text such as `builtin.module(cse)`. An error goes to the callback. */
MlirLogicalResult mlirParsePassPipeline(MlirOpPassManager manager, MlirStringRef text, MlirStringCallback callback,
    void *data);

/* Prints a pipeline as the text that `mlirParsePassPipeline` reads. */
void mlirPrintPassPipeline(MlirOpPassManager manager, MlirStringCallback callback, void *data);

/* A pass that calls back into C, on the thread that runs the manager. An empty `anchor` means any op. */
MlirPass mlirCreateExternalPass(MlirTypeID id, MlirStringRef title, MlirStringRef name, MlirStringRef summary,
    MlirStringRef anchor, intptr_t dialect_count, MlirDialectHandle *dialects, MlirExternalPassCallbacks callbacks,
    void *data);

/* Makes the pass that is running fail. */
void mlirExternalPassSignalFailure(MlirExternalPass pass);

/* ---- pass_list ---- */

/* Lets the text of a pipeline name every pass of this library. */
void mlirRegisterAllPasses(void);

/* The Arith group. `Create` gives a pass that the caller owns, and `Register` lets text name it. */
MlirPass mlirCreateArithArithExpandOpsPass(void);
void mlirRegisterArithArithExpandOpsPass(void);
void mlirRegisterArithPasses(void);

/* The Conversion group. `Create` gives a pass that the caller owns, and `Register` lets text name it. */
MlirPass mlirCreateConversionArithToLLVMConversionPass(void);
void mlirRegisterConversionArithToLLVMConversionPass(void);
MlirPass mlirCreateConversionConvertComplexToLLVMPass(void);
void mlirRegisterConversionConvertComplexToLLVMPass(void);
MlirPass mlirCreateConversionConvertComplexToStandardPass(void);
void mlirRegisterConversionConvertComplexToStandardPass(void);
MlirPass mlirCreateConversionConvertControlFlowToLLVMPass(void);
void mlirRegisterConversionConvertControlFlowToLLVMPass(void);
MlirPass mlirCreateConversionConvertFuncToLLVMPass(void);
void mlirRegisterConversionConvertFuncToLLVMPass(void);
MlirPass mlirCreateConversionConvertIndexToLLVMPass(void);
void mlirRegisterConversionConvertIndexToLLVMPass(void);
MlirPass mlirCreateConversionConvertMathToLLVMPass(void);
void mlirRegisterConversionConvertMathToLLVMPass(void);
MlirPass mlirCreateConversionConvertMathToLibmPass(void);
void mlirRegisterConversionConvertMathToLibmPass(void);
MlirPass mlirCreateConversionConvertToLLVMPass(void);
void mlirRegisterConversionConvertToLLVMPass(void);
MlirPass mlirCreateConversionConvertVectorToLLVMPass(void);
void mlirRegisterConversionConvertVectorToLLVMPass(void);
MlirPass mlirCreateConversionConvertVectorToSCF(void);
void mlirRegisterConversionConvertVectorToSCF(void);
MlirPass mlirCreateConversionFinalizeMemRefToLLVMConversionPass(void);
void mlirRegisterConversionFinalizeMemRefToLLVMConversionPass(void);
MlirPass mlirCreateConversionLowerAffinePass(void);
void mlirRegisterConversionLowerAffinePass(void);
MlirPass mlirCreateConversionReconcileUnrealizedCastsPass(void);
void mlirRegisterConversionReconcileUnrealizedCastsPass(void);
MlirPass mlirCreateConversionSCFToControlFlowPass(void);
void mlirRegisterConversionSCFToControlFlowPass(void);
MlirPass mlirCreateConversionUBToLLVMConversionPass(void);
void mlirRegisterConversionUBToLLVMConversionPass(void);
void mlirRegisterConversionPasses(void);

/* The Func group. `Create` gives a pass that the caller owns, and `Register` lets text name it. */
MlirPass mlirCreateFuncDuplicateFunctionEliminationPass(void);
void mlirRegisterFuncDuplicateFunctionEliminationPass(void);
void mlirRegisterFuncPasses(void);

/* The Linalg group. `Create` gives a pass that the caller owns, and `Register` lets text name it. */
MlirPass mlirCreateLinalgConvertLinalgToLoopsPass(void);
void mlirRegisterLinalgConvertLinalgToLoopsPass(void);
MlirPass mlirCreateLinalgLinalgGeneralizeNamedOpsPass(void);
void mlirRegisterLinalgLinalgGeneralizeNamedOpsPass(void);
void mlirRegisterLinalgPasses(void);

/* The MemRef group. `Create` gives a pass that the caller owns, and `Register` lets text name it. */
MlirPass mlirCreateMemRefExpandOpsPass(void);
void mlirRegisterMemRefExpandOpsPass(void);
MlirPass mlirCreateMemRefExpandReallocPass(void);
void mlirRegisterMemRefExpandReallocPass(void);
MlirPass mlirCreateMemRefExpandStridedMetadataPass(void);
void mlirRegisterMemRefExpandStridedMetadataPass(void);
void mlirRegisterMemRefPasses(void);

/* The Stratir group. `Create` gives a pass that the caller owns, and `Register` lets text name it. */
MlirPass mlirCreateStratirLowerToLLVM(void);
void mlirRegisterStratirLowerToLLVM(void);
void mlirRegisterStratirPasses(void);

/* The Transforms group. `Create` gives a pass that the caller owns, and `Register` lets text name it. */
MlirPass mlirCreateTransformsCSE(void);
void mlirRegisterTransformsCSE(void);
MlirPass mlirCreateTransformsCanonicalizer(void);
void mlirRegisterTransformsCanonicalizer(void);
MlirPass mlirCreateTransformsInliner(void);
void mlirRegisterTransformsInliner(void);
MlirPass mlirCreateTransformsLoopInvariantCodeMotion(void);
void mlirRegisterTransformsLoopInvariantCodeMotion(void);
MlirPass mlirCreateTransformsMem2Reg(void);
void mlirRegisterTransformsMem2Reg(void);
MlirPass mlirCreateTransformsPrintOpStats(void);
void mlirRegisterTransformsPrintOpStats(void);
MlirPass mlirCreateTransformsSCCP(void);
void mlirRegisterTransformsSCCP(void);
MlirPass mlirCreateTransformsStripDebugInfo(void);
void mlirRegisterTransformsStripDebugInfo(void);
MlirPass mlirCreateTransformsSymbolDCE(void);
void mlirRegisterTransformsSymbolDCE(void);
MlirPass mlirCreateTransformsSymbolPrivatize(void);
void mlirRegisterTransformsSymbolPrivatize(void);
MlirPass mlirCreateTransformsViewOpGraph(void);
void mlirRegisterTransformsViewOpGraph(void);
void mlirRegisterTransformsPasses(void);

/* The Vector group. `Create` gives a pass that the caller owns, and `Register` lets text name it. */
MlirPass mlirCreateVectorLowerVectorMaskPass(void);
void mlirRegisterVectorLowerVectorMaskPass(void);
MlirPass mlirCreateVectorLowerVectorMultiReduction(void);
void mlirRegisterVectorLowerVectorMultiReduction(void);
void mlirRegisterVectorPasses(void);

/* ---- rewrite/driver ---- */

/* Folds and rewrites what is inside an op until nothing changes, and fails if a limit comes first. A null
 * configuration is the default one. */
MlirLogicalResult mlirApplyPatternsAndFoldGreedilyWithOp(MlirOperation op, MlirFrozenRewritePatternSet patterns,
    MlirGreedyRewriteDriverConfig config);
MlirLogicalResult mlirApplyPatternsAndFoldGreedily(MlirModule module, MlirFrozenRewritePatternSet patterns,
    MlirGreedyRewriteDriverConfig config);

/* Tries the patterns once on each op inside `op`, and folds nothing. */
void mlirWalkAndApplyPatterns(MlirOperation op, MlirFrozenRewritePatternSet patterns);

/* Options for the greedy driver, which the caller owns. */
MlirGreedyRewriteDriverConfig mlirGreedyRewriteDriverConfigCreate(void);
void mlirGreedyRewriteDriverConfigDestroy(MlirGreedyRewriteDriverConfig config);

/* How often the driver goes over the IR, 10 at first; -1 means no limit. */
void mlirGreedyRewriteDriverConfigSetMaxIterations(MlirGreedyRewriteDriverConfig config, int64_t value);
int64_t mlirGreedyRewriteDriverConfigGetMaxIterations(MlirGreedyRewriteDriverConfig config);

/* How many rewrites one iteration may make; -1, as at first, means no limit of the caller's. */
void mlirGreedyRewriteDriverConfigSetMaxNumRewrites(MlirGreedyRewriteDriverConfig config, int64_t value);
int64_t mlirGreedyRewriteDriverConfigGetMaxNumRewrites(MlirGreedyRewriteDriverConfig config);

/* Whether ops are first visited in their order, and not last to first. */
void mlirGreedyRewriteDriverConfigSetUseTopDownTraversal(MlirGreedyRewriteDriverConfig config, bool value);
bool mlirGreedyRewriteDriverConfigGetUseTopDownTraversal(MlirGreedyRewriteDriverConfig config);

/* Whether ops are folded, as they are at first. */
void mlirGreedyRewriteDriverConfigEnableFolding(MlirGreedyRewriteDriverConfig config, bool value);
bool mlirGreedyRewriteDriverConfigIsFoldingEnabled(MlirGreedyRewriteDriverConfig config);

/* Whether equal constants are merged, as they are at first. */
void mlirGreedyRewriteDriverConfigEnableConstantCSE(MlirGreedyRewriteDriverConfig config, bool value);
bool mlirGreedyRewriteDriverConfigIsConstantCSEEnabled(MlirGreedyRewriteDriverConfig config);

/* Which ops may be rewritten; at first, any. */
void mlirGreedyRewriteDriverConfigSetStrictness(MlirGreedyRewriteDriverConfig config, MlirGreedyRewriteStrictness value);
MlirGreedyRewriteStrictness mlirGreedyRewriteDriverConfigGetStrictness(MlirGreedyRewriteDriverConfig config);

/* How far regions are simplified; at first, aggressively. */
void mlirGreedyRewriteDriverConfigSetRegionSimplificationLevel(MlirGreedyRewriteDriverConfig config,
    MlirGreedySimplifyRegionLevel value);
MlirGreedySimplifyRegionLevel mlirGreedyRewriteDriverConfigGetRegionSimplificationLevel(MlirGreedyRewriteDriverConfig config);

/* ---- rewrite/patterns ---- */

/* A pattern for the ops named `root`, which the caller owns until it is added to a set. A higher benefit is tried
 * first. The drivers here have no use for the names of the ops that it makes. */
MlirRewritePattern mlirOpRewritePatternCreate(MlirStringRef root, uint32_t benefit, MlirContext context,
    MlirRewritePatternCallbacks callbacks, void *data, size_t made_count, MlirStringRef *made_names);

/* A set of patterns, which the caller owns. */
MlirRewritePatternSet mlirRewritePatternSetCreate(MlirContext context);
void mlirRewritePatternSetDestroy(MlirRewritePatternSet set);

/* Hands a pattern to a set. */
void mlirRewritePatternSetAdd(MlirRewritePatternSet set, MlirRewritePattern pattern);

/* Moves the patterns of a set to one that drivers take. The caller owns, and has to destroy, both. */
MlirFrozenRewritePatternSet mlirFreezeRewritePattern(MlirRewritePatternSet set);
void mlirFrozenRewritePatternSetDestroy(MlirFrozenRewritePatternSet set);

/* ---- rewrite/rewriter ---- */

/* A rewriter that the caller owns: with no insertion point, or with one before an op. */
MlirRewriterBase mlirIRRewriterCreate(MlirContext context);
MlirRewriterBase mlirIRRewriterCreateFromOp(MlirOperation op);
void mlirIRRewriterDestroy(MlirRewriterBase rewriter);

/* The rewriter that a pattern is given, for the functions below. */
MlirRewriterBase mlirPatternRewriterAsBase(MlirPatternRewriter rewriter);

/* The context of a rewriter. */
MlirContext mlirRewriterBaseGetContext(MlirRewriterBase rewriter);

/* Sets where ops are inserted. After a block argument is the start of its block. */
void mlirRewriterBaseClearInsertionPoint(MlirRewriterBase rewriter);
void mlirRewriterBaseSetInsertionPointBefore(MlirRewriterBase rewriter, MlirOperation op);
void mlirRewriterBaseSetInsertionPointAfter(MlirRewriterBase rewriter, MlirOperation op);
void mlirRewriterBaseSetInsertionPointAfterValue(MlirRewriterBase rewriter, MlirValue value);
void mlirRewriterBaseSetInsertionPointToStart(MlirRewriterBase rewriter, MlirBlock block);
void mlirRewriterBaseSetInsertionPointToEnd(MlirRewriterBase rewriter, MlirBlock block);

/* The block of the insertion point, and the op that follows it. Each is null if there is none. */
MlirBlock mlirRewriterBaseGetInsertionBlock(MlirRewriterBase rewriter);
MlirBlock mlirRewriterBaseGetBlock(MlirRewriterBase rewriter);
MlirOperation mlirRewriterBaseGetOperationAfterInsertion(MlirRewriterBase rewriter);

/* Makes a block before another, and moves the insertion point into it. */
MlirBlock mlirRewriterBaseCreateBlockBefore(MlirRewriterBase rewriter, MlirBlock before, intptr_t count,
    const MlirType *types, const MlirLocation *locations);

/* Puts an op, or a copy of it, at the insertion point if there is one, and gives it. */
MlirOperation mlirRewriterBaseInsert(MlirRewriterBase rewriter, MlirOperation op);
MlirOperation mlirRewriterBaseClone(MlirRewriterBase rewriter, MlirOperation op);
MlirOperation mlirRewriterBaseCloneWithoutRegions(MlirRewriterBase rewriter, MlirOperation op);

/* Copies or moves the blocks of a region to just before a block. */
void mlirRewriterBaseCloneRegionBefore(MlirRewriterBase rewriter, MlirRegion region, MlirBlock before);
void mlirRewriterBaseInlineRegionBefore(MlirRewriterBase rewriter, MlirRegion region, MlirBlock before);

/* Replaces the results of an op, and erases it. */
void mlirRewriterBaseReplaceOpWithValues(MlirRewriterBase rewriter, MlirOperation op, intptr_t count,
    const MlirValue *values);
void mlirRewriterBaseReplaceOpWithOperation(MlirRewriterBase rewriter, MlirOperation op, MlirOperation replacement);

/* Erases what nothing else uses. */
void mlirRewriterBaseEraseOp(MlirRewriterBase rewriter, MlirOperation op);
void mlirRewriterBaseEraseBlock(MlirRewriterBase rewriter, MlirBlock block);

/* Moves the ops of `source` before an op or to the end of a block, with `values` for its arguments, and erases it. */
void mlirRewriterBaseInlineBlockBefore(MlirRewriterBase rewriter, MlirBlock source, MlirOperation op, intptr_t count,
    const MlirValue *values);
void mlirRewriterBaseMergeBlocks(MlirRewriterBase rewriter, MlirBlock source, MlirBlock target, intptr_t count,
    const MlirValue *values);

/* Moves an op or a block next to another. */
void mlirRewriterBaseMoveOpBefore(MlirRewriterBase rewriter, MlirOperation op, MlirOperation other);
void mlirRewriterBaseMoveOpAfter(MlirRewriterBase rewriter, MlirOperation op, MlirOperation other);
void mlirRewriterBaseMoveBlockBefore(MlirRewriterBase rewriter, MlirBlock block, MlirBlock other);

/* Brackets changes that are made to an op without the rewriter. Finalizing tells the driver; as in MLIR,
 * cancelling undoes nothing. */
void mlirRewriterBaseStartOpModification(MlirRewriterBase rewriter, MlirOperation op);
void mlirRewriterBaseFinalizeOpModification(MlirRewriterBase rewriter, MlirOperation op);
void mlirRewriterBaseCancelOpModification(MlirRewriterBase rewriter, MlirOperation op);

/* Makes the uses of values, or of the results of an op, uses of others. */
void mlirRewriterBaseReplaceAllUsesWith(MlirRewriterBase rewriter, MlirValue from, MlirValue to);
void mlirRewriterBaseReplaceAllValueRangeUsesWith(MlirRewriterBase rewriter, intptr_t count, const MlirValue *from,
    const MlirValue *to);
void mlirRewriterBaseReplaceAllOpUsesWithValueRange(MlirRewriterBase rewriter, MlirOperation from, intptr_t count,
    const MlirValue *to);
void mlirRewriterBaseReplaceAllOpUsesWithOperation(MlirRewriterBase rewriter, MlirOperation from, MlirOperation to);

/* The same for only the uses inside the op that holds `block`. */
void mlirRewriterBaseReplaceOpUsesWithinBlock(MlirRewriterBase rewriter, MlirOperation op, intptr_t count,
    const MlirValue *values, MlirBlock block);

/* The same for all uses but those in one op. */
void mlirRewriterBaseReplaceAllUsesExcept(MlirRewriterBase rewriter, MlirValue from, MlirValue to,
    MlirOperation exception);

/* ---- support ---- */

/* Refers to a string that ends in NUL, without copying it. */
MlirStringRef mlirStringRefCreateFromCString(const char *text);

/* Whether two strings have the same bytes. */
bool mlirStringRefEqual(MlirStringRef first, MlirStringRef second);

/* The id for an address, which has to be a multiple of 8. */
MlirTypeID mlirTypeIDCreate(const void *address);

/* Compares and hashes ids. */
bool mlirTypeIDEqual(MlirTypeID first, MlirTypeID second);
size_t mlirTypeIDHashValue(MlirTypeID id);

/* A source of new ids, which the caller owns. */
MlirTypeIDAllocator mlirTypeIDAllocatorCreate(void);
void mlirTypeIDAllocatorDestroy(MlirTypeIDAllocator allocator);

/* An id that differs from every other. */
MlirTypeID mlirTypeIDAllocatorAllocateTypeID(MlirTypeIDAllocator allocator);

/* ---- types/float ---- */

/* A float type of any kind, and its bits. */
bool mlirTypeIsAFloat(MlirType ty);
uint32_t mlirFloatTypeGetWidth(MlirType ty);

/* The type `f4E2M1FN`. */
MlirTypeID mlirFloat4E2M1FNTypeGetTypeID(void);
MlirStringRef mlirFloat4E2M1FNTypeGetName(void);
bool mlirTypeIsAFloat4E2M1FN(MlirType ty);
MlirType mlirFloat4E2M1FNTypeGet(MlirContext context);

/* The type `f6E2M3FN`. */
MlirTypeID mlirFloat6E2M3FNTypeGetTypeID(void);
MlirStringRef mlirFloat6E2M3FNTypeGetName(void);
bool mlirTypeIsAFloat6E2M3FN(MlirType ty);
MlirType mlirFloat6E2M3FNTypeGet(MlirContext context);

/* The type `f6E3M2FN`. */
MlirTypeID mlirFloat6E3M2FNTypeGetTypeID(void);
MlirStringRef mlirFloat6E3M2FNTypeGetName(void);
bool mlirTypeIsAFloat6E3M2FN(MlirType ty);
MlirType mlirFloat6E3M2FNTypeGet(MlirContext context);

/* The type `f8E5M2`. */
MlirTypeID mlirFloat8E5M2TypeGetTypeID(void);
MlirStringRef mlirFloat8E5M2TypeGetName(void);
bool mlirTypeIsAFloat8E5M2(MlirType ty);
MlirType mlirFloat8E5M2TypeGet(MlirContext context);

/* The type `f8E4M3`. */
MlirTypeID mlirFloat8E4M3TypeGetTypeID(void);
MlirStringRef mlirFloat8E4M3TypeGetName(void);
bool mlirTypeIsAFloat8E4M3(MlirType ty);
MlirType mlirFloat8E4M3TypeGet(MlirContext context);

/* The type `f8E4M3FN`. */
MlirTypeID mlirFloat8E4M3FNTypeGetTypeID(void);
MlirStringRef mlirFloat8E4M3FNTypeGetName(void);
bool mlirTypeIsAFloat8E4M3FN(MlirType ty);
MlirType mlirFloat8E4M3FNTypeGet(MlirContext context);

/* The type `f8E5M2FNUZ`. */
MlirTypeID mlirFloat8E5M2FNUZTypeGetTypeID(void);
MlirStringRef mlirFloat8E5M2FNUZTypeGetName(void);
bool mlirTypeIsAFloat8E5M2FNUZ(MlirType ty);
MlirType mlirFloat8E5M2FNUZTypeGet(MlirContext context);

/* The type `f8E4M3FNUZ`. */
MlirTypeID mlirFloat8E4M3FNUZTypeGetTypeID(void);
MlirStringRef mlirFloat8E4M3FNUZTypeGetName(void);
bool mlirTypeIsAFloat8E4M3FNUZ(MlirType ty);
MlirType mlirFloat8E4M3FNUZTypeGet(MlirContext context);

/* The type `f8E4M3B11FNUZ`. */
MlirTypeID mlirFloat8E4M3B11FNUZTypeGetTypeID(void);
MlirStringRef mlirFloat8E4M3B11FNUZTypeGetName(void);
bool mlirTypeIsAFloat8E4M3B11FNUZ(MlirType ty);
MlirType mlirFloat8E4M3B11FNUZTypeGet(MlirContext context);

/* The type `f8E3M4`. */
MlirTypeID mlirFloat8E3M4TypeGetTypeID(void);
MlirStringRef mlirFloat8E3M4TypeGetName(void);
bool mlirTypeIsAFloat8E3M4(MlirType ty);
MlirType mlirFloat8E3M4TypeGet(MlirContext context);

/* The type `f8E8M0FNU`. */
MlirTypeID mlirFloat8E8M0FNUTypeGetTypeID(void);
MlirStringRef mlirFloat8E8M0FNUTypeGetName(void);
bool mlirTypeIsAFloat8E8M0FNU(MlirType ty);
MlirType mlirFloat8E8M0FNUTypeGet(MlirContext context);

/* The type `bf16`. */
MlirTypeID mlirBFloat16TypeGetTypeID(void);
MlirStringRef mlirBF16TypeGetName(void);
bool mlirTypeIsABF16(MlirType ty);
MlirType mlirBF16TypeGet(MlirContext context);

/* The type `f16`. */
MlirTypeID mlirFloat16TypeGetTypeID(void);
MlirStringRef mlirF16TypeGetName(void);
bool mlirTypeIsAF16(MlirType ty);
MlirType mlirF16TypeGet(MlirContext context);

/* The type `f32`. */
MlirTypeID mlirFloat32TypeGetTypeID(void);
MlirStringRef mlirF32TypeGetName(void);
bool mlirTypeIsAF32(MlirType ty);
MlirType mlirF32TypeGet(MlirContext context);

/* The type `f64`. */
MlirTypeID mlirFloat64TypeGetTypeID(void);
MlirStringRef mlirF64TypeGetName(void);
bool mlirTypeIsAF64(MlirType ty);
MlirType mlirF64TypeGet(MlirContext context);

/* The type `tf32`. */
MlirTypeID mlirFloatTF32TypeGetTypeID(void);
MlirStringRef mlirTF32TypeGetName(void);
bool mlirTypeIsATF32(MlirType ty);
MlirType mlirTF32TypeGet(MlirContext context);

/* ---- types/shaped ---- */

/* What vectors, tensors and memrefs all have. */
bool mlirTypeIsAShaped(MlirType ty);
MlirType mlirShapedTypeGetElementType(MlirType ty);
bool mlirShapedTypeHasRank(MlirType ty);
int64_t mlirShapedTypeGetRank(MlirType ty);
bool mlirShapedTypeHasStaticShape(MlirType ty);
bool mlirShapedTypeIsDynamicDim(MlirType ty, intptr_t dim);
bool mlirShapedTypeIsStaticDim(MlirType ty, intptr_t dim);
int64_t mlirShapedTypeGetDimSize(MlirType ty, intptr_t dim);

/* The number that stands for `?` as a size, a stride or an offset. */
int64_t mlirShapedTypeGetDynamicSize(void);
bool mlirShapedTypeIsDynamicSize(int64_t size);
bool mlirShapedTypeIsStaticSize(int64_t size);
int64_t mlirShapedTypeGetDynamicStrideOrOffset(void);
bool mlirShapedTypeIsDynamicStrideOrOffset(int64_t value);
bool mlirShapedTypeIsStaticStrideOrOffset(int64_t value);

/* Vectors. Here and below, an invalid type gives null after a diagnostic, which a `Checked` function places. */
MlirTypeID mlirVectorTypeGetTypeID(void);
MlirStringRef mlirVectorTypeGetName(void);
bool mlirTypeIsAVector(MlirType ty);
MlirType mlirVectorTypeGet(intptr_t rank, const int64_t *shape, MlirType element);
MlirType mlirVectorTypeGetChecked(MlirLocation at, intptr_t rank, const int64_t *shape, MlirType element);
MlirType mlirVectorTypeGetScalable(intptr_t rank, const int64_t *shape, const bool *scalable, MlirType element);
MlirType mlirVectorTypeGetScalableChecked(MlirLocation at, intptr_t rank, const int64_t *shape, const bool *scalable,
    MlirType element);
bool mlirVectorTypeIsScalable(MlirType ty);
bool mlirVectorTypeIsDimScalable(MlirType ty, intptr_t dim);

/* Tensors, with a rank or without. An encoding may be null. */
bool mlirTypeIsATensor(MlirType ty);
MlirTypeID mlirRankedTensorTypeGetTypeID(void);
MlirStringRef mlirRankedTensorTypeGetName(void);
bool mlirTypeIsARankedTensor(MlirType ty);
MlirType mlirRankedTensorTypeGet(intptr_t rank, const int64_t *shape, MlirType element, MlirAttribute encoding);
MlirType mlirRankedTensorTypeGetChecked(MlirLocation at, intptr_t rank, const int64_t *shape, MlirType element,
    MlirAttribute encoding);
MlirAttribute mlirRankedTensorTypeGetEncoding(MlirType ty);
MlirTypeID mlirUnrankedTensorTypeGetTypeID(void);
MlirStringRef mlirUnrankedTensorTypeGetName(void);
bool mlirTypeIsAUnrankedTensor(MlirType ty);
MlirType mlirUnrankedTensorTypeGet(MlirType element);
MlirType mlirUnrankedTensorTypeGetChecked(MlirLocation at, MlirType element);

/* Memrefs with a rank. A null layout is the identity, and a null memory space is the default one. */
MlirTypeID mlirMemRefTypeGetTypeID(void);
MlirStringRef mlirMemRefTypeGetName(void);
bool mlirTypeIsAMemRef(MlirType ty);
MlirType mlirMemRefTypeGet(MlirType element, intptr_t rank, const int64_t *shape, MlirAttribute layout,
    MlirAttribute space);
MlirType mlirMemRefTypeGetChecked(MlirLocation at, MlirType element, intptr_t rank, const int64_t *shape,
    MlirAttribute layout, MlirAttribute space);
MlirType mlirMemRefTypeContiguousGet(MlirType element, intptr_t rank, const int64_t *shape, MlirAttribute space);
MlirType mlirMemRefTypeContiguousGetChecked(MlirLocation at, MlirType element, intptr_t rank, const int64_t *shape,
    MlirAttribute space);
MlirAttribute mlirMemRefTypeGetMemorySpace(MlirType ty);

/* The layout of a memref, which is never null, and the same as a map. */
MlirAttribute mlirMemRefTypeGetLayout(MlirType ty);
MlirAffineMap mlirMemRefTypeGetAffineMap(MlirType ty);

/* Stores a stride for each dimension, and the offset. It fails if the layout is not strided. */
MlirLogicalResult mlirMemRefTypeGetStridesAndOffset(MlirType ty, int64_t *strides, int64_t *offset);

/* Memrefs without a rank. */
MlirTypeID mlirUnrankedMemRefTypeGetTypeID(void);
MlirStringRef mlirUnrankedMemRefTypeGetName(void);
bool mlirTypeIsAUnrankedMemRef(MlirType ty);
MlirType mlirUnrankedMemRefTypeGet(MlirType element, MlirAttribute memory_space);
MlirType mlirUnrankedMemRefTypeGetChecked(MlirLocation at, MlirType element, MlirAttribute memory_space);
MlirAttribute mlirUnrankedMemrefGetMemorySpace(MlirType ty);

/* ---- types/simple ---- */

/* The types `iN`, `siN` and `uiN`. */
MlirTypeID mlirIntegerTypeGetTypeID(void);
MlirStringRef mlirIntegerTypeGetName(void);
bool mlirTypeIsAInteger(MlirType ty);
MlirType mlirIntegerTypeGet(MlirContext context, uint32_t width);
MlirType mlirIntegerTypeSignedGet(MlirContext context, uint32_t width);
MlirType mlirIntegerTypeUnsignedGet(MlirContext context, uint32_t width);
uint32_t mlirIntegerTypeGetWidth(MlirType ty);
bool mlirIntegerTypeIsSignless(MlirType ty);
bool mlirIntegerTypeIsSigned(MlirType ty);
bool mlirIntegerTypeIsUnsigned(MlirType ty);

/* The type `index`. */
MlirTypeID mlirIndexTypeGetTypeID(void);
MlirStringRef mlirIndexTypeGetName(void);
bool mlirTypeIsAIndex(MlirType ty);
MlirType mlirIndexTypeGet(MlirContext context);

/* The type `none`. */
MlirTypeID mlirNoneTypeGetTypeID(void);
MlirStringRef mlirNoneTypeGetName(void);
bool mlirTypeIsANone(MlirType ty);
MlirType mlirNoneTypeGet(MlirContext context);

/* The types `complex<T>`. */
MlirTypeID mlirComplexTypeGetTypeID(void);
MlirStringRef mlirComplexTypeGetName(void);
bool mlirTypeIsAComplex(MlirType ty);
MlirType mlirComplexTypeGet(MlirType element);
MlirType mlirComplexTypeGetElementType(MlirType ty);

/* The types `tuple<...>`. */
MlirTypeID mlirTupleTypeGetTypeID(void);
MlirStringRef mlirTupleTypeGetName(void);
bool mlirTypeIsATuple(MlirType ty);
MlirType mlirTupleTypeGet(MlirContext context, intptr_t count, const MlirType *types);
intptr_t mlirTupleTypeGetNumTypes(MlirType ty);
MlirType mlirTupleTypeGetType(MlirType ty, intptr_t position);

/* The types `(inputs) -> results`. */
MlirTypeID mlirFunctionTypeGetTypeID(void);
MlirStringRef mlirFunctionTypeGetName(void);
bool mlirTypeIsAFunction(MlirType ty);
MlirType mlirFunctionTypeGet(MlirContext context, intptr_t input_count, const MlirType *inputs, intptr_t result_count,
    const MlirType *results);
intptr_t mlirFunctionTypeGetNumInputs(MlirType ty);
intptr_t mlirFunctionTypeGetNumResults(MlirType ty);
MlirType mlirFunctionTypeGetInput(MlirType ty, intptr_t position);
MlirType mlirFunctionTypeGetResult(MlirType ty, intptr_t position);

/* A type of an unregistered dialect, kept as text. */
MlirTypeID mlirOpaqueTypeGetTypeID(void);
MlirStringRef mlirOpaqueTypeGetName(void);
bool mlirTypeIsAOpaque(MlirType ty);
MlirType mlirOpaqueTypeGet(MlirContext context, MlirStringRef dialect, MlirStringRef data);
MlirStringRef mlirOpaqueTypeGetDialectNamespace(MlirType ty);
MlirStringRef mlirOpaqueTypeGetData(MlirType ty);

#ifdef __cplusplus
}
#endif

#endif
