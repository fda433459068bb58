//! The `complex` dialect: arithmetic on complex numbers.

mod canonicalize;
mod fold;
mod ops;
mod syntax;
mod verify;

pub(crate) use canonicalize::merge_bitcasts;
pub use ops::*;
