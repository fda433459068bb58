//! What the table cannot check.

use stratir_core::define::TypedOp;
use stratir_core::{Context, Error, HashSet, Op, Region, Result, bail_op, ensure_op, message};

use super::structure::{body, parallel_destination};
use super::*;
use crate::common::mixed::verify_list;

pub(super) fn execute_region(cx: &Context, op: ExecuteRegionOp) -> Result<()> {
    ensure_op!(cx, op, !op.region(cx).is_empty(cx), "region needs to have at least one block");
    ensure_op!(cx, op, op.region(cx).arguments(cx).len() == 0, "region cannot have any arguments");
    Ok(())
}

pub(super) fn for_loop(cx: &Context, op: ForOp) -> Result<()> {
    let is_balanced = op.init_args(cx).len() == op.result_count(cx);
    ensure_op!(cx, op, is_balanced, "mismatch in number of loop-carried values and defined values");
    Ok(())
}

/// The interfaces have compared the carried values by now.
pub(super) fn for_body(cx: &Context, op: ForOp) -> Result<()> {
    let is_typed_alike = op.body(cx).argument_types(cx).next() == Some(op.lower_bound(cx).ty(cx));
    ensure_op!(cx, op, is_typed_alike, "expected induction variable to be same type as bounds and step");
    Ok(())
}

pub(super) fn forall(cx: &Context, op: ForallOp) -> Result<()> {
    let (rank, outputs, block) = (op.rank(cx), op.outputs(cx), op.body(cx));
    let (result_count, output_count) = (op.result_count(cx), outputs.len());
    ensure_op!(
        cx,
        op,
        result_count == output_count,
        "produces {result_count} results, but has only {output_count} outputs"
    );
    ensure_op!(cx, op, block.argument_count(cx) == rank + output_count, "region expects {rank} arguments");
    for (index, ty) in block.argument_types(cx).take(rank).enumerate() {
        ensure_op!(cx, op, ty.is_index(cx), "expects {index}-th block argument to be an index");
    }
    for (index, (ty, output)) in block.argument_types(cx).skip(rank).zip(outputs.types()).enumerate() {
        ensure_op!(cx, op, ty == output, "type mismatch between {index}-th output and corresponding block argument");
    }
    let mapping = op.mapping(cx).unwrap_or_default();
    let masks = mapping
        .iter()
        .filter(|entry| entry.interface::<dyn super::DeviceMapping>(cx).is_some_and(|entry| entry.is_mask()))
        .count();
    ensure_op!(
        cx,
        op,
        mapping.is_empty() || mapping.len() - masks == rank,
        "mapping attribute size must match op rank"
    );
    ensure_op!(cx, op, masks <= 1, "\"mapping\" supports at most one device masking attribute");
    verify_list(cx, op.op(), "lower bound", rank, op.static_lower_bound(cx), op.dynamic_lower_bound(cx).len())?;
    verify_list(cx, op.op(), "upper bound", rank, op.static_upper_bound(cx), op.dynamic_upper_bound(cx).len())?;
    verify_list(cx, op.op(), "step", rank, op.static_step(cx), op.dynamic_step(cx).len())
}

pub(super) fn in_parallel(cx: &Context, op: InParallelOp) -> Result<()> {
    let Some(forall) = op.parent_op(cx).and_then(|parent| parent.cast::<ForallOp>(cx)) else {
        bail_op!(cx, op, "expected forall op parent");
    };
    for inner in op.region(cx).ops(cx) {
        let Some(destination) = parallel_destination(cx, inner) else {
            bail_op!(cx, op, "expected only ParallelCombiningOpInterface ops");
        };
        let is_shared = destination.defining_block(cx) == op.parent_block(cx)
            && destination.is_argument(cx)
            && destination.index(cx) >= forall.rank(cx);
        ensure_op!(cx, inner, is_shared, "may only insert into an output block argument");
    }
    Ok(())
}

pub(super) fn conditional(cx: &Context, op: IfOp) -> Result<()> {
    let is_complete = op.result_count(cx) == 0 || !op.else_region(cx).is_empty(cx);
    ensure_op!(cx, op, is_complete, "must have an else block if defining values");
    Ok(())
}

pub(super) fn index_switch(cx: &Context, op: IndexSwitchOp) -> Result<()> {
    let (cases, region_count) = (op.cases(cx), op.region_count(cx) - 1);
    ensure_op!(cx, op, cases.len() == region_count, "has {region_count} case regions but {} case values", cases.len());
    let mut seen = HashSet::default();
    for case in cases {
        ensure_op!(cx, op, seen.insert(case), "has duplicate case value: {case}");
    }
    op.regions(cx).enumerate().try_for_each(|(index, region)| switch_region(cx, op, region, index.checked_sub(1)))
}

