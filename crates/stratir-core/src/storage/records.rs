//! The records that ops, values, uses, blocks and regions are stored as. Links are table indices.

use std::sync::atomic::AtomicU64;

use bytemuck::Zeroable;

use super::table::{Table, Word};
use crate::handle::Handle;
use crate::{Block, Op, Region, Value};

/// A short array of words. One element is kept inline; more are a run in [`Arena::words`].
#[derive(Zeroable)]
pub(crate) struct List {
    pub(crate) head: Word,
    pub(crate) len: Word,
}

#[derive(Zeroable)]
pub(crate) struct OpRecord {
    pub(crate) tag: Word,
    pub(crate) name: Word,
    /// What is asked of its name too often to look up: its [`TraitFlags`](crate::define::TraitFlags), and in the top
    /// byte its number of properties, which saturates.
    pub(crate) flags: Word,
    pub(crate) block: Word,
    pub(crate) prev: Word,
    pub(crate) next: Word,
    /// A [`PackedLocation`](super::source_map::PackedLocation).
    pub(crate) location: Word,
    /// Increases along the block, with gaps.
    pub(crate) order: AtomicU64,
    /// The dictionary of discardable attributes, or 0 if there are none.
    pub(crate) attributes: Word,
    /// The `head` of a list of attributes whose length the op's name decides.
    pub(crate) properties: Word,
    /// A run in [`Arena::uses`]. The uses of the successors come just before it, in the same allocation.
    pub(crate) first_operand: Word,
    pub(crate) operand_count: Word,
    pub(crate) successor_count: Word,
    /// A run in [`Arena::values`].
    pub(crate) first_result: Word,
    pub(crate) result_count: Word,
    pub(crate) regions: List,
}

pub(crate) const PROPERTY_COUNT_SHIFT: u32 = 24;

#[derive(Zeroable)]
pub(crate) struct ValueRecord {
    pub(crate) tag: Word,
    pub(crate) ty: Word,
    pub(crate) first_use: Word,
    /// The op of a result or the block of an argument; 0 for a forward reference of a reader.
    pub(crate) owner: Word,
    /// The result or argument number, with [`ARGUMENT_BIT`] set for an argument.
    pub(crate) position: Word,
    /// Only arguments have a location of their own.
    pub(crate) location: Word,
}

pub(crate) const ARGUMENT_BIT: u32 = 1 << 31;

/// An operand or a successor: one node of the doubly linked use-list of its target.
#[derive(Zeroable)]
pub(crate) struct UseRecord {
    pub(crate) target: Word,
    pub(crate) owner: Word,
    pub(crate) prev: Word,
    pub(crate) next: Word,
}

#[derive(Zeroable)]
pub(crate) struct BlockRecord {
    pub(crate) tag: Word,
    pub(crate) region: Word,
    pub(crate) prev: Word,
    pub(crate) next: Word,
    pub(crate) first_op: Word,
    pub(crate) last_op: Word,
    pub(crate) first_use: Word,
    pub(crate) arguments: List,
}

#[derive(Zeroable)]
pub(crate) struct RegionRecord {
    pub(crate) tag: Word,
    pub(crate) op: Word,
    pub(crate) first_block: Word,
    pub(crate) last_block: Word,
}

/// All the mutable IR of one context.
pub(crate) struct Arena {
    pub(crate) ops: Table<OpRecord>,
    pub(crate) values: Table<ValueRecord>,
    pub(crate) uses: Table<UseRecord>,
    pub(crate) blocks: Table<BlockRecord>,
    pub(crate) regions: Table<RegionRecord>,
    pub(crate) words: Table<Word>,
}

macro_rules! handle_lookups {
    ($($get:ident $(, $follow:ident)?: $handle:ident in $table:ident;)*) => {$(
        #[inline(always)]
        pub(crate) fn $get(&self, index: u32) -> $handle {
            $handle(Handle::new(index, self.$table.at(index).tag.get()))
        }

        $(
            #[inline(always)]
            pub(crate) fn $follow(&self, link: &Word) -> Option<$handle> {
                let index = link.get();
                (index != 0).then(|| self.$get(index))
            }
        )?
    )*};
}

impl Arena {
    pub(crate) fn new() -> Self {
        Self {
            ops: Table::new(),
            values: Table::new(),
            uses: Table::new(),
            blocks: Table::new(),
            regions: Table::new(),
            words: Table::new(),
        }
    }

    handle_lookups! {
        op, linked_op: Op in ops;
        value: Value in values;
        block, linked_block: Block in blocks;
        region, linked_region: Region in regions;
    }

    /// Element `index` of the list of `len` words at `head`.
    #[inline(always)]
    pub(crate) fn element<'a>(&'a self, head: &'a Word, len: u32, index: u32) -> &'a Word {
        if len == 1 { head } else { self.words.at(head.get() + index) }
    }

    #[inline(always)]
    pub(crate) fn elements<'a>(
        &'a self,
        list: &'a List,
    ) -> impl DoubleEndedIterator<Item = u32> + ExactSizeIterator + Clone + use<'a> {
        let (head, len) = (list.head.get(), list.len.get());
        (0..len).map(move |index| if len == 1 { head } else { self.words.at(head + index).get() })
    }
}
