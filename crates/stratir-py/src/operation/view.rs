//! The two faces of an op: the generic `Operation`, and `OpView`, which the classes of dialects extend.

use std::sync::OnceLock;

use pyo3::intern;

use super::create::Groups;
use super::{OpHandle, OperationBase, Recipe, Role};
use crate::convert::wrong_type;
use crate::error::mlir_error;
use crate::module::parse_op;
use crate::prelude::*;

type Argument<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// Any op, seen through its generic structure.
#[pyclass(frozen, extends = OperationBase, module = "stratir.ir")]
pub(crate) struct Operation;

impl Operation {
    #[inline]
    pub(crate) fn wrap(py: Python<'_>, held: Held<raw::Op>) -> PyResult<Bound<'_, OperationBase>> {
        let base = OperationBase(Role::Operation(OpHandle { held, moved_to: OnceLock::new() }));
        Bound::new(py, PyClassInitializer::from(base).add_subclass(Self)).map(Bound::into_super)
    }
}

/// Makes an op at `ip` or the current insertion point. With neither, or with `ip=False`, it is detached.
///
/// `results` are types, `regions` is a count, and `infer_type` has the op's definition choose the result types.
#[pyfunction]
#[pyo3(signature = (
    name, results = None, operands = None, attributes = None, successors = None, regions = 0, loc = None,
    ip = None, infer_type = false,
))]
#[allow(clippy::too_many_arguments, reason = "upstream's signature")]
fn create<'py>(
    py: Python<'py>,
    name: &str,
    results: Argument<'_, 'py>,
    operands: Argument<'_, 'py>,
    attributes: Argument<'_, 'py>,
    successors: Argument<'_, 'py>,
    regions: isize,
    loc: MaybeLocation<'py>,
    ip: Argument<'_, 'py>,
    infer_type: bool,
) -> PyResult<Bound<'py, OperationBase>> {
    let regions = Some(regions);
    let recipe = Recipe { name, results, operands, attributes, successors, regions, infer_type };
    Operation::wrap(py, recipe.create(py, &Groups::FLAT, loc, ip)?)
}

/// Adds `Operation.create`. As a static method, it would be looked up and called in CPython's slow ways.
pub(crate) fn add_create(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.py().get_type::<Operation>().setattr("create", wrap_pyfunction!(create, module)?)
}

#[pymethods]
impl Operation {
    /// Reads one op from text or bytecode. It is detached.
    #[staticmethod]
    #[pyo3(signature = (source, *, source_name = "", context = None))]
    fn parse<'py>(py: Python<'py>, source: Text<'_>, source_name: &str, context: MaybeContext<'py>) -> Object<'py> {
        OpView::wrap(py, parse_op(&context_or_current(py, context)?, source_name, source.0, false)?)
    }
}

/// An op seen through a class of its own, with named operands and attributes.
///
/// A subclass names its op in `OPERATION_NAME`. `_ODS_REGIONS` is the least number of regions and whether that is also
/// the most. `_ODS_OPERAND_SEGMENTS` and `_ODS_RESULT_SEGMENTS` have 1, 0 or -1 for each group of one value, an
/// optional one or any number.
#[pyclass(frozen, subclass, extends = OperationBase, module = "stratir.ir")]
pub(crate) struct OpView;

