//! Patterns of `scf.for`.

use stratir_core::Ir;
use stratir_core::define::{Matched, PatternResult, TypedOp, require};

use super::replace_by_region;
use super::trip_count::{TripCount, trip_count};
use crate::scf::ForOp;
use crate::scf::structure::terminator;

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
