//! The fold and the patterns of `scf.if`.

use smallvec::SmallVec;
use stratir_core::define::{AffineOperands, AffineScope, Folded, Matched, PatternResult, TypedOp, require};
use stratir_core::{
    Attribute, BlockPosition, Context, HashMap, InsertionPoint, Ir, Op, Region, Result, Type, Use, Value,
};

use super::replace_by_region;
use crate::arith::{self, AndIOp, SelectOp, XOrIOp};
use crate::common::matchers::is_one;
use crate::scf::structure::{body, terminator, yielded};
use crate::scf::{IfOp, YieldOp};

/// With more uses of a condition than this, searching the regions is the cheaper way to find those inside.
const FEW_USES: usize = 32;

/// Merging copies all results, so with more than this a whole row of conditionals is merged at once.
const FEW_RESULTS: usize = 16;

/// `x`, if `condition` is `x ^ true`.
fn negated(cx: &Context, condition: Value) -> Option<Value> {
    condition.defined_by::<XOrIOp>(cx).filter(|xor| is_one(cx, xor.rhs(cx))).map(|xor| xor.lhs(cx))
}

/// Whether a region has no ops besides its terminator.
pub(super) fn does_nothing(cx: &Context, region: Region) -> bool {
    region.ops(cx).nth(1).is_none()
}

/// Swaps the regions in place of negating the condition.
pub(in crate::scf) fn fold_negated_condition(ir: &mut Ir, op: IfOp, _: &[Option<Attribute>]) -> Option<Folded> {
    let cx = ir.context();
    let otherwise = op.else_region(cx).entry_block(cx)?;
    op.set_condition(ir, negated(cx, op.condition(cx))?).ok()?;
    ir.move_blocks(op.then_region(cx), BlockPosition::End(op.else_region(cx))).ok()?;
    ir.move_block(otherwise, BlockPosition::End(op.then_region(cx))).ok()?;
    Some(Folded::InPlace)
}

/// Moves the ops of all `sources` to the empty region `target`, which then yields all that they did.
fn concatenate(ir: &mut Ir, sources: impl Iterator<Item = Region>, target: Region) -> Result<()> {
    let cx = ir.context();
    let mut sources = sources.filter(|source| !source.is_empty(cx));
    let Some(first) = sources.next() else { return Ok(()) };
    ir.move_blocks(first, BlockPosition::End(target))?;
    let (mut yields, end) = (vec![terminator(cx, target)], InsertionPoint::End(body(cx, target)));
    for source in sources {
        yields.push(terminator(cx, source));
        ir.inline_block(body(cx, source), end, &[])?;
    }
    let [_, .., last] = yields[..] else { return Ok(()) };
    let values: Vec<_> = yields.iter().flat_map(|part| part.operands(cx)).collect();
    ir.at(end, |ir| YieldOp::create(ir, last.location(cx), &values))?;
    yields.into_iter().try_for_each(|part| ir.erase_op(part))
}

/// The regions of `op` that run if `condition` holds and if it does not, if it is a conditional on that or its negation.
fn regions_for(cx: &Context, op: Op, condition: Value) -> Option<(Op, [Region; 2])> {
    let own = op.cast::<IfOp>(cx)?.condition(cx);
    let is_opposite = || negated(cx, own) == Some(condition) || negated(cx, condition) == Some(own);
    let order = if own == condition { [0, 1] } else { is_opposite().then_some([1, 0])? };
    Some((op, order.map(|index| op.region(cx, index))))
}

