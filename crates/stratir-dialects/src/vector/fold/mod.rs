//! The folds, by family of ops.

pub(super) mod constants;
mod elements;
mod extract;
mod memory;
mod rearrangement;
mod slices;

pub(super) use elements::*;
pub(super) use extract::*;
pub(super) use memory::*;
pub(super) use rearrangement::*;
pub(super) use slices::*;
use stratir_core::define::Folded;
use stratir_core::{Attribute, Ir, Op, Value};

/// The constant of each operand that has one.
type Constants<'a> = &'a [Option<Attribute>];

/// Folds an op in place by changing one operand.
fn with_operand(ir: &mut Ir<'_>, op: Op, number: usize, value: Value) -> Option<Folded> {
    (op.operand(ir, number) != value).then(|| ir.set_operand(op, number, value).ok())??;
    Some(Folded::InPlace)
}
