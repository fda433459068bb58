//! A set of IR handles for hot paths, which indexes where a hash set would hash.
//!
//! The handles of one function are mostly consecutive, but may lie anywhere in the context's tables. So the set is made
//! of small pages, and its size follows what it holds and not the size of the context.

use std::marker::PhantomData;

use crate::{Block, HashMap, Op, Value};

const PAGE_LEN: u32 = 64;
const RECENT_LEN: usize = 64;

/// A handle that a [`HandleSet`] can hold.
pub trait Indexed: Copy {
    /// Its index in its table, and its tag, which is never 0.
    fn index_and_tag(self) -> (u32, u32);
}

macro_rules! indexed {
    ($($handle:ident),*) => {$(
        impl Indexed for $handle {
            #[inline(always)]
            fn index_and_tag(self) -> (u32, u32) {
                (self.0.index(), self.0.tag())
            }
        }
    )*};
}
indexed!(Op, Value, Block);

/// A set of handles of one context. An erased handle is never mistaken for the one that takes over its slot.
pub struct HandleSet<H> {
    /// The pages, one after another. Each word is the tag of a member, or 0.
    tags: Vec<u32>,
    /// Where each page starts in `tags`, by its number.
    starts: HashMap<u32, u32>,
    /// A direct-mapped cache of `starts`.
    recent: [(u32, u32); RECENT_LEN],
    handle: PhantomData<H>,
}

impl<H> Default for HandleSet<H> {
    fn default() -> Self {
        Self { tags: Vec::new(), starts: HashMap::default(), recent: [(u32::MAX, 0); RECENT_LEN], handle: PhantomData }
    }
}

impl<H: Indexed> HandleSet<H> {
    /// Adds a handle, and tells whether it is new.
    #[inline]
    pub fn insert(&mut self, handle: H) -> bool {
        let (index, tag) = handle.index_and_tag();
        std::mem::replace(self.slot(index), tag) != tag
    }

    /// Takes a handle out, if it is there.
    #[inline]
    pub fn remove(&mut self, handle: H) {
        let (index, tag) = handle.index_and_tag();
        let slot = self.slot(index);
        if *slot == tag {
            *slot = 0;
        }
    }

    /// Whether it holds a handle.
    #[inline]
    pub fn contains(&mut self, handle: H) -> bool {
        let (index, tag) = handle.index_and_tag();
        *self.slot(index) == tag
    }

    /// Empties the set, and keeps its pages.
    pub fn clear(&mut self) {
        self.tags.fill(0);
    }

    #[inline(always)]
    fn slot(&mut self, index: u32) -> &mut u32 {
        let page = index / PAGE_LEN;
        let (cached, start) = self.recent[page as usize % RECENT_LEN];
        let start = if cached == page { start } else { self.find_page(page) };
        &mut self.tags[(start + index % PAGE_LEN) as usize]
    }

    #[inline(never)]
    fn find_page(&mut self, page: u32) -> u32 {
        let start = *self.starts.entry(page).or_insert_with(|| {
            self.tags.extend([0; PAGE_LEN as usize]);
            self.tags.len() as u32 - PAGE_LEN
        });
        self.recent[page as usize % RECENT_LEN] = (page, start);
        start
    }
}
