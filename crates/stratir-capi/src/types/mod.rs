//! `mlir-c/BuiltinTypes.h`.

mod float;
mod shaped;
mod simple;
