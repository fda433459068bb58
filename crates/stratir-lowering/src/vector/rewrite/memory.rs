//! Turns transfers into loads and stores, and unrolls the accesses that LLVM has no instruction for.

use stratir_core::define::{Matched, PatternResult, require};
use stratir_core::{AffineExpr, Context, Ir, Mapping, Op, Result, Type, Value};
use stratir_dialects::arith::AddIOp;
use stratir_dialects::internal::shape::*;
use stratir_dialects::internal::{Transfer, enclosing_mask};
use stratir_dialects::memref;
use stratir_dialects::vector::*;

use crate::emit::{Emitter, emit, replace, replace_results};
use crate::vector::emit::{replace_maskable, require_rows, row_type, unrolled};

/// Matches a transfer that is a plain access of `ty`, but for its map.
fn require_plain(cx: &Context, transfer: &Transfer, ty: Type) -> PatternResult {
    let (base, stored) = (transfer.base.ty(cx), element(cx, transfer.base));
    require(rank(cx, ty) <= 1 && enclosing_mask(cx, transfer.op).is_none())?;
    require(base.is_ranked_memref(cx) && base.is_last_dim_unit_stride(cx))?;
    require(stored == ty || stored == element(cx, ty))?;
    let is_inside = |(result, &is_inside): (&AffineExpr, &bool)| is_inside || result.as_dim(cx).is_none();
    require(transfer.map.results(cx).iter().zip(&transfer.in_bounds).all(is_inside))?;
    require(transfer.mask.is_none_or(|mask| rank(cx, ty) == 1 && stored != ty && dims(cx, mask) == dims(cx, ty)))
}

pub(super) fn read_to_load(ir: &mut Ir<'_>, op: TransferReadOp) -> PatternResult {
    let cx = ir.context();
    let (read, ty) = (Transfer::of_read(cx, op), op.vector(cx).ty(cx));
    require(read.map.is_minor_identity_with_broadcasting(cx))?;
    let mut loaded = dims(cx, ty);
    read.map.broadcast_results(cx).for_each(|dim| loaded[dim] = Dim::UNIT);
    let (loaded, indices) = (vector_type(cx, &loaded, element(cx, ty))?, read.indices.to_vec());
    require_plain(cx, &read, loaded)?;
    replace(ir, *op, |e| {
        let vector = match read.mask {
            Some(mask) => {
                let padding = e.broadcast(loaded, op.padding(cx))?;
                emit!(e, MaskedLoadOp(loaded, read.base, &indices, mask, padding))
            }
            None => emit!(e, LoadOp(loaded, read.base, &indices)),
        };
        if loaded == ty { Ok(vector) } else { e.broadcast(ty, vector) }
    })
}

pub(super) fn write_to_store(ir: &mut Ir<'_>, op: TransferWriteOp) -> PatternResult {
    let cx = ir.context();
    let write = Transfer::of_write(cx, op);
    require(write.map.is_minor_identity(cx))?;
    require_plain(cx, &write, write.vector.ty(cx))?;
    let (location, indices) = (op.location(cx), write.indices.to_vec());
    match write.mask {
        Some(mask) => MaskedStoreOp::create(ir, location, write.base, &indices, mask, write.vector).map(drop)?,
        None => StoreOp::create(ir, location, write.vector, write.base, &indices).map(drop)?,
    }
    Ok(ir.erase_op(*op)?)
}

/// Repeats a memory op with other operands, and with a result of another type if it has one.
fn repeat(e: &mut Emitter, op: Op, operands: &[Value], ty: Type) -> Result<Option<Value>> {
    let new = e.ir.clone_op(op, &mut Mapping::new())?;
    e.ir.set_operands(new, operands)?;
    new.results(e.cx).next().map(|result| e.ir.set_type(result, ty).map(|()| result)).transpose()
}

