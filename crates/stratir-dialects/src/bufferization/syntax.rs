//! The syntax of `alloc_tensor`, whose `copy` operand takes its type from the result.

use stratir_core::define::TypedOp;
use stratir_core::text::{Delimiter, Parser, Printer};
use stratir_core::{OpState, Result, Type};

use super::AllocTensorOp;

pub(super) fn parse_alloc_tensor(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (cx, mut copy, mut hint) = (p.context(), None, None);
    p.expect("(")?;
    let sizes = p.parse_operand_list(Delimiter::None)?;
    p.expect(")")?;
    if p.consume("copy") {
        copy = Some(p.expect("(").and_then(|()| p.parse_operand())?);
        p.expect(")")?;
    }
    if p.consume("size_hint") {
        hint = Some(p.expect("=").and_then(|()| p.parse_operand())?);
    }
    p.parse_optional_attr_dict(state)?;
    p.expect(":")?;
    let (position, ty) = (p.position(), p.parse_type()?);
    if !ty.is_tensor(cx) {
        return Err(p.error_at(position, "invalid kind of type specified"));
    }
    for (operands, ty) in [(&sizes[..], Type::index(cx)), (copy.as_slice(), ty), (hint.as_slice(), Type::index(cx))] {
        for &operand in operands {
            state.add_operands([p.resolve_operand(operand, ty)?]);
        }
    }
    state.set_operand_segments(cx, &[sizes.len(), copy.iter().len(), hint.iter().len()]).add_results([ty]);
    Ok(())
}

pub(super) fn print_alloc_tensor(p: &mut Printer<'_>, op: AllocTensorOp) {
    let cx = p.context();
    p.print(("(", op.dynamic_sizes(cx), ")"));
    p.print(op.copy(cx).map(|copy| (" copy(", copy, ")"))).print(op.size_hint(cx).map(|hint| (" size_hint=", hint)));
    p.attr_dict(op.op(), &["operandSegmentSizes"]).print((" : ", op.to_value(cx).ty(cx)));
}
