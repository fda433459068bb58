//! Patterns that regroup sums and products.

use stratir_core::define::{Matched, PatternResult, TypedOp, require};
use stratir_core::{ApInt, Attribute, Context, Ir, Value};

use super::{fused, replace};
use crate::arith::*;
use crate::common::constant_folding::filled_with;
use crate::common::matchers::{defined_by, follows_its_operands, is_int, is_one};

#[inline]
fn scalar_int(cx: &Context, value: Value) -> Option<&ApInt> {
    value.as_constant(cx)?.as_ap_int(cx)
}

#[derive(Clone, Copy)]
enum Operator {
    Add,
    Sub,
    Mul,
}

impl Operator {
    /// The result, and the flags that an op could have which computes it.
    fn apply(self, lhs: &ApInt, rhs: &ApInt) -> (ApInt, IntegerOverflowFlags) {
        let ((result, wraps_signed), (_, wraps_unsigned)) = match self {
            Self::Add => (lhs.overflowing_sadd(rhs), lhs.overflowing_uadd(rhs)),
            Self::Sub => (lhs.overflowing_ssub(rhs), lhs.overflowing_usub(rhs)),
            Self::Mul => (lhs.overflowing_smul(rhs), lhs.overflowing_umul(rhs)),
        };
        let unless = |wraps, flag| if wraps { IntegerOverflowFlags::NONE } else { flag };
        (result, unless(wraps_signed, IntegerOverflowFlags::NSW) | unless(wraps_unsigned, IntegerOverflowFlags::NUW))
    }
}

/// What two ops become, in terms of their one variable `x` and a new constant `c`.
#[derive(Clone, Copy)]
enum Form {
    XPlusC,
    XMinusC,
    CMinusX,
    XTimesC,
}

/// Replaces `op`, which uses `inner`, with one op. It keeps the flags that both have, and that hold for `c` too: where
/// `c` has wrapped, the new op wraps although the old ones did not.
fn merge(
    ir: &mut Ir<'_>,
    [op, inner]: [WrappingOp; 2],
    form: Form,
    x: Value,
    (c, sound): (ApInt, IntegerOverflowFlags),
) -> PatternResult {
    let cx = ir.context();
    let (location, flags) =
        (fused(cx, [op.op(), inner.op()]), op.overflow_flags(cx) & inner.overflow_flags(cx) & sound);
    let c = constant(ir, location, Attribute::ap_int(cx, x.ty(cx), &c)?)?;
    let new = match form {
        Form::XPlusC => AddIOp::build(ir, location, x, c).overflow_flags(flags).finish()?.op(),
        Form::XMinusC => SubIOp::build(ir, location, x, c).overflow_flags(flags).finish()?.op(),
        Form::CMinusX => SubIOp::build(ir, location, c, x).overflow_flags(flags).finish()?.op(),
        Form::XTimesC => MulIOp::build(ir, location, x, c).overflow_flags(flags).finish()?.op(),
    };
    replace(ir, op, new)
}

/// Reads `value` as `x + c`, `x - c` or `c - x`.
#[inline]
fn offset(cx: &Context, value: Value) -> Option<(WrappingOp, Form, Value, &ApInt)> {
    let op = defined_by::<WrappingOp>(cx, value)?.op();
    if let Some(sum) = op.cast::<AddIOp>(cx) {
        return Some((*sum, Form::XPlusC, sum.lhs(cx), scalar_int(cx, sum.rhs(cx))?));
    }
    let difference = *op.cast::<SubIOp>(cx)?;
    let (lhs, rhs) = (difference.lhs(cx), difference.rhs(cx));
    match scalar_int(cx, rhs) {
        Some(c) => Some((difference, Form::XMinusC, lhs, c)),
        None => Some((difference, Form::CMinusX, rhs, scalar_int(cx, lhs)?)),
    }
}

/// Adds a constant to the one in a sum or a difference.
pub(crate) fn merge_added_constants(ir: &mut Ir<'_>, op: WrappingOp) -> PatternResult {
    let cx = ir.context();
    let outer = scalar_int(cx, op.rhs(cx)).matched()?;
    let (inner, form, x, c) = offset(cx, op.lhs(cx)).matched()?;
    match form {
        Form::XMinusC => merge(ir, [op, inner], Form::XPlusC, x, Operator::Sub.apply(outer, c)),
        _ => merge(ir, [op, inner], form, x, Operator::Add.apply(c, outer)),
    }
}

/// Subtracts a constant from a sum or a difference that has one, or the other way round.
pub(crate) fn merge_subtracted_constants(ir: &mut Ir<'_>, op: WrappingOp) -> PatternResult {
    let cx = ir.context();
    if let Some(outer) = scalar_int(cx, op.rhs(cx)) {
        let (inner, form, x, c) = offset(cx, op.lhs(cx)).matched()?;
        let operator = if matches!(form, Form::XMinusC) { Operator::Add } else { Operator::Sub };
        let (c, sound) = operator.apply(c, outer);
        // MLIR gives `(x + a) - b` no flags.
        let flags = if matches!(form, Form::XPlusC) { IntegerOverflowFlags::NONE } else { sound };
        return merge(ir, [op, inner], form, x, (c, flags));
    }
    let outer = scalar_int(cx, op.lhs(cx)).matched()?;
    let (inner, form, x, c) = offset(cx, op.rhs(cx)).matched()?;
    let (form, operator) = match form {
        Form::XMinusC => (Form::CMinusX, Operator::Add),
        Form::CMinusX => (Form::XPlusC, Operator::Sub),
        _ => (Form::CMinusX, Operator::Sub),
    };
    merge(ir, [op, inner], form, x, operator.apply(outer, c))
}

