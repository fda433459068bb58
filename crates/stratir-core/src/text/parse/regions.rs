//! Regions, blocks and successors.

use super::lexer::TokenKind;
use super::locations::{Located, TrailingLocation};
use super::memo::Map;
use super::operands::UnresolvedOperand;
use super::tokens::ascii;
use super::types::Types;
use super::{Argument, Delimiter, Parser};
use crate::define::ensure_terminator_with;
use crate::limits::{MAX_NESTING, with_stack};
use crate::{Block, Error, OpName, OpState, Region, Result, Type, Value};

/// A larger table of labels is not used again, since each use would have to clear all of it.
const MOST_SPARE_LABELS: usize = 16;

/// A region that is being read, and the names of its blocks.
pub(super) struct RegionScope<'p> {
    region: Region,
    /// How many regions are around it.
    pub(super) depth: usize,
    /// Most regions have no labels, and then need no table.
    labels: Option<Labels<'p>>,
}

pub(super) type Labels<'p> = Map<&'p [u8], Label>;

pub(super) struct Label {
    block: Block,
    /// Where the block is first named, as long as it is not defined.
    first_use: Option<usize>,
}

impl<'p> Parser<'p> {
    /// Reads a region in braces. If `arguments` have names, they become the arguments of its entry block.
    /// With no arguments, `{}` has no block.
    pub fn parse_region(&mut self, arguments: &[Argument]) -> Result<Region> {
        self.parse_region_with(arguments, false)
    }

    /// Like [`parse_region`](Self::parse_region), but names from outside are not visible inside, and can be used anew.
    pub fn parse_shadowing_region(&mut self, arguments: &[Argument]) -> Result<Region> {
        self.parse_region_with(arguments, true)
    }

    /// Reads a region, if `{` comes next.
    pub fn parse_optional_region(&mut self, arguments: &[Argument]) -> Result<Option<Region>> {
        if self.at("{") { self.parse_region(arguments).map(Some) } else { Ok(None) }
    }

    /// Makes an empty region for the op that is being read. It is erased with all it holds if the parse fails.
    pub fn create_region(&mut self) -> Result<Region> {
        self.ir.create_region().inspect(|&region| self.loose_regions.push(region))
    }

    /// Does what [`ensure_terminator`](crate::define::ensure_terminator) does, with the location of the op being read.
    pub fn ensure_terminator(&mut self, state: &OpState, region: Region, terminator: &str) -> Result<()> {
        ensure_terminator_with(&mut self.ir, region, |cx| OpState::at(OpName::new(cx, terminator), state.location))
    }

    fn parse_region_with(&mut self, arguments: &[Argument], shadows: bool) -> Result<Region> {
        let open = self.expect_kind(TokenKind::LeftBrace, "expected '{' to begin a region")?;
        // The file itself is a region, and may have a module around it when it is printed.
        if self.scope.as_ref().is_some_and(|scope| scope.depth > MAX_NESTING) {
            return Err(self.too_deep(open.start));
        }
        let region = self.create_region()?;
        if !arguments.is_empty() || !self.at_kind(TokenKind::RightBrace) {
            let custom_op = self.custom_op.take();
            let body = with_stack(|| self.in_region(region, shadows, |p| p.parse_blocks(region, arguments)));
            self.custom_op = custom_op;
            body?;
        }
        self.advance();
        Ok(region)
    }

    /// Runs `parse` with `region` as the scope of new names, and checks that each block that it names is defined.
    pub(super) fn in_region(
        &mut self,
        region: Region,
        shadows: bool,
        parse: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let depth = self.scope.as_ref().map_or(self.outer_depth, |scope| scope.depth + 1);
        let outer = self.scope.replace(RegionScope { region, depth, labels: None });
        let outer_values = self.value_names.enter(shadows);
        let parsed = parse(self).and_then(|()| self.settle_locations());
        self.value_names.leave(outer_values);
        let inner = std::mem::replace(&mut self.scope, outer);
        parsed?;
        let Some(mut labels) = inner.and_then(|scope| scope.labels) else { return Ok(()) };
        let uses = labels.iter().filter_map(|(&name, label)| Some((label.first_use?, name)));
        let defined = labels.iter().filter(|(_, label)| label.first_use.is_none()).map(|(&name, _)| name);
        self.report_undefined(uses, "reference to an undefined block", defined)?;
        if labels.capacity() <= MOST_SPARE_LABELS {
            labels.clear();
            self.spare_labels = Some(labels);
        }
        Ok(())
    }

    /// Reads up to the closing brace.
    fn parse_blocks(&mut self, region: Region, arguments: &[Argument]) -> Result<()> {
        let has_names = arguments.first().is_some_and(|argument| argument.name.is_some());
        let entry = match (self.at_kind(TokenKind::BlockName), has_names) {
            (true, true) => return Err(self.syntax_error("invalid block name in region with named arguments")),
            (true, false) => self.parse_block_header()?,
            (false, _) => self.append_block(region)?,
        };
        if has_names {
            self.add_entry_arguments(entry, arguments)?;
        }
        self.parse_block_body(entry)?;
        if !arguments.is_empty() && entry.argument_count(self.cx) > arguments.len() {
            return Err(self.syntax_error("entry block arguments were already defined"));
        }
        while self.at_kind(TokenKind::BlockName) {
            let block = self.parse_block_header()?;
            self.parse_block_body(block)?;
        }
        Ok(())
    }

