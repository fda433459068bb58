//! Ops, types, attributes and enums as data.

mod hooks;
mod interface;

pub use hooks::{FoldResult, Folded, Matched, Pattern, PatternError, PatternResult, require};
pub use interface::{Caster, Interface, TypedOp};

use crate::{Attribute, Context, Op, Result, Type};

/// The traits that the core asks about, as bits.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct TraitFlags(u64);

impl TraitFlags {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const TERMINATOR: Self = Self(1);
    pub(crate) const NO_TERMINATOR: Self = Self(1 << 1);
    pub(crate) const SINGLE_BLOCK: Self = Self(1 << 2);
    pub(crate) const ISOLATED_FROM_ABOVE: Self = Self(1 << 3);
    pub(crate) const GRAPH_REGIONS: Self = Self(1 << 4);
    pub(crate) const SYMBOL_TABLE: Self = Self(1 << 5);
    pub(crate) const CONSTANT_LIKE: Self = Self(1 << 6);

    #[inline]
    pub(crate) const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

/// A property of a kind of op, which may come with checks.
#[derive(Clone, Copy)]
pub struct OpTrait {
    flags: TraitFlags,
}

impl OpTrait {
    /// Whether `def`, whose traits have `flags` between them, has this trait.
    #[inline]
    pub(crate) fn is_in(self, _def: &OpDef, flags: TraitFlags) -> bool {
        flags.contains(self.flags)
    }
}

/// A dialect.
pub struct DialectDef {
    pub(crate) name: &'static str,
    pub(crate) ops: &'static [OpDef],
}

impl DialectDef {
    /// Its name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Its ops.
    pub fn ops(&self) -> &'static [OpDef] {
        self.ops
    }

    /// Checks a discardable attribute whose name begins with the dialect's, through the dialect's hook if it has one.
    pub(crate) fn verify_op_attribute(&self, _cx: &Context, _op: Op, _entry: crate::NamedAttribute) -> Result<()> {
        Ok(())
    }

    /// The op with this whole name.
    pub fn op(&self, name: &str) -> Option<&'static OpDef> {
        self.ops.iter().find(|op| op.name == name)
    }
}

/// A kind of op.
pub struct OpDef {
    name: &'static str,
    dialect: &'static DialectDef,
    properties: &'static [PropertyDef],
    traits: &'static [OpTrait],
}

impl OpDef {
    /// The whole name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Its dialect.
    pub fn dialect(&self) -> &'static DialectDef {
        self.dialect
    }

    /// Its properties, by slot. Segment sizes are among them.
    pub fn properties(&self) -> &'static [PropertyDef] {
        self.properties
    }

    /// The dialect of the ops in its regions whose names have no dot.
    pub fn default_dialect(&self) -> Option<&'static str> {
        None
    }

    pub(crate) fn flags(&self) -> TraitFlags {
        TraitFlags(self.traits.iter().fold(0, |flags, op_trait| flags | op_trait.flags.0))
    }

    /// The checks that come before those of the ops inside: the table, the traits, and the `verify` hook.
    pub(crate) fn verify_op(&self, _cx: &Context, _op: Op) -> Result<()> {
        Ok(())
    }

    /// The checks that come after those of the ops inside: the traits', and the `verify_regions` hook.
    pub(crate) fn verify_op_regions(&self, _cx: &Context, _op: Op) -> Result<()> {
        Ok(())
    }
}

/// One property of a kind of op.
pub struct PropertyDef {
    name: &'static str,
}

impl PropertyDef {
    /// Its name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What a new op gets if it is given nothing.
    pub(crate) fn initial_value(&self, _cx: &Context) -> Option<Attribute> {
        None
    }
}

/// A type or an attribute that a dialect defines. Definitions are equal only to themselves.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct ParametricDef(u8);

impl ParametricDef {
    pub(crate) fn has_alias(&self) -> bool {
        false
    }

    pub(crate) fn is_vector_element(&self) -> bool {
        false
    }

    pub(crate) fn is_memref_element(&self) -> bool {
        false
    }

    pub(crate) fn verify_parameters(&self, _cx: &Context, _parameters: &[Option<Attribute>]) -> Result<()> {
        Ok(())
    }

    pub(crate) fn attribute_type(&self, _cx: &Context, _parameters: &[Option<Attribute>]) -> Option<Type> {
        None
    }
}

/// An enum that a dialect defines. Definitions are equal only to themselves.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct EnumDef(u8);

impl EnumDef {
    pub(crate) fn verify_value(&self, _value: u64) -> Result<()> {
        Ok(())
    }
}
