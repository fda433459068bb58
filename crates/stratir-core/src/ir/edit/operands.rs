//! Changing operands and successors, and replacing the uses of values.

use std::ops::Range;

use smallvec::SmallVec;

use super::links::{Target, count};
use crate::define::TypedOp;
use crate::ir::value::use_list;
use crate::storage::slots::capacity;
use crate::{Block, Error, Ir, Op, Result, Type, Use, Value};

impl Ir<'_> {
    /// Makes one operand of an op use another value.
    pub fn set_operand(&mut self, op: Op, index: usize, value: Value) -> Result<()> {
        let record = self.writable_op(op)?;
        self.writable_value(value)?;
        if index >= record.operand_count.get() as usize {
            return Err(op.op_error(self.cx, format!("has no operand #{index}")));
        }
        self.writable_value(op.operand(self.cx, index))?;
        self.cx.arena.retarget_use(Target::Value, record.first_operand.get() + index as u32, value.id());
        self.notify_modified(op);
        Ok(())
    }

    /// Replaces all the operands of an op. Their number may change.
    pub fn set_operands(&mut self, op: Op, values: &[Value]) -> Result<()> {
        let operand_count = op.try_record(self.cx)?.operand_count.get();
        self.splice_operands(op, 0..operand_count as usize, values)
    }

    /// Replaces the operands in `range` with `values`, which may be more or fewer.
    /// It does not update a property that holds the sizes of the op's operand groups.
    pub fn splice_operands(&mut self, op: Op, range: Range<usize>, values: &[Value]) -> Result<()> {
        let (arena, record) = (&self.cx.arena, self.writable_op(op)?);
        let (old_first, old_count) = (record.first_operand.get(), record.operand_count.get());
        if range.start > range.end || range.end > old_count as usize {
            return Err(op.op_error(self.cx, format!("has no operands #{} to #{}", range.start, range.end)));
        }
        let removed = op.operands(self.cx).slice(range.clone());
        removed.chain(values.iter().copied()).try_for_each(|value| self.writable_value(value).map(drop))?;

        let (start, end, successors) = (range.start as u32, range.end as u32, record.successor_count.get());
        let new_count = (old_count - (end - start)).saturating_add(count(values.len()));
        let (old_len, new_len) = (successors + old_count, successors.saturating_add(new_count));
        let is_moving = capacity(old_len) != capacity(new_len);
        let first = if is_moving { self.slots().uses.allocate(&arena.uses, new_len)? + successors } else { old_first };

        (start..end).for_each(|index| arena.unlink_use(Target::Value, old_first + index));
        if is_moving {
            (1..=successors).for_each(|back| arena.move_use(Target::Block, old_first - back, first - back));
            (0..start).for_each(|index| arena.move_use(Target::Value, old_first + index, first + index));
        }
        let move_tail =
            |index: u32| arena.move_use(Target::Value, old_first + index, first + index + new_count - old_count);
        if new_count > old_count {
            (end..old_count).rev().for_each(move_tail)
        } else {
            (end..old_count).for_each(move_tail)
        }
        for (slot, value) in (first + start..).zip(values) {
            arena.link_use(Target::Value, slot, op.id(), value.id());
        }
        if is_moving {
            self.slots().uses.release(old_first - successors, old_len);
        }
        record.first_operand.set(first);
        record.operand_count.set(new_count);
        self.notify_modified(op);
        Ok(())
    }

    /// Makes one successor of an op another block.
    pub fn set_successor(&mut self, op: Op, index: usize, block: Block) -> Result<()> {
        let record = self.writable_op(op)?;
        self.writable_block(block)?;
        let successor_count = record.successor_count.get();
        if index >= successor_count as usize {
            return Err(op.op_error(self.cx, format!("has no successor #{index}")));
        }
        let slot = record.first_operand.get() - successor_count + index as u32;
        self.cx.arena.retarget_use(Target::Block, slot, block.id());
        self.notify_modified(op);
        Ok(())
    }

    /// Changes the type of a value.
    pub fn set_type(&mut self, value: Value, ty: Type) -> Result<()> {
        ty.check(self.cx)?;
        let defining_op = value.check(self.cx).map(|()| value.defining_op(self.cx))?;
        match defining_op {
            Some(op) => self.writable_op(op).map(drop)?,
            None => self.writable_value(value).map(drop)?,
        }
        value.record(self.cx).ty.set(ty.id());
        defining_op.into_iter().for_each(|op| self.notify_modified(op));
        Ok(())
    }

    /// Makes every use of `from` a use of `to`. They move one at a time, so their order reverses.
    #[inline]
    pub fn replace_all_uses_with(&mut self, from: Value, to: Value) -> Result<()> {
        let (source, target) = (self.writable_value(from)?, self.writable_value(to)?);
        while from != to && source.first_use.get() != 0 {
            let owner = self.cx.arena.move_first_use(&source.first_use, &target.first_use, to.id());
            self.notify(|listener, cx| listener.op_modified(cx, cx.arena.op(owner)));
        }
        Ok(())
    }

    /// Makes `uses` the first uses of `value`, in this order. The listener is not told.
    pub(crate) fn relink_uses(&mut self, value: Value, uses: &[Use]) {
        for operand in uses.iter().rev() {
            let slot = operand.owner().record(self.cx).first_operand.get() + operand.operand_number() as u32;
            self.cx.arena.retarget_use(Target::Value, slot, value.id());
        }
    }

    /// Makes every use of `from` a use of `to`, but for those in the ops of `exceptions`.
    pub fn replace_all_uses_except(&mut self, from: Value, to: Value, exceptions: &[Op]) -> Result<()> {
        exceptions.iter().try_for_each(|op| op.check(self.cx))?;
        self.replace_uses_if(from, to, |operand| !exceptions.contains(&operand.owner()))
    }

    /// Makes the uses of `from` that `select` picks uses of `to`.
    pub fn replace_uses_if(&mut self, from: Value, to: Value, mut select: impl FnMut(Use) -> bool) -> Result<()> {
        let cx = self.cx;
        self.writable_value(from)?;
        self.writable_value(to)?;
        if from == to {
            return Ok(());
        }
        for operand in from.uses(cx).filter(|&operand| select(operand)) {
            let slot = operand.owner().record(cx).first_operand.get() + operand.operand_number() as u32;
            cx.arena.retarget_use(Target::Value, slot, to.id());
            self.notify_modified(operand.owner());
        }
        Ok(())
    }

    /// Makes every branch to `from` a branch to `to`.
    pub fn replace_all_block_uses_with(&mut self, from: Block, to: Block) -> Result<()> {
        let (cx, first_use) = (self.cx, self.writable_block(from)?.first_use.get());
        self.writable_block(to)?;
        for (slot, record) in use_list(cx, first_use).take_while(|_| from != to) {
            cx.arena.retarget_use(Target::Block, slot, to.id());
            self.notify_modified(cx.arena.op(record.owner.get()));
        }
        Ok(())
    }

    /// Makes the uses of each result of `op` uses of the value at its position.
    pub fn replace_all_op_uses_with(&mut self, op: Op, values: &[Value]) -> Result<()> {
        self.check_replacements(op, values)?;
        self.notify(|listener, cx| listener.op_replaced(cx, op, values));
        op.results(self.cx).zip(values).try_for_each(|(result, &value)| self.replace_all_uses_with(result, value))
    }

    /// Replaces the results of `op` with `values`, and erases it.
    pub fn replace_op(&mut self, op: impl TypedOp, values: &[Value]) -> Result<()> {
        self.replace_untyped_op(op.op(), values)
    }

    fn replace_untyped_op(&mut self, op: Op, values: &[Value]) -> Result<()> {
        let cx = self.cx;
        self.check_replacements(op, values)?;
        let is_inside = |value: Value| {
            let holder = value.defining_op(cx).or_else(|| value.defining_block(cx)?.parent_op(cx));
            holder.is_some_and(|holder| op.is_ancestor_of(cx, holder))
        };
        if op.results(cx).zip(values).any(|(result, &value)| result.is_used(cx) && is_inside(value)) {
            return Err(op.op_error(cx, "cannot be replaced with a value that it defines"));
        }
        self.check_contents_unused_outside(op)?;
        self.replace_all_op_uses_with(op, values)?;
        self.destroy_op(op);
        Ok(())
    }

    /// Replaces the results of `op` with those of `replacement`, and erases it.
    pub fn replace_op_with(&mut self, op: impl TypedOp, replacement: impl TypedOp) -> Result<()> {
        let replacement = replacement.op();
        replacement.check(self.cx)?;
        self.replace_op(op, &replacement.results(self.cx).collect::<SmallVec<[Value; 4]>>())
    }

    fn check_replacements(&self, op: Op, values: &[Value]) -> Result<()> {
        let result_count = self.movable_op(op)?.result_count.get() as usize;
        if result_count != values.len() {
            let (name, given) = (op.name(self.cx).as_str(self.cx), values.len());
            return Err(Error::new(format!(
                "'{name}' has {result_count} results, but {given} replacements were given"
            )));
        }
        values.iter().try_for_each(|&value| self.writable_value(value).map(drop))
    }
}
