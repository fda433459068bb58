//! The constraints and predicates that the table names.

#![allow(non_upper_case_globals)]

use stratir_core::define::*;
use stratir_core::{Context, Op, Type, attr_constraint};

use super::shape::shape;
use super::{DeinterleaveOp, IteratorType, PrintOp, PrintPunctuation, ScalableExtractOp, ScalableInsertOp};

const MASK: &str = "vector of 1-bit signless integer values";

pub(super) const Mask: TypeConstraint = AnyVectorOfNonZeroRank.refined(MASK, has_bool_elements);
pub(super) const MaskOfAnyRank: TypeConstraint = AnyVectorOfAnyRank.refined(MASK, has_bool_elements);
pub(super) const FixedMask: TypeConstraint = AnyVectorOfNonZeroRank
    .refined("fixed-length vector of 1-bit signless integer values", |cx, ty| {
        has_bool_elements(cx, ty) && !ty.is_scalable(cx)
    });
pub(super) const FloatVector: TypeConstraint =
    AnyVectorOfAnyRank.refined("vector of floating-point values", |cx, ty| ty.element_type(cx).is_float(cx));
pub(super) const IndexVector: TypeConstraint = AnyVectorOfNonZeroRank
    .refined("vector of integer or index values", |cx, ty| ty.element_type(cx).is_int_or_index(cx));
// MLIR's summaries of these two do begin with a space.
pub(super) const Row: TypeConstraint = AnyVectorOfAnyRank.refined(" of ranks 1", |cx, ty| ty.rank(cx) == Some(1));
pub(super) const ScalableRow: TypeConstraint =
    AnyScalableVectorOfAnyRank.refined(" of ranks 1", |cx, ty| ty.rank(cx) == Some(1));
pub(super) const IndexRow: TypeConstraint = AnyVectorOfAnyRank
    .refined("vector of index values of ranks 1", |cx, ty| ty.rank(cx) == Some(1) && ty.element_type(cx).is_index(cx));
pub(super) const TensorOrMemRef: TypeConstraint =
    AnyShaped.refined("Tensor or MemRef of any type values", |cx, ty| ty.is_tensor(cx) || ty.is_ranked_memref(cx));
pub(super) const PrintableType: TypeConstraint =
    TypeConstraint::new("", |cx, ty| ty.is_vector(cx) || ty.is_int_or_index_or_float(cx));

attr_constraint! {
    /// The kind of each dimension of a contraction.
    pub IteratorTypeArrayAttr: ArrayOf<IteratorType> = "Iterator type should be an enum.";
    /// The text that `vector.print` writes.
    pub StringLiteral: BytesAttr = "An Attribute containing a string";
}

fn has_bool_elements(cx: &Context, ty: Type) -> bool {
    ty.element_type(cx).is_bool(cx)
}

pub(super) fn result_has_element_of<const OPERAND: usize>(cx: &Context, op: Op) -> bool {
    op.operand(cx, OPERAND).ty(cx).element_type(cx) == op.result(cx, 0).ty(cx).element_type(cx)
}

pub(super) fn operands_share_element(cx: &Context, op: Op) -> bool {
    op.operand(cx, 0).ty(cx).element_type(cx) == op.operand(cx, 1).ty(cx).element_type(cx)
}

pub(super) fn has_even_width(cx: &Context, op: DeinterleaveOp) -> bool {
    shape(cx, op.source(cx)).last().is_some_and(|width| width % 2 == 0)
}

pub(super) fn is_aligned_extract(cx: &Context, op: ScalableExtractOp) -> bool {
    op.pos(cx).cast_unsigned().is_multiple_of(shape(cx, op.result(cx))[0].cast_unsigned())
}

pub(super) fn is_aligned_insert(cx: &Context, op: ScalableInsertOp) -> bool {
    op.pos(cx).cast_unsigned().is_multiple_of(shape(cx, op.value_to_store(cx))[0].cast_unsigned())
}

pub(super) fn prints_one_thing(cx: &Context, op: PrintOp) -> bool {
    op.string_literal(cx).is_none() || (op.source(cx).is_none() && op.punctuation(cx) == PrintPunctuation::NewLine)
}
