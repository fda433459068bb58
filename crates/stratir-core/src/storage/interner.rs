//! Append-only sets of immutable values. Reading an entry takes no lock; adding one locks a shard.

use std::hash::{BuildHasher, Hash};
use std::sync::{Mutex, MutexGuard, PoisonError};

use hashbrown::HashTable;

const SHARD_COUNT: usize = 32;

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

pub(crate) struct Interner<T> {
    entries: boxcar::Vec<T>,
    shards: [Shard; SHARD_COUNT],
    hasher: Apart<foldhash::fast::RandomState>,
}

impl<T> Interner<T> {
    pub(crate) fn new() -> Self {
        Self { entries: boxcar::Vec::new(), shards: Default::default(), hasher: Default::default() }
    }

    /// Ids start at 1.
    #[inline(always)]
    pub(crate) fn get(&self, id: u32) -> &T {
        &self.entries[id as usize - 1]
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
        let mut shard = self.shard(hash);
        if let Some(id) = self.find_in(&shard, hash, |entry| matches(&key, entry)) {
            return id;
        }
        let id = self.entries.push(make(key)) as u32 + 1;
        shard.insert_unique(spread(hash), (hash, id), |&(hash, _)| spread(hash));
        id
    }

    #[inline]
    fn find_in(&self, shard: &HashTable<(u32, u32)>, hash: u32, matches: impl Fn(&T) -> bool) -> Option<u32> {
        shard.find(spread(hash), |&(other, id)| other == hash && matches(self.get(id))).map(|&(_, id)| id)
    }

    #[inline]
    fn shard(&self, hash: u32) -> MutexGuard<'_, HashTable<(u32, u32)>> {
        self.shards[hash as usize % SHARD_COUNT].0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The table reads both ends of a 64-bit hash, and the lowest bits already chose the shard.
#[inline(always)]
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash / SHARD_COUNT as u32)
}
