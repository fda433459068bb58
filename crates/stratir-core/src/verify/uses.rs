//! One quick walk that clears nearly all IR of faults in dominance and isolation. It reports nothing.

use std::sync::atomic::Ordering::Relaxed;

use smallvec::SmallVec;

use crate::define::TraitFlags;
use crate::limits::with_stack;
use crate::storage::records::{ARGUMENT_BIT, OpRecord};
use crate::{Context, Dominance, Op, Value};

/// Whether each operand within `root` is defined within it, and dominates its use. Isolated ops are not entered.
pub(super) fn are_sound(cx: &Context, root: Op) -> bool {
    Walk { cx, root, around: SmallVec::new(), dominance: None }.regions(root.record(cx))
}

struct Walk<'c> {
    cx: &'c Context,
    root: Op,
    /// The block and the order of each op that the walk is inside of, but for the root.
    around: SmallVec<[(u32, u64); 8]>,
    dominance: Option<Dominance>,
}

impl Walk<'_> {
    fn regions(&mut self, parent: &OpRecord) -> bool {
        let arena = &self.cx.arena;
        for (block, record) in arena.blocks_in(parent) {
            for (op, record) in arena.ops_in(record) {
                if !self.op(op, record, block.id()) {
                    return false;
                }
            }
        }
        true
    }

    #[inline(always)]
    fn op(&mut self, op: Op, record: &OpRecord, block: u32) -> bool {
        let (arena, order) = (&self.cx.arena, record.order.load(Relaxed));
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
            if defined_at >= used_at && !self.reaches_from_afar(arena.value(target), op) {
                return false;
            }
        }
        if !record.has_regions() || record.has_flags(TraitFlags::ISOLATED_FROM_ABOVE) {
            return true;
        }
        self.around.push((block, order));
        let are_sound = with_stack(|| self.regions(record));
        self.around.pop();
        are_sound
    }

    /// For a value of a block that is not around its user, or of a later op.
    #[inline(never)]
    fn reaches_from_afar(&mut self, value: Value, user: Op) -> bool {
        let cx = self.cx;
        let holder = value.parent_block(cx).and_then(|block| block.parent_op(cx));
        holder.is_some_and(|holder| self.root.is_ancestor_of(cx, holder))
            && self.dominance.get_or_insert_default().value_dominates(cx, value, user)
    }
}
