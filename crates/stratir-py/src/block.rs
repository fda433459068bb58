//! Regions and blocks.

use stratir::BlockPosition;

use crate::operation::OpView;
use crate::ownership::Entity;
use crate::prelude::*;
use crate::sequence::{self, Source};
use crate::stack::location_or_current;
use crate::value::Value;

type Locations<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// A list of blocks that an op holds.
#[pyclass(frozen, module = "stratir.ir")]
pub(crate) struct Region(pub(crate) Held<raw::Region>);

#[pymethods]
impl Region {
    /// Its blocks.
    #[getter]
    fn blocks<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.0.check(py)?;
        sequence::wrap(py, Source::Blocks(self.0.clone()))
    }

    /// The op that holds it.
    #[getter]
    fn owner<'py>(&self, py: Python<'py>) -> Object<'py> {
        let op = self.0.read(py, raw::Region::parent_op)?;
        OpView::wrap(py, self.0.with(op.ok_or_else(|| value_error("the region is in no operation"))?))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> Object<'py> {
        crate::iterator::blocks(py, &self.0)
    }

    fn __eq__(&self, other: &Bound<'_, PyAny>) -> bool {
        other.cast::<Self>().is_ok_and(|other| other.get().0.raw == self.0.raw)
    }

    fn __hash__(&self) -> u64 {
        hash_of(self.0.raw)
    }
}

/// A list of ops, with arguments.
#[pyclass(frozen, module = "stratir.ir")]
pub(crate) struct Block(pub(crate) Held<raw::Block>);

impl Block {
    /// Makes a block at the position that is given relative to `anchor`.
    pub(crate) fn create<T: Entity>(
        anchor: &Held<T>,
        position: fn(T) -> BlockPosition,
        types: &Bound<'_, PyAny>,
        locations: Locations<'_, '_>,
    ) -> PyResult<Self> {
        let (py, context) = (types.py(), anchor.context(types.py()));
        let types = unwrap_all::<raw::Type>(types, context)?;
        let locations = match locations {
            Some(locations) => unwrap_all(locations, context)?,
            None if types.is_empty() => Default::default(),
            None => smallvec::smallvec![location_or_current(py, None)?.get().within(context)?; types.len()],
        };
        if locations.len() != types.len() {
            return Err(value_error(format!("Expected {} locations, got: {}", types.len(), locations.len())));
        }
        let arguments = types.into_iter().zip(locations);
        Ok(Self(anchor.with(anchor.access(py)?.edit(|ir| ir.create_block(position(anchor.raw), arguments))?)))
    }

    fn list<'py>(&self, py: Python<'py>, source: fn(Held<raw::Block>) -> Source) -> Object<'py> {
        self.0.check(py)?;
        sequence::wrap(py, source(self.0.clone()))
    }
}

#[pymethods]
impl Block {
    /// The op that holds it.
    #[getter]
    pub(crate) fn owner<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.region(py)?.owner(py)
    }

    /// The region that it is in.
    #[getter]
    fn region(&self, py: Python<'_>) -> PyResult<Region> {
        let region = self.0.read(py, raw::Block::parent_region)?;
        Ok(Region(self.0.with(region.ok_or_else(|| value_error("the block is in no region"))?)))
    }

    /// Its arguments.
    #[getter]
    fn arguments<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.list(py, Source::Arguments)
    }

    /// Its ops.
    #[getter]
    fn operations<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.list(py, Source::Ops)
    }

    /// The blocks that its last op branches to.
    #[getter]
    fn successors<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.list(py, Source::BlockSuccessors)
    }

    /// The blocks that branch to it, once for each branch.
    #[getter]
    fn predecessors<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.list(py, Source::Predecessors)
    }

    /// Gives it one more argument.
    fn add_argument<'py>(&self, py: Python<'py>, r#type: &Type, loc: &Location) -> Object<'py> {
        let context = self.0.context(py);
        let (ty, location) = (r#type.within(context)?, loc.within(context)?);
        let argument = self.0.access(py)?.edit(|ir| ir.add_argument(self.0.raw, ty, location))?;
        Value::wrap(py, self.0.with(argument))
    }

    /// Removes an argument, which must have no uses.
    fn erase_argument(&self, py: Python<'_>, index: isize) -> PyResult<()> {
        let cx = self.0.access(py)?;
        let index = crate::convert::position(index, self.0.raw.argument_count(&cx), "index out of range")?;
        cx.edit(|ir| ir.erase_argument(self.0.raw, index))
    }

    /// Makes a new first block in a region. Without `arg_locs`, its arguments get the current location.
    #[staticmethod]
    #[pyo3(signature = (parent, arg_types = None, arg_locs = None))]
    fn create_at_start<'py>(
        py: Python<'py>,
        parent: &Region,
        arg_types: Option<&Bound<'py, PyAny>>,
        arg_locs: Locations<'_, 'py>,
    ) -> PyResult<Self> {
        Self::create(&parent.0, BlockPosition::Start, arg_types.unwrap_or(&PyTuple::empty(py)), arg_locs)
    }

    /// Makes a block just before this one. Without `arg_locs`, its arguments get the current location.
    #[pyo3(signature = (*arg_types, arg_locs = None))]
    fn create_before(&self, arg_types: &Bound<'_, PyTuple>, arg_locs: Locations<'_, '_>) -> PyResult<Self> {
        Self::create(&self.0, BlockPosition::Before, arg_types, arg_locs)
    }

    /// Makes a block just after this one. Without `arg_locs`, its arguments get the current location.
    #[pyo3(signature = (*arg_types, arg_locs = None))]
    fn create_after(&self, arg_types: &Bound<'_, PyTuple>, arg_locs: Locations<'_, '_>) -> PyResult<Self> {
        Self::create(&self.0, BlockPosition::After, arg_types, arg_locs)
    }

    /// Moves it to the end of a region.
    fn append_to(&self, py: Python<'_>, region: &Region) -> PyResult<()> {
        let cx = self.0.access(py)?;
        let end = BlockPosition::End(region.0.within(&cx)?);
        cx.edit(|ir| ir.move_block(self.0.raw, end))
    }

    /// Moves an op to the end of this block.
    fn append(&self, py: Python<'_>, operation: &OperationBase) -> PyResult<()> {
        operation.handle()?.move_to(py, &self.0.access(py)?, raw::InsertionPoint::End(self.0.raw))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> Object<'py> {
        crate::iterator::ops(py, &self.0)
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<String> {
        self.0.access_for_job(py)?.job(|cx| self.0.raw.to_text(cx))
    }

    fn __eq__(&self, other: &Bound<'_, PyAny>) -> bool {
        other.cast::<Self>().is_ok_and(|other| other.get().0.raw == self.0.raw)
    }

    fn __hash__(&self) -> u64 {
        hash_of(self.0.raw)
    }
}
