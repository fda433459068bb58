//! Patterns of contractions, reductions and `vector.step`.

use stratir_core::define::{AttrConstraint, Matched, PatternResult, require};
use stratir_core::{Context, InsertionPoint, Ir, Location, Mapping, Op, Result, Value};

use super::extract_at;
use crate::arith::{self, AddFOp, AddIOp, AtomicRMWKind, CmpIOp, CmpIPredicate, FastMathFlags, SelectOp};
use crate::common::constant_folding::filled_with;
use crate::common::matchers::uniform_int;
use crate::vector::matchers::enclosing_mask;
use crate::vector::shape::{Dim, dims, element, rank, vector_type};
use crate::vector::*;

fn accumulates_from_zero(cx: &Context, op: ContractionOp) -> bool {
    let acc = op.acc(cx);
    op.kind(cx) == CombiningKind::Add
        && acc.as_constant(cx).is_some_and(|acc_value| filled_with(cx, acc.ty(cx), 0).ok() == Some(acc_value))
}

/// `contract(a, b, 0) + c` is `contract(a, b, c)`.
pub(crate) fn absorb_addition(ir: &mut Ir<'_>, op: ContractionOp) -> PatternResult {
    let cx = ir.context();
    require(accumulates_from_zero(cx, op))?;
    let product = op.result(cx);
    // Of two such contractions, the left one takes the addition.
    let takes = |sum: &Op| {
        let left = sum.operand(cx, 0);
        left == product || !left.defined_by(cx).is_some_and(|left| accumulates_from_zero(cx, left))
    };
    let sum = product.users(cx).filter(|user| user.is::<AddIOp>(cx) || user.is::<AddFOp>(cx)).find(takes).matched()?;
    let addend = sum.operand(cx, usize::from(sum.operand(cx, 0) == product));
    let fused = ir.at(InsertionPoint::Before(sum), |ir| ir.clone_op(*op, &mut Mapping::new()))?;
    ir.set_operand(fused, 2, addend)?;
    Ok(ir.replace_op_with(sum, fused)?)
}

/// The arith op that combines elements of a type in a way, if there is one.
fn arith_kind(cx: &Context, kind: CombiningKind, value: Value) -> Option<AtomicRMWKind> {
    let ty = element(cx, value);
    let (integer, float) = match kind {
        CombiningKind::Add => (Some(AtomicRMWKind::AddI), Some(AtomicRMWKind::AddF)),
        CombiningKind::Mul => (Some(AtomicRMWKind::MulI), Some(AtomicRMWKind::MulF)),
        CombiningKind::MinUI => (Some(AtomicRMWKind::MinU), None),
        CombiningKind::MinSI => (Some(AtomicRMWKind::MinS), None),
        CombiningKind::MaxUI => (Some(AtomicRMWKind::MaxU), None),
        CombiningKind::MaxSI => (Some(AtomicRMWKind::MaxS), None),
        CombiningKind::And => (Some(AtomicRMWKind::AndI), None),
        CombiningKind::Or => (Some(AtomicRMWKind::OrI), None),
        CombiningKind::Xor => (Some(AtomicRMWKind::XOrI), None),
        CombiningKind::MinNumF => (None, Some(AtomicRMWKind::MinNumF)),
        CombiningKind::MaxNumF => (None, Some(AtomicRMWKind::MaxNumF)),
        CombiningKind::MinimumF => (None, Some(AtomicRMWKind::MinimumF)),
        CombiningKind::MaximumF => (None, Some(AtomicRMWKind::MaximumF)),
    };
    integer.filter(|_| ty.is_signless_int_or_index(cx)).or(float.filter(|_| ty.is_float(cx)))
}

/// The op to replace in place of a reduction, and the mask that it applies. Further ops are made before the former.
fn root_and_mask(ir: &mut Ir<'_>, op: Op) -> (Op, Option<Value>) {
    let (root, mask) = enclosing_mask(ir, op).map_or((op, None), |masking| (*masking, Some(masking.mask(ir))));
    ir.set_insertion_point(InsertionPoint::Before(root));
    (root, mask)
}

