//! The locations that exporters write after each op, read without the lexer: `loc("file":1:2)`, `loc("name")` and
//! `loc("name"("file":1:2))`. A space, an escape or anything else leaves a location to the general parser.

use super::Parser;
use super::lexer::skip_plain;
use super::text_map::Key;
use crate::{Attribute, AttributeKind, Identifier, Location};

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

impl Parser<'_> {
    /// Reads a location whose `loc` is the next token, if it is a plain one.
    pub(super) fn parse_plain_location(&mut self) -> Option<Location> {
        let (cx, mut cursor) = (self.cx, Cursor { text: self.text, at: self.token.end });
        cursor.consume(b'(')?;
        let first = cursor.string()?;
        let name = &first.text()[1..first.text().len() - 1];
        let location = if cursor.consume(b')').is_some() {
            Location::name(cx, Identifier::new(cx, name), Location::unknown(cx))
        } else if cursor.consume(b'(').is_some() {
            let (file, (line, column)) = (cursor.string()?, cursor.line_and_column()?);
            cursor.consume(b')')?;
            let file = self.identifier(file);
            Attribute::prefetch(cx, AttributeKind::String { bytes: name, ty: None });
            let position = Location::file_line_column(cx, file, line, column);
            Location::name(cx, Identifier::new(cx, name), position)
        } else {
            let (line, column) = cursor.line_and_column()?;
            Location::file_line_column(cx, self.identifier(first), line, column)
        };
        self.resume_at(cursor.at);
        Some(location)
    }
}
