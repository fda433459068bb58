//! Chains of `transpose` and `broadcast`.

use stratir_core::define::{FoldResult, Matched, PatternResult, TypedOp, require};
use stratir_core::{DYNAMIC, Ir, Location, Result, Value};

use crate::common::matchers::defined_by;
use crate::common::mixed::static_index;
use crate::linalg::structured::{inverse_of, marks, shape_of};
use crate::linalg::{BroadcastOp, TransposeOp, build};
use crate::{arith, tensor};

/// The sizes of a tensor, with a `tensor.dim` that is not folded for each dynamic one.
pub(super) fn plain_sizes(ir: &mut Ir<'_>, location: Location, tensor: Value) -> Result<Vec<FoldResult>> {
    let cx = ir.context();
    let size = |(dimension, &size): (i64, &i64)| {
        if size != DYNAMIC {
            return Ok(static_index(cx, size));
        }
        let dimension = arith::constant_index(ir, location, dimension)?;
        Ok(tensor::DimOp::create(ir, location, tensor, dimension)?.to_value(cx).into())
    };
    (0..).zip(shape_of(cx, tensor.ty(cx))).map(size).collect()
}

/// The dimensions of a broadcast's result that come from its input.
fn kept_dimensions(ir: &Ir<'_>, op: BroadcastOp) -> Vec<i64> {
    let is_added = marks(op.dimensions(ir), shape_of(ir, op.init(ir).ty(ir)).len());
    (0..).zip(is_added).filter(|(_, is_added)| !is_added).map(|(dimension, _)| dimension).collect()
}

pub(in crate::linalg) fn broadcast_of_broadcast(ir: &mut Ir<'_>, op: BroadcastOp) -> PatternResult {
    let cx = ir.context();
    let inner = defined_by::<BroadcastOp>(cx, op.input(cx)).matched()?;
    let kept = kept_dimensions(ir, op);
    let mut added = op.dimensions(cx).to_vec();
    added.extend(inner.dimensions(cx).iter().map(|&dimension| kept[dimension as usize]));
    added.sort_unstable();
    let result = build::broadcast(ir, op.location(cx), inner.input(cx), op.init(cx), &added)?;
    Ok(ir.replace_op(op.op(), &[result])?)
}

pub(in crate::linalg) fn transpose_of_transpose(ir: &mut Ir<'_>, op: TransposeOp) -> PatternResult {
    let cx = ir.context();
    let inner = defined_by::<TransposeOp>(cx, op.input(cx)).matched()?;
    let composed: Vec<i64> = op.permutation(cx).iter().map(|&source| inner.permutation(cx)[source as usize]).collect();
    let result = build::transpose(ir, op.location(cx), inner.input(cx), op.init(cx), &composed)?;
    Ok(ir.replace_op(op.op(), &[result])?)
}

/// Transposes before broadcasting, when there are fewer elements to move.
pub(in crate::linalg) fn transpose_of_broadcast(ir: &mut Ir<'_>, op: TransposeOp) -> PatternResult {
    let (cx, location) = (ir.context(), op.location(ir));
    let broadcast = defined_by::<BroadcastOp>(cx, op.input(cx)).matched()?;
    require(op.input(cx).has_one_use(cx))?;
    let (input, kept) = (broadcast.input(cx), kept_dimensions(ir, broadcast));
    let destinations = inverse_of(op.permutation(cx)).matched()?;
    let added: Vec<i64> = broadcast.dimensions(cx).iter().map(|&added| destinations[added as usize] as i64).collect();
    let order: Vec<i64> =
        op.permutation(cx).iter().filter_map(|source| Some(kept.binary_search(source).ok()? as i64)).collect();

    let sizes = plain_sizes(ir, location, input)?;
    let sizes: Vec<FoldResult> = order.iter().map(|&source| sizes[source as usize]).collect();
    let init = tensor::EmptyOp::with_sizes(ir, location, &sizes, input.ty(cx).element_type(cx))?.to_value(cx);
    let transposed = build::transpose(ir, location, input, init, &order)?;
    let result = build::broadcast(ir, location, transposed, op.init(cx), &added)?;
    Ok(ir.replace_op(op.op(), &[result])?)
}
