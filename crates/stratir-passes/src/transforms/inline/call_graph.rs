//! The graph of which function calls which, as it is before any inlining.

use stratir_core::interfaces::{Call, FunctionLike};
use stratir_core::limits::with_stack;
use stratir_core::symbols::SymbolTables;
use stratir_core::{Context, HashMap, HashSet, Op};

/// The number of a function with a body, in the order of the IR.
pub(super) type Node = usize;

#[derive(Default)]
pub(super) struct CallGraph {
    functions: Vec<Op>,
    nodes: HashMap<Op, Node>,
    /// For each function, those that are nested in it and then those that it calls.
    edges: Vec<Vec<Node>>,
    edge_set: HashSet<(Node, Node)>,
    parents: HashSet<Node>,
}

impl CallGraph {
    pub(super) fn new(cx: &Context, root: Op, tables: &mut SymbolTables) -> Self {
        let (mut graph, mut calls) = (Self::default(), Vec::new());
        graph.scan(cx, root, None, &mut calls);
        for (caller, call) in calls {
            if let Some(callee) = tables.resolve_callee(cx, call).and_then(|callee| graph.node(callee)) {
                graph.add_edge(caller, callee);
            }
        }
        graph
    }

    fn scan(&mut self, cx: &Context, holder: Op, around: Option<Node>, calls: &mut Vec<(Node, Op)>) {
        for op in holder.regions(cx).flat_map(|region| region.ops(cx)) {
            if op.interface::<dyn Call>(cx).is_some() {
                calls.extend(around.map(|caller| (caller, op)));
            } else if op.regions(cx).any(|region| !region.is_empty(cx)) {
                let function = op.interface::<dyn FunctionLike>(cx).map(|_| self.add_node(op, around));
                with_stack(|| self.scan(cx, op, function.or(around), calls));
            }
        }
    }

    fn add_node(&mut self, function: Op, parent: Option<Node>) -> Node {
        let node = self.functions.len();
        self.functions.push(function);
        self.edges.push(Vec::new());
        self.nodes.insert(function, node);
        if let Some(parent) = parent {
            self.parents.insert(parent);
            self.add_edge(parent, node);
        }
        node
    }

    fn add_edge(&mut self, from: Node, to: Node) {
        if self.edge_set.insert((from, to)) {
            self.edges[from].push(to);
        }
    }

    pub(super) fn len(&self) -> usize {
        self.functions.len()
    }

    pub(super) fn node(&self, function: Op) -> Option<Node> {
        self.nodes.get(&function).copied()
    }

    pub(super) fn function(&self, node: Node) -> Op {
        self.functions[node]
    }

    pub(super) fn has_edge(&self, from: Node, to: Node) -> bool {
        self.edge_set.contains(&(from, to))
    }

    pub(super) fn has_nested_functions(&self, node: Node) -> bool {
        self.parents.contains(&node)
    }

    /// The strongly connected components by Tarjan's algorithm, callees first.
    pub(super) fn components(&self) -> Vec<Vec<Node>> {
        const UNSEEN: usize = 0;
        const DONE: usize = usize::MAX;
        let (mut numbers, mut seen) = (vec![UNSEEN; self.len()], 0);
        let (mut components, mut open) = (Vec::new(), Vec::new());
        // Each step has a node, its edges that are left, and the lowest number that it has reached.
        let mut path: Vec<(Node, std::slice::Iter<'_, Node>, usize)> = Vec::new();
        let mut roots = 0..self.len();
        loop {
            let next = match path.last_mut() {
                Some((_, edges, _)) => edges.next().copied(),
                None => roots.next(),
            };
            let reached = match next {
                Some(node) if numbers[node] == UNSEEN => {
                    seen += 1;
                    numbers[node] = seen;
                    open.push(node);
                    path.push((node, self.edges[node].iter(), seen));
                    continue;
                }
                Some(node) => numbers[node],
                None => {
                    let Some((node, _, lowest)) = path.pop() else { return components };
                    if lowest == numbers[node] {
                        let start = open.iter().rposition(|&member| member == node).unwrap_or_default();
                        let members: Vec<_> = open.drain(start..).rev().collect();
                        members.iter().for_each(|&member| numbers[member] = DONE);
                        components.push(members);
                    }
                    lowest
                }
            };
            if let Some((_, _, lowest)) = path.last_mut() {
                *lowest = reached.min(*lowest);
            }
        }
    }
}
