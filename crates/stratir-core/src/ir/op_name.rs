//! Op names, and what a context has worked out about each.

use std::sync::atomic::{AtomicU32, Ordering::Acquire, Ordering::Release};

use once_cell::race::OnceRef;

use crate::define::{DialectDef, OpDef, TraitFlags};
use crate::handle::handle;
use crate::storage::interner::Interner;
use crate::storage::records::{PROPERTY_COUNT_SHIFT, SATURATED_PROPERTY_COUNT};
use crate::text::window::is_same_name;
use crate::{Attribute, Context, Identifier};

handle! {
    /// The name of an op, such as `arith.addi`, with its definition if it is registered.
    OpName
}

pub(crate) struct OpInfo {
    pub(crate) name: Box<str>,
    pub(crate) def: Option<&'static OpDef>,
    /// The dialect that the name begins with, if that is registered; the op itself may not be.
    pub(crate) dialect: Option<&'static DialectDef>,
    /// Its dialect was registered when it was made, so that its text can never come to mean another name.
    is_of_registered_dialect: bool,
    pub(crate) flags: TraitFlags,
    /// The `flags` of the records of its ops.
    pub(crate) record_flags: u32,
    /// An unregistered op has one slot, which holds whatever attribute it was given as its properties.
    pub(crate) property_count: u32,
    /// By slot.
    pub(crate) property_names: Box<[Identifier]>,
    /// By slot: what a new op gets if it is given nothing.
    pub(crate) property_defaults: Box<[Option<Attribute>]>,
    /// The slots, ordered by name.
    pub(crate) sorted_properties: Box<[u32]>,
}

impl OpInfo {
    fn new(cx: &Context, name: &str, dialect: Option<&'static DialectDef>, def: Option<&'static OpDef>) -> Self {
        let properties = def.map_or(&[][..], |def| def.properties());
        let mut sorted_properties: Box<[u32]> = (0..properties.len() as u32).collect();
        sorted_properties.sort_by_key(|&slot| properties[slot as usize].name());
        let flags = def.map_or(TraitFlags::NONE, |def| def.flags());
        let property_count = if def.is_some() { properties.len() as u32 } else { 1 };
        Self {
            name: name.into(),
            def,
            dialect,
            is_of_registered_dialect: dialect.is_some_and(|dialect| cx.dialects().any(|it| std::ptr::eq(it, dialect))),
            flags,
            record_flags: flags.0 | property_count.min(SATURATED_PROPERTY_COUNT) << PROPERTY_COUNT_SHIFT,
            property_count,
            property_names: properties.iter().map(|property| Identifier::new(cx, property.name())).collect(),
            property_defaults: match def {
                Some(def) => properties.iter().map(|property| property.initial_value(cx, def)).collect(),
                None => [None].into(),
            },
            sorted_properties,
        }
    }

    fn is(&self, name: &str, dialect: Option<&'static DialectDef>, def: Option<&'static OpDef>) -> bool {
        *self.name == *name && self.def == def && self.dialect.is_some() == dialect.is_some()
    }

    #[inline]
    pub(crate) fn property_slot(&self, name: &[u8]) -> Option<usize> {
        self.def?.property_slot(name)
    }
}

impl OpDef {
    #[inline(always)]
    pub(crate) fn property_slot(&self, name: &[u8]) -> Option<usize> {
        self.properties().iter().position(|property| is_same_name(property.name().as_bytes(), name))
    }
}

impl PartialEq for OpInfo {
    fn eq(&self, other: &Self) -> bool {
        self.is(&other.name, other.dialect, other.def)
    }
}

const CACHE_LEN: usize = 1024;
const QUICK_DEFS: usize = 1024;

pub(crate) struct OpNames {
    /// In short pages, so that the ids stay low however many threads make them.
    infos: Interner<OpInfo, 32>,
    /// The definitions of the first names, which are asked for too often to go through `infos`.
    defs: [OnceRef<'static, OpDef>; QUICK_DEFS],
    /// Ids by the address of their definition, so that typed builders take no lock.
    by_def: Box<[AtomicU32]>,
    /// The flags of all names together.
    flags: AtomicU32,
}

impl OpNames {
    pub(crate) fn new() -> Self {
        Self {
            infos: Interner::new(),
            defs: [const { OnceRef::new() }; _],
            by_def: bytemuck::zeroed_slice_box(CACHE_LEN),
            flags: AtomicU32::new(0),
        }
    }