/// Joins conditionals in a row whose conditions are the same or opposite.
pub(in crate::scf) fn merge_with_previous(ir: &mut Ir, op: IfOp) -> PatternResult {
    let cx = ir.context();
    let previous = op.previous(cx).and_then(|previous| previous.cast::<IfOp>(cx)).matched()?;
    let condition = previous.condition(cx);
    let row = std::iter::successors(Some(previous.op()), |op| op.next(cx));
    let length = if previous.result_count(cx) > FEW_RESULTS { usize::MAX } else { 2 };
    let row: SmallVec<[_; 2]> = row.map_while(|op| regions_for(cx, op, condition)).take(length).collect();
    let [_, .., (last, _)] = row[..] else { return require(false) };

    let sides: HashMap<_, _> = row.iter().flat_map(|&(_, regions)| regions.into_iter().zip(0..2)).collect();
    let side_of = |user: Op| {
        std::iter::successors(user.parent_region(cx), |region| region.parent_region(cx))
            .find_map(|region| sides.get(&region).copied())
    };
    // A result at the top of an affine scope is a symbol, but what a region yields for it need not be one.
    if op.parent_op(cx).is_some_and(|parent| parent.has_trait(cx, AffineScope)) {
        let results = row.iter().flat_map(|(member, _)| member.results(cx));
        let mut candidates = results.filter(|result| result.ty(cx).is_index(cx) || result.ty(cx).is_shaped(cx));
        let is_affine = |inner: Op| inner.has_trait(cx, AffineOperands);
        let has_affine_ops = || row[1..].iter().any(|(member, _)| member.walk(cx).any_op(is_affine));
        require(!(candidates.any(|result| result.users(cx).any(|user| side_of(user).is_some())) && has_affine_ops()))?;
    }
    for &(member, regions) in &row {
        for result in member.results(cx) {
            for (side, region) in regions.into_iter().enumerate() {
                let value = yielded(cx, region).at(result.index(cx));
                ir.replace_uses_if(result, value, |used| side_of(used.owner()) == Some(side))?;
            }
        }
    }
    let types: Vec<_> = row.iter().flat_map(|(member, _)| member.result_types(cx)).collect();
    let merged = IfOp::create(ir, last.location(cx), &types, condition)?;
    for (side, target) in merged.regions(cx).enumerate() {
        concatenate(ir, row.iter().map(|(_, regions)| regions[side]), target)?;
    }
    let mut results = merged.results(cx);
    for (member, _) in row {
        ir.replace_op(member, &results.by_ref().take(member.result_count(cx)).collect::<Vec<_>>())?;
    }
    Ok(())
}

/// `if a { if b { ... } }` becomes `if a & b { ... }`.
pub(in crate::scf) fn merge_with_nested(ir: &mut Ir, op: IfOp) -> PatternResult {
    let (cx, then) = (ir.context(), op.then_region(ir));
    let inner = terminator(cx, then).previous(cx).filter(|inner| inner.previous(cx).is_none());
    let inner = inner.and_then(|inner| inner.cast::<IfOp>(cx)).matched()?;
    require(does_nothing(cx, op.else_region(cx)) && does_nothing(cx, inner.else_region(cx)))?;

    let mut if_both = yielded(cx, then).to_vec();
    let otherwise = if if_both.is_empty() { Vec::new() } else { yielded(cx, op.else_region(cx)).to_vec() };
    // A value from outside depends on the outer condition alone, so it is selected.
    let mut selected = Vec::new();
    for (position, value) in if_both.iter_mut().enumerate() {
        if value.defining_op(cx) == Some(inner.op()) {
            require(yielded(cx, inner.else_region(cx)).at(value.index(cx)) == otherwise[position])?;
            *value = yielded(cx, inner.then_region(cx)).at(value.index(cx));
        } else {
            selected.push(position);
        }
    }

    let location = op.location(cx);
    let both = AndIOp::create(ir, location, op.condition(cx), inner.condition(cx))?.to_value(cx);
    let merged = IfOp::create(ir, location, &op.result_types(cx).collect::<Vec<_>>(), both)?;
    let mut results = merged.results(cx).to_vec();
    ir.set_insertion_point(InsertionPoint::Before(merged.op()));
    for at in selected {
        results[at] = SelectOp::create(ir, location, op.condition(cx), if_both[at], otherwise[at])?.to_value(cx);
    }
    let block = ir.create_block(BlockPosition::End(merged.then_region(cx)), [])?;
    ir.inline_block(body(cx, inner.then_region(cx)), InsertionPoint::End(block), &[])?;
    ir.set_operands(terminator(cx, merged.then_region(cx)), &if_both)?;
    if !otherwise.is_empty() {
        let block = ir.create_block(BlockPosition::End(merged.else_region(cx)), [])?;
        ir.at(InsertionPoint::End(block), |ir| YieldOp::create(ir, location, &otherwise))?;
    }
    Ok(ir.replace_op(op.op(), &results)?)
}

/// The operands inside `op` that are its condition, each with whether it is in the first region.
fn inner_uses_of_condition(cx: &Context, op: IfOp) -> SmallVec<[(Op, usize, bool); 4]> {
    let (condition, then) = (op.condition(cx), op.then_region(cx));
    if condition.uses(cx).nth(FEW_USES).is_none() {
        let outer = op.parent_region(cx);
        let inside = |used: Use| {
            let regions = std::iter::successors(used.owner().parent_region(cx), |region| region.parent_region(cx));
            let region = regions
                .take_while(|&region| Some(region) != outer)
                .find(|region| region.parent_op(cx) == Some(op.op()))?;
            Some((used.owner(), used.operand_number(), region == then))
        };
        return condition.uses(cx).filter_map(inside).collect();
    }
    let mut uses = SmallVec::new();
    for region in op.regions(cx).rev() {
        region.walk(cx).ops(|user| {
            let operands = user.operands(cx).enumerate().filter(|&(_, operand)| operand == condition);
            uses.extend(operands.map(|(index, _)| (user, index, region == then)));
        });
    }
    uses
}

