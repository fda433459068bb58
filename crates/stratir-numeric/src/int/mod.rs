//! Fixed-width two's-complement integers: representation, constructors, queries and width changes.
//!
//! An integer is stored as its width and its *signed* value, so small numbers of either sign cost nothing
//! however wide their type is. Operations compute the mathematical result, in `i128` up to 64 bits and in
//! `BigInt` beyond, and then wrap it to the width.

mod arithmetic;
mod text;

use std::borrow::Cow;

use num_bigint::{BigInt, BigUint, Sign};

/// An integer of a fixed number of bits, which each operation reads as signed or unsigned.
///
/// Integers are equal when their widths and bits are. The operands of a binary operation must have the same
/// width, which debug builds assert. The only value of width 0 is zero.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ApInt {
    width: u32,
    value: Value,
}

/// The signed value. It is `Big` only if it does not fit `Small`, so equality can be derived.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Value {
    Small(i64),
    Big(Box<BigInt>),
}

const _: () = assert!(size_of::<ApInt>() <= 24);

impl ApInt {
    /// The width of MLIR's widest integer type.
    pub const MAX_WIDTH: u32 = (1 << 24) - 1;

    /// Truncates or zero-extends `value` to `width` bits.
    #[inline]
    pub fn from_u64(width: u32, value: u64) -> Self {
        Self::from_i128(width, value.into())
    }

    /// Truncates or sign-extends `value` to `width` bits.
    #[inline]
    pub fn from_i64(width: u32, value: i64) -> Self {
        let value = match width {
            0 => 0,
            1..64 => value << (64 - width) >> (64 - width),
            _ => value,
        };
        Self { width, value: Value::Small(value) }
    }

    /// Truncates or zero-extends `value` to `width` bits.
    pub fn from_u128(width: u32, value: u128) -> Self {
        if width <= 64 { Self::from_i64(width, value as i64) } else { Self::from_big(width, value.into()) }
    }

    #[inline]
    fn from_i128(width: u32, value: i128) -> Self {
        if width <= 64 || i64::try_from(value).is_ok() {
            Self::from_i64(width, value as i64)
        } else {
            Self::from_big(width, value.into())
        }
    }

    /// Wraps `value` to `width` bits.
    pub(crate) fn from_big(width: u32, mut value: BigInt) -> Self {
        if width > 0 && significant_bits(&value) > u64::from(width) {
            // Subtract the multiple of 2^width that is nearest, rounding ties up.
            let multiple = ((&value >> (width - 1)) + 1u8) >> 1u8;
            value -= multiple << width;
        }
        match i64::try_from(&value) {
            Ok(small) => Self::from_i64(width, small),
            Err(_) if width == 0 => Self::zero(0),
            Err(_) => Self { width, value: Value::Big(Box::new(value)) },
        }
    }

    /// A one-bit integer.
    #[inline]
    pub fn from_bool(value: bool) -> Self {
        Self::from_i64(1, value.into())
    }

