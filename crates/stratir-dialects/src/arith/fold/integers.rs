//! Folds of integer arithmetic.

use stratir_core::define::Folded;
use stratir_core::{ApInt, Attribute, Context, Ir, Op, Value};

use super::Constants;
use crate::arith::*;
use crate::common::constant_folding::{filled_with, fold_binary};
use crate::common::matchers::{defined_by, is_int, is_one, is_zero};
use crate::ub::is_poison;

#[inline]
fn evaluate(
    cx: &Context,
    op: Op,
    constants: Constants<'_>,
    function: impl Fn(&ApInt, &ApInt) -> Option<ApInt>,
) -> Option<Attribute> {
    // Most ops that come here have no constant at all.
    constants[0].or(constants[1])?;
    fold_binary(cx, constants, op.result(cx, 0).ty(cx), |lhs, rhs| function(&lhs, &rhs))
}

/// [`evaluate`], for a function that is defined everywhere.
#[inline]
fn total(cx: &Context, op: Op, constants: Constants<'_>, function: fn(&ApInt, &ApInt) -> ApInt) -> Option<Folded> {
    evaluate(cx, op, constants, |lhs, rhs| Some(function(lhs, rhs))).map(Folded::from)
}

/// The constant `value` in the type of `like`. A tensor of dynamic shape has no constants.
fn filled_like(cx: &Context, like: Value, value: i64) -> Option<Attribute> {
    filled_with(cx, like.ty(cx), value).ok()
}

/// The other operand of a binary op, if one of them is `known`.
fn other_operand(cx: &Context, op: IntBinaryOp, known: Value) -> Option<Value> {
    let (lhs, rhs) = (op.lhs(cx), op.rhs(cx));
    if rhs == known { Some(lhs) } else { (lhs == known).then_some(rhs) }
}

/// Tries a rule on the operands of a commutative op in both orders.
#[inline]
fn either_way<T>(cx: &Context, op: IntBinaryOp, rule: impl Fn(Value, Value) -> Option<T>) -> Option<T> {
    let (lhs, rhs) = (op.lhs(cx), op.rhs(cx));
    rule(lhs, rhs).or_else(|| rule(rhs, lhs))
}

pub(crate) fn addi(ir: &mut Ir<'_>, op: IntBinaryOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    if is_zero(cx, constants[1]) {
        return Some(op.lhs(cx).into());
    }
    // (a - b) + b
    let undone = |difference, term| defined_by::<SubIOp>(cx, difference).filter(|sub| sub.rhs(cx) == term);
    if let Some(difference) = either_way(cx, op, undone) {
        return Some(difference.lhs(cx).into());
    }
    total(cx, *op, constants, ApInt::wrapping_add)
}

pub(crate) fn subi(ir: &mut Ir<'_>, op: IntBinaryOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let (lhs, rhs) = (op.lhs(cx), op.rhs(cx));
    if lhs == rhs
        && let Some(zero) = filled_like(cx, lhs, 0)
    {
        return Some(zero.into());
    }
    if is_zero(cx, constants[1]) {
        return Some(lhs.into());
    }
    // (a + b) - b
    if let Some(term) = defined_by::<AddIOp>(cx, lhs).and_then(|sum| other_operand(cx, **sum, rhs)) {
        return Some(term.into());
    }
    total(cx, *op, constants, ApInt::wrapping_sub)
}

pub(crate) fn muli(ir: &mut Ir<'_>, op: IntBinaryOp, constants: Constants<'_>) -> Option<Folded> {
    if is_zero(ir, constants[1]) {
        return Some(op.rhs(ir).into());
    }
    if is_one(ir, constants[1]) {
        return Some(op.lhs(ir).into());
    }
    total(ir, *op, constants, ApInt::wrapping_mul)
}

pub(crate) fn addui_extended(ir: &mut Ir<'_>, op: AddUIExtendedOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    if is_zero(cx, constants[1]) {
        return Some(Folded::Many(vec![op.lhs(cx).into(), filled_like(cx, op.overflow(cx), 0)?.into()]));
    }
    let sum = evaluate(cx, *op, constants, |lhs, rhs| Some(lhs.wrapping_add(rhs)))?;
    let carries = |lhs: ApInt, rhs| Some(ApInt::from_bool(lhs.overflowing_uadd(&rhs).1));
    Some(Folded::Many(vec![sum.into(), fold_binary(cx, constants, op.overflow(cx).ty(cx), carries)?.into()]))
}

