//! Unchecked operations on the linked lists: uses of a target, ops of a block, blocks of a region.

use std::sync::atomic::Ordering::Relaxed;

use crate::storage::records::{Arena, List, OpRecord};
use crate::storage::slots::capacity;
use crate::storage::table::Word;
use crate::{Ir, Result};

const FIRST_ORDER: u64 = 1 << 62;
const ORDER_STRIDE: u64 = 1 << 28;

/// Whether a use is an operand or a successor, which decides where its list begins.
#[derive(Clone, Copy)]
pub(super) enum Target {
    Value,
    Block,
}

impl Arena {
    #[inline(always)]
    fn first_use(&self, kind: Target, target: u32) -> &Word {
        match kind {
            Target::Value => &self.values.at(target).first_use,
            Target::Block => &self.blocks.at(target).first_use,
        }
    }

    /// Puts a use at the front of its target's list.
    #[inline(always)]
    pub(super) fn link_use(&self, kind: Target, slot: u32, owner: u32, target: u32) {
        let (record, first) = (self.uses.at(slot), self.first_use(kind, target));
        let next = first.get();
        record.target.set(target);
        record.owner.set(owner);
        record.prev.set(0);
        record.next.set(next);
        if next != 0 {
            self.uses.at(next).prev.set(slot);
        }
        first.set(slot);
    }

    #[inline(always)]
    pub(super) fn unlink_use(&self, kind: Target, slot: u32) {
        let record = self.uses.at(slot);
        let (prev, next) = (record.prev.get(), record.next.get());
        self.point_neighbours_at(kind, slot, next, prev);
        record.target.set(0);
    }

    /// Makes a use refer to another target.
    #[inline]
    pub(super) fn retarget_use(&self, kind: Target, slot: u32, target: u32) {
        self.unlink_use(kind, slot);
        self.link_use(kind, slot, self.uses.at(slot).owner.get(), target);
    }

    /// Moves the use at the front of the list `from` to that of `to`, which is the list of `target`. Gives its owner.
    #[inline(always)]
    pub(super) fn move_first_use(&self, from: &Word, to: &Word, target: u32) -> u32 {
        let slot = from.get();
        let record = self.uses.at(slot);
        let (old_next, new_next) = (record.next.get(), to.get());
        from.set(old_next);
        if old_next != 0 {
            self.uses.at(old_next).prev.set(0);
        }
        record.target.set(target);
        record.next.set(new_next);
        if new_next != 0 {
            self.uses.at(new_next).prev.set(slot);
        }
        to.set(slot);
        record.owner.get()
    }

    /// Moves a use to a free slot, keeping its place in its list.
    pub(super) fn move_use(&self, kind: Target, from: u32, to: u32) {
        if from == to {
            return;
        }
        self.point_neighbours_at(kind, from, to, to);
        let (from, to) = (self.uses.at(from), self.uses.at(to));
        to.target.set(from.target.get());
        to.owner.set(from.owner.get());
        to.prev.set(from.prev.get());
        to.next.set(from.next.get());
        from.target.set(0);
    }

    #[inline(always)]
    fn point_neighbours_at(&self, kind: Target, slot: u32, forward: u32, backward: u32) {
        let record = self.uses.at(slot);
        match record.prev.get() {
            0 => self.first_use(kind, record.target.get()).set(forward),
            prev => self.uses.at(prev).next.set(forward),
        }
        if record.next.get() != 0 {
            self.uses.at(record.next.get()).prev.set(backward);
        }
    }

    /// Puts a detached op at the end of a block.
    #[inline(always)]
    pub(super) fn append_op(&self, op: u32, record: &OpRecord, block: u32) {
        let parent = self.blocks.at(block);
        let prev = parent.last_op.get();
        let last = self.ops.at(prev);
        let (forward, order) = match prev {
            0 => (&parent.first_op, Some(FIRST_ORDER)),
            _ => (&last.next, last.order.load(Relaxed).checked_add(ORDER_STRIDE)),
        };
        [forward, &parent.last_op].into_iter().for_each(|link| link.set(op));
        record.block.set(block);
        record.prev.set(prev);
        self.set_order(record, order);
    }

    /// Puts a detached op before `next`, or at the end if that is 0.
    #[inline]
    pub(super) fn link_op(&self, op: u32, block: u32, next: u32) {
        let (record, parent) = (self.ops.at(op), self.blocks.at(block));
        let backward = if next == 0 { &parent.last_op } else { &self.ops.at(next).prev };
        let prev = backward.get();
        backward.set(op);
        (if prev == 0 { &parent.first_op } else { &self.ops.at(prev).next }).set(op);
        record.block.set(block);
        record.prev.set(prev);
        record.next.set(next);

        let order = |op| self.ops.at(op).order.load(Relaxed);
        let free = match (prev, next) {
            (0, 0) => Some(FIRST_ORDER),
            (_, 0) => order(prev).checked_add(ORDER_STRIDE),
            (0, _) => order(next).checked_sub(ORDER_STRIDE),
            _ => Some(order(prev).midpoint(order(next))).filter(|&middle| middle != order(prev)),
        };
        self.set_order(record, free);
    }

