//! Whether two ops or two regions compute the same, going by their structure alone.
//!
//! Locations do not count. What is defined outside has to be the very same value or block on both sides. As in MLIR, the
//! operands of a commutative op may be in another order only if it is the outermost op.

use stratir_core::define::Commutative;
use stratir_core::limits::with_stack;
use stratir_core::{Block, Context, HashMap, Op, Operands, Region, Value};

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
