//! Where new ops go.

use crate::access::Access;
use crate::block::Block;
use crate::operation::Operation;
use crate::prelude::*;
use crate::stack::{self, Current};

/// The end of a block, or the place just before an op. `with point:` makes it the default for the thread.
#[pyclass(frozen, subclass, module = "stratir.ir")]
pub(crate) struct InsertionPoint {
    /// The block that it was made in.
    pub(crate) block: Held<raw::Block>,
    before: Option<raw::Op>,
}

impl InsertionPoint {
    /// The point in the block of `op` that comes before the op that `pick` gives, or else at the end.
    pub(crate) fn near(
        py: Python<'_>,
        op: &Held<raw::Op>,
        pick: fn(raw::Op, &raw::Context) -> Option<raw::Op>,
    ) -> PyResult<Self> {
        let (block, before) = op.read(py, |op, cx| (op.parent_block(cx), pick(op, cx)))?;
        Ok(Self { block: op.with(block.ok_or_else(|| value_error("Detached operation has no parent."))?), before })
    }

    /// Checks that an op can be put here.
    #[inline(always)]
    pub(crate) fn resolve(&self, cx: &Access<'_>) -> PyResult<raw::InsertionPoint> {
        if let Some(op) = self.before {
            let op = if op.is_live(cx) { op } else { self.block.with(op).within(cx)? };
            return Ok(raw::InsertionPoint::Before(op));
        }
        let block = self.block.within(cx)?;
        if block.last_op(cx).is_some_and(|last| last.is_terminator(cx)) {
            return Err(index_error(
                "Cannot insert operation at the end of a block that already has a terminator. Use \
                 'InsertionPoint.at_block_terminator(block)' to insert before it.",
            ));
        }
        Ok(raw::InsertionPoint::End(block))
    }
}

#[pymethods]
impl InsertionPoint {
    #[new]
    #[pyo3(signature = (block = None, *, beforeOperation = None))]
    #[allow(non_snake_case, reason = "upstream's keyword")]
    fn new<'py>(block: Option<&Bound<'py, PyAny>>, beforeOperation: Option<&Bound<'py, PyAny>>) -> PyResult<Self> {
        let Some(anchor) = block.xor(beforeOperation) else {
            return Err(pyo3::exceptions::PyTypeError::new_err("expected a block or an operation"));
        };
        if let Ok(block) = anchor.cast::<Block>() {
            return block.get().0.check(anchor.py()).map(|()| Self { block: block.get().0.clone(), before: None });
        }
        let op = anchor
            .cast::<OperationBase>()
            .map_err(|_| crate::convert::wrong_type("a block or an operation", anchor))?;
        let op = op.get().handle()?;
        Self::near(anchor.py(), &op.with(op.raw), |op, _| Some(op))
    }

    #[classattr]
    fn current() -> Current {
        Current(|py| {
            stack::current_point(py).map(Bound::into_any).ok_or_else(|| value_error("No current InsertionPoint"))
        })
    }

    /// The point before what is now the first op of a block.
    #[staticmethod]
    fn at_block_begin(py: Python<'_>, block: &Block) -> PyResult<Self> {
        Ok(Self { block: block.0.clone(), before: block.0.read(py, raw::Block::first_op)? })
    }

    /// The point before the terminator of a block. It is a `ValueError` if there is none.
    #[staticmethod]
    fn at_block_terminator(py: Python<'_>, block: &Block) -> PyResult<Self> {
        let terminator = block.0.read(py, |block, cx| block.last_op(cx).filter(|last| last.is_terminator(cx)))?;
        let before = Some(terminator.ok_or_else(|| value_error("Block has no terminator"))?);
        Ok(Self { block: block.0.clone(), before })
    }

    /// The point between an op and what now follows it.
    #[staticmethod]
    fn after(py: Python<'_>, operation: &OperationBase) -> PyResult<Self> {
        let op = operation.handle()?;
        Self::near(py, &op.with(op.raw), raw::Op::next)
    }

    /// Puts a detached op here.
    fn insert(&self, py: Python<'_>, operation: &OperationBase) -> PyResult<()> {
        let op = operation.handle()?;
        let cx = op.access(py)?;
        if op.raw.parent_block(&cx).is_some() {
            return Err(value_error("Attempt to insert operation that is already attached"));
        }
        op.move_to(py, &cx, self.resolve(&cx)?)
    }

    /// The block that it is in.
    #[getter(block)]
    fn current_block(&self, py: Python<'_>) -> PyResult<Block> {
        let moved_to = self.before.map(|op| self.block.with(op).read(py, raw::Op::parent_block)).transpose()?;
        Ok(Block(self.block.with(moved_to.flatten().unwrap_or(self.block.raw))))
    }

    /// The op that new ones go before, or `None` at the end of a block.
    #[getter]
    fn ref_operation<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, OperationBase>>> {
        self.before.map(|op| Operation::wrap(py, self.block.with(op))).transpose()
    }

    fn __enter__(slf: Bound<'_, Self>) -> Bound<'_, Self> {
        stack::push(slf.as_any(), &slf.get().block.tree.context);
        slf
    }

    #[pyo3(signature = (*_exception))]
    fn __exit__(slf: &Bound<'_, Self>, _exception: &Bound<'_, PyTuple>) -> PyResult<()> {
        stack::pop(slf.as_any(), "InsertionPoint")
    }
}
