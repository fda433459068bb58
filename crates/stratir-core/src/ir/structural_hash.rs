//! Hashes on which ops and regions agree that differ only in their locations and in the identity of their own values.

use smallvec::SmallVec;

use crate::define::TraitFlags;
use crate::storage::records::{ARGUMENT_BIT, OpRecord};
use crate::{Context, Op, Region};

/// Hashes go no deeper than this, so that hashing every op of a deep nest takes linear time.
const HASHED_DEPTH: usize = 4;

#[inline(always)]
fn mix(hash: u64, word: u64) -> u64 {
    let product = u128::from(hash ^ word) * 0x9E37_79B9_7F4A_7C15;
    product as u64 ^ (product >> 64) as u64
}

impl OpRecord {
    #[inline(always)]
    pub(crate) fn head_hash(&self, cx: &Context) -> u64 {
        let start = mix(0xD6E8_FEB8_6659_FD93, u64::from(self.name.get()) << 32 | u64::from(self.attributes.get()));
        self.property_ids(cx).fold(start, |hash, id| mix(hash, id.into()))
    }

    #[inline(always)]
    fn head_and_results_hash(&self, cx: &Context) -> u64 {
        self.result_ids().fold(self.head_hash(cx), |hash, id| mix(hash, cx.arena.values.at(id).ty.get().into()))
    }
}

impl Op {
    /// It covers the name, attributes, operands, result types and regions, and means nothing outside the context.
    /// The order of the operands does not count if this op is commutative.
    #[doc(hidden)] // For stratir-passes.
    pub fn structural_hash(self, cx: &Context) -> u64 {
        let record = self.record(cx);
        let head = record.head_and_results_hash(cx);
        let operands = record.operand_slots().map(|slot| u64::from(cx.arena.uses.at(slot).target.get()));
        let hash = if record.has_flags(TraitFlags::COMMUTATIVE) {
            operands.fold(head, |hash, id| hash.wrapping_add(mix(head, id)))
        } else {
            operands.fold(head, mix)
        };
        if !record.has_regions() {
            return hash;
        }
        let mut hasher = RegionHasher { cx, path: SmallVec::new() };
        cx.arena.elements(&record.regions).fold(hash, |hash, region| hasher.region(hash, region))
    }
}

impl Region {
    /// Like [`Op::structural_hash`].
    #[doc(hidden)] // For the func dialect.
    pub fn structural_hash(self, cx: &Context) -> u64 {
        self.record(cx);
        RegionHasher { cx, path: SmallVec::new() }.region(1, self.id())
    }
}

struct RegionHasher<'c> {
    cx: &'c Context,
    /// The regions that it has gone into.
    path: SmallVec<[u32; HASHED_DEPTH]>,
}

impl RegionHasher<'_> {
    #[inline(never)]
    fn region(&mut self, mut hash: u64, region: u32) -> u64 {
        let (cx, arena) = (self.cx, &self.cx.arena);
        self.path.push(region);
        for (_, block) in arena.blocks_from(arena.regions.at(region).first_block.get()) {
            hash =
                arena.elements(&block.arguments).fold(hash, |hash, id| mix(hash, arena.values.at(id).ty.get().into()));
            for (_, op) in arena.ops_in(block) {
                hash = mix(hash, op.head_and_results_hash(cx));
                hash = op
                    .operand_slots()
                    .fold(hash, |hash, slot| mix(hash, self.operand(arena.uses.at(slot).target.get())));
                if self.path.len() < HASHED_DEPTH {
                    hash = arena.elements(&op.regions).fold(hash, |hash, region| self.region(hash, region));
                }
            }
        }
        self.path.pop();
        hash
    }

    /// A value from inside has no identity that both sides share, so it is described instead.
    #[inline(always)]
    fn operand(&self, id: u32) -> u64 {
        let (arena, value) = (&self.cx.arena, self.cx.arena.values.at(id));
        let (owner, position) = (value.owner.get(), value.position.get());
        let definition = (position & ARGUMENT_BIT == 0).then(|| arena.ops.at(owner));
        let region = arena.blocks.at(definition.map_or(owner, |op| op.block.get())).region.get();
        if self.path.contains(&region) {
            definition.map_or(0, |op| op.head_hash(self.cx)) ^ u64::from(position) << 32
        } else {
            id.into()
        }
    }
}
