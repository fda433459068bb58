//! The dialect's folds, and how it makes constants.

use stratir_core::define::{Folded, TypedOp};
use stratir_core::{ApInt, Attribute, Context, Ir, Location, Op, Type, Value};

use super::*;

type Constants<'a> = &'a [Option<Attribute>];

/// A `getelementptr` keeps an index in its attribute only if it has at most this many bits.
const STATIC_INDEX_BITS: u32 = 29;

pub(super) fn materialize(ir: &mut Ir<'_>, value: Attribute, ty: Type, location: Location) -> Option<Op> {
    let cx = ir.context();
    let op = if let Some(name) = value.as_flat_symbol_ref(cx).filter(|_| types::is_pointer(cx, ty)) {
        AddressOfOp::create(ir, location, ty, name).map(TypedOp::op)
    } else if !types::is_compatible(cx, ty) {
        return None;
    } else if value.is::<UndefAttr>(cx) {
        UndefOp::create(ir, location, ty).map(TypedOp::op)
    } else if value.is::<PoisonAttr>(cx) {
        PoisonOp::create(ir, location, ty).map(TypedOp::op)
    } else if value.is::<ZeroAttr>(cx) {
        ZeroOp::create(ir, location, ty).map(TypedOp::op)
    } else if value.ty(cx) == Some(ty) && value.as_bytes(cx).is_none() && value.as_parametric(cx).is_none() {
        ConstantOp::create(ir, location, ty, value).map(TypedOp::op)
    } else {
        return None;
    };
    op.ok()
}

/// The value of an integer constant of type `ty`. Its attribute may have any other width.
pub(super) fn integer(cx: &Context, constant: Option<Attribute>, ty: Type) -> Option<ApInt> {
    let (value, width) = (constant?.as_ap_int(cx)?, ty.bit_width(cx).filter(|_| ty.is_integer(cx))?);
    let is_unsigned = value.width() == 1 || constant?.ty(cx)?.is_unsigned_integer(cx);
    Some(if is_unsigned { value.zext_or_trunc(width) } else { value.sext_or_trunc(width) })
}

fn on_integers(
    cx: &Context,
    op: Op,
    constants: Constants<'_>,
    apply: fn(ApInt, ApInt) -> Option<ApInt>,
) -> Option<Folded> {
    let ty = op.result(cx, 0).ty(cx);
    let value = apply(integer(cx, constants[0], ty)?, integer(cx, constants[1], ty)?)?;
    Attribute::ap_int(cx, ty, &value).ok().map(Into::into)
}

pub(super) fn or(ir: &mut Ir<'_>, op: Op, constants: Constants<'_>) -> Option<Folded> {
    on_integers(ir, op, constants, |a, b| Some(a.or(&b)))
}

pub(super) fn shl(ir: &mut Ir<'_>, op: Op, constants: Constants<'_>) -> Option<Folded> {
    on_integers(ir, op, constants, |a, b| b.to_u64().filter(|&by| by < a.width().into()).map(|by| a.shl(by as u32)))
}

pub(super) fn zext(ir: &mut Ir<'_>, op: ZExtOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let (value, ty) = (integer(cx, constants[0], op.arg(cx).ty(cx))?, op.res(cx).ty(cx));
    Attribute::ap_int(cx, ty, &value.zext_or_trunc(ty.bit_width(cx)?)).ok().map(Into::into)
}

pub(super) fn icmp(ir: &mut Ir<'_>, op: ICmpOp, _: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let (lhs, rhs, ty) = (op.lhs(cx), op.rhs(cx), op.res(cx).ty(cx));
    let if_equal = match op.predicate(cx) {
        ICmpPredicate::Eq => true,
        ICmpPredicate::Ne => false,
        _ => return None,
    };
    let is_slot_and_null =
        |a: Value, b: Value| a.defined_by::<AllocaOp>(cx).is_some() && b.defined_by::<ZeroOp>(cx).is_some();
    if is_slot_and_null(rhs, lhs) {
        return ir.set_operands(op.op(), &[rhs, lhs]).ok().map(|()| Folded::InPlace);
    }
    let outcome = (lhs == rhs || is_slot_and_null(lhs, rhs)).then(|| Attribute::bool(cx, if_equal == (lhs == rhs)))?;
    if ty.is_vector(cx) { Attribute::splat(cx, ty, outcome).ok() } else { Some(outcome) }.map(Into::into)
}

