//! Operands and region arguments as they are written, before their names mean anything.

use super::lexer::TokenKind;
use super::literals::unsigned_value;
use super::locations::TrailingLocation;
use super::{Delimiter, Parser, Position};
use crate::{Attribute, Result, Type, Value};

/// `%name` or `%name#1`, which [`Parser::resolve_operand`] turns into a value once its type is known.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct UnresolvedOperand {
    pub(super) start: usize,
    /// Where the name ends, before the number.
    pub(super) end: usize,
    pub(crate) number: u32,
}

impl UnresolvedOperand {
    /// Where it is written.
    pub fn position(self) -> Position {
        Position(self.start)
    }
}

/// An argument of an entry block that an op's syntax declares before the region: `%name: type {attributes} loc(...)`.
///
/// [`Parser::parse_region`] makes the block argument. Without `loc(...)`, its location is the position of its name.
#[derive(Clone, Copy, Debug)]
pub struct Argument {
    pub(super) name: Option<UnresolvedOperand>,
    position: Position,
    ty: Option<Type>,
    attributes: Option<Attribute>,
    pub(super) location: Option<TrailingLocation>,
}

impl Argument {
    /// An argument with a name that was read as an operand.
    pub fn new(name: UnresolvedOperand, ty: Type) -> Self {
        Self { name: Some(name), position: name.position(), ty: Some(ty), attributes: None, location: None }
    }

    /// Its name. Those of a function's declaration have none.
    pub fn name(&self) -> Option<UnresolvedOperand> {
        self.name
    }

    /// Where it is written.
    pub fn position(&self) -> Position {
        self.position
    }

    /// Its type, if that was written or has been set.
    pub fn ty(&self) -> Option<Type> {
        self.ty
    }

    /// Gives it the type that the op's syntax implies.
    pub fn set_type(&mut self, ty: Type) {
        self.ty = Some(ty);
    }

    /// The same argument with this type.
    #[must_use]
    pub fn with_type(self, ty: Type) -> Self {
        Self { ty: Some(ty), ..self }
    }

    /// The dictionary that was written after its type.
    pub fn attributes(&self) -> Option<Attribute> {
        self.attributes
    }
}

/// What is written between the name of an [`Argument`] and its optional `loc(...)`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum ArgumentSyntax {
    /// Nothing: `%i`.
    Name,
    /// `%x: i32`.
    Typed,
    /// `%x: i32 {attributes}`, where the dictionary is optional.
    TypedWithAttributes,
}

impl<'p> Parser<'p> {
    /// Whether `%name` comes next.
    #[inline]
    pub fn at_operand(&self) -> bool {
        self.at_kind(TokenKind::ValueName)
    }

    /// Reads `%name` or `%name#1`.
    #[inline]
    pub fn parse_operand(&mut self) -> Result<UnresolvedOperand> {
        let name = self.expect_kind(TokenKind::ValueName, "expected SSA operand")?;
        let number = if self.at_attribute_name() { self.parse_result_number()? } else { 0 };
        Ok(UnresolvedOperand { start: name.start, end: name.end, number })
    }

    /// Reads an operand, if one comes next.
    #[inline]
    pub fn parse_optional_operand(&mut self) -> Result<Option<UnresolvedOperand>> {
        if self.at_operand() { self.parse_operand().map(Some) } else { Ok(None) }
    }

    /// Reads `%name` where it is being defined, so that it cannot have a result number.
    pub fn parse_value_name(&mut self) -> Result<UnresolvedOperand> {
        let name = self.expect_kind(TokenKind::ValueName, "expected SSA operand")?;
        if self.at_attribute_name() {
            return Err(self.syntax_error("result number not allowed in argument list"));
        }
        Ok(UnresolvedOperand { start: name.start, end: name.end, number: 0 })
    }

    fn parse_result_number(&mut self) -> Result<u32> {
        let number = unsigned_value(&self.spelling()[1..]).and_then(|number| number.try_into().ok());
        number.ok_or_else(|| self.syntax_error("invalid SSA value result number")).inspect(|_| self.advance())
    }

