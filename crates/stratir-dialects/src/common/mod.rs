//! Logic that several dialects share.

// What is used here depends on which dialects' features are on.
#![cfg_attr(not(feature = "linalg"), allow(dead_code, unused_imports, unused_macros))]

pub(crate) mod branches;
pub(crate) mod calls;
pub(crate) mod constant_folding;
pub(crate) mod destination;
pub(crate) mod elementwise;
pub(crate) mod matchers;
pub(crate) mod mixed;
pub(crate) mod predicates;
pub(crate) mod reassociation;
pub(crate) mod region_branch;
pub(crate) mod reify;
#[cfg(feature = "arith")]
pub(crate) mod reshapes;
pub(crate) mod shapes;
pub(crate) mod short_name;
pub(crate) mod slices;
pub(crate) mod splitting;
#[cfg(feature = "arith")]
pub(crate) mod undefined;

/// Stands in a table for a pattern that matches the ops of a dialect whose feature is off.
#[allow(dead_code, reason = "with all features on, nothing needs it")]
pub(crate) fn no_pattern(_: &mut stratir_core::Ir<'_>, _: stratir_core::Op) -> stratir_core::define::PatternResult {
    Err(stratir_core::define::PatternError::NoMatch)
}
