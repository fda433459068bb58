//! What `transfer_read` and `transfer_write` have in common.

use smallvec::SmallVec;
use stratir_core::{AffineMap, Context, Op, Operands, Result, Type, Value};

use super::matchers::{chain, constant_index, enclosing_mask};
use super::shape::{Dim, Dims, dims, vector_type};
use super::{TransferReadOp, TransferWriteOp};

/// The parts of a read or a write.
pub struct Transfer<'c> {
    pub op: Op,
    pub base: Value,
    pub indices: Operands<'c>,
    /// What is read or written.
    pub vector: Value,
    pub mask: Option<Value>,
    pub map: AffineMap,
    pub in_bounds: SmallVec<[bool; 8]>,
}

impl<'c> Transfer<'c> {
    pub fn of(cx: &'c Context, op: Op) -> Option<Self> {
        op.cast(cx).map(|read| Self::of_read(cx, read)).or_else(|| op.cast(cx).map(|write| Self::of_write(cx, write)))
    }

    pub fn of_read(cx: &'c Context, op: TransferReadOp) -> Self {
        Self {
            op: *op,
            base: op.base(cx),
            indices: op.indices(cx),
            vector: op.vector(cx),
            mask: op.mask(cx),
            map: op.permutation_map(cx),
            in_bounds: op.in_bounds(cx).iter().map(|flag| flag.as_bool(cx) == Some(true)).collect(),
        }
    }

    pub fn of_write(cx: &'c Context, op: TransferWriteOp) -> Self {
        Self {
            op: *op,
            base: op.base(cx),
            indices: op.indices(cx),
            vector: op.value_to_store(cx),
            mask: op.mask(cx),
            map: op.permutation_map(cx),
            in_bounds: op.in_bounds(cx).iter().map(|flag| flag.as_bool(cx) == Some(true)).collect(),
        }
    }

    pub fn is_in_bounds(&self) -> bool {
        !self.in_bounds.contains(&false)
    }

    /// Whether neither its own mask nor a `vector.mask` around it turns lanes off.
    pub fn is_unmasked(&self, cx: &Context) -> bool {
        self.mask.is_none() && enclosing_mask(cx, self.op).is_none()
    }

    pub fn starts_at_origin(&self, cx: &Context) -> bool {
        self.indices.clone().all(|index| constant_index(cx, index) == Some(0))
    }

    /// Whether both pair the same lanes with the same indices.
    pub fn is_aligned_with(&self, cx: &Context, other: &Self) -> bool {
        self.map == other.map
            && self.vector.ty(cx) == other.vector.ty(cx)
            && self.indices.clone().eq(other.indices.clone())
    }

    /// How far it reaches along each dimension of the base.
    pub fn extents(&self, cx: &Context) -> Dims {
        let mut extents = Dims::from_elem(Dim::UNIT, self.indices.len());
        for (result, dim) in self.map.results(cx).iter().zip(dims(cx, self.vector)) {
            if let Some(position) = result.as_dim(cx) {
                extents[position] = dim;
            }
        }
        extents
    }

    /// Whether constant indices show that two transfers of one vector type have no element in common.
    pub fn is_disjoint_from(&self, cx: &Context, other: &Self) -> bool {
        let ends_before =
            |start: i64, extent: Dim, next| !extent.is_scalable && start.saturating_add(extent.size) <= next;
        let (own, others) = (self.indices.clone().zip(self.extents(cx)), other.indices.clone().zip(other.extents(cx)));
        self.vector.ty(cx) == other.vector.ty(cx)
            && own.zip(others).any(|((a, a_extent), (b, b_extent))| {
                let starts = constant_index(cx, a).zip(constant_index(cx, b));
                starts.is_some_and(|(a, b)| ends_before(a, a_extent, b) || ends_before(b, b_extent, a))
            })
    }
}

/// The writes that made a tensor, latest first.
pub(super) fn writes_of(cx: &Context, tensor: Value) -> impl Iterator<Item = Transfer<'_>> {
    chain(cx, tensor, move |write: TransferWriteOp| write.base(cx)).map(|write| Transfer::of_write(cx, write))
}

/// The type of a transfer's mask: the dimensions that are not broadcast, in the order that the base has them.
pub fn mask_type(cx: &Context, vector: Type, map: AffineMap) -> Result<Type> {
    let positioned = map.results(cx).iter().zip(dims(cx, vector));
    let mut positioned: SmallVec<[_; 4]> =
        positioned.filter_map(|(result, dim)| Some((result.as_dim(cx)?, dim))).collect();
    positioned.sort_by_key(|&(position, _)| position);
    positioned.dedup_by_key(|&mut (position, _)| position);
    let dims: Dims = positioned.into_iter().map(|(_, dim)| dim).collect();
    vector_type(cx, if dims.is_empty() { &[Dim::UNIT] } else { &dims }, Type::bool(cx))
}
