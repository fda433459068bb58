//! Turns the ops that make masks into constants and comparisons, and moves masks into the ops that can take them.

use stratir_core::define::{Matched, PatternResult, require};
use stratir_core::{Attribute, InsertionPoint, Ir, Op, Type, Value};
use stratir_dialects::arith::{CmpIPredicate, MaxSIOp, MinSIOp, SelectOp, SubIOp};
use stratir_dialects::internal::shape::*;
use stratir_dialects::internal::{Transfer, enclosing_mask, uniform_mask};
use stratir_dialects::vector::*;

use crate::emit::{Emitter, canonicalize, emit, replace};
use crate::vector::emit::{replace_maskable, require_rows, row_type, unrolled};

/// The number of the operand group that holds the mask, in a read and in a write.
const TRANSFER_MASK_GROUP: usize = 3;

pub(super) fn constant_mask(ir: &mut Ir<'_>, op: ConstantMaskOp) -> PatternResult {
    let cx = ir.context();
    let (ty, sizes) = (op.result(cx).ty(cx), op.mask_dim_sizes(cx));
    if rank(cx, ty) <= 1 {
        let lanes = (0..unrolled(cx, *op, &dims(cx, ty))?).map(|lane| Attribute::bool(cx, lane < sizes[0]));
        return replace(ir, *op, |e| e.constant(Attribute::dense(cx, ty, &lanes.collect::<Vec<_>>())?));
    }
    require_rows(cx, *op, ty)?;
    replace(ir, *op, |e| {
        let row = emit!(e, ConstantMaskOp(row_type(cx, ty)?, &sizes[1..]));
        (0..sizes[0]).try_fold(e.blank(ty)?, |mask, number| e.insert(row, mask, &[number]))
    })
}

pub(super) fn create_mask_rows(ir: &mut Ir<'_>, op: CreateMaskOp) -> PatternResult {
    let cx = ir.context();
    let (ty, sizes) = (op.result(cx).ty(cx), op.sizes(cx).to_vec());
    require_rows(cx, *op, ty)?;
    let row_type = row_type(cx, ty)?;
    replace(ir, *op, |e| {
        let (inside, outside) = (emit!(e, CreateMaskOp(row_type, &sizes[1..])), e.blank(row_type)?);
        let blank = e.blank(ty)?;
        e.fill_rows(blank, |e, row| {
            let row = e.index(row)?;
            let is_inside = e.compare(CmpIPredicate::Slt, row, sizes[0])?;
            e.select(Some(is_inside), inside, outside)
        })
    })
}

/// How the lanes of a mask are numbered to be compared with its size.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum LaneNumbers {
    /// In 64 bits.
    Wide,
    /// In 32 bits, which the size is assumed to fit.
    Narrow,
    /// In 32 bits, which the size is made to fit.
    Clamped,
}

pub(super) fn create_mask(ir: &mut Ir<'_>, op: CreateMaskOp, numbers: LaneNumbers) -> PatternResult {
    let cx = ir.context();
    let ty = op.result(cx).ty(cx);
    require(rank(cx, ty) <= 1)?;
    let count = unrolled(cx, *op, &dims(cx, ty))?;
    let number = Type::integer(cx, if numbers == LaneNumbers::Wide { 64 } else { 32 });
    let ty = ty.with_element_type(cx, number)?;
    replace(ir, *op, |e| {
        let lanes = e.constant(Attribute::dense_i64s(cx, ty, &(0..count).collect::<Vec<_>>())?)?;
        let mut size = op.operand(cx, 0);
        if numbers == LaneNumbers::Clamped {
            let (none, all) = (e.index(0)?, e.index(count)?);
            size = emit!(e, MinSIOp(size, all));
            size = emit!(e, MaxSIOp(size, none));
        }
        let size = e.index_cast(number, size)?;
        let sizes = e.broadcast(ty, size)?;
        e.compare(CmpIPredicate::Slt, lanes, sizes)
    })
}

