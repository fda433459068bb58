//! The syntax of `func.call_indirect`, whose callee's type gives all the others.

use stratir_core::define::TypedOp;
use stratir_core::text::{Delimiter, Parser, Printer};
use stratir_core::{OpState, Result};

use super::CallIndirectOp;

pub(super) fn parse_indirect_call(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let callee = p.parse_operand()?;
    p.expect("(")?;
    let (position, arguments) = (p.position(), p.parse_operand_list(Delimiter::None)?);
    p.expect(")")?;
    p.parse_optional_attr_dict(state)?;
    p.expect(":")?;
    let ty = p.parse_type_of("builtin.function", |ty, cx| ty.as_function(cx).is_some())?;
    let (inputs, results) = ty.as_function(p.context()).unwrap_or_default();
    let mut operands = vec![p.resolve_operand(callee, ty)?];
    p.resolve_operands(&arguments, inputs, position, &mut operands)?;
    state.add_operands(operands).add_results(results.iter().copied());
    Ok(())
}

pub(super) fn print_indirect_call(p: &mut Printer<'_>, call: CallIndirectOp) {
    let cx = p.context();
    p.print((" ", call.callee(cx), "(", call.callee_operands(cx), ")")).attr_dict(call.op(), &[]);
    p.print((" : ", call.callee(cx).ty(cx)));
}
