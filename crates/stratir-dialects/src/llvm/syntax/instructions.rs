//! The syntax of comparisons, `alloca` and `landingpad`.

use stratir_core::define::{AttrConstraint, EnumValue, TypedOp};
use stratir_core::text::{Parser, Printer};
use stratir_core::{Attribute, Op, OpState, Result, Type, message};

use super::print_attributes;
use crate::llvm::{AllocaOp, ArrayType, LandingpadOp, types};

pub(crate) fn parse_comparison<E>(p: &mut Parser<'_>, state: &mut OpState) -> Result<()>
where
    E: EnumValue + for<'c> AttrConstraint<Value<'c> = E>,
{
    let (cx, position) = (p.context(), p.position());
    let name = p.parse_attribute_of("builtin.string", Some(Type::none(cx)), |name, cx| name.as_bytes(cx).is_some())?;
    let lhs = p.parse_operand()?;
    p.expect(",")?;
    let rhs = p.parse_operand()?;
    p.parse_optional_attr_dict(state)?;
    p.expect(":")?;
    let (type_position, ty) = (p.position(), p.parse_type()?);
    state.add_operands([p.resolve_operand(lhs, ty)?, p.resolve_operand(rhs, ty)?]);
    let name = name.as_str(cx).unwrap_or_default();
    let predicate = E::from_keyword(name).ok_or_else(|| {
        p.error_at(position, message!(cx, "'{name}' is an incorrect value of the 'predicate' attribute"))
    })?;
    let result = types::shaped_like(cx, ty, Type::bool(cx)).filter(|_| types::is_compatible(cx, ty));
    state.add_results([result.ok_or_else(|| p.error_at(type_position, "expected LLVM dialect-compatible type"))?]);
    state.set_attribute(cx, "predicate", E::make(cx, predicate));
    Ok(())
}

pub(crate) fn print_comparison(p: &mut Printer<'_>, op: Op, predicate: &str) {
    let cx = p.context();
    print_attributes(p.print((" \"", predicate, "\" ", op.operands(cx))), op, &["predicate"]);
    p.print((" : ", op.operand(cx, 0).ty(cx)));
}

pub(crate) fn parse_alloca(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let cx = p.context();
    if p.consume("inalloca") {
        state.set_attribute(cx, "inalloca", Attribute::unit(cx));
    }
    let size = p.parse_operand()?;
    p.expect("x")?;
    let element = p.parse_type()?;
    let attributes = p.at("{").then(|| p.parse_dictionary()).transpose()?;
    p.expect(":")?;
    let (position, ty) = (p.position(), p.parse_type()?);
    for &entry in attributes.and_then(|all| all.as_dictionary(cx)).unwrap_or_default() {
        match entry.value.as_ap_int(cx) {
            _ if entry.name.bytes(cx) != b"alignment" => {}
            None => return Err(p.error_at(p.name_position(), "expected integer alignment")),
            Some(alignment) if alignment.is_zero() => continue,
            Some(_) => {}
        }
        state.add_attributes([entry]);
    }
    let Some((&[input], &[output])) = ty.as_function(cx) else {
        return Err(p.error_at(position, "expected trailing function type with one argument and one result"));
    };
    state.add_operands([p.resolve_operand(size, input)?]).add_results([output]);
    state.set_attribute(cx, "elem_type", Attribute::from_type(cx, element));
    Ok(())
}

pub(crate) fn print_alloca(p: &mut Printer<'_>, op: AllocaOp) {
    let cx = p.context();
    p.print_if(op.inalloca(cx), " inalloca").print((" ", op.array_size(cx), " x ", op.elem_type(cx)));
    let elided = ["alignment", "elem_type", "inalloca"];
    p.attr_dict(op.op(), &elided[usize::from(op.alignment(cx) != Some(0))..]).text(" : ").op_functional_type(op.op());
}

pub(crate) fn parse_landingpad(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let cx = p.context();
    if p.consume("cleanup") {
        state.set_attribute(cx, "cleanup", Attribute::unit(cx));
    }
    while p.consume("(") && p.consume_one_of(&["filter", "catch"]).is_some() {
        let (clause, ty) = (p.parse_operand()?, p.parse_colon_type()?);
        state.add_operands([p.resolve_operand(clause, ty)?]);
        p.expect(")")?;
    }
    p.parse_optional_attr_dict(state)?;
    state.add_results([p.parse_colon_type()?]);
    Ok(())
}

pub(crate) fn print_landingpad(p: &mut Printer<'_>, op: LandingpadOp) {
    let cx = p.context();
    p.text(if op.cleanup(cx) { " cleanup " } else { " " });
    for clause in op.clauses(cx) {
        let kind = if clause.ty(cx).is::<ArrayType>(cx) { "(filter " } else { "(catch " };
        p.print((kind, clause, " : ", clause.ty(cx), ") "));
    }
    p.attr_dict(op.op(), &["cleanup"]).print((": ", op.res(cx).ty(cx)));
}
