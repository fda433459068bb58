//! Append-only sets of immutable values. Neither reading an entry nor looking one up takes a lock.

use std::hash::{BuildHasher, Hash};
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

use once_cell::race::OnceBox;

use super::hash_index::HashIndex;
use super::prefetch::prefetch;
use super::table::{Apart, boxed_array, empty_cells, unclaimed};
use crate::context::lock;

/// What is known about a value and everything nested in it, without walking it.
#[derive(Clone, Copy)]
pub(crate) struct Summary {
    /// The number of nodes when it is printed, where a value with an alias counts as one. Saturates.
    pub(crate) nodes: u32,
    /// Saturates.
    pub(crate) depth: u16,
    /// It, or something in it, may be printed by way of an alias.
    pub(crate) has_alias: bool,
    pub(crate) has_symbol_ref: bool,
}

impl Summary {
    pub(crate) const LEAF: Self = Self { nodes: 1, depth: 1, has_alias: false, has_symbol_ref: false };

    pub(crate) fn include(&mut self, child: Self) {
        self.nodes = self.nodes.saturating_add(child.nodes);
        self.depth = self.depth.max(child.depth.saturating_add(1));
        self.has_alias |= child.has_alias;
        self.has_symbol_ref |= child.has_symbol_ref;
    }
}

const USUAL_PAGE_LEN: usize = 256;
const GROUP_LEN: usize = 2048;
const GROUP_COUNT: usize = 2048;
const LANE_COUNT: usize = 16;

type Page<T, const LEN: usize> = [OnceLock<T>; LEN];

type Group<T, const PAGE_LEN: usize> = [OnceBox<Page<T, PAGE_LEN>>; GROUP_LEN];

/// Entries are kept in pages, and those in groups.
pub(crate) struct Interner<T, const PAGE_LEN: usize = USUAL_PAGE_LEN> {
    /// The first group, which takes one load less to reach.
    near: Box<Group<T, PAGE_LEN>>,
    far: OnceBox<[OnceBox<Group<T, PAGE_LEN>>; GROUP_COUNT]>,
    index: HashIndex,
    hasher: foldhash::fast::RandomState,
    page_count: Apart<AtomicUsize>,
    /// How many ids `index` has been asked to make room for.
    room: Apart<AtomicUsize>,
    lanes: Box<[Apart<Mutex<Lane>>; LANE_COUNT]>,
}

/// One thread's share of the pages and the index, so that threads write to different cache lines.
#[derive(Default)]
struct Lane {
    unused_ids: Range<usize>,
    room: usize,
}

impl<T: PartialEq, const PAGE_LEN: usize> Interner<T, PAGE_LEN> {
    pub(crate) fn new() -> Self {
        Self {
            near: empty_cells(),
            far: OnceBox::new(),
            index: HashIndex::default(),
            hasher: Default::default(),
            page_count: Apart::default(),
            room: Apart::default(),
            lanes: Default::default(),
        }
    }

    /// Ids start at 1. Those that one thread makes are consecutive within a page.
    #[inline(always)]
    pub(crate) fn get(&self, id: u32) -> &T {
        self.cell(id as usize).get().unwrap_or_else(|| unclaimed())
    }

    #[inline(always)]
    fn cell(&self, id: usize) -> &OnceLock<T> {
        let number = id / PAGE_LEN;
        let page = if number < GROUP_LEN {
            &self.near[number]
        } else {
            std::hint::cold_path();
            self.far_page(number)
        };
        &page.get().unwrap_or_else(|| unclaimed())[id % PAGE_LEN]
    }

    #[inline(always)]
    fn far_page(&self, number: usize) -> &OnceBox<Page<T, PAGE_LEN>> {
        let group = self.far.get().and_then(|far| far[number / GROUP_LEN % GROUP_COUNT].get());
        &group.unwrap_or_else(|| unclaimed())[number % GROUP_LEN]
    }

