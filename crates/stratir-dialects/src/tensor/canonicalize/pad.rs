//! Refining the type of a `pad`, and merging it with the casts and pads around it.

use stratir_core::define::{FoldResult, Matched, PatternResult, TypedOp, require};
use stratir_core::{BlockPosition, Context, DYNAMIC, Ir, Result, Type, Value};

use super::{inferred_type, replace_with_cast};
use crate::common::matchers::{defined_by, follows_its_operands};
use crate::common::mixed::{fold_constants, split, static_index};
use crate::common::shapes::shape;
use crate::common::slices::OffsetSizeAndStride;
use crate::tensor::*;

fn is_zero(cx: &Context, amount: FoldResult) -> bool {
    amount.as_constant_i64(cx) == Some(0)
}

fn are_zero(cx: &Context, amounts: &[FoldResult]) -> bool {
    amounts.iter().all(|&amount| is_zero(cx, amount))
}

/// Makes a pad that takes over the region and the attributes of `op`.
fn rebuild(ir: &mut Ir<'_>, op: PadOp, ty: Type, source: Value, amounts: [&[FoldResult]; 2]) -> Result<Value> {
    let cx = ir.context();
    let pad = PadOp::with_amounts(ir, op.location(cx), ty, source, amounts, op.nofold(cx))?;
    ir.set_discardable_attributes(pad.op(), op.discardable_attributes(cx).iter().copied())?;
    ir.move_blocks(op.region(cx), BlockPosition::End(pad.region(cx)))?;
    Ok(pad.to_value(cx))
}

/// All that is known of the shape of `op` if it pads a `source` of this shape by these amounts, unless that is absurd.
fn refined_shape(cx: &Context, op: PadOp, source: &[i64], [low, high]: [&[FoldResult]; 2]) -> PatternResult<Vec<i64>> {
    let inferred = padded_shape(source, &split(cx, low).0, &split(cx, high).0).matched()?;
    require(inferred.iter().all(|&size| size >= 0 || size == DYNAMIC))?;
    join_shapes(&inferred, shape(cx, op.to_value(cx))).matched()
}

pub(in crate::tensor) fn zero_padding(ir: &mut Ir<'_>, op: PadOp) -> PatternResult {
    require(follows_its_operands(ir, op.op()))?;
    let cx = ir.context();
    require(!op.nofold(cx) && are_zero(cx, &op.mixed_low(cx)) && are_zero(cx, &op.mixed_high(cx)))?;
    require(are_cast_compatible(cx, op.source(cx).ty(cx), op.to_value(cx).ty(cx)))?;
    replace_with_cast(ir, op, op.source(cx))
}

pub(in crate::tensor) fn pad_of_cast(ir: &mut Ir<'_>, op: PadOp) -> PatternResult {
    let cx = ir.context();
    let source = source_of_foldable_cast(cx, op.source(cx)).matched()?;
    let (low, high) = (op.mixed_low(cx), op.mixed_high(cx));
    let ty = inferred_type(cx, &refined_shape(cx, op, shape(cx, source), [&low, &high])?, op.to_value(cx))?;
    if ty == op.to_value(cx).ty(cx) {
        return Ok(op.set_source(ir, source)?);
    }
    let refined = rebuild(ir, op, ty, source, [&low, &high])?;
    replace_with_cast(ir, op, refined)
}

/// Takes on the type that its only user casts it to.
pub(in crate::tensor) fn absorb_result_cast(ir: &mut Ir<'_>, op: PadOp) -> PatternResult {
    let cx = ir.context();
    require(op.to_value(cx).has_one_use(cx))?;
    let cast = op.users(cx).next().and_then(|user| user.cast::<CastOp>(cx)).matched()?;
    require(cast.can_fold_into_producer(cx))?;
    let refined = rebuild(ir, op, cast.dest(cx).ty(cx), op.source(cx), [&op.mixed_low(cx), &op.mixed_high(cx)])?;
    ir.replace_op(cast.op(), &[refined])?;
    Ok(ir.erase_op(op.op())?)
}

