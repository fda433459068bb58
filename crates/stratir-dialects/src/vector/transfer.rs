//! What `transfer_read` and `transfer_write` have in common.

use smallvec::SmallVec;
use stratir_core::{AffineMap, Context, Op, Operands, Result, Type, Value};

use super::shape::{Dim, Dims, dims, vector_type};
use super::{TransferReadOp, TransferWriteOp};

/// The parts of a read or a write.
pub(super) struct Transfer<'c> {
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
}

/// The type of a transfer's mask: the dimensions that are not broadcast, in the order that the base has them.
pub(super) fn mask_type(cx: &Context, vector: Type, map: AffineMap) -> Result<Type> {
    let positioned = map.results(cx).iter().zip(dims(cx, vector));
    let mut positioned: SmallVec<[_; 4]> = positioned.filter_map(|(result, dim)| Some((result.as_dim(cx)?, dim))).collect();
    positioned.sort_by_key(|&(position, _)| position);
    positioned.dedup_by_key(|&mut (position, _)| position);
    let dims: Dims = positioned.into_iter().map(|(_, dim)| dim).collect();
    vector_type(cx, if dims.is_empty() { &[Dim::UNIT] } else { &dims }, Type::bool(cx))
}
