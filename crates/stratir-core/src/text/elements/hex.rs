//! Hexadecimal strings, which carry the weights of models and so most of the bytes of a large file.
//!
//! The loops have neither branches nor tables, so that the compiler turns them into vector instructions.

use crate::storage::blob::Blob;
use crate::text::Printer;

/// How many bytes are converted at a time: few enough to stay in the fastest cache.
const BLOCK: usize = 8 * 1024;

/// The pairs of digits in a string token of the form `"0x..."`. They have not been checked.
pub(super) fn digit_pairs(token: &[u8]) -> Option<&[[u8; 2]]> {
    let (pairs, odd) = token.strip_prefix(b"\"0x")?.strip_suffix(b"\"")?.as_chunks();
    odd.is_empty().then_some(pairs)
}

/// The bytes that the pairs stand for, if all are hexadecimal digits.
pub(super) fn decode(pairs: &[[u8; 2]]) -> Option<Blob> {
    let mut blob = Blob::zeroed(pairs.len());
    for (bytes, pairs) in blob.bytes_mut().chunks_mut(BLOCK).zip(pairs.chunks(BLOCK)) {
        let is_digit = |byte: u8| (byte.wrapping_sub(b'0') < 10) | ((byte | 0x20).wrapping_sub(b'a') < 6);
        if !pairs.as_flattened().iter().fold(true, |all, &byte| all & is_digit(byte)) {
            return None;
        }
        for (byte, &pair) in bytes.iter_mut().zip(pairs) {
            // Letters have bit 6 set, and their low bits count from 1.
            let pair = u16::from_le_bytes(pair);
            let nibbles = (pair & 0x0F0F) + (pair >> 6 & 0x0101) * 9;
            *byte = (nibbles << 4 | nibbles >> 8) as u8;
        }
    }
    Some(blob)
}

fn encode(bytes: &[u8], pairs: &mut [[u8; 2]]) {
    for (pair, &byte) in pairs.iter_mut().zip(bytes) {
        let nibbles = u16::from(byte >> 4) | u16::from(byte & 0x0F) << 8;
        // Adding 6 carries into bit 4 exactly for the nibbles that are letters, which start 7 past the digits.
        *pair = (nibbles + 0x3030 + ((nibbles + 0x0606) >> 4 & 0x0101) * 7).to_le_bytes();
    }
}

impl Printer<'_> {
    /// Prints `"0x..."` with the bytes of all `parts`.
    pub(super) fn hex_string(&mut self, parts: &[&[u8]]) -> &mut Self {
        self.text("\"0x");
        for bytes in parts.iter().flat_map(|part| part.chunks(BLOCK)) {
            let start = self.out.len();
            self.out.resize(start + 2 * bytes.len(), 0);
            encode(bytes, self.out[start..].as_chunks_mut().0);
            self.flush_if_full();
        }
        self.text("\"")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pair_of_bytes_is_read_as_the_standard_library_reads_it() {
        for pair in (0..=u16::MAX).map(u16::to_le_bytes) {
            let [high, low] = pair.map(|digit| char::from(digit).to_digit(16));
            let expected = high.zip(low).map(|(high, low)| (high * 16 + low) as u8);
            assert_eq!(decode(&[pair]).map(|blob| blob.bytes()[0]), expected);
        }
    }

    #[test]
    fn every_byte_is_written_in_upper_case() {
        for byte in 0..=u8::MAX {
            let mut pairs = [[0; 2]];
            encode(&[byte], &mut pairs);
            assert_eq!(pairs[0], format!("{byte:02X}").as_bytes());
        }
    }
}
