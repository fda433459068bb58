//! The sections of a file, and the tables in them. All threads share these.

use std::borrow::Cow;
use std::fmt::Display;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

use super::cursor::{Cursor, error_at};
use super::resources::{self, Resources};
use crate::bytecode::NEWEST_VERSION;
use crate::bytecode::format::{MAGIC, section, since};
use crate::define::DialectDef;
use crate::limits::{MAX_BYTECODE_EXPANSION, MAX_EXPANDED_NODES};
use crate::storage::source_map::{PackedLocation, Positions};
use crate::storage::zeroed::Zeroed;
use crate::{Context, Error, Result};

#[derive(Clone, Copy)]
pub(super) struct Header<'a> {
    pub(super) version: u32,
    producer: &'a [u8],
}

impl<'a> Header<'a> {
    pub(super) fn read(cursor: &mut Cursor<'a>) -> Result<Self> {
        cursor.take(MAGIC.len() as u64)?;
        let (version, producer) = (cursor.number()?, cursor.terminated()?);
        if version > NEWEST_VERSION.into() {
            let message = format!(
                "version {version}, produced by {}, is newer than the current version {NEWEST_VERSION}; {WAY_OUT}",
                shown(producer)
            );
            return Err(error_at(MAGIC.len(), message));
        }
        Ok(Self { version: version as u32, producer })
    }

    pub(super) fn producer(&self) -> String {
        shown(self.producer)
    }
}

const WAY_OUT: &str = "export the IR as generic text (--mlir-print-op-generic) instead";

/// A name from the file, made fit for a message.
pub(super) fn shown(name: &[u8]) -> String {
    const LONGEST: usize = 200;
    String::from_utf8_lossy(&name[..name.len().min(LONGEST)]).escape_debug().to_string()
}

pub(super) struct Dialect<'a> {
    pub(super) name: &'a [u8],
    pub(super) def: Option<&'static DialectDef>,
    pub(super) has_version: bool,
}

pub(super) struct StoredOpName<'a> {
    pub(super) dialect: usize,
    /// Without the dialect.
    pub(super) name: &'a [u8],
    /// Whether the producer knew the op, and so stored its properties one by one.
    pub(super) was_registered: bool,
}

/// Where an attribute or a type ends in its section, and how it is stored.
#[derive(Clone, Copy)]
struct EntryEnd(u64);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Text,
    Builtin,
    /// The encoding of another dialect.
    Custom,
}

impl EntryEnd {
    fn new(end: usize, form: Form) -> Self {
        Self((end as u64) << 2 | form as u64)
    }

    #[inline]
    fn offset(self) -> usize {
        (self.0 >> 2) as usize
    }

    #[inline]
    fn form(self) -> Form {
        [Form::Text, Form::Builtin, Form::Custom, Form::Custom][self.0 as usize % 4]
    }
}

pub(super) struct File<'a> {
    pub(super) cx: &'a Context,
    pub(super) header: Header<'a>,
    pub(super) len: usize,
    pub(super) strings: Vec<&'a [u8]>,
    /// For each string, the id of its identifier once that is known.
    pub(super) identifiers: Box<[AtomicU32]>,
    pub(super) dialects: Vec<Dialect<'a>>,
    pub(super) op_names: Vec<StoredOpName<'a>>,
    /// The entries are the attributes, and then the types.
    pub(super) attribute_count: usize,
    entry_data: Cursor<'a>,
    /// Each an [`EntryEnd`], with one more in front, for the start of the first.
    entry_ends: Zeroed<AtomicU64>,
    /// For each run of entries, the index at which it ends and its dialect.
    entry_dialects: Vec<(usize, usize)>,
    /// For each entry, the id of its attribute or type once that is known.
    pub(super) decoded: Box<[AtomicU32]>,
    /// A place for each attribute, and the location that stands for the first, if the context has room for them.
    pub(super) positions: Option<(Arc<Positions>, PackedLocation)>,
    pub(super) properties: Vec<Cursor<'a>>,
    pub(super) resources: Resources<'a>,
    pub(super) ir: Cursor<'a>,
    /// How many bytes have been spent on things that one short reference can ask for again and again.
    expansion: AtomicU64,
}

