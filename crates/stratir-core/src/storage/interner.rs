//! Append-only sets of immutable values. Reading an entry takes no lock; adding one locks a shard.

use std::hash::{BuildHasher, Hash};
use std::ops::Range;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicU64};
use std::sync::{Mutex, MutexGuard, OnceLock};

use hashbrown::HashTable;
use once_cell::race::OnceBox;

use crate::context::lock;

const SHARD_COUNT: usize = 64;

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

/// A value with cache lines to itself, so that writes beside it do not slow the threads that use it.
#[derive(Default)]
#[repr(align(64))]
struct Apart<T>(T);

/// Pairs of hash and id. Keeping the hash saves visiting the entries when a shard grows.
type Shard = Apart<Mutex<HashTable<(u32, u32)>>>;

/// The first entries are the most used, and are kept where reading them takes one load.
const EARLY_LEN: usize = 1024;
const PAGE_LEN: usize = 256;
const LANE_COUNT: usize = 16;
const POPULAR_LEN: usize = 4096;

pub(crate) struct Interner<T> {
    /// By id.
    early: Box<[OnceBox<T>; EARLY_LEN]>,
    later: boxcar::Vec<Box<[OnceLock<T>]>>,
    /// The unused ids of a page of `later` for each thread, so that threads write to different cache lines.
    lanes: [Apart<Mutex<Range<usize>>>; LANE_COUNT],
    /// How many of `early` have been given out.
    early_count: AtomicU32,
    /// The hash and id of entries that were asked for again. Threads read it without taking lines from each other.
    popular: Box<[AtomicU64; POPULAR_LEN]>,
    shards: [Shard; SHARD_COUNT],
    hasher: Apart<foldhash::fast::RandomState>,
}

impl<T> Interner<T> {
    pub(crate) fn new() -> Self {
        Self {
            early: super::table::empty_cells(),
            later: boxcar::Vec::new(),
            lanes: Default::default(),
            early_count: AtomicU32::new(1),
            popular: bytemuck::zeroed_box(),
            shards: std::array::from_fn(|_| Shard::default()),
            hasher: Default::default(),
        }
    }

    /// Ids start at 1.
    #[inline(always)]
    pub(crate) fn get(&self, id: u32) -> &T {
        match self.early.get(id as usize) {
            Some(entry) => entry.get().unwrap_or_else(|| super::table::unclaimed()),
            None => self.get_later(id),
        }
    }

    #[inline]
    fn get_later(&self, id: u32) -> &T {
        let index = id as usize - EARLY_LEN;
        let entry = self.later.get(index / PAGE_LEN).and_then(|page| page.get(index % PAGE_LEN)?.get());
        entry.unwrap_or_else(|| super::table::unclaimed())
    }

    fn push(&self, entry: T) -> u32 {
        let next = |count: u32| (count < EARLY_LEN as u32).then_some(count + 1);
        match self.early_count.fetch_update(Relaxed, Relaxed, next) {
            Ok(id) => {
                self.early[id as usize].get_or_init(|| Box::new(entry));
                id
            }
            Err(_) => self.push_later(entry),
        }
    }

    fn push_later(&self, entry: T) -> u32 {
        let mut unused = lock(&self.lanes[rayon::current_thread_index().unwrap_or(0) % LANE_COUNT].0);
        if unused.start == unused.end {
            let page = self.later.push((0..PAGE_LEN).map(|_| OnceLock::new()).collect());
            *unused = page * PAGE_LEN..(page + 1) * PAGE_LEN;
        }
        let index = unused.start;
        unused.start += 1;
        self.later[index / PAGE_LEN][index % PAGE_LEN].get_or_init(|| entry);
        (EARLY_LEN + index) as u32
    }

    #[inline]
    pub(crate) fn hash(&self, key: &impl Hash) -> u32 {
        let hash = self.hasher.0.hash_one(key);
        (hash ^ hash >> 32) as u32
    }

    #[inline]
    pub(crate) fn find(&self, hash: u32, matches: impl Fn(&T) -> bool) -> Option<u32> {
        self.find_in(&self.shard(hash), hash, matches)
    }

    /// The id of the entry that `key` matches, which is made from `key` if there is none.
    /// `make` runs under a lock, so it must not intern anything here.
    #[inline]
    pub(crate) fn intern<K>(
        &self,
        hash: u32,
        key: K,
        matches: impl Fn(&K, &T) -> bool,
        make: impl FnOnce(K) -> T,
    ) -> u32 {
        let popular = &self.popular[hash as usize % POPULAR_LEN];
        let known = popular.load(Acquire);
        if (known >> 32) as u32 == hash && known != 0 && matches(&key, self.get(known as u32)) {
            return known as u32;
        }
        let mut shard = self.shard(hash);
        if let Some(id) = self.find_in(&shard, hash, |entry| matches(&key, entry)) {
            popular.store(u64::from(hash) << 32 | u64::from(id), Release);
            return id;
        }
        let id = self.push(make(key));
        shard.insert_unique(spread(hash), (hash, id), |&(hash, _)| spread(hash));
        id
    }

    #[inline]
    fn find_in(&self, shard: &HashTable<(u32, u32)>, hash: u32, matches: impl Fn(&T) -> bool) -> Option<u32> {
        shard.find(spread(hash), |&(other, id)| other == hash && matches(self.get(id))).map(|&(_, id)| id)
    }

    #[inline]
    fn shard(&self, hash: u32) -> MutexGuard<'_, HashTable<(u32, u32)>> {
        lock(&self.shards[hash as usize % SHARD_COUNT].0)
    }
}

/// The table reads both ends of a 64-bit hash, and the lowest bits already chose the shard.
#[inline(always)]
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash / SHARD_COUNT as u32)
}
