//! The records that ops, values, uses, blocks and regions are stored as. Links are table indices.

use std::ops::Range;
use std::sync::atomic::AtomicU64;

use bytemuck::Zeroable;
use zerocopy::{FromBytes, IntoBytes, KnownLayout};

use super::table::{Table, Word};
use crate::define::TraitFlags;
use crate::handle::Handle;
use crate::{Block, Op, Region, Value};

/// A short array of words. One element is kept inline; more are a run in [`Arena::words`].
#[derive(Zeroable, FromBytes, IntoBytes, KnownLayout)]
#[repr(C)]
pub(crate) struct List {
    pub(crate) head: Word,
    pub(crate) len: Word,
}

#[derive(Zeroable, FromBytes, IntoBytes, KnownLayout)]
#[repr(C)]
pub(crate) struct OpRecord {
    pub(crate) tag: Word,
    pub(crate) name: Word,
    /// What is asked of its name too often to look up: its [`TraitFlags`](crate::define::TraitFlags), and in the top
    /// bits its number of properties, which saturates.
    pub(crate) flags: Word,
    pub(crate) block: Word,
    pub(crate) prev: Word,
    pub(crate) next: Word,
    /// A [`PackedLocation`](super::source_map::PackedLocation).
    pub(crate) location: Word,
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
    /// Increases along the block, with gaps.
    pub(crate) order: AtomicU64,
}

impl OpRecord {
    #[inline(always)]
    pub(crate) fn has_flags(&self, flags: TraitFlags) -> bool {
        TraitFlags(self.flags.get()).contains(flags)
    }

    #[inline(always)]
    pub(crate) fn has_regions(&self) -> bool {
        self.regions.len.get() != 0
    }

    /// Indices into [`Arena::uses`].
    #[inline(always)]
    pub(crate) fn operand_slots(&self) -> Range<u32> {
        let first = self.first_operand.get();
        first..first + self.operand_count.get()
    }

    /// Indices into [`Arena::values`].
    #[inline(always)]
    pub(crate) fn result_ids(&self) -> Range<u32> {
        let first = self.first_result.get();
        first..first + self.result_count.get()
    }
}

pub(crate) const PROPERTY_COUNT_SHIFT: u32 = 26;
pub(crate) const SATURATED_PROPERTY_COUNT: u32 = u32::MAX >> PROPERTY_COUNT_SHIFT;

#[derive(Zeroable, FromBytes, IntoBytes, KnownLayout)]
#[repr(C)]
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

impl ValueRecord {
    /// The op that it is a result of, or 0.
    #[inline(always)]
    pub(crate) fn defining_id(&self) -> u32 {
        let owner = self.owner.get();
        std::hint::select_unpredictable(self.position.get() & ARGUMENT_BIT == 0, owner, 0)
    }
}

/// An operand or a successor: one node of the doubly linked use-list of its target.
#[derive(Zeroable, FromBytes, IntoBytes, KnownLayout)]
#[repr(C)]
pub(crate) struct UseRecord {
    pub(crate) target: Word,
    pub(crate) owner: Word,
    pub(crate) prev: Word,
    pub(crate) next: Word,
}

#[derive(Zeroable, FromBytes, IntoBytes, KnownLayout)]
#[repr(C)]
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

#[derive(Zeroable, FromBytes, IntoBytes, KnownLayout)]
#[repr(C)]
pub(crate) struct RegionRecord {
    pub(crate) tag: Word,
    pub(crate) op: Word,
    pub(crate) first_block: Word,
    pub(crate) last_block: Word,
}

