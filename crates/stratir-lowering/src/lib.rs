//! Lowerings of the standard dialects to the llvm dialect.
//!
//! This crate is internal: programs reach it as `stratir::lowering`.
