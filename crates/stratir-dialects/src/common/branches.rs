//! What the branches of `cf` and `llvm` have in common.

use stratir_core::define::ParsedArguments;
use stratir_core::text::{Delimiter, Parser, UnresolvedOperand};
use stratir_core::{Result, Type};

/// Reads `(%a, %b : i32, f32)`, if it comes next.
pub(crate) fn parse_passed_values(p: &mut Parser<'_>) -> Result<(Vec<UnresolvedOperand>, Vec<Type>)> {
    let (mut operands, mut types) = (Vec::new(), Vec::new());
    if p.consume("(") {
        p.parse_operands_into(Delimiter::None, &mut operands)?;
        p.parse_colon_type_list(&mut types)?;
        p.expect(")")?;
    }
    Ok((operands, types))
}

/// Reads one of a list of successors, and its values, into the three arguments from `first` on.
pub(crate) fn parse_edge(p: &mut Parser<'_>, arguments: &mut ParsedArguments<'_>, first: usize) -> Result<()> {
    arguments.add_successor(first, p.parse_successor()?);
    let (operands, types) = parse_passed_values(p)?;
    arguments.add_operand_list(first + 1, &operands);
    arguments.add_types(first + 2, types);
    Ok(())
}

/// The methods of `Branch` on operands, for a switch whose groups are the flag, `defaultOperands` and `caseOperands`.
macro_rules! switch_operands {
    () => {
        fn successor_operands<'c>(&self, cx: &'c Context, successor: usize) -> Operands<'c> {
            match successor.checked_sub(1) {
                None => self.default_operands(cx),
                Some(case) => self.case_operands(cx).nth(case).unwrap_or_else(|| self.op().operands(cx).slice(0..0)),
            }
        }

        fn set_successor_operands(&self, ir: &mut Ir<'_>, successor: usize, values: &[Value]) -> Result<()> {
            match successor.checked_sub(1) {
                None => self.set_default_operands(ir, values),
                Some(case) => ir.set_operand_list(self.op(), 2, case, values),
            }
        }
    };
}
pub(crate) use switch_operands;
