//! The `cf` dialect: branches between blocks.

mod canonicalize;
mod edges;
mod ops;
mod syntax;

pub(crate) use edges::case_values;
pub use ops::{AssertOp, BranchOp, CfBuilder, CondBranchOp, DIALECT, SwitchOp};
