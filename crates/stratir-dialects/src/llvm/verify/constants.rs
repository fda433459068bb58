//! Whether an attribute is a constant of a type.

use std::collections::HashSet;

use stratir_core::FloatKind;

use super::prelude::*;

pub(crate) fn zero(cx: &Context, op: ZeroOp) -> Result<()> {
    let has_zero = op.res(cx).ty(cx).cast::<TargetExtType>(cx).is_none_or(|ty| ty.has_zero(cx));
    ensure_op!(cx, op, has_zero, "target extension type does not support zero-initializer");
    Ok(())
}

/// Whether `ty` is an array of as many bytes as `text` has.
pub(super) fn holds_text(cx: &Context, ty: Type, text: &[u8]) -> bool {
    let is_byte = |ty: Type| ty.is_integer(cx) && ty.bit_width(cx) == Some(8);
    ty.cast::<ArrayType>(cx).is_some_and(|array| is_byte(array.element(cx)) && array.length(cx) == text.len() as u64)
}

/// The scalar inside arrays and vectors, how many there are, and whether that number scales.
fn flattened(cx: &Context, mut ty: Type) -> (Type, u64, bool) {
    let mut count = 1u64;
    while let Some(array) = ty.cast::<ArrayType>(cx) {
        (ty, count) = (array.element(cx), count.saturating_mul(array.length(cx)));
    }
    let lanes = ty.element_count(cx).filter(|_| ty.is_vector(cx)).unwrap_or(1);
    (ty.element_type(cx), count.saturating_mul(lanes as u64), ty.is_scalable(cx))
}

pub(crate) fn constant(cx: &Context, op: ConstantOp) -> Result<()> {
    let (value, ty) = (op.value(cx), op.res(cx).ty(cx));
    if let Some(text) = value.as_bytes(cx) {
        let length = text.len();
        ensure_op!(
            cx,
            op,
            holds_text(cx, ty, text),
            "expected array type of {length} i8 elements for the string constant"
        );
        return Ok(());
    }
    if let Some(record) = ty.cast::<StructType>(cx) {
        return fields(cx, op, record, value);
    }
    ensure_op!(cx, op, !ty.is::<TargetExtType>(cx), "does not support target extension type.");
    if value.as_ap_int(cx).is_some() {
        ensure_op!(cx, op, ty.is_integer(cx), "expected integer type");
        Ok(())
    } else if let Some(value) = value.as_ap_float(cx) {
        floats(cx, op, value.kind(), flattened(cx, ty).0)
    } else if let Some(shaped) = value.ty(cx).filter(|_| value.is_elements(cx)) {
        elements(cx, op, shaped)
    } else if value.as_array(cx).is_some() {
        let Some(array) = ty.cast(cx) else { bail_op!(cx, op, "expected array or struct type for array attribute") };
        array_of_structs(cx, op, array, value)
    } else {
        bail_op!(cx, op, "only supports integer, float, string or elements attributes")
    }
}

fn fields(cx: &Context, op: ConstantOp, record: StructType, value: Attribute) -> Result<()> {
    let Some(values) = value.as_array(cx) else { bail_op!(cx, op, "expected array attribute for struct type") };
    let count = record.fields(cx).len();
    ensure_op!(cx, op, values.len() == count, "expected array attribute of size {count}");
    for (index, (ty, value)) in record.fields(cx).zip(values).enumerate() {
        let is_number = value.as_ap_int(cx).is_some() || value.as_ap_float(cx).is_some();
        let is_scalar = ty.is_signless_int_or_index(cx) || ty.is_float(cx);
        ensure_op!(cx, op, is_scalar, "expected struct element types to be floating point type or integer type");
        ensure_op!(cx, op, is_number, "expected element of array attribute to be floating point or integer");
        ensure_op!(cx, op, value.ty(cx) == Some(ty), "struct element at index {index} is of wrong type");
    }
    Ok(())
}

/// A float that LLVM lacks may be held in an integer of its width.
fn floats(cx: &Context, op: ConstantOp, kind: FloatKind, scalar: Type) -> Result<()> {
    let (is_same, width) = (scalar.float_kind(cx).is_none_or(|own| own == kind), Type::float(cx, kind).bit_width(cx));
    ensure_op!(cx, op, is_same, "attribute and type have different float semantics");
    let fits = !scalar.is_integer(cx) || scalar.bit_width(cx) == width;
    ensure_op!(cx, op, fits, "expected integer type of width {}", width.unwrap_or(0));
    Ok(())
}

fn elements(cx: &Context, op: ConstantOp, shaped: Type) -> Result<()> {
    let ty = op.res(cx).ty(cx);
    let ((scalar, count, is_scalable), given) = (flattened(cx, ty), shaped.element_count(cx).unwrap_or(0) as u64);
    if is_scalable {
        ensure_op!(cx, op, op.value(cx).as_splat(cx).is_some(), "scalable vector type requires a splat attribute");
        return Ok(());
    }
    ensure_op!(cx, op, ty.is_vector(cx) || ty.is::<ArrayType>(cx), "expected vector or array type");
    ensure_op!(cx, op, count == given, "type and attribute have a different number of elements: {count} vs. {given}");
    let element = shaped.element_type(cx);
    let fits = !element.is_integer(cx) || scalar.is_integer(cx);
    ensure_op!(cx, op, fits, "expected integer element type for integer elements attribute");
    element.float_kind(cx).map_or(Ok(()), |kind| floats(cx, op, kind, scalar))
}

fn array_of_structs(cx: &Context, op: ConstantOp, ty: ArrayType, value: Attribute) -> Result<()> {
    const KINDS: &str = "must be a zero, or undef, or array attribute";
    let (mut pending, mut seen) = (vec![(ty, value, 0)], HashSet::new());
    while let Some((ty, value, dimension)) = pending.pop() {
        let (values, length) = (value.as_array(cx).unwrap_or_default(), ty.length(cx));
        ensure_op!(
            cx,
            op,
            values.len() as u64 == length,
            "array attribute size does not match array type size in dimension {dimension}: {} vs. {length}",
            values.len()
        );
        let (inner, record) = (ty.element(cx).cast::<ArrayType>(cx), ty.element(cx).cast::<StructType>(cx));
        let is_nested = inner.is_some() || record.is_some();
        ensure_op!(cx, op, is_nested, "for array with an array attribute must have a struct element type");
        for (index, &part) in values.iter().enumerate() {
            if part.is::<ZeroAttr>(cx) || part.is::<UndefAttr>(cx) || !seen.insert((part, dimension)) {
                continue;
            }
            let wanted = record.map_or(0, |record| record.fields(cx).len());
            match (inner, part.as_array(cx).map(<[_]>::len)) {
                (Some(inner), Some(_)) => pending.push((inner, part, dimension + 1)),
                (Some(_), None) => {
                    bail_op!(cx, op, "nested attribute for sub-array in dimension {dimension} at index {index} {KINDS}")
                }
                (None, None) => bail_op!(cx, op, "nested attribute for struct element at index {index} {KINDS}"),
                (None, Some(given)) => {
                    let what = "nested array attribute size for struct element";
                    ensure_op!(
                        cx,
                        op,
                        given == wanted,
                        "{what} at index {index} must match struct size: {given} vs. {wanted}"
                    );
                }
            }
        }
    }
    Ok(())
}
