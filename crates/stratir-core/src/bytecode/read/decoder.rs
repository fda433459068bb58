//! Attributes, types and locations, each decoded when it is first asked for.

use std::fmt::Display;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Release};

use memchr::memmem;

use super::cursor::{Cursor, or_at_offset};
use super::file::{File, Form};
use crate::attributes::Nested;
use crate::bytecode::DialectEncoding;
use crate::bytecode::format::{SHARED_DISTINCT, attribute_code};
use crate::limits::{MAX_EXPANDED_NODES, MAX_NESTING, with_stack};
use crate::storage::source_map::PackedLocation;
use crate::text::parse::parse_embedded;
use crate::{Attribute, AttributeKind, Context, Error, HashSet, Identifier, Location, Result, Type};

/// One level of text can be two of storage, so this lets through whatever the parser does.
const MAX_DEPTH: usize = 2 * MAX_NESTING + 2;

/// Reads the encoding of one type, attribute or property. It mirrors [`Encoder`](crate::bytecode::Encoder).
///
/// Reading past the end of the encoding is an error, and so is leaving some of it over. Errors get the offset.
pub struct Decoder<'a> {
    pub(super) file: &'a File<'a>,
    pub(super) cursor: Cursor<'a>,
    /// The entries that are being decoded.
    open: HashSet<usize>,
    /// The name of the dialect whose encoding is being read.
    pub(super) dialect: &'a [u8],
    /// The index and the name of the file in the latest position.
    last_file: Option<(u64, Identifier)>,
}

impl<'a> Decoder<'a> {
    pub(super) fn new(file: &'a File<'a>) -> Self {
        Self { file, cursor: Cursor::default(), open: HashSet::default(), dialect: b"builtin", last_file: None }
    }

