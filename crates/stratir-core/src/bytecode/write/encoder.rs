//! One entry for each type and attribute: in its dialect's encoding if there is one, and else as text.

use std::borrow::Cow;

use super::output::PutNumber;
use super::tables::Tables;
use crate::attributes::Nested;
use crate::bytecode::DialectEncoding;
use crate::bytecode::format::SHARED_DISTINCT;
use crate::limits::with_stack;
use crate::text::print_embedded;
use crate::{Attribute, AttributeKind, Context, HashMap, HashSet, Identifier, Type, TypeKind};

/// Writes the encoding of one type, attribute or property. It mirrors [`Decoder`](crate::bytecode::Decoder).
pub struct Encoder<'t, 'c> {
    pub(super) tables: &'t mut Tables<'c>,
    pub(super) out: Vec<u8>,
    /// Data that follows `out`, and is too large to copy there.
    pub(super) trailer: Cow<'c, [u8]>,
}

impl<'t, 'c> Encoder<'t, 'c> {
    pub(super) fn new(tables: &'t mut Tables<'c>) -> Self {
        Self { tables, out: Vec::new(), trailer: Cow::default() }
    }

    /// The context of what is being written.
    pub fn context(&self) -> &'c Context {
        self.tables.cx
    }

    /// An unsigned number.
    pub fn number(&mut self, number: u64) -> &mut Self {
        self.out.put(number);
        self
    }

    /// A signed number.
    pub fn signed(&mut self, number: i64) -> &mut Self {
        self.number((number << 1 ^ number >> 63).cast_unsigned())
    }

    /// A truth value.
    pub fn bool(&mut self, value: bool) -> &mut Self {
        self.out.push(value.into());
        self
    }

    /// Bytes that are stored in place.
    pub fn blob(&mut self, bytes: &[u8]) -> &mut Self {
        self.number(bytes.len() as u64).out.extend_from_slice(bytes);
        self
    }

    /// A string, which the file holds only once.
    pub fn string(&mut self, string: Identifier) -> &mut Self {
        let index = self.tables.strings.index(string.bytes(self.tables.cx));
        self.number(index.into())
    }

    /// A count, and then each element.
    pub fn list<T: Copy>(&mut self, elements: &[T], mut element: impl FnMut(&mut Self, T) -> &mut Self) -> &mut Self {
        elements.iter().fold(self.number(elements.len() as u64), |encoder, &item| element(encoder, item))
    }

    /// An attribute.
    pub fn attribute(&mut self, attribute: impl Into<Attribute>) -> &mut Self {
        let index = self.tables.entry(Nested::Attribute(attribute.into()));
        self.number(index.into())
    }

    /// An attribute that may be absent.
    pub fn optional_attribute(&mut self, attribute: Option<Attribute>) -> &mut Self {
        let index = attribute.map(|attribute| self.tables.entry(Nested::Attribute(attribute)));
        self.out.put_flagged(index.unwrap_or(0).into(), index.is_some());
        self
    }

    /// A type.
    pub fn ty(&mut self, ty: Type) -> &mut Self {
        let index = self.tables.entry(Nested::Type(ty));
        self.number(index.into())
    }

    /// Gives false if the dialect has no encoding for the item.
    fn encode(&mut self, item: Nested, dialect: &[u8]) -> bool {
        let cx = self.context();
        let own = || cx.dialect(str::from_utf8(dialect).ok()?)?.extension::<DialectEncoding>();
        match item {
            Nested::Attribute(attribute) if dialect == b"builtin" => self.builtin_attribute(attribute),
            Nested::Type(ty) if dialect == b"builtin" => self.builtin_type(ty),
            Nested::Attribute(attribute) => {
                own().and_then(|own| own.attributes).is_some_and(|(_, write)| write(self, attribute))
            }
            Nested::Type(ty) => own().and_then(|own| own.types).is_some_and(|(_, write)| write(self, ty)),
        }
    }
}

fn dialect_of(cx: &Context, item: Nested) -> &[u8] {
    let name = match item {
        Nested::Attribute(attribute) => match attribute.kind(cx) {
            AttributeKind::Opaque { dialect, .. } => return dialect.bytes(cx),
            AttributeKind::Enum { def, .. } => def.dialect().name(),
            AttributeKind::Dialect { def, .. } => def.dialect().name(),
            _ => "builtin",
        },
        Nested::Type(ty) => match ty.kind(cx) {
            TypeKind::Opaque { dialect, .. } => return dialect.bytes(cx),
            TypeKind::Dialect { def, .. } => def.dialect().name(),
            _ => "builtin",
        },
    };
    name.as_bytes()
}

impl Tables<'_> {
    /// The index of an attribute among the attributes, or of a type among the types.
    pub(super) fn entry(&mut self, item: Nested) -> u32 {
        match self.entry_indices.get(&item) {
            Some(&index) => index,
            None => with_stack(|| self.add_entry(item)),
        }
    }

    fn add_entry(&mut self, item: Nested) -> u32 {
        let (dialect, mut encoder) = (dialect_of(self.cx, item), Encoder::new(self));
        let is_encoded = encoder.encode(item, dialect);
        let Encoder { out, trailer, .. } = encoder;
        let out = if is_encoded { out } else { self.text_of(item) };
        let dialect = if dialect == b"builtin" { self.builtin } else { self.dialect(dialect) };
        let entries = if matches!(item, Nested::Type(_)) { &mut self.types } else { &mut self.attributes };
        let (index, sizes) = entries.add(dialect, 1);
        sizes.put_flagged((out.len() + trailer.len()) as u64, is_encoded);
        entries.data.append(out);
        entries.data.append(trailer);
        self.entry_indices.insert(item, index);
        index
    }

    #[cold]
    fn text_of(&mut self, item: Nested) -> Vec<u8> {
        if self.error.is_some() {
            return Vec::new();
        }
        let distinct_numbers = self.share_distinct_attributes(item);
        match print_embedded(self.cx, item, distinct_numbers) {
            Ok((mut text, resources)) => {
                resources.into_iter().for_each(|resource| _ = self.resources.index(resource));
                if text.contains(&0) {
                    self.error = Some(crate::Error::new("a type or attribute with a null character cannot be written"));
                }
                text.push(0);
                text
            }
            Err(error) => {
                self.error = Some(error);
                Vec::new()
            }
        }
    }

    /// Gives each distinct attribute inside an entry of its own, and the number by which a text refers to that.
    fn share_distinct_attributes(&mut self, item: Nested) -> HashMap<u32, usize> {
        let (cx, mut numbers, mut seen, mut pending) = (self.cx, HashMap::default(), HashSet::default(), vec![item]);
        while let Some(item) = pending.pop() {
            if !item.summary(cx).has_alias || !seen.insert(item) {
                continue;
            }
            match item {
                Nested::Type(ty) => ty.kind(cx).for_each_nested(|part| pending.push(part)),
                Nested::Attribute(attribute) => {
                    if let AttributeKind::Distinct { id, .. } = attribute.kind(cx) {
                        numbers.insert(id, SHARED_DISTINCT as usize + self.entry(item) as usize);
                    }
                    attribute.kind(cx).for_each_nested(|part| pending.push(part));
                }
            }
        }
        numbers
    }
}