impl<'a> File<'a> {
    pub(super) fn read(cx: &'a Context, header: Header<'a>, mut cursor: Cursor<'a>) -> Result<Self> {
        let sections = read_sections(&mut cursor)?;
        let required = |id: u8| {
            sections[id as usize]
                .ok_or_else(|| cursor.error(format_args!("the {} section is missing", section::NAMES[id as usize])))
        };
        let strings = read_strings(required(section::STRINGS)?)?;
        let mut file = Self {
            cx,
            header,
            len: cursor.offset(),
            identifiers: bytemuck::zeroed_slice_box(strings.len()),
            strings,
            dialects: Vec::new(),
            op_names: Vec::new(),
            attribute_count: 0,
            entry_data: required(section::ENTRIES)?,
            entry_ends: Zeroed::new(1),
            entry_dialects: Vec::new(),
            decoded: Box::default(),
            positions: None,
            properties: Vec::new(),
            resources: Resources::default(),
            ir: required(section::IR)?,
            expansion: AtomicU64::new(0),
        };
        file.read_dialects(required(section::DIALECTS)?)?;
        file.read_entry_sizes(required(section::ENTRY_SIZES)?)?;
        if header.version >= since::PROPERTIES {
            file.properties = read_properties(required(section::PROPERTIES)?)?;
        }
        if [section::RESOURCES, section::RESOURCE_SIZES].iter().any(|&id| sections[id as usize].is_some()) {
            file.resources = resources::read(&file, required(section::RESOURCE_SIZES)?, required(section::RESOURCES)?)?;
        }
        file.positions = cx.sources.add_positions(file.attribute_count);
        Ok(file)
    }

    pub(super) fn string(&self, cursor: &mut Cursor<'_>) -> Result<&'a [u8]> {
        Ok(self.strings[cursor.index(self.strings.len(), "string")?])
    }

    /// A string, with a flag if the file is of `version` or newer.
    fn string_flagged_since(&self, cursor: &mut Cursor<'_>, version: u32) -> Result<(&'a [u8], bool)> {
        let (index, flag) = if self.header.version >= version { cursor.flagged()? } else { (cursor.number()?, false) };
        Ok((self.strings[cursor.checked_index(index, self.strings.len(), "string")?], flag))
    }

    fn read_dialects(&mut self, mut cursor: Cursor<'a>) -> Result<()> {
        for _ in 0..cursor.count()? {
            let (name, has_version) = self.string_flagged_since(&mut cursor, since::DIALECT_VERSIONS)?;
            if has_version {
                cursor.section_of(section::DIALECT_VERSION)?;
            }
            let def = self.cx.dialects().find(|dialect| dialect.name().as_bytes() == name);
            self.dialects.push(Dialect { name, def, has_version });
        }
        if self.header.version >= since::OP_NAME_COUNT {
            self.op_names.reserve(cursor.count()?);
        }
        while !cursor.rest().is_empty() {
            let dialect = cursor.index(self.dialects.len(), "dialect")?;
            for _ in 0..cursor.count()? {
                let (name, was_registered) = self.string_flagged_since(&mut cursor, since::PROPERTIES)?;
                self.op_names.push(StoredOpName { dialect, name, was_registered });
            }
        }
        Ok(())
    }

    fn read_entry_sizes(&mut self, mut cursor: Cursor<'a>) -> Result<()> {
        self.attribute_count = cursor.count()?;
        let total = self.attribute_count + cursor.count()?;
        self.entry_ends = Zeroed::new(cursor.checked_count(total as u64)? + 1);
        let (mut data, mut places) = (self.entry_data, self.entry_ends[1..].iter());
        while places.len() != 0 {
            let dialect = cursor.index(self.dialects.len(), "dialect")?;
            let encoded = if self.dialects[dialect].name == b"builtin" { Form::Builtin } else { Form::Custom };
            for _ in 0..cursor.count()? {
                let (len, is_encoded) = cursor.flagged()?;
                data.take(len)?;
                let end = EntryEnd::new(
                    data.offset() - self.entry_data.offset(),
                    if is_encoded { encoded } else { Form::Text },
                );
                let too_many = || cursor.error(format_args!("expected only {total} attributes and types"));
                places.next().ok_or_else(too_many)?.store(end.0, Relaxed);
            }
            self.entry_dialects.push((total - places.len(), dialect));
        }
        self.decoded = bytemuck::zeroed_slice_box(total);
        cursor.expect_end("the sizes of the attributes and types")
    }

    #[inline]
    pub(super) fn entry_count(&self) -> usize {
        self.entry_ends.len() - 1
    }

    #[inline]
    pub(super) fn entry(&self, index: usize) -> (Cursor<'a>, Form) {
        let ends = &*self.entry_ends;
        let (start, end) = (EntryEnd(ends[index].load(Relaxed)), EntryEnd(ends[index + 1].load(Relaxed)));
        (self.entry_data.slice(start.offset(), end.offset()), end.form())
    }

    pub(super) fn entry_dialect(&self, index: usize) -> &Dialect<'a> {
        &self.dialects[self.entry_dialects[self.entry_dialects.partition_point(|&(end, _)| end <= index)].1]
    }

