//! The folds of `to_tensor` and `to_buffer`, each of which can undo the other.

use stratir_core::define::{Folded, TypedOp};
use stratir_core::{Attribute, Ir};

use super::{ToBufferOp, ToTensorOp};
use crate::common::matchers::defined_by;

pub(super) fn to_tensor(ir: &mut Ir<'_>, op: ToTensorOp, _: &[Option<Attribute>]) -> Option<Folded> {
    // An op between the two could write to the buffer.
    let inverse = defined_by::<ToBufferOp>(ir, op.buffer(ir)).filter(|inverse| inverse.next(ir) == Some(op.op()))?;
    Some(inverse.tensor(ir)).filter(|tensor| tensor.ty(ir) == op.to_value(ir).ty(ir)).map(Folded::from)
}

pub(super) fn to_buffer(ir: &mut Ir<'_>, op: ToBufferOp, _: &[Option<Attribute>]) -> Option<Folded> {
    let buffer = defined_by::<ToTensorOp>(ir, op.tensor(ir))?.buffer(ir);
    (buffer.ty(ir) == op.buffer(ir).ty(ir)).then(|| buffer.into())
}