    /// Reads little-endian bytes, truncating or zero-extending them to `width` bits.
    #[inline]
    pub fn from_le_bytes(width: u32, bytes: &[u8]) -> Self {
        let bytes = &bytes[..bytes.len().min(width.div_ceil(8) as usize)];
        if bytes.len() > 8 {
            return Self::from_big(width, BigInt::from_bytes_le(Sign::Plus, bytes));
        }
        Self::from_u64(width, bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)))
    }

    /// Reads 64-bit words, least significant first, truncating or zero-extending them to `width` bits.
    pub fn from_words(width: u32, words: &[u64]) -> Self {
        if let [word] = words {
            return Self::from_u64(width, *word);
        }
        let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
        Self::from_le_bytes(width, &bytes)
    }

    /// The integer with no bit set.
    #[inline]
    pub fn zero(width: u32) -> Self {
        Self::from_i64(width, 0)
    }

    /// The integer with only the lowest bit set.
    #[inline]
    pub fn one(width: u32) -> Self {
        Self::from_i64(width, 1)
    }

    /// The integer with every bit set: -1, and the largest unsigned value.
    #[inline]
    pub fn all_ones(width: u32) -> Self {
        Self::from_i64(width, -1)
    }

    /// The most negative signed value.
    pub fn signed_min(width: u32) -> Self {
        Self::all_ones(width).shl(width.saturating_sub(1))
    }

    /// The largest signed value.
    pub fn signed_max(width: u32) -> Self {
        Self::signed_min(width).not()
    }

    /// The number of bits.
    #[inline]
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The signed value, if it fits.
    #[inline]
    pub fn to_i64(&self) -> Option<i64> {
        match self.value {
            Value::Small(value) => Some(value),
            Value::Big(_) => None,
        }
    }

    /// The unsigned value, if it fits.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        match &self.value {
            Value::Small(value) => (self.width <= 64 || *value >= 0).then(|| self.low_word()),
            Value::Big(value) => u64::try_from(&**value).ok(),
        }
    }

    /// The unsigned value, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        match self.to_u64() {
            Some(value) => Some(value.into()),
            None if self.active_bits() > 128 => None,
            None => u128::try_from(&*self.unsigned()).ok(),
        }
    }

    /// The lowest 64 bits, zero-extended if there are fewer.
    #[inline]
    pub fn low_word(&self) -> u64 {
        match &self.value {
            Value::Small(value) => *value as u64 & u64::MAX.unbounded_shr(64u32.saturating_sub(self.width)),
            Value::Big(value) => {
                let word = value.iter_u64_digits().next().unwrap_or(0);
                if self.is_negative() { word.wrapping_neg() } else { word }
            }
        }
    }

    /// The bits as `width.div_ceil(64)` words, least significant first, with the unused top bits clear.
    pub fn to_words(&self) -> Vec<u64> {
        let mut words = self.unsigned().magnitude().to_u64_digits();
        words.resize(self.width.div_ceil(64) as usize, 0);
        words
    }

    /// Fills all of `out` with the bits in little-endian order, truncated or zero-extended to its length.
    #[inline]
    pub fn write_le_bytes(&self, out: &mut [u8]) {
        fn fill(out: &mut [u8], bytes: &[u8]) {
            let (used, padding) = out.split_at_mut(bytes.len().min(out.len()));
            used.copy_from_slice(&bytes[..used.len()]);
            padding.fill(0);
        }
        match self.to_u64() {
            Some(word) => fill(out, &word.to_le_bytes()),
            None => fill(out, &self.unsigned().magnitude().to_bytes_le()),
        }
    }

    fn signed(&self) -> Cow<'_, BigInt> {
        match &self.value {
            Value::Small(value) => Cow::Owned((*value).into()),
            Value::Big(value) => Cow::Borrowed(value),
        }
    }

    fn unsigned(&self) -> Cow<'_, BigInt> {
        if self.is_negative() { Cow::Owned((BigInt::from(1) << self.width) + &*self.signed()) } else { self.signed() }
    }

    fn read_big(&self, signed: bool) -> Cow<'_, BigInt> {
        if signed { self.signed() } else { self.unsigned() }
    }

    /// The signed or unsigned value of an integer of at most 64 bits.
    #[inline]
    fn read_narrow(&self, signed: bool) -> Option<i128> {
        match self.value {
            Value::Small(value) if self.width <= 64 => Some(if signed { value.into() } else { self.low_word().into() }),
            _ => None,
        }
    }

    /// The absolute value of the signed or unsigned reading.
    pub(crate) fn magnitude(&self, signed: bool) -> BigUint {
        self.read_big(signed).into_owned().into_parts().1
    }

    /// Whether no bit is set.
    #[inline]
    pub fn is_zero(&self) -> bool {
        self.to_i64() == Some(0)
    }

    /// Whether the unsigned value is 1.
    #[inline]
    pub fn is_one(&self) -> bool {
        self.to_u64() == Some(1)
    }

    /// Whether no bit is clear, which holds at width 0.
    #[inline]
    pub fn is_all_ones(&self) -> bool {
        self.to_i64() == Some(-1) || self.width == 0
    }

    /// Whether the highest bit is set.
    #[inline]
    pub fn is_negative(&self) -> bool {
        match &self.value {
            Value::Small(value) => *value < 0,
            Value::Big(value) => value.sign() == Sign::Minus,
        }
    }

    /// Whether only the highest bit is set.
    pub fn is_signed_min(&self) -> bool {
        self.is_negative() && self.trailing_zeros() == self.width - 1
    }

    /// Whether only the highest bit is clear.
    pub fn is_signed_max(&self) -> bool {
        self.not().is_signed_min()
    }

    /// Whether exactly one bit is set.
    pub fn is_power_of_two(&self) -> bool {
        self.count_ones() == 1
    }

    /// Whether bit `index` is set, counting from the least significant; false past the width.
    pub fn bit(&self, index: u32) -> bool {
        index < self.width
            && match &self.value {
                Value::Small(value) => value >> index.min(63) & 1 == 1,
                Value::Big(value) => value.bit(index.into()),
            }
    }

    /// The number of clear bits above the highest set one.
    pub fn leading_zeros(&self) -> u32 {
        self.width - self.active_bits()
    }

    /// The number of clear bits below the lowest set one; the width for zero.
    pub fn trailing_zeros(&self) -> u32 {
        match &self.value {
            Value::Small(0) => self.width,
            Value::Small(value) => value.trailing_zeros(),
            Value::Big(value) => value.trailing_zeros().map_or(self.width, |count| count as u32),
        }
    }

    /// The number of set bits.
    pub fn count_ones(&self) -> u32 {
        match &self.value {
            _ if self.is_negative() => self.width - self.not().count_ones(),
            Value::Small(value) => value.count_ones(),
            Value::Big(value) => value.magnitude().count_ones() as u32,
        }
    }

    /// The fewest bits that hold the unsigned value; 0 for zero.
    #[inline]
    pub fn active_bits(&self) -> u32 {
        if self.is_negative() { self.width } else { self.significant_bits() - 1 }
    }

    /// The fewest bits that hold the signed value, counting the sign bit; 1 for zero.
    #[inline]
    pub fn significant_bits(&self) -> u32 {
        match &self.value {
            Value::Small(value) => 65 - (value ^ (value >> 63)).leading_zeros(),
            Value::Big(value) => significant_bits(value) as u32,
        }
    }

    /// Keeps the lowest `width` bits. Debug builds assert that this does not widen.
    pub fn trunc(&self, width: u32) -> Self {
        debug_assert!(width <= self.width, "trunc cannot widen");
        self.sext_or_trunc(width)
    }

    /// Widens with clear bits. Debug builds assert that this does not narrow.
    pub fn zext(&self, width: u32) -> Self {
        debug_assert!(width >= self.width, "zext cannot narrow");
        self.zext_or_trunc(width)
    }

    /// Widens with copies of the sign bit. Debug builds assert that this does not narrow.
    pub fn sext(&self, width: u32) -> Self {
        debug_assert!(width >= self.width, "sext cannot narrow");
        self.sext_or_trunc(width)
    }

    /// Wraps the unsigned value to `width` bits.
    #[inline]
    pub fn zext_or_trunc(&self, width: u32) -> Self {
        match self.to_u64() {
            Some(value) => Self::from_u64(width, value),
            None if width <= self.width => self.sext_or_trunc(width),
            None => Self::from_big(width, self.unsigned().into_owned()),
        }
    }

    /// Wraps the signed value to `width` bits.
    #[inline]
    pub fn sext_or_trunc(&self, width: u32) -> Self {
        match &self.value {
            Value::Small(value) => Self::from_i64(width, *value),
            Value::Big(value) => Self::from_big(width, (**value).clone()),
        }
    }
}

/// The fewest bits that hold `value` in two's complement.
fn significant_bits(value: &BigInt) -> u64 {
    let is_negated_power_of_two = value.sign() == Sign::Minus && value.trailing_zeros() == Some(value.bits() - 1);
    value.bits() + u64::from(!is_negated_power_of_two)
}
