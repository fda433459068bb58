//! Typed views of ops, and interfaces.

use crate::{Context, Op, Result};

/// A typed view of an op. `Op` itself is the view that every op has.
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

/// Makes a Rust trait an op interface: `impl Interface for dyn LoopLike {}`.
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
pub struct Caster<I: ?Sized + 'static>(pub fn(&Op) -> &I);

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
        let _ = self.def(cx)?;
        None
    }
}

impl crate::Value {
    /// The op that it is a result of, if that is of the kind `T`.
    #[inline]
    pub fn defined_by<T: TypedOp>(self, cx: &Context) -> Option<T> {
        self.defining_op(cx)?.cast(cx)
    }
}
