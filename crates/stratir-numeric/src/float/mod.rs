//! Floats of every MLIR kind: representation, constructors and classification.
//!
//! A float is its kind and its encoding. `codec` takes encodings apart and rounds numbers into them, for all
//! kinds alike; conversions and text are built on it.

mod arithmetic;
mod codec;
mod convert;
mod decimal;
mod kind;
mod parse;
mod print;
mod rounding;

use codec::Class;
pub use kind::FloatKind;
use kind::NonFinite;
pub use rounding::{Rounded, RoundingMode, Status};

/// A float of any [`FloatKind`].
///
/// `==` and `Hash` look at the kind and the bits, so a NaN equals itself and -0 differs from +0;
/// [`compare`](Self::compare) compares numbers. The operands of an operation must be of one kind, which debug
/// builds assert.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ApFloat {
    kind: FloatKind,
    // Two halves, because the alignment of `u128` would make the struct a third larger.
    low: u64,
    high: u64,
}

impl ApFloat {
    #[inline]
    fn new(kind: FloatKind, bits: u128) -> Self {
        Self { kind, low: bits as u64, high: (bits >> 64) as u64 }
    }

    /// The float with this encoding, ignoring bits past the width.
    ///
    /// As in MLIR, an `f80` whose leading bit contradicts its exponent is made a proper number or a NaN.
    #[inline]
    pub fn from_bits(kind: FloatKind, bits: u128) -> Self {
        let bits = bits & (u128::MAX >> (128 - kind.width()));
        Self::new(kind, if kind == FloatKind::F80 { codec::canonical_f80(bits) } else { bits })
    }

    /// The encoding, in the lowest bits.
    #[inline]
    pub fn bits(self) -> u128 {
        u128::from(self.high) << 64 | u128::from(self.low)
    }

    /// The format.
    #[inline]
    pub fn kind(self) -> FloatKind {
        self.kind
    }

    /// Positive zero; the smallest number in a kind that has no zero.
    pub fn zero(kind: FloatKind) -> Self {
        Self::new(kind, 0)
    }

    /// The number 1.
    pub fn one(kind: FloatKind) -> Self {
        Self::pack(kind, false, (kind.format().bias as u128) << kind.format().fraction_bits)
    }

    /// Positive infinity, if the kind has it.
    pub fn infinity(kind: FloatKind) -> Option<Self> {
        kind.has_infinity().then(|| Self::beyond_largest(kind, false))
    }

    /// The quiet NaN without a payload, if the kind has NaNs.
    pub fn nan(kind: FloatKind) -> Option<Self> {
        Self::quiet_nan(kind, false, 0)
    }

    /// The largest finite number.
    pub fn largest(kind: FloatKind) -> Self {
        Self::pack(kind, false, kind.largest_magnitude())
    }

    /// The smallest positive number.
    pub fn smallest(kind: FloatKind) -> Self {
        Self::pack(kind, false, kind.has_zero().into())
    }

    /// The smallest positive number that is not denormal.
    pub fn smallest_normal(kind: FloatKind) -> Self {
        Self::pack(kind, false, u128::from(kind.has_zero()) << kind.format().fraction_bits)
    }

    /// Whether this is +0 or -0.
    pub fn is_zero(self) -> bool {
        matches!(self.class(), Class::Zero)
    }

    /// Whether this is +0.
    pub fn is_positive_zero(self) -> bool {
        self.is_zero() && !self.is_negative()
    }

    /// Whether this is -0.
    pub fn is_negative_zero(self) -> bool {
        self.is_zero() && self.is_negative()
    }

    /// Whether this is exactly 1.
    pub fn is_one(self) -> bool {
        self == Self::one(self.kind)
    }

    /// Whether the sign bit is set, even on a zero or a NaN.
    #[inline]
    pub fn is_negative(self) -> bool {
        self.bits() & self.kind.sign_mask() != 0
    }

    /// Whether this is an infinity of either sign.
    pub fn is_infinite(self) -> bool {
        matches!(self.class(), Class::Infinity)
    }

    /// Whether this is a NaN, quiet or signaling.
    pub fn is_nan(self) -> bool {
        matches!(self.class(), Class::Nan { .. })
    }

    /// Whether this is a signaling NaN.
    pub fn is_signaling(self) -> bool {
        matches!(self.class(), Class::Nan { payload } if payload & codec::QUIET == 0)
    }

    /// Whether this is neither an infinity nor a NaN.
    pub fn is_finite(self) -> bool {
        matches!(self.class(), Class::Zero | Class::Number { .. })
    }

    /// Whether this is finite, and neither zero nor denormal.
    pub fn is_normal(self) -> bool {
        matches!(self.class(), Class::Number { .. }) && !self.is_denormal()
    }

    /// Whether this lies strictly between zero and the smallest normal number of its sign.
    pub fn is_denormal(self) -> bool {
        matches!(self.class(), Class::Number { significand, .. } if significand >> self.kind.format().fraction_bits == 0)
    }

    /// Whether this is a finite whole number.
    pub fn is_integer(self) -> bool {
        self.is_finite() && self.round_to_integral(RoundingMode::TowardZero).status.is_ok()
    }
}
