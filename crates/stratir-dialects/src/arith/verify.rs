//! What the table cannot say about valid `arith` ops.

use stratir_core::{Context, Op, Result, Type, ensure_op};

use super::constant::is_numeric;
use super::{ConstantOp, SelectOp};
use crate::common::elementwise::bool_of_same_shape;

pub(super) fn constant(cx: &Context, op: ConstantOp) -> Result<()> {
    let (value, ty) = (op.value(cx), op.to_value(cx).ty(cx));
    ensure_op!(cx, op, !ty.is_integer(cx) || ty.is_signless_integer(cx), "integer return type must be signless");
    ensure_op!(cx, op, is_numeric(cx, value), "value must be an integer, float, or elements attribute");
    ensure_op!(
        cx,
        op,
        !ty.is_scalable(cx) || value.as_dense_elements(cx).is_some_and(|elements| elements.is_splat()),
        "intializing scalable vectors with elements attribute is not supported unless it's a vector splat"
    );
    Ok(())
}

pub(super) fn keeps_tensor_dimensions(cx: &Context, op: Op) -> bool {
    let dimensions = |ty: Type| ty.shape(cx).filter(|_| ty.is_tensor(cx)).unwrap_or_default();
    // `==` calls the C library, which is slow on empty slices.
    dimensions(op.operand(cx, 0).ty(cx)).iter().eq(dimensions(op.result(cx, 0).ty(cx)))
}

pub(super) fn condition_fits_result(cx: &Context, op: SelectOp) -> bool {
    let (condition, result) = (op.condition(cx).ty(cx), op.to_value(cx).ty(cx));
    condition.is_bool(cx) || condition.shape(cx) == result.shape(cx)
}

pub(super) fn select(cx: &Context, op: SelectOp) -> Result<()> {
    let (condition, result) = (op.condition(cx).ty(cx), op.to_value(cx).ty(cx));
    if condition.is_bool(cx) {
        return Ok(());
    }
    let expected = bool_of_same_shape(cx, result).filter(|_| result.is_tensor(cx) || result.is_vector(cx));
    let Some(expected) = expected else {
        stratir_core::bail_op!(cx, op, "expected condition to be a signless i1, but got {}", condition);
    };
    ensure_op!(
        cx,
        op,
        condition == expected,
        "expected condition type to have the same shape as the result type, expected {}, but got {}",
        expected,
        condition
    );
    Ok(())
}
