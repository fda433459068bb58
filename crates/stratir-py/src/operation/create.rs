//! Making an op from Python's arguments.
//!
//! Everything is converted first, which may run Python code, and the handles are checked again as the op is made.

use pyo3::exceptions::{PyRuntimeError, PyTypeError};
use pyo3::types::PyBool;
use smallvec::SmallVec;
use stratir::{Ir, OpState};

use crate::access::Access;
use crate::block::Block;
use crate::convert::{for_each, wrong_type};
use crate::error::catch_panic;
use crate::insertion_point::InsertionPoint;
use crate::ownership::Tree;
use crate::prelude::*;
use crate::stack::{current_point, op_location};
use crate::value::Value;

type Argument<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// More than any op needs. It keeps a wrong argument from filling the memory.
const MAX_REGIONS: usize = 1 << 20;

/// The parts of a new op.
pub(crate) struct Recipe<'a, 'py> {
    pub(crate) name: &'a str,
    pub(crate) results: Argument<'a, 'py>,
    pub(crate) operands: Argument<'a, 'py>,
    pub(crate) attributes: Argument<'a, 'py>,
    pub(crate) successors: Argument<'a, 'py>,
    pub(crate) regions: Option<isize>,
    pub(crate) infer_type: bool,
}

/// How the class of an op arranges those parts.
pub(super) struct Groups<'a, 'py> {
    /// The least number, and whether it is also the most.
    regions: (usize, bool),
    operands: Argument<'a, 'py>,
    results: Argument<'a, 'py>,
    /// Whether result types that are not given are inferred.
    infers: bool,
}

impl<'a, 'py> Groups<'a, 'py> {
    pub(super) const FLAT: Self = Self { regions: (0, false), operands: None, results: None, infers: false };

    pub(super) fn of_view(
        regions: Option<(usize, bool)>,
        operands: Argument<'a, 'py>,
        results: Argument<'a, 'py>,
    ) -> Self {
        let given = |segments: Argument<'a, 'py>| segments.filter(|segments| !segments.is_none());
        Self { regions: regions.unwrap_or((0, true)), operands: given(operands), results: given(results), infers: true }
    }
}

/// Operands or results, as messages name them.
struct Side {
    noun: &'static str,
    title: &'static str,
    item: &'static str,
    sizes: &'static str,
}

const OPERANDS: Side = Side { noun: "operand", title: "Operand", item: "Value", sizes: "operandSegmentSizes" };
const RESULTS: Side = Side { noun: "result", title: "Result", item: "Type", sizes: "resultSegmentSizes" };

