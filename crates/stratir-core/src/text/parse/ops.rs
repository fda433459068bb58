//! Ops, in generic and in custom form.

use smallvec::SmallVec;

use super::attributes::NameSet;
use super::lexer::{Token, TokenKind};
use super::literals::{unquote, unsigned_value};
use super::repeats::Recall;
use super::tokens::ascii;
use super::types::split_integer_type;
use super::{Delimiter, Parser, Position, UnresolvedOperand};
use crate::define::{OpDef, TraitFlags};
use crate::storage::prefetch::prefetch;
use crate::text::format;
use crate::text::window::is_same_name;
use crate::{Attribute, Block, Error, Op, OpName, OpState, Region, Result, message};

/// An op whose custom syntax is being read.
#[derive(Clone, Copy)]
pub(super) struct CustomOp {
    pub(super) name: OpName,
    position: Position,
}

/// What a generic op has besides its [`OpState`], as it is written.
struct GenericAttributes {
    properties: Option<Attribute>,
    dictionary: Option<Attribute>,
}

impl<'p> Parser<'p> {
    /// Whether the op being read comes after names for its results, as in `%x = ...`.
    pub fn has_named_results(&self) -> bool {
        self.has_named_results
    }

    /// Reads an op with the names of its results, and appends it to `block`.
    pub(super) fn parse_op(&mut self, block: Block) -> Result<()> {
        let start = self.token.start;
        // The processor's own guesses stop at the end of each page.
        [1024, 1088].into_iter().for_each(|ahead| prefetch(self.text, start + ahead));
        if !self.at_operand() {
            return self.parse_or_recall_op(block, false).map(drop);
        }
        let first = self.parse_result_name()?;
        if first.1 != 1 || !self.consume_kind(TokenKind::Equal) {
            return self.parse_op_with_results(block, start, first);
        }
        let results = self.parse_or_recall_op(block, true)?.results(self.cx);
        match results.len() {
            1 => self.define(first.0, results.at(0), 1),
            count => Err(self.result_count_error(start, count, 1)),
        }
    }

    /// Reads the rest of an op that starts at `start`, after the `first` of any number of names.
    #[inline(never)]
    fn parse_op_with_results(&mut self, block: Block, start: usize, first: (UnresolvedOperand, u64)) -> Result<()> {
        let mut names = SmallVec::<[_; 4]>::from_slice(&[first]);
        while self.consume_kind(TokenKind::Comma) {
            names.push(self.parse_result_name()?);
        }
        self.expect_kind(TokenKind::Equal, "expected '=' after SSA name")?;
        let mut results = self.parse_or_recall_op(block, true)?.results(self.cx);
        let named_count: u128 = names.iter().map(|&(_, count)| u128::from(count)).sum();
        if named_count != results.len() as u128 {
            return Err(self.result_count_error(start, results.len(), named_count));
        }
        names.iter().try_for_each(|&(name, count)| {
            let first = results.at(0);
            results = results.slice(count as usize..usize::MAX);
            self.define(name, first, count as u32)
        })
    }

    #[inline(always)]
    fn parse_or_recall_op(&mut self, block: Block, has_names: bool) -> Result<Op> {
        if !matches!(self.token.kind, TokenKind::Word | TokenKind::String) {
            return Err(self.wrong_token("expected operation name in quotes"));
        }
        match self.recall_op(block)? {
            Recall::Made(op) => self.locate_op(op).map(|()| op),
            Recall::Recurring(start) => self.parse_from_name(block, has_names, Some(start)),
            Recall::Unknown => self.parse_from_name(block, has_names, None),
        }
    }

    /// Reads an op from its name on. A `recurring` line is remembered.
    #[inline(never)]
    fn parse_from_name(&mut self, block: Block, has_names: bool, recurring: Option<usize>) -> Result<Op> {
        let loose_count = self.loose_regions.len();
        let outer_has_names = std::mem::replace(&mut self.has_named_results, has_names);
        let op = match self.token.kind {
            TokenKind::Word => self.parse_custom_op(block, recurring)?,
            _ => self.parse_generic_op_unchecked(block, recurring)?,
        };
        self.has_named_results = outer_has_names;
        if self.loose_regions.len() > loose_count {
            self.forget_held_regions(loose_count);
        }
        Ok(op)
    }

