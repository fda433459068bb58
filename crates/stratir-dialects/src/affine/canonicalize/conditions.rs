//! Patterns of `affine.if`.

use stratir_core::define::{Matched, PatternResult, TypedOp, require};
use stratir_core::{InsertionPoint, Ir};

use crate::affine::IfOp;

pub(in crate::affine) fn drop_empty_else(ir: &mut Ir<'_>, op: IfOp) -> PatternResult {
    let cx = ir.context();
    let block = op.else_region(cx).entry_block(cx).matched()?;
    require(op.result_count(cx) == 0 && block.first_op(cx) == block.last_op(cx))?;
    ir.erase_block(block)?;
    ir.notify_modified(op.op());
    Ok(())
}

/// Replaces a conditional on `0 == 0` or `1 == 0` with the branch that it takes.
pub(in crate::affine) fn inline_known_branch(ir: &mut Ir<'_>, op: IfOp) -> PatternResult {
    let cx = ir.context();
    let set = op.condition(cx);
    require(set.equality_flags(cx) == [true])?;
    let taken = match set.constraints(cx)[0].as_constant(cx) {
        Some(0) => Some(op.then_region(cx)),
        Some(1) => Some(op.else_region(cx)),
        _ => None,
    };
    let Some(block) = taken.matched()?.entry_block(cx) else {
        require(op.result_count(cx) == 0)?;
        return Ok(ir.erase_op(op.op())?);
    };
    let terminator = block.terminator(cx).matched()?;
    ir.inline_block(block, InsertionPoint::Before(op.op()), &[])?;
    ir.replace_op(op.op(), &terminator.operands(cx).to_vec())?;
    Ok(ir.erase_op(terminator)?)
}
