//! The `vector` dialect: operations on n-dimensional SIMD values, independent of any target.

pub(crate) mod canonicalize;
mod constraints;
mod fold;
mod infer;
mod interfaces;
#[allow(missing_docs, reason = "only the lowerings see these three")]
pub(crate) mod matchers;
mod ops;
#[allow(missing_docs)]
pub(crate) mod shape;
mod syntax;
#[allow(missing_docs)]
pub(crate) mod transfer;
mod verify;

pub use ops::*;
