//! What ops share that are stored with the same name, attributes and properties.

use smallvec::{SmallVec, smallvec};

use super::Decoder;
use super::cursor::or_at_offset;
use super::file::shown;
use crate::bytecode::format::{Field, property_fields};
use crate::define::OpDef;
use crate::text::format::set_properties;
use crate::{Attribute, Location, OpName, OpState, Result, message};

/// Indices into the file's tables.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct HeadKey {
    pub(super) name: u64,
    pub(super) attributes: Option<u64>,
    pub(super) properties: Option<u64>,
}

/// An op's name, properties and discardable attributes.
pub(super) struct Head {
    pub(super) name: OpName,
    /// By slot.
    pub(super) properties: SmallVec<[Option<Attribute>; 4]>,
    pub(super) attributes: Option<Attribute>,
}

impl Decoder<'_> {
    pub(super) fn op_name(&self, index: usize) -> Result<OpName> {
        let (file, stored) = (self.file, &self.file.op_names[index]);
        let dialect = &file.dialects[stored.dialect];
        file.charge(&self.cursor, dialect.name.len() + stored.name.len())?;
        let text = if stored.name.is_empty() { dialect.name.into() } else { [dialect.name, stored.name].join(&b'.') };
        let text = String::from_utf8(text).ok().filter(|text| !text.is_empty() && !text.contains('\0'));
        let name = OpName::new(file.cx, &text.ok_or_else(|| self.cursor.error("invalid operation name"))?);
        if name.dialect(file.cx).is_none() && !file.cx.allows_unregistered_dialects() {
            return Err(self.cursor.error(format_args!(
                "dialect '{}' is unknown. If this is intended, please call allowUnregisteredDialects() on the \
                 MLIRContext, or use -allow-unregistered-dialect with the MLIR tool used.",
                shown(dialect.name)
            )));
        }
        if dialect.has_version && dialect.def.is_some() {
            return Err(file.undecodable(&self.cursor, dialect.name, "an op of a versioned dialect"));
        }
        Ok(name)
    }

    /// `key.name` has to be valid, and to stand for `name`.
    pub(super) fn head(&mut self, name: OpName, key: HeadKey) -> Result<Head> {
        let (file, cx, stored) = (self.file, self.context(), &self.file.op_names[key.name as usize]);
        let mut state = OpState::new(name, Location::unknown(cx));
        if let Some(index) = key.properties {
            let index = self.cursor.checked_index(index, file.properties.len(), "properties")?;
            let (outer, start) = ((self.cursor, self.dialect), file.properties[index].offset());
            (self.cursor, self.dialect) = (file.properties[index], file.dialects[stored.dialect].name);
            self.properties(&mut state, stored.was_registered).map_err(|error| or_at_offset(start, error))?;
            (self.cursor, self.dialect) = outer;
        }
        let mut head = Head { name, properties: state.properties, attributes: None };
        if let Some(index) = key.attributes {
            let dictionary = self.attribute_at(index)?;
            self.split_attributes(&mut head, dictionary)?;
        }
        Ok(head)
    }

    fn properties(&mut self, state: &mut OpState, was_registered: bool) -> Result<()> {
        let (cx, name) = (self.context(), state.name);
        let unknown = |d: &Self| d.unknown(format_args!("the properties of '{}'", shown(name.as_str(cx).as_bytes())));
        match (name.def(cx), was_registered) {
            (None, true) => return Err(unknown(self)),
            (None, false) => state.properties.push(Some(self.attribute()?)),
            (Some(def), false) => {
                let properties = self.attribute()?;
                self.file.charge(&self.cursor, properties.as_dictionary(cx).map_or(0, <[_]>::len))?;
                set_properties(cx, def, properties, state)?;
            }
            (Some(def), true) => {
                // Another release of the dialect may have other properties, which then run short or do not fit.
                if !self.property_fields(def, state)? {
                    return Err(unknown(self));
                }
            }
        }
        if self.cursor.rest().is_empty() { Ok(()) } else { Err(unknown(self)) }
    }

    /// Gives false if what is stored does not match the definition.
    fn property_fields(&mut self, def: &OpDef, state: &mut OpState) -> Result<bool> {
        for (slot, field) in property_fields(def, self.file.header.version) {
            if self.cursor.rest().is_empty() {
                return Ok(false);
            }
            let value = match field {
                Field::Required => Some(self.attribute()?),
                Field::Optional => match self.cursor.flagged()? {
                    (0, false) => None,
                    (index, true) => Some(self.attribute_at(index)?),
                    _ => return Ok(false),
                },
                Field::Native(native) => Some((native.read)(self)?),
                Field::Segments(count) => Some(self.segment_sizes(count)?),
            };
            let is_right_kind = def.properties()[slot].constraint.is_right_kind;
            if value.is_some_and(|value| !is_right_kind(self.context(), value)) {
                return Ok(false);
            }
            state.set_property(slot, value);
        }
        Ok(true)
    }

    /// Either the first sizes in order, or those that are not zero, each with its index in the low bits.
    fn segment_sizes(&mut self, count: usize) -> Result<Attribute> {
        const MAX_INDEX_BITS: usize = 8;
        let mut sizes: SmallVec<[i32; 8]> = smallvec![0; count];
        let (stored, is_sparse) = self.cursor.flagged()?;
        let index_bits = if is_sparse && stored != 0 { self.cursor.index(MAX_INDEX_BITS + 1, "segment")? } else { 0 };
        for position in 0..stored {
            let number = self.number()?;
            let index = if is_sparse { number % (1 << index_bits) } else { position };
            let size = (number >> index_bits).try_into().map_err(|_| self.cursor.error("the segment is too large"))?;
            sizes[self.cursor.checked_index(index, count, "segment")?] = size;
        }
        Ok(Attribute::dense_i32_array(self.context(), &sizes))
    }

    /// Before version 5, and for an op that its producer did not know, the dictionary holds properties too.
    fn split_attributes(&self, head: &mut Head, dictionary: Attribute) -> Result<()> {
        let cx = self.context();
        let entries = dictionary.as_dictionary(cx).ok_or_else(|| self.cursor.error("expected a dictionary"))?;
        head.attributes = Some(dictionary).filter(|_| !entries.is_empty());
        let Some(def) = head.name.def(cx) else { return Ok(()) };
        let mut inherent = SmallVec::<[Attribute; 4]>::new();
        for (slot, property) in def.properties().iter().enumerate().filter(|(_, def)| !def.constraint.is_native) {
            let old_name = match property.name() {
                "operandSegmentSizes" => Some("operand_segment_sizes"),
                "resultSegmentSizes" => Some("result_segment_sizes"),
                _ => None,
            };
            for name in old_name.into_iter().chain([property.name()]) {
                let Some(value) = dictionary.lookup(cx, name) else { continue };
                if property.is_segment_sizes() && value.as_dense_i32_array(cx).is_none() {
                    return Err(self.cursor.error(message!(cx, "invalid segment sizes {}", value)));
                }
                head.properties.resize(def.properties().len(), None);
                head.properties[slot] = Some((property.constraint.normalized)(cx, value));
                inherent.push(Attribute::string(cx, name));
            }
        }
        if !inherent.is_empty() {
            self.file.charge(&self.cursor, size_of_val(entries))?;
            let discardable = entries.iter().copied().filter(|entry| !inherent.contains(&entry.name.into()));
            head.attributes = (inherent.len() < entries.len()).then(|| Attribute::dictionary(cx, discardable));
        }
        Ok(())
    }
}
