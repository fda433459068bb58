//! Calls the Python functions of a definition.
//!
//! A context that has any uses no worker threads. So the hook of an op runs on the thread that holds the context's
//! lock, and needs only the GIL, which no thread holds while it waits for that lock.

use std::cell::RefCell;
use std::sync::atomic::Ordering::Relaxed;

use pyo3::exceptions::PyRuntimeError;
use stratir::Ir;
use stratir::define::{FoldResult, Folded, PatternResult};

use crate::convert::for_each;
use crate::operation::OpView;
use crate::ownership::Tree;
use crate::prelude::*;
use crate::value::Value;

thread_local! {
    /// The exception that a hook has raised, until the job that it ran in ends or its failure is reported.
    static RAISED: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

pub(crate) fn take_raised() -> Option<PyErr> {
    RAISED.take()
}

fn contexts(py: Python<'_>) -> PyResult<&Bound<'_, PyAny>> {
    python_item!(py, "stratir.define._hooks", "contexts")
}

/// A definition belongs to no context, so a hook finds the Python object by the address of the one that it is given.
pub(super) fn remember(context: &Bound<'_, Context>) -> PyResult<()> {
    contexts(context.py())?.set_item(std::ptr::from_ref(&*context.get().raw).addr(), context)
}

/// Runs Python code, unless an exception is already on its way out.
fn call<R>(cx: &raw::Context, code: impl FnOnce(&Bound<'_, Context>) -> PyResult<R>) -> raw::Result<R> {
    let failure = || raw::Error::new("Python code raised an exception");
    if RAISED.with_borrow(Option::is_some) {
        return Err(failure());
    }
    Python::attach(|py| {
        let context = contexts(py).and_then(|all| all.get_item(std::ptr::from_ref(cx).addr()));
        context.and_then(|context| code(context.cast()?)).map_err(|exception| {
            drop(RAISED.replace(Some(exception)));
            failure()
        })
    })
}

/// Lends `op` to code that may only read the IR, because its caller is in the middle of a walk.
fn lend<'py, R>(
    context: &Bound<'py, Context>,
    op: raw::Op,
    code: impl FnOnce(Bound<'py, PyAny>) -> PyResult<R>,
) -> PyResult<R> {
    let state = context.get();
    if !state.lock.is_held_here() {
        return Err(PyRuntimeError::new_err("Python code cannot be called from a worker thread"));
    }
    let tree = state.roots.tree_of(&state.raw, op).unwrap_or_else(|| Tree::unowned(context));
    let outer = state.is_read_only.swap(true, Relaxed);
    let outcome = OpView::wrap(context.py(), Held { raw: op, tree }).and_then(code);
    state.is_read_only.store(outer, Relaxed);
    outcome
}

/// `hook` takes the op, and returns what is wrong with it or `None`.
pub(super) fn verify_op(hook: &Py<PyAny>, cx: &raw::Context, op: raw::Op) -> raw::Result<()> {
    let fault: Option<String> = call(cx, |context| {
        // Printing verifies, so a hook that prints would otherwise call itself without end.
        if context.get().is_read_only.load(Relaxed) {
            return Ok(None);
        }
        lend(context, op, |op| hook.bind(op.py()).call1((op,))?.extract())
    })?;
    fault.map_or(Ok(()), |fault| Err(op.op_error(cx, fault)))
}

/// `hook` takes the context and the parameters, and returns what is wrong with them or `None`.
pub(super) fn verify_parameters(
    hook: &Py<PyAny>,
    cx: &raw::Context,
    parameters: &[Option<raw::Attribute>],
) -> raw::Result<()> {
    let fault: Option<String> =
        call(cx, |context| hook.bind(context.py()).call1((context, parameters.wrap(context)?))?.extract())?;
    fault.map_or(Ok(()), |fault| Err(raw::Error::new(fault)))
}

/// `hook` takes the op and the constants, and returns a value or an attribute for each result, or for none.
pub(super) fn fold(
    hook: &Py<PyAny>,
    cx: &raw::Context,
    op: raw::Op,
    constants: &[Option<raw::Attribute>],
) -> Option<Folded> {
    let results = call(cx, |context| {
        let (py, mut results) = (context.py(), Vec::new());
        let returned = lend(context, op, |op| hook.bind(py).call1((op, constants.wrap(context)?)))?;
        let cx = context.get().access(py)?;
        for_each(&returned, |_, item| {
            results.push(match raw::Attribute::of(item) {
                Some(constant) => FoldResult::from(constant.within(context)?),
                None => Value::of_operand(item, &cx)?.into(),
            });
            Ok(())
        })?;
        Ok(results)
    });
    let mut results = results.ok()?;
    if results.len() > 1 { Some(Folded::Many(results)) } else { results.pop().map(Folded::One) }
}

/// `hook` is a pattern. It may change what is in the nearest isolated op around its own.
pub(super) fn canonicalize(hook: &Py<PyAny>, ir: &mut Ir<'_>, op: raw::Op) -> PatternResult {
    let cx = ir.context();
    let scope = crate::rewrite::isolated_scope(cx, op.parent_op(cx).unwrap_or(op));
    call(cx, |context| Ok(crate::rewrite::try_pattern(ir, op, scope, context.get(), hook)))?
}
