//! A map together with the values of its inputs, and where each op keeps these.

use std::ops::Range;

use stratir_core::define::AttrConstraint;
use stratir_core::{AffineMap, Attribute, Context, Op, Value};

use super::{ForOp, MapOp, ParallelOp, PrefetchOp, ReadOp, StoreOp, VectorStoreOp};
use crate::arith::AtomicRMWKind;

/// A map, and a value for each of its dimensions and then each of its symbols.
#[derive(Clone, PartialEq, Eq, Debug)]
pub(crate) struct BoundMap {
    pub(crate) map: AffineMap,
    pub(crate) operands: Vec<Value>,
}

impl BoundMap {
    pub(crate) fn new(map: AffineMap, operands: impl IntoIterator<Item = Value>) -> Self {
        Self { map, operands: operands.into_iter().collect() }
    }

    /// The operands that are dimensions, and those that are symbols.
    pub(crate) fn dims_and_symbols(&self, cx: &Context) -> (&[Value], &[Value]) {
        self.operands.split_at(self.map.dim_count(cx))
    }
}

/// The attribute `map` of an op that has one, and the position of the first of its inputs, which are the last operands.
pub(super) fn trailing_map(cx: &Context, op: Op) -> Option<(AffineMap, usize)> {
    if let Some(op) = op.cast::<MapOp>(cx) {
        Some((op.map(cx), 0))
    } else if let Some(op) = op.cast::<ReadOp>(cx) {
        Some((op.map(cx), 1))
    } else if let Some(op) = op.cast::<StoreOp>(cx) {
        Some((op.map(cx), 2))
    } else if let Some(op) = op.cast::<VectorStoreOp>(cx) {
        Some((op.map(cx), 2))
    } else {
        op.cast::<PrefetchOp>(cx).map(|op| (op.map(cx), 1))
    }
}

impl MapOp {
    pub(crate) fn bound_map(self, cx: &Context) -> BoundMap {
        BoundMap::new(self.map(cx), self.map_operands(cx))
    }
}

impl ForOp {
    pub(super) fn lower_bound(self, cx: &Context) -> BoundMap {
        BoundMap::new(self.lower_bound_map(cx), self.lower_bound_operands(cx))
    }

    pub(super) fn upper_bound(self, cx: &Context) -> BoundMap {
        BoundMap::new(self.upper_bound_map(cx), self.upper_bound_operands(cx))
    }
}

/// The lower or the upper bounds of a parallel loop.
pub(super) struct GroupedBounds {
    pub(super) bounds: BoundMap,
    /// For each induction variable, which results of the map bound it.
    pub(super) groups: Vec<Range<usize>>,
}

impl ParallelOp {
    pub(super) fn step_sizes(self, cx: &Context) -> impl Iterator<Item = i64> {
        self.steps(cx).iter().filter_map(|step| step.as_i64(cx))
    }

    pub(super) fn reduction_kinds(self, cx: &Context) -> Vec<AtomicRMWKind> {
        self.reductions(cx).iter().filter_map(|&kind| AtomicRMWKind::get(cx, kind)).collect()
    }

    /// The lower bounds and the upper bounds.
    pub(super) fn bounds(self, cx: &Context) -> [GroupedBounds; 2] {
        let (lower, upper) = (self.lower_bounds_map(cx), self.upper_bounds_map(cx));
        let (operands, split) = (self.map_operands(cx), lower.input_count(cx));
        [(lower, 0..split, self.lower_bounds_groups(cx)), (upper, split..usize::MAX, self.upper_bounds_groups(cx))].map(
            |(map, inputs, sizes)| {
                let mut end = 0usize;
                let groups = group_sizes(cx, sizes).map(|size| {
                    let start = end;
                    end = start.saturating_add(size);
                    start..end
                });
                GroupedBounds { groups: groups.collect(), bounds: BoundMap::new(map, operands.slice(inputs)) }
            },
        )
    }
}

fn group_sizes(cx: &Context, sizes: Attribute) -> impl Iterator<Item = usize> {
    let sizes = sizes.as_dense_elements(cx).into_iter().flat_map(|sizes| sizes.attributes());
    sizes.map(|size| size.as_i64(cx).unwrap_or(0) as u32 as usize)
}

/// The names of the maps of `affine.dma_start`, in the order of its operands.
pub(super) const DMA_START_MAPS: [&str; 3] = ["src_map", "dst_map", "tag_map"];
/// The name of the map of `affine.dma_wait`.
pub(super) const DMA_WAIT_MAPS: [&str; 1] = ["tag_map"];

/// A memref operand of a DMA op, and the position in it.
pub(super) struct DmaAccess {
    pub(super) memref: Value,
    pub(super) position: BoundMap,
}

/// The accesses of a DMA op whose maps have these names, and its other operands. `None` if something is missing.
pub(super) fn dma_operands(cx: &Context, op: Op, maps: &[&str]) -> Option<(Vec<DmaAccess>, Vec<Value>)> {
    let mut operands = op.operands(cx);
    let mut accesses = Vec::with_capacity(maps.len());
    for name in maps {
        let (map, memref) = (op.attribute(cx, name)?.as_affine_map(cx)?, operands.next()?);
        let position = BoundMap::new(map, operands.by_ref().take(map.input_count(cx)));
        if position.operands.len() != map.input_count(cx) {
            return None;
        }
        accesses.push(DmaAccess { memref, position });
    }
    Some((accesses, operands.collect()))
}
