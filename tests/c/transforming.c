/* Pass managers, passes and patterns that are written in C, and rewriters. */
#include "check.h"

#include <mlir-c/Conversion.h>
#include <mlir-c/Pass.h>
#include <mlir-c/Rewrite.h>
#include <mlir-c/Transforms.h>

static MlirContext cx;
static Text events;

static void construct(void *name) { gather(S("+"), &events), gather(S(name), &events); }
static void destruct(void *name) { gather(S("-"), &events), gather(S(name), &events); }
static void *share(void *name) { return name; }

static MlirLogicalResult initialize(MlirContext context, void *name) {
  CHECK(mlirContextEqual(context, cx));
  gather(S("?"), &events), gather(S(name), &events);
  return mlirLogicalResultSuccess();
}

/* Runs another manager from inside a pass, and fails on the function named "bad". */
static void tidy(MlirOperation function, MlirExternalPass pass, void *name) {
  gather(S("!"), &events), gather(S(name), &events);
  MlirPassManager inner = mlirPassManagerCreate(cx);
  mlirPassManagerAddOwnedPass(inner, mlirCreateTransformsCanonicalizer());
  CHECK(OK(mlirPassManagerRunOnOp(inner, function)));
  mlirPassManagerDestroy(inner);
  if (equals(mlirStringAttrGetValue(mlirOperationGetAttributeByName(function, S("sym_name"))), "bad"))
    mlirExternalPassSignalFailure(pass);
}

static void passes(void) {
  MlirOperation module = parse(cx, "module { func.func @f(%a: i8) -> i8 {\n %0 = arith.subi %a, %a : i8\n return %0 : i8 } }");
  MlirPassManager manager = mlirPassManagerCreateOnOperation(cx, S("builtin.module"));
  MlirOpPassManager root = mlirPassManagerGetAsOpPassManager(manager);
  CHECK(!OK(mlirOpPassManagerAddPipeline(root, S("cse"), gather, &printed)));
  CHECK(took(&printed, "'cse' does not refer to a registered pass", false));
  mlirRegisterTransformsCSE();
  CHECK(OK(mlirOpPassManagerAddPipeline(root, S("cse"), gather, &printed)));

  static _Alignas(8) char identity;
  MlirExternalPassCallbacks callbacks = {construct, destruct, initialize, share, tidy};
  MlirOpPassManager functions = mlirPassManagerGetNestedUnder(manager, S("func.func"));
  mlirPassManagerAddOwnedPass(manager, mlirCreateConversionSCFToControlFlowPass());
  mlirOpPassManagerAddOwnedPass(functions, mlirCreateExternalPass(mlirTypeIDCreate(&identity), S("Tidy"), S("tidy"), S(""),
                                                                  S(""), 0, NULL, callbacks, "t"));
  PRINTS(mlirPrintPassPipeline, functions, "func.func(tidy)");
  MENTIONS(mlirPrintPassPipeline, root, "builtin.module(cse,func.func(tidy),convert-scf-to-cf");
  CHECK(OK(mlirPassManagerRunOnOp(manager, module)));
  MENTIONS(mlirOperationPrint, module, "return %c0_i8");
  mlirOperationSetAttributeByName(child(module, 0), S("sym_name"), mlirStringAttrGet(cx, S("bad")));
  CHECK(!OK(mlirPassManagerRunOnOp(manager, module)));
  CHECK(!OK(mlirPassManagerRunOnOp(manager, child(module, 0))));
  SAID("can't run 'builtin.module' pass manager on 'func.func' op");
  CHECK(OK(mlirParsePassPipeline(root, S("builtin.module(cse)"), gather, &printed)));
  CHECK(took(&events, "+t?t!t!t-t", true));
  mlirPassManagerDestroy(manager);
  mlirOperationDestroy(module);
}

/* Counts the attribute "left" down in place, and erases the op at zero. */
static MlirLogicalResult count_down(MlirRewritePattern pattern, MlirOperation op, MlirPatternRewriter driver, void *name) {
  (void)pattern;
  gather(S(name), &events);
  MlirRewriterBase rewriter = mlirPatternRewriterAsBase(driver);
  CHECK(mlirOperationEqual(mlirRewriterBaseGetOperationAfterInsertion(rewriter), op));
  if (*(char *)name == 'n') return mlirLogicalResultFailure();
  int64_t left = mlirIntegerAttrGetValueInt(mlirOperationGetAttributeByName(op, S("left")));
  if (left == 0) {
    mlirRewriterBaseEraseOp(rewriter, op);
  } else {
    mlirRewriterBaseStartOpModification(rewriter, op);
    mlirOperationSetAttributeByName(op, S("left"), mlirIntegerAttrGet(type(cx, "i64"), left - 1));
    mlirRewriterBaseFinalizeOpModification(rewriter, op);
  }
  return mlirLogicalResultSuccess();
}

