//! How `bufferization` ops implement interfaces.

use std::ops::Range;

use stratir_core::define::{FoldResult, ValueEffect};
use stratir_core::interfaces::{Effect, MemoryEffects};
use stratir_core::{Context, Ir, Result};

use super::*;
use crate::common::destination::DestinationStyle;
use crate::common::mixed::join;
use crate::common::reify::ReifyResultShapes;
use crate::common::shapes::shape_of;
use crate::tensor;

impl ReifyResultShapes for AllocTensorOp {
    fn reify_result_shape(&self, ir: &mut Ir<'_>, _: usize) -> Result<Vec<FoldResult>> {
        match self.copy(ir) {
            Some(copy) => tensor::mixed_sizes(ir, self.location(ir), copy),
            None => Ok(join(ir, shape_of(ir, self.to_value(ir).ty(ir)), self.dynamic_sizes(ir))),
        }
    }
}

impl ReifyResultShapes for MaterializeInDestinationOp {
    fn reify_result_shape(&self, ir: &mut Ir<'_>, _: usize) -> Result<Vec<FoldResult>> {
        tensor::mixed_sizes(ir, self.location(ir), self.dest(ir))
    }
}

impl DestinationStyle for MaterializeInDestinationOp {
    fn init_range(&self, _: &Context) -> Range<usize> {
        1..2
    }
}

impl MemoryEffects for MaterializeInDestinationOp {
    fn collect_effects(&self, cx: &Context, add: &mut dyn FnMut(Effect)) {
        if self.dest(cx).ty(cx).is_memref(cx) {
            add(Effect::new(ValueEffect::Write, self.dest(cx)));
        }
    }
}
