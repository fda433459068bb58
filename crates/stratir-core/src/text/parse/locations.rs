//! Locations, as attributes and after ops and arguments.

use smallvec::SmallVec;

use super::lexer::{Token, TokenKind};
use super::literals::{unquote, unsigned_value};
use super::tokens::ascii;
use super::{Delimiter, Parser};
use crate::{Identifier, Location, Op, Result, Value, message};

/// What `loc(...)` after an op or an argument says.
#[derive(Clone, Copy, Debug)]
pub(super) enum TrailingLocation {
    Known(Location),
    /// An alias that is not defined yet.
    Deferred(Token),
}

/// What a trailing location belongs to.
#[derive(Clone, Copy)]
pub(super) enum Located {
    Op(Op),
    Argument(Value),
}

impl Parser<'_> {
    /// Gives an op or an argument the location that was written after it, if one was.
    #[inline]
    pub(super) fn locate(&mut self, subject: Located, location: Option<TrailingLocation>) -> Result<()> {
        match (location, subject) {
            (Some(TrailingLocation::Known(location)), Located::Op(op)) => self.ir.set_location(op, location)?,
            (Some(TrailingLocation::Known(location)), Located::Argument(argument)) => {
                self.ir.set_argument_location(argument, location)?;
            }
            (Some(TrailingLocation::Deferred(alias)), _) => self.deferred_locations.push((subject, alias)),
            (None, _) => {}
        }
        Ok(())
    }

    /// At the end of the file, sets the locations whose aliases were used before their definition.
    pub(super) fn resolve_deferred_locations(&mut self) -> Result<()> {
        for (subject, alias) in std::mem::take(&mut self.deferred_locations) {
            let location = self.location_alias(alias)?.ok_or_else(|| {
                self.syntax_error_at(alias.start, "operation location alias was never defined").with_suggestion(
                    ascii(self.spelling_of(alias)),
                    self.aliases.attributes.keys().map(|name| ascii(name)),
                )
            })?;
            // A custom syntax may have erased what it read.
            let is_live = match subject {
                Located::Op(op) => op.is_live(self.cx),
                Located::Argument(argument) => argument.is_live(self.cx),
            };
            self.locate(subject, is_live.then_some(TrailingLocation::Known(location)))?;
        }
        Ok(())
    }

    /// Reads `loc(...)` as an attribute, in which aliases must be defined already.
    pub(super) fn parse_inline_location(&mut self) -> Result<Location> {
        self.advance();
        self.expect_in("(", " in inline location")?;
        let location = self.parse_bare_location()?;
        self.expect_in(")", " in inline location")?;
        Ok(location)
    }

    /// Reads `loc(...)` after an op or an argument, if it is there.
    #[inline(always)]
    pub(super) fn parse_trailing_location(&mut self) -> Result<Option<TrailingLocation>> {
        if self.at("loc") { self.parse_trailing_location_body().map(Some) } else { Ok(None) }
    }

    fn parse_trailing_location_body(&mut self) -> Result<TrailingLocation> {
        match self.parse_plain_location() {
            Some(location) => Ok(TrailingLocation::Known(location.intern(self.cx))),
            None => self.parse_general_location(),
        }
    }

    /// Reads any `loc(...)` after an op or an argument.
    pub(super) fn parse_general_location(&mut self) -> Result<TrailingLocation> {
        self.advance();
        self.expect_kind(TokenKind::LeftParen, "expected '(' in location")?;
        let token = self.token;
        let location = if token.kind == TokenKind::AttributeName && !self.spelling().contains(&b'.') {
            self.advance();
            self.location_alias(token)?.map_or(TrailingLocation::Deferred(token), TrailingLocation::Known)
        } else {
            TrailingLocation::Known(self.parse_bare_location()?)
        };
        self.expect_kind(TokenKind::RightParen, "expected ')' in location")?;
        Ok(location)
    }

    /// The location that the alias `name` stands for, if it is defined.
    fn location_alias(&self, name: Token) -> Result<Option<Location>> {
        let Some(&attribute) = self.aliases.attributes.get(self.spelling_of(name)) else { return Ok(None) };
        attribute.as_location(self.cx).map(Some).ok_or_else(|| {
            self.syntax_error_at(name.start, message!(self.cx, "expected location, but found '{}'", attribute))
        })
    }

    /// Reads what stands inside `loc(...)`.
    pub(super) fn parse_bare_location(&mut self) -> Result<Location> {
        match (self.token.kind, self.spelling()) {
            (TokenKind::String, name) => {
                let key = self.key_of(self.token);
                self.advance();
                if self.consume_kind(TokenKind::Colon) {
                    let file = self.identifier(key);
                    return self.parse_file_range(file);
                }
                let name = Identifier::new(self.cx, unquote(name));
                self.compound_location(|p| p.parse_name_location(name))
            }
            (TokenKind::AttributeName, _) => {
                let attribute = self.parse_named_attribute(None)?;
                attribute.as_location(self.cx).ok_or_else(|| {
                    self.syntax_error(message!(self.cx, "expected location attribute, but got{}", attribute))
                })
            }
            (_, b"callsite") => self.compound_location(Self::parse_call_site),
            (_, b"fused") => self.compound_location(Self::parse_fused_location),
            (_, b"unknown") => {
                self.advance();
                Ok(Location::unknown(self.cx))
            }
            _ => Err(self.wrong_token("expected location instance")),
        }
    }

    fn compound_location(&mut self, parse: impl FnOnce(&mut Self) -> Result<Location>) -> Result<Location> {
        let (start, location) = (self.token.start, self.nested(parse)?);
        self.check_size(start, location.0.summary(self.cx))?;
        Ok(location)
    }

    fn parse_name_location(&mut self, name: Identifier) -> Result<Location> {
        let mut child = Location::unknown(self.cx);
        if self.consume_kind(TokenKind::LeftParen) {
            child = self.parse_bare_location()?;
            self.expect_kind(TokenKind::RightParen, "expected ')' after child location of NameLoc")?;
        }
        Ok(Location::name(self.cx, name, child))
    }

    /// Reads `1`, `1:2`, `1:2 to :4` or `1:2 to 3:4`.
    fn parse_file_range(&mut self, file: Identifier) -> Result<Location> {
        const NO_LINE: &str = "expected integer line number in FileLineColRange";
        const NO_COLUMN: &str = "expected integer column number in FileLineColRange";
        let line = self.parse_coordinate(NO_LINE)?;
        if !self.consume_kind(TokenKind::Colon) {
            return Ok(Location::file_line_column(self.cx, file, line, 0));
        }
        let start = (line, self.parse_coordinate(NO_COLUMN)?);
        let mut end = start;
        if self.consume("to") {
            if self.at_kind(TokenKind::Integer) {
                end.0 = self.parse_coordinate(NO_LINE)?;
            }
            self.expect_kind(TokenKind::Colon, "expected either integer or `:` post `to` in FileLineColRange")?;
            end.1 = self.parse_coordinate(NO_COLUMN)?;
        }
        Ok(Location::file_range(self.cx, file, start, end))
    }

    #[inline]
    fn parse_coordinate(&mut self, fault: &str) -> Result<u32> {
        let value = self.at_kind(TokenKind::Integer).then(|| unsigned_value(self.spelling())).flatten();
        let value = value.and_then(|value| value.try_into().ok()).ok_or_else(|| self.wrong_token(fault))?;
        self.advance();
        Ok(value)
    }

    fn parse_call_site(&mut self) -> Result<Location> {
        self.advance();
        self.expect_in("(", " in callsite location")?;
        let callee = self.parse_bare_location()?;
        if !self.consume("at") {
            return Err(self.wrong_token("expected 'at' in callsite location"));
        }
        let caller = self.parse_bare_location()?;
        self.expect_in(")", " in callsite location")?;
        Ok(Location::call_site(self.cx, callee, caller))
    }

    fn parse_fused_location(&mut self) -> Result<Location> {
        self.advance();
        let mut metadata = None;
        if self.consume("<") {
            metadata = Some(self.parse_attribute()?);
            self.expect_in(">", " after fused location metadata")?;
        }
        let mut locations = SmallVec::<[Location; 4]>::new();
        self.parse_list_in(Delimiter::Square, " in fused location", |p| {
            p.parse_bare_location().map(|location| locations.push(location))
        })?;
        Ok(Location::fused(self.cx, &locations, metadata))
    }
}
