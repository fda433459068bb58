//! Address space for a table, which the system backs with zeroed memory as it is touched.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use memmap2::{MmapMut, MmapOptions};
use takecell::TakeCell;
use yoke::Yoke;
use zerocopy::FromBytes;

use super::table::Record;
use crate::huge_pages;

/// The most address space that all contexts reserve together, since some systems count it as memory in use.
const BUDGET: usize = if cfg!(target_pointer_width = "64") { 2 << 30 } else { 0 };

static RESERVED: AtomicUsize = AtomicUsize::new(0);

/// A part of the [`BUDGET`].
struct Share(usize);

impl Share {
    fn take(size: usize) -> Option<Self> {
        let add = |total: usize| total.checked_add(size).filter(|&total| total <= BUDGET);
        RESERVED.fetch_update(Relaxed, Relaxed, add).ok().map(|_| Self(size))
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        RESERVED.fetch_sub(self.0, Relaxed);
    }
}

type Owner = Option<(TakeCell<MmapMut>, Share)>;

pub(super) struct Reservation<T: 'static>(Yoke<&'static [T], Box<Owner>>);

impl<T: Record> Reservation<T> {
    /// Room for `len` elements, or for none if the system or the budget refuses.
    ///
    /// Past its first `small_size` bytes it has huge pages, where the system does. They save most page faults and address
    /// translations, but take their whole size when one byte is touched. With no small part, it is expected to be filled.
    pub(super) fn new(len: usize, small_size: usize) -> Self {
        let size = len * size_of::<T>();
        let owner = Share::take(size).and_then(|share| {
            let bytes = MmapOptions::new().len(size + huge_pages::SIZE).no_reserve_swap().map_anon().ok()?;
            Some((TakeCell::new(bytes), share))
        });
        Self(Yoke::attach_to_cart(Box::new(owner), |owner| {
            let bytes = owner.as_ref().and_then(|(bytes, _)| bytes.take()).map(|bytes| place(bytes, size, small_size));
            bytes.and_then(|bytes| <[T]>::mut_from_bytes(bytes).ok()).map_or(&[][..], |elements| elements)
        }))
    }

    #[inline(always)]
    pub(super) fn elements(&self) -> &[T] {
        self.0.get()
    }
}

/// The `size` bytes in which a huge page starts just after the first `small_size`.
fn place(bytes: &mut MmapMut, size: usize, small_size: usize) -> &mut [u8] {
    let start = (bytes.as_ptr().addr() + small_size).wrapping_neg() % huge_pages::SIZE;
    #[cfg(target_os = "linux")]
    if let Some(rest) = size.checked_sub(small_size) {
        // Both are only advice.
        let _ = bytes.advise_range(memmap2::Advice::NoHugePage, 0, start + small_size);
        let _ = bytes.advise_range(memmap2::Advice::HugePage, start + small_size, rest);
    }
    let bytes = &mut bytes[start..start + size];
    if small_size == 0 {
        bytes.chunks_mut(huge_pages::SIZE).for_each(|page| huge_pages::announce_byte(&mut page[0]));
    }
    bytes
}
