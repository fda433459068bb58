//! The verifiers of the `gpu` dialect.

pub(super) mod attributes;
pub(super) mod collectives;
pub(super) mod kernels;
pub(super) mod matrices;
pub(super) mod memory;
