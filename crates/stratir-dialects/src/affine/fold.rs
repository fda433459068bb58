//! The folds.

use stratir_core::define::{FoldResult, Folded, TypedOp};
use stratir_core::{
    AffineExprKind, AffineMap, AffineOperator, Attribute, Context, DYNAMIC, IntegerSet, Ir, Location, Op, Result, Type,
    Value,
};

use super::BoundMap;
use super::ops::*;
use super::validity::is_top_level;
use crate::common::mixed;
use crate::{arith, ub};

type Constants<'a> = &'a [Option<Attribute>];

pub(super) fn materialize_constant(ir: &mut Ir<'_>, value: Attribute, ty: Type, location: Location) -> Option<Op> {
    ub::materialize_poison(ir, value, ty, location).or_else(|| arith::materialize(ir, value, ty, location))
}

fn integers(cx: &Context, constants: Constants<'_>) -> Vec<Option<i64>> {
    constants.iter().map(|constant| constant.and_then(|constant| constant.as_i64(cx))).collect()
}

fn in_place(has_changed: bool) -> Option<Folded> {
    has_changed.then_some(Folded::InPlace)
}

pub(super) fn apply(ir: &mut Ir<'_>, op: ApplyOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let (bound, inputs) = (op.bound_map(cx), integers(cx, constants));
    if let Some(operand) = bound.operand_for(cx, bound.map.results(cx)[0]) {
        return Some(operand.into());
    }
    match bound.map.constant_fold(cx, &inputs) {
        Some(values) => Some(Attribute::index(cx, values[0]).into()),
        None => is_undefined(cx, bound.map, &inputs).then(|| ub::poison(cx).into()),
    }
}

/// Whether evaluating `map` from left to right meets an invalid divisor before it meets an input that is not known.
fn is_undefined(cx: &Context, map: AffineMap, inputs: &[Option<i64>]) -> bool {
    let (dims, symbols) = inputs.split_at(map.dim_count(cx));
    let parts = map.results(cx).iter().flat_map(|result| result.subexprs(cx)).map(|part| part.kind(cx));
    let value_of = |expr| Some(map.with_results(cx, &[expr]).ok()?.constant_fold(cx, inputs)?[0]);
    parts
        .take_while(|part| match *part {
            AffineExprKind::Dim(position) => dims[position].is_some(),
            AffineExprKind::Symbol(position) => symbols[position].is_some(),
            _ => true,
        })
        .any(|part| match part {
            AffineExprKind::Binary(AffineOperator::Mod, _, divisor) => value_of(divisor).is_some_and(|value| value < 1),
            AffineExprKind::Binary(AffineOperator::FloorDiv | AffineOperator::CeilDiv, _, divisor) => {
                value_of(divisor) == Some(0)
            }
            _ => false,
        })
}

fn extreme(values: Vec<i64>, wants_greatest: bool) -> Option<i64> {
    values.into_iter().reduce(if wants_greatest { i64::max } else { i64::min })
}

pub(super) fn extremum(ir: &mut Ir<'_>, op: MinMaxOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let map = op.map(cx).partial_constant_fold(cx, &integers(cx, constants));
    if map.symbol_count(cx) == 1 && matches!(map.results(cx), [only] if only.as_symbol(cx).is_some()) {
        return Some(op.operand(cx, map.dim_count(cx)).into());
    }
    if let Some(values) = map.constant_results(cx) {
        return Some(Attribute::index(cx, extreme(values, op.cast::<MaxOp>(cx).is_some())?).into());
    }
    // The constants may be only an analysis's assumption, and the op has to stay right without it.
    let actual: Vec<_> = op.map_operands(cx).map(|operand| operand.as_constant_i64(cx)).collect();
    let map = op.map(cx).partial_constant_fold(cx, &actual);
    in_place(map != op.map(cx) && op.set_map(ir, map).is_ok())
}

/// Whether a bound is a constant or a block argument that nothing simplifies. Most are, and a loop is folded again
/// after each change inside it.
fn is_plain_bound(cx: &Context, bound: &BoundMap) -> bool {
    match (bound.map.results(cx), &bound.operands[..]) {
        ([only], []) => only.as_constant(cx).is_some(),
        ([only], [operand]) => only.as_symbol(cx).is_some() && operand.is_argument(cx) && is_top_level(cx, *operand),
        _ => false,
    }
}

