//! Ops that stand for a constant.

use crate::define::{FoldResult, Interface, TraitFlags};
use crate::{Attribute, Context, Op, Value};

/// An op with no operands, no effects and one result, which is a constant. MLIR's `ConstantLike`; it needs no fold.
pub trait Constant {
    /// The constant.
    fn constant(&self, cx: &Context) -> Option<Attribute>;
}

impl Interface for dyn Constant {}

impl Op {
    /// The constant that this op stands for, if it is a [`Constant`].
    #[inline]
    pub fn as_constant(self, cx: &Context) -> Option<Attribute> {
        if self.has_flags(cx, TraitFlags::CONSTANT) { self.ask_for_constant(cx) } else { None }
    }

    /// Sets `constants` to those of its operands. Tells whether one of these is one of its results, as may be in a graph
    /// region or in unreachable code.
    #[inline]
    #[doc(hidden)] // For stratir-passes.
    pub fn inspect_operands(self, cx: &Context, constants: &mut Vec<Option<Attribute>>) -> bool {
        let (arena, mut takes_own_result) = (&cx.arena, false);
        constants.clear();
        constants.extend(self.record(cx).operand_slots().map(|slot| {
            let owner = arena.values.at(arena.uses.at(slot).target.get()).defining_id();
            takes_own_result |= owner == self.id();
            constant_of(cx, owner)
        }));
        takes_own_result
    }

    #[inline(never)]
    fn ask_for_constant(self, cx: &Context) -> Option<Attribute> {
        self.interface::<dyn Constant>(cx).filter(|_| self.operand_count(cx) == 0)?.constant(cx)
    }
}

/// That of the op with this id. The null op is no constant.
#[inline(always)]
fn constant_of(cx: &Context, op: u32) -> Option<Attribute> {
    cx.arena.ops.at(op).has_flags(TraitFlags::CONSTANT).then(|| cx.arena.op(op).ask_for_constant(cx))?
}

impl Value {
    /// Its value, if it is the result of a [`Constant`].
    #[inline]
    pub fn as_constant(self, cx: &Context) -> Option<Attribute> {
        constant_of(cx, self.record(cx).defining_id())
    }

    /// Its value as in [`Attribute::as_i64`], if it is a constant scalar integer or index.
    #[inline]
    pub fn as_constant_i64(self, cx: &Context) -> Option<i64> {
        self.as_constant(cx)?.as_i64(cx)
    }
}

impl FoldResult {
    /// The constant that it is, or that its value is known to be.
    pub fn as_constant(self, cx: &Context) -> Option<Attribute> {
        match self {
            Self::Value(value) => value.as_constant(cx),
            Self::Attribute(constant) => Some(constant),
        }
    }

    /// [`as_constant`](Self::as_constant), for a scalar integer or index.
    pub fn as_constant_i64(self, cx: &Context) -> Option<i64> {
        self.as_constant(cx)?.as_i64(cx)
    }
}
