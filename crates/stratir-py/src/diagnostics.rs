//! Diagnostics, and the Python handlers that receive them.
//!
//! What is emitted during a job is queued and delivered afterwards by the thread that started it. A worker thread
//! could not run a handler, which needs the GIL and may want the context's lock.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use pyo3::{PyTraverseError, PyVisit};

use crate::convert::print_to_stderr;
use crate::prelude::*;

#[derive(Default)]
struct HandlerState {
    is_detached: AtomicBool,
    had_error: AtomicBool,
}

#[derive(Default)]
pub(crate) struct Handlers {
    attached: Mutex<Vec<(Py<PyAny>, Arc<HandlerState>)>>,
    queued: Arc<Mutex<Vec<raw::Diagnostic>>>,
    receive_errors: AtomicBool,
}

impl Handlers {
    pub(crate) fn listening_to(cx: &raw::Context) -> Self {
        let handlers = Self::default();
        let queued = handlers.queued.clone();
        cx.add_diagnostic_handler(move |_, diagnostic| {
            locked(&queued).push(diagnostic.clone());
            true
        });
        handlers
    }

    pub(crate) fn receive_errors(&self) -> bool {
        self.receive_errors.load(Relaxed)
    }

    pub(crate) fn set_receive_errors(&self, receive: bool) {
        self.receive_errors.store(receive, Relaxed);
    }

    pub(crate) fn traverse(&self, visit: &PyVisit<'_>) -> Result<(), PyTraverseError> {
        locked(&self.attached).iter().try_for_each(|(callback, _)| visit.call(callback))
    }

    pub(crate) fn clear(&self) {
        let attached = std::mem::take(&mut *locked(&self.attached));
        drop(attached);
    }
}

/// Delivers what has been emitted in the context since the last call.
pub(crate) fn deliver_queued(context: &Bound<'_, Context>) -> PyResult<()> {
    take_queued(context).iter().try_for_each(|diagnostic| deliver(context, diagnostic))
}

pub(crate) fn take_queued(context: &Bound<'_, Context>) -> Vec<raw::Diagnostic> {
    std::mem::take(&mut locked(&context.get().handlers.queued))
}

/// Offers a diagnostic to the handlers, newest first, and writes it to standard error if none takes it.
pub(crate) fn deliver(context: &Bound<'_, Context>, diagnostic: &raw::Diagnostic) -> PyResult<()> {
    let py = context.py();
    let attached = &context.get().handlers.attached;
    let attached: Vec<_> = locked(attached).iter().map(|(call, state)| (call.clone_ref(py), state.clone())).collect();
    for (callback, state) in attached.iter().rev().filter(|(_, state)| !state.is_detached.load(Relaxed)) {
        let expired = Arc::new(AtomicBool::new(false));
        let lent =
            Diagnostic { info: Py::new(py, DiagnosticInfo::of(context, diagnostic)?)?, expired: expired.clone() };
        let verdict = callback.bind(py).call1((lent,)).and_then(|verdict| verdict.is_truthy());
        expired.store(true, Relaxed);
        if verdict.inspect_err(|_| state.had_error.store(true, Relaxed))? {
            return Ok(());
        }
    }
    print_to_stderr(py, &diagnostic.to_string())
}

/// An attached diagnostic callback. Leaving a `with` block on it detaches it.
#[pyclass(frozen, module = "stratir.ir")]
pub(crate) struct DiagnosticHandler {
    context: Py<Context>,
    state: Arc<HandlerState>,
}

impl DiagnosticHandler {
    pub(crate) fn attach(context: &Bound<'_, Context>, callback: Py<PyAny>) -> Self {
        let state = Arc::<HandlerState>::default();
        locked(&context.get().handlers.attached).push((callback, state.clone()));
        Self { context: context.clone().unbind(), state }
    }
}

#[pymethods]
impl DiagnosticHandler {
    /// Stops the calls. Detaching again does nothing.
    fn detach(&self) {
        self.state.is_detached.store(true, Relaxed);
        let mut attached = locked(&self.context.get().handlers.attached);
        let removed =
            attached.iter().position(|(_, state)| Arc::ptr_eq(state, &self.state)).map(|at| attached.remove(at));
        // Dropping the callback may run Python code.
        drop(attached);
        drop(removed);
    }

