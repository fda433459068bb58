//! Loops and conditionals as `scf` ops, which take over their regions.

use stratir_core::define::TypedOp;
use stratir_core::{BlockPosition, InsertionPoint, Ir, Op, Result, Value, ensure_op};

use super::indices::{extremum, results};
use crate::affine::{ForOp, IfOp, ParallelOp};
use crate::arith::{self, AtomicRMWKind, CmpIPredicate};
use crate::scf;

/// Moves the regions of `old` to `new`, and gives the results of that.
fn take_over(ir: &mut Ir<'_>, old: Op, new: impl TypedOp) -> Result<Vec<Value>> {
    let (cx, new) = (ir.context(), new.op());
    old.regions(cx).zip(new.regions(cx)).try_for_each(|(from, to)| ir.move_blocks(from, BlockPosition::End(to)))?;
    Ok(new.results(cx).to_vec())
}

pub(super) fn for_loop(ir: &mut Ir<'_>, op: ForOp) -> Result<Vec<Value>> {
    let cx = ir.context();
    let (location, types) = (op.location(cx), op.result_types(cx).collect::<Vec<_>>());
    let lower = extremum(ir, location, &op.lower_bound(cx), .., true)?;
    let upper = extremum(ir, location, &op.upper_bound(cx), .., false)?;
    let step = arith::constant_index(ir, location, op.step(cx))?;
    let new = scf::ForOp::create(ir, location, &types, lower, upper, step, &op.inits(cx).to_vec())?;
    take_over(ir, op.op(), new)
}

pub(super) fn conditional(ir: &mut Ir<'_>, op: IfOp) -> Result<Vec<Value>> {
    let cx = ir.context();
    let (location, types) = (op.location(cx), op.result_types(cx).collect::<Vec<_>>());
    let (constraints, zero) = (op.constraints(cx)?, arith::constant_index(ir, location, 0)?);
    let mut all = None;
    for (position, &is_equality) in op.condition(cx).equality_flags(cx).iter().enumerate() {
        let value = results(ir, location, &constraints, position..=position)?[0];
        let predicate = if is_equality { CmpIPredicate::Eq } else { CmpIPredicate::Sge };
        let holds = arith::CmpIOp::create(ir, location, value, zero, predicate)?.to_value(cx);
        all = Some(all.map_or(Ok(holds), |all| AtomicRMWKind::AndI.combine(ir, location, all, holds))?);
    }
    let condition = all.map_or_else(|| arith::constant_bool(ir, location, true), Ok)?;
    let new = scf::IfOp::create(ir, location, &types, condition)?;
    take_over(ir, op.op(), new)
}

pub(super) fn parallel(ir: &mut Ir<'_>, op: ParallelOp) -> Result<Vec<Value>> {
    let cx = ir.context();
    let (location, types) = (op.location(cx), op.result_types(cx).collect::<Vec<_>>());
    let [lower, upper] = op.bounds(cx);
    ensure_op!(cx, op, !lower.groups.is_empty(), "cannot be lowered without an induction variable");
    ensure_op!(cx, op, op.step_sizes(cx).all(|step| step > 0), "cannot be lowered, because a step is not positive");
    let (mut starts, mut ends) = (Vec::new(), Vec::new());
    for (start, end) in lower.groups.into_iter().zip(upper.groups) {
        starts.push(extremum(ir, location, &lower.bounds, start, true)?);
        ends.push(extremum(ir, location, &upper.bounds, end, false)?);
    }
    let steps = op.step_sizes(cx).map(|step| arith::constant_index(ir, location, step)).collect::<Result<Vec<_>>>()?;
    let kinds = op.reduction_kinds(cx);
    let mut inits = Vec::new();
    for (kind, &ty) in kinds.iter().zip(&types) {
        let identity = kind.identity(cx, ty).ok_or_else(|| op.error(cx, "Reduction operation type not supported"))?;
        inits.push(arith::constant(ir, location, identity)?);
    }
    if let Some(terminator) = op.region(cx).ops(cx).next_back() {
        ir.at(InsertionPoint::After(terminator), |ir| reduce(ir, op, terminator, &kinds))?;
    }
    let new = scf::ParallelOp::create(ir, location, &types, &starts, &ends, &steps, &inits)?;
    take_over(ir, op.op(), new)
}

/// Makes the `scf.reduce` that takes the place of the terminator of `op`.
fn reduce(ir: &mut Ir<'_>, op: ParallelOp, terminator: Op, kinds: &[AtomicRMWKind]) -> Result<()> {
    let cx = ir.context();
    let (location, values) = (terminator.location(cx), terminator.operands(cx).to_vec());
    let reduce = scf::ReduceOp::build(ir, location, &values).with_region_count(values.len()).finish()?;
    for ((region, value), kind) in reduce.regions(cx).zip(values).zip(kinds) {
        let block = ir.create_block(BlockPosition::End(region), [(value.ty(cx), location); 2])?;
        ir.at(InsertionPoint::End(block), |ir| {
            let combined = kind.combine(ir, op.location(cx), block.argument(cx, 0), block.argument(cx, 1))?;
            scf::ReduceReturnOp::create(ir, op.location(cx), combined)
        })?;
    }
    Ok(())
}
