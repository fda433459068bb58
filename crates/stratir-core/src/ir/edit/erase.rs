//! Erasing ops, blocks and regions.
//!
//! Nothing is erased while something that stays refers to it, so the IR never holds a dangling link.

use super::links::Target;
use crate::define::TypedOp;
use crate::limits::with_stack;
use crate::storage::slots::end_life;
use crate::{Block, Context, Error, HashSet, Ir, Op, Region, Result, Value};

impl Ir<'_> {
    /// Erases an op and all that it holds. Nothing else may use its results, or anything inside it.
    pub fn erase_op(&mut self, op: impl TypedOp) -> Result<()> {
        self.erase_untyped_op(op.op())
    }

    fn erase_untyped_op(&mut self, op: Op) -> Result<()> {
        let cx = self.cx;
        self.movable_op(op)?;
        if let Some(user) = op.users(cx).find(|&user| !op.is_ancestor_of(cx, user)) {
            return Err(still_used(cx, op.op_error(cx, "cannot be erased while its results are used"), user));
        }
        self.check_contents_unused_outside(op)?;
        self.destroy_op(op);
        Ok(())
    }

    /// Erases ops together, so they may use one another in any order. Nothing else may use what they define.
    pub fn erase_ops(&mut self, ops: &[Op]) -> Result<()> {
        let cx = self.cx;
        ops.iter().try_for_each(|&op| self.movable_op(op).map(drop))?;
        let listed: HashSet<Op> = ops.iter().copied().collect();
        let mut seen = HashSet::default();
        let is_outermost = |op: &Op| !op.ancestors(cx).skip(1).any(|parent| listed.contains(&parent));
        let ops: Vec<Op> = ops.iter().copied().filter(|op| is_outermost(op) && seen.insert(*op)).collect();
        check_unused_outside(cx, &ops, &[])?;
        self.destroy(&ops, &[]);
        Ok(())
    }

    /// Erases a block and all that it holds. Nothing else may branch to it, or use anything inside it.
    pub fn erase_block(&mut self, block: Block) -> Result<()> {
        self.erase_blocks(&[block])
    }

    /// Erases blocks together, so they may use and branch to one another. Nothing else may.
    pub fn erase_blocks(&mut self, blocks: &[Block]) -> Result<()> {
        let cx = self.cx;
        blocks.iter().try_for_each(|&block| self.writable_block(block).map(drop))?;
        let listed: HashSet<Block> = blocks.iter().copied().collect();
        let mut seen = HashSet::default();
        let is_outermost = |block: &Block| {
            let around = block.parent_op(cx).into_iter().flat_map(|op| op.ancestors(cx));
            listed.len() == 1 || !around.filter_map(|op| op.parent_block(cx)).any(|outer| listed.contains(&outer))
        };
        let blocks: Vec<Block> =
            blocks.iter().copied().filter(|block| is_outermost(block) && seen.insert(*block)).collect();
        check_unused_outside(cx, &[], &blocks)?;
        self.destroy(&[], &blocks);
        Ok(())
    }

    /// Erases all the blocks of a region.
    pub fn clear_region(&mut self, region: Region) -> Result<()> {
        self.writable_region(region)?;
        self.erase_blocks(&region.blocks(self.cx).rev().collect::<Vec<_>>())
    }

    /// Erases a region that no op holds, with its blocks.
    pub fn erase_region(&mut self, region: Region) -> Result<()> {
        if region.try_record(self.cx)?.op.get() != 0 {
            return Err(Error::new("a region that an op holds is erased only with the op"));
        }
        self.clear_region(region)?;
        self.free_region(region);
        Ok(())
    }

    pub(super) fn check_contents_unused_outside(&self, op: Op) -> Result<()> {
        if op.region_count(self.cx) == 0 {
            return Ok(());
        }
        let blocks: Vec<Block> = op.regions(self.cx).flat_map(|region| region.blocks(self.cx)).collect();
        check_unused_outside(self.cx, &[], &blocks)
    }

    #[inline]
    pub(super) fn destroy_op(&mut self, op: Op) {
        self.destroy(&[op], &[]);
    }

    /// Erases blocks that a reader or a failed edit leaves behind. Nothing outside them may use what they define.
    pub(crate) fn discard_blocks(&mut self, blocks: &[Block]) {
        let listener = self.listener.take();
        self.destroy(&[], blocks);
        self.listener = listener;
    }

    /// Frees a placeholder that has no uses left.
    pub(crate) fn discard_placeholder(&mut self, placeholder: Value) {
        debug_assert!(!placeholder.is_used(self.cx));
        self.free_values(placeholder.id(), 1);
    }

    /// All uses go before anything is freed, because the things that are erased may use one another.
    fn destroy(&mut self, ops: &[Op], blocks: &[Block]) {
        ops.iter().for_each(|&op| self.drop_uses_in_op(op));
        blocks.iter().for_each(|&block| self.drop_uses_in_block(block));
        for &op in ops {
            self.step_past(op);
            self.cx.arena.unlink_op(op.record(self.cx));
            self.free_op(op);
        }
        for &block in blocks {
            self.cx.arena.unlink_block(block.id());
            self.free_block(block);
        }
    }

    fn drop_uses_in_op(&mut self, op: Op) {
        let cx = self.cx;
        for region in op.regions(cx).rev() {
            with_stack(|| region.blocks(cx).rev().for_each(|block| self.drop_uses_in_block(block)));
        }
        self.notify(|listener, cx| listener.op_erased(cx, op));
        let record = op.record(cx);
        let (first, successors, operands) =
            (record.first_operand.get(), record.successor_count.get(), record.operand_count.get());
        (first - successors..first).for_each(|slot| cx.arena.unlink_use(Target::Block, slot));
        (first..first + operands).for_each(|slot| cx.arena.unlink_use(Target::Value, slot));
        self.slots().uses.release(first - successors, successors + operands);
        [&record.first_operand, &record.successor_count, &record.operand_count]
            .into_iter()
            .for_each(|word| word.set(0));
    }

    fn drop_uses_in_block(&mut self, block: Block) {
        block.ops(self.cx).rev().for_each(|op| self.drop_uses_in_op(op));
        self.notify(|listener, cx| listener.block_erased(cx, block));
    }

    fn free_op(&mut self, op: Op) {
        let (cx, record) = (self.cx, op.record(self.cx));
        for region in op.regions(cx) {
            with_stack(|| region.blocks(cx).for_each(|block| self.free_block(block)));
            self.free_region(region);
        }
        self.free_values(record.first_result.get(), record.result_count.get());
        self.release_list(record.regions.head.get(), record.regions.len.get());
        self.release_list(record.properties.get(), op.info(cx).property_count);
        // A new op relies on these being null.
        [&record.block, &record.prev, &record.next].into_iter().for_each(|link| link.set(0));
        if end_life(&record.tag) {
            self.slots().ops.release(op.id(), 1);
        }
    }

    fn free_block(&mut self, block: Block) {
        let (cx, record) = (self.cx, block.record(self.cx));
        block.ops(cx).for_each(|op| self.free_op(op));
        block.arguments(cx).for_each(|argument| self.free_values(argument.id(), 1));
        self.release_list(record.arguments.head.get(), record.arguments.len.get());
        if end_life(&record.tag) {
            self.slots().blocks.release(block.id(), 1);
        }
    }

    fn free_region(&mut self, region: Region) {
        if end_life(&region.record(self.cx).tag) {
            self.slots().regions.release(region.id(), 1);
        }
    }

    pub(super) fn free_values(&mut self, first: u32, len: u32) {
        let values = &self.cx.arena.values;
        let worn_out = (first..first + len).filter(|&id| !end_life(&values.at(id).tag)).count();
        if worn_out == 0 {
            self.slots().values.release(first, len);
        }
    }
}

