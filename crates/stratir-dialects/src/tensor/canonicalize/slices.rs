//! Moving constants and casts into `extract_slice`, `insert_slice` and `parallel_insert_slice`.

use stratir_core::define::{Matched, PatternResult, TypedOp, require};
use stratir_core::{Context, DYNAMIC, InsertionPoint, Ir, Op, Type, Value};

use super::{inferred_type, replace_with_cast};
use crate::common::mixed::{split, static_index};
use crate::common::shapes::shape;
use crate::common::slices::{
    OffsetSizeAndStride, Slice, loose_rank_reduction_mask, rank_reduction_mask, without_dropped,
};
use crate::tensor::*;

/// Such an op is left to the pattern that makes its constants static.
fn has_constant_index(cx: &Context, op: Op) -> bool {
    op.operands(cx).any(|operand| operand.ty(cx).is_index(cx) && operand.as_constant_i64(cx).is_some())
}

/// The slice of an op with more constants static, if it has any and they stay within `whole`.
fn slice_with_constants(cx: &Context, op: impl TypedOp + OffsetSizeAndStride, whole: Value) -> PatternResult<Slice> {
    require(has_constant_index(cx, op.op()))?;
    let mut slice = op.slice(cx);
    require(slice.fold_constants(cx) && slice.is_in_bounds(cx, shape(cx, whole)))?;
    Ok(slice)
}

/// The type of a slice of `whole`.
fn part_type(cx: &Context, whole: Value, slice: &Slice, dropped: &[bool]) -> PatternResult<Type> {
    let sizes = without_dropped(&split(cx, &slice.sizes).0, dropped);
    if dropped.contains(&true) { inferred_type(cx, &sizes, whole) } else { Ok(whole.ty(cx).with_shape(cx, &sizes)?) }
}

pub(in crate::tensor) fn extract_with_constant_operands(ir: &mut Ir<'_>, op: ExtractSliceOp) -> PatternResult {
    let cx = ir.context();
    let slice = slice_with_constants(cx, op, op.source(cx))?;
    let ty = part_type(cx, op.source(cx), &slice, &op.dropped_dims(cx))?;
    let refined = ExtractSliceOp::of_slice(ir, op.location(cx), Some(ty), op.source(cx), &slice)?;
    replace_with_cast(ir, op, refined.to_value(cx))
}

pub(in crate::tensor) fn extract_of_cast(ir: &mut Ir<'_>, op: ExtractSliceOp) -> PatternResult {
    let cx = ir.context();
    let source = source_of_foldable_cast(cx, op.source(cx)).matched()?;
    let slice = op.slice(cx);
    require(!has_constant_index(cx, op.op()) && slice.is_in_bounds(cx, shape(cx, source)))?;
    let refined = ExtractSliceOp::of_slice(ir, op.location(cx), Some(op.to_value(cx).ty(cx)), source, &slice)?;
    Ok(ir.replace_op_with(op.op(), refined.op())?)
}

/// Replaces an insertion with another of its kind.
fn replace_insertion(
    ir: &mut Ir<'_>,
    op: InsertSliceLikeOp,
    source: Value,
    dest: Value,
    slice: &Slice,
) -> PatternResult {
    let location = op.location(ir);
    if op.is::<ParallelInsertSliceOp>(ir) {
        ParallelInsertSliceOp::of_slice(ir, location, source, dest, slice)?;
        return Ok(ir.erase_op(op.op())?);
    }
    let inserted = InsertSliceOp::of_slice(ir, location, source, dest, slice)?;
    replace_with_cast(ir, op, inserted.to_value(ir))
}

pub(in crate::tensor) fn insert_with_constant_operands(ir: &mut Ir<'_>, op: InsertSliceLikeOp) -> PatternResult {
    let cx = ir.context();
    let slice = slice_with_constants(cx, op, op.dest(cx))?;
    let ty = part_type(cx, op.dest(cx), &slice, &op.dropped_dims(cx))?;
    // The parent of a parallel insertion holds nothing but insertions.
    let anchor = op.parent_op(cx).filter(|_| op.is::<ParallelInsertSliceOp>(cx)).unwrap_or(op.op());
    let source = ir.at(InsertionPoint::Before(anchor), |ir| cast_if_needed(ir, op.location(cx), ty, op.source(cx)))?;
    replace_insertion(ir, op, source, op.dest(cx), &slice)
}

/// Takes the source and the destination from before their casts.
pub(in crate::tensor) fn insert_of_cast(ir: &mut Ir<'_>, op: InsertSliceLikeOp) -> PatternResult {
    let cx = ir.context();
    let written = [op.source(cx), op.dest(cx)];
    let [source, dest] = written.map(|value| source_of_foldable_cast(cx, value).unwrap_or(value));
    require([source, dest] != written && !has_constant_index(cx, op.op()))?;
    let (mut slice, known) = (op.slice(cx), shape(cx, source));
    let dropped = loose_rank_reduction_mask(op.static_sizes(cx), known).matched()?;
    let kept = slice.sizes.iter_mut().zip(dropped).filter(|(_, is_dropped)| !is_dropped);
    // As in MLIR, only the sizes before the first dynamic one become static.
    for ((size, _), &known) in kept.zip(known.iter().take_while(|&&size| size != DYNAMIC)) {
        *size = static_index(cx, known);
    }
    require(
        rank_reduction_mask(&split(cx, &slice.sizes).0, known).is_some() && slice.is_in_bounds(cx, shape(cx, dest)),
    )?;
    replace_insertion(ir, op, source, dest, &slice)
}
