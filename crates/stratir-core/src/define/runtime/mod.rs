//! Dialects that are defined while the program runs.
//!
//! A [`DialectSpec`] builds the tables that [`dialect!`](crate::dialect) emits, so the same engine parses, prints and
//! verifies its ops. Constraints and hooks may be closures.
//!
//! ```
//! # use stratir_core as stratir;
//! use stratir::define::runtime::{DialectSpec, OpSpec, ValueSpec};
//! use stratir::define::{AnyFloat, Pure, SameOperandsAndResultType};
//!
//! let negate = OpSpec::new("negate")
//!     .operand(ValueSpec::new("input", AnyFloat))
//!     .result(ValueSpec::new("output", AnyFloat))
//!     .traits([Pure, SameOperandsAndResultType])
//!     .format("$input attr-dict `:` type($output)");
//! let dialect = DialectSpec::new("calc").op(negate).build()?;
//! stratir::Context::new().register_dialect(dialect)?;
//! assert!(dialect.op("calc.negate").unwrap().infers_results());
//! # Ok::<(), stratir_core::Error>(())
//! ```
//!
//! What is built lives, with its closures, until the process ends, and so does a part of a build that fails. Build a
//! dialect once and register it in any number of contexts: that allocates nothing outside them. A definition belongs
//! to no context, so a closure must not hold handles; a [`Portable`] stands for a type or an attribute in all contexts.

mod constraints;
mod dialect;
mod error;
mod hooks;
mod kind;
mod op;
mod parametric;
mod parts;
mod portable;

pub use constraints::{AttrSpec, TypeSpec};
pub(super) use dialect::RuntimeDialect;
pub use dialect::{DialectLoader, DialectSpec};
pub use error::BuildError;
pub(super) use hooks::OpClosures;
pub use kind::KindName;
pub use op::OpSpec;
pub(super) use parametric::ParametricClosures;
pub use parametric::{EnumSpec, ParametricSpec};
pub use parts::{PropertySpec, ValueSpec};
pub use portable::Portable;
pub(crate) use portable::PortableCache;

/// The most parts that one definition may have. Formats number them in 16 bits, and compare each with each.
const MAX_PARTS: usize = 1024;

fn leak<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

fn leak_text(text: impl Into<String>) -> &'static str {
    Box::leak(text.into().into_boxed_str())
}

fn leak_all<T>(items: impl IntoIterator<Item = T>) -> &'static [T] {
    Box::leak(items.into_iter().collect())
}

/// A fault in a definition, as the words that follow its name.
type Fault = String;

/// Checks that no name is empty or comes twice.
fn check_names<'a>(what: &str, names: impl IntoIterator<Item = &'a str>) -> Result<(), Fault> {
    let mut seen = std::collections::HashSet::new();
    match names.into_iter().find(|name| name.is_empty() || !seen.insert(*name)) {
        None => Ok(()),
        Some("") => Err(format!("has an empty name among its {what}")),
        Some(name) => Err(format!("has two {what} named '{name}'")),
    }
}

fn check_part_count(count: usize) -> Result<(), Fault> {
    if count <= MAX_PARTS { Ok(()) } else { Err(format!("has {count} parts, but the limit is {MAX_PARTS}")) }
}
