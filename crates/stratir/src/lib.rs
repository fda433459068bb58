//! MLIR in Rust: the same IR, text and diagnostics as MLIR 22, with no LLVM.
//!
//! ```
//! use stratir::text::{ParseOptions, Source, parse_source};
//! use stratir::{Context, Ir};
//!
//! let cx = Context::new();
//! cx.register_dialects(stratir::dialects::all())?;
//! let source = Source::new("demo.mlir", "module @a {} module @b {}");
//! let module = parse_source(&mut Ir::new(&cx), &source, &ParseOptions::new())?;
//! assert_eq!(module.region(&cx, 0).ops(&cx).count(), 2);
//! # Ok::<(), stratir::Error>(())
//! ```

pub use stratir_core::{
    AffineExpr, AffineExprKind, AffineMap, AffineOperator, ApFloat, ApInt, Attribute, AttributeKind, Block,
    BlockPosition, Blocks, Context, DYNAMIC, DenseElements, Diagnostic, Dominance, Error, FloatKind, HandlerId,
    Identifier, InsertionPoint, IntegerSet, Ir, Listener, Location, LocationKind, Mapping, MessagePart, NamedAttribute,
    Op, OpName, OpState, Operands, Ops, Region, Resource, Result, Results, Rounded, RoundingMode, Severity, Signedness,
    SparseElements, Status, Type, TypeKind, Use, Value, ValueDefinition, Visit, Walk, verify, verify_shallow,
};
pub use stratir_core::{attr_constraint, bail_op, dialect, ensure_at, ensure_op, message};
pub use stratir_core::{builtin, bytecode, define, interfaces, limits, symbols, text};

/// Dialect conversion: rewriting ops and types until a target accepts them.
pub mod conversion {
    pub use stratir_passes::conversion::*;
}

/// A solver for sparse forward dataflow analyses, and constant propagation on it.
pub mod dataflow {
    pub use stratir_passes::dataflow::*;
}

/// MLIR's standard dialects.
pub mod dialects {
    pub use stratir_dialects::*;

    #[allow(hidden_glob_reexports, reason = "it keeps what only the lowerings may use out of the API")]
    mod internal {}
}

/// Inlining single calls.
pub mod inlining {
    pub use stratir_passes::inlining::*;
}

/// Compiling a module for this machine and running it, and `stratir-run` as a library.
#[cfg(feature = "jit")]
pub mod jit {
    pub use stratir_jit::{EngineOptions, ExecutionEngine, PackedFunction, Returned, run};
}

/// LLVM IR text from the llvm dialect, and `stratir-translate` as a library.
#[cfg(feature = "llvm-ir")]
pub mod llvm_ir {
    pub use stratir_backend::{run, translate};
}

/// Lowerings of the standard dialects to the llvm dialect.
#[cfg(feature = "lowering")]
pub mod lowering {
    pub use stratir_lowering::*;
}

/// `stratir-opt` as a library, for a tool that also knows your own dialects.
pub mod opt {
    pub use stratir_driver::{Registry, run};
}

/// Passes, and the manager that runs pipelines of them.
pub mod pass {
    pub use stratir_passes::manager::*;
}

/// Rewrite patterns, and the drivers that apply them.
pub mod rewrite {
    pub use stratir_core::define::{Matched, PatternError, PatternResult, require};
    pub use stratir_passes::rewrite::*;
}

/// Passes that work on any dialect.
pub mod transforms {
    pub use stratir_passes::transforms::*;
}

/// Adds every pass of the features that are on: the generic transforms, those of the dialects, and the lowerings.
pub fn register_passes(registry: &mut pass::PassRegistry) {
    dialects::register_passes(registry);
    #[cfg(feature = "lowering")]
    lowering::register_passes(registry);
}
