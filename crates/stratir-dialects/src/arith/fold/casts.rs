//! Folds of casts.

use stratir_core::define::Folded;
use stratir_core::{ApFloat, ApInt, Context, FloatKind, Ir, Op, Type, Value};
use stratir_numeric::{RoundingMode as Rounding, Status};

use super::Constants;
use crate::arith::*;
use crate::common::constant_folding::{Element, fold_unary, uniform};
use crate::common::matchers::defined_by;

fn target(cx: &Context, op: Op) -> Type {
    op.result(cx, 0).ty(cx).element_type(cx)
}

#[inline]
fn convert<T: Element, R: Element>(
    cx: &Context,
    op: Op,
    constants: Constants<'_>,
    function: impl Fn(T, Type) -> Option<R>,
) -> Option<Folded> {
    constants[0]?;
    let element = target(cx, op);
    fold_unary(cx, constants[0], op.result(cx, 0).ty(cx), |value| function(value, element)).map(Folded::from)
}

fn resize(cx: &Context, op: Op, constants: Constants<'_>, function: fn(&ApInt, u32) -> ApInt) -> Option<Folded> {
    convert(cx, op, constants, |value, ty| Some(function(&value, ty.integer_storage_width(cx)?)))
}

/// Makes the cast start from `source`.
fn bypass(ir: &mut Ir<'_>, op: Op, source: Value) -> Option<Folded> {
    ir.set_operand(op, 0, source).ok().map(|()| Folded::InPlace)
}

