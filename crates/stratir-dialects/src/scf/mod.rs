//! The `scf` dialect: structured control flow.

mod interfaces;
mod ops;
mod structure;
mod syntax;
mod verify;

pub use ops::*;
