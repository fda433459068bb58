//! The hand-written syntax of the `memref` dialect, and the types and names that its text implies.

use stratir_core::define::{Directive, Namer, ParsedArguments, PrintedArguments, TypedOp};
use stratir_core::text::{Delimiter, Parser, Printer, RegionStyle, UnresolvedOperand};
use stratir_core::{Attribute, Context, Error, OpState, Result, Type, TypeKind, Value, message};

use super::*;

/// The type of a global, and `= uninitialized` or `= dense<...>` if it is defined here.
#[allow(non_upper_case_globals, reason = "the format names it")]
pub(super) const TypeAndInitialValue: Directive = Directive::new(parse_global_value, print_global_value);

fn parse_global_value(p: &mut Parser<'_>, arguments: &mut ParsedArguments<'_>) -> Result<()> {
    let (cx, ty) = (p.context(), p.parse_type()?);
    if !ty.is_ranked_memref(cx) || !ty.has_static_shape(cx) {
        return Err(p.error_at(p.name_position(), message!(cx, "type should be static shaped memref, but got {}", ty)));
    }
    arguments.set_attribute(0, Attribute::from_type(cx, ty));
    if !p.consume("=") {
        return Ok(());
    }
    if p.consume("uninitialized") {
        arguments.set_attribute(1, Attribute::unit(cx));
        return Ok(());
    }
    let value =
        p.parse_attribute_with_type(Type::tensor(cx, ty.shape(cx).unwrap_or_default(), ty.element_type(cx)).ok())?;
    if !value.is_elements(cx) {
        return Err(p.error_at(p.name_position(), "initial value should be a unit or elements attribute"));
    }
    arguments.set_attribute(1, value);
    Ok(())
}

fn print_global_value(p: &mut Printer<'_>, arguments: &PrintedArguments<'_>) {
    p.print(arguments.attribute(0));
    match arguments.attribute(1) {
        Some(value) if value == Attribute::unit(p.context()) => p.text(" = uninitialized"),
        Some(value) => p.text(" = ").attribute_without_type(value),
        None => p,
    };
}

pub(super) fn parse_alloca_scope(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let mut types = Vec::new();
    p.parse_optional_arrow_type_list(&mut types)?;
    let body = p.parse_region(&[])?;
    p.ensure_terminator(state, body, "memref.alloca_scope.return")?;
    p.parse_optional_attr_dict(state.add_results(types).add_region(body))
}

pub(super) fn print_alloca_scope(p: &mut Printer<'_>, op: AllocaScopeOp) {
    let cx = p.context();
    let has_results = op.result_count(cx) != 0;
    p.text(" ").print_if(has_results, (" -> (", &op.result_types(cx).collect::<Vec<_>>(), ")")).text(" ");
    p.region(op.body_region(cx), RegionStyle::new(false, has_results)).attr_dict(op.op(), &[]);
}

/// `%memref[%i, %j]`.
struct Access {
    memref: UnresolvedOperand,
    indices: Vec<UnresolvedOperand>,
}

impl Access {
    fn parse(p: &mut Parser<'_>) -> Result<Self> {
        Ok(Self { memref: p.parse_operand()?, indices: p.parse_operand_list(Delimiter::Square)? })
    }

    fn resolve(&self, p: &mut Parser<'_>, ty: Type, state: &mut OpState) -> Result<()> {
        state.add_operands([p.resolve_operand(self.memref, ty)?]);
        resolve_indices(p, &self.indices, state)
    }
}

fn resolve_indices(p: &mut Parser<'_>, indices: &[UnresolvedOperand], state: &mut OpState) -> Result<()> {
    let index = Type::index(p.context());
    indices
        .iter()
        .try_for_each(|&operand| p.resolve_operand(operand, index).map(|value| _ = state.add_operands([value])))
}

fn parse_memref_type(p: &mut Parser<'_>) -> Result<Type> {
    p.parse_type_of("builtin.memref", |ty, cx| ty.is_ranked_memref(cx))
}

pub(super) fn parse_generic_atomic(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (access, ty) = (Access::parse(p)?, p.parse_colon_type()?);
    access.resolve(p, ty, state)?;
    state.add_region(p.parse_region(&[])?).add_results([ty.element_type(p.context())]);
    p.parse_optional_attr_dict(state)
}

pub(super) fn print_generic_atomic(p: &mut Printer<'_>, op: GenericAtomicRMWOp) {
    let cx = p.context();
    p.print((" ", op.memref(cx), "[", op.indices(cx), "] : ", op.memref(cx).ty(cx), " "));
    p.print(op.atomic_body(cx)).attr_dict(op.op(), &[]);
}

