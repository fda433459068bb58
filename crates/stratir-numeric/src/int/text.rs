//! Reading and writing the digits of an [`ApInt`].

use std::fmt;

use num_bigint::BigUint;

use super::ApInt;

impl ApInt {
    /// Reads an unsigned decimal number into `width` bits.
    ///
    /// Gives `None` if it needs more bits, or if `digits` is not a run of ASCII digits. The result may have its
    /// highest bit set, which a caller that wants a signed number checks.
    #[inline]
    pub fn parse_decimal(width: u32, digits: &[u8]) -> Option<Self> {
        Self::parse_magnitude::<10>(width, digits)
    }

    /// Like [`parse_decimal`](Self::parse_decimal), for hexadecimal digits of either case without the `0x`.
    #[inline]
    pub fn parse_hex(width: u32, digits: &[u8]) -> Option<Self> {
        Self::parse_magnitude::<16>(width, digits)
    }

    #[inline]
    fn parse_magnitude<const RADIX: u32>(width: u32, digits: &[u8]) -> Option<Self> {
        if digits.is_empty() {
            return None;
        }
        let word = digits.iter().try_fold(0u64, |word, &digit| {
            word.checked_mul(RADIX.into())?.checked_add(char::from(digit).to_digit(RADIX)?.into())
        });
        match word {
            Some(word) => (word.unbounded_shr(width) == 0).then(|| Self::from_u64(width, word)),
            None => Self::parse_big_magnitude(width, digits, RADIX),
        }
    }

    fn parse_big_magnitude(width: u32, digits: &[u8], radix: u32) -> Option<Self> {
        let digits = &digits[digits.iter().take_while(|&&digit| digit == b'0').count()..];
        // Refuse by length first, so the work is bounded by the width. A digit is worth over 3.321 bits.
        if (digits.len() as u64).saturating_sub(1) * 3321 / 1000 > u64::from(width) {
            return None;
        }
        let values: Option<Vec<u8>> =
            digits.iter().map(|&digit| char::from(digit).to_digit(radix).map(|value| value as u8)).collect();
        let magnitude =
            if radix == 10 { from_decimal_digits(&values?)? } else { BigUint::from_radix_be(&values?, radix)? };
        (magnitude.bits() <= u64::from(width)).then(|| Self::from_big(width, magnitude.into()))
    }

    /// Appends the signed or unsigned value in decimal.
    #[inline]
    pub fn write_decimal(&self, signed: bool, out: &mut Vec<u8>) {
        let mut buffer = itoa::Buffer::new();
        if signed && let Some(value) = self.to_i64() {
            out.extend_from_slice(buffer.format(value).as_bytes());
        } else if !signed && let Some(value) = self.to_u64() {
            out.extend_from_slice(buffer.format(value).as_bytes());
        } else {
            out.extend_from_slice(self.read_big(signed).to_str_radix(10).as_bytes());
        }
    }
}

/// Converts digit values by halves, because one digit at a time takes quadratic time.
fn from_decimal_digits(digits: &[u8]) -> Option<BigUint> {
    const LEAF_DIGITS: usize = 1024;
    if digits.len() <= LEAF_DIGITS {
        return BigUint::from_radix_be(digits, 10);
    }
    // Least significant first; each piece stands for `piece_digits` digits.
    let mut pieces: Vec<BigUint> =
        digits.rchunks(LEAF_DIGITS).map(|leaf| BigUint::from_radix_be(leaf, 10)).collect::<Option<_>>()?;
    let mut piece_digits = LEAF_DIGITS;
    let mut power_of_five = BigUint::from(5u8).pow(LEAF_DIGITS as u32);
    loop {
        let join = |pair: &[BigUint]| match pair {
            [low, high] => ((high * &power_of_five) << piece_digits) + low,
            _ => pair[0].clone(),
        };
        pieces = pieces.chunks(2).map(join).collect();
        if pieces.len() == 1 {
            return pieces.pop();
        }
        piece_digits *= 2;
        power_of_five = &power_of_five * &power_of_five;
    }
}

impl fmt::Debug for ApInt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} : i{}", self.signed(), self.width)
    }
}
