//! Locations that are still offsets into a parsed text.
//!
//! Most ops get the position of their name as their location, and nobody ever asks for it. So the parser stores the
//! offset, and the line and column are worked out and interned on demand. Bytecode has a table of positions instead.

use std::sync::{Arc, PoisonError, RwLock};

use rayon::prelude::*;

use super::prefetch::prefetch;
use super::table::Word;
use super::zeroed::Zeroed;
use crate::text::window::{WINDOW_LEN, Window};
use crate::{Context, Identifier, Location};

const OFFSET_BIT: u32 = 1 << 31;

/// The id of a location attribute or, with the top bit set, an offset into all the texts that a context has parsed.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct PackedLocation(pub(crate) u32);

impl PackedLocation {
    #[inline]
    pub(crate) fn unpack(self, cx: &Context) -> Location {
        match self.interned(cx) {
            Some(location) => location,
            None => cx.sources.resolve(cx, self.0 & !OFFSET_BIT),
        }
    }

    /// The location, unless it is a plain position that has not been interned yet.
    #[inline]
    pub(crate) fn interned(self, cx: &Context) -> Option<Location> {
        (self.0 & OFFSET_BIT == 0).then(|| Location(cx.attribute_by_id(self.0)))
    }
}

impl From<Location> for PackedLocation {
    #[inline]
    fn from(location: Location) -> Self {
        Self(location.0.id())
    }
}

/// A file, a line and a column.
pub(crate) type Place = (Identifier, u32, u32);

/// The places that a bytecode file names. Its reader fills in those that it uses.
pub(crate) struct Positions(Zeroed<[Word; 3]>);

impl Positions {
    #[inline]
    pub(crate) fn set(&self, index: usize, file: Identifier, line: u32, column: u32) {
        self.0[index].iter().zip([file.0.id(), line, column]).for_each(|(word, value)| word.set(value));
    }
}

/// The line structure of one text.
pub(crate) struct Lines {
    file: Identifier,
    /// The line and column of the first byte.
    start: (u32, u32),
    parts: Box<[Part]>,
}

/// The lines of [`PART_LEN`] bytes. Offsets past 4 GiB count as part of the last line before them.
struct Part {
    /// How many lines are above the one that its first byte is in, and where that one starts.
    first_line: u32,
    first_start: u32,
    /// Where the others start.
    starts: Box<[u32]>,
}

const PART_LEN: usize = 1 << 18;

/// Where the lines start that follow a line break in one part of the text.
fn line_starts(text: &[u8], part: usize) -> Box<[u32]> {
    const STRIDE: usize = 4 * WINDOW_LEN;
    const USUAL_LINE_LEN: usize = 32;
    let (from, mut starts) = (part * PART_LEN, Vec::with_capacity(text.len().min(PART_LEN) / USUAL_LINE_LEN));
    let (strides, rest) = text[from..text.len().min(from + PART_LEN)].as_chunks::<STRIDE>();
    let mut last = [0; STRIDE];
    last[..rest.len()].copy_from_slice(rest);
    for (stride, start) in strides.iter().chain([&last]).zip((from..).step_by(STRIDE)) {
        prefetch(text, start + 32 * STRIDE);
        let windows = stride.as_chunks().0.iter().map(|&bytes| Window::new(bytes));
        let mut breaks =
            windows.rfold(0, |later, it| later << WINDOW_LEN | u64::from((it.is(b'\n') | it.is(b'\r')).bits()));
        while breaks != 0 {
            let at = start + breaks.trailing_zeros() as usize;
            breaks &= breaks - 1;
            if (text[at] == b'\n' || text.get(at + 1) != Some(&b'\n')) && at < u32::MAX as usize {
                starts.push(at as u32 + 1);
            }
        }
    }
    starts.into()
}

impl Lines {
    /// A line ends at LF, CRLF or a lone CR.
    pub(crate) fn new(cx: &Context, file: Identifier, start: (u32, u32), text: &[u8]) -> Self {
        const FEWEST_IN_PARALLEL: usize = 4;
        let (numbers, starts_in) = (0..text.len().div_ceil(PART_LEN), |part| line_starts(text, part));
        let starts: Vec<_> = if numbers.len() > FEWEST_IN_PARALLEL && cx.is_multithreading_enabled() {
            numbers.into_par_iter().map(starts_in).collect()
        } else {
            numbers.map(starts_in).collect()
        };
        let mut before = (0, 0);
        let part = |starts: Box<[u32]>| {
            let after = (before.0 + starts.len() as u32, starts.last().copied().unwrap_or(before.1));
            let (first_line, first_start) = std::mem::replace(&mut before, after);
            Part { first_line, first_start, starts }
        };
        // The empty one is for the end of the text.
        Self { file, start, parts: starts.into_iter().chain([Box::default()]).map(part).collect() }
    }

