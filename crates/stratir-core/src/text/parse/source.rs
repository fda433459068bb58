//! The entry points: whole files, and single types, attributes and locations.

use super::Parser;
use super::lexer::TokenKind;
use crate::text::ResourceNames;
use crate::{
    Attribute, Block, Context, Error, Identifier, InsertionPoint, Ir, Location, Op, OpName, OpState, Result, Type,
};

/// A file to parse, as text or as [bytecode](crate::bytecode), and what its locations say about where it is.
#[derive(Clone, Copy, Debug)]
pub struct Source<'s> {
    name: &'s str,
    bytes: &'s [u8],
    pub(super) start: (u32, u32),
}

impl<'s> Source<'s> {
    /// The contents of the file `name`. Outside strings and comments they have to be ASCII; a UTF-8 byte order mark
    /// is skipped.
    pub fn new(name: &'s str, text: &'s (impl AsRef<[u8]> + ?Sized)) -> Self {
        let bytes = text.as_ref();
        Self { name, bytes: bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes), start: (1, 1) }
    }

    /// Says where the text starts, if it is a part of a larger file. Lines and columns count from 1.
    #[must_use]
    pub fn starting_at(self, line: u32, column: u32) -> Self {
        Self { start: (line, column), ..self }
    }

    /// The name of the file.
    pub fn name(&self) -> &'s str {
        self.name
    }

    /// The text.
    pub fn bytes(&self) -> &'s [u8] {
        self.bytes
    }
}

/// How to parse a file. By default it becomes a module, and is verified.
#[derive(Clone, Copy, Debug)]
pub struct ParseOptions {
    implicit_module: bool,
    verify: bool,
}

impl Default for ParseOptions {
    fn default() -> Self {
        Self { implicit_module: true, verify: true }
    }
}

impl ParseOptions {
    /// The default options.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether a file that is not one module is put in one. If not, it has to be a single op.
    #[must_use]
    pub fn implicit_module(self, implicit_module: bool) -> Self {
        Self { implicit_module, ..self }
    }

    /// Whether the ops are verified.
    #[must_use]
    pub fn verify(self, verify: bool) -> Self {
        Self { verify, ..self }
    }
}

/// Parses a file of text or of bytecode, and gives its top-level op, which is in no block. A failure leaves no IR behind.
///
/// ```
/// # use stratir_core::{Context, Ir, text::{ParseOptions, Source, parse_source}};
/// let cx = Context::new();
/// let source = Source::new("demo.mlir", "module @a {} module @b {}");
/// let module = parse_source(&mut Ir::new(&cx), &source, &ParseOptions::new())?;
/// assert_eq!(module.region(&cx, 0).ops(&cx).count(), 2);
/// # Ok::<(), stratir_core::Error>(())
/// ```
pub fn parse_source(ir: &mut Ir<'_>, source: &Source<'_>, options: &ParseOptions) -> Result<Op> {
    let cx = ir.context();
    let (module, body) = parse_module(ir, source, options)?;
    let only = body.first_op(cx).filter(|op| op.next(cx).is_none());
    let top = match only {
        Some(op) if !options.implicit_module || op.name(cx) == module.name(cx) => Ok(op),
        _ if options.implicit_module => return Ok(module),
        _ => {
            let count = body.ops(cx).count();
            Err(module.error(cx, format!("source must contain a single top-level operation, found: {count}")))
        }
    };
    let mut ir = ir.for_reader();
    if let Ok(op) = top {
        ir.detach_op(op)?;
    }
    ir.erase_op(module).and(top)
}

/// Parses a file, puts its top-level ops at `point`, and gives them. They are verified as the contents of a module.
/// A failure changes nothing.
pub fn parse_source_into(
    ir: &mut Ir<'_>,
    source: &Source<'_>,
    options: &ParseOptions,
    point: InsertionPoint,
) -> Result<Vec<Op>> {
    let (module, body) = parse_module(ir, source, options)?;
    let ops: Vec<Op> = body.ops(ir.context()).collect();
    let moved = ops.first().zip(ops.last()).map_or(Ok(()), |(&first, &last)| ir.move_ops(first, last, point));
    ir.for_reader().erase_op(module).and(moved).map(|()| ops)
}

/// Parses the ops of a file into a new module, and gives that with its block.
fn parse_module(ir: &mut Ir<'_>, source: &Source<'_>, options: &ParseOptions) -> Result<(Op, Block)> {
    let cx = ir.context();
    let (line, column) = if source.start == (1, 1) { (0, 0) } else { source.start };
    let location = Location::file_line_column(cx, Identifier::new(cx, source.name), line, column);
    let (module, body) = if crate::bytecode::is_bytecode(source.bytes) {
        crate::bytecode::read_module(ir.for_reader(), source.bytes, location)
    } else {
        Parser::new(ir.for_reader(), source).run(|p| p.parse_file(location))
    }?;
    if options.verify
        && let Err(error) = crate::verify(cx, module)
    {
        return ir.for_reader().erase_op(module).and(Err(error));
    }
    Ok((module, body))
}

