//! The lists in the IR, such as the operands of an op, as Python sequences.
//!
//! Each is a live view. One class implements them all, and the subclasses add the little that differs.

use pyo3::IntoPyObjectExt;
use pyo3::types::PySlice;
use smallvec::SmallVec;

use crate::access::Access;
use crate::block::{Block, Region};
use crate::convert::position;
use crate::operation::OpView;
use crate::prelude::*;
use crate::value::{OpOperand, Value};

#[derive(Clone)]
pub(crate) enum Source {
    Operands(Held<raw::Op>),
    Uses(Held<raw::Op>),
    Results(Held<raw::Op>),
    Regions(Held<raw::Op>),
    Successors(Held<raw::Op>),
    Blocks(Held<raw::Region>),
    Arguments(Held<raw::Block>),
    Ops(Held<raw::Block>),
    BlockSuccessors(Held<raw::Block>),
    Predecessors(Held<raw::Block>),
}

#[derive(Clone, Copy)]
enum Item {
    Value(raw::Value),
    Use(raw::Op, usize),
    Region(raw::Region),
    Block(raw::Block),
    Op(raw::Op),
}

/// Evaluates `$body` with `$owner` as the handle in a source, whatever its type.
macro_rules! with_owner {
    ($source:expr, |$owner:ident| $body:expr) => {
        match $source {
            Source::Operands($owner)
            | Source::Uses($owner)
            | Source::Results($owner)
            | Source::Regions($owner)
            | Source::Successors($owner) => $body,
            Source::Blocks($owner) => $body,
            Source::Arguments($owner)
            | Source::Ops($owner)
            | Source::BlockSuccessors($owner)
            | Source::Predecessors($owner) => $body,
        }
    };
}

/// Evaluates `$body` with `$items` as an iterator over a source, whatever its type.
macro_rules! with_items {
    ($source:expr, $cx:expr, |$items:pat_param, $item:pat_param| $body:expr) => {
        with_items!(@ $source, $items, $item, $body,
            Operands(op) => op.raw.operands($cx), Item::Value;
            Uses(op) => 0..op.raw.operand_count($cx), |index| Item::Use(op.raw, index);
            Results(op) => op.raw.results($cx), Item::Value;
            Regions(op) => op.raw.regions($cx), Item::Region;
            Successors(op) => op.raw.successors($cx), Item::Block;
            Blocks(region) => region.raw.blocks($cx), Item::Block;
            Arguments(block) => block.raw.arguments($cx), Item::Value;
            Ops(block) => block.raw.ops($cx), Item::Op;
            BlockSuccessors(block) => block.raw.successors($cx), Item::Block;
            Predecessors(block) => block.raw.predecessors($cx), Item::Block;
        )
    };
    (@ $source:expr, $items:pat, $item:pat, $body:expr, $($case:ident($owner:ident) => $all:expr, $wrap:expr;)*) => {
        match $source {$(
            Source::$case($owner) => {
                let ($items, $item) = ($all, $wrap);
                $body
            }
        )*}
    };
}

impl Source {
    #[inline]
    fn access<'a>(&'a self, py: Python<'a>) -> PyResult<Access<'a>> {
        with_owner!(self, |owner| owner.access(py))
    }

    #[inline(always)]
    fn read<R>(&self, py: Python<'_>, read: impl FnOnce(&raw::Context) -> R + Send) -> PyResult<R> {
        with_owner!(self, |owner| owner.read(py, |_, cx| read(cx)))
    }

    #[inline]
    fn len(&self, cx: &raw::Context) -> usize {
        with_items!(self, cx, |items, _| match items.size_hint() {
            (least, Some(most)) if least == most => least,
            _ => items.count(),
        })
    }

