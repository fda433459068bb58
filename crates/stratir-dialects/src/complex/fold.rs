//! Folds. Those that could change a result need the fast-math flags that allow the change.

use stratir_core::define::Folded;
use stratir_core::{ApFloat, Attribute, Context, Ir, Value};

use super::*;
use crate::arith::FastMathFlags;
use crate::common::matchers::defined_by;

type Constants<'a> = &'a [Option<Attribute>];

fn parts(cx: &Context, constant: Option<Attribute>) -> Option<[ApFloat; 2]> {
    let &[real, imag] = constant?.as_array(cx)? else { return None };
    Some([real.as_ap_float(cx)?, imag.as_ap_float(cx)?])
}

fn is_one([real, imag]: [ApFloat; 2]) -> bool {
    real.is_one() && imag.is_zero()
}

pub(super) fn create(ir: &mut Ir<'_>, op: CreateOp, _: Constants<'_>) -> Option<Folded> {
    let whole = defined_by::<ReOp>(ir, op.real(ir))?.complex(ir);
    (defined_by::<ImOp>(ir, op.imaginary(ir))?.complex(ir) == whole).then(|| whole.into())
}

pub(super) fn bitcast(ir: &mut Ir<'_>, op: BitcastOp, _: Constants<'_>) -> Option<Folded> {
    (op.operand(ir).ty(ir) == op.to_value(ir).ty(ir)).then(|| op.operand(ir).into())
}

/// `re` and `im`.
pub(super) fn part(ir: &mut Ir<'_>, op: UnaryOp, constants: Constants<'_>) -> Option<Folded> {
    let index = usize::from(op.is::<ImOp>(ir));
    if let Some(parts @ [_, _]) = constants[0].and_then(|constant| constant.as_array(ir)) {
        return Some(parts[index].into());
    }
    Some(defined_by::<CreateOp>(ir, op.complex(ir))?.operand(ir, index).into())
}

/// `neg` and `conj`.
pub(super) fn undo_itself(ir: &mut Ir<'_>, op: UnaryOp, _: Constants<'_>) -> Option<Folded> {
    let inner = defined_by::<UnaryOp>(ir, op.complex(ir)).filter(|inner| inner.name(ir) == op.name(ir))?;
    Some(inner.complex(ir).into())
}

pub(super) fn exp(ir: &mut Ir<'_>, op: ExpOp, _: Constants<'_>) -> Option<Folded> {
    let log = defined_by::<LogOp>(ir, op.complex(ir))?;
    op.fastmath(ir).contains(FastMathFlags::REASSOC).then(|| log.complex(ir).into())
}

pub(super) fn log(ir: &mut Ir<'_>, op: LogOp, _: Constants<'_>) -> Option<Folded> {
    let exp = defined_by::<ExpOp>(ir, op.complex(ir))?;
    op.fastmath(ir).contains(FastMathFlags::REASSOC).then(|| exp.complex(ir).into())
}

/// The left operand, if the right is a zero that changes nothing: one whose parts pass `is_neutral`, or any with `nsz`.
fn skip_zero(cx: &Context, op: BinaryOp, rhs: Option<Attribute>, is_neutral: fn(ApFloat) -> bool) -> Option<Value> {
    let is_neutral = if op.fastmath(cx).contains(FastMathFlags::NSZ) { ApFloat::is_zero } else { is_neutral };
    parts(cx, rhs)?.into_iter().all(is_neutral).then(|| op.lhs(cx))
}

pub(super) fn add(ir: &mut Ir<'_>, op: BinaryOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let undone = |difference, term| {
        let difference = defined_by::<SubOp>(cx, difference).filter(|difference| difference.rhs(cx) == term)?;
        op.fastmath(cx).contains(FastMathFlags::REASSOC).then(|| difference.lhs(cx))
    };
    undone(op.lhs(cx), op.rhs(cx))
        .or_else(|| undone(op.rhs(cx), op.lhs(cx)))
        .or_else(|| skip_zero(cx, op, constants[1], ApFloat::is_negative_zero))
        .map(Folded::from)
}

pub(super) fn sub(ir: &mut Ir<'_>, op: BinaryOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    defined_by::<AddOp>(cx, op.lhs(cx))
        .filter(|sum| sum.rhs(cx) == op.rhs(cx) && op.fastmath(cx).contains(FastMathFlags::REASSOC))
        .map(|sum| sum.lhs(cx))
        .or_else(|| skip_zero(cx, op, constants[1], ApFloat::is_positive_zero))
        .map(Folded::from)
}

/// `mul` and `div`. The imaginary zero still turns an infinite part into NaN, and can flip the sign of a zero.
pub(super) fn skip_one(ir: &mut Ir<'_>, op: BinaryOp, constants: Constants<'_>) -> Option<Folded> {
    let is_allowed = op.fastmath(ir).contains(FastMathFlags::NNAN | FastMathFlags::NSZ);
    (is_allowed && is_one(parts(ir, constants[1])?)).then(|| op.lhs(ir).into())
}
