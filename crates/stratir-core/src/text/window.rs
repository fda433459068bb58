//! Looking at sixteen bytes of text at once. A loop over single bytes would end in a branch that cannot be predicted.

use wide::u8x16;

pub(crate) const WINDOW_LEN: usize = 16;

/// Sixteen bytes of text.
#[derive(Clone, Copy)]
pub(crate) struct Window(u8x16);

/// Some of the bytes of a [`Window`].
#[derive(Clone, Copy)]
pub(crate) struct Matches(u8x16);

impl Window {
    #[inline(always)]
    pub(crate) fn new(bytes: [u8; WINDOW_LEN]) -> Self {
        Self(u8x16::from_array(bytes))
    }

    /// Absent near the end of the text.
    #[inline(always)]
    pub(crate) fn at(text: &[u8], start: usize) -> Option<Self> {
        text.get(start..start.wrapping_add(WINDOW_LEN))?.first_chunk().copied().map(Self::new)
    }

    /// Zeroes stand for what is past the end of the text.
    #[inline(always)]
    pub(crate) fn padded(text: &[u8], start: usize) -> Self {
        Self::at(text, start).unwrap_or_else(|| {
            std::hint::cold_path();
            let mut bytes = 0u128;
            for &byte in text.get(start..).unwrap_or_default().iter().rev() {
                bytes = bytes << 8 | u128::from(byte);
            }
            Self::new(bytes.to_le_bytes())
        })
    }

    #[inline(always)]
    pub(crate) fn bytes(self) -> [u8; WINDOW_LEN] {
        self.0.to_array()
    }

    #[inline(always)]
    pub(crate) fn is(self, byte: u8) -> Matches {
        Matches(self.0.simd_eq(u8x16::splat(byte)))
    }

    #[inline(always)]
    pub(crate) fn is_between(self, first: u8, last: u8) -> Matches {
        let offsets = self.0 - u8x16::splat(first);
        Matches(offsets.min(u8x16::splat(last - first)).simd_eq(offsets))
    }

    #[inline(always)]
    pub(crate) fn is_letter(self) -> Matches {
        Self(self.0 | u8x16::splat(b'a' ^ b'A')).is_between(b'a', b'z')
    }
}

impl std::ops::BitOr for Matches {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Matches {
    /// One bit for each byte, from the lowest on.
    #[inline(always)]
    pub(crate) fn bits(self) -> u32 {
        self.0.to_bitmask()
    }

    /// How many bytes come before the first match.
    #[inline(always)]
    pub(crate) fn first(self) -> usize {
        (self.0.to_bitmask() | 1 << WINDOW_LEN).trailing_zeros() as usize
    }

    /// How many bytes at the start match.
    #[inline(always)]
    pub(crate) fn leading(self) -> usize {
        self.0.to_bitmask().trailing_ones() as usize
    }

    #[inline(always)]
    pub(crate) fn offsets(self) -> impl Iterator<Item = usize> {
        let mut bits = self.0.to_bitmask();
        std::iter::from_fn(move || {
            let offset = std::num::NonZero::new(bits)?.trailing_zeros();
            bits &= bits - 1;
            Some(offset as usize)
        })
    }
}

/// The offset of the first byte from `start` on that is not among the `members`, which have no zero.
#[inline(always)]
pub(crate) fn skip(text: &[u8], mut start: usize, members: impl Fn(Window) -> Matches) -> usize {
    loop {
        let len = members(Window::padded(text, start)).leading();
        start += len;
        if len < WINDOW_LEN {
            return start;
        }
    }
}

/// Whether two texts are equal. For short ones this is quicker than `==`, which calls the C library.
#[inline(always)]
pub(crate) fn is_same_name(a: &[u8], b: &[u8]) -> bool {
    #[inline(always)]
    fn has_same_ends<const N: usize>(a: &[u8], b: &[u8]) -> bool {
        (a.first_chunk::<N>() == b.first_chunk()) & (a.last_chunk::<N>() == b.last_chunk())
    }
    a.len() == b.len()
        && match a.len() {
            0..4 => a.iter().eq(b),
            4..8 => has_same_ends::<4>(a, b),
            8..=16 => has_same_ends::<8>(a, b),
            17..=32 => has_same_ends::<16>(a, b),
            _ => a == b,
        }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_differ_wherever_one_byte_does() {
        for len in 0..40 {
            let name = vec![b'a'; len];
            assert!(is_same_name(&name, &name.clone()) && !is_same_name(&name, &vec![b'a'; len + 1]));
            for at in 0..len {
                let mut other = name.clone();
                other[at] = b'b';
                assert!(!is_same_name(&name, &other));
            }
        }
    }
}
