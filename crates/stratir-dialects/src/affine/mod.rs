//! The `affine` dialect: loops, conditions and memory accesses whose indices are affine expressions.

mod bound_map;
mod interfaces;
mod ops;
mod syntax;
mod validity;
mod verify;

pub(crate) use bound_map::BoundMap;
pub use ops::{
    ApplyOp, DIALECT, DelinearizeIndexOp, DmaStartOp, DmaWaitOp, Extremum, ForOp, IfOp, LinearizeIndexOp, LoadOp,
    MapOp, MaxOp, MinOp, ParallelOp, PrefetchOp, Read, StoreOp, VectorLoadOp, VectorStoreOp, YieldOp,
};
