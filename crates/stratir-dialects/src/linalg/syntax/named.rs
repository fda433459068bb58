//! The syntax of the ops whose bodies are implied. Parsing builds the body.

use stratir_core::define::{AttrConstraint, TypedOp};
use stratir_core::text::{Delimiter, Parser, Printer};
use stratir_core::{Attribute, NamedAttribute, OpState, Result};

use super::{parse_attribute_where, parse_operands, parse_results, print_operands};
use crate::linalg::named::{Access, BodyBuilder, Named};
use crate::linalg::structured::{MEMOIZED_MAPS, casts_unsigned, default_maps, has_property, implied_body, steps_of};
use crate::linalg::{ContractOp, ElementwiseKind, ElementwiseOp, StructuredOp};

const MAPS: &str = "indexing_maps";

pub(in crate::linalg) fn parse_named(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    parse_with_implied_body(p, state)?;
    let cx = p.context();
    if let Some(Access::Fixed(subscripts)) = Named::of(cx, state.name()).map(|named| named.access)
        && state.attribute(cx, MEMOIZED_MAPS).is_none()
    {
        let steps = |name| steps_of(cx, state.attribute(cx, name).filter(|_| has_property(cx, state.name(), name)));
        let maps = subscripts.maps_attribute(cx, steps("strides"), steps("dilations"));
        state.set_attribute(cx, MEMOIZED_MAPS, maps);
    }
    Ok(())
}

fn parse_with_implied_body(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (cx, start) = (p.context(), p.position());
    let sizes = parse_operands(p, state)?;
    state.set_operand_segments(cx, &sizes);
    p.parse_optional_attr_dict(state)?;
    parse_results(p, state)?;

    let body = implied_body(cx, state.name(), state.attribute(cx, "kind"));
    let body = body.ok_or_else(|| p.error("expected ElementwiseKind attribute"))?;
    let (expected, found) = (body.argument_count(), state.operands().len());
    if expected != found {
        return Err(p.error(format!(
            "[parseNamedStructuredOpRegion] ods-gen generated region expects {expected} args, got {found}"
        )));
    }
    let is_unsigned = casts_unsigned(cx, state.name(), state.attribute(cx, "cast"));
    let region = p.create_region()?;
    state.add_region(region);
    let built = BodyBuilder::new(p.ir(), is_unsigned).fill(region, body, state.operands());
    built.map_err(|error| p.error_at(start, error.message()))
}

pub(in crate::linalg) fn print_named(p: &mut Printer<'_>, op: StructuredOp) {
    print_without(p, op, &["operandSegmentSizes", MEMOIZED_MAPS]);
}

fn print_without(p: &mut Printer<'_>, op: StructuredOp, elided: &[&str]) {
    p.attr_dict(op.op(), elided);
    print_operands(p, op);
    p.optional_arrow_types(op.result_types(p.context()));
}

/// Reads `indexing_maps = […]` if it comes next. Where the list is one attribute, an alias may stand for it.
fn parse_optional_maps(p: &mut Parser<'_>, is_one_attribute: bool) -> Result<Option<Attribute>> {
    let cx = p.context();
    if !p.consume(MAPS) {
        return Ok(None);
    }
    p.expect("=")?;
    if is_one_attribute {
        let maps = parse_attribute_where(p, |maps| maps.as_array(cx).is_some())?;
        let are_maps = maps.as_array(cx).unwrap_or_default().iter().all(|map| map.as_affine_map(cx).is_some());
        return if are_maps {
            Ok(Some(maps))
        } else {
            Err(p.error("element of indexing_maps array is not an affine_map"))
        };
    }
    p.expect("[")?;
    let maps = p.collect_list(Delimiter::None, |p| {
        let map = p.parse_attribute()?;
        map.as_affine_map(cx).map(|_| map).ok_or_else(|| p.error("expected affine map attribute"))
    })?;
    p.expect("]")?;
    Ok(Some(Attribute::array(cx, &maps)))
}

fn print_maps_unless_default(p: &mut Printer<'_>, op: StructuredOp) {
    let cx = p.context();
    let default = default_maps(cx, op.name(cx), &op.operands(cx).to_vec());
    if let Some(maps) = op.attribute(cx, MAPS).filter(|&maps| maps != default) {
        p.text(" indexing_maps = ").attribute(maps);
    }
}

pub(in crate::linalg) fn parse_remappable(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let cx = p.context();
    let maps = parse_optional_maps(p, state.name().as_str(cx) == "linalg.matmul")?;
    let maps = maps.unwrap_or_else(|| default_maps(cx, state.name(), &[]));
    state.add_attributes([NamedAttribute::new(cx, MAPS, maps)]);
    parse_with_implied_body(p, state)
}

pub(in crate::linalg) fn print_remappable(p: &mut Printer<'_>, op: StructuredOp) {
    print_maps_unless_default(p, op);
    print_without(p, op, &["operandSegmentSizes", MEMOIZED_MAPS, MAPS]);
}

pub(in crate::linalg) fn parse_contract(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let missing = |p: &Parser<'_>| p.error("expected 'indexing_maps' attribute");
    let maps = parse_optional_maps(p, true).map_err(|error| error.and(missing(p)))?.ok_or_else(|| missing(p))?;
    state.add_attributes([NamedAttribute::new(p.context(), MAPS, maps)]);
    parse_with_implied_body(p, state)
}

pub(in crate::linalg) fn print_contract(p: &mut Printer<'_>, op: ContractOp) {
    p.print((" indexing_maps = ", op.attribute(p.context(), MAPS)));
    print_without(p, *op, &["operandSegmentSizes", MAPS]);
}

pub(in crate::linalg) fn parse_elementwise(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let cx = p.context();
    p.expect("kind")?;
    p.expect("=")?;
    let kind = p.parse_attribute().map_err(|error| error.and(p.error("expected operation 'kind' attribute")))?;
    if ElementwiseKind::get(cx, kind).is_none() {
        return Err(p.error("expected ElementwiseKind attribute"));
    }
    state.add_attributes([NamedAttribute::new(cx, "kind", kind)]);
    let maps = parse_optional_maps(p, false)?;
    parse_with_implied_body(p, state).map_err(|error| error.and(p.error("unable to parse elemwise op")))?;
    if maps.is_none() && !state.operands().last().is_some_and(|init| init.ty(cx).is_shaped(cx)) {
        return Err(p.error("return type needs to be shaped type"));
    }
    let maps = maps.unwrap_or_else(|| default_maps(cx, state.name(), state.operands()));
    state.add_attributes([NamedAttribute::new(cx, MAPS, maps)]);
    Ok(())
}

pub(in crate::linalg) fn print_elementwise(p: &mut Printer<'_>, op: ElementwiseOp) {
    p.print((" kind=", op.attribute(p.context(), "kind")));
    print_maps_unless_default(p, **op);
    print_without(p, **op, &["operandSegmentSizes", "kind", MAPS]);
}
