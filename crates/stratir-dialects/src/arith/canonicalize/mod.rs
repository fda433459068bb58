//! Canonicalization patterns.

mod arithmetic;
mod casts;
mod comparisons;

pub(super) use arithmetic::*;
pub(super) use casts::*;
pub(super) use comparisons::*;
use stratir_core::define::{PatternResult, TypedOp};
use stratir_core::{Context, Ir, Location, Op, OpState, Result, Type, Value};

/// The location of what takes the place of several ops.
fn fused<const N: usize>(cx: &Context, ops: [Op; N]) -> Location {
    Location::fused(cx, &ops.map(|op| op.location(cx)), None)
}

fn replace(ir: &mut Ir<'_>, old: impl TypedOp, new: impl TypedOp) -> PatternResult {
    Ok(ir.replace_op_with(old.op(), new.op())?)
}

/// Creates an op of the same kind as `model`, without its attributes.
fn create_like(ir: &mut Ir<'_>, model: Op, location: Location, operands: &[Value], ty: Type) -> Result<Op> {
    let mut state = OpState::new(model.name(ir), location);
    ir.create(state.add_operands(operands.iter().copied()).add_results([ty]))
}
