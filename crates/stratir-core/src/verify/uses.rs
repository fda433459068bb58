//! A quick check that clears nearly all IR of faults in dominance and isolation. It reports nothing.

use std::sync::atomic::Ordering::Relaxed;

use smallvec::SmallVec;

use crate::storage::records::{ARGUMENT_BIT, OpRecord};
use crate::{Context, Dominance, Op, Value};

/// The operands that a walk has met within its root. It does not enter isolated ops.
#[derive(Default)]
pub(super) struct Uses {
    /// The block and the order of each op that the walk is inside of, but for the root.
    around: SmallVec<[(u32, u64); 8]>,
    /// Each use of a value of a later op, or of a block that is not around the user.
    distant: Vec<(Value, Op)>,
}

impl Uses {
    #[inline(always)]
    pub(super) fn enter(&mut self, op: &OpRecord) {
        self.around.push((op.block.get(), op.order.load(Relaxed)));
    }

    #[inline(always)]
    pub(super) fn leave(&mut self) {
        self.around.pop();
    }

    /// For another thread that goes on from the same place.
    pub(super) fn fork(&self) -> Self {
        Self { around: self.around.clone(), distant: Vec::new() }
    }

    pub(super) fn join(&mut self, forked: Self) {
        self.distant.extend(forked.distant);
    }

    #[inline(always)]
    pub(super) fn note_operands(&mut self, cx: &Context, op: Op, record: &OpRecord) {
        let (arena, block, order) = (&cx.arena, record.block.get(), record.order.load(Relaxed));
        for slot in record.operand_slots() {
            let target = arena.uses.at(slot).target.get();
            let value = arena.values.at(target);
            let (home, defined_at) = if value.position.get() & ARGUMENT_BIT != 0 {
                (value.owner.get(), None)
            } else {
                let owner = arena.ops.at(value.owner.get());
                (owner.block.get(), Some(owner.order.load(Relaxed)))
            };
            let outer = || self.around.iter().rev().find(|(block, _)| *block == home).map(|&(_, order)| order);
            let used_at = if home == block { Some(order) } else { outer() };
            if defined_at >= used_at {
                std::hint::cold_path();
                self.distant.push((arena.value(target), op));
            }
        }
    }

    /// Whether each operand is defined within `root`, and dominates its use.
    #[inline]
    pub(super) fn are_sound(&self, cx: &Context, root: Op) -> bool {
        self.distant.is_empty() || self.distant_ones_are_sound(cx, root)
    }

    #[inline(never)]
    fn distant_ones_are_sound(&self, cx: &Context, root: Op) -> bool {
        let mut dominance = Dominance::new();
        self.distant.iter().all(|&(value, user)| {
            let holder = value.parent_block(cx).and_then(|block| block.parent_op(cx));
            holder.is_some_and(|holder| root.is_ancestor_of(cx, holder)) && dominance.value_dominates(cx, value, user)
        })
    }
}
