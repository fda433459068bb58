//! One run of a pass manager.

use std::any::{Any, TypeId};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, PoisonError, RwLock};

use stratir_core::limits::with_stack;
use stratir_core::{Context, Error, HashMap, Ir, Op, Result, ensure_op, parallel, verify, verify_shallow};

use super::analysis::{Cache, OuterCaches};
use super::ir_printing::Dumper;
use super::pipeline::{ANY, Scheduled};
use super::plan::{Plan, Stage, collection_title};
use super::reproducer::Recorder;
use super::timing::Timer;
use super::{Changed, PassManager, PassRun, ordered};
use crate::mending::verify_or_mend;

/// With fewer ops than this in all the targets of a stage, threads cost more than they save.
const PARALLEL_OPS: usize = 512;

/// A value that a pass keeps for the whole run. It holds on to the pass, whose address is part of its key.
type Shared = (Arc<Scheduled>, Arc<dyn Any + Send + Sync>);

pub(super) struct Runner<'r> {
    pub(super) manager: &'r PassManager,
    pub(super) cx: &'r Context,
    root: Op,
    dumper: Option<Dumper<'r>>,
    recorder: Option<Recorder<'r>>,
    shared: RwLock<HashMap<(usize, TypeId), Shared>>,
}

/// What surrounds a plan that is running.
#[derive(Clone, Copy)]
pub(super) struct Frame<'f> {
    pub(super) outer: Option<&'f OuterCaches<'f>>,
    pub(super) timer: &'f Timer,
    /// How many passes are waiting for a pipeline that they started.
    pub(super) depth: usize,
}

/// An op, the plan to run on it, and its analyses.
pub(super) struct Target<'t> {
    pub(super) op: Op,
    pub(super) plan: &'t Plan,
    pub(super) cache: Cache,
}

impl<'r> Runner<'r> {
    pub(super) fn new(manager: &'r PassManager, cx: &'r Context, root: Op) -> Self {
        let dumper = manager.ir_printing.as_ref().map(|printing| Dumper::new(printing, &manager.output));
        Self { manager, cx, root, dumper, recorder: Recorder::new(manager, root), shared: RwLock::default() }
    }

    pub(super) fn run(&self) -> Result<Changed> {
        let (cx, plan) = (self.cx, self.manager.pipeline.plan());
        check_anchor(cx, plan, self.root)?;
        if let Some(recorder) = &self.recorder {
            recorder.before_pipeline(cx);
        }
        let timer = self.manager.timing.as_ref().map(|timing| timing.timer()).unwrap_or_default();
        let frame = Frame { outer: None, timer: &timer, depth: 0 };
        let result = self.run_plan(plan, self.root, &mut Cache::default(), frame);
        match &self.recorder {
            Some(recorder) => result.map_err(|error| recorder.write(cx, error)),
            None => result,
        }
    }

    fn run_plan(&self, plan: &Plan, op: Op, cache: &mut Cache, frame: Frame) -> Result<Changed> {
        let (cx, instrumentations) = (self.cx, &self.manager.instrumentations);
        instrumentations.iter().for_each(|each| each.before_pipeline(cx, op));
        let mut changed = Changed::No;
        let result = plan.stages.iter().try_for_each(|stage| {
            check_schedulable(cx, op)?;
            changed |= match stage {
                Stage::Pass(pass) => self.run_pass(pass, &plan.anchor, op, cache, frame)?,
                Stage::Nested(plans) => with_stack(|| self.run_nested(plans, op, cache, frame))?,
            };
            Ok(())
        });
        instrumentations.iter().rev().for_each(|each| each.after_pipeline(cx, op));
        result.map(|()| changed)
    }

    fn run_pass(
        &self,
        pass: &Arc<Scheduled>,
        anchor: &str,
        op: Op,
        cache: &mut Cache,
        frame: Frame,
    ) -> Result<Changed> {
        let (cx, info, instrumentations) = (self.cx, &pass.info, &self.manager.instrumentations);
        if !info.accepts(cx, op) {
            let title = info.display_name();
            return Err(match anchor {
                ANY => op.op_error(cx, format!("trying to schedule pass '{title}' on an unsupported operation")),
                _ => Error::new(format!(
                    "unable to schedule pass '{title}' on a PassManager intended to run on '{anchor}'!"
                )),
            });
        }
        let fingerprint = self.dumper.as_ref().map(|dumper| dumper.before(cx, info, op)).transpose()?.flatten();
        if let Some(recorder) = &self.recorder {
            recorder.before_pass(cx);
        }
        instrumentations.iter().for_each(|each| each.before_pass(cx, info, op));

        let timer = frame.timer.nest(Arc::as_ptr(pass).addr(), || info.display_name().to_owned());
        let result = timer.time(|| {
            let execute = || self.execute(pass, op, cache, Frame { timer: &timer, ..frame });
            catch_unwind(AssertUnwindSafe(execute)).unwrap_or_else(|panic| Err(panicked(cx, pass, op, &*panic)))
        });

        instrumentations.iter().rev().for_each(|each| match &result {
            Ok(_) => each.after_pass(cx, info, op),
            Err(error) => each.after_pass_failed(cx, info, op, error),
        });
        if let Some(recorder) = &self.recorder {
            recorder.after_pass(cx, pass, op, &result);
        }
        let dumped = self.dumper.as_ref().map(|dumper| dumper.after(cx, info, op, fingerprint, result.is_ok()));
        match (result, dumped) {
            (Err(error), Some(Err(unwritten))) => Err(error.and(unwritten)),
            (_, Some(Err(unwritten))) => Err(unwritten),
            (result, _) => result,
        }
    }

