//! `stratir-opt` as a library, for a tool that also knows your own dialects.
//!
//! This crate is internal: programs reach it as `stratir::opt`. The other tools are built on its `Consumer`.

mod completions;
mod consumer;
mod diagnostics;
mod flags;
mod input;
mod irdl;
mod job;
mod options;
mod output;
mod panics;
mod passes;
mod registry;
mod round_trip;
#[cfg(target_os = "linux")]
mod slow_pages;
mod source_file;
mod split;
mod tool;

#[doc(hidden)] // For stratir-backend and stratir-jit.
pub use consumer::{Consume, Consumer, GivenFlags, OwnFlag};
pub use registry::Registry;
pub use tool::run;
