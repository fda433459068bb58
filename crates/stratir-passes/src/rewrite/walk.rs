//! The driver that visits each op once.

use stratir_core::{Ir, Op, Result};

use super::patterns::Matcher;
use super::{PatternSet, erase_unreachable_blocks};

/// Tries the patterns once on each op inside `root`, in post-order, and tells whether the IR has changed: MLIR's
/// `walkAndApplyPatterns`.
///
/// It does not fold, erase dead ops or visit new ops. Unreachable blocks are erased first.
pub fn apply_patterns_once(ir: &mut Ir<'_>, root: Op, patterns: &PatternSet) -> Result<bool> {
    let cx = ir.context();
    root.check(cx)?;
    let mut changed = false;
    for region in root.regions(cx) {
        changed |= erase_unreachable_blocks(ir, region)?;
    }
    // With the ops listed beforehand, a pattern may erase or move any of them.
    let ops = root.walk(cx).collect_ops();
    let mut matcher = Matcher::new(patterns);
    ir.at(None, |ir| {
        for op in ops.into_iter().filter(|&op| op != root && op.is_live(cx)) {
            changed |= matcher.rewrite(ir, op)?;
        }
        Ok(changed)
    })
}
