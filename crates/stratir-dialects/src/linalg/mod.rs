//! The `linalg` dialect: linear algebra on tensors and buffers.
//!
//! Most of its ops are a [`StructuredOp`]: a nest of loops, an indexing map from the loops to each operand, and a body
//! that works on single elements. Verifiers, patterns and passes know only that much, so a named op is one row of a
//! table.

mod build;
mod canonicalize;
mod effects;
mod fold;
mod named;
mod ops;
mod passes;
mod relayout;
mod structured;
mod structured_ops;
mod syntax;
#[cfg(test)]
mod tests;
mod verify;

pub use ops::*;
pub use passes::{ConvertLinalgToLoops, GeneralizeNamedOps};
pub use structured_ops::*;
