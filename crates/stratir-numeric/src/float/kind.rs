//! The float formats and the parameters of their encodings.

use std::fmt;

/// The format of one of MLIR's builtin float types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FloatKind {
    /// IEEE 754 half precision.
    F16,
    /// The upper half of an `f32`.
    BF16,
    /// 19 bits: the range of `f32` with the precision of `f16`.
    TF32,
    /// IEEE 754 single precision.
    F32,
    /// IEEE 754 double precision.
    F64,
    /// x87 extended precision, which stores the significand's leading bit.
    F80,
    /// IEEE 754 quadruple precision.
    F128,
    /// 5 exponent bits with bias 15 and 2 fraction bits; infinities and NaNs as in IEEE 754.
    F8E5M2,
    /// 4 exponent bits with bias 7 and 3 fraction bits; infinities and NaNs as in IEEE 754.
    F8E4M3,
    /// 4 exponent bits with bias 7 and 3 fraction bits; no infinity.
    F8E4M3FN,
    /// 5 exponent bits with bias 16 and 2 fraction bits; no infinity, and NaN in place of -0.
    F8E5M2FNUZ,
    /// 4 exponent bits with bias 8 and 3 fraction bits; no infinity, and NaN in place of -0.
    F8E4M3FNUZ,
    /// 4 exponent bits with bias 11 and 3 fraction bits; no infinity, and NaN in place of -0.
    F8E4M3B11FNUZ,
    /// 3 exponent bits with bias 3 and 4 fraction bits; infinities and NaNs as in IEEE 754.
    F8E3M4,
    /// The powers of two from 2^-127 to 2^127, and NaN; no sign and no zero.
    F8E8M0FNU,
    /// 2 exponent bits with bias 1 and 3 fraction bits; no infinity and no NaN.
    F6E2M3FN,
    /// 3 exponent bits with bias 3 and 2 fraction bits; no infinity and no NaN.
    F6E3M2FN,
    /// 2 exponent bits with bias 1 and 1 fraction bit; no infinity and no NaN.
    F4E2M1FN,
}

/// How a format encodes what is not a finite number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NonFinite {
    /// The highest exponent is for infinities and NaNs.
    Ieee,
    /// NaN has every bit but the sign set.
    AllOnesNan,
    /// NaN has only the sign bit set.
    NegativeZeroNan,
    /// Every encoding is a finite number.
    None,
}

pub(super) struct Format {
    name: &'static str,
    width: u32,
    pub exponent_bits: u32,
    /// The bits of the significand after its leading one.
    pub fraction_bits: u32,
    pub bias: i32,
    pub non_finite: NonFinite,
}

const fn format(
    name: &'static str,
    width: u32,
    exponent_bits: u32,
    fraction_bits: u32,
    bias: i32,
    non_finite: NonFinite,
) -> Format {
    Format { name, width, exponent_bits, fraction_bits, bias, non_finite }
}

/// Indexed by [`FloatKind`].
const FORMATS: &[Format; FloatKind::ALL.len()] = &[
    format("f16", 16, 5, 10, 15, NonFinite::Ieee),
    format("bf16", 16, 8, 7, 127, NonFinite::Ieee),
    format("tf32", 19, 8, 10, 127, NonFinite::Ieee),
    format("f32", 32, 8, 23, 127, NonFinite::Ieee),
    format("f64", 64, 11, 52, 1023, NonFinite::Ieee),
    format("f80", 80, 15, 63, 16383, NonFinite::Ieee),
    format("f128", 128, 15, 112, 16383, NonFinite::Ieee),
    format("f8E5M2", 8, 5, 2, 15, NonFinite::Ieee),
    format("f8E4M3", 8, 4, 3, 7, NonFinite::Ieee),
    format("f8E4M3FN", 8, 4, 3, 7, NonFinite::AllOnesNan),
    format("f8E5M2FNUZ", 8, 5, 2, 16, NonFinite::NegativeZeroNan),
    format("f8E4M3FNUZ", 8, 4, 3, 8, NonFinite::NegativeZeroNan),
    format("f8E4M3B11FNUZ", 8, 4, 3, 11, NonFinite::NegativeZeroNan),
    format("f8E3M4", 8, 3, 4, 3, NonFinite::Ieee),
    format("f8E8M0FNU", 8, 8, 0, 127, NonFinite::AllOnesNan),
    format("f6E2M3FN", 6, 2, 3, 1, NonFinite::None),
    format("f6E3M2FN", 6, 3, 2, 3, NonFinite::None),
    format("f4E2M1FN", 4, 2, 1, 1, NonFinite::None),
];

impl FloatKind {
    /// Every kind, in the order of declaration.
    pub const ALL: &'static [FloatKind] = &[
        Self::F16,
        Self::BF16,
        Self::TF32,
        Self::F32,
        Self::F64,
        Self::F80,
        Self::F128,
        Self::F8E5M2,
        Self::F8E4M3,
        Self::F8E4M3FN,
        Self::F8E5M2FNUZ,
        Self::F8E4M3FNUZ,
        Self::F8E4M3B11FNUZ,
        Self::F8E3M4,
        Self::F8E8M0FNU,
        Self::F6E2M3FN,
        Self::F6E3M2FN,
        Self::F4E2M1FN,
    ];

    #[inline]
    pub(super) const fn format(self) -> &'static Format {
        &FORMATS[self as usize]
    }

    /// The keyword of the type, such as `f32`.
    #[inline]
    pub const fn name(self) -> &'static str {
        self.format().name
    }

    /// The kind that has this keyword.
    #[inline]
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name().as_bytes() == name)
    }

    /// The number of bits in an encoding, without padding: 19 for `tf32`.
    #[inline]
    pub const fn width(self) -> u32 {
        self.format().width
    }

    /// The precision in bits, counting the leading one: 24 for `f32`.
    #[inline]
    pub const fn mantissa_width(self) -> u32 {
        self.format().fraction_bits + 1
    }

    /// Whether the format can encode infinities.
    #[inline]
    pub const fn has_infinity(self) -> bool {
        matches!(self.format().non_finite, NonFinite::Ieee)
    }

    /// Whether the format can encode a NaN.
    #[inline]
    pub const fn has_nan(self) -> bool {
        !matches!(self.format().non_finite, NonFinite::None)
    }

    /// Whether the format can encode zero.
    #[inline]
    pub const fn has_zero(self) -> bool {
        !matches!(self, Self::F8E8M0FNU)
    }

    /// Whether the format tells -0 from +0.
    #[inline]
    pub const fn has_negative_zero(self) -> bool {
        self.has_zero() && !matches!(self.format().non_finite, NonFinite::NegativeZeroNan)
    }

    /// Whether the format can encode negative numbers.
    #[inline]
    pub const fn has_sign(self) -> bool {
        !matches!(self, Self::F8E8M0FNU)
    }
}

impl fmt::Display for FloatKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
