//! Ops that a correct pass can make invalid without touching them.
//!
//! A few of MLIR's verifiers look beyond their op: at whether an operand is a certain constant, or whether another op
//! exists. Folding, inlining or erasing dead code then breaks an op that may never run. No pass can foresee that, so
//! the pass manager has such ops mended when the IR does not verify after a pass.

use stratir_core::define::Interface;
use stratir_core::{Context, InsertionPoint, Ir, Op, Result};

/// An op whose verifier depends on other ops.
#[doc(hidden)] // For stratir-dialects.
pub trait Mendable {
    /// Makes the op valid again if other ops are at fault, and tells whether they were. New ops go just before it.
    fn mend(&self, ir: &mut Ir<'_>) -> Result<bool>;
}

impl Interface for dyn Mendable {}

/// Runs `verify` on what a pass has left, and mends the ops inside `root` if it must.
pub(crate) fn verify_or_mend(cx: &Context, root: Op, verify: fn(&Context, Op) -> Result<()>) -> Result<()> {
    verify(cx, root).or_else(|error| if mend_all(cx, root)? { verify(cx, root) } else { Err(error) })
}

#[cold]
fn mend_all(cx: &Context, root: Op) -> Result<bool> {
    let (mut ir, mut has_mended) = (Ir::scoped(cx, root), false);
    for op in root.walk(cx).collect_ops() {
        if let Some(mendable) = op.interface::<dyn Mendable>(cx) {
            has_mended |= ir.at(InsertionPoint::Before(op), |ir| mendable.mend(ir))?;
        }
    }
    Ok(has_mended)
}
