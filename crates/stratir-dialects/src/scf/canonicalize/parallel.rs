//! Patterns of `scf.parallel` and `scf.forall`.

use stratir_core::define::{FoldResult, Matched, PatternResult, TypedOp, require};
use stratir_core::{Attribute, BlockPosition, Context, InsertionPoint, Ir, Op, OpName, OpState, Result, Value};

use super::trip_count::{TripCount, trip_count};
use crate::arith;
use crate::common::mixed;
use crate::common::region_branch::drop_results;
use crate::scf::structure::{BOUND_NAMES, body, inline_reductions, parallel_destination, terminator};
use crate::scf::{ForallOp, ParallelOp};

/// For each dimension, whether it has one iteration. `None` if one of them has none.
fn unit_dimensions(cx: &Context, bounds: [impl Iterator<Item = FoldResult>; 3]) -> Option<Vec<bool>> {
    let [lower, upper, steps] = bounds;
    let counts = lower.zip(upper).zip(steps).map(|((lower, upper), step)| trip_count(cx, [lower, upper, step], true));
    counts.map(|count| (count != Some(TripCount::Zero)).then_some(count == Some(TripCount::One))).collect()
}

fn without<T>(items: impl IntoIterator<Item = T>, dropped: &[bool]) -> Vec<T> {
    items.into_iter().zip(dropped).filter(|(_, is_dropped)| !**is_dropped).map(|(item, _)| item).collect()
}

/// The generic form can have more or fewer bounds than steps, and MLIR accepts that.
fn has_matching_bounds(cx: &Context, op: ParallelOp) -> bool {
    op.bounds(cx).iter().all(|bounds| bounds.len() == op.step(cx).len())
}

/// Puts an `scf.parallel` with other bounds in place of `op`, and gives it the body of `source`.
fn replace_parallel(ir: &mut Ir, op: ParallelOp, bounds: [Vec<Value>; 3], source: ParallelOp) -> PatternResult {
    let (cx, [lower, upper, steps]) = (ir.context(), bounds);
    let types: Vec<_> = op.result_types(cx).collect();
    let new = ParallelOp::create(ir, op.location(cx), &types, &lower, &upper, &steps, &op.init_vals(cx).to_vec())?;
    ir.move_blocks(source.region(cx), BlockPosition::End(new.region(cx)))?;
    Ok(ir.replace_op_with(op.op(), new.op())?)
}

/// Removes the dimensions with one iteration, or the whole loop if one has none.
pub(in crate::scf) fn remove_trivial_dimensions(ir: &mut Ir, op: ParallelOp) -> PatternResult {
    let cx = ir.context();
    require(has_matching_bounds(cx, op))?;
    let (block, mut carried) = (op.body(cx), op.init_vals(cx).to_vec());
    let Some(is_unit) = unit_dimensions(cx, op.bounds(cx).map(|values| values.map(FoldResult::Value))) else {
        return Ok(ir.replace_op(op.op(), &carried)?);
    };
    require(is_unit.contains(&true))?;
    if !is_unit.contains(&false) {
        let reduce = terminator(cx, op.region(cx));
        ir.inline_block(block, InsertionPoint::Before(op.op()), &op.lower_bound(cx).to_vec())?;
        inline_reductions(ir, reduce, &mut carried)?;
        return Ok(ir.replace_op(op.op(), &carried)?);
    }
    for (counter, lower) in
        block.arguments(cx).zip(op.lower_bound(cx)).filter(|(counter, _)| is_unit[counter.index(cx)])
    {
        ir.replace_all_uses_with(counter, lower)?;
    }
    ir.erase_arguments(block, |index| is_unit[index])?;
    replace_parallel(ir, op, op.bounds(cx).map(|values| without(values, &is_unit)), op)
}

/// Joins two perfectly nested loops without reductions.
pub(in crate::scf) fn merge_with_nested(ir: &mut Ir, op: ParallelOp) -> PatternResult {
    let (cx, outer_body) = (ir.context(), op.body(ir));
    let inner = terminator(cx, op.region(cx)).previous(cx).filter(|inner| inner.previous(cx).is_none());
    let inner = inner.and_then(|inner| inner.cast::<ParallelOp>(cx)).matched()?;
    require(op.result_count(cx) == 0 && inner.result_count(cx) == 0)?;
    require(has_matching_bounds(cx, op) && has_matching_bounds(cx, inner))?;
    require(inner.operands(cx).all(|bound| bound.parent_block(cx) != Some(outer_body)))?;
    for (index, counter) in outer_body.arguments(cx).enumerate() {
        let moved = ir.insert_argument(inner.body(cx), index, counter.ty(cx), op.location(cx))?;
        ir.replace_all_uses_with(counter, moved)?;
    }
    let (outer_bounds, inner_bounds) = (op.bounds(cx), inner.bounds(cx));
    let bounds = [0, 1, 2].map(|kind| outer_bounds[kind].clone().chain(inner_bounds[kind].clone()).collect());
    replace_parallel(ir, op, bounds, inner)
}

fn set_bounds(ir: &mut Ir, op: ForallOp, bounds: [Vec<FoldResult>; 3]) -> Result<()> {
    let cx = ir.context();
    for (group, (bounds, name)) in bounds.iter().zip(BOUND_NAMES).enumerate() {
        let (integers, values) = mixed::split(cx, bounds);
        ir.set_operand_group(op.op(), group, &values)?;
        ir.set_attribute(op.op(), name, Attribute::dense_i64_array(cx, &integers))?;
    }
    Ok(())
}

