//! Reading decimal float literals.

use num_bigint::BigUint;

use super::{ApFloat, FloatKind, decimal};

/// No midpoint between two floats has this many significant digits, so later ones only matter for being nonzero.
const MAX_DIGITS: usize = 11_600;

/// Every kind overflows above `10^MAX_MAGNITUDE` and underflows below its inverse.
const MAX_MAGNITUDE: i64 = 5000;

/// The standard library caps exponents, which is harmless unless very many digits offset them.
const MAX_STD_LENGTH: usize = 10_000;

impl ApFloat {
    /// Reads a literal of the form `digits[.[digits]][(e|E)[+|-]digits]`, and negates it if `negative`.
    ///
    /// As in MLIR, kinds of up to 64 bits take the nearest `f64` and [`convert`](Self::convert) it. `f80` and
    /// `f128` are rounded once. Gives `None` for any other text, and for a literal below zero of a kind that has
    /// no sign.
    #[inline]
    pub fn parse_decimal(kind: FloatKind, negative: bool, text: &[u8]) -> Option<Self> {
        if !text.first()?.is_ascii_digit() {
            return None;
        }
        if negative && !kind.has_sign() {
            // The sign of a zero can be dropped without changing its value.
            let is_zero = Self::parse_decimal(FloatKind::F64, false, text)?.is_zero();
            return if is_zero { Self::parse_decimal(kind, false, text) } else { None };
        }
        if kind.width() > 64 {
            return parse_exact(kind, text).map(|value| if negative { value.neg() } else { value });
        }
        let value: f64 = if text.len() <= MAX_STD_LENGTH {
            str::from_utf8(text).ok()?.parse().ok()?
        } else {
            parse_exact(FloatKind::F64, text)?.to_f64()
        };
        Some(Self::from_f64(kind, f64::from_bits(value.to_bits() | u64::from(negative) << 63)))
    }
}

fn split_digits(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count())
}

/// Reads what follows the digits. The result saturates far beyond the length of any text.
fn parse_exponent(text: &[u8]) -> Option<i64> {
    let (sign, digits) = match text {
        [] => return Some(0),
        [b'e' | b'E', b'-', digits @ ..] => (-1, digits),
        [b'e' | b'E', b'+', digits @ ..] | [b'e' | b'E', digits @ ..] => (1, digits),
        _ => return None,
    };
    let is_number = !digits.is_empty() && digits.iter().all(u8::is_ascii_digit);
    is_number.then(|| sign * digits.iter().fold(0, |value, digit| (value * 10 + i64::from(digit - b'0')).min(1 << 56)))
}

fn parse_exact(kind: FloatKind, text: &[u8]) -> Option<ApFloat> {
    let (whole, rest) = split_digits(text);
    let (fraction, rest) = rest.strip_prefix(b".").map_or((&[][..], rest), split_digits);
    let exponent = parse_exponent(rest)?;

    let all_digits = whole.iter().chain(fraction).map(|digit| digit - b'0');
    let leading_zeros = all_digits.clone().take_while(|&digit| digit == 0).count();
    let mut significant = all_digits.skip(leading_zeros);
    let mut digits: Vec<u8> = significant.by_ref().take(MAX_DIGITS).collect();
    if significant.any(|digit| digit != 0) {
        digits.push(1);
    }
    // The number is 0.digits * 10^magnitude.
    let magnitude = exponent + whole.len() as i64 - leading_zeros as i64;
    if digits.is_empty() || magnitude < -MAX_MAGNITUDE {
        return Some(ApFloat::zero(kind));
    }
    if magnitude > MAX_MAGNITUDE {
        return Some(ApFloat::beyond_largest(kind, false));
    }
    Some(decimal::nearest_exact(kind, BigUint::from_radix_be(&digits, 10)?, magnitude as i32 - digits.len() as i32))
}
