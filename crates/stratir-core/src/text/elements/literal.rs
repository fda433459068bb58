//! The literal inside `dense<...>` or `sparse<...>`.
//!
//! Its type is only written after it, so it is read twice: first for its syntax and shape, keeping nothing of its
//! elements, and then to convert each straight into the attribute's storage.

use smallvec::SmallVec;

use super::hex;
use crate::attributes::dense::{self, Encoding, Scalar};
use crate::limits::MAX_LITERAL_BYTES;
use crate::storage::blob::Blob;
use crate::text::parse::lexer::{Token, TokenKind, lex};
use crate::text::parse::literals::unquote;
use crate::text::{Delimiter, Parser};
use crate::{ApInt, Attribute, AttributeKind, Error, Identifier, Result, Type, message};

type Shape = SmallVec<[i64; 4]>;

#[derive(Default)]
pub(super) struct Literal {
    /// The sizes of its nested lists. Empty if it is not a list.
    pub(super) shape: Shape,
    start: usize,
    /// How many numbers and strings it has. A complex element counts as two.
    scalar_count: usize,
    /// The token, if it is one string that may be hexadecimal data.
    hex: Option<Token>,
}

impl Literal {
    /// Each number or string, and whether a minus sign is before it.
    fn scalars<'t>(&self, text: &'t [u8]) -> impl Iterator<Item = (Token, bool)> + 't {
        let mut at = self.start;
        (0..self.scalar_count).map(move |_| {
            let mut is_negative = false;
            loop {
                let token = lex(text, at);
                at = token.end;
                match token.kind {
                    TokenKind::Integer | TokenKind::Float | TokenKind::Word | TokenKind::String => {
                        return (token, is_negative);
                    }
                    kind => is_negative = kind == TokenKind::Minus,
                }
            }
        })
    }
}

