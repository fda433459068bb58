//! `Module`, and reading IR.

use std::path::PathBuf;

use stratir::text::{ParseOptions, Source, parse_source};

use crate::block::Block;
use crate::diagnostics::deliver_queued;
use crate::operation::Operation;
use crate::ownership::Tree;
use crate::prelude::*;
use crate::stack::op_location;

const MODULE_FAILURE: &str = "Unable to parse module assembly";

/// Reads one detached op. As a module, the input may also be just the contents of one.
pub(crate) fn parse_op(
    context: &Bound<'_, Context>,
    name: &str,
    input: &[u8],
    as_module: bool,
) -> PyResult<Held<raw::Op>> {
    let source = Source::new(if name.is_empty() { "-" } else { name }, input);
    let options = ParseOptions::new().implicit_module(as_module);
    let cx = context.get().access_for_job(context.py())?;
    let parsed = cx.job(|cx| parse_source(&mut raw::Ir::new(cx), &source, &options))?;
    let parsed = parsed.map(|raw| Held { raw, tree: Tree::new(context, raw) });
    drop(cx);
    deliver_queued(context)?;
    parsed.or_mlir_error(context, if as_module { MODULE_FAILURE } else { "Unable to parse operation assembly" })
}

/// The op that an argument stands for, which may be a module.
pub(crate) fn op_argument(object: &Bound<'_, PyAny>) -> PyResult<Held<raw::Op>> {
    let operation = match object.cast::<Module>() {
        Ok(module) => module.get().0.get(),
        Err(_) => object.cast::<OperationBase>().map_err(|_| crate::convert::wrong_type("an operation", object))?.get(),
    };
    operation.handle().map(|op| op.with(op.raw))
}

/// A top-level `builtin.module` op.
#[pyclass(frozen, weakref, module = "stratir.ir")]
pub(crate) struct Module(Py<OperationBase>);

impl Module {
    fn of(py: Python<'_>, op: Held<raw::Op>) -> PyResult<Self> {
        Ok(Self(Operation::wrap(py, op)?.unbind()))
    }
}

#[pymethods]
impl Module {
    /// Reads text or bytecode, and verifies it. A failure is an `MLIRError`.
    #[staticmethod]
    #[pyo3(signature = (asm, context = None))]
    fn parse<'py>(py: Python<'py>, asm: Text<'_>, context: MaybeContext<'py>) -> PyResult<Self> {
        Self::of(py, parse_op(&context_or_current(py, context)?, "", asm.0, true)?)
    }

    /// Reads a file of text or bytecode, and verifies it. A failure is an `MLIRError`.
    #[staticmethod]
    #[pyo3(name = "parseFile", signature = (path, context = None))]
    fn parse_file<'py>(py: Python<'py>, path: PathBuf, context: MaybeContext<'py>) -> PyResult<Self> {
        let (context, name) = (context_or_current(py, context)?, path.to_string_lossy());
        let input = py.detach(|| std::fs::read(&path));
        let input = input.map_err(|error| raw::Error::new(format!("could not open input file {name}: {error}")));
        Self::of(py, parse_op(&context, &name, &input.or_mlir_error(&context, MODULE_FAILURE)?, true)?)
    }

    /// An empty module.
    #[staticmethod]
    #[pyo3(signature = (loc = None))]
    fn create<'py>(py: Python<'py>, loc: MaybeLocation<'py>) -> PyResult<Self> {
        let location = op_location(py, loc)?;
        let context = location.get().owner(py);
        let cx = context.get().access(py)?;
        let raw = cx.edit(|ir| {
            let (name, region) = (raw::OpName::new(ir, "builtin.module"), ir.create_region()?);
            let module = ir.create(raw::OpState::new(name, location.get().raw).add_region(region))?;
            ir.create_block(raw::BlockPosition::End(region), []).map(|_| module)
        })?;
        Self::of(py, Held { raw, tree: Tree::new(context, raw) })
    }

    /// The context that it belongs to.
    #[getter]
    fn context(&self, py: Python<'_>) -> PyResult<Py<Context>> {
        Ok(self.0.get().handle()?.tree.context.clone_ref(py))
    }

    /// The module as an op.
    #[getter]
    fn operation(&self) -> &Py<OperationBase> {
        &self.0
    }

    /// The block that holds its ops.
    #[getter]
    fn body(&self, py: Python<'_>) -> PyResult<Block> {
        let op = self.0.get().handle()?;
        let body = op.read(py, |op, cx| op.regions(cx).next()?.entry_block(cx))?;
        Ok(Block(op.with(body.ok_or_else(|| value_error("the module has no block"))?)))
    }

    /// Writes it to standard error.
    fn dump(&self, py: Python<'_>) -> PyResult<()> {
        self.0.get().dump(py)
    }

    /// Its text with colours, for notebooks.
    fn _repr_html_<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.0.get()._repr_html_(py)
    }

    fn __str__<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.0.get().__str__(py)
    }

    fn __eq__(&self, other: &Bound<'_, PyAny>) -> bool {
        other.cast::<Self>().is_ok_and(|other| other.get().0.is(&self.0))
    }

    fn __hash__(&self) -> u64 {
        hash_of(self.0.as_ptr())
    }
}
