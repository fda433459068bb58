//! Reading a value and its uses.

use super::record_access;
use crate::handle::{Handle, handle};
use crate::storage::records::{ARGUMENT_BIT, UseRecord};
use crate::storage::source_map::PackedLocation;
use crate::{Block, Context, Location, Op, Region, Type};

handle! {
    /// An SSA value: a result of an op or an argument of a block.
    Value
}
record_access!(Value, ValueRecord in values, "value");

/// Where a [`Value`] comes from.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum ValueDefinition {
    /// It is the result of this op with this number.
    Result(Op, usize),
    /// It is the argument of this block with this number.
    Argument(Block, usize),
}

/// One operand of one op.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Use {
    owner: Op,
    index: u32,
}

impl Use {
    /// The op that has the operand.
    #[inline]
    pub fn owner(self) -> Op {
        self.owner
    }

    /// Which of the op's operands it is.
    #[inline]
    pub fn operand_number(self) -> usize {
        self.index as usize
    }

    /// The value that is used.
    #[inline]
    pub fn value(self, cx: &Context) -> Value {
        self.owner.operand(cx, self.operand_number())
    }

    /// The use that follows it among the [uses](Value::uses) of its value.
    #[doc(hidden)] // For the C API.
    pub fn next(self, cx: &Context) -> Option<Use> {
        use_list(cx, self.slot(cx)).nth(1).map(|(slot, record)| Self::in_slot(cx, slot, record))
    }

    /// The use as a number that is never zero, to pass through another language.
    #[doc(hidden)] // For the C API.
    pub fn to_bits(self, cx: &Context) -> u64 {
        Handle::new(self.slot(cx), self.owner.0.tag()).to_bits()
    }

    /// The use that [`to_bits`](Self::to_bits) gave this number for, unless its op has been erased, or its operands
    /// have moved because their number changed.
    #[doc(hidden)] // For the C API.
    pub fn from_bits(cx: &Context, bits: u64) -> Option<Use> {
        let handle = Handle::from_bits(bits)?;
        let owner = Op(Handle::new(cx.arena.uses.get(handle.index())?.owner.get(), handle.tag()));
        let record = owner.live_record(cx)?;
        let index = handle.index().checked_sub(record.first_operand.get())?;
        (index < record.operand_count.get()).then_some(Self { owner, index })
    }

    fn slot(self, cx: &Context) -> u32 {
        let record = self.owner.record(cx);
        assert!(self.index < record.operand_count.get(), "the op no longer has operand #{}", self.index);
        record.first_operand.get() + self.index
    }

    #[inline]
    fn in_slot(cx: &Context, slot: u32, record: &UseRecord) -> Self {
        let owner = record.owner.get();
        Self { owner: cx.arena.op(owner), index: slot - cx.arena.ops.at(owner).first_operand.get() }
    }
}

/// The nodes of a use-list. It reads one link ahead, so the use that it gave last may be changed.
#[inline]
pub(crate) fn use_list(cx: &Context, first: u32) -> impl Iterator<Item = (u32, &UseRecord)> + Clone {
    let target = cx.arena.uses.at(first).target.get();
    let mut next = first;
    std::iter::from_fn(move || {
        let (slot, record) = (next, cx.arena.uses.at(next));
        next = record.next.get();
        // The second test ends the iteration if a caller has moved this use to another list meanwhile.
        (slot != 0 && record.target.get() == target).then_some((slot, record))
    })
}

impl Value {
    /// Its type.
    #[inline]
    pub fn ty(self, cx: &Context) -> Type {
        cx.type_by_id(self.record(cx).ty.get())
    }

    /// The op or block that defines it.
    #[inline]
    pub fn definition(self, cx: &Context) -> ValueDefinition {
        let owner = self.record(cx).owner.get();
        if self.is_argument(cx) {
            ValueDefinition::Argument(cx.arena.block(owner), self.index(cx))
        } else {
            ValueDefinition::Result(cx.arena.op(owner), self.index(cx))
        }
    }

    /// Whether it is an argument of a block.
    #[inline]
    pub fn is_argument(self, cx: &Context) -> bool {
        self.record(cx).position.get() & ARGUMENT_BIT != 0
    }

    /// Its result number or argument number.
    #[inline]
    pub fn index(self, cx: &Context) -> usize {
        (self.record(cx).position.get() & !ARGUMENT_BIT) as usize
    }

    /// The op that it is a result of.
    #[inline]
    pub fn defining_op(self, cx: &Context) -> Option<Op> {
        let record = self.record(cx);
        if record.position.get() & ARGUMENT_BIT == 0 { cx.arena.linked_op(&record.owner) } else { None }
    }

    /// The block that it is an argument of.
    #[inline]
    pub fn defining_block(self, cx: &Context) -> Option<Block> {
        let record = self.record(cx);
        if record.position.get() & ARGUMENT_BIT != 0 { cx.arena.linked_block(&record.owner) } else { None }
    }

    /// The block that it is an argument of, or that its op is in.
    #[inline]
    pub fn parent_block(self, cx: &Context) -> Option<Block> {
        let id = self.parent_block_id(cx);
        (id != 0).then(|| cx.arena.block(id))
    }

    #[inline(always)]
    pub(crate) fn parent_block_id(self, cx: &Context) -> u32 {
        let record = self.record(cx);
        let owner = record.owner.get();
        if record.position.get() & ARGUMENT_BIT != 0 { owner } else { cx.arena.ops.at(owner).block.get() }
    }

    /// The region of its [`parent_block`](Self::parent_block).
    #[inline]
    pub fn parent_region(self, cx: &Context) -> Option<Region> {
        self.parent_block(cx)?.parent_region(cx)
    }

    /// An argument's own location, or that of a result's op.
    pub fn location(self, cx: &Context) -> Location {
        self.packed_location(cx).unpack(cx)
    }

    pub(crate) fn packed_location(self, cx: &Context) -> PackedLocation {
        self.defining_op(cx).map_or_else(|| PackedLocation(self.record(cx).location.get()), |op| op.packed_location(cx))
    }

    /// Its uses, newest first. The use that the iterator gave last may be changed while it runs.
    #[inline]
    pub fn uses(self, cx: &Context) -> impl Iterator<Item = Use> + Clone {
        use_list(cx, self.record(cx).first_use.get()).map(|(slot, record)| Use::in_slot(cx, slot, record))
    }

    /// The owner of each use, so an op may come more than once.
    #[inline]
    pub fn users(self, cx: &Context) -> impl Iterator<Item = Op> + Clone {
        self.uses(cx).map(Use::owner)
    }

    /// Whether it has a use.
    #[inline]
    pub fn is_used(self, cx: &Context) -> bool {
        self.record(cx).first_use.get() != 0
    }

    /// Whether it has exactly one use.
    #[inline]
    pub fn has_one_use(self, cx: &Context) -> bool {
        let first = self.record(cx).first_use.get();
        first != 0 && cx.arena.uses.at(first).next.get() == 0
    }
}
