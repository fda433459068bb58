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

use stratir_core::define::{PatternResult, TypedOp};
use stratir_core::{Ir, Value};

use super::cast_if_needed;

/// Replaces an op with a value whose type may say more, or less, than that of its result.
fn replace_with_cast(ir: &mut Ir<'_>, op: impl TypedOp, value: Value) -> PatternResult {
    let (cx, op) = (ir.context(), op.op());
    let value = cast_if_needed(ir, op.location(cx), op.to_value(cx).ty(cx), value)?;
    Ok(ir.replace_op(op, &[value])?)
}
