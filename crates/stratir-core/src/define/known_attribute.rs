//! The attributes that the core asks ops for by name, too often to compare strings.

use super::OpDef;
use crate::storage::records::OpRecord;
use crate::symbols::{NAME_ATTRIBUTE, VISIBILITY_ATTRIBUTE};
use crate::{Attribute, Context, Op, OpState};

#[doc(hidden)] // For the dialects.
#[derive(Clone, Copy)]
pub enum KnownAttribute {
    SymbolName,
    Visibility,
    FunctionType,
    ArgumentAttributes,
    ResultAttributes,
}

const NAMES: [&str; 5] = [NAME_ATTRIBUTE, VISIBILITY_ATTRIBUTE, "function_type", "arg_attrs", "res_attrs"];

impl KnownAttribute {
    #[inline]
    pub(crate) const fn name(self) -> &'static str {
        NAMES[self as usize]
    }
}

/// The slot of each that is a property of one kind of op.
pub(crate) struct KnownSlots([Option<u32>; NAMES.len()]);

impl KnownSlots {
    pub(super) fn of(def: &OpDef) -> Self {
        Self(NAMES.map(|name| def.property_slot(name.as_bytes()).map(|slot| slot as u32)))
    }

    #[inline(always)]
    pub(crate) fn get(&self, which: KnownAttribute) -> Option<usize> {
        self.0[which as usize].map(|slot| slot as usize)
    }
}

/// An op, ready to be asked for several of them.
#[derive(Clone, Copy)]
pub(crate) struct KnownAttributes<'c> {
    cx: &'c Context,
    record: &'c OpRecord,
    slots: &'static KnownSlots,
}

impl<'c> KnownAttributes<'c> {
    #[inline(always)]
    pub(crate) fn of(cx: &'c Context, record: &'c OpRecord) -> Self {
        const NONE: &KnownSlots = &KnownSlots([None; _]);
        Self { cx, record, slots: cx.op_names.def(record.name.get()).map_or(NONE, |def| &def.prepared().known_slots) }
    }

    #[inline(always)]
    pub(crate) fn get(self, which: KnownAttribute) -> Option<Attribute> {
        match (self.slots.get(which), self.record.attributes.get()) {
            (Some(slot), _) => self.record.property(self.cx, slot),
            (None, 0) => None,
            (None, dictionary) => look_up(self.cx, dictionary, which),
        }
    }
}

#[cold]
fn look_up(cx: &Context, dictionary: u32, which: KnownAttribute) -> Option<Attribute> {
    cx.attribute_by_id(dictionary).lookup(cx, which.name())
}

impl Op {
    #[inline(always)]
    pub(crate) fn known_attributes(self, cx: &Context) -> KnownAttributes<'_> {
        KnownAttributes::of(cx, self.record(cx))
    }

    /// What [`attribute`](Self::attribute) gives for the name of `which`.
    #[inline]
    #[doc(hidden)] // For the dialects.
    pub fn known_attribute(self, cx: &Context, which: KnownAttribute) -> Option<Attribute> {
        self.known_attributes(cx).get(which)
    }
}

impl OpState {
    /// What [`set_attribute`](Self::set_attribute) does for the name of `which`.
    #[inline]
    pub(crate) fn set_known_attribute(&mut self, cx: &Context, which: KnownAttribute, value: Attribute) -> &mut Self {
        match self.name.def(cx).and_then(|def| def.prepared().known_slots.get(which)) {
            Some(slot) if self.attributes.is_empty() => self.set_property(slot, Some(value)),
            _ => self.set_attribute(cx, which.name(), value),
        }
    }
}
