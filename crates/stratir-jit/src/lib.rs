//! Compiles modules with Cranelift, and runs them.
//!
//! This crate is internal: programs reach it as `stratir::jit`.
//!
//! [`ExecutionEngine`] lowers a copy of a module, and `compile` turns that into a `program`, which needs no context.
//! For each function, `translate` takes the ops to the primitives of `emit`, which write Cranelift IR for values laid
//! out by `shape`. Compiled code calls into `runtime` and `libraries`. What differs between Unix and Windows is in
//! `system`.

mod compile;
mod constant;
mod emit;
mod engine;
mod libraries;
mod program;
mod runtime;
mod shape;
mod system;
mod tool;
mod translate;

pub use engine::{EngineOptions, ExecutionEngine, PackedFunction, Returned};
pub use tool::run;
