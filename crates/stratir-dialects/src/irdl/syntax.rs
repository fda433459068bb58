//! The syntax of the irdl dialect that formats cannot state.

#![allow(non_upper_case_globals, reason = "formats name directives in camel case")]

use stratir_core::define::{AttrConstraint, Directive, EnumValue, ParsedArguments, PrintedArguments};
use stratir_core::text::{Delimiter, Parser, Printer, RegionStyle};
use stratir_core::{Attribute, BlockPosition, Context, Result, Type};

use super::{Variadicity, VariadicityArrayAttr};

/// A region that is left out if it has no ops, and has a block either way.
pub(super) const SingleBlockRegion: Directive = Directive::new(
    |p, arguments| {
        let region = match p.parse_optional_region(&[])? {
            Some(region) => region,
            None => p.create_region()?,
        };
        if region.entry_block(p.context()).is_none() {
            p.ir().create_block(BlockPosition::End(region), [])?;
        }
        arguments.add_region(0, region);
        Ok(())
    },
    |p, arguments| {
        let cx = p.context();
        let is_shown =
            |region: &stratir_core::Region| region.ops(cx).next().is_some() || region.arguments(cx).len() > 0;
        if let Some(region) = arguments.regions(0).find(is_shown) {
            p.region(region, RegionStyle::FULL);
        }
    },
);

/// `(name: %constraint, ...)`.
pub(super) const NamedValues: Directive =
    Directive::new(|p, arguments| parse_named(p, arguments, None), |p, arguments| print_named(p, arguments, &[]));

/// `(name: variadic %constraint, ...)`, where `single` is left out.
pub(super) const NamedValuesWithVariadicity: Directive = Directive::new(
    |p, arguments| {
        let mut variadicities = Vec::new();
        parse_named(p, arguments, Some(&mut variadicities))?;
        VariadicityArrayAttr::get(p.context(), &variadicities).map(|all| arguments.set_attribute(2, all))
    },
    |p, arguments| {
        let cx = p.context();
        let variadicities = arguments.attribute(2).and_then(|all| all.cast::<VariadicityArrayAttr>(cx));
        print_named(p, arguments, variadicities.map_or(&[], |all| all.value(cx)));
    },
);

fn parse_named(
    p: &mut Parser<'_>,
    arguments: &mut ParsedArguments<'_>,
    mut variadicities: Option<&mut Vec<Attribute>>,
) -> Result<()> {
    let cx = p.context();
    let names = p.collect_list(Delimiter::Paren, |p| {
        let name = Attribute::string(cx, p.parse_keyword()?);
        p.expect(":")?;
        if let Some(all) = &mut variadicities {
            let written = p.peek_keyword().and_then(Variadicity::from_keyword).filter(|it| p.consume(it.keyword()));
            all.push(Variadicity::make(cx, written.unwrap_or(Variadicity::Single)));
        }
        arguments.add_operands(0, [p.parse_operand()?]);
        Ok(name)
    })?;
    arguments.set_attribute(1, Attribute::array(cx, &names));
    Ok(())
}

fn names<'c>(cx: &'c Context, arguments: &PrintedArguments<'_>) -> &'c [Attribute] {
    arguments.attribute(1).and_then(|names| names.as_array(cx)).unwrap_or_default()
}

fn print_named(p: &mut Printer<'_>, arguments: &PrintedArguments<'_>, variadicities: &[Attribute]) {
    let cx = p.context();
    let entries = names(cx, arguments).iter().zip(arguments.operands(0)).enumerate();
    p.text("(").list_with(entries, |p, (index, (name, value))| {
        let variadicity = variadicities.get(index).and_then(|&it| Variadicity::get(cx, it));
        let prefix = variadicity.filter(|&it| it != Variadicity::Single).map(|it| (it.keyword(), " "));
        p.print((name.as_str(cx).unwrap_or_default(), ": ", prefix, value))
    });
    p.text(")");
}

/// `{"name" = %constraint, ...}`, or nothing.
pub(super) const AttributeList: Directive = Directive::new(
    |p, arguments| {
        let mut names = Vec::new();
        if p.consume("{") {
            p.parse_list(Delimiter::None, |p| {
                names.push(p.parse_attribute()?);
                p.expect("=")?;
                p.parse_operand().map(|operand| arguments.add_operands(0, [operand]))
            })?;
            p.expect("}")?;
        }
        arguments.set_attribute(1, Attribute::array(p.context(), &names));
        Ok(())
    },
    |p, arguments| {
        let names = names(p.context(), arguments);
        if !names.is_empty() {
            let entries = names.iter().zip(arguments.operands(0));
            p.text("{").list_with(entries, |p, (&name, value)| p.print((name, " = ", value))).text("}");
        }
    },
);

pub(super) fn parse_variadicities(p: &mut Parser<'_>, _: Option<Type>) -> Result<VariadicityArrayAttr> {
    const FAILURE: &str =
        "failed to parse VariadicityArrayAttr parameter 'value' which is to be a `::llvm::ArrayRef<VariadicityAttr>`";
    let element =
        |p: &mut Parser<'_>| p.parse_constrained::<Variadicity>().map_err(|error| error.and(p.error(FAILURE)));
    let elements = p.collect_list(Delimiter::Square, element)?;
    VariadicityArrayAttr::get(p.context(), &elements)
}

pub(super) fn print_variadicities(p: &mut Printer<'_>, array: VariadicityArrayAttr) {
    let elements = array.value(p.context());
    p.text("[").list_with(elements, |p, &element| p.stripped_attribute(element)).text("]");
}
