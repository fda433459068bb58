//! Spreading static sizes among the inputs and the result of a `concat`.

use stratir_core::define::{Matched, PatternResult, TypedOp, require};
use stratir_core::{Context, Ir};

use super::{inferred_type, replace_with_cast};
use crate::common::matchers::follows_its_operands;
use crate::common::shapes::shape;
use crate::tensor::*;

fn inferred_shape(cx: &Context, op: ConcatOp) -> PatternResult<Vec<i64>> {
    concatenated_shape(cx, op.inputs(cx), op.dim(cx) as usize).ok().matched()
}

pub(in crate::tensor) fn single_input(ir: &mut Ir<'_>, op: ConcatOp) -> PatternResult {
    require(follows_its_operands(ir, op.op()))?;
    require(op.operand_count(ir) == 1)?;
    replace_with_cast(ir, op, op.operand(ir, 0))
}

/// Casts each input to the sizes that the others have.
pub(in crate::tensor) fn refine_inputs(ir: &mut Ir<'_>, op: ConcatOp) -> PatternResult {
    let cx = ir.context();
    let (mut inferred, axis, mut has_changed) = (inferred_shape(cx, op)?, op.dim(cx) as usize, false);
    for number in 0..op.operand_count(cx) {
        let input = op.operand(cx, number);
        inferred[axis] = shape(cx, input)[axis];
        let ty = inferred_type(cx, &inferred, input)?;
        if !preserves_static_information(cx, ty, input.ty(cx)) {
            let refined = create_cast(ir, op.location(cx), ty, input)?;
            ir.set_operand(op.op(), number, refined)?;
            has_changed = true;
        }
    }
    require(has_changed)
}

pub(in crate::tensor) fn refine_result(ir: &mut Ir<'_>, op: ConcatOp) -> PatternResult {
    let cx = ir.context();
    let ty = inferred_type(cx, &inferred_shape(cx, op)?, op.to_value(cx))?;
    require(!preserves_static_information(cx, ty, op.to_value(cx).ty(cx)))?;
    let refined = ConcatOp::create(ir, op.location(cx), ty, &op.inputs(cx).to_vec(), op.dim(cx))?;
    replace_with_cast(ir, op, refined.to_value(cx))
}