    /// Accounts for work on `bytes` that the part of the file at `cursor` is too short to pay for.
    pub(super) fn charge(&self, cursor: &Cursor<'_>, bytes: usize) -> Result<()> {
        // Anything shorter is in step with the reference to it.
        const FREE: usize = 256;
        let limit = (MAX_BYTECODE_EXPANSION as u64 * self.len as u64).max(MAX_EXPANDED_NODES as u64);
        if bytes <= FREE || self.expansion.fetch_add(bytes as u64, Relaxed) + bytes as u64 <= limit {
            return Ok(());
        }
        Err(cursor.error(format_args!("the file expands to more than {MAX_BYTECODE_EXPANSION} times its size")))
    }

    /// The error for something that may well be intact, but that only its own dialect can read.
    #[cold]
    pub(super) fn undecodable(&self, cursor: &Cursor<'_>, dialect: &[u8], what: impl Display) -> Error {
        let (dialect, producer) = (shown(dialect), self.header.producer());
        let producer = if producer.is_empty() { Cow::from("its producer") } else { producer.into() };
        cursor.error(format_args!(
            "cannot decode {what}: {producer} stored it in an encoding of dialect '{dialect}' that is not known here; \
             {WAY_OUT}"
        ))
    }
}

fn read_sections<'a>(cursor: &mut Cursor<'a>) -> Result<[Option<Cursor<'a>>; section::NAMES.len()]> {
    let mut sections = [None; _];
    while !cursor.rest().is_empty() {
        let (start, (id, contents)) = (cursor.offset(), cursor.section()?);
        let place =
            sections.get_mut(id as usize).ok_or_else(|| error_at(start, format_args!("invalid section {id}")))?;
        if place.replace(contents).is_some() {
            return Err(error_at(start, format_args!("there is a second {} section", section::NAMES[id as usize])));
        }
    }
    Ok(sections)
}

/// The lengths come first, last to first. Each counts a final zero.
fn read_strings(mut cursor: Cursor<'_>) -> Result<Vec<&[u8]>> {
    let lengths = (0..cursor.count()?).map(|_| cursor.number()).collect::<Result<Vec<_>>>()?;
    let string = |&len: &u64| match cursor.take(len)?.rest() {
        [string @ .., 0] => Ok(string),
        _ => Err(cursor.error("the string has no end")),
    };
    let strings = lengths.iter().rev().map(string).collect::<Result<_>>()?;
    cursor.expect_end("the strings").map(|()| strings)
}

fn read_properties(mut cursor: Cursor<'_>) -> Result<Vec<Cursor<'_>>> {
    if cursor.rest().is_empty() {
        return Ok(Vec::new());
    }
    let properties = (0..cursor.count()?).map(|_| cursor.sized()).collect::<Result<_>>()?;
    cursor.expect_end("the properties").map(|()| properties)
}
