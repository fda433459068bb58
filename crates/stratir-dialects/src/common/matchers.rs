//! Questions that folds and patterns ask about operands. None of them allocates for elements of up to 64 bits.

use stratir_core::define::TypedOp;
use stratir_core::{ApFloat, ApInt, Attribute, Context, Op, Value};

/// Whether `op` uses no result of itself, or of a later op in its block.
///
/// Only a graph region allows either, and every cycle in one has such a use. A pattern that replaces an op with a value
/// that it found behind the operands asks this first, since that value could be the op's own result.
#[inline(never)]
pub(crate) fn follows_its_operands(cx: &Context, op: Op) -> bool {
    op.operands(cx).filter_map(|operand| operand.defining_op(cx)).all(|from| from != op && !op.is_before(cx, from))
}

/// The op that defines `value`, if it is a `T` and looking through it cannot lead round a cycle for ever.
#[inline(always)]
pub(crate) fn defined_by<T: TypedOp>(cx: &Context, value: Value) -> Option<T> {
    value.defining_op(cx)?.cast::<T>(cx).filter(|op| follows_its_operands(cx, op.op()))
}

/// A constant, or something that may be one: a value, or an entry of the constants that a fold is given.
pub(crate) trait MaybeConstant: Copy {
    fn attribute(self, cx: &Context) -> Option<Attribute>;
}

impl MaybeConstant for Attribute {
    #[inline]
    fn attribute(self, _: &Context) -> Option<Attribute> {
        Some(self)
    }
}

impl MaybeConstant for Option<Attribute> {
    #[inline]
    fn attribute(self, _: &Context) -> Option<Attribute> {
        self
    }
}

impl MaybeConstant for Value {
    #[inline]
    fn attribute(self, cx: &Context) -> Option<Attribute> {
        self.as_constant(cx)
    }
}

/// The integer that a scalar is, or that all elements of a splat are.
#[inline]
pub(crate) fn uniform_int(cx: &Context, constant: impl MaybeConstant) -> Option<ApInt> {
    let constant = constant.attribute(cx)?;
    match constant.as_ap_int(cx) {
        Some(value) => Some(value.clone()),
        None => constant.as_dense_elements(cx).filter(|elements| elements.is_splat())?.int(0),
    }
}

/// The float that a scalar is, or that all elements of a splat are.
#[inline]
pub(crate) fn uniform_float(cx: &Context, constant: impl MaybeConstant) -> Option<ApFloat> {
    let constant = constant.attribute(cx)?;
    constant.as_ap_float(cx).or_else(|| constant.as_dense_elements(cx).filter(|elements| elements.is_splat())?.float(0))
}

/// Whether it is an integer, or a splat of one, that passes `test`.
#[inline]
pub(crate) fn is_int(cx: &Context, constant: impl MaybeConstant, test: impl FnOnce(&ApInt) -> bool) -> bool {
    uniform_int(cx, constant).is_some_and(|value| test(&value))
}

/// Whether it is a float, or a splat of one, that passes `test`.
#[inline]
pub(crate) fn is_float(cx: &Context, constant: impl MaybeConstant, test: impl FnOnce(ApFloat) -> bool) -> bool {
    uniform_float(cx, constant).is_some_and(test)
}

/// Whether it is the integer 0, or a splat of it.
#[inline]
pub(crate) fn is_zero(cx: &Context, constant: impl MaybeConstant) -> bool {
    is_int(cx, constant, ApInt::is_zero)
}

/// Whether it is the integer 1, or a splat of it.
#[inline]
pub(crate) fn is_one(cx: &Context, constant: impl MaybeConstant) -> bool {
    is_int(cx, constant, ApInt::is_one)
}

/// Whether it is an integer that passes `test`, or dense integers that all do.
pub(crate) fn all_ints(cx: &Context, constant: impl MaybeConstant, test: impl Fn(&ApInt) -> bool) -> bool {
    if let Some(value) = uniform_int(cx, constant) {
        return test(&value);
    }
    let elements = constant.attribute(cx).and_then(|constant| constant.as_dense_elements(cx)?.ints());
    elements.is_some_and(|mut elements| elements.all(|value| test(&value)))
}
