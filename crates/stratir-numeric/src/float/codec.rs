//! Takes encodings apart and rounds numbers into them, for every kind.
//!
//! The *magnitude* of an encoding is its exponent field followed by its fraction. Magnitudes are ordered like
//! the numbers they stand for, so a carry out of the fraction steps the exponent, and overflow is a comparison.

use super::{ApFloat, FloatKind, NonFinite, Rounded, RoundingMode, Status};

/// The bit of a NaN's payload that makes it quiet.
pub(super) const QUIET: u128 = 1 << 127;

const F80_LEADING_BIT: u128 = 1 << 63;
const F80_EXPONENT: u128 = 0x7FFF << 64;

/// What an encoding stands for, apart from its sign.
#[derive(Clone, Copy)]
pub(super) enum Class {
    Zero,
    /// `significand * 2^exponent`, not zero.
    Number {
        significand: u128,
        exponent: i32,
    },
    Infinity,
    /// The payload is the fraction, moved up to the highest bits.
    Nan {
        payload: u128,
    },
}

pub(super) fn canonical_f80(bits: u128) -> u128 {
    match (bits & F80_EXPONENT != 0, bits & F80_LEADING_BIT != 0) {
        (true, false) => bits | F80_EXPONENT,
        (false, true) => bits | 1 << 64,
        _ => bits,
    }
}

impl FloatKind {
    #[inline]
    pub(super) fn sign_mask(self) -> u128 {
        u128::from(self.has_sign()) << (self.width() - 1)
    }

    #[inline]
    pub(super) fn largest_magnitude(self) -> u128 {
        let format = self.format();
        let all_ones = (1 << (format.exponent_bits + format.fraction_bits)) - 1;
        match format.non_finite {
            NonFinite::Ieee => all_ones - (1 << format.fraction_bits),
            NonFinite::AllOnesNan => all_ones - 1,
            NonFinite::NegativeZeroNan | NonFinite::None => all_ones,
        }
    }

    /// The exponent field of the smallest normal number. Field 0 is for zero and denormals, where they exist.
    #[inline]
    fn lowest_normal_field(self) -> i32 {
        self.has_zero().into()
    }
}

impl ApFloat {
    #[inline]
    pub(super) fn magnitude(self) -> u128 {
        let bits = self.bits() & !self.kind.sign_mask();
        if self.kind == FloatKind::F80 { (bits & F80_EXPONENT) >> 1 | bits & (F80_LEADING_BIT - 1) } else { bits }
    }

    /// Joins a sign and a magnitude. The sign is dropped where the kind cannot encode it.
    #[inline]
    pub(super) fn pack(kind: FloatKind, negative: bool, magnitude: u128) -> Self {
        let mut bits = magnitude;
        if kind == FloatKind::F80 && magnitude >= F80_LEADING_BIT {
            bits = (magnitude << 1) & F80_EXPONENT | F80_LEADING_BIT | magnitude & (F80_LEADING_BIT - 1);
        }
        let negative = negative & (magnitude != 0 || kind.has_negative_zero());
        Self::new(kind, bits | if negative { kind.sign_mask() } else { 0 })
    }

    #[inline(always)]
    pub(super) fn class(self) -> Class {
        let (kind, format, magnitude) = (self.kind, self.kind.format(), self.magnitude());
        let leading_one = 1 << format.fraction_bits;
        let fraction = magnitude & (leading_one - 1);
        if magnitude > kind.largest_magnitude() {
            let lacks_leading_bit = kind == FloatKind::F80 && self.bits() & F80_LEADING_BIT == 0;
            let payload = fraction.unbounded_shl(128 - format.fraction_bits);
            return match fraction {
                _ if !kind.has_infinity() => Class::Nan { payload: payload | QUIET },
                0 if !lacks_leading_bit => Class::Infinity,
                _ => Class::Nan { payload },
            };
        }
        if magnitude == 0 && kind.has_zero() {
            let is_nan = self.is_negative() && !kind.has_negative_zero();
            return if is_nan { Class::Nan { payload: QUIET } } else { Class::Zero };
        }
        let field = (magnitude >> format.fraction_bits) as i32;
        Class::Number {
            significand: if field < kind.lowest_normal_field() { fraction } else { fraction | leading_one },
            exponent: field.max(kind.lowest_normal_field()) - format.bias - format.fraction_bits as i32,
        }
    }