/// Makes one slice and one pad of two such pairs that pad different dimensions, at the high end, with one constant.
pub(in crate::tensor) fn merge_orthogonal(ir: &mut Ir<'_>, op: PadOp) -> PatternResult {
    let cx = ir.context();
    let second_extract = defined_by::<ExtractSliceOp>(cx, op.source(cx)).matched()?;
    let first_pad = defined_by::<PadOp>(cx, second_extract.source(cx)).matched()?;
    let first_extract = defined_by::<ExtractSliceOp>(cx, first_pad.source(cx)).matched()?;
    let (whole, padded) = (first_extract.source(cx), shape(cx, first_pad.to_value(cx)));
    require(!first_pad.nofold(cx) && shape(cx, whole).len() == shape(cx, op.source(cx)).len())?;
    let (first, mut merged) = (first_extract.slice(cx), second_extract.slice(cx));
    require(first.has_unit_strides(cx) && merged.has_unit_strides(cx))?;
    let low = op.mixed_low(cx);
    require(are_zero(cx, &low) && are_zero(cx, &first_pad.mixed_low(cx)))?;
    let filler = |pad: PadOp| pad.constant_padding_value(cx)?.as_constant(cx);
    require(filler(op).is_some() && filler(op) == filler(first_pad))?;

    let mut high = op.mixed_high(cx);
    for (dim, first_high) in first_pad.mixed_high(cx).into_iter().enumerate() {
        let (first_pads, second_pads) = (!is_zero(cx, first_high), !is_zero(cx, high[dim]));
        if !second_pads && is_zero(cx, merged.offsets[dim]) {
            merged.offsets[dim] = first.offsets[dim];
        } else {
            require(!first_pads && is_zero(cx, first.offsets[dim]))?;
        }
        if first_pads {
            require(padded[dim] != DYNAMIC && merged.sizes[dim].as_constant_i64(cx) == Some(padded[dim]))?;
            (merged.sizes[dim], high[dim]) = (first.sizes[dim], first_high);
        } else if !second_pads {
            high[dim] = static_index(cx, 0);
        }
    }
    let ty =
        op.to_value(cx).ty(cx).with_shape(cx, &refined_shape(cx, op, &split(cx, &merged.sizes).0, [&low, &high])?)?;
    require(merged.is_in_bounds(cx, shape(cx, whole)))?;
    let source = ExtractSliceOp::of_slice(ir, op.location(cx), None, whole, &merged)?.to_value(cx);
    let pad = rebuild(ir, op, ty, source, [&low, &high])?;
    replace_with_cast(ir, op, pad)
}

/// Makes constant amounts static, if that makes a size of the result static.
pub(in crate::tensor) fn constant_amounts(ir: &mut Ir<'_>, op: PadOp) -> PatternResult {
    let cx = ir.context();
    let (mut low, mut high) = (op.mixed_low(cx), op.mixed_high(cx));
    require(fold_constants(cx, &mut low, |_| true) | fold_constants(cx, &mut high, |_| true))?;
    let sizes = refined_shape(cx, op, shape(cx, op.source(cx)), [&low, &high])?;
    require(sizes != shape(cx, op.to_value(cx)))?;
    let ty = inferred_type(cx, &sizes, op.to_value(cx))?;
    let refined = rebuild(ir, op, ty, op.source(cx), [&low, &high])?;
    replace_with_cast(ir, op, refined)
}

/// Adds up the amounts of two pads with one value.
pub(in crate::tensor) fn merge_consecutive(ir: &mut Ir<'_>, op: PadOp) -> PatternResult {
    let cx = ir.context();
    let first = defined_by::<PadOp>(cx, op.source(cx)).matched()?;
    require(!op.nofold(cx) && !first.nofold(cx))?;
    require(op.constant_padding_value(cx).matched()? == first.constant_padding_value(cx).matched()?)?;
    let amounts = [[op.mixed_high(cx), first.mixed_high(cx)], [op.mixed_low(cx), first.mixed_low(cx)]];
    // What the first has cut off, the second does not bring back.
    let cuts = |amount: &FoldResult| amount.as_constant_i64(cx).is_some_and(|amount| amount < 0);
    require(!amounts.iter().any(|[_, first]| first.iter().any(cuts)))?;
    let [high, low] = amounts.map(|[second, first]| {
        second
            .into_iter()
            .zip(first)
            .map(|(a, b)| add_indices(ir, op.location(cx), &[a, b]))
            .collect::<Result<Vec<_>>>()
    });
    let (mut high, mut low) = (high?, low?);
    let ty = match refined_shape(cx, op, shape(cx, first.source(cx)), [&low, &high]) {
        Ok(sizes) => op.to_value(cx).ty(cx).with_shape(cx, &sizes)?,
        // The sizes contradict each other, which only amounts that are operands can hide from the verifier.
        Err(_) => {
            for amount in low.iter_mut().chain(&mut high) {
                *amount = crate::arith::value_or_constant(ir, op.location(cx), *amount)?.into();
            }
            op.to_value(cx).ty(cx)
        }
    };
    let merged = rebuild(ir, op, ty, first.source(cx), [&low, &high])?;
    replace_with_cast(ir, op, merged)
}
