//! Following control through blocks, regions and calls.
//!
//! The ops of a block are first looked at when control reaches it. When control is seen to take an edge, the values
//! that the edge passes are connected to those that receive them, once; from then on facts spread without the ops.

use std::collections::VecDeque;
use std::rc::Rc;

use stratir_core::interfaces::{Branch, Call, FunctionLike, RegionBranch, RegionSuccessor, RegionTerminator};
use stratir_core::{Attribute, Block, Context, HashMap, HashSet, Ir, Op, Operands, Region, Result, Value};

use super::callers::Callers;
use super::graph::{FactGraph, Node};
use super::{ForwardAnalysis, Outcome, Solution, Transfer};

pub(super) struct Solver<'s, A: ForwardAnalysis> {
    cx: &'s Context,
    root: Op,
    analysis: &'s mut A,
    callers: Callers,
    facts: FactGraph<A::Fact>,
    blocks: HashSet<Block>,
    /// The executable blocks whose ops have not been looked at.
    new_blocks: VecDeque<Block>,
    edges: HashSet<(Block, Block)>,
    /// The edges that are taken from a region branch, or from a terminator in one.
    region_edges: HashSet<(Op, RegionSuccessor)>,
    returns: HashMap<Op, Returns>,
    operand_facts: Vec<A::Fact>,
    outcomes: Vec<Outcome<A::Fact>>,
}

/// What a function gives to its calls.
struct Returns {
    /// Returns flow in and calls read from here, so that no pair of them needs a connection of its own.
    values: Rc<[Node]>,
    calls: Vec<Op>,
    /// It may end in an op that does not say what it returns.
    is_opaque: bool,
}

impl<'s, A: ForwardAnalysis> Solver<'s, A> {
    pub(super) fn new(cx: &'s Context, root: Op, analysis: &'s mut A) -> Self {
        Self {
            cx,
            root,
            analysis,
            callers: Callers::new(cx, root),
            facts: FactGraph::new(),
            blocks: HashSet::default(),
            new_blocks: VecDeque::new(),
            edges: HashSet::default(),
            region_edges: HashSet::default(),
            returns: HashMap::default(),
            operand_facts: Vec::new(),
            outcomes: Vec::new(),
        }
    }

    pub(super) fn run(mut self, ir: &mut Ir<'_>) -> Result<Solution<A::Fact>> {
        let cx = self.cx;
        self.enter_unknown_regions(self.root);
        loop {
            self.facts.spread();
            if let Some(block) = self.new_blocks.pop_front() {
                block.ops(cx).try_for_each(|op| self.discover(ir, op))?;
            } else if let Some(op) = self.facts.next_woken() {
                self.evaluate(ir, op)?;
            } else {
                return Ok(Solution { facts: self.facts, blocks: self.blocks, edges: self.edges });
            }
        }
    }

    /// Does what is done once for an op that may run.
    fn discover(&mut self, ir: &mut Ir<'_>, op: Op) -> Result<()> {
        let cx = self.cx;
        let is_region_branch = op.interface::<dyn RegionBranch>(cx).is_some();
        if op.region_count(cx) != 0 && !is_region_branch {
            let waits_for_calls = op.interface::<dyn FunctionLike>(cx).is_some() && self.callers.are_all_known(cx, op);
            if !waits_for_calls {
                self.enter_unknown_regions(op);
            }
        }
        if let Some(call) = op.interface::<dyn Call>(cx) {
            self.follow_call(op, call.call_arguments(cx));
        }
        let exited = self.exited_op(op);
        if let Some(function) = exited.filter(|parent| parent.interface::<dyn FunctionLike>(cx).is_some()) {
            self.follow_return(op, function);
        }
        if is_region_branch || exited.is_some() || op.result_count(cx) != 0 || op.successor_count(cx) != 0 {
            self.facts.watch(op, op.operands(cx));
            self.evaluate(ir, op)?;
        }
        Ok(())
    }

    /// The op whose region control leaves after `op`.
    fn exited_op(&self, op: Op) -> Option<Op> {
        let cx = self.cx;
        (op.next(cx).is_none() && op.successor_count(cx) == 0).then(|| op.parent_op(cx))?
    }

