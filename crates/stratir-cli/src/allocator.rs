//! The memory allocator of the three tools.

/// Interning and passes make many small allocations on several threads, where it is faster than the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// To do without huge pages, mimalloc forbids them for the whole process. The tables of a large context ask for them.
pub(crate) fn allow_huge_pages() {
    // A refusal only costs time.
    #[cfg(target_os = "linux")]
    let _ = rustix::thread::disable_transparent_huge_pages(false);
}
