//! The `func` dialect: functions and calls.

mod duplicates;
mod interfaces;
mod ops;
mod syntax;
mod verify;

pub use duplicates::DuplicateFunctionElimination;
pub use ops::{CallIndirectOp, CallOp, ConstantOp, DIALECT, FuncBuilder, FuncOp, ReturnOp};
