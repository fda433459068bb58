//! Making the sizes of new buffers static, and erasing buffers that are never read.

use stratir_core::define::{Matched, PatternResult, TypedOp, require};
use stratir_core::{Ir, Mapping, Op, Operands};

use super::replace_with_cast;
use crate::common::mixed::fold_dynamic_sizes;
use crate::common::shapes::shape;
use crate::memref::*;

/// Moves the constants among `sizes`, the operand group with the number `group`, into the type of the result.
fn make_sizes_static(ir: &mut Ir<'_>, op: Op, group: usize, sizes: Operands<'_>) -> PatternResult {
    let (cx, result) = (ir.context(), op.to_value(ir));
    require(sizes.clone().any(|size| size.as_constant_i64(cx).is_some_and(|size| size >= 0)))?;
    let (known, left) = fold_dynamic_sizes(cx, shape(cx, result), sizes);
    let ty = result.ty(cx).with_shape(cx, &known).ok().matched()?;
    let refined = ir.clone_op(op, &mut Mapping::new())?;
    ir.set_operand_group(refined, group, &left)?;
    ir.set_discardable_attributes(refined, [])?;
    ir.set_type(refined.to_value(cx), ty)?;
    replace_with_cast(ir, op, refined.to_value(cx))
}

pub(in crate::memref) fn with_constant_sizes(ir: &mut Ir<'_>, op: AllocLikeOp) -> PatternResult {
    make_sizes_static(ir, op.op(), 0, op.dynamic_sizes(ir.context()))
}

pub(in crate::memref) fn view_with_constant_sizes(ir: &mut Ir<'_>, op: ViewOp) -> PatternResult {
    make_sizes_static(ir, op.op(), 2, op.sizes(ir.context()))
}

pub(in crate::memref) fn view_of_cast(ir: &mut Ir<'_>, op: ViewOp) -> PatternResult {
    let cx = ir.context();
    let bytes =
        ranked_source_of_cast(cx, op.source(cx)).filter(|bytes| bytes.ty(cx).has_identity_layout(cx)).matched()?;
    let (ty, sizes) = (op.to_value(cx).ty(cx), op.sizes(cx).to_vec());
    let view = ViewOp::create(ir, op.location(cx), ty, bytes, op.byte_shift(cx), &sizes)?;
    Ok(ir.replace_op_with(op.op(), view.op())?)
}

/// Erases a buffer that is only stored to and freed, with the ops that do so.
pub(in crate::memref) fn never_read(ir: &mut Ir<'_>, op: Op) -> PatternResult {
    let (cx, buffer) = (ir.context(), op.to_value(ir));
    let is_unobserved =
        |user: Op| user.is::<DeallocOp>(cx) || user.cast::<StoreOp>(cx).is_some_and(|store| store.value(cx) != buffer);
    require(buffer.users(cx).all(is_unobserved))?;
    for user in buffer.users(cx).collect::<Vec<_>>() {
        ir.erase_op(user)?;
    }
    Ok(ir.erase_op(op)?)
}
