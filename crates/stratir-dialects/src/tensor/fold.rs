//! The folds of `tensor` ops.

use stratir_core::define::{Folded, TypedOp};
use stratir_core::{Attribute, Context, DYNAMIC, Ir, Op, Type, Value};

use super::*;
use crate::common::matchers::defined_by;
use crate::common::mixed::are_equal;
use crate::common::reshapes::fold_reshape;
use crate::common::shapes::shape;
use crate::common::slices::OffsetSizeAndStride;

type Constants<'a> = &'a [Option<Attribute>];

/// The result of `op` as a constant whose elements are all `element`, if its shape is static.
fn filled_result(cx: &Context, op: Op, element: Attribute) -> Option<Folded> {
    let ty = op.to_value(cx).ty(cx);
    ty.has_static_shape(cx).then(|| Attribute::splat(cx, ty, element).ok())?.map(Folded::from)
}

/// Any selection from a splat is a splat.
fn select_from_splat(cx: &Context, op: Op, source: Option<Attribute>) -> Option<Folded> {
    filled_result(cx, op, source?.as_splat(cx)?)
}

pub(super) fn concat(ir: &mut Ir<'_>, op: ConcatOp, _: Constants<'_>) -> Option<Folded> {
    let input = op.inputs(ir).get(0)?;
    (op.operand_count(ir) == 1 && input.ty(ir) == op.to_value(ir).ty(ir)).then(|| input.into())
}

pub(super) fn dim(ir: &mut Ir<'_>, op: DimOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let (source, dim) = (op.source(cx), usize::try_from(constants[1]?.as_i64(cx)?).ok()?);
    let size = *shape(cx, source).get(dim)?;
    if size != DYNAMIC {
        return Some(Attribute::index(cx, size).into());
    }
    if let Some(generate) = defined_by::<GenerateOp>(cx, source) {
        return dynamic_size(cx, source, generate.dynamic_extents(cx), dim).map(Folded::from);
    }
    if let Some(extract) = defined_by::<ExtractSliceOp>(cx, source)
        && extract.static_sizes(cx) == shape(cx, source)
    {
        return dynamic_size(cx, source, extract.sizes(cx), dim).map(Folded::from);
    }
    fold_operand_casts(ir, op.op()).then_some(Folded::InPlace)
}

pub(super) fn rank(ir: &mut Ir<'_>, op: RankOp, _: Constants<'_>) -> Option<Folded> {
    Some(Attribute::index(ir, op.tensor(ir).ty(ir).rank(ir)? as i64).into())
}

/// The row-major position of an element, if it lies within a static shape.
fn linear_index(shape: &[i64], indices: &[i64]) -> Option<usize> {
    let step = |position: i64, (&size, &index): (&i64, &i64)| {
        (0..size).contains(&index).then(|| position.checked_mul(size)?.checked_add(index))?
    };
    usize::try_from(shape.iter().zip(indices).try_fold(0, step)?).ok()
}

pub(super) fn extract(ir: &mut Ir<'_>, op: ExtractOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let (tensor, contents) = (op.tensor(cx), constants[0]);
    if let Some(element) = contents.and_then(|contents| contents.as_splat(cx)) {
        return Some(element.into());
    }
    let indices: Vec<i64> = constants[1..].iter().map(|&index| index?.as_i64(cx)).collect::<Option<_>>()?;
    // Asking whether a long list is part of a cycle would cost each reader its length.
    if let Some(list) = tensor.defined_by::<FromElementsOp>(cx) {
        return list.elements(cx).get(linear_index(shape(cx, tensor), &indices)?).map(Folded::from);
    }
    if let Some(dense) = contents.and_then(|contents| contents.as_dense_elements(cx)) {
        return dense.get_at(&indices).map(Folded::from);
    }
    if let Some(sparse) = contents.and_then(|contents| contents.as_sparse_elements(cx)) {
        return sparse.get_at(&indices).map(Folded::from);
    }
    let insert = defined_by::<InsertOp>(cx, tensor)?;
    let is_same_place = insert.indices(cx).zip(op.indices(cx)).all(|(a, b)| are_equal(cx, a.into(), b.into()));
    is_same_place.then(|| insert.scalar(cx).into())
}

pub(super) fn insert(ir: &mut Ir<'_>, _: InsertOp, constants: Constants<'_>) -> Option<Folded> {
    let dest = constants[1]?;
    (dest.as_splat(ir)? == constants[0]?).then(|| dest.into())
}

pub(super) fn from_elements(ir: &mut Ir<'_>, op: FromElementsOp, constants: Constants<'_>) -> Option<Folded> {
    let elements: Vec<Attribute> = constants.iter().copied().collect::<Option<_>>()?;
    Attribute::dense(ir, op.to_value(ir).ty(ir), &elements).ok().map(Folded::from)
}