/// `(x * a) * b` is `x * (a * b)`, for constants.
pub(crate) fn merge_factors(ir: &mut Ir<'_>, op: WrappingOp) -> PatternResult {
    let cx = ir.context();
    let outer = scalar_int(cx, op.rhs(cx)).matched()?;
    let inner = defined_by::<MulIOp>(cx, op.lhs(cx)).matched()?;
    let product = Operator::Mul.apply(scalar_int(cx, inner.rhs(cx)).matched()?, outer);
    merge(ir, [op, *inner], Form::XTimesC, inner.lhs(cx), product)
}

/// `x + y * -1` is `x - y`.
pub(crate) fn add_of_negation(ir: &mut Ir<'_>, op: AddIOp) -> PatternResult {
    let cx = ir.context();
    let (lhs, rhs) = (op.lhs(cx), op.rhs(cx));
    let negation = |value| defined_by::<MulIOp>(cx, value).filter(|mul| is_int(cx, mul.rhs(cx), ApInt::is_all_ones));
    let (x, product) = negation(rhs).map(|mul| (lhs, mul)).or_else(|| Some((rhs, negation(lhs)?))).matched()?;
    let new = SubIOp::create(ir, fused(cx, [op.op(), product.op()]), x, product.lhs(cx))?;
    replace(ir, op, new)
}

/// `(a - b) - a` is `0 - b`.
pub(crate) fn cancel_minuend(ir: &mut Ir<'_>, op: SubIOp) -> PatternResult {
    let cx = ir.context();
    let inner = defined_by::<SubIOp>(cx, op.lhs(cx)).filter(|inner| inner.lhs(cx) == op.rhs(cx)).matched()?;
    let zero = filled_with(cx, op.to_value(cx).ty(cx), 0).ok().matched()?;
    let location = fused(cx, [op.op(), inner.op()]);
    let zero = constant(ir, location, zero)?;
    let flags = op.overflow_flags(cx) & inner.overflow_flags(cx);
    let new = SubIOp::build(ir, location, zero, inner.rhs(cx)).overflow_flags(flags).finish()?;
    replace(ir, op, new)
}

/// Replaces an op whose second result is unused.
fn replace_first_result(ir: &mut Ir<'_>, op: impl TypedOp, value: Value) -> PatternResult {
    ir.replace_all_uses_with(op.op().result(ir, 0), value)?;
    Ok(ir.erase_op(op.op())?)
}

pub(crate) fn drop_unused_carry(ir: &mut Ir<'_>, op: AddUIExtendedOp) -> PatternResult {
    let cx = ir.context();
    require(!op.overflow(cx).is_used(cx))?;
    let sum = AddIOp::create(ir, op.location(cx), op.lhs(cx), op.rhs(cx))?;
    replace_first_result(ir, op, sum.to_value(cx))
}

pub(crate) fn drop_unused_high_half(ir: &mut Ir<'_>, op: MulExtendedOp) -> PatternResult {
    let cx = ir.context();
    require(!op.high(cx).is_used(cx))?;
    let product = MulIOp::create(ir, op.location(cx), op.lhs(cx), op.rhs(cx))?;
    replace_first_result(ir, op, product.to_value(cx))
}

/// The high half of the signed `x * 1` is the sign of `x` in every bit.
pub(crate) fn extended_product_with_one(ir: &mut Ir<'_>, op: MulSIExtendedOp) -> PatternResult {
    require(follows_its_operands(ir, op.op()))?;
    let cx = ir.context();
    let (x, location) = (op.lhs(cx), op.location(cx));
    // In an `i1` the constant means -1, and there is no extension to `index`.
    require(is_one(cx, op.rhs(cx)) && x.ty(cx).element_type(cx).bit_width(cx) > Some(1))?;
    let zero = constant_int(ir, location, x.ty(cx), 0)?;
    let is_negative = CmpIOp::create(ir, location, x, zero, CmpIPredicate::Slt)?.to_value(cx);
    let high = ExtSIOp::create(ir, location, x.ty(cx), is_negative)?.to_value(cx);
    Ok(ir.replace_op(op.op(), &[x, high])?)
}

/// `-x * -y` is `x * y`, and a quotient likewise.
pub(crate) fn cancel_negations(ir: &mut Ir<'_>, op: FloatBinaryOp) -> PatternResult {
    let cx = ir.context();
    let lhs = defined_by::<NegFOp>(cx, op.lhs(cx)).matched()?;
    let rhs = defined_by::<NegFOp>(cx, op.rhs(cx)).matched()?;
    let (location, operands) = (fused(cx, [op.op(), lhs.op(), rhs.op()]), [lhs.operand(cx), rhs.operand(cx)]);
    let new = super::create_like(ir, op.op(), location, &operands, op.to_value(cx).ty(cx))?;
    FloatBinaryOp::from_op_unchecked(new).set_fastmath(ir, op.fastmath(cx))?;
    replace(ir, op, new)
}
