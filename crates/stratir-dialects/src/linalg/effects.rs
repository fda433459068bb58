//! Inits, effects on memory, and speculation.

use std::ops::Range;

use stratir_core::define::{TypedOp, ValueEffect};
use stratir_core::interfaces::{ConditionallySpeculatable, Effect, MemoryEffects, Speculatability};
use stratir_core::{Context, Op};

use super::*;
use crate::common::destination::{DestinationStyle, works_on_tensors};

impl DestinationStyle for StructuredOp {
    fn init_range(&self, cx: &Context) -> Range<usize> {
        self.operand_group_range(cx, 1)
    }
}

macro_rules! second_operand_is_init {
    ($($view:ty),*) => {$(
        impl DestinationStyle for $view {
            fn init_range(&self, _: &Context) -> Range<usize> {
                1..2
            }
        }
    )*};
}

second_operand_is_init!(SoftmaxOp, WinogradOp, RelayoutOp);

/// Every buffer among the inputs is read, and every one among the inits is written.
fn add_buffer_effects(
    cx: &Context,
    op: Op,
    first_init: usize,
    reads_init: impl Fn(usize) -> bool,
    add: &mut dyn FnMut(Effect),
) {
    for (number, buffer) in op.operands(cx).enumerate().filter(|(_, operand)| operand.ty(cx).is_memref(cx)) {
        if number < first_init || reads_init(number) {
            add(Effect::new(ValueEffect::Read, buffer));
        }
        if number >= first_init {
            add(Effect::new(ValueEffect::Write, buffer));
        }
    }
}

impl MemoryEffects for StructuredOp {
    fn collect_effects(&self, cx: &Context, add: &mut dyn FnMut(Effect)) {
        add_buffer_effects(cx, self.op(), self.init_range(cx).start, |number| self.reads_operand(cx, number), add);
    }
}

impl MemoryEffects for SoftmaxOp {
    fn collect_effects(&self, cx: &Context, add: &mut dyn FnMut(Effect)) {
        add_buffer_effects(cx, self.op(), 1, |_| true, add);
    }
}

impl ConditionallySpeculatable for StructuredOp {
    fn speculatability(&self, cx: &Context) -> Speculatability {
        if works_on_tensors(cx, self.op()) {
            Speculatability::RecursivelySpeculatable
        } else {
            Speculatability::NotSpeculatable
        }
    }
}

impl ConditionallySpeculatable for RelayoutOp {
    /// Tiles that do not divide the size are undefined without padding, and only static ones have been checked.
    fn speculatability(&self, cx: &Context) -> Speculatability {
        (self.padding(cx).is_some() || self.has_static_tiling(cx)).into()
    }
}
