//! One quick walk that clears nearly all IR of faults in dominance and isolation. It reports nothing.

use std::sync::atomic::Ordering::Relaxed;

use smallvec::SmallVec;

use crate::define::TraitFlags;
use crate::limits::with_stack;
use crate::storage::records::ARGUMENT_BIT;
use crate::{Context, Dominance, Op, Value};

/// Whether each operand within `root` is defined within it, and dominates its use. Isolated ops are not entered.
pub(super) fn are_sound(cx: &Context, root: Op) -> bool {
    Walk { cx, root, around: SmallVec::new(), dominance: Dominance::new() }.regions(root)
}

struct Walk<'c> {
    cx: &'c Context,
    root: Op,
    /// The block and the order of each op that the walk is inside of, but for the root.
    around: SmallVec<[(u32, u64); 8]>,
    dominance: Dominance,
}

impl Walk<'_> {
    fn regions(&mut self, parent: Op) -> bool {
        let cx = self.cx;
        for region in parent.regions(cx) {
            for block in region.blocks(cx) {
                let mut next = block.record(cx).first_op.get();
                while next != 0 {
                    if !self.op(next, block.id()) {
                        return false;
                    }
                    next = cx.arena.ops.at(next).next.get();
                }
            }
        }
        true
    }

    #[inline(always)]
    fn op(&mut self, id: u32, block: u32) -> bool {
        let arena = &self.cx.arena;
        let record = arena.ops.at(id);
        let (first, order) = (record.first_operand.get(), record.order.load(Relaxed));
        for slot in first..first + record.operand_count.get() {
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
            if defined_at >= used_at && !self.reaches_from_afar(arena.value(target), arena.op(id)) {
                return false;
            }
        }
        if record.regions.len.get() == 0 || TraitFlags(record.flags.get()).contains(TraitFlags::ISOLATED_FROM_ABOVE) {
            return true;
        }
        self.around.push((block, order));
        let are_sound = with_stack(|| self.regions(arena.op(id)));
        self.around.pop();
        are_sound
    }

    /// For a value of a block that is not around its user, or of a later op.
    #[inline(never)]
    fn reaches_from_afar(&mut self, value: Value, user: Op) -> bool {
        let cx = self.cx;
        let holder = value.parent_block(cx).and_then(|block| block.parent_op(cx));
        holder.is_some_and(|holder| self.root.is_ancestor_of(cx, holder))
            && self.dominance.value_dominates(cx, value, user)
    }
}
