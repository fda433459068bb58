//! What ops have in common that differ only in the values they use and in their place.
//!
//! Programs repeat few signatures very often, so the verifier and the printer remember their work by them.

use crate::Context;
use crate::storage::records::OpRecord;

const LEN: usize = 16;
const HEADER_LEN: usize = 3;

/// The name, attributes, operand types, result types and properties of an op, as ids.
#[derive(Clone, Copy, Default)]
pub(crate) struct Signature {
    words: [u32; LEN],
}

impl PartialEq for Signature {
    /// The derived one calls the C library.
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.words.iter().zip(&other.words).fold(0, |differences, (a, b)| differences | (a ^ b)) == 0
    }
}

impl OpRecord {
    /// Its signature and a hash of that, unless it has regions, successors or too many parts.
    #[inline(always)]
    pub(crate) fn signature(&self, cx: &Context) -> Option<(Signature, u32)> {
        let (arena, record) = (&cx.arena, self);
        let (name, operands, results) = (record.name.get(), record.operand_count.get(), record.result_count.get());
        let properties = record.property_count(cx);
        let part_count = operands as usize + results as usize + properties as usize;
        if record.regions.len.get() | record.successor_count.get() != 0 || part_count > LEN - HEADER_LEN {
            return None;
        }
        let (mut words, mut len, mut hash) = ([0; LEN], 0, 0u32);
        let mut add = |word: u32| {
            words[len % LEN] = word;
            len += 1;
            hash = (hash.rotate_left(5) ^ word).wrapping_mul(0x9E37_79B9);
        };
        [name, record.attributes.get(), operands << 8 | results].into_iter().for_each(&mut add);
        let (first_operand, first_result) = (record.first_operand.get(), record.first_result.get());
        for slot in first_operand..first_operand + operands {
            add(arena.values.at(arena.uses.at(slot).target.get()).ty.get());
        }
        (first_result..first_result + results).for_each(|id| add(arena.values.at(id).ty.get()));
        arena.short_list(&record.properties, properties).iter().for_each(|property| add(property.get()));
        Some((Signature { words }, hash))
    }
}

const TABLE_BITS: u32 = 8;

/// A cache in which each signature has one place, so that it never grows.
pub(crate) struct SignatureTable<T>([(Signature, T); 1 << TABLE_BITS]);

impl<T: Copy + Default> Default for SignatureTable<T> {
    fn default() -> Self {
        Self([Default::default(); 1 << TABLE_BITS])
    }
}

impl<T> SignatureTable<T> {
    /// The place for signatures of this hash, with the one that holds it. No op has the default signature.
    #[inline(always)]
    pub(crate) fn place(&mut self, hash: u32) -> &mut (Signature, T) {
        &mut self.0[(hash >> (u32::BITS - TABLE_BITS)) as usize]
    }
}