/// Repeats a memory op for each row of its vectors. `moved` may change the other operands, given the row's number.
fn by_rows(
    ir: &mut Ir<'_>,
    op: Op,
    vector: Value,
    mut moved: impl FnMut(&mut Emitter, &mut [Value], i64) -> Result<()>,
) -> PatternResult {
    let cx = ir.context();
    require_rows(cx, op, vector)?;
    let row_type = row_type(cx, vector)?;
    let mut row = |e: &mut Emitter, number: i64| {
        let part =
            |operand: Value| if operand.ty(cx).is_vector(cx) { e.extract(operand, &[number]) } else { Ok(operand) };
        let mut operands = op.operands(cx).map(part).collect::<Result<Vec<_>>>()?;
        moved(e, &mut operands, number)?;
        repeat(e, op, &operands, row_type)
    };
    if op.result_count(cx) == 0 {
        return replace_results(ir, op, |e| {
            (0..shape(cx, vector)[0]).try_for_each(|n| row(e, n).map(drop)).map(|()| [])
        });
    }
    replace_maskable(ir, op, |e, _| e.of_rows(vector.ty(cx), |e, number| Ok(row(e, number)?.unwrap_or(vector))))
}

pub(super) fn gather_by_rows(ir: &mut Ir<'_>, op: GatherOp) -> PatternResult {
    require(enclosing_mask(ir, *op).is_none())?;
    by_rows(ir, *op, op.result(ir), |_, _, _| Ok(()))
}

pub(super) fn scatter_by_rows(ir: &mut Ir<'_>, op: ScatterOp) -> PatternResult {
    require(op.result(ir).is_none())?;
    by_rows(ir, *op, op.value_to_store(ir), |_, _, _| Ok(()))
}

/// The position of the memref among the operands of a load or a store of any sort, and the vector that it moves.
fn access(cx: &Context, op: Op) -> Option<(usize, Value)> {
    if op.is::<StoreOp>(cx) {
        return Some((1, op.operand(cx, 0)));
    }
    let is_load = op.is::<LoadOp>(cx) || op.is::<MaskedLoadOp>(cx) || op.is::<ExpandLoadOp>(cx);
    let is_store = op.is::<MaskedStoreOp>(cx) || op.is::<CompressStoreOp>(cx);
    Some((0, op.results(cx).chain(op.operands(cx).rev()).next().filter(|_| is_load || is_store)?))
}

/// Unrolls a load or a store of several dimensions, which are the last ones of its memref.
pub(super) fn access_by_rows(ir: &mut Ir<'_>, op: Op) -> PatternResult {
    let cx = ir.context();
    let (position, vector) = access(cx, op).matched()?;
    let base = op.operand(cx, position);
    require(!element(cx, base).is_vector(cx))?;
    let index = position + 1 + rank(cx, base).checked_sub(rank(cx, vector)).matched()?;
    by_rows(ir, op, vector, |e, operands, number| {
        let number = e.index(number)?;
        operands[index] = emit!(e, AddIOp(operands[index], number));
        Ok(())
    })
}

/// A row of a memref whose elements are accessed one at a time.
struct Lanes {
    base: Value,
    indices: Vec<Value>,
    mask: Option<Value>,
}

impl Lanes {
    /// Reads into the lanes of `vector`, or writes them, and gives the vector. `step` tells how far along the last
    /// dimension a lane's element is.
    fn access(
        &self,
        e: &mut Emitter,
        vector: Value,
        is_write: bool,
        mut step: impl FnMut(&mut Emitter, i64) -> Result<Value>,
    ) -> Result<Value> {
        (0..shape(e.cx, vector)[0]).try_fold(vector, |vector, lane| {
            let mut indices = self.indices.clone();
            if let Some(last) = indices.last_mut() {
                let step = step(e, lane)?;
                *last = emit!(e, AddIOp(*last, step));
            }
            let access = |e: &mut Emitter| {
                if is_write {
                    let scalar = e.extract(vector, &[lane])?;
                    return memref::StoreOp::create(e.ir, e.location, scalar, self.base, &indices).map(|_| None);
                }
                let scalar = emit!(e, memref::LoadOp(self.base, &indices));
                e.insert(scalar, vector, &[lane]).map(Some)
            };
            let kept = Some(vector).filter(|_| !is_write);
            let result = match e.extract_optional(self.mask, lane)? {
                Some(is_on) => e.if_else(is_on, kept.map(|kept| kept.ty(e.cx)), access, |_| Ok(kept))?,
                None => access(e)?,
            };
            Ok(result.unwrap_or(vector))
        })
    }
}

