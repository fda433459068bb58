//! Numbers, byte strings and sections, read with every bound checked.

use std::fmt::Display;

use crate::bytecode::format::{PADDING, section};
use crate::{Error, Result};

const ERROR_PREFIX: &str = "bytecode offset ";

/// An error about the byte at `offset` of the file.
#[cold]
#[inline(never)]
pub(super) fn error_at(offset: usize, message: impl Display) -> Error {
    Error::new(format!("{ERROR_PREFIX}{offset}: {message}"))
}

/// Gives an error this offset, unless it has one.
#[cold]
pub(super) fn or_at_offset(offset: usize, error: Error) -> Error {
    if error.message().starts_with(ERROR_PREFIX) { error } else { error_at(offset, error.message()) }
}

/// A part of the file that is still to be read.
#[derive(Clone, Copy, Default)]
pub(crate) struct Cursor<'a> {
    rest: &'a [u8],
    /// The offset in the file at which `rest` ends.
    end: usize,
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(file: &'a [u8]) -> Self {
        Self { rest: file, end: file.len() }
    }

    #[inline]
    pub(super) fn rest(&self) -> &'a [u8] {
        self.rest
    }

    #[inline]
    pub(super) fn offset(&self) -> usize {
        self.end - self.rest.len()
    }

    /// The part between two positions in what is left, which must lie within it.
    #[inline]
    pub(super) fn slice(&self, start: usize, end: usize) -> Self {
        Self { rest: &self.rest[start..end], end: self.offset() + end }
    }

    #[cold]
    pub(super) fn error(&self, message: impl Display) -> Error {
        error_at(self.offset(), message)
    }

    #[cold]
    #[inline(never)]
    fn too_short(&self, wanted: u64) -> Error {
        self.error(format_args!("the data ends too soon: expected {wanted} more bytes, found {}", self.rest.len()))
    }

    #[inline]
    pub(super) fn expect_end(&self, what: &str) -> Result<()> {
        if self.rest.is_empty() { Ok(()) } else { Err(self.error(format_args!("unexpected bytes after {what}"))) }
    }

    #[inline]
    pub(super) fn byte(&mut self) -> Result<u8> {
        let Some((&byte, rest)) = self.rest.split_first() else { return Err(self.too_short(1)) };
        self.rest = rest;
        Ok(byte)
    }

    #[inline]
    pub(super) fn take(&mut self, len: u64) -> Result<Self> {
        if len > self.rest.len() as u64 {
            return Err(self.too_short(len));
        }
        let taken = self.slice(0, len as usize);
        self.rest = &self.rest[len as usize..];
        Ok(taken)
    }

    /// A length, and that many bytes.
    pub(super) fn sized(&mut self) -> Result<Self> {
        let len = self.number()?;
        self.take(len)
    }

    /// The bytes up to the next zero, which is passed too.
    pub(super) fn terminated(&mut self) -> Result<&'a [u8]> {
        let len = memchr::memchr(0, self.rest).ok_or_else(|| self.error("the string has no end"))?;
        Ok(&self.take(len as u64 + 1)?.rest[..len])
    }

    /// A number of one to nine bytes. The zeros at the low end of the first tell how many more there are.
    #[inline(always)]
    pub(crate) fn number(&mut self) -> Result<u64> {
        match *self.rest {
            [first, ref rest @ ..] if first & 1 == 1 => {
                self.rest = rest;
                Ok(u64::from(first >> 1))
            }
            [first, b, c, d, ..] if first & 0xF != 0 => {
                let len = first.trailing_zeros() + 1;
                self.rest = &self.rest[len as usize..];
                Ok(u64::from(u32::from_le_bytes([first, b, c, d]) << (32 - 8 * len) >> (32 - 7 * len)))
            }
            _ => self.long_number(),
        }
    }

    #[inline(never)]
    fn long_number(&mut self) -> Result<u64> {
        let len = self.rest.first().map_or(1, |first| first.trailing_zeros() + 1);
        let bits = self.take(len.into())?.rest.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte));
        Ok((bits >> len.min(8)) as u64)
    }

    /// A number whose lowest bit is a flag.
    #[inline(always)]
    pub(super) fn flagged(&mut self) -> Result<(u64, bool)> {
        self.number().map(|number| (number >> 1, number & 1 == 1))
    }

    /// A line or a column.
    #[inline(always)]
    pub(super) fn coordinate(&mut self) -> Result<u32> {
        self.number()?.try_into().map_err(|_| self.error("the line or column is too large"))
    }

    /// The number of things that follow, each of which takes at least a byte.
    #[inline(always)]
    pub(super) fn count(&mut self) -> Result<usize> {
        let count = self.number()?;
        self.checked_count(count)
    }

    #[inline(always)]
    pub(super) fn checked_count(&self, count: u64) -> Result<usize> {
        if count <= self.rest.len() as u64 { Ok(count as usize) } else { Err(self.too_short(count)) }
    }

    /// An index into a table of `len` things.
    #[inline(always)]
    pub(super) fn index(&mut self, len: usize, what: &str) -> Result<usize> {
        let index = self.number()?;
        self.checked_index(index, len, what)
    }

    #[inline(always)]
    pub(super) fn checked_index(&self, index: u64, len: usize, what: &str) -> Result<usize> {
        if index < len as u64 { Ok(index as usize) } else { Err(self.bad_index(index, len, what)) }
    }

    #[cold]
    #[inline(never)]
    fn bad_index(&self, index: u64, len: usize, what: &str) -> Error {
        self.error(format_args!("invalid {what} index {index}: there are {len}"))
    }

    /// Passes the padding up to the next multiple of `alignment`, and gives that as it is stored.
    pub(super) fn align(&mut self, alignment: u64) -> Result<u32> {
        let valid = u32::try_from(alignment).ok().filter(|alignment| alignment.is_power_of_two());
        let valid = valid.ok_or_else(|| self.error(format_args!("invalid alignment {alignment}")))?;
        let padding = self.take((self.offset() as u64).wrapping_neg() % alignment)?;
        if padding.rest.iter().all(|&byte| byte == PADDING) { Ok(valid) } else { Err(padding.error("invalid padding")) }
    }

    /// The id and the contents of a section.
    pub(super) fn section(&mut self) -> Result<(u8, Self)> {
        let (id, len) = (self.byte()?, self.number()?);
        if id & section::ALIGNED != 0 {
            let alignment = self.number()?;
            self.align(alignment)?;
        }
        Ok((id & !section::ALIGNED, self.take(len)?))
    }

    /// The contents of a section that has to be of this kind.
    pub(super) fn section_of(&mut self, wanted: u8) -> Result<Self> {
        let start = self.offset();
        match self.section()? {
            (id, contents) if id == wanted => Ok(contents),
            _ => Err(error_at(start, format_args!("expected the {} section", section::NAMES[wanted as usize]))),
        }
    }
}
