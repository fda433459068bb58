//! Reading the `dense<...>` literals of very long lines on several threads, wherever in the file they are.
//!
//! As with [pieces](super::parallel), the main parser takes one only if it arrives exactly at its start.

use memchr::{memchr, memmem, memrchr};
use rayon::prelude::*;

use super::Parser;
use crate::{Attribute, Ir};

const SHORTEST_LINE: usize = 32 << 10;

/// A literal with its type, and where it starts and ends.
pub(super) struct LargeLiteral {
    start: usize,
    end: usize,
    value: Attribute,
}

/// Where the first literal of each long line starts.
fn starts(text: &[u8]) -> Vec<usize> {
    const LONGEST_LEAD: usize = 1024;
    let (mut starts, mut at) = (Vec::new(), SHORTEST_LINE);
    while at < text.len() {
        let start = memrchr(b'\n', &text[..at]).map_or(0, |line_break| line_break + 1);
        let end = memchr(b'\n', &text[at..]).map_or(text.len(), |len| at + len);
        if end - start >= SHORTEST_LINE {
            starts.extend(memmem::find(&text[start..start + LONGEST_LEAD], b"dense<").map(|lead| start + lead));
        }
        at = end + SHORTEST_LINE;
    }
    starts
}

impl Parser<'_> {
    pub(super) fn read_large_literals(&mut self) {
        let (cx, text, origin, starts) = (self.cx, self.text, &self.origin, starts(self.text));
        let read = |&start: &usize| {
            // A literal whose type has an alias is left to the main parser, which knows what that means there.
            let mut parser = Parser::with_origin(Ir::new(cx), text, origin.clone(), Default::default());
            parser.is_speculative = true;
            parser.resume_at(start);
            let value = parser.parse_attribute().ok()?;
            let stands_alone = !parser.is_abandoned && parser.aliases.distinct.is_empty();
            stands_alone.then_some(LargeLiteral { start, end: parser.consumed, value })
        };
        if starts.len() > 1 && rayon::current_num_threads() > 1 {
            self.large_literals = starts.par_iter().with_max_len(1).filter_map(read).collect();
        }
    }

    /// Passes the literal at the next token, and gives its value, if it has been read ahead.
    #[inline]
    pub(crate) fn take_large_literal(&mut self) -> Option<Attribute> {
        let index = self.large_literals.binary_search_by_key(&self.token.start, |literal| literal.start).ok()?;
        let LargeLiteral { end, value, .. } = self.large_literals[index];
        self.resume_at(end);
        Some(value)
    }
}
