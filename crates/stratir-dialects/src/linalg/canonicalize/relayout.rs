//! Patterns for `pack` and `unpack`.

use stratir_core::define::{FoldResult, PatternResult, TypedOp, require};
use stratir_core::{Context, DYNAMIC, InsertionPoint, Ir, Value};

use super::replace_with_refined;
use crate::common::destination::tied_init;
use crate::common::matchers::{defined_by, follows_its_operands};
use crate::common::mixed::{are_equal, split, static_index};
use crate::common::slices::OffsetSizeAndStride;
use crate::linalg::build::clone_with_operands;
use crate::linalg::structured::shape_of;
use crate::linalg::{PackOp, RelayoutOp, UnPackOp};
use crate::tensor::{ExtractSliceOp, cast_if_needed, create_cast, source_of_foldable_cast};

/// Takes the operands from before their casts. A tile becomes static with its dimension.
pub(in crate::linalg) fn absorb_operand_casts(ir: &mut Ir<'_>, op: RelayoutOp) -> PatternResult {
    let cx = ir.context();
    require(op.operands(cx).any(|operand| source_of_foldable_cast(cx, operand).is_some()))?;
    let operands: Vec<Value> =
        op.operands(cx).map(|operand| source_of_foldable_cast(cx, operand).unwrap_or(operand)).collect();
    let packed = operands[usize::from(op.is::<PackOp>(cx))].ty(cx);
    let mut tiles = op.tiles(cx);
    for (tile, &size) in tiles.iter_mut().rev().zip(shape_of(cx, packed).iter().rev()) {
        if size != DYNAMIC && matches!(tile, FoldResult::Value(_)) {
            require(size != 0)?;
            *tile = static_index(cx, size);
        }
    }
    let plain = operands[usize::from(!op.is::<PackOp>(cx))].ty(cx);
    require(op.admits_shapes(cx, shape_of(cx, plain), shape_of(cx, packed), &tiles))?;
    let (statics, dynamics) = split(cx, &tiles);
    let refined = clone_with_operands(ir, op, &operands)?;
    RelayoutOp::from_op_unchecked(refined).set_static_inner_tiles(ir, &statics)?;
    ir.set_operand_group(refined, op.tiles_group(cx), &dynamics)?;
    replace_with_refined(ir, op.op(), refined)
}

/// Whether `op` undoes `inner`, which gives its source.
fn undoes(cx: &Context, op: RelayoutOp, inner: RelayoutOp) -> bool {
    inner.source(cx).ty(cx) == op.dest(cx).ty(cx)
        && op.padding(cx).or(inner.padding(cx)).is_none()
        && op.inner_dims_pos(cx) == inner.inner_dims_pos(cx)
        && op.outer_order(cx) == inner.outer_order(cx)
        && op.tiles(cx).into_iter().zip(inner.tiles(cx)).all(|(a, b)| are_equal(cx, a, b))
}

/// Casts the source and the destination so that a dimension without tiles is static in both if it is in one.
fn refined_operands(ir: &mut Ir<'_>, op: RelayoutOp) -> PatternResult<[Value; 2]> {
    let cx = ir.context();
    let (plain, packed) = op.plain_and_packed(cx);
    let (mut plain, mut packed) = (shape_of(cx, plain).to_vec(), shape_of(cx, packed).to_vec());
    let (tile_of, mut has_changed) = (op.tile_of_dimension(cx), false);
    for (dimension, outer) in op.outer_order(cx).into_iter().zip(&mut packed) {
        if tile_of[dimension].is_none() && (plain[dimension] == DYNAMIC) != (*outer == DYNAMIC) {
            *outer = plain[dimension].max(*outer);
            plain[dimension] = *outer;
            has_changed = true;
        }
    }
    require(has_changed)?;
    let (source, dest) = if op.is::<PackOp>(cx) { (plain, packed) } else { (packed, plain) };
    let mut refine =
        |value: Value, shape: &[i64]| cast_if_needed(ir, op.location(cx), value.ty(cx).with_shape(cx, shape)?, value);
    Ok([refine(op.source(cx), &source)?, refine(op.dest(cx), &dest)?])
}

