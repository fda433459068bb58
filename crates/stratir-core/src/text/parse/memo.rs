//! Memos from a piece of source text to what it stands for, so that a repeat is neither parsed nor interned.
//!
//! This is sound because an alias is never redefined, so within a file the same text always means the same.

use super::Parser;
use crate::{Attribute, Identifier, Result, Type};

pub(super) type Map<K, V> = hashbrown::HashMap<K, V, foldhash::fast::RandomState>;

/// Longer text is rarely repeated, and the bound keeps the search for its end from making nesting quadratic.
pub(super) const LONGEST_KEY: usize = 256;

/// A full memo starts again, so that text which never repeats costs neither memory nor cache misses.
const CAPACITY: usize = 7 << 10;

pub(super) struct Memo<'p, T>(Map<&'p [u8], T>);

impl<T> Default for Memo<'_, T> {
    fn default() -> Self {
        Self(Map::default())
    }
}

impl<'p, T: Copy> Memo<'p, T> {
    #[inline]
    pub(super) fn get(&self, text: &[u8]) -> Option<T> {
        if text.len() <= LONGEST_KEY { self.0.get(text).copied() } else { None }
    }

    pub(super) fn insert(&mut self, text: &'p [u8], value: T) {
        if text.len() > LONGEST_KEY {
            return;
        }
        if self.0.len() == CAPACITY {
            self.0.clear();
        }
        self.0.insert(text, value);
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
        let end = self.likely_end(open).filter(|_| self.memos.open_types.is_empty());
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

    /// Guesses where the `<` or `{` at `open` is closed. A wrong guess, due to a string perhaps, only costs the memo.
    #[inline]
    fn likely_end(&self, open: usize) -> Option<usize> {
        let text = &self.text[open..self.text.len().min(open + LONGEST_KEY)];
        let (opening, closing) = match text.first()? {
            b'<' => (b'<', b'>'),
            b'{' => (b'{', b'}'),
            _ => return None,
        };
        let mut depth = 1;
        for at in memchr::memchr2_iter(opening, closing, &text[1..]) {
            if text[at + 1] == opening {
                depth += 1;
            } else if text[at] != b'-' {
                depth -= 1;
                if depth == 0 {
                    return Some(open + at + 2);
                }
            }
        }
        None
    }
}
