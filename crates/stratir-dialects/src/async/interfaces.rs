//! How the generic transforms see tasks, functions and calls.

use stratir_core::interfaces::RegionSuccessor::{Parent, Region as Enter};
use stratir_core::interfaces::*;
use stratir_core::{Attribute, Context, Operands, Region, Type, Value};

use super::{CallOp, ExecuteOp, FuncOp, ReturnOp, YieldOp, held_type};
use crate::common::calls::function_and_call;

impl RegionBranch for ExecuteOp {
    fn entry_successors(&self, cx: &Context, _: &[Option<Attribute>]) -> Vec<RegionSuccessor> {
        vec![Enter(self.body_region(cx))]
    }

    fn region_successors(&self, _: &Context, _: Region) -> Vec<RegionSuccessor> {
        vec![Parent]
    }

    fn successor_inputs(&self, cx: &Context, successor: RegionSuccessor) -> Vec<Value> {
        if successor == Parent { self.body_results(cx).to_vec() } else { self.body_region(cx).arguments(cx).collect() }
    }

    fn entry_operands<'c>(&self, cx: &'c Context, _: RegionSuccessor) -> Option<Operands<'c>> {
        Some(self.body_operands(cx))
    }

    // Values are unwrapped on the way in, and wrapped on the way out.
    fn are_types_compatible(&self, cx: &Context, from: Type, to: Type) -> bool {
        held_type(cx, from) == Some(to)
            || held_type(cx, to) == Some(from)
            || held_type(cx, from).unwrap_or(from) == held_type(cx, to).unwrap_or(to)
    }
}

impl RegionTerminator for YieldOp {}
impl RegionTerminator for ReturnOp {}

function_and_call!(FuncOp, CallOp);