/// A choice between a true and a false vector is its condition.
pub(super) fn select_of_booleans(ir: &mut Ir<'_>, op: SelectOp) -> PatternResult {
    let cx = ir.context();
    let (condition, ty) = (op.operand(cx, 0), op.to_value(cx).ty(cx));
    require(ty.is_vector(cx) && dims(cx, ty)[..] == [Dim::UNIT] && element(cx, ty) == condition.ty(cx))?;
    let uniform = |operand| op.operand(cx, operand).as_constant(cx)?.as_splat(cx)?.as_bool(cx);
    require(uniform(1) == Some(true) && uniform(2) == Some(false))?;
    replace(ir, *op, |e| e.broadcast(ty, condition))
}

/// Masks off the lanes of a one-dimensional transfer that may be out of bounds.
pub(super) fn mask_out_of_bounds(ir: &mut Ir<'_>, op: Op) -> PatternResult {
    let cx = ir.context();
    let transfer = Transfer::of(cx, op).matched()?;
    require(transfer.in_bounds[..] == [false] && enclosing_mask(cx, op).is_none())?;
    require(!element(cx, transfer.base).is_vector(cx))?;
    let dim = transfer.map.results(cx)[0].as_dim(cx).matched()?;
    let e = &mut Emitter::before(ir, op);
    let size = e.dim(transfer.base, dim)?;
    let left = emit!(e, SubIOp(size, transfer.indices.at(dim)));
    let inside = emit!(e, CreateMaskOp(transfer.vector.ty(cx).with_element_type(cx, Type::bool(cx))?, &[left]));
    let mask = transfer.mask.map_or(Ok(inside), |own| e.and(Some(inside), own))?;
    ir.set_operand_group(op, TRANSFER_MASK_GROUP, &[mask])?;
    Ok(ir.set_attribute(op, "in_bounds", Attribute::array(cx, &[Attribute::bool(cx, true)]))?)
}

/// Gives a transfer the mask of the `vector.mask` around it.
pub(super) fn masked_transfer(ir: &mut Ir<'_>, masking: MaskOp) -> PatternResult {
    let cx = ir.context();
    let op = masking.mask_region(cx).ops(cx).next().matched()?;
    let (transfer, passthru) = (Transfer::of(cx, op).matched()?, masking.passthru(cx));
    require(passthru.is_none() || transfer.map.is_minor_identity(cx))?;
    let e = &mut Emitter::before(ir, *masking);
    let mask = e.and(transfer.mask, masking.mask(cx))?;
    e.ir.move_op(op, InsertionPoint::Before(*masking))?;
    e.ir.set_operand_group(op, TRANSFER_MASK_GROUP, &[mask])?;
    let mut results: Vec<Value> = op.results(cx).collect();
    if let Some(passthru) = passthru {
        results[0] = e.select(Some(masking.mask(cx)), results[0], passthru)?;
    }
    Ok(ir.replace_op(*masking, &results)?)
}

pub(super) fn masked_gather(ir: &mut Ir<'_>, masking: MaskOp) -> PatternResult {
    let cx = ir.context();
    let op: GatherOp = masking.mask_region(cx).ops(cx).next().and_then(|op| op.cast(cx)).matched()?;
    let (ty, outer) = (op.result(cx).ty(cx), masking.mask(cx));
    replace_maskable(ir, *op, |e, _| {
        let (mut mask, mut off) = (outer, masking.passthru(cx).map_or_else(|| e.blank(ty), Ok)?);
        if uniform_mask(cx, op.mask(cx)) != Some(true) {
            (mask, off) = (e.and(Some(outer), op.mask(cx))?, e.select(Some(outer), op.pass_thru(cx), off)?);
        }
        Ok(emit!(e, GatherOp(ty, op.base(cx), &op.offsets(cx).to_vec(), op.indices(cx), mask, off)))
    })
}

/// Drops a `vector.mask` that has every lane set, which MLIR does as a fold.
pub(super) fn full_mask(ir: &mut Ir<'_>, masking: MaskOp) -> PatternResult {
    require(uniform_mask(ir, masking.mask(ir)) == Some(true))?;
    canonicalize(ir, masking)
}
