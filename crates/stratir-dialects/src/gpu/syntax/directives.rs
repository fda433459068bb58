//! The hand-written pieces of the formats of `gpu` ops, and the names of their results.
#![allow(non_upper_case_globals)]

use stratir_core::define::*;
use stratir_core::text::{Delimiter, Parser, Printer, UnresolvedOperand};
use stratir_core::{Context, Op, Operands, Result, Type, Value};

use crate::common::short_name::ShortName;
use crate::gpu::{AllReduceOperation, AsyncTokenType, AxisQueryOp, Dimension, SelectObjectAttr};

/// Reads `async [%a, %b]`, of which both parts are optional. Gives the type of the token, and the dependencies.
pub(super) fn parse_dependencies(p: &mut Parser<'_>) -> Result<(Option<Type>, Vec<UnresolvedOperand>)> {
    let (position, is_async) = (p.position(), p.consume("async"));
    if is_async && !p.has_named_results() {
        return Err(p.error_at(position, "needs to be named when marked 'async'"));
    }
    let token = is_async.then(|| AsyncTokenType::get(p.context()).into());
    Ok((token, p.parse_operand_list(Delimiter::OptionalSquare)?))
}

pub(super) fn print_dependencies(p: &mut Printer<'_>, is_async: bool, dependencies: Operands<'_>) {
    p.print_if(is_async, "async");
    if !dependencies.is_empty() {
        p.print_if(is_async, " ").print(("[", dependencies, "]"));
    }
}

pub(in crate::gpu) const Dependencies: Directive = Directive::new(
    |p, arguments| {
        let (token, dependencies) = parse_dependencies(p)?;
        arguments.add_types(0, token);
        arguments.add_operands(1, dependencies);
        Ok(())
    },
    |p, arguments| print_dependencies(p, arguments.ty(0).is_some(), arguments.operands(1)),
);

/// The type of all sizes of a launch, unless it is `index`.
pub(in crate::gpu) const SizeType: Directive = Directive::new(
    |p, arguments| {
        let ty = if p.consume(":") { p.parse_type()? } else { Type::index(p.context()) };
        arguments.add_types(0, [ty]);
        if arguments.operands(1).next().is_some() {
            (2..5).for_each(|cluster_size| arguments.add_types(cluster_size, [ty]));
        }
        Ok(())
    },
    |p, arguments| {
        if let Some(ty) = arguments.ty(0).filter(|ty| !ty.is_index(p.context())) {
            p.print((": ", ty));
        }
    },
);

/// `args(%a : f32, %b : i32)`.
pub(in crate::gpu) const KernelArguments: Directive = Directive::new(
    |p, arguments| {
        if !p.consume("args") {
            return Ok(());
        }
        p.parse_list_in(Delimiter::Paren, " in argument list", |p| {
            arguments.add_operands(0, [p.parse_operand()?]);
            arguments.add_types(1, [p.parse_colon_type()?]);
            Ok(())
        })
    },
    |p, arguments| {
        let (cx, values) = (p.context(), arguments.operands(0));
        if !values.is_empty() {
            p.text("args(").list_with(values, |p, value| p.print((value, " : ", value.ty(cx)))).text(")");
        }
    },
);

/// The keyword of a reduction, if it has one.
pub(in crate::gpu) const Reduction: Directive = Directive::new(
    |p, arguments| {
        let Some(keyword) = p.parse_optional_keyword() else { return Ok(()) };
        let kind = AllReduceOperation::from_keyword(keyword).ok_or_else(|| p.error("invalid op kind"))?;
        arguments.set_attribute(0, AllReduceOperation::make(p.context(), kind));
        Ok(())
    },
    |p, arguments| {
        if let Some(kind) = arguments.attribute(0) {
            p.stripped_attribute(kind);
        }
    },
);

/// `<#handler>`, unless the handler just picks the first object.
pub(in crate::gpu) const Handler: Directive = Directive::new(
    |p, arguments| {
        if !p.consume("<") {
            arguments.set_attribute(0, SelectObjectAttr::get(p.context(), None)?);
            return Ok(());
        }
        arguments.set_attribute(0, p.parse_attribute()?);
        p.expect(">")
    },
    |p, arguments| {
        let cx = p.context();
        let handler = arguments.attribute(0).and_then(|handler| handler.cast::<SelectObjectAttr>(cx));
        if let Some(handler) = handler.filter(|handler| handler.target(cx).is_some()) {
            p.text("<").attribute(handler).text(">");
        }
    },
);

/// Names a result such as `%thread_id_x`.
pub(in crate::gpu) fn name_after_axis(cx: &Context, query: AxisQueryOp, name: Namer<'_, Value>) {
    let op: Op = query.op();
    let axis = match query.dimension(cx) {
        Dimension::X => "_x",
        Dimension::Y => "_y",
        Dimension::Z => "_z",
    };
    name(query.result(cx), ShortName::new(op.name(cx).as_str(cx).trim_start_matches("gpu.")).push(axis).as_str());
}
