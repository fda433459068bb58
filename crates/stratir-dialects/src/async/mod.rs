//! The `async` dialect: tasks that run concurrently, and the coroutines and runtime calls that they lower to.

mod interfaces;
mod ops;
mod syntax;
mod verify;

pub use ops::*;
