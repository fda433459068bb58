//! Folds.

use stratir_core::define::{Folded, TypedOp};
use stratir_core::{Attribute, Context, Ir, Type, Value};

use super::structured::{loop_sources, shape_of};
use super::verify::admits_types;
use super::{IndexOp, RelayoutOp, SoftmaxOp, StructuredOp, TransposeOp};
use crate::common::shapes::are_shapes_compatible;
use crate::memref::{fold_casts, ranked_source_of_cast};

/// The type that an operand has once its `memref.cast` is folded. An unranked buffer is one element to a body, so its
/// cast must stay.
fn uncast_type(cx: &Context, operand: Value) -> Option<Type> {
    match ranked_source_of_cast(cx, operand) {
        Some(source) => operand.ty(cx).is_ranked_memref(cx).then(|| source.ty(cx)),
        None => Some(operand.ty(cx)),
    }
}

/// Takes the buffers from before their casts, unless their sizes contradict each other.
pub(super) fn buffer_casts(ir: &mut Ir<'_>, op: StructuredOp, constants: &[Option<Attribute>]) -> Option<Folded> {
    let cx = ir.context();
    op.operands(cx).find_map(|operand| ranked_source_of_cast(cx, operand))?;
    let types: Vec<Type> = op.operands(cx).map(|operand| uncast_type(cx, operand)).collect::<Option<_>>()?;
    admits_types(cx, op, types.into_iter()).then(|| fold_casts(ir, op.op(), constants))?
}

pub(super) fn softmax(ir: &mut Ir<'_>, op: SoftmaxOp, constants: &[Option<Attribute>]) -> Option<Folded> {
    let cx = ir.context();
    let (input, output) = (uncast_type(cx, op.input(cx))?, uncast_type(cx, op.output(cx))?);
    are_shapes_compatible(shape_of(cx, input), shape_of(cx, output)).then(|| fold_casts(ir, op.op(), constants))?
}

/// A loop of one iteration is always at 0.
pub(super) fn index(ir: &mut Ir<'_>, op: IndexOp, _: &[Option<Attribute>]) -> Option<Folded> {
    let nest = op.parent_op(ir)?.cast::<StructuredOp>(ir)?;
    let &(operand, dimension) = loop_sources(ir, &nest.maps(ir))?.get(usize::try_from(op.dim(ir)).ok()?)?;
    let size = shape_of(ir, nest.operands(ir).get(operand)?.ty(ir)).get(dimension);
    (size == Some(&1)).then(|| Attribute::index(ir, 0).into())
}

pub(super) fn transpose(ir: &mut Ir<'_>, op: TransposeOp, _: &[Option<Attribute>]) -> Option<Folded> {
    let (input, result) = (op.input(ir), op.op().results(ir).get(0)?);
    (op.permutation(ir).is_sorted() && input.ty(ir) == result.ty(ir)).then(|| input.into())
}

/// A splat is the same in any layout, if it is padded with its own element.
pub(super) fn relayout(ir: &mut Ir<'_>, op: RelayoutOp, constants: &[Option<Attribute>]) -> Option<Folded> {
    let (element, ty) = (constants[0]?.as_splat(ir)?, op.result(ir).ty(ir));
    let is_uniform = op.padding(ir).is_none() || constants[2] == Some(element);
    (is_uniform && ty.has_static_shape(ir)).then(|| Attribute::splat(ir, ty, element).ok())?.map(Into::into)
}
