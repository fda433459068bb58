//! Rewriting with patterns and folds.
//!
//! A pattern is a function from an op to a [`PatternResult`](stratir_core::define::PatternResult). Patterns are
//! gathered in a [`PatternSet`], which a driver applies: [`GreedyDriver`] until nothing changes, or
//! [`apply_patterns_once`] in a single walk.

mod constants;
mod dead_ops;
mod greedy;
mod patterns;
mod simplify;
mod walk;
mod worklist;

pub use constants::ConstantPool;
pub use greedy::{GreedyDriver, GreedyOutcome, Strictness};
pub use patterns::PatternSet;
pub use simplify::{RegionSimplification, erase_unreachable_blocks, simplify_regions};
pub use walk::apply_patterns_once;
