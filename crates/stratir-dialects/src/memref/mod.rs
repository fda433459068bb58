//! The `memref` dialect: buffers, views of them, and access to their elements.

mod ops;
mod promotion;
mod syntax;

pub use ops::*;
