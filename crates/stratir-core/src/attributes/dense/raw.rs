//! MLIR's raw layout of dense elements, which hex literals, bytecode and the C API use.
//!
//! It differs from ours in two ways: `i1` elements take a bit each, with `0x00` or `0xFF` for a splat, and `i0`
//! elements take nothing.

use std::borrow::Cow;

use super::{element_count, from_blob, numeric_encoding};
use crate::storage::blob::Blob;
use crate::{Attribute, Context, DenseElements, Error, Result, Type, message};

impl Attribute {
    /// Dense elements from MLIR's raw layout, where `i1` elements take a bit each. If the size only fits that way,
    /// they may take a byte each instead, as newer producers write them.
    pub fn dense_from_raw(cx: &Context, ty: Type, raw: &[u8]) -> Result<Self> {
        Self::dense_from_raw_blob(cx, ty, Blob::copy_of(raw))
    }

    pub(crate) fn dense_from_raw_blob(cx: &Context, ty: Type, raw: Blob) -> Result<Self> {
        let (encoding, count) = (numeric_encoding(cx, ty)?, element_count(cx, ty)?);
        let (len, size) = (raw.bytes().len() as u64, encoding.size() as u64);
        let is_complete = count.checked_mul(size) == Some(len);
        let blob = match *raw.bytes() {
            [] if encoding.scalar.width() == 0 && count > 0 => Some(Blob::zeroed(encoding.size())),
            _ if !encoding.is_bit_packed() => (is_complete || len == size).then_some(raw),
            [byte] if count == 1 || byte == 0 || byte == 0xFF => Some(Blob::copy_of(&[u8::from(byte != 0)])),
            ref packed if len == count.div_ceil(8) => {
                let mut blob = Blob::zeroed(count as usize);
                for (elements, byte) in blob.bytes_mut().chunks_mut(8).zip(packed) {
                    elements.iter_mut().zip(0..8).for_each(|(element, bit)| *element = byte >> bit & 1);
                }
                Some(blob)
            }
            ref bytes => (is_complete && bytes.iter().all(|&byte| byte <= 1)).then_some(raw),
        };
        let invalid = || Error::new(message!(cx, "elements hex data size is invalid for provided type: {}", ty));
        from_blob(cx, ty, blob.ok_or_else(invalid)?)
    }
}

impl<'a> DenseElements<'a> {
    /// Numeric elements in MLIR's raw layout, where `i1` elements take a bit each. A splat has only one element.
    pub fn to_raw(&self) -> Option<Cow<'a, [u8]>> {
        let (encoding, bytes) = self.numbers()?;
        let pack = |elements: &[u8]| elements.iter().rev().fold(0, |byte, element| byte << 1 | element);
        Some(match bytes {
            _ if encoding.scalar.width() == 0 => Cow::Borrowed(&[]),
            _ if !encoding.is_bit_packed() => Cow::Borrowed(bytes),
            [1] => Cow::Borrowed(&[0xFF]),
            _ => bytes.chunks(8).map(pack).collect(),
        })
    }
}
