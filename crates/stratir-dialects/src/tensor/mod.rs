//! The `tensor` dialect: making, reading, slicing and reshaping tensors.

mod build;
mod canonicalize;
mod casts;
mod fold;
mod interfaces;
mod ops;
mod shapes;
mod verify;

pub use ops::*;
#[allow(unused_imports, reason = "which are used depends on the dialects that are on")]
pub(crate) use {build::*, casts::*, shapes::*};

#[cfg(feature = "linalg")]
pub(crate) use canonicalize::sizes::{dim_of_cast, dim_of_destination_style, dim_of_reshape};
