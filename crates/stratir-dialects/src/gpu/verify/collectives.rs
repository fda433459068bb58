//! Checks of the ops in which several threads take part.

use stratir_core::define::*;
use stratir_core::{Context, Op, Result, Type, bail_op, ensure_at, ensure_op};

use crate::gpu::{
    AllReduceOp, AllReduceOperation, BroadcastType, RotateOp, SubgroupBroadcastOp, SubgroupReduceOp,
    WarpExecuteOnLane0Op, YieldOp,
};

fn reduction_kind(cx: &Context, op: Op, kind: AllReduceOperation, ty: Type) -> Result<()> {
    use AllReduceOperation::*;
    let applies = match kind {
        Add | Mul => true,
        MinNumF | MaxNumF | MinimumF | MaximumF => AnyFloat.admits(cx, ty.element_type(cx)),
        MinUI | MinSI | MaxUI | MaxSI | And | Or | Xor => AnyInteger.admits(cx, ty.element_type(cx)),
    };
    let name = kind.keyword();
    ensure_at!(cx, op, applies, "`{name}` reduction operation is not compatible with type {}", ty);
    Ok(())
}

pub(in crate::gpu) fn all_reduce(cx: &Context, reduce: AllReduceOp) -> Result<()> {
    let (kind, op): (_, Op) = (reduce.attribute(cx, "op"), TypedOp::op(reduce));
    let (body, ty) = (reduce.body(cx), reduce.value(cx).ty(cx));
    ensure_at!(cx, op, body.is_empty(cx) == kind.is_some(), "expected either an op attribute or a non-empty body");
    if let Some(kind) = kind.and_then(|kind| AllReduceOperation::get(cx, kind)) {
        return reduction_kind(cx, op, kind, ty);
    }
    ensure_at!(cx, op, body.arguments(cx).len() == 2, "expected two region arguments");
    ensure_at!(cx, op, body.arguments(cx).all(|argument| argument.ty(cx) == ty), "incorrect region argument type");
    let mut has_yield = false;
    for end in body.blocks(cx).filter_map(|block| block.last_op(cx)).filter(|end| end.is::<YieldOp>(cx)) {
        ensure_at!(cx, op, end.operand_count(cx) == 1, "expected one gpu.yield operand");
        ensure_at!(cx, op, end.operand(cx, 0).ty(cx) == ty, "incorrect gpu.yield type");
        has_yield = true;
    }
    ensure_at!(cx, op, has_yield, "expected gpu.yield op in region");
    Ok(())
}

pub(in crate::gpu) fn subgroup_reduce(cx: &Context, reduce: SubgroupReduceOp) -> Result<()> {
    let op: Op = TypedOp::op(reduce);
    if let Some(kind) = op.attribute(cx, "op").and_then(|kind| AllReduceOperation::get(cx, kind)) {
        reduction_kind(cx, op, kind, reduce.value(cx).ty(cx))?;
    }
    let stride = reduce.cluster_stride(cx).cast_unsigned();
    match reduce.cluster_size(cx).map(i32::cast_unsigned) {
        Some(size) => {
            ensure_op!(cx, op, size.is_power_of_two(), "cluster size {size} is not a power of two");
        }
        None => {
            ensure_op!(cx, op, stride == 1, "cluster stride can only be specified if cluster size is specified");
        }
    }
    ensure_op!(cx, op, stride.is_power_of_two(), "cluster stride {stride} is not a power of two");
    Ok(())
}

pub(in crate::gpu) fn rotate(cx: &Context, op: RotateOp) -> Result<()> {
    let width = op.width(cx).cast_unsigned();
    ensure_op!(cx, op, op.offset(cx).cast_unsigned() < width, "offset must be in the range [0, {width})");
    Ok(())
}

pub(in crate::gpu) fn subgroup_broadcast(cx: &Context, op: SubgroupBroadcastOp) -> Result<()> {
    match (op.broadcast_type(cx), op.lane(cx)) {
        (BroadcastType::FirstActiveLane, Some(_)) => {
            bail_op!(cx, op, "lane can only be specified for `specific_lane` broadcast")
        }
        (BroadcastType::SpecificLane, None) => bail_op!(cx, op, "lane must be specified for `specific_lane` broadcast"),
        _ => Ok(()),
    }
}

/// Checks that `whole` is `part`, or is made of one `part` for each lane of the warp.
pub(in crate::gpu) fn distribution(cx: &Context, op: WarpExecuteOnLane0Op, whole: Type, part: Type) -> Result<()> {
    if whole == part {
        return Ok(());
    }
    let are_vectors = AnyVectorOfAnyRank.admits(cx, whole) && AnyVectorOfAnyRank.admits(cx, part);
    ensure_op!(cx, op, are_vectors, "expected vector type for distributed operands.");
    let (whole_shape, part_shape) = (whole.shape(cx).unwrap_or_default(), part.shape(cx).unwrap_or_default());
    let are_alike = whole_shape.len() == part_shape.len() && whole.element_type(cx) == part.element_type(cx);
    ensure_op!(cx, op, are_alike, "expected distributed vectors to have same rank and element type.");
    let mut parts = Some(1_i64);
    for (dim, (&size, &part_size)) in whole_shape.iter().zip(part_shape).enumerate() {
        ensure_op!(
            cx,
            op,
            size.checked_rem(part_size) == Some(0),
            "expected expanded vector dimension #{dim} ({size}) to be a multipler of the distributed vector dimension \
             ({part_size})"
        );
        parts = parts.and_then(|parts| parts.checked_mul(size / part_size));
    }
    let lanes = op.warp_size(cx);
    ensure_op!(
        cx,
        op,
        parts == Some(lanes),
        "incompatible distribution dimensions from {} to {} with warp size = {lanes}",
        whole,
        part
    );
    Ok(())
}

pub(in crate::gpu) fn warp_region(cx: &Context, op: WarpExecuteOnLane0Op) -> Result<()> {
    let (body, operands) = (op.warp_region(cx), op.args(cx));
    let has_arguments = body.arguments(cx).len() == operands.len();
    ensure_op!(cx, op, has_arguments, "expected same number op arguments and block arguments.");
    // Another terminator is reported once the region is verified.
    let Some(end) = body.ops(cx).next_back().filter(|end| end.is::<YieldOp>(cx)) else { return Ok(()) };
    let has_results = end.operand_count(cx) == op.result_count(cx);
    ensure_op!(cx, op, has_results, "expected same number of yield operands and return values.");
    let inputs = body.arguments(cx).map(|argument| argument.ty(cx)).zip(operands.types());
    let outputs = end.operand_types(cx).zip(op.result_types(cx));
    inputs.chain(outputs).try_for_each(|(whole, part)| distribution(cx, op, whole, part))
}
