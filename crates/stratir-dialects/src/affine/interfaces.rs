//! How control flows through the loops and conditionals, and what may be inlined.

use stratir_core::define::TypedOp;
use stratir_core::interfaces::{
    ConditionallySpeculatable, InlineSite, InliningRules, LoopLike, RegionBranch, RegionSuccessor, RegionTerminator,
    Speculatability,
};
use stratir_core::{Attribute, Context, Ir, Op, Operands, Region, Result, Value};
use stratir_passes::mending::Mendable;

use super::bound_map::trailing_map;
use super::lower::indices;
use super::validity::{Role, is_dim_op, is_scope};
use super::{ApplyOp, ForOp, IfOp, ParallelOp, PrefetchOp, YieldOp, verify};
use crate::common::region_branch::carries_same_types;

impl ForOp {
    /// How often the body runs, if both bounds are constants.
    pub(super) fn trip_count(self, cx: &Context) -> Option<u64> {
        let step = u64::try_from(self.step(cx)).ok().filter(|&step| step > 0)?;
        let lower = self.lower_bound_map(cx).single_constant(cx)?;
        let upper = self.upper_bound_map(cx).single_constant(cx)?;
        Some(if upper > lower { upper.abs_diff(lower).div_ceil(step) } else { 0 })
    }
}

impl ConditionallySpeculatable for ForOp {
    fn speculatability(&self, cx: &Context) -> Speculatability {
        // With a longer step, the induction variable could wrap around and never reach the bound.
        match self.attribute(cx, "step").and_then(|step| step.as_i64(cx)) {
            Some(1) => Speculatability::RecursivelySpeculatable,
            _ => Speculatability::NotSpeculatable,
        }
    }
}

impl LoopLike for ForOp {
    fn carried_values_plainly_fit(&self, cx: &Context) -> bool {
        self.edges_plainly_fit(cx)
    }

    fn induction_variables(&self, cx: &Context) -> Vec<Value> {
        self.region(cx).arguments(cx).take(1).collect()
    }

    fn initial_values(&self, cx: &Context) -> Vec<Value> {
        self.inits(cx).to_vec()
    }

    fn carried_arguments(&self, cx: &Context) -> Vec<Value> {
        self.region(cx).arguments(cx).skip(1).collect()
    }

    fn yielded_values(&self, cx: &Context) -> Option<Vec<Value>> {
        Some(self.region(cx).entry_block(cx)?.last_op(cx)?.operands(cx).to_vec())
    }
}

impl RegionBranch for ForOp {
    fn edges_plainly_fit(&self, cx: &Context) -> bool {
        carries_same_types::<YieldOp>(cx, self.op(), self.inits(cx))
    }

    fn entry_successors(&self, cx: &Context, _: &[Option<Attribute>]) -> Vec<RegionSuccessor> {
        let body = RegionSuccessor::Region(self.region(cx));
        match self.trip_count(cx) {
            Some(0) => vec![RegionSuccessor::Parent],
            Some(_) => vec![body],
            None => vec![body, RegionSuccessor::Parent],
        }
    }

    fn region_successors(&self, cx: &Context, body: Region) -> Vec<RegionSuccessor> {
        match self.trip_count(cx) {
            Some(0) => Vec::new(),
            Some(1) => vec![RegionSuccessor::Parent],
            _ => vec![RegionSuccessor::Region(body), RegionSuccessor::Parent],
        }
    }

    fn successor_inputs(&self, cx: &Context, successor: RegionSuccessor) -> Vec<Value> {
        match successor {
            RegionSuccessor::Region(_) => self.carried_arguments(cx),
            RegionSuccessor::Parent => self.results(cx).to_vec(),
        }
    }

    fn entry_operands<'c>(&self, cx: &'c Context, _: RegionSuccessor) -> Option<Operands<'c>> {
        Some(self.inits(cx))
    }
}

impl RegionBranch for IfOp {
    fn entry_successors(&self, cx: &Context, _: &[Option<Attribute>]) -> Vec<RegionSuccessor> {
        let enter = |region: Region| match region.is_empty(cx) {
            true => RegionSuccessor::Parent,
            false => RegionSuccessor::Region(region),
        };
        self.regions(cx).map(enter).collect()
    }

    fn region_successors(&self, _: &Context, _: Region) -> Vec<RegionSuccessor> {
        vec![RegionSuccessor::Parent]
    }

    fn successor_inputs(&self, cx: &Context, successor: RegionSuccessor) -> Vec<Value> {
        match successor {
            RegionSuccessor::Region(_) => Vec::new(),
            RegionSuccessor::Parent => self.results(cx).to_vec(),
        }
    }
}

impl LoopLike for ParallelOp {
    fn induction_variables(&self, cx: &Context) -> Vec<Value> {
        self.region(cx).arguments(cx).collect()
    }
}

impl RegionTerminator for YieldOp {}

/// Whether `op` is one of those that `affine.yield` ends the regions of.
pub(super) fn is_loop_or_conditional(cx: &Context, op: Op) -> bool {
    op.cast::<ForOp>(cx).is_some() || op.cast::<IfOp>(cx).is_some() || op.cast::<ParallelOp>(cx).is_some()
}

pub(super) const INLINING: InliningRules = InliningRules::NONE
    .for_ops(|cx, _, site| {
        let destination = site.destination();
        is_scope(cx, destination) || destination.parent_op(cx).is_some_and(|op| is_loop_or_conditional(cx, op))
    })
    .for_regions(|cx, site| site.source().ops(cx).all(|op| stays_valid(cx, op, site)));

/// Whether `op`, at the top of a callee, is still valid once it is no longer at the top of an affine scope.
fn stays_valid(cx: &Context, op: Op, site: &InlineSite) -> bool {
    if op.region_count(cx) == 0 && op.is_effect_free(cx) {
        return true;
    }
    let Some((map, first)) = trailing_map(cx, op).filter(|_| op.cast::<PrefetchOp>(cx).is_none()) else { return false };

    op.operands(cx).skip(first).enumerate().all(|(position, input)| {
        let role = Role::of_input(position, map.dim_count(cx));
        if let Some(passed) = site.passed_for(cx, input) {
            return role.suits_in(cx, passed, Some(site.destination())) == Some(true);
        }
        let is_outer_size = |dim: Op| {
            let shaped = site.passed_for(cx, dim.operand(cx, 0));
            shaped.and_then(|shaped| shaped.parent_region(cx)).is_some_and(|region| is_scope(cx, region))
        };
        input.defining_op(cx).is_some_and(|op| op.as_constant(cx).is_some() || is_dim_op(cx, op) && is_outer_size(op))
    })
}

/// A symbol of the map may be any value but a dimension, which a fold can turn it into.
impl Mendable for ApplyOp {
    fn mend(&self, ir: &mut Ir<'_>) -> Result<bool> {
        let cx = ir.context();
        if self.operand_count(cx) != self.map(cx).input_count(cx) || verify::apply(cx, *self).is_ok() {
            return Ok(false);
        }
        let values = indices::results(ir, self.location(cx), &self.bound_map(cx), ..)?;
        ir.replace_op(*self, &values).map(|()| true)
    }
}
