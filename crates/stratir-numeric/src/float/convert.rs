//! Conversions between float kinds, and between floats and integers.

use num_bigint::{BigInt, BigUint};

use super::codec::QUIET;
use super::{ApFloat, Class, FloatKind, Rounded, RoundingMode, Status};
use crate::ApInt;

impl ApFloat {
    /// The float of `kind` that is nearest to `value`.
    #[inline]
    pub fn from_f64(kind: FloatKind, value: f64) -> Self {
        match kind {
            FloatKind::F64 => Self::new(kind, value.to_bits().into()),
            // What a cast does to a NaN depends on the host.
            FloatKind::F32 if !value.is_nan() => Self::new(kind, (value as f32).to_bits().into()),
            _ => Self::from_f64(FloatKind::F64, value).convert(kind, RoundingMode::NearestTiesToEven).value,
        }
    }

    /// The nearest `f64`, which is exact for kinds of up to 64 bits.
    #[inline]
    pub fn to_f64(self) -> f64 {
        f64::from_bits(self.convert(FloatKind::F64, RoundingMode::NearestTiesToEven).value.low)
    }

    /// Rounds to another kind.
    ///
    /// A signaling NaN becomes quiet. An infinity that `kind` lacks becomes NaN, or failing that the largest
    /// number. A negative number or a NaN that `kind` lacks is invalid, and becomes NaN or zero.
    pub fn convert(self, kind: FloatKind, mode: RoundingMode) -> Rounded<Self> {
        if kind == self.kind {
            return Status::OK.with(self);
        }
        let negative = self.is_negative();
        match self.class() {
            Class::Zero => Self::round(kind, negative, 0, 0, mode),
            Class::Number { significand, exponent } => Self::round(kind, negative, significand, exponent.into(), mode),
            Class::Infinity => Status::INEXACT.when(!kind.has_infinity()).with(Self::beyond_largest(kind, negative)),
            Class::Nan { payload } => {
                // The sign bit of a NaN that stands in for -0 is no sign.
                let negative = negative && self.kind.has_negative_zero();
                let Some(nan) = Self::quiet_nan(kind, negative, payload) else {
                    return Self::invalid(kind).losing_info(true);
                };
                let lost = if kind.has_infinity() {
                    payload << kind.format().fraction_bits != 0
                } else {
                    self.kind.has_infinity()
                };
                Status::INVALID.when(payload & QUIET == 0).with(nan).losing_info(lost)
            }
        }
    }

    /// Rounds the signed or unsigned value of an integer to `kind`.
    pub fn from_int(kind: FloatKind, value: &ApInt, signed: bool, mode: RoundingMode) -> Rounded<Self> {
        let negative = signed && value.is_negative();
        match if signed { value.to_i64().map(i64::unsigned_abs) } else { value.to_u64() } {
            Some(magnitude) => Self::round(kind, negative, magnitude.into(), 0, mode),
            None => Self::round_big(kind, negative, &value.magnitude(signed), 0, mode),
        }
    }

    /// [`round`](Self::round) for a significand of any length.
    pub(super) fn round_big(
        kind: FloatKind,
        negative: bool,
        significand: &BigUint,
        exponent: i64,
        mode: RoundingMode,
    ) -> Rounded<Self> {
        let dropped = significand.bits().saturating_sub(128);
        let top = u128::try_from(significand >> dropped).expect("at most 128 bits are left");
        let dropped_set_bit = significand.trailing_zeros().is_some_and(|zeros| zeros < dropped);
        Self::round(kind, negative, top | u128::from(dropped_set_bit), exponent + dropped as i64, mode)
    }

    /// Rounds to a signed or unsigned integer of `width` bits.
    ///
    /// A number out of range is [invalid](Status::INVALID) and gives the nearest end of the range; a NaN is
    /// invalid and gives zero. Dropping the sign of -0 raises nothing, but counts as losing information.
    pub fn to_int(self, width: u32, signed: bool, mode: RoundingMode) -> Rounded<ApInt> {
        let negative = self.is_negative();
        let saturate = || {
            let end = match (signed, negative) {
                (true, true) => ApInt::signed_min(width),
                (true, false) => ApInt::signed_max(width),
                (false, true) => ApInt::zero(width),
                (false, false) => ApInt::all_ones(width),
            };
            Status::INVALID.with(end).losing_info(true)
        };
        let ((significand, inexact), shift) = match self.class() {
            Class::Zero => return Status::OK.with(ApInt::zero(width)).losing_info(negative),
            Class::Nan { .. } => return Status::INVALID.with(ApInt::zero(width)).losing_info(true),
            Class::Infinity => return saturate(),
            Class::Number { significand, exponent: exponent @ 0.. } => ((significand, false), exponent.unsigned_abs()),
            Class::Number { significand, exponent } => {
                (mode.shift_right(negative, significand, exponent.unsigned_abs()), 0)
            }
        };
        let bits = 128 - significand.leading_zeros() + shift;
        let needs_sign_bit = signed && !(negative && significand.is_power_of_two());
        if significand != 0 && (bits + u32::from(needs_sign_bit) > width || negative && !signed) {
            return saturate();
        }
        let magnitude = if bits <= 128 {
            ApInt::from_u128(width, significand << shift)
        } else {
            ApInt::from_big(width, BigInt::from(significand) << shift)
        };
        Status::INEXACT.when(inexact).with(if negative { magnitude.wrapping_neg() } else { magnitude })
    }

    /// Rounds to a whole number of the same kind. A zero result keeps the sign.
    pub fn round_to_integral(self, mode: RoundingMode) -> Rounded<Self> {
        match self.class() {
            Class::Number { significand, exponent: exponent @ ..0 } => {
                let (whole, inexact) = mode.shift_right(self.is_negative(), significand, exponent.unsigned_abs());
                let result = Self::round(self.kind, self.is_negative(), whole, 0, mode);
                (result.status | Status::INEXACT.when(inexact)).with(result.value)
            }
            _ => Self::propagate_nan(&[self]).unwrap_or(Status::OK.with(self)),
        }
    }

    /// The encoding, as an integer of the kind's width.
    pub fn bitcast_to_int(self) -> ApInt {
        ApInt::from_u128(self.kind.width(), self.bits())
    }

    /// The float that the lowest bits of `value` encode.
    pub fn bitcast_from_int(kind: FloatKind, value: &ApInt) -> Self {
        let mut bytes = [0; 16];
        value.write_le_bytes(&mut bytes);
        Self::from_bits(kind, u128::from_le_bytes(bytes))
    }
}
