//! The driver that folds and rewrites until nothing changes.
//!
//! Which op is visited when decides which patterns get to match and where constants end up, and so shows in the output.
//! The order here is MLIR's.

use std::rc::Rc;

use stratir_core::define::Folded;
use stratir_core::limits::{MAX_REWRITES_PER_OP, MIN_REWRITES, with_stack};
use stratir_core::{Attribute, Context, Error, Ir, Op, Region, Result};

use super::dead_ops::DeadOps;
use super::patterns::Matcher;
use super::simplify::{erase_unreachable_blocks, simplify_region};
use super::worklist::Worklist;
use super::{ConstantPool, PatternSet, RegionSimplification};

/// Which ops a [`GreedyDriver`] may visit.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Strictness {
    /// All that a change affects.
    AnyOp,
    /// Those that it began with, and those that are inserted while it runs.
    ExistingAndNewOps,
    /// Only those that it began with.
    ExistingOps,
}

/// How a run of a [`GreedyDriver`] ended.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct GreedyOutcome {
    changed: bool,
    converged: bool,
    gave_up: bool,
}

impl GreedyOutcome {
    const UNCHANGED: Self = Self { changed: false, converged: true, gave_up: false };

    /// Whether the IR has changed.
    pub fn changed(self) -> bool {
        self.changed
    }

    /// Whether it ended because nothing was left to do, and not at a limit.
    pub fn converged(self) -> bool {
        self.converged
    }

    /// Whether it ended at the limit that stops patterns which undo each other. The IR is left as the last of them
    /// made it.
    pub fn gave_up(self) -> bool {
        self.gave_up
    }
}

/// Erases dead ops, folds and applies patterns until nothing changes: MLIR's `applyPatternsGreedily`.
///
/// Each iteration hoists and uniques constants, visits every op, visits again whatever a change may affect, and then
/// simplifies the regions. A run always ends: `docs/limits.md` says after how many rewrites.
#[derive(Clone, Copy, Debug)]
#[must_use = "a driver does nothing until it is run"]
pub struct GreedyDriver {
    top_down: bool,
    max_iterations: Option<u64>,
    max_rewrites: Option<u64>,
    region_simplification: RegionSimplification,
    strictness: Strictness,
    fold: bool,
    cse_constants: bool,
}

impl Default for GreedyDriver {
    fn default() -> Self {
        Self {
            top_down: false,
            max_iterations: Some(10),
            max_rewrites: None,
            region_simplification: RegionSimplification::Aggressive,
            strictness: Strictness::AnyOp,
            fold: true,
            cse_constants: true,
        }
    }
}

impl GreedyDriver {
    /// A driver with the defaults of MLIR's `GreedyRewriteConfig`.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets whether ops are first visited from the first to the last. By default they are from the last to the first.
    pub fn top_down(self, top_down: bool) -> Self {
        Self { top_down, ..self }
    }

    /// Sets how many iterations there may be: 10 by default.
    pub fn max_iterations(self, max_iterations: impl Into<Option<u64>>) -> Self {
        Self { max_iterations: max_iterations.into(), ..self }
    }

    /// Sets how often patterns may apply in one iteration. By default there is no such limit.
    pub fn max_rewrites(self, max_rewrites: impl Into<Option<u64>>) -> Self {
        Self { max_rewrites: max_rewrites.into(), ..self }
    }

    /// Sets how regions are simplified after each iteration: aggressively by default.
    pub fn region_simplification(self, region_simplification: RegionSimplification) -> Self {
        Self { region_simplification, ..self }
    }

    /// Sets which ops may be visited: any by default.
    pub fn strictness(self, strictness: Strictness) -> Self {
        Self { strictness, ..self }
    }

    /// Sets whether ops are folded, as they are by default.
    pub fn fold(self, fold: bool) -> Self {
        Self { fold, ..self }
    }

    /// Sets whether constants are hoisted and uniqued, as they are by default.
    pub fn cse_constants(self, cse_constants: bool) -> Self {
        Self { cse_constants, ..self }
    }

