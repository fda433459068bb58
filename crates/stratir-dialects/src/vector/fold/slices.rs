//! Folds of the strided slice ops.

use stratir_core::define::Folded;
use stratir_core::{Attribute, Context, Ir, Value};

use super::constants::read_box;
use super::{Constants, with_operand};
use crate::vector::matchers::chain;
use crate::vector::shape::{Sizes, integers, rank, shape};
use crate::vector::{ExtractStridedSliceOp, InsertStridedSliceOp};

pub(crate) fn insert_strided_slice(ir: &mut Ir<'_>, op: InsertStridedSliceOp, _: Constants<'_>) -> Option<Folded> {
    let value = op.value_to_store(ir);
    (value.ty(ir) == op.dest(ir).ty(ir)).then(|| value.into())
}

pub(crate) fn extract_strided_slice(
    ir: &mut Ir<'_>,
    op: ExtractStridedSliceOp,
    constants: Constants<'_>,
) -> Option<Folded> {
    let cx = ir.context();
    let (source, ty, offsets) = (op.source(cx), op.result(cx).ty(cx), integers(cx, op.offsets(cx)));
    if source.ty(cx) == ty {
        return Some(source.into());
    }
    if let Some((inserted, relative)) = enclosing_insertion(cx, source, &offsets, shape(cx, ty)) {
        with_operand(ir, *op, 0, inserted)?;
        ir.set_attribute(*op, "offsets", Attribute::array_of_i64(cx, &relative[..offsets.len()])).ok()?;
        return Some(Folded::InPlace);
    }
    read_box(cx, constants[0]?, &offsets, ty).map(Folded::from)
}

/// The inserted slice that a box of `source` lies in, and where in it the box starts.
fn enclosing_insertion(cx: &Context, source: Value, offsets: &[i64], sizes: &[i64]) -> Option<(Value, Sizes)> {
    for insert in chain(cx, source, |insert: InsertStridedSliceOp| insert.dest(cx)) {
        let value = Some(insert.value_to_store(cx)).filter(|&value| rank(cx, value) == sizes.len())?;
        let offsets = offsets.iter().chain(std::iter::repeat(&0));
        let relative: Sizes =
            offsets.zip(integers(cx, insert.offsets(cx))).map(|(offset, start)| offset - start).collect();
        let dims = || relative.iter().zip(sizes).zip(shape(cx, value));
        if dims().all(|((&start, size), &bound)| start >= 0 && start + size <= bound) {
            return Some((value, relative));
        }
        dims().any(|((&start, size), &bound)| start >= bound || start + size <= 0).then_some(())?;
    }
    None
}
