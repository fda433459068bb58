//! Typed views of ops, types and attributes, and interfaces.

use std::any::{Any, TypeId};

use super::op_trait::Check;
use super::{OpDef, ParametricDef, TraitFlags};
use crate::interfaces::{Cast, Constant, Symbol, SymbolUser};
use crate::{Attribute, AttributeKind, Context, Op, Result, Type, TypeKind};

/// A typed view of an op. `Op` itself is the view that every op has.
///
/// Only [`dialect!`](crate::dialect) may implement it.
pub trait TypedOp: Copy {
    /// The view of `op`, if it is of this kind.
    fn from_op(cx: &Context, op: Op) -> Option<Self>;
    #[doc(hidden)]
    fn from_op_unchecked(op: Op) -> Self;
    /// The op itself.
    fn op(self) -> Op;
}

impl TypedOp for Op {
    fn from_op(_: &Context, op: Op) -> Option<Self> {
        Some(op)
    }

    fn from_op_unchecked(op: Op) -> Self {
        op
    }

    fn op(self) -> Op {
        self
    }
}

/// The typed view of one kind of op, as opposed to that of a template.
pub trait DefinedOp: TypedOp {
    /// The table of that kind.
    fn definition() -> &'static OpDef;
}

/// A typed view of a dialect's [`Type`] or [`Attribute`], whichever `H` is.
///
/// Only [`dialect!`](crate::dialect) may implement it.
pub trait View<H>: Copy + Into<H> {
    /// The table of that kind of type or attribute.
    fn definition() -> &'static ParametricDef;
    #[doc(hidden)]
    fn from_unchecked(handle: H) -> Self;
}

/// Makes a Rust trait an interface of ops, types or attributes: `impl Interface for dyn LoopLike {}`.
pub trait Interface: 'static {
    /// Checks an op that has the interface, before the ops inside it are verified.
    fn verify(_cx: &Context, _op: Op) -> Result<()> {
        Ok(())
    }

    /// Checks an op that has the interface, after the ops inside it are verified.
    fn verify_regions(_cx: &Context, _op: Op) -> Result<()> {
        Ok(())
    }
}

#[doc(hidden)]
pub struct Caster<H, I: ?Sized + 'static>(pub fn(&H) -> &I);

/// An interface in a table.
#[doc(hidden)]
pub struct InterfaceEntry {
    pub(super) id: TypeId,
    caster: &'static (dyn Any + Sync),
    pub(super) verify: Check,
    pub(super) verify_regions: Check,
    accept: Check,
}

/// Generic, so that it is compiled along with the defaults of `I`.
#[allow(clippy::extra_unused_type_parameters)]
fn accept<I: ?Sized>(_: &Context, _: Op) -> Result<()> {
    Ok(())
}

impl InterfaceEntry {
    pub const fn new<H: 'static, I: Interface + ?Sized>(caster: &'static Caster<H, I>) -> Self {
        Self {
            id: TypeId::of::<I>(),
            caster,
            verify: I::verify,
            verify_regions: I::verify_regions,
            accept: accept::<I>,
        }
    }

    /// False if one of its checks is sure to do nothing, as in most interfaces. An optimising compiler gives all
    /// functions with that body one address.
    pub(super) fn may_fail(&self, check: Check) -> bool {
        !std::ptr::fn_addr_eq(check, self.accept)
    }

    /// The bit of an interface that the core asks every op about.
    pub(super) fn flags(&self) -> TraitFlags {
        let known = [
            (TypeId::of::<dyn Constant>(), TraitFlags::CONSTANT),
            (TypeId::of::<dyn Cast>(), TraitFlags::CAST),
            (TypeId::of::<dyn Symbol>(), TraitFlags::SYMBOL),
            (TypeId::of::<dyn SymbolUser>(), TraitFlags::SYMBOL_USER),
        ];
        known.into_iter().find(|&(id, _)| id == self.id).map_or(TraitFlags::NONE, |(_, flags)| flags)
    }

    #[inline]
    fn cast<'h, H: 'static, I: ?Sized + 'static>(&self, handle: &'h H) -> Option<&'h I> {
        let caster: &dyn Any = (self.id == TypeId::of::<I>()).then_some(self.caster)?;
        Some(caster.downcast_ref::<Caster<H, I>>()?.0(handle))
    }
}

impl OpDef {
    /// Whether ops of this kind implement the interface `I`.
    pub fn has_interface<I: Interface + ?Sized>(&self) -> bool {
        self.prepared().interfaces.iter().any(|(id, _)| *id == TypeId::of::<I>())
    }
}

macro_rules! dialect_views {
    ($($handle:ident $kind:ident),*) => {$(
        impl $handle {
            /// Its definition and parameters, if a dialect defines it.
            #[inline]
            pub fn as_parametric(self, cx: &Context) -> Option<(&'static ParametricDef, &[Option<Attribute>])> {
                if let $kind::Dialect { def, parameters } = self.kind(cx) { Some((def, parameters)) } else { None }
            }

            /// The typed view `T` of it, if it is of that kind.
            #[inline]
            pub fn cast<T: View<Self>>(self, cx: &Context) -> Option<T> {
                (self.as_parametric(cx)?.0 == T::definition()).then(|| T::from_unchecked(self))
            }

            /// Whether it is of the kind `T`.
            #[inline]
            pub fn is<T: View<Self>>(self, cx: &Context) -> bool {
                self.cast::<T>(cx).is_some()
            }

            /// It as an implementer of the interface `I`.
            pub fn interface<I: Interface + ?Sized>(&self, cx: &Context) -> Option<&I> {
                self.as_parametric(cx)?.0.traits.iter().find_map(|entry| entry.interface()?.cast(self))
            }
        }
    )*};
}

dialect_views!(Type TypeKind, Attribute AttributeKind);

impl Op {
    /// The typed view `T` of this op, if it is of that kind.
    #[inline]
    pub fn cast<T: TypedOp>(self, cx: &Context) -> Option<T> {
        T::from_op(cx, self)
    }

    /// Whether it is of the kind `T`.
    #[inline]
    pub fn is<T: TypedOp>(self, cx: &Context) -> bool {
        self.cast::<T>(cx).is_some()
    }

    /// The op as an implementer of the interface `I`, as in `op.interface::<dyn LoopLike>(cx)`.
    pub fn interface<I: Interface + ?Sized>(&self, cx: &Context) -> Option<&I> {
        let (_, entry) = self.def(cx)?.prepared().interfaces.iter().find(|(id, _)| *id == TypeId::of::<I>())?;
        entry.cast(self)
    }
}

impl crate::Value {
    /// The op that it is a result of, if that is of the kind `T`.
    #[inline]
    pub fn defined_by<T: TypedOp>(self, cx: &Context) -> Option<T> {
        self.defining_op(cx)?.cast(cx)
    }
}
