//! Dense, sparse and resource elements, and dense arrays.
//!
//! Numbers are stored as little-endian bytes, in a canonical form that lets equal attributes share a handle: the bits
//! past an element's width are clear, and elements that are all equal are stored once.

mod construct;
mod encoding;
mod raw;
mod sparse;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use encoding::{Encoding, Scalar};
pub use sparse::SparseElements;
pub use view::DenseElements;

use crate::storage::blob::Blob;
use crate::{Attribute, AttributeKind as Kind, Context, Error, Identifier, Result, Type, message};

/// Checks elements of any kind, and interns them in canonical form.
pub(super) fn get(cx: &Context, kind: Kind<'_>) -> Result<Attribute> {
    match kind {
        Kind::DenseElements { ty, bytes } => return from_blob(cx, ty, Blob::copy_of(bytes)),
        Kind::DenseStrings { ty, strings } => return from_strings(cx, ty, strings),
        Kind::DenseArray { element, bytes } => verify_array(cx, element, bytes)?,
        Kind::DenseResource { ty, resource } => {
            cx.check_interned(resource.0, "resource")?;
            if !ty.is_shaped(cx) {
                return Err(Error::new("`dense_resource` expected a shaped type"));
            }
        }
        Kind::SparseElements { ty, indices, values } => sparse::verify(cx, ty, indices, values)?,
        _ => {}
    }
    Ok(Attribute::intern(cx, kind))
}

/// The number of elements of a type that can have a literal. It saturates, for a splat may be of any size.
pub(crate) fn element_count(cx: &Context, ty: Type) -> Result<u64> {
    ty.check(cx)?;
    match ty.element_count(cx) {
        Some(count) => Ok(count as u64),
        None if ty.has_static_shape(cx) => Ok(u64::MAX),
        None if ty.is_shaped(cx) => Err(Error::new("elements literal type must have static shape")),
        None => Err(Error::new("elements literal must be a shaped type")),
    }
}

fn numeric_encoding(cx: &Context, ty: Type) -> Result<Encoding> {
    ty.check(cx)?;
    Encoding::of(cx, ty.element_type(cx)).ok_or_else(|| {
        Error::new(message!(cx, "expected floating-point, integer, or complex element type, got {}", ty))
    })
}

fn verify_count(cx: &Context, ty: Type, given: usize) -> Result<()> {
    let count = element_count(cx, ty)?;
    if given == 1 || given as u64 == count {
        return Ok(());
    }
    Err(Error::new(message!(cx, "{} has {count} elements, but {given} were given", ty)))
}

/// Dense elements from the bytes of one element, or of all, without copying them.
pub(crate) fn from_blob(cx: &Context, ty: Type, mut blob: Blob) -> Result<Attribute> {
    let encoding = numeric_encoding(cx, ty)?;
    let (len, size) = (blob.bytes().len(), encoding.size());
    if len % size != 0 {
        return Err(Error::new(message!(cx, "{len} bytes are not a whole number of the elements of {}", ty)));
    }
    verify_count(cx, ty, len / size)?;
    encoding.scalar.clear_unused_bits(blob.bytes_mut());
    // All elements are equal if the data equals itself moved along by one.
    if len > size && blob.bytes()[size..] == blob.bytes()[..len - size] {
        blob.truncate(size);
    }
    Ok(Attribute::intern_dense(cx, ty, blob))
}

fn from_strings(cx: &Context, ty: Type, mut strings: &[Identifier]) -> Result<Attribute> {
    verify_count(cx, ty, strings.len())?;
    if Encoding::of(cx, ty.element_type(cx)).is_some() {
        return Err(Error::new(message!(cx, "the elements of {} are numbers, not strings", ty)));
    }
    if strings.len() > 1 && strings.iter().all(|&string| string == strings[0]) {
        strings = &strings[..1];
    }
    Ok(Attribute::intern(cx, Kind::DenseStrings { ty, strings }))
}

/// How the elements of `array<element: ...>` are stored.
pub(crate) fn array_scalar(cx: &Context, element: Type) -> Result<Scalar> {
    match Scalar::of(cx, element) {
        Some(scalar) if scalar.width() == 1 || scalar.width() % 8 == 0 => Ok(scalar),
        Some(_) => Err(Error::new("element type bitwidth must be a multiple of 8")),
        None => Err(Error::new(message!(cx, "expected integer or float type, got: {}", element))),
    }
}

fn verify_array(cx: &Context, element: Type, bytes: &[u8]) -> Result<()> {
    let (scalar, len) = (array_scalar(cx, element)?, bytes.len());
    if len % scalar.size() != 0 {
        return Err(Error::new(message!(cx, "{len} bytes are not a whole number of elements of type {}", element)));
    }
    if scalar.width() < 8 && bytes.iter().any(|byte| byte >> scalar.width() != 0) {
        return Err(Error::new(message!(cx, "an element of the array is out of range for {}", element)));
    }
    Ok(())
}