    #[inline(always)]
    fn set_order(&self, record: &OpRecord, free: Option<u64>) {
        match free {
            Some(order) => record.order.store(order, Relaxed),
            None => self.make_room(record),
        }
    }

    /// Spreads out the order numbers from `record` on, as far as it takes to find a gap of more than the square of
    /// their count. That makes an insertion take logarithmic time, amortised (Dietz and Sleator, 1987).
    #[cold]
    fn make_room(&self, record: &OpRecord) {
        let chain = |first| {
            std::iter::successors(Some(first), |op: &&OpRecord| {
                (op.next.get() != 0).then(|| self.ops.at(op.next.get()))
            })
        };
        let renumber = |first, count, base: u64, step: u64| {
            chain(first).zip(1..=count).for_each(|(op, position)| op.order.store(base + position * step, Relaxed));
        };
        if record.prev.get() != 0 {
            let base = self.ops.at(record.prev.get()).order.load(Relaxed);
            let mut count = 1;
            for following in chain(record).skip(1) {
                let gap = following.order.load(Relaxed) - base;
                if gap > (count + 1) * (count + 1) {
                    return renumber(record, count, base, gap / (count + 1));
                }
                count += 1;
            }
            if base.checked_add(count * ORDER_STRIDE).is_some() {
                return renumber(record, count, base, ORDER_STRIDE);
            }
        }
        renumber(self.ops.at(self.blocks.at(record.block.get()).first_op.get()), u64::MAX, FIRST_ORDER, ORDER_STRIDE);
    }

    /// Takes an op out of its block, if it is in one.
    #[inline]
    pub(super) fn unlink_op(&self, record: &OpRecord) {
        if record.block.get() == 0 {
            return;
        }
        let (parent, prev, next) = (self.blocks.at(record.block.get()), record.prev.get(), record.next.get());
        (if prev == 0 { &parent.first_op } else { &self.ops.at(prev).next }).set(next);
        (if next == 0 { &parent.last_op } else { &self.ops.at(next).prev }).set(prev);
        [&record.block, &record.prev, &record.next].into_iter().for_each(|link| link.set(0));
    }

    /// Puts a detached block before `next`, or at the end if that is 0.
    #[inline]
    pub(crate) fn link_block(&self, block: u32, region: u32, next: u32) {
        let (record, parent) = (self.blocks.at(block), self.regions.at(region));
        let backward = if next == 0 { &parent.last_block } else { &self.blocks.at(next).prev };
        let prev = backward.get();
        backward.set(block);
        (if prev == 0 { &parent.first_block } else { &self.blocks.at(prev).next }).set(block);
        record.region.set(region);
        record.prev.set(prev);
        record.next.set(next);
    }

    /// Takes a block out of its region, if it is in one.
    pub(super) fn unlink_block(&self, block: u32) {
        let record = self.blocks.at(block);
        if record.region.get() == 0 {
            return;
        }
        let (parent, prev, next) = (self.regions.at(record.region.get()), record.prev.get(), record.next.get());
        (if prev == 0 { &parent.first_block } else { &self.blocks.at(prev).next }).set(next);
        (if next == 0 { &parent.last_block } else { &self.blocks.at(next).prev }).set(prev);
        [&record.region, &record.prev, &record.next].into_iter().for_each(|link| link.set(0));
    }
}

impl Ir<'_> {
    /// Room for a list of `len` words, as its `head`.
    #[inline(always)]
    pub(super) fn allocate_list(&mut self, len: u32) -> Result<u32> {
        let words = &self.cx.arena.words;
        if len <= 1 { Ok(0) } else { self.slots().words.allocate(words, len) }
    }

    #[inline(always)]
    pub(super) fn release_list(&mut self, head: u32, len: u32) {
        if len > 1 {
            self.slots().words.release(head, len);
        }
    }

    /// Changes the length of a list, keeping the elements that fit. New ones are left unset.
    pub(super) fn resize_list(&mut self, list: &List, len: u32) -> Result<()> {
        let arena = &self.cx.arena;
        let (old_head, old_len) = (list.head.get(), list.len.get());
        if capacity(len) != capacity(old_len) {
            let (head, old_elements) = (self.allocate_list(len)?, arena.elements(list));
            list.head.set(head);
            old_elements.zip(0..len).for_each(|(word, index)| arena.element(&list.head, len, index).set(word));
            self.release_list(old_head, old_len);
        }
        list.len.set(len);
        Ok(())
    }
}

/// A length as a table counts it. One that is too large saturates, and then fails to be allocated.
#[inline(always)]
pub(super) fn count(len: usize) -> u32 {
    u32::try_from(len).unwrap_or(u32::MAX)
}
