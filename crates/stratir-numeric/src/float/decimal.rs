//! Changes of base between binary floats and decimal numbers.
//!
//! Each direction has an exact form on big integers, and a quick one that multiplies by an approximate power of
//! five and declines in the rare case that the error could change the answer.

use num_bigint::BigUint;

use super::{ApFloat, FloatKind, RoundingMode};

/// The powers of five that the digits of an `f64` call for.
const LOWEST_POWER: i32 = -350;
const HIGHEST_POWER: i32 = 1074;
const POWER_COUNT: usize = (HIGHEST_POWER - LOWEST_POWER + 1) as usize;

/// A bound on how far the significand from [`times_power_of_five`] falls short. Each step of the table
/// loses less than 16 units of the last place.
const MAX_ERROR: u128 = 1 << 16;

/// Each power as `(significand, exponent)`, rounded down, with the top bit of the significand set.
static POWERS_OF_FIVE: [(u128, i32); POWER_COUNT] = {
    const fn normalize(significand: u128, exponent: i32) -> (u128, i32) {
        (significand << significand.leading_zeros(), exponent - significand.leading_zeros() as i32)
    }
    let mut table = [normalize(1, 0); POWER_COUNT];
    let mut index = -LOWEST_POWER as usize;
    while index + 1 < POWER_COUNT {
        table[index + 1] = normalize((table[index].0 >> 3) * 5, table[index].1 + 3);
        index += 1;
    }
    index = -LOWEST_POWER as usize;
    while index > 0 {
        table[index - 1] = normalize(table[index].0 / 5, table[index].1);
        index -= 1;
    }
    table
};

/// A lower bound of `factor * 5^power` as `(significand, exponent)`, with 127 or 128 bits of significand.
/// `factor` is not zero.
#[inline]
fn times_power_of_five(factor: u64, power: i32) -> Option<(u128, i32)> {
    let &(significand, exponent) = POWERS_OF_FIVE.get(usize::try_from(power - LOWEST_POWER).ok()?)?;
    let padding = factor.leading_zeros();
    let factor = u128::from(factor << padding);
    let product = factor * (significand >> 64) + ((factor * u128::from(significand as u64)) >> 64);
    Some((product, exponent + 64 - padding as i32))
}

fn power_of_five(power: u32) -> BigUint {
    BigUint::from(5u8).pow(power)
}

/// The positive float nearest to `digits * 10^exponent`.
pub(super) fn nearest_exact(kind: FloatKind, digits: BigUint, exponent: i32) -> ApFloat {
    let scale = power_of_five(exponent.unsigned_abs());
    let (significand, shift) = if exponent >= 0 {
        (digits * scale, 0)
    } else {
        // Scale up until the quotient has bits to spare, and mark it odd if the division is inexact.
        let shift = (scale.bits() + 128).saturating_sub(digits.bits());
        let dividend = digits << shift;
        let quotient = &dividend / &scale;
        let inexact = &quotient * scale != dividend;
        (quotient | BigUint::from(inexact), shift as i64)
    };
    ApFloat::round_big(kind, false, &significand, i64::from(exponent) - shift, RoundingMode::NearestTiesToEven).value
}

/// [`nearest_exact`] without allocation, for `digits` other than zero.
#[inline]
pub(super) fn nearest_quick(kind: FloatKind, digits: u32, exponent: i32) -> Option<ApFloat> {
    const EXACT_POWERS_OF_TEN: [f64; 23] = [
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
        1e20, 1e21, 1e22,
    ];
    if let Some(scale) = EXACT_POWERS_OF_TEN.get(exponent.unsigned_abs() as usize) {
        // Both operands are exact, so this is the nearest `f64`. Rounding it again can only go wrong if it lies
        // midway between two narrower floats, and then its lowest bits are clear.
        let value = if exponent < 0 { f64::from(digits) / scale } else { f64::from(digits) * scale };
        if kind == FloatKind::F64 || kind.width() <= 32 && value.to_bits().trailing_zeros() < 28 {
            return Some(ApFloat::from_f64(kind, value));
        }
    }
    let round = |significand, exponent: i32| {
        ApFloat::round(kind, false, significand, exponent.into(), RoundingMode::NearestTiesToEven).value
    };
    if let Ok(power @ ..=27) = u32::try_from(exponent) {
        return Some(round(u128::from(digits) * u128::from(5u64.pow(power)), exponent));
    }
    let (low, scale) = times_power_of_five(digits.into(), exponent)?;
    let nearest = round(low, scale + exponent);
    (nearest == round(low.checked_add(MAX_ERROR)?, scale + exponent)).then_some(nearest)
}

