//! `Context`, and what it knows about dialects.

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use pyo3::{PyTraverseError, PyVisit};

use crate::diagnostics::{DiagnosticHandler, Handlers};
use crate::lock::ReentrantLock;
use crate::memo::Memo;
use crate::ownership::Roots;
use crate::prelude::*;
use crate::stack::{self, Current};

/// Owns types, attributes and IR. It is freed when nothing made in it is referenced any more.
///
/// All of stratir's dialects are known in every context. `with context:` makes it the default for the thread.
#[pyclass(frozen, subclass, dict, weakref, module = "stratir.ir")]
pub(crate) struct Context {
    /// Boxed, because it is more strictly aligned than Python aligns its objects.
    pub(crate) raw: Box<raw::Context>,
    pub(crate) lock: ReentrantLock,
    pub(crate) roots: Roots,
    pub(crate) handlers: Handlers,
    /// The op that a Python pass or pattern is running on. The flag saves other edits from locking it.
    pub(crate) scope: Mutex<Option<raw::Op>>,
    pub(crate) has_scope: AtomicBool,
    /// Counts the edits made in a scope, which tells whether a pattern has done anything.
    pub(crate) callback_edits: AtomicU64,
    /// Whether it has a dialect with hooks in Python, which no worker thread could call.
    pub(crate) has_hooks: AtomicBool,
    /// Whether a hook is running that may not change the IR.
    pub(crate) is_read_only: AtomicBool,
    op_name_strings: Memo<(raw::OpName, Py<PyString>)>,
    registered_op_names: Memo<raw::OpName>,
}

impl Context {
    /// The name of an op. Each is made once, so that it is cheap to get, compare and look up.
    #[inline]
    pub(crate) fn op_name_string<'py>(&self, py: Python<'py>, name: raw::OpName) -> Bound<'py, PyString> {
        let (strings, hash) = (&self.op_name_strings, hash_of(name));
        let add = || strings.insert(hash, (name, PyString::new(py, name.as_str(&self.raw)).unbind()));
        strings.find(hash, |entry| entry.0 == name).unwrap_or_else(add).1.bind(py).clone()
    }

    /// The op name with this text. One that is not registered is not remembered, since its dialect may yet be loaded.
    #[inline]
    pub(crate) fn op_name(&self, text: &str) -> raw::OpName {
        let (names, hash) = (&self.registered_op_names, hash_of(text));
        names.find(hash, |name| name.as_str(&self.raw) == text).copied().unwrap_or_else(|| {
            let name = raw::OpName::new(&self.raw, text);
            if name.def(&self.raw).is_some() { *names.insert(hash, name) } else { name }
        })
    }
}

#[pymethods]
impl Context {
    #[new]
    #[pyo3(signature = (*_args, **_kwargs))]
    fn new(_args: &Bound<'_, PyTuple>, _kwargs: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        let raw = Box::new(raw::Context::new());
        raw::dialects::all().try_for_each(|dialect| raw.register_dialect(dialect)).or_value_error()?;
        Ok(Self {
            handlers: Handlers::listening_to(&raw),
            raw,
            lock: ReentrantLock::default(),
            roots: Roots::default(),
            scope: Mutex::default(),
            has_scope: AtomicBool::default(),
            callback_edits: AtomicU64::default(),
            has_hooks: AtomicBool::default(),
            is_read_only: AtomicBool::default(),
            op_name_strings: Memo::default(),
            registered_op_names: Memo::default(),
        })
    }

