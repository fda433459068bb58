//! The verifier.

use crate::{Context, Op, Result};

/// Checks an op and all that it holds.
pub fn verify(cx: &Context, op: Op) -> Result<()> {
    op.check(cx)
}
