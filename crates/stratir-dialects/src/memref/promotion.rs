//! What `mem2reg` may do with `alloca`, `load` and `store`.

use stratir_core::define::TypedOp;
use stratir_core::interfaces::{MemorySlot, PromotableAccess, PromotableAllocation};
use stratir_core::{Context, Ir, Result, Use, Value};

use super::{AllocaOp, LoadOp, StoreOp};
use crate::ub::PoisonOp;

impl PromotableAllocation for AllocaOp {
    fn promotable_slots(&self, cx: &Context) -> Vec<MemorySlot> {
        // With one element, every index that is in bounds means the same place.
        let (pointer, ty) = (self.memref(cx), self.memref(cx).ty(cx));
        let is_scalar = ty.shape(cx).is_some_and(|shape| shape.iter().all(|&size| size == 1));
        is_scalar.then(|| MemorySlot::new(pointer, ty.element_type(cx))).into_iter().collect()
    }

    fn create_default_value(&self, ir: &mut Ir<'_>, slot: MemorySlot) -> Result<Value> {
        let cx = ir.context();
        Ok(PoisonOp::create(ir, self.location(cx), slot.element_type())?.to_value(cx))
    }

    fn remove_slot(&self, ir: &mut Ir<'_>, _: MemorySlot) -> Result<()> {
        ir.erase_op(self.op())
    }
}

impl PromotableAccess for LoadOp {
    fn loads_from(&self, cx: &Context, slot: MemorySlot) -> bool {
        self.memref(cx) == slot.pointer()
    }

    fn stores_to(&self, _: &Context, _: MemorySlot) -> bool {
        false
    }

    fn can_promote(&self, cx: &Context, slot: MemorySlot, blocking: &[Use]) -> bool {
        is_plain_access(cx, slot, blocking, self.memref(cx), self.to_value(cx))
    }

    fn promote(&self, ir: &mut Ir<'_>, _: MemorySlot, current: Option<Value>) -> Result<Option<Value>> {
        ir.replace_all_op_uses_with(self.op(), current.as_slice()).map(|()| None)
    }
}

impl PromotableAccess for StoreOp {
    fn loads_from(&self, _: &Context, _: MemorySlot) -> bool {
        false
    }

    fn stores_to(&self, cx: &Context, slot: MemorySlot) -> bool {
        self.memref(cx) == slot.pointer()
    }

    fn can_promote(&self, cx: &Context, slot: MemorySlot, blocking: &[Use]) -> bool {
        is_plain_access(cx, slot, blocking, self.memref(cx), self.value(cx))
    }

    fn promote(&self, ir: &mut Ir<'_>, _: MemorySlot, _: Option<Value>) -> Result<Option<Value>> {
        Ok(Some(self.value(ir)))
    }
}

/// Whether an op uses the slot only as its buffer, to move a whole element.
fn is_plain_access(cx: &Context, slot: MemorySlot, blocking: &[Use], buffer: Value, element: Value) -> bool {
    blocking.len() == 1 && buffer == slot.pointer() && element.ty(cx) == slot.element_type()
}
