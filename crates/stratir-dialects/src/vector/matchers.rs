//! What folds and patterns ask about the ops that define their operands.

use stratir_core::define::TypedOp;
use stratir_core::{Context, Op, Value};

use super::shape::{Dim, dims, part_type, shape};
use super::{BroadcastOp, ConstantMaskOp, CreateMaskOp, ExtractOp, InsertOp, MaskOp, ShapeCastOp, TransposeOp};
use crate::common::matchers::all_ints;

/// How many ops a fold looks back through. In a graph region, a chain of definitions can be a cycle.
pub(super) const MAX_CHAIN: usize = 1 << 12;

/// The op of one kind that defines `start`, then the one that defines its `previous` operand, and so on.
pub(super) fn chain<T: TypedOp>(cx: &Context, start: Value, previous: impl Fn(T) -> Value) -> impl Iterator<Item = T> {
    std::iter::successors(start.defined_by(cx), move |&op| previous(op).defined_by(cx)).take(MAX_CHAIN)
}

pub(super) fn constant_index(cx: &Context, value: Value) -> Option<i64> {
    value.as_constant(cx)?.as_i64(cx)
}

pub(super) fn broadcast_source(cx: &Context, value: Value) -> Option<Value> {
    Some(value.defined_by::<BroadcastOp>(cx)?.source(cx))
}

/// The scalar that `value` is a broadcast of.
pub(super) fn splat_source(cx: &Context, value: Value) -> Option<Value> {
    broadcast_source(cx, value).filter(|source| !source.ty(cx).is_vector(cx))
}

pub(super) fn shape_cast_source(cx: &Context, value: Value) -> Option<Value> {
    Some(value.defined_by::<ShapeCastOp>(cx)?.source(cx))
}

/// The source of a broadcast, or of a shape cast that only adds leading dimensions.
pub(super) fn repeated_source(cx: &Context, value: Value) -> Option<Value> {
    let widened = || shape_cast_source(cx, value).filter(|&source| dims(cx, value).ends_with(&dims(cx, source)));
    broadcast_source(cx, value).or_else(widened)
}

pub fn enclosing_mask(cx: &Context, op: Op) -> Option<MaskOp> {
    op.parent_op(cx)?.cast(cx)
}

/// The value that every lane of a mask is known to have.
pub fn uniform_mask(cx: &Context, mask: Value) -> Option<bool> {
    if let Some(op) = mask.defined_by::<ConstantMaskOp>(cx) {
        return op.uniform_value(cx);
    }
    if let Some(op) = mask.defined_by::<CreateMaskOp>(cx) {
        return op.sizes(cx).any(|size| constant_index(cx, size).is_some_and(|size| size <= 0)).then_some(false);
    }
    [true, false].into_iter().find(|&is_set| all_ints(cx, mask, |lane| lane.is_zero() != is_set))
}

impl ConstantMaskOp {
    pub(super) fn uniform_value(self, cx: &Context) -> Option<bool> {
        let sizes = self.mask_dim_sizes(cx);
        if sizes.contains(&0) { Some(false) } else { sizes.starts_with(shape(cx, self.result(cx))).then_some(true) }
    }
}

impl TransposeOp {
    /// Whether it only moves dimensions of size one, so that the elements keep their order.
    pub(super) fn keeps_order(self, cx: &Context) -> bool {
        let source = dims(cx, self.vector(cx));
        self.permutation(cx).iter().filter(|&&dim| source[dim as usize] != Dim::UNIT).is_sorted()
    }
}

impl ExtractOp {
    /// Whether the result has the type of what is at the position, and is not an element wrapped in a vector.
    pub(super) fn is_exact(self, cx: &Context) -> bool {
        part_type(cx, self.source(cx), self.static_position(cx).len()) == Some(self.result(cx).ty(cx))
    }
}

impl InsertOp {
    /// Whether the value has the type of what it replaces. The verifier, like MLIR's, compares only their ranks.
    pub(super) fn is_exact(self, cx: &Context) -> bool {
        part_type(cx, self.dest(cx), self.static_position(cx).len()) == Some(self.value_to_store(cx).ty(cx))
    }
}
