//! Locations that are still offsets into a parsed text.
//!
//! Most ops get the position of their name as their location, and nobody ever asks for it. So the parser stores the
//! offset, and the line and column are worked out and interned on demand.

use std::sync::{PoisonError, RwLock};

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

/// The line structure of one text.
pub(crate) struct Lines {
    file: Identifier,
    /// The line and column of the first byte.
    start: (u32, u32),
    /// Where each line but the first starts. Offsets past 4 GiB count as part of the last line before them.
    starts: Box<[u32]>,
}

impl Lines {
    /// A line ends at LF, CRLF or a lone CR.
    pub(crate) fn new(file: Identifier, start: (u32, u32), text: &[u8]) -> Self {
        let ends = memchr::memchr2_iter(b'\n', b'\r', text);
        let ends = ends.filter(|&at| text[at] == b'\n' || text.get(at + 1) != Some(&b'\n'));
        Self { file, start, starts: ends.map_while(|at| u32::try_from(at + 1).ok()).collect() }
    }

    pub(crate) fn locate(&self, cx: &Context, offset: usize) -> Location {
        let line = self.starts.partition_point(|&start| start as usize <= offset);
        let (line_start, first_column) = line.checked_sub(1).map_or((0, self.start.1), |above| (self.starts[above], 1));
        let column = u32::try_from(offset - line_start as usize).unwrap_or(u32::MAX).saturating_add(first_column);
        Location::file_line_column(cx, self.file, self.start.0.saturating_add(line as u32), column)
    }
}

/// A text as its parser sees it.
#[derive(Clone)]
pub(crate) enum SourceOrigin {
    /// The text is in the source map, from this offset on.
    Mapped(u32),
    /// The map has no room for it, so its locations are interned right away.
    Unmapped(std::sync::Arc<Lines>),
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
    by_base: Vec<(u32, Lines)>,
    end: u32,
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
        texts.by_base.push((base, lines));
        SourceOrigin::Mapped(base)
    }

    fn resolve(&self, cx: &Context, offset: u32) -> Location {
        let texts = self.0.read().unwrap_or_else(PoisonError::into_inner);
        let (base, lines) = &texts.by_base[texts.by_base.partition_point(|(base, _)| *base <= offset) - 1];
        lines.locate(cx, (offset - base) as usize)
    }
}
