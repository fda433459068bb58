//! Patterns of `scf.while`.

use stratir_core::define::{Matched, PatternResult, TypedOp, require};
use stratir_core::{Context, HashSet, InsertionPoint, Ir, Op, Value};

use super::conditional::does_nothing;
use crate::arith::{self, CmpIOp, CmpIPredicate};
use crate::common::region_branch::with_result_types;
use crate::scf::structure::{body, terminator, yielded};
use crate::scf::{IfOp, WhileOp};

/// The `scf.condition` of a loop, and the value that it tests.
fn test(cx: &Context, op: WhileOp) -> (Op, Value) {
    let test = terminator(cx, op.before(cx));
    (test, test.operand(cx, 0))
}

/// Each value that the `scf.condition` passes on, with the argument of the second region that gets it.
fn passed(cx: &Context, op: WhileOp) -> impl Iterator<Item = (Value, Value)> {
    yielded(cx, op.before(cx)).skip(1).zip(op.after(cx).arguments(cx))
}

/// The condition, if it is passed on, is true in the second region.
pub(in crate::scf) fn propagate_condition(ir: &mut Ir, op: WhileOp) -> PatternResult {
    let cx = ir.context();
    let condition = test(cx, op).1;
    let mut copies = passed(cx, op).filter(|&(value, argument)| value == condition && argument.is_used(cx)).peekable();
    copies.peek().matched()?;
    let truth = arith::constant_bool(ir, op.location(cx), true)?;
    Ok(copies.try_for_each(|(_, argument)| ir.replace_all_uses_with(argument, truth))?)
}

fn are_opposite(a: CmpIPredicate, b: CmpIPredicate) -> bool {
    use CmpIPredicate::*;
    [(Eq, Ne), (Slt, Sge), (Sle, Sgt), (Ult, Uge), (Ule, Ugt)].iter().any(|&pair| pair == (a, b) || pair == (b, a))
}

/// The second region need not repeat the comparison that let it run.
pub(in crate::scf) fn propagate_comparison(ir: &mut Ir, op: WhileOp) -> PatternResult {
    let (cx, mut changed) = (ir.context(), false);
    let known = test(cx, op).1.defined_by::<CmpIOp>(cx).matched()?;
    for (value, argument) in passed(cx, op) {
        for side in [0, 1].into_iter().filter(|&side| known.operand(cx, side) == value) {
            let repeats = |again: &CmpIOp| again.operand(cx, 1 - side) == known.operand(cx, 1 - side);
            for again in argument.users(cx).filter_map(|user| user.cast(cx)).filter(repeats).collect::<Vec<_>>() {
                let holds = again.predicate(cx) == known.predicate(cx);
                if holds || are_opposite(again.predicate(cx), known.predicate(cx)) {
                    let outcome = arith::constant_bool(ir, again.location(cx), holds)?;
                    ir.replace_op(again.op(), &[outcome])?;
                    changed = true;
                }
            }
        }
    }
    require(changed)
}

/// If the first region passes on all its arguments in another order, it passes them in their own.
pub(in crate::scf) fn align_arguments(ir: &mut Ir, op: WhileOp) -> PatternResult {
    let cx = ir.context();
    let (before, after, test) = (body(cx, op.before(cx)), body(cx, op.after(cx)), test(cx, op).0);
    let (values, count) = (test.operands(cx).skip(1), before.argument_count(cx));
    require(values.len() == count && !values.clone().eq(before.arguments(cx)))?;
    require(values.clone().all(|value| value.is_argument(cx) && value.defining_block(cx) == Some(before)))?;
    let order: Vec<_> = values.map(|value| value.index(cx)).collect();
    require(order.iter().collect::<HashSet<_>>().len() == count)?;

    ir.splice_operands(test, 1..count + 1, &before.arguments(cx).collect::<Vec<_>>())?;
    let aligned = with_result_types(ir, op.op(), before.argument_types(cx))?;
    for ty in before.argument_types(cx) {
        ir.add_argument(after, ty, op.location(cx))?;
    }
    for (old, &new) in order.iter().enumerate() {
        ir.replace_all_uses_with(after.argument(cx, old), after.argument(cx, count + new))?;
    }
    ir.erase_arguments(after, |index| index < count)?;
    Ok(ir.replace_op(op.op(), &order.iter().map(|&new| aligned.result(cx, new)).collect::<Vec<_>>())?)
}

/// An `scf.if` on the loop's condition at the end of the first region is the start of the second.
pub(in crate::scf) fn sink_conditional(ir: &mut Ir, op: WhileOp) -> PatternResult {
    let cx = ir.context();
    let (test, condition) = test(cx, op);
    let guarded = test.previous(cx).and_then(|previous| previous.cast::<IfOp>(cx)).matched()?;
    require(guarded.condition(cx) == condition && does_nothing(cx, guarded.else_region(cx)))?;
    let (then, before, after) = (guarded.then_region(cx), op.before(cx), body(cx, op.after(cx)));

    // What the moved ops use from the first region has to be passed along.
    let (mut captured, mut seen) = (Vec::new(), HashSet::default());
    then.walk(cx).ops(|user| {
        captured
            .extend(user.operands(cx).filter(|&value| value.parent_region(cx) == Some(before) && seen.insert(value)));
    });
    for &value in &captured {
        let argument = ir.add_argument(after, value.ty(cx), op.location(cx))?;
        ir.replace_uses_if(value, argument, |used| then.ancestor_of(cx, used.owner()).is_some())?;
    }
    for (value, argument) in passed(cx, op).filter(|(value, _)| value.defining_op(cx) == Some(guarded.op())) {
        ir.replace_all_uses_with(argument, yielded(cx, then).at(value.index(cx)))?;
    }
    let if_done = guarded.else_region(cx).ops(cx).flat_map(|last| last.operands(cx)).collect::<Vec<_>>();
    ir.erase_op(terminator(cx, then))?;
    ir.inline_block(body(cx, then), InsertionPoint::Start(after), &[])?;
    ir.replace_op(guarded.op(), &if_done)?;
    let end = test.operand_count(cx);
    ir.splice_operands(test, end..end, &captured)?;
    let widened = with_result_types(ir, op.op(), after.argument_types(cx))?;
    Ok(ir.replace_op(op.op(), &widened.results(cx).slice(0..op.result_count(cx)).to_vec())?)
}
