//! Shortening the lists of a `dealloc`.

use stratir_core::define::{PatternResult, TypedOp, ValueEffect, require};
use stratir_core::interfaces::Effect;
use stratir_core::{Context, HashMap, Ir, Op, Value};

use crate::arith;
use crate::bufferization::DeallocOp;
use crate::common::matchers::{defined_by, is_zero};
use crate::memref::ExtractStridedMetadataOp;

/// Each buffer that it may free, with its condition.
fn entries(cx: &Context, op: DeallocOp) -> impl Iterator<Item = (Value, Value)> {
    op.memrefs(cx).zip(op.conditions(cx))
}

/// Gives an op these entries. It does not match if it has them already.
fn set_entries(ir: &mut Ir<'_>, op: DeallocOp, new: Vec<(Value, Value)>) -> PatternResult {
    require(!entries(ir, op).eq(new.iter().copied()))?;
    let (memrefs, conditions): (Vec<_>, Vec<_>) = new.into_iter().unzip();
    op.set_memrefs(ir, &memrefs)?;
    Ok(op.set_conditions(ir, &conditions)?)
}

/// The op that allocates `buffer` as its result.
fn allocator(cx: &Context, buffer: Value) -> Option<Op> {
    let allocation = Effect::new(ValueEffect::Allocate, buffer);
    buffer.defining_op(cx).filter(|op| op.effects(cx).is_some_and(|effects| effects.contains(&allocation)))
}

/// Lists each buffer once, to be freed if any of its conditions holds.
pub(in crate::bufferization) fn merge_memrefs(ir: &mut Ir<'_>, op: DeallocOp) -> PatternResult {
    let (cx, mut merged, mut positions) = (ir.context(), Vec::new(), HashMap::default());
    for (buffer, condition) in entries(cx, op) {
        let position = *positions.entry(buffer).or_insert(merged.len());
        match merged.get_mut(position) {
            None => merged.push((buffer, condition)),
            Some((_, earlier)) if *earlier == condition => {}
            Some((_, earlier)) => {
                *earlier = arith::OrIOp::create(ir, op.location(cx), *earlier, condition)?.to_value(cx)
            }
        }
    }
    set_entries(ir, op, merged)
}

pub(in crate::bufferization) fn merge_retained(ir: &mut Ir<'_>, op: DeallocOp) -> PatternResult {
    let (cx, mut retained, mut positions) = (ir.context(), Vec::new(), HashMap::default());
    for buffer in op.retained(cx) {
        positions.entry(buffer).or_insert_with(|| {
            retained.push(buffer);
            retained.len() - 1
        });
    }
    require(retained.len() < op.retained(cx).len())?;
    let merged =
        DeallocOp::create(ir, op.location(cx), &op.memrefs(cx).to_vec(), &op.conditions(cx).to_vec(), &retained)?;
    let results: Vec<_> = op.retained(cx).map(|buffer| merged.result(cx, positions[&buffer])).collect();
    Ok(ir.replace_op(op.op(), &results)?)
}

pub(in crate::bufferization) fn of_nothing(ir: &mut Ir<'_>, op: DeallocOp) -> PatternResult {
    require(op.memrefs(ir).is_empty())?;
    let never = arith::constant_bool(ir, op.location(ir), false)?;
    Ok(ir.replace_op(op.op(), &vec![never; op.result_count(ir)])?)
}

pub(in crate::bufferization) fn drop_never_freed(ir: &mut Ir<'_>, op: DeallocOp) -> PatternResult {
    let cx = ir.context();
    set_entries(ir, op, entries(cx, op).filter(|&(_, condition)| !is_zero(cx, condition)).collect())
}

/// A new allocation is its own base.
pub(in crate::bufferization) fn skip_base_of_allocation(ir: &mut Ir<'_>, op: DeallocOp) -> PatternResult {
    let cx = ir.context();
    let skip = |(buffer, condition): (Value, Value)| {
        let whole = defined_by::<ExtractStridedMetadataOp>(cx, buffer).map(|parts| parts.source(cx));
        (whole.filter(|&whole| allocator(cx, whole).is_some()).unwrap_or(buffer), condition)
    };
    set_entries(ir, op, entries(cx, op).map(skip).collect())
}

/// Erases the allocations that nothing else uses.
pub(in crate::bufferization) fn drop_unused_allocations(ir: &mut Ir<'_>, op: DeallocOp) -> PatternResult {
    let cx = ir.context();
    let only_allocates = |op: &Op| op.result_count(cx) == 1 && op.has_only_effect(cx, ValueEffect::Allocate);
    let unused = |buffer: Value| buffer.has_one_use(cx).then(|| allocator(cx, buffer))?.filter(only_allocates);
    let allocations: Vec<Op> = op.memrefs(cx).filter_map(unused).collect();
    set_entries(ir, op, entries(cx, op).filter(|&(buffer, _)| unused(buffer).is_none()).collect())?;
    Ok(allocations.into_iter().try_for_each(|allocation| ir.erase_op(allocation))?)
}
