//! Attributes and attribute dictionaries. Affine maps and elements are in `text::elements`.

use super::{Printer, dialects};
use crate::attributes::Nested;
use crate::text::window::is_same_name;
use crate::{
    ApFloat, ApInt, Attribute, AttributeKind as Kind, FloatKind, Identifier, Location, NamedAttribute, Signedness,
    Type, TypeKind,
};

/// When an attribute that has a type is followed by `: type`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TypeSuffix {
    Always,
    /// Not if the parser would assume that type: `i64` for an integer, and `f64` for a float.
    UnlessDefault,
    Never,
}

impl Printer<'_> {
    /// Prints an attribute, with its type if it has one: `1 : i32`.
    #[inline]
    pub fn attribute(&mut self, attribute: impl Into<Attribute>) -> &mut Self {
        self.cached(Nested::Attribute(attribute.into()))
    }

    /// Prints an attribute without its type: `1`.
    pub fn attribute_without_type(&mut self, attribute: impl Into<Attribute>) -> &mut Self {
        // MLIR looks for aliases in the type all the same, unless this is a part of another attribute or type.
        let is_outermost = self.collector.as_ref().is_some_and(|collector| collector.is_outermost());
        let suffix = if is_outermost { TypeSuffix::Always } else { TypeSuffix::Never };
        self.alias_or_body(Nested::Attribute(attribute.into()), suffix)
    }

    /// Prints an attribute as it is inside an array, where `1 : i64` is `1`.
    pub(super) fn attribute_without_default_type(&mut self, attribute: Attribute) -> &mut Self {
        match attribute.kind(self.cx) {
            Kind::Integer { .. } | Kind::Float(_) => {
                self.attribute_body(attribute, TypeSuffix::UnlessDefault);
                self
            }
            _ => self.attribute(attribute),
        }
    }

    /// Prints an integer of any width in decimal.
    pub fn ap_int(&mut self, value: &ApInt, signed: bool) -> &mut Self {
        value.write_decimal(signed, &mut self.out);
        self
    }

    /// Prints a float so that it reads back exactly: in decimal if possible, and else as its bits.
    pub fn float(&mut self, value: ApFloat) -> &mut Self {
        value.write_text(&mut self.out);
        self
    }

    /// Prints `name = value`, or only the name if the value is `unit`.
    pub fn named_attribute(&mut self, entry: NamedAttribute) -> &mut Self {
        self.keyword_or_string(entry.name.bytes(self.cx)).entry_value(entry.value)
    }

    #[inline]
    fn entry_value(&mut self, value: Attribute) -> &mut Self {
        if value == Attribute::unit(self.cx) { self } else { self.text(" = ").attribute(value) }
    }

    /// Prints ` {name = value, ...}` for the entries whose names are not `elided`, or nothing if there are none.
    pub fn optional_dictionary(
        &mut self,
        entries: impl IntoIterator<Item = NamedAttribute>,
        elided: &[&str],
    ) -> &mut Self {
        self.entries(" {", entries, elided)
    }

    /// As [`optional_dictionary`](Self::optional_dictionary), with ` attributes` before the brace.
    pub fn optional_dictionary_with_keyword(
        &mut self,
        entries: impl IntoIterator<Item = NamedAttribute>,
        elided: &[&str],
    ) -> &mut Self {
        self.entries(" attributes {", entries, elided)
    }

    pub(super) fn entries(
        &mut self,
        open: &str,
        entries: impl IntoIterator<Item = NamedAttribute>,
        elided: &[&str],
    ) -> &mut Self {
        let mut is_open = false;
        for entry in entries {
            let name = entry.name.bytes(self.cx);
            if !elided.iter().any(|elided| is_same_name(elided.as_bytes(), name)) {
                self.text(if is_open { ", " } else { open }).keyword_or_string(name).entry_value(entry.value);
                is_open = true;
            }
        }
        self.print_if(is_open, "}")
    }

    pub(super) fn opaque_symbol(&mut self, sigil: &str, dialect: Identifier, data: &[u8]) -> &mut Self {
        self.dialect_symbol(sigil, dialect.bytes(self.cx), |p| p.out.extend_from_slice(data))
    }

    pub(super) fn attribute_body(&mut self, attribute: Attribute, suffix: TypeSuffix) {
        let cx = self.cx;
        let may_omit_default = suffix == TypeSuffix::UnlessDefault;
        let p: &mut Self = match attribute.kind(cx) {
            Kind::Unit => self.text("unit"),
            Kind::Integer { value, ty } if ty.is_bool(cx) => {
                self.print(!value.is_zero());
                return;
            }
            Kind::Integer { value, ty } => {
                let is_unsigned = matches!(ty.kind(cx), TypeKind::Integer { signedness: Signedness::Unsigned, .. });
                self.ap_int(value, !is_unsigned);
                if may_omit_default && ty == Type::integer(cx, 64) {
                    return;
                }
                self
            }
            Kind::Float(value) => {
                // Without a type, hexadecimal digits would read back as an integer.
                let is_hex = value.write_text(&mut self.out);
                if may_omit_default && value.kind() == FloatKind::F64 && !is_hex {
                    return;
                }
                self
            }
            Kind::String { bytes, .. } => self.string(bytes),
            Kind::Type(ty) => self.ty(ty),
            Kind::Array(elements) => {
                self.text("[").list_with(elements, |p, &element| {
                    p.flush_if_full();
                    p.attribute_without_default_type(element)
                });
                self.text("]")
            }
            Kind::Dictionary(entries) => self.print(("{", entries, "}")),
            Kind::SymbolRef { root, nested } => {
                self.separated("::", [root].iter().chain(nested), |p, name| p.symbol_name(name.bytes(cx)))
            }
            Kind::StridedLayout { offset, strides } => {
                self.text("strided<[").list_with(strides, |p, &stride| p.dimension(stride)).text("]");
                if offset != 0 {
                    self.text(", offset: ").dimension(offset);
                }
                self.text(">")
            }
            Kind::Distinct { id, referenced } => {
                let next = self.distinct_numbers.len();
                let number = *self.distinct_numbers.entry(id).or_insert(next);
                self.print(("distinct[", number, "]<"))
                    .print_if(referenced != Attribute::unit(cx), referenced)
                    .text(">")
            }
            Kind::Location(_) => self.location_body(Location(attribute)),
            Kind::Opaque { dialect, data, .. } => self.opaque_symbol("#", dialect, data),
            Kind::Enum { def, value } => return dialects::print_enum(self, def, value),
            Kind::Dialect { def, parameters } => {
                dialects::print_attribute(self, def, parameters);
                self
            }
            Kind::AffineMap { .. }
            | Kind::IntegerSet { .. }
            | Kind::DenseArray { .. }
            | Kind::DenseElements { .. }
            | Kind::DenseStrings { .. }
            | Kind::DenseResource { .. }
            | Kind::SparseElements { .. } => {
                // Only their types can hold aliases.
                if !self.is_collecting() {
                    self.elements_body(attribute);
                }
                self
            }
        };
        if let Some(ty) = attribute.ty(cx).filter(|&ty| suffix != TypeSuffix::Never && ty != Type::none(cx)) {
            p.text(" : ").ty(ty);
        }
    }
}
