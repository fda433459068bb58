//! What the lowerings share with the dialects. None of it is stable.

use stratir_core::{Attribute, Context, Type};
use stratir_passes::rewrite::PatternSet;

pub use crate::affine::builders::{composed_apply, composed_folded_apply};
pub use crate::arith::constant::constant_int;
pub use crate::common::mixed::{join, split};
pub use crate::common::reassociation::groups_of;
pub use crate::common::splitting::can_split_at;
pub use crate::vector::matchers::{enclosing_mask, uniform_mask};
pub use crate::vector::transfer::{Transfer, mask_type};
use crate::{arith, memref, vector};

/// Shapes of vectors.
pub mod shape {
    pub use crate::vector::shape::*;
}

/// For each dimension of the source of a subview, whether the result leaves it out.
pub fn dropped_dims(cx: &Context, op: memref::SubViewOp) -> Option<Vec<bool>> {
    op.dropped_dims(cx)
}

/// The scalar of type `ty` that leaves any other unchanged when they are combined.
pub fn identity(cx: &Context, kind: arith::AtomicRMWKind, ty: Type) -> Option<Attribute> {
    kind.identity(cx, ty)
}

/// Adds the canonicalization patterns that MLIR applies while it lowers vectors.
pub fn add_vector_simplifications(patterns: &mut PatternSet) {
    use vector::canonicalize::*;
    patterns
        .add(create_constant_mask)
        .add(|ir, op: vector::MaskedLoadOp| uniformly_masked_load(ir, *op))
        .add(|ir, op: vector::MaskedStoreOp| uniformly_masked_store(ir, *op))
        .add(|ir, op: vector::ExpandLoadOp| uniformly_masked_load(ir, *op))
        .add(|ir, op: vector::CompressStoreOp| uniformly_masked_store(ir, *op))
        .add(gather_nothing)
        .add(scatter_nothing)
        .add(slice_of_constant_mask)
        .add(transpose_of_transpose);
}
