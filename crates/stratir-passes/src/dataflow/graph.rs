//! The facts, and the dependencies along which a change to one spreads.

use std::collections::VecDeque;

use smallvec::SmallVec;
use stratir_core::{HashMap, Op, Value};

use super::Lattice;

/// Holds the fact of a value, or of a function's result.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Node(u32);

/// An op that is looked at again when the fact of an operand changes.
#[derive(Clone, Copy)]
struct Watcher(u32);

#[derive(Clone, Copy)]
enum Dependent {
    Node(Node),
    Watcher(Watcher),
}

struct NodeState<F> {
    fact: Option<F>,
    dependents: SmallVec<[Dependent; 2]>,
}

pub(super) struct FactGraph<F> {
    values: HashMap<Value, Node>,
    nodes: Vec<NodeState<F>>,
    /// Each watching op, and whether it is in `woken`.
    watchers: Vec<(Op, bool)>,
    changed: VecDeque<Node>,
    woken: VecDeque<Watcher>,
}

impl<F> FactGraph<F> {
    pub(super) fn new() -> Self {
        let (changed, woken) = Default::default();
        Self { values: HashMap::default(), nodes: Vec::new(), watchers: Vec::new(), changed, woken }
    }

    pub(super) fn of_value(&self, value: Value) -> Option<&F> {
        self.nodes[self.values.get(&value)?.0 as usize].fact.as_ref()
    }

    pub(super) fn add_node(&mut self) -> Node {
        self.nodes.push(NodeState { fact: None, dependents: SmallVec::new() });
        Node(self.nodes.len() as u32 - 1)
    }

    pub(super) fn node(&mut self, value: Value) -> Node {
        let next = Node(self.nodes.len() as u32);
        let node = *self.values.entry(value).or_insert(next);
        if node == next { self.add_node() } else { node }
    }

    pub(super) fn watch(&mut self, op: Op, operands: impl Iterator<Item = Value>) {
        let watcher = Watcher(self.watchers.len() as u32);
        self.watchers.push((op, false));
        for operand in operands {
            let node = self.node(operand);
            self.nodes[node.0 as usize].dependents.push(Dependent::Watcher(watcher));
        }
    }

    /// The next op whose operands have changed. Call it once the changes have [spread](Self::spread).
    pub(super) fn next_woken(&mut self) -> Option<Op> {
        let (op, is_woken) = &mut self.watchers[self.woken.pop_front()?.0 as usize];
        *is_woken = false;
        Some(*op)
    }
}

impl<F: Lattice> FactGraph<F> {
    pub(super) fn join(&mut self, node: Node, fact: &F) {
        let state = &mut self.nodes[node.0 as usize];
        let is_changed = match &mut state.fact {
            Some(known) => known.join(fact),
            None => state.fact.replace(fact.clone()).is_none(),
        };
        if is_changed && !state.dependents.is_empty() {
            self.changed.push_back(node);
        }
    }

    /// Makes every fact of `from`, now and later, flow to `to`.
    pub(super) fn connect(&mut self, from: Node, to: Node) {
        let source = &mut self.nodes[from.0 as usize];
        source.dependents.push(Dependent::Node(to));
        if let Some(fact) = source.fact.clone() {
            self.join(to, &fact);
        }
    }

    /// Carries the changed facts along the connections, and wakes the ops that watch them.
    pub(super) fn spread(&mut self) {
        while let Some(Node(node)) = self.changed.pop_front() {
            let Some(fact) = self.nodes[node as usize].fact.clone() else { continue };
            for index in 0..self.nodes[node as usize].dependents.len() {
                match self.nodes[node as usize].dependents[index] {
                    Dependent::Node(target) => self.join(target, &fact),
                    Dependent::Watcher(watcher) => {
                        if !std::mem::replace(&mut self.watchers[watcher.0 as usize].1, true) {
                            self.woken.push_back(watcher);
                        }
                    }
                }
            }
        }
    }
}
