//! Ops that can say what shape their results will have in terms of their operands.

use stratir_core::define::{FoldResult, Interface};
use stratir_core::{Ir, Result, Value};

/// MLIR's `ReifyRankedShapedTypeOpInterface`.
pub(crate) trait ReifyResultShapes {
    /// The sizes of the result with this number. It may make ops at the insertion point. A size is an attribute
    /// exactly where the type of the result is static.
    fn reify_result_shape(&self, ir: &mut Ir<'_>, result: usize) -> Result<Vec<FoldResult>>;
}

impl Interface for dyn ReifyResultShapes {}

/// The sizes of `result`, if its op can tell them.
pub(crate) fn reify_shape(ir: &mut Ir<'_>, result: Value) -> Result<Option<Vec<FoldResult>>> {
    let cx = ir.context();
    let Some(op) = result.defining_op(cx) else { return Ok(None) };
    op.interface::<dyn ReifyResultShapes>(cx).map(|view| view.reify_result_shape(ir, result.index(cx))).transpose()
}
