//! A table of numbers that grows on demand, and is read without a lock.

use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{AcqRel, Acquire};

/// Segment `n` holds the indices from `2^n - 1`, so segments double in size and never move. Entries start as zero.
pub(super) struct Words([OnceLock<Box<[AtomicU64]>>; 33]);

impl Words {
    pub(super) const fn new() -> Self {
        Self([const { OnceLock::new() }; 33])
    }

    #[inline]
    fn place(index: u32) -> (usize, usize) {
        let number = index as usize + 1;
        let segment = number.ilog2() as usize;
        (segment, number - (1 << segment))
    }

    #[inline]
    pub(super) fn get(&self, index: u32) -> u64 {
        let (segment, offset) = Self::place(index);
        self.0[segment].get().map_or(0, |words| words[offset].load(Acquire))
    }

    /// Sets an entry, and gives what it was.
    pub(super) fn replace(&self, index: u32, value: u64) -> u64 {
        let (segment, offset) = Self::place(index);
        let words = self.0[segment].get_or_init(|| (0..1usize << segment).map(|_| AtomicU64::new(0)).collect());
        words[offset].swap(value, AcqRel)
    }

    /// The entries that are not zero.
    pub(super) fn values(&self) -> impl Iterator<Item = u64> {
        let words = self.0.iter().filter_map(OnceLock::get).flatten();
        words.map(|word| word.load(Acquire)).filter(|&value| value != 0)
    }
}
