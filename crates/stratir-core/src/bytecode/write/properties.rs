//! An op's name, attributes and properties.

use smallvec::SmallVec;

use super::Encoder;
use super::output::PutNumber;
use super::tables::Tables;
use crate::attributes::Nested;
use crate::bytecode::format::{Field, property_fields, since};
use crate::{Attribute, Diagnostic, NamedAttribute, Op, Result, Severity};

/// Indices into the file's tables.
pub(super) struct Head {
    pub(super) name: u32,
    pub(super) attributes: Option<u32>,
    pub(super) properties: Option<u32>,
}

impl Tables<'_> {
    pub(super) fn head(&mut self, op: Op) -> Result<Head> {
        let is_dynamic = op.def(self.cx).is_some_and(|def| def.dialect().is_dynamic());
        let (attributes, properties) = if self.version >= since::PROPERTIES && !is_dynamic {
            (op.discardable_dictionary(self.cx), self.encode_properties(op)?)
        } else {
            (self.attributes_with_properties(op)?, None)
        };
        let attributes = attributes.map(|dictionary| self.entry(Nested::Attribute(dictionary)));
        Ok(Head { name: self.op_names.index(op.name(self.cx)), attributes, properties })
    }

    fn encode_properties(&mut self, op: Op) -> Result<Option<u32>> {
        let (cx, version, mut encoder) = (self.cx, self.version, Encoder::new(self));
        let Some(def) = op.def(cx) else {
            let Some(properties) = op.property(cx, 0) else { return Ok(None) };
            let encoding = encoder.attribute(properties).out[..].into();
            return Ok(Some(self.properties.index(encoding)));
        };
        for (slot, field) in property_fields(def, version) {
            if !encoder.property(field, op.property(cx, slot)) {
                let name = def.properties()[slot].name();
                return Err(op.op_error(cx, format!("cannot be written as bytecode: '{name}' is missing or invalid")));
            }
        }
        let encoding = Some(SmallVec::from_slice(&encoder.out)).filter(|_| !def.properties().is_empty());
        Ok(encoding.map(|encoding| self.properties.index(encoding)))
    }

    /// Old versions have only the dictionary, and so no place for a property that is not an attribute.
    fn attributes_with_properties(&mut self, op: Op) -> Result<Option<Attribute>> {
        let (cx, version) = (self.cx, self.version);
        let Some(def) = op.def(cx) else {
            if op.property(cx, 0).is_some() {
                return Err(op.op_error(cx, format!("has properties, which bytecode version {version} cannot hold")));
            }
            return Ok(op.discardable_dictionary(cx));
        };
        let mut entries = op.discardable_attributes(cx).to_vec();
        for (slot, field) in property_fields(def, version) {
            let (property, Some(value)) = (&def.properties()[slot], op.property(cx, slot)) else { continue };
            if !matches!(field, Field::Native(_)) {
                entries.push(NamedAttribute::new(cx, property.name(), value));
            } else if property.default_value(cx) != Some(value) && self.warned.insert(op.name(cx)) {
                let message = format!("bytecode version {version} drops '{}' of '{}'", property.name(), def.name());
                cx.emit(&Diagnostic::new(Severity::Warning, message).at(cx, op.location(cx)));
            }
        }
        Ok((!entries.is_empty()).then(|| Attribute::dictionary(cx, entries)))
    }
}

impl Encoder<'_, '_> {
    /// Gives false if the field cannot hold the value.
    fn property(&mut self, field: Field, value: Option<Attribute>) -> bool {
        match (field, value) {
            (Field::Optional, _) => _ = self.optional_attribute(value),
            (_, None) => return false,
            (Field::Required, Some(value)) => _ = self.attribute(value),
            (Field::Native(native), Some(value)) => return (native.write)(self, value),
            (Field::Segments(count), Some(value)) => {
                let sizes = value.as_dense_i32_array(self.context());
                let sizes = sizes.filter(|sizes| sizes.len() == count && sizes.iter().all(|&size| size >= 0));
                let Some(sizes) = sizes else { return false };
                self.out.put_flagged(count as u64, false);
                sizes.iter().for_each(|&size| self.out.put(size as u64));
            }
        }
        true
    }
}
