//! Reading `dense<...>`, `sparse<...>`, `dense_resource<...>` and `array<...>`.

use super::literal::Literal;
use crate::attributes::dense::{self, Scalar};
use crate::limits::MAX_LITERAL_BYTES;
use crate::storage::blob::Blob;
use crate::text::parse::lexer::TokenKind;
use crate::text::{Delimiter, Parser, Position};
use crate::{ApInt, Attribute, AttributeKind, Error, Result, Type};

impl Parser<'_> {
    /// Gives an error that has no place that of `start`. It is one of MLIR's own grammar, so names no custom op.
    #[cold]
    fn placed_at(&self, start: Position, error: Error) -> Error {
        error.or_at(self.context(), self.location_of(start))
    }

    /// Reads the `: type` after elements, unless the type is given.
    fn parse_elements_type(&mut self, start: Position, given: Option<Type>) -> Result<Type> {
        let ty = given.map_or_else(|| self.parse_colon_type(), Ok)?;
        dense::element_count(self.context(), ty).map(|_| ty).map_err(|error| self.placed_at(start, error))
    }

    pub(crate) fn parse_dense(&mut self, ty: Option<Type>) -> Result<Attribute> {
        if let Some(value) = ty.is_none().then(|| self.take_large_literal()).flatten() {
            return Ok(value);
        }
        let start = self.position();
        self.advance();
        self.expect_in("<", " after 'dense'")?;
        let literal = if self.at(">") { Literal::default() } else { self.scan_literal(true)? };
        self.expect(">")?;
        let ty = self.parse_elements_type(start, ty)?;
        self.literal_value(&literal, ty).map_err(|error| self.placed_at(start, error))
    }

    pub(crate) fn parse_sparse(&mut self, ty: Option<Type>) -> Result<Attribute> {
        let start = self.position();
        self.advance();
        self.expect_kind(TokenKind::Less, "Expected '<' after 'sparse'")?;
        let mut literals = None;
        if !self.at(">") {
            let indices = self.scan_literal(false)?;
            self.expect(",")?;
            literals = Some([indices, self.scan_literal(true)?]);
        }
        self.expect(">")?;
        let ty = self.parse_elements_type(start, ty)?;
        self.sparse_value(literals, ty).map_err(|error| self.placed_at(start, error))
    }

    fn sparse_value(&self, literals: Option<[Literal; 2]>, ty: Type) -> Result<Attribute> {
        let cx = self.context();
        let value = |literal: &Literal, implied: &[i64], element: Type| {
            let shape = if literal.shape.is_empty() { implied } else { &literal.shape };
            self.literal_value(literal, Type::tensor(cx, shape, element)?)
        };
        // Indices that are not a list are one position.
        let count = literals.as_ref().map_or(0, |[indices, _]| indices.shape.first().copied().unwrap_or(1));
        let [indices, values] = literals.unwrap_or_default();
        let indices = value(&indices, &[count, ty.rank(cx).unwrap_or(0) as i64], Type::integer(cx, 64))?;
        let values = value(&values, &[count], ty.element_type(cx))?;
        Attribute::get(cx, AttributeKind::SparseElements { ty, indices, values })
    }

    pub(crate) fn parse_dense_resource(&mut self, ty: Option<Type>) -> Result<Attribute> {
        self.advance();
        self.expect_in("<", " after 'dense_resource'")?;
        let resource = self.parse_resource_name()?;
        self.expect(">")?;
        let start = self.position();
        let ty = ty.map_or_else(|| self.parse_colon_type(), Ok)?;
        Attribute::get(self.context(), AttributeKind::DenseResource { ty, resource })
            .map_err(|error| self.placed_at(start, error))
    }

    pub(crate) fn parse_dense_array(&mut self) -> Result<Attribute> {
        let cx = self.context();
        self.advance();
        self.expect_in("<", " after 'array'")?;
        let start = self.position();
        let element = self
            .parse_type()
            .map_err(|error| error.and(self.syntax_error_at(start.0, "expected an integer or floating point type")))?;
        let scalar = dense::array_scalar(cx, element).map_err(|error| self.placed_at(start, error))?;
        let mut blob = Blob::default();
        if !self.at(">") {
            self.expect_in(":", " after dense array type")?;
            self.parse_list(Delimiter::None, |p| {
                p.parse_array_scalar(scalar, &mut blob, |p| p.parse_array_integer(element))
            })?;
        }
        self.expect_in(">", " to close an array attribute")?;
        Ok(Attribute::intern(cx, AttributeKind::DenseArray { element, bytes: blob.bytes() }))
    }

    fn parse_array_scalar(
        &mut self,
        scalar: Scalar,
        blob: &mut Blob,
        integer: impl FnOnce(&mut Self) -> Result<ApInt>,
    ) -> Result<()> {
        if blob.bytes().len() >= self.max_literal_bytes() {
            return Err(self.syntax_error(format!("array takes more than the limit of {MAX_LITERAL_BYTES} bytes")));
        }
        match scalar {
            Scalar::Float(kind) => Scalar::write_float(self.parse_float(kind)?, blob.grow(scalar.size())),
            Scalar::Integer { .. } => integer(self)?.write_le_bytes(blob.grow(scalar.size())),
        }
        Ok(())
    }

    fn parse_array_integer(&mut self, ty: Type) -> Result<ApInt> {
        let is_bool = ty.bit_width(self.context()) == Some(1);
        let is_negative = self.consume_kind(TokenKind::Minus);
        let token = self.token();
        if let Some(value) = self.consume_one_of(&["false", "true"]) {
            let misplaced = || self.syntax_error_at(token.start, "expected i1 type for 'true' or 'false' values");
            return is_bool.then(|| ApInt::from_bool(value == 1)).ok_or_else(misplaced);
        }
        if !self.consume_kind(TokenKind::Integer) {
            return Err(self.syntax_error("expected integer literal"));
        }
        if is_bool {
            return Err(self.syntax_error("expected 'true' or 'false' values for i1 type"));
        }
        self.integer_value(token, is_negative, ty).ok_or_else(|| self.syntax_error("integer constant out of range"))
    }
}
