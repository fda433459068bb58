//! Effects and the other interfaces of the ops.

use std::ops::Range;

use stratir_core::Context;
use stratir_core::define::ValueEffect;
use stratir_core::interfaces::{ConditionallySpeculatable, Effect, MemoryEffects, Speculatability};

use super::{PrintOp, TransferReadOp, TransferWriteOp};
use crate::common::destination::DestinationStyle;

macro_rules! transfer_interfaces {
    ($op:ty, $effect:expr, $inits:expr) => {
        impl MemoryEffects for $op {
            fn collect_effects(&self, cx: &Context, add: &mut dyn FnMut(Effect)) {
                if self.base(cx).ty(cx).is_memref(cx) {
                    add(Effect::new($effect, self.base(cx)));
                }
            }
        }

        impl ConditionallySpeculatable for $op {
            fn speculatability(&self, cx: &Context) -> Speculatability {
                self.base(cx).ty(cx).is_tensor(cx).into()
            }
        }

        impl DestinationStyle for $op {
            fn init_range(&self, _: &Context) -> Range<usize> {
                $inits
            }
        }
    };
}

transfer_interfaces!(TransferReadOp, ValueEffect::Read, 0..0);
transfer_interfaces!(TransferWriteOp, ValueEffect::Write, 1..2);

impl MemoryEffects for PrintOp {
    fn collect_effects(&self, _: &Context, add: &mut dyn FnMut(Effect)) {
        add(Effect::new(ValueEffect::Write, None));
    }
}
