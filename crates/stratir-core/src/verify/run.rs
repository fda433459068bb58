//! Telling one run of the verifier from another.

use std::cell::Cell;
use std::marker::PhantomData;

thread_local! {
    static CURRENT: Cell<Option<VerifierRun>> = const { Cell::new(None) };
    static STARTED: Cell<u64> = const { Cell::new(0) };
}

/// Names one run of the verifier on one thread. The IR does not change during a run, so the verifier of an op may keep
/// what it finds out for as long as the run is the same.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[doc(hidden)] // For the affine dialect.
pub struct VerifierRun {
    serial: u64,
    /// Each thread counts for itself.
    not_send: PhantomData<*const ()>,
}

impl VerifierRun {
    /// The run that has called the verifier of an op. It has no meaning anywhere else.
    pub fn current() -> Option<Self> {
        CURRENT.get()
    }

    /// Begins a run, which lasts until the result is dropped.
    pub(super) fn begin() -> impl Drop {
        struct Restore(Option<VerifierRun>);
        impl Drop for Restore {
            fn drop(&mut self) {
                CURRENT.set(self.0);
            }
        }
        let serial = STARTED.replace(STARTED.get() + 1);
        Restore(CURRENT.replace(Some(Self { serial, not_send: PhantomData })))
    }
}
