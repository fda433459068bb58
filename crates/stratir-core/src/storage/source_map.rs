//! Locations that are still offsets into a parsed text.
//!
//! Most ops get the position of their name as their location, and nobody ever asks for it. So the parser stores the
//! offset, and the line and column are worked out and interned on demand. Bytecode has a table of positions instead.

use std::sync::{Arc, PoisonError, RwLock};

use rayon::prelude::*;

use super::table::Word;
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
pub(crate) struct Positions(Box<[[Word; 3]]>);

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
    /// Where each line but the first starts. Offsets past 4 GiB count as part of the last line before them.
    starts: Box<[u32]>,
}

/// Adds the lines that begin after a byte of the window at `start`.
#[inline(always)]
fn add_line_starts(starts: &mut Vec<u32>, text: &[u8], start: usize, window: Window) {
    for at in (window.is(b'\n') | window.is(b'\r')).offsets().map(|offset| start + offset) {
        if (text[at] == b'\n' || text.get(at + 1) != Some(&b'\n')) && at < u32::MAX as usize {
            starts.push(at as u32 + 1);
        }
    }
}

impl Lines {
    /// A line ends at LF, CRLF or a lone CR.
    pub(crate) fn new(cx: &Context, file: Identifier, start: (u32, u32), text: &[u8]) -> Self {
        const PART_LEN: usize = 1 << 20;
        let starts_in = |part: usize| -> Vec<u32> {
            let (from, mut starts) = (part * PART_LEN, Vec::new());
            let part = &text[from..text.len().min(from + PART_LEN)];
            let (windows, rest) = part.as_chunks::<WINDOW_LEN>();
            for (index, &bytes) in windows.iter().enumerate() {
                add_line_starts(&mut starts, text, from + index * WINDOW_LEN, Window::new(bytes));
            }
            add_line_starts(&mut starts, text, from + part.len() - rest.len(), Window::padded(rest, 0));
            starts
        };
        let parts = 0..text.len().div_ceil(PART_LEN);
        let parts: Vec<_> = if parts.len() > 1 && cx.is_multithreading_enabled() {
            parts.into_par_iter().map(starts_in).collect()
        } else {
            parts.map(starts_in).collect()
        };
        Self { file, start, starts: parts.concat().into() }
    }

    pub(crate) fn locate(&self, cx: &Context, offset: usize) -> Location {
        let (file, line, column) = self.place(offset);
        Location::file_line_column(cx, file, line, column)
    }

    fn place(&self, offset: usize) -> Place {
        let line = self.starts.partition_point(|&start| start as usize <= offset);
        let (line_start, first_column) = line.checked_sub(1).map_or((0, self.start.1), |above| (self.starts[above], 1));
        let column = u32::try_from(offset - line_start as usize).unwrap_or(u32::MAX).saturating_add(first_column);
        (self.file, self.start.0.saturating_add(line as u32), column)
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
            let positions = Arc::new(Positions(bytemuck::zeroed_slice_box(count)));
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
