//! Checks of calls against their callees.

use stratir_core::interfaces::Call;
use stratir_core::{Location, LocationKind};

use super::prelude::*;

pub(crate) fn bundles(cx: &Context, op: Op) -> Result<()> {
    let tags = op.attribute(cx, "op_bundle_tags").and_then(|tags| tags.as_array(cx)).unwrap_or_default();
    ensure_at!(cx, op, tags.iter().all(|tag| tag.as_bytes(cx).is_some()), "operand bundle tag must be a StringAttr");
    let count =
        op.attribute(cx, "op_bundle_sizes").and_then(|sizes| sizes.as_dense_i32_array(cx)).map_or(0, <[_]>::len);
    ensure_at!(cx, op, count == tags.len(), "expected {count} operand bundle tags, but actually got {}", tags.len());
    Ok(())
}

pub(crate) fn intrinsic(cx: &Context, op: CallIntrinsicOp) -> Result<()> {
    ensure_op!(cx, op, op.intrin(cx).starts_with(b"llvm."), "intrinsic name must start with 'llvm.'");
    bundles(cx, op.op())
}

pub(crate) fn inline_asm(cx: &Context, op: InlineAsmOp) -> Result<()> {
    let is_valid = op.tail_call_kind(cx) != TailCallKind::MustTail;
    ensure_op!(cx, op, is_valid, "tail call kind 'musttail' is not supported by this operation");
    Ok(())
}

fn has_target(cx: &Context, op: FunctionCallOp) -> Result<()> {
    let has_target = op.callee(cx).is_some() || !op.callee_operands(cx).is_empty();
    ensure_op!(cx, op, has_target, "must have either a `callee` attribute or at least an operand");
    Ok(())
}

fn variadic_type(cx: &Context, op: FunctionCallOp) -> Result<()> {
    let Some(ty) = op.var_callee_type(cx).and_then(|ty| ty.cast::<FuncType>(cx)) else { return Ok(()) };
    ensure_op!(cx, op, ty.is_variadic(cx), "expected var_callee_type to be a variadic function type");
    let (arguments, count) = (op.call_arguments(cx), op.call_arguments(cx).len());
    ensure_op!(cx, op, ty.inputs(cx).len() <= count, "expected var_callee_type to have at most {count} parameters");
    for (wanted, given) in ty.inputs(cx).zip(arguments.types()) {
        ensure_op!(cx, op, wanted == given, "var_callee_type parameter type mismatch: {} != {}", wanted, given);
    }
    match (op.result_types(cx).next(), ty.return_type(cx)) {
        (None, _) if ty.output(cx).is_some() => bail_op!(cx, op, "expected var_callee_type to return void"),
        (Some(given), wanted) if given != wanted => {
            bail_op!(cx, op, "var_callee_type return type mismatch: {} != {}", wanted, given)
        }
        _ => Ok(()),
    }
}

pub(crate) fn invoke(cx: &Context, op: InvokeOp) -> Result<()> {
    super::control::weights(cx, op.op())?;
    has_target(cx, *op)?;
    variadic_type(cx, *op)?;
    let Some(first) = op.unwind_dest(cx).first_op(cx) else {
        return Err(op.error(cx, "must have at least one operation in unwind destination"));
    };
    let fault = "first operation in unwind destination should be a llvm.landingpad operation";
    ensure_at!(cx, op, first.is::<LandingpadOp>(cx), "{fault}");
    bundles(cx, op.op())
}

/// Whether debug information describes the function at `location`.
pub(crate) fn has_subprogram(cx: &Context, location: Location) -> bool {
    let is_described =
        |kind| matches!(kind, LocationKind::Fused { metadata: Some(scope), .. } if scope.is::<DISubprogramAttr>(cx));
    location.find(cx, |kind| is_described(kind).then_some(())).is_some()
}

fn call_location(cx: &Context, op: CallOp, callee: FuncOp) -> Result<()> {
    let is_missing = op.has_unknown_location(cx)
        && !callee.body(cx).is_empty(cx)
        && has_subprogram(cx, callee.location(cx))
        && op
            .ancestors(cx)
            .find(|op| op.is::<FuncOp>(cx))
            .is_some_and(|caller| has_subprogram(cx, caller.location(cx)));
    let fault = "inlinable function call in a function with a DISubprogram location must have a debug location";
    ensure_at!(cx, op, !is_missing, "{fault}");
    Ok(())
}

impl SymbolUser for CallOp {
    fn verify_symbol_uses(&self, cx: &Context, tables: &mut SymbolTables) -> Result<()> {
        let op = *self;
        variadic_type(cx, *op)?;
        let Some(name) = op.callee(cx) else {
            has_target(cx, *op)?;
            let ty = op.operand(cx, 0).ty(cx);
            ensure_op!(cx, op, types::is_pointer(cx, ty), "indirect call expects a pointer as callee: {}", ty);
            return Ok(());
        };
        let Some(callee) = tables.lookup_nearest(cx, op.op(), Attribute::flat_symbol_ref(cx, name)) else {
            bail_op!(cx, op, "'{}' does not reference a symbol in the current scope", name)
        };
        let ty = if let Some(function) = callee.cast::<FuncOp>(cx) {
            call_location(cx, op, function)?;
            "function_type"
        } else if callee.is::<IFuncOp>(cx) {
            "i_func_type"
        } else if callee.is::<AliasOp>(cx) {
            "alias_type"
        } else {
            bail_op!(cx, op, "'{}' does not reference a valid LLVM function or IFunc", name)
        };
        let ty = callee.attribute(cx, ty).and_then(|ty| ty.as_type(cx)).unwrap_or(Type::none(cx));
        let Some(ty) = ty.cast(cx) else { bail_op!(cx, op, "callee does not have a functional type: {}", ty) };
        signature(cx, op, ty)
    }
}

fn signature(cx: &Context, op: CallOp, ty: FuncType) -> Result<()> {
    let (given, wanted) = (op.callee_operands(cx).len(), ty.inputs(cx).len());
    let fault = "incorrect number of operands";
    if ty.is_variadic(cx) {
        ensure_op!(cx, op, op.var_callee_type(cx).is_some(), "missing var_callee_type attribute for vararg call");
        ensure_op!(cx, op, given >= wanted, "{fault} ({given}) for varargs callee (expecting at least: {wanted})");
    } else {
        ensure_op!(cx, op, given == wanted, "{fault} ({given}) for callee (expecting: {wanted})");
    }
    for (index, (given, wanted)) in op.operand_types(cx).zip(ty.inputs(cx)).enumerate() {
        ensure_op!(cx, op, given == wanted, "operand type mismatch for operand {index}: {} != {}", given, wanted);
    }
    match (op.result_types(cx).next(), ty.output(cx)) {
        (None, Some(_)) => bail_op!(cx, op, "expected function call to produce a value"),
        (Some(_), None) => bail_op!(cx, op, "calling function with void result must not produce values"),
        (Some(given), Some(wanted)) if given != wanted => {
            bail_op!(cx, op, "result type mismatch: {} != {}", given, wanted)
        }
        _ => Ok(()),
    }
}
