//! The `vector` dialect: operations on n-dimensional SIMD values, independent of any target.

mod canonicalize;
mod constraints;
mod fold;
mod infer;
mod interfaces;
mod matchers;
mod ops;
mod shape;
mod syntax;
mod transfer;
mod verify;

pub use ops::*;
