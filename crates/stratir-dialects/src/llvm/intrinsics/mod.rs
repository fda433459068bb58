//! The tables of the `llvm.intr.` ops. Those without a format have only the generic form.

pub(super) mod math;
pub(super) mod memory;
pub(super) mod runtime;
pub(super) mod vector;