fn select(ir: &mut Ir<'_>, location: Location, mask: Option<Value>, on: Value, off: Value) -> Result<Value> {
    mask.map_or(Ok(on), |mask| Ok(SelectOp::create(ir, location, mask, on, off)?.to_value(ir)))
}

/// The only element of a vector.
fn only_element(ir: &mut Ir<'_>, location: Location, vector: Value) -> Result<Value> {
    Ok(extract_at(ir, location, vector, &vec![0; rank(ir, vector)])?.to_value(ir))
}

/// Reducing one element only combines it with the accumulator.
pub(crate) fn reduction_of_one_element(ir: &mut Ir<'_>, op: ReductionOp) -> PatternResult {
    let cx = ir.context();
    let (vector, location) = (op.vector(cx), op.location(cx));
    require(dims(cx, vector).iter().all(|&dim| dim == Dim::UNIT))?;
    let acc = op.acc(cx).map(|acc| arith_kind(cx, op.kind(cx), acc).map(|kind| (acc, kind)).matched()).transpose()?;
    let (root, mask) = root_and_mask(ir, *op);
    let mask = mask.map(|mask| only_element(ir, location, mask)).transpose()?;
    let mut result = only_element(ir, location, vector)?;
    if let Some((acc, kind)) = acc {
        result = kind.combine(ir, location, result, acc)?;
        if let Some(combined) = result.defining_op(cx).filter(|_| acc.ty(cx).is_float(cx)) {
            ir.set_attribute(combined, "fastmath", FastMathFlags::make(cx, op.fastmath(cx)))?;
        }
        result = select(ir, location, mask, result, acc)?;
    }
    Ok(ir.replace_op(root, &[result])?)
}

/// Reducing dimensions of size one only combines the source with the accumulator.
pub(crate) fn reduction_of_unit_dims(ir: &mut Ir<'_>, op: MultiDimReductionOp) -> PatternResult {
    let cx = ir.context();
    let (source, acc, location) = (op.source(cx), op.acc(cx), op.location(cx));
    require(dims(cx, source).iter().zip(op.reduced(cx)).all(|(&dim, is_reduced)| !is_reduced || dim == Dim::UNIT))?;
    let kind = arith_kind(cx, op.kind(cx), acc).matched()?;
    let (root, mask) = root_and_mask(ir, *op);
    let mut drop_dims = |vector: Value| {
        if !acc.ty(cx).is_vector(cx) {
            return only_element(ir, location, vector);
        }
        let ty = vector_type(cx, &dims(cx, acc), element(cx, vector))?;
        Ok(ShapeCastOp::create(ir, location, ty, vector)?.to_value(cx))
    };
    let (mask, source) = (mask.map(&mut drop_dims).transpose()?, drop_dims(source)?);
    let combined = kind.combine(ir, location, acc, source)?;
    let result = select(ir, location, mask, combined, acc)?;
    Ok(ir.replace_op(root, &[result])?)
}

/// Decides a comparison of `vector.step` with a bound that is past all of its elements.
pub(crate) fn compare_step(ir: &mut Ir<'_>, op: StepOp) -> PatternResult {
    let cx = ir.context();
    let step = op.result(cx);
    let [Dim { size, is_scalable: false }] = dims(cx, step)[..] else { return require(false) };
    let decide = |user: Op| {
        let comparison = user.cast::<CmpIOp>(cx).filter(|comparison| comparison.lhs(cx) == step)?;
        let bound = uniform_int(cx, comparison.rhs(cx))?.to_i64()?;
        let (least_bound, outcome) = match comparison.predicate(cx) {
            CmpIPredicate::Ult | CmpIPredicate::Ne => (size, true),
            CmpIPredicate::Uge | CmpIPredicate::Eq => (size, false),
            CmpIPredicate::Ule => (size - 1, true),
            CmpIPredicate::Ugt => (size - 1, false),
            _ => return None,
        };
        (bound >= least_bound).then_some((user, outcome))
    };
    let (comparison, outcome) = step.users(cx).find_map(decide).matched()?;
    let constant = arith::constant_int(ir, comparison.location(cx), comparison.result(cx, 0).ty(cx), outcome.into())?;
    Ok(ir.replace_op(comparison, &[constant])?)
}
