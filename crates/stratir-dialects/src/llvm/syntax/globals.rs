//! The syntax of functions, globals and aliases.

use stratir_core::define::*;
use stratir_core::interfaces::FunctionLike;
use stratir_core::text::{Parser, Printer, RegionStyle};
use stratir_core::{Attribute, Context, OpState, Region, Result, Type};

use super::parse_keyword_of;
use crate::llvm::*;

/// The attributes that globals and aliases spell as keywords, or elsewhere.
const SPELLED_OUT: [&str; 10] = [
    "sym_name",
    "linkage",
    "visibility_",
    "thread_local_",
    "unnamed_addr",
    "constant",
    "value",
    "comdat",
    "global_type",
    "alias_type",
];

/// Reads the keywords that come first.
fn parse_linkage(p: &mut Parser<'_>, state: &mut OpState, may_be_thread_local: bool) {
    let cx = p.context();
    state.set_attribute(cx, "linkage", Linkage::make(cx, parse_keyword_of(p).unwrap_or(Linkage::External)));
    state.set_attribute(cx, "visibility_", Visibility::make(cx, parse_keyword_of(p).unwrap_or(Visibility::Default)));
    if may_be_thread_local && p.consume("thread_local") {
        state.set_attribute(cx, "thread_local_", Attribute::unit(cx));
    }
    state.set_attribute(cx, "unnamed_addr", UnnamedAddr::make(cx, parse_keyword_of(p).unwrap_or(UnnamedAddr::None)));
}

/// Prints those keywords that are not empty, and the name.
fn print_name(p: &mut Printer<'_>, keywords: &[&str], name: &[u8]) {
    keywords.iter().for_each(|&keyword| _ = p.print_if(!keyword.is_empty(), (" ", keyword)));
    p.text(" ").symbol_name(name);
}

fn keyword_if(condition: bool, keyword: &str) -> &str {
    if condition { keyword } else { "" }
}

fn parse_comdat(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    if p.consume("comdat") {
        p.expect("(")?;
        state.set_attribute(p.context(), "comdat", p.parse_constrained::<SymbolRefAttr>()?);
        p.expect(")")?;
    }
    Ok(())
}

pub(crate) fn parse_function(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let cx = p.context();
    parse_linkage(p, state, false);
    state.set_attribute(cx, "CConv", CConv::make(cx, parse_keyword_of(p).unwrap_or(CConv::C)));
    let position = p.position();
    state.set_attribute(cx, "sym_name", p.parse_symbol_name()?);
    let signature = p.parse_function_signature(true)?;
    let ty = function_type(cx, &signature.input_types(), &signature.output_types(), signature.is_variadic());
    state.set_attribute(cx, "function_type", Attribute::from_type(cx, *ty.map_err(|error| p.place(position, error))?));
    if p.consume("vscale_range") {
        p.expect("(")?;
        let least = Attribute::i32(cx, p.parse_integer()?);
        p.expect(",")?;
        let range = VScaleRangeAttr::get(cx, least, Attribute::i32(cx, p.parse_integer()?))?;
        p.expect(")")?;
        state.set_attribute(cx, "vscale_range", range);
    }
    parse_comdat(p, state)?;
    parse_function_attributes(p, state)?;
    signature.set_attributes(cx, state);
    let body = p.parse_optional_region(signature.arguments())?;
    state.add_region(body.map_or_else(|| p.create_region(), Ok)?);
    Ok(())
}

/// Some files give `target_features` as one string. MLIR reads them, and drops it.
fn parse_function_attributes(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    if !p.consume("attributes") {
        return Ok(());
    }
    let (cx, position) = (p.context(), p.position());
    for &entry in p.parse_dictionary()?.as_dictionary(cx).unwrap_or_default() {
        if entry.name.bytes(cx) == b"target_features" && entry.value.as_bytes(cx).is_some() {
            let warning = "'target_features' is ignored, as it is a string and not #llvm.target_features<[...]>";
            p.warn_at(position, warning);
        } else {
            state.add_attributes([entry]);
        }
    }
    Ok(())
}

fn function_type(cx: &Context, inputs: &[Type], outputs: &[Type], is_variadic: bool) -> Result<FuncType> {
    let are_compatible = |types: &[Type]| types.iter().all(|&ty| types::is_compatible(cx, ty));
    let fault = match outputs {
        [_, _, ..] => "zero or one function result".to_owned(),
        _ if !are_compatible(inputs) => "LLVM type for function arguments".to_owned(),
        [output] if !are_compatible(outputs) => stratir_core::message!(cx, "LLVM type for function results{}", output),
        _ => return FuncType::new(cx, inputs, outputs.first().copied(), is_variadic),
    };
    Err(stratir_core::Error::new(format!("failed to construct function type: expected {fault}")))
}

