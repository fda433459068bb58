//! Folds. Constants have 64 bits but the target may have 32, so an op folds only if both give the same answer.

use std::cmp::Ordering;

use stratir_core::define::Folded;
use stratir_core::{ApInt, Attribute, Context, Ir};

use super::*;
use crate::common::matchers::{defined_by, is_one, is_zero, uniform_int};
use crate::common::predicates::integer_predicate;

const NARROW: u32 = 32;
const WIDE: u32 = 64;

/// What `op` computes at the width of these operands, unless that is undefined.
fn evaluate(cx: &Context, op: BinaryOp, lhs: &ApInt, rhs: &ApInt) -> Option<ApInt> {
    let amount = || rhs.to_u64().filter(|&amount| amount < NARROW.into()).map(|amount| amount as u32);
    // Dividing the least number by -1 is undefined, so that width agrees with any answer. It wraps.
    let or_wrap = |quotient: Option<ApInt>| quotient.or_else(|| rhs.is_all_ones().then(|| lhs.clone()));
    match op.name(cx).as_str(cx).strip_prefix("index.")? {
        "add" => Some(lhs.wrapping_add(rhs)),
        "sub" => Some(lhs.wrapping_sub(rhs)),
        "mul" => Some(lhs.wrapping_mul(rhs)),
        "maxs" => Some(lhs.smax(rhs)),
        "maxu" => Some(lhs.umax(rhs)),
        "mins" => Some(lhs.smin(rhs)),
        "minu" => Some(lhs.umin(rhs)),
        "and" => Some(lhs.and(rhs)),
        "or" => Some(lhs.or(rhs)),
        "xor" => Some(lhs.xor(rhs)),
        "shl" => Some(lhs.shl(amount()?)),
        "shrs" => Some(lhs.ashr(amount()?)),
        "shru" => Some(lhs.lshr(amount()?)),
        "divs" => or_wrap(lhs.sdiv(rhs)),
        "ceildivs" => or_wrap(lhs.sdiv_ceil(rhs)),
        "floordivs" => or_wrap(lhs.sdiv_floor(rhs)),
        "divu" => lhs.udiv(rhs),
        "ceildivu" => lhs.udiv_ceil(rhs),
        "rems" => lhs.srem(rhs),
        "remu" => lhs.urem(rhs),
        _ => None,
    }
}

/// What `op` gives for these constants on every target.
pub(super) fn portable_result(cx: &Context, op: BinaryOp, lhs: Attribute, rhs: Attribute) -> Option<i64> {
    let (lhs, rhs) = (lhs.as_ap_int(cx)?, rhs.as_ap_int(cx)?);
    let wide = evaluate(cx, op, lhs, rhs)?;
    let narrow = evaluate(cx, op, &lhs.trunc(NARROW), &rhs.trunc(NARROW))?;
    wide.to_i64().filter(|_| wide.trunc(NARROW) == narrow)
}

pub(super) fn binary(ir: &mut Ir<'_>, op: BinaryOp, constants: &[Option<Attribute>]) -> Option<Folded> {
    let (cx, rhs) = (ir.context(), constants[1]?);
    if let Some(result) = constants[0].and_then(|lhs| portable_result(cx, op, lhs, rhs)) {
        return Some(Attribute::index(cx, result).into());
    }
    if op.is::<MulOp>(cx) {
        return if is_zero(cx, rhs) { Some(rhs.into()) } else { is_one(cx, rhs).then(|| op.lhs(cx).into()) };
    }
    ((op.is::<AddOp>(cx) || op.is::<SubOp>(cx)) && is_zero(cx, rhs)).then(|| op.lhs(cx).into())
}

pub(super) fn cast(ir: &mut Ir<'_>, op: CastOp, constants: &[Option<Attribute>]) -> Option<Folded> {
    let cx = ir.context();
    let (value, ty) = (constants[0]?.as_ap_int(cx)?, op.output(cx).ty(cx));
    let resize = if op.is::<CastSOp>(cx) { ApInt::sext_or_trunc } else { ApInt::zext_or_trunc };
    let result = resize(value, ty.integer_storage_width(cx)?);
    if !ty.is_index(cx) && resize(&value.trunc(NARROW), result.width()) != result {
        return None;
    }
    Attribute::ap_int(cx, ty, &result).ok().map(Folded::from)
}

impl IndexCmpPredicate {
    integer_predicate!();

    /// The answer, if it is the same for each left operand from `low` up to `high`, wrapping around if need be.
    fn decide(self, (low, high): (ApInt, ApInt), rhs: &ApInt) -> Option<bool> {
        // How the ends of the range compare with `rhs`. A range that wraps in this reading has all numbers.
        let ends = |signed: bool| {
            let compare = if signed { ApInt::signed_cmp } else { ApInt::unsigned_cmp };
            let (least, greatest) = extremes(rhs.width(), signed);
            let (low, high) = if compare(&low, &high).is_le() { (&low, &high) } else { (&least, &greatest) };
            (compare(low, rhs), compare(high, rhs))
        };
        let (first, last) = ends(self.is_signed());
        if matches!(self, Self::Eq | Self::Ne) {
            let (signed_first, signed_last) = ends(true);
            return (first == last && signed_first == signed_last).then(|| self.accepts(first));
        }
        (self.accepts(first) == self.accepts(last)).then(|| self.accepts(first))
    }
}

fn extremes(width: u32, signed: bool) -> (ApInt, ApInt) {
    if signed {
        (ApInt::signed_min(width), ApInt::signed_max(width))
    } else {
        (ApInt::zero(width), ApInt::all_ones(width))
    }
}

/// The bounds of the left operand, if it is a constant, or the minimum or maximum of something and a constant.
fn left_range(cx: &Context, op: CmpOp, constant: Option<Attribute>, width: u32) -> Option<(ApInt, ApInt)> {
    if let Some(value) = uniform_int(cx, constant) {
        return Some((value.trunc(width), value.trunc(width)));
    }
    let clamp = defined_by::<BinaryOp>(cx, op.lhs(cx))?;
    let bound = uniform_int(cx, clamp.rhs(cx))?.trunc(width);
    let (least, greatest) = extremes(width, clamp.is::<MinSOp>(cx) || clamp.is::<MaxSOp>(cx));
    if clamp.is::<MinSOp>(cx) || clamp.is::<MinUOp>(cx) {
        return Some((least, bound));
    }
    (clamp.is::<MaxSOp>(cx) || clamp.is::<MaxUOp>(cx)).then_some((bound, greatest))
}

pub(super) fn cmp(ir: &mut Ir<'_>, op: CmpOp, constants: &[Option<Attribute>]) -> Option<Folded> {
    let (cx, predicate) = (ir.context(), op.pred(ir));
    let at_width = |width| {
        let rhs = uniform_int(cx, constants[1])?.trunc(width);
        predicate.decide(left_range(cx, op, constants[0], width)?, &rhs)
    };
    let answer = at_width(WIDE)
        .filter(|&answer| at_width(NARROW) == Some(answer))
        .or_else(|| (op.lhs(cx) == op.rhs(cx)).then(|| predicate.accepts(Ordering::Equal)))?;
    Some(Attribute::bool(cx, answer).into())
}