    /// Whether the callback is still called.
    #[getter]
    fn attached(&self) -> bool {
        !self.state.is_detached.load(Relaxed)
    }

    /// Whether the callback has ever raised.
    #[getter]
    fn had_error(&self) -> bool {
        self.state.had_error.load(Relaxed)
    }

    fn __enter__(slf: Bound<'_, Self>) -> Bound<'_, Self> {
        slf
    }

    #[pyo3(signature = (*_exception))]
    fn __exit__(&self, _exception: &Bound<'_, PyTuple>) {
        self.detach();
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.context)
    }
}

/// A diagnostic that may be kept.
#[pyclass(frozen, module = "stratir.ir")]
pub(crate) struct DiagnosticInfo {
    /// How grave it is.
    #[pyo3(get)]
    severity: Py<PyAny>,
    /// Where it points.
    #[pyo3(get)]
    location: Py<PyAny>,
    /// Its text.
    #[pyo3(get)]
    message: String,
    notes: Vec<Py<DiagnosticInfo>>,
}

impl DiagnosticInfo {
    pub(crate) fn of(context: &Bound<'_, Context>, diagnostic: &raw::Diagnostic) -> PyResult<Self> {
        let (py, cx) = (context.py(), &context.get().raw);
        let severity = diagnostic.severity().to_string().to_uppercase();
        let location = diagnostic.location().filter(|&location| raw::Attribute::from(location).check(cx).is_ok());
        let notes = diagnostic.notes().iter().map(|note| Py::new(py, Self::of(context, note)?));
        Ok(Self {
            severity: python_item!(py, "stratir._support", "DiagnosticSeverity")?.get_item(severity)?.unbind(),
            location: location.unwrap_or_else(|| raw::Location::unknown(cx)).wrap(context)?.unbind(),
            message: diagnostic.message().to_owned(),
            notes: notes.collect::<PyResult<_>>()?,
        })
    }
}

#[pymethods]
impl DiagnosticInfo {
    #[new]
    fn new(py: Python<'_>, diag: &Diagnostic) -> PyResult<Py<Self>> {
        diag.info()?;
        Ok(diag.info.clone_ref(py))
    }

    /// The notes that go with it.
    #[getter]
    fn notes(&self, py: Python<'_>) -> Vec<Py<Self>> {
        self.notes.iter().map(|note| note.clone_ref(py)).collect()
    }

    fn __str__(&self) -> &str {
        &self.message
    }
}

/// A diagnostic that is lent to a handler for one call. `DiagnosticInfo(diagnostic)` can be kept for longer.
#[pyclass(frozen, module = "stratir.ir")]
pub(crate) struct Diagnostic {
    info: Py<DiagnosticInfo>,
    expired: Arc<AtomicBool>,
}

impl Diagnostic {
    fn info(&self) -> PyResult<&DiagnosticInfo> {
        if self.expired.load(Relaxed) {
            return Err(value_error("Diagnostic is invalid (used outside of callback)"));
        }
        Ok(self.info.get())
    }
}

#[pymethods]
impl Diagnostic {
    /// How grave it is.
    #[getter]
    fn severity(&self) -> PyResult<&Py<PyAny>> {
        Ok(&self.info()?.severity)
    }

    /// Where it points.
    #[getter]
    fn location(&self) -> PyResult<&Py<PyAny>> {
        Ok(&self.info()?.location)
    }

    /// Its text.
    #[getter]
    fn message(&self) -> PyResult<&str> {
        Ok(&self.info()?.message)
    }

    /// The notes that go with it.
    #[getter]
    fn notes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let lend = |note: &Py<DiagnosticInfo>| Self { info: note.clone_ref(py), expired: self.expired.clone() };
        PyTuple::new(py, self.info()?.notes.iter().map(lend))
    }

    fn __str__(&self) -> &str {
        self.message().unwrap_or("<Invalid Diagnostic>")
    }
}
