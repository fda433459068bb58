//! Telling whether an op is trivially dead, without going through all that it holds each time.
//!
//! The greedy driver visits a loop again after every change inside it. What kept the loop alive the last time is
//! nearly always still there, so that is where the search begins.

use stratir_core::define::RecursiveMemoryEffects;
use stratir_core::interfaces::Symbol;
use stratir_core::limits::with_stack;
use stratir_core::{Context, HashMap, Op};

#[derive(Default)]
pub(super) struct DeadOps {
    /// For an op with regions, the op directly inside it that had an effect, and the `revision` when it had.
    witnesses: HashMap<Op, (Op, u64)>,
    revision: u64,
}

impl DeadOps {
    /// Has to be called between a change to the IR and the next question.
    pub(super) fn note_change(&mut self) {
        self.revision += 1;
    }

    /// The same as [`Op::would_be_trivially_dead`].
    #[inline]
    pub(super) fn would_be_trivially_dead(&mut self, cx: &Context, op: Op) -> bool {
        !(has_effects_of_body(cx, op) && self.holds_effect(cx, op)) && op.would_be_trivially_dead(cx)
    }

    /// Whether an op inside `op` has to stay for its effects. Those of terminators and symbols are overlooked.
    fn holds_effect(&mut self, cx: &Context, op: Op) -> bool {
        let last = self.witnesses.get(&op).copied();
        if last.is_some_and(|(_, revision)| revision == self.revision) {
            return true;
        }
        let last = last.map(|(child, _)| child).filter(|child| child.is_live(cx) && child.parent_op(cx) == Some(op));
        let others = op.regions(cx).flat_map(|region| region.ops(cx)).filter(|&child| Some(child) != last);
        let witness = with_stack(|| last.into_iter().chain(others).find(|&child| self.has_effect(cx, child)));
        self.witnesses.extend(witness.map(|witness| (op, (witness, self.revision))));
        witness.is_some()
    }

    fn has_effect(&mut self, cx: &Context, op: Op) -> bool {
        if has_effects_of_body(cx, op) {
            return self.holds_effect(cx, op);
        }
        !op.is_terminator(cx) && !op.would_be_trivially_dead(cx) && op.interface::<dyn Symbol>(cx).is_none()
    }
}

#[inline]
fn has_effects_of_body(cx: &Context, op: Op) -> bool {
    op.region_count(cx) != 0 && op.has_trait(cx, RecursiveMemoryEffects)
}
