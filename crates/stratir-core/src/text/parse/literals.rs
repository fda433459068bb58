//! Integers, floats, strings and symbol names.

use std::borrow::Cow;

use super::Parser;
use super::lexer::{Token, TokenKind};
use super::text_map::Key;
use crate::{ApFloat, ApInt, FloatKind, Identifier, Result, Signedness, Type, TypeKind};

impl<'p> Parser<'p> {
    /// Reads an integer that fits `T`. `true` and `false` count as 1 and 0.
    #[inline]
    pub fn parse_integer<T: TryFrom<i128>>(&mut self) -> Result<T> {
        self.parse_optional_integer()?.ok_or_else(|| self.error("expected integer value"))
    }

    /// Reads an integer that fits `T`, if an integer comes next.
    #[inline]
    pub fn parse_optional_integer<T: TryFrom<i128>>(&mut self) -> Result<Option<T>> {
        let position = self.position();
        let Some((is_negative, digits)) = self.parse_signed_digits()? else { return Ok(None) };
        let value = unsigned_value(digits).map(|value| if is_negative { -i128::from(value) } else { value.into() });
        match value.map(T::try_from) {
            Some(Ok(value)) => Ok(Some(value)),
            _ => Err(self.error_at(position, "integer value too large")),
        }
    }

    /// Reads an integer of any size, if one comes next. It is as wide as it has to be to read as signed, or 64 bits.
    pub fn parse_optional_ap_int(&mut self) -> Result<Option<ApInt>> {
        let position = self.position();
        let Some((is_negative, digits)) = self.parse_signed_digits()? else { return Ok(None) };
        let enough = digits.len().saturating_mul(4).min(crate::limits::MAX_INTEGER_WIDTH as usize) as u32;
        let value = magnitude(digits, enough).ok_or_else(|| self.error_at(position, "integer value too large"))?;
        let value = value.zext_or_trunc((value.active_bits() + 1).max(64));
        Ok(Some(if is_negative { value.wrapping_neg() } else { value }))
    }

    #[inline]
    fn parse_signed_digits(&mut self) -> Result<Option<(bool, &'p [u8])>> {
        if !matches!(self.token.kind, TokenKind::Integer | TokenKind::Minus) {
            return Ok(self.consume_one_of(&["false", "true"]).map(|value| (false, &b"01"[value..=value])));
        }
        let is_negative = self.consume_kind(TokenKind::Minus);
        let digits = self.expect_kind(TokenKind::Integer, "expected integer value")?;
        Ok(Some((is_negative, self.spelling_of(digits))))
    }

    /// Reads a float of this kind: decimal with a dot, or its bits in hexadecimal.
    pub fn parse_float(&mut self, kind: FloatKind) -> Result<ApFloat> {
        let is_negative = self.consume_kind(TokenKind::Minus);
        self.float_value(self.token, is_negative, kind).inspect(|_| self.advance())
    }

    /// The float that a token stands for, after a minus sign if `is_negative`.
    pub(crate) fn float_value(&self, token: Token, is_negative: bool, kind: FloatKind) -> Result<ApFloat> {
        let spelling = self.spelling_of(token);
        let fail = |message: &str| self.syntax_error_at(token.start, message);
        match (token.kind, spelling.strip_prefix(b"0x")) {
            (TokenKind::Float, _) => ApFloat::parse_decimal(kind, is_negative, spelling)
                .ok_or_else(|| fail("negative floating point literal not valid for a type with no sign")),
            (TokenKind::Integer, None) => Err(fail("unexpected decimal integer literal for a floating point value")
                .with_note(self.cx, None, "add a trailing dot to make the literal a float")),
            (TokenKind::Integer, _) if is_negative => {
                Err(fail("hexadecimal float literal should not have a leading minus"))
            }
            (TokenKind::Integer, Some(digits)) => ApInt::parse_hex(kind.width(), digits)
                .map(|bits| ApFloat::bitcast_from_int(kind, &bits))
                .ok_or_else(|| fail("hexadecimal float constant out of range for type")),
            _ => Err(fail("expected floating point literal")),
        }
    }

    /// The value of an integer token in an integer type or `index`, unless it is out of range. `-0` always is.
    #[inline]
    pub(crate) fn integer_value(&self, token: Token, is_negative: bool, ty: Type) -> Option<ApInt> {
        let (width, is_signed) = match ty.kind(self.cx) {
            TypeKind::Integer { width, signedness } => (width, signedness == Signedness::Signed),
            _ => (64, true),
        };
        let value = magnitude(self.spelling_of(token), width)?;
        if is_negative {
            Some(value.wrapping_neg()).filter(|value| width > 0 && value.is_negative())
        } else {
            Some(value).filter(|value| !(is_signed && width > 0 && value.is_negative()))
        }
    }

