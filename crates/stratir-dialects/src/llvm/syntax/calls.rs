//! The syntax of `call`, `invoke` and `call_intrinsic`.

use stratir_core::define::*;
use stratir_core::interfaces::Call;
use stratir_core::text::{Delimiter, Parser, Printer, UnresolvedOperand};
use stratir_core::{Attribute, Context, Op, OpState, Operands, Result, Type};

use super::{parse_keyword_of, print_attributes};
use crate::llvm::*;

/// The attributes that have a place of their own in some kind of call.
const SPELLED_OUT: [&str; 10] = [
    "callee",
    "intrin",
    "CConv",
    "TailCallKind",
    "var_callee_type",
    "operandSegmentSizes",
    "op_bundle_sizes",
    "op_bundle_tags",
    "arg_attrs",
    "res_attrs",
];

pub(super) struct Bundle {
    tag: Attribute,
    pub(super) operands: Vec<UnresolvedOperand>,
    pub(super) types: Vec<Type>,
}

pub(super) fn parse_bundles(p: &mut Parser<'_>) -> Result<Vec<Bundle>> {
    if !p.at("[") {
        return Ok(Vec::new());
    }
    p.collect_list(Delimiter::Square, |p| {
        let tag = p.parse_optional_string().ok_or_else(|| p.error("expect operand bundle tag"))?;
        let mut bundle = Bundle { tag: Attribute::string(p.context(), tag), operands: Vec::new(), types: Vec::new() };
        p.expect("(")?;
        if !p.at(")") {
            p.parse_operands_into(Delimiter::None, &mut bundle.operands)?;
            p.parse_colon_type_list(&mut bundle.types)?;
        }
        p.expect(")").map(|()| bundle)
    })
}

pub(super) fn tags(cx: &Context, bundles: &[Bundle]) -> Option<Attribute> {
    (!bundles.is_empty()).then(|| Attribute::array(cx, &bundles.iter().map(|bundle| bundle.tag).collect::<Vec<_>>()))
}

pub(super) fn print_bundles(p: &mut Printer<'_>, op: Op, before: &str, bundles: OperandLists<'_>) {
    let cx = p.context();
    let tags = op.attribute(cx, "op_bundle_tags").and_then(|tags| tags.as_array(cx)).unwrap_or_default();
    if !tags.is_empty() {
        p.print((before, "[")).list_with(tags.iter().zip(bundles), |p, (tag, operands)| {
            p.print((tag, "(", operands.clone()))
                .print_if(!operands.is_empty(), " : ")
                .types(operands.types())
                .text(")")
        });
        p.text("]");
    }
}

/// Reads `@f(%x)` or `%f(%x)`. Gives the operands, and whether the first is the function.
fn parse_target(p: &mut Parser<'_>, state: &mut OpState) -> Result<(Vec<UnresolvedOperand>, bool)> {
    let (cx, mut operands) = (p.context(), Vec::from_iter(p.parse_optional_operand()?));
    let is_indirect = !operands.is_empty();
    if !is_indirect {
        state.set_attribute(cx, "callee", p.parse_constrained::<SymbolRefAttr>()?);
    }
    p.parse_operands_into(Delimiter::Paren, &mut operands).map(|()| (operands, is_indirect))
}

fn parse_variadic_type(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    if p.consume("vararg") {
        p.expect("(")?;
        state.set_attribute(p.context(), "var_callee_type", p.parse_constrained::<TypeAttr>()?);
        p.expect(")")?;
    }
    Ok(())
}

fn set_dictionaries(cx: &Context, state: &mut OpState, name: &str, entries: &[(Type, Option<Attribute>)]) {
    let empty = || Attribute::dictionary(cx, []);
    if entries.iter().any(|entry| entry.1.is_some_and(|dictionary| dictionary != empty())) {
        let all: Vec<_> = entries.iter().map(|entry| entry.1.unwrap_or_else(empty)).collect();
        state.set_attribute(cx, name, Attribute::array(cx, &all));
    }
}

