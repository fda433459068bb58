//! Patterns for the ops that read or set the offset, sizes and strides of a buffer.

use stratir_core::define::{FoldResult, Matched, PatternResult, TypedOp, require};
use stratir_core::{Context, DYNAMIC, InsertionPoint, Ir, Op, Type, Value};

use super::replace_with_cast;
use crate::arith;
use crate::common::matchers::defined_by;
use crate::common::mixed::{split, static_index};
use crate::common::slices::OffsetSizeAndStride;
use crate::memref::layout::Strided;
use crate::memref::*;

/// The offset, sizes and strides of a buffer, each as a constant if its type or its own op says what it is.
fn with_constants(cx: &Context, ty: Type, entries: impl Iterator<Item = FoldResult>) -> PatternResult<Vec<FoldResult>> {
    let best = |(written, entry): (i64, FoldResult)| {
        let constant = Some(written).filter(|&written| written != DYNAMIC).or_else(|| entry.as_constant_i64(cx));
        constant.filter(|&constant| constant != DYNAMIC).map_or(entry, |constant| static_index(cx, constant))
    };
    Ok(Strided::of(cx, ty).matched()?.entries().zip(entries).map(best).collect())
}

fn entries_of(cx: &Context, op: ReinterpretCastOp) -> PatternResult<Vec<FoldResult>> {
    let slice = op.slice(cx);
    with_constants(cx, op.to_value(cx).ty(cx), slice.offsets.into_iter().chain(slice.sizes).chain(slice.strides))
}

/// Replaces the results that the type of the source gives, and then looks through a cast.
pub(in crate::memref) fn known_metadata(ir: &mut Ir<'_>, op: ExtractStridedMetadataOp) -> PatternResult {
    let (cx, mut has_changed) = (ir.context(), false);
    let layout = Strided::of(cx, op.source(cx).ty(cx)).matched()?;
    for (result, known) in op.results(cx).skip(1).zip(layout.entries()) {
        if known != DYNAMIC && result.is_used(cx) {
            let constant = arith::constant_index(ir, op.location(cx), known)?;
            ir.replace_all_uses_with(result, constant)?;
            has_changed = true;
        }
    }
    require(fold_operand_casts(ir, op.op(), None) || has_changed)
}

/// Views the buffer that was taken apart, and not its base. It is that buffer if the parts are put back as they were.
pub(in crate::memref) fn reinterpret_base(ir: &mut Ir<'_>, op: ReinterpretCastOp) -> PatternResult {
    let cx = ir.context();
    let parts = defined_by::<ExtractStridedMetadataOp>(cx, op.source(cx)).matched()?;
    let buffer = parts.source(cx);
    require(buffer != op.source(cx) && buffer != op.to_value(cx))?;
    let original = with_constants(cx, buffer.ty(cx), parts.results(cx).skip(1).map(FoldResult::Value))?;
    if original == entries_of(cx, op)? {
        return replace_with_cast(ir, op, buffer);
    }
    Ok(op.set_source(ir, buffer)?)
}

pub(in crate::memref) fn reinterpret_with_constants(ir: &mut Ir<'_>, op: ReinterpretCastOp) -> PatternResult {
    let (cx, rank) = (ir.context(), op.static_sizes(ir).len());
    let entries = entries_of(cx, op)?;
    let [offset, sizes, strides] = [0..1, 1..1 + rank, 1 + rank..entries.len()].map(|part| split(cx, &entries[part]));
    require(offset.1.len() + sizes.1.len() + strides.1.len() < op.operand_count(cx) - 1)?;
    require(offset.0.iter().chain(&sizes.0).all(|&entry| entry >= 0 || entry == DYNAMIC))?;
    let layout = Strided { offset: offset.0[0], sizes: sizes.0, strides: strides.0 };
    let (ty, source) = (layout.to_type(cx, op.to_value(cx).ty(cx)).matched()?, op.source(cx));
    let refined = ReinterpretCastOp::create(
        ir,
        op.location(cx),
        ty,
        source,
        &offset.1,
        &sizes.1,
        &strides.1,
        &offset.0,
        &layout.sizes,
        &layout.strides,
    )?;
    replace_with_cast(ir, op, refined.to_value(cx))
}

/// Whether `index`, which `user` has as an operand, is already there at `earlier`, whose result `user` also has.
fn is_available_at(cx: &Context, index: Value, earlier: Op, user: Op) -> bool {
    if index.parent_block(cx) == earlier.parent_block(cx) {
        return index.defining_op(cx).is_none_or(|definition| definition.is_before(cx, earlier));
    }
    let regions = index.parent_region(cx).zip(earlier.parent_region(cx));
    user.parent_block(cx) == earlier.parent_block(cx)
        || regions.is_some_and(|(outer, inner)| outer != inner && outer.is_ancestor_of(cx, inner))
}

/// Loads the size from the shape operand, right after the reshape, since that buffer may change later.
pub(in crate::memref) fn dim_of_reshape(ir: &mut Ir<'_>, op: DimOp) -> PatternResult {
    let cx = ir.context();
    let (reshape, index, location) =
        (defined_by::<ReshapeOp>(cx, op.source(cx)).matched()?, op.index(cx), op.location(cx));
    require(is_available_at(cx, index, reshape.op(), op.op()))?;
    ir.set_insertion_point(InsertionPoint::Before(reshape.next(cx).matched()?));
    let mut size = LoadOp::create(ir, location, reshape.shape(cx), &[index])?.to_value(cx);
    if !size.ty(cx).is_index(cx) {
        size = arith::IndexCastOp::create(ir, location, Type::index(cx), size)?.to_value(cx);
    }
    Ok(ir.replace_op(op.op(), &[size])?)
}
