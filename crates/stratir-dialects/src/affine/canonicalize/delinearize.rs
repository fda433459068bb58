//! Patterns of `affine.delinearize_index`.

use stratir_core::define::{Matched, PatternResult, TypedOp, require};
use stratir_core::{Context, Ir, Value};

use crate::affine::basis::{Size, delinearize, is_unit, linearize};
use crate::affine::{DelinearizeIndexOp, LinearizeIndexOp};
use crate::arith::constant_index;
use crate::common::matchers::defined_by;

/// A digit of size 1 is 0.
pub(in crate::affine) fn drop_unit_sizes(ir: &mut Ir<'_>, op: DelinearizeIndexOp) -> PatternResult {
    let cx = ir.context();
    let (sizes, location) = (op.sizes(cx), op.location(cx));
    let kept: Vec<_> = sizes.iter().copied().filter(|&size| !is_unit(cx, size)).collect();
    require(kept.len() != sizes.len())?;
    let zero = constant_index(ir, location, 0)?;
    let mut digits = delinearize(ir, location, op.linear_index(cx), &kept)?.into_iter();
    let results = sizes.iter().filter_map(|&size| if is_unit(cx, size) { Some(zero) } else { digits.next() });
    Ok(ir.replace_op(op.op(), &results.collect::<Vec<_>>())?)
}

/// The `affine.linearize_index disjoint` whose result `op` splits.
fn disjoint_source(cx: &Context, op: DelinearizeIndexOp) -> PatternResult<LinearizeIndexOp> {
    defined_by::<LinearizeIndexOp>(cx, op.linear_index(cx)).filter(|source| source.disjoint(cx)).matched()
}

/// Joins all but the last `dropped` digits of `source`, and splits that into digits of these sizes.
fn resplit_front(
    ir: &mut Ir<'_>,
    (source, dropped): (LinearizeIndexOp, usize),
    op: DelinearizeIndexOp,
    sizes: &[Size],
) -> PatternResult<Vec<Value>> {
    let cx = ir.context();
    let (digits, kept) = (source.multi_index(cx).to_vec(), source.multi_index(cx).len() - dropped);
    let front = linearize(ir, source.location(cx), &digits[..kept], &source.sizes(cx)[..kept], true)?;
    Ok(delinearize(ir, op.location(cx), front, sizes)?)
}

/// The last digits that are joined and then split with the same sizes come out as they went in.
pub(in crate::affine) fn cancel_common_tail(ir: &mut Ir<'_>, op: DelinearizeIndexOp) -> PatternResult {
    let cx = ir.context();
    let source = disjoint_source(cx, op)?;
    let (joined, sizes, digits) = (source.sizes(cx), op.sizes(cx), source.multi_index(cx).to_vec());
    let common = joined.iter().rev().zip(sizes.iter().rev()).take_while(|(a, b)| a.is_some() && a == b).count();
    require(common != 0)?;
    if joined == sizes {
        return Ok(ir.replace_op(op.op(), &digits)?);
    }
    let mut results = resplit_front(ir, (source, common), op, &sizes[..sizes.len() - common])?;
    results.extend(&digits[digits.len() - common..]);
    Ok(ir.replace_op(op.op(), &results)?)
}

/// If several last sizes multiply to that of the last digit that was joined, their digits come from that one alone.
pub(in crate::affine) fn split_last_digit(ir: &mut Ir<'_>, op: DelinearizeIndexOp) -> PatternResult {
    let cx = ir.context();
    let source = disjoint_source(cx, op)?;
    let target = *source.static_basis(cx).last().matched()?;
    let mut products = op.static_basis(cx).iter().rev().scan(1i64, |product, &size| {
        *product = product.checked_mul(size).filter(|&product| product > 0)?;
        Some(*product)
    });
    let count = products.position(|product| product == target).matched()? + 1;
    require(count >= 2)?;
    let sizes = op.sizes(cx);
    let (front, back) = sizes.split_at(sizes.len() - count);
    let mut results = resplit_front(ir, (source, 1), op, front)?;
    let last = source.multi_index(cx).next_back().matched()?;
    results.extend(delinearize(ir, op.location(cx), last, back)?);
    Ok(ir.replace_op(op.op(), &results)?)
}
