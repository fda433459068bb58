//! Folds of the ops that read and write memrefs and tensors.

use stratir_core::define::Folded;
use stratir_core::{Attribute, Context, DYNAMIC, Ir, Value};

use super::Constants;
use crate::vector::matchers::{constant_index, enclosing_mask, uniform_mask};
use crate::vector::shape::{dims, shape};
use crate::vector::transfer::{Transfer, writes_of};
use crate::vector::{TransferReadOp, TransferWriteOp};
use crate::{memref, tensor};

/// The number of the operand group that holds the mask, in a read and in a write.
const MASK_GROUP: usize = 3;

pub(crate) fn transfer_read(ir: &mut Ir<'_>, op: TransferReadOp, _: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let read = Transfer::of_read(cx, op);
    if let Some(written) = written_vector(cx, &read, op.padding(cx)) {
        return Some(written.into());
    }
    (simplify(ir, &read) || tensor::fold_operand_casts(ir, *op)).then_some(Folded::InPlace)
}

pub(crate) fn transfer_write(ir: &mut Ir<'_>, op: TransferWriteOp, _: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let write = Transfer::of_write(cx, op);
    copied_tensor(cx, &write).map(Folded::from).or_else(|| simplify(ir, &write).then_some(Folded::InPlace))
}

/// Takes one step that suits reads and writes alike, and tells whether there was one.
fn simplify(ir: &mut Ir<'_>, transfer: &Transfer<'_>) -> bool {
    let (cx, op) = (ir.context(), transfer.op);
    if let Some(in_bounds) = more_in_bounds(cx, transfer) {
        return ir.set_attribute(op, "in_bounds", in_bounds).is_ok();
    }
    if transfer.mask.is_some_and(|mask| uniform_mask(cx, mask) == Some(true)) {
        return ir.set_operand_group(op, MASK_GROUP, &[]).is_ok();
    }
    memref::fold_operand_casts(ir, op, None)
}

/// A new `in_bounds`, if constant indices show that more dimensions are.
fn more_in_bounds(cx: &Context, transfer: &Transfer<'_>) -> Option<Attribute> {
    (!transfer.is_in_bounds()).then_some(())?;
    let (results, mut in_bounds) = (transfer.map.results(cx), transfer.in_bounds.clone());
    let mut are_all_inside = true;
    for ((is_inside, result), dim) in in_bounds.iter_mut().zip(results).zip(dims(cx, transfer.vector)) {
        let Some(position) = result.as_dim(cx) else { continue };
        let (start, size) = (constant_index(cx, transfer.indices.at(position)), shape(cx, transfer.base)[position]);
        *is_inside |=
            size != DYNAMIC && !dim.is_scalable && start.is_some_and(|start| (0..=size - dim.size).contains(&start));
        are_all_inside &= *is_inside;
    }
    // Broadcast dimensions follow once all the others are in bounds.
    let flags = in_bounds.iter().map(|&is_inside| is_inside || are_all_inside);
    (!flags.clone().eq(transfer.in_bounds.iter().copied()))
        .then(|| Attribute::array(cx, &flags.map(|flag| Attribute::bool(cx, flag)).collect::<Vec<_>>()))
}

/// The vector that was written where a read from a tensor looks.
fn written_vector(cx: &Context, read: &Transfer<'_>, padding: Value) -> Option<Value> {
    let write = writes_of(cx, read.base).find(|write| !write.is_disjoint_from(cx, read))?;
    // Lanes that the read masks off get the padding, which does no harm if that is all that was written.
    let writes_padding = || {
        let splat = write.vector.as_constant(cx).and_then(|vector| vector.as_splat(cx));
        splat.is_some() && splat == padding.as_constant(cx)
    };
    let masks_agree =
        write.mask.is_none_or(|mask| read.mask == Some(mask)) && (read.mask.is_none() || writes_padding());
    let is_same = write.is_in_bounds() && write.is_aligned_with(cx, read) && masks_agree;
    (is_same && enclosing_mask(cx, read.op).is_none()).then_some(write.vector)
}

/// The tensor that a write gives, if it puts back what was read from there, or copies a whole tensor.
fn copied_tensor(cx: &Context, write: &Transfer<'_>) -> Option<Value> {
    let read = Transfer::of_read(cx, write.vector.defined_by(cx)?);
    let ty = write.base.ty(cx);
    (ty.is_tensor(cx) && read.base.ty(cx) == ty && read.is_unmasked(cx) && write.is_unmasked(cx)).then_some(())?;
    let is_whole = |transfer: &Transfer<'_>| {
        let has_same_shape = shape(cx, transfer.vector) == shape(cx, ty) && !transfer.in_bounds.is_empty();
        has_same_shape && transfer.map.is_minor_identity(cx) && transfer.is_in_bounds() && transfer.starts_at_origin(cx)
    };
    ((read.base == write.base && read.is_aligned_with(cx, write)) || (is_whole(&read) && is_whole(write)))
        .then_some(read.base)
}
