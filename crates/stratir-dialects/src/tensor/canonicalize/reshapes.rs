//! Merging `expand_shape` and `collapse_shape` with the ops that give their sources.

use stratir_core::define::{FoldResult, Matched, PatternResult, TypedOp, require};
use stratir_core::{DYNAMIC, Ir, Op};

use super::{inferred_type, replace_with_cast};
use crate::common::matchers::defined_by;
use crate::common::mixed::{fold_constants, split, static_index};
use crate::common::reassociation::{collapsed_shape, groups_of};
use crate::common::reshapes::Reshapes;
use crate::common::shapes::{are_shapes_compatible, shape};
use crate::tensor::*;

pub(in crate::tensor) fn reshape_of_splat(ir: &mut Ir<'_>, op: Op) -> PatternResult {
    let cx = ir.context();
    let (splat, ty) = (defined_by::<SplatOp>(cx, op.operand(cx, 0)).matched()?, op.to_value(cx).ty(cx));
    require(splat.dynamic_sizes(cx).is_empty() && ty.has_static_shape(cx))?;
    let reshaped = SplatOp::create(ir, op.location(cx), ty, splat.input(cx), &[])?;
    Ok(ir.replace_op_with(op, reshaped.op())?)
}

pub(in crate::tensor) fn reshape_of_from_elements(ir: &mut Ir<'_>, op: Op) -> PatternResult {
    let cx = ir.context();
    let (list, ty) = (defined_by::<FromElementsOp>(cx, op.operand(cx, 0)).matched()?, op.to_value(cx).ty(cx));
    require(ty.element_count(cx) == Some(list.operand_count(cx) as i64))?;
    let reshaped = FromElementsOp::create(ir, op.location(cx), ty, &list.elements(cx).to_vec())?;
    Ok(ir.replace_op_with(op, reshaped.op())?)
}

pub(in crate::tensor) fn collapse_of_cast(ir: &mut Ir<'_>, op: CollapseShapeOp) -> PatternResult {
    let cx = ir.context();
    let (source, ty) = (source_of_foldable_cast(cx, op.src(cx)).matched()?, op.to_value(cx).ty(cx));
    let groups = groups_of(cx, op.op());
    let refined = inferred_type(cx, &collapsed_shape(shape(cx, source), &groups), source)?;
    if refined == ty {
        return Ok(op.set_src(ir, source)?);
    }
    let collapsed = TensorReshapes::collapse(ir, op.location(cx), refined, source, &groups)?;
    replace_with_cast(ir, op, collapsed)
}

/// Makes constant output sizes static, in the groups whose size was static before a cast.
pub(in crate::tensor) fn expand_of_cast(ir: &mut Ir<'_>, op: ExpandShapeOp) -> PatternResult {
    let cx = ir.context();
    let known = shape(cx, source_of_foldable_cast(cx, op.src(cx)).matched()?);
    let (groups, result, location) = (groups_of(cx, op.op()), op.to_value(cx), op.location(cx));
    let prefer_type =
        |(size, &written): (FoldResult, &i64)| if written == DYNAMIC { size } else { static_index(cx, written) };
    let mut sizes: Vec<_> = op.mixed_output_shape(cx).into_iter().zip(shape(cx, result)).map(prefer_type).collect();
    for (group, _) in groups.iter().zip(known).filter(|(_, size)| **size != DYNAMIC) {
        fold_constants(cx, &mut sizes[group.clone()], |size| size >= 0);
    }
    let (expanded, operands) = split(cx, &sizes);
    let collapsed = collapsed_shape(&expanded, &groups);
    require(operands.len() < op.output_shape(cx).len() && are_shapes_compatible(&collapsed, known))?;
    let source_type = inferred_type(cx, &collapsed, result)?;
    let ty = inferred_type(cx, &expanded, result)?;
    let source = create_cast(ir, location, source_type, op.src(cx))?;
    let refined = TensorReshapes::expand(ir, location, ty, source, &groups, &sizes)?;
    replace_with_cast(ir, op, refined)
}
