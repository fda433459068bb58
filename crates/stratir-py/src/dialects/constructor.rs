//! The `__init__` of an op's class, and the function that builds the op.

use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use smallvec::{SmallVec, smallvec};
use stratir::OpState;
use stratir::define::OpDef;

use super::accessor::Part;
use super::attributes::for_property;
use super::tables::OpTable;
use crate::access::Access;
use crate::block::Block;
use crate::convert::for_each;
use crate::operation::{OpView, Operation, create_with_regions, infer, place, region_count};
use crate::prelude::*;
use crate::sequence::{self, Source};
use crate::stack::op_location;
use crate::value::Value;

/// The argument for each parameter, unless it was left out or is `None`.
type Arguments<'py> = SmallVec<[Option<Bound<'py, PyAny>>; 12]>;

/// The parameters that stand for no part. They are the last, in this order.
const COMMON: [&str; 3] = ["results", "loc", "ip"];

/// Makes ops of one kind from arguments. It binds as a function does.
///
/// Each of `parameters` is the name, role and index of a part; that of a region takes the number of regions. The first
/// `required` must be given, and those after the first `positional` are keywords only. `loc` and `ip` follow, after
/// `results` if the op has results but no parameter for them. An initializer first takes the `OpView` that is to look
/// at the new op. Any other returns the op's result, its results if there are several, or the op if there is none.
#[pyclass(frozen, dict, name = "_Constructor", module = "stratir._native")]
pub(super) struct Constructor {
    def: &'static OpDef,
    names: Vec<Py<PyString>>,
    required: usize,
    positional: usize,
    /// Each part with the position of its parameter. The groups of each role are in the order of the definition.
    parts: Vec<(Part, usize)>,
    infers: bool,
    is_initializer: bool,
    /// Whether its dialect is one that every context has.
    is_standard: bool,
    /// The slots of `operandSegmentSizes` and `resultSegmentSizes`.
    segments: [Option<usize>; 2],
}

#[pymethods]
impl Constructor {
    #[new]
    fn new(
        py: Python<'_>,
        op: &OpTable,
        parameters: Vec<(String, String, usize)>,
        required: usize,
        positional: usize,
        is_initializer: bool,
    ) -> PyResult<Self> {
        let def = op.0;
        let mut order: Vec<_> = (0..parameters.len()).collect();
        order.sort_by_key(|&position| parameters[position].2);
        let part_at = |at: usize| Ok((Part::of(def, &parameters[at].1, parameters[at].2)?, at));
        let parts = order.into_iter().map(part_at).collect::<PyResult<Vec<_>>>()?;
        let names = parameters.iter().map(|parameter| parameter.0.as_str()).chain(COMMON);
        let slot = |name| def.properties().iter().position(|sizes| sizes.is_segment_sizes() && sizes.name() == name);
        Ok(Self {
            def,
            names: names.map(|name| PyString::intern(py, name).unbind()).collect(),
            required: required.min(positional).min(parameters.len()),
            positional: positional.min(parameters.len()),
            infers: !def.results().is_empty() && !parts.iter().any(|(part, _)| matches!(part, Part::Result(_))),
            parts,
            is_initializer,
            is_standard: raw::dialects::all().any(|dialect| std::ptr::eq(dialect, def.dialect())),
            segments: ["operandSegmentSizes", "resultSegmentSizes"].map(slot),
        })
    }

