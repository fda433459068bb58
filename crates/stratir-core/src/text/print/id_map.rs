//! A side table indexed by the id of a handle.

use crate::attributes::Nested;
use crate::storage::prefetch::prefetch;

const PAGE_LEN: usize = 512;

/// Pages are allocated on first write, so printing a small op of a large context stays cheap.
/// An entry that was never set has the default value.
pub(super) struct IdMap<T> {
    pages: Vec<Option<Box<[T; PAGE_LEN]>>>,
}

impl<T> Default for IdMap<T> {
    fn default() -> Self {
        Self { pages: Vec::new() }
    }
}

impl<T: Copy + Default> IdMap<T> {
    #[inline]
    pub(super) fn get(&self, id: u32) -> T {
        match self.pages.get(id as usize / PAGE_LEN) {
            Some(Some(page)) => page[id as usize % PAGE_LEN],
            _ => T::default(),
        }
    }

    #[inline]
    fn prefetch(&self, id: u32) {
        if let Some(Some(page)) = self.pages.get(id as usize / PAGE_LEN) {
            prefetch(&**page, id as usize % PAGE_LEN);
        }
    }

    #[inline(always)]
    pub(super) fn set(&mut self, id: u32, value: T) {
        let page = match self.pages.get_mut(id as usize / PAGE_LEN) {
            Some(Some(page)) => page,
            _ => self.add_page(id as usize / PAGE_LEN),
        };
        page[id as usize % PAGE_LEN] = value;
    }

    /// Visits every entry that is set, and some that are not.
    pub(super) fn for_each(&mut self, mut visit: impl FnMut(&mut T)) {
        self.pages.iter_mut().flatten().for_each(|page| page.iter_mut().for_each(&mut visit));
    }

    /// Takes in the entries of another map. Where both have a page, `merge` makes each entry from its own and the
    /// other's, either of which may be unset.
    pub(super) fn absorb(&mut self, other: Self, merge: impl Fn(T, T) -> T) {
        if self.pages.len() < other.pages.len() {
            self.pages.resize_with(other.pages.len(), || None);
        }
        for (place, page) in self.pages.iter_mut().zip(other.pages) {
            let Some(mut page) = page else { continue };
            if let Some(own) = place {
                page.iter_mut().zip(&**own).for_each(|(entry, &own)| *entry = merge(own, *entry));
            }
            *place = Some(page);
        }
    }

    #[cold]
    fn add_page(&mut self, index: usize) -> &mut Box<[T; PAGE_LEN]> {
        if self.pages.len() <= index {
            self.pages.resize_with(index + 1, || None);
        }
        let page = self.pages[index].insert(Box::new([T::default(); PAGE_LEN]));
        // Reading fresh memory before writing it would take two page faults, and interrupt the other threads.
        for end in [0, PAGE_LEN - 1] {
            *std::hint::black_box(&mut page[end]) = T::default();
        }
        page
    }
}

/// An [`IdMap`] over both types and attributes.
#[derive(Default)]
pub(super) struct NestedMap<T> {
    types: IdMap<T>,
    attributes: IdMap<T>,
}

impl<T: Copy + Default> NestedMap<T> {
    #[inline]
    pub(super) fn get(&self, key: Nested) -> T {
        match key {
            Nested::Type(ty) => self.types.get(ty.id()),
            Nested::Attribute(attribute) => self.attributes.get(attribute.id()),
        }
    }

    #[inline]
    pub(super) fn prefetch(&self, key: Nested) {
        match key {
            Nested::Type(ty) => self.types.prefetch(ty.id()),
            Nested::Attribute(attribute) => self.attributes.prefetch(attribute.id()),
        }
    }

    #[inline]
    pub(super) fn set(&mut self, key: Nested, value: T) {
        match key {
            Nested::Type(ty) => self.types.set(ty.id(), value),
            Nested::Attribute(attribute) => self.attributes.set(attribute.id(), value),
        }
    }
}
