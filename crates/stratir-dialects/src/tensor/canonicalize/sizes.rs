//! Answering `dim` from the ops that give its source, and moving constant sizes into types.

use stratir_core::define::{Matched, PatternResult, TypedOp, require};
use stratir_core::{BlockPosition, Context, Ir, Op, Type, Value};

use super::replace_with_cast;
use crate::arith::IndexCastOp;
use crate::common::destination::tied_init;
use crate::common::matchers::{defined_by, follows_its_operands};
use crate::common::mixed::fold_dynamic_sizes;
use crate::common::shapes::shape;
use crate::tensor::*;

pub(crate) fn dim_of_cast(ir: &mut Ir<'_>, op: DimOp) -> PatternResult {
    let cx = ir.context();
    let source = defined_by::<CastOp>(cx, op.source(cx)).matched()?.source(cx);
    require(source.ty(cx).rank(cx) != Some(0))?;
    let size = DimOp::create(ir, op.location(cx), source, op.index(cx))?;
    Ok(ir.replace_op_with(op.op(), size.op())?)
}

pub(crate) fn dim_of_destination_style(ir: &mut Ir<'_>, op: DimOp) -> PatternResult {
    let init = tied_init(ir, op.source(ir)).matched()?;
    Ok(op.set_source(ir, init)?)
}

pub(crate) fn dim_of_reshape(ir: &mut Ir<'_>, op: DimOp) -> PatternResult {
    let cx = ir.context();
    let (reshape, location) = (defined_by::<ReshapeOp>(cx, op.source(cx)).matched()?, op.location(cx));
    let mut size = ExtractOp::create(ir, location, reshape.shape(cx), &[op.index(cx)])?.to_value(cx);
    if !size.ty(cx).is_index(cx) {
        size = IndexCastOp::create(ir, location, Type::index(cx), size)?.to_value(cx);
    }
    Ok(ir.replace_op(op.op(), &[size])?)
}

pub(in crate::tensor) fn dim_of_empty(ir: &mut Ir<'_>, op: DimOp) -> PatternResult {
    require(follows_its_operands(ir, op.op()))?;
    let cx = ir.context();
    let empty = defined_by::<EmptyOp>(cx, op.source(cx)).matched()?;
    let size = dynamic_size(cx, op.source(cx), empty.dynamic_sizes(cx), op.constant_dim(cx).matched()?).matched()?;
    Ok(ir.replace_op(op.op(), &[size])?)
}

/// The type and the operands that an op whose operands are its dynamic sizes has, once constants are in the type.
fn with_constant_sizes(cx: &Context, op: Op) -> PatternResult<(Type, Vec<Value>)> {
    require(op.operands(cx).any(|size| size.as_constant_i64(cx) >= Some(0)))?;
    let (sizes, operands) = fold_dynamic_sizes(cx, shape(cx, op.to_value(cx)), op.operands(cx));
    Ok((op.to_value(cx).ty(cx).with_shape(cx, &sizes)?, operands))
}

pub(in crate::tensor) fn empty_with_constant_sizes(ir: &mut Ir<'_>, op: EmptyOp) -> PatternResult {
    let (ty, sizes) = with_constant_sizes(ir, op.op())?;
    let refined = EmptyOp::create(ir, op.location(ir), ty, &sizes)?;
    replace_with_cast(ir, op, refined.to_value(ir))
}

pub(in crate::tensor) fn generate_with_constant_sizes(ir: &mut Ir<'_>, op: GenerateOp) -> PatternResult {
    let cx = ir.context();
    let (ty, sizes) = with_constant_sizes(cx, op.op())?;
    let refined = GenerateOp::create(ir, op.location(cx), ty, &sizes)?;
    ir.move_blocks(op.body(cx), BlockPosition::End(refined.body(cx)))?;
    replace_with_cast(ir, op, refined.to_value(cx))
}
