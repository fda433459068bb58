//! Memos from a piece of source text to what it stands for, so that a repeat is neither parsed nor interned.
//!
//! This is sound because an alias is never redefined, so within a file the same text always means the same.

use super::Parser;
use super::lexer::{Token, TokenKind};
use super::repeats::Repeats;
use super::text_map::{Key, LONGEST_KEY, TextMap};
use crate::define::OpDef;
use crate::text::window::{WINDOW_LEN, Window};
use crate::{Attribute, Identifier, OpName, Result, Type};

pub(super) type Map<K, V> = hashbrown::HashMap<K, V, foldhash::fast::RandomState>;

#[derive(Default)]
pub(super) struct Memos {
    pub(super) identifiers: TextMap<Identifier>,
    pub(super) types: TextMap<Type>,
    pub(super) attributes: TextMap<Attribute>,
    /// Arrays and dictionaries, which repeat less, and would crowd out the other attributes.
    pub(super) aggregates: TextMap<Attribute>,
    pub(super) generic_names: TextMap<OpName>,
    /// For a name without a dialect, what it meant when it was last read.
    pub(super) custom_names: TextMap<(OpName, &'static OpDef)>,
    /// Absent where the text is too short to repay it.
    pub(super) repeats: Option<Box<Repeats>>,
}

impl Memos {
    pub(super) fn for_text(text: &[u8]) -> Self {
        const SHORTEST_WITH_REPEATS: usize = 1024;
        Self { repeats: (text.len() > SHORTEST_WITH_REPEATS).then(Box::default), ..Self::default() }
    }

    /// Makes them fit for a parser that does not know the same aliases.
    pub(super) fn forget_aliases(&mut self) {
        self.types.forget_aliases();
        self.attributes.forget_aliases();
        self.aggregates.forget_aliases();
        self.repeats.iter_mut().for_each(|repeats| repeats.forget_aliases());
    }
}

impl<'p> Parser<'p> {
    #[inline(always)]
    pub(super) fn key_of(&self, token: Token) -> Key<'p> {
        Key::new(self.text, token.start, token.end)
    }

    /// Reads the body of a type that may contain itself.
    pub fn inside_type<T>(&mut self, ty: Type, parse: impl FnOnce(&mut Self) -> T) -> T {
        // The first body in the file is the one that counts.
        self.abandon_if_speculative();
        let is_outermost = self.open_types.insert(ty);
        let body = parse(self);
        if is_outermost {
            self.open_types.remove(&ty);
        }
        body
    }

    /// Whether the body of `ty` is being read by [`inside_type`](Self::inside_type).
    pub fn is_inside_type(&self, ty: Type) -> bool {
        self.open_types.contains(&ty)
    }

    /// Reads something that starts at the next token and ends with the bracket that closes the one at `open`.
    /// What `parse` makes of such text must not depend on what follows it.
    #[inline(always)]
    pub(super) fn memoized<T: Copy>(
        &mut self,
        open: usize,
        memo: impl Fn(&mut Memos) -> &mut TextMap<T>,
        parse: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.memoized_until(self.likely_end(open), memo, parse)
    }

    /// Reads something that starts at the next token, and is guessed to stop at `end`.
    #[inline(always)]
    fn memoized_until<T: Copy>(
        &mut self,
        end: Option<usize>,
        memo: impl Fn(&mut Memos) -> &mut TextMap<T>,
        parse: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let end = end.filter(|_| self.open_types.is_empty());
        let key = end.map(|end| Key::new(self.text, self.token.start, end));
        if let (Some(end), Some(value)) = (end, key.and_then(|key| memo(&mut self.memos).get(key))) {
            self.resume_at(end);
            return Ok(value);
        }
        let value = parse(self)?;
        if let Some(key) = key.filter(|_| end == Some(self.consumed)) {
            memo(&mut self.memos).insert(key, value);
        }
        Ok(value)
    }

    /// Reads the type of an op in generic form, which is followed by a location or by the end of the line.
    #[inline]
    pub(super) fn parse_type_that_ends_op(&mut self) -> Result<Type> {
        if !self.at_kind(TokenKind::LeftParen) {
            return self.parse_type();
        }
        // The op's own parentheses do not count as a level of nesting.
        self.memoized_until(self.likely_end_of_op(), |memos| &mut memos.types, Self::parse_function_type_text)
    }

    #[inline]
    fn likely_end_of_op(&self) -> Option<usize> {
        let (text, first) = (self.text, self.token.start);
        for start in (first..first + LONGEST_KEY).step_by(WINDOW_LEN) {
            let window = Window::at(text, start)?;
            for at in (window.is(b'\n') | window.is(b'\r') | window.is(b'(')).offsets().map(|offset| start + offset) {
                if text[at] != b'(' {
                    return Some(at);
                } else if text[first..at].ends_with(b" loc") {
                    return Some(at - b" loc".len());
                }
            }
        }
        None
    }

    /// Guesses where the bracket at `open` is closed. A wrong guess, due to a string perhaps, only costs the memo.
    #[inline(always)]
    fn likely_end(&self, open: usize) -> Option<usize> {
        let text = self.text;
        let (opening, closing) = match text.get(open)? {
            b'<' => (b'<', b'>'),
            b'{' => (b'{', b'}'),
            b'[' => (b'[', b']'),
            _ => return None,
        };
        // Most are short and flat, and a loop would end in a branch that cannot be predicted.
        if let Some(near) = text[open + 1..].first_chunk::<{ 2 * WINDOW_LEN }>() {
            let windows = near.as_chunks().0.iter().map(|&bytes| Window::new(bytes));
            let brackets = windows.rfold(0, |later, it| later << WINDOW_LEN | (it.is(opening) | it.is(closing)).bits());
            let first = brackets.trailing_zeros() as usize;
            if near.get(first) == Some(&closing) && text[open + first] != b'-' {
                return Some(open + first + 2);
            }
        }
        self.likely_end_of_nested(open, opening, closing)
    }

    #[inline(never)]
    fn likely_end_of_nested(&self, open: usize, opening: u8, closing: u8) -> Option<usize> {
        let (text, mut depth) = (self.text, 1);
        for start in (open + 1..text.len().min(open + LONGEST_KEY)).step_by(WINDOW_LEN) {
            let window = Window::padded(text, start);
            for at in (window.is(opening) | window.is(closing)).offsets().map(|offset| start + offset) {
                if text[at] == opening {
                    depth += 1;
                } else if text[at - 1] != b'-' {
                    depth -= 1;
                    if depth == 0 {
                        return Some(at + 1);
                    }
                }
            }
        }
        None
    }
}