/// The decimal expansion of a positive float, from which MLIR's leading digits are taken.
///
/// MLIR writes the number as an integer times a power of ten, estimates from the integer's bit length how many
/// digits are surplus, and cuts those off without rounding. Only what is left is rounded, so the last digit is
/// sometimes one too low. Printing the same text takes the same estimate.
pub(super) struct Expansion {
    /// Odd; the number is `significand * 2^exponent`.
    significand: u128,
    exponent: i32,
}

impl Expansion {
    #[inline]
    pub fn new(significand: u128, exponent: i32) -> Self {
        let zeros = significand.trailing_zeros();
        Self { significand: significand >> zeros, exponent: exponent + zeros as i32 }
    }

    /// How many digits are cut from an integer of `bits` bits. 59/196 is just under log10(2).
    #[inline]
    fn surplus_digits(bits: u32, precision: u32) -> u32 {
        bits.saturating_sub((precision * 196).div_ceil(59)) * 59 / 196
    }

    /// The digits left by the cut, at most two more than `precision`, and the power of ten of the last.
    pub fn leading_digits_exact(&self, precision: u32) -> (u128, i32) {
        let significand = BigUint::from(self.significand);
        let power = self.exponent.unsigned_abs();
        let integer = if self.exponent < 0 { significand * power_of_five(power) } else { significand << power };
        let surplus = Self::surplus_digits(integer.bits() as u32, precision);
        let digits = u128::try_from((integer >> surplus) / power_of_five(surplus)).expect("at most 38 digits are left");
        (digits, self.exponent.min(0) + surplus as i32)
    }

    /// [`leading_digits_exact`](Self::leading_digits_exact) without allocation, for a precision of up to 17.
    #[inline]
    pub fn leading_digits_quick(&self, precision: u32) -> Option<(u64, i32)> {
        let significand = u64::try_from(self.significand).ok()?;
        let (fives, twos) = ((-self.exponent).max(0), self.exponent.max(0));
        let (integer, scale) = times_power_of_five(significand, fives)?;
        if integer.leading_zeros() != integer.checked_add(MAX_ERROR)?.leading_zeros() {
            return None;
        }
        let bits = (128 - integer.leading_zeros() as i32 + scale + twos) as u32;
        let surplus = Self::surplus_digits(bits, precision);
        let last_place = surplus as i32 - fives;

        let (scaled, scale) = times_power_of_five(significand, -last_place)?;
        let fraction_bits = u32::try_from(last_place - scale - self.exponent).ok()?;
        let digits = scaled.checked_shr(fraction_bits)?;
        // Powers up to 5^53 are exact, so a whole product is not mistaken for one just below it.
        if digits == scaled.checked_add(MAX_ERROR)? >> fraction_bits {
            return Some((u64::try_from(digits).ok()?, last_place));
        }
        // Negative powers are not, so round numbers such as 1e10 end up here.
        if fives > 0 || bits > 128 {
            return None;
        }
        let digits = (self.significand << twos) / 10u128.checked_pow(surplus)?;
        Some((u64::try_from(digits).ok()?, last_place))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn powers_of_five_are_within_the_error_bound() {
        for (power, &(significand, exponent)) in (LOWEST_POWER..).zip(&POWERS_OF_FIVE) {
            let numerator = power_of_five(power.max(0) as u32) << (-exponent).max(0);
            let denominator = power_of_five((-power).max(0) as u32) << exponent.max(0);
            let shortfall = numerator / denominator - significand;
            assert!(shortfall < BigUint::from(MAX_ERROR / 2), "5^{power}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 4000,
            rng_seed: RngSeed::Fixed(22),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn quick_digits_equal_exact_digits(
            significand in (1..1u64 << 53, 0..53u32).prop_map(|(bits, shift)| (bits >> shift).max(1)),
            fives in 0..23u32,
            exponent in prop_oneof![-1074..972, -60..70],
            precision in prop::sample::select(&[6, 9, 17][..]),
        ) {
            // Multiples of a power of five make round decimal numbers, which are the hard case.
            let round = significand.checked_mul(5u64.pow(fives)).filter(|product| product >> 53 == 0);
            let expansion = Expansion::new(round.unwrap_or(significand).into(), exponent);
            match expansion.leading_digits_quick(precision) {
                Some((digits, place)) => assert_eq!((digits.into(), place), expansion.leading_digits_exact(precision)),
                None => assert!(exponent > 70, "ordinary magnitudes must take the quick path"),
            }
        }

        #[test]
        fn quick_reading_equals_exact_reading(
            kind in prop::sample::select(FloatKind::ALL),
            digits in 1..=1_000_000u32,
            exponent in prop_oneof![-330..310, -30..30],
        ) {
            match nearest_quick(kind, digits, exponent) {
                Some(nearest) => assert_eq!(nearest, nearest_exact(kind, digits.into(), exponent)),
                None => assert!(!matches!(kind, FloatKind::F32 | FloatKind::F64), "must take the quick path"),
            }
        }
    }
}
