//! The `math` dialect: mathematical functions on scalars, vectors and tensors.

mod fold;
mod ops;

pub use ops::*;
