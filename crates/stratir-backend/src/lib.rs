//! Writes modules of the llvm dialect as LLVM IR text.
//!
//! This crate is internal: programs reach it as `stratir::llvm_ir`.
