//! Folds of floating-point arithmetic.

use stratir_core::define::Folded;
use stratir_core::{ApFloat, Context, Ir};
use stratir_numeric::RoundingMode::NearestTiesToEven;

use super::Constants;
use crate::arith::{FastMathFlags, FloatBinaryOp, NegFOp};
use crate::common::constant_folding::{fold_binary, fold_unary};
use crate::common::matchers::{defined_by, is_float};

pub(crate) fn negf(ir: &mut Ir<'_>, op: NegFOp, constants: Constants<'_>) -> Option<Folded> {
    if let Some(inner) = defined_by::<NegFOp>(ir, op.operand(ir)) {
        return Some(inner.operand(ir).into());
    }
    fold_unary(ir, constants[0], op.to_value(ir).ty(ir), |value: ApFloat| Some(value.neg())).map(Folded::from)
}

/// An op that gives its left operand if the right one `is_neutral`, and else `function` of the two.
#[inline]
fn binary(
    cx: &Context,
    op: FloatBinaryOp,
    constants: Constants<'_>,
    is_neutral: impl Fn(ApFloat) -> bool,
    function: impl Fn(ApFloat, ApFloat) -> ApFloat,
) -> Option<Folded> {
    constants[0].or(constants[1])?;
    if is_float(cx, constants[1], is_neutral) {
        return Some(op.lhs(cx).into());
    }
    fold_binary(cx, constants, op.to_value(cx).ty(cx), |lhs, rhs| Some(function(lhs, rhs))).map(Folded::from)
}

pub(crate) fn addf(ir: &mut Ir<'_>, op: FloatBinaryOp, constants: Constants<'_>) -> Option<Folded> {
    binary(ir, op, constants, ApFloat::is_negative_zero, |lhs, rhs| lhs.add(rhs, NearestTiesToEven).value())
}

pub(crate) fn subf(ir: &mut Ir<'_>, op: FloatBinaryOp, constants: Constants<'_>) -> Option<Folded> {
    binary(ir, op, constants, ApFloat::is_positive_zero, |lhs, rhs| lhs.sub(rhs, NearestTiesToEven).value())
}

pub(crate) fn mulf(ir: &mut Ir<'_>, op: FloatBinaryOp, constants: Constants<'_>) -> Option<Folded> {
    if is_float(ir, constants[1], ApFloat::is_zero)
        && op.fastmath(ir).contains(FastMathFlags::NNAN | FastMathFlags::NSZ)
    {
        return Some(op.rhs(ir).into());
    }
    binary(ir, op, constants, ApFloat::is_one, |lhs, rhs| lhs.mul(rhs, NearestTiesToEven).value())
}

pub(crate) fn divf(ir: &mut Ir<'_>, op: FloatBinaryOp, constants: Constants<'_>) -> Option<Folded> {
    binary(ir, op, constants, ApFloat::is_one, |lhs, rhs| lhs.div(rhs, NearestTiesToEven).value())
}

pub(crate) fn remf(ir: &mut Ir<'_>, op: FloatBinaryOp, constants: Constants<'_>) -> Option<Folded> {
    binary(ir, op, constants, |_| false, |lhs, rhs| lhs.fmod(rhs).value())
}

macro_rules! extremes {
    ($($name:ident: $choose:ident, $is_neutral:expr;)*) => {$(
        pub(crate) fn $name(ir: &mut Ir<'_>, op: FloatBinaryOp, constants: Constants<'_>) -> Option<Folded> {
            if op.lhs(ir) == op.rhs(ir) {
                return Some(op.lhs(ir).into());
            }
            binary(ir, op, constants, $is_neutral, ApFloat::$choose)
        }
    )*};
}

extremes! {
    maximumf: maximum, |value| value.is_infinite() && value.is_negative();
    minimumf: minimum, |value| value.is_infinite() && !value.is_negative();
    // The ops pass over any NaN, even a signaling one.
    maxnumf: maxnum, ApFloat::is_nan;
    minnumf: minnum, ApFloat::is_nan;
}
