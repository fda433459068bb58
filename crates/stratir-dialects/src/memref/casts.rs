//! When a `memref.cast` is valid, and when it can be merged with its users, for the folds of any dialect.

use stratir_core::define::Folded;
use stratir_core::{Attribute, Context, DYNAMIC, Ir, Location, Op, Result, Type, Value};

use super::CastOp;
use super::layout::Strided;
use crate::common::matchers::defined_by;
use crate::common::shapes::{are_shapes_compatible, cast_op};

/// Whether a `memref.cast` can turn one type into the other.
pub(crate) fn are_cast_compatible(cx: &Context, from: Type, to: Type) -> bool {
    let holds_the_same = from.element_type(cx) == to.element_type(cx) && from.memory_space(cx) == to.memory_space(cx);
    if !from.is_memref(cx) || !to.is_memref(cx) || !holds_the_same {
        return false;
    }
    let (Some(from_shape), Some(to_shape)) = (from.shape(cx), to.shape(cx)) else {
        return from.is_ranked_memref(cx) || to.is_ranked_memref(cx);
    };
    let layouts_agree =
        |(a, b): (Strided, Strided)| a.entries().zip(b.entries()).all(|(a, b)| a == b || a == DYNAMIC || b == DYNAMIC);
    are_shapes_compatible(from_shape, to_shape)
        && (from.layout(cx) == to.layout(cx)
            || Strided::of(cx, from).zip(Strided::of(cx, to)).is_some_and(layouts_agree))
}

impl CastOp {
    /// Whether it only forgets parts of a strided type, so that its users could take its source.
    pub(crate) fn can_fold_into_consumer(self, cx: &Context) -> bool {
        let types = Strided::of(cx, self.source(cx).ty(cx)).zip(Strided::of(cx, self.dest(cx).ty(cx)));
        types.is_some_and(|(from, to)| {
            from.entries().zip(to.entries()).all(|(from, to)| from != DYNAMIC || to == DYNAMIC)
        })
    }
}

cast_op!();

/// The source of the cast that gives `value`, if that source is ranked.
pub(crate) fn ranked_source_of_cast(cx: &Context, value: Value) -> Option<Value> {
    Some(defined_by::<CastOp>(cx, value)?.source(cx)).filter(|&source| source.ty(cx).is_ranked_memref(cx))
}

/// Makes an op take the ranked source of each `memref.cast` among its operands, and tells whether there was one.
/// A store passes the value that it stores as `except`, since that must keep its type.
pub(crate) fn fold_operand_casts(ir: &mut Ir<'_>, op: Op, except: Option<Value>) -> bool {
    let mut has_changed = false;
    for number in 0..op.operand_count(ir) {
        let operand = op.operand(ir, number);
        if let Some(source) = ranked_source_of_cast(ir, operand).filter(|_| Some(operand) != except) {
            has_changed |= ir.set_operand(op, number, source).is_ok();
        }
    }
    has_changed
}

/// [`fold_operand_casts`] as a fold hook.
pub(crate) fn fold_casts(ir: &mut Ir<'_>, op: Op, _: &[Option<Attribute>]) -> Option<Folded> {
    fold_operand_casts(ir, op, None).then_some(Folded::InPlace)
}
