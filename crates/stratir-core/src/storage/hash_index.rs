//! A set of ids by their hash, which threads search and add to without a lock.
//!
//! Cache lines move slowly between cores, so a search only reads, and an addition writes one word. To grow, one thread
//! seals every empty slot and copies the others to a larger generation. The old one stays, for threads that are in it.

use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Mutex, OnceLock};

use super::prefetch::prefetch;
use super::zeroed::Zeroed;
use crate::context::lock;

// Any other slot has a hash in its high half, and in its low half an id, which is not 0.
const EMPTY: u64 = 0;
const SEALED: u64 = 1 << 32;

const GENERATION_COUNT: usize = 18;

#[derive(Default)]
pub(super) struct HashIndex {
    generations: [OnceLock<Zeroed<AtomicU64>>; GENERATION_COUNT],
    current: AtomicUsize,
    growing: Mutex<()>,
}

/// Small generations grow faster, since those that are kept cost little.
fn slot_count(generation: usize) -> usize {
    512 << (2 * generation).min(generation + 5)
}

impl HashIndex {
    #[inline(always)]
    fn slots(&self, generation: usize) -> &[AtomicU64] {
        self.generations[generation].get_or_init(|| Zeroed::new(slot_count(generation)))
    }

    /// Starts to fetch the slot of this hash, so that a search a little later does not wait for memory.
    #[inline(always)]
    pub(super) fn prefetch(&self, hash: u32) {
        let slots = self.slots(self.current.load(Acquire));
        prefetch(slots, hash as usize & (slots.len() - 1));
    }

    /// The id in the first slot that a search for this hash reads, if that has the hash.
    #[inline(always)]
    pub(super) fn guess(&self, hash: u32) -> Option<u32> {
        let slots = self.slots(self.current.load(Acquire));
        let held = slots[hash as usize & (slots.len() - 1)].load(Relaxed);
        ((held >> 32) as u32 == hash).then_some(held as u32)
    }

    /// The id with this hash that `matches`. Without one, `new` is added and given, if there is room [reserved](Self::reserve).
    #[inline(always)]
    pub(super) fn find_or_add(&self, hash: u32, matches: impl Fn(u32) -> bool, new: Option<u32>) -> Option<u32> {
        let (mut slots, mut at) = (self.slots(self.current.load(Acquire)), hash as usize);
        loop {
            let slot = &slots[at & (slots.len() - 1)];
            match slot.load(Acquire) {
                EMPTY => {
                    if slot.compare_exchange(EMPTY, u64::from(hash) << 32 | u64::from(new?), AcqRel, Relaxed).is_ok() {
                        return new;
                    }
                }
                SEALED => (slots, at) = (self.slots_once_grown(), hash as usize),
                held if (held >> 32) as u32 == hash && matches(held as u32) => return Some(held as u32),
                _ => at = at.wrapping_add(1),
            }
        }
    }

    #[cold]
    fn slots_once_grown(&self) -> &[AtomicU64] {
        let _grown = lock(&self.growing);
        self.slots(self.current.load(Acquire))
    }

    /// Makes room for `count` ids in all.
    pub(super) fn reserve(&self, count: usize) {
        let is_full = |generation: &usize| count > slot_count(*generation) / 8 * 5;
        if !is_full(&self.current.load(Acquire)) {
            return;
        }
        let _growing = lock(&self.growing);
        while let Some(generation) = Some(self.current.load(Acquire)).filter(is_full) {
            let larger = self.slots(generation + 1);
            // Reading a page before writing it would take two page faults.
            larger.iter().step_by(512).for_each(|slot| slot.store(EMPTY, Relaxed));
            for slot in self.slots(generation) {
                let seal = |held| (held == EMPTY).then_some(SEALED);
                let Err(held) = slot.fetch_update(AcqRel, Acquire, seal) else { continue };
                let mut at = (held >> 32) as usize & (larger.len() - 1);
                while larger[at].load(Relaxed) != EMPTY {
                    at = (at + 1) & (larger.len() - 1);
                }
                larger[at].store(held, Relaxed);
            }
            self.current.store(generation + 1, Release);
        }
    }
}
