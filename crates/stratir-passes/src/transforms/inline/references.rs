//! Counting the references to functions, so that one is removed with its last use.

use std::collections::hash_map::Entry;

use stratir_core::interfaces::Symbol;
use stratir_core::limits::with_stack;
use stratir_core::symbols::{SymbolTables, symbol_references};
use stratir_core::{Context, HashMap, Op};

use super::call_graph::{CallGraph, Node};
use crate::dataflow::is_hidden_in;

type Counts = HashMap<Node, usize>;

#[derive(Default)]
struct Function {
    /// Whether it may go once nothing refers to it.
    is_discardable: bool,
    references: usize,
    /// What its own attributes refer to.
    from_attributes: Counts,
    /// What its body refers to.
    from_body: Counts,
    /// How many ops its body has.
    size: usize,
}

pub(super) struct References {
    functions: Vec<Function>,
}

/// Finds the functions that some ops refer to.
struct Scan<'s> {
    cx: &'s Context,
    graph: &'s CallGraph,
    tables: &'s mut SymbolTables,
    found: Counts,
    size: usize,
}

impl Scan<'_> {
    fn attributes(&mut self, op: Op, table: Option<Op>) {
        for reference in symbol_references(self.cx, op) {
            let symbol = table.and_then(|table| self.tables.lookup_in(self.cx, table, reference));
            if let Some(node) = symbol.and_then(|symbol| self.graph.node(symbol)) {
                *self.found.entry(node).or_default() += 1;
            }
        }
    }

    /// An unregistered op is taken not to be a symbol table, which can only keep more functions alive.
    fn regions(&mut self, holder: Op, table: Option<Op>) {
        let cx = self.cx;
        let table = if holder.is_symbol_table(cx) { Some(holder) } else { table };
        for op in holder.regions(cx).flat_map(|region| region.ops(cx)) {
            self.size += 1;
            if op.region_count(cx) == 0 {
                self.attributes(op, table);
            } else if self.graph.node(op).is_none() {
                self.attributes(op, table);
                with_stack(|| self.regions(op, table));
            }
        }
    }
}

impl References {
    pub(super) fn new(cx: &Context, root: Op, graph: &CallGraph, tables: &mut SymbolTables) -> Self {
        let mut outside = Scan { cx, graph, tables, found: Counts::default(), size: 0 };
        outside.regions(root, None);
        let describe = |node: Node| {
            let op = graph.function(node);
            let is_discardable = !outside.found.contains_key(&node)
                && is_hidden_in(cx, op, root)
                && op.interface::<dyn Symbol>(cx).is_some_and(|symbol| symbol.can_discard_when_unused(cx));
            Function { is_discardable, ..Function::default() }
        };
        let mut this = Self { functions: (0..graph.len()).map(describe).collect() };
        (0..graph.len()).for_each(|node| this.recount(cx, node, graph, tables));
        this
    }

    /// Looks at a function anew.
    pub(super) fn recount(&mut self, cx: &Context, node: Node, graph: &CallGraph, tables: &mut SymbolTables) {
        self.forget(node);
        let op = graph.function(node);
        let table = op.ancestors(cx).skip(1).find(|op| op.is_symbol_table(cx));
        let mut scan = Scan { cx, graph, tables, found: Counts::default(), size: 0 };
        scan.attributes(op, table);
        let from_attributes = std::mem::take(&mut scan.found);
        scan.regions(op, table);
        for (&target, count) in from_attributes.iter().chain(&scan.found) {
            self.functions[target].references += count;
        }
        let function = &mut self.functions[node];
        (function.from_attributes, function.from_body, function.size) = (from_attributes, scan.found, scan.size);
    }

    /// Stops counting the references from a function.
    pub(super) fn forget(&mut self, node: Node) {
        let function = &mut self.functions[node];
        let counts = [&mut function.from_attributes, &mut function.from_body].map(std::mem::take);
        counts.into_iter().flatten().for_each(|(target, count)| self.functions[target].references -= count);
    }

    /// Notes that a call in `caller`, which referred to `dropped`, has given way to `added` ops from `callee`.
    pub(super) fn note_inlined(&mut self, caller: Node, callee: Node, dropped: &[Node], added: usize) {
        let mut counts = std::mem::take(&mut self.functions[caller].from_body);
        for &target in dropped {
            let Entry::Occupied(mut count) = counts.entry(target) else { continue };
            self.functions[target].references -= 1;
            *count.get_mut() -= 1;
            // Counts of zero would pile up along a chain of calls.
            if *count.get() == 0 {
                count.remove();
            }
        }
        let inlined = std::mem::take(&mut self.functions[callee].from_body);
        for (&target, count) in &inlined {
            *counts.entry(target).or_default() += count;
            self.functions[target].references += count;
        }
        self.functions[callee].from_body = inlined;
        let caller = &mut self.functions[caller];
        (caller.from_body, caller.size) = (counts, (caller.size + added).saturating_sub(1));
    }

    /// Whether the function may be discarded, and has just so many references.
    pub(super) fn is_discardable_with(&self, node: Node, references: usize) -> bool {
        self.functions[node].is_discardable && self.functions[node].references == references
    }

    pub(super) fn size(&self, node: Node) -> usize {
        self.functions[node].size
    }
}
