//! Checks that returns, calls and references agree with the function's signature.

use stratir_core::define::TypedOp;
use stratir_core::interfaces::SymbolUser;
use stratir_core::symbols::SymbolTables;
use stratir_core::{Context, Identifier, Op, Result, bail_op, ensure_at, ensure_op};

use super::{CallIndirectOp, CallOp, ConstantOp, FuncOp, ReturnOp};
use crate::common::calls::{function_type, signature, verify_call};

pub(super) fn return_types(cx: &Context, op: ReturnOp) -> Result<()> {
    let Some(function) = op.parent_op(cx) else { return Ok(()) };
    let (results, count) = (signature(cx, function).1, op.operand_count(cx));
    let name = || function.symbol_name(cx).map(|name| name.text(cx)).unwrap_or_default();
    ensure_op!(
        cx,
        op,
        count == results.len(),
        "has {count} operands, but enclosing function (@{}) returns {}",
        name(),
        results.len()
    );
    for (index, (actual, declared)) in op.operand_types(cx).zip(results).enumerate() {
        ensure_at!(
            cx,
            op,
            actual == *declared,
            "type of return operand {index} ({}) doesn't match function result type ({}) in function @{}",
            actual,
            declared,
            name()
        );
    }
    Ok(())
}

pub(super) fn has_callee_inputs(cx: &Context, call: CallIndirectOp) -> bool {
    let inputs = call.callee(cx).ty(cx).as_function(cx).unwrap_or_default().0;
    call.callee_operands(cx).types().eq(inputs.iter().copied())
}

pub(super) fn has_callee_results(cx: &Context, call: CallIndirectOp) -> bool {
    let results = call.callee(cx).ty(cx).as_function(cx).unwrap_or_default().1;
    call.result_types(cx).eq(results.iter().copied())
}

fn find_function(cx: &Context, tables: &mut SymbolTables, from: Op, name: Identifier) -> Option<Op> {
    tables.lookup_nearest(cx, from, name).filter(|symbol| symbol.is::<FuncOp>(cx))
}

impl SymbolUser for CallOp {
    fn verify_symbol_uses(&self, cx: &Context, tables: &mut SymbolTables) -> Result<()> {
        let Some(function) = find_function(cx, tables, self.op(), self.callee(cx)) else {
            bail_op!(cx, self, "'{}' does not reference a valid function", self.callee(cx));
        };
        verify_call(cx, self.op(), function)
    }
}

impl SymbolUser for ConstantOp {
    fn verify_symbol_uses(&self, cx: &Context, tables: &mut SymbolTables) -> Result<()> {
        let Some(function) = find_function(cx, tables, self.op(), self.value(cx)) else {
            bail_op!(cx, self, "reference to undefined function '{}'", self.value(cx));
        };
        let has_its_type = function_type(cx, function) == Some(self.result(cx).ty(cx));
        ensure_op!(cx, self, has_its_type, "reference to function with mismatched type");
        Ok(())
    }
}