impl Parser<'_> {
    /// Runs a whole parse, and erases what it leaves over.
    pub(super) fn run<T>(mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let cx = self.cx;
        let parsed = parse(&mut self).map_err(|error| self.root_cause(error));
        self.loose_regions.retain(|region| region.is_live(cx) && region.parent_op(cx).is_none());
        let blocks: Vec<Block> = self.loose_regions.iter().flat_map(|region| region.blocks(cx)).collect();
        self.ir.discard_blocks(&blocks);
        self.discard_placeholders();
        self.loose_regions.iter().try_for_each(|&region| self.ir.erase_region(region)).and(parsed)
    }

    fn parse_file(&mut self, location: Location) -> Result<(Op, Block)> {
        self.parse_top_level(location, |p, body| {
            while matches!(p.token.kind, TokenKind::AttributeName | TokenKind::TypeName) {
                p.parse_alias_definition()?;
            }
            p.read_ahead();
            let mut parsed = Ok(());
            while parsed.is_ok() && !p.at_kind(TokenKind::End) {
                parsed = match p.adopt(body) {
                    Ok(false) => p.parse_top_level_item(body),
                    adopted => adopted.map(drop),
                };
            }
            parsed.and(p.discard_pieces())?;
            p.check_values_are_defined()?;
            p.resolve_deferred_locations()
        })
    }

    pub(super) fn parse_top_level_item(&mut self, body: Block) -> Result<()> {
        match self.token.kind {
            TokenKind::AttributeName | TokenKind::TypeName => self.parse_alias_definition(),
            TokenKind::MetadataBegin => self.parse_file_metadata(),
            _ => self.parse_op(body),
        }
    }

    /// Makes a module of what `parse` puts in the block that it is given.
    pub(super) fn parse_top_level(
        &mut self,
        location: Location,
        parse: impl FnOnce(&mut Self, Block) -> Result<()>,
    ) -> Result<(Op, Block)> {
        let region = self.create_region()?;
        let body = self.append_block(region)?;
        self.in_region(region, false, |p| parse(p, body))?;
        let mut state = OpState::new(OpName::new(self.cx, "builtin.module"), location);
        Ok((self.ir.create_unchecked(state.add_region(region))?, body))
    }
}

/// Parses a text that is one type, attribute or location. As in MLIR, the text is the name of its own file.
fn parse_fragment<T>(cx: &Context, text: &[u8], parse: impl FnOnce(&mut Parser<'_>) -> Result<T>) -> Result<T> {
    const LONGEST_NAME: usize = 256;
    let name = String::from_utf8_lossy(&text[..text.len().min(LONGEST_NAME)]);
    Parser::new(Ir::new(cx), &Source::new(&name, text)).run(|p| {
        let value = parse(p)?;
        if p.at_kind(TokenKind::End) { Ok(value) } else { Err(p.trailing_text()) }
    })
}

/// Parses a type or an attribute that bytecode holds as text, with the meaning that its numbers and names have there.
pub(crate) fn parse_embedded<'p, T>(
    cx: &'p Context,
    text: &'p [u8],
    distinct: Vec<(u64, Attribute)>,
    resources: ResourceNames<'p>,
    parse: impl FnOnce(&mut Parser<'_>) -> Result<T>,
) -> Result<T> {
    let mut parser = Parser { resources, ..Parser::new(Ir::new(cx), &Source::new("<bytecode>", text)) };
    parser.aliases.distinct.extend(distinct);
    parser
        .run(|p| parse(p).and_then(|value| if p.at_kind(TokenKind::End) { Ok(value) } else { Err(p.trailing_text()) }))
}

impl Parser<'_> {
    #[cold]
    fn trailing_text(&self) -> Error {
        let rest = String::from_utf8_lossy(&self.text[self.token.start..]);
        self.syntax_error(format!("found trailing characters: '{rest}'"))
    }
}

impl Type {
    /// The type that a text such as `tensor<2xf32>` stands for.
    pub fn parse(cx: &Context, text: impl AsRef<[u8]>) -> Result<Self> {
        parse_fragment(cx, text.as_ref(), |p| p.parse_type())
    }
}

impl Attribute {
    /// The attribute that a text such as `[1 : i8, "two"]` stands for.
    pub fn parse(cx: &Context, text: impl AsRef<[u8]>) -> Result<Self> {
        parse_fragment(cx, text.as_ref(), |p| p.parse_attribute())
    }
}

impl Location {
    /// The location that a text such as `loc("model.py":3:7)` stands for. The `loc(` and `)` may be left out.
    pub fn parse(cx: &Context, text: impl AsRef<[u8]>) -> Result<Self> {
        parse_fragment(
            cx,
            text.as_ref(),
            |p| if p.at("loc") { p.parse_inline_location() } else { p.parse_bare_location() },
        )
    }
}