    #[pyo3(signature = (*args, **kwargs))]
    fn __call__<'py>(
        slf: &Bound<'py, Self>,
        args: &Bound<'py, PyTuple>,
        kwargs: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        let (py, this) = (slf.py(), slf.get());
        let mut arguments = smallvec![None; this.names.len()];
        if let Err(fault) = this.bind(&mut arguments, args, kwargs) {
            let name = slf.getattr(intern!(py, "__qualname__")).map_or(this.def.name().into(), |name| name.to_string());
            return Err(PyTypeError::new_err(format!("{name}() {fault}")));
        }
        if this.is_initializer {
            let view = args.get_borrowed_item(0)?.cast::<OpView>()?;
            return OpView::look_at(view.as_super(), Operation::wrap(py, this.create(py, &arguments)?)?).map(|()| None);
        }
        let op = this.create(py, &arguments)?;
        let outcome = match op.read(py, |op, cx| (op.result_count(cx), op.results(cx).next()))? {
            (1, Some(raw)) => Value::wrap(py, Held { raw, tree: op.tree }),
            (0, _) => OpView::wrap(py, op),
            _ => sequence::wrap(py, Source::Results(op)),
        };
        outcome.map(Some)
    }

    fn __get__<'py>(slf: &Bound<'py, Self>, instance: &Bound<'py, PyAny>, _class: &Bound<'py, PyAny>) -> Object<'py> {
        if instance.is_none() {
            return Ok(slf.clone().into_any());
        }
        python_item!(slf.py(), "types", "MethodType")?.call1((slf, instance))
    }

    /// Its parameters, for `inspect`.
    #[getter]
    fn __signature__<'py>(&self, py: Python<'py>) -> Object<'py> {
        let names: Vec<_> = self.accepted().map(|(_, name)| name.bind(py)).collect();
        let signature = python_item!(py, "stratir.dialects._classes", "signature")?;
        signature.call1((names, self.required, self.positional, self.is_initializer))
    }
}

impl Constructor {
    fn accepted(&self) -> impl Iterator<Item = (usize, &Py<PyString>)> {
        self.names.iter().enumerate().filter(|&(position, _)| self.infers || position != self.parts.len())
    }

