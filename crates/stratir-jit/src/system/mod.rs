//! What the JIT needs of the operating system and its C library. Both modules have the same functions.
#![allow(unsafe_code, reason = "it calls the system")]

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub(crate) use unix::*;
#[cfg(windows)]
pub(crate) use windows::*;

use crate::runtime::output;

/// How a program that has gone wrong ends.
#[derive(Clone, Copy)]
enum Fault {
    MemoryOrStack,
    Memory,
    Division,
    Trap,
    Abort,
}

impl Fault {
    /// Keeps what the program has printed, says what happened, and exits with 1.
    fn end_process(self) -> ! {
        const STANDARD_ERROR: std::ffi::c_int = 2;
        // Flushing is not safe in a handler, but the process is lost anyway, and the output tells where.
        output::flush();
        let message = match self {
            Self::MemoryOrStack => "error: the program accessed memory that is not its own, or overflowed its stack\n",
            Self::Memory => "error: the program accessed memory that is not its own\n",
            Self::Division => "error: the program divided by zero, or a division overflowed\n",
            Self::Trap => "error: the program reached a trap, or divided by zero\n",
            Self::Abort => "error: the program aborted\n",
        };
        // SAFETY: both calls are allowed in a handler, and the bytes are static.
        unsafe {
            libc::write(STANDARD_ERROR, message.as_ptr().cast(), message.len() as _);
            libc::_exit(1)
        }
    }
}
