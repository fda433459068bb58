//! The builtin dialect.

use crate::define::DialectDef;

/// The builtin dialect.
pub static DIALECT: DialectDef = DialectDef { name: "builtin", ops: &[] };
