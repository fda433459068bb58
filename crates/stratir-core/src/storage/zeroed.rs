//! Arrays that start as zeroes, and may be large.

use super::reservation::Reservation;
use super::table::Record;
use crate::huge_pages;

/// A large one is in huge pages, which spare it most page faults and address translations.
pub(crate) struct Zeroed<T: 'static>(Memory<T>);

enum Memory<T: 'static> {
    Small(Box<[T]>),
    Large(Reservation<T>),
}

impl<T: Record> Zeroed<T> {
    #[cold]
    pub(crate) fn new(len: usize) -> Self {
        let reserved = (len * size_of::<T>() >= huge_pages::SIZE).then(|| Reservation::new(len, 0));
        Self(match reserved.filter(|reserved| !reserved.elements().is_empty()) {
            Some(reserved) => Memory::Large(reserved),
            None => Memory::Small(bytemuck::zeroed_slice_box(len)),
        })
    }
}

impl<T: Record> std::ops::Deref for Zeroed<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        match &self.0 {
            Memory::Small(elements) => elements,
            Memory::Large(reserved) => reserved.elements(),
        }
    }
}
