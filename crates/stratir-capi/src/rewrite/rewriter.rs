//! `mlir-c/Rewrite.h`: rewriters.

use stratir::{Ir, Mapping};

use crate::ir::typed_arguments;
use crate::prelude::*;

pub(crate) struct RewriterBase(Mutex<Writer>);

/// A pattern's rewriter is a rewriter like any other, under another name in C.
pub(crate) type PatternRewriter = RewriterBase;

enum Writer {
    /// It makes an `Ir` for each call, so that it may outlive its context.
    Own(Option<InsertionPoint>),
    /// The address of the `Ir` of a driver, whose listener has to hear of each change.
    Driver(usize),
}

impl RewriterBase {
    fn at(point: Option<InsertionPoint>) -> New<Self> {
        New(Self(Mutex::new(Writer::Own(point))))
    }

    /// Lets C write through `ir` while `callback` runs.
    pub(super) fn lend<R>(cx: Cx, ir: &mut Ir<'_>, callback: impl FnOnce(Raw<Object<Self>>) -> R) -> R {
        let rewriter = Arc::new(Self(Mutex::new(Writer::Driver(std::ptr::from_mut(ir).expose_provenance()))));
        let outcome = callback(Loan::new(cx, Arc::clone(&rewriter)).raw());
        *lock(&rewriter.0) = Writer::Own(None);
        outcome
    }