impl<'py> Recipe<'_, 'py> {
    pub(super) fn create(
        &self,
        py: Python<'py>,
        groups: &Groups<'_, 'py>,
        location: MaybeLocation<'py>,
        ip: Argument<'_, 'py>,
    ) -> PyResult<Held<raw::Op>> {
        let location = op_location(py, location)?;
        let context = location.get().owner(py);
        let region_count = region_count(self.name, self.regions, groups.regions)?;
        // An operand may be of a detached op that only the argument keeps alive. Holding the lock keeps it from being
        // freed before it is used.
        let cx = context.get().access(py)?;
        let mut state = OpState::new(context.get().op_name(self.name), location.get().raw);
        self.fill(&mut state, &cx, context, groups)?;
        let needs_types = || state.name().def(&cx).is_some_and(needs_result_types);
        if self.infer_type || (groups.infers && self.results.is_none() && needs_types()) {
            let types = infer(&cx, &state)?.or_mlir_error(context, "Operation creation failed")?;
            state.add_results(types);
        }
        place(context, &cx, ip, |ir| create_with_regions(ir, &mut state, region_count))
    }

    fn fill(
        &self,
        state: &mut OpState,
        cx: &Access<'_>,
        context: &Bound<'py, Context>,
        groups: &Groups<'_, 'py>,
    ) -> PyResult<()> {
        if let Some(attributes) = self.attributes {
            self.add_attributes(state, context, attributes)?;
        }
        self.add_side(state, cx, &OPERANDS, self.operands, groups.operands, |state, item| {
            state.add_operands([Value::of_operand(item, cx)?]);
            Ok(())
        })?;
        let result_segments = groups.results.filter(|_| self.results.is_some());
        self.add_side(state, cx, &RESULTS, self.results, result_segments, |state, item| {
            state.add_results([raw::Type::unwrap(item, context)?]);
            Ok(())
        })?;
        if let Some(successors) = self.successors {
            for_each(successors, |_, item| {
                if item.is_none() {
                    return Err(value_error("successor block cannot be None"));
                }
                state.add_successors([item.cast::<Block>()?.get().0.within(cx)?]);
                Ok(())
            })?;
        }
        Ok(())
    }

    #[inline(never)]
    fn add_attributes(
        &self,
        state: &mut OpState,
        context: &Bound<'_, Context>,
        given: &Bound<'_, PyAny>,
    ) -> PyResult<()> {
        let creating = || format!("when attempting to create the operation \"{}\"", self.name);
        for (key, value) in given.cast::<PyDict>()? {
            let Ok(key) = key.extract::<&str>() else {
                return Err(PyTypeError::new_err(format!("Invalid attribute key (not a string) {}", creating())));
            };
            let Some(attribute) = raw::Attribute::of(&value) else {
                return Err(if value.is_none() {
                    let found = "Found an invalid (`None`?) attribute value";
                    PyRuntimeError::new_err(format!("{found} for the key \"{key}\" {}", creating()))
                } else {
                    PyTypeError::new_err(format!("Invalid attribute value for the key \"{key}\" {}", creating()))
                });
            };
            state.set_attribute(&context.get().raw, key, attribute.within(context)?);
        }
        Ok(())
    }

    /// Adds the operands or the results. With `segments`, each item is a group, and their sizes are recorded.
    #[inline]
    fn add_side(
        &self,
        state: &mut OpState,
        cx: &Access<'_>,
        side: &Side,
        items: Argument<'_, 'py>,
        segments: Argument<'_, 'py>,
        add: impl Fn(&mut OpState, &Bound<'py, PyAny>) -> PyResult<()>,
    ) -> PyResult<()> {
        match (segments, items) {
            (Some(segments), _) => self.add_segments(state, cx, side, items, segments, add),
            (None, Some(items)) => for_each(items, |index, item| {
                add(state, item).map_err(|error| self.explain(side, index, "", item, error))
            }),
            (None, None) => Ok(()),
        }
    }

    #[cold]
    fn refuse(&self, side: &Side, index: usize, what: &str, why: &str) -> PyErr {
        let (title, name, item) = (side.title, self.name, side.item);
        value_error(format!("{title} {index} of operation \"{name}\" must be a {what}{item} ({why})"))
    }

    /// Says which operand or result an error about the type of an item is for.
    #[cold]
    fn explain(&self, side: &Side, index: usize, what: &str, item: &Bound<'py, PyAny>, error: PyErr) -> PyErr {
        match error.is_instance_of::<PyTypeError>(item.py()) {
            true if item.is_none() => self.refuse(side, index, what, &format!("{} cannot be None", side.noun)),
            true => self.refuse(side, index, what, &error.value(item.py()).to_string()),
            false => error,
        }
    }

    #[inline(never)]
    fn add_segments(
        &self,
        state: &mut OpState,
        cx: &Access<'_>,
        side: &Side,
        items: Argument<'_, 'py>,
        segments: &Bound<'py, PyAny>,
        add: impl Fn(&mut OpState, &Bound<'py, PyAny>) -> PyResult<()>,
    ) -> PyResult<()> {
        let refuse = |index: usize, what: &str, why: &str| self.refuse(side, index, what, why);
        let add = |state: &mut OpState, index: usize, what: &str, item: &Bound<'py, PyAny>| {
            add(state, item).map_err(|error| self.explain(side, index, what, item, error))
        };
        let (mut kinds, mut groups) = (SmallVec::<[i32; 8]>::new(), SmallVec::<[_; 8]>::new());
        for_each(segments, |_, kind| kind.extract().map(|kind| kinds.push(kind)))?;
        if let Some(items) = items {
            for_each(items, |_, group| {
                groups.push(group.clone());
                Ok(())
            })?;
        }
        if kinds.len() != groups.len() {
            let (name, wanted, noun, given) = (self.name, kinds.len(), side.noun, groups.len());
            let requires = format!("Operation \"{name}\" requires {wanted} {noun} segments");
            return Err(value_error(format!("{requires} but was provided {given}")));
        }
        let mut sizes = SmallVec::<[i32; 8]>::new();
        for (index, (kind, group)) in kinds.iter().zip(&groups).enumerate() {
            let mut size = 0;
            match kind {
                1 if group.is_none() => {
                    return Err(refuse(index, "", &format!("was None and {} is not optional", side.noun)));
                }
                0 | -1 if group.is_none() => {}
                0 | 1 => add(state, index, "", group).map(|()| size = 1)?,
                -1 if group.try_iter().is_err() => return Err(refuse(index, "Sequence of ", "it is not iterable")),
                -1 => for_each(group, |_, item| add(state, index, "Sequence of ", item).map(|()| size += 1))?,
                _ => return Err(value_error("Unexpected segment spec")),
            }
            sizes.push(size);
        }
        if state.attribute(cx, side.sizes).is_some() {
            let name = side.sizes;
            return Err(value_error(format!(
                "Manually setting a '{name}' attribute is unsupported. Use Operation.create."
            )));
        }
        state.set_attribute(cx, side.sizes, raw::Attribute::dense_i32_array(cx, &sizes));
        Ok(())
    }
}

