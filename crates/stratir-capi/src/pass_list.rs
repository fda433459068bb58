//! The two functions that each pass has, under the names that MLIR gives them, in MLIR's groups.

use crate::pass::{KNOWN, Pass, REGISTERED};
use crate::prelude::*;

fn create(name: &'static str) -> New<Pass> {
    New(Pass::Known(name))
}

fn register(name: &str) -> Result<()> {
    lock(&REGISTERED).add_from(&KNOWN, name).map(drop)
}

api! { cx;
    /// Lets the text of a pipeline name every pass of this library.
    fn mlirRegisterAllPasses() { *lock(&REGISTERED) = KNOWN.clone() }

    /// The Arith group. `Create` gives a pass that the caller owns, and `Register` lets text name it.
    fn mlirCreateArithArithExpandOpsPass() -> New<Pass> { create("arith-expand") }
    fn mlirRegisterArithArithExpandOpsPass() { register("arith-expand")? }
    fn mlirRegisterArithPasses() { mlirRegisterArithArithExpandOpsPass() }

    /// The Conversion group. `Create` gives a pass that the caller owns, and `Register` lets text name it.
    fn mlirCreateConversionArithToLLVMConversionPass() -> New<Pass> { create("convert-arith-to-llvm") }
    fn mlirRegisterConversionArithToLLVMConversionPass() { register("convert-arith-to-llvm")? }
    fn mlirCreateConversionConvertComplexToLLVMPass() -> New<Pass> { create("convert-complex-to-llvm") }
    fn mlirRegisterConversionConvertComplexToLLVMPass() { register("convert-complex-to-llvm")? }
    fn mlirCreateConversionConvertComplexToStandardPass() -> New<Pass> { create("convert-complex-to-standard") }
    fn mlirRegisterConversionConvertComplexToStandardPass() { register("convert-complex-to-standard")? }
    fn mlirCreateConversionConvertControlFlowToLLVMPass() -> New<Pass> { create("convert-cf-to-llvm") }
    fn mlirRegisterConversionConvertControlFlowToLLVMPass() { register("convert-cf-to-llvm")? }
    fn mlirCreateConversionConvertFuncToLLVMPass() -> New<Pass> { create("convert-func-to-llvm") }
    fn mlirRegisterConversionConvertFuncToLLVMPass() { register("convert-func-to-llvm")? }
    fn mlirCreateConversionConvertIndexToLLVMPass() -> New<Pass> { create("convert-index-to-llvm") }
    fn mlirRegisterConversionConvertIndexToLLVMPass() { register("convert-index-to-llvm")? }
    fn mlirCreateConversionConvertMathToLLVMPass() -> New<Pass> { create("convert-math-to-llvm") }
    fn mlirRegisterConversionConvertMathToLLVMPass() { register("convert-math-to-llvm")? }
    fn mlirCreateConversionConvertMathToLibmPass() -> New<Pass> { create("convert-math-to-libm") }
    fn mlirRegisterConversionConvertMathToLibmPass() { register("convert-math-to-libm")? }
    fn mlirCreateConversionConvertToLLVMPass() -> New<Pass> { create("convert-to-llvm") }
    fn mlirRegisterConversionConvertToLLVMPass() { register("convert-to-llvm")? }
    fn mlirCreateConversionConvertVectorToLLVMPass() -> New<Pass> { create("convert-vector-to-llvm") }
    fn mlirRegisterConversionConvertVectorToLLVMPass() { register("convert-vector-to-llvm")? }
    fn mlirCreateConversionConvertVectorToSCF() -> New<Pass> { create("convert-vector-to-scf") }
    fn mlirRegisterConversionConvertVectorToSCF() { register("convert-vector-to-scf")? }
    fn mlirCreateConversionFinalizeMemRefToLLVMConversionPass() -> New<Pass> { create("finalize-memref-to-llvm") }
    fn mlirRegisterConversionFinalizeMemRefToLLVMConversionPass() { register("finalize-memref-to-llvm")? }
    fn mlirCreateConversionLowerAffinePass() -> New<Pass> { create("lower-affine") }
    fn mlirRegisterConversionLowerAffinePass() { register("lower-affine")? }
    fn mlirCreateConversionReconcileUnrealizedCastsPass() -> New<Pass> { create("reconcile-unrealized-casts") }
    fn mlirRegisterConversionReconcileUnrealizedCastsPass() { register("reconcile-unrealized-casts")? }
    fn mlirCreateConversionSCFToControlFlowPass() -> New<Pass> { create("convert-scf-to-cf") }
    fn mlirRegisterConversionSCFToControlFlowPass() { register("convert-scf-to-cf")? }
    fn mlirCreateConversionUBToLLVMConversionPass() -> New<Pass> { create("convert-ub-to-llvm") }
    fn mlirRegisterConversionUBToLLVMConversionPass() { register("convert-ub-to-llvm")? }
    fn mlirRegisterConversionPasses() {
        mlirRegisterConversionArithToLLVMConversionPass();
        mlirRegisterConversionConvertComplexToLLVMPass();
        mlirRegisterConversionConvertComplexToStandardPass();
        mlirRegisterConversionConvertControlFlowToLLVMPass();
        mlirRegisterConversionConvertFuncToLLVMPass();
        mlirRegisterConversionConvertIndexToLLVMPass();
        mlirRegisterConversionConvertMathToLLVMPass();
        mlirRegisterConversionConvertMathToLibmPass();
        mlirRegisterConversionConvertToLLVMPass();
        mlirRegisterConversionConvertVectorToLLVMPass();
        mlirRegisterConversionConvertVectorToSCF();
        mlirRegisterConversionFinalizeMemRefToLLVMConversionPass();
        mlirRegisterConversionLowerAffinePass();
        mlirRegisterConversionReconcileUnrealizedCastsPass();
        mlirRegisterConversionSCFToControlFlowPass();
        mlirRegisterConversionUBToLLVMConversionPass();
    }

    /// The Func group. `Create` gives a pass that the caller owns, and `Register` lets text name it.
    fn mlirCreateFuncDuplicateFunctionEliminationPass() -> New<Pass> { create("duplicate-function-elimination") }
    fn mlirRegisterFuncDuplicateFunctionEliminationPass() { register("duplicate-function-elimination")? }
    fn mlirRegisterFuncPasses() { mlirRegisterFuncDuplicateFunctionEliminationPass() }

    /// The Linalg group. `Create` gives a pass that the caller owns, and `Register` lets text name it.
    fn mlirCreateLinalgConvertLinalgToLoopsPass() -> New<Pass> { create("convert-linalg-to-loops") }
    fn mlirRegisterLinalgConvertLinalgToLoopsPass() { register("convert-linalg-to-loops")? }
    fn mlirCreateLinalgLinalgGeneralizeNamedOpsPass() -> New<Pass> { create("linalg-generalize-named-ops") }
    fn mlirRegisterLinalgLinalgGeneralizeNamedOpsPass() { register("linalg-generalize-named-ops")? }
    fn mlirRegisterLinalgPasses() {
        mlirRegisterLinalgConvertLinalgToLoopsPass();
        mlirRegisterLinalgLinalgGeneralizeNamedOpsPass();
    }

    /// The MemRef group. `Create` gives a pass that the caller owns, and `Register` lets text name it.
    fn mlirCreateMemRefExpandOpsPass() -> New<Pass> { create("memref-expand") }
    fn mlirRegisterMemRefExpandOpsPass() { register("memref-expand")? }
    fn mlirCreateMemRefExpandReallocPass() -> New<Pass> { create("expand-realloc") }
    fn mlirRegisterMemRefExpandReallocPass() { register("expand-realloc")? }
    fn mlirCreateMemRefExpandStridedMetadataPass() -> New<Pass> { create("expand-strided-metadata") }
    fn mlirRegisterMemRefExpandStridedMetadataPass() { register("expand-strided-metadata")? }
    fn mlirRegisterMemRefPasses() {
        mlirRegisterMemRefExpandOpsPass();
        mlirRegisterMemRefExpandReallocPass();
        mlirRegisterMemRefExpandStridedMetadataPass();
    }

    /// The Stratir group. `Create` gives a pass that the caller owns, and `Register` lets text name it.
    fn mlirCreateStratirLowerToLLVM() -> New<Pass> { create("lower-to-llvm") }
    fn mlirRegisterStratirLowerToLLVM() { register("lower-to-llvm")? }
    fn mlirRegisterStratirPasses() { mlirRegisterStratirLowerToLLVM() }

    /// The Transforms group. `Create` gives a pass that the caller owns, and `Register` lets text name it.
    fn mlirCreateTransformsCSE() -> New<Pass> { create("cse") }
    fn mlirRegisterTransformsCSE() { register("cse")? }
    fn mlirCreateTransformsCanonicalizer() -> New<Pass> { create("canonicalize") }
    fn mlirRegisterTransformsCanonicalizer() { register("canonicalize")? }
    fn mlirCreateTransformsInliner() -> New<Pass> { create("inline") }
    fn mlirRegisterTransformsInliner() { register("inline")? }
    fn mlirCreateTransformsLoopInvariantCodeMotion() -> New<Pass> { create("loop-invariant-code-motion") }
    fn mlirRegisterTransformsLoopInvariantCodeMotion() { register("loop-invariant-code-motion")? }
    fn mlirCreateTransformsMem2Reg() -> New<Pass> { create("mem2reg") }
    fn mlirRegisterTransformsMem2Reg() { register("mem2reg")? }
    fn mlirCreateTransformsPrintOpStats() -> New<Pass> { create("print-op-stats") }
    fn mlirRegisterTransformsPrintOpStats() { register("print-op-stats")? }
    fn mlirCreateTransformsSCCP() -> New<Pass> { create("sccp") }
    fn mlirRegisterTransformsSCCP() { register("sccp")? }
    fn mlirCreateTransformsStripDebugInfo() -> New<Pass> { create("strip-debuginfo") }
    fn mlirRegisterTransformsStripDebugInfo() { register("strip-debuginfo")? }
    fn mlirCreateTransformsSymbolDCE() -> New<Pass> { create("symbol-dce") }
    fn mlirRegisterTransformsSymbolDCE() { register("symbol-dce")? }
    fn mlirCreateTransformsSymbolPrivatize() -> New<Pass> { create("symbol-privatize") }
    fn mlirRegisterTransformsSymbolPrivatize() { register("symbol-privatize")? }
    fn mlirCreateTransformsViewOpGraph() -> New<Pass> { create("view-op-graph") }
    fn mlirRegisterTransformsViewOpGraph() { register("view-op-graph")? }
    fn mlirRegisterTransformsPasses() {
        mlirRegisterTransformsCSE();
        mlirRegisterTransformsCanonicalizer();
        mlirRegisterTransformsInliner();
        mlirRegisterTransformsLoopInvariantCodeMotion();
        mlirRegisterTransformsMem2Reg();
        mlirRegisterTransformsPrintOpStats();
        mlirRegisterTransformsSCCP();
        mlirRegisterTransformsStripDebugInfo();
        mlirRegisterTransformsSymbolDCE();
        mlirRegisterTransformsSymbolPrivatize();
        mlirRegisterTransformsViewOpGraph();
    }

    /// The Vector group. `Create` gives a pass that the caller owns, and `Register` lets text name it.
    fn mlirCreateVectorLowerVectorMaskPass() -> New<Pass> { create("lower-vector-mask") }
    fn mlirRegisterVectorLowerVectorMaskPass() { register("lower-vector-mask")? }
    fn mlirCreateVectorLowerVectorMultiReduction() -> New<Pass> { create("lower-vector-multi-reduction") }
    fn mlirRegisterVectorLowerVectorMultiReduction() { register("lower-vector-multi-reduction")? }
    fn mlirRegisterVectorPasses() {
        mlirRegisterVectorLowerVectorMaskPass();
        mlirRegisterVectorLowerVectorMultiReduction();
    }
}
