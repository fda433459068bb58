//! The rewrite drivers, with patterns that are Python functions. `stratir.rewrite` has the classes around them.

use std::sync::atomic::Ordering::Relaxed;

use stratir::rewrite::{
    GreedyDriver, PatternError, PatternResult, PatternSet, RegionSimplification, Strictness, apply_patterns_once,
    require,
};

use crate::driver::{call_with_op, drive};
use crate::module::op_argument;
use crate::prelude::*;

const FAILURE: &str = "Failure while applying patterns";

/// The name of the ops that it is for, a function of one that is true if it declines, and its benefit.
type Pattern = (String, Py<PyAny>, u32);

/// The nearest op that is isolated from above, starting with `op`, or else the outermost.
pub(crate) fn isolated_scope(cx: &raw::Context, op: raw::Op) -> raw::Op {
    let outwards = || std::iter::successors(Some(op), |op| op.parent_op(cx));
    outwards().find(|op| op.is_isolated_from_above(cx)).or_else(|| outwards().last()).unwrap_or(op)
}

pub(crate) fn try_pattern(
    ir: &mut raw::Ir<'_>,
    op: raw::Op,
    scope: raw::Op,
    context: &Context,
    function: &Py<PyAny>,
) -> PatternResult {
    let edits = context.callback_edits.load(Relaxed);
    let declines = call_with_op(ir, op, scope, |op| function.bind(op.py()).call1((op,))?.is_truthy())?;
    // A function that returns early with no value has not matched, though upstream would say so and loop.
    let has_edited = context.callback_edits.load(Relaxed) != edits;
    if !op.is_live(ir) || (has_edited && !declines) { Ok(()) } else { Err(PatternError::NoMatch) }
}

fn pattern_set(py: Python<'_>, root: &Held<raw::Op>, patterns: Vec<Pattern>) -> PyResult<PatternSet> {
    let scope = root.read(py, |root, cx| isolated_scope(cx, root))?;
    let mut set = PatternSet::new();
    for (name, function, benefit) in patterns {
        let context = root.context(py).clone().unbind();
        let name = raw::OpName::new(&context.get().raw, &name);
        set.add_with_benefit(benefit, move |ir, op: raw::Op| {
            require(op.name(ir) == name)?;
            try_pattern(ir, op, scope, context.get(), &function)
        });
    }
    Ok(set)
}

/// Applies patterns and folds as a `GreedyRewriteConfig` says. Returns whether that came to an end.
#[pyfunction]
pub(crate) fn _apply_greedily(
    op: &Bound<'_, PyAny>,
    patterns: Vec<Pattern>,
    config: &Bound<'_, PyAny>,
) -> PyResult<bool> {
    let (py, root) = (op.py(), op_argument(op)?);
    let limit = |name: &str| PyResult::Ok(u64::try_from(config.getattr(name)?.extract::<i64>()?).ok());
    let case = |name: &str| config.getattr(name)?.getattr("name")?.extract::<String>();
    let driver = GreedyDriver::new()
        .max_iterations(limit("max_iterations")?)
        .max_rewrites(limit("max_num_rewrites")?)
        .top_down(config.getattr("use_top_down_traversal")?.is_truthy()?)
        .fold(config.getattr("enable_folding")?.is_truthy()?)
        .cse_constants(config.getattr("enable_constant_cse")?.is_truthy()?)
        .strictness(match case("strictness")?.as_str() {
            "EXISTING_AND_NEW_OPS" => Strictness::ExistingAndNewOps,
            "EXISTING_OPS" => Strictness::ExistingOps,
            _ => Strictness::AnyOp,
        })
        .region_simplification(match case("region_simplification_level")?.as_str() {
            "DISABLED" => RegionSimplification::Disabled,
            "NORMAL" => RegionSimplification::Normal,
            _ => RegionSimplification::Aggressive,
        });
    let set = pattern_set(py, &root, patterns)?;
    drive(py, &root, true, FAILURE, |ir| Ok(driver.run(ir, root.raw, &set)?.converged()))
}

/// Tries the patterns once on each op inside `op`.
#[pyfunction]
pub(crate) fn _apply_once(op: &Bound<'_, PyAny>, patterns: Vec<Pattern>) -> PyResult<()> {
    let (py, root) = (op.py(), op_argument(op)?);
    let set = pattern_set(py, &root, patterns)?;
    drive(py, &root, false, FAILURE, |ir| apply_patterns_once(ir, root.raw, &set).map(drop))
}

/// Replaces the results of an op with values and erases it, or else changes nothing.
#[pyfunction]
pub(crate) fn _replace_op(op: &OperationBase, values: &Bound<'_, PyAny>) -> PyResult<()> {
    let op = op.handle()?;
    let (cx, mut replacements) = (op.access(values.py())?, Vec::new());
    crate::convert::for_each(values, |_, value| {
        crate::value::Value::of_operand(value, &cx).map(|it| replacements.push(it))
    })?;
    cx.edit(|ir| ir.replace_op(op.raw, &replacements))
}
