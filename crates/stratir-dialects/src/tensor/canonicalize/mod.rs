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

use stratir_core::define::{Matched, PatternResult, TypedOp};
use stratir_core::{Context, Ir, Type, Value};

use super::cast_if_needed;

/// A tensor type with the elements of `like`. As in MLIR, an inferred type has no encoding.
fn inferred_type(cx: &Context, shape: &[i64], like: Value) -> PatternResult<Type> {
    Type::tensor(cx, shape, like.ty(cx).element_type(cx)).ok().matched()
}

/// Replaces an op with a value whose type may say more, or less, than that of its result.
fn replace_with_cast(ir: &mut Ir<'_>, op: impl TypedOp, value: Value) -> PatternResult {
    let (cx, op) = (ir.context(), op.op());
    let value = cast_if_needed(ir, op.location(cx), op.to_value(cx).ty(cx), value)?;
    Ok(ir.replace_op(op, &[value])?)
}
