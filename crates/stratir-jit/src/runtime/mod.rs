//! The functions that compiled code calls: those that stand in for instructions, and those of MLIR's runner libraries.
#![allow(unsafe_code, reason = "compiled code hands these functions raw pointers")]

pub(crate) mod buffer;
mod memref;
pub(crate) mod output;
mod runner;
pub(crate) mod software;
pub(crate) mod stack;
pub(crate) mod variadic;

/// The address of a function of MLIR's runner libraries, if it is built in.
pub(crate) fn builtin(name: &str) -> Option<usize> {
    runner::function(name).or_else(|| memref::function(name)).map(|function| function as usize)
}