pub(super) fn splat(ir: &mut Ir<'_>, op: SplatOp, constants: Constants<'_>) -> Option<Folded> {
    let element = constants[0].filter(|_| op.input(ir).ty(ir).is_int_or_index_or_float(ir))?;
    filled_result(ir, op.op(), element)
}

pub(super) fn gather(ir: &mut Ir<'_>, op: GatherOp, constants: Constants<'_>) -> Option<Folded> {
    select_from_splat(ir, op.op(), constants[0])
}

pub(super) fn expand_shape(ir: &mut Ir<'_>, op: ExpandShapeOp, constants: Constants<'_>) -> Option<Folded> {
    fold_reshape::<CollapseShapeOp>(ir, op.op(), constants[0])
}

pub(super) fn collapse_shape(ir: &mut Ir<'_>, op: CollapseShapeOp, constants: Constants<'_>) -> Option<Folded> {
    fold_reshape::<ExpandShapeOp>(ir, op.op(), constants[0])
}

pub(super) fn reshape(ir: &mut Ir<'_>, op: ReshapeOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    if let Some(folded) = select_from_splat(cx, op.op(), constants[0]) {
        return Some(folded);
    }
    let (source, count) = (op.source(cx), op.to_value(cx).ty(cx).element_count(cx));
    // A dynamic type in the middle can hide that the two ends have different numbers of elements.
    let is_as_large = |ty: Type| {
        !ty.has_static_shape(cx) || !op.to_value(cx).ty(cx).has_static_shape(cx) || ty.element_count(cx) == count
    };
    if let Some(earlier) = defined_by::<ReshapeOp>(cx, source).filter(|earlier| is_as_large(earlier.source(cx).ty(cx)))
    {
        op.set_source(ir, earlier.source(cx)).ok()?;
        return Some(Folded::InPlace);
    }
    let sizes = source.ty(cx).shape(cx).filter(|_| source.ty(cx) == op.to_value(cx).ty(cx))?;
    let is_size_of_source = |(dim, size): (usize, Value)| match defined_by::<DimOp>(cx, size) {
        Some(query) => query.source(cx) == source && query.constant_dim(cx) == Some(dim),
        None => size.as_constant_i64(cx) == Some(sizes[dim]),
    };
    let lists_own_sizes = |list: FromElementsOp| list.elements(cx).enumerate().all(is_size_of_source);
    (sizes.len() <= 1 || defined_by(cx, op.shape(cx)).is_some_and(lists_own_sizes)).then(|| source.into())
}

pub(super) fn extract_slice(ir: &mut Ir<'_>, op: ExtractSliceOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    if let Some(folded) = select_from_splat(cx, op.op(), constants[0]) {
        return Some(folded);
    }
    let (source, ty) = (op.source(cx), op.to_value(cx).ty(cx));
    if source.ty(cx) == ty && op.slice(cx).covers(cx, shape(cx, source)) {
        return Some(source.into());
    }
    let insert = defined_by::<InsertSliceOp>(cx, source)?;
    (insert.source(cx).ty(cx) == ty && op.has_same_slice(cx, &*insert)).then(|| insert.source(cx).into())
}

pub(super) fn insert_slice(ir: &mut Ir<'_>, op: InsertSliceLikeOp, _: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let (source, dest) = (op.source(cx), op.dest(cx));
    if source.ty(cx) == dest.ty(cx) && op.slice(cx).covers(cx, shape(cx, dest)) {
        return Some(source.into());
    }
    if let Some(overwritten) = defined_by::<InsertSliceOp>(cx, dest)
        && overwritten.source(cx).ty(cx) == source.ty(cx)
        && op.has_same_slice(cx, &*overwritten)
    {
        op.set_dest(ir, overwritten.dest(cx)).ok()?;
        return Some(Folded::InPlace);
    }
    let is_put_back = |extract: ExtractSliceOp| extract.source(cx) == dest && op.has_same_slice(cx, &extract);
    let is_empty = || op.static_sizes(cx).contains(&0) || op.sizes(cx).any(|size| size.as_constant_i64(cx) == Some(0));
    (defined_by(cx, source).is_some_and(is_put_back) || is_empty()).then(|| dest.into())
}

pub(super) fn pad(ir: &mut Ir<'_>, op: PadOp, constants: Constants<'_>) -> Option<Folded> {
    let cx = ir.context();
    let (source, ty) = (op.source(cx), op.to_value(cx).ty(cx));
    // Negative padding on one side can make up for padding on the other, which shifts the elements.
    let statics = op.static_low(cx).iter().chain(op.static_high(cx)).copied().filter(|&amount| amount != DYNAMIC);
    let mut known = statics.chain(constants[1..].iter().filter_map(|&amount| amount?.as_i64(cx)));
    let keeps_shape = source.ty(cx) == ty && ty.has_static_shape(cx);
    (keeps_shape && !op.nofold(cx) && known.all(|amount| amount >= 0)).then(|| source.into())
}
