//! Simplifying the blocks and branches of regions, whatever their ops are.

mod arguments;
mod dead_code;
mod merge;
mod unreachable;

use stratir_core::{Context, Ir, Op, Region, Result};

pub use unreachable::erase_unreachable_blocks;

use super::dead_ops::DeadOps;

/// How far regions are simplified.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum RegionSimplification {
    /// Not at all.
    Disabled,
    /// Unreachable blocks are erased, and so are the ops and block arguments that nothing with an effect depends on.
    Normal,
    /// Identical blocks are merged too, and an argument that always gets the same value gives way to that value.
    Aggressive,
}

/// What has changed. Erasing arguments alone does not earn the greedy driver another iteration.
#[derive(Clone, Copy, Default)]
pub(super) struct Simplified {
    pub(super) ops_or_blocks: bool,
    arguments: bool,
}

impl Simplified {
    pub(super) fn changed(self) -> bool {
        self.ops_or_blocks || self.arguments
    }
}

/// Simplifies the regions of `op` and all those inside them, and tells whether the IR has changed.
pub fn simplify_regions(ir: &mut Ir<'_>, op: Op, level: RegionSimplification) -> Result<bool> {
    op.check(ir)?;
    op.regions(ir.context())
        .try_fold(false, |changed, region| Ok(simplify_region(ir, region, level)?.changed() || changed))
}

pub(super) fn simplify_region(ir: &mut Ir<'_>, root: Region, level: RegionSimplification) -> Result<Simplified> {
    let cx = ir.context();
    if level == RegionSimplification::Disabled || is_plainly_simple(cx, root) {
        return Ok(Simplified::default());
    }
    let erased_blocks = erase_unreachable_blocks(ir, root)?;
    let mut simplified = dead_code::erase_dead_code(ir, root)?;
    simplified.ops_or_blocks |= erased_blocks;
    if level == RegionSimplification::Aggressive {
        simplified.ops_or_blocks |= for_each_graph_of_blocks(ir, root, merge::merge_identical_blocks)?;
        simplified.ops_or_blocks |= for_each_graph_of_blocks(ir, root, arguments::drop_redundant_arguments)?;
    }
    Ok(simplified)
}

/// Whether one quick walk shows that there is nothing to do. Without branches or graph regions, uses form no cycles,
/// so if any op is dead then some op is trivially dead.
fn is_plainly_simple(cx: &Context, root: Region) -> bool {
    let (mut pending, mut dead_ops) = (vec![root], DeadOps::default());
    while let Some(region) = pending.pop() {
        let Some(block) = region.entry_block(cx) else { continue };
        if block.next(cx).is_some() {
            return false;
        }
        let may_have_cycles = !region.has_ssa_dominance(cx);
        for op in block.ops(cx) {
            if (may_have_cycles || !op.is_used(cx)) && dead_ops.would_be_trivially_dead(cx, op) {
                return false;
            }
            op.regions(cx).for_each(|region| pending.push(region));
        }
    }
    true
}

/// Runs `simplify` on each region with several blocks, outer ones first, and tells whether it changed any.
fn for_each_graph_of_blocks(
    ir: &mut Ir<'_>,
    root: Region,
    simplify: fn(&mut Ir<'_>, Region) -> Result<bool>,
) -> Result<bool> {
    let cx = ir.context();
    let (mut pending, mut changed) = (vec![root], false);
    while let Some(region) = pending.pop() {
        if region.entry_block(cx) != region.last_block(cx) {
            changed |= simplify(ir, region)?;
        }
        region.ops(cx).for_each(|op| pending.extend(op.regions(cx)));
    }
    Ok(changed)
}
