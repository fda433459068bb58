//! Small caches for attributes that are made from the same few inputs again and again.

use std::cell::Cell;
use std::hash::{BuildHasher, Hash};

use foldhash::fast::FixedState;

use crate::{Attribute, Context};

const PLACE_COUNT: usize = 64;

/// Remembers the latest results of one function, in any context. It is meant for a `thread_local!`.
pub struct AttributeMemo<K>([Cell<Option<Entry<K>>>; PLACE_COUNT]);

#[derive(Clone, Copy)]
struct Entry<K> {
    /// The [`Context::identity`].
    context: u64,
    key: K,
    result: Attribute,
}

impl<K: Copy + Eq + Hash> AttributeMemo<K> {
    #[allow(clippy::new_without_default, reason = "a thread-local is quickest when it is constant")]
    pub const fn new() -> Self {
        Self([const { Cell::new(None) }; PLACE_COUNT])
    }

    /// What `make` gives, which must depend on nothing but `key`.
    #[inline]
    pub fn get(&self, cx: &Context, key: K, make: impl FnOnce() -> Attribute) -> Attribute {
        let place = &self.0[FixedState::default().hash_one(key) as usize % PLACE_COUNT];
        if let Some(entry) = place.get().filter(|entry| entry.context == cx.identity && entry.key == key) {
            return entry.result;
        }
        let result = make();
        place.set(Some(Entry { context: cx.identity, key, result }));
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_that_share_a_place_and_other_contexts_get_their_own_results() {
        let (memo, contexts) = (AttributeMemo::new(), [Context::new(), Context::new()]);
        for key in (0..500).chain(0..500) {
            for cx in [&contexts[0], &contexts[1], &contexts[1]] {
                assert_eq!(memo.get(cx, key, || Attribute::i64(cx, key)), Attribute::i64(cx, key));
            }
        }
    }
}