fn both_halves(cx: &Context, op: Op, constants: Constants<'_>, high: fn(&ApInt, &ApInt) -> ApInt) -> Option<Folded> {
    if let Some(zero) = constants[1].filter(|&rhs| is_zero(cx, rhs)) {
        return Some(Folded::Many(vec![zero.into(); 2]));
    }
    let low = evaluate(cx, op, constants, |lhs, rhs| Some(lhs.wrapping_mul(rhs)))?;
    Some(Folded::Many(vec![low.into(), evaluate(cx, op, constants, |lhs, rhs| Some(high(lhs, rhs)))?.into()]))
}

pub(crate) fn mulsi_extended(ir: &mut Ir<'_>, op: Op, constants: Constants<'_>) -> Option<Folded> {
    both_halves(ir, op, constants, ApInt::smul_high)
}

pub(crate) fn mului_extended(ir: &mut Ir<'_>, op: MulExtendedOp, constants: Constants<'_>) -> Option<Folded> {
    if is_one(ir, constants[1]) {
        return Some(Folded::Many(vec![op.lhs(ir).into(), filled_like(ir, op.lhs(ir), 0)?.into()]));
    }
    both_halves(ir, *op, constants, ApInt::umul_high)
}

/// Gives `None` where the division is undefined, which is then left to happen at run time.
type Division = fn(&ApInt, &ApInt) -> Option<ApInt>;

fn quotient(cx: &Context, op: IntBinaryOp, constants: Constants<'_>, divide: Division) -> Option<Folded> {
    if is_one(cx, constants[1]) {
        return Some(op.lhs(cx).into());
    }
    evaluate(cx, *op, constants, divide).map(Folded::from)
}

/// `(a * b) / b` is `a`, if the product has `no_wrap`.
fn other_factor(cx: &Context, op: IntBinaryOp, no_wrap: IntegerOverflowFlags) -> Option<Folded> {
    let product =
        defined_by::<MulIOp>(cx, op.lhs(cx)).filter(|product| product.overflow_flags(cx).contains(no_wrap))?;
    other_operand(cx, **product, op.rhs(cx)).map(Folded::from)
}

pub(crate) fn divui(ir: &mut Ir<'_>, op: IntBinaryOp, constants: Constants<'_>) -> Option<Folded> {
    quotient(ir, op, constants, ApInt::udiv).or_else(|| other_factor(ir, op, IntegerOverflowFlags::NUW))
}

pub(crate) fn divsi(ir: &mut Ir<'_>, op: IntBinaryOp, constants: Constants<'_>) -> Option<Folded> {
    quotient(ir, op, constants, ApInt::sdiv).or_else(|| other_factor(ir, op, IntegerOverflowFlags::NSW))
}

pub(crate) fn ceildivsi(ir: &mut Ir<'_>, op: IntBinaryOp, constants: Constants<'_>) -> Option<Folded> {
    // MLIR divides the magnitudes, and so does not fold where one of them does not fit.
    quotient(ir, op, constants, |lhs, rhs| {
        lhs.sdiv_ceil(rhs).filter(|_| lhs.is_zero() || !(lhs.is_signed_min() || rhs.is_signed_min()))
    })
}

fn remainder(cx: &Context, op: IntBinaryOp, constants: Constants<'_>, divide: Division) -> Option<Folded> {
    if is_one(cx, constants[1]) { filled_like(cx, op.lhs(cx), 0) } else { evaluate(cx, *op, constants, divide) }
        .map(Folded::from)
}

fn shift(cx: &Context, op: IntBinaryOp, constants: Constants<'_>, by: fn(&ApInt, u32) -> ApInt) -> Option<Folded> {
    if is_zero(cx, constants[1]) {
        return Some(op.lhs(cx).into());
    }
    if constants.iter().any(|constant| constant.is_none_or(|constant| is_poison(cx, constant))) {
        return None;
    }
    let within_width = |value: &ApInt, amount: &ApInt| {
        amount.to_u64().filter(|&amount| amount < value.width().into()).map(|amount| by(value, amount as u32))
    };
    evaluate(cx, *op, constants, within_width).map(Folded::from)
}

