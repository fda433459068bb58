//! The canonicalization patterns, by family of ops.

mod arithmetic;
mod elements;
mod masks;
mod memory;
mod rearrangement;
mod slices;

pub(crate) use arithmetic::*;
pub(crate) use elements::*;
pub(crate) use masks::*;
pub(crate) use memory::*;
pub(crate) use rearrangement::*;
pub(crate) use slices::*;
use stratir_core::define::{PatternResult, TypedOp};
use stratir_core::{Ir, Location, Op, Result, Type, Value};

use super::{BroadcastOp, ExtractOp, ShapeCastOp};

/// Replaces an op that has one result with what `build` makes from its location and type.
fn replace<T: TypedOp>(
    ir: &mut Ir<'_>,
    op: Op,
    build: impl FnOnce(&mut Ir<'_>, Location, Type) -> Result<T>,
) -> PatternResult {
    let replacement = build(ir, op.location(ir), op.result(ir, 0).ty(ir))?;
    Ok(ir.replace_op_with(op, replacement.op())?)
}

fn replace_with_broadcast(ir: &mut Ir<'_>, op: Op, source: Value) -> PatternResult {
    replace(ir, op, |ir, location, ty| BroadcastOp::create(ir, location, ty, source))
}

fn replace_with_shape_cast(ir: &mut Ir<'_>, op: Op, source: Value) -> PatternResult {
    replace(ir, op, |ir, location, ty| ShapeCastOp::create(ir, location, ty, source))
}

/// Makes an `extract` at a static position.
fn extract_at(ir: &mut Ir<'_>, location: Location, source: Value, position: &[i64]) -> Result<ExtractOp> {
    ExtractOp::create(ir, location, source, &[], position)
}
