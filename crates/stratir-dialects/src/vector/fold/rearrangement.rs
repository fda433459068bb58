//! Folds of the ops that repeat, reorder or reinterpret elements.

use stratir_core::define::Folded;
use stratir_core::{ApInt, Attribute, Context, FloatKind, Ir, Type};

use super::constants::{filled, if_poison};
use super::{Constants, with_operand};
use crate::vector::matchers::shape_cast_source;
use crate::vector::shape::{POISON_INDEX, dims, element, is_broadcastable, shape};
use crate::vector::{BitCastOp, BroadcastOp, ShapeCastOp, ShuffleOp, TransposeOp};

/// What any rearrangement makes of poison or of a splat.
fn uniform(cx: &Context, constant: Option<Attribute>, ty: Type) -> Option<Folded> {
    if_poison(cx, constant).or_else(|| filled(cx, ty, constant?.as_splat(cx)?)).map(Folded::from)
}

pub(crate) fn broadcast(ir: &mut Ir<'_>, op: BroadcastOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let (source, ty) = (op.source(cx), op.vector(cx).ty(cx));
    if source.ty(cx) == ty {
        return Some(source.into());
    }
    // A cast that only adds or drops leading dimensions of size one makes no difference.
    if let Some(uncast) = shape_cast_source(cx, source)
        && is_broadcastable(cx, uncast.ty(cx), ty)
        && dims(cx, uncast).iter().rev().zip(dims(cx, source).iter().rev()).all(|(a, b)| a == b)
    {
        return with_operand(ir, *op, 0, uncast);
    }
    uniform(cx, constants[0], ty).or_else(|| filled(cx, ty, constants[0]?).map(Folded::from))
}

pub(crate) fn shuffle(ir: &mut Ir<'_>, op: ShuffleOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let (mask, ty) = (op.mask(cx), op.vector(cx).ty(cx));
    let (first_rows, second_rows) = (*shape(cx, op.v1(cx)).first()?, *shape(cx, op.v2(cx)).first()?);
    for (operand, start, rows) in [(op.v1(cx), 0, first_rows), (op.v2(cx), first_rows, second_rows)] {
        if mask.iter().copied().eq(start..start.saturating_add(rows)) {
            return Some(operand.into());
        }
    }
    let dense = |constant: Option<Attribute>| match if_poison(cx, constant) {
        Some(_) => Some(None),
        None => constant?.as_dense_elements(cx).map(Some),
    };
    let (first, second) = (dense(constants[0])?, dense(constants[1])?);
    let Some(defined) = first.or(second) else { return constants[0].map(Folded::from) };
    (shape(cx, ty).len() == 1).then_some(())?;
    // A constant cannot be poison in part, so any element stands in for it.
    let pick = |&index: &i64| {
        let (from, index) = if index < first_rows { (first, index) } else { (second, index - first_rows) };
        from.filter(|_| index != POISON_INDEX).map_or_else(|| defined.get(0), |from| from.get(index as u64))
    };
    Attribute::dense(cx, ty, &mask.iter().map(pick).collect::<Option<Vec<_>>>()?).ok().map(Folded::from)
}

pub(crate) fn shape_cast(ir: &mut Ir<'_>, op: ShapeCastOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let (source, ty) = (op.source(cx), op.result(cx).ty(cx));
    if source.ty(cx) == ty {
        return Some(source.into());
    }
    let untransposed = || Some(source.defined_by::<TransposeOp>(cx).filter(|op| op.keeps_order(cx))?.vector(cx));
    if let Some(earlier) = shape_cast_source(cx, source).or_else(untransposed) {
        return with_operand(ir, *op, 0, earlier);
    }
    uniform(cx, constants[0], ty).or_else(|| constants[0]?.as_dense_elements(cx)?.reshape(ty).ok().map(Folded::from))
}

pub(crate) fn transpose(ir: &mut Ir<'_>, op: TransposeOp, constants: Constants<'_>) -> Option<Folded> {
    let (source, ty) = (op.vector(ir), op.result(ir).ty(ir));
    uniform(ir, constants[0], ty).or_else(|| (source.ty(ir) == ty && op.keeps_order(ir)).then(|| source.into()))
}

pub(crate) fn bitcast(ir: &mut Ir<'_>, op: BitCastOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let (source, ty) = (op.source(cx), op.result(cx).ty(cx));
    if source.ty(cx) == ty {
        return Some(source.into());
    }
    if let Some(earlier) = source.defined_by::<BitCastOp>(cx).map(|earlier| earlier.source(cx)) {
        return if earlier.ty(cx) == ty { Some(earlier.into()) } else { with_operand(ir, *op, 0, earlier) };
    }
    // The copies of a splat's element fill a wider one in the same way, whatever the byte order.
    let (scalar, from, to) = (constants[0]?.as_splat(cx)?, element(cx, source), element(cx, ty));
    let widened = if from.float_kind(cx) == Some(FloatKind::F16) && to.float_kind(cx) == Some(FloatKind::F32) {
        let half = constants[0]?.as_dense_elements(cx)?.bytes()?.get(..2)?;
        Attribute::dense_from_bytes(cx, Type::vector(cx, &[1], to).ok()?, &half.repeat(2)).ok()?.as_splat(cx)?
    } else {
        (from.is_integer(cx) && to.is_integer(cx)).then_some(())?;
        Attribute::ap_int(cx, to, &repeated(scalar.as_ap_int(cx)?, from.bit_width(cx)?, to.bit_width(cx)?)?).ok()?
    };
    filled(cx, ty, widened).map(Folded::from)
}

/// An integer of `from` bits, repeated to fill `to` bits.
fn repeated(value: &ApInt, from: u32, to: u32) -> Option<ApInt> {
    (from > 0 && from <= to && to.is_multiple_of(from)).then_some(())?;
    let (mut bits, mut filled) = (value.zext(to), from);
    while filled < to {
        bits = bits.or(&bits.shl(filled));
        filled *= 2;
    }
    Some(bits)
}
