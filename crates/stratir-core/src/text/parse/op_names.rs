//! The ops that spellings in custom form have been found to name.

use crate::OpName;
use crate::define::OpDef;
use crate::text::window::is_same_name;

const PLACE_BITS: u32 = 9;
const LONGEST_SPELLING: usize = 32;

#[derive(Clone, Copy)]
struct Entry {
    key: Key,
    name: OpName,
    def: &'static OpDef,
}

/// All the bytes of a spelling, which may overlap, and its length. Comparing two reads no other memory.
#[derive(Clone, Copy, PartialEq)]
struct Key([u64; 4], usize);

impl Key {
    #[inline(always)]
    fn of(spelling: &[u8]) -> Option<Self> {
        let len = spelling.len();
        let word = |at: usize| spelling[at..].first_chunk().map_or(0, |&bytes| u64::from_le_bytes(bytes));
        let half = |at: usize| spelling[at..].first_chunk().map_or(0, |&bytes| u32::from_le_bytes(bytes).into());
        let words = match len {
            4..8 => [half(0), 0, 0, half(len - 4)],
            8..=LONGEST_SPELLING => [word(0), word(8.min(len - 8)), word(len.saturating_sub(16)), word(len - 8)],
            _ => return None,
        };
        Some(Self(words, len))
    }

    #[inline(always)]
    fn place(self) -> usize {
        let mixed = (self.0[0].wrapping_mul(0xD6E8_FEB8_6659_FD93) ^ self.0[3]).wrapping_add(self.1 as u64);
        ((mixed ^ mixed >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - PLACE_BITS)) as usize
    }
}

/// A cache in which each spelling has two places.
#[derive(Default)]
pub(super) struct CustomNames {
    /// One more than an index into `entries`, which is short in a short text.
    places: Option<Box<[[u16; 2]; 1 << PLACE_BITS]>>,
    entries: Vec<Entry>,
}

impl CustomNames {
    #[inline(always)]
    pub(super) fn get(&self, spelling: &[u8], default_dialect: &str) -> Option<(OpName, &'static OpDef)> {
        let key = Key::of(spelling)?;
        for number in self.places.as_ref()?[key.place()] {
            let entry = self.entries.get(usize::from(number).wrapping_sub(1))?;
            let full = entry.def.name().as_bytes();
            let has_dialect = || is_same_name(&full[..full.len() - spelling.len() - 1], default_dialect.as_bytes());
            if entry.key == key && (full.len() == spelling.len() || has_dialect()) {
                return Some((entry.name, entry.def));
            }
        }
        None
    }

    /// The name must be the spelling, or the default dialect, a dot and the spelling.
    pub(super) fn insert(&mut self, spelling: &[u8], name: OpName, def: &'static OpDef) {
        let Some(key) = Key::of(spelling) else { return };
        let (place, entry) =
            (&mut self.places.get_or_insert_with(bytemuck::zeroed_box)[key.place()], Entry { key, name, def });
        place.reverse();
        match usize::from(place[0]).checked_sub(1) {
            Some(oldest) => self.entries[oldest] = entry,
            None => {
                self.entries.push(entry);
                place[0] = self.entries.len() as u16;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_differ_wherever_one_byte_does() {
        for len in 4..=LONGEST_SPELLING {
            let spelling = vec![b'a'; len];
            for at in 0..len {
                let mut other = spelling.clone();
                other[at] = b'b';
                assert!(Key::of(&other) != Key::of(&spelling), "byte {at} of {len}");
            }
        }
    }
}
