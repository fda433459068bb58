//! Merging a cast with the op that gives its source.

use stratir_core::Ir;
use stratir_core::define::{Matched, PatternResult, TypedOp, require};
use stratir_core::interfaces::Cast;
use stratir_core::{DYNAMIC, Value};

use crate::common::matchers::defined_by;
use crate::common::mixed::static_index;
use crate::common::shapes::shape;
use crate::common::slices::OffsetSizeAndStride;
use crate::tensor::*;

pub(in crate::tensor) fn bitcast_of_bitcast(ir: &mut Ir<'_>, op: BitcastOp) -> PatternResult {
    let cx = ir.context();
    let (source, ty) = (defined_by::<BitcastOp>(cx, op.source(cx)).matched()?.source(cx), op.dest(cx).ty(cx));
    require(op.are_cast_compatible(cx, &[source.ty(cx)], &[ty]))?;
    let merged = BitcastOp::create(ir, op.location(cx), ty, source)?;
    Ok(ir.replace_op_with(op.op(), merged.op())?)
}

/// Skips the type in the middle of two casts, if it asserts nothing that the other two do not.
pub(in crate::tensor) fn cast_of_cast(ir: &mut Ir<'_>, op: CastOp) -> PatternResult {
    let cx = ir.context();
    let source = defined_by::<CastOp>(cx, op.source(cx)).matched()?.source(cx);
    let [first, middle, last] = [source, op.source(cx), op.dest(cx)].map(|value| value.ty(cx).shape(cx));
    let known = match (first, last) {
        (Some(first), Some(last)) => Some(join_shapes(first, last).matched()?),
        _ => first.or(last).map(<[_]>::to_vec),
    };
    require(middle.is_none_or(|middle| known.is_some_and(|known| join_shapes(&known, middle) == Some(known))))?;
    let merged = create_cast(ir, op.location(cx), op.dest(cx).ty(cx), source)?;
    Ok(ir.replace_op(op.op(), &[merged])?)
}

/// Makes static the sizes of a slice that a cast asserts.
pub(in crate::tensor) fn cast_of_extract_slice(ir: &mut Ir<'_>, op: CastOp) -> PatternResult {
    let cx = ir.context();
    let extract = defined_by::<ExtractSliceOp>(cx, op.source(cx)).matched()?;
    let asserted = shape(cx, op.dest(cx));
    require(op.can_fold_into_producer(cx) && asserted != shape(cx, op.source(cx)))?;
    let mut slice = extract.slice(cx);
    let kept = slice.sizes.iter_mut().zip(extract.dropped_dims(cx)).filter(|(_, is_dropped)| !is_dropped);
    for ((size, _), &asserted) in kept.zip(asserted).filter(|(_, asserted)| **asserted != DYNAMIC) {
        *size = static_index(cx, asserted);
    }
    require(slice.is_in_bounds(cx, shape(cx, extract.source(cx))))?;
    let refined = ExtractSliceOp::of_slice(ir, op.location(cx), Some(op.dest(cx).ty(cx)), extract.source(cx), &slice)?;
    Ok(ir.replace_op_with(op.op(), refined.op())?)
}

pub(in crate::tensor) fn cast_of_empty(ir: &mut Ir<'_>, op: CastOp) -> PatternResult {
    let cx = ir.context();
    let empty = defined_by::<EmptyOp>(cx, op.source(cx)).matched()?;
    require(op.can_fold_into_producer(cx))?;
    let dims = shape(cx, op.source(cx)).iter().zip(shape(cx, op.dest(cx))).filter(|(size, _)| **size == DYNAMIC);
    let still_dynamic = |((_, &asserted), size): ((_, &i64), Value)| (asserted == DYNAMIC).then_some(size);
    let sizes: Vec<Value> = dims.zip(empty.dynamic_sizes(cx)).filter_map(still_dynamic).collect();
    let refined = EmptyOp::create(ir, op.location(cx), op.dest(cx).ty(cx), &sizes)?;
    Ok(ir.replace_op_with(op.op(), refined.op())?)
}
