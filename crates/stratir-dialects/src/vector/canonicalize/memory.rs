//! Patterns of the ops that read and write memrefs and tensors.

use stratir_core::define::{Matched, PatternResult, require};
use stratir_core::{Attribute, Context, InsertionPoint, Ir, Op, Value};

use super::replace;
use crate::common::slices::OffsetSizeAndStride;
use crate::tensor::{ExtractSliceOp, InsertSliceOp};
use crate::vector::matchers::{enclosing_mask, uniform_mask};
use crate::vector::shape::*;
use crate::vector::transfer::{Transfer, writes_of};
use crate::vector::*;

/// The base, the indices, the mask and the vector that masked loads and stores all have, in this order.
fn masked_operands(cx: &Context, op: Op) -> (Value, Vec<Value>, Value, Value) {
    let single = |group| op.operand_group(cx, group).at(0);
    (single(0), op.operand_group(cx, 1).to_vec(), single(2), single(3))
}

/// Whether a plain load or store can move a vector to or from a memref.
fn suits_plain_access(cx: &Context, base: Value, vector: Value) -> bool {
    rank(cx, base) >= rank(cx, vector)
        && (base.ty(cx).is_last_dim_unit_stride(cx) || dims(cx, vector).iter().all(|&dim| dim == Dim::UNIT))
}

/// A `maskedload` or an `expandload` of all lanes or of none.
pub(crate) fn uniformly_masked_load(ir: &mut Ir<'_>, op: Op) -> PatternResult {
    let (base, indices, mask, pass_thru) = masked_operands(ir, op);
    if !uniform_mask(ir, mask).matched()? {
        return Ok(ir.replace_op(op, &[pass_thru])?);
    }
    require(suits_plain_access(ir, base, pass_thru))?;
    replace(ir, op, |ir, location, ty| LoadOp::create(ir, location, ty, base, &indices))
}

/// A `maskedstore` or a `compressstore` of all lanes or of none.
pub(crate) fn uniformly_masked_store(ir: &mut Ir<'_>, op: Op) -> PatternResult {
    let (base, indices, mask, vector) = masked_operands(ir, op);
    if uniform_mask(ir, mask).matched()? {
        require(suits_plain_access(ir, base, vector))?;
        StoreOp::create(ir, op.location(ir), vector, base, &indices)?;
    }
    Ok(ir.erase_op(op)?)
}

pub(crate) fn gather_nothing(ir: &mut Ir<'_>, op: GatherOp) -> PatternResult {
    require(uniform_mask(ir, op.mask(ir)) == Some(false))?;
    Ok(ir.replace_op(*op, &[op.pass_thru(ir)])?)
}

pub(crate) fn scatter_nothing(ir: &mut Ir<'_>, op: ScatterOp) -> PatternResult {
    let base = op.base(ir);
    require(uniform_mask(ir, op.mask(ir)) == Some(false) && op.result_types(ir).all(|ty| ty == base.ty(ir)))?;
    Ok(ir.replace_op(*op, &[base][..op.result_count(ir)])?)
}

/// Whether indices into a base are 0, 1, 2 and so on, and reach neighbours in memory.
fn are_consecutive(cx: &Context, base: Value, indices: Value) -> bool {
    let counts_up = || {
        let mut values = indices.as_constant(cx)?.as_dense_elements(cx)?.ints()?.zip(0..);
        Some(values.all(|(value, number)| value.to_i64() == Some(number)))
    };
    matches!(dims(cx, indices)[..], [Dim { is_scalable: false, .. }])
        && (indices.defined_by::<StepOp>(cx).is_some() || counts_up() == Some(true))
        && base.ty(cx).is_memref(cx)
        && base.ty(cx).is_last_dim_unit_stride(cx)
}

pub(crate) fn contiguous_gather(ir: &mut Ir<'_>, op: GatherOp) -> PatternResult {
    require(are_consecutive(ir, op.base(ir), op.indices(ir)) && enclosing_mask(ir, *op).is_none())?;
    replace(ir, *op, |ir, location, ty| {
        MaskedLoadOp::create(ir, location, ty, op.base(ir), &op.offsets(ir).to_vec(), op.mask(ir), op.pass_thru(ir))
    })
}

pub(crate) fn contiguous_scatter(ir: &mut Ir<'_>, op: ScatterOp) -> PatternResult {
    require(are_consecutive(ir, op.base(ir), op.indices(ir)) && op.result_count(ir) == 0)?;
    MaskedStoreOp::create(
        ir,
        op.location(ir),
        op.base(ir),
        &op.offsets(ir).to_vec(),
        op.mask(ir),
        op.value_to_store(ir),
    )?;
    Ok(ir.erase_op(*op)?)
}

