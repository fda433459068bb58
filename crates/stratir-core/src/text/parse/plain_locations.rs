//! The locations that exporters write after each op, read without the lexer: `loc("file":1:2)`, `loc("name")` and
//! `loc("name"("file":1:2))`. A space, an escape or anything else leaves a location to the general parser.

use super::Parser;
use super::lexer::skip_plain;
use super::locations::Located;
use super::text_map::Key;
use crate::attributes::storage::Hashed;
use crate::{Context, Identifier, Location, Op, Result};

struct Cursor<'t> {
    text: &'t [u8],
    at: usize,
}

impl<'t> Cursor<'t> {
    #[inline(always)]
    fn consume(&mut self, byte: u8) -> Option<()> {
        (self.text.get(self.at) == Some(&byte)).then(|| self.at += 1)
    }

    /// Gives it with its quotes.
    #[inline(always)]
    fn string(&mut self) -> Option<Key<'t>> {
        let start = self.at;
        self.consume(b'"')?;
        self.at = skip_plain(self.text, self.at);
        self.consume(b'"').map(|()| Key::new(self.text, start, self.at))
    }

    /// Reads a colon and up to nine digits.
    #[inline(always)]
    fn coordinate(&mut self) -> Option<u32> {
        self.consume(b':')?;
        let (start, mut value) = (self.at, 0);
        while let Some(digit) = self.text.get(self.at).filter(|byte| byte.is_ascii_digit() && self.at < start + 9) {
            (value, self.at) = (value * 10 + u32::from(digit - b'0'), self.at + 1);
        }
        (self.at != start).then_some(value)
    }

    /// Reads what follows the name of a file: `:1:2)`.
    #[inline(always)]
    fn line_and_column(&mut self) -> Option<(u32, u32)> {
        Some((self.coordinate()?, self.coordinate()?)).filter(|_| self.consume(b')').is_some())
    }
}

/// A location that has been read, but not interned.
pub(super) enum PlainLocation<'t> {
    Name(Hashed<'t>),
    Position(Hashed<'t>),
    NamedPosition([Hashed<'t>; 2]),
}

impl PlainLocation<'_> {
    fn parts(&self) -> &[Hashed<'_>] {
        match self {
            Self::Name(part) | Self::Position(part) => std::slice::from_ref(part),
            Self::NamedPosition(parts) => parts,
        }
    }

    pub(super) fn intern(&self, cx: &Context) -> Location {
        let (name, child) = match self {
            Self::Position(position) => return Location(position.intern(cx)),
            Self::Name(name) => (name, Location::unknown(cx)),
            Self::NamedPosition([name, position]) => (name, Location(position.intern(cx))),
        };
        Location::name(cx, Identifier(name.intern(cx)), child)
    }
}

impl<'p> Parser<'p> {
    /// Reads a location whose `loc` is the next token, if it is a plain one.
    #[inline(always)]
    pub(super) fn parse_plain_location(&mut self) -> Option<PlainLocation<'p>> {
        let (cx, mut cursor) = (self.cx, Cursor { text: self.text, at: self.token.end });
        cursor.consume(b'(')?;
        let first = cursor.string()?;
        let name = || Hashed::string(cx, &first.text()[1..first.text().len() - 1]);
        let location = if cursor.consume(b')').is_some() {
            PlainLocation::Name(name())
        } else if cursor.consume(b'(').is_some() {
            let (file, place) = (cursor.string()?, cursor.line_and_column()?);
            cursor.consume(b')')?;
            PlainLocation::NamedPosition([name(), Hashed::position(cx, self.identifier(file), place)])
        } else {
            let place = cursor.line_and_column()?;
            PlainLocation::Position(Hashed::position(cx, self.identifier(first), place))
        };
        self.resume_at(cursor.at);
        Some(location)
    }

    /// Reads the location after an op. A plain one waits for a few more, or for the end of the region: each takes a
    /// search in a large table, and several of those wait for memory no longer than one.
    #[inline(never)]
    pub(super) fn parse_op_location(&mut self, op: Op) -> Result<()> {
        const MOST_WAITING: usize = 16;
        let Some(location) = self.parse_plain_location() else {
            let location = self.parse_general_location()?;
            return self.locate(Located::Op(op), Some(location));
        };
        self.waiting_locations.push((op, location));
        if self.waiting_locations.len() < MOST_WAITING { Ok(()) } else { self.set_waiting_locations() }
    }

    #[inline(always)]
    pub(super) fn settle_locations(&mut self) -> Result<()> {
        if self.waiting_locations.is_empty() { Ok(()) } else { self.set_waiting_locations() }
    }

    #[inline(never)]
    fn set_waiting_locations(&mut self) -> Result<()> {
        let (cx, waiting) = (self.cx, &self.waiting_locations);
        waiting.iter().flat_map(|(_, location)| location.parts()).for_each(|part| part.prefetch_match(cx));
        // A custom syntax may have erased an op before its own.
        let mut live = waiting.iter().filter(|(op, _)| op.is_live(cx));
        let outcome = live.try_for_each(|(op, location)| self.ir.set_location(*op, location.intern(cx)));
        self.waiting_locations.clear();
        outcome
    }
}
