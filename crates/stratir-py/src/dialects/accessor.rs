//! Reading and writing one named part of an op.

use std::ops::Range;

use pyo3::exceptions::{PyKeyError, PyTypeError};
use pyo3::types::{PyBool, PySlice};
use stratir::define::{AttrSyntax, OpDef};

use super::attributes::for_property;
use super::tables::OpTable;
use crate::access::Access;
use crate::block::{Block, Region};
use crate::prelude::*;
use crate::sequence::{self, Source};
use crate::value::Value;

/// A part of an op, by its position in the op's definition.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Operand(usize),
    Result(usize),
    Attribute(usize),
    Region(usize),
    Successor(usize),
}

impl Part {
    /// The part, which is known from here on to exist.
    pub(super) fn of(def: &OpDef, role: &str, index: usize) -> PyResult<Self> {
        let (part, count) = match role {
            "operand" => (Self::Operand(index), def.operands().len()),
            "result" => (Self::Result(index), def.results().len()),
            "attribute" => (Self::Attribute(index), def.properties().len()),
            "region" => (Self::Region(index), def.regions().len()),
            "successor" => (Self::Successor(index), def.successors().len()),
            _ => return Err(value_error(format!("an op has no '{role}' parts"))),
        };
        if index < count { Ok(part) } else { Err(index_error(format!("'{}' has no {role} {index}", def.name()))) }
    }

    pub(super) fn is_variadic(self, def: &OpDef) -> bool {
        match self {
            Self::Operand(index) => def.operands()[index].is_variadic(),
            Self::Result(index) => def.results()[index].is_variadic(),
            Self::Attribute(_) => false,
            Self::Region(index) => def.regions()[index].is_variadic(),
            Self::Successor(index) => def.successors()[index].is_variadic(),
        }
    }

    pub(super) fn is_optional(self, def: &OpDef) -> bool {
        match self {
            Self::Operand(index) => def.operands()[index].is_optional(),
            Self::Result(index) => def.results()[index].is_optional(),
            Self::Attribute(slot) => !def.properties()[slot].is_required(),
            Self::Region(_) | Self::Successor(_) => false,
        }
    }
}

/// The functions of the `property` for one part of an op.
#[pyclass(frozen, name = "_Accessor", module = "stratir._native")]
pub(super) struct Accessor {
    def: &'static OpDef,
    part: Part,
}

impl Accessor {
    #[inline]
    fn access<'a>(&self, py: Python<'a>, op: &'a Held<raw::Op>) -> PyResult<Access<'a>> {
        let cx = op.access(py)?;
        if op.raw.def(&cx) == Some(self.def) {
            return Ok(cx);
        }
        let (wanted, found) = (self.def.name(), op.raw.name(&cx).as_str(&cx));
        Err(PyTypeError::new_err(format!("expected a '{wanted}' op, got '{found}'")))
    }

    fn attribute<'py>(&self, py: Python<'py>, op: &Held<raw::Op>, slot: usize) -> Object<'py> {
        let (property, value) = (&self.def.properties()[slot], op.raw.property(&*self.access(py, op)?, slot));
        if matches!(property.syntax(), AttrSyntax::Unit) {
            return Ok(PyBool::new(py, value.is_some()).to_owned().into_any());
        }
        if value.is_none() && !property.is_optional() {
            return Err(PyKeyError::new_err(format!(
                "attempt to access a non-existent attribute: {}",
                property.name()
            )));
        }
        value.wrap(op.context(py))
    }

    fn slot(&self) -> PyResult<usize> {
        let Part::Attribute(slot) = self.part else { return Err(PyTypeError::new_err("only attributes can be set")) };
        Ok(slot)
    }
}

fn result_range(cx: &raw::Context, op: raw::Op, group: usize) -> Range<usize> {
    let start = (0..group).map(|earlier| op.result_group(cx, earlier).len()).sum();
    start..start + op.result_group(cx, group).len()
}

#[pymethods]
impl Accessor {
    #[new]
    fn new(op: &OpTable, role: &str, index: usize) -> PyResult<Self> {
        Ok(Self { def: op.0, part: Part::of(op.0, role, index)? })
    }

    /// The part of an op: a list if it may have many, and `None` if it is optional and absent.
    fn get<'py>(&self, py: Python<'py>, op: &OperationBase) -> Object<'py> {
        let held = op.handle()?;
        let (cx, op) = (self.access(py, held)?, held.raw);
        let (range, source): (_, fn(_) -> _) = match self.part {
            Part::Attribute(slot) => {
                drop(cx);
                return self.attribute(py, held, slot);
            }
            Part::Operand(group) => (op.operand_group_range(&cx, group), Source::Operands),
            Part::Result(group) => (result_range(&cx, op, group), Source::Results),
            Part::Region(index) => (index..op.region_count(&cx), Source::Regions),
            Part::Successor(index) => (index..op.successors(&cx).len(), Source::Successors),
        };
        if self.part.is_variadic(self.def) {
            let slice = PySlice::new(py, range.start.cast_signed(), range.end.cast_signed(), 1);
            return sequence::wrap(py, source(held.with(op)))?.get_item(slice);
        }
        if range.is_empty() {
            let missing = || index_error(format!("this '{}' op is invalid, and lacks the part", self.def.name()));
            return self.part.is_optional(self.def).then(|| py.None().into_bound(py)).ok_or_else(missing);
        }
        let value = match self.part {
            Part::Operand(_) => op.operand(&cx, range.start),
            Part::Result(_) => op.result(&cx, range.start),
            Part::Region(index) => return Ok(Bound::new(py, Region(held.with(op.region(&cx, index))))?.into_any()),
            _ => return Ok(Bound::new(py, Block(held.with(op.successor(&cx, range.start))))?.into_any()),
        };
        drop(cx);
        Value::wrap(py, held.with(value))
    }

    /// Sets the attribute to anything that the constructor takes for it.
    fn set(&self, op: &OperationBase, value: &Bound<'_, PyAny>) -> PyResult<()> {
        let (py, op, slot) = (value.py(), op.handle()?, self.slot()?);
        let value = for_property(self.def, slot, value, op.context(py))?;
        if value.is_none() && !self.def.properties()[slot].is_optional() {
            return Err(value_error("'None' not allowed as value for mandatory attributes"));
        }
        self.access(py, op)?.edit(|ir| ir.set_property(op.raw, slot, value))
    }

    /// Removes the attribute, which must be there.
    fn delete(&self, py: Python<'_>, op: &OperationBase) -> PyResult<()> {
        let (op, slot) = (op.handle()?, self.slot()?);
        let cx = self.access(py, op)?;
        if op.raw.property(&cx, slot).is_none() {
            return Err(PyKeyError::new_err("attempt to delete a non-existent attribute"));
        }
        cx.edit(|ir| ir.set_property(op.raw, slot, None))
    }
}
