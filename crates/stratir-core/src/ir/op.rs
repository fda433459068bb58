//! Reading an op: its place, operands, results, regions and successors.

use std::sync::atomic::Ordering::Relaxed;

use super::op_name::OpInfo;
use super::record_access;
use crate::define::{OpDef, OpTrait, TraitFlags};
use crate::handle::handle;
use crate::storage::source_map::PackedLocation;
use crate::{Block, Context, Error, Location, OpName, Operands, Region, Results, Type, Use, Value};

handle! {
    /// An operation. The handle stays valid when the op moves, and until it is erased.
    ///
    /// Accessors panic on a handle that is stale or foreign, and on an index that is out of range, as slices do.
    /// [`check`](Self::check) and the methods of [`Ir`](crate::Ir) give an error.
    Op
}
record_access!(Op, OpRecord in ops, "op");

impl Op {
    #[inline(always)]
    #[track_caller]
    pub(crate) fn info(self, cx: &Context) -> &OpInfo {
        cx.op_names.get(self.record(cx).name.get())
    }

    /// Its name.
    #[inline]
    pub fn name(self, cx: &Context) -> OpName {
        OpName(cx.interned_handle(self.record(cx).name.get()))
    }

    /// Its definition, if it is registered.
    #[inline]
    pub fn def(self, cx: &Context) -> Option<&'static OpDef> {
        cx.op_names.def(self.record(cx).name.get())
    }

    /// Whether it is registered and has the trait.
    #[inline]
    pub fn has_trait(self, cx: &Context, op_trait: OpTrait) -> bool {
        match op_trait.as_flags() {
            Some(flags) => self.has_flags(cx, flags),
            None => self.def(cx).is_some_and(|def| def.has_trait(op_trait)),
        }
    }

    /// Whether it has the trait, or might because it is unregistered.
    #[inline]
    pub fn might_have_trait(self, cx: &Context, op_trait: OpTrait) -> bool {
        self.def(cx).is_none() || self.has_trait(cx, op_trait)
    }

    #[inline]
    pub(crate) fn has_flags(self, cx: &Context, flags: TraitFlags) -> bool {
        self.record(cx).has_flags(flags)
    }

    /// Whether it is registered as a terminator.
    #[inline]
    pub fn is_terminator(self, cx: &Context) -> bool {
        self.has_flags(cx, TraitFlags::TERMINATOR)
    }

    /// Whether it is registered as an op whose regions use no value from outside.
    #[inline]
    pub fn is_isolated_from_above(self, cx: &Context) -> bool {
        self.has_flags(cx, TraitFlags::ISOLATED_FROM_ABOVE)
    }

    /// Where it came from.
    #[inline]
    pub fn location(self, cx: &Context) -> Location {
        self.packed_location(cx).unpack(cx)
    }

    /// Whether its location is the unknown one. This is quicker than asking for the location.
    #[inline]
    #[doc(hidden)] // For stratir-passes and the llvm dialect.
    pub fn has_unknown_location(self, cx: &Context) -> bool {
        self.packed_location(cx) == Location::unknown(cx).into()
    }

    #[inline]
    pub(crate) fn packed_location(self, cx: &Context) -> PackedLocation {
        PackedLocation(self.record(cx).location.get())
    }

    /// An error at its location.
    #[cold]
    pub fn error(self, cx: &Context, message: impl Into<String>) -> Error {
        Error::at(cx, self.location(cx), message).about(self)
    }

    /// An error at its location whose text begins `'dialect.name' op `.
    #[cold]
    pub fn op_error(self, cx: &Context, message: impl AsRef<str>) -> Error {
        self.error(cx, format!("'{}' op {}", self.info(cx).name, message.as_ref()))
    }

    /// The block that it is in.
    #[inline]
    pub fn parent_block(self, cx: &Context) -> Option<Block> {
        cx.arena.linked_block(&self.record(cx).block)
    }

    /// The region that its block is in.
    #[inline]
    pub fn parent_region(self, cx: &Context) -> Option<Region> {
        // Null records are all zeroes, so a missing link needs no test.
        cx.arena.linked_region(&cx.arena.blocks.at(self.record(cx).block.get()).region)
    }

    /// The op whose region it is in.
    #[inline]
    pub fn parent_op(self, cx: &Context) -> Option<Op> {
        let arena = &cx.arena;
        arena.linked_op(&arena.regions.at(arena.blocks.at(self.record(cx).block.get()).region.get()).op)
    }

    /// The op itself, its parent, that op's parent, and so on.
    #[inline]
    pub fn ancestors(self, cx: &Context) -> impl Iterator<Item = Op> + Clone {
        std::iter::successors(Some(self), |op| op.parent_op(cx))
    }

    /// Whether `other` is this op, or inside it.
    pub fn is_ancestor_of(self, cx: &Context, other: Op) -> bool {
        self == other || (self.region_count(cx) != 0 && other.ancestors(cx).any(|op| op == self))
    }

    /// The next op in its block.
    #[inline]
    pub fn next(self, cx: &Context) -> Option<Op> {
        cx.arena.linked_op(&self.record(cx).next)
    }

    /// The previous op in its block.
    #[inline]
    pub fn previous(self, cx: &Context) -> Option<Op> {
        cx.arena.linked_op(&self.record(cx).prev)
    }

    /// Whether both ops are in one block, and this one comes first. It takes constant time.
    #[inline]
    pub fn is_before(self, cx: &Context, other: Op) -> bool {
        let (this, other) = (self.record(cx), other.record(cx));
        let block = this.block.get();
        block != 0 && block == other.block.get() && this.order.load(Relaxed) < other.order.load(Relaxed)
    }

    /// Its operands.
    #[inline]
    pub fn operands(self, cx: &Context) -> Operands<'_> {
        let record = self.record(cx);
        Operands::new(cx, record.first_operand.get(), record.operand_count.get())
    }

    /// How many operands it has.
    #[inline]
    pub fn operand_count(self, cx: &Context) -> usize {
        self.record(cx).operand_count.get() as usize
    }

    /// One of its operands.
    #[inline]
    #[track_caller]
    pub fn operand(self, cx: &Context, index: usize) -> Value {
        self.operands(cx).at(index)
    }

    /// The types of its operands.
    #[inline]
    pub fn operand_types(self, cx: &Context) -> impl DoubleEndedIterator<Item = Type> + ExactSizeIterator + Clone {
        self.operands(cx).types()
    }

    /// Its results.
    #[inline]
    pub fn results(self, cx: &Context) -> Results<'_> {
        let record = self.record(cx);
        Results::new(cx, record.first_result.get(), record.result_count.get())
    }

    /// How many results it has.
    #[inline]
    pub fn result_count(self, cx: &Context) -> usize {
        self.record(cx).result_count.get() as usize
    }

    /// One of its results.
    #[inline]
    #[track_caller]
    pub fn result(self, cx: &Context, index: usize) -> Value {
        self.results(cx).at(index)
    }

    /// The types of its results.
    #[inline]
    pub fn result_types(self, cx: &Context) -> impl DoubleEndedIterator<Item = Type> + ExactSizeIterator + Clone {
        self.results(cx).types()
    }

    /// Whether any of its results is used.
    #[inline]
    pub fn is_used(self, cx: &Context) -> bool {
        self.record(cx).result_ids().any(|id| cx.arena.values.at(id).first_use.get() != 0)
    }

    /// The uses of all its results.
    #[inline]
    pub fn uses(self, cx: &Context) -> impl Iterator<Item = Use> + Clone {
        self.results(cx).flat_map(|result| result.uses(cx))
    }

    /// The owner of each use of its results, so an op may come more than once.
    #[inline]
    pub fn users(self, cx: &Context) -> impl Iterator<Item = Op> + Clone {
        self.uses(cx).map(Use::owner)
    }

    /// Its regions.
    #[inline]
    pub fn regions(self, cx: &Context) -> impl DoubleEndedIterator<Item = Region> + ExactSizeIterator + Clone {
        cx.arena.elements(&self.record(cx).regions).map(|id| cx.arena.region(id))
    }

    /// How many regions it has.
    #[inline]
    pub fn region_count(self, cx: &Context) -> usize {
        self.record(cx).regions.len.get() as usize
    }

    /// One of its regions.
    #[inline]
    #[track_caller]
    pub fn region(self, cx: &Context, index: usize) -> Region {
        let regions = &self.record(cx).regions;
        let len = regions.len.get();
        assert!(index < len as usize, "the op has no region #{index}");
        cx.arena.region(cx.arena.element(&regions.head, len, index as u32).get())
    }

    /// The blocks that it may branch to.
    #[inline]
    pub fn successors(self, cx: &Context) -> impl DoubleEndedIterator<Item = Block> + ExactSizeIterator + Clone {
        let record = self.record(cx);
        let end = record.first_operand.get();
        (end - record.successor_count.get()..end).map(|slot| cx.arena.block(cx.arena.uses.at(slot).target.get()))
    }

    /// How many successors it has.
    #[inline]
    pub fn successor_count(self, cx: &Context) -> usize {
        self.record(cx).successor_count.get() as usize
    }

    /// One of its successors.
    #[inline]
    #[track_caller]
    pub fn successor(self, cx: &Context, index: usize) -> Block {
        let record = self.record(cx);
        let count = record.successor_count.get();
        assert!(index < count as usize, "the op has no successor #{index}");
        cx.arena.block(cx.arena.uses.at(record.first_operand.get() - count + index as u32).target.get())
    }
}
