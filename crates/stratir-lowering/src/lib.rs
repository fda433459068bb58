//! Lowerings of the standard dialects to the llvm dialect.
//!
//! Each dialect has a module whose `add_patterns` gives its conversion patterns; `support` has what they share.
//!
//! This crate is internal: programs reach it as `stratir::lowering`.

mod arith;
mod cf;
mod complex;
mod emit;
mod expand_memref;
mod func;
mod index;
mod math;
mod memref;
mod passes;
mod pipeline;
mod scalar_passes;
mod support;
mod ub;
mod vector;

pub use passes::register_passes;
pub use pipeline::{LowerToLlvm, lower_to_llvm};