    /// The item at a Python index. The linked lists are not counted for it, so both ends are quick to reach.
    fn get(&self, cx: &raw::Context, index: isize) -> Option<Item> {
        let index = match (self, index < 0) {
            (Self::Ops(block), true) => return block.raw.ops(cx).nth_back(index.unsigned_abs() - 1).map(Item::Op),
            (Self::Blocks(region), true) => {
                return region.raw.blocks(cx).nth_back(index.unsigned_abs() - 1).map(Item::Block);
            }
            (Self::Regions(op), false) => {
                let index = index.cast_unsigned();
                return (index < op.raw.region_count(cx)).then(|| Item::Region(op.raw.region(cx, index)));
            }
            (Self::Arguments(block), false) => {
                let index = index.cast_unsigned();
                return (index < block.raw.argument_count(cx)).then(|| Item::Value(block.raw.argument(cx, index)));
            }
            (_, true) => self.len(cx).checked_add_signed(index)?,
            (_, false) => index.cast_unsigned(),
        };
        with_items!(self, cx, |mut items, item| items.nth(index).map(item))
    }

    #[inline(always)]
    fn wrap<'py>(&self, py: Python<'py>, item: Item) -> Object<'py> {
        let tree = with_owner!(self, |owner| owner.tree.clone());
        match item {
            Item::Value(raw) => Value::wrap(py, Held { raw, tree }),
            Item::Use(raw, operand_number) => {
                Ok(Bound::new(py, OpOperand { op: Held { raw, tree }, operand_number })?.into_any())
            }
            Item::Region(raw) => Ok(Bound::new(py, Region(Held { raw, tree }))?.into_any()),
            Item::Block(raw) => Ok(Bound::new(py, Block(Held { raw, tree }))?.into_any()),
            Item::Op(raw) => OpView::wrap(py, Held { raw, tree }),
        }
    }

    fn out_of_range(&self) -> PyErr {
        index_error(match self {
            Self::Ops(_) => "attempt to access out of bounds operation",
            Self::Blocks(_) => "attempt to access out of bounds block",
            _ => "index out of range",
        })
    }
}

/// The positions that a slice has picked.
#[derive(Clone, Copy)]
struct Window {
    start: isize,
    step: isize,
    len: usize,
}

impl Window {
    fn at(self, index: usize) -> isize {
        self.start + self.step * index.cast_signed()
    }
}

/// A live view of a list in the IR. A slice of it is a view too.
#[pyclass(frozen, subclass, sequence, generic, name = "_Sequence", module = "stratir.ir")]
pub(crate) struct Sequence {
    source: Source,
    window: Option<Window>,
}

