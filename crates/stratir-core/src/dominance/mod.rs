//! Which ops, values and blocks come before which others on every path.

mod tree;

use std::sync::atomic::Ordering::Relaxed;

use tree::Tree;

use crate::storage::records::ARGUMENT_BIT;
use crate::{Block, Context, HashMap, Op, Region, Value, ValueDefinition};

/// Answers questions of dominance. It works out the tree of a region with several blocks when first asked, and keeps
/// it, so [`invalidate`](Self::invalidate) a region whose blocks or branches have changed.
#[derive(Default)]
pub struct Dominance {
    trees: HashMap<Region, Tree>,
}

impl Dominance {
    /// An analysis that has worked out nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Forgets what is known about a region.
    pub fn invalidate(&mut self, region: Region) {
        self.trees.remove(&region);
    }

    fn tree(&mut self, cx: &Context, region: Region) -> &Tree {
        self.trees.entry(region).or_insert_with(|| Tree::new(cx, region))
    }

    /// Whether a path leads to the block from the entry of its region.
    pub fn is_reachable(&mut self, cx: &Context, block: Block) -> bool {
        block.is_entry(cx) || block.parent_region(cx).is_none_or(|region| self.tree(cx, region).contains(block))
    }

    /// The nearest other block of its region that dominates `block`. An entry or unreachable block has none.
    pub fn immediate_dominator(&mut self, cx: &Context, block: Block) -> Option<Block> {
        let region = block.parent_region(cx).filter(|_| !block.is_entry(cx))?;
        self.tree(cx, region).parent(block)
    }

    /// The blocks whose immediate dominator is `block`.
    pub fn children(&mut self, cx: &Context, block: Block) -> Vec<Block> {
        let region = block.parent_region(cx).filter(|region| region.single_block(cx).is_none());
        region.map_or_else(Vec::new, |region| self.tree(cx, region).children(block).collect())
    }

    /// Whether every path to `b` goes through `a`. A block dominates itself, the blocks nested in it, and the
    /// unreachable blocks of its region.
    pub fn block_dominates(&mut self, cx: &Context, a: Block, mut b: Block) -> bool {
        let Some(region) = a.parent_region(cx) else { return a == b };
        while b.parent_region(cx) != Some(region) {
            let Some(outer) = b.parent_op(cx).and_then(|op| op.parent_block(cx)) else { return false };
            b = outer;
        }
        a == b || a.is_entry(cx) || self.tree(cx, region).dominates(a, b)
    }

    /// Whether `a` comes before `b` on every path, or holds `b`. In a graph region all ops dominate one another.
    pub fn properly_dominates(&mut self, cx: &Context, a: Op, b: Op) -> bool {
        (a != b && a.is_ancestor_of(cx, b)) || self.precedes(cx, a, b)
    }

    /// Whether `a` is `b`, or properly dominates it.
    pub fn dominates(&mut self, cx: &Context, a: Op, b: Op) -> bool {
        a == b || self.properly_dominates(cx, a, b)
    }

    /// Whether `user` may use `value`.
    #[inline]
    pub fn value_dominates(&mut self, cx: &Context, value: Value, user: Op) -> bool {
        let (value_record, user_record) = (value.record(cx), user.record(cx));
        if value_record.position.get() & ARGUMENT_BIT == 0 {
            let owner = cx.arena.ops.at(value_record.owner.get());
            let is_same_block = owner.block.get() == user_record.block.get() && owner.block.get() != 0;
            if is_same_block && owner.order.load(Relaxed) < user_record.order.load(Relaxed) {
                return true;
            }
        } else if value_record.owner.get() == user_record.block.get() {
            return true;
        }
        match value.definition(cx) {
            ValueDefinition::Result(op, _) => self.precedes(cx, op, user),
            ValueDefinition::Argument(block, _) => {
                user.parent_block(cx).is_some_and(|inner| self.block_dominates(cx, block, inner))
            }
        }
    }

    /// Whether `b` may use the results of `a`.
    fn precedes(&mut self, cx: &Context, a: Op, b: Op) -> bool {
        let Some(block) = a.parent_block(cx) else { return false };
        let Some(region) = block.parent_region(cx) else {
            return block.ancestor_of(cx, b).is_some_and(|b| a.is_before(cx, b));
        };
        let Some(b) = region.ancestor_of(cx, b) else { return false };
        match b.parent_block(cx) {
            Some(other) if other != block => self.block_dominates(cx, block, other),
            _ => a.is_before(cx, b) || !region.has_ssa_dominance(cx),
        }
    }
}
