//! Destination-passing style: ops that are given what their results start as, or the buffers to write to.

use std::ops::Range;

use crate::common::matchers::follows_its_operands;
use stratir_core::define::Interface;
use stratir_core::{Context, Op, Operands, Result, Value, bail_op, ensure_op};

/// An op with "init" operands. It has a result for each that is a tensor, and writes to each that is a memref.
pub trait DestinationStyle {
    /// The operand numbers of the inits. All other operands are inputs.
    fn init_range(&self, cx: &Context) -> Range<usize>;
}

impl Interface for dyn DestinationStyle {
    fn verify_regions(cx: &Context, op: Op) -> Result<()> {
        let (inits, mut tensors) = (inits(cx, op), smallvec::SmallVec::<[_; 4]>::new());
        for (number, ty) in inits.indices().zip(inits.types()) {
            if ty.is_tensor(cx) {
                tensors.push((number, ty));
            } else if !ty.is_memref(cx) {
                bail_op!(cx, op, "expected that operand #{number} is a tensor or a memref");
            }
        }
        let result_count = op.result_types(cx).filter(|ty| ty.is_tensor(cx)).count();
        ensure_op!(
            cx,
            op,
            result_count == tensors.len(),
            "expected the number of tensor results ({result_count}) to be equal to the number of output tensors ({})",
            tensors.len()
        );
        for ((number, ty), result) in tensors.into_iter().zip(op.result_types(cx)) {
            ensure_op!(
                cx,
                op,
                ty == result,
                "expected type of operand #{number} ({}) to match type of corresponding result ({})",
                ty,
                result
            );
        }
        Ok(())
    }
}

/// The inits of an op; none if it is not in destination style.
pub(crate) fn inits(cx: &Context, op: Op) -> Operands<'_> {
    op.operands(cx).slice(op.interface::<dyn DestinationStyle>(cx).map_or(0..0, |style| style.init_range(cx)))
}

/// The init that `result` starts as, if its op is in destination style.
pub(crate) fn tied_init(cx: &Context, result: Value) -> Option<Value> {
    let op = result.defining_op(cx)?;
    inits(cx, op).get(result.index(cx)).filter(|_| follows_its_operands(cx, op))
}

/// Whether an op has a tensor among its operands, and no memref.
pub(crate) fn works_on_tensors(cx: &Context, op: Op) -> bool {
    op.operand_types(cx).any(|ty| ty.is_tensor(cx)) && !op.operand_types(cx).any(|ty| ty.is_memref(cx))
}

/// Whether an op has a memref among its operands, and no tensor.
pub(crate) fn works_on_buffers(cx: &Context, op: Op) -> bool {
    op.operand_types(cx).any(|ty| ty.is_memref(cx)) && !op.operand_types(cx).any(|ty| ty.is_tensor(cx))
}
