//! The `func` dialect: functions and calls.

mod interfaces;
mod ops;
mod syntax;
mod verify;

pub use ops::{CallIndirectOp, CallOp, ConstantOp, DIALECT, FuncOp, ReturnOp};
