//! The syntax that formats cannot express.

use stratir_core::define::{AttrConstraint, EnumValue, Namer, ensure_terminator};
use stratir_core::text::{Delimiter, Parser, Position, Printer, UnresolvedOperand};
use stratir_core::{
    AffineMap, Attribute, Context, Error, InsertionPoint, Location, NamedAttribute, OpState, Region, Result, Type,
    Value,
};

use super::shape::{Dims, dims, element, rank, vector_type};
use super::transfer::{Transfer, mask_type};
use super::{
    ContractionOp, DeinterleaveOp, IteratorType, MaskOp, OuterProductOp, ScanOp, TransferReadOp, TransferWriteOp,
    YieldOp,
};

fn error_at_name(cx: &Context, state: &OpState, message: &str) -> Error {
    Error::at(cx, state.location(cx), message)
}

fn add_operands(p: &mut Parser<'_>, state: &mut OpState, operands: &[UnresolvedOperand], ty: Type) -> Result<()> {
    for &operand in operands {
        state.add_operands([p.resolve_operand(operand, ty)?]);
    }
    Ok(())
}

fn parse_next_operand(p: &mut Parser<'_>) -> Result<UnresolvedOperand> {
    p.expect(",")?;
    p.parse_operand()
}

fn parse_optional_next_operand(p: &mut Parser<'_>) -> Result<Option<UnresolvedOperand>> {
    p.consume(",").then(|| p.parse_operand()).transpose()
}

/// The attributes of a contraction that come before its operands.
const CONTRACTION_TRAITS: [&str; 3] = ["indexing_maps", "iterator_types", "kind"];

pub(super) fn parse_contract(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (cx, start) = (p.context(), p.position());
    let traits = p.parse_attribute()?.as_dictionary(cx);
    let traits = traits.ok_or_else(|| p.error_at(start, "invalid kind of attribute specified"))?;
    let (lhs, rhs, acc) = (p.parse_operand()?, parse_next_operand(p)?, parse_next_operand(p)?);
    let masks = if p.consume(",") { p.parse_operand_list(Delimiter::None)? } else { Vec::new() };
    p.parse_optional_attr_dict(state)?;
    let (types_start, mut types) = (p.position(), Vec::new());
    p.parse_colon_type_list(&mut types)?;
    p.expect("into")?;
    let result = p.parse_type()?;
    let [lhs_type, rhs_type, ..] = types[..] else { return Err(p.error_at(types_start, "requires two types")) };
    for (operand, ty) in [(lhs, lhs_type), (rhs, rhs_type), (acc, result)] {
        add_operands(p, state, &[operand], ty)?;
    }
    let is_iterators = |entry: &NamedAttribute| entry.name.bytes(cx) == b"iterator_types";
    state.add_results([result]).add_attributes(traits.iter().copied().filter(|entry| !is_iterators(entry)));

    let names = traits.iter().copied().find(is_iterators).and_then(|names| names.value.as_array(cx));
    let names = names.ok_or_else(|| p.error_at(start, "expected \"iterator_types\" array attribute"))?;
    let iterator = |name: &Attribute| {
        let text = name.as_str(cx).map_or_else(|| name.to_text(cx).into(), std::borrow::Cow::from);
        let kind = IteratorType::from_keyword(text.as_bytes()).or_else(|| IteratorType::get(cx, *name));
        let kind = kind.ok_or_else(|| p.error_at(start, format!("unexpected iterator_type ({text})")))?;
        Ok(IteratorType::make(cx, kind))
    };
    let iterators = names.iter().map(iterator).collect::<Result<Vec<_>>>()?;
    state.add_attributes([NamedAttribute::new(cx, "iterator_types", Attribute::array(cx, &iterators))]);

    // Masks are a leftover of the syntax: the verifier refuses the op that has them.
    if !matches!(masks.len(), 0 | 2) {
        return Err(error_at_name(cx, state, "expected zero or exactly 2 vector mask operands"));
    }
    for (mask, ty) in masks.into_iter().zip(types) {
        add_operands(p, state, &[mask], vector_type(cx, &dims(cx, ty), Type::bool(cx))?)?;
    }
    Ok(())
}

pub(super) fn print_contract(p: &mut Printer<'_>, op: ContractionOp) {
    let cx = p.context();
    p.print((" {indexing_maps = ", op.attribute(cx, "indexing_maps"), ", iterator_types = ["));
    p.list(op.iterators(cx).map(|iterator| ('"', iterator.keyword(), '"')));
    p.print(("], kind = ", op.attribute(cx, "kind"), "} ", op.operands(cx))).attr_dict(*op, &CONTRACTION_TRAITS);
    p.print((" : ", op.lhs(cx).ty(cx), ", ", op.rhs(cx).ty(cx), " into ", op.result(cx).ty(cx)));
}

