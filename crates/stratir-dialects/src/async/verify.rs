//! Checks that what tasks and functions take and give agrees with the values that hold it.

use stratir_core::define::TypedOp;
use stratir_core::interfaces::SymbolUser;
use stratir_core::symbols::SymbolTables;
use stratir_core::{Context, Result, bail_op, ensure_op};

use super::{AwaitOp, CallOp, ExecuteOp, FuncOp, ReturnOp, TokenType, ValueType, held_type};
use crate::common::calls::{signature, verify_call};

pub(super) fn execute(cx: &Context, op: ExecuteOp) -> Result<()> {
    let held = op.body_operands(cx).types().map(|ty| held_type(cx, ty));
    let agrees = held.eq(op.body_region(cx).arguments(cx).map(|argument| Some(argument.ty(cx))));
    ensure_op!(cx, op, agrees, "async body region argument types do not match the execute operation arguments types");
    Ok(())
}

pub(super) fn awaited_type(cx: &Context, op: AwaitOp) -> Result<()> {
    match (held_type(cx, op.operand(cx).ty(cx)), op.result_types(cx).next()) {
        (None, Some(_)) => bail_op!(cx, op, "awaiting on a token must have empty result"),
        (Some(held), None) => bail_op!(cx, op, "awaiting on a value must have a result of type {}", held),
        (Some(held), Some(result)) if held != result => {
            bail_op!(cx, op, "result type {} does not match async value type {}", result, held)
        }
        _ => Ok(()),
    }
}

pub(super) fn function(cx: &Context, op: FuncOp) -> Result<()> {
    let results = signature(cx, op.op()).1;
    ensure_op!(cx, op, !results.is_empty(), "result is expected to be at least of size 1, but got 0");
    for (number, ty) in (1..).zip(results).filter(|(_, ty)| !ty.is::<ValueType>(cx)) {
        let is_token = ty.is::<TokenType>(cx);
        ensure_op!(cx, op, is_token, "result type must be async value type or async token type, but got {}", ty);
        ensure_op!(
            cx,
            op,
            number == 1_usize,
            " results' (optional) async token type is expected to appear as the 1st return value, but got {number}"
        );
    }
    Ok(())
}

pub(super) fn return_types(cx: &Context, op: ReturnOp) -> Result<()> {
    let Some(function) = op.parent_op(cx) else { return Ok(()) };
    let agrees = op.operand_types(cx).eq(signature(cx, function).1.iter().filter_map(|&ty| held_type(cx, ty)));
    ensure_op!(cx, op, agrees, "operand types do not match the types returned from the parent FuncOp");
    Ok(())
}

impl SymbolUser for CallOp {
    fn verify_symbol_uses(&self, cx: &Context, tables: &mut SymbolTables) -> Result<()> {
        match tables.lookup_nearest(cx, self.op(), self.callee(cx)).filter(|symbol| symbol.is::<FuncOp>(cx)) {
            Some(function) => verify_call(cx, self.op(), function),
            None => bail_op!(cx, self, "'{}' does not reference a valid async function", self.callee(cx)),
        }
    }
}
