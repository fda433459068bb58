//! The memory allocator of the three tools.

/// Interning and passes make many small allocations on several threads, where it is faster than the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Runs the whole of a tool.
pub(crate) fn around<R>(tool: impl FnOnce() -> R) -> R {
    // To do without huge pages, mimalloc forbids them for the whole process, but the tables of a large context ask for
    // them. A refusal only costs time.
    #[cfg(target_os = "linux")]
    let _ = rustix::thread::disable_transparent_huge_pages(false);
    let outcome = tool();
    // At exit it would give its pages back one run at a time, which the system does faster.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, -1);
    outcome
}
