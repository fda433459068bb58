//! Patterns of the strided slice ops.

use stratir_core::define::{Matched, PatternResult, require};
use stratir_core::{Attribute, Ir};

use super::{extract_at, replace_with_broadcast, replace_with_shape_cast};
use crate::arith;
use crate::vector::fold::constants::{MAX_COPIED_ELEMENTS, write_box};
use crate::vector::matchers::{broadcast_source, splat_source};
use crate::vector::shape::{Dim, Dims, count, dims, element, integers, rank, shape, vector_type};
use crate::vector::{ExtractStridedSliceOp, InsertStridedSliceOp};

/// A slice of a broadcast is a broadcast of a slice, or of the whole source.
pub(crate) fn slice_of_broadcast(ir: &mut Ir<'_>, op: ExtractStridedSliceOp) -> PatternResult {
    let cx = ir.context();
    let mut source = broadcast_source(cx, op.source(cx)).matched()?;
    let (whole, result) = (dims(cx, source), dims(cx, op.result(cx)));
    let added = result.len() - whole.len();
    let part: Dims =
        whole.iter().zip(&result[added..]).map(|(&from, &to)| if from.size == 1 { from } else { to }).collect();
    if part != whole {
        let index = |value| Attribute::i64(cx, value);
        let sliced = op.offsets(cx).iter().skip(added).zip(&whole);
        let offsets: Vec<_> = sliced.map(|(&offset, dim)| if dim.size == 1 { index(0) } else { offset }).collect();
        let sizes: Vec<_> = part.iter().take(offsets.len()).map(|&Dim { size, .. }| index(size)).collect();
        let (ty, strides) = (vector_type(cx, &part, element(cx, source))?, &op.strides(cx)[added..]);
        source =
            ExtractStridedSliceOp::create(ir, op.location(cx), ty, source, &offsets, &sizes, strides)?.to_value(cx);
    }
    replace_with_broadcast(ir, *op, source)
}

/// A slice that takes one index of the leading dimensions, and all of the others, is an `extract`.
pub(crate) fn slice_to_extract(ir: &mut Ir<'_>, op: ExtractStridedSliceOp) -> PatternResult {
    let cx = ir.context();
    let (source, sizes) = (op.source(cx), integers(cx, op.sizes(cx)));
    let mut depth = sizes.iter().zip(shape(cx, source)).rposition(|(size, whole)| size != whole).matched()? + 1;
    require(
        !source.ty(cx).is_scalable(cx) && depth < rank(cx, source) && sizes[..depth].iter().all(|&size| size == 1),
    )?;
    while depth + 1 < sizes.len() && sizes[depth] == 1 {
        depth += 1;
    }
    let part = extract_at(ir, op.location(cx), source, &integers(cx, op.offsets(cx))[..depth])?.to_value(cx);
    replace_with_shape_cast(ir, *op, part)
}

/// Inserting what is there already: the same splat, or a slice that was taken from that place.
pub(crate) fn insert_unchanged_slice(ir: &mut Ir<'_>, op: InsertStridedSliceOp) -> PatternResult {
    let (value, dest) = (op.value_to_store(ir), op.dest(ir));
    let is_same_splat = splat_source(ir, value).is_some_and(|scalar| splat_source(ir, dest) == Some(scalar));
    let is_put_back = |slice: ExtractStridedSliceOp| slice.source(ir) == dest && slice.offsets(ir) == op.offsets(ir);
    require(is_same_splat || value.defined_by(ir).is_some_and(is_put_back))?;
    Ok(ir.replace_op(*op, &[dest])?)
}

pub(crate) fn insert_constant_slice(ir: &mut Ir<'_>, op: InsertStridedSliceOp) -> PatternResult {
    let dest = op.dest(ir);
    let (whole, part) = dest.as_constant(ir).zip(op.value_to_store(ir).as_constant(ir)).matched()?;
    require(count(ir, dest).matched()? <= MAX_COPIED_ELEMENTS || dest.has_one_use(ir))?;
    let written = write_box(ir, whole, &integers(ir, op.offsets(ir)), part).matched()?;
    let constant = arith::constant(ir, op.location(ir), written)?;
    Ok(ir.replace_op(*op, &[constant])?)
}
