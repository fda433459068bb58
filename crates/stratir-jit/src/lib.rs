//! Compiles modules with Cranelift, and runs them.
//!
//! This crate is internal: programs reach it as `stratir::jit`.
