//! Every limit on what a context holds or a reader accepts.

/// How deeply regions, types, attributes, locations and affine expressions may nest in an input file.
pub const MAX_NESTING: usize = 10_000;

/// The widest integer type, in bits.
pub const MAX_INTEGER_WIDTH: u32 = (1 << 24) - 1;

/// How many ops, values, operands, blocks or regions (each counted apart) one context can hold at a time.
pub const MAX_ENTITIES: usize = crate::storage::table::CAPACITY;

/// How many nodes one type or attribute may have once its aliases are written out, unless the input itself is longer.
#[doc(hidden)] // For the C API.
pub const MAX_EXPANDED_NODES: usize = 1 << 24;

/// How many bytes the elements of one list literal may take, unless they take at most eight for each byte of input.
/// Only very wide integers can come near it.
#[doc(hidden)] // For stratir-backend.
pub const MAX_LITERAL_BYTES: usize = 1 << 30;

/// How many times its own size a bytecode file may cost in copies of what it stores once, such as a long name.
pub(crate) const MAX_BYTECODE_EXPANSION: usize = 64;

/// How many folds and rewrites the greedy driver makes for each op that it begins with, beyond [`MIN_REWRITES`], before
/// it takes its patterns to be undoing each other, and gives up.
#[doc(hidden)] // For stratir-passes.
pub const MAX_REWRITES_PER_OP: u64 = 100;

/// How many folds and rewrites the greedy driver allows however small its input is.
#[doc(hidden)] // For stratir-passes.
pub const MIN_REWRITES: u64 = 100_000;

/// How many ops one run of the `inline` pass may inline, unless that is less than 16 times as many as it starts with.
#[doc(hidden)] // For stratir-passes.
pub const MAX_INLINED_OPS: usize = 1 << 23;

/// How many ops are substituted into one affine map at a time. The map keeps the results of any others as operands.
#[doc(hidden)] // For the affine dialect.
pub const MAX_COMPOSED_OPS: usize = 256;

/// How many inputs, constants and operators an affine map may reach by having others substituted into it, or by being
/// simplified. Past that, it stays as it is.
#[doc(hidden)] // For the affine dialect.
pub const MAX_COMPOSED_NODES: usize = 1024;

/// How many ops a pass looks through to learn whether a value is a valid affine dimension or symbol. If that does not
/// settle it, the pass does without the answer. The verifier has no such limit.
#[doc(hidden)] // For the affine dialect.
pub const MAX_AFFINE_VALIDITY_OPS: usize = 64;

pub use crate::stack::{assume_stack, with_stack};
