//! Walking ops with a Python callback.
//!
//! The context is not locked while the callback runs, and the callback may change anything. So the walk lists the
//! children of an op when it enters that, and passes over those that have been erased by their turn.

use pyo3::intern;

use super::Operation;
use crate::convert::wrong_type;
use crate::error::raised_in_callback;
use crate::prelude::*;

enum Step {
    Enter(raw::Op),
    Visit(raw::Op),
}

#[pymethods]
impl OperationBase {
    /// Calls `callback` with each op inside this one, and with this one. By default inner ops come first.
    ///
    /// The callback returns a `WalkResult`, or nothing to go on. With `op_class`, it gets only the ops of that class.
    /// An exception from it ends the walk, and is the cause of a `RuntimeError`.
    #[pyo3(signature = (callback, walk_order = None, op_class = None))]
    fn walk(
        &self,
        callback: &Bound<'_, PyAny>,
        walk_order: Option<&Bound<'_, PyAny>>,
        op_class: Option<&Bound<'_, PyType>>,
    ) -> PyResult<()> {
        let (py, root) = (callback.py(), self.handle()?);
        let orders = python_item!(py, "stratir._support", "WalkOrder")?;
        if let Some(order) = walk_order.filter(|order| !order.get_type().is(orders)) {
            return Err(wrong_type("WalkOrder", order));
        }
        let is_pre_order =
            walk_order.map_or(Ok(false), |order| orders.get_item("PRE_ORDER").map(|pre| pre.is(order)))?;
        let results = python_item!(py, "stratir._support", "WalkResult")?;
        let [advance, skip, interrupt] = ["ADVANCE", "SKIP", "INTERRUPT"].map(|name| results.get_item(name));
        let (advance, skip, interrupt) = (advance?, skip?, interrupt?);

        let context = root.context(py).get();
        let first = |op: raw::Op, cx: &raw::Context| {
            if is_pre_order || op.region_count(cx) == 0 { Step::Visit(op) } else { Step::Enter(op) }
        };
        let mut steps = vec![root.read(py, first)?];
        let next = |steps: &mut Vec<Step>, cx: &raw::Context| loop {
            match steps.pop()? {
                Step::Enter(op) | Step::Visit(op) if !op.is_live(cx) => {}
                Step::Enter(op) => {
                    steps.extend((!is_pre_order).then_some(Step::Visit(op)));
                    for region in op.regions(cx).rev() {
                        region.ops(cx).rev().for_each(|inner| steps.push(first(inner, cx)));
                    }
                }
                Step::Visit(op) => return Some(op),
            }
        };
        while let Some(op) = context.briefly(py, |cx| Ok(next(&mut steps, cx)))? {
            let operation = Operation::wrap(py, root.with(op))?;
            let verdict = match op_class {
                Some(class) if !operation.getattr(intern!(py, "opview"))?.is_instance(class)? => advance.clone(),
                _ => callback.call1((operation,)).map_err(|error| raised_in_callback(py, error))?,
            };
            if verdict.is(&advance) || verdict.is_none() {
                steps.extend(is_pre_order.then_some(Step::Enter(op)));
            } else if verdict.is(&interrupt) {
                break;
            } else if !verdict.is(&skip) {
                return Err(wrong_type("a WalkResult from the callback", &verdict));
            }
        }
        Ok(())
    }
}
