//! Finding the ops that stand in the way of promoting a slot.

use smallvec::SmallVec;
use stratir_core::define::{AffineOperands, AffineScope};
use stratir_core::interfaces::{MemorySlot, PromotableAccess, PromotableUser};
use stratir_core::{Context, HashMap, Op, Use};

/// The ops that use a slot's pointer or a value derived from it, all of which can do without.
pub(super) struct Users {
    /// The loads and stores.
    pub(super) accesses: Vec<Op>,
    /// The others, with their blocking uses.
    pub(super) others: Vec<(Op, SmallVec<[Use; 1]>)>,
}

impl Users {
    /// `None` if a use cannot be removed.
    pub(super) fn find(cx: &Context, slot: MemorySlot) -> Option<Self> {
        let region = slot.pointer().parent_region(cx).filter(|region| region.has_ssa_dominance(cx))?;
        let mut found: Vec<(Op, SmallVec<[Use; 1]>)> = Vec::new();
        let mut positions = HashMap::default();
        let mut pending: Vec<Use> = slot.pointer().uses(cx).collect();
        while let Some(blocking) = pending.pop() {
            let op = blocking.owner();
            let position = *positions.entry(op).or_insert(found.len());
            if position == found.len() {
                found.push((op, SmallVec::new()));
            }
            let uses = &mut found[position].1;
            if uses.contains(&blocking) {
                continue;
            }
            uses.push(blocking);
            match op.interface::<dyn PromotableUser>(cx) {
                Some(user) => pending.extend(user.can_remove_uses(cx, uses)?),
                None => _ = op.interface::<dyn PromotableAccess>(cx)?,
            }
        }
        let (others, accesses): (Vec<_>, Vec<_>) =
            found.into_iter().partition(|(op, _)| op.interface::<dyn PromotableUser>(cx).is_some());
        // Inside a loop, what is loaded may turn out to be an induction variable, which cannot be an affine symbol.
        let is_scope = region.parent_op(cx).is_some_and(|op| op.has_trait(cx, AffineScope));
        let feeds_affine_op = |op: Op| {
            let mut indices = op.results(cx).filter(|result| result.ty(cx).is_index(cx));
            indices.any(|index| index.users(cx).any(|user| user.has_trait(cx, AffineOperands)))
        };
        let is_promotable = |(op, uses): &(Op, SmallVec<[Use; 1]>)| {
            // Values are only threaded through the blocks of one region.
            op.parent_region(cx) == Some(region)
                && (is_scope || !feeds_affine_op(*op))
                && op.interface::<dyn PromotableAccess>(cx).is_some_and(|access| access.can_promote(cx, slot, uses))
        };
        accesses.iter().all(is_promotable).then(|| Self { accesses: accesses.iter().map(|it| it.0).collect(), others })
    }
}
