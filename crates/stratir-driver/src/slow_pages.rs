//! Gives up huge pages for the process, where they cost more than they save.
//!
//! A virtual machine may hand its free huge pages back to the host, and a system whose memory is in pieces has to move
//! other pages to make one. Either way it then takes several times as long as the small pages that it stands for.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// A huge page that is at hand takes a tenth of this, and its 512 small pages take half.
const SLOW: Duration = Duration::from_millis(2);

static HAS_GIVEN_UP: AtomicBool = AtomicBool::new(false);

pub(crate) fn watch() {
    stratir_core::huge_pages::watch(time_first_write);
}

fn time_first_write(write: &mut dyn FnMut()) {
    if HAS_GIVEN_UP.load(Relaxed) {
        return;
    }
    let start = Instant::now();
    write();
    if start.elapsed() > SLOW {
        HAS_GIVEN_UP.store(true, Relaxed);
        // A refusal only costs time.
        let _ = rustix::thread::disable_transparent_huge_pages(true);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_page_is_the_last_huge_one() {
        time_first_write(&mut || std::thread::sleep(2 * SLOW));
        assert_eq!(rustix::thread::transparent_huge_pages_are_disabled(), Ok(true));
        time_first_write(&mut || panic!("a page is touched ahead for nothing"));
    }
}
