//! Finding the blocks where different values of a slot meet.

use std::collections::BinaryHeap;

use stratir_core::{Block, Context, Dominance, HashMap, HashSet, Region};

/// Where a reachable block is in the dominator tree of its region.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) parent: Option<Block>,
    depth: u32,
    /// Its number in a pre-order of the tree.
    pub(super) order: u32,
}

/// The dominator trees of the regions seen so far. Promotion adds no block or edge, so they stay true.
#[derive(Default)]
pub(super) struct DominatorTrees {
    places: HashMap<Block, Place>,
}

impl DominatorTrees {
    pub(super) fn add(&mut self, cx: &Context, region: Region) {
        let Some(entry) = region.entry_block(cx).filter(|entry| !self.places.contains_key(entry)) else { return };
        let mut dominance = Dominance::new();
        let mut pending = vec![(entry, None, 0)];
        while let Some((block, parent, depth)) = pending.pop() {
            self.places.insert(block, Place { parent, depth, order: self.places.len() as u32 });
            pending.extend(dominance.children(cx, block).into_iter().map(|child| (child, Some(block), depth + 1)));
        }
    }

    /// `None` for an unreachable block.
    pub(super) fn place(&self, block: Block) -> Option<Place> {
        self.places.get(&block).copied()
    }

    /// The blocks that need an argument for a slot: those in the iterated dominance frontier of `defining` at whose
    /// start its value is needed. `reading` are the blocks that load before they store.
    pub(super) fn merge_points(&self, cx: &Context, defining: &HashSet<Block>, reading: Vec<Block>) -> Vec<Block> {
        let live = live_in_blocks(cx, defining, reading);
        // Sreedhar and Gao's walk, kept to the part of the tree that the slot's value passes through.
        let mut children = HashMap::<Block, Vec<Block>>::default();
        for &block in live.union(defining) {
            if let Some(parent) = self.place(block).and_then(|place| place.parent) {
                children.entry(parent).or_default().push(block);
            }
        }
        let mut by_order = HashMap::default();
        let mut rank = |block: Block| {
            self.place(block).inspect(|place| _ = by_order.insert(place.order, block)).map(|it| (it.depth, it.order))
        };
        live.iter().for_each(|&block| _ = rank(block));
        let mut roots: BinaryHeap<_> = defining.iter().filter_map(|&block| rank(block)).collect();
        let (mut merges, mut walked) = (HashSet::default(), HashSet::default());
        while let Some((depth, order)) = roots.pop() {
            let mut pending = vec![by_order[&order]];
            while let Some(block) = pending.pop() {
                if !walked.insert(block) {
                    continue;
                }
                for successor in block.successors(cx).filter(|successor| live.contains(successor)) {
                    let Some(place) = self.place(successor) else { continue };
                    if place.depth <= depth && merges.insert(successor) {
                        roots.push((place.depth, place.order));
                    }
                }
                pending.extend(children.get(&block).into_iter().flatten());
            }
        }
        let mut merges: Vec<_> = merges.into_iter().collect();
        merges.sort_by_key(|&block| self.place(block).map(|place| place.order));
        merges
    }
}

fn live_in_blocks(cx: &Context, defining: &HashSet<Block>, mut pending: Vec<Block>) -> HashSet<Block> {
    let mut live = HashSet::default();
    while let Some(block) = pending.pop() {
        if live.insert(block) {
            pending.extend(block.predecessors(cx).filter(|predecessor| !defining.contains(predecessor)));
        }
    }
    live
}
