//! Builtin types, and lists of types.

use smallvec::SmallVec;

use super::lexer::{TokenKind, skip_blanks};
use super::literals::unsigned_value;
use super::{Delimiter, Parser};
use crate::{Attribute, AttributeKind, Context, DYNAMIC, FloatKind, Result, Signedness, Type, TypeKind, message};

pub(super) type Types = SmallVec<[Type; 8]>;
type Shape = SmallVec<[i64; 8]>;

impl Parser<'_> {
    /// Reads a type.
    #[inline]
    pub fn parse_type(&mut self) -> Result<Type> {
        self.parse_optional_type()?.ok_or_else(|| self.wrong_token("expected non-function type"))
    }

    /// Reads a type, if one comes next.
    pub fn parse_optional_type(&mut self) -> Result<Option<Type>> {
        match self.token.kind {
            TokenKind::Word => self.parse_optional_builtin_type(),
            TokenKind::TypeName => self.parse_named_type().map(Some),
            TokenKind::LeftParen => self.compound_type(Self::parse_function_type_text).map(Some),
            _ => Ok(None),
        }
    }

    /// Reads a type for which `is_wanted` holds. `kind`, such as `builtin.vector`, names those in the error.
    pub fn parse_type_of(&mut self, kind: &str, is_wanted: impl FnOnce(Type, &Context) -> bool) -> Result<Type> {
        let (position, ty) = (self.position(), self.parse_type()?);
        if is_wanted(ty, self.cx) {
            return Ok(ty);
        }
        let message = message!(self.cx, "invalid kind of type specified: expected {}, but found {}", kind, ty);
        Err(self.error_at(position, message))
    }

    /// Reads `: type`.
    #[inline]
    pub fn parse_colon_type(&mut self) -> Result<Type> {
        self.expect(":")?;
        self.parse_type()
    }

    /// Reads one or more types with commas between them, and adds them to `types`.
    pub fn parse_type_list(&mut self, types: &mut impl Extend<Type>) -> Result<()> {
        self.parse_list(Delimiter::None, |p| p.parse_type().map(|ty| types.extend([ty])))
    }

    /// Reads `: type, type`, and adds the types to `types`.
    pub fn parse_colon_type_list(&mut self, types: &mut impl Extend<Type>) -> Result<()> {
        self.expect(":")?;
        self.parse_type_list(types)
    }

    /// Like [`parse_colon_type_list`](Self::parse_colon_type_list), if a colon comes next.
    pub fn parse_optional_colon_type_list(&mut self, types: &mut impl Extend<Type>) -> Result<()> {
        if self.consume(":") { self.parse_type_list(types) } else { Ok(()) }
    }

    /// Reads `-> type` or `-> (type, type)`, and adds the types to `types`.
    pub fn parse_arrow_type_list(&mut self, types: &mut impl Extend<Type>) -> Result<()> {
        self.expect("->")?;
        self.parse_result_types(types)
    }

    /// Like [`parse_arrow_type_list`](Self::parse_arrow_type_list), if an arrow comes next.
    pub fn parse_optional_arrow_type_list(&mut self, types: &mut impl Extend<Type>) -> Result<()> {
        if self.consume("->") { self.parse_result_types(types) } else { Ok(()) }
    }

    /// Reads `(type, type)` or `()`, and adds the types to `types`.
    pub fn parse_paren_type_list(&mut self, types: &mut impl Extend<Type>) -> Result<()> {
        self.expect("(")?;
        if !self.at(")") {
            self.parse_type_list(types)?;
        }
        self.expect(")")
    }

    /// Reads a function type, and adds its parts to `inputs` and `results`.
    pub fn parse_function_type(
        &mut self,
        inputs: &mut impl Extend<Type>,
        results: &mut impl Extend<Type>,
    ) -> Result<()> {
        if self.at_kind(TokenKind::LeftParen) {
            return self.parse_signature(inputs, results);
        }
        let ty = self.parse_type_of("builtin.function", |ty, cx| ty.as_function(cx).is_some())?;
        let (input_types, result_types) = ty.as_function(self.cx).unwrap_or_default();
        inputs.extend(input_types.iter().copied());
        results.extend(result_types.iter().copied());
        Ok(())
    }

    /// Reads `(inputs) -> results` without interning it.
    fn parse_signature(&mut self, inputs: &mut impl Extend<Type>, results: &mut impl Extend<Type>) -> Result<()> {
        self.parse_paren_type_list(inputs)?;
        self.expect_kind(TokenKind::Arrow, "expected '->' in function type")?;
        self.parse_result_types(results)
    }

    fn parse_result_types(&mut self, types: &mut impl Extend<Type>) -> Result<()> {
        if self.at_kind(TokenKind::LeftParen) {
            return self.parse_paren_type_list(types);
        }
        self.parse_type().map(|ty| types.extend([ty]))
    }

    #[inline]
    fn parse_optional_builtin_type(&mut self) -> Result<Option<Type>> {
        let cx = self.cx;
        let ty = match self.spelling() {
            b"i32" => Type::integer(cx, 32),
            b"i64" => Type::integer(cx, 64),
            b"i1" => Type::bool(cx),
            b"f32" => Type::float(cx, FloatKind::F32),
            b"index" => Type::index(cx),
            b"none" => Type::none(cx),
            b"tensor" => return self.bracketed_type(Self::parse_tensor_type),
            b"memref" => return self.bracketed_type(Self::parse_memref_type),
            b"vector" => return self.bracketed_type(Self::parse_vector_type),
            b"complex" => return self.bracketed_type(Self::parse_complex_type),
            b"tuple" => return self.bracketed_type(Self::parse_tuple_type),
            word => match (split_integer_type(word), FloatKind::from_name(word)) {
                (Some((signedness, digits)), _) => self.integer_type(signedness, digits)?,
                (_, Some(kind)) => Type::float(cx, kind),
                _ => return Ok(None),
            },
        };
        self.advance();
        Ok(Some(ty))
    }

    fn integer_type(&self, signedness: Signedness, digits: &[u8]) -> Result<Type> {
        let width = unsigned_value(digits).and_then(|width| u32::try_from(width).ok());
        let width = width.ok_or_else(|| self.syntax_error("invalid integer width"))?;
        if signedness == Signedness::Signless && width <= 64 {
            return Ok(Type::integer(self.cx, width));
        }
        self.checked_type(self.token.start, TypeKind::Integer { width, signedness })
    }

    pub(super) fn checked_type(&self, start: usize, kind: TypeKind<'_>) -> Result<Type> {
        Type::get(self.cx, kind).map_err(|error| self.syntax_error_at(start, error.message()))
    }

    /// Reads `word<...>`.
    #[inline(never)]
    pub(super) fn bracketed_type(&mut self, parse: fn(&mut Self) -> Result<Type>) -> Result<Option<Type>> {
        self.memoized(self.token.end, |memos| &mut memos.types, |p| p.compound_type(parse)).map(Some)
    }

    /// Reads a type that can have others inside.
    #[inline(never)]
    fn compound_type(&mut self, parse: fn(&mut Self) -> Result<Type>) -> Result<Type> {
        let (start, ty) = (self.token.start, self.nested(parse)?);
        self.check_size(start, ty.summary(self.cx))?;
        Ok(ty)
    }

    pub(super) fn parse_function_type_text(&mut self) -> Result<Type> {
        let (mut inputs, mut results) = (Types::new(), Types::new());
        self.parse_signature(&mut inputs, &mut results)?;
        Ok(Type::function(self.cx, &inputs, &results))
    }

    /// Passes `word<`, and gives the offset of the word.
    fn open_type(&mut self, context: &str) -> Result<usize> {
        let start = self.token.start;
        self.advance();
        self.expect_in("<", context)?;
        Ok(start)
    }

    fn parse_tuple_type(&mut self) -> Result<Type> {
        self.open_type(" in tuple type")?;
        let mut types = Types::new();
        if !self.at(">") {
            self.parse_type_list(&mut types)?;
        }
        self.expect_in(">", " in tuple type")?;
        Ok(Type::tuple(self.cx, &types))
    }

    fn parse_complex_type(&mut self) -> Result<Type> {
        self.open_type(" in complex type")?;
        let (element_start, element) = (self.token.start, self.parse_type()?);
        self.expect_in(">", " in complex type")?;
        self.checked_type(element_start, TypeKind::Complex(element))
    }

    fn parse_vector_type(&mut self) -> Result<Type> {
        let start = self.open_type(" in vector type")?;
        let (mut shape, mut scalable) = (Shape::new(), SmallVec::<[bool; 8]>::new());
        while matches!(self.token.kind, TokenKind::Integer | TokenKind::LeftSquare) {
            let is_scalable = self.consume_kind(TokenKind::LeftSquare);
            let (size, mut end) = self.dimension_size()?;
            if is_scalable {
                self.resume_at(end);
                if !self.at_kind(TokenKind::RightSquare) {
                    return Err(self.wrong_token("missing ']' closing scalable dimension"));
                }
                end = self.token.end;
            }
            self.expect_x_after(end)?;
            shape.push(size);
            scalable.push(is_scalable);
        }
        let element = self.parse_type()?;
        self.expect_in(">", " in vector type")?;
        self.checked_type(start, TypeKind::Vector { shape: &shape, scalable: &scalable, element })
    }

    fn parse_tensor_type(&mut self) -> Result<Type> {
        let start = self.open_type(" in tensor type")?;
        let shape = self.parse_shape()?;
        let (element_start, element) = (self.token.start, self.parse_type()?);
        let encoding = if self.consume(",") { self.parse_optional_attribute()? } else { None };
        self.expect_in(">", " in tensor type")?;
        if !element.is_valid_tensor_element(self.cx) {
            return Err(self.syntax_error_at(element_start, "invalid tensor element type"));
        }
        match &shape {
            Some(shape) => self.checked_type(start, TypeKind::RankedTensor { shape, element, encoding }),
            None if encoding.is_some() => Err(self.syntax_error("cannot apply encoding to unranked tensor")),
            None => self.checked_type(start, TypeKind::UnrankedTensor(element)),
        }
    }

    fn parse_memref_type(&mut self) -> Result<Type> {
        let start = self.open_type(" in memref type")?;
        let shape = self.parse_shape()?;
        let (element_start, element) = (self.token.start, self.parse_type()?);
        if !element.is_valid_memref_element(self.cx) {
            return Err(self.syntax_error_at(element_start, "invalid memref element type"));
        }
        let (mut layout, mut memory_space) = (None, None);
        if !self.consume(">") {
            self.expect_kind(TokenKind::Comma, "expected ',' or '>' in memref type")?;
            if self.at(">") {
                return Err(self.wrong_token("expected list element"));
            }
            self.parse_list_until(">", |p| {
                let attribute = p.parse_attribute()?;
                let fault = match (is_layout(attribute, p.cx), memory_space) {
                    (false, Some(_)) => "multiple memory spaces specified in memref type",
                    (true, _) if shape.is_none() => "cannot have affine map for unranked memref type",
                    (true, Some(_)) => "expected memory space to be last in memref type",
                    (is_layout, None) => {
                        *(if is_layout { &mut layout } else { &mut memory_space }) = Some(attribute);
                        return Ok(());
                    }
                };
                Err(p.syntax_error(fault))
            })?;
        }
        match &shape {
            Some(shape) => self.checked_type(start, TypeKind::MemRef { shape, element, layout, memory_space }),
            None => self.checked_type(start, TypeKind::UnrankedMemRef { element, memory_space }),
        }
    }

    /// Reads `2x?x`, or `*x` for no rank.
    fn parse_shape(&mut self) -> Result<Option<Shape>> {
        if self.at_kind(TokenKind::Star) {
            return self.expect_x_after(self.token.end).map(|()| None);
        }
        let mut shape = Shape::new();
        self.parse_dimensions(true, true, &mut shape)?;
        Ok(Some(shape))
    }

    /// Reads `2x?x4`, which may be empty, with [`DYNAMIC`] for `?`. With `trailing_x`, each size has an `x` after it.
    pub fn parse_dimension_list(&mut self, allow_dynamic: bool, trailing_x: bool) -> Result<Vec<i64>> {
        let mut shape = Shape::new();
        self.parse_dimensions(allow_dynamic, trailing_x, &mut shape)?;
        Ok(shape.into_vec())
    }

    /// Reads the `x` that follows a size, even if a word is attached to it.
    pub fn expect_x(&mut self) -> Result<()> {
        self.expect_x_after(self.consumed)
    }

    fn parse_dimensions(&mut self, allow_dynamic: bool, trailing_x: bool, shape: &mut Shape) -> Result<()> {
        let mut needs_size = false;
        while needs_size || matches!(self.token.kind, TokenKind::Integer | TokenKind::Question) {
            let (size, end) = match self.token.kind {
                TokenKind::Question if allow_dynamic => (DYNAMIC, self.token.end),
                TokenKind::Question => return Err(self.syntax_error("expected static shape")),
                _ => self.dimension_size()?,
            };
            shape.push(size);
            if trailing_x {
                self.expect_x_after(end)?;
            } else if self.consume_x_after(end) {
                needs_size = true;
            } else {
                break;
            }
        }
        Ok(())
    }

    /// The size that the next token starts with, and where it ends: `0xf32` is a zero, not a hexadecimal number.
    fn dimension_size(&self) -> Result<(i64, usize)> {
        let spelling = self.spelling();
        if spelling.starts_with(b"0x") {
            return Ok((0, self.token.start + 1));
        }
        let size = unsigned_value(spelling).filter(|_| self.at_kind(TokenKind::Integer));
        let size = size.and_then(|size| i64::try_from(size).ok());
        size.map(|size| (size, self.token.end)).ok_or_else(|| self.syntax_error("invalid dimension"))
    }

    /// Looks at bytes, because the lexer would make one word of all the rest of the shape, once for each dimension.
    fn consume_x_after(&mut self, end: usize) -> bool {
        let next = skip_blanks(self.text, end);
        let found = self.text.get(next) == Some(&b'x');
        self.resume_at(if found { next + 1 } else { end });
        found
    }

    fn expect_x_after(&mut self, end: usize) -> Result<()> {
        if self.consume_x_after(end) { Ok(()) } else { Err(self.wrong_token("expected 'x' in dimension list")) }
    }
}

/// The signedness and the digits of a word such as `si8`.
#[inline]
pub(super) fn split_integer_type(word: &[u8]) -> Option<(Signedness, &[u8])> {
    let (signedness, digits) = match word {
        [b'i', digits @ ..] => (Signedness::Signless, digits),
        [b's', b'i', digits @ ..] => (Signedness::Signed, digits),
        [b'u', b'i', digits @ ..] => (Signedness::Unsigned, digits),
        _ => return None,
    };
    (!digits.is_empty() && digits.iter().all(u8::is_ascii_digit)).then_some((signedness, digits))
}

fn is_layout(attribute: Attribute, cx: &Context) -> bool {
    matches!(attribute.kind(cx), AttributeKind::AffineMap { .. } | AttributeKind::StridedLayout { .. })
}
