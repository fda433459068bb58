//! The side stack: each thread's home for the `alloca`s that do not fit a frame of fixed size.

use std::cell::RefCell;

use super::buffer::Buffer;
use super::output;

thread_local! {
    static STACK: RefCell<Vec<Buffer>> = const { RefCell::new(Vec::new()) };
}

pub(crate) extern "C" fn save() -> usize {
    STACK.with_borrow(Vec::len)
}

pub(crate) extern "C" fn restore(height: usize) {
    STACK.with_borrow_mut(|stack| stack.truncate(height));
}

/// Like a real stack, it ends the process when it overflows.
pub(crate) extern "C" fn allocate(count: u64, size: u64, alignment: u64) -> usize {
    let Some(buffer) = count.checked_mul(size).and_then(|size| Buffer::zeroed(size, alignment)) else {
        output::complain(format!("error: no memory for an 'alloca' of {count} times {size} bytes\n").as_bytes());
        std::process::abort()
    };
    let address = buffer.address();
    STACK.with_borrow_mut(|stack| stack.push(buffer));
    address
}
