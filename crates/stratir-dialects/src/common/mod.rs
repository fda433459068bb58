//! Logic that several dialects share.

// What is used here depends on which dialects' features are on.
#![cfg_attr(not(feature = "linalg"), allow(dead_code))]

pub(crate) mod constant_folding;
pub(crate) mod destination;
pub(crate) mod elementwise;
pub(crate) mod matchers;
pub(crate) mod mixed;
#[cfg(feature = "arith")]
pub(crate) mod reassociation;
pub(crate) mod reify;
pub(crate) mod region_branch;
pub(crate) mod short_name;
pub(crate) mod slices;