    /// Reads a string in quotes. Its bytes need not be UTF-8.
    pub fn parse_string(&mut self) -> Result<Cow<'p, [u8]>> {
        self.parse_optional_string().ok_or_else(|| self.error("expected string"))
    }

    /// Reads a string in quotes, if one comes next.
    #[inline]
    pub fn parse_optional_string(&mut self) -> Option<Cow<'p, [u8]>> {
        let spelling = self.spelling();
        self.consume_kind(TokenKind::String).then(|| unquote(spelling))
    }

    /// Reads a keyword or a string.
    pub fn parse_keyword_or_string(&mut self) -> Result<Cow<'p, [u8]>> {
        self.parse_optional_keyword_or_string().ok_or_else(|| self.error("expected valid keyword or string"))
    }

    /// Reads a keyword or a string, if one comes next.
    #[inline]
    pub fn parse_optional_keyword_or_string(&mut self) -> Option<Cow<'p, [u8]>> {
        let spelling = self.spelling();
        if self.consume_kind(TokenKind::Word) { Some(spelling.into()) } else { self.parse_optional_string() }
    }

    /// Reads `@name`.
    pub fn parse_symbol_name(&mut self) -> Result<Identifier> {
        self.parse_symbol_text().map(|text| Identifier::new(self.cx, text))
    }

    /// Reads `@name`, without interning it.
    pub(crate) fn parse_symbol_text(&mut self) -> Result<Cow<'p, [u8]>> {
        let spelling = self.spelling();
        let text = self.consume_kind(TokenKind::SymbolName).then(|| unquote(&spelling[1..]));
        text.ok_or_else(|| self.error("expected valid '@'-identifier for symbol name"))
    }

    /// Reads `@name`, if it comes next.
    pub fn parse_optional_symbol_name(&mut self) -> Option<Identifier> {
        let spelling = self.spelling();
        self.consume_kind(TokenKind::SymbolName).then(|| Identifier::new(self.cx, unquote(&spelling[1..])))
    }

    /// The identifier that a word or a string stands for. For spellings that tend to come again.
    #[inline]
    pub(super) fn identifier(&mut self, spelling: Key<'_>) -> Identifier {
        self.memos.identifiers.get(spelling).unwrap_or_else(|| {
            let identifier = Identifier::new(self.cx, unquote(spelling.text()));
            self.memos.identifiers.insert(spelling, identifier);
            identifier
        })
    }
}

/// The value of an integer token, if it fits.
#[inline]
pub(crate) fn unsigned_value(spelling: &[u8]) -> Option<u64> {
    let (radix, digits) = spelling.strip_prefix(b"0x").map_or((10, spelling), |digits| (16, digits));
    digits.iter().try_fold(0u64, |value, &digit| {
        value.checked_mul(radix.into())?.checked_add(char::from(digit).to_digit(radix)?.into())
    })
}

#[inline]
fn magnitude(spelling: &[u8], width: u32) -> Option<ApInt> {
    match spelling.strip_prefix(b"0x") {
        Some(digits) => ApInt::parse_hex(width, digits),
        None => ApInt::parse_decimal(width, spelling),
    }
}

/// The bytes that a string token stands for. A word stands for itself.
#[inline]
pub(crate) fn unquote(spelling: &[u8]) -> Cow<'_, [u8]> {
    let [b'"', body @ .., b'"'] = spelling else { return spelling.into() };
    if body.contains(&b'\\') { unescape(body).into() } else { body.into() }
}

/// The lexer has checked the escapes.
fn unescape(mut body: &[u8]) -> Vec<u8> {
    let hex = |digit: u8| char::from(digit).to_digit(16).unwrap_or_default() as u8;
    let mut bytes = Vec::with_capacity(body.len());
    loop {
        let (byte, length) = match *body {
            [] => return bytes,
            [b'\\', b'n', ..] => (b'\n', 2),
            [b'\\', b't', ..] => (b'\t', 2),
            [b'\\', byte @ (b'"' | b'\\'), ..] => (byte, 2),
            [b'\\', high, low, ..] => (hex(high) << 4 | hex(low), 3),
            [byte, ..] => (byte, 1),
        };
        bytes.push(byte);
        body = &body[length..];
    }
}
