//! Merging blocks that do the same and go on to the same successors. Where they use different values from outside, the
//! block that stays gets an argument.

use std::collections::hash_map::Entry;
use std::hash::{BuildHasher, Hash, Hasher};

use smallvec::SmallVec;
use stratir_core::define::{AffineOperands, AffineScope};
use stratir_core::interfaces::Branch;
use stratir_core::{Block, Context, HashMap, Ir, Op, Region, Result, Value, ValueDefinition};

use super::arguments::edit_passed_values;

pub(super) fn merge_identical_blocks(ir: &mut Ir<'_>, region: Region) -> Result<bool> {
    let cx = ir.context();
    let positions: HashMap<Block, usize> = region.blocks(cx).zip(0..).collect();
    let mut changed = false;
    loop {
        let mut leaders = merge_among(ir, region.blocks(cx))?;
        if leaders.is_empty() {
            return Ok(changed);
        }
        changed = true;
        // A merge gives more blocks the same successor. Looking only at those keeps long twin chains linear.
        while !leaders.is_empty() {
            let mut affected: Vec<Block> = leaders.iter().flat_map(|leader| leader.predecessors(cx)).collect();
            affected.sort_by_key(|block| positions.get(block));
            affected.dedup();
            leaders = merge_among(ir, affected.into_iter())?;
        }
    }
}

/// Merges each set of identical blocks into the first of them, and gives those that took others in.
fn merge_among(ir: &mut Ir<'_>, blocks: impl Iterator<Item = Block>) -> Result<Vec<Block>> {
    let cx = ir.context();
    let mut by_hash = HashMap::<u64, usize>::default();
    let mut groups = Vec::<SmallVec<[Block; 2]>>::new();
    for block in blocks.filter(|&block| is_self_contained(cx, block)) {
        let hash = Shape::of(cx, block).hash(cx, by_hash.hasher().build_hasher());
        match by_hash.entry(hash) {
            Entry::Occupied(group) => groups[*group.get()].push(block),
            Entry::Vacant(group) => {
                group.insert(groups.len());
                groups.push([block].into_iter().collect());
            }
        }
    }
    let mut leaders = Vec::new();
    for group in groups.into_iter().filter(|group| group.len() > 1) {
        // The merges before may have changed the branches of these blocks, so they are compared only now.
        let mut clusters = Vec::<(Shape, Vec<Block>)>::new();
        for block in group {
            let shape = Shape::of(cx, block);
            match clusters.iter_mut().find(|(leader, _)| leader.matches(cx, &shape)) {
                Some((_, blocks)) => blocks.push(block),
                None => clusters.push((shape, vec![block])),
            }
        }
        for (_, blocks) in clusters {
            if blocks.len() > 1 && merge(ir, &blocks)? {
                leaders.push(blocks[0]);
            }
        }
    }
    Ok(leaders)
}

/// Whether a block could be erased in favour of a twin: it holds no other blocks, and only it uses its values.
fn is_self_contained(cx: &Context, block: Block) -> bool {
    let mut values = block.arguments(cx).chain(block.ops(cx).flat_map(|op| op.results(cx)));
    !block.is_entry(cx)
        && block.ops(cx).all(|op| op.regions(cx).all(|region| region.is_empty(cx)))
        && values.all(|value| value.users(cx).all(|user| user.parent_block(cx) == Some(block)))
}

/// Where an operand comes from, in terms that twin blocks have in common.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Source {
    Argument(usize),
    Result {
        op: usize,
        index: usize,
    },
    /// It may differ between twins.
    Outside,
    /// It is defined by a branch to the block, which cannot pass its own result, so twins have to agree on it.
    Exactly(Value),
}

struct Shape {
    block: Block,
    /// For all operands of all ops, in order.
    sources: Vec<Source>,
}

impl Shape {
    fn of(cx: &Context, block: Block) -> Self {
        let positions: HashMap<Op, usize> = block.ops(cx).zip(0..).collect();
        let source = |value: Value| match value.definition(cx) {
            ValueDefinition::Argument(owner, index) if owner == block => Source::Argument(index),
            ValueDefinition::Argument(..) => Source::Outside,
            ValueDefinition::Result(op, index) => match positions.get(&op) {
                Some(&op) => Source::Result { op, index },
                None if op.successors(cx).any(|successor| successor == block) => Source::Exactly(value),
                None => Source::Outside,
            },
        };
        Self { block, sources: operands(cx, block).map(source).collect() }
    }

