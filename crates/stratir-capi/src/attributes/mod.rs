//! `mlir-c/BuiltinAttributes.h`.

mod dense_array;
mod elements;
mod resource;
mod scalar;
mod simple;
