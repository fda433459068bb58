//! The `arith` dialect: integer and floating-point arithmetic on scalars, vectors and tensors.

mod canonicalize;
pub(crate) mod constant;
mod fold;
mod interfaces;
mod ops;
mod predicates;
mod reduction;
mod syntax;
mod verify;

#[allow(unused_imports, reason = "which are used depends on the dialects that are on")]
pub(crate) use constant::*;
pub use ops::*;
