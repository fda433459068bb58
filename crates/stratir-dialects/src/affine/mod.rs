//! The `affine` dialect: loops, conditions and memory accesses whose indices are affine expressions.

mod basis;
mod bound_map;
pub(crate) mod builders;
mod canonicalize;
mod compose;
mod fold;
mod interfaces;
#[cfg(feature = "scf")]
mod lower;
mod ops;
mod ranges;
mod syntax;
mod validity;
mod verify;

pub(crate) use bound_map::BoundMap;
#[allow(unused_imports, reason = "which are used depends on the dialects that are on")]
pub(crate) use builders::*;
#[cfg(feature = "scf")]
pub use lower::LowerAffine;
pub use ops::{
    AffineBuilder, ApplyOp, DIALECT, DelinearizeIndexOp, DmaStartOp, DmaWaitOp, ForOp, IfOp, LinearizeIndexOp, LoadOp,
    MapOp, MaxOp, MinMaxOp, MinOp, ParallelOp, PrefetchOp, ReadOp, StoreOp, VectorLoadOp, VectorStoreOp, YieldOp,
};
