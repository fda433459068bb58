//! The guard that makes recursion safe.

use std::cell::Cell;

/// It has to cover the deepest run of frames between two guards, in a debug build too.
const RED_ZONE: usize = 192 << 10;
const NEW_STACK: usize = 4 << 20;

thread_local! {
    /// The lowest address and the size of the part of this thread's stack where there is no need to ask.
    static ROOM: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
}

/// Runs one level of a recursion, on a new piece of stack if this thread's is nearly used up.
#[inline]
pub fn with_stack<R>(level: impl FnOnce() -> R) -> R {
    let (lowest, len) = ROOM.get();
    let has_room = here().wrapping_sub(lowest) < len || stacker::remaining_stack().is_some_and(|left| left >= RED_ZONE);
    if has_room { level() } else { on_new_stack(level) }
}

/// Says that the thread's own stack has at least so many bytes left. On the main thread, finding that out takes a
/// twentieth of a short run.
#[doc(hidden)] // For the tools.
#[inline(always)]
pub fn assume_stack(remaining: usize) {
    let len = remaining.saturating_sub(RED_ZONE);
    ROOM.set((here().saturating_sub(len), len));
}

#[inline(always)]
fn here() -> usize {
    let marker = std::mem::MaybeUninit::<u8>::uninit();
    marker.as_ptr().addr()
}

#[cold]
#[inline(never)]
fn on_new_stack<R>(level: impl FnOnce() -> R) -> R {
    stacker::grow(NEW_STACK, level)
}
