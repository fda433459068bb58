//! The syntax of the `gpu` ops that have a body: functions, launches and regions for one lane.

use stratir_core::define::*;
use stratir_core::interfaces::FunctionLike;
use stratir_core::text::{Argument, ArgumentSyntax, Delimiter, Parser, Printer, RegionStyle, UnresolvedOperand};
use stratir_core::{Attribute, OpState, Result, Type, Value};

use super::directives::{parse_dependencies, print_dependencies};
use crate::gpu::interfaces::Buffers;
use crate::gpu::{AsyncTokenType, FuncOp, KERNEL, LaunchOp, WORKGROUP_COUNT, WarpExecuteOnLane0Op};

/// The keyword of each list of buffers, and the property in which a function keeps their attributes.
const BUFFER_LISTS: [(&str, &str); 2] = [("workgroup", "workgroup_attrib_attrs"), ("private", "private_attrib_attrs")];

/// Reads `workgroup(%a : memref<4xf32>) private(...)`, and appends the buffers to `arguments`.
fn parse_buffers(
    p: &mut Parser<'_>,
    state: &mut OpState,
    syntax: ArgumentSyntax,
    arguments: &mut Vec<Argument>,
) -> Result<()> {
    let cx = p.context();
    for (keyword, property) in BUFFER_LISTS {
        let buffers = if p.consume(keyword) { p.parse_argument_list(Delimiter::Paren, syntax)? } else { Vec::new() };
        if keyword == "workgroup" {
            state.set_attribute(cx, WORKGROUP_COUNT, Attribute::i64(cx, buffers.len() as i64));
        }
        let empty = Attribute::dictionary(cx, []);
        let attributes: Vec<Attribute> = buffers.iter().map(|buffer| buffer.attributes().unwrap_or(empty)).collect();
        if attributes.iter().any(|&dictionary| dictionary != empty) {
            state.set_attribute(cx, property, Attribute::array(cx, &attributes));
        }
        arguments.extend(buffers);
    }
    Ok(())
}

fn print_buffers(p: &mut Printer<'_>, buffers: &Buffers, attributes: impl Fn(&str) -> Option<Attribute>) {
    let cx = p.context();
    for ((keyword, property), buffers) in BUFFER_LISTS.into_iter().zip([&buffers.workgroup, &buffers.private]) {
        if buffers.is_empty() {
            continue;
        }
        let attributes = attributes(property).and_then(|all| all.as_array(cx)).unwrap_or_default();
        p.print((" ", keyword, "(")).list_with(buffers.iter().enumerate(), |p, (index, &buffer)| {
            let entries = attributes.get(index).and_then(|entries| entries.as_dictionary(cx)).unwrap_or_default();
            p.print((buffer, " : ", buffer.ty(cx))).optional_dictionary(entries.iter().copied(), &[])
        });
        p.text(")");
    }
}

pub(in crate::gpu) fn parse_function(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (cx, name) = (p.context(), p.parse_symbol_name()?);
    let (position, signature) = (p.position(), p.parse_function_signature(false)?);
    let mut arguments = signature.arguments().to_vec();
    if arguments.first().is_some_and(|first| first.name().is_none()) {
        return Err(p.error_at(position, "gpu.func requires named arguments"));
    }
    let ty = Type::function(cx, &signature.input_types(), &signature.output_types());
    state.set_attribute(cx, "sym_name", name).set_attribute(cx, "function_type", Attribute::from_type(cx, ty));
    signature.set_attributes(cx, state);
    parse_buffers(p, state, ArgumentSyntax::TypedWithAttributes, &mut arguments)?;
    if p.consume("kernel") {
        state.set_attribute(cx, KERNEL, Attribute::unit(cx));
    }
    p.parse_optional_attr_dict_with_keyword(state)?;
    state.add_region(p.parse_region(&arguments)?);
    Ok(())
}

pub(in crate::gpu) fn print_function(p: &mut Printer<'_>, function: FuncOp) {
    let (cx, op) = (p.context(), function.op());
    p.text(" ").symbol_name(op.symbol_name(cx).map(|name| name.bytes(cx)).unwrap_or_default());
    p.function_signature(op, &function.input_types(cx), false, &function.output_types(cx));
    print_buffers(p, &function.buffers(cx), |property| op.attribute(cx, property));
    p.print_if(function.is_kernel(cx), " kernel");
    p.function_attributes(op, &[WORKGROUP_COUNT, KERNEL, BUFFER_LISTS[0].1, BUFFER_LISTS[1].1]).function_body(op);
}

/// One level of a launch: `(%x, %y, %z) in (%size_x = %a, %size_y = %b, %size_z = %c)`.
#[derive(Default)]
struct Level {
    ids: Vec<UnresolvedOperand>,
    sizes: Vec<UnresolvedOperand>,
    operands: Vec<UnresolvedOperand>,
}

fn parse_level(p: &mut Parser<'_>) -> Result<Level> {
    let (position, mut level) = (p.position(), Level::default());
    p.parse_list_in(Delimiter::Paren, " in operand list", |p| p.parse_value_name().map(|id| level.ids.push(id)))?;
    if level.ids.len() != 3 {
        return Err(p.error_at(position, format!("expected 3 ids, but got {}", level.ids.len())));
    }
    p.expect("in")?;
    for opening in ["(", ",", ","] {
        p.expect(opening)?;
        level.sizes.push(p.parse_value_name()?);
        p.expect("=")?;
        level.operands.push(p.parse_operand()?);
    }
    p.expect(")").map(|()| level)
}

