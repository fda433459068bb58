//! When work is worth more than one thread.

use rayon::prelude::*;

use crate::Context;

/// Starting the pool takes about as long as verifying this many ops.
const FEWEST_OPS: u32 = 4096;

/// Whether the context allows threads, and holds enough IR for them to pay.
pub fn is_worthwhile(cx: &Context) -> bool {
    cx.is_multithreading_enabled() && cx.arena.ops.len() >= FEWEST_OPS
}

/// Maps `items` in order, on several threads if that is worthwhile.
pub fn map<T: Sync, R: Send>(cx: &Context, items: &[T], work: impl Fn(&T) -> R + Sync + Send) -> Vec<R> {
    if items.len() > 1 && is_worthwhile(cx) {
        items.par_iter().map(work).collect()
    } else {
        items.iter().map(work).collect()
    }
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
