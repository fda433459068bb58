//! The parts of kernels' bodies, and how the generic transforms see `gpu` ops.

use std::borrow::Cow;

use stratir_core::define::*;
use stratir_core::interfaces::RegionSuccessor::{Parent, Region as Enter};
use stratir_core::interfaces::*;
use stratir_core::{Attribute, Context, Op, Region, Type, Value};

use super::verify::{collectives, kernels};
use super::*;
use crate::common::calls::signature;
use crate::scf::DeviceMapping;

/// The buffers that a function or a launch declares, which its body receives after its other arguments.
pub(super) struct Buffers {
    pub(super) workgroup: Vec<Value>,
    pub(super) private: Vec<Value>,
}

impl Buffers {
    fn of(cx: &Context, op: Op, other_arguments: usize) -> Self {
        let mut buffers = op.region(cx, 0).arguments(cx).skip(other_arguments);
        Self { workgroup: buffers.by_ref().take(workgroup_count(cx, op)).collect(), private: buffers.collect() }
    }
}

/// How many buffers `op` declares in workgroup memory. A negative number counts as too many.
pub(super) fn workgroup_count(cx: &Context, op: Op) -> usize {
    let count = op.discardable_attribute(cx, WORKGROUP_COUNT).and_then(|count| count.as_i64(cx));
    count.map_or(0, |count| usize::try_from(count).unwrap_or(usize::MAX))
}

impl FuncOp {
    /// Whether the host can launch it.
    pub fn is_kernel(self, cx: &Context) -> bool {
        kernels::has_flag(cx, self.op(), KERNEL)
    }

    pub(super) fn buffers(self, cx: &Context) -> Buffers {
        Buffers::of(cx, self.op(), signature(cx, self.op()).0.len())
    }
}

impl LaunchOp {
    /// How many arguments of the body come before the buffers: three ids and three sizes for each level.
    pub(super) fn id_and_size_count(self, cx: &Context) -> usize {
        if self.cluster_size_x(cx).is_some() { 18 } else { 12 }
    }

    pub(super) fn buffers(self, cx: &Context) -> Buffers {
        Buffers::of(cx, self.op(), self.id_and_size_count(cx))
    }
}

impl Symbol for ModuleOp {}
impl Symbol for BinaryOp {}
impl Symbol for FuncOp {}

impl FunctionLike for FuncOp {
    fn input_types<'c>(&self, cx: &'c Context) -> Cow<'c, [Type]> {
        signature(cx, self.op()).0.into()
    }

    fn output_types<'c>(&self, cx: &'c Context) -> Cow<'c, [Type]> {
        signature(cx, self.op()).1.into()
    }

    fn has_plain_entry_block(&self) -> bool {
        false
    }
}

impl RegionTerminator for YieldOp {}

impl RegionBranch for WarpExecuteOnLane0Op {
    fn entry_successors(&self, cx: &Context, _: &[Option<Attribute>]) -> Vec<RegionSuccessor> {
        vec![Enter(self.warp_region(cx))]
    }

    fn region_successors(&self, _: &Context, _: Region) -> Vec<RegionSuccessor> {
        vec![Parent]
    }

    // The region's arguments are gathered from all lanes, so they are not the operands of any one.
    fn successor_inputs(&self, cx: &Context, successor: RegionSuccessor) -> Vec<Value> {
        if successor == Parent { self.op().results(cx).to_vec() } else { Vec::new() }
    }

    fn are_types_compatible(&self, cx: &Context, from: Type, to: Type) -> bool {
        collectives::distribution(cx, *self, from, to).is_ok()
    }
}

impl ConditionallySpeculatable for SubgroupBroadcastOp {
    fn speculatability(&self, cx: &Context) -> Speculatability {
        match self.broadcast_type(cx) {
            // Which lanes are active depends on the control flow around the op.
            BroadcastType::FirstActiveLane => Speculatability::NotSpeculatable,
            BroadcastType::SpecificLane => Speculatability::Speculatable,
        }
    }
}

/// Gives ops an effect that is not tied to a value.
macro_rules! effect_on_anything {
    ($kind:ident: $($op:ty),*) => {$(
        impl MemoryEffects for $op {
            fn collect_effects(&self, _: &Context, add: &mut dyn FnMut(Effect)) {
                add(Effect::new(ValueEffect::$kind, None));
            }
        }
    )*};
}

effect_on_anything!(Read: SubgroupMmaLoadMatrixOp);
effect_on_anything!(Write: PrintfOp, SetDefaultDeviceOp, SubgroupMmaStoreMatrixOp);

impl DeviceMapping for BlockMappingAttr {}
impl DeviceMapping for WarpgroupMappingAttr {}
impl DeviceMapping for WarpMappingAttr {}
impl DeviceMapping for ThreadMappingAttr {}
impl DeviceMapping for LaneMappingAttr {}
impl DeviceMapping for MemorySpaceMappingAttr {}

impl DeviceMapping for MappingMaskAttr {
    fn is_mask(&self) -> bool {
        true
    }
}