macro_rules! classes {
    ($($(#[doc = $doc:literal])* $name:ident: $case:ident;)*) => {
        $(
            $(#[doc = $doc])*
            #[pyclass(frozen, extends = Sequence, module = "stratir.ir")]
            struct $name;
        )*

        impl Sequence {
            #[inline]
            fn into_object(self, py: Python<'_>) -> Object<'_> {
                match self.source {
                    $(Source::$case(_) => Ok(Bound::new(py, PyClassInitializer::from(self).add_subclass($name))?.into_any()),)*
                }
            }
        }

        pub(crate) fn add_classes(module: &Bound<'_, PyModule>) -> PyResult<()> {
            $(module.add_class::<$name>()?;)*
            module.add_class::<Sequence>()
        }
    };
}

classes! {
    /// The values that an op uses.
    OpOperandList: Operands;
    /// The operands of an op, as uses.
    OpOperands: Uses;
    /// The results of an op.
    OpResultList: Results;
    /// The regions of an op.
    RegionSequence: Regions;
    /// The blocks that an op branches to.
    OpSuccessors: Successors;
    /// The blocks of a region. Reaching one by index takes time in proportion to the index.
    BlockList: Blocks;
    /// The arguments of a block.
    BlockArgumentList: Arguments;
    /// The ops of a block. Reaching one by index takes time in proportion to the index.
    OperationList: Ops;
    /// The blocks that a block branches to.
    BlockSuccessors: BlockSuccessors;
    /// The blocks that branch to a block.
    BlockPredecessors: Predecessors;
}

#[inline]
pub(crate) fn wrap(py: Python<'_>, source: Source) -> Object<'_> {
    Sequence { source, window: None }.into_object(py)
}

impl Sequence {
    fn items(&self, py: Python<'_>) -> PyResult<SmallVec<[Item; 4]>> {
        let all: SmallVec<_> =
            self.source.read(py, |cx| with_items!(&self.source, cx, |items, item| items.map(item).collect()))?;
        let Some(window) = self.window else { return Ok(all) };
        let pick = |index| all.get(window.at(index).cast_unsigned()).copied().ok_or_else(|| self.source.out_of_range());
        (0..window.len).map(pick).collect()
    }

    fn to_list<'py>(&self, py: Python<'py>) -> List<'py> {
        list_of(py, self.items(py)?.into_iter().map(|item| self.source.wrap(py, item)))
    }

    /// Its items as they are now. Nearly all lists are short, and a tuple is then the cheapest to make.
    #[inline]
    fn snapshot<'py>(&self, py: Python<'py>) -> Object<'py> {
        let start = self.source.read(py, |cx| {
            with_items!(&self.source, cx, |mut items, item| {
                (items.next().map(item), items.next().map(item), items.next().is_some())
            })
        })?;
        let wrap = |item| self.source.wrap(py, item);
        match (start, self.window) {
            ((None, ..), None) => Ok(PyTuple::empty(py).into_any()),
            ((Some(only), None, _), None) => (wrap(only)?,).into_bound_py_any(py),
            ((Some(first), Some(second), false), None) => (wrap(first)?, wrap(second)?).into_bound_py_any(py),
            _ => self.to_list(py).map(Bound::into_any),
        }
    }

    /// The index in the whole list that one in this view stands for.
    fn unsliced(&self, index: isize) -> PyResult<isize> {
        self.window.map_or(Ok(index), |window| Ok(window.at(position(index, window.len, "index out of range")?)))
    }

    fn types<'py>(&self, py: Python<'py>) -> List<'py> {
        let cx = self.source.access(py)?;
        let tree = with_owner!(&self.source, |owner| &owner.tree);
        let type_of = |item| if let Item::Value(value) = item { Some(value.ty(&cx)) } else { None };
        let types: SmallVec<[_; 4]> = self.items(py)?.into_iter().filter_map(type_of).collect();
        drop(cx);
        list_of(py, types.iter().map(|&ty| tree.types.wrap(ty, tree.context.bind(py))))
    }

    /// Has `set` replace the operand or successor at a Python index.
    fn assign(
        &self,
        py: Python<'_>,
        index: isize,
        set: impl FnOnce(&Access<'_>, raw::Op, usize) -> PyResult<()>,
    ) -> PyResult<()> {
        let cx = self.source.access(py)?;
        let (Source::Operands(op) | Source::Successors(op)) = &self.source else {
            return Err(self.source.out_of_range());
        };
        set(&cx, op.raw, position(self.unsliced(index)?, self.source.len(&cx), "index out of range")?)
    }
}

#[pymethods]
impl Sequence {
    fn __len__(&self, py: Python<'_>) -> PyResult<usize> {
        self.source.read(py, |cx| self.window.map_or_else(|| self.source.len(cx), |window| window.len))
    }

    fn __bool__(&self, py: Python<'_>) -> PyResult<bool> {
        self.source.read(py, |cx| self.window.map_or_else(|| self.source.get(cx, 0).is_some(), |window| window.len > 0))
    }

