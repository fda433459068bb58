//! Splits transfers along their first dimensions, into loops or into copies of the body.

use smallvec::SmallVec;
use stratir_core::define::{Matched, PatternResult, require};
use stratir_core::{AffineExpr, AffineMap, Attribute, Context, DYNAMIC, Ir, Op, Result, Type, Value};
use stratir_dialects::arith::CmpIPredicate;
use stratir_dialects::internal::shape::*;
use stratir_dialects::internal::{Transfer, enclosing_mask};
use stratir_dialects::memref::{LoadOp, StoreOp};
use stratir_dialects::vector::{InsertOp, TransferReadOp, TransferWriteOp};

use super::Unpacking;
use super::staging::{Staged, allocation_block};
use crate::emit::{Emitter, emit, replace_results};
use crate::vector::emit::unrolled;

/// How one dimension of a vector runs through a memref.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    /// The dimension of the memref, unless one element is repeated.
    pub dim: Option<usize>,
    pub is_in_bounds: bool,
}

/// A transfer that is yet to be made.
#[derive(Clone)]
pub(super) struct Access {
    base: Value,
    pub indices: Vec<Value>,
    pub axes: SmallVec<[Axis; 4]>,
    /// Those of the vector. There are more of them than axes if the elements of the memref are vectors.
    pub dims: Dims,
    element: Type,
    pub mask: Option<Value>,
    /// Only a read has it.
    padding: Option<Value>,
}

impl Access {
    pub fn of(cx: &Context, op: Op) -> Option<Self> {
        let transfer = Transfer::of(cx, op)?;
        let axes = transfer.map.results(cx).iter().zip(&transfer.in_bounds);
        Some(Self {
            base: transfer.base,
            indices: transfer.indices.to_vec(),
            axes: axes.map(|(result, &is_in_bounds)| Axis { dim: result.as_dim(cx), is_in_bounds }).collect(),
            dims: dims(cx, transfer.vector),
            element: element(cx, transfer.vector),
            mask: transfer.mask,
            padding: op.cast::<TransferReadOp>(cx).map(|read| read.padding(cx)),
        })
    }

    pub fn vector_type(&self, cx: &Context) -> Result<Type> {
        vector_type(cx, &self.dims, self.element)
    }

    pub fn map(&self, cx: &Context) -> Result<AffineMap> {
        let result = |axis: &Axis| axis.dim.map_or(AffineExpr::constant(cx, 0), |dim| AffineExpr::dim(cx, dim));
        AffineMap::get(cx, self.indices.len(), 0, &self.axes.iter().map(result).collect::<Vec<_>>())
    }

    fn in_bounds(&self, cx: &Context) -> Vec<Attribute> {
        self.axes.iter().map(|axis| Attribute::bool(cx, axis.is_in_bounds)).collect()
    }

    pub fn read(&self, e: &mut Emitter) -> Result<Value> {
        let (ty, map, in_bounds) = (self.vector_type(e.cx)?, self.map(e.cx)?, self.in_bounds(e.cx));
        let padding = self.padding.map_or_else(|| e.poison(self.element), Ok)?;
        Ok(emit!(e, TransferReadOp(ty, self.base, &self.indices, padding, self.mask, map, &in_bounds)))
    }

    /// Gives the new tensor, if it writes into one.
    pub fn write(&self, e: &mut Emitter, vector: Value) -> Result<Option<Value>> {
        let (ty, map, in_bounds) = (self.tensor(e.cx).map(|base| base.ty(e.cx)), self.map(e.cx)?, self.in_bounds(e.cx));
        let op = TransferWriteOp::create(
            e.ir,
            e.location,
            ty,
            vector,
            self.base,
            &self.indices,
            self.mask,
            map,
            &in_bounds,
        )?;
        Ok(op.result(e.cx))
    }

    /// The tensor that it writes into.
    fn tensor(&self, cx: &Context) -> Option<Value> {
        Some(self.base).filter(|base| self.padding.is_none() && base.ty(cx).is_tensor(cx))
    }

    /// Whether the mask has one lane for each row, so that it is a condition on the row.
    fn masks_whole_rows(&self) -> bool {
        self.axes[0].dim.is_some() && self.axes[1..].iter().all(|axis| axis.dim.is_none())
    }

