//! The file's tables. Everything gets its index when it is first used, after its parts.

use std::hash::Hash;

use super::output::{Output, PutNumber};
use super::properties::Head;
use super::scan::{Scanned, Token};
use crate::attributes::Nested;
use crate::bytecode::format::{section, since};
use crate::storage::source_map::Place;
use crate::{Context, Error, HashMap, Identifier, OpName, Resource, Result};

/// Things with their indices.
pub(super) struct Indexed<T> {
    indices: HashMap<T, u32>,
    pub(super) items: Vec<T>,
}

impl<T> Default for Indexed<T> {
    fn default() -> Self {
        Self { indices: HashMap::default(), items: Vec::new() }
    }
}

impl<T: Clone + Eq + Hash> Indexed<T> {
    pub(super) fn index(&mut self, item: T) -> u32 {
        *self.indices.entry(item).or_insert_with_key(|item| {
            self.items.push(item.clone());
            self.items.len() as u32 - 1
        })
    }
}

/// The encodings of all attributes, or of all types.
#[derive(Default)]
pub(super) struct Entries<'c> {
    pub(super) data: Output<'c>,
    count: u32,
    /// For each run of entries of one dialect: the dialect, how many they are, and their sizes.
    groups: Vec<(u32, u32, Vec<u8>)>,
}

impl Entries<'_> {
    /// Makes room for entries of a dialect, and gives the index of the first and the place for their sizes.
    pub(super) fn add(&mut self, dialect: u32, count: u32) -> (u32, &mut Vec<u8>) {
        if self.groups.last().is_none_or(|group| group.0 != dialect) {
            self.groups.push((dialect, 0, Vec::new()));
        }
        let last = self.groups.len() - 1;
        let (_, group_count, sizes) = &mut self.groups[last];
        *group_count += count;
        self.count += count;
        (self.count - count, sizes)
    }
}

/// A [`Scanned`] with the file's index for all that it refers to.
pub(super) struct Linked {
    pub(super) tokens: Vec<Token>,
    pub(super) heads: Vec<Head>,
    pub(super) types: Vec<u32>,
    pub(super) locations: Vec<u32>,
    /// The index of the file's name, the line and the column.
    pub(super) positions: Vec<[u32; 3]>,
    /// The index that the first of them has among the attributes.
    pub(super) first_position: u32,
}

pub(super) struct Tables<'c> {
    pub(super) cx: &'c Context,
    pub(super) version: u32,
    pub(super) strings: Indexed<&'c [u8]>,
    /// As indices of strings.
    dialects: Indexed<u32>,
    pub(super) builtin: u32,
    pub(super) op_names: Indexed<OpName>,
    pub(super) attributes: Entries<'c>,
    pub(super) types: Entries<'c>,
    pub(super) entry_indices: HashMap<Nested, u32>,
    pub(super) properties: Indexed<smallvec::SmallVec<[u8; 16]>>,
    pub(super) resources: Indexed<Resource>,
    /// The first failure to encode something.
    pub(super) error: Option<Error>,
    /// The ops whose loss of a property has been reported.
    pub(super) warned: crate::HashSet<OpName>,
}

impl<'c> Tables<'c> {
    pub(super) fn new(cx: &'c Context, version: u32) -> Self {
        let mut tables = Self {
            cx,
            version,
            strings: Indexed::default(),
            dialects: Indexed::default(),
            builtin: 0,
            op_names: Indexed::default(),
            attributes: Entries::default(),
            types: Entries::default(),
            entry_indices: HashMap::default(),
            properties: Indexed::default(),
            resources: Indexed::default(),
            error: None,
            warned: Default::default(),
        };
        tables.builtin = tables.dialect(b"builtin");
        tables
    }

    pub(super) fn dialect(&mut self, name: &'c [u8]) -> u32 {
        self.dialects.index(self.strings.index(name))
    }

    pub(super) fn attribute_count(&self) -> u32 {
        self.attributes.count
    }

