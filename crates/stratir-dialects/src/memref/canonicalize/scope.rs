//! Removing `alloca_scope`s that free nothing early, and moving allocations out of them.

use stratir_core::define::{
    AutomaticAllocationScope, Matched, PatternResult, RecursiveMemoryEffects, TypedOp, require,
};
use stratir_core::{Context, InsertionPoint, Ir, Op, Value, Visit};

use crate::memref::{AllocaOp, AllocaScopeOp};

fn is_scope(cx: &Context, op: Op) -> bool {
    op.has_trait(cx, AutomaticAllocationScope)
}

/// Whether its region ends as soon as it does.
fn comes_last(cx: &Context, op: Op) -> bool {
    let terminator = op.parent_region(cx).and_then(|region| region.single_block(cx)?.terminator(cx));
    terminator.is_some() && op.next(cx) == terminator
}

/// Whether anything may be allocated on the stack that it is the nearest scope of.
fn may_allocate(cx: &Context, scope: AllocaScopeOp) -> bool {
    let visit = |op: Op| {
        if op.is::<AllocaOp>(cx) || (!op.has_trait(cx, RecursiveMemoryEffects) && op.effects(cx).is_none()) {
            Visit::Interrupt
        } else if is_scope(cx, op) {
            Visit::Skip
        } else {
            Visit::Advance
        }
    };
    scope.body_region(cx).walk(cx).pre_order().ops(visit).is_interrupted()
}

/// Inlines a scope that allocates nothing, or that ends when the scope around it does.
pub(in crate::memref) fn inline(ir: &mut Ir<'_>, op: AllocaScopeOp) -> PatternResult {
    let cx = ir.context();
    let ends_with_parent = op.parent_op(cx).is_some_and(|parent| is_scope(cx, parent)) && comes_last(cx, op.op());
    require(ends_with_parent || !may_allocate(cx, op))?;
    let body = op.body_region(cx).entry_block(cx).matched()?;
    let terminator = body.last_op(cx).matched()?;
    ir.inline_block(body, InsertionPoint::Before(op.op()), &[])?;
    ir.replace_op(op.op(), &terminator.operands(cx).to_vec())?;
    Ok(ir.erase_op(terminator)?)
}

/// Moves allocations up into the next scope, if nothing else runs between the ends of the two.
pub(in crate::memref) fn hoist_allocations(ir: &mut Ir<'_>, op: AllocaScopeOp) -> PatternResult {
    let cx = ir.context();
    // `outermost` is the op in the next scope that holds this one, and `holder` the op in that.
    let (mut holder, mut outermost) = (op.op(), op.parent_op(cx).matched()?);
    require(!is_scope(cx, outermost) && comes_last(cx, holder))?;
    loop {
        require(comes_last(cx, outermost) && !outermost.is_isolated_from_above(cx))?;
        let parent = outermost.parent_op(cx).matched()?;
        if is_scope(cx, parent) {
            break;
        }
        (holder, outermost) = (outermost, parent);
    }
    let (region, mut allocations) = (holder.parent_region(cx).matched()?, Vec::new());
    op.walk(cx).ops(|inner| {
        let is_inside = |size: Value| size.parent_region(cx).is_some_and(|home| region.is_ancestor_of(cx, home));
        let is_reachable =
            || !inner.ancestors(cx).take_while(|&it| it != op.op()).any(|it| it.is_isolated_from_above(cx));
        if inner.is::<AllocaOp>(cx) && !inner.operands(cx).any(is_inside) && is_reachable() {
            allocations.push(inner);
        }
    });
    require(!allocations.is_empty())?;
    Ok(allocations.into_iter().try_for_each(|allocation| ir.move_op(allocation, InsertionPoint::Before(outermost)))?)
}
