//! Patterns of the ops that repeat or reorder elements.

use stratir_core::define::{Matched, PatternResult, require};
use stratir_core::{Context, Ir, Value};

use super::{replace, replace_with_broadcast, replace_with_shape_cast};
use crate::vector::matchers::{broadcast_source, shape_cast_source, splat_source};
use crate::vector::shape::*;
use crate::vector::*;

pub(crate) fn broadcast_of_broadcast(ir: &mut Ir<'_>, op: BroadcastOp) -> PatternResult {
    let source = broadcast_source(ir, op.source(ir)).matched()?;
    replace_with_broadcast(ir, *op, source)
}

pub(crate) fn shuffle_of_splats(ir: &mut Ir<'_>, op: ShuffleOp) -> PatternResult {
    let scalar = splat_source(ir, op.v1(ir)).matched()?;
    require(splat_source(ir, op.v2(ir)) == Some(scalar))?;
    replace_with_broadcast(ir, *op, scalar)
}

pub(crate) fn shuffle_to_interleave(ir: &mut Ir<'_>, op: ShuffleOp) -> PatternResult {
    let (first, second, mask) = (op.v1(ir), op.v2(ir), op.mask(ir));
    require(rank(ir, op.vector(ir)) == 1 && first.ty(ir) == second.ty(ir))?;
    let length = count(ir, first).matched()?;
    require(mask.iter().copied().eq((0..length).flat_map(|index| [index, index.saturating_add(length)])))?;
    replace(ir, *op, |ir, location, _| InterleaveOp::create(ir, location, first, second))
}

pub(crate) fn shuffle_of_zero_rank(ir: &mut Ir<'_>, op: ShuffleOp) -> PatternResult {
    require(rank(ir, op.v1(ir)) == 0 && op.mask(ir).len() == 1)?;
    replace_with_broadcast(ir, *op, if op.mask(ir)[0] == 0 { op.v1(ir) } else { op.v2(ir) })
}

/// The row-major order of a broadcast: runs of dimensions that alternately repeat the source and step through it.
/// Each is whether it repeats, its size, and how many of its dimensions are scalable.
fn broadcast_runs(cx: &Context, source: Value, result: Value) -> Vec<(bool, i64, usize)> {
    let sources = dims(cx, source).into_iter().rev().chain(std::iter::repeat(Dim::UNIT));
    let mut runs = Vec::new();
    for (to, from) in dims(cx, result).into_iter().rev().zip(sources).filter(|&(to, _)| to != Dim::UNIT) {
        let repeats = from != to;
        let (_, size, scalable) =
            runs.pop_if(|run: &mut (bool, i64, usize)| run.0 == repeats).unwrap_or((repeats, 1, 0));
        runs.push((repeats, size.saturating_mul(to.size), scalable + usize::from(to.is_scalable)));
    }
    runs
}

pub(crate) fn shape_cast_of_broadcast(ir: &mut Ir<'_>, op: ShapeCastOp) -> PatternResult {
    let (broadcast, result) = (op.source(ir), op.result(ir));
    let source = broadcast_source(ir, broadcast).matched()?;
    let runs = broadcast_runs(ir, source, broadcast);
    if source.ty(ir).is_vector(ir) && runs.iter().all(|&(repeats, ..)| !repeats) {
        return replace_with_shape_cast(ir, *op, source);
    }
    require(is_broadcastable(ir, source.ty(ir), result.ty(ir)) && runs == broadcast_runs(ir, source, result))?;
    replace_with_broadcast(ir, *op, source)
}

impl TransposeOp {
    /// Whether the scalable dimensions have moved as they should. The verifier, like MLIR's, compares only sizes.
    pub(super) fn has_permuted_type(self, cx: &Context) -> bool {
        let source = dims(cx, self.vector(cx));
        self.permutation(cx).iter().map(|&dim| source[dim as usize]).eq(dims(cx, self.result(cx)))
    }
}

pub(crate) fn transpose_of_shape_cast(ir: &mut Ir<'_>, op: TransposeOp) -> PatternResult {
    let source = shape_cast_source(ir, op.vector(ir)).matched()?;
    require(op.keeps_order(ir) && op.has_permuted_type(ir))?;
    replace_with_shape_cast(ir, *op, source)
}

pub(crate) fn transpose_of_transpose(ir: &mut Ir<'_>, op: TransposeOp) -> PatternResult {
    let earlier = op.vector(ir).defined_by::<TransposeOp>(ir).matched()?;
    let both: Sizes = op.permutation(ir).iter().map(|&dim| earlier.permutation(ir)[dim as usize]).collect();
    replace(ir, *op, |ir, location, ty| TransposeOp::create(ir, location, ty, earlier.vector(ir), &both))
}

pub(crate) fn transpose_of_elements(ir: &mut Ir<'_>, op: TransposeOp) -> PatternResult {
    let cx = ir.context();
    let elements = op.vector(cx).defined_by::<FromElementsOp>(cx).matched()?.elements(cx);
    require(op.has_permuted_type(cx))?;
    let (from, to) = (shape(cx, op.vector(cx)), shape(cx, op.result(cx)));
    let strides = op.permutation(cx).iter().map(|&dim| product(&from[dim as usize + 1..]));
    let strides: Sizes = strides.collect::<Option<_>>().matched()?;
    let origin =
        |number| delinearize(number as i64, to).iter().zip(&strides).map(|(index, stride)| index * stride).sum::<i64>();
    let transposed: Vec<_> = (0..elements.len()).map(|number| elements.at(origin(number) as usize)).collect();
    replace(ir, *op, |ir, location, ty| FromElementsOp::create(ir, location, ty, &transposed))
}

/// A transpose that only mixes repeated dimensions, between those that the source has, is part of the broadcast.
pub(crate) fn transpose_of_broadcast(ir: &mut Ir<'_>, op: TransposeOp) -> PatternResult {
    let source = broadcast_source(ir, op.vector(ir)).matched()?;
    require(is_broadcastable(ir, source.ty(ir), op.result(ir).ty(ir)))?;
    let (permutation, source_dims) = (op.permutation(ir), dims(ir, source));
    let added = permutation.len() - source_dims.len();
    let mut highest = -1;
    for (position, &dim) in permutation.iter().enumerate() {
        let is_repeated = position < added || source_dims[position - added] == Dim::UNIT;
        require(is_repeated || (dim == position as i64 && highest < dim))?;
        highest = highest.max(dim);
    }
    replace_with_broadcast(ir, *op, source)
}
