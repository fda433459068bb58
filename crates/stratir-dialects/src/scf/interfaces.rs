//! How control and values flow through the ops.
//!
//! The verifier calls these on ops that are not yet known to be valid, so none indexes what the table does not ensure.

use std::ops::Range;

use stratir_core::define::TypedOp;
use stratir_core::interfaces::RegionSuccessor::{self, Parent, Region as Enter};
use stratir_core::interfaces::{ConditionallySpeculatable, LoopLike, RegionBranch, RegionTerminator, Speculatability};
use stratir_core::{Attribute, Context, Ir, Op, Operands, Region, Result, Value};
use stratir_passes::mending::Mendable;

use super::structure::{FOR_CONTROL_OPERANDS, body};
use super::*;
use crate::common::destination::DestinationStyle;
use crate::common::region_branch::carries_same_types;
use crate::common::undefined::replace_undefined_with_one;

/// The arguments of a region, or the results of `op`.
fn all_inputs(cx: &Context, op: Op, successor: RegionSuccessor) -> Vec<Value> {
    match successor {
        Enter(region) => region.arguments(cx).collect(),
        Parent => op.results(cx).to_vec(),
    }
}

/// The results of `op`; its regions get nothing.
fn results_as_inputs(cx: &Context, op: Op, successor: RegionSuccessor) -> Vec<Value> {
    if successor == Parent { op.results(cx).to_vec() } else { Vec::new() }
}

fn last_operands(cx: &Context, region: Region) -> Option<Vec<Value>> {
    Some(region.entry_block(cx)?.last_op(cx)?.operands(cx).to_vec())
}

impl RegionTerminator for YieldOp {}

impl RegionTerminator for ReduceOp {
    fn kept_operand_count(&self, cx: &Context) -> usize {
        self.operand_count(cx)
    }
}

impl RegionTerminator for ConditionOp {
    fn kept_operand_count(&self, _: &Context) -> usize {
        1
    }

    fn successors_for_constants(&self, cx: &Context, constants: &[Option<Attribute>]) -> Option<Vec<RegionSuccessor>> {
        let goes_on = constants.first()?.as_ref()?.as_bool(cx)?;
        Some(vec![if goes_on { Enter(self.parent_op(cx)?.regions(cx).nth(1)?) } else { Parent }])
    }
}

impl RegionBranch for ExecuteRegionOp {
    fn entry_successors(&self, cx: &Context, _: &[Option<Attribute>]) -> Vec<RegionSuccessor> {
        vec![Enter(self.region(cx))]
    }

    fn region_successors(&self, _: &Context, _: Region) -> Vec<RegionSuccessor> {
        vec![Parent]
    }

    fn successor_inputs(&self, cx: &Context, successor: RegionSuccessor) -> Vec<Value> {
        results_as_inputs(cx, self.op(), successor)
    }
}

impl RegionBranch for IfOp {
    fn entry_successors(&self, cx: &Context, constants: &[Option<Attribute>]) -> Vec<RegionSuccessor> {
        let then = Enter(self.then_region(cx));
        let otherwise = if self.else_region(cx).is_empty(cx) { Parent } else { Enter(self.else_region(cx)) };
        match constants.first().and_then(|&condition| condition?.as_bool(cx)) {
            Some(true) => vec![then],
            Some(false) => vec![otherwise],
            None => vec![then, otherwise],
        }
    }

    fn region_successors(&self, _: &Context, _: Region) -> Vec<RegionSuccessor> {
        vec![Parent]
    }

    fn successor_inputs(&self, cx: &Context, successor: RegionSuccessor) -> Vec<Value> {
        results_as_inputs(cx, self.op(), successor)
    }
}

impl IndexSwitchOp {
    /// The region that runs for an index.
    pub(super) fn region_for(self, cx: &Context, index: i64) -> Region {
        let case = self.cases(cx).iter().zip(self.case_regions(cx)).find(|&(&case, _)| case == index);
        case.map_or(self.default_region(cx), |(_, region)| region)
    }
}

impl RegionBranch for IndexSwitchOp {
    fn entry_successors(&self, cx: &Context, constants: &[Option<Attribute>]) -> Vec<RegionSuccessor> {
        match constants.first().and_then(|&index| index?.as_i64(cx)) {
            Some(index) => vec![Enter(self.region_for(cx, index))],
            None => self.regions(cx).map(Enter).collect(),
        }
    }

    fn region_successors(&self, _: &Context, _: Region) -> Vec<RegionSuccessor> {
        vec![Parent]
    }

    fn successor_inputs(&self, cx: &Context, successor: RegionSuccessor) -> Vec<Value> {
        results_as_inputs(cx, self.op(), successor)
    }
}

impl RegionBranch for ForOp {
    fn edges_plainly_fit(&self, cx: &Context) -> bool {
        carries_same_types::<YieldOp>(cx, self.op(), self.operands(cx).slice(FOR_CONTROL_OPERANDS..usize::MAX))
    }

