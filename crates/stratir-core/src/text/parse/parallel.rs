//! Reading the top level of a large file on several threads.
//!
//! The text is cut after lines that hold only `}`, in the hope that a top-level op starts there. Each piece is read on
//! speculation, knowing only the aliases that open the file. The main parser then goes through the file in order. Where
//! it arrives exactly at the start of a piece, and nothing before could have changed its meaning, it takes the piece's
//! ops. All else it reads itself, so results and errors are those of one thread.

use std::ops::Range;

use memchr::memmem;
use rayon::prelude::*;

use super::Parser;
use super::lexer::{Token, TokenKind, skip_blanks};
use super::locations::Located;
use super::named::Aliases;
use crate::storage::source_map::SourceOrigin;
use crate::{Block, Context, InsertionPoint, Ir, Location, Op, Result};

const SHORTEST_PIECE: usize = 192 << 10;

/// How much text past its end a piece can see. It needs the next token, to be sure that its last op has ended.
const LOOKAHEAD: usize = 4096;

/// A part of the file that was read without an error, and defines no value at the top level.
pub(super) struct Piece<'p> {
    range: Range<usize>,
    module: Op,
    body: Block,
    /// Those that it defines itself.
    aliases: Aliases<'p>,
    deferred_locations: Vec<(Located, Token)>,
}

fn cut(text: &[u8], mut start: usize) -> Vec<Range<usize>> {
    // Each piece copies the aliases before `start`, which has to stay a small part of its work.
    let shortest = SHORTEST_PIECE.max(start);
    let mut pieces = Vec::new();
    while start < text.len() {
        let from = text.len().min(start + shortest);
        let line_ends = memmem::find_iter(&text[from..], b"\n}").map(|at| from + at + 2);
        let mut next_tokens =
            line_ends.filter(|&at| matches!(text.get(at), Some(b'\n' | b'\r'))).map(|at| skip_blanks(text, at));
        // Another brace shows that the last one closed a nested region.
        let end = next_tokens.find(|&at| text.get(at) != Some(&b'}')).unwrap_or(text.len());
        pieces.push(start..end);
        start = end;
    }
    pieces
}

impl<'p> Parser<'p> {
    /// Reads what it can of the rest of the file ahead. The pieces come last to first.
    pub(super) fn read_ahead(&self) -> Vec<Piece<'p>> {
        let (cx, text, origin, aliases) = (self.cx, self.text, &self.origin, &self.aliases);
        if !cx.is_multithreading_enabled() || text.len() < 2 * SHORTEST_PIECE || !aliases.distinct.is_empty() {
            return Vec::new();
        }
        let ranges = cut(text, self.token.start);
        // One piece that is most of the file would leave the other threads idle.
        if ranges.iter().any(|range| range.len() > text.len() / 4 * 3) || rayon::current_num_threads() == 1 {
            return Vec::new();
        }
        let read = |range| read_piece(cx, text, origin, aliases, range);
        ranges.into_par_iter().rev().with_max_len(1).filter_map(read).collect()
    }

    /// Takes over the piece that starts at the next token, if there is one that fits, and tells whether it did.
    #[inline]
    pub(super) fn adopt(&mut self, pieces: &mut Vec<Piece<'p>>, body: Block) -> Result<bool> {
        while let Some(piece) = pieces.pop_if(|piece| piece.range.start <= self.token.start) {
            let fits = piece.range.start == self.token.start
                && self.value_names.is_empty()
                && !piece.aliases.types.keys().any(|name| self.aliases.types.contains_key(name))
                && !piece.aliases.attributes.keys().any(|name| self.aliases.attributes.contains_key(name));
            if let Some((first, last)) = piece.body.first_op(self.cx).zip(piece.body.last_op(self.cx)).filter(|_| fits)
            {
                self.ir.move_ops(first, last, InsertionPoint::End(body))?;
            }
            self.ir.erase_op(piece.module)?;
            if fits {
                self.aliases.types.extend(piece.aliases.types);
                self.aliases.attributes.extend(piece.aliases.attributes);
                self.deferred_locations.extend(piece.deferred_locations);
                self.resume_at(piece.range.end);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Makes a piece fail that is about to do something whose order matters. Tells whether this parser reads one.
    pub(super) fn abandon_if_speculative(&mut self) -> bool {
        if self.is_speculative {
            self.resume_at(self.text.len());
            self.is_abandoned = true;
        }
        self.is_speculative
    }

    /// Erases the pieces that were never reached.
    pub(super) fn discard_pieces(&mut self, pieces: Vec<Piece<'p>>) -> Result<()> {
        pieces.into_iter().try_for_each(|piece| self.ir.erase_op(piece.module))
    }
}

fn read_piece<'p>(
    cx: &'p Context,
    text: &'p [u8],
    origin: &SourceOrigin,
    known: &Aliases<'p>,
    range: Range<usize>,
) -> Option<Piece<'p>> {
    // Resources take their names in the context in the order in which they are met.
    if [&b"dense_resource"[..], b"{-#"].iter().any(|word| memmem::find(&text[range.clone()], word).is_some()) {
        return None;
    }
    let mut parser = Parser::with_origin(Ir::new(cx), &text[..text.len().min(range.end + LOOKAHEAD)], origin.clone());
    parser.is_speculative = true;
    (parser.aliases.types, parser.aliases.attributes) = (known.types.clone(), known.attributes.clone());
    parser.resume_at(range.start);
    let read = parser.run(|p| {
        let (module, body) = p.parse_top_level(Location::unknown(cx), |p, body| {
            while p.token.start < range.end && !p.at_kind(TokenKind::End) {
                p.parse_top_level_item(body)?;
            }
            p.check_values_are_defined()
        })?;
        let stands_alone = p.token.start == range.end
            && !p.is_abandoned
            && p.aliases.distinct.is_empty()
            && body.ops(cx).all(|op| op.result_count(cx) == 0);
        if !stands_alone {
            return p.ir.erase_op(module).map(|()| None);
        }
        let (mut aliases, deferred_locations) =
            (std::mem::take(&mut p.aliases), std::mem::take(&mut p.deferred_locations));
        aliases.types.retain(|name, _| !known.types.contains_key(name));
        aliases.attributes.retain(|name, _| !known.attributes.contains_key(name));
        Ok(Some(Piece { range: range.clone(), module, body, aliases, deferred_locations }))
    });
    // The main parser meets an error again, and reports it.
    read.ok().flatten()
}
