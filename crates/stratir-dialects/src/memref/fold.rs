//! The folds of `memref` ops. Most ops that access a buffer only have [`fold_casts`].

use stratir_core::define::{Folded, TypedOp};
use stratir_core::{Attribute, Context, DYNAMIC, Ir, Operands, Value};

use super::layout::Strided;
use super::*;
use crate::common::matchers::{defined_by, follows_its_operands, is_zero};
use crate::common::reshapes::fold_reshape;
use crate::common::shapes::{are_shapes_compatible, dynamic_count, shape};
use crate::common::slices::OffsetSizeAndStride;

type Constants<'a> = &'a [Option<Attribute>];

/// Makes an op take `source` as its first operand.
fn take_source(ir: &mut Ir<'_>, op: impl TypedOp, source: Value) -> Option<Folded> {
    // In unreachable code an op can be its own source.
    (source != op.op().operand(ir, 0) && ir.set_operand(op.op(), 0, source).is_ok()).then_some(Folded::InPlace)
}

pub(super) fn store(ir: &mut Ir<'_>, op: StoreOp, _: Constants<'_>) -> Option<Folded> {
    fold_operand_casts(ir, op.op(), Some(op.value(ir))).then_some(Folded::InPlace)
}

pub(super) fn copy(ir: &mut Ir<'_>, op: CopyOp, _: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    (0..2).find_map(|number| {
        let source = source_of_foldable_cast(cx, op.operand(cx, number))?;
        let other = op.operand(cx, 1 - number).ty(cx).shape(cx);
        let is_valid = other.is_none_or(|other| are_shapes_compatible(shape(cx, source), other));
        (is_valid && source != op.operand(cx, number) && ir.set_operand(op.op(), number, source).is_ok())
            .then_some(Folded::InPlace)
    })
}

pub(super) fn cast(ir: &mut Ir<'_>, op: CastOp, _: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let source = ranked_source_of_cast(cx, op.source(cx))?;
    are_cast_compatible(cx, source.ty(cx), op.dest(cx).ty(cx)).then(|| take_source(ir, op, source))?
}

pub(super) fn memory_space_cast(ir: &mut Ir<'_>, op: MemorySpaceCastOp, _: Constants<'_>) -> Option<Folded> {
    take_source(ir, op, defined_by::<MemorySpaceCastOp>(ir, op.source(ir))?.source(ir))
}

pub(super) fn assume_alignment(ir: &mut Ir<'_>, op: AssumeAlignmentOp, _: Constants<'_>) -> Option<Folded> {
    let earlier = defined_by::<AssumeAlignmentOp>(ir, op.memref(ir))?;
    (earlier.alignment(ir) == op.alignment(ir)).then(|| op.memref(ir).into())
}

pub(super) fn rank(ir: &mut Ir<'_>, op: RankOp, _: Constants<'_>) -> Option<Folded> {
    Some(Attribute::index(ir, op.memref(ir).ty(ir).rank(ir)? as i64).into())
}

/// The operands that give the dynamic sizes of `memref`, if its op has one for each.
fn dynamic_sizes_of(cx: &Context, memref: Value) -> Option<Operands<'_>> {
    let op = memref.defining_op(cx)?;
    // The dimensions that a subview drops are static.
    (op.cast::<AllocLikeOp>(cx).map(|op| op.dynamic_sizes(cx)))
        .or_else(|| op.cast::<ViewOp>(cx).map(|op| op.sizes(cx)))
        .or_else(|| op.cast::<SubViewOp>(cx).map(|op| op.sizes(cx)))
}

pub(super) fn dim(ir: &mut Ir<'_>, op: DimOp, constants: Constants<'_>) -> Option<Folded> {
    let (cx, source) = (ir.context(), op.source(ir));
    let (dim, sizes) = (usize::try_from(constants[1]?.as_i64(cx)?).ok()?, shape(cx, source));
    if *sizes.get(dim)? != DYNAMIC {
        return Some(Attribute::index(cx, sizes[dim]).into());
    }
    match dynamic_sizes_of(cx, source) {
        Some(operands) => operands.get(dynamic_count(&sizes[..dim])).map(Folded::from),
        None => fold_casts(ir, op.op(), constants),
    }
}

pub(super) fn reinterpret_cast(ir: &mut Ir<'_>, op: ReinterpretCastOp, _: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let (source, ty) = (op.source(cx), op.to_value(cx).ty(cx));
    let starts_at_source = |view: SubViewOp| view.slice(cx).has_zero_offsets(cx);
    let keeps_base = source.defining_op(cx).filter(|view| {
        view.is::<ReinterpretCastOp>(cx) || view.is::<CastOp>(cx) || view.cast(cx).is_some_and(starts_at_source)
    });
    if let Some(view) = keeps_base.filter(|&view| follows_its_operands(cx, view)) {
        return take_source(ir, op, view.operand(cx, 0));
    }
    // One type says that nothing changes only if it leaves nothing open.
    let is_unchanged = source.ty(cx) == ty && op.static_offsets(cx) == [0];
    (is_unchanged && Strided::of(cx, ty)?.entries().all(|entry| entry != DYNAMIC)).then(|| source.into())
}

pub(super) fn subview(ir: &mut Ir<'_>, op: SubViewOp, _: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let (source, ty) = (op.source(cx), op.to_value(cx).ty(cx));
    if source.ty(cx) != ty {
        return None;
    }
    let is_static = Strided::of(cx, ty)?.entries().all(|entry| entry != DYNAMIC);
    let repeats = |inner: SubViewOp| {
        let slice = op.slice(cx);
        slice.has_zero_offsets(cx) && slice.has_unit_strides(cx) && slice.sizes == inner.slice(cx).sizes
    };
    (is_static || defined_by(cx, source).is_some_and(repeats)).then(|| source.into())
}

pub(super) fn expand_shape(ir: &mut Ir<'_>, op: ExpandShapeOp, _: Constants<'_>) -> Option<Folded> {
    fold_reshape::<CollapseShapeOp>(ir, op.op(), None)
}

pub(super) fn collapse_shape(ir: &mut Ir<'_>, op: CollapseShapeOp, _: Constants<'_>) -> Option<Folded> {
    fold_reshape::<ExpandShapeOp>(ir, op.op(), None)
}

pub(super) fn transpose(ir: &mut Ir<'_>, op: TransposeOp, _: Constants<'_>) -> Option<Folded> {
    let (cx, source) = (ir.context(), op.r#in(ir));
    if op.permutation(cx).is_identity(cx) && source.ty(cx) == op.to_value(cx).ty(cx) {
        return Some(source.into());
    }
    let inner = defined_by::<TransposeOp>(cx, source)?;
    op.set_permutation(ir, op.permutation(cx).compose(cx, inner.permutation(cx)).ok()?).ok()?;
    take_source(ir, op, inner.r#in(cx))
}

pub(super) fn view(ir: &mut Ir<'_>, op: ViewOp, constants: Constants<'_>) -> Option<Folded> {
    let (source, ty) = (op.source(ir), op.to_value(ir).ty(ir));
    (source.ty(ir) == ty && ty.has_static_shape(ir) && is_zero(ir, constants[1])).then(|| source.into())
}