pub(super) fn parse_outer_product(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let cx = p.context();
    let operands = p.parse_operand_list(Delimiter::None)?;
    p.parse_optional_attr_dict(state)?;
    let lhs = p.parse_colon_type()?;
    p.expect(",")?;
    let rhs = p.parse_type()?;
    if operands.len() < 2 {
        return Err(error_at_name(cx, state, "expected at least 2 operands"));
    }
    if !lhs.is_vector(cx) {
        return Err(error_at_name(cx, state, "expected vector type for operand #1"));
    }
    let leading = [lhs, rhs].into_iter().filter(|ty| ty.is_vector(cx)).filter_map(|ty| dims(cx, ty).first().copied());
    let result = vector_type(cx, &leading.collect::<Dims>(), element(cx, lhs))?;
    for (index, &operand) in operands.iter().enumerate() {
        add_operands(p, state, &[operand], [lhs, rhs, result][index.min(2)])?;
    }
    state.add_results([result]);
    Ok(())
}

pub(super) fn print_outer_product(p: &mut Printer<'_>, op: OuterProductOp) {
    let cx = p.context();
    // The kind says how to combine with the accumulator, and means nothing without one.
    let elided: &[&str] = if op.acc(cx).is_some() { &[] } else { &["kind"] };
    p.print((" ", op.operands(cx))).attr_dict(*op, elided);
    p.print((" : ", op.lhs(cx).ty(cx), ", ", op.rhs(cx).ty(cx)));
}

/// The part that both transfers end with: a mask, attributes and two types.
struct TransferTail {
    mask: Option<UnresolvedOperand>,
    types_start: Position,
    base: Type,
    vector: Type,
    map: AffineMap,
}

impl TransferTail {
    fn parse(p: &mut Parser<'_>, state: &mut OpState, is_write: bool) -> Result<Self> {
        let cx = p.context();
        let mask = parse_optional_next_operand(p)?;
        p.parse_optional_attr_dict(state)?;
        let (types_start, mut types) = (p.position(), Vec::new());
        p.parse_colon_type_list(&mut types)?;
        let fail = |message: &str| Err(p.error_at(types_start, message));
        let [first, second] = types[..] else { return fail("requires two types") };
        let (base, vector) = if is_write { (second, first) } else { (first, second) };
        let is_base_valid = base.is_ranked_memref(cx) || base.is_ranked_tensor(cx);
        if !vector.is_vector(cx) && (is_write || is_base_valid) {
            return fail("requires vector type");
        }
        if !is_base_valid {
            return fail("requires memref or ranked tensor type");
        }
        let map = match state.attribute(cx, "permutation_map").map(|map| map.as_affine_map(cx)) {
            Some(Some(map)) => map,
            Some(None) => return fail("expected an affine map as permutation_map"),
            None => {
                let transferred = rank(cx, vector).saturating_sub(rank(cx, element(cx, base)));
                if rank(cx, base) < transferred {
                    return fail("expected a custom permutation_map when rank(source) != rank(destination)");
                }
                AffineMap::minor_identity(cx, rank(cx, base), transferred)
            }
        };
        state.set_attribute(cx, "permutation_map", map);
        if state.attribute(cx, "in_bounds").is_none() {
            let in_bounds = vec![Attribute::bool(cx, false); map.result_count(cx)];
            state.set_attribute(cx, "in_bounds", Attribute::array(cx, &in_bounds));
        }
        Ok(Self { mask, types_start, base, vector, map })
    }

    /// Adds the mask, if there is one, and gives the number of masks.
    fn add_mask(&self, p: &mut Parser<'_>, state: &mut OpState) -> Result<usize> {
        let cx = p.context();
        let Some(mask) = self.mask else { return Ok(0) };
        if element(cx, self.base).is_vector(cx) {
            return Err(p.error_at(mask.position(), "does not support masks with vector element type"));
        }
        if rank(cx, self.vector) != self.map.result_count(cx) {
            let message = "expected the same rank for the vector and the results of the permutation map";
            return Err(p.error_at(self.types_start, message));
        }
        add_operands(p, state, &[mask], mask_type(cx, self.vector, self.map)?)?;
        Ok(1)
    }
}

pub(super) fn parse_transfer_read(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let cx = p.context();
    let (base, indices) = (p.parse_operand()?, p.parse_operand_list(Delimiter::Square)?);
    let padding = parse_next_operand(p)?;
    let tail = TransferTail::parse(p, state, false)?;
    add_operands(p, state, &[base], tail.base)?;
    add_operands(p, state, &indices, Type::index(cx))?;
    add_operands(p, state, &[padding], element(cx, tail.base))?;
    let masks = tail.add_mask(p, state)?;
    state.set_operand_segments(cx, &[1, indices.len(), 1, masks]).add_results([tail.vector]);
    Ok(())
}

