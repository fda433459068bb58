//! Reading the top level of a large file, or the body of its one module, on several threads.
//!
//! The text is cut after lines that hold only `}`, in the hope that an op of that level starts there. Each piece is read
//! on speculation, knowing only the aliases that open the file. The main parser then goes through the file in order.
//! Where it arrives exactly at the start of a piece, and nothing before could have changed its meaning, it takes the
//! piece's ops. All else it reads itself, so results and errors are those of one thread.

use std::ops::Range;
use std::sync::Mutex;

use memchr::memmem;
use rayon::prelude::*;

use super::Parser;
use super::lexer::{Token, TokenKind, skip_blanks};
use super::locations::Located;
use super::memo::Memos;
use super::named::Aliases;
use crate::context::lock;
use crate::storage::source_map::SourceOrigin;
use crate::{Block, Context, Ir, Location, Op, Result};

const SHORTEST_TEXT: usize = 384 << 10;
const SHORTEST_PIECE: usize = 64 << 10;

/// Each piece has a cost of its own, so the first ones are long, and the last ones short to keep all threads busy. A
/// piece is what remains of the text, divided by this and by the number of threads.
const PIECES_PER_THREAD: usize = 4;

/// How much text past its end a piece can see. It needs the next token, to be sure that its last op has ended.
const LOOKAHEAD: usize = 4096;

/// A part of the file that was read without an error, and defines no value at the top level.
pub(super) struct Piece<'p> {
    start: usize,
    /// How many regions it expects around its ops, that of the file aside.
    depth: usize,
    /// Where its last token ends.
    consumed: usize,
    module: Op,
    /// Listed, since following links from one cold op to the next is slow.
    ops: Vec<Op>,
    /// Those that it defines itself.
    aliases: Aliases<'p>,
    deferred_locations: Vec<(Located, Token)>,
}

/// The places at which the ops of one level seem to start.
struct Boundaries<'t> {
    text: &'t [u8],
    depth: usize,
    /// A line break, the indentation of the level, and a closing brace.
    closing: Vec<u8>,
}

impl<'t> Boundaries<'t> {
    fn of_file(text: &'t [u8]) -> Self {
        Self { text, depth: 0, closing: b"\n}".to_vec() }
    }

    /// Those inside the op at `start`, whose second line shows their indentation.
    fn inside(text: &'t [u8], start: usize) -> Option<Self> {
        const LONGEST_INDENT: usize = 8;
        let first = skip_blanks(text, start + memchr::memchr(b'\n', &text[start..])?);
        let line_break = memchr::memrchr(b'\n', &text[..first]).filter(|at| first - at <= LONGEST_INDENT + 1)?;
        Some(Self { text, depth: 1, closing: [&text[line_break..first], b"}"].concat() })
    }

    /// The boundary after the closing line that starts at `at`, if there is one.
    fn behind(&self, at: usize) -> Option<usize> {
        const LONGEST_TAIL: usize = 256;
        let (text, brace_end) = (self.text, at + self.closing.len());
        let tail = &text[brace_end..text.len().min(brace_end + LONGEST_TAIL)];
        let tail = &tail[..memchr::memchr2(b'\n', b'\r', tail)?];
        let ends_op = tail.is_empty() || tail.starts_with(b" loc(") || tail.ends_with(b") -> ()");
        // Another brace shows that the last one closed a nested region.
        ends_op.then(|| skip_blanks(text, brace_end + tail.len())).filter(|&next| text.get(next) != Some(&b'}'))
    }

    fn first_after(&self, from: usize) -> usize {
        let mut closings = memmem::find_iter(self.text.get(from..).unwrap_or_default(), &self.closing);
        closings.find_map(|at| self.behind(from + at)).unwrap_or(self.text.len())
    }

    /// Cuts the text from `start` on into pieces, unless one would be most of it and leave the other threads idle.
    fn cut(&self, mut start: usize) -> Option<Vec<Range<usize>>> {
        // Each piece copies the aliases before `start`, which has to stay a small part of its work.
        let (shortest, mut pieces) = (SHORTEST_PIECE.max(start), Vec::new());
        while start < self.text.len() {
            let share = (self.text.len() - start) / (PIECES_PER_THREAD * rayon::current_num_threads());
            pieces.push(start..self.first_after(start + shortest.max(share)));
            start = pieces[pieces.len() - 1].end;
        }
        (pieces.len() > 1 && pieces.iter().all(|range| range.len() <= self.text.len() / 4 * 3)).then_some(pieces)
    }

    /// The parts of a piece that use no resource, which only the main parser can read.
    fn without_resources(&self, Range { mut start, end }: Range<usize>) -> Vec<Range<usize>> {
        const MOST_PARTS: usize = 4;
        let has_metadata = self.text.trim_ascii_end().ends_with(b"#-}");
        let metadata = has_metadata.then(|| memmem::find(&self.text[start..end], b"{-#")).flatten();
        let end = metadata.map_or(end, |at| start + at);
        let mut parts = Vec::new();
        while start < end && parts.len() < MOST_PARTS {
            let Some(at) = memmem::find(&self.text[start..end], b"dense_resource").map(|at| start + at) else {
                parts.push(start..end);
                break;
            };
            let mut closings = memmem::rfind_iter(&self.text[start..at], &self.closing);
            let before = closings.find_map(|closing| self.behind(start + closing)).filter(|&boundary| boundary <= at);
            parts.extend(before.map(|before| start..before));
            start = self.first_after(at);
        }
        parts
    }
}

