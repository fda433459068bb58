//! What ops have in common that differ only in the values they use and in their place.
//!
//! Programs repeat few signatures very often, so the verifier and the printer remember their work by them.

use crate::Context;
use crate::storage::records::OpRecord;

const LEN: usize = 16;
const HEADER_LEN: usize = 3;

/// The name, attributes, numbers of parts, operand types, result types and properties of an op, as ids.
#[derive(Clone, Copy, Default)]
pub(crate) struct Signature {
    words: [u32; LEN],
}

/// The signature of one op, for looking it up.
#[derive(Default)]
pub(crate) struct SignatureKey {
    pub(crate) signature: Signature,
    len: usize,
    pub(crate) hash: u32,
}

impl SignatureKey {
    /// Makes a default key that of `op`, unless that has successors or too many parts.
    ///
    /// It is written and compared a word at a time, and never moved: reading several fresh words at once stalls.
    #[inline(always)]
    pub(crate) fn read(&mut self, cx: &Context, op: &OpRecord) -> bool {
        let arena = &cx.arena;
        let (operands, results, regions) = (op.operand_count.get(), op.result_count.get(), op.regions.len.get());
        let properties = op.property_count(cx);
        let part_count = operands as usize + results as usize + properties as usize;
        if op.successor_count.get() | regions >> 8 != 0 || part_count > LEN - HEADER_LEN {
            return false;
        }
        let (mut len, mut hash) = (0, 0u32);
        let mut add = |word: u32| {
            self.signature.words[len % LEN] = word;
            len += 1;
            hash = (hash.rotate_left(5) ^ word).wrapping_mul(0x9E37_79B9);
        };
        [op.name.get(), op.attributes.get(), regions << 16 | operands << 8 | results].into_iter().for_each(&mut add);
        op.operand_slots().for_each(|slot| add(arena.values.at(arena.uses.at(slot).target.get()).ty.get()));
        op.result_ids().for_each(|id| add(arena.values.at(id).ty.get()));
        arena.short_list(&op.properties, properties).iter().for_each(|property| add(property.get()));
        (self.len, self.hash) = (len, hash);
        true
    }

    /// The header decides the length.
    #[inline(always)]
    pub(crate) fn is(&self, other: &Signature) -> bool {
        let (own, other) = (&self.signature.words, &other.words);
        (0..LEN).take_while(|&index| index < self.len).all(|index| own[index] == other[index])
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