pub(in crate::linalg) fn simplify_pack(ir: &mut Ir<'_>, op: PackOp) -> PatternResult {
    require(follows_its_operands(ir, op.op()))?;
    let cx = ir.context();
    if let Some(unpack) = defined_by::<UnPackOp>(cx, op.source(cx)).filter(|unpack| undoes(cx, *op, **unpack)) {
        return Ok(ir.replace_op(op.op(), &[unpack.source(cx)])?);
    }
    let plain = shape_of(cx, op.source(cx).ty(cx));
    if op.padding_value(cx).is_some()
        && op.inner_dims_pos(cx).iter().all(|&dimension| plain[dimension as usize] != DYNAMIC)
        && op.inner_tiles(cx).is_empty()
        && !op.has_partial_tiles(cx)
    {
        return Ok(op.set_padding_value(ir, None)?);
    }

    let [source, dest] = refined_operands(ir, *op)?;
    let (result, ty) = (op.result(cx), op.result(cx).ty(cx));
    op.set_source(ir, source)?;
    op.set_dest(ir, dest)?;
    if dest.ty(cx) != ty {
        ir.set_type(result, dest.ty(cx))?;
        ir.set_insertion_point(InsertionPoint::After(op.op()));
        let cast = create_cast(ir, op.location(cx), ty, result)?;
        ir.replace_all_uses_except(result, cast, cast.defining_op(cx).as_slice())?;
    }
    Ok(())
}

pub(in crate::linalg) fn simplify_unpack(ir: &mut Ir<'_>, op: UnPackOp) -> PatternResult {
    require(follows_its_operands(ir, op.op()))?;
    let (cx, location, result) = (ir.context(), op.location(ir), op.result(ir));
    if let Some(pack) = defined_by::<PackOp>(cx, op.source(cx)) {
        require(undoes(cx, *op, *pack))?;
        return Ok(ir.replace_op(op.op(), &[pack.source(cx)])?);
    }
    // Every element of the destination is overwritten, so only its shape matters.
    if let Some(init) = tied_init(cx, op.dest(cx)) {
        return Ok(op.set_dest(ir, init)?);
    }
    let user = result.users(cx).next().filter(|_| result.has_one_use(cx)).and_then(|user| user.cast(cx));
    if let Some(extract) = user.filter(|&extract| only_trims_padding(cx, op, extract)) {
        let dest = ExtractSliceOp::of_slice(ir, location, None, op.dest(cx), &extract.slice(cx))?.to_value(cx);
        op.set_dest(ir, dest)?;
        ir.set_type(result, dest.ty(cx))?;
        return Ok(ir.replace_op(extract.op(), &[result])?);
    }

    let [source, dest] = refined_operands(ir, *op)?;
    let operands: Vec<Value> = [source, dest].into_iter().chain(op.inner_tiles(cx)).collect();
    let refined = clone_with_operands(ir, op, &operands)?;
    ir.set_discardable_attributes(refined, [])?;
    let cast = create_cast(ir, location, result.ty(cx), refined.to_value(cx))?;
    Ok(ir.replace_op(op.op(), &[cast])?)
}

/// Whether a slice of the result drops only part of the last tile of each dimension, as the op itself can.
fn only_trims_padding(cx: &Context, op: UnPackOp, extract: ExtractSliceOp) -> bool {
    let (slice, sliced) = (extract.slice(cx), shape_of(cx, extract.result(cx).ty(cx)));
    let tile_of = op.tile_of_dimension(cx);
    let keeps_last_tile = |(dimension, &count): (usize, &i64)| {
        let tile = tile_of[dimension].map_or(1, |tile| op.static_inner_tiles(cx)[tile]);
        let padding = count.checked_mul(tile).and_then(|full| full.checked_sub(sliced[dimension]));
        ![count, tile, sliced[dimension]].contains(&DYNAMIC) && padding.is_some_and(|padding| padding < tile)
    };
    sliced.len() == tile_of.len()
        && slice.has_zero_offsets(cx)
        && slice.has_unit_strides(cx)
        && op.outer_order(cx).into_iter().zip(shape_of(cx, op.source(cx).ty(cx))).all(keeps_last_tile)
}