/// Checks that only ops within `ops` and `blocks` use the values and blocks within them.
fn check_unused_outside(cx: &Context, ops: &[Op], blocks: &[Block]) -> Result<()> {
    let (mut inner_ops, mut inner_blocks) = (ops.to_vec(), blocks.to_vec());
    let (mut ops_done, mut blocks_done) = (0, 0);
    while ops_done < inner_ops.len() || blocks_done < inner_blocks.len() {
        let regions = inner_ops[ops_done..].iter().flat_map(|op| op.regions(cx));
        inner_blocks.extend(regions.flat_map(|region| region.blocks(cx)));
        ops_done = inner_ops.len();
        inner_ops.extend(inner_blocks[blocks_done..].iter().flat_map(|block| block.ops(cx)));
        blocks_done = inner_blocks.len();
    }
    let (outermost, doomed_blocks): (HashSet<Op>, HashSet<Block>) =
        (ops.iter().copied().collect(), inner_blocks.iter().copied().collect());
    let stays = |user: &Op| {
        !user.parent_block(cx).is_some_and(|block| doomed_blocks.contains(&block)) && !outermost.contains(user)
    };
    let arguments = inner_blocks.iter().flat_map(|block| block.arguments(cx));
    for value in inner_ops.iter().flat_map(|op| op.results(cx)).chain(arguments) {
        if let Some(user) = value.users(cx).find(stays) {
            return Err(still_used(
                cx,
                Error::at(cx, value.location(cx), "cannot erase a value that is still used"),
                user,
            ));
        }
    }
    match inner_blocks.iter().flat_map(|block| block.uses(cx)).map(|(user, _)| user).find(stays) {
        Some(user) => Err(user.op_error(cx, "branches to a block that was to be erased")),
        None => Ok(()),
    }
}

#[cold]
fn still_used(cx: &Context, error: Error, user: Op) -> Error {
    error.with_note(cx, user.location(cx), format!("used by '{}'", user.name(cx).as_str(cx)))
}
