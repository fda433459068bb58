//! The memory of globals, which stays in place while compiled code reads and writes it.

use std::alloc::{self, Layout};
use std::ptr::NonNull;

/// The system's allocator only hands out untouched, and so free, pages of zeros up to this alignment.
const BASE_ALIGNMENT: usize = 16;

pub(crate) struct Buffer {
    allocation: NonNull<u8>,
    layout: Layout,
    padding: usize,
    size: usize,
}

// SAFETY: it owns its allocation, as a `Vec` does.
unsafe impl Send for Buffer {}
// SAFETY: a shared reference gives only an address.
unsafe impl Sync for Buffer {}

impl Buffer {
    /// Zeros, if there is memory for them. `alignment` is a power of two.
    pub(crate) fn zeroed(size: u64, alignment: u64) -> Option<Self> {
        let (size, alignment) = (usize::try_from(size).ok()?, usize::try_from(alignment).ok()?.max(1));
        let layout = Layout::from_size_align(size.checked_add(alignment)?, BASE_ALIGNMENT).ok()?;
        // SAFETY: the layout's size is not zero.
        let allocation = NonNull::new(unsafe { alloc::alloc_zeroed(layout) })?;
        let start = allocation.as_ptr() as usize;
        Some(Self { allocation, layout, padding: start.next_multiple_of(alignment) - start, size })
    }

    pub(crate) fn address(&self) -> usize {
        self.allocation.as_ptr() as usize + self.padding
    }

    pub(crate) fn bytes(&mut self) -> &mut [u8] {
        // SAFETY: the allocation has room for the padding and the bytes, and they are initialised.
        unsafe { std::slice::from_raw_parts_mut(self.allocation.as_ptr().add(self.padding), self.size) }
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        // SAFETY: it was allocated with this layout.
        unsafe { alloc::dealloc(self.allocation.as_ptr(), self.layout) }
    }
}
