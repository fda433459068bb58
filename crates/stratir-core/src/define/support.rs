//! What the code that `dialect!` generates refers to. None of it is a promise.

pub use std::borrow::Cow;

pub use bytemuck;
pub use stratir_macros::dialect;
pub use stratir_schema::{Arity, Subject};

pub use super::builder::Builder;
pub use super::dialect::DialectHooks;
pub use super::interface::{Caster, InterfaceEntry};
pub use super::op::{OpCache, OpHooks, TemplateDef};
use super::op_trait::TraitKind;
pub use super::parametric::{ParametricCache, ParametricHooks};
pub use super::property::{DefaultValue, PropertyKind};
pub use super::relations::{Aspect, Transform};
pub use super::*;
pub use crate::message::InContext;
pub use crate::text::{Parser, Printer};
pub use crate::{
    Attribute, AttributeKind, Block, Context, Ir, Location, NamedAttribute, Op, Operands, Region, Result, Results,
    Type, TypeKind, Value,
};

/// Seals a trait that only `dialect!` may implement.
pub trait Generated {}

#[inline]
pub fn is_of(cx: &Context, op: Op, def: &OpDef) -> bool {
    op.def(cx) == Some(def)
}

#[inline]
pub fn derives_from(cx: &Context, op: Op, template: &TemplateDef) -> bool {
    let innermost = op.def(cx).and_then(|def| def.template);
    std::iter::successors(innermost, |template| template.base).any(|other| std::ptr::eq(other, template))
}

#[inline]
pub fn value<C: AttrConstraint>(cx: &Context, attribute: Option<Attribute>) -> Option<C::Value<'_>> {
    C::get(cx, attribute?)
}

/// The value of a property or a parameter that verification guarantees.
#[inline]
#[track_caller]
pub fn required<'c, C: AttrConstraint>(cx: &'c Context, attribute: Option<Attribute>, name: &str) -> C::Value<'c> {
    match value::<C>(cx, attribute) {
        Some(value) => value,
        None => invalid(name),
    }
}

#[cold]
#[track_caller]
fn invalid(name: &str) -> ! {
    panic!("'{name}' is missing or of the wrong kind; verify the op before reading it")
}

#[inline]
pub fn optional<C: AttrConstraint>(cx: &Context, value: Option<C::Value<'_>>) -> Option<Attribute> {
    value.map(|value| C::make(cx, value))
}

#[inline]
pub fn flag(cx: &Context, is_set: bool) -> Option<Attribute> {
    is_set.then(|| Attribute::unit(cx))
}

#[inline]
pub fn parameter(found: Option<(&ParametricDef, &[Option<Attribute>])>, slot: usize) -> Option<Attribute> {
    *found?.1.get(slot)?
}

/// The type with parameters that have been verified before.
pub fn known_type(cx: &Context, def: &'static ParametricDef, parameters: &[Option<Attribute>]) -> Type {
    Type::intern(cx, TypeKind::Dialect { def, parameters })
}

/// The attribute with parameters that have been verified before.
pub fn known_attribute(cx: &Context, def: &'static ParametricDef, parameters: &[Option<Attribute>]) -> Attribute {
    Attribute::intern(cx, AttributeKind::Dialect { def, parameters })
}

pub fn enum_attribute(cx: &Context, def: &'static EnumDef, value: u64) -> Attribute {
    def.store(cx, value)
}

pub const fn segments(name: &'static str, kind: PropertyKind) -> PropertyDef {
    PropertyDef { name, doc: "The size of each group.", constraint: DenseI32ArrayAttr::DEF, kind, default: None }
}

pub const fn exact(constraint: TypeConstraint) -> TypeConstraint {
    assert!(constraint.is_buildable(), "`exact` needs a buildable constraint");
    constraint
}

pub const fn interface(name: &'static str, entry: &'static InterfaceEntry) -> OpTrait {
    OpTrait::of_kind(name, TraitKind::Interface(entry))
}

pub const fn predicate(summary: &'static str, holds: fn(&Context, Op) -> bool) -> OpTrait {
    OpTrait::of_kind(summary, TraitKind::Predicate(holds))
}

pub const fn all_match(summary: &'static str, aspect: Aspect, subjects: &'static [Subject]) -> OpTrait {
    OpTrait::of_kind(summary, TraitKind::AllMatch(aspect, subjects))
}

pub const fn derived(summary: &'static str, from: Subject, to: Subject, transform: Transform) -> OpTrait {
    OpTrait::of_kind(summary, TraitKind::Derived(from, to, transform))
}