    fn __getitem__<'py>(&self, index: &Bound<'py, PyAny>) -> Object<'py> {
        let py = index.py();
        if let Ok(slice) = index.cast::<PySlice>() {
            let outer = self.window.unwrap_or(Window { start: 0, step: 1, len: 0 });
            let slice = slice.indices(self.__len__(py)?.cast_signed())?;
            // The step of a slice with one item or none can be huge, and does not matter.
            let step = if slice.slicelength > 1 { outer.step * slice.step } else { 1 };
            let window = Window { start: outer.start + outer.step * slice.start, step, len: slice.slicelength };
            return Self { source: self.source.clone(), window: Some(window) }.into_object(py);
        }
        let index = self.unsliced(index.extract()?)?;
        let item = self.source.read(py, |cx| self.source.get(cx, index))?;
        self.source.wrap(py, item.ok_or_else(|| self.source.out_of_range())?)
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> Object<'py> {
        match (&self.source, self.window) {
            (Source::Ops(block), None) => crate::iterator::ops(py, block),
            (Source::Blocks(region), None) => crate::iterator::blocks(py, region),
            _ => self.snapshot(py)?.try_iter().map(Bound::into_any),
        }
    }

    fn __reversed__<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.to_list(py)?.call_method0("__reversed__")
    }

    fn __contains__(&self, item: &Bound<'_, PyAny>) -> PyResult<bool> {
        self.snapshot(item.py())?.contains(item)
    }

    fn __add__<'py>(&self, other: &Bound<'py, PyAny>) -> List<'py> {
        let joined = self.to_list(other.py())?;
        joined.call_method1("extend", (other,)).map(|_| joined)
    }

    fn __radd__<'py>(&self, other: &Bound<'py, PyList>) -> Object<'py> {
        other.add(self.to_list(other.py())?)
    }

    /// The position of the first item that equals `value`, as for a list.
    #[pyo3(signature = (value, start = 0, stop = isize::MAX))]
    fn index<'py>(&self, value: &Bound<'py, PyAny>, start: isize, stop: isize) -> Object<'py> {
        self.to_list(value.py())?.call_method1("index", (value, start, stop))
    }

    /// How many items equal `value`.
    fn count<'py>(&self, value: &Bound<'py, PyAny>) -> Object<'py> {
        self.to_list(value.py())?.call_method1("count", (value,))
    }
}

macro_rules! lists_of_values {
    ($($name:ident),*) => {$(
        #[pymethods]
        impl $name {
            /// The type of each value.
            #[getter]
            fn types<'py>(slf: &Bound<'py, Self>) -> List<'py> {
                slf.as_super().get().types(slf.py())
            }
        }
    )*};
}

lists_of_values!(OpOperandList, OpResultList, BlockArgumentList);

#[pymethods]
impl OpOperandList {
    fn __setitem__(slf: &Bound<'_, Self>, index: isize, value: &Bound<'_, PyAny>) -> PyResult<()> {
        slf.as_super().get().assign(slf.py(), index, |cx, op, index| {
            let value = Value::of_operand(value, cx)?;
            cx.edit(|ir| ir.set_operand(op, index, value))
        })
    }
}

#[pymethods]
impl OpSuccessors {
    fn __setitem__(slf: &Bound<'_, Self>, index: isize, block: &Block) -> PyResult<()> {
        slf.as_super().get().assign(slf.py(), index, |cx, op, index| {
            let block = block.0.within(cx)?;
            cx.edit(|ir| ir.set_successor(op, index, block))
        })
    }
}

#[pymethods]
impl OpResultList {
    /// The op that defines them.
    #[getter]
    fn owner<'py>(slf: &Bound<'py, Self>) -> Object<'py> {
        let Source::Results(op) = &slf.as_super().get().source else { return Err(value_error("these are no results")) };
        OpView::wrap(slf.py(), op.clone())
    }
}

#[pymethods]
impl BlockList {
    /// Makes a new last block with arguments of these types. Without `arg_locs`, they get the current location.
    #[pyo3(signature = (*arg_types, arg_locs = None))]
    fn append(
        slf: &Bound<'_, Self>,
        arg_types: &Bound<'_, PyTuple>,
        arg_locs: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Block> {
        let Source::Blocks(region) = &slf.as_super().get().source else {
            return Err(value_error("these are no blocks"));
        };
        Block::create(region, raw::BlockPosition::End, arg_types, arg_locs)
    }
}
