//! Moving ops.

use crate::{Block, Error, InsertionPoint, Ir, Op, Result};

impl Ir<'_> {
    /// The block of a point, and the op that follows the point.
    #[inline]
    pub(super) fn resolve(&self, point: InsertionPoint) -> Result<(Block, Option<Op>)> {
        let arena = &self.cx.arena;
        match point {
            InsertionPoint::Before(op) | InsertionPoint::After(op) => {
                let record = self.movable_op(op)?;
                let block = arena.linked_block(&record.block);
                let block = block.ok_or_else(|| Error::new("cannot insert beside an op that is not in a block"))?;
                Ok((block, if point == InsertionPoint::Before(op) { Some(op) } else { arena.linked_op(&record.next) }))
            }
            InsertionPoint::Start(block) => Ok((block, arena.linked_op(&self.writable_block(block)?.first_op))),
            InsertionPoint::End(block) => self.writable_block(block).map(|_| (block, None)),
        }
    }

    /// Moves an op to `point`, or inserts it there if it is detached.
    pub fn move_op(&mut self, op: Op, point: InsertionPoint) -> Result<()> {
        self.move_ops(op, op, point)
    }

    /// Moves the ops of one block from `first` to `last`, both included, to `point`.
    pub fn move_ops(&mut self, first: Op, last: Op, point: InsertionPoint) -> Result<()> {
        let cx = self.cx;
        self.movable_op(first)?;
        self.movable_op(last)?;
        let (block, next) = self.resolve(point)?;
        if first != last && !first.is_before(cx, last) {
            return Err(Error::new("the ops are not the first and the last of a range in one block"));
        }
        let is_moved = |op: Op| op == first || op == last || (first.is_before(cx, op) && op.is_before(cx, last));
        let may_hold_point = first != last || first.region_count(cx) != 0;
        if may_hold_point && block.parent_op(cx).is_some_and(|parent| parent.ancestors(cx).any(is_moved)) {
            return Err(Error::new("an op cannot be put inside itself"));
        }
        if next.is_some_and(is_moved) {
            return Ok(());
        }
        for op in first.through(cx, last) {
            cx.arena.unlink_op(op.record(cx));
            cx.arena.link_op(op.id(), block.id(), next.map_or(0, Op::id));
            self.notify(|listener, cx| listener.op_inserted(cx, op));
        }
        Ok(())
    }

    /// Moves ops that a reader has made to the end of `block`, which none of them holds. The listener is not told.
    pub(crate) fn append_moved_unchecked(&mut self, block: Block, ops: &[Op]) {
        const AHEAD: usize = 8;
        for (index, op) in ops.iter().enumerate() {
            // A record may lie on two cache lines, the second of which it shares with the next.
            let later = ops.get(index + AHEAD).map_or(0, |later| later.id());
            [later, later + 1].into_iter().for_each(|id| self.cx.arena.ops.prefetch(id));
            self.cx.arena.unlink_op(op.record(self.cx));
            self.cx.arena.link_op(op.id(), block.id(), 0);
        }
    }

    /// Takes an op out of its block. It keeps its operands and its uses, and lives until it is erased.
    pub fn detach_op(&mut self, op: Op) -> Result<()> {
        let record = self.movable_op(op)?;
        self.step_past(op);
        self.cx.arena.unlink_op(record);
        Ok(())
    }

    /// Keeps the insertion point where it is when the op that marks it goes away.
    #[inline]
    pub(super) fn step_past(&mut self, op: Op) {
        if self.insertion_point == Some(InsertionPoint::Before(op)) {
            self.set_insertion_point(InsertionPoint::After(op));
        }
    }
}