    fn entry_successors(&self, cx: &Context, _: &[Option<Attribute>]) -> Vec<RegionSuccessor> {
        vec![Enter(self.region(cx)), Parent]
    }

    fn region_successors(&self, _: &Context, region: Region) -> Vec<RegionSuccessor> {
        vec![Enter(region), Parent]
    }

    fn successor_inputs(&self, cx: &Context, successor: RegionSuccessor) -> Vec<Value> {
        if successor == Parent { self.op().results(cx).to_vec() } else { self.carried_arguments(cx) }
    }

    fn entry_operands<'c>(&self, cx: &'c Context, _: RegionSuccessor) -> Option<Operands<'c>> {
        Some(self.operands(cx).slice(FOR_CONTROL_OPERANDS..usize::MAX))
    }
}

impl LoopLike for ForOp {
    fn carried_values_plainly_fit(&self, cx: &Context) -> bool {
        self.edges_plainly_fit(cx)
    }

    fn induction_variables(&self, cx: &Context) -> Vec<Value> {
        self.body(cx).arguments(cx).take(1).collect()
    }

    fn initial_values(&self, cx: &Context) -> Vec<Value> {
        self.init_args(cx).to_vec()
    }

    fn carried_arguments(&self, cx: &Context) -> Vec<Value> {
        self.body(cx).arguments(cx).skip(1).collect()
    }

    fn yielded_values(&self, cx: &Context) -> Option<Vec<Value>> {
        last_operands(cx, self.region(cx))
    }

    fn loop_results(&self, cx: &Context) -> Option<Vec<Value>> {
        Some(self.op().results(cx).to_vec())
    }
}

impl ConditionallySpeculatable for ForOp {
    /// Only with a step of 1 is it sure to end.
    fn speculatability(&self, cx: &Context) -> Speculatability {
        match self.step(cx).as_constant_i64(cx) {
            Some(1) => Speculatability::RecursivelySpeculatable,
            _ => Speculatability::NotSpeculatable,
        }
    }
}

impl RegionBranch for WhileOp {
    fn entry_successors(&self, cx: &Context, _: &[Option<Attribute>]) -> Vec<RegionSuccessor> {
        vec![Enter(self.before(cx))]
    }

    fn region_successors(&self, cx: &Context, region: Region) -> Vec<RegionSuccessor> {
        if region == self.after(cx) { vec![Enter(self.before(cx))] } else { vec![Parent, Enter(self.after(cx))] }
    }

    fn successor_inputs(&self, cx: &Context, successor: RegionSuccessor) -> Vec<Value> {
        all_inputs(cx, self.op(), successor)
    }

    fn entry_operands<'c>(&self, cx: &'c Context, _: RegionSuccessor) -> Option<Operands<'c>> {
        Some(self.operands(cx))
    }
}

impl LoopLike for WhileOp {
    fn initial_values(&self, cx: &Context) -> Vec<Value> {
        self.inits(cx).to_vec()
    }

    fn carried_arguments(&self, cx: &Context) -> Vec<Value> {
        body(cx, self.before(cx)).arguments(cx).collect()
    }

    fn yielded_values(&self, cx: &Context) -> Option<Vec<Value>> {
        last_operands(cx, self.after(cx))
    }
}

/// A parallel loop runs its body any number of times, and passes no value along an edge.
macro_rules! parallel_flow {
    ($($op:ty),*) => {$(
        impl RegionBranch for $op {
            fn entry_successors(&self, cx: &Context, _: &[Option<Attribute>]) -> Vec<RegionSuccessor> {
                vec![Enter(self.region(cx)), Parent]
            }

            fn region_successors(&self, _: &Context, region: Region) -> Vec<RegionSuccessor> {
                vec![Enter(region), Parent]
            }

            fn successor_inputs(&self, _: &Context, _: RegionSuccessor) -> Vec<Value> {
                Vec::new()
            }
        }
    )*};
}

parallel_flow!(ForallOp, ParallelOp);

impl LoopLike for ForallOp {
    fn induction_variables(&self, cx: &Context) -> Vec<Value> {
        self.body(cx).arguments(cx).take(self.rank(cx)).collect()
    }

    fn initial_values(&self, cx: &Context) -> Vec<Value> {
        self.outputs(cx).to_vec()
    }

    fn carried_arguments(&self, cx: &Context) -> Vec<Value> {
        self.body(cx).arguments(cx).skip(self.rank(cx)).collect()
    }
}

impl DestinationStyle for ForallOp {
    fn init_range(&self, cx: &Context) -> Range<usize> {
        self.outputs(cx).indices()
    }
}

impl LoopLike for ParallelOp {
    fn induction_variables(&self, cx: &Context) -> Vec<Value> {
        self.body(cx).arguments(cx).collect()
    }
}

impl Mendable for ParallelOp {
    fn mend(&self, ir: &mut Ir<'_>) -> Result<bool> {
        let steps = self.step(ir.context());
        replace_undefined_with_one(ir, *self, "step", steps, |_, step| step <= 0)
    }
}
