//! Moving constants and casts into `subview`, `expand_shape` and `collapse_shape`.

use stratir_core::define::{Matched, PatternResult, TypedOp, require};
use stratir_core::{Context, Ir, Value};

use super::replace_with_cast;
use crate::common::matchers::follows_its_operands;
use crate::common::mixed::{fold_constants, split};
use crate::common::reassociation::{collapsed_shape, groups_of};
use crate::common::reshapes::Reshapes;
use crate::common::shapes::shape;
use crate::common::slices::{OffsetSizeAndStride, Slice};
use crate::memref::layout::{collapsed_type, expanded_type};
use crate::memref::*;

fn has_constant_index(cx: &Context, op: SubViewOp) -> bool {
    op.operands(cx).skip(1).any(|index| index.as_constant_i64(cx).is_some())
}

/// Replaces a subview with one that drops the same dimensions, and whose type may say more.
fn replace_subview(ir: &mut Ir<'_>, op: SubViewOp, source: Value, slice: &Slice) -> PatternResult {
    let cx = ir.context();
    require(slice.is_in_bounds(cx, shape(cx, source)))?;
    let ty = SubViewOp::infer_type(cx, source.ty(cx), slice, &op.dropped_dims(cx).matched()?).matched()?;
    let refined = SubViewOp::of_slice(ir, op.location(cx), ty, source, slice)?;
    replace_with_cast(ir, op, refined.to_value(cx))
}

/// As in MLIR, a subview with a stride of 0 is left alone.
pub(in crate::memref) fn subview_with_constants(ir: &mut Ir<'_>, op: SubViewOp) -> PatternResult {
    let cx = ir.context();
    require(has_constant_index(cx, op))?;
    let mut slice = op.slice(cx);
    require(slice.fold_constants(cx) && !split(cx, &slice.strides).0.contains(&0))?;
    replace_subview(ir, op, op.source(cx), &slice)
}

pub(in crate::memref) fn subview_of_cast(ir: &mut Ir<'_>, op: SubViewOp) -> PatternResult {
    let cx = ir.context();
    let source = source_of_foldable_cast(cx, op.source(cx)).matched()?;
    require(!has_constant_index(cx, op) && op.dropped_by_source_strides(cx).is_some())?;
    replace_subview(ir, op, source, &op.slice(cx))
}

pub(in crate::memref) fn subview_of_everything(ir: &mut Ir<'_>, op: SubViewOp) -> PatternResult {
    require(follows_its_operands(ir, op.op()))?;
    let (cx, source) = (ir.context(), op.source(ir));
    let whole = shape(cx, source);
    require(whole.len() == shape(cx, op.to_value(cx)).len())?;
    require(source.ty(cx).has_static_shape(cx) && op.slice(cx).covers(cx, whole))?;
    replace_with_cast(ir, op, source)
}

pub(in crate::memref) fn collapse_of_cast(ir: &mut Ir<'_>, op: CollapseShapeOp) -> PatternResult {
    let cx = ir.context();
    let (source, ty) = (source_of_foldable_cast(cx, op.src(cx)).matched()?, op.to_value(cx).ty(cx));
    let groups = groups_of(cx, op.op());
    let refined = collapsed_type(cx, source.ty(cx), &groups).matched()?;
    if refined == ty {
        return Ok(op.set_src(ir, source)?);
    }
    require(are_cast_compatible(cx, refined, ty))?;
    let collapsed = MemRefReshapes::collapse(ir, op.location(cx), refined, source, &groups)?;
    replace_with_cast(ir, op, collapsed)
}

/// Expands the source of a cast, if the constant output sizes account for all its static sizes.
pub(in crate::memref) fn expand_of_cast(ir: &mut Ir<'_>, op: ExpandShapeOp) -> PatternResult {
    let cx = ir.context();
    let (source, ty) = (source_of_foldable_cast(cx, op.src(cx)).matched()?, op.to_value(cx).ty(cx));
    let (groups, mut sizes) = (groups_of(cx, op.op()), op.mixed_output_shape(cx));
    fold_constants(cx, &mut sizes, |size| size >= 0);
    let expanded = split(cx, &sizes).0;
    require(collapsed_shape(&expanded, &groups) == shape(cx, source))?;
    let refined = expanded_type(cx, source.ty(cx), &expanded, &groups).matched()?;
    if refined == ty {
        return Ok(op.set_src(ir, source)?);
    }
    require(are_cast_compatible(cx, refined, ty))?;
    let expanded = MemRefReshapes::expand(ir, op.location(cx), refined, source, &groups, &sizes)?;
    replace_with_cast(ir, op, expanded)
}
