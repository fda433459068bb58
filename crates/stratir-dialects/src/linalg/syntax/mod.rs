//! Custom syntax, with the `ins(…) outs(…)` that all structured ops share.

mod named;
mod spelled_out;

use smallvec::SmallVec;
use stratir_core::define::{Namer, TypedOp};
use stratir_core::text::{Commas, Delimiter, Parser, Printer};
use stratir_core::{Attribute, Context, OpState, Region, Result, Value};

pub(super) use self::named::*;
pub(super) use self::spelled_out::*;
use super::{GenericOp, StructuredOp, YieldOp};

/// Reads `<{properties}> {attributes} ins(…) outs(…)`, all optional, and gives the numbers of inputs and inits.
fn parse_operands(p: &mut Parser<'_>, state: &mut OpState) -> Result<[usize; 2]> {
    let cx = p.context();
    if p.consume("<") {
        let properties = p.parse_dictionary()?.as_dictionary(cx).unwrap_or_default();
        for entry in properties {
            state.set_attribute(cx, &entry.name.text(cx), entry.value);
        }
        p.expect(">")?;
    }
    let attributes_position = p.position();
    p.parse_optional_attr_dict(state)?;
    let (mut operands, mut types) = (SmallVec::<[_; 8]>::new(), SmallVec::<[_; 8]>::new());
    let mut groups = [(0..0, 0..0, attributes_position), (0..0, 0..0, attributes_position)];
    for (is_inputs, group) in [true, false].into_iter().zip(&mut groups) {
        if is_inputs && p.consume("ins") || !is_inputs && p.consume("outs") {
            let before_paren = p.position();
            p.expect("(")?;
            let position = if is_inputs { p.position() } else { before_paren };
            let (first_operand, first_type) = (operands.len(), types.len());
            p.parse_operands_into(Delimiter::None, &mut operands)?;
            p.parse_colon_type_list(&mut types)?;
            p.expect(")")?;
            *group = (first_operand..operands.len(), first_type..types.len(), position);
        }
    }
    let mut values = SmallVec::<[Value; 8]>::new();
    for (of_operands, of_types, position) in &groups {
        p.resolve_operands(&operands[of_operands.clone()], &types[of_types.clone()], *position, &mut values)?;
    }
    state.add_operands(values.iter().copied());
    p.verify_inherent_attributes(state, attributes_position)?;
    Ok(groups.map(|(operands, ..)| operands.len()))
}

fn print_operands(p: &mut Printer<'_>, op: StructuredOp) {
    let cx = p.context();
    for (open, operands) in [(" ins(", op.input_operands(cx)), (" outs(", op.init_operands(cx))] {
        if !operands.is_empty() {
            p.print((open, Commas(operands.clone()), " : ", Commas(operands.types()), ")"));
        }
    }
}

fn parse_attribute_where(p: &mut Parser<'_>, is_wanted: impl FnOnce(Attribute) -> bool) -> Result<Attribute> {
    let (position, attribute) = (p.position(), p.parse_attribute()?);
    if is_wanted(attribute) { Ok(attribute) } else { Err(p.error_at(position, "invalid kind of attribute specified")) }
}

fn parse_results(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let mut types = SmallVec::<[_; 4]>::new();
    p.parse_optional_arrow_type_list(&mut types)?;
    state.add_results(types);
    Ok(())
}

/// Calls the elements of the inputs `%in`, and those of the inits `%out` or `%init`.
pub(super) fn name_arguments(cx: &Context, op: StructuredOp, region: Region, name: Namer<'_, Value>) {
    let init_name = if op.is::<GenericOp>(cx) { "out" } else { "init" };
    let input_count = op.input_operands(cx).len();
    for (number, argument) in region.arguments(cx).enumerate().take(op.operand_count(cx)) {
        name(argument, if number < input_count { "in" } else { init_name });
    }
}

pub(super) fn parse_yield(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let position = p.position();
    let (mut operands, mut types, mut values) =
        (SmallVec::<[_; 4]>::new(), SmallVec::<[_; 4]>::new(), SmallVec::<[_; 4]>::new());
    p.parse_operands_into(Delimiter::None, &mut operands)?;
    p.parse_optional_attr_dict(state)?;
    if !operands.is_empty() {
        p.parse_colon_type_list(&mut types)?;
    }
    p.resolve_operands(&operands, &types, position, &mut values)?;
    state.add_operands(values);
    Ok(())
}

pub(super) fn print_yield(p: &mut Printer<'_>, op: YieldOp) {
    let values = op.values(p.context());
    p.print_if(!values.is_empty(), (" ", Commas(values.clone()))).attr_dict(op.op(), &[]);
    p.print_if(!values.is_empty(), (" : ", Commas(values.types())));
}
