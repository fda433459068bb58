//! Ops that rearrange or read the result of a `fill`, in which all elements are the same.

use stratir_core::define::{FoldResult, Matched, PatternResult, TypedOp, require};
use stratir_core::{AffineExpr, AffineMap, Context, DYNAMIC, Ir, Mapping, Op, Result, Value};

use super::plain_sizes;
use crate::common::matchers::{defined_by, follows_its_operands};
use crate::common::mixed::are_equal;
use crate::common::reify::reify_shape;
use crate::common::shapes::shape_of;
use crate::common::slices::{OffsetSizeAndStride, Slice};
use crate::linalg::{CopyOp, FillOp, PackOp, TransposeOp, TypeFn, build};
use crate::tensor::{ConcatOp, EmptyOp, ExtractOp, InsertSliceOp, PadOp, cast_if_needed};
use crate::{affine, arith};

/// The `fill` that gives a tensor.
#[derive(Clone, Copy)]
struct Fill {
    op: FillOp,
    value: Value,
    init: Value,
}

fn fill_of(cx: &Context, tensor: Value) -> PatternResult<Fill> {
    let op = defined_by::<FillOp>(cx, tensor).matched()?;
    Ok(Fill { op, value: op.operand(cx, 0), init: op.operand(cx, 1) })
}

fn replace_with_fill(ir: &mut Ir<'_>, op: Op, value: Value, init: Value) -> PatternResult {
    require(op.result_count(ir) == 1 && value.ty(ir) == init.ty(ir).element_type(ir))?;
    let filled = build::fill(ir, op.location(ir), value, init)?;
    Ok(ir.replace_op(op, &[filled])?)
}

/// Reshapes the init instead, for `expand_shape` and `collapse_shape`.
pub(super) fn reshape_of_fill(ir: &mut Ir<'_>, reshape: Op) -> PatternResult {
    let fill = fill_of(ir, reshape.operand(ir, 0))?;
    let init = ir.clone_op(reshape, &mut Mapping::new())?;
    ir.set_operand(init, 0, fill.init)?;
    ir.set_location(init, fill.op.location(ir))?;
    ir.set_discardable_attributes(init, [])?;
    replace_with_fill(ir, reshape, fill.value, init.to_value(ir))
}

pub(super) fn extract_of_fill(ir: &mut Ir<'_>, extract: ExtractOp) -> PatternResult {
    require(follows_its_operands(ir, extract.op()))?;
    let fill = fill_of(ir, extract.tensor(ir))?;
    Ok(ir.replace_op(extract.op(), &[fill.value])?)
}

pub(super) fn concat_of_fills(ir: &mut Ir<'_>, concat: ConcatOp) -> PatternResult {
    let cx = ir.context();
    let fills = concat.inputs(cx).map(|input| fill_of(cx, input)).collect::<PatternResult<Vec<_>>>()?;
    let value = fills.first().matched()?.value;
    let constant = value.as_constant(cx);
    require(
        fills.iter().all(|fill| fill.value == value || (constant.is_some() && fill.value.as_constant(cx) == constant)),
    )?;
    let inits: Vec<Value> = fills.iter().map(|fill| fill.init).collect();
    let init = ConcatOp::create(ir, concat.location(cx), concat.result(cx).ty(cx), &inits, concat.dim(cx))?;
    replace_with_fill(ir, concat.op(), value, init.to_value(cx))
}

pub(super) fn pad_of_fill(ir: &mut Ir<'_>, pad: PadOp) -> PatternResult {
    let (cx, fill, result) = (ir.context(), fill_of(ir, pad.source(ir))?, pad.result(ir));
    require(pad.constant_padding_value(cx) == Some(fill.value))?;
    let sizes = reify_shape(ir, result)?.matched()?;
    let init = EmptyOp::with_sizes(ir, pad.location(cx), &sizes, fill.value.ty(cx))?.to_value(cx);
    let filled = build::fill(ir, fill.op.location(cx), fill.value, init)?;
    let filled = cast_if_needed(ir, fill.op.location(cx), result.ty(cx), filled)?;
    Ok(ir.replace_op(pad.op(), &[filled])?)
}

