//! Passes that know ops only through traits and interfaces, so that they work on any dialect.

mod strip_debuginfo;

pub use strip_debuginfo::StripDebugInfo;

use crate::PassRegistry;

/// Adds all the passes of this module to a registry.
pub fn register(registry: &mut PassRegistry) {
    registry.add(StripDebugInfo::default);
}