/// Reads from the bundles to the end, and adds all the operands. `passed` are those of the successors.
fn parse_rest(
    p: &mut Parser<'_>,
    state: &mut OpState,
    (operands, is_indirect): (Vec<UnresolvedOperand>, bool),
    passed: &[Vec<stratir_core::Value>],
) -> Result<()> {
    let (cx, bundles_position) = (p.context(), p.position());
    let bundles = parse_bundles(p)?;
    p.parse_optional_attr_dict(state)?;
    let position = p.position();
    p.expect(":")?;
    let mut types = Vec::with_capacity(operands.len());
    if is_indirect {
        types.push(p.parse_type()?);
        if !p.consume(",") {
            return Err(p.error_at(position, "expected indirect call to have 2 trailing types"));
        }
    }
    if !p.at("(") {
        let fault = if is_indirect {
            "expected trailing function type"
        } else {
            "expected direct call to have 1 trailing types"
        };
        return Err(p.error("expected '('").and(p.error_at(position, fault)));
    }
    let inputs = p.parse_function_results()?;
    let outputs = if p.consume("->") { p.parse_function_results()? } else { Vec::new() };
    match outputs[..] {
        [_, _, ..] => return Err(p.error_at(position, "expected function with 0 or 1 result")),
        [(ty, _)] if ty.is::<VoidType>(cx) => return Err(p.error_at(position, "expected a non-void result type")),
        _ => {}
    }
    types.extend(inputs.iter().map(|input| input.0));
    let mut values = Vec::with_capacity(operands.len());
    p.resolve_operands(&operands, &types, p.name_position(), &mut values)?;
    values.extend(passed.iter().flatten());
    let before_bundles = values.len();
    for (index, Bundle { operands, types, .. }) in bundles.iter().enumerate() {
        let (wanted, given) = (operands.len(), types.len());
        if wanted != given {
            let fault = format!("expected {wanted} types for operand bundle operands for operand bundle #{index}");
            return Err(p.error_at(bundles_position, format!("{fault}, but actually got {given}")));
        }
        p.resolve_operands(operands, types, bundles_position, &mut values)?;
    }
    let segments =
        [operands.len()].into_iter().chain(passed.iter().map(Vec::len)).chain([values.len() - before_bundles]);
    let sizes: Vec<_> = bundles.iter().map(|bundle| bundle.operands.len() as i32).collect();
    state.set_operand_segments(cx, &segments.collect::<smallvec::SmallVec<[_; 4]>>());
    state.set_attribute(cx, "op_bundle_sizes", Attribute::dense_i32_array(cx, &sizes));
    if let Some(tags) = tags(cx, &bundles) {
        state.set_attribute(cx, "op_bundle_tags", tags);
    }
    set_dictionaries(cx, state, "arg_attrs", &inputs);
    set_dictionaries(cx, state, "res_attrs", &outputs);
    state.add_operands(values).add_results(outputs.iter().map(|output| output.0));
    Ok(())
}

fn parse_convention(p: &mut Parser<'_>, state: &mut OpState) {
    if let Some(convention) = parse_keyword_of(p) {
        state.set_attribute(p.context(), "CConv", CConv::make(p.context(), convention));
    }
}

pub(crate) fn parse_call(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    parse_convention(p, state);
    if let Some(kind) = parse_keyword_of(p) {
        state.set_attribute(p.context(), "TailCallKind", TailCallKind::make(p.context(), kind));
    }
    let target = parse_target(p, state)?;
    parse_variadic_type(p, state)?;
    parse_rest(p, state, target, &[])
}

