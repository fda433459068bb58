//! The syntax of types. Inside one of the dialect's types, another needs no `!llvm.`.

use stratir_core::text::{Delimiter, Parser, Printer};
use stratir_core::{Result, Type, TypeKind};

use super::table::*;
use crate::llvm::DIALECT;

fn parse_inner(p: &mut Parser<'_>) -> Result<Type> {
    if let Some(ty) = p.parse_optional_type()? {
        return Ok(ty);
    }
    let (position, keyword) = (p.position(), p.parse_keyword()?);
    match DIALECT.types().find(|def| def.mnemonic() == keyword) {
        Some(def) => p.nested(|p| p.parse_type_body(def)),
        None => Err(p.error_at(position, format!("unknown LLVM type: {keyword}"))),
    }
}

fn print_inner<'p, 'a>(p: &'p mut Printer<'a>, ty: Type) -> &'p mut Printer<'a> {
    match ty.kind(p.context()) {
        // MLIR leaves the prefix on this one type.
        _ if ty.is::<PpcFp128Type>(p.context()) => p.ty(ty),
        TypeKind::Dialect { def, .. } if def.dialect() == &DIALECT => p.text(def.mnemonic()).type_after_mnemonic(ty),
        _ => p.ty(ty),
    }
}

pub(super) fn parse_array(p: &mut Parser<'_>) -> Result<ArrayType> {
    p.expect("<")?;
    let length = p.parse_integer()?;
    p.expect("x")?;
    let element = parse_inner(p)?;
    p.expect(">")?;
    ArrayType::get(p.context(), element, length)
}

pub(super) fn print_array(p: &mut Printer<'_>, ty: ArrayType) {
    let cx = p.context();
    print_inner(p.print(("<", ty.length(cx), " x ")), ty.element(cx)).text(">");
}

pub(super) fn parse_function(p: &mut Parser<'_>) -> Result<FuncType> {
    p.expect("<")?;
    let (output, mut inputs, mut is_variadic) = (parse_inner(p)?, Vec::new(), false);
    p.expect("(")?;
    let mut has_more = !p.at(")");
    while has_more {
        is_variadic = p.consume("...");
        if !is_variadic {
            inputs.push(parse_inner(p)?);
        }
        has_more = !is_variadic && p.consume(",");
    }
    p.expect(")")?;
    p.expect(">")?;
    FuncType::new(p.context(), &inputs, Some(output), is_variadic)
}

pub(super) fn print_function(p: &mut Printer<'_>, ty: FuncType) {
    let cx = p.context();
    print_inner(p.text("<"), ty.return_type(cx)).text(" (").list_with(ty.inputs(cx), print_inner);
    p.print_if(ty.is_variadic(cx) && ty.inputs(cx).len() > 0, ", ").print_if(ty.is_variadic(cx), "...").text(")>");
}

pub(super) fn parse_struct(p: &mut Parser<'_>) -> Result<StructType> {
    let cx = p.context();
    p.expect("<")?;
    let named = p.parse_optional_string().map(|name| StructType::identified(cx, name));
    if let Some(named) = named {
        let position = p.position();
        if p.consume(">") {
            let fault = "struct without a body only allowed in a recursive struct";
            return if p.is_inside_type(*named) { Ok(named) } else { Err(p.error_at(position, fault)) };
        }
        p.expect(",")?;
    }
    let position = p.position();
    if p.consume("opaque") {
        let named = named.ok_or_else(|| p.error_at(position, "only identified structs can be opaque"))?;
        p.expect(">")?;
        let is_opaque = named.define_body(cx, VoidType::get(cx).into());
        return if is_opaque { Ok(named) } else { Err(p.error_at(position, "redeclaring defined struct as opaque")) };
    }
    if named.is_some_and(|named| p.is_inside_type(*named)) {
        return Err(p.error_at(position, "identifier already used for an enclosing struct"));
    }
    let is_packed = p.consume("packed");
    let parse_fields = |p: &mut Parser<'_>| p.collect_list(Delimiter::Paren, parse_inner);
    let fields = match named {
        Some(named) => p.inside_type(*named, parse_fields),
        None => parse_fields(p),
    }?;
    p.expect(">")?;
    match named {
        Some(named) => named.define(cx, &fields, is_packed).map(|()| named).map_err(|error| p.place(position, error)),
        None => StructType::literal(cx, &fields, is_packed),
    }
}

pub(super) fn print_struct(p: &mut Printer<'_>, ty: StructType) {
    let cx = p.context();
    let print_body = |p: &mut Printer<'_>| match ty.is_opaque(cx) {
        true => _ = p.text("opaque"),
        false => _ = p.print_if(ty.is_packed(cx), "packed ").text("(").list_with(ty.fields(cx), print_inner).text(")"),
    };
    p.text("<");
    match ty.name(cx) {
        Some(name) => _ = p.string(name).inside_type(*ty, |p| print_body(p.text(", "))),
        None => print_body(p),
    }
    p.text(">");
}

pub(super) fn parse_target(p: &mut Parser<'_>) -> Result<TargetExtType> {
    p.expect("<")?;
    let (name, mut types, mut integers) = (p.parse_string()?, Vec::new(), Vec::new());
    while p.consume(",") {
        match p.parse_optional_integer::<u32>()? {
            Some(value) => integers.push(value.into()),
            None if integers.is_empty() => types.push(parse_inner(p)?),
            None => return Err(p.error("failed to parse parameter list for target extension type")),
        }
    }
    p.expect(">")?;
    TargetExtType::get(p.context(), &name, &type_list(p.context(), &types), &integers)
}

pub(super) fn print_target(p: &mut Printer<'_>, ty: TargetExtType) {
    let cx = p.context();
    p.text("<").string(ty.name(cx));
    types_in(cx, ty.type_parameters(cx)).for_each(|ty| _ = p.print((", ", ty)));
    ty.int_parameters(cx).iter().for_each(|&value| _ = p.print((", ", value)));
    p.text(">");
}
