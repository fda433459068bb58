//! The verifiers, by family of ops.

mod arithmetic;
mod masks;
mod memory;
mod rearrangement;
mod slices;

pub(super) use arithmetic::*;
pub(super) use masks::*;
pub(super) use memory::*;
pub(super) use rearrangement::*;
pub(super) use slices::*;
