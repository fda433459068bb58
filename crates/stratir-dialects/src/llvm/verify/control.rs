//! Checks of branches, returns and landing pads.

use super::prelude::*;

pub(crate) fn weights(cx: &Context, op: Op) -> Result<()> {
    let weights = op.attribute(cx, "branch_weights").and_then(|all| all.as_dense_i32_array(cx)).unwrap_or_default();
    let (given, wanted) = (weights.len(), op.successor_count(cx));
    if given != 0 {
        let fault = "expects number of branch weights to match number of successors";
        ensure_at!(cx, op, given == wanted, "{fault}: {given} vs {wanted}");
        ensure_at!(cx, op, weights.iter().any(|&weight| weight != 0), "branch weights cannot all be zero");
    }
    Ok(())
}

pub(crate) fn switch(cx: &Context, op: SwitchOp) -> Result<()> {
    weights(cx, op.op())?;
    let values = op.case_values(cx).and_then(|values| values.as_dense_elements(cx));
    let is_complete = values.map_or(0, |values| values.count()) + 1 == op.successor_count(cx) as u64;
    ensure_op!(cx, op, is_complete, "expects number of case values to match number of case destinations");
    let is_same_type = values.is_none_or(|values| values.ty().element_type(cx) == op.value(cx).ty(cx));
    ensure_at!(cx, op, is_same_type, "expects case value type to match condition value type");
    operand_lists(cx, op.op(), op.case_operands(cx).len() + 1)
}

/// An op that keeps a list of operands for each successor must have as many of both.
pub(crate) fn operand_lists(cx: &Context, op: Op, lists: usize) -> Result<()> {
    ensure_op!(cx, op, lists == op.successor_count(cx), "expects one list of operands for each successor");
    Ok(())
}

fn enclosing_function(cx: &Context, op: Op) -> Option<FuncOp> {
    op.ancestors(cx).find_map(|op| op.cast(cx))
}

pub(crate) fn return_type(cx: &Context, op: ReturnOp) -> Result<()> {
    let Some(function) = enclosing_function(cx, op.op()) else { return Ok(()) };
    let fault = match (function.signature(cx).and_then(|ty| ty.output(cx)), op.arg(cx).map(|value| value.ty(cx))) {
        (wanted, given) if wanted == given => return Ok(()),
        (None, _) => "expected no operands",
        (_, None) => "expected 1 operand",
        _ => "mismatching result types",
    };
    Err(op.op_error(cx, fault).with_note(cx, function.location(cx), "when returning from function"))
}

pub(crate) fn landingpad(cx: &Context, op: LandingpadOp) -> Result<()> {
    let has_personality = enclosing_function(cx, op.op()).is_none_or(|function| function.personality(cx).is_some());
    ensure_at!(cx, op, has_personality, "llvm.landingpad needs to be in a function with a personality");
    let has_clause = op.cleanup(cx) || !op.clauses(cx).is_empty();
    ensure_at!(cx, op, has_clause, "landingpad instruction expects at least one clause or cleanup attribute");
    for (index, clause) in op.clauses(cx).enumerate().filter(|(_, clause)| !clause.ty(cx).is::<ArrayType>(cx)) {
        if let Some(cast) = clause.defined_by::<BitcastOp>(cx) {
            if cast.op().operands(cx).all(|source| source.defined_by::<AddressOfOp>(cx).is_none()) {
                let note = "global addresses expected as operand to bitcast used in clauses for landingpad";
                return Err(op.error(cx, "constant clauses expected").with_note(cx, cast.location(cx), note));
            }
        } else {
            let is_known = clause.defining_op(cx).is_some_and(|it| it.is::<ZeroOp>(cx) || it.is::<AddressOfOp>(cx));
            ensure_at!(cx, op, is_known, "clause #{index} is not a known constant - null, addressof, bitcast");
        }
    }
    Ok(())
}
