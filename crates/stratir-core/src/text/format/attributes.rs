//! How formats spell an attribute, given its constraint.

use smallvec::SmallVec;

use super::{enums, parametric};
use crate::define::{AttrDef, AttrSyntax, PropertyDef};
use crate::text::{Delimiter, Parser, Position, Printer};
use crate::{Attribute, AttributeKind, Error, Result, Type};

/// Reads a property of an op. It is `None` only if it is `optional` and does not come next.
pub(super) fn parse_property(
    p: &mut Parser<'_>,
    property: &PropertyDef,
    optional: bool,
    qualified: bool,
) -> Result<Option<Attribute>> {
    match property.constraint.syntax {
        AttrSyntax::Enum(def) if def.mnemonic.is_none() => enums::parse_property(p, def, property.name, optional),
        _ if optional => parse_optional(p, property.constraint, qualified),
        _ => parse(p, property.constraint, qualified).map(Some),
    }
}

/// Reads a parameter of a type or an attribute. Numbers, types and enums are plain values there, not attributes.
pub(super) fn parse_parameter(p: &mut Parser<'_>, def: &AttrDef, qualified: bool) -> Result<Attribute> {
    let cx = p.context();
    match def.syntax {
        AttrSyntax::Integer(ty) => {
            let (position, ty) = (p.position(), ty(cx));
            let (value, width) = (p.parse_integer::<i128>()?, ty.integer_storage_width(cx).unwrap_or(64));
            let is_signed = !ty.is_unsigned_integer(cx);
            let limit = 1i128 << (width - u32::from(is_signed)).min(126);
            if value >= limit || value < if is_signed { -limit } else { 0 } {
                return Err(p.error_at(position, "integer value too large"));
            }
            Attribute::ap_int(cx, ty, &crate::ApInt::from_u64(64, value as u64).zext_or_trunc(width))
        }
        AttrSyntax::Type | AttrSyntax::SelfType => Ok(Attribute::from_type(cx, p.parse_type()?)),
        AttrSyntax::Enum(def) if def.mnemonic.is_none() => Ok(def.store(cx, enums::parse_parameter(p, def)?)),
        _ => parse(p, def, qualified),
    }
}

/// Reads a parameter if the next token can start it.
pub(super) fn parse_optional_parameter(
    p: &mut Parser<'_>,
    def: &AttrDef,
    qualified: bool,
) -> Result<Option<Attribute>> {
    let starts = match def.syntax {
        AttrSyntax::Integer(_) => p.at("-") || p.spelling().first().is_some_and(u8::is_ascii_digit),
        AttrSyntax::Enum(def) if def.mnemonic.is_none() => def.case(p.spelling()).is_some(),
        AttrSyntax::List(element) => {
            let Some(first) = parse_optional_parameter(p, element, qualified)? else { return Ok(None) };
            return parse_rest_of_list(p, element, qualified, first).map(Some);
        }
        _ => return parse_optional(p, def, qualified),
    };
    starts.then(|| parse_parameter(p, def, qualified)).transpose()
}

fn parse_rest_of_list(p: &mut Parser<'_>, element: &AttrDef, qualified: bool, first: Attribute) -> Result<Attribute> {
    let mut elements = SmallVec::<[Attribute; 8]>::from_slice(&[first]);
    while !p.at_next_field() && p.consume(",") {
        elements.push(parse_parameter(p, element, qualified)?);
    }
    Ok(Attribute::array(p.context(), &elements))
}

fn implied_type(p: &Parser<'_>, def: &AttrDef) -> Option<Type> {
    match def.syntax {
        AttrSyntax::Typed(ty) | AttrSyntax::Integer(ty) => Some(ty(p.context())),
        AttrSyntax::Starting(_) | AttrSyntax::Type | AttrSyntax::SelfType => Some(Type::none(p.context())),
        _ => None,
    }
}

fn parse(p: &mut Parser<'_>, def: &AttrDef, qualified: bool) -> Result<Attribute> {
    let (position, is_stripped) = (p.position(), !qualified && !p.at_attribute_name());
    let value = match def.syntax {
        AttrSyntax::SymbolName => return p.parse_symbol_name().map(Attribute::from),
        AttrSyntax::Custom(parse, _) => parse(p)?,
        AttrSyntax::List(element) => {
            let first = parse_parameter(p, element, qualified)?;
            return parse_rest_of_list(p, element, qualified, first);
        }
        AttrSyntax::DenseArray(element) if is_stripped => return parse_dense_array(p, element(p.context())),
        AttrSyntax::Enum(def) if is_stripped => return enums::parse_attribute_body(p, def),
        AttrSyntax::Dialect(def) if is_stripped => p.nested(|p| parametric::parse_attribute_body(p, def, None))?,
        _ => p.parse_attribute_with_type(implied_type(p, def))?,
    };
    if (def.is_right_kind)(p.context(), value) { Ok(value) } else { Err(wrong_kind(p, position)) }
}