/// The canonical form of a bound of `affine.for`, if it has another map than `old`.
fn simpler_bound(cx: &Context, old: BoundMap, is_lower: bool) -> Result<Option<BoundMap>> {
    if is_plain_bound(cx, &old) {
        return Ok(None);
    }
    let old_map = old.map;
    let constants: Vec<_> = old.operands.iter().map(|operand| operand.as_constant_i64(cx)).collect();
    let new = if let Some(constant) = old_map.constant_fold(cx, &constants).and_then(|all| extreme(all, is_lower)) {
        BoundMap::new(AffineMap::constants(cx, &[constant]), [])
    } else if is_lower {
        old.composed(cx)?.canonicalized(cx)?.without_redundant_results(cx, true)?
    } else {
        old.without_redundant_results(cx, false)?.composed(cx)?.canonicalized(cx)?
    };
    let map = new.map.dedup_results(cx);
    Ok((map != old_map).then_some(BoundMap { map, ..new }))
}

fn simplify_bounds(ir: &mut Ir<'_>, op: ForOp) -> Result<bool> {
    let cx = ir.context();
    let (lower, upper) = (simpler_bound(cx, op.lower_bound(cx), true)?, simpler_bound(cx, op.upper_bound(cx), false)?);
    if let Some(lower) = &lower {
        op.set_lower_bound_operands(ir, &lower.operands)?;
        op.set_lower_bound_map(ir, lower.map)?;
    }
    if let Some(upper) = &upper {
        op.set_upper_bound_operands(ir, &upper.operands)?;
        op.set_upper_bound_map(ir, upper.map)?;
    }
    Ok(lower.is_some() || upper.is_some())
}

/// The results of a loop that never runs, or whose body does nothing but yield.
fn known_results(cx: &Context, op: ForOp) -> Option<Vec<FoldResult>> {
    let (trips, body) = (op.trip_count(cx), op.region(cx).entry_block(cx)?);
    if trips == Some(0) {
        return Some(op.inits(cx).map(Into::into).collect());
    }
    let terminator = body.first_op(cx)?.cast::<YieldOp>(cx)?;
    let result = |(position, yielded): (usize, Value)| {
        if yielded.defining_block(cx) != Some(body) {
            return trips.map(|_| yielded.into());
        }
        let source = yielded.index(cx).checked_sub(1)?;
        (source == position || trips == Some(1)).then(|| op.inits(cx).at(source).into())
    };
    terminator.operands(cx).enumerate().map(result).collect()
}

pub(super) fn for_loop(ir: &mut Ir<'_>, op: ForOp, _: Constants<'_>) -> Option<Folded> {
    let has_changed = simplify_bounds(ir, op).ok()?;
    known_results(ir, op).filter(|results| !results.is_empty()).map(Folded::Many).or(in_place(has_changed))
}

pub(super) fn parallel(ir: &mut Ir<'_>, op: ParallelOp, _: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let old = op.bounds(cx).map(|side| side.bounds);
    let new = [old[0].clone().composed(cx).ok()?, old[1].clone().composed(cx).ok()?];
    if new == old {
        return None;
    }
    let [lower, upper] = new;
    op.set_map_operands(ir, &[lower.operands, upper.operands].concat()).ok()?;
    op.set_lower_bounds_map(ir, lower.map).ok()?;
    op.set_upper_bounds_map(ir, upper.map).ok()?;
    Some(Folded::InPlace)
}

impl IfOp {
    /// The expressions that the condition compares with zero, as the results of a map.
    pub(super) fn constraints(self, cx: &Context) -> Result<BoundMap> {
        let set = self.condition(cx);
        let map = AffineMap::get(cx, set.dim_count(cx), set.symbol_count(cx), set.constraints(cx))?;
        Ok(BoundMap::new(map, self.set_operands(cx)))
    }
}

pub(super) fn conditional(ir: &mut Ir<'_>, op: IfOp, _: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let old = op.constraints(cx).ok()?;
    let new = if old.has_apply_operand(cx) { old.clone().composed(cx).ok()? } else { old.clone() };
    let BoundMap { map, operands } = new.canonicalized(cx).ok().filter(|new| *new != old)?;
    let flags = op.condition(cx).equality_flags(cx);
    let set = IntegerSet::get(cx, map.dim_count(cx), map.symbol_count(cx), map.results(cx), flags).ok()?;
    ir.set_operands(op.op(), &operands).ok()?;
    in_place(op.set_condition(ir, set).is_ok())
}

/// The op that defines `value`, if it has this name. The memref dialect builds on this one, so its views are not here.
fn defined_by_name(cx: &Context, value: Value, name: &str) -> Option<Op> {
    value.defining_op(cx).filter(|op| op.name(cx).as_str(cx) == name)
}

