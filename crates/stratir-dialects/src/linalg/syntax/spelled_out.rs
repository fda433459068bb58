//! The syntax of `generic`, `map`, `reduce`, `transpose` and `broadcast`.

use smallvec::SmallVec;
use stratir_core::define::{AttrConstraint, DenseI64ArrayAttr, EnumValue, TypedOp};
use stratir_core::text::{ArgumentSyntax, Commas, Delimiter, Parser, Printer, RegionStyle};
use stratir_core::{
    Attribute, Block, BlockPosition, Context, InsertionPoint, Location, NamedAttribute, Op, OpState, Result, Value,
};

use super::{parse_attribute_where, parse_operands, parse_results, print_operands};
use crate::linalg::structured::build_forwarding_body;
use crate::linalg::{GenericOp, IteratorType, MapOp, ReduceOp, StructuredOp, YieldOp};

const ITERATOR_TYPES: &str = "iterator_types";

pub(in crate::linalg) fn parse_generic(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (cx, position) = (p.context(), p.position());
    let traits = parse_attribute_where(p, |traits| traits.as_dictionary(cx).is_some())?;
    let Some(names) = traits.lookup(cx, ITERATOR_TYPES).and_then(|names| names.as_array(cx)) else {
        return Err(p.error_at(position, "expected \"iterator_types\" array attribute"));
    };
    let kind = |name: &Attribute| match name.as_str(cx) {
        Some(name) => IteratorType::from_keyword(name)
            .map(|kind| IteratorType::make(cx, kind))
            .ok_or_else(|| p.error(format!("unexpected iterator_type ({name})"))),
        None => Err(p.error(format!("unexpected iterator_type ({})", name.to_text(cx)))),
    };
    let kinds = Attribute::array(cx, &names.iter().map(kind).collect::<Result<SmallVec<[_; 8]>>>()?);
    let entries = traits.as_dictionary(cx).unwrap_or_default().iter();
    state.add_attributes(entries.map(|&entry| with_iterator_types(cx, entry, kinds)));

    let sizes = parse_operands(p, state)?;
    state.set_operand_segments(cx, &sizes);
    if p.consume("attrs") {
        p.expect("=")?;
        p.parse_optional_attr_dict(state)?;
    }
    state.add_region(p.parse_region(&[])?);
    parse_results(p, state)
}

fn with_iterator_types(cx: &Context, entry: NamedAttribute, value: Attribute) -> NamedAttribute {
    if entry.name.bytes(cx) == ITERATOR_TYPES.as_bytes() { NamedAttribute { value, ..entry } } else { entry }
}

/// Prints the dictionary that follows the name, in which the types of the iterators are strings.
fn print_traits(p: &mut Printer<'_>, op: GenericOp) {
    let cx = p.context();
    p.print((" {", op.attribute(cx, "doc").map(|doc| ("doc = ", doc, ", "))));
    p.print(("indexing_maps = ", op.attribute(cx, "indexing_maps"), ", iterator_types = ["));
    let kinds = op.iterator_types(cx).iter().filter_map(|&kind| IteratorType::get(cx, kind));
    p.list(kinds.map(|kind| ("\"", kind.keyword(), "\""))).text("]");
    p.print((op.attribute(cx, "library_call").map(|name| (", library_call = ", name)), "}"));
}

pub(in crate::linalg) fn print_generic(p: &mut Printer<'_>, op: GenericOp) {
    let cx = p.context();
    print_traits(p, op);
    print_operands(p, *op);
    let others = op.discardable_attributes(cx);
    if !others.is_empty() {
        p.text(" attrs = ").optional_dictionary(others.iter().copied(), &[]);
    }
    if !op.region(cx).is_empty(cx) {
        p.text(" ").region(op.region(cx), RegionStyle::FULL);
    }
    p.optional_arrow_types(op.result_types(cx));
}

/// Reads the operands, then `list = […]` if the op has such a list. There is a result for each init that is a tensor.
fn parse_destination_style(p: &mut Parser<'_>, state: &mut OpState, list: Option<&str>) -> Result<()> {
    let cx = p.context();
    let [input_count, _] = parse_operands(p, state)?;
    let inits = state.operands()[input_count..].iter().map(|init| init.ty(cx));
    state.add_results(inits.filter(|ty| ty.is_ranked_tensor(cx)).collect::<Vec<_>>());
    if let Some(list) = list {
        p.expect(list)?;
        p.expect("=")?;
        state.set_attribute(cx, list, p.parse_constrained::<DenseI64ArrayAttr>()?);
    }
    p.parse_optional_attr_dict(state)
}

fn print_list_and_attributes(p: &mut Printer<'_>, op: StructuredOp, list: &str) {
    let values = op.attribute(p.context(), list).and_then(|values| values.as_dense_i64_array(p.context()));
    p.print((" ", list, " = [", Commas(values.unwrap_or_default()), "] ")).attr_dict(op.op(), &[list]);
}