    #[cold]
    fn result_count_error(&self, start: usize, defined: usize, named: u128) -> Error {
        let message = match defined {
            0 => "cannot name an operation with no results".into(),
            _ => format!("operation defines {defined} results but was provided {named} to bind"),
        };
        self.syntax_error_at(start, message)
    }

    /// Keeps, of the loose regions from `first` on, those that a custom syntax made and did not use.
    fn forget_held_regions(&mut self, first: usize) {
        let cx = self.cx;
        let is_gone = |region: &mut Region| region.live_record(cx).is_none_or(|record| record.op.get() != 0);
        if self.loose_regions[first..].iter_mut().all(is_gone) {
            return self.loose_regions.truncate(first);
        }
        self.loose_regions.extract_if(first.., is_gone).for_each(drop);
    }

    /// Reads `%name` or `%name:2`.
    #[inline]
    fn parse_result_name(&mut self) -> Result<(UnresolvedOperand, u64)> {
        let Token { start, end, .. } = self.expect_kind(TokenKind::ValueName, "expected valid ssa identifier")?;
        let mut count = 1;
        if self.consume_kind(TokenKind::Colon) {
            if !self.at_kind(TokenKind::Integer) {
                return Err(self.wrong_token("expected integer number of results"));
            }
            let written = unsigned_value(self.spelling()).filter(|&count| count > 0);
            count = written.ok_or_else(|| self.syntax_error("expected named operation to have at least 1 result"))?;
            self.advance();
        }
        Ok((UnresolvedOperand { start, end, number: 0 }, count))
    }

    /// Where the name of the op is written whose custom syntax is being read.
    pub fn name_position(&self) -> Position {
        self.custom_op.map_or(self.position(), |op| op.position)
    }

    /// Reads `{name = value}` if it comes next, and gives the entries to the op.
    #[inline]
    pub fn parse_optional_attr_dict(&mut self, state: &mut OpState) -> Result<()> {
        if self.at_kind(TokenKind::LeftBrace) { self.parse_attr_dict(state) } else { Ok(()) }
    }

    /// Reads `attributes {name = value}` if it comes next, and gives the entries to the op.
    #[inline]
    pub fn parse_optional_attr_dict_with_keyword(&mut self, state: &mut OpState) -> Result<()> {
        if self.consume("attributes") { self.parse_attr_dict(state) } else { Ok(()) }
    }

    fn parse_attr_dict(&mut self, state: &mut OpState) -> Result<()> {
        let entries = self.parse_dictionary()?.as_dictionary(self.cx).unwrap_or_default();
        state.attributes.extend_from_slice(entries);
        Ok(())
    }

    fn parse_custom_op(&mut self, block: Block, recurring: Option<usize>) -> Result<Op> {
        let position = self.position();
        let (name, def) = self.parse_custom_name()?;
        let mut state = OpState::with_packed_location(name, self.origin.pack(self.cx, position.0));

        let outer_op = self.custom_op.replace(CustomOp { name, position });
        let outer_dialect = std::mem::replace(&mut self.default_dialect, def.default_dialect().unwrap_or_default());
        let parsed = format::parse_op(self, def, &mut state).and_then(|()| self.check_attributes_differ(&state));
        (self.custom_op, self.default_dialect) = (outer_op, outer_dialect);
        parsed.map_err(|error| error.or_at(self.cx, self.location_of(position)))?;

        // In a plain format, only the types that traits derive do not come from the parser.
        if def.has_plain_format() {
            state.result_types.iter().try_for_each(|ty| ty.check(self.cx))?;
        } else {
            self.ir.check_state(&state)?;
        }
        let op = self.ir.append_unchecked(block, &state)?;
        if let Some(start) = recurring {
            self.remember_op(op, start);
        }
        self.locate_op(op)?;
        Ok(op)
    }

    #[inline]
    fn check_attributes_differ(&self, state: &OpState) -> Result<()> {
        if state.attributes.len() < 2 {
            return Ok(());
        }
        let mut names = NameSet::default();
        let Some(repeat) = state.attributes.iter().find(|entry| !names.insert(entry.name)) else { return Ok(()) };
        let message = message!(self.cx, "attribute '{}' occurs more than once in the attribute list", repeat.name);
        Err(self.error_at(self.name_position(), message))
    }

    #[inline]
    fn locate_op(&mut self, op: Op) -> Result<()> {
        if self.at_kind(TokenKind::Word) && self.at("loc") { self.parse_op_location(op) } else { Ok(()) }
    }

