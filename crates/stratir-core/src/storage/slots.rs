//! Allocation of table slots. Each writer has its own [`Slots`], so allocating takes no lock.

use super::records::OpRecord;
use super::table::{Record, Table, Word};
use crate::define::TraitFlags;
use crate::handle::GENERATION_MASK;
use crate::{Error, Result, limits};

/// Runs up to this length are allocated exactly; longer ones are rounded up to a power of two.
const EXACT_LEN: u32 = 16;
/// A writer's claims double from the first of these to the second, so that what it makes lies together.
const CLAIM_LENS: (u32, u32) = (256, 8192);

/// How many slots a run of `len` elements takes up.
#[inline]
pub(crate) fn capacity(len: u32) -> u32 {
    if len <= EXACT_LEN { len } else { len.checked_next_power_of_two().unwrap_or(u32::MAX) }
}

#[inline]
fn size_class(len: u32) -> usize {
    (if len <= EXACT_LEN { len } else { EXACT_LEN + capacity(len).ilog2() - EXACT_LEN.ilog2() }) as usize
}

/// A writer's share of one table.
#[derive(Default)]
pub(crate) struct Runs {
    next: u32,
    end: u32,
    /// A bit for each size class that has a free run.
    free_classes: u64,
    last_claim_len: u32,
    /// By size class.
    free: Vec<Vec<u32>>,
}

impl Runs {
    /// The first of `len` consecutive slots.
    #[inline(always)]
    pub(crate) fn allocate<T: Record>(&mut self, table: &Table<T>, len: u32) -> Result<u32> {
        let start = self.next;
        if len <= EXACT_LEN && start + len <= self.end && !self.has_free_run(len) {
            self.next += len;
            return Ok(start);
        }
        self.reuse_or_allocate(table, len)
    }

    #[inline(always)]
    fn has_free_run(&self, len: u32) -> bool {
        self.free_classes >> size_class(len) & 1 != 0
    }

    #[inline(never)]
    fn reuse_or_allocate<T: Record>(&mut self, table: &Table<T>, len: u32) -> Result<u32> {
        let class = size_class(len);
        if let Some(free) = self.free.get_mut(class)
            && let Some(start) = free.pop()
        {
            self.free_classes &= !(u64::from(free.is_empty()) << class);
            return Ok(start);
        }
        let len = capacity(len);
        if self.end - self.next < len {
            return self.claim(table, len);
        }
        self.next += len;
        Ok(self.next - len)
    }

    #[cold]
    fn claim<T: Record>(&mut self, table: &Table<T>, len: u32) -> Result<u32> {
        let full = || {
            let limit = limits::MAX_ENTITIES;
            Error::new(format!("the context is full: it holds at most {limit} ops, values, operands or blocks"))
        };
        if len > EXACT_LEN {
            return table.claim(len).ok_or_else(full);
        }
        self.last_claim_len = (2 * self.last_claim_len).clamp(CLAIM_LENS.0, CLAIM_LENS.1);
        let start = table.claim(self.last_claim_len).ok_or_else(full)?;
        (self.next, self.end) = (start + len, start + self.last_claim_len);
        Ok(start)
    }

    #[inline]
    pub(crate) fn release(&mut self, start: u32, len: u32) {
        if len == 0 {
            return;
        }
        let class = size_class(len);
        if self.free.len() <= class {
            self.free.resize_with(class + 1, Vec::new);
        }
        self.free_classes |= 1 << class;
        self.free[class].push(start);
    }
}

#[derive(Default)]
pub(crate) struct Slots {
    pub(crate) ops: Runs,
    /// New modules and functions lie apart from other ops, so that a walk over siblings need not leap over their bodies.
    pub(crate) isolated_ops: Runs,
    pub(crate) values: Runs,
    pub(crate) uses: Runs,
    pub(crate) blocks: Runs,
    pub(crate) regions: Runs,
    pub(crate) words: Runs,
}

impl Slots {
    /// A slot for an op with these flags.
    #[inline(always)]
    pub(crate) fn allocate_op(&mut self, table: &Table<OpRecord>, flags: TraitFlags) -> Result<u32> {
        let is_apart = flags.contains(TraitFlags::ISOLATED_FROM_ABOVE) && !self.ops.has_free_run(1);
        (if is_apart { &mut self.isolated_ops } else { &mut self.ops }).allocate(table, 1)
    }
}

/// Starts the next generation of a slot, and gives its tag.
#[inline(always)]
pub(crate) fn begin_life(tag: &Word, context_tag: u32) -> u32 {
    let live = context_tag | (tag.get() & GENERATION_MASK);
    tag.set(live);
    live
}

/// Makes all handles to a slot stale. Gives false if its generations are used up, so that it must not be used again.
#[inline(always)]
pub(crate) fn end_life(tag: &Word) -> bool {
    let generation = tag.get() & GENERATION_MASK;
    tag.set((generation + 1) & GENERATION_MASK);
    generation != GENERATION_MASK
}
