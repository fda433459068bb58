//! Running a pass manager or a rewrite driver without the GIL, and calling Python back from inside it.

use std::sync::Mutex;

use scoped_tls_hkt::scoped_thread_local;
use stratir::Ir;

use crate::diagnostics::{deliver_queued, take_queued};
use crate::error::mlir_error;
use crate::operation::OpView;
use crate::prelude::*;
use crate::stack;

struct Run {
    root: Held<raw::Op>,
    /// The exception that a callback has raised. No other is called after it.
    raised: Mutex<Option<PyErr>>,
}

scoped_thread_local!(static RUN: Run);

/// Has `work` transform `root`. It may be relied on to get verified IR unless `verify` is off.
pub(crate) fn drive<R: Send>(
    py: Python<'_>,
    root: &Held<raw::Op>,
    verify: bool,
    failure: &str,
    work: impl FnOnce(&mut Ir<'_>) -> raw::Result<R> + Send,
) -> PyResult<R> {
    let (context, run) = (root.context(py), Run { root: root.clone(), raised: Mutex::default() });
    let (cx, state) = (root.access_for_job(py)?, context.get());
    cx.edit(|ir| ir.check_writable(root.raw))?;
    let outcome = cx.job(|cx| {
        if verify {
            raw::verify(cx, root.raw)?;
        }
        RUN.set(&run, || work(&mut state.writer()))
    });
    drop(cx);
    let raised = locked(&run.raised).take();
    match (raised, outcome?) {
        (Some(exception), _) => deliver_queued(context).and(Err(exception)),
        (None, Ok(result)) => deliver_queued(context).map(|()| result),
        (None, Err(error)) => {
            Err(mlir_error(context, failure, &[&take_queued(context), error.diagnostics()].concat())?)
        }
    }
}

/// Calls Python with `op`, from inside [`drive`]. It may change only what is in `scope`.
///
/// If the thread has no current location in this context, that of the op stands in.
pub(crate) fn call_with_op<R>(
    ir: &mut Ir<'_>,
    op: raw::Op,
    scope: raw::Op,
    code: impl FnOnce(Bound<'_, PyAny>) -> PyResult<R>,
) -> raw::Result<R> {
    if !RUN.is_set() {
        return Err(raw::Error::new("Python code cannot be called from a worker thread"));
    }
    RUN.with(|run| {
        let failure = || raw::Error::new("Python code raised an exception");
        if locked(&run.raised).is_some() {
            return Err(failure());
        }
        let outcome = Python::attach(|py| {
            let context = run.root.context(py);
            let has_location = stack::current_location(py).is_some_and(|it| it.get().context.is(context));
            let location = (!has_location).then(|| op.location(ir).wrap(context)).transpose()?;
            location.iter().for_each(|location| stack::push(location, context.as_unbound()));
            let outcome = context.get().call_back(ir, scope, || code(OpView::wrap(py, run.root.with(op))?));
            let left = location.iter().try_for_each(|location| stack::pop(location, "Location"));
            outcome?.and_then(|result| left.map(|()| result))
        });
        outcome.map_err(|exception| {
            *locked(&run.raised) = Some(exception);
            failure()
        })
    })
}