    /// Reads the name of an op as custom form writes it. The op need not be registered.
    pub fn parse_op_name(&mut self) -> Result<OpName> {
        let word = self.peek_keyword().ok_or_else(|| self.syntax_error("expected bare identifier or keyword"))?;
        self.advance();
        Ok(match word.split_once('.') {
            Some((_, rest)) if !rest.is_empty() => OpName::new(self.cx, word),
            _ => OpName::new(self.cx, &format!("{}.{word}", self.default_dialect)),
        })
    }

    #[inline]
    fn parse_custom_name(&mut self) -> Result<(OpName, &'static OpDef)> {
        let len = self.token.end - self.token.start;
        let is_meant = |(_, def): &(OpName, &OpDef)| match def.name().len().checked_sub(len + 1) {
            Some(dot) => is_same_name(&def.name().as_bytes()[..dot], self.default_dialect.as_bytes()),
            None => true,
        };
        let Some(known) = self.memos.custom_names.get(self.key_of(self.token)).filter(is_meant) else {
            return self.parse_new_custom_name();
        };
        self.advance();
        Ok(known)
    }

    #[cold]
    fn parse_new_custom_name(&mut self) -> Result<(OpName, &'static OpDef)> {
        let (start, spelling, key) = (self.token.start, self.spelling(), self.key_of(self.token));
        if split_integer_type(spelling).is_some() {
            return Err(self.wrong_token("expected operation name in quotes"));
        }
        let name = self.parse_op_name()?;
        let def = name.def(self.cx).ok_or_else(|| self.unknown_custom_op(start, ascii(spelling), name))?;
        self.memos.custom_names.insert(key, (name, def));
        Ok((name, def))
    }

    #[cold]
    fn unknown_custom_op(&self, start: usize, written: &str, name: OpName) -> Error {
        let (cx, full) = (self.cx, name.as_str(self.cx));
        let tried = if written == full { String::new() } else { format!(" (tried '{full}' as well)") };
        let error = if name.dialect(cx).is_some() {
            self.syntax_error_at(start, format!("custom op '{written}' is unknown{tried}"))
        } else {
            let mut dialects: Vec<_> = cx.dialects().map(|dialect| dialect.name()).collect();
            dialects.sort_unstable();
            let message = format!("Dialect `{}' not found for custom op '{written}' {tried}", name.dialect_name(cx));
            let note = format!("Available dialects: {}", dialects.join(", "));
            self.syntax_error_at(start, message).with_note(cx, None, note)
        };
        self.suggest_op(error, written)
    }

    #[cold]
    fn suggest_op(&self, error: Error, written: &str) -> Error {
        let names = self.cx.dialects().flat_map(|dialect| dialect.ops().map(|op| op.name()));
        let short = |name: &'static str| name.strip_prefix(self.default_dialect)?.strip_prefix('.');
        error.with_suggestion(written, names.flat_map(|name| [Some(name), short(name)]).flatten())
    }

    /// Reads an op in generic form, from its quoted name on, and appends it to `block`.
    pub fn parse_generic_op(&mut self, block: Block) -> Result<Op> {
        block.check(self.cx)?;
        if !self.at_kind(TokenKind::String) {
            return Err(self.wrong_token("expected operation name in quotes"));
        }
        let op = self.parse_generic_op_unchecked(block, None)?;
        self.settle_locations().map(|()| op)
    }

    fn parse_generic_op_unchecked(&mut self, block: Block, recurring: Option<usize>) -> Result<Op> {
        let (cx, start) = (self.cx, self.token.start);
        let name = self.parse_generic_name()?;
        let mut state = OpState::with_packed_location(name, self.origin.pack(cx, start));
        let GenericAttributes { properties, dictionary } = self.parse_generic_parts(&mut state)?;
        let entries = dictionary.and_then(|dictionary| dictionary.as_dictionary(cx)).unwrap_or_default();

        // A dictionary with no property in it is already what the op stores.
        let property_names = &name.info(cx).property_names;
        let is_discardable = entries.iter().all(|entry| !property_names.contains(&entry.name));
        if !is_discardable {
            state.attributes.extend_from_slice(entries);
        }
        let converted = match (name.def(cx), properties) {
            (Some(def), Some(properties)) => format::set_properties(cx, def, properties, &mut state).map_err(|error| {
                error.with_prefix(&message!(cx, "invalid properties {} for op {}: ", properties, name))
            }),
            _ => {
                state.properties.extend(properties.map(Some));
                Ok(())
            }
        };
        if let Err(error) = converted {
            // MLIR reads the location before it looks into the properties.
            self.parse_trailing_location()?;
            return Err(error.or_at(cx, self.location_of(Position(start))));
        }

        let op = self.ir.append_unchecked(block, &state)?;
        if let Some(dictionary) = dictionary.filter(|_| is_discardable && !entries.is_empty()) {
            self.ir.set_dictionary_unchecked(op, dictionary);
        }
        if let Some(start) = recurring {
            self.remember_op(op, start);
        }
        self.locate_op(op)?;
        Ok(op)
    }

