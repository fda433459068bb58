//! The fold of `vector.extract`, which looks through the op that made the source for where the result came from.

use smallvec::SmallVec;
use stratir_core::define::Folded;
use stratir_core::{Attribute, Context, DYNAMIC, Ir, Op, Value};

use super::Constants;
use super::constants::{if_poison, read_box};
use crate::ub::poison;
use crate::vector::matchers::{MAX_CHAIN, chain, repeated_source, shape_cast_source};
use crate::vector::shape::*;
use crate::vector::*;

/// A value, and a static position in it.
type Origin = (Value, Sizes);

/// Moves the constant indices of an `extract` or an `insert` that are in bounds, or poison, into its static position.
/// `vector` is the number of the operand that they index, which they follow.
pub(super) fn make_indices_static(ir: &mut Ir<'_>, op: Op, vector: usize, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    constants[vector + 1..].iter().any(Option::is_some).then_some(())?;
    let mut position = Sizes::from_slice(op.attribute(cx, "static_position")?.as_dense_i64_array(cx)?);
    let dynamic = position.iter_mut().zip(shape(cx, op.operand(cx, vector))).filter(|(index, _)| **index == DYNAMIC);
    let mut operands = op.operands(cx).slice(0..vector + 1).to_vec();
    for ((index, &size), (operand, constant)) in dynamic.zip(op.operands(cx).zip(constants).skip(vector + 1)) {
        match constant.and_then(|constant| constant.as_i64(cx)).filter(|index| (POISON_INDEX..size).contains(index)) {
            Some(constant) => *index = constant,
            None => operands.push(operand),
        }
    }
    (operands.len() < constants.len()).then(|| set_position(ir, op, &operands, &position))?
}

fn set_position(ir: &mut Ir<'_>, op: Op, operands: &[Value], position: &[i64]) -> Option<Folded> {
    ir.set_operands(op, operands).ok()?;
    ir.set_attribute(op, "static_position", Attribute::dense_i64_array(ir.context(), position)).ok()?;
    Some(Folded::InPlace)
}

pub(crate) fn extract(ir: &mut Ir<'_>, op: ExtractOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let (source, ty) = (op.source(cx), op.result(cx).ty(cx));
    if op.static_position(cx).is_empty() && source.ty(cx) == ty {
        return Some(source.into());
    }
    if let Some(poison) = if_poison(cx, constants[0]) {
        return Some(poison.into());
    }
    let made_static = make_indices_static(ir, *op, 0, constants);
    let position = op.static_position(cx);
    if position.contains(&POISON_INDEX) {
        return Some(poison(cx).into());
    }
    if let Some(part) = constants[0].and_then(|whole| read_box(cx, whole, position, ty)) {
        return Some(part.into());
    }
    if source.defining_op(cx).is_none() || !op.is_exact(cx) {
        return made_static;
    }
    through_broadcast(ir, op).or_else(|| from_static_origin(ir, op)).or(made_static)
}

fn through_broadcast(ir: &mut Ir<'_>, op: ExtractOp) -> Option<Folded> {
    let cx = ir.context();
    let (input, ty) = (repeated_source(cx, op.source(cx))?, op.result(cx).ty(cx));
    if input.ty(cx) == ty {
        return Some(input.into());
    }
    let depth = rank(cx, input).checked_sub(rank(cx, ty))?;
    (part_type(cx, input, depth)? == ty).then_some(())?;
    let mut dynamic = op.dynamic_position(cx);
    let indices =
        op.static_position(cx).iter().map(|&index| (index, (index == DYNAMIC).then(|| dynamic.next()).flatten()));
    let added = rank(cx, op.source(cx)) - rank(cx, input);
    let (mut operands, mut position) = (vec![input], Sizes::new());
    for ((index, operand), &size) in indices.skip(added).zip(shape(cx, input)) {
        position.push(if size == 1 { 0 } else { index });
        operands.extend(operand.filter(|_| size != 1));
    }
    set_position(ir, *op, &operands, &position)
}

fn from_static_origin(ir: &mut Ir<'_>, op: ExtractOp) -> Option<Folded> {
    let cx = ir.context();
    let (source, position, ty) = (op.source(cx), op.static_position(cx), op.result(cx).ty(cx));
    op.dynamic_position(cx).is_empty().then_some(())?;
    let finders = [in_extract, in_inserts, in_shuffle, in_shape_cast, in_slice, in_inserted_slices, in_elements];
    let (origin, position) = finders.iter().find_map(|find| find(cx, source, position))?;
    if position.is_empty() && origin.ty(cx) == ty {
        return Some(origin.into());
    }
    let is_inside = position.iter().zip(shape(cx, origin)).all(|(index, size)| index < size);
    let is_sound = origin != source && origin.ty(cx).is_vector(cx) && part_type(cx, origin, position.len())? == ty;
    (is_inside && is_sound).then(|| set_position(ir, *op, &[origin], &position))?
}

