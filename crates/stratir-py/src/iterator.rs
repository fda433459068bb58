//! Iterators over the linked lists of the IR.

use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use pyo3::exceptions::PyRuntimeError;

use crate::block::Block;
use crate::operation::OpView;
use crate::ownership::Entity;
use crate::prelude::*;
use crate::value::OpOperand;

/// A place in the list of `parent`. It reads one ahead, so the loop's body may erase or move what it was given.
struct Cursor<P, T> {
    parent: Held<P>,
    /// What was given last, and what followed it then.
    state: Mutex<(Option<T>, Option<T>)>,
}

impl<P: Entity + PartialEq, T: Entity> Cursor<P, T> {
    fn new(py: Python<'_>, parent: &Held<P>, first: fn(P, &raw::Context) -> Option<T>) -> PyResult<Self> {
        Ok(Self { state: Mutex::new((None, parent.read(py, first)?)), parent: parent.clone() })
    }

    #[inline]
    fn advance(
        &self,
        py: Python<'_>,
        parent_of: fn(T, &raw::Context) -> Option<P>,
        after: fn(T, &raw::Context) -> Option<T>,
    ) -> PyResult<Option<Held<T>>> {
        let cx = self.parent.access(py)?;
        let is_in_list = |item: T| item.is_live(&cx) && parent_of(item, &cx) == Some(self.parent.raw);
        let state = &mut *locked(&self.state);
        let item = match *state {
            (_, None) => None,
            (_, Some(next)) if is_in_list(next) => Some(next),
            (Some(last), _) if is_in_list(last) => after(last, &cx),
            _ => {
                let message = format!("the next {} was erased or moved during iteration: iterate over a list", T::NOUN);
                return Err(PyRuntimeError::new_err(message));
            }
        };
        *state = (item, item.and_then(|item| after(item, &cx)));
        Ok(item.map(|item| self.parent.with(item)))
    }
}

/// Goes through the ops of a block. The loop's body may erase or move the op that it was given.
#[pyclass(frozen, module = "stratir.ir")]
pub(crate) struct OperationIterator(Cursor<raw::Block, raw::Op>);

pub(crate) fn ops<'py>(py: Python<'py>, block: &Held<raw::Block>) -> Object<'py> {
    Bound::new(py, OperationIterator(Cursor::new(py, block, raw::Block::first_op)?)).map(Bound::into_any)
}

#[pymethods]
impl OperationIterator {
    fn __iter__(slf: Bound<'_, Self>) -> Bound<'_, Self> {
        slf
    }

    fn __next__<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.0.advance(py, raw::Op::parent_block, raw::Op::next)?.map(|op| OpView::wrap(py, op)).transpose()
    }
}

/// Goes through the blocks of a region. The loop's body may move the block that it was given.
#[pyclass(frozen, module = "stratir.ir")]
pub(crate) struct BlockIterator(Cursor<raw::Region, raw::Block>);

pub(crate) fn blocks<'py>(py: Python<'py>, region: &Held<raw::Region>) -> Object<'py> {
    Bound::new(py, BlockIterator(Cursor::new(py, region, raw::Region::entry_block)?)).map(Bound::into_any)
}

#[pymethods]
impl BlockIterator {
    fn __iter__(slf: Bound<'_, Self>) -> Bound<'_, Self> {
        slf
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Block>> {
        Ok(self.0.advance(py, raw::Block::parent_region, raw::Block::next)?.map(Block))
    }
}

/// Goes through the uses that a value had when they were asked for.
#[pyclass(frozen, module = "stratir.ir")]
pub(crate) struct OpOperandIterator {
    uses: Held<Vec<raw::Use>>,
    next: AtomicUsize,
}

impl OpOperandIterator {
    pub(crate) fn new(uses: Held<Vec<raw::Use>>) -> Self {
        Self { uses, next: AtomicUsize::new(0) }
    }
}

#[pymethods]
impl OpOperandIterator {
    fn __iter__(slf: Bound<'_, Self>) -> Bound<'_, Self> {
        slf
    }

    fn __next__(&self) -> Option<OpOperand> {
        let next = self.uses.raw.get(self.next.fetch_add(1, Relaxed))?;
        Some(OpOperand {
            op: Held { raw: next.owner(), tree: self.uses.tree.clone() },
            operand_number: next.operand_number(),
        })
    }
}
