//! Verifiers of the ops that repeat, reorder or reinterpret elements.

use stratir_core::{Context, Result, Type, bail_op, ensure_op};

use crate::vector::shape::{BroadcastFault, POISON_INDEX, bit_width, broadcast_fault, count, dims, element, shape};
use crate::vector::{BitCastOp, BroadcastOp, ShapeCastOp, ShuffleOp, TransposeOp};

pub(crate) fn broadcast(cx: &Context, op: BroadcastOp) -> Result<()> {
    match broadcast_fault(cx, op.source(cx).ty(cx), op.vector(cx).ty(cx)) {
        None => Ok(()),
        Some(BroadcastFault::NotAVector) => bail_op!(cx, op, "source type is not a vector"),
        Some(BroadcastFault::HigherRank) => bail_op!(cx, op, "source rank higher than destination rank"),
        Some(BroadcastFault::Mismatch(from, to)) => bail_op!(cx, op, "dimension mismatch ({from} vs. {to})"),
    }
}

pub(crate) fn shuffle(cx: &Context, op: ShuffleOp) -> Result<()> {
    let (first, second, result, mask) =
        (shape(cx, op.v1(cx)), shape(cx, op.v2(cx)), shape(cx, op.vector(cx)), op.mask(cx));
    ensure_op!(cx, op, first.len() == second.len() && first.len().max(1) == result.len(), "rank mismatch");
    let has_same_rows = [first, second].iter().all(|operand| operand.iter().skip(1).eq(&result[1..]));
    ensure_op!(cx, op, has_same_rows, "dimension mismatch");
    ensure_op!(cx, op, !mask.is_empty(), "invalid mask length");
    ensure_op!(cx, op, mask.len() as i64 == result[0], "mask length mismatch");
    let rows = first.first().unwrap_or(&1).saturating_add(*second.first().unwrap_or(&1));
    match mask.iter().position(|index| !(POISON_INDEX..rows).contains(index)) {
        Some(index) => bail_op!(cx, op, "mask index #{} out of range", index + 1),
        None => Ok(()),
    }
}

pub(crate) fn shape_cast(cx: &Context, op: ShapeCastOp) -> Result<()> {
    let types = [op.source(cx).ty(cx), op.result(cx).ty(cx)];
    ensure_op!(cx, op, element(cx, types[0]) == element(cx, types[1]), "has different source and result element types");
    let [Some(from), Some(to)] = types.map(|ty| count(cx, ty)) else {
        bail_op!(cx, op, "has more elements than a 64-bit integer can count")
    };
    ensure_op!(cx, op, from == to, "has different number of elements at source ({from}) and result ({to})");
    let [from, to] = types.map(|ty| ty.scalable_dims(cx).iter().filter(|&&is_scalable| is_scalable).count());
    ensure_op!(cx, op, from == to, "has different number of scalable dims at source ({from}) and result ({to})");
    Ok(())
}

/// The number of bits in the innermost row of a vector, or in a scalar.
pub(super) fn row_bits(cx: &Context, ty: Type) -> Option<i128> {
    Some(i128::from(bit_width(cx, element(cx, ty))?) * i128::from(*shape(cx, ty).last().unwrap_or(&1)))
}

pub(crate) fn bitcast(cx: &Context, op: BitCastOp) -> Result<()> {
    let (source, result) = (op.source(cx).ty(cx), op.result(cx).ty(cx));
    let leading = shape(cx, source).split_last().map(|(_, leading)| leading);
    if let Some(index) = leading.into_iter().flatten().zip(shape(cx, result)).position(|(from, to)| from != to) {
        bail_op!(cx, op, "dimension size mismatch at: {index}");
    }
    let what = if leading.is_some() { "minor 1-D vectors" } else { "0-D vector element types" };
    ensure_op!(
        cx,
        op,
        row_bits(cx, source) == row_bits(cx, result),
        "source/result bitwidth of the {what} must be equal"
    );
    Ok(())
}

pub(crate) fn transpose(cx: &Context, op: TransposeOp) -> Result<()> {
    let (source, result, permutation) = (dims(cx, op.vector(cx)), dims(cx, op.result(cx)), op.permutation(cx));
    let rank = result.len();
    ensure_op!(cx, op, source.len() == rank, "vector result rank mismatch: {rank}");
    ensure_op!(cx, op, permutation.len() == rank, "transposition length mismatch: {}", permutation.len());
    let mut is_taken = vec![false; rank];
    for (&from, dim) in permutation.iter().zip(result) {
        ensure_op!(cx, op, (0..rank as i64).contains(&from), "transposition index out of range: {from}");
        ensure_op!(cx, op, !std::mem::replace(&mut is_taken[from as usize], true), "duplicate position index: {from}");
        ensure_op!(cx, op, source[from as usize].size == dim.size, "dimension size mismatch at: {from}");
    }
    Ok(())
}
