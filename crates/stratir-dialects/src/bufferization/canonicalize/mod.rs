//! The canonicalization patterns of `bufferization` ops, and those of the `tensor` and `memref` ops that use them.

pub(super) mod clone;
pub(super) mod dealloc;

use stratir_core::define::{Matched, PatternResult, TypedOp, ValueEffect, require};
use stratir_core::{Context, DYNAMIC, Ir, Op, Result, Type, Value};

use super::*;
use crate::common::matchers::{defined_by, follows_its_operands};
use crate::common::mixed::fold_dynamic_sizes;
use crate::common::shapes::{are_shapes_compatible, dynamic_count, shape_of};
use crate::{arith, memref, tensor};

/// How many uses of a buffer are searched for a write, so that each load takes constant time.
const MAX_SEARCHED_USES: usize = 256;

pub(super) fn alloc_tensor_with_constant_sizes(ir: &mut Ir<'_>, op: AllocTensorOp) -> PatternResult {
    let cx = ir.context();
    let (ty, location) = (op.to_value(cx).ty(cx), op.location(cx));
    let (known, left) = fold_dynamic_sizes(cx, shape_of(cx, ty), op.dynamic_sizes(cx));
    require(left.len() < op.dynamic_sizes(cx).len())?;
    let refined = AllocTensorOp::create(ir, location, ty.with_shape(cx, &known)?, &left, None, None)?;
    refined.set_memory_space(ir, op.memory_space(cx))?;
    let cast = tensor::create_cast(ir, location, ty, refined.to_value(cx))?;
    Ok(ir.replace_op(op.op(), &[cast])?)
}

pub(super) fn materialize_of_cast(ir: &mut Ir<'_>, op: MaterializeInDestinationOp) -> PatternResult {
    let cx = ir.context();
    let best_shape = |value| shape_of(cx, tensor::source_of_foldable_cast(cx, value).unwrap_or(value).ty(cx));
    require(are_shapes_compatible(best_shape(op.source(cx)), best_shape(op.dest(cx))))?;
    tensor::fold_casts_into_destination_style(ir, op.op())
}

pub(crate) fn dim_of_alloc_tensor(ir: &mut Ir<'_>, op: tensor::DimOp) -> PatternResult {
    require(follows_its_operands(ir, op.op()))?;
    let cx = ir.context();
    let allocation = defined_by::<AllocTensorOp>(cx, op.source(cx)).matched()?;
    let (dim, sizes) = (op.constant_dim(cx).matched()?, shape_of(cx, op.source(cx).ty(cx)));
    require(sizes[dim] == DYNAMIC)?;
    let size = match allocation.copy(cx) {
        Some(copy) => {
            let index = arith::constant_index(ir, allocation.location(cx), dim as i64)?;
            tensor::DimOp::create(ir, allocation.location(cx), copy, index)?.to_value(cx)
        }
        None => allocation.dynamic_sizes(cx).at(dynamic_count(&sizes[..dim])),
    };
    Ok(ir.replace_op(op.op(), &[size])?)
}

pub(crate) fn dim_of_to_tensor(ir: &mut Ir<'_>, op: tensor::DimOp) -> PatternResult {
    let cx = ir.context();
    let buffer = defined_by::<ToTensorOp>(cx, op.source(cx)).matched()?.buffer(cx);
    require(buffer.ty(cx).rank(cx) != Some(0))?;
    let size = memref::DimOp::create(ir, op.location(cx), buffer, op.index(cx))?;
    Ok(ir.replace_op_with(op.op(), size.op())?)
}

pub(crate) fn dim_of_to_buffer(ir: &mut Ir<'_>, op: memref::DimOp) -> PatternResult {
    let cx = ir.context();
    let source = defined_by::<ToBufferOp>(cx, op.source(cx)).matched()?.tensor(cx);
    require(source.ty(cx).rank(cx) != Some(0))?;
    let size = tensor::DimOp::create(ir, op.location(cx), source, op.index(cx))?;
    Ok(ir.replace_op_with(op.op(), size.op())?)
}

