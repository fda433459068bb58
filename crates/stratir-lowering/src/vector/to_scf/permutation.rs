//! Moves the permutations and broadcasts of transfers into ops of their own.

use stratir_core::define::{Matched, PatternResult, require};
use stratir_core::{AffineExpr, Context, Ir, Op};
use stratir_dialects::internal::shape::*;
use stratir_dialects::internal::{enclosing_mask, mask_type};
use stratir_dialects::vector::{TransferReadOp, TransferWriteOp};

use super::transfer::{Access, Axis};
use crate::emit::{replace, replace_results};

fn unmasked_access(cx: &Context, op: Op) -> PatternResult<Access> {
    let access = Access::of(cx, op).filter(|access| access.axes.len() == access.dims.len()).matched()?;
    require(enclosing_mask(cx, op).is_none() && !access.axes.is_empty())?;
    Ok(access)
}

fn inverse(permutation: &[usize]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..permutation.len()).collect();
    order.sort_by_key(|&dim| permutation[dim]);
    order
}

impl Access {
    /// The dimensions of the vector in the order that the memref has them, and the mask too.
    fn memory_order(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.axes.len()).collect();
        order.sort_by_key(|&dim| self.axes[dim].dim);
        order
    }

    fn reorder(&mut self, order: &[usize]) {
        self.axes = order.iter().map(|&dim| self.axes[dim]).collect();
        self.dims = order.iter().map(|&dim| self.dims[dim]).collect();
    }
}

pub(super) fn read_then_transpose(ir: &mut Ir<'_>, op: TransferReadOp) -> PatternResult {
    let mut read = unmasked_access(ir, *op)?;
    // A mask can be unpacked along with its vector only if both have their dimensions in the same order.
    let crosses_mask = read.mask.is_some() && !read.axes.iter().filter_map(|axis| axis.dim).is_sorted();
    let places = op.permutation_map(ir).permutation_to_minor_identity(ir);
    let places = places.or_else(|| crosses_mask.then(|| inverse(&read.memory_order()))).matched()?;
    require(!places.is_sorted())?;
    read.reorder(&inverse(&places));
    replace(ir, *op, |e| read.read(e).and_then(|vector| e.transpose(vector, &places)))
}

pub(super) fn read_then_broadcast(ir: &mut Ir<'_>, op: TransferReadOp) -> PatternResult {
    let cx = ir.context();
    let mut read = unmasked_access(cx, *op)?;
    let repeated = read.axes.iter().take_while(|axis| axis.dim.is_none()).count();
    require(repeated > 0 && (repeated < read.axes.len() || read.mask.is_none()))?;
    let rest: &[AffineExpr] = &op.permutation_map(cx).results(cx)[repeated..];
    require(op.permutation_map(cx).with_results(cx, rest)?.is_minor_identity_with_broadcasting(cx))?;
    read.axes.drain(..repeated);
    read.dims.drain(..repeated);
    replace(ir, *op, |e| read.read(e).and_then(|vector| e.broadcast(op.vector(cx).ty(cx), vector)))
}

pub(super) fn transpose_then_write(ir: &mut Ir<'_>, op: TransferWriteOp) -> PatternResult {
    let cx = ir.context();
    let (mut write, map) = (unmasked_access(cx, *op)?, op.permutation_map(cx));
    require(!map.is_minor_identity(cx) && map.permutation_to_minor_identity(cx).is_some())?;
    let order = write.memory_order();
    write.reorder(&order);
    replace_results(ir, *op, |e| {
        let vector = e.transpose(op.value_to_store(cx), &order)?;
        Ok(Vec::from_iter(write.write(e, vector)?))
    })
}

/// Gives the vector a dimension of size one for each inner dimension of the memref that the write skips.
pub(super) fn broadcast_then_write(ir: &mut Ir<'_>, op: TransferWriteOp) -> PatternResult {
    let cx = ir.context();
    let mut write = unmasked_access(cx, *op)?;
    let first = write.axes.iter().filter_map(|axis| axis.dim).min().matched()?;
    let skipped = (first..write.indices.len()).filter(|&dim| write.axes.iter().all(|axis| axis.dim != Some(dim)));
    let added: Vec<Axis> = skipped.map(|dim| Axis { dim: Some(dim), is_in_bounds: true }).collect();
    require(!added.is_empty())?;
    write.axes.insert_many(0, added.iter().copied());
    write.dims.insert_many(0, added.iter().map(|_| Dim::UNIT));
    replace_results(ir, *op, |e| {
        let vector = e.broadcast(write.vector_type(cx)?, op.value_to_store(cx))?;
        let lanes = dims(cx, mask_type(cx, vector.ty(cx), write.map(cx)?)?);
        write.mask = write.mask.map(|mask| e.shape_cast(&lanes, mask)).transpose()?;
        Ok(Vec::from_iter(write.write(e, vector)?))
    })
}