impl OpView {
    pub(crate) fn wrap(py: Python<'_>, held: Held<raw::Op>) -> Object<'_> {
        Self::of(Operation::wrap(py, held)?)
    }

    /// A view of the class that is registered for the op.
    pub(super) fn of(operation: Bound<'_, OperationBase>) -> Object<'_> {
        let (py, name) = (operation.py(), operation.get().name(operation.py())?);
        let class = match python_item!(py, "stratir._registry", "op_classes")?.cast::<PyDict>()?.get_item(&name)? {
            Some(class) => class,
            None => python_item!(py, "stratir._registry", "find_op_class")?.call1((name,))?,
        };
        Self::with_class(operation, &class)
    }

    /// The class's `__init__` is not called, since that makes a new op.
    fn with_class<'py>(operation: Bound<'py, OperationBase>, class: &Bound<'py, PyAny>) -> Object<'py> {
        let view = python_item!(class.py(), "stratir._registry", "new_view")?.call1((class,))?;
        Self::look_at(view.cast()?, operation)?;
        Ok(view)
    }

    pub(crate) fn look_at(view: &Bound<'_, OperationBase>, operation: Bound<'_, OperationBase>) -> PyResult<()> {
        let is_new = matches!(&view.get().0, Role::View(slot) if slot.set(operation.unbind()).is_ok());
        if is_new { Ok(()) } else { Err(value_error("the view already has an operation")) }
    }
}

#[pymethods]
impl OpView {
    #[new]
    #[pyo3(signature = (*_args, **_kwargs))]
    fn new(_args: &Bound<'_, PyTuple>, _kwargs: Option<&Bound<'_, PyDict>>) -> PyClassInitializer<Self> {
        PyClassInitializer::from(OperationBase(Role::View(OnceLock::new()))).add_subclass(Self)
    }

    // Given an op, this looks at it. Given a name and the three `_ODS_` attributes, it does what `build_generic` does.
    #[pyo3(signature = (
        operation, opRegionSpec = None, operandSegmentSpecObj = None, resultSegmentSpecObj = None, results = None,
        operands = None, attributes = None, successors = None, regions = None, loc = None, ip = None,
    ))]
    #[allow(clippy::too_many_arguments, non_snake_case, reason = "upstream's signature")]
    fn __init__<'py>(
        slf: &Bound<'py, Self>,
        operation: &Bound<'py, PyAny>,
        opRegionSpec: Option<(usize, bool)>,
        operandSegmentSpecObj: Argument<'_, 'py>,
        resultSegmentSpecObj: Argument<'_, 'py>,
        results: Argument<'_, 'py>,
        operands: Argument<'_, 'py>,
        attributes: Argument<'_, 'py>,
        successors: Argument<'_, 'py>,
        regions: Option<isize>,
        loc: MaybeLocation<'py>,
        ip: Argument<'_, 'py>,
    ) -> PyResult<()> {
        let operation = if let Ok(name) = operation.cast::<PyString>() {
            let groups = Groups::of_view(opRegionSpec, operandSegmentSpecObj, resultSegmentSpecObj);
            let (name, infer_type) = (name.to_str()?, false);
            let recipe = Recipe { name, results, operands, attributes, successors, regions, infer_type };
            Operation::wrap(slf.py(), recipe.create(slf.py(), &groups, loc, ip)?)?
        } else {
            OperationBase::operation_of(operation.cast().map_err(|_| wrong_type("an operation", operation))?)?
        };
        Self::look_at(slf.as_super(), operation)
    }

    #[classattr]
    const _ODS_REGIONS: (usize, bool) = (0, true);

    #[classattr]
    const _ODS_OPERAND_SEGMENTS: Option<bool> = None;

    #[classattr]
    const _ODS_RESULT_SEGMENTS: Option<bool> = None;

    /// Makes an op of this class's kind, with one item of `operands` and `results` for each of its segments if it
    /// has any. With no `results`, their types are inferred.
    #[classmethod]
    #[pyo3(signature = (
        results = None, operands = None, attributes = None, successors = None, regions = None, loc = None, ip = None,
    ))]
    #[allow(clippy::too_many_arguments, reason = "upstream's signature")]
    fn build_generic<'py>(
        cls: &Bound<'py, PyType>,
        results: Argument<'_, 'py>,
        operands: Argument<'_, 'py>,
        attributes: Argument<'_, 'py>,
        successors: Argument<'_, 'py>,
        regions: Option<isize>,
        loc: MaybeLocation<'py>,
        ip: Argument<'_, 'py>,
    ) -> PyResult<Bound<'py, OperationBase>> {
        let py = cls.py();
        let name = cls.getattr(intern!(py, "OPERATION_NAME"))?;
        let operand_segments = cls.getattr(intern!(py, "_ODS_OPERAND_SEGMENTS"))?;
        let result_segments = cls.getattr(intern!(py, "_ODS_RESULT_SEGMENTS"))?;
        let region_spec = cls.getattr(intern!(py, "_ODS_REGIONS"))?.extract()?;
        let groups = Groups::of_view(region_spec, Some(&operand_segments), Some(&result_segments));
        let (name, infer_type) = (name.extract()?, false);
        let recipe = Recipe { name, results, operands, attributes, successors, regions, infer_type };
        Operation::wrap(py, recipe.create(py, &groups, loc, ip)?)
    }

    /// Reads one op of this class's kind from text or bytecode. It is detached.
    #[classmethod]
    #[pyo3(signature = (source, *, source_name = "", context = None))]
    fn parse<'py>(
        cls: &Bound<'py, PyType>,
        source: Text<'_>,
        source_name: &str,
        context: MaybeContext<'py>,
    ) -> Object<'py> {
        let py = cls.py();
        let (wanted, context) = (cls.getattr(intern!(py, "OPERATION_NAME"))?, context_or_current(py, context)?);
        let operation = Operation::wrap(py, parse_op(&context, source_name, source.0, false)?)?;
        let found = operation.get().name(py)?;
        if wanted.ne(&found)? {
            return Err(mlir_error(&context, &format!("Expected a '{wanted}' op, got: '{found}'"), &[])?);
        }
        Self::with_class(operation, cls)
    }
}
