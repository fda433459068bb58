//! Locations: where an op or a block argument came from.

use hashbrown::HashSet;

use super::storage::UNKNOWN_LOCATION_ID;
use crate::{Attribute, AttributeKind, Context, Identifier};

/// Where a piece of IR came from.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Location(pub(crate) Attribute);

/// What a [`Location`] is made of.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum LocationKind<'a> {
    /// `unknown`.
    Unknown,
    /// `"file":1:2 to 3:4`. A single position ends where it starts.
    File { file: Identifier, line: u32, column: u32, end_line: u32, end_column: u32 },
    /// `"name"(child)`.
    Name { name: Identifier, child: Location },
    /// `callsite(callee at caller)`.
    CallSite { callee: Location, caller: Location },
    /// `fused<metadata>[locations]`.
    Fused { locations: &'a [Location], metadata: Option<Attribute> },
}

impl Location {
    /// Interns a kind as it is; [`fused`](Self::fused) simplifies first.
    pub(crate) fn intern(cx: &Context, kind: LocationKind<'_>) -> Self {
        Self(Attribute::intern(cx, AttributeKind::Location(kind)))
    }

    /// The location that says nothing.
    #[inline]
    pub fn unknown(cx: &Context) -> Self {
        Self(cx.attribute_by_id(UNKNOWN_LOCATION_ID))
    }

    /// A position in a file. Lines and columns count from 1.
    pub fn file_line_column(cx: &Context, file: Identifier, line: u32, column: u32) -> Self {
        Self::file_range(cx, file, (line, column), (line, column))
    }

    /// A range in a file, between two pairs of line and column.
    pub fn file_range(cx: &Context, file: Identifier, start: (u32, u32), end: (u32, u32)) -> Self {
        Self::intern(
            cx,
            LocationKind::File { file, line: start.0, column: start.1, end_line: end.0, end_column: end.1 },
        )
    }

    /// A name given to another location, which may be unknown.
    pub fn name(cx: &Context, name: Identifier, child: Location) -> Self {
        Self(Attribute::intern_name_location(cx, name, child))
    }

    /// The place `callee`, as reached by the call at `caller`.
    pub fn call_site(cx: &Context, callee: Location, caller: Location) -> Self {
        Self::intern(cx, LocationKind::CallSite { callee, caller })
    }

    /// Several locations as one. Repeats and unknown locations are dropped, fused locations with the same metadata
    /// are flattened, and a single location with no metadata stands for itself.
    pub fn fused(cx: &Context, locations: &[Location], metadata: Option<Attribute>) -> Self {
        let mut seen = HashSet::with_hasher(foldhash::fast::RandomState::default());
        let mut parts = Vec::with_capacity(locations.len());
        for location in locations {
            let flattened = match location.kind(cx) {
                LocationKind::Fused { locations, metadata: inner } if inner == metadata => locations,
                LocationKind::Unknown => &[],
                _ => std::slice::from_ref(location),
            };
            parts.extend(flattened.iter().copied().filter(|&part| seen.insert(part)));
        }
        if parts.is_empty() {
            parts.push(Self::unknown(cx));
        }
        match parts[..] {
            [only] if metadata.is_none() => only,
            _ => Self::intern(cx, LocationKind::Fused { locations: &parts, metadata }),
        }
    }

    /// What the location is made of.
    #[inline]
    pub fn kind(self, cx: &Context) -> LocationKind<'_> {
        if let AttributeKind::Location(kind) = self.0.kind(cx) { kind } else { LocationKind::Unknown }
    }

    /// The file, line and column of the first position inside, which is where a diagnostic is shown.
    pub fn position(self, cx: &Context) -> Option<(Identifier, u32, u32)> {
        self.find(cx, |kind| match kind {
            LocationKind::File { file, line, column, .. } => Some((file, line, column)),
            _ => None,
        })
    }

    /// What `select` gives for the first location, this or one inside it in pre-order, for which it gives anything.
    pub fn find<'c, T>(self, cx: &'c Context, mut select: impl FnMut(LocationKind<'c>) -> Option<T>) -> Option<T> {
        // Locations share parts, so without `seen` the search could be exponential.
        let mut seen = HashSet::with_hasher(foldhash::fast::RandomState::default());
        let (mut pending, mut location) = (Vec::new(), self);
        loop {
            let kind = location.kind(cx);
            if let Some(found) = select(kind) {
                return Some(found);
            }
            match kind {
                LocationKind::Name { child, .. } if seen.insert(location) => pending.push(child),
                LocationKind::CallSite { callee, caller } if seen.insert(location) => pending.extend([caller, callee]),
                LocationKind::Fused { locations, .. } if seen.insert(location) => {
                    pending.extend(locations.iter().rev())
                }
                _ => {}
            }
            location = pending.pop()?;
        }
    }
}

impl From<Location> for Attribute {
    #[inline]
    fn from(location: Location) -> Self {
        location.0
    }
}