    #[inline]
    fn parse_generic_name(&mut self) -> Result<OpName> {
        let spelling = self.key_of(self.token);
        if let Some(name) = self.memos.generic_names.get(spelling) {
            self.advance();
            return Ok(name);
        }
        let bytes = unquote(spelling.text());
        let text = match str::from_utf8(&bytes) {
            Ok("") => Err("empty operation name is invalid"),
            Ok(text) if text.contains('\0') => Err("null character not allowed in operation name"),
            text => text.map_err(|_| "operation name is not valid UTF-8"),
        };
        let text = text.map_err(|fault| self.syntax_error(fault))?;
        self.advance();
        let name = OpName::new(self.cx, text);
        if name.dialect(self.cx).is_none() && !self.cx.allows_unregistered_dialects() {
            let error = self.syntax_error(
                "operation being parsed with an unregistered dialect. If this is intended, please use \
                 -allow-unregistered-dialect with the MLIR tool used",
            );
            return Err(self.suggest_op(error, text));
        }
        self.memos.generic_names.insert(spelling, name);
        Ok(name)
    }

    /// Reads `(operands) [successors] <properties> (regions) {attributes} : type`.
    fn parse_generic_parts(&mut self, state: &mut OpState) -> Result<GenericAttributes> {
        let mut operands = SmallVec::<[UnresolvedOperand; 4]>::new();
        self.expect_kind(TokenKind::LeftParen, "expected '(' to start operand list")?;
        self.parse_operands_into(Delimiter::None, &mut operands)?;
        self.expect_kind(TokenKind::RightParen, "expected ')' to end operand list")?;
        if self.at_kind(TokenKind::LeftSquare) {
            self.parse_generic_successors(state)?;
        }
        let mut properties = None;
        if self.consume_kind(TokenKind::Less) {
            properties = Some(self.parse_attribute()?);
            self.expect_kind(TokenKind::Greater, "expected '>' to close properties")?;
        }
        if self.consume_kind(TokenKind::LeftParen) {
            self.parse_list(Delimiter::None, |p| p.parse_region(&[]).map(|region| state.regions.push(region)))?;
            self.expect_kind(TokenKind::RightParen, "expected ')' to end region list")?;
        }
        let dictionary = self.at_kind(TokenKind::LeftBrace).then(|| self.parse_dictionary()).transpose()?;
        self.parse_generic_type(&operands, state)?;
        Ok(GenericAttributes { properties, dictionary })
    }

    fn parse_generic_successors(&mut self, state: &mut OpState) -> Result<()> {
        let info = state.name.info(self.cx);
        if info.def.is_some() && !info.flags.contains(TraitFlags::TERMINATOR) {
            return Err(self.syntax_error("successors in non-terminator"));
        }
        self.advance();
        if self.at("]") {
            return Err(self.wrong_token("expected list element"));
        }
        self.parse_list_until("]", |p| p.parse_successor().map(|block| state.successors.push(block)))
    }

    fn parse_generic_type(&mut self, operands: &[UnresolvedOperand], state: &mut OpState) -> Result<()> {
        self.expect_kind(TokenKind::Colon, "expected ':' followed by operation type")?;
        let (position, ty) = (self.position(), self.parse_type_that_ends_op()?);
        let signature = ty.as_function(self.cx);
        let (types, results) = signature.ok_or_else(|| self.syntax_error_at(position.0, "expected function type"))?;
        state.add_results(results.iter().copied());
        if types.len() != operands.len() {
            // MLIR does write a NUL in place of the missing `s`.
            let plural = if operands.len() == 1 { '\0' } else { 's' };
            let message = format!("expected {} operand type{plural} but had {}", operands.len(), types.len());
            return Err(self.syntax_error_at(position.0, message));
        }
        self.resolve_operands(operands, types, position, &mut state.operands)
    }
}
