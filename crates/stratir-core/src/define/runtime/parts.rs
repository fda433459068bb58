//! The operands, results, properties and parameters of a definition that is made at run time.

use stratir_schema::Arity;

use super::dialect::Scope;
use super::{AttrSpec, Fault, Portable, TypeSpec, leak, leak_all, leak_text};
use crate::define::property::DefaultValue;
use crate::define::{PropertyDef, PropertyKind, ValueDef, ValueEffect};

/// An operand or result group.
#[derive(Clone, Debug)]
#[must_use]
pub struct ValueSpec {
    pub(super) name: String,
    doc: String,
    constraint: TypeSpec,
    pub(super) arity: Arity,
    effects: Vec<ValueEffect>,
}

impl ValueSpec {
    /// A group of one value.
    pub fn new(name: &str, constraint: impl Into<TypeSpec>) -> Self {
        let constraint = constraint.into();
        Self { name: name.into(), doc: String::new(), constraint, arity: Arity::One, effects: Vec::new() }
    }

    /// Makes it hold no value or one.
    pub fn optional(self) -> Self {
        Self { arity: Arity::Optional, ..self }
    }

    /// Makes it hold any number of values.
    pub fn variadic(self) -> Self {
        Self { arity: Arity::Variadic, ..self }
    }

    /// Adds an effect on the memory that each of its values refers to.
    pub fn effect(mut self, effect: ValueEffect) -> Self {
        self.effects.push(effect);
        self
    }

    /// Says what it is for.
    pub fn doc(self, doc: &str) -> Self {
        Self { doc: doc.into(), ..self }
    }

    pub(super) fn build(self, scope: &Scope<'_>) -> Result<ValueDef, Fault> {
        Ok(ValueDef {
            constraint: self.constraint.build(scope)?,
            name: leak_text(self.name),
            doc: leak_text(self.doc),
            arity: self.arity,
            lengths_slot: 0,
            effects: leak_all(self.effects),
        })
    }
}

/// A property of an op, or a parameter of a type or an attribute.
#[derive(Clone, Debug)]
#[must_use]
pub struct PropertySpec {
    pub(super) name: String,
    doc: String,
    constraint: AttrSpec,
    pub(super) is_optional: bool,
    pub(super) default: Option<Portable>,
}

impl PropertySpec {
    /// One that has to be given, unless it is a `UnitAttr`.
    pub fn new(name: &str, constraint: AttrSpec) -> Self {
        Self { name: name.into(), doc: String::new(), constraint, is_optional: false, default: None }
    }

    /// Lets it stay unset.
    pub fn optional(self) -> Self {
        Self { is_optional: true, ..self }
    }

    /// Gives the value that it stands for when it is not given. Formats leave that value out.
    pub fn default(self, value: Portable) -> Self {
        Self { default: Some(value), ..self }
    }

    /// Says what it is for.
    pub fn doc(self, doc: &str) -> Self {
        Self { doc: doc.into(), ..self }
    }

    pub(super) fn build(self, scope: &Scope<'_>) -> Result<PropertyDef, Fault> {
        Ok(PropertyDef {
            constraint: self.constraint.build(scope)?,
            name: leak_text(self.name),
            doc: leak_text(self.doc),
            kind: if self.is_optional { PropertyKind::Optional } else { PropertyKind::Plain },
            default: self.default.map(|value| DefaultValue::Portable(leak(value))),
        })
    }
}
