//! Folds. Each hook is named after its op.

mod casts;
mod comparisons;
mod floats;
mod integers;

pub(super) use casts::*;
pub(super) use comparisons::*;
pub(super) use floats::*;
pub(super) use integers::*;

/// The value of each operand that is a constant.
type Constants<'a> = &'a [Option<stratir_core::Attribute>];