pub(in crate::linalg) fn parse_rearrangement(p: &mut Parser<'_>, state: &mut OpState, list: &str) -> Result<()> {
    parse_destination_style(p, state, Some(list))?;
    let (region, location) = (p.create_region()?, state.location(p.context()));
    state.add_region(region);
    build_forwarding_body(p.ir(), region, state.operands(), location)
}

pub(in crate::linalg) fn print_rearrangement(p: &mut Printer<'_>, op: StructuredOp, list: &str) {
    print_operands(p, op);
    print_list_and_attributes(p, op, list);
}

/// Which of a body's arguments the one op of the short form `{ arith.addf }` takes.
#[derive(Clone, Copy)]
enum Payload {
    /// All but the init.
    Map,
    /// The init, then the others.
    Reduce,
}

impl Payload {
    fn operands(self, cx: &Context, body: Block) -> Vec<Value> {
        let mut arguments: Vec<_> = body.arguments(cx).collect();
        let init = arguments.pop();
        match self {
            Self::Map => arguments,
            Self::Reduce => init.into_iter().chain(arguments).collect(),
        }
    }

    /// The op that stands for the whole body, if parsing the short form would give this body back.
    fn find(self, cx: &Context, body: Block) -> Option<Op> {
        let (payload, end) = (body.first_op(cx)?, body.last_op(cx)?);
        let is_plain = payload.next(cx) == Some(end) && payload.region_count(cx) == 0 && payload.result_count(cx) == 1;
        let fits = is_plain && payload.operand_count(cx) != 0 && payload.operands(cx).eq(self.operands(cx, body));
        (fits && end.operands(cx).eq(payload.results(cx))).then_some(payload)
    }

    fn parse(self, p: &mut Parser<'_>, state: &mut OpState, list: Option<&str>) -> Result<()> {
        let (cx, location) = (p.context(), state.location(p.context()));
        if !p.consume("{") {
            parse_destination_style(p, state, list)?;
            let arguments = p.parse_argument_list(Delimiter::Paren, ArgumentSyntax::TypedWithAttributes)?;
            state.add_region(p.parse_region(&arguments)?);
            return Ok(());
        }
        let mut payload = OpState::new(p.parse_op_name()?, location);
        p.parse_optional_attr_dict(&mut payload)?;
        p.expect("}")?;
        parse_destination_style(p, state, list)?;
        let region = p.create_region()?;
        state.add_region(region);
        let Some(init) = state.operands().last() else { return Ok(()) };
        let arguments = state.operands().iter().map(|operand| (operand.ty(cx).element_type(cx), Location::unknown(cx)));
        let body = p.ir().create_block(BlockPosition::End(region), arguments)?;
        payload.add_operands(self.operands(cx, body)).add_results([init.ty(cx).element_type(cx)]);
        p.ir().at(InsertionPoint::End(body), |ir| {
            let element = ir.create(&payload)?.to_value(cx);
            YieldOp::create(ir, location, &[element]).map(drop)
        })
    }

    fn print(self, p: &mut Printer<'_>, op: StructuredOp, list: Option<&str>) {
        let cx = p.context();
        let payload = op.body(cx).and_then(|body| self.find(cx, body));
        if let Some(payload) = payload {
            let is_default = |flags: Attribute| {
                let slot =
                    payload.def(cx).and_then(|def| def.properties().iter().find(|slot| slot.name() == "fastmath"));
                slot.is_some_and(|slot| slot.default_value(cx) == Some(flags))
            };
            let elided: &[&str] =
                if payload.attribute(cx, "fastmath").is_some_and(is_default) { &["fastmath"] } else { &[] };
            p.print((" { ", payload.name(cx).as_str(cx))).attr_dict(payload, elided).text(" }");
        }
        print_operands(p, op);
        match list {
            Some(list) => print_list_and_attributes(p, op, list),
            None => _ = p.attr_dict(op.op(), &[]),
        }
        if payload.is_none() {
            let region = op.op().region(cx, 0);
            p.increase_indent().newline().text("(");
            p.list_with(region.arguments(cx), |p, argument| p.region_argument(argument, &[]));
            p.text(") ").region(region, RegionStyle::NO_ENTRY_ARGUMENTS).decrease_indent();
        }
    }
}

pub(in crate::linalg) fn parse_map(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    Payload::Map.parse(p, state, None)
}

pub(in crate::linalg) fn print_map(p: &mut Printer<'_>, op: MapOp) {
    Payload::Map.print(p, *op, None);
}

pub(in crate::linalg) fn parse_reduce(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    Payload::Reduce.parse(p, state, Some("dimensions"))
}

pub(in crate::linalg) fn print_reduce(p: &mut Printer<'_>, op: ReduceOp) {
    Payload::Reduce.print(p, *op, Some("dimensions"));
}
