//! MLIR's standard dialects. Each has a folder, a cargo feature of the same name, and a line in [`all`].
//!
//! This crate is internal: programs reach it as `stratir::dialects`.

use stratir_core::define::DialectDef;

/// The dialects whose features are on, and builtin.
pub fn all() -> impl Iterator<Item = &'static DialectDef> {
    // A dialect's line is `#[cfg(feature = "name")] &name::DIALECT`.
    static ALL: &[&DialectDef] = &[
        // Every context has this one already.
        &stratir_core::builtin::DIALECT,
    ];
    ALL.iter().copied()
}