/// Whether an op is known to write to `buffer` or to a view of it.
fn is_written(cx: &Context, buffer: Value) -> bool {
    let (mut pending, mut budget) = (vec![buffer], MAX_SEARCHED_USES);
    while let Some(view) = pending.pop() {
        for user in view.users(cx) {
            let mut effects = user.effects(cx).into_iter().flatten();
            if budget == 0 || effects.any(|it| it.kind() == ValueEffect::Write && it.value() == Some(view)) {
                return true;
            }
            budget -= 1;
            pending.extend(user.results(cx).next().filter(|&result| memref::view_source(cx, result) == Some(view)));
        }
    }
    false
}

pub(crate) fn load_of_to_buffer(ir: &mut Ir<'_>, op: memref::LoadOp) -> PatternResult {
    let cx = ir.context();
    let conversion = defined_by::<ToBufferOp>(cx, op.memref(cx)).matched()?;
    let source = conversion.tensor(cx);
    require(source.ty(cx).is_ranked_tensor(cx) && (conversion.read_only(cx) || !is_written(cx, op.memref(cx))))?;
    let element = tensor::ExtractOp::create(ir, op.location(cx), source, &op.indices(cx).to_vec())?;
    Ok(ir.replace_op_with(op.op(), element.op())?)
}

/// Moves a `tensor.cast` after the conversion, as a `memref.cast`.
pub(super) fn to_buffer_of_cast(ir: &mut Ir<'_>, op: ToBufferOp) -> PatternResult {
    let cx = ir.context();
    let source = op.tensor(cx).defined_by::<tensor::CastOp>(cx).matched()?.source(cx);
    let (ty, location) = (op.buffer(cx).ty(cx), op.location(cx));
    let refined = ty.with_shape(cx, source.ty(cx).shape(cx).matched()?).ok().matched()?;
    require(memref::are_cast_compatible(cx, refined, ty))?;
    let buffer = ToBufferOp::build(ir, location, refined, source).read_only(op.read_only(cx)).finish()?;
    let cast = memref::create_cast(ir, location, ty, buffer.to_value(cx))?;
    Ok(ir.replace_op(op.op(), &[cast])?)
}

/// Whether a cast between two ranked types is valid, and claims nothing about the layout that could be false.
fn is_safe_cast(cx: &Context, from: Type, to: Type) -> bool {
    let Some((from_layout, to_layout)) = from.strides_and_offset(cx).zip(to.strides_and_offset(cx)) else {
        return false;
    };
    let mut entries = from_layout.0.into_iter().zip(to_layout.0).chain([(from_layout.1, to_layout.1)]);
    memref::are_cast_compatible(cx, from, to) && entries.all(|(from, to)| from != DYNAMIC || to == DYNAMIC)
}

fn copy_to_new_buffer(ir: &mut Ir<'_>, source: Value, ty: Type) -> Result<Op> {
    let (cx, location, mut sizes) = (ir.context(), source.location(ir), Vec::new());
    for (dim, _) in shape_of(cx, ty).iter().enumerate().filter(|(_, size)| **size == DYNAMIC) {
        sizes.push(memref::create_or_fold_dim(ir, location, source, dim)?);
    }
    let buffer = memref::AllocOp::create(ir, location, ty, &sizes, &[])?;
    memref::CopyOp::create(ir, location, source, buffer.to_value(cx))?;
    Ok(buffer.op())
}

/// Takes the original buffer: cast if that cannot fail, and else copied.
pub(super) fn to_buffer_of_to_tensor(ir: &mut Ir<'_>, op: ToBufferOp) -> PatternResult {
    let cx = ir.context();
    let source = defined_by::<ToTensorOp>(cx, op.tensor(cx)).matched()?.buffer(cx);
    let (from, to) = (source.ty(cx), op.buffer(cx).ty(cx));
    require(from.is_ranked_memref(cx))?;
    let replacement = if !to.is_ranked_memref(cx) {
        require(memref::are_cast_compatible(cx, from, to))?;
        memref::CastOp::create(ir, op.location(cx), to, source)?.op()
    } else if is_safe_cast(cx, from, to) {
        memref::CastOp::create(ir, source.location(cx), to, source)?.op()
    } else {
        // Nothing says what the symbols of a layout should be.
        require(to.layout_map(cx).is_some_and(|map| map.symbol_count(cx) == 0))?;
        copy_to_new_buffer(ir, source, to)?
    };
    Ok(ir.replace_op_with(op.op(), replacement)?)
}