/// A cast to the same type does nothing, and a cast of a like cast can start from where that one did.
pub(super) fn cast_chain(ir: &mut Ir<'_>, op: Op, _: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let (input, ty) = (op.operand(cx, 0), op.result(cx, 0).ty(cx));
    if input.ty(cx) == ty {
        return Some(input.into());
    }
    let origin = input.defining_op(cx).filter(|before| before.name(cx) == op.name(cx))?.operand(cx, 0);
    if origin.ty(cx) == ty {
        return Some(origin.into());
    }
    ir.set_operand(op, 0, origin).ok().map(|()| Folded::InPlace)
}

pub(super) fn shuffle(ir: &mut Ir<'_>, op: ShuffleVectorOp, _: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let input = op.v1(cx);
    (types::vector_length(cx, input.ty(cx)) == Some((1, false))
        && op.mask(cx) == [0]
        && input.ty(cx) == op.res(cx).ty(cx))
    .then(|| input.into())
}

pub(super) fn gep(ir: &mut Ir<'_>, op: GEPOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let small = |(value, &constant): (Value, &Option<Attribute>)| {
        integer(cx, constant, value.ty(cx)).filter(|index| index.significant_bits() <= STATIC_INDEX_BITS)?.to_i64()
    };
    let mut dynamic = op.dynamic_indices(cx).zip(&constants[1..]);
    let (mut indices, mut kept) = (op.raw_constant_indices(cx).to_vec(), Vec::new());
    for index in indices.iter_mut().filter(|index| **index == DYNAMIC_INDEX) {
        let operand = dynamic.next()?;
        match small(operand) {
            Some(constant) => *index = constant as i32,
            None => kept.push(operand.0),
        }
    }
    if indices == [0] && op.base(cx).ty(cx) == op.res(cx).ty(cx) {
        return Some(op.base(cx).into());
    }
    if kept.len() == op.dynamic_indices(cx).len() {
        return None;
    }
    op.set_dynamic_indices(ir, &kept)
        .and_then(|()| op.set_raw_constant_indices(ir, &indices))
        .ok()
        .map(|()| Folded::InPlace)
}

fn constant_part(cx: &Context, whole: Attribute, index: i64) -> Option<Attribute> {
    if let Some(elements) = whole.as_dense_elements(cx) {
        return elements.get(index as u64).filter(|_| elements.ty().rank(cx) == Some(1));
    }
    if let Some(elements) = whole.as_sparse_elements(cx) {
        return elements.get_at(&[index]);
    }
    if let Some(parts) = whole.as_array(cx) {
        return parts.get(usize::try_from(index).ok()?).copied();
    }
    (whole.is::<ZeroAttr>(cx) || whole.is::<UndefAttr>(cx) || whole.is::<PoisonAttr>(cx)).then_some(whole)
}

pub(super) fn extract_value(ir: &mut Ir<'_>, op: ExtractValueOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let (start, position) = (op.container(cx), op.position(cx));
    if let Some(outer) = start.defined_by::<ExtractValueOp>(cx).filter(|outer| outer.op() != op.op()) {
        op.set_container(ir, outer.container(cx)).ok()?;
        return op.set_position(ir, &[outer.position(cx), position].concat()).ok().map(|()| Folded::InPlace);
    }
    let part_of = |whole: Attribute, position: &[i64]| {
        let part = position.iter().try_fold(whole, |whole, &index| constant_part(cx, whole, index))?;
        part.ty(cx).is_none_or(|ty| ty == op.res(cx).ty(cx)).then(|| part.into())
    };
    if let Some(whole) = constants[0] {
        return part_of(whole, position);
    }
    // `earliest` is the oldest version of the op's own container that has the same part.
    let (mut earliest, mut container, mut rest) = (start, start, position);
    // In unreachable code the insertions can form a ring, so the walk watches for a value that it has passed.
    let (mut behind, mut steps) = (start, 0u64);
    while let Some(insert) = container.defined_by::<InsertValueOp>(cx) {
        match rest.strip_prefix(insert.position(cx)) {
            Some([]) => return Some(insert.value(cx).into()),
            Some(inner) => (container, rest) = (insert.value(cx), inner),
            None if insert.position(cx).starts_with(rest) => break,
            None => container = insert.container(cx),
        }
        if container == behind {
            return None;
        }
        steps += 1;
        behind = if steps.is_power_of_two() { container } else { behind };
        earliest = if rest == position { container } else { earliest };
    }
    let known = container.as_constant(cx).filter(|_| rest != position).and_then(|whole| part_of(whole, rest));
    known.or_else(|| (earliest != start && op.set_container(ir, earliest).is_ok()).then_some(Folded::InPlace))
}