    fn parse_block_body(&mut self, block: Block) -> Result<()> {
        while !matches!(self.token.kind, TokenKind::BlockName | TokenKind::RightBrace) {
            if !self.adopt(block)? {
                self.parse_op(block)?;
            }
        }
        Ok(())
    }

    pub(super) fn append_block(&mut self, region: Region) -> Result<Block> {
        self.ir.create_empty_block().inspect(|block| self.cx.arena.link_block(block.id(), region.id(), 0))
    }

    #[inline(never)]
    fn add_entry_arguments(&mut self, block: Block, arguments: &[Argument]) -> Result<()> {
        let (cx, origin) = (self.cx, &self.origin);
        for argument in arguments {
            let incomplete =
                || self.syntax_error_at(argument.position().0, "region entry argument needs a name and a type");
            argument.name.and(argument.ty()).ok_or_else(incomplete)?.check(cx)?;
        }
        let declared =
            |argument: &Argument| (argument.ty().unwrap_or(Type::none(cx)), origin.pack(cx, argument.position().0));
        self.ir.set_arguments_unchecked(block, arguments.iter().map(declared))?;
        for (value, argument) in block.arguments(cx).zip(arguments) {
            let Some(name) = argument.name else { continue };
            // A definition fails if there is another, but it would give a forward reference its value.
            if self.value_names.has_forward_references() {
                self.check_is_unmentioned(name)?;
            }
            self.locate(Located::Argument(value), argument.location)?;
            self.define(name, value, 1).or_else(|error| self.check_is_unmentioned(name).and(Err(error)))?;
        }
        Ok(())
    }

    #[cold]
    fn check_is_unmentioned(&self, name: UnresolvedOperand) -> Result<()> {
        let Some(earlier) = self.earlier_mention(name) else { return Ok(()) };
        let message = format!("region entry argument '{}' is already in use", ascii(self.name_of(name)));
        Err(self.with_note_at(self.syntax_error_at(name.start, message), earlier, "previously referenced here"))
    }

    fn add_argument(
        &mut self,
        block: Block,
        name: UnresolvedOperand,
        ty: Type,
        location: Option<TrailingLocation>,
    ) -> Result<()> {
        ty.check(self.cx)?;
        let argument = self.ir.add_argument_unchecked(block, ty, self.origin.pack(self.cx, name.start))?;
        self.locate(Located::Argument(argument), location)?;
        self.define(name, argument, 1)
    }

    /// Reads `^name(%argument: type):`, and puts that block at the end of the region.
    fn parse_block_header(&mut self) -> Result<Block> {
        let (start, name) = (self.token.start, self.spelling());
        let (region, label) = self.parse_label()?;
        let (block, is_new) = (label.block, label.first_use.take().is_some());
        if !is_new {
            return Err(self.syntax_error_at(start, format!("redefinition of block '{}'", ascii(name))));
        }
        self.ir.place_block(block, region, None);
        self.parse_list(Delimiter::OptionalParen, |p| {
            let name = p.parse_value_name()?;
            p.expect_kind(TokenKind::Colon, "expected ':' and type for SSA operand")?;
            let (ty, location) = (p.parse_type()?, p.parse_trailing_location()?);
            p.add_argument(block, name, ty, location)
        })?;
        self.expect_kind(TokenKind::Colon, "expected ':' after block name")?;
        Ok(block)
    }

    /// Reads `^name`. A block that is new waits in the region for its definition, which moves it to its place.
    fn parse_label(&mut self) -> Result<(Region, &mut Label)> {
        use hashbrown::hash_map::Entry;
        let token = self.expect_kind(TokenKind::BlockName, "expected block name")?;
        let name = self.spelling_of(token);
        let scope = self.scope.as_mut().ok_or_else(|| Error::new("a block can only be named in a region"))?;
        let label = match scope.labels.get_or_insert_with(|| self.spare_labels.take().unwrap_or_default()).entry(name) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let block = self.ir.create_empty_block()?;
                self.ir.place_block(block, scope.region, None);
                entry.insert(Label { block, first_use: Some(token.start) })
            }
        };
        Ok((scope.region, label))
    }

    /// Reads `^name`.
    pub fn parse_successor(&mut self) -> Result<Block> {
        self.parse_label().map(|(_, label)| label.block)
    }

    /// Reads `^name`, if it comes next.
    pub fn parse_optional_successor(&mut self) -> Result<Option<Block>> {
        if self.at_kind(TokenKind::BlockName) { self.parse_successor().map(Some) } else { Ok(None) }
    }

    /// Reads `^name` or `^name(%a, %b : type, type)`, and adds the values to `operands`.
    pub fn parse_successor_with_operands(&mut self, operands: &mut impl Extend<Value>) -> Result<Block> {
        let block = self.parse_successor()?;
        if !self.consume("(") {
            return Ok(block);
        }
        let (names, mut types) = (self.parse_operand_list(Delimiter::None)?, Types::new());
        if !names.is_empty() {
            self.expect_in(":", " in operand list")?;
            self.parse_type_list(&mut types)?;
        }
        if names.len() != types.len() {
            return Err(self.syntax_error(format!("expected {} types to match operand list", names.len())));
        }
        self.resolve_operands(&names, &types, self.position(), operands)?;
        self.expect(")").map(|()| block)
    }
}