    fn hash(&self, cx: &Context, mut hasher: impl Hasher) -> u64 {
        self.sources.hash(&mut hasher);
        self.block.argument_types(cx).for_each(|ty| ty.hash(&mut hasher));
        for op in self.block.ops(cx) {
            op.hash_name_and_attributes(cx, &mut hasher);
            op.operand_types(cx).chain(op.result_types(cx)).for_each(|ty| ty.hash(&mut hasher));
            op.successors(cx).for_each(|successor| successor.hash(&mut hasher));
        }
        hasher.finish()
    }

    fn matches(&self, cx: &Context, other: &Self) -> bool {
        let is_twin = |(a, b): (Op, Op)| {
            a.has_same_name_and_attributes(cx, b)
                && a.operand_types(cx).eq(b.operand_types(cx))
                && a.result_types(cx).eq(b.result_types(cx))
                && a.successors(cx).eq(b.successors(cx))
                && a.region_count(cx) == b.region_count(cx)
        };
        self.sources == other.sources
            && self.block.argument_types(cx).eq(other.block.argument_types(cx))
            && self.block.ops(cx).count() == other.block.ops(cx).count()
            && self.block.ops(cx).zip(other.block.ops(cx)).all(is_twin)
    }
}

fn operands(cx: &Context, block: Block) -> impl Iterator<Item = Value> {
    block.ops(cx).flat_map(|op| op.operands(cx))
}

/// Whether `block` has affine ops to which a new argument of it would be neither a dimension nor a symbol.
fn needs_known_origins(cx: &Context, block: Block) -> bool {
    !block.parent_op(cx).is_some_and(|op| op.has_trait(cx, AffineScope))
        && block.ops(cx).any(|op| op.has_trait(cx, AffineOperands))
}

/// Merges twins into the first of them, unless that takes new arguments which some branch cannot pass or some
/// op cannot use.
fn merge(ir: &mut Ir<'_>, twins: &[Block]) -> Result<bool> {
    let (cx, leader) = (ir.context(), twins[0]);
    let used: Vec<Vec<Value>> = twins.iter().map(|&block| operands(cx, block).collect()).collect();
    let uses = leader.ops(cx).flat_map(|op| (0..op.operand_count(cx)).map(move |index| (op, index)));
    // Each operand of the leader on which the twins differ, with the value that each of them has for it.
    let differences: Vec<((Op, usize), Vec<Value>)> = uses
        .zip(0..)
        .filter(|&((op, index), _)| op.operand(cx, index).parent_block(cx) != Some(leader))
        .map(|(operand, position)| (operand, used.iter().map(|values| values[position]).collect::<Vec<_>>()))
        .filter(|(_, values)| values.iter().any(|&value| value != values[0]))
        .collect();

    if !differences.is_empty() {
        let mut branches = twins.iter().flat_map(|block| block.uses(cx));
        let can_pass =
            |branch: &dyn Branch| differences.iter().all(|(_, values)| branch.can_pass(cx, values[0].ty(cx)));
        if !branches.all(|(op, _)| op.interface::<dyn Branch>(cx).is_some_and(can_pass))
            || needs_known_origins(cx, leader)
        {
            return Ok(false);
        }
        // Operands that differ in the same way share an argument.
        let (mut arguments, mut passed) = (HashMap::<&[Value], Value>::default(), Vec::new());
        for ((op, index), values) in &differences {
            let argument = match arguments.entry(values) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => {
                    passed.push(values);
                    *new.insert(ir.add_argument(leader, values[0].ty(cx), values[0].location(cx))?)
                }
            };
            ir.set_operand(*op, *index, argument)?;
        }
        for (twin, &block) in twins.iter().enumerate() {
            edit_passed_values(ir, block, |values, _| values.extend(passed.iter().map(|all| all[twin])))?;
        }
    }
    twins[1..].iter().try_for_each(|&block| ir.replace_all_block_uses_with(block, leader))?;
    ir.erase_blocks(&twins[1..])?;
    Ok(true)
}