pub(crate) fn print_function(p: &mut Printer<'_>, op: FuncOp) {
    let cx = p.context();
    let keywords = [
        keyword_if(op.linkage(cx) != Linkage::External, op.linkage(cx).keyword()),
        op.visibility(cx).keyword(),
        op.unnamed_addr(cx).map_or("", UnnamedAddr::keyword),
        keyword_if(op.c_conv(cx) != CConv::C, op.c_conv(cx).keyword()),
    ];
    print_name(p, &keywords, op.sym_name(cx).bytes(cx));
    let is_variadic = op.signature(cx).is_some_and(|ty| ty.is_variadic(cx));
    p.function_signature(op.op(), &op.input_types(cx), is_variadic, &op.output_types(cx));
    if let Some(range) = op.vscale_range(cx) {
        p.print((" vscale_range(", range.min_range(cx).as_i64(cx), ", ", range.max_range(cx).as_i64(cx), ")"));
    }
    p.print(op.comdat(cx).map(|comdat| (" comdat(", comdat, ")")));
    p.function_attributes(op.op(), &["linkage", "CConv", "visibility_", "comdat", "unnamed_addr", "vscale_range"]);
    p.function_body(op.op());
}

/// Reads from the attributes to the end. `implied` is the type if none is written.
fn parse_initializer(p: &mut Parser<'_>, state: &mut OpState, type_name: &str, implied: Option<Type>) -> Result<()> {
    let (cx, mut types) = (p.context(), Vec::new());
    p.parse_optional_attr_dict(state)?;
    p.parse_optional_colon_type_list(&mut types)?;
    let (ty, region) = match (&types[..], implied) {
        (&[ty], _) => (ty, p.parse_optional_region(&[])?),
        ([], Some(ty)) => (ty, None),
        ([], None) => return Err(p.error_at(p.name_position(), "type can only be omitted for string globals")),
        _ => return Err(p.error_at(p.name_position(), "expected zero or one type")),
    };
    state.add_region(region.map_or_else(|| p.create_region(), Ok)?).set_attribute(
        cx,
        type_name,
        Attribute::from_type(cx, ty),
    );
    Ok(())
}

fn print_initializer(p: &mut Printer<'_>, ty: Type, region: Region) {
    p.print((" : ", ty));
    if !region.is_empty(p.context()) {
        p.text(" ").region(region, RegionStyle::NO_ENTRY_ARGUMENTS);
    }
}

pub(crate) fn parse_global(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let cx = p.context();
    parse_linkage(p, state, true);
    if p.consume("constant") {
        state.set_attribute(cx, "constant", Attribute::unit(cx));
    }
    state.set_attribute(cx, "sym_name", p.parse_symbol_name()?);
    p.expect("(")?;
    let value = (!p.at(")")).then(|| p.parse_attribute()).transpose()?;
    p.expect(")")?;
    if let Some(value) = value {
        state.set_attribute(cx, "value", value);
    }
    parse_comdat(p, state)?;
    let text = value.and_then(|value| value.as_bytes(cx));
    let implied = text.map(|text| ArrayType::get(cx, Type::integer(cx, 8), text.len() as u64)).transpose()?;
    parse_initializer(p, state, "global_type", implied.map(Type::from))
}

pub(crate) fn print_global(p: &mut Printer<'_>, op: GlobalOp) {
    let cx = p.context();
    let keywords = [
        op.linkage(cx).keyword(),
        op.visibility(cx).keyword(),
        keyword_if(op.thread_local(cx), "thread_local"),
        op.unnamed_addr(cx).map_or("", UnnamedAddr::keyword),
        keyword_if(op.constant(cx), "constant"),
    ];
    print_name(p, &keywords, op.sym_name(cx).bytes(cx));
    p.print(("(", op.value(cx), ")", op.comdat(cx).map(|comdat| (" comdat(", comdat, ")"))))
        .attr_dict(op.op(), &SPELLED_OUT);
    if op.value(cx).is_none_or(|value| value.as_bytes(cx).is_none()) {
        print_initializer(p, op.global_type(cx), op.initializer(cx));
    }
}

pub(crate) fn parse_alias(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    parse_linkage(p, state, true);
    state.set_attribute(p.context(), "sym_name", p.parse_symbol_name()?);
    parse_initializer(p, state, "alias_type", None)
}

pub(crate) fn print_alias(p: &mut Printer<'_>, op: AliasOp) {
    let cx = p.context();
    let keywords = [
        op.linkage(cx).keyword(),
        op.visibility(cx).keyword(),
        keyword_if(op.thread_local(cx), "thread_local"),
        op.unnamed_addr(cx).map_or("", UnnamedAddr::keyword),
    ];
    print_name(p, &keywords, op.sym_name(cx).bytes(cx));
    print_initializer(p.attr_dict(op.op(), &SPELLED_OUT), op.alias_type(cx), op.initializer(cx));
}