impl<'p> Parser<'p> {
    /// Reads what it can of the rest of the file ahead.
    pub(super) fn read_ahead(&mut self) {
        let (cx, text, origin, aliases, start) = (self.cx, self.text, &self.origin, &self.aliases, self.token.start);
        if !cx.is_multithreading_enabled() || text.len() < SHORTEST_TEXT || !aliases.distinct.is_empty() {
            return;
        }
        let whole = Boundaries::of_file(text);
        let in_module = || {
            let inner =
                Boundaries::inside(text, start).filter(|_| self.at("module") || self.at("\"builtin.module\""))?;
            Some((inner.cut(inner.first_after(start))?, inner))
        };
        let Some((ranges, boundaries)) = whole.cut(start).map(|ranges| (ranges, whole)).or_else(in_module) else {
            return self.read_large_literals();
        };
        if rayon::current_num_threads() > 1 {
            let parts = |range| boundaries.without_resources(range).into_iter();
            // The memos of a piece that went well serve the next.
            let idle_memos = Mutex::new(Vec::new());
            let read = |range| {
                let memos = lock(&idle_memos).pop().unwrap_or_else(|| Memos::for_text(text));
                let (piece, memos) = read_piece(cx, text, origin, aliases, memos, range, boundaries.depth)?;
                lock(&idle_memos).push(memos);
                Some(piece)
            };
            // The bridge hands the pieces out in order.
            self.pieces = ranges.into_iter().par_bridge().flat_map_iter(parts).filter_map(read).collect();
            self.pieces.sort_unstable_by_key(|piece| std::cmp::Reverse(piece.start));
            self.aliases.attributes.reserve(self.pieces.iter().map(|piece| piece.aliases.attributes.len()).sum());
        }
    }

    /// Takes over the piece that starts at the next token, if there is one that fits, and tells whether it did.
    #[inline(always)]
    pub(super) fn adopt(&mut self, body: Block) -> Result<bool> {
        if self.pieces.is_empty() { Ok(false) } else { self.adopt_next(body) }
    }

    #[inline(never)]
    fn adopt_next(&mut self, body: Block) -> Result<bool> {
        while let Some(piece) = self.pieces.pop_if(|piece| piece.start <= self.token.start) {
            let fits = piece.start == self.token.start
                && self.scope.as_ref().is_some_and(|scope| scope.depth == piece.depth)
                && self.default_dialect == "builtin"
                && self.value_names.is_empty()
                && !piece.aliases.types.keys().any(|name| self.aliases.types.contains_key(name))
                && !piece.aliases.attributes.keys().any(|name| self.aliases.attributes.contains_key(name));
            if fits {
                self.ir.append_moved_unchecked(body, &piece.ops);
            }
            self.ir.erase_op(piece.module)?;
            if fits {
                self.aliases.types.extend(piece.aliases.types);
                self.aliases.attributes.extend(piece.aliases.attributes);
                self.deferred_locations.extend(piece.deferred_locations);
                self.resume_at(piece.consumed);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Makes a piece fail that is about to do something whose order matters. Tells whether this parser reads one.
    pub(crate) fn abandon_if_speculative(&mut self) -> bool {
        if self.is_speculative {
            self.resume_at(self.text.len());
            self.is_abandoned = true;
        }
        self.is_speculative
    }

    /// Erases the pieces that were never reached.
    pub(super) fn discard_pieces(&mut self) -> Result<()> {
        self.pieces.drain(..).try_for_each(|piece| self.ir.erase_op(piece.module))
    }
}

fn read_piece<'p>(
    cx: &'p Context,
    text: &'p [u8],
    origin: &SourceOrigin,
    known: &Aliases<'p>,
    memos: Memos,
    range: Range<usize>,
    depth: usize,
) -> Option<(Piece<'p>, Memos)> {
    let visible = &text[..text.len().min(range.end + LOOKAHEAD)];
    let mut parser = Parser::with_origin(Ir::new(cx), visible, origin.clone(), memos);
    (parser.is_speculative, parser.outer_depth) = (true, depth);
    (parser.aliases.types, parser.aliases.attributes) = (known.types.clone(), known.attributes.clone());
    parser.resume_at(range.start);
    let read = parser.run(|p| {
        let (mut ops, mut has_results) = (Vec::new(), false);
        let (module, _) = p.parse_top_level(Location::unknown(cx), |p, body| {
            while p.token.start < range.end && !matches!(p.token.kind, TokenKind::End | TokenKind::RightBrace) {
                if depth == 0 { p.parse_top_level_item(body) } else { p.parse_op(body) }?;
                let mut next = ops.last().map_or(body.first_op(cx), |last: &Op| last.next(cx));
                while let Some(op) = next {
                    has_results |= op.result_count(cx) != 0;
                    next = ops.push_mut(op).next(cx);
                }
            }
            p.check_values_are_defined()
        })?;
        let stands_alone = (range.start + 1..=range.end).contains(&p.token.start)
            && !p.is_abandoned
            && p.aliases.distinct.is_empty()
            && !has_results;
        if !stands_alone {
            return p.ir.erase_op(module).map(|()| None);
        }
        let (mut aliases, deferred_locations) =
            (std::mem::take(&mut p.aliases), std::mem::take(&mut p.deferred_locations));
        aliases.types.retain(|name, _| !known.types.contains_key(name));
        aliases.attributes.retain(|name, _| !known.attributes.contains_key(name));
        // Whether this piece counts, and with it its aliases, is not known yet.
        if !aliases.types.is_empty() || !aliases.attributes.is_empty() {
            p.memos.forget_aliases();
        }
        let piece = Piece { start: range.start, depth, consumed: p.consumed, module, ops, aliases, deferred_locations };
        Ok(Some((piece, std::mem::take(&mut p.memos))))
    });
    // The main parser meets an error again, and reports it.
    read.ok().flatten()
}
