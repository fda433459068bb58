//! Lowerings of the standard dialects to the llvm dialect.
//!
//! Each dialect has a module whose `add_patterns` gives its conversion patterns; `support` has what they share.
//!
//! This crate is internal: programs reach it as `stratir::lowering`.

mod emit;
mod expand_memref;
mod func;
mod memref;
mod passes;
mod support;
mod vector;

pub use passes::register_passes;
