//! What has been read of an op, until all types are known and its operands can be resolved.

use smallvec::SmallVec;
use stratir_schema::{Group, Item};

use crate::text::{Position, UnresolvedOperand};
use crate::{Block, Region, Type};

/// Says which group an entry belongs to. The order of tags is that of the groups.
pub(super) type Tag = u32;

/// The tag of `operands`, `regions` and the like.
pub(super) const ALL: Tag = u16::MAX as Tag;
/// Added to the tag of a result type, to tell it from that of an operand type.
pub(super) const RESULT: Tag = 1 << 16;

#[inline(always)]
pub(super) fn tag(group: Group) -> Tag {
    match group {
        Group::At(index) => index as Tag,
        Group::All => ALL,
    }
}

/// The tag of the types that `item` stands for, if it stands for types.
#[inline(always)]
pub(super) fn type_tag(item: Item) -> Option<Tag> {
    match item {
        Item::OperandTypes(group) => Some(tag(group)),
        Item::ResultTypes(group) => Some(tag(group) + RESULT),
        _ => None,
    }
}

/// The entries of several groups in one list, in the order of the text. Ops have few groups, so searching is cheap.
pub(super) struct Tagged<T, const N: usize>(SmallVec<[(Tag, T); N]>);

impl<T, const N: usize> Default for Tagged<T, N> {
    #[inline(always)]
    fn default() -> Self {
        Self(SmallVec::new())
    }
}

impl<T: Copy, const N: usize> Tagged<T, N> {
    #[inline(always)]
    pub(super) fn push(&mut self, tag: Tag, entry: T) {
        self.0.push((tag, entry));
    }

    #[inline(always)]
    pub(super) fn of(&self, tag: Tag) -> impl Iterator<Item = T> + Clone {
        self.0.iter().filter(move |entry| entry.0 == tag).map(|entry| entry.1)
    }

    #[inline(always)]
    pub(super) fn first(&self, tag: Tag) -> Option<T> {
        self.of(tag).next()
    }

    /// Something to extend one group through.
    #[inline(always)]
    pub(super) fn group(&mut self, tag: Tag) -> Appender<'_, T, N> {
        Appender(self, tag)
    }

    /// Everything in the first `groups` groups, group by group, and then what was read for all of them together.
    pub(super) fn in_order(&self, groups: usize) -> impl Iterator<Item = T> + Clone {
        (0..groups as Tag).chain([ALL]).flat_map(|tag| self.of(tag))
    }
}

pub(super) struct Appender<'a, T, const N: usize>(&'a mut Tagged<T, N>, Tag);

impl<T: Copy, const N: usize> Extend<T> for Appender<'_, T, N> {
    #[inline(always)]
    fn extend<I: IntoIterator<Item = T>>(&mut self, entries: I) {
        entries.into_iter().for_each(|entry| self.0.push(self.1, entry));
    }
}

#[derive(Default)]
pub(super) struct Parsed {
    pub(super) operands: Tagged<UnresolvedOperand, 8>,
    /// Where each list of operands starts.
    pub(super) positions: Tagged<Position, 4>,
    /// The lengths of the lists of nested operand groups.
    pub(super) lengths: Tagged<usize, 1>,
    pub(super) types: Tagged<Type, 6>,
    pub(super) regions: Tagged<Region, 2>,
    pub(super) successors: Tagged<Block, 2>,
}
