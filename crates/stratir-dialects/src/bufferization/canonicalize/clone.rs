//! Removing a `clone` together with a deallocation.

use stratir_core::define::{Matched, PatternResult, TypedOp, ValueEffect, require};
use stratir_core::{Context, Ir, Op, Value};

use crate::bufferization::CloneOp;
use crate::common::matchers::follows_its_operands;
use crate::memref;

/// How many views are looked through. In unreachable code they can form a cycle.
const MAX_VIEW_DEPTH: usize = 1024;

/// Whether an op is known to free `buffer` or, with `None`, anything.
fn frees(cx: &Context, op: Op, buffer: Option<Value>) -> bool {
    let mut effects = op.effects(cx).into_iter().flatten();
    effects.any(|effect| effect.kind() == ValueEffect::Free && (buffer.is_none() || effect.value() == buffer))
}

/// The op that frees `buffer`, if there is one. It does not match if there are several.
fn deallocation(cx: &Context, buffer: Value) -> PatternResult<Option<Op>> {
    let mut all = buffer.users(cx).filter(|&user| frees(cx, user, Some(buffer)));
    let first = all.next();
    require(all.next().is_none()).map(|()| first)
}

/// Uses the input in place of the clone, if one of the two is the next thing that their block frees.
pub(in crate::bufferization) fn reuse_input(ir: &mut Ir<'_>, op: CloneOp) -> PatternResult {
    require(follows_its_operands(ir, op.op()))?;
    let cx = ir.context();
    let (input, ty) = (op.input(cx), op.output(cx).ty(cx));
    require(input.ty(cx) == ty || memref::are_cast_compatible(cx, input.ty(cx), ty))?;
    let views = std::iter::successors(Some(input), |&view| memref::view_source(cx, view));
    let base = views.take(MAX_VIEW_DEPTH).last().filter(|&base| memref::view_source(cx, base).is_none()).matched()?;
    let (of_clone, of_input) = (deallocation(cx, op.output(cx))?, deallocation(cx, base)?);
    require(of_clone.zip(of_input).is_none_or(|(a, b)| a.parent_block(cx) != b.parent_block(cx)))?;
    let redundant =
        of_clone.into_iter().chain(of_input).find(|it| it.parent_block(cx) == op.parent_block(cx)).matched()?;
    // Whatever else is freed on the way could be an alias of the input.
    let mut later = std::iter::successors(op.next(cx), |later| later.next(cx));
    require(!redundant.is_used(cx) && later.find(|&later| frees(cx, later, None)) == Some(redundant))?;
    let replacement = memref::cast_if_needed(ir, op.location(cx), ty, input)?;
    ir.replace_op(op.op(), &[replacement])?;
    Ok(ir.erase_op(redundant)?)
}