fn switch_region(cx: &Context, op: IndexSwitchOp, region: Region, case: Option<usize>) -> Result<()> {
    let Some(last) = body(cx, region).last_op(cx) else { return Ok(()) };
    ensure_op!(cx, op, last.is::<YieldOp>(cx), "expected region to end with scf.yield, but got {}", last.name(cx));
    let name = || case.map_or("default region".to_owned(), |case| format!("case region #{case}"));
    let (expected, given) = (op.result_count(cx), last.operand_count(cx));
    if expected != given {
        let error = op
            .op_error(cx, format!("expected each region to return {expected} values, but {} returns {given}", name()));
        return Err(error.with_note(cx, last.location(cx), "see yield operation here"));
    }
    for (index, (expected, given)) in op.result_types(cx).zip(last.operand_types(cx)).enumerate() {
        if expected != given {
            let error = op.op_error(cx, message!(cx, "expected result #{index} of each region to be {}", expected));
            return Err(error.with_note(cx, last.location(cx), message!(cx, "{} returns {} here", name(), given)));
        }
    }
    Ok(())
}

/// The terminator of a region, which has to be of the kind that `is_expected` accepts.
fn expect_terminator(
    cx: &Context,
    op: Op,
    region: Region,
    is_expected: fn(Op, &Context) -> bool,
    message: &str,
) -> Result<Op> {
    let fault = || -> Error { op.op_error(cx, message) };
    match body(cx, region).last_op(cx) {
        Some(last) if is_expected(last, cx) => Ok(last),
        Some(last) => Err(fault().with_note(cx, last.location(cx), "terminator here")),
        None => Err(fault()),
    }
}

pub(super) fn parallel(cx: &Context, op: ParallelOp) -> Result<()> {
    let (steps, block) = (op.step(cx), op.body(cx));
    let rank = steps.len();
    ensure_op!(cx, op, rank != 0, "needs at least one tuple element for lowerBound, upperBound and step");
    for step in steps {
        ensure_op!(
            cx,
            op,
            step.as_constant_i64(cx).is_none_or(|step| step > 0),
            "constant step operand must be positive"
        );
    }
    let counters = block.argument_count(cx);
    ensure_op!(
        cx,
        op,
        counters == rank,
        "expects the same number of induction variables: {counters} as bound and step values: {rank}"
    );
    let are_indices = block.argument_types(cx).all(|ty| ty.is_index(cx));
    ensure_op!(cx, op, are_indices, "expects arguments for the induction variable to be of index type");

    let reduce = expect_terminator(
        cx,
        op.op(),
        op.region(cx),
        Op::is::<ReduceOp>,
        "expects body to terminate with 'scf.reduce'",
    )?;
    let (results, reductions, initial) = (op.result_count(cx), reduce.region_count(cx), op.init_vals(cx).len());
    ensure_op!(
        cx,
        op,
        results == reductions,
        "expects number of results: {results} to be the same as number of reductions: {reductions}"
    );
    ensure_op!(
        cx,
        op,
        results == initial,
        "expects number of results: {results} to be the same as number of initial values: {initial}"
    );
    for (index, (reduced, result)) in reduce.operand_types(cx).zip(op.result_types(cx)).enumerate() {
        ensure_op!(
            cx,
            reduce,
            reduced == result,
            "expects type of {index}-th reduction operand: {} to be the same as the {index}-th result type: {}",
            reduced,
            result
        );
    }
    Ok(())
}

pub(super) fn reductions(cx: &Context, op: ReduceOp) -> Result<()> {
    let (regions, operands) = (op.region_count(cx), op.operand_count(cx));
    ensure_op!(
        cx,
        op,
        regions == operands,
        "expects number of reduction regions: {regions} to be the same as number of reduction operands: {operands}"
    );
    for (index, (region, ty)) in op.regions(cx).zip(op.operand_types(cx)).enumerate() {
        let block = body(cx, region);
        let Some(last) = block.last_op(cx) else { bail_op!(cx, op, "{index}-th reduction has an empty body") };
        let has_arguments = block.argument_types(cx).eq([ty, ty]);
        ensure_op!(
            cx,
            op,
            has_arguments,
            "expected two block arguments with type {} in the {index}-th reduction region",
            ty
        );
        ensure_op!(
            cx,
            op,
            last.is::<ReduceReturnOp>(cx),
            "reduction bodies must be terminated with an 'scf.reduce.return' op"
        );
    }
    Ok(())
}

pub(super) fn reduce_return(cx: &Context, op: ReduceReturnOp) -> Result<()> {
    let Some(ty) = op.parent_block(cx).and_then(|block| block.argument_types(cx).next()) else { return Ok(()) };
    ensure_op!(cx, op, op.result(cx).ty(cx) == ty, "must have type {} (the type of the reduction inputs)", ty);
    Ok(())
}

pub(super) fn while_loop(cx: &Context, op: WhileOp) -> Result<()> {
    let message = "expects the 'before' region to terminate with 'scf.condition'";
    expect_terminator(cx, op.op(), op.before(cx), Op::is::<ConditionOp>, message)?;
    let message = "expects the 'after' region to terminate with 'scf.yield'";
    expect_terminator(cx, op.op(), op.after(cx), Op::is::<YieldOp>, message).map(drop)
}
