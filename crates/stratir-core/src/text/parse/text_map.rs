//! A cache whose keys are pieces of source text. It copies them, since the text that has been passed is no longer at hand.

use std::hash::{BuildHasher, Hasher};

use hashbrown::HashTable;

use crate::text::window::is_same_name;

/// Longer text is rarely repeated, and the bound keeps the search for its end from making nesting quadratic.
pub(super) const LONGEST_KEY: usize = 256;
const LONGEST_SHORT_KEY: usize = 32;

/// A full table starts again, so that text which never repeats costs neither memory nor cache misses.
const CAPACITY: usize = 7 << 10;
const MOST_LONG_BYTES: usize = (256 << 10) - LONGEST_KEY;

/// A piece of text that does not end in a zero, with all that follows it, so that a short one is read without a loop.
#[derive(Clone, Copy)]
pub(super) struct Key<'t> {
    rest: &'t [u8],
    len: usize,
}

impl<'t> Key<'t> {
    #[inline(always)]
    pub(super) fn new(text: &'t [u8], start: usize, end: usize) -> Self {
        Self { rest: &text[start..], len: end - start }
    }

    #[inline(always)]
    pub(super) fn text(self) -> &'t [u8] {
        &self.rest[..self.len]
    }

    #[inline(always)]
    fn short(self) -> Option<ShortKey> {
        static MASKS: [[u8; LONGEST_SHORT_KEY]; 2] = [[u8::MAX; _], [0; _]];
        let mask = MASKS.as_flattened().get(LONGEST_SHORT_KEY.checked_sub(self.len)?..)?.first_chunk()?;
        let bytes = self.rest.first_chunk().copied().unwrap_or_else(|| padded(self.rest));
        let [words, masks]: [[u64; 4]; 2] = [bytes, *mask].map(bytemuck::cast);
        Some(ShortKey(std::array::from_fn(|index| words[index] & masks[index])))
    }
}

#[cold]
fn padded(text: &[u8]) -> [u8; LONGEST_SHORT_KEY] {
    std::array::from_fn(|index| text.get(index).copied().unwrap_or(0))
}

/// Filled up with zeroes.
#[derive(Clone, Copy)]
struct ShortKey([u64; 4]);

impl ShortKey {
    #[inline(always)]
    fn is(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |differences, (a, b)| differences | (a ^ b)) == 0
    }

    #[inline(always)]
    fn hash(&self, hasher: &impl BuildHasher) -> u64 {
        let mut hasher = hasher.build_hasher();
        self.0.iter().for_each(|&word| hasher.write_u64(word));
        hasher.finish()
    }
}

/// A range of [`TextMap::long_texts`].
#[derive(Clone, Copy)]
struct LongKey {
    start: u32,
    len: u16,
    may_use_alias: bool,
}

impl LongKey {
    #[inline(always)]
    fn text(self, texts: &[u8]) -> &[u8] {
        &texts[self.start as usize..][..self.len.into()]
    }
}

#[inline(always)]
fn hash_of(hasher: &impl BuildHasher, text: &[u8]) -> u64 {
    let mut hasher = hasher.build_hasher();
    hasher.write(text);
    hasher.finish()
}

/// Whether the meaning of a text may depend on the definition of an alias.
pub(super) fn may_use_alias(text: &[u8]) -> bool {
    text.iter().fold(false, |any, byte| any | matches!(byte, b'#' | b'!'))
}

pub(super) struct TextMap<T> {
    short: HashTable<(ShortKey, T)>,
    long: HashTable<(LongKey, T)>,
    long_texts: Vec<u8>,
    hasher: foldhash::fast::RandomState,
}

impl<T> Default for TextMap<T> {
    fn default() -> Self {
        Self { short: HashTable::new(), long: HashTable::new(), long_texts: Vec::new(), hasher: Default::default() }
    }
}

impl<T: Copy> TextMap<T> {
    #[inline(always)]
    pub(super) fn get(&self, key: Key<'_>) -> Option<T> {
        let Some(short) = key.short() else { return self.get_long(key.text()) };
        self.short.find(short.hash(&self.hasher), |(other, _)| other.is(&short)).map(|&(_, value)| value)
    }

    #[inline(never)]
    fn get_long(&self, text: &[u8]) -> Option<T> {
        let hash = (text.len() <= LONGEST_KEY).then(|| hash_of(&self.hasher, text))?;
        self.long.find(hash, |(key, _)| is_same_name(key.text(&self.long_texts), text)).map(|&(_, value)| value)
    }

    #[inline(never)]
    pub(super) fn insert(&mut self, key: Key<'_>, value: T) {
        let Self { short, long, long_texts, hasher } = self;
        if let Some(key) = key.short() {
            if short.len() == CAPACITY {
                short.clear();
            }
            short
                .entry(key.hash(hasher), |(other, _)| other.is(&key), |(key, _)| key.hash(hasher))
                .insert((key, value));
        } else if key.len <= LONGEST_KEY {
            let text = key.text();
            if long.len() == CAPACITY || long_texts.len() > MOST_LONG_BYTES {
                long.clear();
                long_texts.clear();
            }
            let (start, len) = (long_texts.len() as u32, text.len() as u16);
            long_texts.extend_from_slice(text);
            let is_same = |(other, _): &(LongKey, T)| other.text(long_texts) == text;
            let entry = long.entry(hash_of(hasher, text), is_same, |(key, _)| hash_of(hasher, key.text(long_texts)));
            entry.insert((LongKey { start, len, may_use_alias: may_use_alias(text) }, value));
        }
    }

    /// Keeps only what cannot depend on the definition of an alias.
    pub(super) fn forget_aliases(&mut self) {
        self.short.retain(|(key, _)| !may_use_alias(bytemuck::bytes_of(&key.0)));
        self.long.retain(|(key, _)| !key.may_use_alias);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_differ_in_each_of_their_bytes_and_in_none_that_follows() {
        for len in 1..=2 * LONGEST_SHORT_KEY {
            let (mut map, text) = (TextMap::default(), vec![b'a'; len]);
            map.insert(Key::new(&text, 0, len), len);
            for at in 0..3 * LONGEST_SHORT_KEY {
                let mut other = [b'a'; 3 * LONGEST_SHORT_KEY];
                other[at] = b'b';
                assert_eq!(map.get(Key::new(&other, 0, len)), (at >= len).then_some(len));
                assert_eq!(map.get(Key::new(&other, 0, len + 1)), None);
            }
        }
    }

    #[test]
    fn only_text_with_a_sigil_is_forgotten() {
        let mut map = TextMap::default();
        let texts = Vec::from_iter([3, 40].iter().flat_map(|len| ["#", "!", "@"].map(|it| format!("{it:a^len$}"))));
        texts.iter().for_each(|text| map.insert(Key::new(text.as_bytes(), 0, text.len()), ()));
        map.forget_aliases();
        for text in texts {
            assert_eq!(map.get(Key::new(text.as_bytes(), 0, text.len())).is_some(), text.contains('@'));
        }
    }
}
