//! Ops that convert values between types.

use smallvec::SmallVec;

use crate::define::Interface;
use crate::{Context, Op, Result, Type, bail_op, ensure_op, message};

/// An op that converts its operands to its results' types. It folds away where those are the operands' own types.
pub trait Cast {
    /// Whether this kind of op can convert between these types.
    fn are_cast_compatible(&self, cx: &Context, inputs: &[Type], outputs: &[Type]) -> bool;
}

impl Interface for dyn Cast {
    fn verify(cx: &Context, op: Op) -> Result<()> {
        let inputs: SmallVec<[Type; 2]> = op.operand_types(cx).collect();
        let outputs: SmallVec<[Type; 2]> = op.result_types(cx).collect();
        ensure_op!(cx, op, !outputs.is_empty(), "expected at least one result for cast operation");
        if op.interface::<Self>(cx).is_some_and(|cast| !cast.are_cast_compatible(cx, &inputs, &outputs)) {
            let describe = |types: &[Type]| match types.len() {
                0 => "types []".to_owned(),
                1 => message!(cx, "type {}", types),
                _ => message!(cx, "types {}", types),
            };
            bail_op!(cx, op, "operand {} and result {} are cast incompatible", describe(&inputs), describe(&outputs));
        }
        Ok(())
    }
}
