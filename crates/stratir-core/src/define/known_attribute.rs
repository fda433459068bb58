//! The attributes that the core asks ops for by name, too often to compare strings.

use super::OpDef;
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

impl Op {
    /// What [`attribute`](Self::attribute) gives for the name of `which`.
    #[doc(hidden)] // For the dialects.
    pub fn known_attribute(self, cx: &Context, which: KnownAttribute) -> Option<Attribute> {
        let record = self.record(cx);
        match cx.op_names.def(record.name.get()).and_then(|def| def.prepared().known_slots.get(which)) {
            Some(slot) => record.property(cx, slot),
            None if record.attributes.get() == 0 => None,
            None => self.discardable_attribute(cx, which.name()),
        }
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
