//! Each thread's stack of `with` blocks, which gives the default context, location and insertion point.

use std::cell::RefCell;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use pyo3::exceptions::PyRuntimeError;

use crate::insertion_point::InsertionPoint;
use crate::prelude::*;

struct Frame {
    /// The address of the object that was entered. One of the other fields keeps it alive.
    entered: usize,
    context: Py<Context>,
    location: Option<Py<Location>>,
    point: Option<Py<InsertionPoint>>,
}

thread_local!(static FRAMES: RefCell<Vec<Frame>> = const { RefCell::new(Vec::new()) });

/// Enters a context, a location or an insertion point. What is not given is inherited if the context stays the same.
pub(crate) fn push(entered: &Bound<'_, PyAny>, context: &Py<Context>) {
    let py = entered.py();
    let mut frame = Frame {
        entered: entered.as_ptr().addr(),
        context: context.clone_ref(py),
        location: entered.cast().ok().map(|location| location.clone().unbind()),
        point: entered.cast().ok().map(|point| point.clone().unbind()),
    };
    FRAMES.with_borrow_mut(|frames| {
        if let Some(outer) = frames.last().filter(|outer| outer.context.is(context)) {
            frame.location = frame.location.take().or_else(|| Some(outer.location.as_ref()?.clone_ref(py)));
            frame.point = frame.point.take().or_else(|| Some(outer.point.as_ref()?.clone_ref(py)));
        }
        frames.push(frame);
    });
}

pub(crate) fn pop(entered: &Bound<'_, PyAny>, noun: &str) -> PyResult<()> {
    let frame = FRAMES.with_borrow_mut(|frames| frames.pop_if(|frame| frame.entered == entered.as_ptr().addr()));
    frame.map(drop).ok_or_else(|| PyRuntimeError::new_err(format!("Unbalanced {noun} enter/exit")))
}

#[inline]
fn innermost<'py, T>(py: Python<'py>, field: impl FnOnce(&Frame) -> Option<&Py<T>>) -> Option<Bound<'py, T>> {
    FRAMES.with_borrow(|frames| Some(field(frames.last()?)?.bind(py).clone()))
}

pub(crate) fn current_context(py: Python<'_>) -> Option<Bound<'_, Context>> {
    innermost(py, |frame| Some(&frame.context))
}

pub(crate) fn current_location(py: Python<'_>) -> Option<Bound<'_, Location>> {
    innermost(py, |frame| frame.location.as_ref())
}

pub(crate) fn current_point(py: Python<'_>) -> Option<Bound<'_, InsertionPoint>> {
    innermost(py, |frame| frame.point.as_ref())
}

#[cold]
fn missing(class: &str, keyword: &str, statement: &str) -> PyErr {
    PyRuntimeError::new_err(format!(
        "An MLIR function requires a {class} but none was provided in the call or from the surrounding environment. \
         Pass '{keyword}=', or use 'with {statement}:'"
    ))
}

/// The context that was given, or else the current one.
#[inline]
pub(crate) fn context_or_current<'py>(py: Python<'py>, given: MaybeContext<'py>) -> PyResult<Bound<'py, Context>> {
    given.or_else(|| current_context(py)).ok_or_else(|| missing("Context", "context", "Context()"))
}

/// The location that was given, or else the current one.
#[inline]
pub(crate) fn location_or_current<'py>(py: Python<'py>, given: MaybeLocation<'py>) -> PyResult<Bound<'py, Location>> {
    given.or_else(|| current_location(py)).ok_or_else(|| missing("Location", "loc", "Location.unknown()"))
}

static HAS_LOCATION_HOOK: AtomicBool = AtomicBool::new(false);
static LOCATION_HOOK: Mutex<Option<Py<PyAny>>> = Mutex::new(None);

/// Sets the function that chooses the location of each new op from the one given. Returns the former hook.
#[pyfunction]
pub(crate) fn _set_location_hook(hook: Option<Py<PyAny>>) -> Option<Py<PyAny>> {
    HAS_LOCATION_HOOK.store(hook.is_some(), Relaxed);
    std::mem::replace(&mut locked(&LOCATION_HOOK), hook)
}

/// The location of a new op.
#[inline]
pub(crate) fn op_location<'py>(py: Python<'py>, mut given: MaybeLocation<'py>) -> PyResult<Bound<'py, Location>> {
    if HAS_LOCATION_HOOK.load(Relaxed) {
        let hook = locked(&LOCATION_HOOK).as_ref().map(|hook| hook.bind(py).clone());
        if let Some(hook) = hook {
            given = hook.call1((given,))?.extract()?;
        }
    }
    location_or_current(py, given)
}

/// A class attribute whose value depends on the thread's `with` blocks.
#[pyclass(frozen, name = "_Current", module = "stratir.ir")]
pub(crate) struct Current(pub(crate) for<'py> fn(Python<'py>) -> Object<'py>);

#[pymethods]
impl Current {
    fn __get__<'py>(&self, instance: &Bound<'py, PyAny>, _class: &Bound<'py, PyAny>) -> Object<'py> {
        self.0(instance.py())
    }
}
