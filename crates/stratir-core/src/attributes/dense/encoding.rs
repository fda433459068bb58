//! How one element is stored.

use crate::{ApFloat, ApInt, Attribute, AttributeKind, Context, FloatKind, Signedness, Type, TypeKind};

/// A number that is not complex.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Scalar {
    /// `index` counts as signed, which is how its literals are checked.
    Integer {
        width: u32,
        signedness: Signedness,
    },
    Float(FloatKind),
}

impl Scalar {
    pub(crate) fn of(cx: &Context, ty: Type) -> Option<Self> {
        match ty.kind(cx) {
            TypeKind::Integer { width, signedness } => Some(Self::Integer { width, signedness }),
            TypeKind::Index => Some(Self::Integer { width: 64, signedness: Signedness::Signed }),
            TypeKind::Float(kind) => Some(Self::Float(kind)),
            _ => None,
        }
    }

    pub(crate) fn width(self) -> u32 {
        match self {
            Self::Integer { width, .. } => width,
            Self::Float(kind) => kind.width(),
        }
    }

    /// In bytes. Even an `i0` takes one, so that a length in bytes always tells the number of elements.
    pub(crate) fn size(self) -> usize {
        self.width().div_ceil(8).max(1) as usize
    }

    pub(super) fn clear_unused_bits(self, data: &mut [u8]) {
        let (size, unused) = (self.size(), self.size() as u32 * 8 - self.width());
        if unused > 0 {
            let mask = u8::MAX.unbounded_shr(unused);
            data.chunks_exact_mut(size).for_each(|scalar| scalar[size - 1] &= mask);
        }
    }

    /// The attribute for one stored scalar of type `ty`.
    pub(super) fn attribute(self, cx: &Context, ty: Type, bytes: &[u8]) -> Attribute {
        match self {
            Self::Integer { width, .. } => {
                Attribute::intern(cx, AttributeKind::Integer { value: &ApInt::from_le_bytes(width, bytes), ty })
            }
            Self::Float(kind) => Attribute::ap_float(cx, Self::read_float(kind, bytes)),
        }
    }

    #[inline]
    pub(crate) fn write_float(value: ApFloat, bytes: &mut [u8]) {
        bytes.iter_mut().zip(value.bits().to_le_bytes()).for_each(|(slot, byte)| *slot = byte);
    }

    #[inline]
    pub(crate) fn read_float(kind: FloatKind, bytes: &[u8]) -> ApFloat {
        ApFloat::from_bits(kind, bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte)))
    }
}

/// An element: one scalar, or the real and the imaginary part of a complex number.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct Encoding {
    pub(crate) scalar: Scalar,
    pub(crate) is_complex: bool,
}

impl Encoding {
    /// That of an element type. Elements of any other type are strings.
    pub(crate) fn of(cx: &Context, element: Type) -> Option<Self> {
        let part = element.complex_element(cx);
        Some(Self { scalar: Scalar::of(cx, part.unwrap_or(element))?, is_complex: part.is_some() })
    }

    pub(crate) fn scalar_count(self) -> usize {
        1 + usize::from(self.is_complex)
    }

    /// In bytes.
    pub(crate) fn size(self) -> usize {
        self.scalar.size() * self.scalar_count()
    }

    /// Whether MLIR's raw layout has eight of these in a byte.
    pub(super) fn is_bit_packed(self) -> bool {
        !self.is_complex && self.scalar.width() == 1
    }
}
