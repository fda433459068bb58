//! Reading a region.

use super::record_access;
use crate::define::TraitFlags;
use crate::handle::handle;
use crate::{Block, Blocks, Context, Op, Value};

handle! {
    /// A list of blocks, which an op holds.
    Region
}
record_access!(Region, RegionRecord in regions, "region");

impl Region {
    /// The op that holds it.
    #[inline]
    pub fn parent_op(self, cx: &Context) -> Option<Op> {
        cx.arena.linked_op(&self.record(cx).op)
    }

    /// The region that its op is in.
    #[inline]
    pub fn parent_region(self, cx: &Context) -> Option<Region> {
        self.parent_op(cx)?.parent_region(cx)
    }

    /// Which of its op's regions it is.
    pub fn index(self, cx: &Context) -> Option<usize> {
        self.parent_op(cx)?.regions(cx).position(|region| region == self)
    }

    /// Its blocks.
    #[inline]
    pub fn blocks(self, cx: &Context) -> Blocks<'_> {
        let record = self.record(cx);
        Blocks::new(cx, cx.arena.linked_block(&record.first_block), cx.arena.linked_block(&record.last_block))
    }

    /// Its first block.
    #[inline]
    pub fn entry_block(self, cx: &Context) -> Option<Block> {
        cx.arena.linked_block(&self.record(cx).first_block)
    }

    /// Its last block.
    #[inline]
    pub fn last_block(self, cx: &Context) -> Option<Block> {
        cx.arena.linked_block(&self.record(cx).last_block)
    }

    /// Its block, if it has exactly one.
    #[inline]
    pub fn single_block(self, cx: &Context) -> Option<Block> {
        let record = self.record(cx);
        cx.arena.linked_block(&record.first_block).filter(|entry| entry.id() == record.last_block.get())
    }

    /// Whether it has no blocks.
    #[inline]
    pub fn is_empty(self, cx: &Context) -> bool {
        self.record(cx).first_block.get() == 0
    }

    /// The arguments of its first block; none if it is empty.
    #[inline]
    pub fn arguments(self, cx: &Context) -> impl DoubleEndedIterator<Item = Value> + ExactSizeIterator + Clone {
        // The record at the null index is all zeroes, so it stands for a block with no arguments.
        let entry = cx.arena.blocks.at(self.record(cx).first_block.get());
        cx.arena.elements(&entry.arguments).map(|id| cx.arena.value(id))
    }

    /// The ops of all its blocks, but not those nested deeper.
    #[inline]
    pub fn ops(self, cx: &Context) -> impl DoubleEndedIterator<Item = Op> + Clone {
        self.blocks(cx).flat_map(|block| block.ops(cx))
    }

    /// Whether `other` is this region, or inside it.
    pub fn is_ancestor_of(self, cx: &Context, other: Region) -> bool {
        std::iter::successors(Some(other), |region| region.parent_region(cx)).any(|region| region == self)
    }

    /// Whether `value` is defined in it, at any depth.
    pub fn defines(self, cx: &Context, value: Value) -> bool {
        value.parent_region(cx).is_some_and(|region| self.is_ancestor_of(cx, region))
    }

    /// The op directly in this region that is `op` or holds it.
    pub fn ancestor_of(self, cx: &Context, op: Op) -> Option<Op> {
        op.ancestors(cx).find(|op| op.parent_region(cx) == Some(self))
    }

    /// Whether a definition must come before its uses here, as in a control-flow graph. It need not in a graph region,
    /// nor in the only block of an unregistered op, which might be one.
    #[inline]
    pub fn has_ssa_dominance(self, cx: &Context) -> bool {
        let is_graph = |op: Op| op.def(cx).is_none() || op.has_flags(cx, TraitFlags::GRAPH_REGIONS);
        self.single_block(cx).is_none() || !self.parent_op(cx).is_some_and(is_graph)
    }
}
