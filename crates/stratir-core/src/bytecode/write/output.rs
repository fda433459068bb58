//! Numbers as bytes, and sections that refer to large data instead of copying it.

use std::borrow::Cow;
use std::io;

use crate::bytecode::format::{PADDING, section};

pub(crate) trait PutNumber {
    /// Appends one to nine bytes. The zeros at the low end of the first tell how many more there are.
    fn put(&mut self, number: u64);

    /// Appends two numbers.
    fn put_pair(&mut self, first: u32, second: u32);

    /// Appends a number whose lowest bit is a flag.
    #[inline(always)]
    fn put_flagged(&mut self, number: u64, flag: bool) {
        self.put(number << 1 | u64::from(flag));
    }
}

impl PutNumber for Vec<u8> {
    #[inline(always)]
    fn put(&mut self, number: u64) {
        let len = len_of(number);
        if len > 8 {
            self.push(0);
            return self.extend_from_slice(&number.to_le_bytes());
        }
        let end = self.len() + len as usize;
        self.extend_from_slice(&in_bytes(number, len));
        self.truncate(end);
    }

    #[inline(always)]
    fn put_pair(&mut self, first: u32, second: u32) {
        let (first, second) = (u64::from(first), u64::from(second));
        let (first_len, second_len) = (len_of(first), len_of(second));
        if first_len + second_len > 8 {
            return [first, second].into_iter().for_each(|number| self.put(number));
        }
        let word = |number, len| u64::from_le_bytes(in_bytes(number, len));
        let end = self.len() + (first_len + second_len) as usize;
        self.extend_from_slice(&(word(first, first_len) | word(second, second_len) << (8 * first_len)).to_le_bytes());
        self.truncate(end);
    }
}

/// This is `bits / 7`, rounded up. Lengths vary too much for a branch on them to be predicted.
#[inline(always)]
fn len_of(number: u64) -> u32 {
    (((number | 1).ilog2() * 37) >> 8) + 1
}

/// A number as the first `len` of these bytes. They may be more than it needs.
#[inline(always)]
pub(super) fn in_bytes(number: u64, len: u32) -> [u8; 8] {
    ((number << 1 | 1) << (len - 1)).to_le_bytes()
}

/// Bytes in several pieces, of which the last is still growing.
#[derive(Default)]
pub(crate) struct Output<'a> {
    pieces: Vec<Cow<'a, [u8]>>,
    pieces_len: usize,
    pub(super) tail: Vec<u8>,
    /// The largest that anything in it asks for, or 0.
    alignment: u32,
}

impl From<Vec<u8>> for Output<'_> {
    fn from(tail: Vec<u8>) -> Self {
        Self { tail, ..Self::default() }
    }
}

impl<'a> Output<'a> {
    pub(super) fn len(&self) -> usize {
        self.pieces_len + self.tail.len()
    }

    pub(super) fn append(&mut self, bytes: impl Into<Cow<'a, [u8]>>) {
        const SHORTEST_PIECE: usize = 4096;
        let bytes = bytes.into();
        if bytes.len() < SHORTEST_PIECE {
            return self.tail.extend_from_slice(&bytes);
        }
        self.pieces_len += self.tail.len() + bytes.len();
        self.pieces.extend([std::mem::take(&mut self.tail).into(), bytes]);
    }

    pub(super) fn append_all(&mut self, other: Output<'a>) {
        other.pieces.into_iter().chain([other.tail.into()]).for_each(|piece| self.append(piece));
    }

    /// Pads to a multiple of `alignment`, which is a power of two.
    pub(super) fn align(&mut self, alignment: u32) {
        static FILLER: [u8; 1 << 14] = [PADDING; _];
        self.alignment = self.alignment.max(alignment);
        let end = self.len().next_multiple_of(alignment as usize);
        while self.len() < end {
            self.append(&FILLER[..FILLER.len().min(end - self.len())]);
        }
    }

    pub(crate) fn section(&mut self, id: u8, contents: impl Into<Output<'a>>) {
        let contents = contents.into();
        let is_aligned = contents.alignment > 1;
        self.tail.push(if is_aligned { id | section::ALIGNED } else { id });
        self.tail.put(contents.len() as u64);
        if is_aligned {
            self.tail.put(contents.alignment.into());
            self.align(contents.alignment);
        }
        self.append_all(contents);
    }

    pub(crate) fn write_to(&self, writer: &mut dyn io::Write) -> io::Result<()> {
        self.pieces.iter().try_for_each(|piece| writer.write_all(piece))?;
        writer.write_all(&self.tail)
    }
}
