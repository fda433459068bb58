//! What the walk that names values finds out about each op for the later walks: its size, and where aliases may be.

use super::collector::Mention;
use super::id_map::IdMap;
use crate::storage::records::OpRecord;
use crate::{Context, HashMap, Op};

/// How many ops there are within an op or a region, and in the top bits where aliases may be.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Contents(u32);

impl Contents {
    const ALIASES_INSIDE: u32 = 1 << 31;
    /// In the op's attributes, or in the types of its operands, results and block arguments.
    const OWN_ALIASES: u32 = 1 << 30;
    const COUNT: u32 = Self::OWN_ALIASES - 1;

    #[inline]
    pub(super) fn add(&mut self, other: Self) {
        self.0 = (self.0 + (other.0 & Self::COUNT)) | (other.0 & !Self::COUNT);
    }

    #[inline(always)]
    pub(super) fn add_op(&mut self) {
        self.0 += 1;
    }

    #[inline]
    pub(super) fn op_count(self) -> usize {
        (self.0 & Self::COUNT) as usize
    }

    #[inline]
    pub(super) fn may_have_aliases(self) -> bool {
        self.0 & !Self::COUNT != 0
    }

    #[inline]
    pub(super) fn may_have_own_aliases(self) -> bool {
        self.0 & Self::OWN_ALIASES != 0
    }
}

/// The [`Contents`] of each op that has regions or aliases.
#[derive(Default)]
pub(super) struct Survey {
    contents: IdMap<Contents>,
    /// For some ops, what the search for aliases will find in their region.
    mentions: HashMap<Op, Vec<Mention>>,
}

impl Survey {
    #[inline]
    pub(super) fn of(&self, op: Op) -> Contents {
        self.contents.get(op.id())
    }

    #[inline]
    pub(super) fn add_region(&mut self, op: Op, region: Contents) {
        let mut contents = self.of(op);
        contents.add(region);
        self.contents.set(op.id(), contents);
    }

    /// Notes that `op` may use an alias, and so may the region that it is in or that holds the argument in question.
    #[inline(never)]
    pub(super) fn add_own_aliases(&mut self, op: Op, region: &mut Contents) {
        self.add_region(op, Contents(Contents::OWN_ALIASES));
        region.0 |= Contents::ALIASES_INSIDE;
    }

    #[inline]
    pub(super) fn mentions_in(&self, op: Op) -> Option<&[Mention]> {
        self.mentions.get(&op).map(Vec::as_slice)
    }

    pub(super) fn set_mentions_in(&mut self, op: Op, mentions: Vec<Mention>) {
        self.mentions.insert(op, mentions);
    }

    /// Takes in what another thread has found inside some of its ops.
    pub(super) fn absorb(&mut self, other: Self) {
        self.mentions.extend(other.mentions);
        self.contents.absorb(other.contents, |own, other| Contents(own.0 | other.0));
    }
}

/// Whether the type of any of the values with these ids holds something that can have an alias.
#[inline(always)]
pub(super) fn values_may_use_alias(cx: &Context, ids: impl IntoIterator<Item = u32>) -> bool {
    for id in ids {
        let ty = cx.type_by_id(cx.arena.values.at(id).ty.get());
        if !ty.is_common_scalar() && ty.summary(cx).has_alias {
            return true;
        }
    }
    false
}

#[inline(always)]
pub(super) fn operands_may_use_alias(cx: &Context, op: &OpRecord) -> bool {
    values_may_use_alias(cx, op.operand_slots().map(|slot| cx.arena.uses.at(slot).target.get()))
}

#[inline(always)]
pub(super) fn attributes_may_use_alias(cx: &Context, op: &OpRecord) -> bool {
    let may_use_alias = |id: u32| id != 0 && cx.attributes.get(id).summary.has_alias;
    let mut any = may_use_alias(op.attributes.get());
    for id in op.property_ids(cx) {
        any |= may_use_alias(id);
    }
    any
}

/// Whether an op's own types and attributes may, leaving its regions aside.
#[inline]
pub(super) fn op_may_use_alias(cx: &Context, op: &OpRecord) -> bool {
    operands_may_use_alias(cx, op) || values_may_use_alias(cx, op.result_ids()) || attributes_may_use_alias(cx, op)
}
