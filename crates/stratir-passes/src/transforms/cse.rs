//! The `cse` pass.
//!
//! It goes down the dominator tree with a table of the ops that dominate the current one. Nothing is erased until the
//! end, so an op that only dead ops use stays, as it does in MLIR.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;
use stratir_core::define::ValueEffect;
use stratir_core::limits::with_stack;
use stratir_core::side_table::HandleSet;
use stratir_core::{Block, Context, Dominance, Ir, Op, Region, Result};

use super::equivalence::are_ops_equivalent;
use crate::{Changed, Pass, PassInfo, PassRun};

const REPLACED: &str = "num-cse'd";
const DEAD: &str = "num-dce'd";

/// Replaces each op with an equivalent one that dominates it, if it has no effects, or only reads what nothing has
/// written in between. It also erases trivially dead ops.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Cse;

impl Pass for Cse {
    fn info(&self) -> PassInfo {
        PassInfo::new("cse", "Eliminate common subexpressions")
            .with_display_name("CSE")
            .statistic(REPLACED, "Number of operations CSE'd")
            .statistic(DEAD, "Number of operations DCE'd")
    }

    fn run(&self, ir: &mut Ir, root: Op, run: &mut PassRun) -> Result<Changed> {
        let cx = ir.context();
        let mut eliminator = Eliminator::default();
        for region in root.regions(cx) {
            eliminator.visit_region(ir, region, &mut Available::default())?;
        }
        eliminator.doomed.iter().try_for_each(|&op| ir.erase_op(op))?;
        run.count(REPLACED, eliminator.replaced);
        run.count(DEAD, eliminator.dead);
        Ok((eliminator.replaced + eliminator.dead != 0).into())
    }
}

/// The ops whose results the current op could use.
#[derive(Default)]
struct Available {
    /// With their hashes, oldest first, so that leaving a scope takes from the end.
    ops: Vec<(u64, Op)>,
    /// Positions in `ops`.
    table: HashTable<u32>,
}

impl Available {
    /// The entry of an op that `matches`. If there is none, `op` is added.
    fn find_or_add(&mut self, hash: u64, op: Op, matches: impl Fn(Op) -> bool) -> Option<&mut Op> {
        let ops = &mut self.ops;
        let is_match = |&position: &u32| ops[position as usize].0 == hash && matches(ops[position as usize].1);
        if let Some(&position) = self.table.find(hash, is_match) {
            return Some(&mut ops[position as usize].1);
        }
        if ops.capacity() == 0 {
            // Growing step by step takes longer than the look-ups of a usual function.
            const FIRST_CAPACITY: usize = 112;
            (*ops, self.table) = (Vec::with_capacity(FIRST_CAPACITY), HashTable::with_capacity(FIRST_CAPACITY));
        }
        self.table.insert_unique(hash, ops.len() as u32, |&position| ops[position as usize].0);
        ops.push((hash, op));
        None
    }

    fn truncate(&mut self, len: usize) {
        for (position, (hash, _)) in (len as u32..).zip(self.ops.drain(len..)) {
            if let Ok(entry) = self.table.find_entry(hash, |&other| other == position) {
                entry.remove();
            }
        }
    }
}

/// Finds the last op of a block that may write. It looks at each op once, and only if a read is repeated.
#[derive(Default)]
struct Writes {
    scanned_until: Option<Op>,
    last: Option<Op>,
}

impl Writes {
    /// `to` must not come before the `to` of an earlier call.
    fn any_between(&mut self, cx: &Context, from: Op, to: Op) -> bool {
        let may_write = |op: &Op| op.may_have_effect(cx, ValueEffect::Write);
        let scanned = self.scanned_until.replace(to);
        let unscanned = std::iter::successors(to.previous(cx), |op| op.previous(cx));
        self.last = unscanned.take_while(|&op| Some(op) != scanned).find(may_write).or(self.last);
        self.last.is_some_and(|write| from.is_before(cx, write))
    }
}