fn parse_optional(p: &mut Parser<'_>, def: &AttrDef, qualified: bool) -> Result<Option<Attribute>> {
    let starts = match def.syntax {
        AttrSyntax::SymbolName => return Ok(p.parse_optional_symbol_name().map(Attribute::from)),
        AttrSyntax::DenseArray(_) if !qualified => p.at("[") || p.at_attribute_name(),
        AttrSyntax::Enum(def) if !qualified && !p.at_attribute_name() => {
            if def.is_bracketed {
                p.at("<")
            } else {
                def.case(p.spelling()).is_some()
            }
        }
        AttrSyntax::Dialect(_) if !qualified && !p.at_attribute_name() => p.at("<"),
        AttrSyntax::Enum(_) | AttrSyntax::Dialect(_) => p.at_attribute_name(),
        AttrSyntax::Starting(first) => p.spelling().first() == Some(&first),
        _ => {
            let position = p.position();
            return match p.parse_optional_attribute_with_type(implied_type(p, def))? {
                Some(value) if !(def.is_right_kind)(p.context(), value) => Err(wrong_kind(p, position)),
                value => Ok(value),
            };
        }
    };
    starts.then(|| parse(p, def, qualified)).transpose()
}

#[cold]
fn wrong_kind(p: &Parser<'_>, position: Position) -> Error {
    p.error_at(position, "invalid kind of attribute specified")
}

fn parse_dense_array(p: &mut Parser<'_>, element: Type) -> Result<Attribute> {
    let cx = p.context();
    let width = element.bit_width(cx).unwrap_or(64);
    let mut bytes = SmallVec::<[u8; 64]>::new();
    p.expect("[")?;
    if !p.consume("]") {
        p.parse_list(Delimiter::None, |p| {
            let value = match width {
                1 => p
                    .consume_one_of(&["false", "true"])
                    .map_or_else(|| p.parse_integer::<u8>(), |i| Ok(i as u8))?
                    .min(1)
                    .into(),
                8 => p.parse_integer::<i8>()?.into(),
                16 => p.parse_integer::<i16>()?.into(),
                32 => p.parse_integer::<i32>()?.into(),
                _ => p.parse_integer::<i64>()?,
            };
            bytes.extend_from_slice(&value.to_le_bytes()[..width.div_ceil(8) as usize]);
            Ok(())
        })?;
        p.expect("]")?;
    }
    Attribute::get(cx, AttributeKind::DenseArray { element, bytes: &bytes })
}

/// Prints a property of an op, or a parameter of a type or an attribute.
pub(super) fn print_property(p: &mut Printer<'_>, def: &AttrDef, value: Attribute, qualified: bool) {
    let cx = p.context();
    match def.syntax {
        AttrSyntax::Typed(_) | AttrSyntax::Starting(_) | AttrSyntax::Integer(_) => {
            p.attribute_without_type(value);
        }
        AttrSyntax::SymbolName => _ = p.symbol_name(value.as_bytes(cx).unwrap_or_default()),
        AttrSyntax::Custom(_, print) => print(p, value),
        AttrSyntax::List(element) => {
            let elements = value.as_array(cx).unwrap_or_default();
            p.list_with(elements, |p, &value| {
                print_property(p, element, value, qualified);
                p
            });
        }
        AttrSyntax::Enum(def) if def.mnemonic.is_none() || !qualified => match def.value_of(cx, value) {
            Some(bits) => enums::print_stripped(p, def, bits),
            None => _ = p.attribute(value),
        },
        AttrSyntax::DenseArray(_) if !qualified => {
            p.text("[");
            if let Some(elements) = value.as_dense_i64_array(cx) {
                p.print(elements);
            } else if let Some(elements) = value.as_dense_i32_array(cx) {
                p.print(elements);
            } else if let Some(elements) = value.dense_array_elements(cx) {
                p.list_with(elements, |p, element| p.attribute_without_type(element));
            }
            p.text("]");
        }
        AttrSyntax::Dialect(_) if !qualified => _ = p.stripped_attribute(value),
        _ => _ = p.attribute(value),
    }
}

impl Parser<'_> {
    /// Reads an attribute as `$name` does in the format of an op whose attribute `name` has the constraint `C`.
    pub fn parse_constrained<C: crate::define::AttrConstraint>(&mut self) -> Result<Attribute> {
        match C::SYNTAX {
            AttrSyntax::Enum(_) => parse_parameter(self, C::DEF, false),
            _ => parse(self, C::DEF, false),
        }
    }
}

impl Printer<'_> {
    /// Prints an attribute as `$name` does in the format of an op whose attribute `name` has the constraint `C`.
    pub fn constrained<C: crate::define::AttrConstraint>(&mut self, value: C::Value<'_>) -> &mut Self {
        print_property(self, C::DEF, C::make(self.context(), value), false);
        self
    }
}
