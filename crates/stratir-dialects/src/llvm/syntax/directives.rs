//! The `custom<...>` parts of formats.
#![allow(non_upper_case_globals, reason = "the formats name them")]

use stratir_core::define::*;
use stratir_core::text::{Delimiter, Parser, Printer};
use stratir_core::{Attribute, Result, Type, TypeKind};

use super::{calls, parse_keyword_of};
use crate::common::branches::parse_edge;
use crate::llvm::attributes::enums::*;
use crate::llvm::{DYNAMIC_INDEX, types};

fn parse_flags<E: EnumValue>(p: &mut Parser<'_>, separator: &str) -> Result<u64> {
    let (def, mut bits) = (E::definition(), 0);
    loop {
        let position = p.position();
        let keyword =
            p.parse_optional_keyword().ok_or_else(|| p.error(format!("expected keyword for {}", def.summary())))?;
        bits |= def.case(keyword).map(EnumCase::value).ok_or_else(|| {
            let all = def.cases().iter().map(EnumCase::keyword).collect::<Vec<_>>().join(", ");
            p.error_at(position, format!("expected one of [{all}] for {}, got: {keyword}", def.summary()))
        })?;
        if !p.consume(separator) {
            return Ok(bits);
        }
    }
}

fn print_flags<E: EnumValue>(p: &mut Printer<'_>, stored: Option<Attribute>, separator: &str) {
    let bits = stored.and_then(|bits| bits.as_i64(p.context())).unwrap_or(0);
    p.separated(separator, E::definition().keywords(bits as u64), |p, keyword| p.text(keyword));
}

/// `overflow<nsw, nuw>`.
pub(crate) const Overflow: Directive = Directive::new(
    |p, arguments| {
        if !p.consume("overflow") {
            return Ok(());
        }
        p.expect("<")?;
        arguments.set_attribute(0, Attribute::i32(p.context(), parse_flags::<IntegerOverflowFlags>(p, ",")? as i32));
        p.expect(">")
    },
    |p, arguments| {
        print_flags::<IntegerOverflowFlags>(p.text("overflow<"), arguments.attribute(0), ", ");
        p.text(">");
    },
);

/// `inbounds|nuw`.
pub(crate) const NoWrap: Directive = Directive::new(
    |p, arguments| {
        if p.peek_keyword().and_then(GEPNoWrapFlags::from_keyword).is_some() {
            arguments.set_attribute(0, Attribute::i32(p.context(), parse_flags::<GEPNoWrapFlags>(p, "|")? as i32));
        }
        Ok(())
    },
    |p, arguments| print_flags::<GEPNoWrapFlags>(p, arguments.attribute(0), "|"),
);

/// A linkage, which is `external` if it is left out.
pub(crate) const LinkageKeyword: Directive = Directive::new(
    |p, arguments| {
        arguments.set_attribute(0, Linkage::make(p.context(), parse_keyword_of(p).unwrap_or(Linkage::External)));
        Ok(())
    },
    |p, arguments| {
        _ = p.print(arguments.attribute(0).and_then(|it| Linkage::get(p.context(), it)).map(Linkage::keyword))
    },
);

/// Integers and operands, in any order.
pub(crate) const GepIndices: Directive = Directive::new(
    |p, arguments| {
        let indices = p.collect_list(Delimiter::None, |p| match p.parse_optional_integer()? {
            Some(index) => Ok(index),
            None => p.parse_operand().map(|index| arguments.add_operands(0, [index])).map(|()| DYNAMIC_INDEX),
        })?;
        arguments.set_attribute(1, Attribute::dense_i32_array(p.context(), &indices));
        Ok(())
    },
    |p, arguments| {
        let indices = arguments.attribute(1).and_then(|all| all.as_dense_i32_array(p.context())).unwrap_or_default();
        let mut dynamic = arguments.operands(0);
        p.list_with(indices, |p, &index| if index == DYNAMIC_INDEX { p.print(dynamic.next()) } else { p.print(index) });
    },
);

