//! What the conveniences of single dialects need, and no table tells.

use stratir::dialects::linalg::StructuredOp;

use crate::convert::wrong_type;
use crate::error::catch_panic;
use crate::prelude::*;

/// Gives a named linalg op the body that its name implies.
#[pyfunction]
fn _build_implied_body(op: &Bound<'_, OperationBase>) -> PyResult<()> {
    let (py, held) = (op.py(), op.get().handle()?);
    let cx = held.access(py)?;
    let structured = held.raw.cast::<StructuredOp>(&cx).ok_or_else(|| wrong_type("a structured linalg op", op))?;
    let built = cx.edit(|ir| Ok(catch_panic(|| structured.build_implied_body(ir))))??;
    built.or_mlir_error(held.context(py), "Unable to build the body")
}

/// Adds the dialects that the IRDL in an op defines to its context.
#[pyfunction]
fn _load_irdl(py: Python<'_>, root: &OperationBase) -> PyResult<()> {
    let root = root.handle()?;
    let loaded = root.access_for_job(py)?.job(|cx| raw::dialects::irdl::load(cx, root.raw))?;
    crate::diagnostics::deliver_queued(root.context(py))?;
    loaded.map(drop).or_mlir_error(root.context(py), "Unable to load IRDL dialects")
}

/// The body of a type that is known by its name, if it has been given one.
#[pyfunction]
fn _type_body<'py>(py: Python<'py>, named: &Type) -> Object<'py> {
    named.raw.body(named.cx()).wrap(named.owner(py))
}

/// Gives such a type its body. It is false if it has another.
#[pyfunction]
fn _define_type_body(py: Python<'_>, named: &Type, body: &Type) -> PyResult<bool> {
    Ok(named.raw.define_body(named.cx(), body.within(named.owner(py))?))
}

pub(super) fn add_functions(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(_build_implied_body, module)?)?;
    module.add_function(wrap_pyfunction!(_load_irdl, module)?)?;
    module.add_function(wrap_pyfunction!(_type_body, module)?)?;
    module.add_function(wrap_pyfunction!(_define_type_body, module)?)
}