pub(crate) fn extui(ir: &mut Ir<'_>, op: Op, constants: Constants<'_>) -> Option<Folded> {
    match defined_by::<ExtUIOp>(ir, op.operand(ir, 0)) {
        Some(inner) => bypass(ir, op, inner.r#in(ir)),
        None => resize(ir, op, constants, ApInt::zext),
    }
}

pub(crate) fn extsi(ir: &mut Ir<'_>, op: Op, constants: Constants<'_>) -> Option<Folded> {
    match defined_by::<ExtSIOp>(ir, op.operand(ir, 0)) {
        Some(inner) => bypass(ir, op, inner.r#in(ir)),
        None => resize(ir, op, constants, ApInt::sext),
    }
}

/// A truncation of what has been widened from `source` without loss, unless `source` is narrower than the result.
fn truncate_source(ir: &mut Ir<'_>, op: Op, source: Value) -> Option<Folded> {
    if source.ty(ir) == op.result(ir, 0).ty(ir) {
        return Some(source.into());
    }
    let is_wider = source.ty(ir).element_type(ir).bit_width(ir) > target(ir, op).bit_width(ir);
    if is_wider { bypass(ir, op, source) } else { None }
}

pub(crate) fn trunci(ir: &mut Ir<'_>, op: TruncIOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    if let Some(extension) = defined_by::<ExtensionOp>(cx, op.r#in(cx)) {
        return truncate_source(ir, op.into(), extension.r#in(cx));
    }
    if let Some(inner) = defined_by::<TruncIOp>(cx, op.r#in(cx)) {
        // The outer flags say nothing about the bits that the inner op drops.
        op.set_overflow_flags(ir, op.overflow_flags(cx) & inner.overflow_flags(cx)).ok()?;
        return bypass(ir, op.into(), inner.r#in(cx));
    }
    resize(cx, op.into(), constants, ApInt::trunc)
}

pub(crate) fn index_cast(ir: &mut Ir<'_>, op: Op, constants: Constants<'_>) -> Option<Folded> {
    resize(ir, op, constants, ApInt::sext_or_trunc)
}

pub(crate) fn index_castui(ir: &mut Ir<'_>, op: Op, constants: Constants<'_>) -> Option<Folded> {
    resize(ir, op, constants, ApInt::zext_or_trunc)
}

/// Only constants that keep their value fold, so the rounding mode does not matter.
fn convert_exactly(cx: &Context, op: Op, constants: Constants<'_>) -> Option<Folded> {
    convert(cx, op, constants, |value: ApFloat, ty| {
        let converted = value.convert(ty.float_kind(cx)?, Rounding::NearestTiesToEven);
        (converted.status().is_ok() && !converted.loses_info()).then(|| converted.value())
    })
}

pub(crate) fn extf(ir: &mut Ir<'_>, op: ExtFOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let may_contract =
        |flags: Option<FastMathFlags>| flags.is_some_and(|flags| flags.contains(FastMathFlags::CONTRACT));
    if let Some(inner) = defined_by::<TruncFOp>(cx, op.r#in(cx))
        && inner.r#in(cx).ty(cx) == op.out(cx).ty(cx)
        && may_contract(inner.fastmath(cx))
        && may_contract(op.fastmath(cx))
    {
        return Some(inner.r#in(cx).into());
    }
    convert_exactly(cx, op.into(), constants)
}

/// Whether `wide` has every finite number of `narrow`.
fn holds_all(wide: FloatKind, narrow: FloatKind) -> bool {
    narrow.mantissa_width() <= wide.mantissa_width()
        && [ApFloat::largest(narrow), ApFloat::smallest(narrow)]
            .iter()
            .all(|value| !value.convert(wide, Rounding::NearestTiesToEven).loses_info())
}

pub(crate) fn truncf(ir: &mut Ir<'_>, op: TruncFOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let Some(extension) = defined_by::<ExtFOp>(cx, op.r#in(cx)) else {
        return convert_exactly(cx, op.into(), constants);
    };
    let kind = |value: Value| value.ty(cx).element_type(cx).float_kind(cx);
    let source = extension.r#in(cx);
    if holds_all(kind(op.r#in(cx))?, kind(source)?) { truncate_source(ir, op.into(), source) } else { None }
}

fn int_to_float(cx: &Context, op: Op, constants: Constants<'_>, signed: bool) -> Option<Folded> {
    convert(cx, op, constants, |value: ApInt, ty| {
        Some(ApFloat::from_int(ty.float_kind(cx)?, &value, signed, Rounding::NearestTiesToEven).value())
    })
}

pub(crate) fn uitofp(ir: &mut Ir<'_>, op: Op, constants: Constants<'_>) -> Option<Folded> {
    int_to_float(ir, op, constants, false)
}

pub(crate) fn sitofp(ir: &mut Ir<'_>, op: Op, constants: Constants<'_>) -> Option<Folded> {
    int_to_float(ir, op, constants, true)
}

fn float_to_int(cx: &Context, op: Op, constants: Constants<'_>, signed: bool) -> Option<Folded> {
    convert(cx, op, constants, |value: ApFloat, ty| {
        let converted = value.to_int(ty.bit_width(cx)?, signed, Rounding::TowardZero);
        (!converted.status().contains(Status::INVALID)).then(|| converted.value())
    })
}

pub(crate) fn fptoui(ir: &mut Ir<'_>, op: Op, constants: Constants<'_>) -> Option<Folded> {
    float_to_int(ir, op, constants, false)
}

pub(crate) fn fptosi(ir: &mut Ir<'_>, op: Op, constants: Constants<'_>) -> Option<Folded> {
    float_to_int(ir, op, constants, true)
}

pub(crate) fn bitcast(ir: &mut Ir<'_>, op: Op, constants: Constants<'_>) -> Option<Folded> {
    let (cx, constant) = (ir.context(), constants[0]?);
    let ty = target(cx, op);
    if let Some(elements) = constant.as_dense_elements(cx) {
        return elements.bitcast(ty).ok().map(Folded::from);
    }
    if crate::ub::is_poison(cx, constant) {
        return (op.result(cx, 0).ty(cx) == ty).then(|| constant.into());
    }
    let bits = constant.as_ap_float(cx).map(ApFloat::bitcast_to_int).or_else(|| constant.as_ap_int(cx).cloned())?;
    match ty.float_kind(cx) {
        Some(kind) => uniform(cx, ty, ApFloat::bitcast_from_int(kind, &bits)),
        None => uniform(cx, ty, bits),
    }
    .map(Folded::from)
}
