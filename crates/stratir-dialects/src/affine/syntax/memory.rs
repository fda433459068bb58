//! The syntax of loads, stores, prefetches and DMA.

use stratir_core::define::{I32Attr, TypedOp};
use stratir_core::text::{AffineOperands, Delimiter, Parser, Printer, UnresolvedOperand};
use stratir_core::{Attribute, Op, OpState, Result, Type, message};

use super::{add_indices, add_operand, ensure, parse_kind, print_subscript};
use crate::affine::bound_map::{DMA_START_MAPS, DMA_WAIT_MAPS, dma_operands, trailing_map};
use crate::affine::{PrefetchOp, ReadOp};

/// `%memref[%i + 1, symbol(%n)]`, before the type is known.
struct Subscript {
    memref: UnresolvedOperand,
    inputs: AffineOperands,
}

impl Subscript {
    /// Reads one, and stores its map as the attribute `name`.
    fn parse(p: &mut Parser<'_>, state: &mut OpState, name: &str) -> Result<Self> {
        let memref = p.parse_operand()?;
        let (map, inputs) = p.parse_affine_map_of_operands(Delimiter::Square)?;
        state.set_attribute(p.context(), name, map);
        Ok(Self { memref, inputs })
    }

    fn resolve(&self, p: &mut Parser<'_>, state: &mut OpState, ty: Type) -> Result<()> {
        add_operand(p, state, self.memref, ty)?;
        add_indices(p, state, self.inputs.dims().iter().chain(self.inputs.symbols()))
    }
}

/// Reads the attributes, a colon and a memref type.
fn parse_memref_type(p: &mut Parser<'_>, state: &mut OpState) -> Result<Type> {
    p.parse_optional_attr_dict(state)?;
    let (cx, position, ty) = (p.context(), p.position(), p.parse_colon_type()?);
    if ty.is_ranked_memref(cx) {
        return Ok(ty);
    }
    Err(p.error_at(position, message!(cx, "invalid kind of type specified: expected builtin.memref, but found {}", ty)))
}

