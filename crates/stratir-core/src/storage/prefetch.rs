//! A hint for memory that is about to be read.

/// Starts to fetch an element into the cache, if there is such an element and safe code can on this processor.
#[inline(always)]
pub(crate) fn prefetch<T>(elements: &[T], index: usize) {
    if let Some(_element) = elements.get(index) {
        #[cfg(target_arch = "x86_64")]
        safe_arch::prefetch_t0(_element);
    }
}
