//! Whether two ops or two regions compute the same, going by their structure alone.
//!
//! Locations do not count. What is defined outside has to be the very same value or block on both sides. As in MLIR, the
//! operands of a commutative op may be in another order only if it is the outermost op.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::fast::FixedState;
use smallvec::SmallVec;
use stratir_core::define::Commutative;
use stratir_core::limits::with_stack;
use stratir_core::{Block, Context, HashMap, Op, Operands, Region, Value};

/// Hashes go no deeper than this, so that hashing every op of a deep nest takes linear time.
const HASHED_DEPTH: usize = 4;

/// Whether two ops have the same name, attributes, operands, result types and successors, and equivalent regions.
pub fn are_ops_equivalent(cx: &Context, a: Op, b: Op) -> bool {
    let (left, right) = (a.operands(cx), b.operands(cx));
    has_same_signature(cx, a, b)
        && a.successors(cx).eq(b.successors(cx))
        && (left.clone().eq(right.clone()) || (a.has_trait(cx, Commutative) && is_permutation(left, right)))
        && a.regions(cx).zip(b.regions(cx)).all(|(a, b)| are_regions_equivalent(cx, a, b))
}

/// Whether two regions have the same blocks and ops, which use corresponding values.
pub fn are_regions_equivalent(cx: &Context, a: Region, b: Region) -> bool {
    let mut pairing = Pairing::new(cx);
    pairing.pair_regions(a, b) && pairing.inputs_agree()
}

/// A hash on which [equivalent ops](are_ops_equivalent) agree. It means nothing outside its context.
pub(crate) fn structural_op_hash(cx: &Context, op: Op) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    hash_op(cx, op, &mut SmallVec::new(), &mut hasher);
    hasher.finish()
}

/// A hash on which [equivalent regions](are_regions_equivalent) agree. It means nothing outside its context.
#[doc(hidden)] // For the func dialect.
pub fn structural_region_hash(cx: &Context, region: Region) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    hash_region(cx, region, &mut SmallVec::new(), &mut hasher);
    hasher.finish()
}

/// The regions that a hash has gone into.
type Path = SmallVec<[Region; HASHED_DEPTH]>;

fn hash_op(cx: &Context, op: Op, path: &mut Path, hasher: &mut impl Hasher) {
    op.hash_name_and_attributes(cx, hasher);
    op.result_types(cx).for_each(|ty| ty.hash(hasher));
    let operands = op.operands(cx).map(|value| hash_operand(cx, value, path));
    if path.is_empty() && op.has_trait(cx, Commutative) {
        hasher.write_u64(operands.fold(0, u64::wrapping_add));
    } else {
        operands.for_each(|hash| hasher.write_u64(hash));
    }
    if path.len() < HASHED_DEPTH {
        op.regions(cx).for_each(|region| hash_region(cx, region, path, hasher));
    }
}

/// A value from inside has no identity that both sides share, so it is described instead.
#[inline]
fn hash_operand(cx: &Context, value: Value, path: &Path) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    if !path.is_empty() && value.parent_region(cx).is_some_and(|region| path.contains(&region)) {
        value.index(cx).hash(&mut hasher);
        value.defining_op(cx).into_iter().for_each(|op| op.hash_name_and_attributes(cx, &mut hasher));
    } else {
        value.hash(&mut hasher);
    }
    hasher.finish()
}

fn hash_region(cx: &Context, region: Region, path: &mut Path, hasher: &mut impl Hasher) {
    path.push(region);
    for block in region.blocks(cx) {
        block.argument_types(cx).for_each(|ty| ty.hash(hasher));
        block.ops(cx).for_each(|op| hash_op(cx, op, path, hasher));
    }
    path.pop();
}

#[inline]
fn has_same_signature(cx: &Context, a: Op, b: Op) -> bool {
    a.has_same_name_and_attributes(cx, b)
        && a.result_types(cx).eq(b.result_types(cx))
        && a.operand_count(cx) == b.operand_count(cx)
        && a.region_count(cx) == b.region_count(cx)
}

fn is_permutation(left: Operands<'_>, right: Operands<'_>) -> bool {
    if left.len() == 2 {
        return left.eq(right.rev());
    }
    let mut surplus = HashMap::<Value, isize>::default();
    left.for_each(|value| *surplus.entry(value).or_default() += 1);
    right.for_each(|value| *surplus.entry(value).or_default() -= 1);
    surplus.values().all(|&count| count == 0)
}

/// Matches up what two structures define. Uses are compared only afterwards, as they may come before definitions.
struct Pairing<'c> {
    cx: &'c Context,
    ops: Vec<(Op, Op)>,
    values: HashMap<Value, Value>,
    blocks: HashMap<Block, Block>,
}

impl<'c> Pairing<'c> {
    fn new(cx: &'c Context) -> Self {
        Self { cx, ops: Vec::new(), values: HashMap::default(), blocks: HashMap::default() }
    }

    fn pair_ops(&mut self, a: Op, b: Op) -> bool {
        let cx = self.cx;
        self.ops.push((a, b));
        has_same_signature(cx, a, b)
            && a.regions(cx).zip(b.regions(cx)).all(|(a, b)| with_stack(|| self.pair_regions(a, b)))
    }

    fn pair_regions(&mut self, a: Region, b: Region) -> bool {
        let cx = self.cx;
        all_pairs(a.blocks(cx), b.blocks(cx), |a, b| {
            self.blocks.insert(a, b);
            self.values.extend(a.arguments(cx).zip(b.arguments(cx)));
            a.argument_types(cx).eq(b.argument_types(cx))
                && all_pairs(a.ops(cx), b.ops(cx), |a, b| {
                    self.values.extend(a.results(cx).zip(b.results(cx)));
                    self.pair_ops(a, b)
                })
        })
    }

    fn inputs_agree(&self) -> bool {
        let cx = self.cx;
        let value = |value| self.values.get(&value).copied().unwrap_or(value);
        let block = |block| self.blocks.get(&block).copied().unwrap_or(block);
        self.ops.iter().all(|&(a, b)| {
            a.operands(cx).map(value).eq(b.operands(cx)) && a.successors(cx).map(block).eq(b.successors(cx))
        })
    }
}

/// Whether both sequences have one length, and `test` holds at each position.
fn all_pairs<T>(
    mut left: impl Iterator<Item = T>,
    mut right: impl Iterator<Item = T>,
    mut test: impl FnMut(T, T) -> bool,
) -> bool {
    left.all(|a| right.next().is_some_and(|b| test(a, b))) && right.next().is_none()
}
