//! Windows, with the Universal C Runtime.

use std::ffi::{c_int, c_uint, c_void};
use std::path::Path;

use libloading::Library;
use libloading::os::windows;

use super::Fault;

unsafe extern "C" {
    safe fn __acrt_iob_func(descriptor: c_uint) -> *mut libc::FILE;
}

#[link(name = "kernel32")]
unsafe extern "system" {
    /// The handler gets an `EXCEPTION_POINTERS`. That starts with the address of a record, which starts with a code.
    fn AddVectoredExceptionHandler(
        is_first: u32,
        handler: unsafe extern "system" fn(*const *const u32) -> i32,
    ) -> *mut c_void;
}

/// The C library's standard output.
pub(crate) fn stdout() -> *mut libc::FILE {
    __acrt_iob_func(1)
}

/// Loads a library.
///
/// # Safety
/// The library is safe to load and to unload.
pub(crate) unsafe fn open_library(path: &Path) -> Result<Library, libloading::Error> {
    // SAFETY: the caller vouches for it.
    unsafe { Library::new(path) }
}

/// The program alone.
pub(crate) fn this_process() -> Option<Library> {
    windows::Library::this().ok().map(Library::from)
}

pub(crate) fn rest_of_c_library() -> Option<Library> {
    // SAFETY: it is the system's own, and is loaded already.
    unsafe { Library::new("ucrtbase.dll") }.ok()
}

/// A function of C's that the headers define, and no library exports.
pub(crate) fn unexported_function(name: &str) -> Option<usize> {
    extern "C" fn fabsf(value: f32) -> f32 {
        value.abs()
    }
    extern "C" fn hypotf(x: f32, y: f32) -> f32 {
        x.hypot(y)
    }

    let function: *const () = match name {
        "printf" => libc::printf as _,
        "fprintf" => libc::fprintf as _,
        "snprintf" => libc::snprintf as _,
        "sprintf" => libc::sprintf as _,
        "fabsf" => fabsf as _,
        "hypotf" => hypotf as _,
        _ => return None,
    };
    Some(function as usize)
}

pub(crate) extern "C" fn allocate_aligned(alignment: usize, size: usize) -> *mut c_void {
    if !alignment.is_power_of_two() {
        return std::ptr::null_mut();
    }
    // SAFETY: it takes any size, and any alignment that is a power of two.
    unsafe { libc::aligned_malloc(size, alignment) }
}

pub(crate) use libc::aligned_free as free_aligned;

/// From here on a [`Fault`] is reported.
pub(crate) fn report_faults() {
    // Compiled code has no unwind tables, so only a vectored handler hears of its exceptions.
    unsafe extern "system" fn on_exception(exception: *const *const u32) -> i32 {
        const ACCESS_VIOLATION: u32 = 0xC000_0005;
        const IN_PAGE_ERROR: u32 = 0xC000_0006;
        const ILLEGAL_INSTRUCTION: u32 = 0xC000_001D;
        const INTEGER_DIVIDE_BY_ZERO: u32 = 0xC000_0094;
        const INTEGER_OVERFLOW: u32 = 0xC000_0095;
        const STACK_OVERFLOW: u32 = 0xC000_00FD;
        const CONTINUE_SEARCH: i32 = 0;
        // SAFETY: the system passes a valid record.
        match unsafe { **exception } {
            ACCESS_VIOLATION | STACK_OVERFLOW => Fault::MemoryOrStack.end_process(),
            IN_PAGE_ERROR => Fault::Memory.end_process(),
            INTEGER_DIVIDE_BY_ZERO | INTEGER_OVERFLOW => Fault::Division.end_process(),
            ILLEGAL_INSTRUCTION => Fault::Trap.end_process(),
            _ => CONTINUE_SEARCH,
        }
    }

    extern "C" fn on_abort(_signal: c_int) {
        Fault::Abort.end_process()
    }

    // SAFETY: each handler has the type that it is called with.
    unsafe {
        AddVectoredExceptionHandler(1, on_exception);
        libc::signal(libc::SIGABRT, on_abort as *const () as usize);
    }
}
