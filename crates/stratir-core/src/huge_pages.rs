//! A way for the owner of the process to see what the huge pages of the tables cost.

use std::sync::OnceLock;

/// Their size in bytes.
pub const SIZE: usize = 2 << 20;

/// It is given the first write to a huge page, and may make it.
pub type Watcher = fn(&mut dyn FnMut());

static WATCHER: OnceLock<Watcher> = OnceLock::new();

/// The first watcher stays.
pub fn watch(watcher: Watcher) {
    WATCHER.get_or_init(|| watcher);
}

/// Offers the watcher a write that changes nothing, to a huge page that is about to be used.
pub(crate) fn announce(mut write: impl FnMut()) {
    WATCHER.get().inspect(|watcher| watcher(&mut write));
}

/// The same, for a byte that is zero.
pub fn announce_byte(byte: &mut u8) {
    announce(|| *std::hint::black_box(&mut *byte) = 0);
}