/// All the mutable IR of one context.
#[repr(C)] // In the order of use.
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
            ops: Table::new(1 << 21, |op| &op.tag),
            values: Table::new(1 << 21, |value| &value.tag),
            uses: Table::new(1 << 22, |slot| &slot.target),
            blocks: Table::new(1 << 19, |block| &block.tag),
            regions: Table::new(1 << 19, |region| &region.tag),
            words: Table::new(1 << 21, |word| word),
        }
    }

    handle_lookups! {
        op, linked_op: Op in ops;
        value: Value in values;
        block, linked_block: Block in blocks;
        region, linked_region: Region in regions;
    }

    /// The ops of a block with their records, for a walk that changes nothing and so needs no checks.
    #[inline(always)]
    pub(crate) fn ops_in<'a>(
        &'a self,
        block: &BlockRecord,
    ) -> impl Iterator<Item = (Op, &'a OpRecord)> + Clone + use<'a> {
        self.ops_from(block.first_op.get())
    }

    /// The same, from the op with this id on.
    #[inline(always)]
    pub(crate) fn ops_from(&self, mut next: u32) -> impl Iterator<Item = (Op, &OpRecord)> + Clone {
        std::iter::from_fn(move || {
            let record = self.ops.at(Some(next).filter(|&id| id != 0)?);
            Some((Op(Handle::new(std::mem::replace(&mut next, record.next.get()), record.tag.get())), record))
        })
    }

    /// The blocks of a region from the one with this id on, like [`ops_in`](Self::ops_in).
    #[inline(always)]
    pub(crate) fn blocks_from(&self, mut next: u32) -> impl Iterator<Item = (Block, &BlockRecord)> {
        std::iter::from_fn(move || {
            let record = self.blocks.at(Some(next).filter(|&id| id != 0)?);
            Some((Block(Handle::new(std::mem::replace(&mut next, record.next.get()), record.tag.get())), record))
        })
    }

    /// The blocks of all regions of an op, like [`ops_in`](Self::ops_in).
    #[inline(always)]
    pub(crate) fn blocks_in<'a>(&'a self, op: &'a OpRecord) -> impl Iterator<Item = (Block, &'a BlockRecord)> {
        let (mut regions, mut next) = (self.elements(&op.regions), 0);
        std::iter::from_fn(
            #[inline(always)]
            move || {
                while next == 0 {
                    next = self.regions.at(regions.next()?).first_block.get();
                }
                let record = self.blocks.at(next);
                Some((Block(Handle::new(std::mem::replace(&mut next, record.next.get()), record.tag.get())), record))
            },
        )
    }

    /// The block of an op that has one region with one block.
    #[inline(always)]
    pub(crate) fn only_block(&self, op: &OpRecord) -> Option<&BlockRecord> {
        let region = self.regions.at(Some(op.regions.head.get()).filter(|_| op.regions.len.get() == 1)?);
        let first = region.first_block.get();
        (first != 0 && first == region.last_block.get()).then(|| self.blocks.at(first))
    }

    /// Starts to fetch what a walk is likely to reach some ops after this one. Records lie in about the order of their
    /// text, but not closely enough for the processor to see that.
    #[inline(always)]
    pub(crate) fn look_past(&self, op: Op, record: &OpRecord) {
        const OPS_AHEAD: u32 = 24;
        self.ops.prefetch(op.id() + OPS_AHEAD);
        self.values.prefetch(record.first_result.get() + OPS_AHEAD);
        self.uses.prefetch(record.first_operand.get() + 2 * OPS_AHEAD);
        if record.flags.get() >> PROPERTY_COUNT_SHIFT > 1 {
            self.words.prefetch(record.properties.get() + 2 * OPS_AHEAD);
        }
    }

    /// The same for the blocks and regions after this block, and for their arguments.
    #[inline(always)]
    pub(crate) fn look_past_block(&self, id: u32, record: &BlockRecord) {
        const BLOCKS_AHEAD: u32 = 16;
        self.blocks.prefetch(id + BLOCKS_AHEAD);
        self.regions.prefetch(record.region.get() + BLOCKS_AHEAD);
        let first_argument = self.elements(&record.arguments).next().unwrap_or_default();
        self.values.prefetch(first_argument + BLOCKS_AHEAD);
    }

    /// Element `index` of the list of `len` words at `head`.
    #[inline(always)]
    pub(crate) fn element<'a>(&'a self, head: &'a Word, len: u32, index: u32) -> &'a Word {
        if len == 1 { head } else { self.words.at(head.get() + index) }
    }

    /// The list of `len` words at `head`, for lists that are always short.
    #[inline(always)]
    pub(crate) fn short_list<'a>(&'a self, head: &'a Word, len: u32) -> &'a [Word] {
        if len <= 1 { &std::slice::from_ref(head)[..len as usize] } else { self.words.run(head.get(), len) }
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
