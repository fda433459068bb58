//! Making constants. Each function that gives a value creates an `arith.constant` at the insertion point.

use stratir_core::define::FoldResult;
use stratir_core::{Attribute, AttributeKind, Context, Ir, Location, Op, Result, Type, Value};

use super::ConstantOp;
use crate::common::constant_folding::filled_with;

impl ConstantOp {
    /// Whether an `arith.constant` of type `ty` can hold `value`.
    pub(crate) fn is_buildable_with(cx: &Context, value: Attribute, ty: Type) -> bool {
        value.ty(cx) == Some(ty) && (!ty.is_integer(cx) || ty.is_signless_integer(cx)) && is_numeric(cx, value)
    }
}

pub(super) fn is_numeric(cx: &Context, value: Attribute) -> bool {
    matches!(value.kind(cx), AttributeKind::Integer { .. } | AttributeKind::Float(_)) || value.is_elements(cx)
}

/// The `materialize_constant` hook of `arith`, and of the dialects that have no constants of their own.
pub(crate) fn materialize(ir: &mut Ir<'_>, value: Attribute, ty: Type, location: Location) -> Option<Op> {
    if !ConstantOp::is_buildable_with(ir, value, ty) {
        return crate::ub::materialize_poison(ir, value, ty, location);
    }
    ConstantOp::create(ir, location, value).ok().map(Op::from)
}

/// The constant `value`.
pub(crate) fn constant(ir: &mut Ir<'_>, location: Location, value: Attribute) -> Result<Value> {
    Ok(ConstantOp::create(ir, location, value)?.to_value(ir))
}

/// A constant of type `index`.
pub(crate) fn constant_index(ir: &mut Ir<'_>, location: Location, value: i64) -> Result<Value> {
    constant(ir, location, Attribute::index(ir, value))
}

/// A constant of type `i1`.
pub(crate) fn constant_bool(ir: &mut Ir<'_>, location: Location, value: bool) -> Result<Value> {
    constant(ir, location, Attribute::bool(ir, value))
}

/// A whole number as an integer, an index or a float of type `ty`, or in each element if `ty` is shaped.
pub fn constant_int(ir: &mut Ir<'_>, location: Location, ty: Type, value: i64) -> Result<Value> {
    constant(ir, location, filled_with(ir, ty, value)?)
}

/// The value itself, or a constant for the attribute.
pub(crate) fn value_or_constant(ir: &mut Ir<'_>, location: Location, result: FoldResult) -> Result<Value> {
    match result {
        FoldResult::Value(value) => Ok(value),
        FoldResult::Attribute(value) => constant(ir, location, value),
    }
}
