//! Numbers of C's types in the little-endian bytes of dense data.

use crate::prelude::*;

const _: () = assert!(cfg!(target_endian = "little"), "C's arrays are used as little-endian bytes");

pub(super) trait Scalar: FromC<Raw = Self> + Copy {
    const IS_FLOAT: bool;

    /// `bytes` has the size of the type.
    fn from_bytes(bytes: &[u8]) -> Self;

    /// Fails unless the elements of `ty` are stored as this type is.
    fn check(cx: Cx, ty: Type) -> Result<()> {
        check_element(cx, ty, Self::IS_FLOAT, size_of::<Self>())
    }

    fn at(bytes: &[u8], position: usize) -> Result<Self> {
        nth(bytes.chunks_exact(size_of::<Self>()), position).map(Self::from_bytes)
    }
}

pub(super) fn check_element(cx: Cx, ty: Type, is_float: bool, size: usize) -> Result<()> {
    let element = ty.element_type(cx);
    let width =
        if is_float { element.float_kind(cx).map(|kind| kind.width()) } else { element.integer_storage_width(cx) };
    expect(
        width.is_some_and(|width| width.div_ceil(8) as usize == size),
        "elements of the type that the function names",
    )
}

macro_rules! scalars {
    ($is_float:literal: $($ty:ty),*) => {$(
        impl Scalar for $ty {
            const IS_FLOAT: bool = $is_float;

            fn from_bytes(bytes: &[u8]) -> Self {
                Self::from_le_bytes(std::array::from_fn(|index| bytes[index]))
            }
        }
    )*};
}

scalars!(false: i8, i16, i32, i64, u8, u16, u32, u64);
scalars!(true: f32, f64);

/// Booleans come as `int`s, and are stored as a byte each.
pub(super) fn bool_bytes(count: usize, values: Array<i32>) -> Result<Vec<u8>> {
    Ok(values.slice(count)?.iter().map(|&value| u8::from(value != 0)).collect())
}
