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
        let chunks: Box<[_]> = (0..CHUNK_COUNT).map(|_| OnceBox::new()).collect();
        let chunks = chunks.try_into().unwrap_or_else(|_| unreachable!("the length is CHUNK_COUNT"));
        // Index 0 is never handed out: it is the null link.
        Self { chunks, claimed: AtomicU32::new(1) }
    }

    /// The element at `index`. Elements start as zeroes, and their memory is allocated on first touch.
    #[inline(always)]
    pub(crate) fn at(&self, index: u32) -> &T {
        let chunk = &self.chunks[(index >> CHUNK_BITS) as usize % CHUNK_COUNT];
        let chunk = match chunk.get() {
            Some(chunk) => chunk,
            None => Self::allocate(chunk),
        };
        &chunk[index as usize % CHUNK_LEN]
    }

    #[cold]
    #[inline(never)]
    fn allocate(chunk: &OnceBox<[T; CHUNK_LEN]>) -> &[T; CHUNK_LEN] {
        chunk.get_or_init(bytemuck::zeroed_box)
    }

    /// Reserves `count` consecutive indices, or gives `None` if the table is full.
    pub(crate) fn claim(&self, count: u32) -> Option<u32> {
        let grow = |start: u32| start.checked_add(count).filter(|&end| end as usize <= CAPACITY);
        self.claimed.fetch_update(Relaxed, Relaxed, grow).ok()
    }

    /// One more than the highest index that may be in use.
    pub(crate) fn len(&self) -> u32 {
        self.claimed.load(Relaxed)
    }
}
