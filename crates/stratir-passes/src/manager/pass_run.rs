//! What a pass is given while it runs.

use std::any::TypeId;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use stratir_core::limits::with_stack;
use stratir_core::{HashSet, Op, Result, ensure_op};

use super::analysis::{Cache, OuterCaches};
use super::pipeline::{MAX_DEPTH, Scheduled};
use super::runner::{Frame, Runner, Target, check_anchor};
use super::{Analysis, Changed, Pipeline, ordered};

/// What one run of a pass on one op has besides the IR: analyses, statistics, output and nested pipelines.
pub struct PassRun<'r> {
    runner: &'r Runner<'r>,
    pass: &'r Arc<Scheduled>,
    op: Op,
    cache: &'r mut Cache,
    frame: Frame<'r>,
    preserved: Vec<TypeId>,
    /// What the pipelines that the pass ran have done.
    nested_changed: Changed,
}

impl<'r> PassRun<'r> {
    pub(super) fn new(
        runner: &'r Runner<'r>,
        pass: &'r Arc<Scheduled>,
        op: Op,
        cache: &'r mut Cache,
        frame: Frame<'r>,
    ) -> Self {
        Self { runner, pass, op, cache, frame, preserved: Vec::new(), nested_changed: Changed::No }
    }

    pub(super) fn finish(self, mut changed: Changed) -> Changed {
        if changed == Changed::Yes {
            self.cache.invalidate(&self.preserved);
        }
        changed |= self.nested_changed;
        changed
    }

    /// An analysis of the op that the pass runs on: the cached one, or a new one that is cached from now on.
    ///
    /// The cache is not brought up to date while the pass makes its changes, only cleared when it has finished.
    pub fn analysis<A: Analysis>(&mut self) -> Arc<A> {
        self.analysis_of(self.op)
    }

    /// Like [`analysis`](Self::analysis), for the op that the pass runs on or one inside it.
    pub fn analysis_of<A: Analysis>(&mut self, op: Op) -> Arc<A> {
        let cache = if op == self.op { &mut *self.cache } else { self.cache.nested(op) };
        cache.get().unwrap_or_else(|| {
            let (cx, instrumentations) = (self.runner.cx, &self.runner.manager.instrumentations);
            let name = short_type_name::<A>();
            instrumentations.iter().for_each(|each| each.before_analysis(cx, name, op));
            let timer = self.frame.timer.nest(name.as_ptr().addr(), || format!("(A) {name}"));
            let analysis = Arc::new(timer.time(|| A::compute(cx, op)));
            instrumentations.iter().rev().for_each(|each| each.after_analysis(cx, name, op));
            cache.insert(analysis.clone());
            analysis
        })
    }

    /// The analysis that is cached for the nearest op around this one that has it, as it was before this op's pipeline
    /// began. It cannot be computed from here, because other threads may be changing that op.
    pub fn parent_analysis<A: Analysis>(&self) -> Option<Arc<A>> {
        self.frame.outer?.get()
    }

    /// Promises that an analysis is still right after this pass's changes, so that it stays cached.
    pub fn preserve<A: Analysis>(&mut self) {
        self.preserved.push(TypeId::of::<A>());
    }

    /// A value that this pass keeps for one whole run of the pass manager, such as its patterns. There is one of each
    /// type. Threads that ask at the same moment may each call `make`, but all get the same value.
    pub fn shared<T: Send + Sync + 'static>(&self, make: impl FnOnce() -> T) -> Arc<T> {
        self.runner.shared(self.pass, make)
    }

    /// Adds to a counter.
    ///
    /// # Panics
    ///
    /// If [`PassInfo::statistic`](super::PassInfo::statistic) did not declare it.
    pub fn count(&self, statistic: &str, amount: usize) {
        let Some(index) = self.pass.info.statistics.iter().position(|(name, _)| name == statistic) else {
            panic!("the statistic '{statistic}' is not declared in the pass's `PassInfo`");
        };
        if amount != 0 {
            self.pass.counts[index].fetch_add(amount as u64, Relaxed);
        }
    }

    /// Writes to the pass manager's output, which is standard error unless it was set. What is printed for different
    /// ops comes in their order, at any thread count.
    pub fn print(&self, text: &str) {
        ordered::write(self.runner.cx, &self.runner.manager.output, text);
    }

    /// Runs a pipeline on the op that the pass runs on, or on an isolated op inside it, with the same verification,
    /// dumps and timing as the pass itself has. The listener of the pass's `Ir` is not told of the changes.
    pub fn run_pipeline(&mut self, pipeline: &Pipeline, op: Op) -> Result<Changed> {
        self.run_pipelines(&[(pipeline, op)])
    }

    /// Like [`run_pipeline`](Self::run_pipeline) for each pair, in parallel if none of the ops holds another.
    pub fn run_pipelines(&mut self, jobs: &[(&Pipeline, Op)]) -> Result<Changed> {
        let (cx, depth) = (self.runner.cx, self.frame.depth + 1);
        ensure_op!(cx, self.op, depth <= MAX_DEPTH, "has passes that run pipelines more than {} deep", MAX_DEPTH);
        for &(pipeline, op) in jobs {
            op.check(cx)?;
            ensure_op!(
                cx,
                op,
                self.op.is_ancestor_of(cx, op),
                "Trying to schedule a dynamic pipeline on an operation that isn't nested under the current operation \
                 the pass is processing"
            );
            check_anchor(cx, pipeline.plan(), op)?;
        }
        let are_disjoint = jobs.len() == 1 || {
            let ops: HashSet<Op> = jobs.iter().map(|&(_, op)| op).collect();
            ops.len() == jobs.len() && !ops.iter().any(|op| op.ancestors(cx).skip(1).any(|outer| ops.contains(&outer)))
        };
        // The pass may have changed these ops without saying so yet, so they start with no analyses.
        let mut targets: Vec<_> =
            jobs.iter().map(|&(pipeline, op)| Target { op, plan: pipeline.plan(), cache: Cache::default() }).collect();
        let outer = OuterCaches { cache: self.cache, next: self.frame.outer };
        let frame = Frame { outer: Some(&outer), timer: self.frame.timer, depth };
        let result = with_stack(|| self.runner.run_targets(&mut targets, are_disjoint, frame));
        if !matches!(result, Ok(Changed::No)) {
            self.nested_changed = Changed::Yes;
            self.cache.invalidate(&[]);
        }
        result
    }
}

/// The name of a type without its path and parameters.
fn short_type_name<T>() -> &'static str {
    let path = std::any::type_name::<T>();
    let path = path.split_once('<').map_or(path, |(path, _)| path);
    path.rsplit_once("::").map_or(path, |(_, name)| name)
}