impl Parser<'_> {
    pub(super) fn scan_literal(&mut self, allows_hex: bool) -> Result<Literal> {
        let first = self.token();
        let mut scalar_count = 0;
        let mut shape = self.scan_item(&mut scalar_count)?;
        shape.reverse();
        let hex = (allows_hex && first.kind == TokenKind::String).then_some(first);
        Ok(Literal { shape, start: first.start, scalar_count, hex })
    }

    /// Passes a list or an element, and gives its shape, innermost size first.
    fn scan_item(&mut self, scalar_count: &mut usize) -> Result<Shape> {
        if !self.at_kind(TokenKind::LeftSquare) {
            return self.scan_element(scalar_count).map(|()| Shape::new());
        }
        let (mut shape, mut size) = (Shape::new(), 0);
        self.nested(|p| {
            p.parse_list(Delimiter::Square, |p| {
                if shape.is_empty() && !p.at_kind(TokenKind::LeftSquare) {
                    p.scan_element(scalar_count)?;
                } else {
                    let item = p.scan_item(scalar_count)?;
                    if size > 0 && item != shape {
                        let message = "tensor literal is invalid; ranks are not consistent between elements";
                        return Err(p.syntax_error(message));
                    }
                    shape = item;
                }
                size += 1;
                Ok(())
            })
        })?;
        shape.push(size);
        Ok(shape)
    }

    #[inline]
    fn scan_element(&mut self, scalar_count: &mut usize) -> Result<()> {
        let is_negative = self.consume_kind(TokenKind::Minus);
        match self.token().kind {
            TokenKind::Integer | TokenKind::Float => {}
            _ if is_negative => return Err(self.syntax_error("expected integer or floating point literal")),
            TokenKind::LeftParen => return self.scan_complex(scalar_count),
            TokenKind::String => {}
            _ if self.at("true") || self.at("false") => {}
            _ => return Err(self.syntax_error("expected element literal of primitive type")),
        }
        *scalar_count += 1;
        self.advance();
        Ok(())
    }

    fn scan_complex(&mut self, scalar_count: &mut usize) -> Result<()> {
        self.advance();
        self.nested(|p| {
            p.scan_element(scalar_count)?;
            p.expect_in(",", " between complex elements")?;
            p.scan_element(scalar_count)?;
            p.expect_in(")", " after complex elements")
        })
    }

    /// The dense elements that a literal stands for in a statically shaped type. Errors about the literal as a whole
    /// have no place yet.
    pub(super) fn literal_value(&self, literal: &Literal, ty: Type) -> Result<Attribute> {
        let cx = self.context();
        let element = ty.element_type(cx);
        let encoding = Encoding::of(cx, element);
        if let (Some(token), Some(_)) = (literal.hex, encoding) {
            let raw = hex::digit_pairs(self.spelling_of(token)).and_then(hex::decode).ok_or_else(|| {
                self.syntax_error_at(token.start, "expected string containing hex digits starting with `0x`")
            })?;
            return Attribute::dense_from_raw_blob(cx, ty, raw);
        }
        self.check_literal_size(literal, ty)?;
        let Some(Encoding { scalar, .. }) = encoding else { return self.literal_strings(literal, ty) };

        let size = literal.scalar_count.saturating_mul(scalar.size());
        if size > self.max_literal_bytes() {
            return Err(Error::new(format!("elements literal takes more than the limit of {MAX_LITERAL_BYTES} bytes")));
        }
        let mut blob = Blob::zeroed(size);
        let scalar_type = element.complex_element(cx).unwrap_or(element);
        let slots = blob.bytes_mut().chunks_exact_mut(scalar.size());
        for (slot, (token, is_negative)) in slots.zip(literal.scalars(self.text())) {
            match scalar {
                Scalar::Float(kind) => Scalar::write_float(self.float_value(token, is_negative, kind)?, slot),
                Scalar::Integer { .. } => self.integer_element(token, is_negative, scalar_type)?.write_le_bytes(slot),
            }
        }
        dense::from_blob(cx, ty, blob)
    }

    pub(super) fn max_literal_bytes(&self) -> usize {
        MAX_LITERAL_BYTES.max(self.text().len().saturating_mul(8))
    }

    fn check_literal_size(&self, literal: &Literal, ty: Type) -> Result<()> {
        let cx = self.context();
        let (element, shape) = (ty.element_type(cx), ty.shape(cx).unwrap_or_default());
        let (count, parsed) = (dense::element_count(cx, ty)?, literal.scalar_count as u64);
        let is_list = !literal.shape.is_empty();
        Err(Error::new(if is_list && literal.shape[..] != *shape {
            message!(
                cx,
                "inferred shape of elements literal ([{}]) does not match type ([{}])",
                &literal.shape[..],
                shape
            )
        } else if parsed == 0 && count > 0 {
            message!(cx, "parsed zero elements, but type ({}) expected at least 1", ty)
        } else if element.is_complex(cx) && is_list && parsed != 2 * count {
            message!(cx, "parsed {parsed} elements, but type ({}) expected {} elements", ty, 2 * count)
        } else if element.is_complex(cx) && !is_list && parsed != 0 && parsed != 2 {
            message!(cx, "parsed {parsed} elements, but type ({}) expected 2 elements", element)
        } else {
            return Ok(());
        }))
    }

    #[inline]
    fn integer_element(&self, token: Token, is_negative: bool, ty: Type) -> Result<ApInt> {
        let cx = self.context();
        let message = match token.kind {
            _ if is_negative && ty.is_unsigned_integer(cx) => {
                "expected unsigned integer elements, but parsed negative value"
            }
            TokenKind::Float => "expected integer elements, but parsed floating-point",
            TokenKind::Word if ty.bit_width(cx) == Some(1) => {
                return Ok(ApInt::from_bool(self.spelling_of(token) == b"true"));
            }
            TokenKind::Word => "expected i1 type for 'true' or 'false' values",
            _ => match self.integer_value(token, is_negative, ty) {
                Some(value) => return Ok(value),
                None => "integer constant out of range for type",
            },
        };
        Err(self.syntax_error_at(token.start, message))
    }

    fn literal_strings(&self, literal: &Literal, ty: Type) -> Result<Attribute> {
        let string = |(token, _): (Token, bool)| match self.spelling_of(token) {
            spelling if token.kind == TokenKind::String => Ok(Identifier::new(self.context(), unquote(spelling))),
            other => Err(Error::new(format!("expected string token, got {}", String::from_utf8_lossy(other)))),
        };
        let strings = literal.scalars(self.text()).map(string).collect::<Result<Vec<_>>>()?;
        Attribute::get(self.context(), AttributeKind::DenseStrings { ty, strings: &strings })
    }
}