    #[pyo3(signature = (load_on_create_dialects = None, thread_pool = None))]
    fn __init__(
        slf: &Bound<'_, Self>,
        load_on_create_dialects: Option<Vec<String>>,
        thread_pool: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<()> {
        for name in load_on_create_dialects.unwrap_or_default() {
            Self::get_dialect_descriptor(slf, &name)?;
        }
        thread_pool.map_or(Ok(()), |pool| slf.get().set_thread_pool(pool))
    }

    #[classattr]
    fn current() -> Current {
        Current(|py| Ok(stack::current_context(py).into_pyobject(py)?))
    }

    fn __enter__(slf: Bound<'_, Self>) -> Bound<'_, Self> {
        stack::push(slf.as_any(), slf.as_unbound());
        slf
    }

    #[pyo3(signature = (*_exception))]
    fn __exit__(slf: &Bound<'_, Self>, _exception: &Bound<'_, PyTuple>) -> PyResult<()> {
        stack::pop(slf.as_any(), "Context")
    }

    /// Whether ops, types and attributes of unknown dialects are accepted.
    #[getter]
    fn allow_unregistered_dialects(&self) -> bool {
        self.raw.allows_unregistered_dialects()
    }

    #[setter]
    fn set_allow_unregistered_dialects(&self, allow: bool) {
        self.raw.allow_unregistered_dialects(allow);
    }

    /// Whether errors go to the diagnostic handlers, instead of into the `MLIRError` that is raised.
    #[getter]
    fn emit_error_diagnostics(&self) -> bool {
        self.handlers.receive_errors()
    }

    #[setter]
    fn set_emit_error_diagnostics(&self, emit: bool) {
        self.handlers.set_receive_errors(emit);
    }

    /// Has `callback` called with each diagnostic. It returns true to keep one from the older handlers.
    fn attach_diagnostic_handler(slf: &Bound<'_, Self>, callback: Py<PyAny>) -> DiagnosticHandler {
        DiagnosticHandler::attach(slf, callback)
    }

    /// Lets large jobs use several threads, or not. The results are the same either way.
    fn enable_multithreading(&self, enable: bool) {
        self.raw.enable_multithreading(enable && !self.has_hooks.load(Relaxed));
    }

    /// How many threads a large job may use.
    fn get_num_threads(&self) -> usize {
        let available = std::thread::available_parallelism().map_or(1, usize::from);
        if self.raw.is_multithreading_enabled() { available } else { 1 }
    }

    /// Enables multithreading. All contexts share one pool, which every `ThreadPool` stands for.
    fn set_thread_pool(&self, pool: &Bound<'_, PyAny>) -> PyResult<()> {
        if !pool.is_instance(python_item!(pool.py(), "stratir._support", "ThreadPool")?)? {
            return Err(crate::convert::wrong_type("ThreadPool", pool));
        }
        self.enable_multithreading(true);
        Ok(())
    }

    /// Whether a dialect defines the op of this full name.
    fn is_registered_operation(&self, operation_name: &str) -> bool {
        self.op_name(operation_name).def(&self.raw).is_some()
    }

    /// The dialects, by index or attribute: `context.dialects.arith`.
    #[getter]
    fn dialects<'py>(slf: &Bound<'py, Self>) -> Object<'py> {
        python_item!(slf.py(), "stratir._registry", "Dialects")?.call1((slf,))
    }

    /// Short for `dialects`.
    #[getter]
    fn d<'py>(slf: &Bound<'py, Self>) -> Object<'py> {
        Self::dialects(slf)
    }

    /// The descriptor of a dialect. An unknown name is a `ValueError`.
    fn get_dialect_descriptor<'py>(slf: &Bound<'py, Self>, dialect_name: &str) -> Object<'py> {
        if slf.get().raw.dialect(dialect_name).is_none() {
            return Err(value_error(format!("Dialect '{dialect_name}' not found")));
        }
        python_item!(slf.py(), "stratir._registry", "DialectDescriptor")?.call1((dialect_name,))
    }

    /// Accepts a registry. Each holds all the dialects, and so does the context already.
    fn append_dialect_registry(&self, registry: &Bound<'_, PyAny>) -> PyResult<()> {
        let is_registry = registry.is_instance(python_item!(registry.py(), "stratir._registry", "DialectRegistry")?)?;
        if is_registry { Ok(()) } else { Err(crate::convert::wrong_type("DialectRegistry", registry)) }
    }

    /// Has nothing to do: a context has all dialects from the start, and each costs nothing until it is used.
    fn load_all_available_dialects(&self) {}

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.handlers.traverse(&visit)
    }

    fn __clear__(&self) {
        self.handlers.clear();
    }
}
