//! Moving through the tokens: punctuation, keywords and delimited lists.

use super::lexer::{Token, TokenKind, lex, lex_any, lex_common};
use super::{Parser, Position};
use crate::Result;

/// What stands around a list whose elements are separated by commas.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Delimiter {
    /// Nothing.
    None,
    /// `(` and `)`.
    Paren,
    /// `[` and `]`.
    Square,
    /// `<` and `>`.
    Angle,
    /// `{` and `}`.
    Brace,
    /// `(` and `)`, unless the whole list is left out.
    OptionalParen,
    /// `[` and `]`, unless the whole list is left out.
    OptionalSquare,
    /// `<` and `>`, unless the whole list is left out.
    OptionalAngle,
    /// `{` and `}`, unless the whole list is left out.
    OptionalBrace,
}

impl Delimiter {
    /// The opening and the closing token, and whether the list may be left out.
    #[inline(always)]
    fn brackets(self) -> Option<(&'static str, &'static str, bool)> {
        match self {
            Self::None => None,
            Self::Paren | Self::OptionalParen => Some(("(", ")", self != Self::Paren)),
            Self::Square | Self::OptionalSquare => Some(("[", "]", self != Self::Square)),
            Self::Angle | Self::OptionalAngle => Some(("<", ">", self != Self::Angle)),
            Self::Brace | Self::OptionalBrace => Some(("{", "}", self != Self::Brace)),
        }
    }
}

impl<'p> Parser<'p> {
    /// Whether `, key =` comes next, which ends a list among the fields of a `struct(...)`.
    pub(crate) fn at_next_field(&self) -> bool {
        self.at(",") && {
            let equals = lex(self.text, lex(self.text, self.token.end).end);
            &self.text[equals.start..equals.end] == b"="
        }
    }

    /// Where the next token starts.
    #[inline(always)]
    pub fn position(&self) -> Position {
        Position(self.token.start)
    }

    /// Whether the next token is this punctuation or keyword.
    #[inline(always)]
    pub fn at(&self, token: &str) -> bool {
        self.spelling() == token.as_bytes()
    }

    /// Reads this punctuation or keyword if it comes next, and tells whether it did.
    #[inline(always)]
    pub fn consume(&mut self, token: &str) -> bool {
        let found = self.at(token);
        if found {
            self.advance();
        }
        found
    }

    /// Reads this punctuation or keyword.
    #[inline(always)]
    pub fn expect(&mut self, token: &str) -> Result<()> {
        self.expect_in(token, "")
    }

    /// Like [`expect`](Self::expect), with `context`, such as `" in operand list"`, at the end of the error.
    #[inline(always)]
    pub fn expect_in(&mut self, token: &str, context: &str) -> Result<()> {
        if self.consume(token) { Ok(()) } else { Err(self.expected(token, context)) }
    }

    /// The next token if it is a keyword, which is any bare word. It is not read.
    #[inline]
    pub fn peek_keyword(&self) -> Option<&'p str> {
        self.at_kind(TokenKind::Word).then(|| ascii(self.spelling()))
    }

    /// Reads any keyword.
    pub fn parse_keyword(&mut self) -> Result<&'p str> {
        self.parse_optional_keyword().ok_or_else(|| self.error("expected valid keyword"))
    }

    /// Reads any keyword, if one comes next.
    #[inline]
    pub fn parse_optional_keyword(&mut self) -> Option<&'p str> {
        self.peek_keyword().inspect(|_| self.advance())
    }

    /// Reads one of `keywords` if it comes next, and gives its index.
    pub fn consume_one_of(&mut self, keywords: &[&str]) -> Option<usize> {
        keywords.iter().position(|keyword| self.at(keyword)).inspect(|_| self.advance())
    }

    /// Reads a list, calling `element` for each element. Only a list with delimiters may be empty.
    #[inline]
    pub fn parse_list(&mut self, delimiter: Delimiter, element: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        self.parse_list_in(delimiter, "", element)
    }

    /// Like [`parse_list`](Self::parse_list), with `context` at the end of the error for a missing delimiter.
    #[inline]
    pub fn parse_list_in(
        &mut self,
        delimiter: Delimiter,
        context: &str,
        mut element: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let brackets = delimiter.brackets();
        if let Some((open, close, is_optional)) = brackets {
            if is_optional && !self.at(open) {
                return Ok(());
            }
            self.expect_in(open, context)?;
            if self.consume(close) {
                return Ok(());
            }
        }
        loop {
            element(self)?;
            if !self.consume_kind(TokenKind::Comma) {
                return brackets.map_or(Ok(()), |(_, close, _)| self.expect_in(close, context));
            }
        }
    }

    /// Reads a list, and gives what `element` makes of each element.
    pub fn collect_list<T>(
        &mut self,
        delimiter: Delimiter,
        mut element: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut elements = Vec::new();
        self.parse_list(delimiter, |p| element(p).map(|value| elements.push(value)))?;
        Ok(elements)
    }

    /// Reads the rest of a list, which may be empty, whose opening token has been read.
    #[inline]
    pub fn parse_list_until(&mut self, close: &str, element: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        if self.consume(close) {
            return Ok(());
        }
        self.parse_list(Delimiter::None, element)?;
        if self.consume(close) { Ok(()) } else { Err(self.wrong_token(format!("expected ',' or '{close}'"))) }
    }

    /// The next token.
    #[inline(always)]
    pub(crate) fn token(&self) -> Token {
        self.token
    }

    /// The whole text, which tokens and positions are offsets into.
    #[inline(always)]
    pub(crate) fn text(&self) -> &'p [u8] {
        self.text
    }

    /// The text of the next token.
    #[inline(always)]
    pub(crate) fn spelling(&self) -> &'p [u8] {
        self.spelling_of(self.token)
    }

    #[inline(always)]
    pub(crate) fn spelling_of(&self, token: Token) -> &'p [u8] {
        &self.text[token.start..token.end]
    }

    /// Passes the next token, unless it is the end or invalid.
    #[inline]
    pub(crate) fn advance(&mut self) {
        if !matches!(self.token.kind, TokenKind::Invalid(_)) {
            self.resume_at(self.token.end);
        }
    }

    /// Goes on from any offset, as if a token had just ended there.
    #[inline(never)]
    pub(crate) fn resume_at(&mut self, offset: usize) {
        self.consumed = offset;
        match lex_common(self.text, offset) {
            Some(token) => self.token = token,
            None => self.lex_any_next(),
        }
    }

    /// Apart, so that the common case has no call to save registers for.
    #[inline(never)]
    fn lex_any_next(&mut self) {
        self.token = lex_any(self.text, self.consumed);
    }

    #[inline(always)]
    pub(crate) fn at_kind(&self, kind: TokenKind) -> bool {
        self.token.kind == kind
    }

    #[inline(always)]
    pub(crate) fn consume_kind(&mut self, kind: TokenKind) -> bool {
        let found = self.at_kind(kind);
        if found {
            self.resume_at(self.token.end);
        }
        found
    }

    /// Reads a token of this kind, or fails with `message` as a [`wrong_token`](Self::wrong_token).
    #[inline(always)]
    pub(crate) fn expect_kind(&mut self, kind: TokenKind, message: &str) -> Result<Token> {
        let token = self.token;
        if self.consume_kind(kind) { Ok(token) } else { Err(self.wrong_token(message)) }
    }
}

/// The text of a word or a name, which the lexer has limited to ASCII.
#[inline]
pub(crate) fn ascii(spelling: &[u8]) -> &str {
    str::from_utf8(spelling).unwrap_or_default()
}