    fn push(&self, entry: T, is_indexed: bool) -> u32 {
        let mut lane = lock(&self.lanes[rayon::current_thread_index().unwrap_or(0) % LANE_COUNT].0);
        if is_indexed {
            if lane.room == 0 {
                self.index.reserve(self.room.0.fetch_add(PAGE_LEN, Relaxed) + PAGE_LEN);
                lane.room = PAGE_LEN;
            }
            lane.room -= 1;
        }
        if lane.unused_ids.is_empty() {
            lane.unused_ids = self.add_page();
        }
        let id = lane.unused_ids.start;
        lane.unused_ids.start += 1;
        self.cell(id).get_or_init(|| entry);
        id as u32
    }

    /// Adds an entry that no search finds. The caller has its own way to keep it the only one of its value.
    pub(crate) fn add_unindexed(&self, entry: T) -> u32 {
        self.push(entry, false)
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, hash: u32) {
        self.index.prefetch(hash);
    }

    /// Starts to fetch the entry that a search for this hash is likely to find. It waits for [`prefetch`](Self::prefetch).
    #[inline(always)]
    pub(crate) fn prefetch_match(&self, hash: u32) {
        self.index.guess(hash).inspect(|&id| self.prefetch_entry(id));
    }

    #[inline(always)]
    pub(crate) fn prefetch_entry(&self, id: u32) {
        if let Some(page) = self.near.get(id as usize / PAGE_LEN).and_then(OnceBox::get) {
            // It may reach into the cache line in which the next one starts.
            [0, 1].into_iter().for_each(|step| prefetch(page, id as usize % PAGE_LEN + step));
        }
    }

    /// The ids of a new page.
    #[cold]
    fn add_page(&self) -> Range<usize> {
        let number = self.page_count.0.fetch_add(1, Relaxed);
        let group = match number / GROUP_LEN {
            0 => &self.near,
            group => {
                let place = self.far.get_or_init(empty_cells).get(group);
                place.expect("a context has too many types or attributes").get_or_init(empty_cells)
            }
        };
        group[number % GROUP_LEN].get_or_init(|| boxed_array(OnceLock::new));
        (number * PAGE_LEN).max(1)..(number + 1) * PAGE_LEN
    }

    #[inline]
    pub(crate) fn hash(&self, key: &impl Hash) -> u32 {
        let hash = self.hasher.hash_one(key);
        (hash ^ hash >> 32) as u32
    }

    #[inline(always)]
    pub(crate) fn find(&self, hash: u32, matches: impl Fn(&T) -> bool) -> Option<u32> {
        self.index.find_or_add(hash, |id| matches(self.get(id)), None)
    }

    /// The id of the entry that `key` matches, which is made from `key` if there is none.
    #[inline(always)]
    pub(crate) fn intern<K>(
        &self,
        hash: u32,
        key: K,
        matches: impl Fn(&K, &T) -> bool,
        make: impl FnOnce(K) -> T,
    ) -> u32 {
        self.find(hash, |entry| matches(&key, entry)).unwrap_or_else(|| self.add(hash, make(key)))
    }

    /// If another thread has just added the same entry, this one is never used.
    #[inline(never)]
    fn add(&self, hash: u32, entry: T) -> u32 {
        let id = self.push(entry, true);
        self.index.find_or_add(hash, |other| self.get(other) == self.get(id), Some(id)).unwrap_or(id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_past_the_first_group_are_kept() {
        let interner = Interner::<usize>::new();
        let ids = Vec::from_iter((0..USUAL_PAGE_LEN * (GROUP_LEN + 2)).map(|entry| interner.add_unindexed(entry)));
        assert!(ids.iter().enumerate().all(|(entry, &id)| *interner.get(id) == entry));
    }

    #[test]
    fn threads_that_race_agree_on_every_id() {
        let interner = Interner::<u32>::new();
        // Pairs of keys share a hash.
        let intern = |key: u32| interner.intern(interner.hash(&(key / 2)), key, |key, entry| key == entry, |key| key);
        let ids = std::thread::scope(|scope| {
            let threads = [(); 4].map(|()| scope.spawn(|| Vec::from_iter((0..20_000).map(intern))));
            threads.map(|thread| thread.join().unwrap())
        });
        assert!(ids.iter().all(|others| *others == ids[0]));
        assert!((0..).zip(&ids[0]).all(|(key, &id)| *interner.get(id) == key));
        assert_eq!(interner.find(interner.hash(&0u32), |&entry| entry == 7), None);
    }
}
