//! Contexts as C sees them, and the table that finds one from the serial number in a handle.

use std::collections::HashMap;
use std::ops::Deref;
use std::sync::{LazyLock, Mutex};

use stratir::{Attribute, Context, Diagnostic, Error, Ir, Result, Severity, message};

use super::unbound::Aliases;
use super::words::Words;
use super::{Expected, lock};
use crate::diagnostics::Handlers;

/// A context, with what only C needs beside it.
pub(crate) struct Host {
    context: Context,
    pub(super) aliases: Aliases,
    pub(crate) handlers: Mutex<Handlers>,
    /// Dense `i1` elements at a bit each, which C has been given the address of.
    pub(crate) packed_bits: Mutex<HashMap<Attribute, Vec<u8>>>,
    /// What to call when the context is destroyed.
    pub(crate) deleters: Mutex<Vec<Box<dyn FnOnce() + Send>>>,
}

/// A context that is alive for as long as the call from C lasts, which is all that `'static` means here.
pub(crate) type Cx = &'static Host;

/// The address of each live host, by its serial number.
static HOSTS: Words = Words::new();

/// The message of an error that stands for a failure that the client has reported itself.
const ALREADY_REPORTED: &str = "\0already reported";

impl Host {
    pub(crate) fn create() -> Cx {
        let host = Box::into_raw(Box::new(Self {
            context: Context::new(),
            aliases: Aliases::new(),
            handlers: Mutex::default(),
            packed_bits: Mutex::default(),
            deleters: Mutex::default(),
        }));
        // SAFETY: the box was just made, and lives until `destroy`.
        let cx = unsafe { &*host };
        HOSTS.replace(cx.serial(), host.expose_provenance() as u64);
        cx
    }

    /// The context of calls that have none, and of the blocks and regions that those make.
    pub(crate) fn neutral() -> Cx {
        static NEUTRAL: LazyLock<Cx> = LazyLock::new(Host::create);
        *NEUTRAL
    }

    #[inline]
    pub(crate) fn find(serial: u32) -> Option<Cx> {
        // SAFETY: an entry is zero or a host that has not been destroyed, and C must not destroy a context while a call
        // uses it.
        unsafe { std::ptr::with_exposed_provenance::<Self>(HOSTS.get(serial) as usize).as_ref() }
    }

    /// The host of the context that a pass or a pattern is run in, which need not be the one that it was made for.
    pub(crate) fn of(context: &Context) -> Result<Cx> {
        Self::find(context.serial()).expected("a context that was made through the C API")
    }

    /// Runs the client's deleters while they can still use the context, and then frees it.
    pub(crate) fn destroy(serial: u32) {
        let Some(cx) = Self::find(serial) else { return };
        Handlers::detach_all(cx);
        let deleters = std::mem::take(&mut *lock(&cx.deleters));
        deleters.into_iter().for_each(|delete| delete());
        cx.aliases.release_all();
        let host = std::ptr::with_exposed_provenance_mut::<Self>(HOSTS.replace(serial, 0) as usize);
        if !host.is_null() {
            // SAFETY: the address is that of the box from `create`, and only one caller can take it from the table.
            drop(unsafe { Box::from_raw(host) });
        }
    }

    /// Access for changing the IR.
    pub(crate) fn ir(&self) -> Ir<'_> {
        Ir::new(self)
    }

    /// An error that [`report`](Self::report) says nothing about.
    pub(crate) fn silent_error() -> Error {
        Error::new(ALREADY_REPORTED)
    }

    /// Gives each diagnostic of an error to the handlers.
    pub(crate) fn report(&self, error: &Error) {
        let spoken = error.diagnostics().iter().filter(|diagnostic| !diagnostic.message().ends_with(ALREADY_REPORTED));
        spoken.for_each(|diagnostic| self.emit(diagnostic));
    }

    /// The note that shows the op that a diagnostic is about.
    pub(crate) fn current_op_note(&self, diagnostic: &Diagnostic) -> Option<Diagnostic> {
        let (cx, op) = (&self.context, diagnostic.op().filter(|op| op.is_live(self))?);
        Some(Diagnostic::new(Severity::Note, message!(cx, "see current operation: {}", op)).at(cx, op.location(cx)))
    }
}

impl Deref for Host {
    type Target = Context;

    #[inline]
    fn deref(&self) -> &Context {
        &self.context
    }
}