    pub(crate) fn locate(&self, cx: &Context, offset: usize) -> Location {
        let (file, line, column) = self.place(offset);
        Location::file_line_column(cx, file, line, column)
    }

    fn place(&self, offset: usize) -> Place {
        let part = &self.parts[(offset / PART_LEN).min(self.parts.len() - 1)];
        let below = part.starts.partition_point(|&start| start as usize <= offset);
        let line_start = below.checked_sub(1).map_or(part.first_start, |above| part.starts[above]);
        let line = part.first_line + below as u32;
        let first_column = if line == 0 { self.start.1 } else { 1 };
        let column = u32::try_from(offset - line_start as usize).unwrap_or(u32::MAX).saturating_add(first_column);
        (self.file, self.start.0.saturating_add(line), column)
    }
}

/// A text as its parser sees it.
#[derive(Clone)]
pub(crate) enum SourceOrigin {
    /// The text is in the source map, from this offset on.
    Mapped(u32),
    /// The map has no room for it, so its locations are interned right away.
    Unmapped(Arc<Lines>),
}

impl SourceOrigin {
    #[inline]
    pub(crate) fn pack(&self, cx: &Context, offset: usize) -> PackedLocation {
        match self {
            Self::Mapped(base) => PackedLocation(OFFSET_BIT | (base + offset as u32)),
            Self::Unmapped(lines) => lines.locate(cx, offset).into(),
        }
    }
}

#[derive(Default)]
pub(crate) struct SourceMap(RwLock<Texts>);

#[derive(Default)]
struct Texts {
    by_base: Vec<(u32, Mapped)>,
    end: u32,
}

enum Mapped {
    Text(Lines),
    Bytecode(Arc<Positions>),
}

impl Texts {
    #[inline]
    fn place(&self, cx: &Context, offset: u32) -> Place {
        match &self.by_base[self.by_base.partition_point(|(base, _)| *base <= offset) - 1] {
            (base, Mapped::Text(lines)) => lines.place((offset - base) as usize),
            (base, Mapped::Bytecode(positions)) => {
                let [file, line, column] = &positions.0[(offset - base) as usize];
                (Identifier(cx.attribute_by_id(file.get())), line.get(), column.get())
            }
        }
    }
}

impl SourceMap {
    pub(crate) fn add(&self, lines: Lines, text_len: usize) -> SourceOrigin {
        let mut texts = self.0.write().unwrap_or_else(PoisonError::into_inner);
        let base = texts.end;
        // One more for the position of the end of the text.
        if text_len + 1 >= (OFFSET_BIT - base) as usize {
            return SourceOrigin::Unmapped(lines.into());
        }
        texts.end += text_len as u32 + 1;
        texts.by_base.push((base, Mapped::Text(lines)));
        SourceOrigin::Mapped(base)
    }

    /// A table of `count` positions and the location that stands for the first, unless the map has no room for them.
    pub(crate) fn add_positions(&self, count: usize) -> Option<(Arc<Positions>, PackedLocation)> {
        let mut texts = self.0.write().unwrap_or_else(PoisonError::into_inner);
        let base = texts.end;
        (count < (OFFSET_BIT - base) as usize).then(|| {
            let positions = Arc::new(Positions(Zeroed::new(count)));
            texts.end += count as u32;
            texts.by_base.push((base, Mapped::Bytecode(positions.clone())));
            (positions, PackedLocation(OFFSET_BIT | base))
        })
    }

    /// What locations that have not been interned stand for.
    pub(crate) fn places(&self, cx: &Context, locations: &[PackedLocation]) -> Vec<Place> {
        let texts = self.0.read().unwrap_or_else(PoisonError::into_inner);
        let place = |location: &PackedLocation| {
            let interned = location.interned(cx).and_then(|location| location.position(cx));
            interned.unwrap_or_else(|| texts.place(cx, location.0 & !OFFSET_BIT))
        };
        locations.iter().map(place).collect()
    }

    fn resolve(&self, cx: &Context, offset: u32) -> Location {
        let (file, line, column) = self.0.read().unwrap_or_else(PoisonError::into_inner).place(cx, offset);
        Location::file_line_column(cx, file, line, column)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_and_columns_are_right_across_parts() {
        let cx = Context::new();
        for ending in ["\n", "\r\n", "\r"] {
            // The first line break lies around the end of a part, and the third line covers a whole one.
            for first_len in PART_LEN - 2..=PART_LEN {
                let lens = [first_len, 0, 2 * PART_LEN + 7, 63, 1];
                let text = lens.map(|len| "x".repeat(len)).join(ending);
                let lines = Lines::new(&cx, Identifier::new(&cx, "a"), (1, 1), text.as_bytes());
                let mut start = 0;
                for (line, len) in (1..).zip(lens) {
                    for column in [0, len / 2, len] {
                        assert_eq!(lines.place(start + column), (lines.file, line, column as u32 + 1));
                    }
                    start += len + ending.len();
                }
            }
        }
    }
}
