//! The canonicalization patterns of the `cf` dialect.

use stratir_core::define::{Matched, PatternResult, TypedOp, require};
use stratir_core::{ApInt, Attribute, Block, Context, HashSet, InsertionPoint, Ir, Op, Value};

use super::edges::{Edge, lone_branch};
use super::{AssertOp, BranchOp, CondBranchOp, SwitchOp};
use crate::{arith, ub};

fn known_condition(cx: &Context, condition: Value) -> Option<bool> {
    condition.as_constant(cx)?.as_bool(cx)
}

/// The terminator that is the only way into the block of `op`, and the number of that successor.
fn only_way_in<T: TypedOp>(cx: &Context, op: Op) -> Option<(T, usize)> {
    let mut uses = op.parent_block(cx)?.uses(cx);
    let (branch, successor) = uses.next().filter(|&(branch, _)| branch != op && uses.next().is_none())?;
    Some((branch.cast(cx)?, successor))
}

pub(super) fn drop_true_assertion(ir: &mut Ir<'_>, op: AssertOp) -> PatternResult {
    require(known_condition(ir, op.arg(ir)) == Some(true))?;
    Ok(ir.erase_op(op.op())?)
}

pub(super) fn merge_only_successor(ir: &mut Ir<'_>, op: BranchOp) -> PatternResult {
    let cx = ir.context();
    let (block, Edge { block: successor, operands }) = (op.parent_block(cx).matched()?, Edge::of(cx, &op, 0));
    require(successor != block && successor.single_predecessor(cx).is_some())?;
    // In a loop that nothing reaches, a block can be given its own arguments.
    require(operands.iter().all(|value| value.defining_block(cx) != Some(successor)))?;
    ir.erase_op(op.op())?;
    Ok(ir.inline_block(successor, InsertionPoint::End(block), &operands)?)
}

pub(super) fn shorten_branch(ir: &mut Ir<'_>, op: BranchOp) -> PatternResult {
    let mut edge = Edge::of(ir, &op, 0);
    require(Some(edge.block) != op.parent_block(ir) && edge.shorten(ir))?;
    Ok(edge.replace(ir, op.op())?)
}

pub(super) fn take_constant_condition(ir: &mut Ir<'_>, op: CondBranchOp) -> PatternResult {
    let condition = known_condition(ir, op.condition(ir)).matched()?;
    Ok(Edge::of(ir, &op, usize::from(!condition)).replace(ir, op.op())?)
}

pub(super) fn shorten_conditional(ir: &mut Ir<'_>, op: CondBranchOp) -> PatternResult {
    let cx = ir.context();
    let [mut then, mut otherwise] = [0, 1].map(|successor| Edge::of(cx, &op, successor));
    require(then.shorten(cx) | otherwise.shorten(cx))?;
    let (location, condition) = (op.location(cx), op.condition(cx));
    let branch =
        CondBranchOp::build(ir, location, condition, &then.operands, &otherwise.operands, then.block, otherwise.block);
    let branch = match op.branch_weights(cx) {
        Some(weights) => branch.branch_weights(weights).finish()?,
        None => branch.finish()?,
    };
    Ok(ir.replace_op_with(op.op(), branch.op())?)
}

/// Where both edges lead to one block, the condition only selects values.
pub(super) fn join_equal_successors(ir: &mut Ir<'_>, op: CondBranchOp) -> PatternResult {
    let cx = ir.context();
    require(op.true_dest(cx) == op.false_dest(cx))?;
    let (mut edge, otherwise) = (Edge::of(cx, &op, 0), Edge::of(cx, &op, 1));
    require(edge == otherwise || edge.block.unique_predecessor(cx) == op.parent_block(cx))?;
    for (value, other) in edge.operands.iter_mut().zip(otherwise.operands).filter(|(value, other)| *value != other) {
        *value = arith::SelectOp::create(ir, op.location(cx), op.condition(cx), *value, other)?.to_value(cx);
    }
    Ok(edge.replace(ir, op.op())?)
}

/// The only way here tested the same condition.
pub(super) fn take_known_condition(ir: &mut Ir<'_>, op: CondBranchOp) -> PatternResult {
    let (earlier, successor) = only_way_in::<CondBranchOp>(ir, op.op()).matched()?;
    require(earlier.condition(ir) == op.condition(ir))?;
    Ok(Edge::of(ir, &op, successor).replace(ir, op.op())?)
}

/// In a block that only one edge leads to, the condition is a constant.
pub(super) fn propagate_condition(ir: &mut Ir<'_>, op: CondBranchOp) -> PatternResult {
    let (cx, condition) = (ir.context(), op.condition(ir));
    let mut has_changed = false;
    for (block, value) in [(op.true_dest(cx), true), (op.false_dest(cx), false)] {
        if block.single_predecessor(cx).is_none() || op.parent_block(cx) == Some(block) {
            continue;
        }
        let uses = uses_in(cx, condition, block);
        if !uses.is_empty() {
            let constant = arith::ConstantOp::create(ir, op.location(cx), Attribute::bool(cx, value))?.to_value(cx);
            uses.into_iter().try_for_each(|(user, index)| ir.set_operand(user, index, constant))?;
            has_changed = true;
        }
    }
    require(has_changed)
}

