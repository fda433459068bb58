//! Patterns that simplify the map of an op.

use std::cmp::Ordering;

use stratir_core::define::{Matched, PatternResult, TypedOp, require};
use stratir_core::limits::MAX_COMPOSED_NODES;
use stratir_core::{AffineExpr, Context, HashSet, Ir, NamedAttribute, Op, OpState};

use crate::affine::bound_map::trailing_map;
use crate::affine::compose::{Inputs, node_count};
use crate::affine::lower::indices;
use crate::affine::{ApplyOp, BoundMap, MinMaxOp};

/// Replaces `op` with one that has another map, whose inputs are the operands from position `first` on.
fn replace_map(ir: &mut Ir<'_>, op: Op, first: usize, new: BoundMap) -> PatternResult {
    let cx = ir.context();
    let mut state = OpState::new(op.name(cx), op.location(cx));
    state.add_operands(op.operands(cx).take(first)).add_operands(new.operands).add_results(op.result_types(cx));
    state.add_attributes(op.named_properties(cx).chain([NamedAttribute::new(cx, "map", new.map)]));
    let replacement = ir.create(&state)?;
    Ok(ir.replace_op_with(op, replacement)?)
}

/// Composes the map with those that its operands come from, and simplifies it.
pub(in crate::affine) fn simplify_map(ir: &mut Ir<'_>, op: Op) -> PatternResult {
    let cx = ir.context();
    let (map, first) = trailing_map(cx, op).matched()?;
    let old = BoundMap::new(map, op.operands(cx).skip(first));
    let new = old.clone().composed(cx)?.canonicalized(cx)?.with_simpler_divisions(cx)?;
    require(new != old)?;
    replace_map(ir, op, first, new)
}

/// A factor or a divisor that has turned out to be an induction variable can be neither a symbol nor a dimension, so
/// the op gives way to `arith` ops.
pub(in crate::affine) fn expand_non_affine(ir: &mut Ir<'_>, op: ApplyOp) -> PatternResult {
    let cx = ir.context();
    let expr = op.map(cx).results(cx)[0];
    require(!expr.is_pure_affine(cx))?;
    let bound = op.bound_map(cx).canonicalized(cx)?;
    require(bound.has_dim_as_symbol(cx))?;
    require(bound.map.results(cx)[0].subexprs(cx).all(|part| indices::divisor_fault(cx, part).is_none()))?;
    let values = indices::results(ir, op.location(cx), &bound, ..)?;
    Ok(ir.replace_op(op.op(), &values)?)
}

fn replace_results(ir: &mut Ir<'_>, op: MinMaxOp, results: &[AffineExpr]) -> PatternResult {
    let cx = ir.context();
    require(results != op.map(cx).results(cx))?;
    replace_map(ir, op.op(), 0, BoundMap::new(op.map(cx).with_results(cx, results)?, op.map_operands(cx)))
}

pub(in crate::affine) fn single_result_to_apply(ir: &mut Ir<'_>, op: MinMaxOp) -> PatternResult {
    let cx = ir.context();
    require(op.map(cx).result_count(cx) == 1)?;
    let apply = ApplyOp::create(ir, op.location(cx), &op.map_operands(cx).to_vec(), op.map(cx))?;
    Ok(ir.replace_op_with(op.op(), apply.op())?)
}

pub(in crate::affine) fn drop_repeated_results(ir: &mut Ir<'_>, op: MinMaxOp) -> PatternResult {
    let mut seen = HashSet::default();
    let distinct: Vec<_> = op.map(ir).results(ir).iter().copied().filter(|&result| seen.insert(result)).collect();
    replace_results(ir, op, &distinct)
}

/// `min(a, min(b, c))` becomes `min(a, b, c)`, and likewise for `max`.
pub(in crate::affine) fn merge_producers(ir: &mut Ir<'_>, op: MinMaxOp) -> PatternResult {
    let cx = ir.context();
    let bound = op.bound_map(cx);
    let producer_of = |result| {
        let producer = bound.operand_for(cx, result)?.defining_op(cx)?;
        producer.cast::<MinMaxOp>(cx).filter(|_| producer.name(cx) == op.name(cx) && producer != op.op())
    };
    let old = bound.map.results(cx).iter().copied();
    require(old.clone().any(|result| producer_of(result).is_some()))?;
    let mut added = old.clone().filter_map(producer_of).map(|producer| node_count(cx, producer.map(cx)));
    let room = MAX_COMPOSED_NODES.saturating_sub(node_count(cx, bound.map));
    added.try_fold(room, usize::checked_sub).matched()?;
    let mut results: Vec<_> = old.clone().filter(|&result| producer_of(result).is_none()).collect();
    let mut inputs = Inputs::of(cx, &bound);
    for producer in old.filter_map(producer_of) {
        results.extend(inputs.append(cx, &producer.bound_map(cx)));
    }
    replace_map(ir, op.op(), 0, inputs.bind(cx, &results)?)
}

/// The coefficients of a linear expression that are not zero, by position: dimensions, symbols, the constant.
struct Coefficients(Vec<(usize, i64)>);

impl Coefficients {
    fn of(cx: &Context, expr: AffineExpr, dims: usize) -> Option<Self> {
        let flat = expr.flatten(cx)?;
        let position = |term: AffineExpr| term.as_dim(cx).or_else(|| Some(dims + term.as_symbol(cx)?));
        let terms = flat.terms().map(|(term, factor)| Some((position(term)?, factor)));
        terms.chain([Some((usize::MAX, flat.constant()))]).collect::<Option<_>>().map(Self)
    }

    /// The lexicographic order, as if the zeros were written out.
    fn compare(&self, other: &Self) -> Ordering {
        let first_difference = self.0.iter().zip(&other.0).find(|(a, b)| a != b);
        first_difference.map_or(Ordering::Equal, |(a, b)| match a.0.cmp(&b.0) {
            Ordering::Less => a.1.cmp(&0),
            Ordering::Equal => a.1.cmp(&b.1),
            Ordering::Greater => 0.cmp(&b.1),
        })
    }
}

/// Orders the results by their coefficients, if all are linear.
pub(in crate::affine) fn sort_results(ir: &mut Ir<'_>, op: MinMaxOp) -> PatternResult {
    let cx = ir.context();
    let map = op.map(cx);
    let with_key = |&result: &AffineExpr| Some((Coefficients::of(cx, result, map.dim_count(cx))?, result));
    let mut results: Vec<_> = map.results(cx).iter().map(with_key).collect::<Option<_>>().matched()?;
    results.sort_by(|a, b| a.0.compare(&b.0));
    replace_results(ir, op, &results.into_iter().map(|(_, result)| result).collect::<Vec<_>>())
}
