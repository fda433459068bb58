//! When work is worth more than one thread.

use rayon::prelude::*;

use crate::Context;

/// Starting the pool takes about as long as verifying this many ops.
const FEWEST_OPS: u32 = 4096;

/// Whether the context allows threads, and holds enough IR for them to pay.
pub fn is_worthwhile(cx: &Context) -> bool {
    cx.is_multithreading_enabled() && cx.arena.ops.len() >= FEWEST_OPS
}

/// Whether this is a worker that has jobs waiting, which any idle thread can take. Then it need not split its work.
#[inline]
pub(crate) fn is_saturated() -> bool {
    rayon_core::current_thread_has_pending_tasks() == Some(true)
}

/// Maps `items` in order, on several threads if that is worthwhile.
pub fn map<T: Sync, R: Send>(cx: &Context, items: &[T], work: impl Fn(&T) -> R + Sync + Send) -> Vec<R> {
    if items.len() > 1 && is_worthwhile(cx) {
        items.par_iter().with_max_len(longest_share(items.len())).map(work).collect()
    } else {
        items.iter().map(work).collect()
    }
}

/// How many of `len` items one thread may take at a time. Left to itself, rayon can end with a quarter on one thread.
pub fn longest_share(len: usize) -> usize {
    const SHARES_PER_THREAD: usize = 64;
    len.div_ceil(SHARES_PER_THREAD * rayon::current_num_threads())
}

/// Like [`join`], but the second job stays on this thread.
pub(crate) fn beside<A: Send, B>(
    cx: &Context,
    are_large: bool,
    first: impl FnOnce() -> A + Send,
    second: impl FnOnce() -> B,
) -> (A, B) {
    if !(are_large && is_worthwhile(cx)) {
        return (first(), second());
    }
    let mut from_first = None;
    let from_second = rayon::in_place_scope(|scope| {
        scope.spawn(|_| from_first = Some(first()));
        second()
    });
    (from_first.expect("a scope waits for its jobs"), from_second)
}

/// Does two jobs, side by side if they `are_large` and that is worthwhile.
pub(crate) fn join<A: Send, B: Send>(
    cx: &Context,
    are_large: bool,
    first: impl FnOnce() -> A + Send,
    second: impl FnOnce() -> B + Send,
) -> (A, B) {
    if are_large && is_worthwhile(cx) { rayon::join(first, second) } else { (first(), second()) }
}