static void patterns(void) {
  MlirRewritePatternSet set = mlirRewritePatternSetCreate(cx);
  MlirRewritePatternCallbacks callbacks = {NULL, destruct, count_down};
  mlirRewritePatternSetAdd(set, mlirOpRewritePatternCreate(S("t.timer"), 1, cx, callbacks, "y", 0, NULL));
  mlirRewritePatternSetAdd(set, mlirOpRewritePatternCreate(S("t.timer"), 2, cx, callbacks, "n", 0, NULL));
  MlirFrozenRewritePatternSet frozen = mlirFreezeRewritePattern(set);
  mlirRewritePatternSetDestroy(set);
  MlirOperation module = parse(cx, "module { \"t.timer\"() {left = 3} : () -> ()\n \"t.other\"() : () -> () }");
  mlirWalkAndApplyPatterns(module, frozen);
  CHECK(took(&events, "ny", true));
  MlirGreedyRewriteDriverConfig config = mlirGreedyRewriteDriverConfigCreate();
  CHECK(mlirGreedyRewriteDriverConfigGetMaxNumRewrites(config) == -1);
  /* One iteration does all the work, but cannot show that nothing is left. */
  mlirGreedyRewriteDriverConfigSetMaxIterations(config, 1);
  CHECK(!OK(mlirApplyPatternsAndFoldGreedilyWithOp(module, frozen, config)));
  CHECK(took(&events, "nynyny", true) && is_named(child(module, 0), "t.other"));
  CHECK(OK(mlirApplyPatternsAndFoldGreedilyWithOp(module, frozen, config)));
  mlirGreedyRewriteDriverConfigDestroy(config);
  mlirFrozenRewritePatternSetDestroy(frozen);
  CHECK(took(&events, "-y", false));
  mlirOperationDestroy(module);
}

static void rewriter(void) {
  MlirOperation module = parse(cx, "module {\n"
                                   "  %0 = \"t.a\"() : () -> i8\n"
                                   "  %1 = \"t.b\"(%0) ({ \"t.use\"(%0) : (i8) -> () }) : (i8) -> i8\n"
                                   "  \"t.c\"(%0) : (i8) -> ()\n"
                                   "}");
  MlirOperation a = child(module, 0), b = child(module, 1), c = child(module, 2), use = child(b, 0);
  MlirRewriterBase rewriter = mlirIRRewriterCreateFromOp(b);
  MlirValue copy = result(mlirRewriterBaseClone(rewriter, a));
  mlirRewriterBaseReplaceOpUsesWithinBlock(rewriter, a, 1, &copy, body(b));
  CHECK(mlirValueEqual(mlirOperationGetOperand(use, 0), copy));
  CHECK(mlirValueEqual(mlirOperationGetOperand(b, 0), result(a)) && mlirValueEqual(mlirOperationGetOperand(c, 0), result(a)));

  MlirType i8 = type(cx, "i8");
  MlirLocation here = mlirLocationUnknownGet(cx);
  MlirBlock old = body(b), made = mlirRewriterBaseCreateBlockBefore(rewriter, old, 1, &i8, &here);
  CHECK(mlirBlockEqual(mlirRewriterBaseGetInsertionBlock(rewriter), made) && mlirBlockEqual(body(b), made));
  mlirRewriterBaseMergeBlocks(rewriter, old, made, 0, NULL);
  CHECK(mlirBlockEqual(mlirOperationGetBlock(use), made));
  mlirRewriterBaseSetInsertionPointAfterValue(rewriter, copy);
  mlirRewriterBaseEraseOp(rewriter, b);
  CHECK(mlirOperationEqual(mlirRewriterBaseGetOperationAfterInsertion(rewriter), c));
  mlirRewriterBaseClearInsertionPoint(rewriter);
  CHECK(mlirBlockIsNull(mlirRewriterBaseGetBlock(rewriter)));
  mlirIRRewriterDestroy(rewriter);
  mlirOperationDestroy(module);
}

int main(void) {
  cx = new_context();
  passes();
  patterns();
  rewriter();
  return finish(cx);
}
