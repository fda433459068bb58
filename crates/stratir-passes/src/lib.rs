//! The pass manager, the rewrite drivers and the generic transforms of stratir.
//!
//! This crate is internal: programs depend on `stratir`, which re-exports what is stable.

pub mod conversion;
pub mod dataflow;
pub mod inlining;
mod json;
pub mod manager;
#[doc(hidden)] // For stratir-dialects.
pub mod mending;
pub mod rewrite;
pub mod transforms;

#[doc(hidden)] // Short paths for the other crates of stratir.
pub use manager::{Changed, Options, Pass, PassInfo, PassRegistry, PassRun};
