//! `mlir-c/IR.h`: regions.

use crate::prelude::*;

fn member(cx: Cx, region: Region, block: Block) -> Result<Block> {
    (block.parent_region(cx) == Some(region)).then_some(block).expected("a reference block that is in the region")
}

api! { cx;
    /// An empty region, which the caller owns. It joins the context of whatever it is first used with.
    fn mlirRegionCreate() -> Region { cx.ir().create_region()? }
    /// Erases a region that the caller owns, with its blocks.
    fn mlirRegionDestroy(region: Option<Region>) { region.map_or(Ok(()), |region| cx.ir().erase_region(region))? }
    /// Whether two handles name one region.
    fn mlirRegionEqual(first: Raw<Region>, second: Raw<Region>) -> bool { first == second }
    /// The entry block of a region, and the next region of its op. Each is null if there is none.
    fn mlirRegionGetFirstBlock(region: Region) -> Option<Block> { region.entry_block(cx) }
    fn mlirRegionGetNextInOperation(region: Region) -> Option<Region> {
        region.parent_op(cx).zip(region.index(cx)).and_then(|(op, index)| op.regions(cx).nth(index + 1))
    }
    /// Hands a block to a region. After a null reference is the start, and before one is the end.
    fn mlirRegionAppendOwnedBlock(region: Region, block: Block) {
        cx.ir().move_block(block, BlockPosition::End(region))?
    }
    fn mlirRegionInsertOwnedBlock(region: Region, position: usize, block: Block) {
        let places = region.blocks(cx).map(BlockPosition::Before).chain([BlockPosition::End(region)]);
        cx.ir().move_block(block, nth(places, position)?)?
    }
    fn mlirRegionInsertOwnedBlockAfter(region: Region, reference: Option<Block>, block: Block) {
        let reference = reference.map(|reference| member(cx, region, reference)).transpose()?;
        cx.ir().move_block(block, reference.map_or(BlockPosition::Start(region), BlockPosition::After))?
    }
    fn mlirRegionInsertOwnedBlockBefore(region: Region, reference: Option<Block>, block: Block) {
        let reference = reference.map(|reference| member(cx, region, reference)).transpose()?;
        cx.ir().move_block(block, reference.map_or(BlockPosition::End(region), BlockPosition::Before))?
    }
    /// Moves the blocks of `source` to `target`, and erases those that it had.
    fn mlirRegionTakeBody(target: Region, source: Region) {
        let old: Vec<Block> = target.blocks(cx).collect();
        cx.ir().move_blocks(source, BlockPosition::End(target))?;
        cx.ir().erase_blocks(&old)?
    }
}
