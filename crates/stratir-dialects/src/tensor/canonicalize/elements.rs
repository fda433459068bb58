//! Moving an `extract` ahead of the op that gives its tensor.

use stratir_core::define::{Matched, PatternResult, TypedOp, ValueEffect, require};
use stratir_core::{Context, Ir, Mapping, Op, Result, Value};

use crate::arith::IndexCastOp;
use crate::common::matchers::{defined_by, follows_its_operands};
use crate::tensor::*;

/// Reads the element that `op` reads, but from another tensor.
fn extract_from(ir: &mut Ir<'_>, op: ExtractOp, tensor: Value) -> Result<Value> {
    let cx = ir.context();
    Ok(ExtractOp::create(ir, op.location(cx), tensor, &op.indices(cx).to_vec())?.to_value(cx))
}

pub(in crate::tensor) fn extract_of_cast(ir: &mut Ir<'_>, op: ExtractOp) -> PatternResult {
    let source = defined_by::<CastOp>(ir, op.tensor(ir)).matched()?.source(ir);
    require(source.ty(ir).is_ranked_tensor(ir))?;
    let element = extract_from(ir, op, source)?;
    Ok(ir.replace_op(op.op(), &[element])?)
}

pub(in crate::tensor) fn extract_of_index_cast(ir: &mut Ir<'_>, op: ExtractOp) -> PatternResult {
    let cx = ir.context();
    let source = defined_by::<IndexCastOp>(cx, op.tensor(cx)).matched()?.operand(cx, 0);
    require(source.ty(cx).is_ranked_tensor(cx))?;
    let element = extract_from(ir, op, source)?;
    let cast = IndexCastOp::create(ir, op.location(cx), op.to_value(cx).ty(cx), element)?;
    Ok(ir.replace_op_with(op.op(), cast.op())?)
}

/// Whether `later` closely follows `earlier` in its block, with nothing between them that may change memory.
fn sees_same_memory(cx: &Context, earlier: Op, later: Op) -> bool {
    const MAX_DISTANCE: usize = 64;
    let mut before = std::iter::successors(later.previous(cx), |op| op.previous(cx)).take(MAX_DISTANCE);
    let may_change = |op: Op| op.may_have_effect(cx, ValueEffect::Write) || op.may_have_effect(cx, ValueEffect::Free);
    before.find(|&op| op == earlier || may_change(op)) == Some(earlier)
}

/// Computes the one element in place.
pub(in crate::tensor) fn extract_of_generate(ir: &mut Ir<'_>, op: ExtractOp) -> PatternResult {
    require(follows_its_operands(ir, op.op()))?;
    let cx = ir.context();
    let generate = defined_by::<GenerateOp>(cx, op.tensor(cx)).matched()?;
    let only_reads_what_stays = || generate.would_be_trivially_dead(cx) && sees_same_memory(cx, generate.op(), op.op());
    require(!generate.is_ancestor_of(cx, op.op()) && (generate.is_effect_free(cx) || only_reads_what_stays()))?;
    let body = generate.body(cx);
    let (block, element) = body.entry_block(cx).zip(yielded_value(cx, body)).matched()?;
    require(element != op.to_value(cx))?;
    let mut mapping = Mapping::new();
    mapping.map_values(block.arguments(cx), op.indices(cx));
    for inner in block.ops_without_terminator(cx) {
        ir.clone_op(inner, &mut mapping)?;
    }
    Ok(ir.replace_op(op.op(), &[mapping.value_or_same(element)])?)
}