    /// A quiet NaN with as much of the sign and payload as the kind can hold.
    pub(super) fn quiet_nan(kind: FloatKind, negative: bool, payload: u128) -> Option<Self> {
        let fraction = match kind.format().non_finite {
            NonFinite::Ieee => (payload | QUIET) >> (128 - kind.format().fraction_bits),
            NonFinite::AllOnesNan => 0,
            NonFinite::NegativeZeroNan => return Some(Self::new(kind, kind.sign_mask())),
            NonFinite::None => return None,
        };
        Some(Self::pack(kind, negative, kind.largest_magnitude() + 1 + fraction))
    }

    /// The outcome of an operation that has no meaningful result: NaN, or zero in a kind without one.
    pub(super) fn invalid(kind: FloatKind) -> Rounded<Self> {
        Status::INVALID.with(Self::nan(kind).unwrap_or(Self::zero(kind)))
    }

    /// Infinity, or failing that NaN, or failing that the largest number.
    pub(super) fn beyond_largest(kind: FloatKind, negative: bool) -> Self {
        if kind.has_infinity() {
            return Self::pack(kind, negative, kind.largest_magnitude() + 1);
        }
        Self::quiet_nan(kind, negative, 0).unwrap_or(Self::pack(kind, negative, kind.largest_magnitude()))
    }

    /// Rounds `significand * 2^exponent` into `kind`.
    ///
    /// A caller that has dropped set bits says so by setting the lowest bit of `significand`, which must then
    /// be at least two bits longer than the kind's precision.
    #[inline(always)]
    pub(super) fn round(
        kind: FloatKind,
        negative: bool,
        significand: u128,
        exponent: i64,
        mode: RoundingMode,
    ) -> Rounded<Self> {
        if significand == 0 {
            let status = Status::INEXACT.when(!kind.has_zero() || negative && !kind.has_negative_zero());
            return status.with(Self::pack(kind, negative, 0));
        }
        if !kind.has_sign() && negative {
            return Self::invalid(kind).losing_info(true);
        }
        let format = kind.format();
        let padding = significand.leading_zeros();
        let field = exponent + i64::from(127 - padding) + i64::from(format.bias);
        let denormal_shift = (i64::from(kind.lowest_normal_field()) - field).clamp(0, 256) as u32;
        let shift = 127 - format.fraction_bits + denormal_shift;
        let (rounded, inexact) = mode.shift_right(negative, significand << padding, shift);

        // The leading one of `rounded` lands in the exponent field, so one is taken off again.
        let field = field.clamp(kind.lowest_normal_field().into(), 1 << format.exponent_bits) as u128;
        let magnitude = ((field << format.fraction_bits) + rounded).saturating_sub(1 << format.fraction_bits);
        if magnitude > kind.largest_magnitude() {
            return Self::overflow(kind, negative, mode);
        }
        let is_tiny = rounded >> format.fraction_bits == 0;
        let status = (Status::INEXACT | Status::UNDERFLOW.when(is_tiny)).when(inexact);
        status.with(Self::pack(kind, negative, magnitude))
    }

    #[cold]
    fn overflow(kind: FloatKind, negative: bool, mode: RoundingMode) -> Rounded<Self> {
        if mode.truncates(negative) || !kind.has_nan() {
            return Status::INEXACT.with(Self::pack(kind, negative, kind.largest_magnitude()));
        }
        (Status::OVERFLOW | Status::INEXACT).with(Self::beyond_largest(kind, negative))
    }
}