/// Makes the operands other than `except` skip a `memref.cast` of a ranked memref.
#[cfg(feature = "memref")]
fn skip_casts(ir: &mut Ir<'_>, op: Op, except: Option<Value>) -> Option<Folded> {
    in_place(crate::memref::fold_operand_casts(ir, op, except))
}

/// Without the memref dialect there are no casts.
#[cfg(not(feature = "memref"))]
fn skip_casts(_: &mut Ir<'_>, _: Op, _: Option<Value>) -> Option<Folded> {
    None
}

pub(super) fn memref_casts(ir: &mut Ir<'_>, op: Op, _: Constants<'_>) -> Option<Folded> {
    skip_casts(ir, op, None)
}

pub(super) fn store(ir: &mut Ir<'_>, op: Op, _: Constants<'_>) -> Option<Folded> {
    skip_casts(ir, op, Some(op.operand(ir, 0)))
}

pub(super) fn load(ir: &mut Ir<'_>, op: LoadOp, _: Constants<'_>) -> Option<Folded> {
    skip_casts(ir, op.op(), None).or_else(|| element_of_constant_global(ir, op).map(Into::into))
}

fn element_of_constant_global(cx: &Context, op: LoadOp) -> Option<Attribute> {
    let address = defined_by_name(cx, op.memref(cx), "memref.get_global")?;
    let name = address.attribute(cx, "name")?.as_flat_symbol_ref(cx)?;
    let mut symbols = address.nearest_symbol_table(cx)?.region(cx, 0).ops(cx);
    let is_global = |symbol: &Op| symbol.name(cx).as_str(cx) == "memref.global" && symbol.symbol_name(cx) == Some(name);
    let global = symbols.find(is_global).filter(|global| global.attribute(cx, "constant").is_some())?;
    let elements = global.attribute(cx, "initial_value")?.as_dense_elements(cx)?;
    elements.splat_value().or_else(|| elements.get_at(&op.map(cx).constant_results(cx)?))
}

/// Makes static the sizes in the basis of `op` that are positive constants. They are its second group of operands.
fn fold_basis(ir: &mut Ir<'_>, op: Op, statics: &[i64]) -> Option<Folded> {
    let cx = ir.context();
    let mut sizes = mixed::join(cx, statics, op.operand_group(cx, 1));
    if !mixed::fold_constants(cx, &mut sizes, |size| size > 0) {
        return None;
    }
    let (statics, dynamics) = mixed::split(cx, &sizes);
    ir.set_operand_group(op, 1, &dynamics).ok()?;
    in_place(ir.set_attribute(op, "static_basis", Attribute::dense_i64_array(cx, &statics)).is_ok())
}

pub(super) fn delinearize(ir: &mut Ir<'_>, op: DelinearizeIndexOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let (sizes, count) = (op.static_basis(cx), op.result_count(cx));
    if let Some(folded) = fold_basis(ir, op.op(), sizes) {
        return Some(folded);
    }
    if count == 1 {
        return Some(op.linear_index(cx).into());
    }
    let mut rest = constants[0]?.as_i64(cx).filter(|_| count != 0 && !sizes.contains(&DYNAMIC))?;
    let mut digits = Vec::with_capacity(count);
    for &size in sizes.iter().rev().take(count - 1) {
        digits.push(rest.rem_euclid(size));
        rest = rest.div_euclid(size);
    }
    digits.push(rest);
    Some(Folded::Many(digits.into_iter().rev().map(|digit| mixed::static_index(cx, digit)).collect()))
}

pub(super) fn linearize(ir: &mut Ir<'_>, op: LinearizeIndexOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let (sizes, digits) = (op.static_basis(cx), op.multi_index(cx));
    if let Some(folded) = fold_basis(ir, op.op(), sizes) {
        return Some(folded);
    }
    if digits.len() == 1 {
        return Some(digits.at(0).into());
    }
    if sizes.contains(&DYNAMIC) {
        return None;
    }
    let (mut sum, mut stride, mut sizes) = (0i64, 1i64, sizes.iter().rev());
    for digit in constants[..digits.len()].iter().rev() {
        sum = sum.wrapping_add(digit.as_ref()?.as_i64(cx)?.wrapping_mul(stride));
        stride = stride.wrapping_mul(*sizes.next().unwrap_or(&1));
    }
    Some(Attribute::index(cx, sum).into())
}
