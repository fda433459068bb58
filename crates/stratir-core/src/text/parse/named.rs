//! What starts with `!` or `#`: aliases, and the types and attributes of dialects, registered or not.

use std::ops::Range;

use smallvec::SmallVec;

use super::Parser;
use super::lexer::{Token, TokenKind, lex};
use super::memo::Map;
use super::text_map::{Key, LONGEST_KEY};
use super::tokens::ascii;
use crate::text::format;
use crate::text::window::skip;
use crate::{Attribute, AttributeKind, Error, Identifier, Result, Type, TypeKind, message};

/// What a file has given names to. The names of aliases include their sigil.
#[derive(Default)]
pub(super) struct Aliases<'p> {
    pub(super) types: Map<&'p [u8], Type>,
    pub(super) attributes: Map<&'p [u8], Attribute>,
    pub(super) distinct: Map<u64, Attribute>,
}

/// `!dialect.name<...>` or `!dialect<...>`, or the same with `#`.
struct DialectSymbol<'p> {
    /// All of its text.
    spelling: Key<'p>,
    dialect: &'p str,
    /// What the dialect gets to read: all that follows the dot, or else what is between the brackets.
    body: Range<usize>,
    /// Where errors about the whole point.
    offset: usize,
}

impl<'p> Parser<'p> {
    /// Whether `!name` comes next, as opposed to the short form of a type whose kind the syntax implies.
    pub(crate) fn at_type_name(&self) -> bool {
        self.at_kind(TokenKind::TypeName)
    }

    /// Whether `#name` comes next, as opposed to the short form of an attribute whose kind the syntax implies.
    pub(crate) fn at_attribute_name(&self) -> bool {
        self.at_kind(TokenKind::AttributeName)
    }

    /// Reads `!name = type` or `#name = attribute`.
    pub(super) fn parse_alias_definition(&mut self) -> Result<()> {
        let (name, is_type) = (self.spelling(), self.at_type_name());
        let noun = if is_type { "type" } else { "attribute" };
        if self.aliases.types.contains_key(name) || self.aliases.attributes.contains_key(name) {
            return Err(self.syntax_error(format!("redefinition of {noun} alias id '{}'", ascii(&name[1..]))));
        }
        if name.contains(&b'.') {
            return Err(self.syntax_error(format!("{noun} names with a '.' are reserved for dialect-defined names")));
        }
        self.advance();
        if !self.consume_kind(TokenKind::Equal) {
            return Err(self.wrong_token(format!("expected '=' in {noun} alias definition")));
        }
        if is_type {
            let ty = self.parse_type()?;
            self.aliases.types.insert(name, ty);
        } else {
            let attribute = self.parse_attribute()?;
            self.aliases.attributes.insert(name, attribute);
        }
        Ok(())
    }

    pub(super) fn parse_named_type(&mut self) -> Result<Type> {
        let (cx, name) = (self.cx, self.token);
        let Some(symbol) = self.parse_dialect_symbol()? else {
            return self.alias(&self.aliases.types, name);
        };
        let is_complete = !self.at_kind(TokenKind::Less);
        if let Some(ty) = self.memos.types.get(symbol.spelling).filter(|_| is_complete) {
            return Ok(ty);
        }
        let ty = match cx.dialect(symbol.dialect) {
            Some(dialect) => self.in_body(&symbol, |p| format::parse_dialect_type(p, dialect))?,
            None => {
                let (dialect, data) = (Identifier::new(cx, symbol.dialect), &self.text[symbol.body]);
                self.checked_type(symbol.offset, TypeKind::Opaque { dialect, data })?
            }
        };
        self.check_size(name.start, ty.summary(cx))?;
        if is_complete {
            self.memos.types.insert(symbol.spelling, ty);
        }
        Ok(ty)
    }

    pub(super) fn parse_named_attribute(&mut self, expected: Option<Type>) -> Result<Attribute> {
        let name = self.token;
        let attribute = match self.parse_dialect_symbol()? {
            Some(symbol) => self.dialect_attribute(symbol, expected)?,
            None => self.alias(&self.aliases.attributes, name)?,
        };
        match expected.and_then(|expected| Some((expected, attribute.ty(self.cx)?))) {
            Some((expected, found)) if expected != found => Err(self.syntax_error(message!(
                self.cx,
                "attribute type different than expected: expected {}, but got {}",
                expected,
                found
            ))),
            _ => Ok(attribute),
        }
    }

