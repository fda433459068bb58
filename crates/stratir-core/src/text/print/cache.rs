//! The way into printing any type or attribute: from the cache of its text, as an alias, or in full.

use super::Printer;
use super::attributes::TypeSuffix;
use super::id_map::NestedMap;
use crate::attributes::Nested;
use crate::limits::with_stack;

/// Longer text is rarely printed twice, and costs little more to print again than to copy.
const LONGEST_ENTRY: usize = 255;
/// The cache takes no more entries once its text is this long, which keeps the printer's memory flat.
const CAPACITY: usize = 1 << 20;

/// The text of the types, attributes and ops that have been printed.
#[derive(Default)]
pub(super) struct TextCache {
    /// The offset into `text` shifted left by a byte, and the length. Zero if there is no entry.
    spans: NestedMap<u32>,
    text: Vec<u8>,
    pub(super) repeats: Option<Box<super::repeats::Repeats>>,
}

impl TextCache {
    /// The text from the item's on, and the length of the item's.
    #[inline]
    fn get(&self, item: Nested) -> Option<(&[u8], usize)> {
        let span = self.spans.get(item) as usize;
        (span != 0).then(|| (&self.text[span >> 8..], span & LONGEST_ENTRY))
    }

    fn insert(&mut self, item: Nested, text: &[u8]) {
        if text.len() <= LONGEST_ENTRY && self.text.len() < CAPACITY {
            self.spans.set(item, (self.text.len() << 8 | text.len()) as u32);
            self.text.extend_from_slice(text);
        }
    }
}

impl Printer<'_> {
    /// Prints the body of a type that may contain itself. Prints nothing where that body is being printed already.
    pub fn inside_type(&mut self, ty: crate::Type, print: impl FnOnce(&mut Self)) -> &mut Self {
        if !self.open_types.contains(&ty) && self.may_expand_body(ty) {
            self.open_types.insert(ty);
            // The text of a type now depends on what is around it.
            let cache = self.cache.take();
            print(self);
            self.cache = cache;
            self.open_types.remove(&ty);
        }
        self
    }

    /// Prints a type, or an attribute with its type.
    #[inline]
    pub(super) fn cached(&mut self, item: Nested) -> &mut Self {
        match self.cache.as_ref().and_then(|cache| cache.get(item)) {
            Some((text, len)) => match text.first_chunk::<32>().filter(|bytes| len <= bytes.len()) {
                Some(bytes) => super::append_padded(&mut self.out, bytes, len),
                None => self.out.extend_from_slice(&text[..len]),
            },
            None => self.print_and_cache(item),
        }
        self
    }

    #[inline(never)]
    fn print_and_cache(&mut self, item: Nested) {
        let (start, flushed) = (self.out.len(), self.flushed);
        self.alias_or_body(item, TypeSuffix::Always);
        if let Some(cache) = self.cache.as_mut().filter(|_| self.flushed == flushed) {
            cache.insert(item, &self.out[start..]);
        }
    }

    pub(super) fn alias_or_body(&mut self, item: Nested, suffix: TypeSuffix) -> &mut Self {
        if !self.alias_of(item, suffix) {
            self.within_expansion_limit(item, |p| p.body(item, suffix));
        }
        self
    }

    /// Prints a type or an attribute in full, though its parts may be aliases.
    pub(super) fn body(&mut self, item: Nested, suffix: TypeSuffix) {
        with_stack(|| match item {
            Nested::Type(ty) => self.type_body(ty),
            Nested::Attribute(attribute) => self.attribute_body(attribute, suffix),
        });
    }
}
