//! The tables of the `gpu` dialect's ops.

pub(super) mod device;
pub(super) mod host;
pub(super) mod matrix;
pub(super) mod sparse;
