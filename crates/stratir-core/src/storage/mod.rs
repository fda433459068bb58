//! Where a context keeps things: mutable IR in tables of atomic words, immutable values in interners.

pub(crate) mod blob;
mod hash_index;
pub(crate) mod interner;
pub(crate) mod prefetch;
pub(crate) mod records;
mod reservation;
pub(crate) mod slots;
pub(crate) mod source_map;
pub(crate) mod table;
pub(crate) mod zeroed;
