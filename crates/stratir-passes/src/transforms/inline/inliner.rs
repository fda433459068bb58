//! Choosing the calls to inline within one component of the call graph.

use stratir_core::interfaces::{Call, Callee};
use stratir_core::limits::MAX_INLINED_OPS;
use stratir_core::symbols::{SymbolTables, symbol_references};
use stratir_core::{AttributeKind, Block, Context, Ir, Op, Result, bail_op};

use super::call_graph::{CallGraph, Node};
use super::references::References;
use crate::inlining::{self, CalleeBody, Refusal};

#[derive(Clone, Copy)]
struct Candidate {
    call: Op,
    caller: Node,
    callee: Node,
    /// The candidate whose inlining brought this call along.
    origin: Option<usize>,
}

pub(super) struct Inliner {
    pub(super) graph: CallGraph,
    tables: SymbolTables,
    references: References,
    is_dead: Vec<bool>,
    /// For each function, the op that last kept it from being inlined.
    suspects: Vec<Option<Op>>,
    /// The largest size of a callee as a percentage of its caller's.
    threshold: u32,
    /// How many more ops may be inlined. Each level of calls can multiply them.
    budget: usize,
}

impl Inliner {
    pub(super) fn new(cx: &Context, root: Op, threshold: u32) -> Self {
        let mut tables = SymbolTables::new();
        let graph = CallGraph::new(cx, root, &mut tables);
        let references = References::new(cx, root, &graph, &mut tables);
        let size: usize = (0..graph.len()).map(|node| references.size(node)).sum();
        let budget = MAX_INLINED_OPS.max(size.saturating_mul(16));
        let (is_dead, suspects) = (vec![false; graph.len()], vec![None; graph.len()]);
        Self { graph, tables, references, is_dead, suspects, threshold, budget }
    }

    pub(super) fn is_dead(&self, node: Node) -> bool {
        self.is_dead[node]
    }

    /// Takes note of a function that something else has changed.
    pub(super) fn recount(&mut self, cx: &Context, node: Node) {
        self.references.recount(cx, node, &self.graph, &mut self.tables);
    }

    /// Inlines the calls in some functions, and those that this brings along. Says whether there were any.
    pub(super) fn inline_calls(&mut self, ir: &mut Ir<'_>, component: &[Node]) -> Result<bool> {
        let cx = ir.context();
        let mut candidates = Vec::new();
        for &node in component {
            self.is_dead[node] |= self.references.is_discardable_with(node, 0);
            if !self.is_dead[node] {
                let blocks = self.graph.function(node).region(cx, 0).blocks(cx).collect();
                self.collect(cx, blocks, node, None, &mut candidates);
            }
        }
        let (mut index, mut has_inlined) = (0, false);
        while index < candidates.len() {
            if self.should_inline(&candidates, candidates[index]) {
                has_inlined |= self.try_inline(ir, index, &mut candidates)?;
            }
            index += 1;
        }
        Ok(has_inlined)
    }

    fn collect(
        &mut self,
        cx: &Context,
        mut blocks: Vec<Block>,
        caller: Node,
        origin: Option<usize>,
        candidates: &mut Vec<Candidate>,
    ) {
        while let Some(block) = blocks.pop() {
            for op in block.ops(cx) {
                if let Some(call) = op.interface::<dyn Call>(cx) {
                    // The references in a body from another symbol table would mean something else here.
                    let is_local = matches!(call.called(cx), Callee::Symbol(reference)
                        if matches!(reference.kind(cx), AttributeKind::SymbolRef { nested: [], .. }));
                    let callee = is_local.then(|| self.graph.node(self.tables.resolve_callee(cx, op)?)).flatten();
                    candidates.extend(callee.map(|callee| Candidate { call: op, caller, callee, origin }));
                } else if op.region_count(cx) != 0 && self.graph.node(op).is_none() {
                    blocks.extend(op.regions(cx).flat_map(|region| region.blocks(cx)));
                }
            }
        }
    }

    fn should_inline(&self, candidates: &[Candidate], Candidate { caller, callee, origin, .. }: Candidate) -> bool {
        let mut history = std::iter::successors(origin, |&earlier| candidates[earlier].origin);
        let is_recursive = self.graph.has_edge(callee, callee)
            || self.graph.has_edge(callee, caller)
            || history.any(|earlier| candidates[earlier].callee == callee);
        let percentage = (self.references.size(callee) * 100).checked_div(self.references.size(caller));
        let is_profitable = match self.threshold {
            0 => false,
            u32::MAX => true,
            threshold => percentage.unwrap_or(0) <= threshold as usize,
        };
        !self.is_dead[caller] && !is_recursive && is_profitable && !self.graph.has_nested_functions(callee)
    }

    fn try_inline(&mut self, ir: &mut Ir<'_>, index: usize, candidates: &mut Vec<Candidate>) -> Result<bool> {
        let (cx, Candidate { call, caller, callee, .. }) = (ir.context(), candidates[index]);
        let site = match inlining::check(cx, call, self.graph.function(callee), self.suspects[callee]) {
            Ok(site) => site,
            Err(refusal) => {
                if let Refusal::Op(op) = refusal {
                    self.suspects[callee] = Some(op);
                }
                return Ok(false);
            }
        };
        let size = self.references.size(callee);
        let Some(budget) = self.budget.checked_sub(size) else {
            bail_op!(
                cx,
                call,
                "cannot be inlined: the pass has reached its limit on inlined ops; set 'inlining-threshold'"
            );
        };
        self.budget = budget;

        let symbols = symbol_references(cx, call).into_iter().map(|it| self.tables.lookup_nearest(cx, call, it));
        let dropped: Vec<Node> = symbols.filter_map(|symbol| self.graph.node(symbol?)).collect();
        let is_last_call = self.references.is_discardable_with(callee, 1);
        let body = if is_last_call { CalleeBody::Move } else { CalleeBody::Clone };
        let loses_return = site.source().single_block(cx).is_some();
        let location_count = inlining::inline_at(ir, &site, body, |blocks| {
            self.collect(cx, blocks.to_vec(), caller, Some(index), candidates);
        })?;
        // A deep call stack costs as much to extend as ops do to clone.
        self.budget = self.budget.saturating_sub(location_count.saturating_sub(size));
        self.references.note_inlined(caller, callee, &dropped, size.saturating_sub(loses_return.into()));
        if is_last_call {
            self.references.forget(callee);
            self.is_dead[callee] = true;
        }
        Ok(true)
    }

    /// Erases the functions that have turned out to be unused.
    pub(super) fn erase_dead(self, ir: &mut Ir<'_>) -> Result<()> {
        // Last to first, so that a nested function goes before the one around it.
        let mut dead = (0..self.graph.len()).rev().filter(|&node| self.is_dead[node]);
        dead.try_for_each(|node| ir.erase_op(self.graph.function(node)))
    }
}
