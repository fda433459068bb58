//! Logic that several dialects share.

// What is used here depends on which dialects' features are on.
#![cfg_attr(not(feature = "linalg"), allow(dead_code))]

pub(crate) mod constant_folding;
pub(crate) mod destination;
pub(crate) mod elementwise;
pub(crate) mod matchers;
pub(crate) mod mixed;
pub(crate) mod short_name;
