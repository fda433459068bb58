//! What stands between C and the Rust API: the `api!` macro, and the conversions and tables behind it.

mod convert;
mod handles;
mod host;
mod memory;
mod objects;
mod unbound;
mod words;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, MutexGuard, PoisonError};

use stratir::{Error, Result};

pub(crate) use convert::{FromC, Size, ToC};
pub(crate) use handles::Raw;
pub(crate) use host::{Cx, Host};
pub(crate) use memory::{Array, ArrayMut, Printer, UserData, append, free_array, malloc_string};
pub(crate) use objects::{Loan, New, Object, Owned, fresh_id};

/// Defines exported functions, each written as if it took and gave Rust's types.
///
/// Arguments arrive through [`FromC`], which refuses null, stale and foreign handles, and the result leaves through
/// [`ToC`]. A body may use `?`. The name before the first semicolon stands for the context of the first argument that
/// has one. A doc comment also covers the functions that follow it without one.
macro_rules! api {
    ($cx:ident; $($(#[$doc:meta])* fn $name:ident($($arg:ident: $ty:ty),* $(,)?) $(-> $result:ty)? $body:block)*) => {$(
        $(#[$doc])*
        #[unsafe(no_mangle)]
        #[allow(clippy::needless_question_mark, clippy::unit_arg, reason = "every body is wrapped in `Ok`")]
        extern "C" fn $name(
            $($arg: <$ty as FromC>::Raw),*
        ) -> <$crate::border::api!(@result $($result)?) as ToC>::Raw {
            let $cx = None$(.or_else(|| <$ty as FromC>::context(&$arg)))*.unwrap_or_else(Host::neutral);
            $crate::border::guard::<$crate::border::api!(@result $($result)?)>($cx, stringify!($name), || {
                $(let $arg = <$ty as FromC>::from_c($cx, $arg)?;)*
                #[allow(unused_braces)]
                Ok($body)
            })
        }
    )*};
    (@result) => { () };
    (@result $result:ty) => { $result };
}
pub(crate) use api;

/// Runs the body of an exported function. An error or a panic becomes a diagnostic, and a null or failure result.
#[inline]
pub(crate) fn guard<T: ToC>(cx: Cx, function: &str, body: impl FnOnce() -> Result<T>) -> T::Raw {
    match catch_unwind(AssertUnwindSafe(|| body().map(|result| result.to_c(cx)))) {
        Ok(Ok(raw)) => return raw,
        Ok(Err(error)) => report(cx, function, error),
        Err(panic) => {
            let said = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            report(cx, function, Error::new(said.unwrap_or("internal error")));
        }
    }
    T::FAILED
}

/// An error with no place is about the call itself, so it names the function.
#[cold]
fn report(cx: Cx, function: &str, error: Error) {
    let is_placed = error.diagnostics()[0].location().is_some();
    let error = if is_placed { error } else { error.with_prefix(&format!("{function}: ")) };
    // A panic while reporting has nowhere left to go but the message that it has already printed.
    let _ = catch_unwind(AssertUnwindSafe(|| cx.report(&error)));
}

/// Locks a mutex whose contents stay consistent even if a holder panicked. No lock is held while C code runs.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Turns a missing value into an error about the caller's arguments.
pub(crate) trait Expected<T> {
    /// The value, or the error "expected `what`".
    fn expected(self, what: &str) -> Result<T>;
}

impl<T> Expected<T> for Option<T> {
    #[inline]
    fn expected(self, what: &str) -> Result<T> {
        self.ok_or_else(|| Error::new(format!("expected {what}")))
    }
}

/// Fails with "expected `what`" unless `holds`.
pub(crate) fn expect(holds: bool, what: &str) -> Result<()> {
    holds.then_some(()).expected(what)
}

/// Fails unless `position` is one of `count` positions.
#[inline]
pub(crate) fn in_range(position: usize, count: usize) -> Result<usize> {
    if position < count { Ok(position) } else { Err(out_of_range(position)) }
}

#[cold]
fn out_of_range(position: usize) -> Error {
    Error::new(format!("position {position} is out of range"))
}

/// The item at `position`.
pub(crate) fn nth<T>(items: impl IntoIterator<Item = T>, position: usize) -> Result<T> {
    items.into_iter().nth(position).ok_or_else(|| out_of_range(position))
}

/// The fields of one kind of type, attribute, location or expression, or else the error "expected `$what`".
macro_rules! view {
    ($kind:expr, $what:literal, $pattern:pat => $fields:expr) => {
        match $kind {
            $pattern => Some($fields),
            _ => None,
        }
        .expected($what)
    };
}
pub(crate) use view;
