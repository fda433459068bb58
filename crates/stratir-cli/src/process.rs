//! What the three tools settle for their whole process: the allocator, the page size and the stack.

/// Interning and passes make many small allocations on several threads, where it is faster than the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Runs the whole of a tool.
pub(crate) fn around<R>(tool: impl FnOnce() -> R) -> R {
    // To do without huge pages, mimalloc forbids them for the whole process, but the tables of a large context ask for
    // them. A refusal only costs time.
    #[cfg(target_os = "linux")]
    let _ = rustix::thread::disable_transparent_huge_pages(false);
    #[cfg(target_os = "linux")]
    stratir::limits::assume_stack(spare_stack());
    let outcome = tool();
    // At exit it would give its pages back one run at a time, which the system does faster.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, -1);
    outcome
}

/// How much of the main stack is surely free. The arguments and the environment take at most three quarters of it.
#[cfg(target_os = "linux")]
fn spare_stack() -> usize {
    const USUAL: u64 = 8 << 20;
    let limit = rustix::process::getrlimit(rustix::process::Resource::Stack).current;
    if limit.is_none_or(|limit| limit >= USUAL) { 1 << 20 } else { 0 }
}
