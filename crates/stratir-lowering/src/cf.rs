//! `convert-cf-to-llvm`.

use stratir_core::define::{DefinedOp, PatternResult, TypedOp};
use stratir_core::{BlockPosition, InsertionPoint, Op};
use stratir_dialects::internal::can_split_at;
use stratir_dialects::{cf, llvm};

use crate::support::{Adaptor, Builder, OpKind, Patterns};

pub(crate) fn add_patterns(patterns: &mut Patterns<'_>) {
    patterns
        .add(|b, op: cf::BranchOp, operands| lower_branch(b, op.op(), operands, llvm::BrOp::definition))
        .add(|b, op: cf::CondBranchOp, operands| lower_branch(b, op.op(), operands, llvm::CondBrOp::definition))
        .add(|b, op: cf::SwitchOp, operands| lower_branch(b, op.op(), operands, llvm::SwitchOp::definition))
        .add(lower_assert);
}

/// The counterparts have the same operands, successors and attributes.
fn lower_branch(b: &mut Builder, op: Op, operands: &Adaptor, kind: OpKind) -> PatternResult {
    let cx = b.cx;
    for index in 0..op.successor_count(cx) {
        b.rewriter()?.convert_block_types(op.successor(cx, index))?;
    }
    let mut state = b.state(kind);
    state.add_operands(operands.iter().copied()).add_successors(op.successors(cx)).add_attributes(op.attributes(cx));
    if let Some(cases) = op.cast::<cf::SwitchOp>(cx).and_then(|op| op.case_values(cx)?.as_dense_elements(cx)) {
        // The flag has lost its sign, if it had one.
        state.set_attribute(cx, "case_values", cases.bitcast(operands[0].ty(cx))?);
    }
    b.create(&state)?;
    b.replace(op, &[])
}

/// Branches to a block that prints the message and aborts.
fn lower_assert(b: &mut Builder, op: cf::AssertOp, operands: &Adaptor) -> PatternResult {
    let (cx, location) = (b.cx, b.location);
    let Some(region) = op.parent_region(cx).filter(|_| can_split_at(cx, op.op())) else {
        return b.mismatch("the region around it can hold only one block");
    };
    let (before, after) = b.split_before(op.op())?;
    let failure = b.create_block(BlockPosition::End(region), [])?;
    b.at(InsertionPoint::End(failure), |b| {
        let message = b.c_string("assert_msg", op.msg(cx))?;
        b.call_runtime("puts", &[message], None)?;
        b.call_runtime("abort", &[], None)?;
        llvm::UnreachableOp::create(b, location)
    })?;
    b.at(InsertionPoint::End(before), |b| b.cond_br(operands[0], after, failure))?;
    b.replace(op, &[])
}
