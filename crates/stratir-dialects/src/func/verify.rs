//! Checks that returns, calls and references agree with the function's signature.

use stratir_core::define::TypedOp;
use stratir_core::interfaces::SymbolUser;
use stratir_core::symbols::SymbolTables;
use stratir_core::{Context, Identifier, Op, Result, Type, bail_op, ensure_at, ensure_op, message};

use super::{CallIndirectOp, CallOp, ConstantOp, FuncOp, ReturnOp};

/// The function's type, which is read with care, since the function need not have been verified.
fn function_type(cx: &Context, function: Op) -> Option<Type> {
    function.attribute(cx, "function_type")?.as_type(cx)
}

pub(super) fn signature(cx: &Context, function: Op) -> (&[Type], &[Type]) {
    function_type(cx, function).and_then(|ty| ty.as_function(cx)).unwrap_or_default()
}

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
        let (inputs, results) = signature(cx, function);
        ensure_op!(cx, self, inputs.len() == self.operand_count(cx), "incorrect number of operands for callee");
        for (index, (given, wanted)) in self.operand_types(cx).zip(inputs).enumerate() {
            ensure_op!(
                cx,
                self,
                given == *wanted,
                "operand type mismatch: expected operand type {}, but provided {} for operand number {index}",
                wanted,
                given
            );
        }
        ensure_op!(cx, self, results.len() == self.result_count(cx), "incorrect number of results for callee");
        let Some(index) = self.result_types(cx).zip(results).position(|(given, wanted)| given != *wanted) else {
            return Ok(());
        };
        Err(self
            .op_error(cx, format!("result type mismatch at index {index}"))
            .with_note(cx, None, message!(cx, "      op result types: {}", self.result_types(cx).collect::<Vec<_>>()))
            .with_note(cx, None, message!(cx, "function result types: {}", results)))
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