    /// Does what depends on the facts of an op's operands.
    fn evaluate(&mut self, ir: &mut Ir<'_>, op: Op) -> Result<()> {
        let cx = self.cx;
        self.operand_facts.clear();
        for operand in op.operands(cx) {
            if self.facts.of_value(operand).is_none() && self.is_outside(operand) {
                self.set_unknown([operand]);
            }
            let Some(fact) = self.facts.of_value(operand) else { return Ok(()) };
            self.operand_facts.push(fact.clone());
        }
        if let Some(branch) = op.interface::<dyn RegionBranch>(cx) {
            for successor in branch.entry_successors(cx, &self.constants(op)) {
                self.follow_region_edge(op, op, successor, branch.entry_operands(cx, successor));
            }
        } else if op.result_count(cx) != 0 && op.interface::<dyn Call>(cx).is_none() {
            self.transfer(ir, op)?;
        }
        if op.successor_count(cx) != 0 {
            self.follow_branch(op);
        } else if let Some(parent) = self.exited_op(op).filter(|&parent| parent != self.root) {
            self.follow_region_exit(op, parent);
        }
        Ok(())
    }

    /// Whether a value comes from above a root that is not isolated.
    fn is_outside(&self, value: Value) -> bool {
        let cx = self.cx;
        let holder = || value.parent_region(cx)?.parent_op(cx);
        !self.root.is_isolated_from_above(cx) && holder().is_none_or(|holder| !self.root.is_ancestor_of(cx, holder))
    }

    /// The constants among the operands of the op that is being evaluated.
    fn constants(&self, op: Op) -> Vec<Option<Attribute>> {
        let operands = op.operands(self.cx).zip(&self.operand_facts);
        operands.map(|(value, fact)| self.analysis.constant(self.cx, value, fact)).collect()
    }

    fn transfer(&mut self, ir: &mut Ir<'_>, op: Op) -> Result<()> {
        let mut outcomes = std::mem::take(&mut self.outcomes);
        outcomes.resize(op.result_count(self.cx), Outcome::Unknown);
        self.analysis.transfer(ir, op, &mut Transfer { operands: &self.operand_facts, results: &mut outcomes })?;
        for (result, outcome) in op.results(self.cx).zip(outcomes.drain(..)) {
            match outcome {
                Outcome::Fact(fact) => {
                    let node = self.facts.node(result);
                    self.facts.join(node, &fact);
                }
                Outcome::SameAs(value) if value != result => self.connect([value], [result]),
                Outcome::SameAs(_) | Outcome::Unknown => self.set_unknown([result]),
            }
        }
        self.outcomes = outcomes;
        Ok(())
    }

    fn set_unknown(&mut self, values: impl IntoIterator<Item = Value>) {
        for value in values {
            let (node, fact) = (self.facts.node(value), self.analysis.unknown(self.cx, value));
            self.facts.join(node, &fact);
        }
    }

    /// Connects values pairwise. A target is unknown if it has no source, or one of another type.
    fn connect(&mut self, sources: impl IntoIterator<Item = Value>, targets: impl IntoIterator<Item = Value>) {
        let (cx, mut sources) = (self.cx, sources.into_iter());
        for target in targets {
            match sources.next() {
                Some(source) if source.ty(cx) == target.ty(cx) && !self.is_outside(source) => {
                    let (from, to) = (self.facts.node(source), self.facts.node(target));
                    self.facts.connect(from, to);
                }
                _ => self.set_unknown([target]),
            }
        }
    }

    fn reach(&mut self, block: Block) {
        if self.blocks.insert(block) {
            self.new_blocks.push_back(block);
        }
    }

    /// Any region of `op` may run, with any arguments.
    fn enter_unknown_regions(&mut self, op: Op) {
        let cx = self.cx;
        for entry in op.regions(cx).filter_map(|region| region.entry_block(cx)) {
            self.set_unknown(entry.arguments(cx));
            self.reach(entry);
        }
    }

    fn follow_branch(&mut self, op: Op) {
        let cx = self.cx;
        let Some(block) = op.parent_block(cx) else { return };
        let branch = op.interface::<dyn Branch>(cx);
        let taken = branch.and_then(|branch| branch.successor_for_constants(cx, &self.constants(op)));
        let is_new =
            |target: Block| taken.is_none_or(|taken| taken == target) && !self.edges.contains(&(block, target));
        // An edge joins two blocks, so it stands for every successor of the op that names its target.
        let new: Vec<_> = op.successors(cx).enumerate().filter(|&(_, target)| is_new(target)).collect();
        for (index, target) in new {
            let produced = branch.map_or(usize::MAX, |branch| branch.produced_argument_count(cx, index));
            self.set_unknown(target.arguments(cx).take(produced));
            if let Some(branch) = branch {
                self.connect(branch.successor_operands(cx, index), target.arguments(cx).skip(produced));
            }
            self.edges.insert((block, target));
            self.reach(target);
        }
    }

