//! Where a context keeps things: mutable IR in tables of atomic words, immutable values in interners.

pub(crate) mod blob;
pub(crate) mod interner;
pub(crate) mod records;
pub(crate) mod slots;
pub(crate) mod source_map;
pub(crate) mod table;
