//! Builtin attributes, and dictionaries of attributes.

use smallvec::SmallVec;

use super::lexer::{TokenKind, lex};
use super::literals::{unquote, unsigned_value};
use super::memo::Map;
use super::{Delimiter, Parser};
use crate::{
    Attribute, AttributeKind, Context, DYNAMIC, FloatKind, Identifier, NamedAttribute, Result, Type, TypeKind, message,
};

impl Parser<'_> {
    /// Reads an attribute.
    #[inline]
    pub fn parse_attribute(&mut self) -> Result<Attribute> {
        self.parse_attribute_with_type(None)
    }

    /// Reads an attribute, if one comes next.
    pub fn parse_optional_attribute(&mut self) -> Result<Option<Attribute>> {
        self.parse_optional_attribute_with_type(None)
    }

    /// Reads an attribute. If `ty` is given, a number, a string or elements have that type, and none is written.
    #[inline]
    pub fn parse_attribute_with_type(&mut self, ty: Option<Type>) -> Result<Attribute> {
        self.parse_optional_attribute_with_type(ty)?.ok_or_else(|| self.wrong_token("expected attribute value"))
    }

    /// Like [`parse_attribute_with_type`](Self::parse_attribute_with_type), if an attribute comes next.
    pub fn parse_optional_attribute_with_type(&mut self, ty: Option<Type>) -> Result<Option<Attribute>> {
        let attribute = match self.token.kind {
            TokenKind::Integer | TokenKind::Float | TokenKind::Minus => self.parse_number(ty),
            TokenKind::String => self.parse_string_attribute(ty),
            TokenKind::SymbolName => self.parse_symbol_ref(),
            TokenKind::AttributeName => self.parse_named_attribute(ty),
            TokenKind::LeftSquare => self.parse_array(),
            TokenKind::LeftBrace => self.parse_dictionary(),
            _ => match self.spelling() {
                b"true" | b"false" | b"unit" => Ok(self.parse_constant_word()),
                b"loc" => self.parse_inline_location().map(Attribute::from),
                b"strided" => self.bracketed_attribute(Self::parse_strided_layout),
                b"distinct" => self.compound_attribute(|p| p.parse_distinct(ty)),
                b"affine_map" | b"affine_set" => self.bracketed_attribute(Self::parse_affine_attribute),
                b"array" => self.bracketed_attribute(Self::parse_dense_array),
                b"dense" => self.compound_attribute(|p| p.parse_dense(ty)),
                b"dense_resource" => self.compound_attribute(|p| p.parse_dense_resource(ty)),
                b"sparse" => self.compound_attribute(|p| p.parse_sparse(ty)),
                _ => return Ok(self.parse_optional_type()?.map(|ty| Attribute::from_type(self.cx, ty))),
            },
        };
        attribute.map(Some)
    }

    /// Reads an attribute for which `is_wanted` holds. `kind`, such as `builtin.string`, names those in the error.
    pub fn parse_attribute_of(
        &mut self,
        kind: &str,
        ty: Option<Type>,
        is_wanted: impl FnOnce(Attribute, &Context) -> bool,
    ) -> Result<Attribute> {
        let (position, attribute) = (self.position(), self.parse_attribute_with_type(ty)?);
        if is_wanted(attribute, self.cx) {
            return Ok(attribute);
        }
        let message =
            message!(self.cx, "invalid kind of attribute specified: expected {}, but found {}", kind, attribute);
        Err(self.error_at(position, message))
    }

    /// Reads `{name = value}` as a dictionary attribute.
    pub fn parse_dictionary(&mut self) -> Result<Attribute> {
        let parse = |p: &mut Self| {
            let mut entries = SmallVec::<[NamedAttribute; 8]>::new();
            p.parse_dictionary_entries(|entry| entries.push(entry))?;
            Ok(Attribute::dictionary(p.cx, entries))
        };
        self.memoized(self.token.start, |memos| &mut memos.aggregates, |p| p.compound_attribute(parse))
    }

    /// Reads `{name = value}`, and gives each entry to `add`, in the order of the text.
    pub(crate) fn parse_dictionary_entries(&mut self, mut add: impl FnMut(NamedAttribute)) -> Result<()> {
        let mut names = NameSet::default();
        self.parse_list_in(Delimiter::Brace, " in attribute dictionary", |p| {
            let name = match (p.token.kind, p.spelling()) {
                (_, b"\"\"") => return Err(p.syntax_error("expected valid attribute name")),
                (TokenKind::Word | TokenKind::String, _) => p.identifier(p.key_of(p.token)),
                _ => return Err(p.wrong_token("expected attribute name")),
            };
            if !names.insert(name) {
                return Err(p.syntax_error(message!(p.cx, "duplicate key '{}' in dictionary attribute", name)));
            }
            p.advance();
            let value = if p.consume_kind(TokenKind::Equal) { p.parse_attribute()? } else { Attribute::unit(p.cx) };
            add(NamedAttribute { name, value });
            Ok(())
        })
    }

    /// Reads `word<...>` with `parse`, unless the same text has been read before. No type may follow it.
    pub(crate) fn bracketed_attribute(&mut self, parse: fn(&mut Self) -> Result<Attribute>) -> Result<Attribute> {
        self.memoized(self.token.end, |memos| &mut memos.attributes, |p| p.compound_attribute(parse))
    }

    /// Reads an attribute that can have types or other attributes inside.
    #[inline(never)]
    pub(crate) fn compound_attribute(
        &mut self,
        parse: impl FnOnce(&mut Self) -> Result<Attribute>,
    ) -> Result<Attribute> {
        let (start, attribute) = (self.token.start, self.nested(parse)?);
        self.check_size(start, attribute.summary(self.cx))?;
        Ok(attribute)
    }

    /// The type that is given, or else the one in `: type` if that comes next.
    #[inline]
    fn given_or_written_type(&mut self, given: Option<Type>) -> Result<Option<Type>> {
        if given.is_none() && self.consume_kind(TokenKind::Colon) { self.parse_type().map(Some) } else { Ok(given) }
    }

    fn parse_constant_word(&mut self) -> Attribute {
        let attribute =
            if self.at("unit") { Attribute::unit(self.cx) } else { Attribute::bool(self.cx, self.at("true")) };
        self.advance();
        attribute
    }

    fn parse_number(&mut self, ty: Option<Type>) -> Result<Attribute> {
        let cx = self.cx;
        let is_negative = self.consume_kind(TokenKind::Minus);
        let token = self.token;
        let default = match token.kind {
            TokenKind::Integer => Type::integer(cx, 64),
            TokenKind::Float => Type::float(cx, FloatKind::F64),
            _ => return Err(self.wrong_token("expected constant integer or floating point value")),
        };
        self.advance();
        let ty = self.given_or_written_type(ty)?.unwrap_or(default);
        let fault = match ty.kind(cx) {
            TypeKind::Float(kind) => return Ok(Attribute::ap_float(cx, self.float_value(token, is_negative, kind)?)),
            _ if token.kind == TokenKind::Float => {
                return Err(self.syntax_error("floating point value not valid for specified type"));
            }
            _ if is_negative && ty.is_unsigned_integer(cx) => {
                "negative integer literal not valid for unsigned integer type"
            }
            TypeKind::Integer { .. } | TypeKind::Index => match self.integer_value(token, is_negative, ty) {
                Some(value) => return Ok(Attribute::intern(cx, AttributeKind::Integer { value: &value, ty })),
                None => "integer constant out of range for attribute",
            },
            _ => "integer literal not valid for specified type",
        };
        Err(self.syntax_error_at(token.start, fault))
    }

    fn parse_string_attribute(&mut self, ty: Option<Type>) -> Result<Attribute> {
        let bytes = unquote(self.spelling());
        self.advance();
        match self.given_or_written_type(ty)? {
            None => Ok(Attribute::string(self.cx, bytes)),
            ty => Attribute::get(self.cx, AttributeKind::String { bytes: &bytes, ty }),
        }
    }

    fn parse_symbol_ref(&mut self) -> Result<Attribute> {
        let root = self.parse_symbol_name()?;
        let mut nested = SmallVec::<[Identifier; 4]>::new();
        while self.at_kind(TokenKind::Colon) {
            let second = lex(self.text, self.token.end);
            if second.kind != TokenKind::Colon {
                break;
            }
            self.resume_at(second.end);
            let name = self.parse_optional_symbol_name();
            let missing = || self.syntax_error_at(self.token.start, "expected nested symbol reference identifier");
            nested.push(name.ok_or_else(missing)?);
        }
        Ok(Attribute::symbol_ref(self.cx, root, &nested))
    }

    #[inline(never)]
    fn parse_array(&mut self) -> Result<Attribute> {
        let parse = |p: &mut Self| {
            p.advance();
            let mut elements = SmallVec::<[Attribute; 8]>::new();
            p.parse_list_until("]", |p| p.parse_attribute().map(|element| elements.push(element)))?;
            Ok(Attribute::array(p.cx, &elements))
        };
        self.memoized(self.token.start, |memos| &mut memos.aggregates, |p| p.compound_attribute(parse))
    }

    fn parse_strided_layout(&mut self) -> Result<Attribute> {
        self.advance();
        self.expect_in("<", " after 'strided'")?;
        let mut strides = SmallVec::<[i64; 8]>::new();
        self.parse_list(Delimiter::Square, |p| p.parse_stride_or_offset().map(|stride| strides.push(stride)))?;
        let mut offset = 0;
        if !self.consume(">") {
            self.expect(",")?;
            if !self.consume("offset") {
                return Err(self.wrong_token("expected 'offset' after comma"));
            }
            self.expect_in(":", " after 'offset'")?;
            offset = self.parse_stride_or_offset()?;
            self.expect(">")?;
        }
        Ok(Attribute::strided_layout(self.cx, offset, &strides))
    }

    fn parse_stride_or_offset(&mut self) -> Result<i64> {
        if self.consume_kind(TokenKind::Question) {
            return Ok(DYNAMIC);
        }
        let start = self.token.start;
        let sign = if self.consume_kind(TokenKind::Minus) { -1 } else { 1 };
        let value = self.at_kind(TokenKind::Integer).then(|| unsigned_value(self.spelling())).flatten();
        let value = value.and_then(|value| i64::try_from(value).ok());
        let value = value.ok_or_else(|| self.syntax_error_at(start, "expected a 64-bit signed integer or '?'"))?;
        self.advance();
        Ok(sign * value)
    }

    fn parse_distinct(&mut self, ty: Option<Type>) -> Result<Attribute> {
        let (cx, start) = (self.cx, self.token.start);
        self.advance();
        self.expect_in("[", " after 'distinct'")?;
        let id = self.expect_kind(TokenKind::Integer, "expected distinct ID")?;
        let id = unsigned_value(self.spelling_of(id));
        let id = id.ok_or_else(|| self.syntax_error("expected an unsigned 64-bit integer"))?;
        self.expect_in("]", " to close distinct ID")?;
        self.expect_in("<", " after distinct ID")?;
        let referenced = if self.at(">") { Ok(Attribute::unit(cx)) } else { self.parse_attribute_with_type(ty) };
        let referenced = referenced.map_err(|error| self.followed_by(error, "expected attribute"))?;
        self.expect_in(">", " to close distinct attribute")?;

        let distinct = *self.aliases.distinct.entry(id).or_insert_with(|| Attribute::distinct(cx, referenced));
        match distinct.kind(cx) {
            AttributeKind::Distinct { referenced: first, .. } if first != referenced => Err(self.syntax_error_at(
                start,
                message!(cx, "referenced attribute does not match previous definition: {}", first),
            )),
            _ => Ok(distinct),
        }
    }
}

/// The names in one dictionary. Most have few, and need no table.
#[derive(Default)]
pub(super) struct NameSet {
    first: SmallVec<[Identifier; 16]>,
    rest: Option<Map<Identifier, ()>>,
}

impl NameSet {
    /// Tells whether the name is new.
    #[inline]
    pub(super) fn insert(&mut self, name: Identifier) -> bool {
        if self.first.contains(&name) {
            return false;
        }
        if self.first.len() == self.first.inline_size() {
            return self.rest.get_or_insert_default().insert(name, ()).is_none();
        }
        self.first.push(name);
        true
    }
}
