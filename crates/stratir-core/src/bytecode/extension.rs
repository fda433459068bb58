//! How a dialect gives its types, attributes and properties encodings of their own.

use super::{Decoder, Encoder};
use crate::{Attribute, Result, Type};

type Read<T> = fn(&mut Decoder<'_>) -> Result<T>;
type Write<T> = fn(&mut Encoder<'_, '_>, T) -> bool;

/// A dialect's own encodings, as one of its `extensions`. Without them its types and attributes are stored as text.
///
/// A `write` function gives false for what it has no encoding for. Whatever it wrote is then dropped.
#[derive(Clone, Copy, Default)]
pub struct DialectEncoding {
    pub(super) attributes: Option<(Read<Attribute>, Write<Attribute>)>,
    pub(super) types: Option<(Read<Type>, Write<Type>)>,
    pub(super) native_properties: &'static [NativeProperty],
}

impl DialectEncoding {
    /// No encodings yet.
    pub const fn new() -> Self {
        Self { attributes: None, types: None, native_properties: &[] }
    }

    /// The encoding of the dialect's attributes.
    #[must_use]
    pub const fn attributes(self, read: Read<Attribute>, write: Write<Attribute>) -> Self {
        Self { attributes: Some((read, write)), ..self }
    }

    /// The encoding of the dialect's types.
    #[must_use]
    pub const fn types(self, read: Read<Type>, write: Write<Type>) -> Self {
        Self { types: Some((read, write)), ..self }
    }

    /// The properties of the dialect's ops that are not attributes in MLIR.
    #[must_use]
    pub const fn native_properties(self, native_properties: &'static [NativeProperty]) -> Self {
        Self { native_properties, ..self }
    }
}

/// A property that MLIR keeps as a plain value, and so stores in place instead of referring to an attribute.
#[derive(Clone, Copy)]
pub struct NativeProperty {
    pub(super) name: &'static str,
    pub(super) read: Read<Attribute>,
    pub(super) write: Write<Attribute>,
}

impl NativeProperty {
    /// The encoding of the property of this name, in every op of the dialect that has one.
    /// `write` gives false for a value that is not valid.
    pub const fn new(name: &'static str, read: Read<Attribute>, write: Write<Attribute>) -> Self {
        Self { name, read, write }
    }
}
