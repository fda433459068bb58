//! The verifiers of `bufferization` ops, and of the dialect's attributes on other ops.

use stratir_core::define::{TypedOp, ValueEffect};
use stratir_core::{AttributeKind, Context, NamedAttribute, Op, Result, ensure_at, ensure_op};

use super::*;
use crate::common::shapes::{are_shapes_compatible, shape_of, verify_dynamic_sizes};

pub(super) fn alloc_tensor(cx: &Context, op: AllocTensorOp) -> Result<()> {
    let (ty, given) = (op.to_value(cx).ty(cx), op.dynamic_sizes(cx).len());
    let Some(copy) = op.copy(cx) else { return verify_dynamic_sizes(cx, op.op(), ty, given) };
    ensure_at!(cx, op, given == 0, "dynamic sizes not needed when copying a tensor");
    ensure_at!(cx, op, copy.ty(cx) == ty, "expected that `copy` and return type match");
    Ok(())
}

pub(super) fn materialize(cx: &Context, op: MaterializeInDestinationOp) -> Result<()> {
    let (source, dest) = (op.source(cx).ty(cx), op.dest(cx).ty(cx));
    if dest.is_tensor(cx) {
        ensure_op!(cx, op, op.result_count(cx) == 1, "tensor 'dest' implies exactly one tensor result");
        ensure_op!(cx, op, op.result_types(cx).eq([dest]), "result and 'dest' types must match");
        ensure_op!(cx, op, !op.restrict(cx), "'restrict' is valid only for memref destinations");
    } else {
        ensure_op!(cx, op, dest.is_memref(cx), "'dest' must be a tensor or a memref");
        ensure_op!(cx, op, op.result_count(cx) == 0, "memref 'dest' implies zero results");
    }
    let is_marked = op.writable(cx) == dest.is_memref(cx);
    ensure_op!(cx, op, is_marked, "'writable' must be specified if and only if the destination is of memref type");
    let (from, to) = (source.shape(cx), dest.shape(cx));
    ensure_op!(cx, op, from.is_some() == to.is_some(), "source/destination shapes are incompatible");
    let (from, to) = (from.unwrap_or_default(), to.unwrap_or_default());
    ensure_op!(cx, op, from.len() == to.len(), "rank mismatch between source and destination shape");
    ensure_op!(cx, op, are_shapes_compatible(from, to), "source/destination shapes are incompatible");
    Ok(())
}

/// `to_tensor` and `to_buffer`. As in MLIR, an unranked type counts as one of rank 0.
pub(super) fn conversion(cx: &Context, op: Op) -> Result<()> {
    let (from, to) = (op.operand(cx, 0).ty(cx), op.to_value(cx).ty(cx));
    let fault = if shape_of(cx, from) != shape_of(cx, to) {
        "shapes do not match"
    } else if from.element_type(cx) != to.element_type(cx) {
        "element types do not match"
    } else {
        return Ok(());
    };
    Err(op.error(cx, fault).and(op.op_error(cx, "failed to verify that specified tensor and buffer types match")))
}

pub(super) fn dealloc(cx: &Context, op: DeallocOp) -> Result<()> {
    let is_paired = op.memrefs(cx).len() == op.conditions(cx).len();
    ensure_op!(cx, op, is_paired, "must have the same number of conditions as memrefs to deallocate");
    let is_paired = op.retained(cx).len() == op.result_count(cx);
    ensure_op!(cx, op, is_paired, "must have the same number of updated conditions (results) as retained operands");
    Ok(())
}

pub(super) fn op_attribute(cx: &Context, op: Op, entry: NamedAttribute) -> Result<()> {
    let name = entry.name.text(cx);
    let is_known = name == "bufferization.manual_deallocation";
    ensure_at!(
        cx,
        op,
        is_known,
        "attribute '\"{name}\"' not supported as an op attribute by the bufferization dialect"
    );
    let mut kinds = op.effects(cx).into_iter().flatten().map(|effect| effect.kind());
    let manages_memory = kinds.any(|kind| matches!(kind, ValueEffect::Allocate | ValueEffect::Free));
    ensure_op!(
        cx,
        op,
        manages_memory,
        "attribute '{name}' can be used only on ops that have an allocation and/or free side effect"
    );
    Ok(())
}

pub(super) fn argument_attribute(cx: &Context, function: Op, _: usize, entry: NamedAttribute) -> Result<()> {
    let (name, value) = (entry.name.text(cx), entry.value);
    match &*name {
        "bufferization.writable" => {
            ensure_at!(cx, function, value.as_bool(cx).is_some(), "'{name}' is expected to be a boolean attribute");
            let has_body = function.regions(cx).any(|body| !body.is_empty(cx));
            ensure_at!(cx, function, has_body, "'{name}' is invalid on external functions");
        }
        "bufferization.access" => {
            ensure_at!(cx, function, value.as_str(cx).is_some(), "'{name}' is expected to be a string attribute");
            let is_known = matches!(value.as_str(cx), Some("none" | "read" | "write" | "read-write"));
            ensure_at!(cx, function, is_known, "invalid value for '{name}'");
        }
        "bufferization.buffer_layout" => {
            let is_layout =
                matches!(value.kind(cx), AttributeKind::AffineMap { .. } | AttributeKind::StridedLayout { .. });
            ensure_at!(cx, function, is_layout, "'{name}' is expected to be a memref layout attribute");
        }
        _ => {
            let message =
                format!("attribute '{name}' not supported as a region arg attribute by the bufferization dialect");
            return Err(function.error(cx, message));
        }
    }
    Ok(())
}
