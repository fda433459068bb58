//! Interned names, and the entries of a dictionary.

use std::borrow::Cow;

use crate::{Attribute, AttributeKind, Context};

/// A name: a string attribute with no type.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Identifier(pub(crate) Attribute);

impl Identifier {
    /// The identifier with this text.
    pub fn new(cx: &Context, text: impl AsRef<[u8]>) -> Self {
        Self(Attribute::string(cx, text))
    }

    /// Its bytes, which need not be UTF-8.
    #[inline]
    pub fn bytes(self, cx: &Context) -> &[u8] {
        self.0.as_bytes(cx).unwrap_or_default()
    }

    /// Its text, with replacement characters where it is not UTF-8.
    pub fn text(self, cx: &Context) -> Cow<'_, str> {
        self.0.as_str(cx).map_or_else(|| String::from_utf8_lossy(self.bytes(cx)), Cow::Borrowed)
    }

    /// The identifier with this text, if anything in the context has ever had it.
    pub(crate) fn find(cx: &Context, text: impl AsRef<[u8]>) -> Option<Self> {
        Attribute::find(cx, AttributeKind::String { bytes: text.as_ref(), ty: None }).map(Self)
    }
}

impl From<Identifier> for Attribute {
    #[inline]
    fn from(identifier: Identifier) -> Self {
        identifier.0
    }
}

/// An attribute with its name: one entry of a dictionary.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct NamedAttribute {
    /// The key.
    pub name: Identifier,
    /// The attribute.
    pub value: Attribute,
}

impl NamedAttribute {
    /// Pairs a name with an attribute.
    pub fn new(cx: &Context, name: impl AsRef<[u8]>, value: impl Into<Attribute>) -> Self {
        Self { name: Identifier::new(cx, name), value: value.into() }
    }
}
