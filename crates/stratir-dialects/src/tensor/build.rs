//! Reading and building `tensor` ops in terms of mixed static and dynamic indices.

use stratir_core::define::FoldResult;
use stratir_core::{AffineExpr, AffineMap, Context, DYNAMIC, Ir, Location, Region, Result, Type, Value};

use super::*;
use crate::common::mixed::{join, split};
use crate::common::reshapes::reshape_ops;
use crate::common::shapes::{dim_op, dynamic_count, shape};
use crate::common::slices::Slice;
use crate::{affine, arith};

dim_op!();

/// The size of a dynamic dimension of `tensor`, whose op has one of `sizes` for each such dimension.
pub(super) fn dynamic_size(
    cx: &Context,
    tensor: Value,
    mut sizes: impl Iterator<Item = Value>,
    dim: usize,
) -> Option<Value> {
    let shape = shape(cx, tensor);
    sizes.nth(dynamic_count(shape.get(..dim)?)).filter(|_| shape.get(dim) == Some(&DYNAMIC))
}

/// What the body of a `generate` or a `pad` yields.
pub(crate) fn yielded_value(cx: &Context, body: Region) -> Option<Value> {
    body.entry_block(cx)?.last_op(cx)?.cast::<YieldOp>(cx)?.operands(cx).get(0)
}

impl EmptyOp {
    /// Makes one of these sizes.
    pub(crate) fn with_sizes(ir: &mut Ir<'_>, location: Location, sizes: &[FoldResult], element: Type) -> Result<Self> {
        let (shape, dynamic) = split(ir, sizes);
        let ty = Type::tensor(ir, &shape, element)?;
        Self::create(ir, location, ty, &dynamic)
    }
}

impl ExtractSliceOp {
    /// Makes one that takes `slice`. Without a type, the result keeps every dimension.
    pub(crate) fn of_slice(
        ir: &mut Ir<'_>,
        location: Location,
        ty: Option<Type>,
        source: Value,
        slice: &Slice,
    ) -> Result<Self> {
        let [offsets, sizes, strides] = slice.split(ir);
        let ty = ty.map_or_else(|| source.ty(ir).with_shape(ir, &sizes.0), Ok)?;
        Self::create(ir, location, ty, source, &offsets.1, &sizes.1, &strides.1, &offsets.0, &sizes.0, &strides.0)
    }

    /// For each dimension of the source, whether the result leaves it out.
    pub(crate) fn dropped_dims(self, cx: &Context) -> Vec<bool> {
        dropped_dims(self.static_sizes(cx), shape(cx, self.to_value(cx)))
    }
}

macro_rules! slice_insertions {
    ($($op:ty),*) => {$(
        impl $op {
            /// Makes one that writes `slice`.
            pub(crate) fn of_slice(
                ir: &mut Ir<'_>,
                location: Location,
                source: Value,
                dest: Value,
                slice: &Slice,
            ) -> Result<Self> {
                let [offsets, sizes, strides] = slice.split(ir);
                Self::create(ir, location, source, dest, &offsets.1, &sizes.1, &strides.1, &offsets.0, &sizes.0, &strides.0)
            }
        }
    )*};
}

slice_insertions!(InsertSliceOp, ParallelInsertSliceOp);

impl InsertSliceLikeOp {
    /// For each dimension of the destination, whether the source leaves it out.
    pub(crate) fn dropped_dims(self, cx: &Context) -> Vec<bool> {
        dropped_dims(self.static_sizes(cx), shape(cx, self.source(cx)))
    }
}

/// Which unit `sizes` are missing from `reduced`. Where there is a choice, the earlier ones go.
fn dropped_dims(sizes: &[i64], reduced: &[i64]) -> Vec<bool> {
    let mut kept = reduced.iter().rev().peekable();
    let is_dropped = |&size: &i64| kept.next_if(|&&next| size != 1 || next == 1).is_none();
    let mut dropped: Vec<bool> = sizes.iter().rev().map(is_dropped).collect();
    dropped.reverse();
    dropped
}

impl PadOp {
    /// Makes one with an empty region.
    pub(crate) fn with_amounts(
        ir: &mut Ir<'_>,
        location: Location,
        ty: Type,
        source: Value,
        [low, high]: [&[FoldResult]; 2],
        nofold: bool,
    ) -> Result<Self> {
        let (low, high) = (split(ir, low), split(ir, high));
        Self::build(ir, location, ty, source, &low.1, &high.1, &low.0, &high.0).nofold(nofold).finish()
    }

    pub(crate) fn mixed_low(self, cx: &Context) -> Vec<FoldResult> {
        join(cx, self.static_low(cx), self.low(cx))
    }

    pub(crate) fn mixed_high(self, cx: &Context) -> Vec<FoldResult> {
        join(cx, self.static_high(cx), self.high(cx))
    }

    /// What it pads with, if that is a constant or comes from outside its region.
    pub(crate) fn constant_padding_value(self, cx: &Context) -> Option<Value> {
        let body = self.region(cx);
        yielded_value(cx, body).filter(|value| value.as_constant(cx).is_some() || value.parent_region(cx) != Some(body))
    }
}

/// Builds the reshapes of tensors.
pub(crate) struct TensorReshapes;

reshape_ops!(TensorReshapes);

/// Adds up indices, with an `affine.apply` unless the sum folds.
pub(super) fn add_indices(ir: &mut Ir<'_>, location: Location, terms: &[FoldResult]) -> Result<FoldResult> {
    let cx = ir.context();
    let sum = (0..terms.len()).fold(AffineExpr::constant(cx, 0), |sum, dim| sum.add(cx, AffineExpr::dim(cx, dim)));
    match affine::composed_folded_apply(ir, location, AffineMap::get(cx, terms.len(), 0, &[sum])?, terms)? {
        // The lowest integer marks a dynamic entry, so it cannot be a static one.
        sum if sum.as_constant_i64(cx) == Some(DYNAMIC) => Ok(arith::value_or_constant(ir, location, sum)?.into()),
        sum => Ok(sum),
    }
}
