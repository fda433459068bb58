//! The dominator tree of one region, by the algorithm of Lengauer and Tarjan, which is near-linear on any graph.

use crate::{Block, Context, HashMap, Region};

const NONE: usize = usize::MAX;

/// Reachable blocks are numbered in depth-first order from the entry, so a dominator's number is the lower.
pub(super) struct Tree {
    numbers: HashMap<Block, usize>,
    nodes: Vec<Node>,
}

struct Node {
    block: Block,
    parent: usize,
    first_child: usize,
    next_sibling: usize,
    /// Its place in a pre-order of the tree. It dominates the `size` nodes from there on.
    start: usize,
    size: usize,
}

impl Tree {
    pub(super) fn new(cx: &Context, region: Region) -> Self {
        let mut numbers = HashMap::default();
        let (mut blocks, mut reached_from) = (Vec::new(), Vec::new());
        let mut pending: Vec<_> = region.entry_block(cx).map(|entry| (entry, NONE)).into_iter().collect();
        while let Some((block, from)) = pending.pop() {
            // Invalid IR may branch out of the region.
            if block.parent_region(cx) != Some(region) || numbers.contains_key(&block) {
                continue;
            }
            numbers.insert(block, blocks.len());
            pending.extend(block.successors(cx).rev().map(|successor| (successor, blocks.len())));
            blocks.push(block);
            reached_from.push(from);
        }
        let predecessors = |node: usize| {
            let branches = blocks[node].uses(cx).filter(|(op, _)| op.next(cx).is_none());
            branches.filter_map(|(op, _)| numbers.get(&op.parent_block(cx)?).copied())
        };
        let parents = immediate_dominators(&reached_from, predecessors);

        let node = |(&block, &parent)| Node { block, parent, first_child: NONE, next_sibling: NONE, start: 0, size: 1 };
        let mut nodes: Vec<Node> = blocks.iter().zip(&parents).map(node).collect();
        for (child, &parent) in parents.iter().enumerate().skip(1).rev() {
            nodes[parent].size += nodes[child].size;
            nodes[child].next_sibling = std::mem::replace(&mut nodes[parent].first_child, child);
        }
        let mut next_start = vec![1; nodes.len()];
        for (child, &parent) in parents.iter().enumerate().skip(1) {
            nodes[child].start = next_start[parent];
            next_start[child] = next_start[parent] + 1;
            next_start[parent] += nodes[child].size;
        }
        Self { numbers, nodes }
    }

    fn node(&self, block: Block) -> Option<&Node> {
        self.numbers.get(&block).map(|&number| &self.nodes[number])
    }

    pub(super) fn contains(&self, block: Block) -> bool {
        self.numbers.contains_key(&block)
    }

    pub(super) fn parent(&self, block: Block) -> Option<Block> {
        self.nodes.get(self.node(block)?.parent).map(|node| node.block)
    }

    pub(super) fn children(&self, block: Block) -> impl Iterator<Item = Block> {
        let first = self.node(block).and_then(|node| self.nodes.get(node.first_child));
        std::iter::successors(first, |node| self.nodes.get(node.next_sibling)).map(|node| node.block)
    }

    pub(super) fn dominates(&self, a: Block, b: Block) -> bool {
        self.node(b).is_none_or(|b| self.node(a).is_some_and(|a| (a.start..a.start + a.size).contains(&b.start)))
    }
}

/// Takes each node's parent in a depth-first spanning tree, and gives its immediate dominator.
fn immediate_dominators<P: Iterator<Item = usize>>(
    reached_from: &[usize],
    predecessors: impl Fn(usize) -> P,
) -> Vec<usize> {
    let count = reached_from.len();
    let identity = || (0..count).collect::<Vec<_>>();
    let mut forest = Forest { ancestor: vec![NONE; count], lowest: identity(), semi: identity(), path: Vec::new() };
    let mut dominator = vec![NONE; count];
    // For each node, a linked list of the nodes whose semidominator it is.
    let (mut first_waiting, mut next_waiting) = (vec![NONE; count], vec![NONE; count]);
    for node in (1..count).rev() {
        for predecessor in predecessors(node) {
            let lowest = forest.lowest_on_path(predecessor);
            forest.semi[node] = forest.semi[node].min(forest.semi[lowest]);
        }
        next_waiting[node] = std::mem::replace(&mut first_waiting[forest.semi[node]], node);
        let parent = reached_from[node];
        forest.ancestor[node] = parent;
        let mut waiting = std::mem::replace(&mut first_waiting[parent], NONE);
        while waiting != NONE {
            let lowest = forest.lowest_on_path(waiting);
            dominator[waiting] = if forest.semi[lowest] < forest.semi[waiting] { lowest } else { parent };
            waiting = next_waiting[waiting];
        }
    }
    for node in 1..count {
        if dominator[node] != forest.semi[node] {
            dominator[node] = dominator[dominator[node]];
        }
    }
    dominator
}

struct Forest {
    ancestor: Vec<usize>,
    lowest: Vec<usize>,
    semi: Vec<usize>,
    path: Vec<usize>,
}

impl Forest {
    /// The node with the lowest semidominator between `node` and its root, the root left out. Compresses the path.
    fn lowest_on_path(&mut self, node: usize) -> usize {
        let mut above = node;
        while self.ancestor[above] != NONE && self.ancestor[self.ancestor[above]] != NONE {
            self.path.push(above);
            above = self.ancestor[above];
        }
        while let Some(below) = self.path.pop() {
            let above = self.ancestor[below];
            if self.semi[self.lowest[above]] < self.semi[self.lowest[below]] {
                self.lowest[below] = self.lowest[above];
            }
            self.ancestor[below] = self.ancestor[above];
        }
        self.lowest[node]
    }
}
