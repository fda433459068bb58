//! Analyses.

use stratir_core::{Context, Op};

/// Facts about an op that passes share until one of them changes it.
pub trait Analysis: Send + Sync + 'static {
    /// Works out the facts.
    fn compute(cx: &Context, op: Op) -> Self;
}
