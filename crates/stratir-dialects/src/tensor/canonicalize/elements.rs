//! Moving an `extract` ahead of the op that gives its tensor.

use stratir_core::define::{Matched, PatternResult, TypedOp, require};
use stratir_core::{Ir, Mapping, Result, Value};

use crate::arith::IndexCastOp;
use crate::tensor::*;

/// Reads the element that `op` reads, but from another tensor.
fn extract_from(ir: &mut Ir<'_>, op: ExtractOp, tensor: Value) -> Result<Value> {
    let cx = ir.context();
    Ok(ExtractOp::create(ir, op.location(cx), tensor, &op.indices(cx).to_vec())?.to_value(cx))
}

pub(in crate::tensor) fn extract_of_cast(ir: &mut Ir<'_>, op: ExtractOp) -> PatternResult {
    let source = op.tensor(ir).defined_by::<CastOp>(ir).matched()?.source(ir);
    require(source.ty(ir).is_ranked_tensor(ir))?;
    let element = extract_from(ir, op, source)?;
    Ok(ir.replace_op(op.op(), &[element])?)
}

pub(in crate::tensor) fn extract_of_index_cast(ir: &mut Ir<'_>, op: ExtractOp) -> PatternResult {
    let cx = ir.context();
    let source = op.tensor(cx).defined_by::<IndexCastOp>(cx).matched()?.operand(cx, 0);
    require(source.ty(cx).is_ranked_tensor(cx))?;
    let element = extract_from(ir, op, source)?;
    let cast = IndexCastOp::create(ir, op.location(cx), op.to_value(cx).ty(cx), element)?;
    Ok(ir.replace_op_with(op.op(), cast.op())?)
}

/// Computes the one element in place. A body that reads memory stays where it is, since that may have changed.
pub(in crate::tensor) fn extract_of_generate(ir: &mut Ir<'_>, op: ExtractOp) -> PatternResult {
    let cx = ir.context();
    let generate = op.tensor(cx).defined_by::<GenerateOp>(cx).matched()?;
    require(generate.is_effect_free(cx) && !generate.is_ancestor_of(cx, op.op()))?;
    let body = generate.body(cx);
    let (block, element) = body.entry_block(cx).zip(yielded_value(cx, body)).matched()?;
    let mut mapping = Mapping::new();
    mapping.map_values(block.arguments(cx), op.indices(cx));
    for inner in block.ops_without_terminator(cx) {
        ir.clone_op(inner, &mut mapping)?;
    }
    Ok(ir.replace_op(op.op(), &[mapping.value_or_same(element)])?)
}
