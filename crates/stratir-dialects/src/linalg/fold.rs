//! Folds.

use stratir_core::define::{Folded, TypedOp};
use stratir_core::{Attribute, Ir};

use super::structured::{loop_sources, shape_of};
use super::{IndexOp, RelayoutOp, StructuredOp, TransposeOp};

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
