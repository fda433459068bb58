//! Calls, returns and the addresses of functions.

use stratir_core::define::{PatternResult, TypedOp};
use stratir_core::interfaces::FunctionLike;
use stratir_core::{Attribute, NamedAttribute, Op, Operands, Result, Value};
use stratir_dialects::{func, llvm};

use super::convention::Convention;
use super::definition::{VARARGS, spread_attributes};
use crate::support::{Adaptor, Builder};

pub(super) fn lower_call(b: &mut Builder, call: func::CallOp, operands: &Adaptor) -> PatternResult {
    let callee = b.lookup(call.callee(b.cx)).ok().flatten();
    let arguments = call.op().operands(b.cx);
    lower(b, call.op(), callee, arguments, operands)
}

pub(super) fn lower_indirect_call(b: &mut Builder, call: func::CallIndirectOp, operands: &Adaptor) -> PatternResult {
    lower(b, call.op(), None, call.callee_operands(b.cx), operands)
}

fn lower(b: &mut Builder, call: Op, callee: Option<Op>, arguments: Operands, operands: &Adaptor) -> PatternResult {
    let (cx, location, convention) = (b.cx, b.location, Convention::of(b, callee));
    let packed = convention.packed_type(b, call.result_types(cx))?;
    let signature = arguments.types().map(|ty| convention.argument_types(b, ty)).collect::<PatternResult<Vec<_>>>()?;
    let mut passed = operands[..call.operand_count(cx) - arguments.len()].to_vec();
    for (ty, &value) in arguments.types().zip(operands.group(arguments.clone())) {
        passed.extend(convention.pass(b, value, ty)?);
    }
    let mut attributes: Vec<NamedAttribute> = call.attributes(cx).collect();
    attributes.retain_mut(|entry| match entry.name.bytes(cx) {
        b"arg_attrs" => spread_attributes(cx, entry.value, &signature).map(|all| entry.value = all).is_some(),
        b"res_attrs" => call.result_count(cx) == 1,
        _ => true,
    });
    if callee.is_some_and(|callee| is_variadic(b, callee)) {
        let ty = llvm::FuncType::new(cx, &signature.concat(), packed, true)?;
        attributes.push(NamedAttribute::new(cx, "var_callee_type", Attribute::from_type(cx, *ty)));
    }
    let lowered = llvm::CallOp::build(b, location, packed, &passed, &[]).with_attributes(attributes).finish()?.op();
    let mut results: Vec<Value> = match call.result_count(cx) {
        0 | 1 => lowered.results(cx).collect(),
        count => (0..count as i64).map(|index| b.extract(lowered.result(cx, 0), &[index])).collect::<Result<_>>()?,
    };
    for (result, ty) in results.iter_mut().zip(call.result_types(cx)) {
        *result = convention.take(b, *result, ty)?;
    }
    b.replace(call, &results)
}

fn is_variadic(b: &Builder, callee: Op) -> bool {
    match callee.cast::<llvm::FuncOp>(b.cx) {
        Some(lowered) => lowered.signature(b.cx).is_some_and(|signature| signature.is_variadic(b.cx)),
        None => callee.discardable_attribute(b.cx, VARARGS).and_then(|flag| flag.as_bool(b.cx)) == Some(true),
    }
}

pub(super) fn lower_constant(b: &mut Builder, constant: func::ConstantOp, _: &Adaptor) -> PatternResult {
    let (cx, location, pointer) = (b.cx, b.location, b.pointer_type());
    // Only a function that is lowered too has an address.
    if let Some(function) = b.lookup(constant.value(cx)).ok().flatten().and_then(|it| it.cast::<func::FuncOp>(cx)) {
        let convention = Convention::of(b, Some(function.op()));
        function.input_types(cx).iter().try_for_each(|&ty| convention.argument_types(b, ty).map(drop))?;
        convention.packed_type(b, function.output_types(cx).iter().copied())?;
    }
    let address = llvm::AddressOfOp::build(b, location, pointer, constant.value(cx));
    let address = address.with_attributes(constant.discardable_attributes(cx).iter().copied()).finish()?;
    b.replace(constant, &[address.to_value(cx)])
}

pub(super) fn lower_return(b: &mut Builder, op: func::ReturnOp, operands: &Adaptor) -> PatternResult {
    let (cx, location) = (b.cx, b.location);
    let convention = Convention::of(b, op.parent_op(cx));
    let packed = convention.packed_type(b, op.operand_types(cx))?;
    let given = op.operand_types(cx).zip(operands.iter()).map(|(ty, &value)| convention.give(b, value, ty));
    let given = given.collect::<Result<Vec<_>>>()?;
    let value = match packed {
        Some(packed) if given.len() > 1 => Some(b.aggregate(packed, &given)?),
        _ => given.first().copied(),
    };
    llvm::ReturnOp::build(b, location, value)
        .with_attributes(op.discardable_attributes(cx).iter().copied())
        .finish()?;
    b.replace(op, &[])
}