    /// Rewrites what is inside `op`, but not `op` itself.
    pub fn run(&self, ir: &mut Ir<'_>, op: Op, patterns: &PatternSet) -> Result<GreedyOutcome> {
        op.check(ir)?;
        op.regions(ir.context()).try_fold(GreedyOutcome::UNCHANGED, |all, region| {
            let one = self.run_on_region(ir, region, patterns)?;
            Ok(GreedyOutcome {
                changed: all.changed || one.changed,
                converged: all.converged && one.converged,
                gave_up: all.gave_up || one.gave_up,
            })
        })
    }

    /// Rewrites what is inside one region.
    pub fn run_on_region(&self, ir: &mut Ir<'_>, region: Region, patterns: &PatternSet) -> Result<GreedyOutcome> {
        region.check(ir)?;
        self.listening(ir, Some(region), patterns, |run, ir| run.iterate(ir, region))
    }

    /// Rewrites `ops`, last first, and whatever their changes affect in the innermost region that holds them all.
    /// There is one iteration, which neither gathers constants nor simplifies regions.
    pub fn run_on_ops(&self, ir: &mut Ir<'_>, ops: &[Op], patterns: &PatternSet) -> Result<GreedyOutcome> {
        let cx = ir.context();
        ops.iter().try_for_each(|op| op.check(cx))?;
        self.listening(ir, common_region(cx, ops), patterns, |run, ir| {
            for &op in ops {
                run.worklist.allow(op);
                run.worklist.push(op);
            }
            run.grant_budget(ops.iter().map(|&op| op.walk(cx).collect_ops().len() as u64).sum());
            run.drain(ir)?;
            Ok(run.worklist.is_empty(cx))
        })
    }

    /// Runs `drive`, which tells whether it converged, with a worklist as the listener of `ir`.
    fn listening<'c>(
        &self,
        ir: &mut Ir<'c>,
        scope: Option<Region>,
        patterns: &PatternSet,
        drive: impl FnOnce(&mut Run<'_, 'c>, &mut Ir<'c>) -> Result<bool>,
    ) -> Result<GreedyOutcome> {
        let worklist = Rc::new(Worklist::new(scope, self.strictness, ir.set_listener(None)));
        ir.set_listener(Some(worklist.clone()));
        let mut run = Run {
            driver: self,
            matcher: Matcher::new(patterns),
            worklist: &worklist,
            constants: ConstantPool::new(),
            operand_constants: Vec::new(),
            budget: MIN_REWRITES,
            changed: false,
        };
        let converged = ir.at(None, |ir| drive(&mut run, ir));
        ir.set_listener(worklist.outer.clone());
        converged.map(|converged| GreedyOutcome { changed: run.changed, converged, gave_up: run.budget == 0 })
    }
}

fn common_region(cx: &Context, ops: &[Op]) -> Option<Region> {
    ops.iter().try_fold(ops.first()?.parent_region(cx)?, |region, &op| {
        std::iter::successors(Some(region), |region| region.parent_region(cx))
            .find(|region| region.ancestor_of(cx, op).is_some())
    })
}

/// What filling the worklist has seen.
#[derive(Default)]
struct Census {
    ops: u64,
    has_several_blocks: bool,
}

struct Run<'r, 'c> {
    driver: &'r GreedyDriver,
    matcher: Matcher<'r>,
    worklist: &'r Worklist<'c>,
    constants: ConstantPool,
    /// A buffer for folding.
    operand_constants: Vec<Option<Attribute>>,
    /// How many more folds, rewrites and iterations there may be.
    budget: u64,
    changed: bool,
}

impl Run<'_, '_> {
    fn grant_budget(&mut self, op_count: u64) {
        self.budget += op_count * MAX_REWRITES_PER_OP;
    }

    /// Tells whether it converged.
    fn iterate(&mut self, ir: &mut Ir<'_>, region: Region) -> Result<bool> {
        if self.driver.strictness != Strictness::AnyOp {
            region.walk(ir).ops(|op| self.worklist.allow(op));
        }
        for iteration in 0..self.driver.max_iterations.unwrap_or(u64::MAX) {
            self.worklist.clear();
            self.constants.clear();
            let mut census = Census::default();
            self.seed_region(ir, region, &mut census)?;
            if self.driver.top_down {
                self.worklist.reverse();
            }
            if iteration == 0 {
                self.grant_budget(census.ops);
            }

            // Patterns need not cope with what only unreachable code may do, such as an op that uses its own result.
            let mut progressed = census.has_several_blocks && erase_unreachable_blocks(ir, region)?;
            progressed |= self.drain(ir)?;
            if !region.is_live(ir) {
                return Err(Error::new("a pattern erased the region that was being rewritten"));
            }
            let simplified = simplify_region(ir, region, self.driver.region_simplification)?;
            self.changed |= progressed || simplified.changed();
            if !progressed && !simplified.ops_or_blocks {
                return Ok(true);
            }
            self.budget = self.budget.saturating_sub(1);
            if self.budget == 0 {
                break;
            }
        }
        Ok(false)
    }

