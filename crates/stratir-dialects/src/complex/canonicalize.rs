//! Canonicalization patterns.

use stratir_core::define::{Matched, PatternResult, SignlessIntegerOrFloatLike, require};
use stratir_core::{Ir, Op};

use super::*;
use crate::arith;
use crate::common::matchers::{defined_by, follows_its_operands};

/// `re(neg(create(a, b)))` is `negf(a)`, and `im` likewise.
pub(super) fn part_of_negation(ir: &mut Ir<'_>, op: UnaryOp) -> PatternResult {
    let cx = ir.context();
    let negation = defined_by::<NegOp>(cx, op.complex(cx)).matched()?;
    let whole = defined_by::<CreateOp>(cx, negation.complex(cx)).matched()?;
    let new = arith::NegFOp::create(ir, op.location(cx), whole.operand(cx, usize::from(op.is::<ImOp>(cx))))?;
    Ok(ir.replace_op_with(op, new)?)
}

/// Two bitcasts in a row, of `complex` or of `arith`, are one, if there is an op for that.
pub(crate) fn merge_bitcasts(ir: &mut Ir<'_>, op: Op) -> PatternResult {
    require(follows_its_operands(ir, op))?;
    let (cx, location) = (ir.context(), op.location(ir));
    let inner = op.operand(cx, 0).defining_op(cx).matched()?;
    require(inner.is::<BitcastOp>(cx) || inner.is::<arith::BitcastOp>(cx))?;
    require(follows_its_operands(cx, inner))?;
    let source = inner.operand(cx, 0);
    let (from, to) = (source.ty(cx), op.result(cx, 0).ty(cx));
    if from == to {
        return Ok(ir.replace_op(op, &[source])?);
    }
    let new: Op = if from.is_complex(cx) != to.is_complex(cx) {
        BitcastOp::create(ir, location, to, source)?.into()
    } else {
        require([from, to].iter().all(|&ty| SignlessIntegerOrFloatLike.admits(cx, ty)))?;
        arith::BitcastOp::create(ir, location, to, source)?.into()
    };
    Ok(ir.replace_op_with(op, new)?)
}
