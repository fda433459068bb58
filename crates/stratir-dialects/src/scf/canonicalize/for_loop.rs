//! Patterns of `scf.for`.

use stratir_core::define::{Matched, PatternResult, TypedOp, require};
use stratir_core::{Ir, Value};

use super::replace_by_region;
use super::trip_count::{TripCount, trip_count};
use crate::common::region_branch::simplify_forwarded_values;
use crate::scf::ForOp;
use crate::scf::structure::{terminator, yielded};

/// Removes a loop that runs never or once, or whose body only yields values from outside.
pub(in crate::scf) fn remove_trivial_loop(ir: &mut Ir, op: ForOp) -> PatternResult {
    let cx = ir.context();
    let bounds = [0, 1, 2].map(|index| op.operand(cx, index).into());
    let (region, initial) = (op.region(cx), op.init_args(cx));
    match trip_count(cx, bounds, !op.unsigned_cmp(cx)).matched()? {
        TripCount::Zero => Ok(ir.replace_op(op.op(), &initial.to_vec())?),
        TripCount::One => {
            let arguments: Vec<_> = [op.lower_bound(cx)].into_iter().chain(initial).collect();
            replace_by_region(ir, op.op(), region, &arguments)
        }
        TripCount::Several => {
            let last = terminator(cx, region);
            require(last.previous(cx).is_none() && !last.operands(cx).any(|value| region.defines(cx, value)))?;
            Ok(ir.replace_op(op.op(), &last.operands(cx).to_vec())?)
        }
    }
}

/// [`simplify_forwarded_values`], after a quick look that rules out most loops: those in which each carried value is
/// used, and is computed in the body for that place alone.
pub(in crate::scf) fn simplify_carried_values(ir: &mut Ir, op: ForOp) -> PatternResult {
    const MOST_COMPARED: usize = 8;
    let cx = ir.context();
    let (body, values) = (op.body(cx), yielded(cx, op.region(cx)));
    let is_needed = |(position, value): (usize, Value)| {
        position < MOST_COMPARED
            && value.defining_op(cx).is_some_and(|from| from.parent_block(cx) == Some(body))
            && !values.clone().take(position).any(|earlier| earlier == value)
            && (body.argument(cx, position + 1).is_used(cx) || op.op().result(cx, position).is_used(cx))
    };
    require(!values.clone().enumerate().all(is_needed))?;
    simplify_forwarded_values(ir, op.op())
}
