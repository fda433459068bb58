//! Turning a panic into a message.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, Once, PoisonError};

/// The latest panic on any thread. The hook prints nothing, because whoever catches a panic knows more about it.
static LATEST: Mutex<String> = Mutex::new(String::new());

/// Runs `work`. If it panics, gives what was said and where, with a backtrace if `RUST_BACKTRACE` asks for one.
pub(crate) fn catch<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        panic::set_hook(Box::new(|info| {
            let mut text = info.payload_as_str().unwrap_or("no message").to_owned();
            text.extend(info.location().map(|place| format!(" (in {}, line {})", place.file(), place.line())));
            let backtrace = Backtrace::capture();
            if backtrace.status() == BacktraceStatus::Captured {
                text += &format!("\n{backtrace}");
            }
            *LATEST.lock().unwrap_or_else(PoisonError::into_inner) = text;
        }));
    });
    panic::catch_unwind(AssertUnwindSafe(work))
        .map_err(|_| LATEST.lock().unwrap_or_else(PoisonError::into_inner).clone())
}