/// Nothing: the type of a part follows from its container and position.
pub(crate) const PartType: Directive = Directive::new(
    |p, arguments| {
        let cx = p.context();
        let position = arguments.attribute(2).and_then(|all| all.as_dense_i64_array(cx)).unwrap_or_default();
        let part = types::type_at(cx, arguments.ty(1).unwrap_or(Type::none(cx)), position);
        arguments.add_types(0, [part.map_err(|fault| p.error(fault))?]);
        Ok(())
    },
    |_, _| {},
);

/// Nothing: the type of a shuffle follows from its input and mask.
pub(crate) const ShuffleType: Directive = Directive::new(
    |p, arguments| {
        let cx = p.context();
        let input = arguments.ty(0).unwrap_or(Type::none(cx));
        let element =
            types::vector_element(cx, input).ok_or_else(|| p.error("expected an LLVM compatible vector type"))?;
        let length = arguments.attribute(2).and_then(|mask| mask.as_dense_i32_array(cx)).map_or(0, <[_]>::len);
        let kind = TypeKind::Vector { shape: &[length as i64], scalable: &[input.is_scalable(cx)], element };
        arguments.add_types(1, [Type::get(cx, kind).map_err(|error| p.place(p.position(), error))?]);
        Ok(())
    },
    |_, _| {},
);

/// `[1: ^a, 2: ^b(%x : i32)]`.
pub(crate) const SwitchCases: Directive = Directive::new(
    |p, arguments| {
        let cx = p.context();
        let ty = arguments.ty(0).filter(|ty| ty.is_integer(cx)).unwrap_or(Type::integer(cx, 64));
        let values = p.collect_list(Delimiter::Square, |p| {
            let value = p.parse_optional_ap_int()?.ok_or_else(|| p.error("expected integer value"))?;
            p.expect(":")?;
            parse_edge(p, arguments, 2).map(|()| value.sext_or_trunc(ty.bit_width(cx).unwrap_or(64)))
        })?;
        if !values.is_empty() {
            arguments
                .set_attribute(1, Attribute::dense_ints(cx, Type::vector(cx, &[values.len() as i64], ty)?, values)?);
        }
        Ok(())
    },
    |p, arguments| {
        let values = arguments.attribute(1).and_then(|values| values.as_dense_elements(p.context())?.ints());
        let cases = values.into_iter().flatten().zip(arguments.successors(2).zip(arguments.operand_lists(3)));
        p.text("[").separated(",", cases, |p, (value, (block, operands))| {
            p.newline().text("  ").ap_int(&value, true).text(": ").successor_with_operands(block, operands)
        });
        p.newline().text("]");
    },
);

/// `[^a, ^b(%x : i32)]`.
pub(crate) const Destinations: Directive = Directive::new(
    |p, arguments| p.parse_list(Delimiter::Square, |p| parse_edge(p, arguments, 0)),
    |p, arguments| {
        let edges = arguments.successors(0).zip(arguments.operand_lists(1));
        p.text("[").separated(",", edges, |p, (block, operands)| p.newline().successor_with_operands(block, operands));
        if arguments.successors(0).next().is_some() {
            p.newline();
        }
        p.text("]");
    },
);

/// `["tag"(%x : i32)]`, if it comes next.
pub(crate) const OpBundles: Directive = Directive::new(
    |p, arguments| {
        let bundles = calls::parse_bundles(p)?;
        calls::tags(p.context(), &bundles).into_iter().for_each(|tags| arguments.set_attribute(2, tags));
        for bundle in bundles {
            arguments.add_operand_list(0, &bundle.operands);
            arguments.add_types(1, bundle.types);
        }
        Ok(())
    },
    |p, arguments| calls::print_bundles(p, arguments.op(), "", arguments.operand_lists(0)),
);
