//! The `index` dialect: arithmetic on integers as wide as a pointer, which may be 32 or 64 bits.

mod canonicalize;
mod fold;
mod ops;

pub use ops::*;
