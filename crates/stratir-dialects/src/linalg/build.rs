//! Builders for the patterns: ops with their implied bodies, and copies with other operands.

use stratir_core::define::TypedOp;
use stratir_core::{Ir, Location, Mapping, Op, Result, Type, Value};

use super::{BroadcastOp, FillOp, StructuredOp, TransposeOp};
use crate::common::destination::inits;

fn with_body(ir: &mut Ir<'_>, op: StructuredOp) -> Result<Value> {
    op.build_implied_body(ir)?;
    Ok(op.to_value(ir))
}

/// A `fill` of the tensor `init`.
pub(super) fn fill(ir: &mut Ir<'_>, location: Location, value: Value, init: Value) -> Result<Value> {
    let op = FillOp::create(ir, location, &[init.ty(ir)], &[value], &[init])?;
    with_body(ir, **op)
}

/// A `transpose` of tensors.
pub(super) fn transpose(
    ir: &mut Ir<'_>,
    location: Location,
    input: Value,
    init: Value,
    permutation: &[i64],
) -> Result<Value> {
    let op = TransposeOp::create(ir, location, &[init.ty(ir)], input, init, permutation)?;
    with_body(ir, *op)
}

/// A `broadcast` of tensors.
pub(super) fn broadcast(
    ir: &mut Ir<'_>,
    location: Location,
    input: Value,
    init: Value,
    dimensions: &[i64],
) -> Result<Value> {
    let op = BroadcastOp::create(ir, location, &[init.ty(ir)], input, init, dimensions)?;
    with_body(ir, *op)
}

/// A copy of an op on tensors with other operands, whose results have the types of its new inits.
pub(super) fn clone_with_operands(ir: &mut Ir<'_>, op: impl TypedOp, operands: &[Value]) -> Result<Op> {
    let cx = ir.context();
    let copy = ir.clone_op(op.op(), &mut Mapping::new())?;
    ir.set_operands(copy, operands)?;
    let types: Vec<Type> = inits(cx, copy).types().collect();
    copy.results(cx).zip(types).try_for_each(|(result, ty)| ir.set_type(result, ty))?;
    Ok(copy)
}