    /// Matches arguments to parameters, or says what is wrong with the call.
    #[inline]
    fn bind<'py>(
        &self,
        arguments: &mut Arguments<'py>,
        args: &Bound<'py, PyTuple>,
        kwargs: Option<&Bound<'py, PyDict>>,
    ) -> Result<(), String> {
        let (py, skipped) = (args.py(), usize::from(self.is_initializer));
        let (most, count) = (self.positional + skipped, args.len());
        if count > most || count < skipped {
            return Err(format!("takes {most} positional arguments but {count} were given"));
        }
        arguments.iter_mut().zip(args.iter().skip(skipped)).for_each(|(slot, argument)| *slot = Some(argument));
        for (key, argument) in kwargs.into_iter().flatten() {
            // Keywords in source code are interned, so comparing text is rarely needed.
            let found = self.accepted().find(|(_, name)| key.is(name.bind(py)));
            let found = found.or_else(|| self.accepted().find(|(_, name)| key.eq(name.bind(py)).unwrap_or(false)));
            let (position, _) = found.ok_or_else(|| format!("got an unexpected keyword argument '{key}'"))?;
            if arguments[position].replace(argument).is_some() {
                return Err(format!("got multiple values for argument '{key}'"));
            }
        }
        if let Some(missing) = arguments[..self.required].iter().position(Option::is_none) {
            return Err(format!("missing a required positional argument: '{}'", self.names[missing].bind(py)));
        }
        arguments.iter_mut().for_each(|argument| drop(argument.take_if(|argument| argument.is_none())));
        Ok(())
    }

    fn create<'py>(&self, py: Python<'py>, arguments: &Arguments<'py>) -> PyResult<Held<raw::Op>> {
        let [results, location, ip] = [0, 1, 2].map(|offset| arguments[self.parts.len() + offset].as_ref());
        let location = op_location(py, location.map(|location| location.cast().cloned()).transpose()?)?;
        let context = location.get().owner(py);
        // Holding the lock keeps a detached op that only an argument refers to from being freed before it is used.
        let cx = context.get().access(py)?;
        let dialect = self.def.dialect();
        if !self.is_standard && !cx.dialects().any(|loaded| std::ptr::eq(loaded, dialect)) {
            return Err(value_error(format!("the dialect '{}' is not loaded in this context", dialect.name())));
        }
        let mut state = OpState::new(raw::OpName::of(&cx, self.def), location.get().raw);
        let mut regions = self.def.regions().iter().filter(|region| !region.is_variadic()).count();
        let mut sizes: [SmallVec<[i32; 12]>; 2] = Default::default();
        for &(part, position) in &self.parts {
            let before = [state.operands().len(), state.result_types().len()];
            match (part, &arguments[position]) {
                (Part::Region(least), Some(count)) => {
                    let count = count.extract::<isize>()?.saturating_add_unsigned(least);
                    regions = region_count(self.def.name(), Some(count), (least, false))?;
                }
                (_, Some(argument)) => {
                    let added = self.add(&mut state, &cx, context, part, argument);
                    added.map_err(|error| self.explain(py, part, position, error))?;
                }
                (_, None) if part.is_optional(self.def) || part.is_variadic(self.def) => {}
                (_, None) => return Err(self.explain(py, part, position, PyTypeError::new_err("it cannot be None"))),
            }
            let size = |count: usize| i32::try_from(count).unwrap_or(i32::MAX);
            match part {
                Part::Operand(_) => sizes[0].push(size(state.operands().len() - before[0])),
                Part::Result(_) => sizes[1].push(size(state.result_types().len() - before[1])),
                _ => {}
            }
        }
        for (slot, sizes) in self.segments.iter().zip(&sizes) {
            if let Some(slot) = *slot {
                state.set_property(slot, Some(raw::Attribute::dense_i32_array(&cx, sizes)));
            }
        }
        if let Some(results) = results {
            state.add_results(unwrap_all(results, context)?);
        } else if self.infers {
            let types = infer(&cx, &state)?.or_mlir_error(context, "Operation creation failed")?;
            state.add_results(types);
        }
        place(context, &cx, ip, |ir| create_with_regions(ir, &mut state, regions))
    }

    #[inline]
    fn add(
        &self,
        state: &mut OpState,
        cx: &Access<'_>,
        context: &Bound<'_, Context>,
        part: Part,
        argument: &Bound<'_, PyAny>,
    ) -> PyResult<()> {
        let mut add_one = |item: &Bound<'_, PyAny>| {
            match part {
                Part::Operand(_) => state.add_operands([Value::of_operand(item, cx)?]),
                Part::Result(_) => state.add_results([raw::Type::unwrap(item, context)?]),
                Part::Attribute(slot) => state.set_property(slot, for_property(self.def, slot, item, context)?),
                Part::Successor(_) => state.add_successors([item.cast::<Block>()?.get().0.within(cx)?]),
                Part::Region(_) => state,
            };
            Ok(())
        };
        if !part.is_variadic(self.def) {
            add_one(argument)
        } else if argument.is_instance_of::<OperationBase>() {
            for_each(&argument.getattr(intern!(argument.py(), "results"))?, |_, item| add_one(item))
        } else {
            for_each(argument, |_, item| add_one(item))
        }
    }

    /// Names the argument in an error about its type. For an operand or a result, upstream raises a `ValueError`.
    #[cold]
    fn explain(&self, py: Python<'_>, part: Part, position: usize, error: PyErr) -> PyErr {
        if !error.is_instance_of::<PyTypeError>(py) {
            return error;
        }
        let (op, name, why) = (self.def.name(), self.names[position].bind(py), error.value(py));
        let many = if part.is_variadic(self.def) { "Sequence of " } else { "" };
        match part {
            Part::Operand(index) => {
                value_error(format!("Operand {index} of operation \"{op}\" must be a {many}Value ('{name}': {why})"))
            }
            Part::Result(index) => {
                value_error(format!("Result {index} of operation \"{op}\" must be a {many}Type ('{name}': {why})"))
            }
            _ => PyTypeError::new_err(format!("Invalid argument '{name}' of operation \"{op}\" ({why})")),
        }
    }
}
