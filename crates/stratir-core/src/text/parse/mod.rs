//! The parser of MLIR's text format.
//!
//! One [`Parser`] reads a whole text by recursive descent, with one token of lookahead, and builds the IR as it goes.
//! It is also what the custom syntax of a dialect is written against. Each file adds the methods for one part of the
//! grammar. Messages, their positions and their order are those of MLIR.

mod attributes;
mod errors;
mod large_literals;
pub(crate) mod lexer;
pub(crate) mod literals;
mod locations;
mod memo;
mod named;
mod operands;
mod ops;
mod parallel;
mod plain_locations;
mod regions;
mod repeats;
mod source;
#[cfg(test)]
mod tests;
mod text_map;
pub(crate) mod tokens;
mod types;
mod value_names;

pub use operands::{Argument, ArgumentSyntax, UnresolvedOperand};
pub(crate) use source::parse_embedded;
pub use source::{ParseOptions, Source, parse_source, parse_source_into};
pub use tokens::Delimiter;

use self::lexer::{Token, lex};
use crate::storage::source_map::{Lines, SourceOrigin};
use crate::{Context, Identifier, Ir, Region};

/// A place in the text that a [`Parser`] reads.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct Position(pub(crate) usize);

/// Reads MLIR text. The custom syntax of an op, a type or an attribute gets one, placed just after its name.
///
/// - `expect` and `parse_x` read something that has to come next.
/// - `consume` and `parse_optional_x` read it if it does, and otherwise read nothing.
/// - `at` and `at_x` only look.
///
/// Punctuation and keywords are named by their text. After an error, give up and return it.
///
/// ```
/// # use stratir_core::{OpState, Result, text::Parser};
/// /// `%value to type {attributes} : type`
/// fn parse_cast(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
///     let operand = p.parse_operand()?;
///     p.expect("to")?;
///     state.add_results([p.parse_type()?]);
///     p.parse_optional_attr_dict(state)?;
///     let ty = p.parse_colon_type()?;
///     state.add_operands([p.resolve_operand(operand, ty)?]);
///     Ok(())
/// }
/// ```
pub struct Parser<'p> {
    cx: &'p Context,
    ir: Ir<'p>,
    text: &'p [u8],
    origin: SourceOrigin,
    /// The next token.
    token: Token,
    /// Where the token before it ends.
    consumed: usize,
    /// How many types and attributes are being read around the next token.
    depth: usize,
    memos: memo::Memos,
    /// From the `<` of a long dialect body inside another to its end, so that each level need not scan it again.
    body_ends: memo::Map<usize, usize>,
    /// The recursive types whose bodies are being read.
    open_types: crate::HashSet<crate::Type>,
    aliases: named::Aliases<'p>,
    pub(super) resources: super::elements::ResourceNames<'p>,
    /// Whether the op being read has names before it.
    has_named_results: bool,
    /// The op whose custom syntax is being read, which errors name.
    custom_op: Option<ops::CustomOp>,
    /// The dialect of an op whose name has no dot.
    default_dialect: &'static str,
    value_names: value_names::ValueNames<'p>,
    /// The innermost region that is being read.
    scope: Option<regions::RegionScope<'p>>,
    /// Empty, and kept for their memory.
    spare_labels: Option<regions::Labels<'p>>,
    pub(super) spare_arguments: Vec<Argument>,
    /// Regions that no op is known to hold. All the IR made so far is in them, so they are what a failure erases.
    loose_regions: Vec<Region>,
    deferred_locations: Vec<(locations::Located, Token)>,
    waiting_locations: Vec<(crate::Op, plain_locations::PlainLocation<'p>)>,
    /// The pieces that have been read ahead and not reached yet, last to first.
    pieces: Vec<parallel::Piece<'p>>,
    large_literals: Vec<large_literals::LargeLiteral>,
    /// How many regions are around its top level.
    outer_depth: usize,
    /// It reads a piece of the file ahead, so it must leave no mark on the context that depends on order.
    is_speculative: bool,
    is_abandoned: bool,
}

impl<'p> Parser<'p> {
    fn new(ir: Ir<'p>, source: &Source<'p>) -> Self {
        let (cx, text) = (ir.context(), source.bytes());
        let lines = Lines::new(cx, Identifier::new(cx, source.name()), source.start, text);
        Self::with_origin(ir, text, cx.sources.add(lines, text.len()), memo::Memos::for_text(text))
    }

    fn with_origin(ir: Ir<'p>, text: &'p [u8], origin: SourceOrigin, memos: memo::Memos) -> Self {
        Self {
            cx: ir.context(),
            ir,
            text,
            origin,
            token: lex(text, 0),
            consumed: 0,
            depth: 0,
            memos,
            body_ends: Default::default(),
            open_types: Default::default(),
            aliases: Default::default(),
            resources: Default::default(),
            has_named_results: false,
            custom_op: None,
            default_dialect: "builtin",
            value_names: Default::default(),
            scope: None,
            spare_labels: None,
            spare_arguments: Vec::new(),
            loose_regions: Vec::new(),
            deferred_locations: Vec::new(),
            waiting_locations: Vec::new(),
            pieces: Vec::new(),
            large_literals: Vec::new(),
            outer_depth: 0,
            is_speculative: false,
            is_abandoned: false,
        }
    }

    /// The context. What is read through it stays usable while the parser goes on.
    #[inline(always)]
    pub fn context(&self) -> &'p Context {
        self.cx
    }

    /// For making the blocks and ops that an op's syntax implies, in regions that the parser has given out.
    #[inline(always)]
    pub fn ir(&mut self) -> &mut Ir<'p> {
        &mut self.ir
    }
}
