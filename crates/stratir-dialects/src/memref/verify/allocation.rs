//! The verifiers of ops that make buffers, or make promises about them.

use stratir_core::define::{AutomaticAllocationScope, TypedOp};
use stratir_core::{Attribute, Context, Result, ensure_at, ensure_op};

use super::same_space_and_element;
use crate::common::shapes::{shape_of, verify_dynamic_sizes};
use crate::memref::*;

pub(crate) fn allocation(cx: &Context, op: AllocLikeOp) -> Result<()> {
    let (ty, given) = (op.memref(cx).ty(cx), op.symbol_operands(cx).len());
    verify_dynamic_sizes(cx, op.op(), ty, op.dynamic_sizes(cx).len())?;
    let wanted = ty.layout(cx).and_then(|_| ty.layout_map(cx)).map_or(0, |map| map.symbol_count(cx));
    ensure_op!(
        cx,
        op,
        given == wanted,
        "symbol operand count does not equal memref symbol count: expected {wanted}, got {given}"
    );
    Ok(())
}

pub(crate) fn alloca(cx: &Context, op: AllocaOp) -> Result<()> {
    let has_scope = op.ancestors(cx).any(|ancestor| ancestor.has_trait(cx, AutomaticAllocationScope));
    ensure_op!(cx, op, has_scope, "requires an ancestor op with AutomaticAllocationScope trait");
    allocation(cx, *op)
}

pub(crate) fn realloc(cx: &Context, op: ReallocOp) -> Result<()> {
    let (from, to) = (op.source(cx).ty(cx), op.to_value(cx).ty(cx));
    for (name, ty) in [("source", from), ("result", to)] {
        ensure_at!(cx, op, ty.has_identity_layout(cx), "unsupported layout for {name} memref type {}", ty);
    }
    same_space_and_element(cx, op.op(), "source memref", from, to)?;
    let has_size = op.dynamic_result_size(cx).is_some();
    let fault = if has_size { "unnecessary" } else { "missing" };
    ensure_at!(cx, op, has_size != to.has_static_shape(cx), "{fault} dimension operand for result type {}", to);
    Ok(())
}

pub(crate) fn global(cx: &Context, op: GlobalOp) -> Result<()> {
    let ty = op.r#type(cx);
    ensure_op!(cx, op, ty.has_static_shape(cx), "type should be static shaped memref, but got {}", ty);
    let Some(value) = op.initial_value(cx).filter(|&value| value != Attribute::unit(cx)) else { return Ok(()) };
    ensure_op!(
        cx,
        op,
        value.is_elements(cx),
        "initial value should be a unit or elements attribute, but got {}",
        value
    );
    let given = value.ty(cx).unwrap_or(ty);
    let (wanted, found) = (ty.element_type(cx), given.element_type(cx));
    ensure_op!(
        cx,
        op,
        wanted == found,
        "initial value element expected to be of type {}, but was of type {}",
        wanted,
        found
    );
    let (wanted, found) = (shape_of(cx, ty), shape_of(cx, given));
    let list = |shape: &[i64]| shape.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
    ensure_op!(cx, op, wanted == found, "initial value shape expected to be {} but was {}", list(wanted), list(found));
    Ok(())
}

pub(crate) fn assume_alignment(cx: &Context, op: AssumeAlignmentOp) -> Result<()> {
    ensure_op!(cx, op, op.alignment(cx).count_ones() == 1, "alignment must be power of 2");
    Ok(())
}

pub(crate) fn distinct_objects(cx: &Context, op: DistinctObjectsOp) -> Result<()> {
    ensure_op!(cx, op, op.operand_types(cx).eq(op.result_types(cx)), "operand types and result types must match");
    ensure_op!(cx, op, op.operand_count(cx) != 0, "expected at least one operand");
    Ok(())
}
