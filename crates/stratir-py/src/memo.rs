//! A table that only grows, and so is read without a lock or an atomic write.

use std::sync::OnceLock;

const BITS_PER_LEVEL: u32 = 2;
const BRANCHES: usize = 1 << BITS_PER_LEVEL;

/// A trie on the bits of a hash, with an entry in each node. An empty one has no memory of its own.
pub(crate) struct Memo<T>(OnceLock<Box<Node<T>>>);

struct Node<T> {
    entry: T,
    branches: [Memo<T>; BRANCHES],
}

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(OnceLock::new())
    }
}

impl<T> Node<T> {
    /// The branch that a hash takes. It uses up the bits that chose it.
    #[inline]
    fn branch(&self, hash: &mut u64) -> &Memo<T> {
        *hash = hash.rotate_left(BITS_PER_LEVEL);
        &self.branches[*hash as usize % BRANCHES]
    }
}

impl<T> Memo<T> {
    #[inline]
    pub(crate) fn find(&self, mut hash: u64, matches: impl Fn(&T) -> bool) -> Option<&T> {
        let mut node = self.0.get()?;
        while !matches(&node.entry) {
            node = node.branch(&mut hash).0.get()?;
        }
        Some(&node.entry)
    }

    #[cold]
    pub(crate) fn insert(&self, mut hash: u64, entry: T) -> &T {
        let (mut place, mut new) = (self, Box::new(Node { entry, branches: Default::default() }));
        loop {
            let refused = place.0.set(new).err();
            let node = place.0.wait();
            let Some(refused) = refused else { return &node.entry };
            (place, new) = (node.branch(&mut hash), refused);
        }
    }
}
