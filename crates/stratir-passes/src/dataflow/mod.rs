//! Sparse forward dataflow analysis.
//!
//! An analysis says what it knows about the results of a plain op, given what it knows about the operands. [`solve`]
//! carries those facts through branches, region branches and calls until nothing changes. It is optimistic: code is
//! taken to be dead until control is seen to reach it, and a value has no fact until one flows to it.

mod callers;
mod constants;
mod control;
mod graph;

pub(crate) use callers::is_hidden_in;
pub use constants::{ConstantPropagation, ConstantValue};
use stratir_core::{Attribute, Block, Context, HashSet, Ir, Op, Result, Value};

use self::control::Solver;
use self::graph::FactGraph;

/// What an analysis knows about one value. A fact may only change a finite number of times, or solving never ends.
pub trait Lattice: Clone {
    /// Widens this fact so that it also covers `other`, and says whether that changed it.
    fn join(&mut self, other: &Self) -> bool;
}

/// An analysis whose facts flow from operands to results.
pub trait ForwardAnalysis {
    /// What it knows about a value.
    type Fact: Lattice;

    /// The fact about a value that may be anything, such as an argument of a public function.
    fn unknown(&mut self, cx: &Context, value: Value) -> Self::Fact;

    /// Works out the results of an op that is neither a call nor a region branch. It is called once every operand has
    /// a fact, and again when one changes. `ir` is there for folding, and the IR has to be left as it was.
    fn transfer(&mut self, ir: &mut Ir<'_>, op: Op, facts: &mut Transfer<'_, Self::Fact>) -> Result<()>;

    /// The constant that a value with this fact is, if any. Branches that it rules out are not followed.
    fn constant(&self, cx: &Context, value: Value, _fact: &Self::Fact) -> Option<Attribute> {
        value.as_constant(cx)
    }
}

/// The facts around one op. A result that is given nothing gets the [unknown](ForwardAnalysis::unknown) fact.
pub struct Transfer<'t, F> {
    operands: &'t [F],
    results: &'t mut [Outcome<F>],
}

#[derive(Clone)]
enum Outcome<F> {
    Unknown,
    Fact(F),
    SameAs(Value),
}

impl<'t, F> Transfer<'t, F> {
    /// The fact of each operand.
    pub fn operands(&self) -> &'t [F] {
        self.operands
    }

    /// Gives a result a fact, which is joined with any that it has. Panics if the op has no such result.
    pub fn set_result(&mut self, index: usize, fact: F) {
        self.results[index] = Outcome::Fact(fact);
    }

    /// Says that a result equals `value`, whose facts then flow to it. Panics if the op has no such result.
    pub fn forward_to_result(&mut self, index: usize, value: Value) {
        self.results[index] = Outcome::SameAs(value);
    }
}

/// What an analysis found. It describes the IR as it was then.
pub struct Solution<F> {
    facts: FactGraph<F>,
    blocks: HashSet<Block>,
    edges: HashSet<(Block, Block)>,
}

impl<F> Solution<F> {
    /// The fact about a value. One that is never computed, such as a value in dead code, has none.
    pub fn fact(&self, value: Value) -> Option<&F> {
        self.facts.of_value(value)
    }

    /// Whether control may reach a block.
    pub fn is_executable(&self, block: Block) -> bool {
        self.blocks.contains(&block)
    }

    /// Whether the terminator of `from` may branch to `to`.
    pub fn is_edge_executable(&self, from: Block, to: Block) -> bool {
        self.edges.contains(&(from, to))
    }
}

/// Runs an analysis on all that is inside `root`. Facts cross the calls of functions whose callers are all known.
pub fn solve<A: ForwardAnalysis>(ir: &mut Ir<'_>, root: Op, analysis: &mut A) -> Result<Solution<A::Fact>> {
    root.check(ir)?;
    Solver::new(ir.context(), root, analysis).run(ir)
}
