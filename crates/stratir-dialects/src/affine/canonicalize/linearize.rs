//! Patterns of `affine.linearize_index`.

use std::ops::Range;

use stratir_core::define::{FoldResult, Matched, PatternResult, TypedOp, require};
use stratir_core::{AffineExpr, AffineMap, Attribute, Context, Dominance, InsertionPoint, Ir, Location, Result, Value};

use crate::affine::basis::{Size, delinearize, is_unit, linearize};
use crate::affine::{ApplyOp, DelinearizeIndexOp, LinearizeIndexOp};
use crate::arith::constant_index;
use crate::common::matchers::defined_by;

fn replace_digits(ir: &mut Ir<'_>, op: LinearizeIndexOp, digits: &[Value], sizes: &[Size]) -> PatternResult {
    let (location, is_disjoint) = (op.location(ir), op.disjoint(ir));
    let result = match digits {
        [] => constant_index(ir, location, 0)?,
        _ => linearize(ir, location, digits, sizes, is_disjoint)?,
    };
    Ok(ir.replace_op(op.op(), &[result])?)
}

/// A digit of size 1 adds nothing if it is 0, as it is in a disjoint op.
pub(in crate::affine) fn drop_unit_sizes(ir: &mut Ir<'_>, op: LinearizeIndexOp) -> PatternResult {
    let cx = ir.context();
    let is_zero = |digit: Value| op.disjoint(cx) || digit.as_constant_i64(cx) == Some(0);
    let kept = op.multi_index(cx).zip(op.sizes(cx)).filter(|&(digit, size)| !(is_unit(cx, size) && is_zero(digit)));
    let (digits, sizes): (Vec<_>, Vec<_>) = kept.unzip();
    require(digits.len() != op.multi_index(cx).len())?;
    replace_digits(ir, op, &digits, &sizes)
}

pub(in crate::affine) fn drop_leading_zero(ir: &mut Ir<'_>, op: LinearizeIndexOp) -> PatternResult {
    let cx = ir.context();
    require(op.multi_index(cx).get(0).matched()?.as_constant_i64(cx) == Some(0))?;
    replace_digits(ir, op, &op.multi_index(cx).to_vec()[1..], &op.sizes(cx)[1..])
}

/// Consecutive digits that are consecutive results of one `affine.delinearize_index`, with the same sizes.
struct Run {
    source: DelinearizeIndexOp,
    results: Range<usize>,
    digits: Range<usize>,
}

impl Run {
    /// The run of two or more digits of `op` that starts at `start`.
    fn starting_at(cx: &Context, op: LinearizeIndexOp, sizes: &[Size], start: usize) -> Option<Self> {
        let digits = op.multi_index(cx);
        let source = defined_by::<DelinearizeIndexOp>(cx, digits.at(start))?;
        let (first, source_sizes) = (digits.at(start).index(cx), source.sizes(cx));
        // The size of an outermost digit affects no value, and a disjoint op vouches for one that the source lacks.
        let is_size_moot = first == 0 && (start == 0 || op.disjoint(cx) && source_sizes[0].is_none());
        let ours = digits.zip(sizes).skip(start + 1);
        let theirs = source.results(cx).zip(&source_sizes).skip(first + 1);
        let length = 1 + ours.zip(theirs).take_while(|(a, b)| a == b).count();
        let run = Self { source, results: first..first + length, digits: start..start + length };
        let fits = sizes[start] == source_sizes[first] || is_size_moot;
        let can_build = || run.is_whole(cx) || can_be_size_of(cx, sizes[start], source);
        (length > 1 && fits && can_build()).then_some(run)
    }

    fn is_whole(&self, cx: &Context) -> bool {
        self.results.len() == self.source.result_count(cx)
    }
}

/// Whether `size`, which is from another op, would be valid in the basis of an op in the place of `source`.
fn can_be_size_of(cx: &Context, size: Size, source: DelinearizeIndexOp) -> bool {
    match size {
        Some(FoldResult::Value(value)) => Dominance::new().value_dominates(cx, value, source.op()),
        Some(FoldResult::Attribute(constant)) => constant.as_i64(cx) > Some(0),
        None => true,
    }
}

/// The product of `sizes`, which is unbounded if one of them is.
fn product(ir: &mut Ir<'_>, location: Location, sizes: &[Size]) -> Result<Size> {
    let cx = ir.context();
    let (mut product, mut symbols) = (AffineExpr::constant(cx, 1), Vec::new());
    for size in sizes {
        let Some(size) = *size else { return Ok(None) };
        let factor = match (size, size.as_constant_i64(cx)) {
            (FoldResult::Value(value), None) => {
                symbols.push(value);
                AffineExpr::symbol(cx, symbols.len() - 1)
            }
            (_, constant) => AffineExpr::constant(cx, constant.unwrap_or(1)),
        };
        product = product.mul(cx, factor);
    }
    Ok(Some(match product.as_constant(cx).filter(|&constant| constant > 0) {
        Some(constant) => Attribute::index(cx, constant).into(),
        None => {
            let map = AffineMap::get(cx, 0, symbols.len(), &[product])?;
            ApplyOp::create(ir, location, &symbols, map)?.to_value(cx).into()
        }
    }))
}

/// Splits the index of the run's source so that the run is one digit, and then splits that for the other users of its
/// parts. Gives that digit, and what stands for each result of the source.
fn split_in_two_steps(ir: &mut Ir<'_>, run: &Run, size: Size, parts: &[Size]) -> Result<(Value, Vec<Value>)> {
    let cx = ir.context();
    let (location, start) = (run.source.location(cx), run.results.start);
    let mut sizes = run.source.sizes(cx);
    sizes.splice(run.results.clone(), [size]);
    let mut results = delinearize(ir, location, run.source.linear_index(cx), &sizes)?;
    let merged = results[start];
    results.splice(start..=start, delinearize(ir, location, merged, parts)?);
    Ok((merged, results))
}

/// Digits that were split apart only to be joined again become one digit.
pub(in crate::affine) fn merge_delinearized_runs(ir: &mut Ir<'_>, op: LinearizeIndexOp) -> PatternResult {
    let cx = ir.context();
    let (old_digits, old_sizes) = (op.multi_index(cx).to_vec(), op.sizes(cx));
    let (mut digits, mut sizes, mut sources, mut replacements) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let mut position = 0;
    while position < old_digits.len() {
        let run = Run::starting_at(cx, op, &old_sizes, position).filter(|run| !sources.contains(&run.source.op()));
        let Some(run) = run else {
            digits.push(old_digits[position]);
            sizes.push(old_sizes[position]);
            position += 1;
            continue;
        };
        let (source, parts) = (run.source.op(), &old_sizes[run.digits.clone()]);
        let point = InsertionPoint::Before(if can_be_size_of(cx, parts[0], run.source) { source } else { op.op() });
        let size = ir.at(point, |ir| product(ir, op.location(cx), parts))?;
        if run.is_whole(cx) {
            digits.push(run.source.linear_index(cx));
        } else {
            let (merged, results) = ir.at(point, |ir| split_in_two_steps(ir, &run, size, parts))?;
            digits.push(merged);
            replacements.push((source, results));
        }
        sizes.push(size);
        sources.push(source);
        position = run.digits.end;
    }
    require(!sources.is_empty())?;
    replace_digits(ir, op, &digits, &sizes)?;
    Ok(replacements.into_iter().try_for_each(|(source, results)| ir.replace_op(source, &results))?)
}