    fn write<R>(&self, cx: Cx, work: impl FnOnce(&mut Ir<'_>) -> R) -> R {
        match &mut *lock(&self.0) {
            Writer::Own(point) => {
                let mut ir = cx.ir();
                ir.set_insertion_point(*point);
                let outcome = work(&mut ir);
                *point = ir.insertion_point();
                outcome
            }
            // SAFETY: `lend` borrows the `Ir` for as long as its address is here, and the lock keeps it to one user.
            Writer::Driver(address) => work(unsafe { &mut *std::ptr::with_exposed_provenance_mut(*address) }),
        }
    }

    fn point(&self, cx: Cx) -> Option<InsertionPoint> {
        self.write(cx, |ir| ir.insertion_point())
    }

    fn set_point(&self, cx: Cx, point: InsertionPoint) -> Result<()> {
        block_of(cx, point)?;
        self.write(cx, |ir| ir.set_insertion_point(point));
        Ok(())
    }
}

fn block_of(cx: Cx, point: InsertionPoint) -> Result<Block> {
    match point {
        InsertionPoint::Start(block) | InsertionPoint::End(block) => block.check(cx).map(|()| block),
        InsertionPoint::Before(op) | InsertionPoint::After(op) => {
            op.check(cx).and_then(|()| op.parent_block(cx).expected("an op that is in a block"))
        }
    }
}

fn replace_uses_in_block(ir: &mut Ir<'_>, op: Op, values: &[Value], block: Block) -> Result<()> {
    let cx = ir.context();
    expect(values.len() == op.result_count(cx), "a value for each result")?;
    op.results(cx).zip(values).try_for_each(|(old, &new)| {
        let is_inside = |user: Op| block.parent_op(cx).is_some_and(|op| op != user && op.is_ancestor_of(cx, user));
        ir.replace_uses_if(old, new, |operand| is_inside(operand.owner()))
    })
}

api! { cx;
    /// A rewriter that the caller owns: with no insertion point, or with one before an op.
    fn mlirIRRewriterCreate(_context: Cx) -> New<RewriterBase> { RewriterBase::at(None) }
    fn mlirIRRewriterCreateFromOp(op: Op) -> New<RewriterBase> {
        RewriterBase::at(op.parent_block(cx).map(|_| InsertionPoint::Before(op)))
    }
    fn mlirIRRewriterDestroy(_rewriter: Owned<RewriterBase>) {}
    /// The rewriter that a pattern is given, for the functions below.
    fn mlirPatternRewriterAsBase(rewriter: Raw<Object<PatternRewriter>>) -> Raw<Object<RewriterBase>> { rewriter }
    /// The context of a rewriter.
    fn mlirRewriterBaseGetContext(_rewriter: Object<RewriterBase>) -> Option<Cx> {
        Some(cx).filter(|&cx| !std::ptr::eq(cx, Host::neutral()))
    }
    /// Sets where ops are inserted. After a block argument is the start of its block.
    fn mlirRewriterBaseClearInsertionPoint(rewriter: Object<RewriterBase>) {
        rewriter.write(cx, |ir| ir.set_insertion_point(None))
    }
    fn mlirRewriterBaseSetInsertionPointBefore(rewriter: Object<RewriterBase>, op: Op) {
        rewriter.set_point(cx, InsertionPoint::Before(op))?
    }
    fn mlirRewriterBaseSetInsertionPointAfter(rewriter: Object<RewriterBase>, op: Op) {
        rewriter.set_point(cx, InsertionPoint::After(op))?
    }
    fn mlirRewriterBaseSetInsertionPointAfterValue(rewriter: Object<RewriterBase>, value: Value) {
        let point = value.defining_op(cx).map(InsertionPoint::After);
        let point = point.or(value.defining_block(cx).map(InsertionPoint::Start));
        rewriter.set_point(cx, point.expected("a defined value")?)?
    }
    fn mlirRewriterBaseSetInsertionPointToStart(rewriter: Object<RewriterBase>, block: Block) {
        rewriter.set_point(cx, InsertionPoint::Start(block))?
    }
    fn mlirRewriterBaseSetInsertionPointToEnd(rewriter: Object<RewriterBase>, block: Block) {
        rewriter.set_point(cx, InsertionPoint::End(block))?
    }
    /// The block of the insertion point, and the op that follows it. Each is null if there is none.
    fn mlirRewriterBaseGetInsertionBlock(rewriter: Object<RewriterBase>) -> Option<Block> {
        rewriter.point(cx).map(|point| block_of(cx, point)).transpose()?
    }
    fn mlirRewriterBaseGetBlock(rewriter: Object<RewriterBase>) -> Option<Block> {
        rewriter.point(cx).map(|point| block_of(cx, point)).transpose()?
    }
    fn mlirRewriterBaseGetOperationAfterInsertion(rewriter: Object<RewriterBase>) -> Option<Op> {
        if let Some(InsertionPoint::Before(op)) = rewriter.point(cx) { Some(op) } else { None }
    }
    /// Makes a block before another, and moves the insertion point into it.
    fn mlirRewriterBaseCreateBlockBefore(
        rewriter: Object<RewriterBase>, before: Block, count: usize, types: Array<Type>, locations: Array<Location>,
    ) -> Block {
        let arguments = typed_arguments(cx, count, types, locations)?;
        let block = rewriter.write(cx, |ir| ir.create_block(BlockPosition::Before(before), arguments))?;
        rewriter.set_point(cx, InsertionPoint::End(block)).map(|()| block)?
    }
    /// Puts an op, or a copy of it, at the insertion point if there is one, and gives it.
    fn mlirRewriterBaseInsert(rewriter: Object<RewriterBase>, op: Op) -> Op {
        rewriter.write(cx, |ir| ir.insertion_point().map_or(Ok(()), |point| ir.move_op(op, point))).map(|()| op)?
    }
    fn mlirRewriterBaseClone(rewriter: Object<RewriterBase>, op: Op) -> Op {
        rewriter.write(cx, |ir| ir.clone_op(op, &mut Mapping::new()))?
    }
    fn mlirRewriterBaseCloneWithoutRegions(rewriter: Object<RewriterBase>, op: Op) -> Op {
        rewriter.write(cx, |ir| ir.clone_op_without_regions(op, &mut Mapping::new()))?
    }
    /// Copies or moves the blocks of a region to just before a block.
    fn mlirRewriterBaseCloneRegionBefore(rewriter: Object<RewriterBase>, region: Region, before: Block) {
        rewriter.write(cx, |ir| ir.clone_blocks(region, BlockPosition::Before(before), &mut Mapping::new()))?
    }
    fn mlirRewriterBaseInlineRegionBefore(rewriter: Object<RewriterBase>, region: Region, before: Block) {
        rewriter.write(cx, |ir| ir.move_blocks(region, BlockPosition::Before(before)))?
    }
    /// Replaces the results of an op, and erases it.
    fn mlirRewriterBaseReplaceOpWithValues(rewriter: Object<RewriterBase>, op: Op, count: usize, values: Array<Value>) {
        rewriter.write(cx, |ir| ir.replace_op(op, &values.read(cx, count)?))?
    }
    fn mlirRewriterBaseReplaceOpWithOperation(rewriter: Object<RewriterBase>, op: Op, replacement: Op) {
        rewriter.write(cx, |ir| ir.replace_op_with(op, replacement))?
    }
    /// Erases what nothing else uses.
    fn mlirRewriterBaseEraseOp(rewriter: Object<RewriterBase>, op: Op) { rewriter.write(cx, |ir| ir.erase_op(op))? }
    fn mlirRewriterBaseEraseBlock(rewriter: Object<RewriterBase>, block: Block) {
        rewriter.write(cx, |ir| ir.erase_block(block))?
    }
    /// Moves the ops of `source` before an op or to the end of a block, with `values` for its arguments, and erases it.
    fn mlirRewriterBaseInlineBlockBefore(
        rewriter: Object<RewriterBase>, source: Block, op: Op, count: usize, values: Array<Value>,
    ) {
        rewriter.write(cx, |ir| ir.inline_block(source, InsertionPoint::Before(op), &values.read(cx, count)?))?
    }
    fn mlirRewriterBaseMergeBlocks(
        rewriter: Object<RewriterBase>, source: Block, target: Block, count: usize, values: Array<Value>,
    ) {
        rewriter.write(cx, |ir| ir.inline_block(source, InsertionPoint::End(target), &values.read(cx, count)?))?
    }
    /// Moves an op or a block next to another.
    fn mlirRewriterBaseMoveOpBefore(rewriter: Object<RewriterBase>, op: Op, other: Op) {
        rewriter.write(cx, |ir| ir.move_op(op, InsertionPoint::Before(other)))?
    }
    fn mlirRewriterBaseMoveOpAfter(rewriter: Object<RewriterBase>, op: Op, other: Op) {
        rewriter.write(cx, |ir| ir.move_op(op, InsertionPoint::After(other)))?
    }
    fn mlirRewriterBaseMoveBlockBefore(rewriter: Object<RewriterBase>, block: Block, other: Block) {
        rewriter.write(cx, |ir| ir.move_block(block, BlockPosition::Before(other)))?
    }
    /// Brackets changes that are made to an op without the rewriter. Finalizing tells the driver; as in MLIR,
    /// cancelling undoes nothing.
    fn mlirRewriterBaseStartOpModification(rewriter: Object<RewriterBase>, op: Op) {
        rewriter.write(cx, |ir| ir.check_writable(op))?
    }
    fn mlirRewriterBaseFinalizeOpModification(rewriter: Object<RewriterBase>, op: Op) {
        rewriter.write(cx, |ir| ir.notify_modified(op))
    }
    fn mlirRewriterBaseCancelOpModification(_rewriter: Object<RewriterBase>, _op: Op) {}
    /// Makes the uses of values, or of the results of an op, uses of others.
    fn mlirRewriterBaseReplaceAllUsesWith(rewriter: Object<RewriterBase>, from: Value, to: Value) {
        rewriter.write(cx, |ir| ir.replace_all_uses_with(from, to))?
    }
    fn mlirRewriterBaseReplaceAllValueRangeUsesWith(
        rewriter: Object<RewriterBase>, count: usize, from: Array<Value>, to: Array<Value>,
    ) {
        let mut pairs = from.read(cx, count)?.into_iter().zip(to.read(cx, count)?);
        rewriter.write(cx, |ir| pairs.try_for_each(|(from, to)| ir.replace_all_uses_with(from, to)))?
    }
    fn mlirRewriterBaseReplaceAllOpUsesWithValueRange(
        rewriter: Object<RewriterBase>, from: Op, count: usize, to: Array<Value>,
    ) {
        rewriter.write(cx, |ir| ir.replace_all_op_uses_with(from, &to.read(cx, count)?))?
    }
    fn mlirRewriterBaseReplaceAllOpUsesWithOperation(rewriter: Object<RewriterBase>, from: Op, to: Op) {
        rewriter.write(cx, |ir| ir.replace_all_op_uses_with(from, &to.results(cx).to_vec()))?
    }
    /// The same for only the uses inside the op that holds `block`.
    fn mlirRewriterBaseReplaceOpUsesWithinBlock(
        rewriter: Object<RewriterBase>, op: Op, count: usize, values: Array<Value>, block: Block,
    ) {
        rewriter.write(cx, |ir| replace_uses_in_block(ir, op, &values.read(cx, count)?, block))?
    }
    /// The same for all uses but those in one op.
    fn mlirRewriterBaseReplaceAllUsesExcept(rewriter: Object<RewriterBase>, from: Value, to: Value, exception: Op) {
        rewriter.write(cx, |ir| ir.replace_all_uses_except(from, to, &[exception]))?
    }
}
