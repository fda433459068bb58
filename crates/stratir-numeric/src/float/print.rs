//! Writing a float as MLIR writes the value of a float attribute.

use std::fmt;

use super::decimal::{self, Expansion};
use super::{ApFloat, Class};

/// The significant digits of the form that is tried first.
const SHORT_PRECISION: u32 = 6;

/// The most zeros that positional notation may put between the digits and the decimal point or before it.
const MAX_PADDING: i32 = 3;

/// `10^index`, as far as `u64` goes.
const POWERS_OF_TEN: [u64; 20] = {
    let mut table = [1; 20];
    let mut index = 1;
    while index < table.len() {
        table[index] = table[index - 1] * 10;
        index += 1;
    }
    table
};

impl ApFloat {
    /// Appends the value as MLIR prints it, without the type, and tells whether it is in hexadecimal.
    ///
    /// The text is the first of these that applies: six significant digits, as in `1.500000e+00`, if they read
    /// back as the same float; enough digits for any float of the kind, if that form has a decimal point; the
    /// encoding, as in `0x7FC00000`.
    #[doc(hidden)] // For the core's printer.
    pub fn write_text(&self, out: &mut Vec<u8>) -> bool {
        let start = out.len();
        if self.is_negative() {
            out.push(b'-');
        }
        let is_decimal = match self.class() {
            Class::Zero => {
                out.extend_from_slice(b"0.000000e+00");
                true
            }
            Class::Number { significand, exponent } => {
                let expansion = Expansion::new(significand, exponent);
                self.write_short(&expansion, out) || self.write_full(&expansion, out)
            }
            Class::Infinity | Class::Nan { .. } => false,
        };
        if !is_decimal {
            out.truncate(start);
            write_hex(self.bits(), out);
        }
        !is_decimal
    }

    /// Writes six digits and a zero, unless they stand for another float.
    #[inline]
    fn write_short(self, expansion: &Expansion, out: &mut Vec<u8>) -> bool {
        let (digits, exponent) = round_digits(expansion, SHORT_PRECISION);
        let digits = digits as u32;
        let read_back = decimal::nearest_quick(self.kind, digits, exponent)
            .unwrap_or_else(|| decimal::nearest_exact(self.kind, digits.into(), exponent));
        if read_back.bits() != self.bits() & !self.kind.sign_mask() {
            return false;
        }
        // Rounding up 999999 gives seven digits, so scale everything to seven.
        let last_index = digits.ilog10();
        let mut digits = digits * POWERS_OF_TEN[(SHORT_PRECISION - last_index) as usize] as u32;
        let mut text = *b"0.000000";
        for place in text[2..].iter_mut().rev() {
            *place += (digits % 10) as u8;
            digits /= 10;
        }
        text[0] += digits as u8;
        out.extend_from_slice(&text);
        write_exponent(b'e', exponent + last_index as i32, 2, out);
        true
    }

    /// Writes all the digits that the kind needs, unless the text would look like an integer.
    #[inline]
    fn write_full(self, expansion: &Expansion, out: &mut Vec<u8>) -> bool {
        let precision = 2 + self.kind.mantissa_width() * 59 / 196;
        let (digits, exponent) = round_digits(expansion, precision);
        let mut buffer = itoa::Buffer::new();
        let text = match u64::try_from(digits) {
            Ok(digits) => buffer.format(digits),
            Err(_) => buffer.format(digits),
        }
        .as_bytes();
        let whole_digits = exponent + text.len() as i32;
        let text = &text[..text.iter().rposition(|&digit| digit != b'0').map_or(1, |last| last + 1)];
        let trailing_zeros = whole_digits - text.len() as i32;

        let is_scientific = if trailing_zeros >= 0 {
            trailing_zeros > MAX_PADDING || whole_digits > precision as i32
        } else {
            1 - whole_digits > MAX_PADDING
        };
        if is_scientific {
            out.extend_from_slice(&[text[0], b'.']);
            out.extend_from_slice(if text.len() == 1 { b"0" } else { &text[1..] });
            write_exponent(b'E', whole_digits - 1, 1, out);
        } else if trailing_zeros >= 0 {
            return false;
        } else if whole_digits > 0 {
            let (whole, fraction) = text.split_at(whole_digits as usize);
            out.extend_from_slice(whole);
            out.push(b'.');
            out.extend_from_slice(fraction);
        } else {
            out.extend_from_slice(&b"0.00"[..2 + whole_digits.unsigned_abs() as usize]);
            out.extend_from_slice(text);
        }
        true
    }
}

/// MLIR's leading digits, rounded half up to `precision` of them, and the power of ten of the last.
#[inline(always)]
fn round_digits(expansion: &Expansion, precision: u32) -> (u128, i32) {
    if precision <= 17
        && let Some((digits, exponent)) = expansion.leading_digits_quick(precision)
    {
        // Constant divisors compile to multiplications.
        return match digits {
            _ if digits < POWERS_OF_TEN[precision as usize] => (digits.into(), exponent),
            _ if digits < POWERS_OF_TEN[precision as usize + 1] => (((digits + 5) / 10).into(), exponent + 1),
            _ => (((digits + 50) / 100).into(), exponent + 2),
        };
    }
    let (digits, exponent) = expansion.leading_digits_exact(precision);
    let extra = (digits.ilog10() + 1).saturating_sub(precision);
    let divisor = 10u128.pow(extra);
    ((digits + divisor / 2) / divisor, exponent + extra as i32)
}

#[inline]
fn write_exponent(marker: u8, exponent: i32, min_digits: usize, out: &mut Vec<u8>) {
    out.extend_from_slice(&[marker, if exponent < 0 { b'-' } else { b'+' }]);
    match exponent.unsigned_abs() {
        value @ ..10 if min_digits == 1 => out.push(b'0' + value as u8),
        value @ ..100 => out.extend_from_slice(&[b'0' + value as u8 / 10, b'0' + value as u8 % 10]),
        value => out.extend_from_slice(itoa::Buffer::new().format(value).as_bytes()),
    }
}

fn write_hex(bits: u128, out: &mut Vec<u8>) {
    let digit_count = (128 - bits.leading_zeros()).div_ceil(4).max(1);
    out.extend_from_slice(b"0x");
    out.extend((0..digit_count).rev().map(|index| b"0123456789ABCDEF"[(bits >> (4 * index)) as usize & 15]));
}

/// The text of [`ApFloat::write_text`].
impl fmt::Display for ApFloat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        self.write_text(&mut text);
        f.write_str(&String::from_utf8_lossy(&text))
    }
}

impl fmt::Debug for ApFloat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} : {}", self.kind)
    }
}