    /// Adds builtin attributes that nothing else refers to.
    pub(super) fn add_encoded_attributes(&mut self, count: u32, sizes: &[u8], data: Vec<u8>) {
        if count != 0 {
            self.attributes.add(self.builtin, count).1.extend_from_slice(sizes);
            self.attributes.data.append(data);
        }
    }

    pub(super) fn link(&mut self, run: Scanned) -> Result<Linked> {
        let heads = run.heads.iter().map(|&op| self.head(op)).collect::<Result<_>>()?;
        let types = run.types.iter().map(|&ty| self.entry(Nested::Type(ty))).collect();
        let locations = run.locations.iter().map(|&location| self.entry(Nested::Attribute(location))).collect();
        let mut last: Option<(Identifier, u32)> = None;
        let position = |&(file, line, column): &Place| {
            let known = last.filter(|&(other, _)| other == file);
            let (_, index) = known.unwrap_or_else(|| *last.insert((file, self.entry(Nested::Attribute(file.into())))));
            [index, line, column]
        };
        let positions = run.positions.iter().map(position).collect();
        let linked = Linked { tokens: run.tokens, heads, types, locations, positions, first_position: 0 };
        self.error.take().map_or(Ok(linked), Err)
    }

    pub(super) fn write_sections(mut self, file: &mut Output<'c>) {
        file.section(section::DIALECTS, self.dialect_section());

        let mut sizes = Output::default();
        sizes.tail.put(self.attributes.count.into());
        sizes.tail.put(self.types.count.into());
        for (dialect, count, group) in self.attributes.groups.into_iter().chain(self.types.groups) {
            sizes.tail.put(dialect.into());
            sizes.tail.put(count.into());
            sizes.append(group);
        }
        file.section(section::ENTRY_SIZES, sizes);
        self.attributes.data.append_all(self.types.data);
        file.section(section::ENTRIES, self.attributes.data);

        let mut strings = Output::default();
        strings.tail.put(self.strings.items.len() as u64);
        self.strings.items.iter().rev().for_each(|string| strings.tail.put(string.len() as u64 + 1));
        for &string in &self.strings.items {
            strings.append(string);
            strings.tail.push(0);
        }
        file.section(section::STRINGS, strings);

        if self.version >= since::PROPERTIES {
            let mut properties = Vec::new();
            properties.put(self.properties.items.len() as u64);
            for encoding in &self.properties.items {
                properties.put(encoding.len() as u64);
                properties.extend_from_slice(encoding);
            }
            file.section(section::PROPERTIES, properties);
        }
    }

    fn dialect_section(&mut self) -> Vec<u8> {
        let (cx, mut names) = (self.cx, Vec::new());
        for name in std::mem::take(&mut self.op_names.items) {
            let text = name.as_str(cx);
            // With nothing after the dialect, a reader adds no dot.
            let (dialect, rest) = text.split_once('.').filter(|(_, rest)| !rest.is_empty()).unwrap_or((text, ""));
            names.push((self.dialect(dialect.as_bytes()), self.strings.index(rest.as_bytes()), name.def(cx).is_some()));
        }
        let mut out = Vec::new();
        let flagged_since = |out: &mut Vec<u8>, version, index: u32, flag| {
            if self.version >= version { out.put_flagged(index.into(), flag) } else { out.put(index.into()) }
        };
        out.put(self.dialects.items.len() as u64);
        self.dialects.items.iter().for_each(|&name| flagged_since(&mut out, since::DIALECT_VERSIONS, name, false));
        if self.version >= since::OP_NAME_COUNT {
            out.put(names.len() as u64);
        }
        for group in names.chunk_by(|a, b| a.0 == b.0) {
            out.put(group[0].0.into());
            out.put(group.len() as u64);
            group.iter().for_each(|&(_, name, is_known)| flagged_since(&mut out, since::PROPERTIES, name, is_known));
        }
        out
    }
}