pub(super) fn parse_transfer_write(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let cx = p.context();
    let (vector, base, indices) =
        (p.parse_operand()?, parse_next_operand(p)?, p.parse_operand_list(Delimiter::Square)?);
    let tail = TransferTail::parse(p, state, true)?;
    add_operands(p, state, &[vector], tail.vector)?;
    add_operands(p, state, &[base], tail.base)?;
    add_operands(p, state, &indices, Type::index(cx))?;
    let masks = tail.add_mask(p, state)?;
    state.set_operand_segments(cx, &[1, 1, indices.len(), masks]);
    state.add_results(tail.base.is_tensor(cx).then_some(tail.base));
    Ok(())
}

fn print_transfer_tail(p: &mut Printer<'_>, transfer: &Transfer<'_>, first: Value, second: Value) {
    let cx = p.context();
    let map = if transfer.map.is_minor_identity(cx) { "permutation_map" } else { "" };
    let in_bounds = if transfer.in_bounds.contains(&true) { "" } else { "in_bounds" };
    p.print(transfer.mask.map(|mask| (", ", mask))).attr_dict(transfer.op, &["operandSegmentSizes", map, in_bounds]);
    p.print((" : ", first.ty(cx), ", ", second.ty(cx)));
}

pub(super) fn print_transfer_read(p: &mut Printer<'_>, op: TransferReadOp) {
    let cx = p.context();
    let read = Transfer::of_read(cx, op);
    p.print((" ", read.base, "[", op.indices(cx), "], ", op.padding(cx)));
    print_transfer_tail(p, &read, read.base, read.vector);
}

pub(super) fn print_transfer_write(p: &mut Printer<'_>, op: TransferWriteOp) {
    let cx = p.context();
    let write = Transfer::of_write(cx, op);
    p.print((" ", write.vector, ", ", write.base, "[", op.indices(cx), "]"));
    print_transfer_tail(p, &write, write.vector, write.base);
}

pub(super) fn parse_mask(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let cx = p.context();
    let (mask, passthru) = (p.parse_operand()?, parse_optional_next_operand(p)?);
    let region = p.parse_region(&[])?;
    state.add_region(region);
    yield_masked_results(p, region, state.location(cx))?;
    p.parse_optional_attr_dict(state)?;
    let (mask_type, mut results) = (p.parse_colon_type()?, Vec::new());
    p.parse_optional_arrow_type_list(&mut results)?;
    add_operands(p, state, &[mask], mask_type)?;
    if let Some(passthru) = passthru {
        let missing = || error_at_name(cx, state, "expects a result if passthru operand is provided");
        let ty = *results.first().ok_or_else(missing)?;
        add_operands(p, state, &[passthru], ty)?;
    }
    state.add_results(results);
    Ok(())
}

/// Ends the region of a mask, if the text has not, with a yield of the results of its only op.
fn yield_masked_results(p: &mut Parser<'_>, region: Region, location: Location) -> Result<()> {
    let cx = p.context();
    let only = region.entry_block(cx).and_then(|block| block.first_op(cx)).filter(|op| op.next(cx).is_none());
    match only.filter(|op| !op.is::<YieldOp>(cx)) {
        Some(masked) => {
            let results = masked.results(cx).to_vec();
            p.ir().at(InsertionPoint::After(masked), |ir| YieldOp::create(ir, location, &results)).map(drop)
        }
        None => ensure_terminator(p.ir(), region, "vector.yield", location),
    }
}

pub(super) fn print_mask(p: &mut Printer<'_>, op: MaskOp) {
    let cx = p.context();
    p.print((" ", op.operands(cx), " { "));
    if let Some(first) = op.mask_region(cx).ops(cx).next() {
        p.op_body(first);
    }
    p.print(" }").attr_dict(*op, &[]).print((" : ", op.mask(cx).ty(cx)));
    let count = op.result_count(cx);
    p.print_if(count > 0, " -> ").print_if(count > 1, "(").list(op.result_types(cx)).print_if(count > 1, ")");
}

pub(super) fn name_scan_results(cx: &Context, op: ScanOp, name: Namer<'_, Value>) {
    name(op.dest(cx), "dest");
    name(op.accumulated_value(cx), "accumulated_value");
}

pub(super) fn name_halves(cx: &Context, op: DeinterleaveOp, name: Namer<'_, Value>) {
    name(op.res1(cx), "res1");
    name(op.res2(cx), "res2");
}