#[derive(Default)]
struct Eliminator {
    dominance: Dominance,
    /// Inner ops come before those around them.
    doomed: Vec<Op>,
    /// The ops of graph regions that are in the table. Their operands must stay as they were hashed.
    recorded_in_graphs: HandleSet<Op>,
    replaced: usize,
    dead: usize,
}

impl Eliminator {
    /// It leaves the region's ops in `available`.
    fn visit_region(&mut self, ir: &mut Ir<'_>, region: Region, available: &mut Available) -> Result<()> {
        let cx = ir.context();
        if let Some(block) = region.single_block(cx) {
            return self.visit_block(ir, block, !region.has_ssa_dominance(cx), available);
        }
        // Each block waits with the number of ops that are available at its start.
        let mut pending: Vec<_> =
            region.entry_block(cx).map(|entry| (entry, available.ops.len())).into_iter().collect();
        while let Some((block, len)) = pending.pop() {
            available.truncate(len);
            self.visit_block(ir, block, false, available)?;
            let children = self.dominance.children(cx, block);
            pending.extend(children.into_iter().rev().map(|child| (child, available.ops.len())));
        }
        Ok(())
    }

    fn visit_block(&mut self, ir: &mut Ir<'_>, block: Block, is_graph: bool, available: &mut Available) -> Result<()> {
        let cx = ir.context();
        let mut writes = Writes::default();
        for op in block.ops(cx) {
            if op.region_count(cx) != 0 {
                with_stack(|| self.visit_regions(ir, op, available))?;
            }
            if op.is_trivially_dead(cx) {
                self.doomed.push(op);
                self.dead += 1;
            } else if let Some(existing) = find_equivalent(cx, op, available, &mut writes) {
                self.replace(ir, op, existing, is_graph)?;
            } else if is_graph && available.ops.last().is_some_and(|&(_, last)| last == op) {
                self.recorded_in_graphs.insert(op);
            }
        }
        Ok(())
    }

    fn visit_regions(&mut self, ir: &mut Ir<'_>, op: Op, available: &mut Available) -> Result<()> {
        let cx = ir.context();
        let may_be_isolated = op.def(cx).is_none() || op.is_isolated_from_above(cx);
        let len = available.ops.len();
        for region in op.regions(cx) {
            if may_be_isolated {
                self.visit_region(ir, region, &mut Available::default())?;
            } else {
                self.visit_region(ir, region, available)?;
                available.truncate(len);
            }
        }
        Ok(())
    }

    fn replace(&mut self, ir: &mut Ir<'_>, op: Op, existing: Op, is_graph: bool) -> Result<()> {
        let cx = ir.context();
        for (from, to) in op.results(cx).zip(existing.results(cx)) {
            ir.replace_uses_if(from, to, |operand| !is_graph || !self.recorded_in_graphs.contains(operand.owner()))?;
        }
        if !op.is_used(cx) {
            self.doomed.push(op);
        }
        if existing.has_unknown_location(cx) {
            ir.set_location(existing, op.location(cx))?;
        }
        self.replaced += 1;
        Ok(())
    }
}

/// An earlier op that can stand for `op`. If there is none, `op` becomes available to later ones.
fn find_equivalent(cx: &Context, op: Op, available: &mut Available, writes: &mut Writes) -> Option<Op> {
    if op.is_terminator(cx) || op.regions(cx).any(|region| region.entry_block(cx) != region.last_block(cx)) {
        return None;
    }
    if op.is_effect_free(cx) {
        return available.find_or_add(op.structural_hash(cx), op, |other| are_ops_equivalent(cx, other, op)).copied();
    }
    if !op.has_only_effect(cx, ValueEffect::Read) {
        return None;
    }
    // Only a read in the same block is of use. With the block in the hash, those of other blocks are not even compared.
    let block = op.parent_block(cx);
    let hash = FixedState::default().hash_one((op.structural_hash(cx), block));
    let matches = |other: Op| other.parent_block(cx) == block && are_ops_equivalent(cx, other, op);
    let existing = available.find_or_add(hash, op, matches)?;
    if writes.any_between(cx, *existing, op) {
        *existing = op;
        return None;
    }
    Some(*existing)
}