/// Reading just what was written to a tensor, under another map, is a broadcast and a transpose.
pub(crate) fn read_of_write(ir: &mut Ir<'_>, op: TransferReadOp) -> PatternResult {
    let cx = ir.context();
    let (write, read) = (writes_of(cx, op.base(cx)).next().matched()?, Transfer::of_read(cx, op));
    require([&read, &write].iter().all(|transfer| transfer.is_in_bounds() && transfer.is_unmasked(cx)))?;
    require(read.indices.clone().eq(write.indices.clone()) && read.extents(cx) == write.extents(cx))?;
    let (results, result_dims) = (read.map.results(cx), dims(cx, read.vector));
    let added = results.len().checked_sub(rank(cx, write.vector)).matched()?;
    require(!results.is_empty() && results.len() == result_dims.len())?;
    require(element(cx, read.vector) == element(cx, write.vector))?;

    // The broadcast puts the repeated dimensions first, and the transpose moves each to where the read has it.
    let mut repeated = 0..added;
    let origin =
        |&result| write.map.result_position(cx, result).map(|position| added + position).or_else(|| repeated.next());
    let permutation: Vec<usize> = results.iter().map(origin).collect::<Option<_>>().matched()?;
    let mut widened = result_dims.clone();
    permutation.iter().zip(result_dims).for_each(|(&origin, dim)| widened[origin] = dim);
    let widened = vector_type(cx, &widened, element(cx, read.vector))?;
    let broadcast = BroadcastOp::create(ir, op.location(cx), widened, write.vector)?.to_value(cx);
    let permutation: Sizes = permutation.into_iter().map(|origin| origin as i64).collect();
    replace(ir, *op, |ir, location, ty| TransposeOp::create(ir, location, ty, broadcast, &permutation))
}

/// Takes a write out of the chain that makes a tensor, if this one overwrites it.
pub(crate) fn skip_overwritten(ir: &mut Ir<'_>, op: TransferWriteOp) -> PatternResult {
    let cx = ir.context();
    let write = Transfer::of_write(cx, op);
    require(enclosing_mask(cx, *op).is_none())?;
    let mut later = *op;
    for earlier in writes_of(cx, write.base) {
        if earlier.is_aligned_with(cx, &write) && earlier.mask == write.mask {
            require(earlier.base != later.operand(cx, 1))?;
            return Ok(ir.set_operand(later, 1, earlier.base)?);
        }
        require(earlier.is_disjoint_from(cx, &write) && earlier.op.result(cx, 0).has_one_use(cx))?;
        later = earlier.op;
    }
    require(false)
}

/// `insert_slice(extract_slice(write(v, scratch)), dest)` is `insert_slice(write(v, extract_slice(dest)), dest)` if the
/// write fills its tensor. Bufferization can do the latter in place.
pub(crate) fn write_into_slice(ir: &mut Ir<'_>, op: TransferWriteOp) -> PatternResult {
    let cx = ir.context();
    let only_user = |op: Op| op.results(cx).get(0).filter(|result| result.has_one_use(cx))?.users(cx).next();
    let extract = only_user(*op).and_then(|user| user.cast::<ExtractSliceOp>(cx)).matched()?;
    let insert = only_user(*extract).and_then(|user| user.cast::<InsertSliceOp>(cx)).matched()?;
    let (write, part) = (Transfer::of_write(cx, op), insert.source(cx));
    let (taken, put) = (extract.slice(cx), insert.slice(cx));
    require(part.defining_op(cx) == Some(extract.into()) && rank(cx, part) == write.in_bounds.len())?;
    require(taken.has_unit_strides(cx) && put.has_unit_strides(cx) && taken.has_zero_offsets(cx))?;
    let is_same_size = |(&a, &b)| crate::common::mixed::are_equal(cx, a, b);
    require(taken.sizes.len() == put.sizes.len() && taken.sizes.iter().zip(&put.sizes).all(is_same_size))?;
    require(write.mask.is_none() && write.starts_at_origin(cx) && rank(cx, part) == rank(cx, write.base))?;
    require(
        write.map.apply_permutation(cx, shape(cx, write.base), 0).is_some_and(|sizes| sizes == shape(cx, write.vector)),
    )?;

    ir.set_insertion_point(InsertionPoint::Before(insert.into()));
    let dest =
        ExtractSliceOp::of_slice(ir, extract.location(cx), Some(part.ty(cx)), insert.dest(cx), &put)?.to_value(cx);
    let (indices, in_bounds) = (write.indices.to_vec(), vec![Attribute::bool(cx, false); write.in_bounds.len()]);
    let moved = TransferWriteOp::create(
        ir,
        op.location(cx),
        Some(part.ty(cx)),
        write.vector,
        dest,
        &indices,
        None,
        write.map,
        &in_bounds,
    )?;
    Ok(ir.set_operand(insert.into(), 0, moved.to_value(cx))?)
}