    /// Gathers the constants of a region, and pushes its ops: in pre-order for a top-down run, else in post-order.
    fn seed_region(&mut self, ir: &mut Ir<'_>, region: Region, census: &mut Census) -> Result<()> {
        let cx = ir.context();
        census.has_several_blocks |= region.entry_block(cx) != region.last_block(cx);
        for block in region.blocks(cx) {
            for op in block.ops(cx) {
                census.ops += 1;
                op.look_past(cx);
                if self.driver.cse_constants
                    && let Some(constant) = op.as_constant(cx)
                {
                    let (kept, changed) = self.constants.insert_known(ir, op, constant)?;
                    self.changed |= changed;
                    if kept != op {
                        continue;
                    }
                }
                if self.driver.top_down {
                    self.worklist.push(op);
                }
                if op.region_count(cx) != 0 {
                    with_stack(|| op.regions(cx).try_for_each(|region| self.seed_region(ir, region, census)))?;
                }
                if !self.driver.top_down {
                    self.worklist.push_with_ancestors(cx, op);
                }
            }
        }
        Ok(())
    }

    /// Visits ops until the worklist is empty or a limit is reached, and tells whether any changed.
    fn drain(&mut self, ir: &mut Ir<'_>) -> Result<bool> {
        let cx = ir.context();
        let (mut changed, mut rewrites_left) = (false, self.driver.max_rewrites.unwrap_or(u64::MAX));
        let mut dead_ops = DeadOps::default();
        while rewrites_left != 0 && self.budget != 0 {
            let Some(op) = self.worklist.pop(cx) else { break };
            // In a graph region such an op may fold, but a pattern would replace it with itself.
            let takes_own_result = op.inspect_operands(cx, &mut self.operand_constants);
            if !op.is_used(cx) && dead_ops.would_be_trivially_dead(cx, op) {
                ir.erase_op(op)?;
            } else if (takes_own_result && may_be_unreachable(cx, op)) || holds_use_of_itself(cx, op) {
                continue;
            } else if self.driver.fold && self.fold(ir, op)? {
                self.budget -= 1;
            } else if !takes_own_result && self.matcher.rewrite(ir, op)? {
                self.budget -= 1;
                rewrites_left -= 1;
            } else {
                continue;
            }
            dead_ops.note_change();
            changed = true;
        }
        self.changed |= changed;
        Ok(changed)
    }

    #[inline]
    fn fold(&mut self, ir: &mut Ir<'_>, op: Op) -> Result<bool> {
        let cx = ir.context();
        // A constant folds to itself, and would be made again for ever.
        if op.as_constant(cx).is_some() {
            return Ok(false);
        }
        match ir.fold_with(op, &self.operand_constants)? {
            None => Ok(false),
            Some(Folded::InPlace) => {
                ir.notify_modified(op);
                Ok(true)
            }
            Some(folded) => ir.replace_with_folded(op, &folded),
        }
    }
}

/// Whether `op` is in a block that a rewrite may have cut off. If it takes its own result there, patterns that look
/// through an operand would never get to the end of it.
fn may_be_unreachable(cx: &Context, op: Op) -> bool {
    op.parent_block(cx).is_some_and(|block| !block.is_entry(cx))
}

/// Whether a region of `op` uses a result of `op`, as it may in a graph region. Patterns that inline the region would
/// define that result as itself.
#[inline]
fn holds_use_of_itself(cx: &Context, op: Op) -> bool {
    let may_have_cycles =
        || may_be_unreachable(cx, op) || op.parent_region(cx).is_some_and(|region| !region.has_ssa_dominance(cx));
    let is_inside = |user: Op| user.parent_block(cx) != op.parent_block(cx) && op.is_ancestor_of(cx, user);
    op.region_count(cx) != 0 && may_have_cycles() && op.users(cx).any(is_inside)
}
