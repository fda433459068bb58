//! Patterns that simplify masks, or move other ops into the ops that make them.

use stratir_core::define::{Matched, PatternResult, require};
use stratir_core::{Context, DYNAMIC, InsertionPoint, Ir, Op, Value};

use super::replace;
use crate::arith::{self, MulIOp, SelectOp, SubIOp};
use crate::vector::matchers::{constant_index, uniform_mask};
use crate::vector::shape::{Dim, Sizes, dims, integers, rank, shape};
use crate::vector::*;

fn replace_with_constant_mask(ir: &mut Ir<'_>, op: Op, mut sizes: Sizes) -> PatternResult {
    if sizes.contains(&0) {
        sizes.fill(0);
    }
    replace(ir, op, |ir, location, ty| ConstantMaskOp::create(ir, location, ty, &sizes))
}

fn replace_with_create_mask(ir: &mut Ir<'_>, op: Op, sizes: &[Value]) -> PatternResult {
    replace(ir, op, |ir, location, ty| CreateMaskOp::create(ir, location, ty, sizes))
}

/// The `n` of a value that is `n * vscale`.
fn vscale_multiplier(cx: &Context, value: Value) -> Option<i64> {
    let is_vscale = |value: Value| value.defined_by::<VectorScaleOp>(cx).is_some();
    if is_vscale(value) {
        return Some(1);
    }
    let product = value.defined_by::<MulIOp>(cx)?;
    let (lhs, rhs) = (product.lhs(cx), product.rhs(cx));
    [(lhs, rhs), (rhs, lhs)]
        .into_iter()
        .find(|&(scale, _)| is_vscale(scale))
        .and_then(|(_, factor)| constant_index(cx, factor))
}

pub(crate) fn create_constant_mask(ir: &mut Ir<'_>, op: CreateMaskOp) -> PatternResult {
    let cx = ir.context();
    let size = |(size, dim): (Value, Dim)| match constant_index(cx, size) {
        Some(size) => (!dim.is_scalable || size < 0).then(|| size.clamp(0, dim.size)),
        None => (vscale_multiplier(cx, size)? >= dim.size).then_some(dim.size),
    };
    let bounds = dims(cx, op.result(cx)).into_iter().chain([Dim::UNIT]);
    replace_with_constant_mask(ir, *op, op.sizes(cx).zip(bounds).map(size).collect::<Option<_>>().matched()?)
}

/// A row of a mask is empty if it is outside the box, and the rest of the box if it is inside.
pub(crate) fn extract_of_create_mask(ir: &mut Ir<'_>, op: ExtractOp) -> PatternResult {
    let cx = ir.context();
    let (mask, position, ty) = (op.source(cx), op.static_position(cx), op.result(cx).ty(cx));
    let sizes = mask.defined_by::<CreateMaskOp>(cx).matched()?.sizes(cx);
    require(ty.is_vector(cx) && op.is_exact(cx))?;
    let is_inside = |((&index, size), dim): ((&i64, Value), Dim)| match (index, constant_index(cx, size)?) {
        (DYNAMIC, size) => (!dim.is_scalable && size >= dim.size).then_some(true),
        (index, size) => Some(index < size),
    };
    let verdicts = position.iter().zip(sizes.clone()).zip(dims(cx, mask)).map(is_inside);
    if uniform_mask(cx, mask) == Some(false) || verdicts.clone().any(|verdict| verdict == Some(false)) {
        let empty = arith::constant_int(ir, op.location(cx), ty, 0)?;
        return Ok(ir.replace_op(*op, &[empty])?);
    }
    require(verdicts.clone().all(|verdict| verdict.is_some()))?;
    replace_with_create_mask(ir, *op, &sizes.to_vec()[position.len()..])
}

pub(crate) fn slice_of_create_mask(ir: &mut Ir<'_>, op: ExtractStridedSliceOp) -> PatternResult {
    let mut sizes = op.source(ir).defined_by::<CreateMaskOp>(ir).matched()?.sizes(ir).to_vec();
    let location = op.location(ir);
    for (size, offset) in sizes.iter_mut().zip(integers(ir, op.offsets(ir))) {
        let offset = arith::constant_index(ir, location, offset)?;
        *size = SubIOp::create(ir, location, *size, offset)?.to_value(ir);
    }
    replace_with_create_mask(ir, *op, &sizes)
}