    /// Runs `inside` if a row is in bounds and not masked off, and else `outside`.
    fn guard<'c>(
        &self,
        e: &mut Emitter<'_, 'c>,
        row: Value,
        result: Option<Type>,
        inside: impl FnOnce(&mut Emitter<'_, 'c>) -> Result<Option<Value>>,
        outside: impl FnOnce(&mut Emitter<'_, 'c>) -> Result<Option<Value>>,
    ) -> Result<Option<Value>> {
        let mut condition = None;
        if let Axis { dim: Some(dim), is_in_bounds: false } = self.axes[0] {
            let (size, index) = (e.dim(self.base, dim)?, e.affine_sum(self.indices[dim], row)?);
            condition = Some(e.compare(CmpIPredicate::Sgt, size, index)?);
        }
        if let Some(mask) = self.mask.filter(|_| self.masks_whole_rows()) {
            let is_on = e.extract_dynamic(mask, row)?;
            condition = Some(e.and(condition, is_on)?);
        }
        match condition {
            Some(condition) => e.if_else(condition, result, inside, outside),
            None => inside(e),
        }
    }

    /// The access to one row. If that needs a mask, it still has the whole one.
    fn row(&self, e: &mut Emitter, row: Value) -> Result<Self> {
        let mut part = Self { axes: self.axes[1..].into(), dims: self.dims[1..].into(), ..self.clone() };
        if let Some(dim) = self.axes[0].dim {
            part.indices[dim] = e.affine_sum(self.indices[dim], row)?;
            part.mask = self.mask.filter(|_| !self.masks_whole_rows());
        }
        Ok(part)
    }

    /// Narrows the mask of `part` to one row, unless all rows share it.
    fn pass_mask_row(&self, e: &mut Emitter, part: &mut Self, number: i64) -> Result<()> {
        if self.axes[0].dim.is_some() {
            part.mask = e.extract_optional(part.mask, number)?;
        }
        Ok(())
    }

    /// Reads into `position` of `vector`, with a copy of the body for each row of `depth` dimensions.
    fn unroll_read(&self, e: &mut Emitter, depth: usize, vector: Value, position: &[i64]) -> Result<Value> {
        if depth == 0 {
            let part = self.read(e)?;
            let part = if self.dims.is_empty() { e.extract(part, &[])? } else { part };
            return e.insert(part, vector, position);
        }
        (0..self.dims[0].size).try_fold(vector, |vector, number| {
            let row = e.index(number)?;
            let inside = |e: &mut Emitter| {
                let mut part = self.row(e, row)?;
                self.pass_mask_row(e, &mut part, number)?;
                part.unroll_read(e, depth - 1, vector, &[position, &[number]].concat()).map(Some)
            };
            Ok(self.guard(e, row, Some(vector.ty(e.cx)), inside, |_| Ok(Some(vector)))?.unwrap_or(vector))
        })
    }

    /// Writes what is at `position` of `vector`, with a copy of the body for each row of `depth` dimensions.
    fn unroll_write(&self, e: &mut Emitter, depth: usize, vector: Value, position: &[i64]) -> Result<Option<Value>> {
        (0..self.dims[0].size).try_fold(self.tensor(e.cx), |tensor, number| {
            let (row, position) = (e.index(number)?, [position, &[number]].concat());
            let inside = |e: &mut Emitter| {
                let mut part = self.row(e, row)?;
                part.base = tensor.unwrap_or(part.base);
                let written = (depth == 1).then(|| e.extract(vector, &position)).transpose()?;
                self.pass_mask_row(e, &mut part, number)?;
                match written {
                    Some(written) => e.broadcast(part.vector_type(e.cx)?, written).and_then(|row| part.write(e, row)),
                    None => part.unroll_write(e, depth - 1, vector, &position),
                }
            };
            self.guard(e, row, tensor.map(|tensor| tensor.ty(e.cx)), inside, |_| Ok(tensor))
        })
    }

    /// Moves the vector between the base and `data`, with a loop for each of `depth` dimensions.
    fn in_loops(&self, e: &mut Emitter, depth: usize, data: &Staged, mask: Option<&Staged>) -> Result<Option<Value>> {
        let takes_mask_row = self.axes[0].dim.is_some() && !self.masks_whole_rows();
        let data = data.unpacked(e)?;
        let mask = mask.map(|mask| if takes_mask_row { mask.unpacked(e) } else { Ok(mask.clone()) }).transpose()?;
        let bounds = [e.index(0)?, e.index(self.dims[0].size)?, e.index(1)?];
        e.for_loop(bounds, self.tensor(e.cx), |e, row, tensor| {
            let (data, mask) = (data.at(row), mask.map(|mask| if takes_mask_row { mask.at(row) } else { mask }));
            let inside = |e: &mut Emitter| {
                let mut part = self.row(e, row)?;
                part.base = tensor.unwrap_or(part.base);
                let vector = (depth == 1 && self.padding.is_none()).then(|| data.load(e)).transpose()?;
                part.mask = mask.as_ref().filter(|_| part.mask.is_some()).map(|mask| mask.load(e)).transpose()?;
                match vector {
                    Some(vector) => part.write(e, vector),
                    None if depth == 1 => part.read(e).and_then(|row| data.store(e, row)).map(|()| None),
                    None => part.in_loops(e, depth - 1, &data, mask.as_ref().filter(|_| part.mask.is_some())),
                }
            };
            let outside = |e: &mut Emitter| {
                if let Some(padding) = self.padding {
                    let filled = e.broadcast(element(e.cx, data.buffer), padding)?;
                    data.store(e, filled)?;
                }
                Ok(tensor)
            };
            self.guard(e, row, tensor.map(|tensor| tensor.ty(e.cx)), inside, outside)
        })
    }
}

