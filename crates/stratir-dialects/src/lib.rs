//! MLIR's standard dialects. Each has a folder, a cargo feature of the same name, and a line in [`all`].
//!
//! This crate is internal: programs reach it as `stratir::dialects`.

#[cfg(feature = "affine")]
pub mod affine;
#[cfg(feature = "arith")]
pub mod arith;
#[cfg(feature = "async")]
pub mod r#async;
#[cfg(feature = "bufferization")]
pub mod bufferization;
#[cfg(feature = "cf")]
pub mod cf;
mod common;
#[cfg(feature = "complex")]
pub mod complex;
#[cfg(feature = "dlti")]
pub mod dlti;
#[cfg(feature = "func")]
pub mod func;
#[cfg(feature = "gpu")]
pub mod gpu;
#[cfg(feature = "index")]
pub mod index;
#[cfg(all(feature = "affine", feature = "vector"))]
#[doc(hidden)] // For stratir-lowering.
pub mod internal;
#[cfg(feature = "irdl")]
pub mod irdl;
#[cfg(feature = "linalg")]
pub mod linalg;
#[cfg(feature = "llvm")]
pub mod llvm;
#[cfg(feature = "math")]
pub mod math;
#[cfg(feature = "memref")]
pub mod memref;
#[cfg(feature = "scf")]
pub mod scf;
#[cfg(feature = "tensor")]
pub mod tensor;
#[cfg(feature = "ub")]
pub mod ub;
#[cfg(feature = "vector")]
pub mod vector;

use stratir_core::define::DialectDef;
use stratir_passes::PassRegistry;

/// The dialects whose features are on, and builtin.
pub fn all() -> impl Iterator<Item = &'static DialectDef> {
    // A dialect's line is `#[cfg(feature = "name")] &name::DIALECT`.
    static ALL: &[&DialectDef] = &[
        // Every context has this one already.
        &stratir_core::builtin::DIALECT,
        #[cfg(feature = "complex")]
        &complex::DIALECT,
        #[cfg(feature = "dlti")]
        &dlti::DIALECT,
        #[cfg(feature = "llvm")]
        &llvm::DIALECT,
        #[cfg(feature = "index")]
        &index::DIALECT,
        #[cfg(feature = "linalg")]
        &linalg::DIALECT,
        #[cfg(feature = "math")]
        &math::DIALECT,
        #[cfg(feature = "affine")]
        &affine::DIALECT,
        #[cfg(feature = "arith")]
        &arith::DIALECT,
        #[cfg(feature = "cf")]
        &cf::DIALECT,
        #[cfg(feature = "func")]
        &func::DIALECT,
        #[cfg(feature = "scf")]
        &scf::DIALECT,
        #[cfg(feature = "memref")]
        &memref::DIALECT,
        #[cfg(feature = "tensor")]
        &tensor::DIALECT,
        #[cfg(feature = "bufferization")]
        &bufferization::DIALECT,
        #[cfg(feature = "irdl")]
        &irdl::DIALECT,
        #[cfg(feature = "ub")]
        &ub::DIALECT,
        #[cfg(feature = "vector")]
        &vector::DIALECT,
        #[cfg(feature = "gpu")]
        &gpu::DIALECT,
        #[cfg(feature = "async")]
        &r#async::DIALECT,
    ];
    ALL.iter().copied()
}

/// Adds the passes of the dialects whose features are on, and the generic transforms.
pub fn register_passes(registry: &mut PassRegistry) {
    // A dialect's line is `#[cfg(feature = "name")] registry.add(name::SomePass::default);`.
    stratir_passes::transforms::register_passes(registry);
    #[cfg(all(feature = "affine", feature = "scf"))]
    registry.add(affine::LowerAffine::default);
    #[cfg(feature = "scf")]
    registry.add(scf::ConvertScfToCf::default);
    #[cfg(feature = "func")]
    registry.add(func::DuplicateFunctionElimination::default);
    #[cfg(feature = "linalg")]
    registry.add(linalg::ConvertLinalgToLoops::default);
    #[cfg(feature = "linalg")]
    registry.add(linalg::GeneralizeNamedOps::default);
}
