//! Dialect conversion: rewriting ops and types until a target accepts them.
//!
//! A [`ConversionTarget`] says which ops may stay, a [`TypeConverter`] what each type becomes, and
//! [`ConversionPatterns`] how to rewrite the other ops. A [`Conversion`] runs the three.

mod casts;
mod driver;
mod patterns;
mod replacements;
mod rewriter;
mod structural;
mod target;
mod types;

pub use casts::reconcile_unrealized_casts;
pub use driver::Conversion;
pub use patterns::{Adaptor, ConversionPatterns};
pub use rewriter::Rewriter;
pub use target::ConversionTarget;
pub use types::{Materialization, TypeConverter};
