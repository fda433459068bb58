//! What the interface classes of the Python half, and its check of sizes, ask about ops.

use stratir::define::{self, OpTrait, ValueEffect};
use stratir::dialects::linalg::StructuredOp;
use stratir::interfaces::{ConditionallySpeculatable, Speculatability};

use crate::error::catch_panic;
use crate::operation::{Recipe, infer_result_types};
use crate::prelude::*;
use crate::value::Value;

/// The trait that a class such as `IsTerminatorTrait` stands for.
pub(crate) fn trait_of(class: &Bound<'_, PyType>) -> PyResult<OpTrait> {
    let name = class.getattr_opt("_TRAIT")?;
    match name.as_ref().map(|name| name.extract()).transpose()? {
        Some("Terminator") => Ok(define::Terminator),
        Some("NoTerminator") => Ok(define::NoTerminator),
        Some("IsolatedFromAbove") => Ok(define::IsolatedFromAbove),
        _ => Err(pyo3::exceptions::PyTypeError::new_err(format!("{} is no op trait", class.name()?))),
    }
}

/// Whether the definition of the op of this name can infer its result types.
#[pyfunction]
pub(crate) fn _infers_result_types(name: &str, context: &Context) -> bool {
    raw::OpName::new(&context.raw, name)
        .def(&context.raw)
        .is_some_and(|def| def.infers_results() && !def.results().is_empty())
}

/// The result types of an op of this name with these operands and attributes.
#[pyfunction]
pub(crate) fn _infer_result_types<'py>(
    name: &str,
    operands: Option<&Bound<'py, PyAny>>,
    attributes: Option<&Bound<'py, PyAny>>,
    loc: &Bound<'py, Location>,
) -> Object<'py> {
    let recipe =
        Recipe { name, results: None, operands, attributes, successors: None, regions: None, infer_type: true };
    infer_result_types(&recipe, loc)
}

/// The name of the op's `Speculatability`, or `None` if its definition does not say.
#[pyfunction]
pub(crate) fn _speculatability(py: Python<'_>, op: &OperationBase) -> PyResult<Option<&'static str>> {
    let speculatability = op.handle()?.read(py, |op, cx| {
        catch_panic(|| match op.interface::<dyn ConditionallySpeculatable>(cx) {
            Some(op) => Some(op.speculatability(cx)),
            None if op.has_trait(cx, define::AlwaysSpeculatable) => Some(Speculatability::Speculatable),
            None => {
                op.has_trait(cx, define::RecursivelySpeculatable).then_some(Speculatability::RecursivelySpeculatable)
            }
        })
    })??;
    Ok(speculatability.map(|speculatability| match speculatability {
        Speculatability::Speculatable => "Speculatable",
        Speculatability::RecursivelySpeculatable => "RecursivelySpeculatable",
        _ => "NotSpeculatable",
    }))
}

/// Whether the loops of a verified op agree on their sizes and stay inside operands of these shapes, as far as the
/// sizes are known. That is true of any op that is not a structured one of linalg.
#[pyfunction]
pub(crate) fn _fits_loop_nest(py: Python<'_>, op: &OperationBase, shapes: Vec<Vec<Option<i64>>>) -> PyResult<bool> {
    let fits = |nest: StructuredOp, cx: &raw::Context| {
        let maps = nest.maps(cx);
        let operands = maps.iter().zip(&shapes).flat_map(|(map, shape)| map.results(cx).iter().zip(shape));
        let subscripts: Vec<_> = operands.filter_map(|(&subscript, &size)| Some((subscript, size?))).collect();
        let mut loops = vec![None; maps.first().map_or(0, |map| map.dim_count(cx))];
        for &(subscript, size) in &subscripts {
            if subscript.as_dim(cx).is_some_and(|position| *loops[position].get_or_insert(size) != size) {
                return false;
            }
        }
        // Without a last iteration that is known to run, nothing more can be said.
        let last: Option<Vec<i64>> =
            loops.iter().map(|size| size.filter(|&size| size > 0).map(|size| size - 1)).collect();
        last.is_none_or(|last| {
            [vec![0; last.len()], last].iter().all(|point| {
                let is_inside = |&(subscript, size): &(raw::AffineExpr, i64)| {
                    subscript.evaluate(cx, point, &[]).is_none_or(|index| (0..size).contains(&index))
                };
                subscripts.iter().all(is_inside)
            })
        })
    };
    op.handle()?.read(py, |op, cx| catch_panic(|| op.cast(cx).is_none_or(|nest| fits(nest, cx))))?
}

type Effect<'py> = (&'static str, Option<Bound<'py, PyAny>>);

/// The kind and the value of each of the op's memory effects, or `None` if they are unknown.
#[pyfunction]
pub(crate) fn _memory_effects<'py>(py: Python<'py>, op: &OperationBase) -> PyResult<Option<Vec<Effect<'py>>>> {
    let op = op.handle()?;
    let describe = |effect: raw::interfaces::Effect| {
        let kind = match effect.kind() {
            ValueEffect::Read => "read",
            ValueEffect::Allocate => "allocate",
            ValueEffect::Free => "free",
            _ => "write",
        };
        Ok((kind, effect.value().map(|value| Value::wrap(py, op.with(value))).transpose()?))
    };
    let effects = op.read(py, |op, cx| catch_panic(|| op.effects(cx)))??;
    effects.map(|effects| effects.into_iter().map(describe).collect()).transpose()
}
