//! The lock that keeps the IR of a context to one thread at a time.
//!
//! It is only taken and released while holding the GIL, so its fields need no read-modify-write and an uncontended use
//! is a few plain moves. A thread that has to wait gives up the GIL meanwhile, so the two cannot deadlock.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use pyo3::prelude::*;

const NOBODY: usize = 0;
/// How often a waiting thread looks for Ctrl-C.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Default)]
pub(crate) struct ReentrantLock {
    owner: AtomicUsize,
    depth: AtomicUsize,
    waiters: AtomicUsize,
    gate: Mutex<()>,
    released: Condvar,
}

#[inline]
fn this_thread() -> usize {
    thread_local!(static MARKER: u8 = const { 0 });
    MARKER.with(|marker| std::ptr::from_ref(marker).addr())
}

/// Locks a mutex whose contents stay consistent even if a holder panicked. No Python code may run while it is held.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl ReentrantLock {
    #[inline]
    pub(crate) fn acquire(&self, py: Python<'_>) -> PyResult<()> {
        let (owner, me) = (self.owner.load(Relaxed), this_thread());
        if owner != NOBODY && owner != me {
            self.wait(py)?;
        }
        self.owner.store(me, Relaxed);
        self.depth.store(self.depth.load(Relaxed) + 1, Relaxed);
        Ok(())
    }

    /// Waits until no other thread has it. None can take it from then on, until this one gives up the GIL.
    #[inline]
    pub(crate) fn wait_for_others(&self, py: Python<'_>) -> PyResult<()> {
        if self.is_free() || self.is_held_here() { Ok(()) } else { self.wait(py) }
    }

    #[cold]
    fn wait(&self, py: Python<'_>) -> PyResult<()> {
        while !self.is_free() {
            self.waiters.fetch_add(1, Relaxed);
            py.detach(|| {
                drop(self.released.wait_timeout_while(locked(&self.gate), SIGNAL_INTERVAL, |()| !self.is_free()));
            });
            self.waiters.fetch_sub(1, Relaxed);
            py.check_signals()?;
        }
        Ok(())
    }

    /// Lets waiting threads go first. Without it, a thread that runs one long job after another would starve them,
    /// since they get the GIL only while it has the lock.
    pub(crate) fn give_way(&self, py: Python<'_>) {
        while self.is_free() && self.waiters.load(Relaxed) != 0 {
            py.detach(std::thread::yield_now);
        }
    }

    #[inline]
    pub(crate) fn release(&self) {
        let depth = self.depth.load(Relaxed) - 1;
        self.depth.store(depth, Relaxed);
        if depth == 0 {
            self.owner.store(NOBODY, Relaxed);
            if self.waiters.load(Relaxed) != 0 {
                self.wake();
            }
        }
    }

    #[cold]
    fn wake(&self) {
        let _gate = locked(&self.gate);
        self.released.notify_all();
    }

    #[inline]
    pub(crate) fn is_free(&self) -> bool {
        self.owner.load(Relaxed) == NOBODY
    }

    #[inline(never)]
    pub(crate) fn is_held_here(&self) -> bool {
        self.owner.load(Relaxed) == this_thread()
    }

    /// Whether the next release frees it.
    #[inline]
    pub(crate) fn is_held_once(&self) -> bool {
        self.depth.load(Relaxed) == 1
    }
}
