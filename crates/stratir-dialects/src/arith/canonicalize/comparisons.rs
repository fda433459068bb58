//! Patterns for comparisons and for `select`.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use stratir_core::define::{Matched, PatternResult, TypedOp, require};
use stratir_core::{ApFloat, ApInt, Attribute, Ir, Location, Result, Value};
use stratir_numeric::{RoundingMode as Rounding, Status};

use super::{fused, replace};
use crate::arith::*;
use crate::common::matchers::{defined_by, follows_its_operands, is_one, is_zero};

/// The negation of a comparison is the opposite comparison.
pub(crate) fn invert_comparison(ir: &mut Ir<'_>, op: XOrIOp) -> PatternResult {
    let cx = ir.context();
    let inner = defined_by::<CmpIOp>(cx, op.lhs(cx)).matched()?;
    require(op.rhs(cx).ty(cx).is_bool(cx) && is_one(cx, op.rhs(cx)))?;
    let (location, predicate) = (fused(cx, [op.op(), *inner]), inner.predicate(cx).inverted());
    let new = CmpIOp::create(ir, location, inner.lhs(cx), inner.rhs(cx), predicate)?;
    replace(ir, op, new)
}

/// Whether the rounding of integers with `value_bits` bits of magnitude could change how they compare with `bound`.
fn is_affected_by_rounding(bound: ApFloat, value_bits: u32) -> bool {
    let kind = bound.kind();
    // Whether the magnitude is at least 2 to the power of `bits`.
    let reaches =
        |value: ApFloat, bits| value.abs().to_int(bits, false, Rounding::TowardZero).status().contains(Status::INVALID);
    if bound.is_infinite() || !kind.has_infinity() {
        return !reaches(ApFloat::largest(kind), value_bits);
    }
    reaches(bound, kind.mantissa_width()) && !reaches(bound, value_bits + 1)
}

/// Compares an integer itself with a constant, rather than its conversion to a float.
pub(crate) fn compare_as_integers(ir: &mut Ir<'_>, op: CmpFOp) -> PatternResult {
    let cx = ir.context();
    let conversion = defined_by::<IntToFloatOp>(cx, op.lhs(cx)).matched()?;
    let bound = op.rhs(cx).as_constant(cx).and_then(|bound| bound.as_ap_float(cx)).matched()?;
    let (integer, signed, kind) = (conversion.r#in(cx), conversion.is::<SIToFPOp>(cx), bound.kind());
    let width = integer.ty(cx).bit_width(cx).filter(|&width| width > 0).matched()?;
    require(!bound.is_nan() && kind.has_zero())?;
    require(width <= kind.mantissa_width() || !is_affected_by_rounding(bound, width - u32::from(signed)))?;

    // Beyond the range of the integer this is the nearest end of it.
    let whole = bound.to_int(width, signed, Rounding::TowardZero).value();
    let converted = |value: &ApInt| ApFloat::from_int(kind, value, signed, Rounding::NearestTiesToEven).value();
    let (least, greatest) = match signed {
        true => (ApInt::signed_min(width), ApInt::signed_max(width)),
        false => (ApInt::zero(width), ApInt::all_ones(width)),
    };
    // How the conversion compares with the bound if the integer is below, at and above `whole`.
    let orders: [Ordering; 3] = if converted(&greatest).compare(bound) == Some(Less) {
        [Less; 3]
    } else if converted(&least).compare(bound) == Some(Greater) {
        [Greater; 3]
    } else {
        [Less, converted(&whole).compare(bound).unwrap_or(Equal), Greater]
    };
    let by_sign = |if_signed, if_unsigned| if signed { if_signed } else { if_unsigned };
    let predicate = match orders.map(|order| op.predicate(cx).accepts(Some(order))) {
        [false, true, false] => CmpIPredicate::Eq,
        [true, false, true] => CmpIPredicate::Ne,
        [true, false, false] => by_sign(CmpIPredicate::Slt, CmpIPredicate::Ult),
        [true, true, false] => by_sign(CmpIPredicate::Sle, CmpIPredicate::Ule),
        [false, false, true] => by_sign(CmpIPredicate::Sgt, CmpIPredicate::Ugt),
        [false, true, true] => by_sign(CmpIPredicate::Sge, CmpIPredicate::Uge),
        [always, ..] => {
            let answer = constant_bool(ir, op.location(cx), always)?;
            return Ok(ir.replace_op(*op, &[answer])?);
        }
    };
    let whole = constant(ir, op.location(cx), Attribute::ap_int(cx, integer.ty(cx), &whole)?)?;
    let new = CmpIOp::create(ir, op.location(cx), integer, whole, predicate)?;
    replace(ir, op, new)
}

/// A `select` on the same condition, in one of the arms, always takes that same arm.
pub(crate) fn skip_nested_select(ir: &mut Ir<'_>, op: SelectOp) -> PatternResult {
    let cx = ir.context();
    let (condition, if_true, if_false) = (op.condition(cx), op.true_value(cx), op.false_value(cx));
    let nested = |arm| defined_by::<SelectOp>(cx, arm).filter(|inner| inner.condition(cx) == condition);
    let (inner, if_true, if_false) = match nested(if_false) {
        Some(inner) => (inner, if_true, inner.false_value(cx)),
        None => nested(if_true).map(|inner| (inner, inner.true_value(cx), if_false)).matched()?,
    };
    let new = SelectOp::create(ir, fused(cx, [*op, *inner]), condition, if_true, if_false)?;
    replace(ir, op, new)
}

/// Swaps the arms instead of negating the condition.
pub(crate) fn select_on_negation(ir: &mut Ir<'_>, op: SelectOp) -> PatternResult {
    let cx = ir.context();
    let negation = defined_by::<XOrIOp>(cx, op.condition(cx)).filter(|xor| is_one(cx, xor.rhs(cx))).matched()?;
    require(op.condition(cx).ty(cx).is_bool(cx))?;
    let location = fused(cx, [*op, negation.op()]);
    let new = SelectOp::create(ir, location, negation.lhs(cx), op.false_value(cx), op.true_value(cx))?;
    replace(ir, op, new)
}

fn negate(ir: &mut Ir<'_>, location: Location, condition: Value) -> Result<Value> {
    let one = constant_bool(ir, location, true)?;
    Ok(XOrIOp::create(ir, location, condition, one)?.to_value(ir))
}

/// A choice between the scalars 0 and 1 is the condition or its negation, extended.
pub(crate) fn select_of_bits(ir: &mut Ir<'_>, op: SelectOp) -> PatternResult {
    require(follows_its_operands(ir, op.op()))?;
    let cx = ir.context();
    let (if_true, if_false) = (op.true_value(cx), op.false_value(cx));
    let is_negated = is_zero(cx, if_true) && is_one(cx, if_false);
    require(is_negated || is_one(cx, if_true) && is_zero(cx, if_false))?;
    let (ty, location) = (if_true.ty(cx), op.location(cx));
    require(ty.is_signless_integer(cx))?;
    let bit = if is_negated { negate(ir, location, op.condition(cx))? } else { op.condition(cx) };
    let new = if ty.is_bool(cx) { bit } else { ExtUIOp::create(ir, location, ty, bit)?.to_value(cx) };
    Ok(ir.replace_op(*op, &[new])?)
}
