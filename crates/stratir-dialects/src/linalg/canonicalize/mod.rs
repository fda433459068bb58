//! Canonicalization patterns. This file has those for every structured op.

mod fill;
mod rearrange;
mod relayout;

use stratir_core::define::{DefinedOp, ForeignPatterns, Matched, PatternResult, TypedOp, require};
use stratir_core::{DYNAMIC, InsertionPoint, Ir, Op, Result, Type, Value};

pub(super) use self::fill::*;
pub(super) use self::rearrange::*;
pub(super) use self::relayout::*;
use super::build::clone_with_operands;
use super::structured::shape_of;
use super::verify::admits_types;
use super::{CopyOp, StructuredOp};
use crate::common::destination::{works_on_buffers, works_on_tensors};
use crate::common::matchers::{defined_by, follows_its_operands};
use crate::tensor::{self, are_cast_compatible, cast_if_needed, create_cast};

macro_rules! rooted_at {
    ($($root:ty => $pattern:path,)*) => {
        ForeignPatterns::new(&[$((<$root>::definition, |ir, op| $pattern(ir, op.cast(ir).matched()?))),*])
    };
}

/// The patterns for `tensor` ops that use the result of a `linalg` op.
pub(super) const TENSOR_PATTERNS: ForeignPatterns = rooted_at! {
    tensor::CastOp => absorb_result_cast,
    tensor::CollapseShapeOp => reshape_of_fill,
    tensor::ConcatOp => concat_of_fills,
    tensor::ExpandShapeOp => reshape_of_fill,
    tensor::ExtractOp => extract_of_fill,
    tensor::InsertSliceOp => insert_of_pad_into_fill,
    tensor::PadOp => pad_of_fill,
};

/// Replaces `op` with a copy whose results may have more static types.
fn replace_with_refined(ir: &mut Ir<'_>, op: Op, refined: Op) -> PatternResult {
    let cx = ir.context();
    let cast_back = |(result, ty)| cast_if_needed(ir, op.location(cx), ty, result);
    let results: Vec<Value> = refined.results(cx).zip(op.result_types(cx)).map(cast_back).collect::<Result<_>>()?;
    Ok(ir.replace_op(op, &results)?)
}

/// The patterns that all structured ops have, in MLIR's order.
pub(super) fn structured(ir: &mut Ir<'_>, op: StructuredOp) -> PatternResult {
    let cx = ir.context();
    if op.operand_types(cx).any(|ty| ty.is_memref(cx) && shape_of(cx, ty).contains(&0)) {
        return Ok(ir.erase_op(op.op())?);
    }
    match refined_operands(ir, op)? {
        Some(operands) => {
            let refined = clone_with_operands(ir, op, &operands)?;
            replace_with_refined(ir, op.op(), refined)
        }
        None => {
            let uncast = |operand| tensor::source_of_foldable_cast(cx, operand);
            require(op.operands(cx).any(|operand| uncast(operand).is_some()))?;
            require(admits_types(cx, op, op.operands(cx).map(|operand| uncast(operand).unwrap_or(operand).ty(cx))))?;
            tensor::fold_casts_into_destination_style(ir, op.op())
        }
    }
}

