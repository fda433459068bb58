//! Reading an op's properties, which its definition declares, and its discardable attributes, which anyone may add.

use smallvec::SmallVec;

use crate::storage::records::{OpRecord, PROPERTY_COUNT_SHIFT, SATURATED_PROPERTY_COUNT};
use crate::storage::table::Word;
use crate::{Attribute, Context, NamedAttribute, Op};

impl OpRecord {
    #[inline(always)]
    pub(crate) fn property_count(&self, cx: &Context) -> u32 {
        let count = self.flags.get() >> PROPERTY_COUNT_SHIFT;
        if count < SATURATED_PROPERTY_COUNT {
            return count;
        }
        std::hint::cold_path();
        cx.op_names.get(self.name.get()).property_count
    }

    #[inline(always)]
    pub(crate) fn property(&self, cx: &Context, slot: usize) -> Option<Attribute> {
        let count = self.property_count(cx);
        let id = (slot < count as usize).then(|| cx.arena.element(&self.properties, count, slot as u32).get())?;
        (id != 0).then(|| cx.attribute_by_id(id))
    }

    /// By slot, with 0 for a property that is not set.
    #[inline(always)]
    pub(crate) fn property_ids<'a>(&'a self, cx: &'a Context) -> impl ExactSizeIterator<Item = u32> + Clone {
        cx.arena.short_list(&self.properties, self.property_count(cx)).iter().map(Word::get)
    }
}

impl Op {
    /// The word that holds the property in `slot`, if the op has such a slot.
    #[inline(always)]
    pub(crate) fn property_word(self, cx: &Context, slot: usize) -> Option<&Word> {
        let record = self.record(cx);
        let count = record.property_count(cx);
        (slot < count as usize).then(|| cx.arena.element(&record.properties, count, slot as u32))
    }

    /// The property at this position in the op's definition, if it is set.
    #[inline]
    pub fn property(self, cx: &Context, slot: usize) -> Option<Attribute> {
        self.record(cx).property(cx, slot)
    }

    /// Every slot's property. An unregistered op has one slot, for all that it was given as its properties.
    #[inline]
    pub(crate) fn property_slots(self, cx: &Context) -> impl ExactSizeIterator<Item = Option<Attribute>> + Clone {
        self.record(cx).property_ids(cx).map(|id| (id != 0).then(|| cx.attribute_by_id(id)))
    }

    /// The properties of a registered op that are set, sorted by name.
    #[inline]
    pub fn named_properties(self, cx: &Context) -> impl Iterator<Item = NamedAttribute> + Clone {
        let record = self.record(cx);
        let info = cx.op_names.get(record.name.get());
        let words = cx.arena.short_list(&record.properties, info.property_count);
        info.sorted_properties.iter().filter_map(move |&slot| {
            let id = words[slot as usize].get();
            (id != 0)
                .then(|| NamedAttribute { name: info.property_names[slot as usize], value: cx.attribute_by_id(id) })
        })
    }

    /// All properties as one attribute, as generic form shows them between `<` and `>`.
    pub fn properties(self, cx: &Context) -> Option<Attribute> {
        if self.def(cx).is_none() {
            return self.property(cx, 0);
        }
        let mut properties = self.named_properties(cx).peekable();
        properties.peek().is_some().then(|| Attribute::dictionary(cx, properties))
    }

    /// The dictionary of its discardable attributes, unless it has none.
    #[inline]
    pub(crate) fn discardable_dictionary(self, cx: &Context) -> Option<Attribute> {
        let id = self.record(cx).attributes.get();
        (id != 0).then(|| cx.attribute_by_id(id))
    }

    /// Its discardable attributes, sorted by name.
    #[inline]
    pub fn discardable_attributes(self, cx: &Context) -> &[NamedAttribute] {
        self.discardable_dictionary(cx).and_then(|dictionary| dictionary.as_dictionary(cx)).unwrap_or_default()
    }

    /// The discardable attribute of this name.
    pub fn discardable_attribute(self, cx: &Context, name: impl AsRef<[u8]>) -> Option<Attribute> {
        self.discardable_dictionary(cx)?.lookup(cx, name)
    }

    /// The property of this name if its definition has one, and else the discardable attribute.
    #[inline]
    pub fn attribute(self, cx: &Context, name: impl AsRef<[u8]>) -> Option<Attribute> {
        self.attribute_named(cx, name.as_ref())
    }

    fn attribute_named(self, cx: &Context, name: &[u8]) -> Option<Attribute> {
        let record = self.record(cx);
        let id = match cx.op_names.def(record.name.get()).and_then(|def| def.property_slot(name)) {
            Some(slot) => cx.arena.element(&record.properties, record.property_count(cx), slot as u32).get(),
            None if record.attributes.get() == 0 => 0,
            None => return self.discardable_attribute(cx, name),
        };
        (id != 0).then(|| cx.attribute_by_id(id))
    }

    /// Its [named properties](Self::named_properties) and discardable attributes together, sorted by name.
    pub fn attributes(self, cx: &Context) -> impl ExactSizeIterator<Item = NamedAttribute> + Clone + use<> {
        let mut all: SmallVec<[NamedAttribute; 8]> = self.named_properties(cx).collect();
        let discardable = self.discardable_attributes(cx);
        all.extend_from_slice(discardable);
        if !discardable.is_empty() && all.len() > discardable.len() {
            all.sort_by_key(|entry| entry.name.bytes(cx));
        }
        all.into_iter()
    }

    /// Whether both ops have the same name, properties and discardable attributes.
    #[inline]
    #[doc(hidden)] // For stratir-passes.
    pub fn has_same_name_and_attributes(self, cx: &Context, other: Op) -> bool {
        let (this, that) = (self.record(cx), other.record(cx));
        this.name.get() == that.name.get()
            && this.attributes.get() == that.attributes.get()
            && this.property_ids(cx).zip(that.property_ids(cx)).all(|(a, b)| a == b)
    }

    /// Hashes what [`has_same_name_and_attributes`](Self::has_same_name_and_attributes) compares.
    #[doc(hidden)] // For stratir-passes.
    pub fn hash_name_and_attributes(self, cx: &Context, hasher: &mut impl std::hash::Hasher) {
        hasher.write_u64(self.record(cx).head_hash(cx));
    }
}