/// Splits a transfer into transfers of the target rank.
pub(super) fn unpack(ir: &mut Ir<'_>, op: Op, how: Unpacking) -> PatternResult {
    let cx = ir.context();
    let access = Access::of(cx, op).matched()?;
    let (stored, ty) = (element(cx, access.base), access.vector_type(cx)?);
    require(enclosing_mask(cx, op).is_none() && (how.lowers_tensors || !access.base.ty(cx).is_tensor(cx)))?;
    let is_nested = how.is_complete
        && stored.is_vector(cx)
        && part_type(cx, ty, access.axes.len()) == Some(stored)
        && access.mask.is_none();
    require(stored == access.element || is_nested)?;
    let depth = access.axes.len().saturating_sub(if is_nested { 0 } else { how.target_rank });
    let depth = access.dims[..depth].iter().take_while(|dim| !dim.is_scalable).count();
    require(depth > 0)?;
    let written = Some(op.operand(cx, 0)).filter(|_| access.padding.is_none());
    // The elements of a row may be packed more tightly than those of a buffer, so loops stop at whole rows.
    let can_loop =
        depth < access.dims.len() || stored.bit_width(cx).is_none_or(|bits| bits >= 8 && bits.is_power_of_two());
    let Some(block) = allocation_block(cx, op).filter(|_| !how.unrolls && can_loop) else {
        unrolled(cx, op, &access.dims[..depth])?;
        return replace_results(ir, op, |e| {
            let result = match access.padding {
                Some(padding) => Some(e.broadcast(ty, padding).and_then(|all| access.unroll_read(e, depth, all, &[]))?),
                None => access.unroll_write(e, depth, op.operand(cx, 0), &[])?,
            };
            Ok(Vec::from_iter(result))
        });
    };
    // Loops cost nothing for each row, but nest as deep as there are dimensions.
    unrolled(cx, op, &vec![Dim::UNIT; depth])?;
    replace_results(ir, op, |e| {
        let start = block.first_op(cx).unwrap_or(op);
        let data = Staged::new(e, start, ty)?;
        let mask = access.mask.map(|mask| Staged::new(e, start, mask.ty(cx))).transpose()?;
        let mut access = access.clone();
        if let (Some(staged), Some(lanes)) = (&mask, access.mask) {
            staged.store(e, lanes)?;
            access.mask = Some(staged.load(e)?);
        }
        written.map(|vector| data.store(e, vector)).transpose()?;
        let tensor = access.in_loops(e, depth, &data, mask.as_ref())?;
        Ok(Vec::from_iter(if written.is_some() { tensor } else { Some(data.load(e)?) }))
    })
}

/// Turns a transfer of one dimension whose elements are not next to each other into a loop over them.
pub(super) fn strided(ir: &mut Ir<'_>, op: Op) -> PatternResult {
    let cx = ir.context();
    let access = Access::of(cx, op).filter(|access| access.dims.len() == 1).matched()?;
    let (base, ty) = (access.base, access.vector_type(cx)?);
    require(base.ty(cx).is_ranked_memref(cx) && element(cx, base) == access.element)?;
    require(!(access.map(cx)?.is_minor_identity(cx) && base.ty(cx).is_last_dim_unit_stride(cx)))?;
    require(enclosing_mask(cx, op).is_none() && (access.mask.is_none() || access.axes[0].dim.is_some()))?;
    replace_results(ir, op, |e| {
        let bounds = [e.index(0)?, e.dim_size(access.dims[0])?, e.index(1)?];
        let start = access.padding.map(|padding| e.broadcast(ty, padding)).transpose()?;
        let result = e.for_loop(bounds, start, |e, lane, vector| {
            let indices = access.row(e, lane)?.indices;
            let inside = |e: &mut Emitter| match vector {
                Some(vector) => {
                    let scalar = emit!(e, LoadOp(base, &indices));
                    Ok(Some(emit!(e, InsertOp(scalar, vector, &[lane], &[DYNAMIC]))))
                }
                None => {
                    let scalar = e.extract_dynamic(op.operand(cx, 0), lane)?;
                    StoreOp::create(e.ir, e.location, scalar, base, &indices).map(|_| None)
                }
            };
            access.guard(e, lane, vector.map(|_| ty), inside, |_| Ok(vector))
        })?;
        Ok(Vec::from_iter(result))
    })
}
