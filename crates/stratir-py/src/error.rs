//! Turning refusals and diagnostics into Python exceptions.

use std::fmt::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};

use pyo3::exceptions::{PyException, PyRuntimeError};

use crate::diagnostics::{self, DiagnosticInfo};
use crate::prelude::*;

pub(crate) trait OrRaise<T> {
    /// For a misuse of the API.
    fn or_value_error(self) -> PyResult<T>;

    /// For a failure that MLIR reports with diagnostics.
    fn or_mlir_error(self, context: &Bound<'_, Context>, summary: &str) -> PyResult<T>;
}

impl<T> OrRaise<T> for raw::Result<T> {
    #[inline]
    fn or_value_error(self) -> PyResult<T> {
        self.map_err(|error| value_error(describe(&error)))
    }

    #[inline]
    fn or_mlir_error(self, context: &Bound<'_, Context>, summary: &str) -> PyResult<T> {
        self.map_err(|error| mlir_error(context, summary, error.diagnostics()).unwrap_or_else(|failure| failure))
    }
}

/// The messages of an error and of its notes, on one line.
#[cold]
pub(crate) fn describe(error: &raw::Error) -> String {
    let mut text = error.message().to_owned();
    for note in error.diagnostics().iter().take(1).flat_map(raw::Diagnostic::notes) {
        _ = write!(text, "; {}", note.message());
    }
    text
}

#[cold]
pub(crate) fn mlir_error(context: &Bound<'_, Context>, summary: &str, errors: &[raw::Diagnostic]) -> PyResult<PyErr> {
    if let Some(exception) = crate::define::take_raised() {
        return Ok(exception);
    }
    let mut captured = Vec::new();
    for diagnostic in errors {
        if diagnostic.severity() == raw::Severity::Error && !context.get().handlers.receive_errors() {
            captured.push(DiagnosticInfo::of(context, diagnostic)?);
        } else {
            diagnostics::deliver(context, diagnostic)?;
        }
    }
    let class = python_item!(context.py(), "stratir._support", "MLIRError")?;
    Ok(PyErr::from_value(class.call1((summary, captured))?))
}

#[cold]
pub(crate) fn value_error(message: impl Into<String>) -> PyErr {
    pyo3::exceptions::PyValueError::new_err(message.into())
}

#[cold]
pub(crate) fn index_error(message: impl Into<String>) -> PyErr {
    pyo3::exceptions::PyIndexError::new_err(message.into())
}

#[cold]
pub(crate) fn foreign(noun: &str) -> PyErr {
    value_error(format!("the {noun} belongs to another context"))
}

/// Runs code that may count on verified IR. Python can hand it any other, and must get an ordinary exception then.
pub(crate) fn catch_panic<R>(code: impl FnOnce() -> R) -> PyResult<R> {
    catch_unwind(AssertUnwindSafe(code)).map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str).or_else(|| payload.downcast_ref().copied());
        PyRuntimeError::new_err(format!("the IR is invalid, or stratir has a bug: {}", text.unwrap_or("a panic")))
    })
}

/// For the callback of a walk, upstream raises a `RuntimeError`, and programs catch that. An exit or an interrupt stays what it is.
pub(crate) fn raised_in_callback(py: Python<'_>, error: PyErr) -> PyErr {
    if !error.is_instance_of::<PyException>(py) {
        return error;
    }
    let outer = PyRuntimeError::new_err(format!("Exception raised in callback: {error}"));
    outer.set_cause(py, Some(error));
    outer
}