pub(crate) fn parse_invoke(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    parse_convention(p, state);
    let (target, mut passed) = (parse_target(p, state)?, [Vec::new(), Vec::new()]);
    for (keyword, values) in ["to", "unwind"].into_iter().zip(&mut passed) {
        p.expect(keyword)?;
        state.add_successors([p.parse_successor_with_operands(values)?]);
    }
    parse_variadic_type(p, state)?;
    parse_rest(p, state, target, &passed)
}

pub(crate) fn parse_intrinsic(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    state.set_attribute(p.context(), "intrin", p.parse_constrained::<BytesAttr>()?);
    p.expect("(")?;
    let operands = p.parse_operand_list(Delimiter::None)?;
    p.expect(")")?;
    parse_rest(p, state, (operands, false), &[])
}

/// Prints the target and the arguments, with `keyword` after the calling convention.
fn print_target(p: &mut Printer<'_>, call: FunctionCallOp, keyword: Option<&str>) {
    let cx = p.context();
    p.print_if(call.c_conv(cx) != CConv::C, (" ", call.c_conv(cx).keyword()))
        .print(keyword.map(|it| (" ", it)))
        .text(" ");
    match call.callee(cx) {
        Some(name) => p.symbol_name(name.bytes(cx)),
        None => p.print(call.callee_operands(cx).next()),
    };
    p.print(("(", call.call_arguments(cx), ")"));
}

fn print_call_rest(p: &mut Printer<'_>, call: FunctionCallOp, bundles: OperandLists<'_>) {
    let cx = p.context();
    p.print(call.var_callee_type(cx).map(|ty| (" vararg(", ty, ")")));
    let pointer = call.callee_operands(cx).types().next().filter(|_| call.callee(cx).is_none());
    print_rest(p, *call, bundles, pointer, call.call_arguments(cx));
}

fn print_rest(
    p: &mut Printer<'_>,
    call: BundledCallOp,
    bundles: OperandLists<'_>,
    pointer: Option<Type>,
    arguments: Operands<'_>,
) {
    let cx = p.context();
    print_bundles(p, call.op(), " ", bundles);
    print_attributes(p, call.op(), &SPELLED_OUT);
    let entries = |all: Option<&[Attribute]>, index: usize| {
        all.and_then(|all| all.get(index)?.as_dictionary(cx)).unwrap_or_default().iter().copied()
    };
    p.text(" : ").print(pointer.map(|ty| (ty, ", "))).text("(");
    p.list_with(arguments.types().enumerate(), |p, (index, ty)| {
        p.ty(ty).optional_dictionary(entries(call.arg_attrs(cx), index), &[])
    });
    let attributes = entries(call.res_attrs(cx), 0);
    match call.result_types(cx).next() {
        Some(ty) if attributes.len() == 0 => p.print((") -> ", ty)),
        Some(ty) => p.print((") -> (", ty)).optional_dictionary(attributes, &[]).text(")"),
        None => p.text(") -> ()"),
    };
}

pub(crate) fn print_call(p: &mut Printer<'_>, call: CallOp) {
    let cx = p.context();
    print_target(
        p,
        *call,
        Some(call.tail_call_kind(cx)).filter(|&kind| kind != TailCallKind::None).map(TailCallKind::keyword),
    );
    print_call_rest(p, *call, call.op_bundle_operands(cx));
}

pub(crate) fn print_invoke(p: &mut Printer<'_>, call: InvokeOp) {
    let cx = p.context();
    print_target(p, *call, None);
    p.text(" to ").successor_with_operands(call.normal_dest(cx), call.normal_dest_operands(cx));
    p.text(" unwind ").successor_with_operands(call.unwind_dest(cx), call.unwind_dest_operands(cx));
    print_call_rest(p, *call, call.op_bundle_operands(cx));
}

pub(crate) fn print_intrinsic(p: &mut Printer<'_>, call: CallIntrinsicOp) {
    let cx = p.context();
    p.text(" ").string(call.intrin(cx)).print(("(", call.args(cx), ")"));
    print_rest(p, *call, call.op_bundle_operands(cx), None, call.args(cx));
}
