//! Reading a block.

use super::record_access;
use super::value::use_list;
use crate::handle::handle;
use crate::{Context, Op, Ops, Region, Type, Value};

handle! {
    /// A list of ops, with arguments.
    Block
}
record_access!(Block, BlockRecord in blocks, "block");

impl Block {
    /// The region that it is in.
    #[inline]
    pub fn parent_region(self, cx: &Context) -> Option<Region> {
        cx.arena.linked_region(&self.record(cx).region)
    }

    /// The op whose region it is in.
    #[inline]
    pub fn parent_op(self, cx: &Context) -> Option<Op> {
        cx.arena.linked_op(&cx.arena.regions.at(self.record(cx).region.get()).op)
    }

    /// Whether it is the first block of a region.
    #[inline]
    pub fn is_entry(self, cx: &Context) -> bool {
        let record = self.record(cx);
        record.region.get() != 0 && record.prev.get() == 0
    }

    /// The next block in its region.
    #[inline]
    pub fn next(self, cx: &Context) -> Option<Block> {
        cx.arena.linked_block(&self.record(cx).next)
    }

    /// The previous block in its region.
    #[inline]
    pub fn previous(self, cx: &Context) -> Option<Block> {
        cx.arena.linked_block(&self.record(cx).prev)
    }

    /// Its arguments.
    #[inline]
    pub fn arguments(self, cx: &Context) -> impl DoubleEndedIterator<Item = Value> + ExactSizeIterator + Clone {
        cx.arena.elements(&self.record(cx).arguments).map(|id| cx.arena.value(id))
    }

    /// How many arguments it has.
    #[inline]
    pub fn argument_count(self, cx: &Context) -> usize {
        self.record(cx).arguments.len.get() as usize
    }

    /// One of its arguments.
    #[inline]
    #[track_caller]
    pub fn argument(self, cx: &Context, index: usize) -> Value {
        let arguments = &self.record(cx).arguments;
        let len = arguments.len.get();
        assert!(index < len as usize, "the block has no argument #{index}");
        cx.arena.value(cx.arena.element(&arguments.head, len, index as u32).get())
    }

    /// The types of its arguments.
    #[inline]
    pub fn argument_types(self, cx: &Context) -> impl DoubleEndedIterator<Item = Type> + ExactSizeIterator + Clone {
        cx.arena.elements(&self.record(cx).arguments).map(|id| cx.type_by_id(cx.arena.values.at(id).ty.get()))
    }

    /// Its ops.
    #[inline]
    pub fn ops(self, cx: &Context) -> Ops<'_> {
        let record = self.record(cx);
        Ops::new(cx, cx.arena.linked_op(&record.first_op), cx.arena.linked_op(&record.last_op))
    }

    /// Its ops, without the last if that is a terminator.
    pub fn ops_without_terminator(self, cx: &Context) -> Ops<'_> {
        let mut ops = self.ops(cx);
        if self.last_op(cx).is_some_and(|last| last.is_terminator(cx)) {
            ops.next_back();
        }
        ops
    }

    /// Whether it has no ops.
    #[inline]
    pub fn is_empty(self, cx: &Context) -> bool {
        self.record(cx).first_op.get() == 0
    }

    /// Its first op.
    #[inline]
    pub fn first_op(self, cx: &Context) -> Option<Op> {
        cx.arena.linked_op(&self.record(cx).first_op)
    }

    /// Its last op.
    #[inline]
    pub fn last_op(self, cx: &Context) -> Option<Op> {
        cx.arena.linked_op(&self.record(cx).last_op)
    }

    /// Its last op, if that is a terminator, or might be one because it is unregistered.
    #[inline]
    pub fn terminator(self, cx: &Context) -> Option<Op> {
        self.last_op(cx).filter(|last| last.is_terminator(cx) || last.def(cx).is_none())
    }

    /// The op of this block that is `op` or holds it.
    pub fn ancestor_of(self, cx: &Context, op: Op) -> Option<Op> {
        op.ancestors(cx).find(|op| op.parent_block(cx) == Some(self))
    }

    /// The successors of its last op.
    pub fn successors(self, cx: &Context) -> impl DoubleEndedIterator<Item = Block> + Clone {
        self.last_op(cx).into_iter().flat_map(|last| last.successors(cx))
    }

    /// Each op that has it as a successor, with the successor's number; newest first.
    pub fn uses(self, cx: &Context) -> impl Iterator<Item = (Op, usize)> + Clone {
        use_list(cx, self.record(cx).first_use.get()).map(|(slot, record)| {
            let owner = cx.arena.ops.at(record.owner.get());
            let first_successor = owner.first_operand.get() - owner.successor_count.get();
            (cx.arena.op(record.owner.get()), (slot - first_successor) as usize)
        })
    }

    /// Whether any op has it as a successor.
    #[inline]
    pub fn is_used(self, cx: &Context) -> bool {
        self.record(cx).first_use.get() != 0
    }

    /// The block of each use, so a block may come more than once.
    pub fn predecessors(self, cx: &Context) -> impl Iterator<Item = Block> + Clone {
        self.uses(cx).filter_map(|(op, _)| op.parent_block(cx))
    }

    /// Its predecessor, if exactly one edge leads here.
    pub fn single_predecessor(self, cx: &Context) -> Option<Block> {
        let mut predecessors = self.predecessors(cx);
        predecessors.next().filter(|_| predecessors.next().is_none())
    }

    /// Its predecessor, if all edges that lead here come from one block.
    pub fn unique_predecessor(self, cx: &Context) -> Option<Block> {
        let mut predecessors = self.predecessors(cx);
        predecessors.next().filter(|&first| predecessors.all(|other| other == first))
    }
}