pub(crate) fn slice_of_constant_mask(ir: &mut Ir<'_>, op: ExtractStridedSliceOp) -> PatternResult {
    let mut sizes = Sizes::from_slice(op.source(ir).defined_by::<ConstantMaskOp>(ir).matched()?.mask_dim_sizes(ir));
    for ((size, offset), &bound) in sizes.iter_mut().zip(integers(ir, op.offsets(ir))).zip(shape(ir, op.result(ir))) {
        *size = (*size - offset).clamp(0, bound);
    }
    replace_with_constant_mask(ir, *op, sizes)
}

/// A cast that drops all trailing dimensions of size one from a mask that is set in them.
pub(crate) fn shape_cast_of_mask(ir: &mut Ir<'_>, op: ShapeCastOp) -> PatternResult {
    let cx = ir.context();
    let (mask, source) = (op.source(cx), dims(cx, op.source(cx)));
    let kept = source.iter().rposition(|&dim| dim != Dim::UNIT).unwrap_or(0) + 1;
    require(kept < source.len() && source[..kept] == dims(cx, op.result(cx))[..])?;
    if let Some(create) = mask.defined_by::<CreateMaskOp>(cx) {
        require(create.sizes(cx).skip(kept).all(|size| constant_index(cx, size) == Some(1)))?;
        return replace_with_create_mask(ir, *op, &create.sizes(cx).to_vec()[..kept]);
    }
    let (sizes, dropped) = mask.defined_by::<ConstantMaskOp>(cx).matched()?.mask_dim_sizes(cx).split_at(kept);
    require(dropped.iter().all(|&size| size == 1))?;
    replace_with_constant_mask(ir, *op, sizes.into())
}

pub(crate) fn transpose_of_mask(ir: &mut Ir<'_>, op: TransposeOp) -> PatternResult {
    let cx = ir.context();
    let (mask, permutation) = (op.vector(cx), op.permutation(cx).iter().map(|&dim| dim as usize));
    require(rank(cx, mask) > 0 && op.has_permuted_type(cx))?;
    if let Some(create) = mask.defined_by::<CreateMaskOp>(cx) {
        return replace_with_create_mask(ir, *op, &permutation.map(|dim| create.operand(cx, dim)).collect::<Vec<_>>());
    }
    let sizes = mask.defined_by::<ConstantMaskOp>(cx).matched()?.mask_dim_sizes(cx);
    replace_with_constant_mask(ir, *op, permutation.map(|dim| sizes[dim]).collect())
}

/// Moves an op out of a mask that has every lane set.
pub(crate) fn unmask(ir: &mut Ir<'_>, op: MaskOp) -> PatternResult {
    let masked = op.mask_region(ir).ops(ir).next().filter(|first| !first.is::<YieldOp>(ir)).matched()?;
    require(uniform_mask(ir, op.mask(ir)) == Some(true))?;
    ir.move_op(masked, InsertionPoint::Before(*op))?;
    Ok(ir.replace_op_with(*op, masked)?)
}

/// A mask around nothing chooses between what it yields and its passthru.
pub(crate) fn empty_mask_to_select(ir: &mut Ir<'_>, op: MaskOp) -> PatternResult {
    let cx = ir.context();
    let yielded = op.mask_region(cx).ops(cx).next().and_then(|first| first.cast::<YieldOp>(cx)).matched()?.values(cx);
    let (mask, (on, off)) = (op.mask(cx), yielded.get(0).zip(op.passthru(cx)).matched()?);
    require(
        yielded.len() == 1 && on.ty(cx) == off.ty(cx) && on.ty(cx).is_vector(cx) && dims(cx, on) == dims(cx, mask),
    )?;
    replace(ir, *op, |ir, location, _| SelectOp::create(ir, location, mask, on, off))
}
