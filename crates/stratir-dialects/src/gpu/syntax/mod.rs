//! The hand-written syntax of the `gpu` dialect.

pub(super) mod attributes;
pub(super) mod directives;
pub(super) mod regions;
