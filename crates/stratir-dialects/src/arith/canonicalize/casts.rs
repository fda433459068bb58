//! Patterns that merge casts, or move ops across them.

use stratir_core::define::{Matched, PatternResult, TypedOp, require};
use stratir_core::{ApFloat, Context, Ir, Op, Value};

use super::{create_like, fused, replace};
use crate::arith::*;
use crate::common::matchers::{defined_by, follows_its_operands, is_int};

fn element_width(cx: &Context, value: Value) -> Option<u32> {
    value.ty(cx).element_type(cx).integer_storage_width(cx)
}

/// Replaces the cast `op` of the cast `inner` with a single one of the kind of `model`.
fn merge_casts(ir: &mut Ir<'_>, op: Op, inner: Op, model: Op) -> PatternResult {
    let cx = ir.context();
    let new = create_like(ir, model, fused(cx, [op, inner]), &[inner.operand(cx, 0)], op.result(cx, 0).ty(cx))?;
    replace(ir, op, new)
}

/// The ops that define both operands, if they are the same extension from the same type.
#[inline]
fn extended_operands(cx: &Context, op: Op) -> Option<(ExtensionOp, ExtensionOp)> {
    let lhs = defined_by::<ExtensionOp>(cx, op.operand(cx, 0))?;
    let rhs = defined_by::<ExtensionOp>(cx, op.operand(cx, 1))?;
    (lhs.name(cx) == rhs.name(cx) && lhs.r#in(cx).ty(cx) == rhs.r#in(cx).ty(cx)).then_some((lhs, rhs))
}

/// A bitwise op on two extensions is the extension of that op.
pub(crate) fn narrow_bitwise(ir: &mut Ir<'_>, op: Op) -> PatternResult {
    let cx = ir.context();
    let (lhs, rhs) = extended_operands(cx, op).matched()?;
    let location = fused(cx, [op, lhs.op(), rhs.op()]);
    let narrow = create_like(ir, op, location, &[lhs.r#in(cx), rhs.r#in(cx)], lhs.r#in(cx).ty(cx))?;
    let new = create_like(ir, lhs.op(), location, &[narrow.result(cx, 0)], lhs.out(cx).ty(cx))?;
    replace(ir, op, new)
}

/// Two extensions are equal if what they extend is.
pub(crate) fn narrow_equality(ir: &mut Ir<'_>, op: CmpIOp) -> PatternResult {
    let cx = ir.context();
    let (lhs, rhs) = extended_operands(cx, *op).matched()?;
    require(matches!(op.predicate(cx), CmpIPredicate::Eq | CmpIPredicate::Ne))?;
    let new = CmpIOp::create(ir, fused(cx, [*op, lhs.op(), rhs.op()]), lhs.r#in(cx), rhs.r#in(cx), op.predicate(cx))?;
    replace(ir, op, new)
}

/// What has been extended with zeros has a sign of zero.
pub(crate) fn sign_extension_of_zero_extension(ir: &mut Ir<'_>, op: Op) -> PatternResult {
    let inner = defined_by::<ExtUIOp>(ir, op.operand(ir, 0)).matched()?.op();
    merge_casts(ir, op, inner, inner)
}

/// A truncation that drops only some of the bits that an extension added is a shorter extension.
pub(crate) fn truncation_of_extension(ir: &mut Ir<'_>, op: TruncIOp) -> PatternResult {
    let inner = defined_by::<ExtensionOp>(ir, op.r#in(ir)).matched()?;
    require(element_width(ir, inner.r#in(ir)) < element_width(ir, op.out(ir)))?;
    merge_casts(ir, op.op(), inner.op(), inner.op())
}

/// If a truncation drops just the bits that a shift filled in, they may as well be zeros.
pub(crate) fn truncation_of_signed_shift(ir: &mut Ir<'_>, op: TruncIOp) -> PatternResult {
    let cx = ir.context();
    let shift = defined_by::<ShRSIOp>(cx, op.r#in(cx)).matched()?;
    let dropped = element_width(cx, op.r#in(cx)).matched()? - element_width(cx, op.out(cx)).matched()?;
    require(is_int(cx, shift.rhs(cx), |amount| amount.to_u64() == Some(dropped.into())))?;
    let location = fused(cx, [op.op(), shift.op()]);
    let shift = ShRUIOp::build(ir, location, shift.lhs(cx), shift.rhs(cx)).is_exact(shift.is_exact(cx)).finish()?;
    // With zeros on top, a negative result would count as a signed overflow.
    let flags = op.overflow_flags(cx).without(IntegerOverflowFlags::NSW);
    let new = TruncIOp::build(ir, location, op.out(cx).ty(cx), shift.to_value(cx)).overflow_flags(flags).finish()?;
    replace(ir, op, new)
}

/// An integer can go straight to the narrow float, if its stop in the wide one makes no difference.
pub(crate) fn truncation_of_int_to_float(ir: &mut Ir<'_>, op: TruncFOp) -> PatternResult {
    let cx = ir.context();
    let inner = defined_by::<IntToFloatOp>(cx, op.r#in(cx)).filter(|_| op.roundingmode(cx).is_none()).matched()?;
    let kind = |value: Value| value.ty(cx).element_type(cx).float_kind(cx).matched();
    let exact_bits = kind(op.r#in(cx))?.mantissa_width();
    // Rounding twice is not rounding once. So the first step has to be exact, or else the second has to overflow.
    let overflows_first = ApFloat::largest(kind(op.out(cx))?).to_f64() < f64::from(exact_bits - 1).exp2();
    require(overflows_first || element_width(cx, inner.r#in(cx)) <= Some(exact_bits))?;
    merge_casts(ir, op.op(), inner.op(), inner.op())
}

/// A cast there and back does nothing, if the type in between has room for all the bits.
pub(crate) fn index_round_trip(ir: &mut Ir<'_>, op: IndexConversionOp) -> PatternResult {
    require(follows_its_operands(ir, op.op()))?;
    let cx = ir.context();
    let inner =
        defined_by::<IndexConversionOp>(cx, op.r#in(cx)).filter(|inner| inner.name(cx) == op.name(cx)).matched()?;
    let source = inner.operand(cx, 0);
    require(source.ty(cx) == op.out(cx).ty(cx) && element_width(cx, source) <= element_width(cx, op.r#in(cx)))?;
    Ok(ir.replace_op(op.op(), &[source])?)
}

/// A cast to `index` can do the extension itself.
pub(crate) fn index_cast_of_extension(ir: &mut Ir<'_>, op: Op) -> PatternResult {
    let inner = defined_by::<ExtensionOp>(ir, op.operand(ir, 0)).matched()?;
    require(inner.is::<ExtSIOp>(ir) == op.is::<IndexCastOp>(ir))?;
    merge_casts(ir, op, inner.op(), op)
}

/// Two bitcasts in a row are one.
pub(crate) fn merge_bitcasts(ir: &mut Ir<'_>, op: Op) -> PatternResult {
    let inner = op.operand(ir, 0).defining_op(ir).matched()?;
    #[cfg(feature = "complex")]
    if inner.is::<crate::complex::BitcastOp>(ir) {
        return crate::complex::merge_bitcasts(ir, op);
    }
    require(inner.is::<BitcastOp>(ir) && follows_its_operands(ir, inner))?;
    merge_casts(ir, op, inner, op)
}
