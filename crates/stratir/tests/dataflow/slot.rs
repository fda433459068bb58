//! A dialect of `index` variables that `mem2reg` can promote, as a user would write it.
#![allow(dead_code, reason = "the ops are only ever parsed")]

use stratir::define::*;
use stratir::interfaces::{InliningRules, MemorySlot, PromotableAccess, PromotableAllocation, PromotableUser};
use stratir::{Context, Ir, Result, Type, Use, Value};

stratir::dialect! {
    /// Variables.
    dialect slot { extensions: [InliningRules::OPS] }

    /// Makes a variable.
    op new => NewOp {
        results { pointer: Index }
        traits { dyn PromotableAllocation }
        format: "attr-dict"
    }

    /// Reads a variable.
    op get => GetOp {
        operands { pointer: Index }
        results { loaded: Index }
        traits { dyn PromotableAccess }
        format: "$pointer attr-dict"
    }

    /// Writes a variable.
    op set => SetOp {
        operands { stored: Index, pointer: Index }
        traits { dyn PromotableAccess }
        format: "$stored `,` $pointer attr-dict"
    }

    /// Gives an opaque copy of a pointer.
    op alias => AliasOp {
        operands { pointer: Index }
        results { copy: Index }
        traits { dyn PromotableUser }
        format: "$pointer attr-dict"
    }
}

impl PromotableAllocation for NewOp {
    fn promotable_slots(&self, cx: &Context) -> Vec<MemorySlot> {
        vec![MemorySlot::new(self.pointer(cx), Type::index(cx))]
    }

    fn create_default_value(&self, ir: &mut Ir, slot: MemorySlot) -> Result<Value> {
        let cx = ir.context();
        Ok(stratir::dialects::ub::PoisonOp::create(ir, self.location(cx), slot.element_type())?.to_value(cx))
    }

    fn remove_slot(&self, ir: &mut Ir, _: MemorySlot) -> Result<()> {
        ir.erase_op(self.op())
    }
}

impl PromotableAccess for GetOp {
    fn loads_from(&self, _: &Context, _: MemorySlot) -> bool {
        true
    }

    fn stores_to(&self, _: &Context, _: MemorySlot) -> bool {
        false
    }

    fn can_promote(&self, cx: &Context, slot: MemorySlot, _: &[Use]) -> bool {
        self.pointer(cx) == slot.pointer()
    }

    fn promote(&self, ir: &mut Ir, _: MemorySlot, current: Option<Value>) -> Result<Option<Value>> {
        ir.replace_all_op_uses_with(self.op(), current.as_slice()).map(|()| None)
    }
}

impl PromotableAccess for SetOp {
    fn loads_from(&self, _: &Context, _: MemorySlot) -> bool {
        false
    }

    fn stores_to(&self, _: &Context, _: MemorySlot) -> bool {
        true
    }

    fn can_promote(&self, cx: &Context, slot: MemorySlot, _: &[Use]) -> bool {
        self.pointer(cx) == slot.pointer() && self.stored(cx) != slot.pointer()
    }

    fn promote(&self, ir: &mut Ir, _: MemorySlot, _: Option<Value>) -> Result<Option<Value>> {
        Ok(Some(self.stored(ir)))
    }
}

impl PromotableUser for AliasOp {
    fn can_remove_uses(&self, cx: &Context, _: &[Use]) -> Option<Vec<Use>> {
        Some(self.uses(cx).collect())
    }
}
