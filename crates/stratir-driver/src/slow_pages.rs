//! Gives up huge pages for the process, where they cost more than they save.
//!
//! A virtual machine may hand its free huge pages back to the host, and a system whose memory is in pieces has to move
//! other pages to make one. Either way it then takes several times as long as the small pages that it stands for.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// A huge page that is at hand takes a tenth of this, and its 512 small pages take half.
const SLOW: Duration = Duration::from_millis(2);
/// One may only have been interrupted.
const MOST_SLOW_PAGES: u32 = 1;

pub(crate) fn watch() {
    stratir_core::huge_pages::watch(|write| {
        static SLOW_COUNT: AtomicU32 = AtomicU32::new(0);
        if exceeds(&SLOW_COUNT, || time(write)) {
            // A refusal only costs time.
            let _ = rustix::thread::disable_transparent_huge_pages(true);
        }
    });
}

fn time(work: &mut dyn FnMut()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// Counts a page if it is slow, and tells whether it is the first one too many.
fn exceeds(slow_count: &AtomicU32, time: impl FnOnce() -> Duration) -> bool {
    slow_count.load(Relaxed) <= MOST_SLOW_PAGES && time() > SLOW && slow_count.fetch_add(1, Relaxed) == MOST_SLOW_PAGES
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_second_slow_page_ends_the_use_of_huge_pages() {
        let count = AtomicU32::new(0);
        let verdicts = [0, 5, 1, 0, 5, 5].map(|time| exceeds(&count, || Duration::from_millis(time)));
        assert_eq!(verdicts, [false, false, false, false, true, false]);
    }
}
