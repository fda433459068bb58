//! Dialects that are defined in Python.
//!
//! `stratir.define` reads the classes and describes them in plain records. Those become the tables here, so that only
//! a hook ever calls Python again.

mod constraints;
mod hooks;
mod records;

use std::sync::atomic::Ordering::Relaxed;

pub(crate) use hooks::take_raised;

use crate::dialects::DialectTable;
use crate::prelude::*;

/// Makes the tables of a dialect. A mistake is a `ValueError`, whose second argument names the definition.
#[pyfunction]
fn _build_dialect(dialect: records::Dialect) -> PyResult<DialectTable> {
    dialect
        .spec()?
        .build()
        .map(DialectTable)
        .map_err(|error| pyo3::exceptions::PyValueError::new_err((error.to_string(), error.definition().to_owned())))
}

/// Adds a dialect to a context. If it has hooks, the context's work stays on the calling thread from then on.
#[pyfunction]
fn _load_dialect(dialect: &DialectTable, context: &Bound<'_, Context>, has_hooks: bool) -> PyResult<()> {
    // With the lock, no job is running that has already chosen to use threads.
    let cx = context.get().access(context.py())?;
    cx.register_dialect(dialect.0).or_value_error()?;
    if has_hooks {
        context.get().has_hooks.store(true, Relaxed);
        cx.enable_multithreading(false);
        hooks::remember(context)?;
    }
    Ok(())
}

pub(crate) fn add_functions(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(_build_dialect, module)?)?;
    module.add_function(wrap_pyfunction!(_load_dialect, module)?)
}
