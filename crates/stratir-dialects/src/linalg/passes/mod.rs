//! The dialect's passes.

mod generalize;
mod to_loops;

pub use generalize::GeneralizeNamedOps;
pub use to_loops::ConvertLinalgToLoops;
