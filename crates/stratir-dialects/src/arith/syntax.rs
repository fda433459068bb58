//! The names of results, and the syntax of `arith.select`.

use stratir_core::define::Namer;
use stratir_core::text::{Delimiter, Parser, Printer};
use stratir_core::{AttributeKind, Context, OpState, Result, Type, Value};

use super::{ConstantOp, MulIOp, SelectOp};
use crate::common::short_name::ShortName;

/// `%c1`, `%c-1_i32`, `%true` or `%cst`.
pub(super) fn name_constant(cx: &Context, op: ConstantOp, name: Namer<'_, Value>) {
    let result = op.to_value(cx);
    let AttributeKind::Integer { value, ty } = op.value(cx).kind(cx) else { return name(result, "cst") };
    if ty.is_bool(cx) {
        return name(result, if value.is_zero() { "false" } else { "true" });
    }
    let mut text = ShortName::new("c");
    text.push_ap_int(value);
    if !ty.is_index(cx) {
        text.push("_i").push_i64(value.width().into());
    }
    name(result, text.as_str());
}

/// `%c4_vscale`, for the product of a constant and `vector.vscale`.
pub(super) fn name_vscale_multiple(cx: &Context, op: MulIOp, name: Namer<'_, Value>) {
    let (result, lhs, rhs) = (op.to_value(cx), op.lhs(cx), op.rhs(cx));
    if !result.ty(cx).is_index(cx) {
        return;
    }
    let factor_of = |scale: Value, factor: Value| {
        scale.defining_op(cx).filter(|scale| scale.name(cx).as_str(cx) == "vector.vscale")?;
        factor.as_constant_i64(cx)
    };
    if let Some(factor) = factor_of(rhs, lhs).or_else(|| factor_of(lhs, rhs)) {
        name(result, ShortName::new("c").push_i64(factor).push("_vscale").as_str());
    }
}

pub(super) fn parse_select(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let operands = p.parse_exact_operand_list(Delimiter::None, 3)?;
    p.parse_optional_attr_dict(state)?;
    let first = p.parse_colon_type()?;
    let (condition, result) = if p.consume(",") { (first, p.parse_type()?) } else { (Type::bool(p.context()), first) };
    for (operand, ty) in operands.into_iter().zip([condition, result, result]) {
        state.add_operands([p.resolve_operand(operand, ty)?]);
    }
    state.add_results([result]);
    Ok(())
}

pub(super) fn print_select(p: &mut Printer<'_>, op: SelectOp) {
    let cx = p.context();
    let condition = op.condition(cx).ty(cx);
    p.text(" ").operands(op.operands(cx)).attr_dict(*op, &[]).text(" : ");
    p.print_if(condition.is_shaped(cx), (condition, ", ")).print(op.to_value(cx).ty(cx));
}
