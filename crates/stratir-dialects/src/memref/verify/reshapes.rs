//! The verifiers of `reshape`, `expand_shape` and `collapse_shape`.

use stratir_core::define::TypedOp;
use stratir_core::{Attribute, Context, DYNAMIC, Op, Result, bail_op, ensure_op};

use crate::common::reassociation::{Group, collapsed_size};
use crate::common::shapes::{dynamic_count, shape};
use crate::memref::layout::{collapsed_type, expanded_type};
use crate::memref::*;

pub(crate) fn reshape(cx: &Context, op: ReshapeOp) -> Result<()> {
    let (from, to) = (op.source(cx).ty(cx), op.to_value(cx).ty(cx));
    let is_same = from.element_type(cx) == to.element_type(cx);
    ensure_op!(cx, op, is_same, "element types of source and destination memref types should be the same");
    for (name, ty) in [("source", from), ("result", to)] {
        ensure_op!(cx, op, ty.has_identity_layout(cx), "{name} memref type should have identity affine map");
    }
    let (Some(rank), &[length]) = (to.rank(cx), shape(cx, op.shape(cx))) else { return Ok(()) };
    ensure_op!(
        cx,
        op,
        length != DYNAMIC,
        "cannot use shape operand with dynamic length to reshape to statically-ranked memref type"
    );
    ensure_op!(cx, op, length == rank as i64, "length of shape operand differs from the result's memref rank");
    Ok(())
}

/// Verifies a reassociation against the two shapes, and gives it.
fn groups(cx: &Context, op: Op, written: &[Attribute], expanded: &[i64], collapsed: &[i64]) -> Result<Vec<Group>> {
    let (given, wanted, rank) = (written.len(), collapsed.len(), expanded.len());
    ensure_op!(cx, op, given == wanted, "invalid number of reassociation groups: found {given}, expected {wanted}");
    let (mut groups, mut next) = (Vec::with_capacity(given), 0);
    for (dim, (group, &size)) in written.iter().zip(collapsed).enumerate() {
        let start = next;
        for index in group.as_array(cx).unwrap_or_default() {
            ensure_op!(cx, op, index.as_i64(cx) == Some(next as i64), "reassociation indices must be contiguous");
            ensure_op!(cx, op, next < rank, "reassociation index {next} is out of bounds");
            next += 1;
        }
        let product = collapsed_size(&expanded[start..next]);
        let is_as_dynamic = (size == DYNAMIC) == expanded[start..next].contains(&DYNAMIC);
        ensure_op!(
            cx,
            op,
            is_as_dynamic,
            "collapsed dim ({dim}) must be dynamic if and only if reassociation group is dynamic"
        );
        ensure_op!(
            cx,
            op,
            size == product,
            "collapsed dim size ({size}) must equal reassociation group size ({product})"
        );
        groups.push(start..next);
    }
    if collapsed.is_empty() {
        ensure_op!(
            cx,
            op,
            expanded.iter().all(|&size| size == 1),
            "rank 0 memrefs can only be extended/collapsed with/from ones"
        );
    } else {
        ensure_op!(
            cx,
            op,
            next == rank,
            "expanded rank ({rank}) inconsistent with number of reassociation indices ({next})"
        );
    }
    Ok(groups)
}

pub(crate) fn expand_shape(cx: &Context, op: ExpandShapeOp) -> Result<()> {
    let (collapsed, expanded, ty) = (shape(cx, op.src(cx)), shape(cx, op.to_value(cx)), op.to_value(cx).ty(cx));
    let (from, to) = (collapsed.len(), expanded.len());
    ensure_op!(
        cx,
        op,
        from <= to,
        "has source rank {from} and result rank {to}. This is not an expansion ({from} > {to})."
    );
    let groups = groups(cx, op.op(), op.reassociation(cx), expanded, collapsed)?;
    let Some(expected) = expanded_type(cx, op.src(cx).ty(cx), expanded, &groups) else {
        bail_op!(cx, op, "invalid source layout map");
    };
    ensure_op!(cx, op, expected == ty, "expected expanded type to be {} but found {}", expected, ty);
    let statics = op.static_output_shape(cx);
    let given = statics.len();
    ensure_op!(
        cx,
        op,
        given == to,
        "expected number of static shape bounds to be equal to the output rank ({to}) but found {given} inputs instead"
    );
    let (wanted, given) = (dynamic_count(statics), op.output_shape(cx).len());
    ensure_op!(
        cx,
        op,
        wanted == given,
        "mismatch in dynamic dims in output_shape and static_output_shape: static_output_shape has {wanted} dynamic dims while output_shape has {given} values"
    );
    match expanded.iter().zip(statics).position(|(&size, &given)| size != DYNAMIC && size != given) {
        Some(dim) => bail_op!(cx, op, "invalid output shape provided at pos {dim}"),
        None => Ok(()),
    }
}

pub(crate) fn collapse_shape(cx: &Context, op: CollapseShapeOp) -> Result<()> {
    let (expanded, collapsed, ty) = (shape(cx, op.src(cx)), shape(cx, op.to_value(cx)), op.to_value(cx).ty(cx));
    let (from, to) = (expanded.len(), collapsed.len());
    ensure_op!(
        cx,
        op,
        from >= to,
        "has source rank {from} and result rank {to}. This is not a collapse ({from} < {to})."
    );
    let groups = groups(cx, op.op(), op.reassociation(cx), expanded, collapsed)?;
    let Some(expected) = collapsed_type(cx, op.src(cx).ty(cx), &groups) else {
        bail_op!(cx, op, "invalid source layout map or collapsing non-contiguous dims");
    };
    ensure_op!(cx, op, expected == ty, "expected collapsed type to be {} but found {}", expected, ty);
    Ok(())
}
