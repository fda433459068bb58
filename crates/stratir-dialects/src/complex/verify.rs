//! What the table cannot say about valid `complex` ops and attributes.

use stratir_core::{Attribute, Context, Error, Result, Type, bail_op, ensure_op};

use super::{BitcastOp, ConstantOp};

pub(super) const NOT_FLOAT: &str = "element type of the complex attribute must be float like type.";

pub(super) fn number(cx: &Context, real: Attribute, imag: Attribute, ty: Type) -> Result<()> {
    let element = ty.complex_element(cx).ok_or_else(|| Error::new("complex attribute must be a complex type."))?;
    let kind = element.float_kind(cx).ok_or_else(|| Error::new(NOT_FLOAT))?;
    for (name, part) in [("real", real), ("imag", imag)] {
        if part.as_ap_float(cx).is_none_or(|value| value.kind() != kind) {
            return Err(Error::new(format!("type doesn't match the type implied by its `{name}` value")));
        }
    }
    Ok(())
}

pub(super) fn constant(cx: &Context, op: ConstantOp) -> Result<()> {
    let &[real, imag] = op.value(cx) else {
        bail_op!(cx, op, "requires 'value' to be a complex constant, represented as array of two values");
    };
    let number_type =
        |part: Attribute| part.ty(cx).filter(|_| part.as_ap_float(cx).is_some() || part.as_ap_int(cx).is_some());
    let (Some(real), Some(imag), Some(element)) =
        (number_type(real), number_type(imag), op.complex(cx).ty(cx).complex_element(cx))
    else {
        bail_op!(cx, op, "requires attribute's elements to be float or integer attributes");
    };
    ensure_op!(
        cx,
        op,
        real == element && imag == element,
        "requires attribute's element types ({}, {}) to match the element type of the op's return type ({})",
        real,
        imag,
        element
    );
    Ok(())
}

pub(super) fn bitcast(cx: &Context, op: BitcastOp) -> Result<()> {
    let (from, to) = (op.operand(cx).ty(cx), op.to_value(cx).ty(cx));
    if from == to {
        return Ok(());
    }
    let width = |ty: Type| match ty.complex_element(cx) {
        Some(element) => element.bit_width(cx).map(|width| 2 * width),
        None => ty.bit_width(cx),
    };
    ensure_op!(cx, op, width(from).is_some(), "operand must be int/float/complex");
    ensure_op!(cx, op, width(to).is_some(), "result must be int/float/complex");
    let is_mixed = from.is_complex(cx) != to.is_complex(cx);
    ensure_op!(cx, op, is_mixed, "requires that either input or output has a complex type");
    ensure_op!(cx, op, width(from) == width(to), "casting bitwidths do not match");
    Ok(())
}
