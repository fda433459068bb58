//! Verifiers of the ops that make and apply masks.

use stratir_core::{Context, Op, Result, Type, bail_op, ensure_at, ensure_op, verify_shallow};

use super::arithmetic::iteration_space;
use crate::vector::shape::{dims, rank, vector_type};
use crate::vector::transfer::{Transfer, mask_type};
use crate::vector::*;

pub(crate) fn constant_mask(cx: &Context, op: ConstantMaskOp) -> Result<()> {
    let (sizes, dims) = (op.mask_dim_sizes(cx), dims(cx, op.result(cx)));
    if dims.is_empty() {
        ensure_at!(cx, op, sizes.len() == 1, "array attr must have length 1 for 0-D vectors");
        ensure_at!(cx, op, matches!(sizes[0], 0 | 1), "mask dim size must be either 0 or 1 for 0-D vectors");
        return Ok(());
    }
    ensure_op!(cx, op, sizes.len() == dims.len(), "must specify array attr of size equal vector result rank");
    for (&size, dim) in sizes.iter().zip(dims) {
        let is_inside = (0..=dim.size).contains(&size);
        ensure_op!(cx, op, is_inside, "array attr of size out of bounds of vector result dimension size");
        let is_supported = !dim.is_scalable || size == 0 || size == dim.size;
        ensure_op!(cx, op, is_supported, "only supports 'none set' or 'all set' scalable dimensions");
    }
    ensure_op!(
        cx,
        op,
        !sizes.contains(&0) || sizes.iter().all(|&size| size == 0),
        "expected all mask dim sizes to be zeros, as a result of conjunction with zero mask dim"
    );
    Ok(())
}

pub(crate) fn create_mask(cx: &Context, op: CreateMaskOp) -> Result<()> {
    let (rank, count) = (rank(cx, op.result(cx)), op.operand_count(cx));
    ensure_op!(cx, op, rank > 0 || count == 1, "must specify exactly one operand for 0-D create_mask");
    ensure_op!(cx, op, rank == 0 || count == rank, "must specify an operand for each result vector dimension");
    Ok(())
}

fn is_maskable(cx: &Context, op: Op) -> bool {
    op.is::<TransferReadOp>(cx)
        || op.is::<TransferWriteOp>(cx)
        || op.is::<ContractionOp>(cx)
        || op.is::<ReductionOp>(cx)
        || op.is::<MultiDimReductionOp>(cx)
        || op.is::<OuterProductOp>(cx)
        || op.is::<GatherOp>(cx)
}

/// The type of the mask that a valid, maskable op takes.
fn expected_mask(cx: &Context, op: Op) -> Result<Type> {
    let lanes = if let Some(transfer) = Transfer::of(cx, op) {
        return mask_type(cx, transfer.vector.ty(cx), transfer.map);
    } else if let Some(contraction) = op.cast::<ContractionOp>(cx) {
        iteration_space(cx, contraction).unwrap_or_default()
    } else if let Some(gather) = op.cast::<GatherOp>(cx) {
        dims(cx, gather.indices(cx))
    } else if let Some(product) = op.cast::<OuterProductOp>(cx) {
        dims(cx, product.result(cx))
    } else {
        dims(cx, op.operand(cx, 0))
    };
    vector_type(cx, &lanes, Type::bool(cx))
}

pub(crate) fn mask(cx: &Context, op: MaskOp) -> Result<()> {
    let body: Vec<Op> = op.mask_region(cx).ops(cx).take(3).collect();
    ensure_op!(cx, op, body.len() <= 2, "expects only one operation to mask");
    let Some(terminator) = body.last().filter(|last| last.is::<YieldOp>(cx)) else {
        bail_op!(cx, op, "expects a terminator within the mask region")
    };
    let (yielded, count) = (terminator.operands(cx), op.result_count(cx));
    ensure_op!(cx, op, yielded.len() == count, "expects number of results to match mask region yielded values");
    let has_yielded_types = yielded.types().eq(op.result_types(cx));
    let [masked, _] = body[..] else {
        ensure_op!(cx, op, has_yielded_types, "expects result types to match mask region yielded values");
        return Ok(());
    };

    ensure_op!(cx, op, is_maskable(cx, masked), "expects a MaskableOpInterface within the mask region");
    let has_as_many = masked.result_count(cx) == count;
    ensure_op!(cx, op, has_as_many, "expects number of results to match maskable operation number of results");
    ensure_op!(
        cx,
        op,
        masked.results(cx).eq(yielded),
        "expects all the results from the MaskableOpInterface to match all the values returned by the terminator"
    );
    ensure_op!(cx, op, has_yielded_types, "expects result type to match maskable operation result type");
    // Its mask can only be worked out once the op is known to be sound.
    verify_shallow(cx, masked)?;
    let expected = expected_mask(cx, masked)?;
    ensure_op!(cx, op, op.mask(cx).ty(cx) == expected, "expects a {} mask for the maskable operation", expected);
    if let Some(passthru) = op.passthru(cx) {
        ensure_op!(
            cx,
            op,
            masked.is::<TransferReadOp>(cx),
            "doesn't expect a passthru argument for this maskable operation"
        );
        ensure_op!(cx, op, passthru.ty(cx) == op.result(cx, 0).ty(cx), "expects passthru type to match result type");
    }
    Ok(())
}