pub(in crate::scf) fn make_bounds_static(ir: &mut Ir, op: ForallOp) -> PatternResult {
    let (cx, mut changed) = (ir.context(), false);
    let mut bounds = op.bounds(cx);
    for bounds in &mut bounds {
        changed |= mixed::fold_constants(cx, bounds, |_| true);
    }
    require(changed)?;
    Ok(set_bounds(ir, op, bounds)?)
}

/// Stops sharing the tensors that no iteration writes, or whose result is unused.
pub(in crate::scf) fn remove_idle_outputs(ir: &mut Ir, op: ForallOp) -> PatternResult {
    let cx = ir.context();
    let (block, rank, outputs) = (op.body(cx), op.rank(cx), op.outputs(cx).to_vec());
    let writers = |shared: Value| shared.users(cx).filter(move |&user| parallel_destination(cx, user) == Some(shared));
    let pairs = || op.results(cx).zip(block.arguments(cx).skip(rank));
    let is_idle: Vec<_> =
        pairs().map(|(result, shared)| !result.is_used(cx) || writers(shared).next().is_none()).collect();
    require(is_idle.contains(&true))?;
    for (result, shared) in pairs().filter(|(result, _)| is_idle[result.index(cx)]) {
        while let Some(writer) = writers(shared).next() {
            ir.erase_op(writer)?;
        }
        ir.replace_all_uses_with(shared, outputs[result.index(cx)])?;
        ir.replace_all_uses_with(result, outputs[result.index(cx)])?;
    }
    ir.erase_arguments(block, |index| index >= rank && is_idle[index - rank])?;
    op.set_outputs(ir, &without(outputs, &is_idle))?;
    drop_results(ir, op.op(), &is_idle)?;
    Ok(())
}

/// Uses the lower bound for the counter of each dimension with one iteration, and tells whether any was used.
fn pin_counters(ir: &mut Ir, op: ForallOp, lower: &[FoldResult], is_unit: &[bool]) -> Result<bool> {
    let (cx, mut changed) = (ir.context(), false);
    for ((counter, &lower), &is_unit) in op.body(cx).arguments(cx).zip(lower).zip(is_unit) {
        if is_unit && counter.is_used(cx) {
            let value = arith::value_or_constant(ir, op.location(cx), lower)?;
            ir.replace_all_uses_with(counter, value)?;
            changed = true;
        }
    }
    Ok(changed)
}

/// As [`remove_trivial_dimensions`]. A loop that is mapped to a device keeps its dimensions, but not their counters.
pub(in crate::scf) fn remove_trivial_grid_dimensions(ir: &mut Ir, op: ForallOp) -> PatternResult {
    let (cx, bounds) = (ir.context(), op.bounds(ir));
    let is_mapped = op.mapping(cx).is_some_and(|mapping| !mapping.is_empty());
    if is_mapped {
        let is_unit = |at| trip_count(cx, bounds.each_ref().map(|bounds| bounds[at]), true) == Some(TripCount::One);
        let is_unit: Vec<_> = (0..op.rank(cx)).map(is_unit).collect();
        return require(pin_counters(ir, op, &bounds[0], &is_unit)?);
    }
    let Some(is_unit) = unit_dimensions(cx, bounds.each_ref().map(|bounds| bounds.iter().copied())) else {
        return Ok(ir.replace_op(op.op(), &op.outputs(cx).to_vec())?);
    };
    require(is_unit.contains(&true) || is_unit.is_empty())?;
    pin_counters(ir, op, &bounds[0], &is_unit)?;
    ir.erase_arguments(op.body(cx), |index| is_unit.get(index) == Some(&true))?;
    if is_unit.contains(&false) {
        return Ok(set_bounds(ir, op, bounds.map(|bounds| without(bounds, &is_unit)))?);
    }

    // The only iteration writes its slices one after the other.
    let (in_parallel, mut results) = (terminator(cx, op.region(cx)), op.outputs(cx).to_vec());
    let writers: Vec<_> = body(cx, in_parallel.region(cx, 0)).ops(cx).collect();
    let targets: Vec<_> =
        writers.iter().filter_map(|&writer| Some(parallel_destination(cx, writer)?.index(cx))).collect();
    ir.inline_block(op.body(cx), InsertionPoint::Before(op.op()), &results)?;
    for (writer, target) in writers.into_iter().zip(targets) {
        results[target] = write_in_sequence(ir, op, writer, results[target])?;
    }
    ir.erase_op(in_parallel)?;
    Ok(ir.replace_op(op.op(), &results)?)
}

/// Makes the `tensor.insert_slice` into `destination` that does what a `tensor.parallel_insert_slice` does.
fn write_in_sequence(ir: &mut Ir, op: ForallOp, writer: Op, destination: Value) -> Result<Value> {
    let cx = ir.context();
    let mut state = OpState::new(OpName::new(cx, "tensor.insert_slice"), op.location(cx));
    let operands = writer.operands(cx).enumerate().map(|(index, value)| if index == 1 { destination } else { value });
    state.add_operands(operands).add_results([destination.ty(cx)]).add_attributes(writer.named_properties(cx));
    Ok(ir.create(&state)?.result(cx, 0))
}
