//! Changing properties, discardable attributes and locations.

use crate::storage::source_map::PackedLocation;
use crate::{Attribute, Error, Ir, Location, NamedAttribute, Op, Result, Value};

impl Ir<'_> {
    /// Sets or clears the property at this position in the op's definition.
    pub fn set_property(&mut self, op: Op, slot: usize, value: Option<Attribute>) -> Result<()> {
        self.writable_op(op)?;
        value.map_or(Ok(()), |value| value.check(self.cx))?;
        let word = op.property_word(self.cx, slot);
        word.ok_or_else(|| op.op_error(self.cx, format!("has no property #{slot}")))?
            .set(value.map_or(0, Attribute::id));
        self.notify_modified(op);
        Ok(())
    }

    /// Sets the property of this name if the op's definition has one, and else a discardable attribute.
    pub fn set_attribute(&mut self, op: Op, name: impl AsRef<[u8]>, value: impl Into<Attribute>) -> Result<()> {
        let (cx, value) = (self.cx, value.into());
        op.check(cx)?;
        match op.info(cx).property_slot(name.as_ref()) {
            Some(slot) => self.set_property(op, slot, Some(value)),
            None => {
                let others = op.discardable_attributes(cx).iter().copied();
                self.set_discardable_attributes(op, others.chain([NamedAttribute::new(cx, name, value)]))
            }
        }
    }

    /// Removes the property or the discardable attribute of this name, and gives what it was.
    pub fn remove_attribute(&mut self, op: Op, name: impl AsRef<[u8]>) -> Result<Option<Attribute>> {
        let (cx, name) = (self.cx, name.as_ref());
        self.writable_op(op)?;
        let Some(removed) = op.attribute(cx, name) else { return Ok(None) };
        match op.info(cx).property_slot(name) {
            Some(slot) => self.set_property(op, slot, None)?,
            None => {
                let others = op.discardable_attributes(cx).iter().filter(|entry| entry.name.bytes(cx) != name);
                self.set_discardable_attributes(op, others.copied())?;
            }
        }
        Ok(Some(removed))
    }

    /// Replaces all the discardable attributes of an op. None may be named like one of its properties.
    pub fn set_discardable_attributes(
        &mut self,
        op: Op,
        attributes: impl IntoIterator<Item = NamedAttribute>,
    ) -> Result<()> {
        let (cx, record) = (self.cx, self.writable_op(op)?);
        let attributes: Vec<_> = attributes.into_iter().collect();
        for entry in &attributes {
            entry.name.0.check(cx).and(entry.value.check(cx))?;
            if op.name(cx).slot_of_entry(cx, entry.name).is_some() {
                return Err(op.op_error(cx, format!("has a property named '{}'", entry.name.text(cx))));
            }
        }
        record.attributes.set(if attributes.is_empty() { 0 } else { Attribute::dictionary(cx, attributes).id() });
        self.notify_modified(op);
        Ok(())
    }

    /// Gives a reader's new op a dictionary that is not empty, and names no property, as its discardable attributes.
    #[inline]
    pub(crate) fn set_dictionary_unchecked(&mut self, op: Op, dictionary: Attribute) {
        op.record(self.cx).attributes.set(dictionary.id());
    }

    /// Changes the location of an op.
    pub fn set_location(&mut self, op: Op, location: Location) -> Result<()> {
        location.0.check(self.cx)?;
        self.writable_op(op)?.location.set(PackedLocation::from(location).0);
        self.notify_modified(op);
        Ok(())
    }

    /// Changes the location of a block argument.
    pub fn set_argument_location(&mut self, argument: Value, location: Location) -> Result<()> {
        location.0.check(self.cx)?;
        let record = self.writable_value(argument)?;
        if !argument.is_argument(self.cx) {
            return Err(Error::new("the value is not a block argument: a result has the location of its op"));
        }
        record.location.set(PackedLocation::from(location).0);
        Ok(())
    }
}
