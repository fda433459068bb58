//! The `vector` dialect: operations on n-dimensional SIMD values, independent of any target.

mod constraints;
mod infer;
mod interfaces;
mod ops;
mod shape;
mod syntax;
mod transfer;
mod verify;

pub use ops::*;
