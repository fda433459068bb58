//! The verifiers of ops that read, write or transfer elements.

use stratir_core::define::EnumValue;
use stratir_core::{Context, Result, bail_op, ensure_at, ensure_op};

use crate::arith::AtomicRMWKind::*;
use crate::common::shapes::shape;
use crate::memref::*;

pub(crate) fn load(cx: &Context, op: LoadOp) -> Result<()> {
    let (rank, given) = (shape(cx, op.memref(cx)).len(), op.indices(cx).len());
    ensure_op!(cx, op, rank == given, "incorrect number of indices for load, expected {rank} but got {given}");
    Ok(())
}

pub(crate) fn store(cx: &Context, op: StoreOp) -> Result<()> {
    let rank = shape(cx, op.memref(cx)).len();
    ensure_op!(cx, op, rank == op.indices(cx).len(), "store index operand count not equal to memref rank");
    Ok(())
}

pub(crate) fn prefetch(cx: &Context, op: PrefetchOp) -> Result<()> {
    ensure_op!(cx, op, shape(cx, op.memref(cx)).len() == op.indices(cx).len(), "too few indices");
    Ok(())
}

pub(crate) fn atomic_rmw(cx: &Context, op: AtomicRMWOp) -> Result<()> {
    let rank = shape(cx, op.memref(cx)).len();
    ensure_op!(cx, op, rank == op.indices(cx).len(), "expects the number of subscripts to be equal to memref rank");
    let (kind, is_float) = (op.kind(cx), op.value(cx).ty(cx).is_float(cx));
    let (is_suited, wanted) = match kind {
        // MLIR lets the last two have integers.
        Assign | MaxNumF | MinNumF => return Ok(()),
        AddF | MulF | MaximumF | MinimumF => (is_float, "a floating-point"),
        _ => (!is_float, "an integer"),
    };
    ensure_op!(cx, op, is_suited, "with kind '{}' expects {wanted} type", kind.keyword());
    Ok(())
}

pub(crate) fn generic_atomic_rmw(cx: &Context, op: GenericAtomicRMWOp) -> Result<()> {
    let mut arguments = op.atomic_body(cx).arguments(cx);
    ensure_op!(cx, op, arguments.len() == 1, "expected single number of entry block arguments");
    let has_result_type = arguments.all(|argument| argument.ty(cx) == op.to_value(cx).ty(cx));
    ensure_op!(cx, op, has_result_type, "expected block argument of the same type result type");
    Ok(())
}

/// Effects can only be asked of ops that have been verified.
pub(crate) fn atomic_body(cx: &Context, op: GenericAtomicRMWOp) -> Result<()> {
    for inner in op.atomic_body(cx).walk(cx).collect_ops() {
        let is_free = inner.is_effect_free(cx);
        ensure_at!(
            cx,
            inner,
            is_free,
            "body of 'memref.generic_atomic_rmw' should contain only operations with no side effects"
        );
    }
    Ok(())
}

pub(crate) fn atomic_yield(cx: &Context, op: AtomicYieldOp) -> Result<()> {
    let given = op.operand(cx, 0).ty(cx);
    let wanted = op.parent_op(cx).and_then(|parent| parent.result_types(cx).next()).unwrap_or(given);
    ensure_op!(cx, op, given == wanted, "types mismatch between yield op: {} and its parent: {}", given, wanted);
    Ok(())
}

pub(crate) fn dma_start(cx: &Context, op: DmaStartOp) -> Result<()> {
    let operands = op.operands(cx);
    let are_indices = |start: usize, end: usize| operands.slice(start..end).types().all(|ty| ty.is_index(cx));
    // Three buffers and the number of elements, and then the indices of each buffer that has been seen.
    let (mut needed, mut next) = (4, 0);
    ensure_op!(cx, op, operands.len() >= needed, "expected at least 4 operands");
    for name in ["source", "destination", "tag"] {
        if name == "tag" {
            ensure_op!(cx, op, are_indices(next, next + 1), "expected num elements to be of index type");
            next += 1;
        }
        let ty = operands.at(next).ty(cx);
        let Some(rank) = ty.rank(cx).filter(|_| ty.is_ranked_memref(cx)) else {
            bail_op!(cx, op, "expected {name} to be of memref type");
        };
        (needed, next) = (needed + rank, next + 1 + rank);
        ensure_op!(cx, op, operands.len() >= needed, "expected at least {needed} operands");
        ensure_op!(cx, op, are_indices(next - rank, next), "expected {name} indices to be of index type");
    }
    ensure_op!(cx, op, [needed, needed + 2].contains(&operands.len()), "incorrect number of operands");
    ensure_op!(
        cx,
        op,
        are_indices(needed, operands.len()),
        "expected stride and num elements per stride to be of type index"
    );
    Ok(())
}

pub(crate) fn dma_wait(cx: &Context, op: DmaWaitOp) -> Result<()> {
    let (rank, given) = (shape(cx, op.tag_mem_ref(cx)).len(), op.tag_indices(cx).len());
    ensure_op!(
        cx,
        op,
        rank == given,
        "expected tagIndices to have the same number of elements as the tagMemRef rank, expected {rank}, but got {given}"
    );
    Ok(())
}
