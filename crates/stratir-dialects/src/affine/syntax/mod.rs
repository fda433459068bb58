//! The custom syntax: what the ops share, and that of the ops which compute an index.

mod control;
mod memory;

pub(super) use control::{parse_for, parse_if, parse_parallel, print_for, print_if, print_parallel};
pub(super) use memory::{
    element_type, parse_dma_start, parse_dma_wait, parse_prefetch, parse_read, parse_write, print_dma_start,
    print_dma_wait, print_prefetch, print_read, print_write, vector_type,
};
use stratir_core::define::{AffineMapAttr, AttrConstraint, Directive, TypedOp};
use stratir_core::text::{Delimiter, Parser, Printer, UnresolvedOperand};
use stratir_core::{AffineMap, Attribute, OpState, Operands, Result, Type, Value};

use super::MapOp;
use super::ops::UnitOrFalse;
use crate::common::mixed;

/// `custom<Basis>($dynamic, $static)`: `(%a, 4)`.
#[allow(non_upper_case_globals, reason = "formats name it")]
pub(super) const Basis: Directive = Directive::new(
    |p, arguments| {
        let (statics, operands) = mixed::parse_list(p, Delimiter::Paren)?;
        arguments.add_operands(0, operands);
        arguments.set_attribute(1, Attribute::dense_i64_array(p.context(), &statics));
        Ok(())
    },
    |p, arguments| {
        let statics = arguments.attribute(1).and_then(|statics| statics.as_dense_i64_array(p.context()));
        mixed::print_list(p.text("("), statics.unwrap_or_default(), arguments.operands(0));
        p.text(")");
    },
);

/// `custom<Disjoint>($flag)`: ` disjoint`, or nothing.
#[allow(non_upper_case_globals, reason = "formats name it")]
pub(super) const Disjoint: Directive = Directive::new(
    |p, arguments| {
        arguments.set_attribute(0, UnitOrFalse::make(p.context(), p.consume("disjoint")));
        Ok(())
    },
    |p, arguments| {
        let flag = arguments.attribute(0).and_then(|flag| UnitOrFalse::get(p.context(), flag));
        p.print_if(flag == Some(true), " disjoint");
    },
);

/// Fails with `message`, at the name of the op, unless `condition` holds.
fn ensure(p: &Parser<'_>, condition: bool, message: &str) -> Result<()> {
    if condition { Ok(()) } else { Err(p.error_at(p.name_position(), message)) }
}

/// Reads an attribute of the kind that `C` accepts. A number or a string has the type `ty`, if that is given.
fn parse_kind<'p, C: AttrConstraint>(p: &mut Parser<'p>, ty: Option<Type>) -> Result<C::Value<'p>> {
    let (position, attribute) = (p.position(), p.parse_attribute_with_type(ty)?);
    C::get(p.context(), attribute).ok_or_else(|| p.error_at(position, "invalid kind of attribute specified"))
}

fn add_operand(p: &mut Parser<'_>, state: &mut OpState, operand: UnresolvedOperand, ty: Type) -> Result<()> {
    state.add_operands([p.resolve_operand(operand, ty)?]);
    Ok(())
}

fn add_indices<'a>(
    p: &mut Parser<'_>,
    state: &mut OpState,
    indices: impl IntoIterator<Item = &'a UnresolvedOperand>,
) -> Result<()> {
    let index = Type::index(p.context());
    indices.into_iter().try_for_each(|&operand| add_operand(p, state, operand, index))
}

/// Reads `(%d0, %d1)[%s0]` into the operands, and gives the numbers of dimensions and of symbols.
fn parse_inputs(p: &mut Parser<'_>, state: &mut OpState) -> Result<(usize, usize)> {
    let dims = p.parse_operand_list(Delimiter::Paren)?;
    let symbols = p.parse_operand_list(Delimiter::OptionalSquare)?;
    add_indices(p, state, dims.iter().chain(&symbols))?;
    Ok((dims.len(), symbols.len()))
}

fn print_inputs(p: &mut Printer<'_>, inputs: Operands<'_>, dims: usize) {
    p.print(("(", inputs.slice(0..dims), ")"));
    p.print_if(inputs.len() > dims, ("[", inputs.slice(dims..usize::MAX), "]"));
}

/// Prints `%memref[%i + 1, symbol(%n)]`.
fn print_subscript(p: &mut Printer<'_>, memref: Value, map: AffineMap, inputs: impl IntoIterator<Item = Value>) {
    p.print((memref, "[")).affine_map_of_operands(map, inputs).text("]");
}

/// Reads the syntax of a [`MapOp`], and tells whether it has as many dimensions and symbols as its map.
fn parse_map_op(p: &mut Parser<'_>, state: &mut OpState) -> Result<bool> {
    let cx = p.context();
    let map = parse_kind::<AffineMapAttr>(p, None)?;
    state.set_attribute(cx, "map", map).add_results([Type::index(cx)]);
    let counts = parse_inputs(p, state)?;
    p.parse_optional_attr_dict(state)?;
    Ok(counts == (map.dim_count(cx), map.symbol_count(cx)))
}

pub(super) fn parse_apply(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let fits = parse_map_op(p, state)?;
    ensure(p, fits, "dimension or symbol index mismatch")
}

/// Only the total number of inputs matters here, and the verifier checks that.
pub(super) fn parse_extremum(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    parse_map_op(p, state).map(drop)
}

pub(super) fn print_map_op(p: &mut Printer<'_>, op: MapOp) {
    let cx = p.context();
    let map = op.map(cx);
    print_inputs(p.text(" ").attribute(map), op.map_operands(cx), map.dim_count(cx));
    p.attr_dict(op.op(), &["map"]);
}
