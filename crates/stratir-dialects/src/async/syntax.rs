//! The syntax of `async.execute` and `async.await`.
#![allow(non_upper_case_globals)]

use stratir_core::define::*;
use stratir_core::text::{ArgumentSyntax, Delimiter, Parser, Printer, RegionStyle};
use stratir_core::{OpState, Result, Type};

use super::{ExecuteOp, TokenType, ValueType, held_type};

/// The type of what is awaited, which gives that of the result.
pub(super) const Awaited: Directive = Directive::new(
    |p, arguments| {
        let ty = p.parse_type()?;
        arguments.add_types(0, [ty]);
        arguments.add_types(1, held_type(p.context(), ty));
        Ok(())
    },
    |p, arguments| _ = p.types(arguments.types(0)),
);

pub(super) fn parse_execute(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let cx = p.context();
    let (token, mut operands, mut arguments) = (Type::from(TokenType::get(cx)), Vec::new(), Vec::new());
    let dependencies = p.parse_operand_list(Delimiter::OptionalSquare)?;
    p.resolve_operands_as(&dependencies, token, &mut operands)?;
    p.parse_list(Delimiter::OptionalParen, |p| {
        let operand = p.parse_operand()?;
        p.expect("as")?;
        let argument = p.parse_argument(ArgumentSyntax::Name)?;
        p.expect(":")?;
        let ty = p.parse_type_of("async.value", |ty, cx| ty.is::<ValueType>(cx))?;
        arguments.extend(held_type(cx, ty).map(|held| argument.with_type(held)));
        p.resolve_operands_as(&[operand], ty, &mut operands)
    })?;
    let mut results = vec![token];
    p.parse_optional_arrow_type_list(&mut results)?;
    p.parse_optional_attr_dict_with_keyword(state)?;
    state.add_region(p.parse_region(&arguments)?).add_operands(operands).add_results(results);
    state.set_operand_segments(cx, &[dependencies.len(), arguments.len()]);
    Ok(())
}

pub(super) fn print_execute(p: &mut Printer<'_>, op: ExecuteOp) {
    let cx = p.context();
    let (dependencies, operands, body) = (op.dependencies(cx), op.body_operands(cx), op.body_region(cx));
    if !dependencies.is_empty() {
        p.print((" [", dependencies, "]"));
    }
    if !operands.is_empty() {
        p.text(" (").list_with(operands.into_iter().zip(body.arguments(cx)), |p, (operand, argument)| {
            p.print((operand, " as ", argument, ": ", operand.ty(cx)))
        });
        p.text(")");
    }
    p.optional_arrow_types(op.result_types(cx).skip(1)).attr_dict_with_keyword(op.op(), &["operandSegmentSizes"]);
    p.text(" ").region(body, RegionStyle::NO_ENTRY_ARGUMENTS);
}
