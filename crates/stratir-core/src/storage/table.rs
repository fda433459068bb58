//! A growable array whose elements never move, so that threads can read and extend it through `&self`.
//!
//! Elements are made of [`Word`]s: atomics used with relaxed ordering, which compile to plain moves. Threads work on
//! disjoint parts of the IR, and fork and join give the ordering between them.
//!
//! The first few million elements are in one [`Reservation`], where an index is a plain offset. Any others, or all of
//! them if there is no reservation, are in chunks on the heap.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use bytemuck::Zeroable;
use once_cell::race::OnceBox;
use zerocopy::{FromBytes, IntoBytes, KnownLayout};

use super::prefetch::prefetch;
use super::reservation::Reservation;
use crate::huge_pages;

const CHUNK_LEN: usize = 1 << 16;
const CHUNK_COUNT: usize = 1 << 11;
pub(crate) const CAPACITY: usize = CHUNK_LEN * CHUNK_COUNT;

/// Faulting in this many bytes of small pages takes longer than clearing a huge one.
const SMALL_SIZE: usize = 512 << 10;

/// A mutable field of a record. As a link, 0 means none.
#[derive(Zeroable, FromBytes, IntoBytes, KnownLayout)]
#[repr(transparent)]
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

/// What zeroed memory can be used as.
pub(crate) trait Record: Zeroable + FromBytes + IntoBytes + KnownLayout + 'static {}

impl<T: Zeroable + FromBytes + IntoBytes + KnownLayout + 'static> Record for T {}

pub(crate) struct Table<T: 'static> {
    reserved: Reservation<T>,
    chunks: OnceBox<[OnceBox<[T; CHUNK_LEN]>; CHUNK_COUNT]>,
    /// Boxed, so that a claim does not take from other threads the cache line that they all read.
    claimed: Box<Apart<AtomicU32>>,
    any_word: fn(&T) -> &Word,
}

impl<T: Record> Table<T> {
    /// Tries to reserve room for `reserved_len` elements, which is a whole number of chunks.
    pub(crate) fn new(reserved_len: usize, any_word: fn(&T) -> &Word) -> Self {
        let table = Self {
            reserved: Reservation::new(reserved_len, SMALL_SIZE),
            chunks: OnceBox::new(),
            claimed: Box::default(),
            any_word,
        };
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
        let index = index as usize;
        if let Some(element) = self.reserved.elements().get(index) {
            return Some(element);
        }
        std::hint::cold_path();
        Some(&self.chunks.get()?[index / CHUNK_LEN % CHUNK_COUNT].get()?[index % CHUNK_LEN])
    }

    /// Elements of one claim that is no longer than a chunk.
    #[inline(always)]
    pub(crate) fn run(&self, start: u32, len: u32) -> &[T] {
        let (start, len) = (start as usize, len as usize);
        self.reserved.elements().get(start..start + len).unwrap_or_else(|| {
            std::hint::cold_path();
            let chunk = self.chunks.get().and_then(|chunks| chunks[start / CHUNK_LEN % CHUNK_COUNT].get());
            chunk.and_then(|chunk| chunk[start % CHUNK_LEN..].get(..len)).unwrap_or_else(|| unclaimed())
        })
    }

    /// The index may be any.
    #[inline(always)]
    pub(crate) fn prefetch(&self, index: u32) {
        prefetch(self.reserved.elements(), index as usize);
    }

    /// Reserves `count` consecutive indices, or gives `None` if the table is full. They are in one chunk if they fit.
    pub(crate) fn claim(&self, count: u32) -> Option<u32> {
        // The index just past a run has memory too, since an empty run may begin there.
        let grow =
            |claimed| self.start_after(claimed, count).checked_add(count).filter(|&end| (end as usize) < CAPACITY);
        let start = self.start_after(self.claimed.0.fetch_update(Relaxed, Relaxed, grow).ok()?, count);
        let first = self.reserved.elements().len().max(start as usize);
        for chunk in first / CHUNK_LEN..=(start + count) as usize / CHUNK_LEN {
            self.chunks.get_or_init(empty_cells)[chunk].get_or_init(bytemuck::zeroed_box);
        }
        if let Some(element) = self.first_of_huge_page(start as usize, count as usize) {
            huge_pages::announce(|| (self.any_word)(element).set(0));
        }
        Some(start)
    }

    /// The element of a run with which a huge page starts, if there is one.
    fn first_of_huge_page(&self, start: usize, count: usize) -> Option<&T> {
        self.reserved.elements().get(start)?;
        let offset =
            (start * size_of::<T>()).saturating_sub(SMALL_SIZE).next_multiple_of(huge_pages::SIZE) + SMALL_SIZE;
        let index = offset.div_ceil(size_of::<T>());
        self.reserved.elements().get(index).filter(|_| index < start + count)
    }

    fn start_after(&self, claimed: u32, count: u32) -> u32 {
        let (start, count) = (claimed as usize, count as usize);
        let boundary = (start + 1).next_multiple_of(CHUNK_LEN);
        let is_split = count <= CHUNK_LEN && boundary >= self.reserved.elements().len() && count > boundary - start;
        if is_split { boundary as u32 } else { claimed }
    }

    /// One more than the highest index that may be in use.
    pub(crate) fn len(&self) -> u32 {
        self.claimed.0.load(Relaxed)
    }
}

/// A value with cache lines to itself, so that writes beside it do not slow the threads that use it.
#[derive(Default)]
#[repr(align(64))]
pub(super) struct Apart<T>(pub(super) T);

/// Made on the heap, since it may be too large for the stack.
pub(super) fn boxed_array<T, const N: usize>(element: impl Fn() -> T) -> Box<[T; N]> {
    let elements: Box<[_]> = (0..N).map(|_| element()).collect();
    elements.try_into().unwrap_or_else(|_| unreachable!("the length is N"))
}

pub(super) fn empty_cells<T, const N: usize>() -> Box<[OnceBox<T>; N]> {
    boxed_array(OnceBox::new)
}

#[cold]
#[inline(never)]
pub(super) fn unclaimed() -> ! {
    unreachable!("a link leads to a slot that was never claimed")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_huge_page_starts_in_one_run() {
        const LEN: usize = 32 * CHUNK_LEN;
        let table = Table::<Word>::new(LEN, |word| word);
        let elements = table.reserved.elements();
        let firsts = (0..LEN).step_by(1000).filter_map(|start| table.first_of_huge_page(start, 1000));
        let is_aligned = |element: &&Word| std::ptr::from_ref(*element).addr().is_multiple_of(huge_pages::SIZE);
        assert!(firsts.map(std::ptr::from_ref).eq(elements.iter().filter(is_aligned).map(std::ptr::from_ref)));
    }

    #[test]
    fn elements_keep_their_values_with_a_reservation_past_it_and_without_one() {
        for reserved_len in [0, CHUNK_LEN, 4 * CHUNK_LEN] {
            let (table, mut starts) = (Table::<Word>::new(reserved_len, |word| word), Vec::new());
            while table.len() < 3 * CHUNK_LEN as u32 {
                let start = table.claim(1000).unwrap();
                assert!((start..=start + 1000).all(|index| table.at(index).get() == 0));
                (start..).zip(table.run(start, 1000)).for_each(|(index, element)| element.set(index));
                starts.push(start);
            }
            assert!(starts.iter().flat_map(|&start| start..start + 1000).all(|index| table.at(index).get() == index));
            assert!([1 << 20, u32::MAX].iter().all(|&index| table.get(index).is_none()));
            assert_eq!(table.claim(CAPACITY as u32), None);
        }
    }
}
