//! Memory that `mem2reg` can turn into SSA values.
//!
//! A slot is promoted only if every use of its pointer can be removed. Such a use is called blocking. An op that
//! derives another value from the pointer makes the uses of that value blocking in turn.

use crate::define::Interface;
use crate::{Context, Ir, Result, Type, Use, Value};

/// Memory that holds one value.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct MemorySlot {
    pointer: Value,
    element_type: Type,
}

impl MemorySlot {
    /// The slot that `pointer` points to, which holds a value of `element_type`.
    pub fn new(pointer: Value, element_type: Type) -> Self {
        Self { pointer, element_type }
    }

    /// The value through which it is accessed.
    pub fn pointer(self) -> Value {
        self.pointer
    }

    /// The type of what it holds.
    pub fn element_type(self) -> Type {
        self.element_type
    }
}

/// An op that allocates slots, to which only its results point.
#[allow(unused_variables)]
pub trait PromotableAllocation {
    /// The slots that may be promoted if their uses allow it.
    fn promotable_slots(&self, cx: &Context) -> Vec<MemorySlot>;

    /// Makes, at the insertion point, what a slot holds before anything is stored in it.
    fn create_default_value(&self, ir: &mut Ir<'_>, slot: MemorySlot) -> Result<Value>;

    /// Is told of a new block argument that carries the slot's value. The insertion point is at the start of its block.
    fn argument_added(&self, ir: &mut Ir<'_>, slot: MemorySlot, argument: Value) -> Result<()> {
        Ok(())
    }

    /// Removes a slot whose pointer has no uses left: it erases the op, or changes it so that it lists that slot no more.
    fn remove_slot(&self, ir: &mut Ir<'_>, slot: MemorySlot) -> Result<()>;
}

impl Interface for dyn PromotableAllocation {}

/// An op that loads from a slot or stores in it. Its methods that change the IR insert just before it.
#[allow(unused_variables)]
pub trait PromotableAccess {
    /// Whether it depends on what the slot holds. A store that overwrites only a part does.
    fn loads_from(&self, cx: &Context, slot: MemorySlot) -> bool;

    /// Whether it changes what the slot holds.
    fn stores_to(&self, cx: &Context, slot: MemorySlot) -> bool;

    /// Whether [`promote`](Self::promote) can do away with these operands of the op.
    fn can_promote(&self, cx: &Context, slot: MemorySlot, blocking: &[Use]) -> bool;

    /// Replaces the uses of its results, after which the op is erased. `current` is what the slot holds, if the op
    /// [loads from](Self::loads_from) it. An op that [stores to](Self::stores_to) it gives what it holds afterwards.
    fn promote(&self, ir: &mut Ir<'_>, slot: MemorySlot, current: Option<Value>) -> Result<Option<Value>>;
}

impl Interface for dyn PromotableAccess {}

/// An op that uses a slot's pointer without accessing it, such as a cast or a lifetime marker.
#[allow(unused_variables)]
pub trait PromotableUser {
    /// Whether it can do without these operands. If so, it gives the uses of its results that have to go first.
    fn can_remove_uses(&self, cx: &Context, blocking: &[Use]) -> Option<Vec<Use>>;

    /// Is told of each value that was stored in the slot, with the insertion point where the store was. Debug
    /// information can follow the variable with this.
    fn value_stored(&self, ir: &mut Ir<'_>, value: Value) -> Result<()> {
        Ok(())
    }

    /// Does away with those operands, by default by erasing the op. The insertion point is just before it.
    fn remove_uses(&self, ir: &mut Ir<'_>, blocking: &[Use]) -> Result<()> {
        blocking.first().map_or(Ok(()), |operand| ir.erase_op(operand.owner()))
    }
}

impl Interface for dyn PromotableUser {}
