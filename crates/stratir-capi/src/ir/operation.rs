//! `mlir-c/IR.h`: ops, but for their attributes and text.

use stratir::{Mapping, Visit};

use crate::prelude::*;
use crate::support::hash;

api! { cx;
    /// A detached copy of an op and all that it holds, which the caller owns.
    fn mlirOperationClone(op: Op) -> Op { cx.ir().clone_op(op, &mut Mapping::new())? }
    /// Erases an op. It is refused while anything else uses what the op defines.
    fn mlirOperationDestroy(op: Option<Op>) { op.map_or(Ok(()), |op| cx.ir().erase_op(op))? }
    /// Takes an op out of its block, after which the caller owns it.
    fn mlirOperationRemoveFromParent(op: Op) { cx.ir().detach_op(op)? }
    /// Compares and hashes ops by identity.
    fn mlirOperationEqual(first: Raw<Op>, second: Raw<Op>) -> bool { first == second }
    fn mlirOperationHashValue(op: Raw<Op>) -> Size { hash(op) }
    /// The context, name and location of an op.
    fn mlirOperationGetContext(_op: Op) -> Cx { cx }
    fn mlirOperationGetName(op: Op) -> Identifier { Identifier::new(cx, op.name(cx).as_str(cx)) }
    fn mlirOperationGetLocation(op: Op) -> Location { op.location(cx) }
    fn mlirOperationSetLocation(op: Op, location: Location) { cx.ir().set_location(op, location)? }
    /// The id of the op's kind, or null if it is not registered.
    fn mlirOperationGetTypeID(op: Op) -> Option<Raw<TypeID>> { op.def(cx).map(TypeID::of) }
    /// What is around an op, or after it. Each is null if there is none.
    fn mlirOperationGetBlock(op: Op) -> Option<Block> { op.parent_block(cx) }
    fn mlirOperationGetParentOperation(op: Op) -> Option<Op> { op.parent_op(cx) }
    fn mlirOperationGetNextInBlock(op: Op) -> Option<Op> { op.next(cx) }
    /// The regions of an op. The first is null if it has none.
    fn mlirOperationGetNumRegions(op: Op) -> usize { op.region_count(cx) }
    fn mlirOperationGetRegion(op: Op, at: usize) -> Region { op.region(cx, in_range(at, op.region_count(cx))?) }
    fn mlirOperationGetFirstRegion(op: Op) -> Option<Region> { op.regions(cx).next() }
    /// The operands of an op.
    fn mlirOperationGetNumOperands(op: Op) -> usize { op.operand_count(cx) }
    fn mlirOperationGetOperand(op: Op, at: usize) -> Value { op.operand(cx, in_range(at, op.operand_count(cx))?) }
    fn mlirOperationSetOperand(op: Op, at: usize, value: Value) { cx.ir().set_operand(op, at, value)? }
    fn mlirOperationSetOperands(op: Op, count: usize, values: Array<Value>) {
        cx.ir().set_operands(op, &values.read(cx, count)?)?
    }
    /// Makes each operand of the op that is `old` be `replacement`.
    fn mlirOperationReplaceUsesOfWith(op: Op, old: Value, replacement: Value) {
        let mut matching = (0..op.operand_count(cx)).filter(|&at| old != replacement && op.operand(cx, at) == old);
        matching.try_for_each(|at| cx.ir().set_operand(op, at, replacement))?
    }
    /// The results of an op.
    fn mlirOperationGetNumResults(op: Op) -> usize { op.result_count(cx) }
    fn mlirOperationGetResult(op: Op, at: usize) -> Value { op.result(cx, in_range(at, op.result_count(cx))?) }
    /// The blocks that an op may branch to.
    fn mlirOperationGetNumSuccessors(op: Op) -> usize { op.successor_count(cx) }
    fn mlirOperationGetSuccessor(op: Op, at: usize) -> Block { op.successor(cx, in_range(at, op.successor_count(cx))?) }
    fn mlirOperationSetSuccessor(op: Op, at: usize, block: Block) { cx.ir().set_successor(op, at, block)? }
    /// Whether an op and all that it holds are valid. If not, diagnostics say why.
    fn mlirOperationVerify(op: Op) -> bool { stratir::verify(cx, op).map(|()| true)? }
    /// Moves an op, which may be detached, next to one that is in a block. That block then owns it.
    fn mlirOperationMoveAfter(op: Op, other: Op) { cx.ir().move_op(op, InsertionPoint::After(other))? }
    fn mlirOperationMoveBefore(op: Op, other: Op) { cx.ir().move_op(op, InsertionPoint::Before(other))? }
    /// Whether an op comes before another of the same block.
    fn mlirOperationIsBeforeInBlock(op: Op, other: Op) -> bool {
        expect(op.parent_block(cx).is_some_and(|block| other.parent_block(cx) == Some(block)), "ops of one block")?;
        op.is_before(cx, other)
    }
    /// Visits an op and those inside it. The callback may change the IR, and erase the op that it is given.
    fn mlirOperationWalk(op: Op, callback: MlirOperationWalkCallback, data: UserData, order: MlirWalkOrder) {
        let walk = if order == MlirWalkPreOrder { op.walk(cx).pre_order() } else { op.walk(cx) };
        walk.ops(|op| match callback(op.to_c(cx), data.pointer()) {
            step if step == MlirWalkResultInterrupt => Visit::Interrupt,
            step if step == MlirWalkResultSkip => Visit::Skip,
            _ => Visit::Advance,
        });
    }
}
