//! The `memref` dialect: buffers, views of them, and access to their elements.

mod build;
mod canonicalize;
mod casts;
mod fold;
mod interfaces;
mod layout;
mod ops;
mod promotion;
mod syntax;
mod verify;

pub use ops::*;
#[allow(unused_imports, reason = "which are used depends on the dialects that are on")]
pub(crate) use {build::*, casts::*, interfaces::view_source};