/// The uses of `value` directly in `block`. It searches the shorter of the two, so that many branches on one condition
/// do not take quadratic time.
fn uses_in(cx: &Context, value: Value, block: Block) -> Vec<(Op, usize)> {
    let shorter = value.uses(cx).zip(block.ops(cx)).count();
    if value.uses(cx).nth(shorter).is_none() {
        let uses = value.uses(cx).filter(|operand| operand.owner().parent_block(cx) == Some(block));
        return uses.map(|operand| (operand.owner(), operand.operand_number())).collect();
    }
    let operands = block.ops(cx).rev().flat_map(|op| op.operands(cx).enumerate().rev().map(move |it| (op, it)));
    operands.filter(|&(_, (_, operand))| operand == value).map(|(op, (index, _))| (op, index)).collect()
}

pub(super) fn avoid_unreachable(ir: &mut Ir<'_>, op: CondBranchOp) -> PatternResult {
    let cx = ir.context();
    let is_unreachable = |block: Block| block.first_op(cx).is_some_and(|first| first.is::<ub::UnreachableOp>(cx));
    let avoided = op.successors(cx).position(is_unreachable).matched()?;
    Ok(Edge::of(cx, &op, 1 - avoided).replace(ir, op.op())?)
}

pub(super) fn take_only_default(ir: &mut Ir<'_>, op: SwitchOp) -> PatternResult {
    require(op.successor_count(ir) == 1)?;
    Ok(Edge::of(ir, &op, 0).replace(ir, op.op())?)
}

fn replace_switch(ir: &mut Ir<'_>, op: SwitchOp, default: &Edge, cases: &[(ApInt, Edge)]) -> PatternResult {
    let switch = SwitchOp::with_edges(ir, op.location(ir), op.flag(ir), default, cases)?;
    Ok(ir.replace_op_with(op.op(), switch.op())?)
}

/// Drops the cases whose values `is_dropped` picks. Only the first case of a value counts, so later ones go with it.
fn drop_cases(ir: &mut Ir<'_>, op: SwitchOp, mut is_dropped: impl FnMut(&ApInt, &Edge) -> bool) -> PatternResult {
    let (mut cases, mut dropped) = (op.cases(ir), HashSet::default());
    cases.retain(|(value, edge)| {
        if is_dropped(value, edge) {
            dropped.insert(value.clone());
        }
        !dropped.contains(value)
    });
    require(!dropped.is_empty())?;
    replace_switch(ir, op, &Edge::of(ir, &op, 0), &cases)
}

pub(super) fn drop_cases_like_default(ir: &mut Ir<'_>, op: SwitchOp) -> PatternResult {
    let default = Edge::of(ir, &op, 0);
    drop_cases(ir, op, |_, edge| *edge == default)
}

pub(super) fn take_constant_case(ir: &mut Ir<'_>, op: SwitchOp) -> PatternResult {
    let cx = ir.context();
    let flag = op.flag(cx).as_constant(cx).and_then(|flag| flag.as_ap_int(cx)).matched()?;
    Ok(Edge::of(cx, &op, op.successor_for(cx, flag)).replace(ir, op.op())?)
}

pub(super) fn shorten_cases(ir: &mut Ir<'_>, op: SwitchOp) -> PatternResult {
    let cx = ir.context();
    require(op.successors(cx).any(|block| lone_branch(cx, block).is_some()))?;
    let (mut default, mut cases) = (Edge::of(cx, &op, 0), op.cases(cx));
    require(cases.iter_mut().fold(default.shorten(cx), |has_changed, (_, edge)| has_changed | edge.shorten(cx)))?;
    replace_switch(ir, op, &default, &cases)
}

/// The only way here is a case of a switch on the same flag.
pub(super) fn take_known_case(ir: &mut Ir<'_>, op: SwitchOp) -> PatternResult {
    let cx = ir.context();
    let (earlier, successor) = only_way_in::<SwitchOp>(cx, op.op()).matched()?;
    require(earlier.flag(cx) == op.flag(cx))?;
    let flag = earlier.values(cx).nth(successor.checked_sub(1).matched()?).matched()?;
    Ok(Edge::of(cx, &op, op.successor_for(cx, &flag)).replace(ir, op.op())?)
}

/// The only way here is the default of a switch on the same flag.
pub(super) fn drop_excluded_cases(ir: &mut Ir<'_>, op: SwitchOp) -> PatternResult {
    let (earlier, successor) = only_way_in::<SwitchOp>(ir, op.op()).matched()?;
    require(successor == 0 && earlier.flag(ir) == op.flag(ir))?;
    let excluded: HashSet<ApInt> = earlier.values(ir).collect();
    drop_cases(ir, op, |value, _| excluded.contains(value))
}
