//! Linux, macOS and the BSDs.

use std::ffi::{c_int, c_void};
use std::path::Path;

use libloading::Library;
use libloading::os::unix::{self, RTLD_GLOBAL, RTLD_LAZY};

use super::Fault;

/// The C library's standard output.
pub(crate) fn stdout() -> *mut libc::FILE {
    unsafe extern "C" {
        #[cfg_attr(any(target_vendor = "apple", target_os = "freebsd"), link_name = "__stdoutp")]
        static mut stdout: *mut libc::FILE;
    }
    // SAFETY: the C library sets it before `main`, and it is only copied.
    unsafe { stdout }
}

/// Loads a library. Its symbols become visible to those that are loaded after it.
///
/// # Safety
/// The library is safe to load and to unload.
pub(crate) unsafe fn open_library(path: &Path) -> Result<Library, libloading::Error> {
    // SAFETY: the caller vouches for it.
    unsafe { unix::Library::open(Some(path), RTLD_LAZY | RTLD_GLOBAL) }.map(Library::from)
}

/// The program and what it is linked to.
pub(crate) fn this_process() -> Option<Library> {
    Some(unix::Library::this().into())
}

/// The C library's mathematical part, which the process need not be linked to.
pub(crate) fn rest_of_c_library() -> Option<Library> {
    // SAFETY: it is the system's own. Where it has another name, it is part of the C library.
    unsafe { Library::new("libm.so.6") }.ok()
}

/// A function of C's that no library exports. Here there are none.
pub(crate) fn unexported_function(_name: &str) -> Option<usize> {
    None
}

pub(crate) extern "C" fn allocate_aligned(alignment: usize, size: usize) -> *mut c_void {
    let mut start = std::ptr::null_mut();
    // SAFETY: it only writes `start`, and leaves it null if it refuses the arguments.
    unsafe { libc::posix_memalign(&raw mut start, alignment.max(size_of::<usize>()), size) };
    start
}

pub(crate) use libc::free as free_aligned;

const FAULTS: [(c_int, Fault); 5] = [
    (libc::SIGSEGV, Fault::MemoryOrStack),
    // macOS reports an overflow of the stack so.
    (libc::SIGBUS, if cfg!(target_vendor = "apple") { Fault::MemoryOrStack } else { Fault::Memory }),
    (libc::SIGFPE, Fault::Division),
    (libc::SIGILL, Fault::Trap),
    (libc::SIGABRT, Fault::Abort),
];

/// From here on a [`Fault`] is reported. A closed pipe ends the program, as it would one written in C.
pub(crate) fn report_faults() {
    extern "C" fn on_signal(signal: c_int) {
        FAULTS.iter().find(|&&(known, _)| known == signal).map_or(Fault::Abort, |&(_, fault)| fault).end_process()
    }

    // SAFETY: all zeros are a valid `sigaction`, and the handler has the type that its flags ask for.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        action.sa_sigaction = on_signal as *const () as usize;
        action.sa_flags = libc::SA_ONSTACK | libc::SA_RESETHAND;
        for (signal, _) in FAULTS {
            libc::sigaction(signal, &raw const action, std::ptr::null_mut());
        }
        libc::signal(libc::SIGPIPE, libc::SIG_DFL);
    }
}
