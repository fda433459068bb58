//! Making `memref` ops from lists of static and dynamic sizes, and reading such lists back.

use stratir_core::define::FoldResult;
use stratir_core::{Context, Ir, Location, Result, Type, Value};

use super::layout::Strided;
use super::*;
use crate::common::reshapes::reshape_ops;
use crate::common::shapes::{dim_op, shape};
use crate::common::slices::{Slice, rank_reduction_mask};

dim_op!();

impl SubViewOp {
    /// The type of a slice of `source` without the `dropped` dimensions, if the verifier would accept it.
    pub(crate) fn infer_type(cx: &Context, source: Type, slice: &Slice, dropped: &[bool]) -> Option<Type> {
        let [offsets, sizes, strides] = slice.split(cx).map(|(statics, _)| statics);
        let full = Strided::of(cx, source)?.slice([&offsets, &sizes, &strides]);
        Some(full.without(dropped)).filter(|reduced| full.reduces_to(reduced))?.to_type(cx, source)
    }

    pub(crate) fn of_slice(
        ir: &mut Ir<'_>,
        location: Location,
        ty: Type,
        source: Value,
        slice: &Slice,
    ) -> Result<Self> {
        let [offsets, sizes, strides] = slice.split(ir);
        Self::create(ir, location, ty, source, &offsets.1, &sizes.1, &strides.1, &offsets.0, &sizes.0, &strides.0)
    }

    /// Its layout before any dimension is dropped.
    pub(super) fn unreduced(self, cx: &Context) -> Option<Strided> {
        let lists = [self.static_offsets(cx), self.static_sizes(cx), self.static_strides(cx)];
        Some(Strided::of(cx, self.source(cx).ty(cx))?.slice(lists))
    }

    /// For each dimension of the source, whether the result leaves it out. `None` if its types do not tell.
    pub(crate) fn dropped_dims(self, cx: &Context) -> Option<Vec<bool>> {
        let (full, reduced) = (self.unreduced(cx)?, Strided::of(cx, self.to_value(cx).ty(cx))?);
        let is_right = |dropped: &Vec<bool>| full.without(dropped) == reduced;
        // Several answers can be right, and MLIR's comes first. Among equal strides, only the sizes can tell.
        (self.dropped_by_source_strides(cx).filter(is_right))
            .or_else(|| full.dropped_dims(&reduced).filter(is_right))
            .or_else(|| rank_reduction_mask(&full.sizes, &reduced.sizes).filter(is_right))
    }

    /// MLIR's guess at [`dropped_dims`](Self::dropped_dims), which takes no account of the steps of the slice.
    pub(super) fn dropped_by_source_strides(self, cx: &Context) -> Option<Vec<bool>> {
        let unstepped = Strided { sizes: self.static_sizes(cx).to_vec(), ..Strided::of(cx, self.source(cx).ty(cx))? };
        unstepped.dropped_dims(&Strided::of(cx, self.to_value(cx).ty(cx))?)
    }
}

/// The reshapes of memrefs, for the patterns that they share with those of tensors.
pub(crate) struct MemRefReshapes;

reshape_ops!(MemRefReshapes);