/// Casts the operands to the sizes that other operands give their loops, if that tells anything new.
fn refined_operands(ir: &mut Ir<'_>, op: StructuredOp) -> Result<Option<Vec<Value>>> {
    let cx = ir.context();
    if !works_on_tensors(cx, op.op()) || !op.operand_types(cx).any(|ty| shape_of(cx, ty).contains(&DYNAMIC)) {
        return Ok(None);
    }
    let maps = op.maps(cx);
    let loops = maps.iter().map(|map| map.dim_positions(cx).filter(|_| map.is_projected_permutation(cx)));
    let Some(loops) = loops.collect::<Option<Vec<_>>>() else { return Ok(None) };
    let mut sizes = vec![DYNAMIC; maps.iter().map(|map| map.dim_count(cx)).max().unwrap_or(0)];
    for (ty, loops) in op.operand_types(cx).zip(&loops) {
        for (&size, &position) in shape_of(cx, ty).iter().zip(loops) {
            if sizes[position] == DYNAMIC {
                sizes[position] = size;
            }
        }
    }
    let can_refine = |(ty, loops): (Type, &Vec<usize>)| {
        shape_of(cx, ty).iter().zip(loops).any(|(&size, &position)| size == DYNAMIC && sizes[position] != DYNAMIC)
    };
    if !op.operand_types(cx).zip(&loops).any(can_refine) || !admits_types(cx, op, op.operand_types(cx)) {
        return Ok(None);
    }
    let mut operands = op.operands(cx).to_vec();
    for (operand, loops) in operands.iter_mut().zip(&loops) {
        let (ty, shape) = (operand.ty(cx), shape_of(cx, operand.ty(cx)));
        let known = |(&size, &position): (&i64, &usize)| if size == DYNAMIC { sizes[position] } else { size };
        let refined: Vec<i64> = shape.iter().zip(loops).map(known).collect();
        if refined != shape {
            *operand = create_cast(ir, op.location(cx), ty.with_shape(cx, &refined)?, *operand)?;
        }
    }
    Ok(Some(operands))
}

/// Moves a cast that adds sizes from the result of a structured op to its init.
fn absorb_result_cast(ir: &mut Ir<'_>, cast: tensor::CastOp) -> PatternResult {
    let (cx, source) = (ir.context(), cast.source(ir));
    let op = defined_by::<StructuredOp>(cx, source).matched()?;
    // A cast in another block might not run, so its sizes need not hold.
    require(cast.can_fold_into_producer(cx) && op.parent_block(cx) == cast.parent_block(cx))?;
    ir.set_insertion_point(InsertionPoint::Before(op.op()));
    let (mut operands, number) = (op.operands(cx).to_vec(), source.index(cx));
    let (init, mut types) = (op.init_operands(cx).indices().start + number, Vec::from_iter(op.operand_types(cx)));
    types[init] = cast.dest(cx).ty(cx);
    require(admits_types(cx, op, types.iter().copied()))?;
    operands[init] = create_cast(ir, op.location(cx), types[init], operands[init])?;
    let refined = clone_with_operands(ir, op, &operands)?;
    replace_with_refined(ir, op.op(), refined)?;
    Ok(ir.replace_op(cast.op(), &[refined.result(cx, number)])?)
}

/// Removes an op that only passes elements on, each to the position that it came from.
pub(super) fn erase_identity(ir: &mut Ir<'_>, op: StructuredOp) -> PatternResult {
    require(follows_its_operands(ir, op.op()))?;
    let cx = ir.context();
    let body = op.body(cx).matched()?;
    let end = body.first_op(cx).filter(|first| first.next(cx).is_none()).matched()?;
    require(op.maps(cx).windows(2).all(|pair| pair[0] == pair[1]))?;
    let source = |element: Value| (element.defining_block(cx) == Some(body)).then(|| op.operand(cx, element.index(cx)));
    let sources: Vec<Value> = end.operands(cx).map(source).collect::<Option<_>>().matched()?;
    if works_on_buffers(cx, op.op()) {
        let is_in_place = op.input_operands(cx).len() == 1 && op.input_operands(cx).eq(op.init_operands(cx));
        require(is_in_place)?;
        return Ok(ir.erase_op(op.op())?);
    }
    let pairs = || sources.iter().copied().zip(op.result_types(cx));
    require(works_on_tensors(cx, op.op()) && pairs().all(|(source, ty)| are_cast_compatible(cx, source.ty(cx), ty)))?;
    let results = pairs().map(|(source, ty)| cast_if_needed(ir, op.location(cx), ty, source));
    let results = results.collect::<Result<Vec<_>>>()?;
    Ok(ir.replace_op(op.op(), &results)?)
}

pub(super) fn erase_self_copy(ir: &mut Ir<'_>, op: CopyOp) -> PatternResult {
    require(follows_its_operands(ir, op.op()))?;
    require(op.inputs(ir).eq(op.outputs(ir)))?;
    let results: Vec<Value> = op.inputs(ir).take(op.result_count(ir)).collect();
    Ok(ir.replace_op(op.op(), &results)?)
}
