//! What an op does to memory, and whether it may run where it otherwise would not.
//!
//! An op's effects come from its table: traits such as `Pure`, and the effects on its operands and results. An op whose
//! effects depend on its attributes or types implements [`MemoryEffects`] instead. One that says nothing may do anything.

use smallvec::SmallVec;

use crate::define::{Interface, TraitFlags, ValueDef, ValueEffect};
use crate::limits::with_stack;
use crate::{Context, Op, Value};

/// One thing that an op may do to memory.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Effect {
    kind: ValueEffect,
    value: Option<Value>,
}

impl Effect {
    /// An effect on the memory that a value refers to or, with `None`, on any.
    pub fn new(kind: ValueEffect, value: impl Into<Option<Value>>) -> Self {
        Self { kind, value: value.into() }
    }

    /// What is done.
    pub fn kind(self) -> ValueEffect {
        self.kind
    }

    /// The value that refers to the memory, if that is known.
    pub fn value(self) -> Option<Value> {
        self.value
    }
}

/// An op that works out its own effects. They come on top of any that its table lists.
pub trait MemoryEffects {
    /// Calls `add` with each of its effects, but for those of the ops inside it.
    fn collect_effects(&self, cx: &Context, add: &mut dyn FnMut(Effect));
}

impl Interface for dyn MemoryEffects {}

/// Whether an op may run where it otherwise would not: it has no undefined behaviour, and it ends.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Speculatability {
    /// It may not.
    NotSpeculatable,
    /// It may.
    Speculatable,
    /// It may if all the ops inside it may.
    RecursivelySpeculatable,
}

impl From<bool> for Speculatability {
    fn from(is_speculatable: bool) -> Self {
        if is_speculatable { Self::Speculatable } else { Self::NotSpeculatable }
    }
}

/// An op that can be speculated only in some cases, as a division can if its divisor is a suitable constant.
pub trait ConditionallySpeculatable {
    /// Whether this one can.
    fn speculatability(&self, cx: &Context) -> Speculatability;
}

impl Interface for dyn ConditionallySpeculatable {}

impl Op {
    /// Its effects, with those of the ops inside it if it has recursive effects. `None` if they are not all known.
    pub fn effects(self, cx: &Context) -> Option<Vec<Effect>> {
        let mut effects = Vec::new();
        let is_known = self.all_effects(cx, &mut |_, effect| {
            effects.push(effect);
            true
        });
        is_known.then_some(effects)
    }

    /// Whether it is known to have no effect on memory.
    #[inline]
    pub fn is_effect_free(self, cx: &Context) -> bool {
        self.has_flags(cx, TraitFlags::NO_MEMORY_EFFECT) || self.all_effects(cx, &mut |_, _| false)
    }

    /// Whether it has an effect of this kind, or might because its effects are not known.
    pub fn may_have_effect(self, cx: &Context, kind: ValueEffect) -> bool {
        !self.all_effects(cx, &mut |_, effect| effect.kind != kind)
    }

    /// Whether it is known to have effects of this kind, and of no other.
    pub fn has_only_effect(self, cx: &Context, kind: ValueEffect) -> bool {
        let mut has_any = false;
        self.all_effects(cx, &mut |_, effect| {
            has_any = true;
            effect.kind == kind
        }) && has_any
    }

    /// Whether it is known to end, and to have no undefined behaviour, whatever its operands are.
    pub fn is_speculatable(self, cx: &Context) -> bool {
        let speculatability = match self.interface::<dyn ConditionallySpeculatable>(cx) {
            Some(op) => op.speculatability(cx),
            None if self.has_flags(cx, TraitFlags::RECURSIVELY_SPECULATABLE) => {
                Speculatability::RecursivelySpeculatable
            }
            None => self.has_flags(cx, TraitFlags::ALWAYS_SPECULATABLE).into(),
        };
        match speculatability {
            Speculatability::RecursivelySpeculatable => self.all_children(cx, |op| op.is_speculatable(cx)),
            _ => speculatability == Speculatability::Speculatable,
        }
    }

    /// Whether it is effect-free and speculatable, so that it can move anywhere that its operands allow.
    pub fn is_pure(self, cx: &Context) -> bool {
        self.is_effect_free(cx) && self.is_speculatable(cx)
    }

    /// Whether it could be erased if its results had no uses: it is no terminator and no symbol, and at most reads
    /// memory, or works on memory that it allocates as one of its results.
    pub fn would_be_trivially_dead(self, cx: &Context) -> bool {
        let is_unobservable = &mut |op: Op, effect: Effect| {
            effect.kind == ValueEffect::Read || effect.value.is_some_and(|value| op.allocates(cx, value))
        };
        !self.is_terminator(cx) && !self.has_flags(cx, TraitFlags::SYMBOL) && self.all_effects(cx, is_unobservable)
    }

    /// Whether it is unused, and can be erased.
    #[inline]
    pub fn is_trivially_dead(self, cx: &Context) -> bool {
        !self.is_used(cx) && self.would_be_trivially_dead(cx)
    }

    fn allocates(self, cx: &Context, result: Value) -> bool {
        let allocation = Effect::new(ValueEffect::Allocate, result);
        result.defining_op(cx) == Some(self) && self.own_effects(cx).is_some_and(|all| all.contains(&allocation))
    }

    /// Whether all effects are known, and `test` holds for each, given with the op that has it.
    fn all_effects(self, cx: &Context, test: &mut dyn FnMut(Op, Effect) -> bool) -> bool {
        if self.has_flags(cx, TraitFlags::NO_MEMORY_EFFECT) {
            return true;
        }
        let is_recursive = self.has_flags(cx, TraitFlags::RECURSIVE_MEMORY_EFFECTS);
        self.own_effects(cx).map_or(is_recursive, |own| own.into_iter().all(|effect| test(self, effect)))
            && (!is_recursive || self.all_children(cx, |op| op.all_effects(cx, test)))
    }

    /// The effects that its table lists and its interface gives, or `None` if neither says anything.
    fn own_effects(self, cx: &Context) -> Option<SmallVec<[Effect; 4]>> {
        let def = self.def(cx)?;
        let (mut effects, mut is_listed) = (SmallVec::new(), false);
        let mut list = |group: &ValueDef, values: &dyn Fn() -> SmallVec<[Value; 2]>| {
            for &kind in group.effects {
                is_listed = true;
                effects.extend(values().into_iter().map(|value| Effect::new(kind, value)));
            }
        };
        for (index, group) in def.operands().iter().enumerate() {
            list(group, &|| self.operand_group(cx, index).collect());
        }
        for (index, group) in def.results().iter().enumerate() {
            list(group, &|| self.result_group(cx, index).collect());
        }
        let computed = self.interface::<dyn MemoryEffects>(cx);
        computed.into_iter().for_each(|op| op.collect_effects(cx, &mut |effect| effects.push(effect)));
        (is_listed || computed.is_some()).then_some(effects)
    }

    fn all_children(self, cx: &Context, test: impl FnMut(Op) -> bool) -> bool {
        with_stack(|| self.regions(cx).flat_map(|region| region.ops(cx)).all(test))
    }
}