/// How many regions to make, given the least number and whether that is also the most.
#[inline]
pub(crate) fn region_count(name: &str, given: Option<isize>, (least, is_fixed): (usize, bool)) -> PyResult<usize> {
    let count = given.map_or(Ok(least), usize::try_from);
    let count = count.map_err(|_| value_error("number of regions must be >= 0"))?;
    let most = if is_fixed { least.min(MAX_REGIONS) } else { MAX_REGIONS };
    if (least..=most).contains(&count) {
        return Ok(count);
    }
    let (bound, limit) = if count < least { ("minimum", least) } else { ("maximum", most) };
    Err(value_error(format!(
        "Operation \"{name}\" requires a {bound} of {limit} regions but was built with regions={count}"
    )))
}

fn is_single(group: &raw::define::ValueDef) -> bool {
    !group.is_optional() && !group.is_variadic()
}

/// Whether leaving the result types out asks for inference. Where there may be none, it can also mean that.
fn needs_result_types(def: &raw::define::OpDef) -> bool {
    def.results().iter().any(is_single)
        || (def.infers_results() && !def.results().is_empty() && def.regions().is_empty())
}

pub(crate) fn infer(cx: &raw::Context, state: &OpState) -> PyResult<raw::Result<Vec<raw::Type>>> {
    let failure = |why: &str| {
        let name = state.name().as_str(cx);
        let message = format!("type inference was requested for the operation {name}, but {why}");
        Ok(Err(raw::Error::at(cx, state.location(cx), message)))
    };
    let Some(def) = state.name().def(cx) else { return failure("the operation was not registered") };
    if let Some(error) = state.operands().iter().find_map(|operand| operand.check(cx).err()) {
        return Ok(Err(error));
    }
    if !def.infers_results() {
        return failure("the operation does not support type inference");
    }
    if state.operands().len() < def.operands().iter().filter(|group| is_single(group)).count() {
        return failure("it has too few operands");
    }
    catch_panic(|| def.infer_results(cx, state).map_err(|error| error.or_at(cx, state.location(cx))))
}

/// The result types that an op would have.
pub(crate) fn infer_result_types<'py>(recipe: &Recipe<'_, 'py>, location: &Bound<'py, Location>) -> Object<'py> {
    let context = location.get().owner(location.py());
    let cx = context.get().access(location.py())?;
    let mut state = OpState::new(context.get().op_name(recipe.name), location.get().raw);
    recipe.fill(&mut state, &cx, context, &Groups::FLAT)?;
    let types = infer(&cx, &state)?;
    drop(cx);
    let failure = |error| value_error(format!("Failed to infer result types: {}", crate::error::describe(&error)));
    types.map_err(failure)?.as_slice().wrap(context)
}

#[inline]
pub(crate) fn create_with_regions(ir: &mut Ir<'_>, state: &mut OpState, count: usize) -> raw::Result<raw::Op> {
    let regions = (0..count).try_for_each(|_| ir.create_region().map(|region| _ = state.add_region(region)));
    regions.and_then(|()| ir.create(state)).inspect_err(|_| {
        state.regions().iter().for_each(|&region| _ = ir.erase_region(region));
    })
}

/// Has `make` make an op where the argument `ip` says, and sees to it that the op is kept alive.
#[inline]
pub(crate) fn place(
    context: &Bound<'_, Context>,
    cx: &Access<'_>,
    ip: Argument<'_, '_>,
    make: impl FnOnce(&mut Ir<'_>) -> raw::Result<raw::Op>,
) -> PyResult<Held<raw::Op>> {
    let py = context.py();
    let point = match ip {
        None => current_point(py),
        Some(ip) if ip.is(PyBool::new(py, false)) => None,
        Some(ip) => Some(ip.cast::<InsertionPoint>().map_err(|_| wrong_type("InsertionPoint or False", ip))?.clone()),
    };
    let position = point.as_ref().map(|point| point.get().resolve(cx)).transpose()?;
    let raw = cx.edit(|ir| {
        ir.set_insertion_point(position);
        make(ir)
    })?;
    Ok(point.map_or_else(|| Held { raw, tree: Tree::new(context, raw) }, |point| point.get().block.with(raw)))
}
