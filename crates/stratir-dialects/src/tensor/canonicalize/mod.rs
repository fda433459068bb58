//! The canonicalization patterns of `tensor` ops.
//!
//! None of them makes an op that would not verify. A program whose sizes contradict each other is left as it is.

pub(super) mod casts;
pub(super) mod concat;
pub(super) mod elements;
pub(super) mod pad;
pub(super) mod reshapes;
pub(super) mod sizes;
pub(super) mod slices;

use stratir_core::define::{Matched, PatternResult};
use stratir_core::{Context, Type, Value};

use super::casts::replace_with_cast;

/// A tensor type with the elements of `like`. As in MLIR, an inferred type has no encoding.
fn inferred_type(cx: &Context, shape: &[i64], like: Value) -> PatternResult<Type> {
    Type::tensor(cx, shape, like.ty(cx).element_type(cx)).ok().matched()
}