    fn dialect_attribute(&mut self, symbol: DialectSymbol<'p>, mut ty: Option<Type>) -> Result<Attribute> {
        let cx = self.cx;
        if self.consume_kind(TokenKind::Colon) {
            ty = Some(self.parse_type()?);
        }
        let is_complete = ty.is_none() && !self.at_kind(TokenKind::Less);
        if let Some(attribute) = self.memos.attributes.get(symbol.spelling).filter(|_| is_complete) {
            return Ok(attribute);
        }
        let attribute = match cx.dialect(symbol.dialect) {
            Some(dialect) => self.in_body(&symbol, |p| format::parse_dialect_attribute(p, dialect, ty))?,
            None => {
                let (dialect, data) = (Identifier::new(cx, symbol.dialect), &self.text[symbol.body]);
                let attribute = Attribute::get(cx, AttributeKind::Opaque { dialect, data, ty });
                attribute.map_err(|error| self.syntax_error_at(symbol.offset, error.message()))?
            }
        };
        self.check_size(symbol.offset, attribute.summary(cx))?;
        if is_complete {
            self.memos.attributes.insert(symbol.spelling, attribute);
        }
        Ok(attribute)
    }

    fn alias<T: Copy>(&self, aliases: &Map<&'p [u8], T>, name: Token) -> Result<T> {
        let name = self.spelling_of(name);
        aliases.get(name).copied().ok_or_else(|| {
            let error = self.wrong_token(format!("undefined symbol alias id '{}'", ascii(&name[1..])));
            error.with_suggestion(ascii(name), aliases.keys().map(|name| ascii(name)))
        })
    }

    /// Passes a name and its body. Gives `None` for the name of an alias.
    fn parse_dialect_symbol(&mut self) -> Result<Option<DialectSymbol<'p>>> {
        let name = self.token;
        let dot = self.spelling().iter().position(|&byte| byte == b'.').map(|at| name.start + at);
        let has_body = self.text.get(name.end) == Some(&b'<');
        let end = if has_body { self.end_of_body(name.end)? } else { name.end };
        self.resume_at(end);
        let (dialect_end, body, offset) = match dot {
            Some(dot) => (dot, dot + 1..end, dot + 1),
            None if has_body => (name.end, name.end + 1..end - 1, name.start),
            None => return Ok(None),
        };
        let (spelling, dialect) =
            (Key::new(self.text, name.start, end), ascii(&self.text[name.start + 1..dialect_end]));
        Ok(Some(DialectSymbol { spelling, dialect, body, offset }))
    }

    /// Lets a dialect read its body, and then goes on where the parser was. As in MLIR, it need not read all of it.
    fn in_body<T>(&mut self, symbol: &DialectSymbol<'p>, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if let TokenKind::Invalid(fault) = self.token.kind {
            return Err(self.syntax_error(fault.message()));
        }
        let (resume, custom_op) = (self.consumed, self.custom_op.take());
        self.resume_at(symbol.body.start);
        let value = self.nested(parse);
        self.custom_op = custom_op;
        value.inspect(|_| self.resume_at(resume))
    }

    /// Where the body whose `<` is at `open` ends. It is raw text, in which only brackets, strings and `->` count.
    fn end_of_body(&mut self, open: usize) -> Result<usize> {
        if let Some(&end) = self.body_ends.get(&open) {
            return Ok(end);
        }
        let text = self.text;
        let mut unclosed = SmallVec::<[usize; 8]>::new();
        // MLIR reports a fault at the last string that it passed, if there is one.
        let (mut at, mut blamed, mut innermost) = (open + 1, open, open);
        loop {
            at = skip(text, at, |window| window.is_letter() | window.is(b'_') | window.is(b' '));
            let byte = text.get(at).copied().unwrap_or(0);
            at += 1;
            match (byte, text[innermost]) {
                (b'<' | b'[' | b'(' | b'{', _) => unclosed.push(std::mem::replace(&mut innermost, at - 1)),
                (b'-', _) if text.get(at) == Some(&b'>') => at += 1,
                (b'>', b'<') | (b']', b'[') | (b')', b'(') | (b'}', b'{') => {
                    let Some(outer) = unclosed.pop() else { return Ok(at) };
                    if byte == b'>' && at - innermost > LONGEST_KEY {
                        self.body_ends.insert(innermost, at);
                    }
                    innermost = outer;
                }
                (b'>' | b']' | b')' | b'}' | 0, bracket) => return Err(self.unbalanced(blamed, bracket)),
                (b'"', _) => match lex(text, at - 1) {
                    Token { kind: TokenKind::Invalid(fault), start, .. } => {
                        return Err(self.syntax_error_at(start, fault.message()));
                    }
                    string => (blamed, at) = (string.start, string.end),
                },
                _ => {}
            }
        }
    }

    #[cold]
    fn unbalanced(&self, offset: usize, bracket: u8) -> Error {
        self.syntax_error_at(offset, format!("unbalanced '{}' character in pretty dialect name", char::from(bracket)))
    }
}