    /// The part that may panic: the pass itself, and the verifier on what it left.
    fn execute(&self, pass: &Arc<Scheduled>, op: Op, cache: &mut Cache, frame: Frame) -> Result<Changed> {
        let cx = self.cx;
        let mut run = PassRun::new(self, pass, op, cache, frame);
        let result = pass.pass.run(&mut Ir::scoped(cx, op), op, &mut run);
        let changed = run.finish(result.map_err(|error| error.or_at(cx, op.location(cx)).in_pass(pass.info.name()))?);
        if changed == Changed::Yes && self.manager.verify_each {
            verify_or_mend(cx, op, verify).map_err(|error| error.in_pass(pass.info.name()))?;
        }
        Ok(changed)
    }

    fn run_nested(&self, plans: &[Plan], op: Op, cache: &mut Cache, frame: Frame) -> Result<Changed> {
        let cx = self.cx;
        let children = op.regions(cx).flat_map(|region| region.ops(cx));
        let mut targets: Vec<_> = children
            .filter_map(|op| Some((op, plans.iter().find(|plan| plan.applies_to(cx, op))?)))
            .map(|(op, plan)| Target { op, plan, cache: cache.take_nested(op) })
            .collect();

        let collection = (plans.len() > 1).then(|| frame.timer.nest(plans.as_ptr().addr(), || collection_title(plans)));
        let outer = OuterCaches { cache, next: frame.outer };
        let frame = Frame { outer: Some(&outer), timer: collection.as_ref().unwrap_or(frame.timer), ..frame };
        let changed = collection.clone().unwrap_or_default().time(|| self.run_targets(&mut targets, true, frame))?;

        if changed == Changed::Yes {
            cache.invalidate(&[]);
        }
        targets.into_iter().for_each(|target| cache.put_nested(target.op, target.cache));
        // The targets have been verified, but not against each other: a call may no longer fit its callee.
        if changed == Changed::Yes && self.manager.verify_each {
            verify_or_mend(cx, op, verify_shallow)?;
        }
        Ok(changed)
    }

    /// Runs all targets, whether or not some fail, so that what is reported does not depend on who came first.
    pub(super) fn run_targets(&self, targets: &mut [Target], are_disjoint: bool, frame: Frame) -> Result<Changed> {
        let run = |target: &mut Target| {
            let timer = frame.timer.nest(std::ptr::from_ref(target.plan).addr(), || target.plan.title());
            timer.time(|| self.run_plan(target.plan, target.op, &mut target.cache, Frame { timer: &timer, ..frame }))
        };
        let results = if are_disjoint && self.repays_threads(targets) {
            frame.timer.fork(|| ordered::map(self.cx, targets, run))
        } else {
            targets.iter_mut().map(run).collect()
        };
        let changed = results.iter().any(|result| matches!(result, Ok(Changed::Yes)));
        results.into_iter().filter_map(Result::err).reduce(Error::and).map_or(Ok(changed.into()), Err)
    }

    fn repays_threads(&self, targets: &[Target]) -> bool {
        let mut ops = 0;
        let mut is_enough = |_| {
            ops += 1;
            ops >= PARALLEL_OPS
        };
        targets.len() > 1
            && parallel::is_worthwhile(self.cx)
            && !self.dumper.as_ref().is_some_and(Dumper::is_serial)
            && !self.recorder.as_ref().is_some_and(Recorder::is_local)
            && !targets.iter().any(|target| target.plan.is_serial)
            && targets.iter().any(|target| target.op.walk(self.cx).any_op(&mut is_enough))
            // Asked last, because asking starts the pool.
            && rayon::current_num_threads() > 1
    }

    pub(super) fn shared<T: Any + Send + Sync>(&self, pass: &Arc<Scheduled>, make: impl FnOnce() -> T) -> Arc<T> {
        let key = (Arc::as_ptr(pass).addr(), TypeId::of::<T>());
        let known =
            self.shared.read().unwrap_or_else(PoisonError::into_inner).get(&key).map(|(_, value)| value.clone());
        let value = known.unwrap_or_else(|| {
            // Made without the lock, since making it may wait for other workers.
            let made: Shared = (pass.clone(), Arc::new(make()));
            self.shared.write().unwrap_or_else(PoisonError::into_inner).entry(key).or_insert(made).1.clone()
        });
        value.downcast().expect("the type is part of the key")
    }
}

pub(super) fn check_anchor(cx: &Context, plan: &Plan, op: Op) -> Result<()> {
    let (anchor, name) = (&*plan.anchor, op.name(cx).as_str(cx));
    // MLIR gives this error a place but no op, so no note shows the op.
    if anchor != ANY && anchor != name {
        return Err(Error::at(cx, op.location(cx), format!("can't run '{anchor}' pass manager on '{name}' op")));
    }
    Ok(())
}

fn check_schedulable(cx: &Context, op: Op) -> Result<()> {
    ensure_op!(cx, op, op.def(cx).is_some(), "trying to schedule a pass on an unregistered operation");
    ensure_op!(
        cx,
        op,
        op.is_isolated_from_above(cx),
        "trying to schedule a pass on an operation not marked as 'IsolatedFromAbove'"
    );
    Ok(())
}

#[cold]
fn panicked(cx: &Context, pass: &Scheduled, op: Op, panic: &(dyn Any + Send)) -> Error {
    let said = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    let (name, op_text) = (pass.info.name(), super::describe_op(cx, op));
    Error::at(cx, op.location(cx), format!("pass '{name}' panicked on {op_text}: {}", said.unwrap_or("no message")))
}