pub(in crate::gpu) fn parse_launch(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (cx, mut operands) = (p.context(), Vec::new());
    let (token, dependencies) = parse_dependencies(p)?;
    p.resolve_operands_as(&dependencies, AsyncTokenType::get(cx).into(), &mut operands)?;
    let clusters = if p.consume("clusters") { parse_level(p)? } else { Level::default() };
    let blocks = p.expect("blocks").and_then(|()| parse_level(p))?;
    let threads = p.expect("threads").and_then(|()| parse_level(p))?;
    for level in [&blocks, &threads, &clusters] {
        p.resolve_operands_as(&level.operands, Type::index(cx), &mut operands)?;
    }
    let has_shared_memory = p.consume("dynamic_shared_memory_size");
    if has_shared_memory {
        let size = p.parse_operand()?;
        operands.push(p.resolve_operand(size, Type::integer(cx, 32))?);
    }
    for name in ["module", "function"] {
        if p.consume(name) {
            p.expect("(")?;
            state.set_attribute(cx, name, p.parse_constrained::<FlatSymbolRefAttr>()?);
            p.expect(")")?;
        }
    }
    let names = [blocks.ids, threads.ids, blocks.sizes, threads.sizes, clusters.ids, clusters.sizes];
    let mut arguments = names.into_iter().flatten().map(|name| Argument::new(name, Type::index(cx))).collect();
    parse_buffers(p, state, ArgumentSyntax::Typed, &mut arguments)?;
    state.add_region(p.parse_region(&arguments)?).add_operands(operands).add_results(token);
    p.parse_optional_attr_dict(state)?;
    let (cluster, shared) = (usize::from(!clusters.operands.is_empty()), usize::from(has_shared_memory));
    state.set_operand_segments(cx, &[dependencies.len(), 1, 1, 1, 1, 1, 1, cluster, cluster, cluster, shared]);
    Ok(())
}

pub(in crate::gpu) fn print_launch(p: &mut Printer<'_>, launch: LaunchOp) {
    let (cx, body) = (p.context(), launch.body(p.context()));
    let (is_async, dependencies) = (launch.async_token(cx).is_some(), launch.async_dependencies(cx));
    print_dependencies(p.print_if(is_async || !dependencies.is_empty(), " "), is_async, dependencies.clone());
    let arguments: Vec<Value> = body.arguments(cx).collect();
    let three_arguments = |start: usize| arguments.iter().copied().skip(start).take(3);
    // Where the ids and the sizes of each level start among the arguments, and its sizes among the operands.
    let levels = [(" clusters(", 12, 15, 6), (" blocks(", 0, 6, 0), (" threads(", 3, 9, 3)];
    for (keyword, ids, sizes, operands) in levels.into_iter().skip(usize::from(launch.cluster_size_x(cx).is_none())) {
        let operands = launch.op().operands(cx).slice(dependencies.len() + operands..usize::MAX);
        p.text(keyword).list(three_arguments(ids)).text(") in (");
        p.list_with(three_arguments(sizes).zip(operands), |p, (size, operand)| p.print((size, " = ", operand)));
        p.text(")");
    }
    if let Some(size) = launch.dynamic_shared_memory_size(cx) {
        p.print((" dynamic_shared_memory_size ", size));
    }
    for name in ["module", "function"] {
        if let Some(symbol) = launch.attribute(cx, name) {
            p.print((" ", name, "(", symbol, ")"));
        }
    }
    print_buffers(p, &launch.buffers(cx), |_| None);
    p.text(" ").region(body, RegionStyle::NO_ENTRY_ARGUMENTS);
    p.attr_dict(launch.op(), &["operandSegmentSizes", WORKGROUP_COUNT, "module", "function"]);
}

pub(in crate::gpu) fn parse_warp_region(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let cx = p.context();
    let lane = p.expect("(").and_then(|()| p.parse_operand())?;
    p.expect(")")?;
    let size = p.expect("[").and_then(|()| p.parse_integer())?;
    p.expect("]")?;
    state.set_attribute(cx, "warp_size", Attribute::i64(cx, size));
    let mut operands = vec![p.resolve_operand(lane, Type::index(cx))?];
    if p.consume("args") {
        p.expect("(")?;
        let (position, names, mut types) = (p.position(), p.parse_operand_list(Delimiter::None)?, Vec::new());
        p.parse_colon_type_list(&mut types)?;
        p.expect(")")?;
        p.resolve_operands(&names, &types, position, &mut operands)?;
    }
    let mut results = Vec::new();
    p.parse_optional_arrow_type_list(&mut results)?;
    let body = p.parse_region(&[])?;
    p.ensure_terminator(state, body, "gpu.yield")?;
    state.add_region(body).add_operands(operands).add_results(results);
    p.parse_optional_attr_dict(state)
}

pub(in crate::gpu) fn print_warp_region(p: &mut Printer<'_>, op: WarpExecuteOnLane0Op) {
    let cx = p.context();
    let (arguments, has_results) = (op.args(cx), op.result_count(cx) != 0);
    p.print(("(", op.laneid(cx), ")[", op.warp_size(cx), "]"));
    if !arguments.is_empty() {
        p.print((" args(", arguments.clone(), " : ")).types(arguments.types()).text(")");
    }
    if has_results {
        p.text(" -> (").types(op.result_types(cx)).text(")");
    }
    p.text(" ").region(op.warp_region(cx), RegionStyle::new(true, has_results)).attr_dict(op.op(), &["warp_size"]);
}