    /// The context that the file is read into.
    #[inline]
    pub fn context(&self) -> &'a Context {
        self.file.cx
    }

    /// An unsigned number.
    #[inline]
    pub fn number(&mut self) -> Result<u64> {
        self.cursor.number()
    }

    /// A signed number.
    pub fn signed(&mut self) -> Result<i64> {
        self.cursor.flagged().map(|(half, is_negative)| (if is_negative { !half } else { half }).cast_signed())
    }

    /// A truth value.
    pub fn bool(&mut self) -> Result<bool> {
        self.cursor.byte().map(|byte| byte != 0)
    }

    /// Bytes that are stored in place.
    pub fn blob(&mut self) -> Result<&'a [u8]> {
        self.cursor.sized().map(|blob| blob.rest())
    }

    /// A string from the file's table of them.
    pub fn string(&mut self) -> Result<Identifier> {
        let (file, index) = (self.file, self.cursor.index(self.file.strings.len(), "string")?);
        let known = file.identifiers[index].load(Acquire);
        if known != 0 {
            return Ok(Identifier(file.cx.attribute_by_id(known)));
        }
        let identifier = Identifier::new(file.cx, file.strings[index]);
        file.identifiers[index].store(identifier.0.id(), Release);
        Ok(identifier)
    }

    /// A count, and that many elements, each of which must take at least a byte.
    pub fn list<T>(&mut self, mut element: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        (0..self.cursor.count()?).map(|_| element(self)).collect()
    }

    /// An attribute.
    #[inline]
    pub fn attribute(&mut self) -> Result<Attribute> {
        let index = self.cursor.number()?;
        self.attribute_at(index)
    }

    /// An attribute that may be absent.
    pub fn optional_attribute(&mut self) -> Result<Option<Attribute>> {
        let (index, is_present) = self.cursor.flagged()?;
        is_present.then(|| self.attribute_at(index)).transpose()
    }

    /// A type.
    #[inline]
    pub fn ty(&mut self) -> Result<Type> {
        let index = self.cursor.number()?;
        self.type_at(index)
    }

    /// The error for an encoding that the dialect does not know, as from a newer producer. `what` is a noun.
    #[cold]
    pub fn unknown(&self, what: impl Display) -> Error {
        self.file.undecodable(&self.cursor, self.dialect, what)
    }

    #[inline]
    pub(super) fn attribute_at(&mut self, index: u64) -> Result<Attribute> {
        let index = self.cursor.checked_index(index, self.file.attribute_count, "attribute")?;
        self.entry_id(index).map(|id| self.file.cx.attribute_by_id(id))
    }

    #[inline]
    pub(super) fn type_at(&mut self, index: u64) -> Result<Type> {
        let first = self.file.attribute_count;
        let index = self.cursor.checked_index(index, self.file.entry_count() - first, "type")?;
        self.entry_id(first + index).map(|id| self.file.cx.type_by_id(id))
    }

    /// An attribute that is a string with no type.
    #[inline(always)]
    pub(super) fn identifier(&mut self) -> Result<Identifier> {
        let attribute = self.attribute()?;
        match attribute.kind(self.file.cx) {
            AttributeKind::String { ty: None, .. } => Ok(Identifier(attribute)),
            _ => Err(self.cursor.error("expected a string attribute")),
        }
    }

    pub(super) fn location(&mut self) -> Result<Location> {
        let attribute = self.attribute()?;
        self.as_location(attribute)
    }

    fn as_location(&self, attribute: Attribute) -> Result<Location> {
        attribute.as_location(self.file.cx).ok_or_else(|| self.cursor.error("expected a location"))
    }

    /// The location of an op or an argument. Most are plain positions that nobody asks for, which are not interned.
    #[inline]
    pub(super) fn packed_location(&mut self) -> Result<PackedLocation> {
        let (file, index) = (self.file, self.cursor.index(self.file.attribute_count, "attribute")?);
        if let ((mut entry, Form::Builtin), Some((positions, first))) = (file.entry(index), &file.positions)
            && entry.number()? == attribute_code::POSITION
        {
            let name = match (self.last_file, entry.number()?) {
                // It is nearly always the same as the last.
                (Some((last, name)), name_index) if last == name_index => name,
                (_, name_index) => self.file_name(index, name_index)?,
            };
            let (line, column) = (entry.coordinate()?, entry.coordinate()?);
            entry.expect_end("the location")?;
            positions.set(index, name, line, column);
            return Ok(PackedLocation(first.0 + index as u32));
        }
        let attribute = self.attribute_at(index as u64)?;
        self.as_location(attribute).map(PackedLocation::from)
    }

    /// Reads the name of the file from the entry of a position, where it has `name_index`.
    #[inline(never)]
    fn file_name(&mut self, position: usize, name_index: u64) -> Result<Identifier> {
        let outer = std::mem::replace(&mut self.cursor, self.file.entry(position).0);
        self.cursor.number()?;
        let name = self.identifier()?;
        (self.cursor, self.last_file) = (outer, Some((name_index, name)));
        Ok(name)
    }

    #[inline]
    fn entry_id(&mut self, index: usize) -> Result<u32> {
        match self.file.decoded[index].load(Acquire) {
            0 => self.decode_entry(index),
            id => Ok(id),
        }
    }

    #[inline(never)]
    fn decode_entry(&mut self, index: usize) -> Result<u32> {
        let (file, (entry, form)) = (self.file, self.file.entry(index));
        let too_deep = || entry.error(format_args!("nesting is deeper than the limit of {MAX_NESTING} levels"));
        if self.open.len() > MAX_DEPTH {
            return Err(too_deep());
        }
        if !self.open.insert(index) {
            return Err(entry.error("the attribute or type contains itself"));
        }
        let outer = (self.cursor, self.dialect);
        (self.cursor, self.dialect) = (entry, file.entry_dialect(index).name);
        let item = with_stack(|| self.decode(index, form)).map_err(|error| or_at_offset(entry.offset(), error));
        self.open.remove(&index);
        let item = item?;
        if !self.cursor.rest().is_empty() {
            return Err(self.unknown("the end of an attribute or a type"));
        }
        (self.cursor, self.dialect) = outer;

        let summary = item.summary(file.cx);
        if usize::from(summary.depth) > MAX_DEPTH {
            return Err(too_deep());
        }
        if summary.nodes as usize > MAX_EXPANDED_NODES.max(file.len) {
            let message =
                format_args!("it expands to more than the limit of {MAX_EXPANDED_NODES} types and attributes");
            return Err(entry.error(message));
        }
        let id = match item {
            Nested::Attribute(attribute) => attribute.id(),
            Nested::Type(ty) => ty.id(),
        };
        // Two threads that decode a distinct attribute get two, so only the first counts.
        Ok(file.decoded[index].compare_exchange(0, id, AcqRel, Acquire).err().unwrap_or(id))
    }

    fn decode(&mut self, index: usize, form: Form) -> Result<Nested> {
        let (dialect, is_type) = (self.file.entry_dialect(index), index >= self.file.attribute_count);
        let encoding = || dialect.def?.extension::<DialectEncoding>().filter(|_| !dialect.has_version);
        match (form, is_type) {
            (Form::Text, _) => self.parse_text(is_type),
            (Form::Builtin, false) => self.builtin_attribute().map(Nested::Attribute),
            (Form::Builtin, true) => self.builtin_type().map(Nested::Type),
            (Form::Custom, false) => {
                let (read, _) =
                    encoding().and_then(|own| own.attributes).ok_or_else(|| self.unknown("an attribute"))?;
                read(self).map(Nested::Attribute)
            }
            (Form::Custom, true) => {
                let (read, _) = encoding().and_then(|own| own.types).ok_or_else(|| self.unknown("a type"))?;
                read(self).map(Nested::Type)
            }
        }
    }

    fn parse_text(&mut self, is_type: bool) -> Result<Nested> {
        let (file, text) = (self.file, self.cursor.terminated()?);
        let mut distinct = Vec::new();
        for number in distinct_numbers(text) {
            let index = number.checked_sub(SHARED_DISTINCT).filter(|&index| index < file.attribute_count as u64);
            let Some(index) = index else { continue };
            if let (mut entry, Form::Builtin) = file.entry(index as usize)
                && entry.number()? == attribute_code::DISTINCT
            {
                distinct.push((number, self.attribute_at(index)?));
            }
        }
        let mut resources = Default::default();
        if memmem::find(text, b"dense_resource").is_some() {
            file.charge(&self.cursor, file.resources.by_name.len())?;
            resources = file.resources.by_name.clone();
        }
        parse_embedded(file.cx, text, distinct, resources, |p| {
            if is_type { p.parse_type().map(Nested::Type) } else { p.parse_attribute().map(Nested::Attribute) }
        })
    }
}

/// The `n` of each `distinct[n]` in a text.
fn distinct_numbers(text: &[u8]) -> impl Iterator<Item = u64> {
    const OPENING: &[u8] = b"distinct[";
    memmem::find_iter(text, OPENING).filter_map(|at| {
        let digits = text[at + OPENING.len()..].split(|byte| !byte.is_ascii_digit()).next()?;
        str::from_utf8(digits).ok()?.parse().ok()
    })
}
