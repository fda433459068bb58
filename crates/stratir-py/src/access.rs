//! Access to the IR of a context: the lock's guard, edits, and long jobs that run without the GIL.

use std::mem::ManuallyDrop;
use std::ops::Deref;
use std::rc::Rc;
use std::sync::atomic::Ordering::Relaxed;

use pyo3::exceptions::PyRuntimeError;
use scoped_tls_hkt::scoped_thread_local;
use stratir::{Ir, Listener};

use crate::error::catch_panic;
use crate::prelude::*;

/// Proof that this thread may read and change the IR of a context.
pub(crate) struct Access<'a> {
    context: &'a Context,
    py: Python<'a>,
}

impl Context {
    #[inline]
    pub(crate) fn access<'a>(&'a self, py: Python<'a>) -> PyResult<Access<'a>> {
        self.lock.acquire(py)?;
        Ok(Access { context: self, py })
    }

    /// Does work that neither runs Python code nor starts a [job](Access::job). The GIL then keeps other threads out,
    /// so the lock is not taken. `Send` keeps the means of calling Python out of the closure.
    #[inline(always)]
    pub(crate) fn briefly<R>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Access<'_>) -> PyResult<R> + Send,
    ) -> PyResult<R> {
        self.lock.wait_for_others(py)?;
        work(&ManuallyDrop::new(Access { context: self, py }))
    }

    /// Like [`access`](Self::access), for a caller that goes on to a [job](Access::job).
    pub(crate) fn access_for_job<'a>(&'a self, py: Python<'a>) -> PyResult<Access<'a>> {
        self.lock.give_way(py);
        self.access(py)
    }

    /// Runs the Python code of a pass or a pattern. Its edits are kept to `scope`, because the driver that called it
    /// relies on the rest, and are reported to the listener of `ir`.
    pub(crate) fn call_back<R>(&self, ir: &mut Ir<'_>, scope: raw::Op, code: impl FnOnce() -> R) -> PyResult<R> {
        if !self.lock.is_held_here() {
            return Err(PyRuntimeError::new_err("Python code cannot be called from a worker thread"));
        }
        let listener = ir.set_listener(None);
        ir.set_listener(listener.clone());
        let outer = locked(&self.scope).replace(scope);
        self.has_scope.store(true, Relaxed);
        let outcome = catch_panic(|| match listener {
            Some(listener) => DRIVER.set((&*self.raw, &*listener), code),
            None => code(),
        });
        self.has_scope.store(outer.is_some(), Relaxed);
        *locked(&self.scope) = outer;
        outcome
    }

    /// A writer for the thread that has access.
    #[inline]
    pub(crate) fn writer(&self) -> Ir<'_> {
        if self.has_scope.load(Relaxed) { self.scoped_writer() } else { Ir::new(&self.raw) }
    }

    #[cold]
    fn scoped_writer(&self) -> Ir<'_> {
        self.callback_edits.fetch_add(1, Relaxed);
        let mut ir = locked(&self.scope).map_or_else(|| Ir::new(&self.raw), |scope| Ir::scoped(&self.raw, scope));
        if DRIVER.is_set() {
            ir.set_listener(Some(Rc::new(ToDriver)));
        }
        ir
    }
}

impl<'a> Access<'a> {
    pub(crate) fn context(&self) -> &'a Context {
        self.context
    }

    /// Changes the IR. A refusal is a `ValueError`.
    #[inline(always)]
    pub(crate) fn edit<R>(&self, change: impl FnOnce(&mut Ir<'_>) -> raw::Result<R>) -> PyResult<R> {
        if self.context.is_read_only.load(Relaxed) {
            return Err(value_error("a verifier or a fold cannot change the IR"));
        }
        change(&mut self.context.writer()).or_value_error()
    }

    /// Does long work while other Python threads run. It raises what a dialect's hook has raised meanwhile.
    pub(crate) fn job<R: Send>(&self, work: impl FnOnce(&raw::Context) -> R + Send) -> PyResult<R> {
        let cx = &*self.context.raw;
        let outcome = self.py.detach(|| catch_panic(|| work(cx)));
        crate::define::take_raised().map_or(outcome, Err)
    }
}

impl Deref for Access<'_> {
    type Target = raw::Context;

    #[inline]
    fn deref(&self) -> &raw::Context {
        &self.context.raw
    }
}

impl Drop for Access<'_> {
    #[inline]
    fn drop(&mut self) {
        if self.context.roots.has_abandoned() && self.context.lock.is_held_once() {
            self.context.roots.free_abandoned(&self.context.raw);
        }
        self.context.lock.release();
    }
}

scoped_thread_local!(static DRIVER: for<'a> (&'a raw::Context, &'a (dyn Listener + 'a)));

/// Passes what Python code changes on to the rewrite driver that called it.
struct ToDriver;

macro_rules! forward {
    ($($event:ident($($argument:ident: $ty:ty),*);)*) => {$(
        fn $event(&self, cx: &raw::Context, $($argument: $ty),*) {
            DRIVER.with(|(driven, listener)| {
                if std::ptr::eq(driven, cx) {
                    listener.$event(cx, $($argument),*);
                }
            });
        }
    )*};
}

impl Listener for ToDriver {
    forward! {
        op_inserted(op: raw::Op);
        op_modified(op: raw::Op);
        op_replaced(op: raw::Op, replacements: &[raw::Value]);
        op_erased(op: raw::Op);
        block_inserted(block: raw::Block);
        block_erased(block: raw::Block);
    }
}
