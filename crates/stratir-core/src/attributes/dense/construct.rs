//! Making dense elements and dense arrays from values.

use super::{Scalar, array_scalar, from_blob, numeric_encoding};
use crate::storage::blob::Blob;
use crate::{ApFloat, ApInt, Attribute, AttributeKind as Kind, Context, Error, Result, Type, message};

impl Attribute {
    /// Dense elements of a statically shaped type that are all `value`. See [`dense`](Self::dense).
    pub fn splat(cx: &Context, ty: Type, value: Attribute) -> Result<Self> {
        Self::dense(cx, ty, &[value])
    }

    /// Dense elements of a statically shaped type, from one attribute for each element in row-major order, or one
    /// for all. A number must have the element type, a complex number is an array of its two parts, and an element
    /// of any other type is a string.
    pub fn dense(cx: &Context, ty: Type, values: &[Attribute]) -> Result<Self> {
        ty.check(cx)?;
        values.iter().try_for_each(|value| value.check(cx))?;
        let element = ty.element_type(cx);
        let Ok(encoding) = numeric_encoding(cx, ty) else {
            let string = |&value: &Attribute| {
                value
                    .as_bytes(cx)
                    .map(|bytes| crate::Identifier(Self::string(cx, bytes)))
                    .ok_or_else(|| mismatch(cx, value, element))
            };
            let strings = values.iter().map(string).collect::<Result<Vec<_>>>()?;
            return Self::get(cx, Kind::DenseStrings { ty, strings: &strings });
        };
        let mut blob = Blob::default();
        for &value in values {
            match (element.complex_element(cx), value.as_array(cx)) {
                (Some(part), Some(parts @ [_, _])) => {
                    parts.iter().try_for_each(|&value| push_attribute(cx, &mut blob, encoding.scalar, part, value))?;
                }
                _ => push_attribute(cx, &mut blob, encoding.scalar, element, value)?,
            }
        }
        from_blob(cx, ty, blob)
    }

    /// Dense elements from an integer of the element's width for each element, or one for all.
    /// A complex element takes two.
    pub fn dense_ints(cx: &Context, ty: Type, values: impl IntoIterator<Item = ApInt>) -> Result<Self> {
        let (scalar, mut blob) = (numeric_encoding(cx, ty)?.scalar, Blob::default());
        for value in values {
            if !matches!(scalar, Scalar::Integer { width, .. } if width == value.width()) {
                return Err(Error::new(message!(cx, "{} cannot hold an integer of {} bits", ty, value.width())));
            }
            push_bits(&mut blob, scalar, &value);
        }
        from_blob(cx, ty, blob)
    }

    /// Like [`dense_ints`](Self::dense_ints), with the values wrapped or sign-extended to the element's width.
    pub fn dense_i64s(cx: &Context, ty: Type, values: &[i64]) -> Result<Self> {
        let width = numeric_encoding(cx, ty)?.scalar.width();
        Self::dense_ints(cx, ty, values.iter().map(|&value| ApInt::from_i64(width, value)))
    }

    /// Dense elements from a float of the element's kind for each element, or one for all.
    /// A complex element takes two.
    pub fn dense_floats(cx: &Context, ty: Type, values: impl IntoIterator<Item = ApFloat>) -> Result<Self> {
        let (scalar, mut blob) = (numeric_encoding(cx, ty)?.scalar, Blob::default());
        for value in values {
            if scalar != Scalar::Float(value.kind()) {
                return Err(Error::new(message!(cx, "{} cannot hold an {}", ty, value.kind().name())));
            }
            push_bits(&mut blob, scalar, &value.bitcast_to_int());
        }
        from_blob(cx, ty, blob)
    }

    /// Dense elements from the little-endian bytes of each element, or of one for all. Each takes whole bytes, `i1` too.
    pub fn dense_from_bytes(cx: &Context, ty: Type, bytes: &[u8]) -> Result<Self> {
        from_blob(cx, ty, Blob::copy_of(bytes))
    }

    /// `array<element: values>`, from integer or float attributes of that type.
    pub fn dense_array(cx: &Context, element: Type, values: &[Attribute]) -> Result<Self> {
        element.check(cx)?;
        let (scalar, mut blob) = (array_scalar(cx, element)?, Blob::default());
        for &value in values {
            value.check(cx)?;
            push_attribute(cx, &mut blob, scalar, element, value)?;
        }
        Ok(Self::intern(cx, Kind::DenseArray { element, bytes: blob.bytes() }))
    }
}

fn push_bits(blob: &mut Blob, scalar: Scalar, bits: &ApInt) {
    bits.write_le_bytes(blob.grow(scalar.size()));
}

fn push_attribute(cx: &Context, blob: &mut Blob, scalar: Scalar, ty: Type, value: Attribute) -> Result<()> {
    match value.kind(cx) {
        _ if value.ty(cx) != Some(ty) => return Err(mismatch(cx, value, ty)),
        Kind::Integer { value, .. } => push_bits(blob, scalar, value),
        Kind::Float(value) => push_bits(blob, scalar, &value.bitcast_to_int()),
        _ => return Err(mismatch(cx, value, ty)),
    }
    Ok(())
}

#[cold]
fn mismatch(cx: &Context, value: Attribute, element: Type) -> Error {
    Error::new(message!(cx, "{} is not an element of type {}", value, element))
}