    /// False if no op of this context has these flags.
    pub(crate) fn any_has(&self, flags: TraitFlags) -> bool {
        TraitFlags(self.flags.load(Acquire)).contains(flags)
    }

    #[inline(always)]
    pub(crate) fn get(&self, id: u32) -> &OpInfo {
        self.infos.get(id)
    }

    #[inline(always)]
    pub(crate) fn def(&self, id: u32) -> Option<&'static OpDef> {
        match self.defs.get(id as usize) {
            Some(def) => def.get(),
            None => {
                std::hint::cold_path();
                self.get(id).def
            }
        }
    }
}

fn dialect_part(name: &str) -> &str {
    name.split_once('.').map_or(name, |(dialect, _)| dialect)
}

impl OpName {
    /// The property that an entry of an attribute dictionary with this name sets.
    #[inline]
    pub(crate) fn slot_of_entry(self, cx: &Context, name: Identifier) -> Option<usize> {
        let slot = self.info(cx).property_names.iter().position(|&property| property == name)?;
        (!self.def(cx)?.properties[slot].constraint.is_native).then_some(slot)
    }

    /// The name with this text. It has a definition if a registered dialect has such an op.
    pub fn new(cx: &Context, name: &str) -> Self {
        let infos = &cx.op_names.infos;
        let is_settled =
            |info: &OpInfo| info.is_of_registered_dialect && is_same_name(info.name.as_bytes(), name.as_bytes());
        if let Some(id) = infos.find(infos.hash(&name), is_settled) {
            return Self::with_id(cx, id);
        }
        let dialect = cx.dialect(dialect_part(name));
        Self::intern(cx, name, dialect, dialect.and_then(|dialect| dialect.op(name)))
    }

    /// The name of a defined op. Its dialect need not be registered, though the op's text can be read only if it is.
    #[inline]
    pub fn of(cx: &Context, def: &'static OpDef) -> Self {
        let cached = &cx.op_names.by_def[std::ptr::from_ref(def).addr() / size_of::<OpDef>() % CACHE_LEN];
        let id = cached.load(Acquire);
        if id != 0 && cx.op_names.def(id).is_some_and(|other| std::ptr::eq(other, def)) {
            return Self(cx.interned_handle(id));
        }
        let name = Self::intern(cx, def.name(), Some(def.dialect()), Some(def));
        cached.store(name.id(), Release);
        name
    }

    fn intern(cx: &Context, name: &str, dialect: Option<&'static DialectDef>, def: Option<&'static OpDef>) -> Self {
        let infos = &cx.op_names.infos;
        let make = |()| {
            let info = OpInfo::new(cx, name, dialect, def);
            cx.op_names.flags.fetch_or(info.flags.0, Release);
            info
        };
        Self::with_id(cx, infos.intern(infos.hash(&name), (), |(), info| info.is(name, dialect, def), make))
    }

    /// Every way to a name from `infos` ends here, so no thread has one whose quick definition is not set.
    fn with_id(cx: &Context, id: u32) -> Self {
        if let (Some(place), Some(def)) = (cx.op_names.defs.get(id as usize), cx.op_names.get(id).def) {
            place.get_or_init(|| def);
        }
        Self(cx.interned_handle(id))
    }

    #[inline(always)]
    #[track_caller]
    pub(crate) fn info(self, cx: &Context) -> &OpInfo {
        if self.0.tag() != cx.tag {
            cx.misused(self.0, "op name");
        }
        cx.op_names.get(self.id())
    }

    /// The whole name.
    #[inline]
    pub fn as_str(self, cx: &Context) -> &str {
        &self.info(cx).name
    }

    /// The part before the first dot.
    pub fn dialect_name(self, cx: &Context) -> &str {
        dialect_part(self.as_str(cx))
    }

    /// The dialect, if it is registered.
    #[inline]
    pub fn dialect(self, cx: &Context) -> Option<&'static DialectDef> {
        self.info(cx).dialect
    }

    /// The definition, if the op is registered.
    #[inline]
    pub fn def(self, cx: &Context) -> Option<&'static OpDef> {
        self.info(cx).def
    }
}
