//! Span, a language for measurements with tolerances. Each value is a range that the true number lies in.

pub mod dialect;
pub mod lower;
mod simplify;
