//! Folds of comparisons and of `select`.

use std::cmp::Ordering;

use stratir_core::define::Folded;
use stratir_core::{ApFloat, ApInt, Attribute, Context, Ir};

use super::Constants;
use crate::arith::*;
use crate::common::constant_folding::{fold_binary, uniform};
use crate::common::matchers::{defined_by, is_one, is_zero, uniform_int};
use crate::ub::is_poison;

pub(crate) fn cmpi(ir: &mut Ir<'_>, op: CmpIOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let (lhs, rhs) = (op.lhs(cx), op.rhs(cx));
    if lhs != rhs {
        constants[0].or(constants[1])?;
    }
    let (predicate, ty) = (op.predicate(cx), op.to_value(cx).ty(cx));
    if lhs == rhs {
        return uniform(cx, ty, ApInt::from_bool(predicate.accepts(Ordering::Equal))).map(Folded::from);
    }
    // Asking whether a truth value is true gives that value.
    if predicate == CmpIPredicate::Ne && is_zero(cx, constants[1]) {
        let bit = defined_by::<ExtensionOp>(cx, lhs).map_or(lhs, |extension| extension.r#in(cx));
        if bit.ty(cx) == ty {
            return Some(bit.into());
        }
    }
    if predicate == CmpIPredicate::Eq && lhs.ty(cx) == ty && is_one(cx, constants[1]) {
        return Some(lhs.into());
    }
    if constants[1].is_none() {
        op.set_predicate(ir, predicate.swapped()).ok()?;
        return ir.set_operands(*op, &[rhs, lhs]).ok().map(|()| Folded::InPlace);
    }
    if constants.iter().flatten().any(|&constant| is_poison(cx, constant)) {
        return None;
    }
    fold_binary(cx, constants, ty, |lhs, rhs| Some(ApInt::from_bool(predicate.evaluate(&lhs, &rhs)))).map(Folded::from)
}

/// As in MLIR, only scalars fold.
pub(crate) fn cmpf(ir: &mut Ir<'_>, op: CmpFOp, constants: Constants<'_>) -> Option<Folded> {
    let [lhs, rhs] = [0, 1].map(|index| constants[index]?.as_ap_float(ir));
    let has_nan = lhs.is_some_and(ApFloat::is_nan) || rhs.is_some_and(ApFloat::is_nan);
    let order = if has_nan { None } else { lhs?.compare(rhs?) };
    Some(Attribute::bool(ir, op.predicate(ir).accepts(order)).into())
}

pub(crate) fn select(ir: &mut Ir<'_>, op: SelectOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let (condition, if_true, if_false) = (op.condition(cx), op.true_value(cx), op.false_value(cx));
    if if_true == if_false {
        return Some(if_true.into());
    }
    if let Some(known) = uniform_int(cx, constants[0]) {
        return Some(if known.is_zero() { if_false } else { if_true }.into());
    }
    for (constant, other) in [(constants[1], if_false), (constants[2], if_true)] {
        if constant.is_some_and(|constant| is_poison(cx, constant)) {
            return Some(other.into());
        }
    }
    if is_one(cx, constants[1]) && is_zero(cx, constants[2]) && if_true.ty(cx).is_bool(cx) {
        return Some(condition.into());
    }
    // When the two are equal, either will do.
    if let Some(comparison) = defined_by::<CmpIOp>(cx, condition)
        && [(if_true, if_false), (if_false, if_true)].contains(&(comparison.lhs(cx), comparison.rhs(cx)))
    {
        return match comparison.predicate(cx) {
            CmpIPredicate::Eq => Some(if_false.into()),
            CmpIPredicate::Ne => Some(if_true.into()),
            _ => None,
        };
    }
    select_elements(cx, constants).map(Folded::from)
}

fn select_elements(cx: &Context, constants: Constants<'_>) -> Option<Attribute> {
    let dense = |index: usize| constants[index]?.as_dense_elements(cx);
    let (mask, if_true, if_false) = (dense(0)?, dense(1)?, dense(2)?);
    let chosen = mask.ints()?.zip(0..).map(|(bit, index)| if bit.is_zero() { &if_false } else { &if_true }.get(index));
    Attribute::dense(cx, if_true.ty(), &chosen.collect::<Option<Vec<_>>>()?).ok()
}