fn in_extract(cx: &Context, source: Value, position: &[i64]) -> Option<Origin> {
    let outer = source.defined_by::<ExtractOp>(cx).filter(|outer| outer.dynamic_position(cx).is_empty())?;
    Some((outer.source(cx), outer.static_position(cx).iter().chain(position).copied().collect()))
}

/// What an extraction takes from one dimension.
#[derive(Clone, Copy, PartialEq)]
enum Selection {
    Index(i64),
    /// All of it, as this dimension of the result.
    Whole(usize),
}

/// Looks through transposes, and through inserts that write elsewhere.
fn in_inserts(cx: &Context, mut source: Value, position: &[i64]) -> Option<Origin> {
    let kept = rank(cx, source) - position.len();
    let whole = || (0..kept).map(Selection::Whole);
    let mut selections: SmallVec<[_; 4]> =
        position.iter().map(|&index| Selection::Index(index)).chain(whole()).collect();
    let start = source;
    for _ in 0..MAX_CHAIN {
        if let Some(transpose) = source.defined_by::<TransposeOp>(cx) {
            for (&dim, selection) in transpose.permutation(cx).iter().zip(selections.clone()) {
                selections[dim as usize] = selection;
            }
            source = transpose.vector(cx);
            continue;
        }
        if let Some(insert) = source.defined_by::<InsertOp>(cx) {
            let pairs = || insert.static_position(cx).iter().zip(&selections);
            let differs = |(&written, &read)| written >= 0 && matches!(read, Selection::Index(read) if read != written);
            if pairs().any(differs) {
                source = insert.dest(cx);
                continue;
            }
            pairs().all(|(&written, &read)| read == Selection::Index(written)).then_some(())?;
            selections.drain(..insert.static_position(cx).len());
            source = insert.value_to_store(cx);
        }
        let index = |selection: &Selection| if let Selection::Index(index) = *selection { Some(index) } else { None };
        let position: Sizes = selections.iter().map_while(index).collect();
        return (source != start && selections[position.len()..].iter().copied().eq(whole()))
            .then_some((source, position));
    }
    None
}

fn in_shuffle(cx: &Context, source: Value, position: &[i64]) -> Option<Origin> {
    let shuffle = source.defined_by::<ShuffleOp>(cx)?;
    let (&[index], &[length]) = (position, shape(cx, shuffle.v1(cx))) else { return None };
    let picked = shuffle.mask(cx)[index as usize];
    let (origin, index) = if picked < length { (shuffle.v1(cx), picked) } else { (shuffle.v2(cx), picked - length) };
    Some((origin, Sizes::from_slice(&[index])))
}

fn in_shape_cast(cx: &Context, source: Value, position: &[i64]) -> Option<Origin> {
    let origin = shape_cast_source(cx, source)?;
    let depth = rank(cx, origin).checked_sub(rank(cx, source) - position.len())?;
    let number = linearize(position, &shape(cx, source)[..position.len()])?;
    // Where the rows of a scalable dimension end is unknown, so only the first can be found.
    let is_known = |dims: &[Dim]| {
        let scalable = dims.iter().rposition(|dim| dim.is_scalable);
        scalable.is_none_or(|at| number < dims[at..].iter().fold(1, |count: i64, dim| count.saturating_mul(dim.size)))
    };
    (is_known(&dims(cx, source)[..position.len()]) && is_known(&dims(cx, origin)[..depth]))
        .then(|| (origin, delinearize(number, &shape(cx, origin)[..depth])))
}

fn in_slice(cx: &Context, source: Value, position: &[i64]) -> Option<Origin> {
    let slice = source.defined_by::<ExtractStridedSliceOp>(cx)?;
    let offsets = integers(cx, slice.offsets(cx)).into_iter().chain(std::iter::repeat(0));
    Some((slice.source(cx), position.iter().zip(offsets).map(|(index, offset)| index + offset).collect()))
}

fn in_inserted_slices(cx: &Context, source: Value, position: &[i64]) -> Option<Origin> {
    for insert in chain(cx, source, |insert: InsertStridedSliceOp| insert.dest(cx)) {
        let value = insert.value_to_store(cx);
        let leading = rank(cx, source) - rank(cx, value);
        (leading <= position.len()).then_some(())?;
        let relative: Sizes =
            position.iter().zip(integers(cx, insert.offsets(cx))).map(|(index, start)| index - start).collect();
        let sizes = std::iter::repeat_n(&1, leading).chain(shape(cx, value));
        if relative.iter().zip(sizes).all(|(index, &size)| (0..size).contains(index)) {
            return Some((value, relative[leading..].into()));
        }
    }
    None
}

fn in_elements(cx: &Context, source: Value, position: &[i64]) -> Option<Origin> {
    let elements = source.defined_by::<FromElementsOp>(cx).filter(|_| position.len() == rank(cx, source))?.elements(cx);
    Some((elements.get(linearize(position, shape(cx, source))? as usize)?, Sizes::new()))
}