/// The condition is true in the first region, and false in the second.
pub(in crate::scf) fn propagate_condition(ir: &mut Ir, op: IfOp) -> PatternResult {
    let (cx, condition) = (ir.context(), op.condition(ir));
    require(!condition.has_one_use(cx) && condition.as_constant(cx).is_none())?;
    let uses = inner_uses_of_condition(cx, op);
    let mut constants = [None; 2];
    for &(user, index, holds) in &uses {
        let constant = match constants[usize::from(holds)] {
            Some(constant) => constant,
            None => *constants[usize::from(holds)].insert(arith::constant_bool(ir, op.location(cx), holds)?),
        };
        ir.set_operand(user, index, constant)?;
    }
    require(!uses.is_empty())
}

/// A result that is one of two values from outside becomes an `arith.select`.
pub(in crate::scf) fn select_outer_values(ir: &mut Ir, op: IfOp) -> PatternResult {
    let cx = ir.context();
    require(op.result_count(cx) != 0)?;
    let (then, otherwise) = (op.then_region(cx), op.else_region(cx));
    let pairs = yielded(cx, then).zip(yielded(cx, otherwise));
    let stays = |&(a, b): &(Value, Value)| a.parent_region(cx) == Some(then) || b.parent_region(cx) == Some(otherwise);
    require(!pairs.clone().all(|pair| stays(&pair)))?;

    let (location, condition) = (op.location(cx), op.condition(cx));
    let (if_true, if_false): (Vec<_>, Vec<_>) = pairs.clone().filter(stays).unzip();
    let types: Vec<Type> = if_true.iter().map(|value| value.ty(cx)).collect();
    let rest = IfOp::create(ir, location, &types, condition)?;
    ir.set_insertion_point(InsertionPoint::Before(rest.op()));
    let (mut results, mut remaining) = (Vec::new(), rest.results(cx));
    for (a, b) in pairs {
        if stays(&(a, b)) {
            results.extend(remaining.next());
        } else {
            results.push(if a == b { a } else { SelectOp::create(ir, location, condition, a, b)?.to_value(cx) });
        }
    }
    for ((from, to), values) in op.regions(cx).zip(rest.regions(cx)).zip([if_true, if_false]) {
        ir.move_blocks(from, BlockPosition::End(to))?;
        ir.set_operands(terminator(cx, to), &values)?;
    }
    Ok(ir.replace_op(op.op(), &results)?)
}

pub(in crate::scf) fn remove_empty_else(ir: &mut Ir, op: IfOp) -> PatternResult {
    let (cx, otherwise) = (ir.context(), op.else_region(ir));
    require(op.result_count(cx) == 0 && !otherwise.is_empty(cx) && does_nothing(cx, otherwise))?;
    ir.clear_region(otherwise)?;
    ir.notify_modified(op.op());
    Ok(())
}

pub(in crate::scf) fn select_constant_branch(ir: &mut Ir, op: IfOp) -> PatternResult {
    let cx = ir.context();
    let holds = op.condition(cx).as_constant(cx).and_then(|condition| condition.as_bool(cx)).matched()?;
    let region = if holds { op.then_region(cx) } else { op.else_region(cx) };
    if region.is_empty(cx) { Ok(ir.erase_op(op.op())?) } else { replace_by_region(ir, op.op(), region, &[]) }
}

/// A result that is true for one region and false for the other is the condition or its negation.
pub(in crate::scf) fn yield_condition(ir: &mut Ir, op: IfOp) -> PatternResult {
    let (cx, mut changed) = (ir.context(), false);
    let (location, condition) = (|| op.location(cx), op.condition(cx));
    for result in op.results(cx).filter(|result| result.ty(cx).is_bool(cx) && result.is_used(cx)) {
        let truth = |region| yielded(cx, region).at(result.index(cx)).as_constant(cx)?.as_bool(cx);
        let value = match (truth(op.then_region(cx)), truth(op.else_region(cx))) {
            (Some(true), Some(false)) => condition,
            (Some(false), Some(true)) => {
                let one = arith::constant_bool(ir, location(), true)?;
                XOrIOp::create(ir, location(), condition, one)?.to_value(cx)
            }
            _ => continue,
        };
        ir.replace_all_uses_with(result, value)?;
        changed = true;
    }
    require(changed)
}
