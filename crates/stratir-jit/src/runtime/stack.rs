//! The side stack: each thread's home for the `alloca`s that do not fit a frame of fixed size.

use std::cell::RefCell;

use super::output;

thread_local! {
    /// Only the capacity of each vector is used, so that nothing has to be zeroed.
    static STACK: RefCell<Vec<Vec<u8>>> = const { RefCell::new(Vec::new()) };
}

pub(crate) extern "C" fn save() -> usize {
    STACK.with_borrow(Vec::len)
}

pub(crate) extern "C" fn restore(height: usize) {
    STACK.with_borrow_mut(|stack| stack.truncate(height));
}

/// Like a real stack, it ends the process when it overflows.
pub(crate) extern "C" fn allocate(count: usize, size: usize, alignment: usize) -> usize {
    let mut room = Vec::<u8>::new();
    if room.try_reserve_exact(count.saturating_mul(size).saturating_add(alignment)).is_err() {
        output::complain(format!("error: no memory for an 'alloca' of {count} times {size} bytes\n").as_bytes());
        std::process::abort()
    }
    let address = (room.as_mut_ptr() as usize).next_multiple_of(alignment);
    STACK.with_borrow_mut(|stack| stack.push(room));
    address
}
