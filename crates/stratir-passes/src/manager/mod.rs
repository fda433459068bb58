//! Passes, and the manager that runs pipelines of them.

mod analysis;
mod options;
mod pass;
mod registry;

pub use analysis::Analysis;
pub use options::{OptionValue, Options};
pub use pass::{Changed, Pass, PassInfo, PassRun};
pub use registry::PassRegistry;
