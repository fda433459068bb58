//! The `scf` dialect: structured control flow.

mod canonicalize;
mod interfaces;
mod ops;
mod structure;
mod syntax;
mod to_cf;
mod verify;

pub use ops::*;
pub use to_cf::ConvertScfToCf;