/// Gives the type of what is read or written, once the type of the memref has been read.
type AccessedType = fn(&mut Parser<'_>, Type) -> Result<Type>;

pub(in crate::affine) fn element_type(p: &mut Parser<'_>, memref: Type) -> Result<Type> {
    Ok(memref.element_type(p.context()))
}

pub(in crate::affine) fn vector_type(p: &mut Parser<'_>, _: Type) -> Result<Type> {
    p.expect(",")?;
    p.parse_type_of("builtin.vector", Type::is_vector)
}

pub(in crate::affine) fn parse_read(p: &mut Parser<'_>, state: &mut OpState, accessed: AccessedType) -> Result<()> {
    let subscript = Subscript::parse(p, state, "map")?;
    let memref = parse_memref_type(p, state)?;
    state.add_results([accessed(p, memref)?]);
    subscript.resolve(p, state, memref)
}

pub(in crate::affine) fn parse_write(p: &mut Parser<'_>, state: &mut OpState, accessed: AccessedType) -> Result<()> {
    let value = p.parse_operand()?;
    p.expect(",")?;
    let subscript = Subscript::parse(p, state, "map")?;
    let memref = parse_memref_type(p, state)?;
    let ty = accessed(p, memref)?;
    add_operand(p, state, value, ty)?;
    subscript.resolve(p, state, memref)
}

/// Prints a load or a store from its memref on. The type that it accesses is left out if it is the element type.
fn print_access(p: &mut Printer<'_>, op: Op, accessed: Type) {
    let cx = p.context();
    let Some((map, first)) = trailing_map(cx, op) else { return };
    let memref = op.operand(cx, first - 1);
    print_subscript(p, memref, map, op.operands(cx).skip(first));
    p.attr_dict(op, &["map"]).print((" : ", memref.ty(cx)));
    p.print_if(accessed != memref.ty(cx).element_type(cx), (", ", accessed));
}

pub(in crate::affine) fn print_read(p: &mut Printer<'_>, op: ReadOp) {
    let ty = op.to_value(p.context()).ty(p.context());
    print_access(p.text(" "), op.op(), ty);
}

pub(in crate::affine) fn print_write(p: &mut Printer<'_>, op: Op) {
    let cx = p.context();
    let value = op.operand(cx, 0);
    print_access(p.print((" ", value, ", ")), op, value.ty(cx));
}

pub(in crate::affine) fn parse_prefetch(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let cx = p.context();
    let subscript = Subscript::parse(p, state, "map")?;
    p.expect(",")?;
    let direction = p.parse_keyword()?;
    [",", "locality", "<"].into_iter().try_for_each(|token| p.expect(token))?;
    let hint = parse_kind::<I32Attr>(p, Some(Type::integer(cx, 32)))?;
    state.set_attribute(cx, "localityHint", Attribute::i32(cx, hint));
    [">", ","].into_iter().try_for_each(|token| p.expect(token))?;
    let cache = p.parse_keyword()?;
    let memref = parse_memref_type(p, state)?;
    subscript.resolve(p, state, memref)?;
    ensure(p, matches!(direction, "read" | "write"), "rw specifier has to be 'read' or 'write'")?;
    ensure(p, matches!(cache, "data" | "instr"), "cache type has to be 'data' or 'instr'")?;
    state.set_attribute(cx, "isWrite", Attribute::bool(cx, direction == "write"));
    state.set_attribute(cx, "isDataCache", Attribute::bool(cx, cache == "data"));
    Ok(())
}

pub(in crate::affine) fn print_prefetch(p: &mut Printer<'_>, op: PrefetchOp) {
    let cx = p.context();
    print_subscript(p.text(" "), op.memref(cx), op.map(cx), op.indices(cx));
    p.text(if op.is_write(cx) { ", write" } else { ", read" });
    p.print((", locality<", op.locality_hint(cx), if op.is_data_cache(cx) { ">, data" } else { ">, instr" }));
    p.attr_dict(op.op(), &["map", "localityHint", "isDataCache", "isWrite"]).print((" : ", op.memref(cx).ty(cx)));
}

pub(in crate::affine) fn parse_dma_start(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let mut subscripts = Vec::new();
    for name in DMA_START_MAPS {
        subscripts.push(Subscript::parse(p, state, name)?);
        p.expect(",")?;
    }
    let mut counts = vec![p.parse_operand()?];
    if p.consume(",") {
        p.parse_operands_into(Delimiter::None, &mut counts)?;
    }
    ensure(p, matches!(counts.len(), 1 | 3), "expected two stride related operands")?;
    let mut types = Vec::new();
    p.parse_colon_type_list(&mut types)?;
    ensure(p, types.len() == 3, "expected three types")?;
    subscripts.iter().zip(types).try_for_each(|(subscript, ty)| subscript.resolve(p, state, ty))?;
    add_indices(p, state, &counts)
}

pub(in crate::affine) fn parse_dma_wait(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let tag = Subscript::parse(p, state, DMA_WAIT_MAPS[0])?;
    p.expect(",")?;
    let count = p.parse_operand()?;
    let ty = p.parse_colon_type()?;
    tag.resolve(p, state, ty)?;
    add_indices(p, state, [&count])?;
    ensure(p, ty.is_ranked_memref(p.context()), "expected tag to be of memref type")
}

fn print_dma(p: &mut Printer<'_>, op: Op, maps: &[&str]) {
    let Some((accesses, counts)) = dma_operands(p.context(), op, maps) else { return };
    p.text(" ");
    for access in &accesses {
        print_subscript(p, access.memref, access.position.map, access.position.operands.iter().copied());
        p.text(", ");
    }
    p.print((&counts, " : ")).types_of(accesses.iter().map(|access| access.memref));
}

pub(in crate::affine) fn print_dma_start(p: &mut Printer<'_>, op: Op) {
    print_dma(p, op, &DMA_START_MAPS);
}

pub(in crate::affine) fn print_dma_wait(p: &mut Printer<'_>, op: Op) {
    print_dma(p, op, &DMA_WAIT_MAPS);
}
