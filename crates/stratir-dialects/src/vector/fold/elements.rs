//! Folds of the ops that put elements into vectors or list them, and of masks.

use stratir_core::define::{FoldResult, Folded};
use stratir_core::{Attribute, Ir};

use super::constants::{MAX_COPIED_ELEMENTS, filled, write_box};
use super::extract::make_indices_static;
use super::{Constants, with_operand};
use crate::ub::poison;
use crate::vector::matchers::splat_source;
use crate::vector::shape::{POISON_INDEX, count, element};
use crate::vector::*;

pub(crate) fn insert(ir: &mut Ir<'_>, op: InsertOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let (value, dest) = (op.value_to_store(cx), op.dest(cx));
    if op.static_position(cx).is_empty() && value.ty(cx) == dest.ty(cx) {
        return Some(value.into());
    }
    let made_static = make_indices_static(ir, *op, 1, constants);
    let position = op.static_position(cx);
    if let Some(overwritten) = dest.defined_by::<InsertOp>(cx)
        && overwritten.static_position(cx) == position
        && overwritten.dynamic_position(cx).eq(op.dynamic_position(cx))
    {
        return with_operand(ir, *op, 1, overwritten.dest(cx)).or(made_static);
    }
    if position.contains(&POISON_INDEX) {
        return Some(poison(cx).into());
    }
    let constant = || {
        let (part, whole) = (constants[0]?, constants[1]?);
        let is_cheap = count(cx, dest)? <= MAX_COPIED_ELEMENTS || op.result(cx).has_one_use(cx);
        (is_cheap && op.is_exact(cx)).then(|| write_box(cx, whole, position, part))?
    };
    constant().map(Folded::from).or(made_static)
}

pub(crate) fn to_elements(ir: &mut Ir<'_>, op: ToElementsOp, _: Constants<'_>) -> Option<Folded> {
    let source = op.source(ir);
    Some(Folded::Many(match source.defined_by::<FromElementsOp>(ir) {
        Some(built) => built.elements(ir).map(FoldResult::Value).collect(),
        None => vec![splat_source(ir, source)?.into(); op.result_count(ir)],
    }))
}

pub(crate) fn from_elements(ir: &mut Ir<'_>, op: FromElementsOp, constants: Constants<'_>) -> Option<Folded> {
    let ty = op.dest(ir).ty(ir);
    if let Some(listed) = op.elements(ir).get(0)?.defined_by::<ToElementsOp>(ir)
        && listed.source(ir).ty(ir) == ty
        && listed.elements(ir).eq(op.elements(ir))
    {
        return Some(listed.source(ir).into());
    }
    let scalar = Some(element(ir, ty)).filter(|scalar| scalar.is_int_or_index_or_float(ir))?;
    let elements = constants.iter().map(|constant| retyped(ir, (*constant)?, scalar));
    Attribute::dense(ir, ty, &elements.collect::<Option<Vec<_>>>()?).ok().map(Folded::from)
}

/// A scalar constant as one of `ty`. An `llvm.mlir.constant` may give an integer as an index, or as a float's bits.
fn retyped(cx: &stratir_core::Context, constant: Attribute, ty: stratir_core::Type) -> Option<Attribute> {
    if constant.ty(cx) == Some(ty) {
        return Some(constant);
    }
    let width = ty.integer_storage_width(cx)?;
    let bits = constant.as_ap_int(cx).cloned().or_else(|| Some(constant.as_ap_float(cx)?.bitcast_to_int()))?;
    // Whether a negative number is extended with its sign is up to the dialect of the constant.
    (bits.width() >= width || !bits.is_negative())
        .then(|| Attribute::ap_int(cx, ty, &bits.zext_or_trunc(width)).ok())?
}

pub(crate) fn constant_mask(ir: &mut Ir<'_>, op: ConstantMaskOp, _: Constants<'_>) -> Option<Folded> {
    filled(ir, op.result(ir).ty(ir), Attribute::bool(ir, op.uniform_value(ir)?)).map(Folded::from)
}

/// A mask around nothing gives what it yields.
pub(crate) fn mask(ir: &mut Ir<'_>, op: MaskOp, _: Constants<'_>) -> Option<Folded> {
    let yielded = op.mask_region(ir).ops(ir).next()?.cast::<YieldOp>(ir)?.values(ir);
    (op.passthru(ir).is_none() && !yielded.is_empty()).then(|| Folded::Many(yielded.map(FoldResult::Value).collect()))
}