pub(super) fn parse_prefetch(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (cx, access) = (p.context(), Access::parse(p)?);
    p.expect(",")?;
    let direction = p.parse_keyword()?;
    [",", "locality", "<"].into_iter().try_for_each(|token| p.expect(token))?;
    let is_integer = |hint: Attribute, cx: &Context| hint.as_ap_int(cx).is_some();
    state.set_attribute(
        cx,
        "localityHint",
        p.parse_attribute_of("builtin.integer", Some(Type::integer(cx, 32)), is_integer)?,
    );
    [">", ","].into_iter().try_for_each(|token| p.expect(token))?;
    let cache = p.parse_keyword()?;
    // MLIR prints a dictionary here, but does not read one.
    p.parse_optional_attr_dict(state)?;
    p.expect(":")?;
    let ty = parse_memref_type(p)?;
    access.resolve(p, ty, state)?;
    if !["read", "write"].contains(&direction) {
        return Err(p.error_at(p.name_position(), "rw specifier has to be 'read' or 'write'"));
    }
    if !["data", "instr"].contains(&cache) {
        return Err(p.error_at(p.name_position(), "cache type has to be 'data' or 'instr'"));
    }
    state.set_attribute(cx, "isWrite", Attribute::bool(cx, direction == "write"));
    state.set_attribute(cx, "isDataCache", Attribute::bool(cx, cache == "data"));
    Ok(())
}

pub(super) fn print_prefetch(p: &mut Printer<'_>, op: PrefetchOp) {
    let cx = p.context();
    p.print((" ", op.memref(cx), "[", op.indices(cx), "], ", if op.is_write(cx) { "write" } else { "read" }));
    p.print((", locality<", op.locality_hint(cx), ">, ", if op.is_data_cache(cx) { "data" } else { "instr" }));
    p.attr_dict(op.op(), &["localityHint", "isWrite", "isDataCache"]).print((" : ", op.memref(cx).ty(cx)));
}

pub(super) fn parse_dma_start(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let source = Access::parse(p)?;
    let target = p.expect(",").and_then(|()| Access::parse(p))?;
    let count = p.expect(",").and_then(|()| p.parse_operand())?;
    let tag = p.expect(",").and_then(|()| Access::parse(p))?;
    let stride = if p.consume(",") { p.parse_operand_list(Delimiter::None)? } else { Vec::new() };
    if ![0, 2].contains(&stride.len()) {
        return Err(p.error_at(p.name_position(), "expected two stride related operands"));
    }
    p.parse_optional_attr_dict(state)?;
    let mut types = Vec::new();
    p.parse_colon_type_list(&mut types)?;
    let [source_type, target_type, tag_type] = types[..] else {
        return Err(p.error_at(p.name_position(), "fewer/more types expected"));
    };
    source.resolve(p, source_type, state)?;
    target.resolve(p, target_type, state)?;
    resolve_indices(p, &[count], state)?;
    tag.resolve(p, tag_type, state)?;
    resolve_indices(p, &stride, state)
}

pub(super) fn print_dma_start(p: &mut Printer<'_>, op: DmaStartOp) {
    let cx = p.context();
    let (mut operands, mut types) = (op.operands(cx), Vec::new());
    p.text(" ");
    // Each buffer is followed by its indices, and the other operands stand alone.
    while let Some(operand) = operands.next() {
        p.print_if(!types.is_empty(), ", ").print(operand);
        if let Some(rank) = operand.ty(cx).rank(cx) {
            p.text("[").operands(operands.by_ref().take(rank)).text("]");
            types.push(operand.ty(cx));
        }
    }
    p.attr_dict(op.op(), &[]).print((" : ", &types));
}

pub(super) fn parse_transpose(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (source, permutation) = (p.parse_operand()?, p.parse_affine_map()?);
    p.parse_optional_attr_dict(state)?;
    let ty = p.expect(":").and_then(|()| parse_memref_type(p))?;
    state.add_operands([p.resolve_operand(source, ty)?]).set_attribute(p.context(), "permutation", permutation);
    state.add_results([p.expect("to").and_then(|()| parse_memref_type(p))?]);
    Ok(())
}

pub(super) fn print_transpose(p: &mut Printer<'_>, op: TransposeOp) {
    let cx = p.context();
    p.print((" ", op.r#in(cx), " ")).affine_map(op.permutation(cx)).attr_dict(op.op(), &["permutation"]);
    p.print((" : ", op.r#in(cx).ty(cx), " to ", op.result(cx).ty(cx)));
}

pub(super) fn infer_metadata_types(cx: &Context, state: &OpState) -> Result<Vec<Type>> {
    let Some(TypeKind::MemRef { shape, element, memory_space, .. }) =
        state.operands().first().map(|it| it.ty(cx).kind(cx))
    else {
        return Err(Error::new(""));
    };
    let base = Type::get(cx, TypeKind::MemRef { shape: &[], element, layout: None, memory_space })?;
    Ok([base].into_iter().chain(std::iter::repeat_n(Type::index(cx), 1 + 2 * shape.len())).collect())
}

pub(super) fn name_metadata(cx: &Context, op: ExtractStridedMetadataOp, name: Namer<'_, Value>) {
    for (group, text) in ["base_buffer", "offset", "sizes", "strides"].into_iter().enumerate() {
        op.result_group(cx, group).take(1).for_each(|result| name(result, text));
    }
}
