//! Canonicalization patterns.

use stratir_core::define::{Matched, PatternResult, require};
use stratir_core::{Ir, OpState};

use super::fold::portable_result;
use super::*;
use crate::common::matchers::{defined_by, is_zero};

/// `(x op a) op b` is `x op (b op a)`, for constants.
pub(super) fn merge_constants(ir: &mut Ir<'_>, op: AssociativeOp) -> PatternResult {
    let cx = ir.context();
    let outer = op.rhs(cx).as_constant(cx).matched()?;
    let inner = defined_by::<BinaryOp>(cx, op.lhs(cx)).filter(|inner| inner.name(cx) == op.name(cx)).matched()?;
    let merged = portable_result(cx, inner, outer, inner.rhs(cx).as_constant(cx).matched()?).matched()?;
    let merged = ConstantOp::create(ir, op.location(cx), merged)?.to_value(cx);
    let mut state = OpState::new(op.name(cx), op.location(cx));
    let new = ir.create(state.add_operands([inner.lhs(cx), merged]).add_results([merged.ty(cx)]))?;
    Ok(ir.replace_op_with(op, new)?)
}

/// `x - y == 0` is `x == y`. The same does not hold for orders, since the difference can wrap.
pub(super) fn compare_difference_with_zero(ir: &mut Ir<'_>, op: CmpOp) -> PatternResult {
    let (cx, predicate) = (ir.context(), op.pred(ir));
    require(matches!(predicate, IndexCmpPredicate::Eq | IndexCmpPredicate::Ne))?;
    let (lhs, rhs) = if is_zero(cx, op.rhs(cx)) {
        let difference = defined_by::<SubOp>(cx, op.lhs(cx)).matched()?;
        (difference.lhs(cx), difference.rhs(cx))
    } else {
        require(is_zero(cx, op.lhs(cx)))?;
        let difference = defined_by::<SubOp>(cx, op.rhs(cx)).matched()?;
        (difference.rhs(cx), difference.lhs(cx))
    };
    let new = CmpOp::create(ir, op.location(cx), lhs, rhs, predicate)?;
    Ok(ir.replace_op_with(op, new)?)
}
