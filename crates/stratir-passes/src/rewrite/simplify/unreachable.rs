//! Erasing the blocks that no path leads to.

use stratir_core::side_table::HandleSet;
use stratir_core::{Block, Ir, Region, Result};

/// Erases the unreachable blocks of `region` and of the regions inside it, and tells whether there were any.
pub fn erase_unreachable_blocks(ir: &mut Ir<'_>, region: Region) -> Result<bool> {
    region.check(ir)?;
    super::for_each_graph_of_blocks(ir, region, erase_in_region)
}

fn erase_in_region(ir: &mut Ir<'_>, region: Region) -> Result<bool> {
    let cx = ir.context();
    let mut reached = HandleSet::default();
    let mut pending: Vec<Block> = region.entry_block(cx).into_iter().collect();
    while let Some(block) = pending.pop() {
        if reached.insert(block) {
            pending.extend(block.successors(cx));
        }
    }
    let unreachable: Vec<Block> = region.blocks(cx).filter(|&block| !reached.contains(block)).collect();
    ir.erase_blocks(&unreachable)?;
    Ok(!unreachable.is_empty())
}
