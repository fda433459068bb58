//! The canonicalization patterns of the `gpu` dialect.

use stratir_core::define::*;
use stratir_core::{Attribute, Context, DYNAMIC, InsertionPoint, Ir, Op, Value};

use super::{AllocOp, BarrierOp, LaunchOp, MemcpyOp, WaitOp};
use crate::arith::constant_index;
use crate::common::matchers::{defined_by, follows_its_operands, is_one};
use crate::common::shapes::{are_shapes_compatible, shape_of};
use crate::memref::{DimOp, fold_casts, ranked_source_of_cast};

/// The patterns for `memref` ops that use the result of a `gpu` op.
pub(super) const MEMREF_PATTERNS: ForeignPatterns = ForeignPatterns::new(&[(DimOp::definition, dim_of_alloc)]);

/// A dynamic size of a new buffer is the operand that gave it.
fn dim_of_alloc(ir: &mut Ir<'_>, op: Op) -> PatternResult {
    let cx = ir.context();
    let dim = op.cast::<DimOp>(cx).matched()?;
    let alloc = defined_by::<AllocOp>(cx, dim.source(cx)).matched()?;
    let index = dim.index(cx).as_constant_i64(cx).and_then(|index| usize::try_from(index).ok()).matched()?;
    let shape = dim.source(cx).ty(cx).shape(cx).matched()?;
    require(shape.get(index) == Some(&DYNAMIC))?;
    let size = alloc.dynamic_sizes(cx).get(shape[..index].iter().filter(|&&size| size == DYNAMIC).count());
    Ok(ir.replace_op(op, &[size.matched()?])?)
}

pub(super) fn repeated_barrier(ir: &mut Ir<'_>, op: Op) -> PatternResult {
    require(op.next(ir).is_some_and(|next| next.is::<BarrierOp>(ir)))?;
    Ok(ir.erase_op(op)?)
}

/// Along an axis of size 1, the id of a block or a thread is 0.
pub(super) fn ids_of_unit_sizes(ir: &mut Ir<'_>, launch: LaunchOp) -> PatternResult {
    let cx = ir.context();
    let entry = launch.body(cx).entry_block(cx).matched()?;
    // The first six arguments are the ids that belong to the first six sizes.
    let sizes = launch.op().operands(cx).slice(launch.async_dependencies(cx).len()..usize::MAX);
    let ids = entry.arguments(cx).zip(sizes).take(6).filter(|&(id, size)| id.is_used(cx) && is_one(cx, size));
    let ids: Vec<Value> = ids.map(|(id, _)| id).collect();
    require(!ids.is_empty())?;
    let zero = ir.at(InsertionPoint::Start(entry), |ir| constant_index(ir, launch.location(cx), 0))?;
    Ok(ids.into_iter().try_for_each(|id| ir.replace_all_uses_with(id, zero))?)
}

/// Drops the dependencies on tokens that stand for no work.
pub(super) fn wait_for_nothing(ir: &mut Ir<'_>, wait: WaitOp) -> PatternResult {
    let cx = ir.context();
    let is_work = |&token: &Value| defined_by::<WaitOp>(cx, token).is_none_or(|other| other.operand_count(cx) != 0);
    let kept: Vec<Value> = wait.async_dependencies(cx).filter(is_work).collect();
    require(kept.len() < wait.operand_count(cx))?;
    Ok(ir.set_operands(wait.op(), &kept)?)
}

/// Removes a wait that blocks on nothing, only passes one token on, or gives a token that is not used.
pub(super) fn needless_wait(ir: &mut Ir<'_>, wait: WaitOp) -> PatternResult {
    let (cx, op) = (ir.context(), wait.op());
    match (wait.async_token(cx), op.operand_count(cx)) {
        (Some(_), 1) if follows_its_operands(cx, op) => Ok(ir.replace_op(op, &[op.operand(cx, 0)])?),
        (Some(token), _) if !token.is_used(cx) => Ok(ir.erase_op(op)?),
        (None, 0) => Ok(ir.erase_op(op)?),
        _ => Err(PatternError::NoMatch),
    }
}

/// Whether `op` has an effect of this kind on `buffer`, and no other effect on it.
fn only_does(cx: &Context, op: Op, kind: ValueEffect, buffer: Value) -> bool {
    let effects = op.effects(cx).unwrap_or_default();
    let mut on_buffer = effects.iter().filter(|effect| effect.value() == Some(buffer)).peekable();
    on_buffer.peek().is_some() && on_buffer.all(|effect| effect.kind() == kind)
}

/// Removes a copy to a new buffer that is only freed otherwise.
pub(super) fn copy_that_is_never_read(ir: &mut Ir<'_>, copy: MemcpyOp) -> PatternResult {
    let (cx, op) = (ir.context(), copy.op());
    let (buffer, dependencies) = (copy.dst(cx), copy.async_dependencies(cx));
    // The token of the copy becomes its only dependency.
    require(dependencies.len() == op.result_count(cx) && follows_its_operands(cx, op))?;
    require(only_does(cx, buffer.defining_op(cx).matched()?, ValueEffect::Allocate, buffer))?;
    require(buffer.users(cx).all(|user| user == op || only_does(cx, user, ValueEffect::Free, buffer)))?;
    Ok(ir.replace_op(op, &dependencies.to_vec())?)
}

/// Copies between the sources of casts, unless their sizes contradict each other.
pub(super) fn fold_copy(ir: &mut Ir<'_>, copy: MemcpyOp, constants: &[Option<Attribute>]) -> Option<Folded> {
    let cx = ir.context();
    let [from, to] = [copy.src(cx), copy.dst(cx)].map(|side| ranked_source_of_cast(cx, side).unwrap_or(side).ty(cx));
    are_shapes_compatible(shape_of(cx, from), shape_of(cx, to)).then(|| fold_casts(ir, copy.op(), constants))?
}