    fn follow_region_exit(&mut self, last: Op, parent: Op) {
        let cx = self.cx;
        let (Some(branch), Some(region)) = (parent.interface::<dyn RegionBranch>(cx), last.parent_region(cx)) else {
            return;
        };
        let terminator = last.interface::<dyn RegionTerminator>(cx);
        let narrowed = terminator.and_then(|terminator| terminator.successors_for_constants(cx, &self.constants(last)));
        for successor in narrowed.unwrap_or_else(|| branch.region_successors(cx, region)) {
            self.follow_region_edge(parent, last, successor, last.forwarded_operands(cx));
        }
    }

    /// Control goes from `source`, which is `op` or ends one of its regions, to `successor`.
    fn follow_region_edge(&mut self, op: Op, source: Op, successor: RegionSuccessor, passed: Option<Operands<'_>>) {
        let cx = self.cx;
        let Some(branch) = op.interface::<dyn RegionBranch>(cx) else { return };
        // A region branch that ends a region has two kinds of edges, which must not be mistaken for each other.
        let is_ambiguous = source != op && source.region_count(cx) != 0;
        if !is_ambiguous && !self.region_edges.insert((source, successor)) {
            return;
        }
        let inputs = branch.successor_inputs(cx, successor);
        let defined = match successor {
            RegionSuccessor::Parent => op.results(cx).to_vec(),
            RegionSuccessor::Region(region) => self.enter(region),
        };
        if defined.len() != inputs.len() {
            let inputs: HashSet<_> = inputs.iter().collect();
            self.set_unknown(defined.into_iter().filter(|value| !inputs.contains(value)));
        }
        self.connect(passed.into_iter().flatten(), inputs);
    }

    /// Reaches the entry of a region, and gives its arguments.
    fn enter(&mut self, region: Region) -> Vec<Value> {
        region.entry_block(self.cx).into_iter().for_each(|entry| self.reach(entry));
        region.arguments(self.cx).collect()
    }

    fn follow_call(&mut self, call: Op, arguments: Operands<'_>) {
        let cx = self.cx;
        let Some(function) = self.callers.callee(cx, call) else { return self.set_unknown(call.results(cx)) };
        let parameters = self.enter(function.region(cx, 0));
        self.connect(arguments, parameters);
        let types = function.interface::<dyn FunctionLike>(cx).map(|function| function.output_types(cx).into_owned());
        if !call.result_types(cx).eq(types.unwrap_or_default()) {
            return self.set_unknown(call.results(cx));
        }
        let returns = self.returns(function);
        if returns.is_opaque {
            return self.set_unknown(call.results(cx));
        }
        returns.calls.push(call);
        for (&returned, result) in Rc::clone(&returns.values).iter().zip(call.results(cx)) {
            let result = self.facts.node(result);
            self.facts.connect(returned, result);
        }
    }

    fn follow_return(&mut self, last: Op, function: Op) {
        let cx = self.cx;
        let returns = self.returns(function);
        match last.forwarded_operands(cx).filter(|operands| operands.len() == returns.values.len()) {
            Some(operands) => {
                for (&returned, operand) in Rc::clone(&returns.values).iter().zip(operands) {
                    let operand = self.facts.node(operand);
                    self.facts.connect(operand, returned);
                }
            }
            None => {
                returns.is_opaque = true;
                std::mem::take(&mut returns.calls).into_iter().for_each(|call| self.set_unknown(call.results(cx)));
            }
        }
    }

    fn returns(&mut self, function: Op) -> &mut Returns {
        let cx = self.cx;
        self.returns.entry(function).or_insert_with(|| {
            let count = function.interface::<dyn FunctionLike>(cx).map_or(0, |it| it.output_types(cx).len());
            Returns { values: (0..count).map(|_| self.facts.add_node()).collect(), calls: Vec::new(), is_opaque: false }
        })
    }
}
