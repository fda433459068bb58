//! The canonicalization patterns of `memref` ops.
//!
//! None of them makes an op that would not verify. A program whose sizes contradict each other is left as it is.

pub(super) mod allocation;
pub(super) mod metadata;
pub(super) mod scope;
pub(super) mod views;

use stratir_core::Ir;
use stratir_core::define::{PatternResult, TypedOp, require};

use super::*;
#[cfg(feature = "bufferization")]
pub(super) use crate::bufferization::canonicalize::{dim_of_to_buffer, load_of_to_buffer};
use crate::common::shapes::shape;
#[cfg(not(feature = "bufferization"))]
pub(super) use crate::common::{no_pattern as dim_of_to_buffer, no_pattern as load_of_to_buffer};

/// Erases a copy of no elements, or of a buffer to itself.
pub(super) fn needless_copy(ir: &mut Ir<'_>, op: CopyOp) -> PatternResult {
    let cx = ir.context();
    require(op.source(cx) == op.target(cx) || op.operands(cx).any(|buffer| shape(cx, buffer).contains(&0)))?;
    Ok(ir.erase_op(op.op())?)
}
