//! Mending ops whose operand has become a constant for which they are undefined.

use stratir_core::define::TypedOp;
use stratir_core::{Diagnostic, Ir, Operands, Result, Severity};

use crate::arith::constant_index;

/// Puts 1 in place of each of `operands` that is a constant for which `is_undefined` holds, given its position among
/// them. It warns that the op's `what` was that constant, and tells whether there was one.
pub(crate) fn replace_undefined_with_one(
    ir: &mut Ir<'_>,
    op: impl TypedOp,
    what: &str,
    operands: Operands<'_>,
    is_undefined: impl Fn(usize, i64) -> bool,
) -> Result<bool> {
    let (cx, op, mut has_changed) = (ir.context(), op.op(), false);
    for (position, number) in operands.indices().enumerate() {
        if let Some(value) = op.operand(cx, number).as_constant_i64(cx).filter(|&value| is_undefined(position, value)) {
            let message = format!("'{}' is undefined for a {what} of {value}, so 1 is used", op.name(cx).as_str(cx));
            cx.emit(&Diagnostic::new(Severity::Warning, message).at(cx, op.location(cx)));
            let one = constant_index(ir, op.location(cx), 1)?;
            ir.set_operand(op, number, one)?;
            has_changed = true;
        }
    }
    Ok(has_changed)
}
