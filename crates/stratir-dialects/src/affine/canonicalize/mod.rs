//! The canonicalization patterns.

pub(super) mod conditions;
pub(super) mod delinearize;
pub(super) mod linearize;
pub(super) mod maps;
