//! The folds of the ops in which several threads take part.

use stratir_core::define::*;
use stratir_core::{Attribute, Ir, Op};

use super::{LaunchOp, SubgroupBroadcastOp, SubgroupReduceOp};
use crate::common::matchers::defined_by;

/// Marks a reduction as `uniform` if it is in the first block of a launch, which all threads run.
pub(super) fn mark_uniform(ir: &mut Ir<'_>, op: Op, _: &[Option<Attribute>]) -> Option<Folded> {
    let cx = ir.context();
    let is_run_by_all = op.parent_op(cx)?.is::<LaunchOp>(cx) && op.parent_block(cx)?.is_entry(cx);
    if !is_run_by_all || op.attribute(cx, "uniform").is_some() {
        return None;
    }
    ir.set_attribute(op, "uniform", Attribute::unit(cx)).ok().map(|()| Folded::InPlace)
}

pub(super) fn subgroup_reduce(
    ir: &mut Ir<'_>,
    op: SubgroupReduceOp,
    constants: &[Option<Attribute>],
) -> Option<Folded> {
    if op.cluster_size(ir) == Some(1) {
        return Some(op.value(ir).into());
    }
    mark_uniform(ir, TypedOp::op(op), constants)
}

/// What has been broadcast is the same in all lanes already.
pub(super) fn subgroup_broadcast(ir: &mut Ir<'_>, op: SubgroupBroadcastOp, _: &[Option<Attribute>]) -> Option<Folded> {
    defined_by::<SubgroupBroadcastOp>(ir, op.src(ir)).map(|_| op.src(ir).into())
}
