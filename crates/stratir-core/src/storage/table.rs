//! A growable array whose elements never move, so that threads can read and extend it through `&self`.
//!
//! Elements are made of [`Word`]s: atomics used with relaxed ordering, which compile to plain moves. Threads work on
//! disjoint parts of the IR, and fork and join give the ordering between them.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use bytemuck::Zeroable;
use once_cell::race::OnceBox;

const CHUNK_BITS: u32 = 14;
const CHUNK_LEN: usize = 1 << CHUNK_BITS;
const CHUNK_COUNT: usize = 1 << 13;
pub(crate) const CAPACITY: usize = CHUNK_LEN * CHUNK_COUNT;

/// A mutable field of a record. As a link, 0 means none.
#[derive(Zeroable)]
pub(crate) struct Word(AtomicU32);

impl Word {
    #[inline(always)]
    pub(crate) fn get(&self) -> u32 {
        self.0.load(Relaxed)
    }

    #[inline(always)]
    pub(crate) fn set(&self, value: u32) {
        self.0.store(value, Relaxed);
    }
}

pub(crate) struct Table<T> {
    chunks: Box<[OnceBox<[T; CHUNK_LEN]>; CHUNK_COUNT]>,
    claimed: AtomicU32,
}

impl<T: Zeroable> Table<T> {
    pub(crate) fn new() -> Self {
        let table = Self { chunks: empty_cells(), claimed: AtomicU32::new(0) };
        // Index 0 is never handed out: it is the null link, and its record stays all zeroes.
        table.claim(1);
        table
    }

    /// The element at an index that has been claimed. Elements start as zeroes.
    #[inline(always)]
    pub(crate) fn at(&self, index: u32) -> &T {
        // A cold path that never returns leaves the caller all its registers.
        self.get(index).unwrap_or_else(|| unclaimed())
    }

    /// The element at any index, such as that of a foreign handle, if there is memory for it.
    #[inline(always)]
    pub(crate) fn get(&self, index: u32) -> Option<&T> {
        let chunk = self.chunks[(index >> CHUNK_BITS) as usize % CHUNK_COUNT].get()?;
        Some(&chunk[index as usize % CHUNK_LEN])
    }

    /// Reserves `count` consecutive indices, or gives `None` if the table is full.
    pub(crate) fn claim(&self, count: u32) -> Option<u32> {
        // The index just past a run has memory too, since an empty run may begin there.
        let grow = |start: u32| start.checked_add(count).filter(|&end| (end as usize) < CAPACITY);
        let start = self.claimed.fetch_update(Relaxed, Relaxed, grow).ok()?;
        for chunk in &self.chunks[start as usize / CHUNK_LEN..=(start + count) as usize / CHUNK_LEN] {
            chunk.get_or_init(bytemuck::zeroed_box);
        }
        Some(start)
    }

    /// One more than the highest index that may be in use.
    pub(crate) fn len(&self) -> u32 {
        self.claimed.load(Relaxed)
    }
}

/// Made on the heap, since it may be too large for the stack.
pub(super) fn empty_cells<T, const N: usize>() -> Box<[OnceBox<T>; N]> {
    let cells: Box<[_]> = (0..N).map(|_| OnceBox::new()).collect();
    cells.try_into().unwrap_or_else(|_| unreachable!("the length is N"))
}

#[cold]
#[inline(never)]
pub(super) fn unclaimed() -> ! {
    unreachable!("a link leads to a slot that was never claimed")
}
