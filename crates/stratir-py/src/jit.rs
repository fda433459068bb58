//! The execution engine. `stratir.execution_engine` and `stratir.jit` pack the arguments for it.

#![allow(unsafe_code, reason = "it calls machine code")]

use std::ffi::c_void;
use std::path::PathBuf;
use std::ptr::{with_exposed_provenance, with_exposed_provenance_mut};

use pyo3::exceptions::PyRuntimeError;
use stratir::jit::{EngineOptions, ExecutionEngine};

use crate::diagnostics::deliver_queued;
use crate::error::{catch_panic, describe};
use crate::module::op_argument;
use crate::prelude::*;

/// A module, compiled for this machine. Like `ctypes`, it trusts the code and the addresses that it is given.
#[pyclass(frozen, name = "_Engine", module = "stratir._native")]
pub(crate) struct Engine(ExecutionEngine);

fn runtime_error(error: raw::Error) -> PyErr {
    PyRuntimeError::new_err(describe(&error))
}

#[pymethods]
impl Engine {
    #[new]
    fn new(module: &Bound<'_, PyAny>, opt_level: u32, shared_libs: Vec<PathBuf>) -> PyResult<Self> {
        let (py, module) = (module.py(), op_argument(module)?);
        let options =
            shared_libs.into_iter().fold(EngineOptions::new().opt_level(opt_level), EngineOptions::shared_library);
        // SAFETY: running the module and its libraries is what the caller asks for, and vouches for.
        let engine = module.access_for_job(py)?.job(|cx| unsafe { ExecutionEngine::new(cx, module.raw, &options) })?;
        deliver_queued(module.context(py))?;
        engine.or_mlir_error(module.context(py), "Failure while creating the ExecutionEngine").map(Self)
    }

    /// The address of a function in packed form, or 0 if the module defines none of this name.
    fn lookup(&self, py: Python<'_>, name: &str) -> usize {
        py.detach(|| self.0.lookup_packed(name).map_or(0, |function| (function as *const c_void).expose_provenance()))
    }

    /// Says where a symbol that the module declares is.
    fn register(&self, py: Python<'_>, name: &str, address: usize) {
        // SAFETY: `ExecutionEngine` keeps each callback alive as long as this, and its caller vouches for the type.
        py.detach(|| unsafe { self.0.register_symbol(name, with_exposed_provenance(address)) });
    }

    /// Binds the module's symbols and runs its constructors, unless they have run.
    fn initialize(&self, py: Python<'_>) -> PyResult<()> {
        py.detach(|| self.0.initialize()).map_err(runtime_error)
    }

    /// Calls a function with the address of each argument, and then that of room for the result.
    fn invoke(&self, py: Python<'_>, name: &str, addresses: Vec<usize>) -> PyResult<()> {
        let call = || {
            let mut arguments: Vec<*mut c_void> = addresses.into_iter().map(with_exposed_provenance_mut).collect();
            // SAFETY: `stratir.jit` has checked each argument against the function's type, and a caller of
            // `ExecutionEngine.invoke` vouches for them. Both hold the objects behind the addresses during the call.
            unsafe { self.0.invoke_packed(name, &mut arguments) }
        };
        py.detach(|| catch_panic(call))?.map_err(runtime_error)
    }
}