    /// The name of an operand, with its `%`.
    #[inline]
    pub(crate) fn name_of(&self, operand: UnresolvedOperand) -> &'p [u8] {
        &self.text[operand.start..operand.end]
    }

    /// Reads a list of operands, which may be empty even with no delimiter.
    pub fn parse_operand_list(&mut self, delimiter: Delimiter) -> Result<Vec<UnresolvedOperand>> {
        let mut operands = Vec::new();
        self.parse_operands_into(delimiter, &mut operands)?;
        Ok(operands)
    }

    /// Like [`parse_operand_list`](Self::parse_operand_list), but adds the operands to a buffer.
    #[inline]
    pub fn parse_operands_into(
        &mut self,
        delimiter: Delimiter,
        operands: &mut impl Extend<UnresolvedOperand>,
    ) -> Result<()> {
        if delimiter == Delimiter::None && !self.at_operand() {
            return Ok(());
        }
        self.parse_list_in(delimiter, " in operand list", |p| p.parse_operand().map(|name| operands.extend([name])))
    }

    /// Reads a list of exactly `count` operands.
    pub fn parse_exact_operand_list(&mut self, delimiter: Delimiter, count: usize) -> Result<Vec<UnresolvedOperand>> {
        if delimiter == Delimiter::None && count > 0 && !self.at_operand() {
            let is_delimited = self.at("(") || self.at("[");
            return Err(if is_delimited {
                self.syntax_error("unexpected delimiter")
            } else {
                self.wrong_token("expected operand")
            });
        }
        let (position, operands) = (self.position(), self.parse_operand_list(delimiter)?);
        if operands.len() != count {
            return Err(self.error_at(position, format!("expected {count} operands")));
        }
        Ok(operands)
    }

    /// Adds to `values` what each operand names, given one type for each. `position` is for an error in their number.
    pub fn resolve_operands(
        &mut self,
        operands: &[UnresolvedOperand],
        types: &[Type],
        position: Position,
        values: &mut impl Extend<Value>,
    ) -> Result<()> {
        let (operand_count, type_count) = (operands.len(), types.len());
        if operand_count != type_count {
            return Err(self.error_at(
                position,
                format!(
                    "number of operands and types do not match: got {operand_count} operands and {type_count} types"
                ),
            ));
        }
        for (&operand, &ty) in operands.iter().zip(types) {
            values.extend([self.resolve_operand(operand, ty)?]);
        }
        Ok(())
    }

    /// Adds to `values` what each operand names, given that all have the type `ty`.
    pub fn resolve_operands_as(
        &mut self,
        operands: &[UnresolvedOperand],
        ty: Type,
        values: &mut impl Extend<Value>,
    ) -> Result<()> {
        operands.iter().try_for_each(|&operand| self.resolve_operand(operand, ty).map(|value| values.extend([value])))
    }

    /// Reads the declaration of a region's argument.
    pub fn parse_argument(&mut self, syntax: ArgumentSyntax) -> Result<Argument> {
        let name = self.parse_value_name()?;
        if syntax != ArgumentSyntax::Name {
            self.expect(":")?;
        }
        let rest = self.parse_unnamed_argument(syntax)?;
        Ok(Argument { name: Some(name), position: name.position(), ..rest })
    }

    /// Reads the declaration of a region's argument, if one comes next.
    pub fn parse_optional_argument(&mut self, syntax: ArgumentSyntax) -> Result<Option<Argument>> {
        if self.at_operand() { self.parse_argument(syntax).map(Some) } else { Ok(None) }
    }

    /// Reads an argument from its type on, as a function with no body declares it: `i32 {attributes} loc(...)`.
    pub fn parse_unnamed_argument(&mut self, syntax: ArgumentSyntax) -> Result<Argument> {
        let position = self.position();
        let ty = (syntax != ArgumentSyntax::Name).then(|| self.parse_type()).transpose()?;
        let has_attributes = syntax == ArgumentSyntax::TypedWithAttributes && self.at("{");
        let attributes = has_attributes.then(|| self.parse_dictionary()).transpose()?;
        Ok(Argument { name: None, position, ty, attributes, location: self.parse_trailing_location()? })
    }

    /// Reads a list of arguments, which may be empty even with no delimiter.
    pub fn parse_argument_list(&mut self, delimiter: Delimiter, syntax: ArgumentSyntax) -> Result<Vec<Argument>> {
        let mut arguments = Vec::new();
        if delimiter != Delimiter::None || self.at_operand() {
            self.parse_list_in(delimiter, " in argument list", |p| {
                p.parse_argument(syntax).map(|argument| arguments.push(argument))
            })?;
        }
        Ok(arguments)
    }

    /// Reads `(%argument = %operand, ...)`, and adds to both lists. The arguments have no types yet.
    pub fn parse_assignment_list(
        &mut self,
        arguments: &mut impl Extend<Argument>,
        operands: &mut impl Extend<UnresolvedOperand>,
    ) -> Result<()> {
        if self.parse_optional_assignment_list(arguments, operands)? { Ok(()) } else { Err(self.error("expected '('")) }
    }

    /// Like [`parse_assignment_list`](Self::parse_assignment_list), if `(` comes next. Tells whether it does.
    pub fn parse_optional_assignment_list(
        &mut self,
        arguments: &mut impl Extend<Argument>,
        operands: &mut impl Extend<UnresolvedOperand>,
    ) -> Result<bool> {
        if !self.consume("(") {
            return Ok(false);
        }
        self.parse_list_until(")", |p| {
            arguments.extend([p.parse_argument(ArgumentSyntax::Name)?]);
            p.expect("=")?;
            p.parse_operand().map(|operand| operands.extend([operand]))
        })?;
        Ok(true)
    }
}