/// A minimum or a maximum, for which one end of the range always `wins` and the other always `loses`.
fn extreme(
    cx: &Context,
    op: IntBinaryOp,
    constants: Constants<'_>,
    choose: fn(&ApInt, &ApInt) -> ApInt,
    wins: fn(&ApInt) -> bool,
    loses: fn(&ApInt) -> bool,
) -> Option<Folded> {
    if op.lhs(cx) == op.rhs(cx) || is_int(cx, constants[1], wins) {
        return Some(op.rhs(cx).into());
    }
    if is_int(cx, constants[1], loses) {
        return Some(op.lhs(cx).into());
    }
    total(cx, *op, constants, choose)
}

/// Defines hooks that give methods of [`ApInt`] to one of the functions above.
macro_rules! folds {
    ($($name:ident: $family:ident($($method:ident),*);)*) => {$(
        pub(crate) fn $name(ir: &mut Ir<'_>, op: IntBinaryOp, constants: Constants<'_>) -> Option<Folded> {
            $family(ir, op, constants, $(ApInt::$method),*)
        }
    )*};
}

folds! {
    ceildivui: quotient(udiv_ceil);
    floordivsi: quotient(sdiv_floor);
    remui: remainder(urem);
    remsi: remainder(srem);
    shli: shift(shl);
    shrui: shift(lshr);
    shrsi: shift(ashr);
    maxsi: extreme(smax, is_signed_max, is_signed_min);
    minsi: extreme(smin, is_signed_min, is_signed_max);
    maxui: extreme(umax, is_all_ones, is_zero);
    minui: extreme(umin, is_zero, is_all_ones);
}

/// The constant `-1`, if one operand is the other with all its bits flipped by that.
fn complementing_mask(cx: &Context, op: IntBinaryOp) -> Option<Value> {
    either_way(cx, op, |value, complement| {
        let flip = defined_by::<XOrIOp>(cx, complement).filter(|flip| flip.lhs(cx) == value)?;
        Some(flip.rhs(cx)).filter(|&mask| is_int(cx, mask, ApInt::is_all_ones))
    })
}

pub(crate) fn andi(ir: &mut Ir<'_>, op: IntBinaryOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    if is_zero(cx, constants[1]) {
        return Some(op.rhs(cx).into());
    }
    if is_int(cx, constants[1], ApInt::is_all_ones) {
        return Some(op.lhs(cx).into());
    }
    if let Some(mask) = complementing_mask(cx, op) {
        return filled_like(cx, mask, 0).map(Folded::from);
    }
    // (a & b) & a
    let repeated = |inner, operand| other_operand(cx, *defined_by::<AndIOp>(cx, inner)?, operand).map(|_| inner.into());
    either_way(cx, op, repeated).or_else(|| total(cx, *op, constants, ApInt::and))
}

pub(crate) fn ori(ir: &mut Ir<'_>, op: IntBinaryOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    if is_zero(cx, constants[1]) {
        return Some(op.lhs(cx).into());
    }
    if is_int(cx, constants[1], ApInt::is_all_ones) {
        return constants[1].map(Folded::from);
    }
    complementing_mask(cx, op).map(Folded::from).or_else(|| total(cx, *op, constants, ApInt::or))
}

pub(crate) fn xori(ir: &mut Ir<'_>, op: IntBinaryOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    if is_zero(cx, constants[1]) {
        return Some(op.lhs(cx).into());
    }
    if op.lhs(cx) == op.rhs(cx) {
        return filled_like(cx, op.lhs(cx), 0).map(Folded::from);
    }
    // (a ^ b) ^ b
    let undone = |inner, operand| other_operand(cx, *defined_by::<XOrIOp>(cx, inner)?, operand);
    either_way(cx, op, undone).map(Folded::from).or_else(|| total(cx, *op, constants, ApInt::xor))
}