/// Whether a row of a memref is not laid out as a vector is: if it has gaps, or its elements are padded to whole bytes.
fn is_unlike_vector(cx: &Context, base: Value) -> bool {
    let is_padded = element(cx, base).bit_width(cx).is_some_and(|width| width < 8 || !width.is_power_of_two());
    base.ty(cx).is_ranked_memref(cx) && (is_padded || !base.ty(cx).is_last_dim_unit_stride(cx))
}

/// Lowers a load, a store, a gather or a scatter of one dimension whose memref is not laid out as a vector is.
pub(super) fn access_by_lanes(ir: &mut Ir<'_>, op: Op) -> PatternResult {
    let cx = ir.context();
    let is_indexed = op.is::<GatherOp>(cx) || op.is::<ScatterOp>(cx);
    let indexed = || op.operands(cx).next_back().filter(|_| is_indexed).map(|vector| (0, vector));
    let (position, vector) = access(cx, op).or_else(indexed).matched()?;
    let base = op.operand(cx, position);
    require(rank(cx, vector) == 1 && is_unlike_vector(cx, base) && enclosing_mask(cx, op).is_none())?;
    unrolled(cx, op, &dims(cx, vector))?;
    let mut rest = op.operands(cx).skip(position + 1);
    let indices: Vec<Value> = rest.by_ref().take(rank(cx, base)).collect();
    let offsets = is_indexed.then(|| rest.next()).flatten();
    let (lanes, given) = (Lanes { base, indices, mask: rest.next() }, rest.next());
    let (is_write, is_packed) = (op.result_count(cx) == 0, op.is::<ExpandLoadOp>(cx) || op.is::<CompressStoreOp>(cx));
    replace_results(ir, op, |e| {
        let start = if is_write { vector } else { given.map_or_else(|| e.poison(vector.ty(cx)), Ok)? };
        let mut packed = e.index(0)?;
        let result = lanes.access(e, start, is_write, |e, lane| match offsets {
            Some(offsets) => e.extract(offsets, &[lane]).and_then(|offset| e.index_cast(Type::index(cx), offset)),
            None if is_packed => {
                let (is_on, one) = (e.extract_optional(lanes.mask, lane)?, e.index(1)?);
                let next = emit!(e, AddIOp(packed, one));
                let next = e.select(is_on, next, packed)?;
                Ok(std::mem::replace(&mut packed, next))
            }
            None => e.index(lane),
        })?;
        Ok(if is_write { Vec::new() } else { vec![result] })
    })
}

/// Lowers a transfer that moves exactly one element of its memref, be that a scalar or a vector.
pub(super) fn transfer_of_one_element(ir: &mut Ir<'_>, op: Op) -> PatternResult {
    let cx = ir.context();
    let transfer = Transfer::of(cx, op).matched()?;
    let (base, ty, indices) = (transfer.base, transfer.vector.ty(cx), transfer.indices.to_vec());
    let (stored, is_repeated) =
        (element(cx, base), transfer.map.results(cx).iter().all(|dim| dim.as_dim(cx).is_none()));
    require(base.ty(cx).is_ranked_memref(cx) && is_repeated && enclosing_mask(cx, op).is_none())?;
    require(stored == ty || stored == element(cx, ty))?;
    let padding = op.cast::<TransferReadOp>(cx).map(|read| read.padding(cx));
    replace_results(ir, op, |e| {
        let access = |e: &mut Emitter| match padding {
            Some(_) => Ok(Some(emit!(e, memref::LoadOp(base, &indices)))),
            None => {
                let value = if stored == ty { transfer.vector } else { e.extract(transfer.vector, &[])? };
                memref::StoreOp::create(e.ir, e.location, value, base, &indices).map(|_| None)
            }
        };
        let read = match e.extract_optional(transfer.mask, 0)? {
            Some(is_on) => e.if_else(is_on, padding.map(|_| stored), access, |_| Ok(padding))?,
            None => access(e)?,
        };
        read.map(|read| e.broadcast(ty, read)).into_iter().collect::<Result<Vec<_>>>()
    })
}
