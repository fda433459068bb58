//! How `tensor` ops implement interfaces.

use std::ops::Range;

use stratir_core::define::{FoldResult, TypedOp};
use stratir_core::interfaces::Cast;
use stratir_core::{Context, DYNAMIC, Ir, Op, Result, Type};

use super::*;
use crate::arith;
use crate::common::destination::DestinationStyle;
use crate::common::mixed::{join, static_index};
use crate::common::reify::ReifyResultShapes;
use crate::common::shapes::{are_shapes_compatible, shape};
use crate::common::slices::offset_size_and_stride;

impl Cast for CastOp {
    fn are_cast_compatible(&self, cx: &Context, inputs: &[Type], outputs: &[Type]) -> bool {
        matches!((inputs, outputs), (&[from], &[to]) if are_cast_compatible(cx, from, to))
    }
}

impl Cast for BitcastOp {
    fn are_cast_compatible(&self, cx: &Context, inputs: &[Type], outputs: &[Type]) -> bool {
        let (&[from], &[to]) = (inputs, outputs) else { return false };
        from.element_type(cx).bit_width(cx) == to.element_type(cx).bit_width(cx)
            && from.shape(cx).zip(to.shape(cx)).is_none_or(|(from, to)| are_shapes_compatible(from, to))
    }
}

impl DestinationStyle for InsertOp {
    fn init_range(&self, _: &Context) -> Range<usize> {
        1..2
    }
}

impl DestinationStyle for InsertSliceOp {
    fn init_range(&self, _: &Context) -> Range<usize> {
        1..2
    }
}

offset_size_and_stride!(ExtractSliceOp, |op, cx| [shape(cx, op.source(cx)).len(); 3]);
offset_size_and_stride!(InsertSliceLikeOp, |op, cx| [shape(cx, op.dest(cx)).len(); 3]);

macro_rules! reify_from_operands {
    ($($view:ty => $sizes:ident),*) => {$(
        impl ReifyResultShapes for $view {
            fn reify_result_shape(&self, ir: &mut Ir<'_>, _: usize) -> Result<Vec<FoldResult>> {
                Ok(join(ir, shape(ir, self.to_value(ir)), self.$sizes(ir)))
            }
        }
    )*};
}

// Dimensions that a slice drops are static, so its dynamic sizes are those of its result.
reify_from_operands!(EmptyOp => dynamic_sizes, SplatOp => dynamic_sizes, GenerateOp => dynamic_extents, ExtractSliceOp => sizes);

impl ReifyResultShapes for InsertSliceOp {
    fn reify_result_shape(&self, ir: &mut Ir<'_>, _: usize) -> Result<Vec<FoldResult>> {
        mixed_sizes(ir, self.location(ir), self.dest(ir))
    }
}

/// The shape of the result of `op`, where `size` computes each that its type leaves dynamic.
fn reify_dynamic_sizes(
    ir: &mut Ir<'_>,
    op: Op,
    mut size: impl FnMut(&mut Ir<'_>, usize) -> Result<FoldResult>,
) -> Result<Vec<FoldResult>> {
    let cx = ir.context();
    let reify = |(dim, &written): (usize, &i64)| {
        if written != DYNAMIC {
            return Ok(static_index(cx, written));
        }
        let size = size(ir, dim)?;
        Ok(arith::value_or_constant(ir, op.location(cx), size)?.into())
    };
    shape(cx, op.to_value(cx)).iter().enumerate().map(reify).collect()
}

impl ReifyResultShapes for ConcatOp {
    fn reify_result_shape(&self, ir: &mut Ir<'_>, _: usize) -> Result<Vec<FoldResult>> {
        let cx = ir.context();
        let (inputs, location) = (self.inputs(cx), self.location(cx));
        reify_dynamic_sizes(ir, self.op(), |ir, dim| {
            if dim as i64 != self.dim(cx) {
                let with_static_size = inputs.clone().find(|&input| shape(cx, input)[dim] != DYNAMIC);
                return mixed_size(ir, location, with_static_size.unwrap_or(inputs.at(0)), dim);
            }
            let sizes: Vec<_> =
                inputs.clone().map(|input| mixed_size(ir, location, input, dim)).collect::<Result<_>>()?;
            add_indices(ir, location, &sizes)
        })
    }
}

impl ReifyResultShapes for PadOp {
    fn reify_result_shape(&self, ir: &mut Ir<'_>, _: usize) -> Result<Vec<FoldResult>> {
        let cx = ir.context();
        let (low, high, location) = (self.mixed_low(cx), self.mixed_high(cx), self.location(cx));
        reify_dynamic_sizes(ir, self.op(), |ir, dim| {
            let size = mixed_size(ir, location, self.source(cx), dim)?;
            add_indices(ir, location, &[size, low[dim], high[dim]])
        })
    }
}
