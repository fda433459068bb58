//! The one engine that parses and prints whatever dialects define, by running the programs that `stratir-schema`
//! compiles from their assembly formats. It never backtracks, and allocates nothing for an op of ordinary size.

mod attributes;
mod directive;
mod enums;
mod parametric;
mod parse_op;
mod parsed;
mod print_op;
mod properties;
mod resolve;

pub use directive::{Directive, ParsedArguments, PrintedArguments};
pub(crate) use enums::print_enum_attribute;
pub(crate) use parametric::{parse_dialect_attribute, parse_dialect_type, print_parametric};
pub(crate) use parse_op::parse_op;
pub(crate) use print_op::{has_custom_syntax, print_op};
pub(crate) use properties::set_properties;
use stratir_schema::{Arity, Literal, OpFormat, Punctuation};

use super::Parser;
use super::parse::lexer::TokenKind;
use crate::Result;
use crate::define::{OpDef, PropertyKind};

/// The format of an op, ready to run.
pub(crate) struct CompiledOp {
    format: OpFormat,
    /// The slots of the properties that the format has no place for, ordered by name.
    unplaced: Vec<usize>,
    /// Whether any property holds the sizes of groups, or of the lists in one.
    has_sizes: bool,
}

impl OpDef {
    /// The compiled format, if it has one. `dialect!` has ruled out errors, but a table made at run time may have one.
    #[inline]
    fn compiled(&self) -> Option<&Result<CompiledOp, String>> {
        let format = self.format?;
        Some(self.cache.format.get_or_init(|| Box::new(self.compile(format))))
    }

    /// Whether its custom form runs no code of the dialect, so that its text and its parts follow from each other alone.
    #[inline]
    pub(crate) fn has_plain_format(&self) -> bool {
        let is_plain = |compiled: &CompiledOp| compiled.format.program.calls.is_empty();
        self.hooks.parse.is_none()
            && self.hooks.print.is_none()
            && self.hooks.infer.is_none()
            && self.compiled().is_some_and(|compiled| compiled.as_ref().is_ok_and(is_plain))
    }

    #[cold]
    fn compile(&self, format: &str) -> Result<CompiledOp, String> {
        let format = stratir_schema::compile_op(format, &self.format_shape()).map_err(|error| error.to_string())?;
        if format.program.calls.len() != self.directives.len() {
            return Err("each use of 'custom' needs a directive".into());
        }
        let holds_lengths =
            |slot| self.operands.iter().any(|group| group.arity == Arity::Nested && group.lengths_slot() == Some(slot));
        let is_unplaced = |&slot: &usize| match self.properties[slot].kind {
            PropertyKind::OperandSegments(_) => format.all_operands,
            PropertyKind::ResultSegments(_) => format.all_result_types,
            _ => !format.placed_attributes[slot] && (format.all_operands || !holds_lengths(slot)),
        };
        let mut unplaced: Vec<_> = (0..self.properties.len()).filter(is_unplaced).collect();
        unplaced.sort_by_key(|&slot| self.properties[slot].name);
        let holds_sizes = |slot: usize| {
            matches!(self.properties[slot].kind, PropertyKind::OperandSegments(_) | PropertyKind::ResultSegments(_))
                || holds_lengths(slot)
        };
        Ok(CompiledOp { format, unplaced, has_sizes: (0..self.properties.len()).any(holds_sizes) })
    }
}

#[inline(always)]
fn accept(p: &mut Parser<'_>, literal: &Literal) -> bool {
    let mark = match literal {
        Literal::Keyword(word) => return p.consume(word),
        Literal::Punctuation(mark) => mark,
    };
    p.consume_kind(match mark {
        Punctuation::Arrow => TokenKind::Arrow,
        Punctuation::Colon => TokenKind::Colon,
        Punctuation::Comma => TokenKind::Comma,
        Punctuation::Equal => TokenKind::Equal,
        Punctuation::Less => TokenKind::Less,
        Punctuation::Greater => TokenKind::Greater,
        Punctuation::LParen => TokenKind::LeftParen,
        Punctuation::RParen => TokenKind::RightParen,
        Punctuation::LSquare => TokenKind::LeftSquare,
        Punctuation::RSquare => TokenKind::RightSquare,
        Punctuation::LBrace => TokenKind::LeftBrace,
        Punctuation::RBrace => TokenKind::RightBrace,
        Punctuation::Question => TokenKind::Question,
        Punctuation::Plus => TokenKind::Plus,
        Punctuation::Minus => TokenKind::Minus,
        Punctuation::Star => TokenKind::Star,
        Punctuation::Slash => TokenKind::Slash,
        Punctuation::VerticalBar => TokenKind::Bar,
        Punctuation::Ellipsis => TokenKind::Ellipsis,
    })
}

#[inline(always)]
fn expect(p: &mut Parser<'_>, literal: &Literal) -> Result<()> {
    if accept(p, literal) { Ok(()) } else { p.expect(literal.text()) }
}
