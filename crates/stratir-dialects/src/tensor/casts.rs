//! When a `tensor.cast` can be merged with the op before or after it, for the patterns of any dialect.

use stratir_core::define::{PatternResult, require};
use stratir_core::{Context, DYNAMIC, Ir, Location, Mapping, Op, Result, Type, Value};

use super::CastOp;
use crate::common::destination::inits;
use crate::common::shapes::{are_shapes_compatible, cast_op};

/// Whether a `tensor.cast` can turn one type into the other.
pub(crate) fn are_cast_compatible(cx: &Context, from: Type, to: Type) -> bool {
    from.is_tensor(cx)
        && to.is_tensor(cx)
        && from.element_type(cx) == to.element_type(cx)
        && from.shape(cx).zip(to.shape(cx)).is_none_or(|(from, to)| are_shapes_compatible(from, to))
}

/// Whether two ranked tensor types differ only in their sizes, and each that is static in `from` is so in `to`.
pub(crate) fn preserves_static_information(cx: &Context, from: Type, to: Type) -> bool {
    let Some((from_shape, to_shape)) = from.shape(cx).zip(to.shape(cx)) else { return false };
    from.is_tensor(cx)
        && to.is_tensor(cx)
        && from.element_type(cx) == to.element_type(cx)
        && from.encoding(cx) == to.encoding(cx)
        && from_shape.len() == to_shape.len()
        && from_shape.iter().zip(to_shape).all(|(&from, &to)| from == DYNAMIC || to != DYNAMIC)
}

impl CastOp {
    /// Whether it only forgets sizes, so that its users could take its source.
    pub(crate) fn can_fold_into_consumer(self, cx: &Context) -> bool {
        preserves_static_information(cx, self.dest(cx).ty(cx), self.source(cx).ty(cx))
    }

    /// Whether it only adds sizes, so that the op that gives its source could give its type.
    pub(crate) fn can_fold_into_producer(self, cx: &Context) -> bool {
        preserves_static_information(cx, self.source(cx).ty(cx), self.dest(cx).ty(cx))
    }
}

cast_op!();

/// Makes an op take the source of each cast that can fold into it, and tells whether there was one.
pub(crate) fn fold_operand_casts(ir: &mut Ir<'_>, op: Op) -> bool {
    let mut has_changed = false;
    for number in 0..op.operand_count(ir) {
        if let Some(source) = source_of_foldable_cast(ir, op.operand(ir, number)) {
            has_changed |= ir.set_operand(op, number, source).is_ok();
        }
    }
    has_changed
}

/// The canonicalization of destination-style ops: takes the operands from before their casts, and casts the results
/// instead. It does not suit loops, or ops whose operand types must agree with their attributes.
pub(crate) fn fold_casts_into_destination_style(ir: &mut Ir<'_>, op: Op) -> PatternResult {
    let cx = ir.context();
    require(op.operands(cx).any(|operand| source_of_foldable_cast(cx, operand).is_some()))?;
    let refined = ir.clone_op(op, &mut Mapping::new())?;
    fold_operand_casts(ir, refined);
    for (result, ty) in refined.results(cx).zip(inits(cx, refined).types().filter(|ty| ty.is_tensor(cx))) {
        ir.set_type(result, ty)?;
    }
    let cast_back = |(result, ty)| cast_if_needed(ir, op.location(cx), ty, result);
    let results: Vec<Value> = refined.results(cx).zip(op.result_types(cx)).map(cast_back).collect::<Result<_>>()?;
    Ok(ir.replace_op(op, &results)?)
}
