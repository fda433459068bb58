//! `mlir-c/IR.h`: blocks.

use crate::prelude::*;

/// The type and the location of each argument of a new block.
pub(crate) fn typed_arguments(
    cx: Cx,
    count: usize,
    types: Array<Type>,
    locations: Array<Location>,
) -> Result<impl Iterator<Item = (Type, Location)>> {
    Ok(types.read(cx, count)?.into_iter().zip(locations.read(cx, count)?))
}

fn member(cx: Cx, block: Block, op: Op) -> Result<Op> {
    (op.parent_block(cx) == Some(block)).then_some(op).expected("a reference op that is in the block")
}

api! { cx;
    /// A detached block, which the caller owns, with a type and a location for each argument. Without arguments, it
    /// joins the context of whatever it is first used with.
    fn mlirBlockCreate(count: usize, types: Array<Type>, locations: Array<Location>) -> Raw<Block> {
        let cx = types.first_context(count).unwrap_or(cx);
        guard(cx, "mlirBlockCreate", || cx.ir().create_block(None, typed_arguments(cx, count, types, locations)?))
    }
    /// Erases a block. It is refused while anything else branches to it, or uses what it defines.
    fn mlirBlockDestroy(block: Option<Block>) { block.map_or(Ok(()), |block| cx.ir().erase_block(block))? }
    /// Takes a block out of its region, after which the caller owns it.
    fn mlirBlockDetach(block: Block) { cx.ir().detach_block(block)? }
    /// Whether two handles name one block.
    fn mlirBlockEqual(first: Raw<Block>, second: Raw<Block>) -> bool { first == second }
    /// What is around a block, after it or in it. Each is null if there is none.
    fn mlirBlockGetParentOperation(block: Block) -> Option<Op> { block.parent_op(cx) }
    fn mlirBlockGetParentRegion(block: Block) -> Option<Region> { block.parent_region(cx) }
    fn mlirBlockGetNextInRegion(block: Block) -> Option<Block> { block.next(cx) }
    fn mlirBlockGetFirstOperation(block: Block) -> Option<Op> { block.first_op(cx) }
    fn mlirBlockGetTerminator(block: Block) -> Option<Op> { block.last_op(cx).filter(|op| op.is_terminator(cx)) }
    /// Hands an op to a block. After a null reference is the start, and before one is the end.
    fn mlirBlockAppendOwnedOperation(block: Block, op: Op) { cx.ir().move_op(op, InsertionPoint::End(block))? }
    fn mlirBlockInsertOwnedOperation(block: Block, position: usize, op: Op) {
        let points = block.ops(cx).map(InsertionPoint::Before).chain([InsertionPoint::End(block)]);
        cx.ir().move_op(op, nth(points, position)?)?
    }
    fn mlirBlockInsertOwnedOperationAfter(block: Block, reference: Option<Op>, op: Op) {
        let reference = reference.map(|reference| member(cx, block, reference)).transpose()?;
        cx.ir().move_op(op, reference.map_or(InsertionPoint::Start(block), InsertionPoint::After))?
    }
    fn mlirBlockInsertOwnedOperationBefore(block: Block, reference: Option<Op>, op: Op) {
        let reference = reference.map(|reference| member(cx, block, reference)).transpose()?;
        cx.ir().move_op(op, reference.map_or(InsertionPoint::End(block), InsertionPoint::Before))?
    }
    /// The arguments of a block. One that is still used cannot be erased.
    fn mlirBlockGetNumArguments(block: Block) -> usize { block.argument_count(cx) }
    fn mlirBlockGetArgument(block: Block, position: usize) -> Value {
        block.argument(cx, in_range(position, block.argument_count(cx))?)
    }
    fn mlirBlockAddArgument(block: Block, ty: Type, location: Location) -> Value {
        cx.ir().add_argument(block, ty, location)?
    }
    fn mlirBlockInsertArgument(block: Block, position: usize, ty: Type, location: Location) -> Value {
        cx.ir().insert_argument(block, position, ty, location)?
    }
    fn mlirBlockEraseArgument(block: Block, position: u32) { cx.ir().erase_argument(block, position as usize)? }
    /// The blocks that a block branches to, and those that branch to it, once for each branch.
    fn mlirBlockGetNumSuccessors(block: Block) -> usize { block.successors(cx).count() }
    fn mlirBlockGetSuccessor(block: Block, position: usize) -> Block { nth(block.successors(cx), position)? }
    fn mlirBlockGetNumPredecessors(block: Block) -> usize { block.predecessors(cx).count() }
    fn mlirBlockGetPredecessor(block: Block, position: usize) -> Block { nth(block.predecessors(cx), position)? }
}
