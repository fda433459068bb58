//! Folds and canonicalization patterns.

pub(super) mod conditional;
pub(super) mod for_loop;
pub(super) mod parallel;
#[cfg(feature = "tensor")]
pub(super) mod tensors;
mod trip_count;
pub(super) mod while_loop;

pub(super) use conditional::fold_negated_condition;
use stratir_core::define::{Matched, PatternResult, TypedOp, require};
use stratir_core::interfaces::FunctionLike;
use stratir_core::{InsertionPoint, Ir, Op, Region, Value};

use super::structure::{inline_body, terminator};
use super::to_cf::inline_execute_region;
use super::{ExecuteRegionOp, IndexSwitchOp, YieldOp};
use crate::common::region_branch::simplify_forwarded_values;

/// Without the `tensor` dialect there are no casts to match.
#[cfg(not(feature = "tensor"))]
pub(super) mod tensors {
    pub(in crate::scf) use crate::common::{no_pattern as carry_cast_source, no_pattern as share_cast_sources};
}

/// Puts the ops of one of the regions of `op` in its place.
fn replace_by_region(ir: &mut Ir, op: Op, region: Region, arguments: &[Value]) -> PatternResult {
    let values = inline_body(ir, region, InsertionPoint::Before(op), arguments)?;
    Ok(ir.replace_op(op, &values)?)
}

/// [`simplify_forwarded_values`], for an op that passes no values unless it has results.
pub(super) fn simplify_results(ir: &mut Ir, op: Op) -> PatternResult {
    require(op.result_count(ir) != 0)?;
    simplify_forwarded_values(ir, op)
}

/// One block can go anywhere; several need a parent that allows branches.
pub(super) fn inline_region(ir: &mut Ir, op: ExecuteRegionOp) -> PatternResult {
    let (cx, region) = (ir.context(), op.region(ir));
    require(!op.no_inline(cx))?;
    if region.single_block(cx).is_some() && terminator(cx, region).is::<YieldOp>(cx) {
        return replace_by_region(ir, op.op(), region, &[]);
    }
    let allows_branches =
        |parent: Op| parent.is::<ExecuteRegionOp>(cx) || parent.interface::<dyn FunctionLike>(cx).is_some();
    require(op.parent_op(cx).is_some_and(allows_branches))?;
    // Each split moves the rest of the block, so the later ones go first.
    let has_branches = |later: &ExecuteRegionOp| !later.no_inline(cx) && later.region(cx).single_block(cx).is_none();
    let later = std::iter::successors(op.next(cx), |op| op.next(cx)).filter_map(|later| later.cast(cx));
    let all: Vec<_> = [op].into_iter().chain(later.filter(has_branches)).collect();
    Ok(all.into_iter().rev().try_for_each(|op| inline_execute_region(ir, op))?)
}

pub(super) fn select_constant_case(ir: &mut Ir, op: IndexSwitchOp) -> PatternResult {
    let index = op.arg(ir).as_constant_i64(ir).matched()?;
    replace_by_region(ir, op.op(), op.region_for(ir, index), &[])
}