/// Inserts a tensor without its padding, where the destination holds the padding value already.
pub(super) fn insert_of_pad_into_fill(ir: &mut Ir<'_>, insert: InsertSliceOp) -> PatternResult {
    let (cx, location) = (ir.context(), insert.location(ir));
    let pad = defined_by::<PadOp>(cx, insert.source(cx)).matched()?;
    let keeps_rank = |op: InsertSliceOp| op.source(cx).ty(cx).rank(cx) == op.dest(cx).ty(cx).rank(cx);
    require(keeps_rank(insert) && pad.source(cx).ty(cx).element_type(cx) == pad.result(cx).ty(cx).element_type(cx))?;
    // What negative padding cuts off must not be inserted.
    let cuts = |amount: &FoldResult| amount.as_constant_i64(cx).is_some_and(|amount| amount < 0);
    require(!pad.mixed_low(cx).iter().chain(&pad.mixed_high(cx)).any(cuts))?;
    let mut base = insert.dest(cx);
    while let Some(earlier) = defined_by::<InsertSliceOp>(cx, base) {
        require(keeps_rank(earlier) && are_disjoint(cx, insert, earlier))?;
        base = earlier.dest(cx);
    }
    require(pad.constant_padding_value(cx) == Some(fill_of(cx, base)?.value))?;

    let (old, low) = (insert.slice(cx), pad.mixed_low(cx));
    let is_unscaled = |(low, stride): (&FoldResult, &FoldResult)| {
        low.as_constant_i64(cx) == Some(0) || stride.as_constant_i64(cx) == Some(1)
    };
    require(low.iter().zip(&old.strides).all(is_unscaled))?;
    let sum = AffineMap::get(cx, 0, 2, &[AffineExpr::symbol(cx, 0).add(cx, AffineExpr::symbol(cx, 1))])?;
    let offsets = low
        .iter()
        .zip(&old.offsets)
        .map(|(&low, &offset)| affine::composed_folded_apply(ir, location, sum, &[low, offset]));
    let offsets = offsets.collect::<Result<_>>()?;
    let mut slice = Slice { offsets, sizes: plain_sizes(ir, location, pad.source(cx))?, strides: old.strides };
    let is_negative = slice.offsets.iter().any(cuts);
    if is_negative || !slice.is_in_bounds(cx, shape_of(cx, insert.dest(cx).ty(cx))) {
        // Such offsets verify only as operands.
        for offset in &mut slice.offsets {
            *offset = arith::value_or_constant(ir, location, *offset)?.into();
        }
    }
    let unpadded = InsertSliceOp::of_slice(ir, location, pad.source(cx), insert.dest(cx), &slice)?;
    Ok(ir.replace_op_with(insert.op(), unpadded.op())?)
}

/// Whether the static ranges of two insertions miss each other in some dimension.
fn are_disjoint(cx: &Context, a: InsertSliceOp, b: InsertSliceOp) -> bool {
    let range = |op: InsertSliceOp, dimension: usize| {
        let [start, size, stride] =
            [op.static_offsets(cx), op.static_sizes(cx), op.static_strides(cx)].map(|list| list[dimension]);
        let is_static = ![start, size, stride].contains(&DYNAMIC);
        let end = is_static.then(|| start.checked_add((size - 1).checked_mul(stride)?))??;
        Some((start.min(end), start.max(end)))
    };
    (0..a.static_offsets(cx).len())
        .filter_map(|dimension| range(a, dimension).zip(range(b, dimension)))
        .any(|(a, b)| a.1 < b.0 || b.1 < a.0)
}

pub(in crate::linalg) fn pack_of_fill(ir: &mut Ir<'_>, pack: PackOp) -> PatternResult {
    let (fill, dest) = (fill_of(ir, pack.source(ir))?, pack.dest(ir));
    let is_uniform = pack.padding_value(ir).is_none_or(|padding| are_equal(ir, padding.into(), fill.value.into()));
    require(is_uniform && dest.has_one_use(ir))?;
    replace_with_fill(ir, pack.op(), fill.value, dest)
}

pub(in crate::linalg) fn transpose_of_fill(ir: &mut Ir<'_>, transpose: TransposeOp) -> PatternResult {
    let fill = fill_of(ir, transpose.input(ir))?;
    replace_with_fill(ir, transpose.op(), fill.value, transpose.init(ir))
}

pub(in crate::linalg) fn copy_of_fill(ir: &mut Ir<'_>, copy: CopyOp) -> PatternResult {
    let fill = fill_of(ir, copy.inputs(ir).get(0).matched()?)?;
    replace_with_fill(ir, copy.op(), fill.value, copy.outputs(ir).get(0).matched()?)
}

/// A copy overwrites all that was filled.
pub(in crate::linalg) fn copy_into_fill(ir: &mut Ir<'_>, copy: CopyOp) -> PatternResult {
    let (cx, fill) = (ir.context(), fill_of(ir, copy.outputs(ir).get(0).matched()?)?);
    let mut builder =
        CopyOp::build(ir, copy.location(cx), &[fill.init.ty(cx)], &copy.inputs(cx).to_vec(), &[fill.init]);
    if copy.cast(cx) != TypeFn::CastSigned {
        builder = builder.cast(copy.cast(cx));
    }
    let direct = builder.finish()?;
    direct.build_implied_body(ir)?;
    Ok(ir.replace_op_with(copy.op(), direct.op())?)
}
