//! The syntax of the cases of `cf.switch`.

use stratir_core::define::{Directive, ParsedArguments, PrintedArguments};
use stratir_core::text::{Parser, Printer};
use stratir_core::{Result, Type};

use super::SwitchOp;
use super::edges::case_values;
use crate::common::branches::{parse_edge, parse_passed_values};

/// `default: ^a(%x : i32), 4: ^b`.
#[allow(non_upper_case_globals, reason = "the format names it")]
pub(super) const SwitchCases: Directive = Directive::new(parse_cases, print_cases);

fn parse_cases(p: &mut Parser<'_>, arguments: &mut ParsedArguments<'_>) -> Result<()> {
    let cx = p.context();
    let flag = arguments.ty(0).unwrap_or(Type::bool(cx));
    p.expect("default")?;
    p.expect(":")?;
    arguments.add_successor(1, p.parse_successor()?);
    let (operands, types) = parse_passed_values(p)?;
    arguments.add_operands(2, operands);
    arguments.add_types(3, types);

    let (width, mut values) = (flag.bit_width(cx).unwrap_or(64), Vec::new());
    while p.consume(",") {
        let value = p.parse_optional_ap_int()?.ok_or_else(|| p.error("expected integer value"))?;
        values.push(value.sext_or_trunc(width));
        p.expect(":")?;
        parse_edge(p, arguments, 5)?;
    }
    case_values(cx, flag, values)?.into_iter().for_each(|values| arguments.set_attribute(4, values));
    Ok(())
}

fn print_cases(p: &mut Printer<'_>, arguments: &PrintedArguments<'_>) {
    let cx = p.context();
    let Some(switch) = arguments.op().cast::<SwitchOp>(cx) else { return };
    p.text("  default: ").successor_with_operands(switch.default_destination(cx), switch.default_operands(cx));
    for (value, edge) in switch.cases(cx) {
        p.text(",").newline().text("  ").ap_int(&value, false).text(": ");
        p.successor_with_operands(edge.block, edge.operands.iter().copied());
    }
    if switch.successor_count(cx) > 1 {
        p.newline();
    }
}
