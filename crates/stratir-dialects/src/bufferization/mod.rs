//! The `bufferization` dialect: the ops at the border between tensors and buffers.

pub(crate) mod canonicalize;
mod fold;
mod interfaces;
mod ops;
mod syntax;
mod verify;

pub use ops::*;
