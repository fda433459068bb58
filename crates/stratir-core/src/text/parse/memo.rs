//! Memos from a piece of source text to what it stands for, so that a repeat is neither parsed nor interned.
//!
//! This is sound because an alias is never redefined, so within a file the same text always means the same.

use std::hash::{BuildHasher, Hasher};

use hashbrown::HashTable;

use super::Parser;
use super::lexer::TokenKind;
use crate::text::window::{WINDOW_LEN, Window, is_same_name};
use crate::{Attribute, Identifier, Result, Type};

pub(super) type Map<K, V> = hashbrown::HashMap<K, V, foldhash::fast::RandomState>;

/// Longer text is rarely repeated, and the bound keeps the search for its end from making nesting quadratic.
pub(super) const LONGEST_KEY: usize = 256;

/// A full memo starts again, so that text which never repeats costs neither memory nor cache misses.
const CAPACITY: usize = 7 << 10;

pub(super) struct Memo<'p, T> {
    entries: HashTable<(&'p [u8], T)>,
    hasher: foldhash::fast::RandomState,
}

impl<T> Default for Memo<'_, T> {
    fn default() -> Self {
        Self { entries: HashTable::new(), hasher: Default::default() }
    }
}

#[inline(always)]
fn hash_of(hasher: &impl BuildHasher, text: &[u8]) -> u64 {
    let mut hasher = hasher.build_hasher();
    hasher.write(text);
    hasher.finish()
}

impl<'p, T: Copy> Memo<'p, T> {
    #[inline(always)]
    pub(super) fn get(&self, text: &[u8]) -> Option<T> {
        if text.len() > LONGEST_KEY {
            return None;
        }
        self.entries.find(hash_of(&self.hasher, text), |(key, _)| is_same_name(key, text)).map(|&(_, value)| value)
    }

    #[inline(never)]
    pub(super) fn insert(&mut self, text: &'p [u8], value: T) {
        if text.len() > LONGEST_KEY {
            return;
        }
        if self.entries.len() == CAPACITY {
            self.entries.clear();
        }
        let hash = |(key, _): &(&[u8], T)| hash_of(&self.hasher, key);
        self.entries.entry(hash(&(text, value)), |(key, _)| *key == text, hash).insert((text, value));
    }
}

#[derive(Default)]
pub(super) struct Memos<'p> {
    pub(super) identifiers: Memo<'p, Identifier>,
    pub(super) types: Memo<'p, Type>,
    pub(super) attributes: Memo<'p, Attribute>,
    /// From the `<` of a long dialect body inside another to its end, so that each level need not scan it again.
    pub(super) body_ends: Map<usize, usize>,
    /// The recursive types whose bodies are being read.
    open_types: crate::HashSet<Type>,
}

impl<'p> Parser<'p> {
    /// Reads the body of a type that may contain itself.
    pub fn inside_type<T>(&mut self, ty: Type, parse: impl FnOnce(&mut Self) -> T) -> T {
        // The first body in the file is the one that counts.
        self.abandon_if_speculative();
        let is_outermost = self.memos.open_types.insert(ty);
        let body = parse(self);
        if is_outermost {
            self.memos.open_types.remove(&ty);
        }
        body
    }

    /// Whether the body of `ty` is being read by [`inside_type`](Self::inside_type).
    pub fn is_inside_type(&self, ty: Type) -> bool {
        self.memos.open_types.contains(&ty)
    }

    /// Reads something that starts at the next token and ends with the bracket that closes the one at `open`.
    /// What `parse` makes of such text must not depend on what follows it.
    #[inline(always)]
    pub(super) fn memoized<T: Copy>(
        &mut self,
        open: usize,
        memo: impl for<'m> Fn(&'m mut Memos<'p>) -> &'m mut Memo<'p, T>,
        parse: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.memoized_until(self.likely_end(open), memo, parse)
    }

    /// Reads something that starts at the next token, and is guessed to stop at `end`.
    #[inline(always)]
    fn memoized_until<T: Copy>(
        &mut self,
        end: Option<usize>,
        memo: impl for<'m> Fn(&'m mut Memos<'p>) -> &'m mut Memo<'p, T>,
        parse: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let end = end.filter(|_| self.memos.open_types.is_empty());
        let key = end.map(|end| &self.text[self.token.start..end]);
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

    /// Guesses where the `<` or `{` at `open` is closed. A wrong guess, due to a string perhaps, only costs the memo.
    #[inline]
    fn likely_end(&self, open: usize) -> Option<usize> {
        let text = self.text;
        let (opening, closing) = match text.get(open)? {
            b'<' => (b'<', b'>'),
            b'{' => (b'{', b'}'),
            _ => return None,
        };
        let mut depth = 1;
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
