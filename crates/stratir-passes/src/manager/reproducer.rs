//! Reproducers: files that hold IR together with the pipeline that is to run on it.

use std::path::Path;
use std::sync::Mutex;

use stratir_core::{Attribute, Context, Error, HashMap, Op, Result};

use super::pipeline::Scheduled;
use super::{Changed, PassManager, PassRegistry, Pipeline, describe_op, lock};

/// The settings that a reproducer keeps in its `mlir_reproducer` resource.
#[derive(Clone, Debug)]
#[doc(hidden)] // For stratir-driver.
pub struct Reproducer {
    pipeline: String,
    disable_threading: bool,
    verify_each: bool,
}

impl Reproducer {
    pub(super) fn of(manager: &PassManager, cx: &Context) -> Self {
        let pipeline = format!("{}({})", manager.pipeline.anchor(), manager.pipeline.elements_text(", "));
        Self { pipeline, disable_threading: !cx.is_multithreading_enabled(), verify_each: manager.verify_each }
    }

    /// Takes the settings out of the resources that have been read into a context, so that they are not printed again.
    pub fn take_from(cx: &Context) -> Result<Option<Self>> {
        let take = |key| cx.take_external_resource("mlir_reproducer", key);
        let wrong = |key, kind| Error::new(format!("the '{key}' of the 'mlir_reproducer' resource must be a {kind}"));
        let flag =
            |key, default| take(key).map_or(Ok(default), |on| on.as_bool(cx).ok_or_else(|| wrong(key, "boolean")));
        let Some(pipeline) = take("pipeline") else { return Ok(None) };
        Ok(Some(Self {
            pipeline: pipeline.as_str(cx).ok_or_else(|| wrong("pipeline", "string"))?.to_owned(),
            disable_threading: flag("disable_threading", false)?,
            verify_each: flag("verify_each", true)?,
        }))
    }

    /// Gives `manager` this pipeline and verification, and turns off the context's threads if they were off.
    pub fn apply(&self, manager: &mut PassManager, cx: &Context, registry: &PassRegistry) -> Result<()> {
        manager.pipeline = Pipeline::parse(&self.pipeline, registry)?;
        manager.verify_each = self.verify_each;
        cx.enable_multithreading(cx.is_multithreading_enabled() && !self.disable_threading);
        Ok(())
    }

    pub(super) fn file_text(&self, cx: &Context, ir_text: &str) -> String {
        let Self { pipeline, disable_threading, verify_each } = self;
        let pipeline = Attribute::string(cx, pipeline).to_text(cx);
        format!(
            "{ir_text}\n{{-#\n  external_resources: {{\n    mlir_reproducer: {{\n      pipeline: {pipeline},\n      \
             disable_threading: {disable_threading},\n      verify_each: {verify_each}\n    }}\n  }}\n#-}}\n"
        )
    }
}

/// Keeps what a reproducer needs while a pipeline runs, and writes it if that fails.
pub(super) struct Recorder<'r> {
    manager: &'r PassManager,
    root: Op,
    path: &'r Path,
    is_local: bool,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// The text of the root before the pipeline or, for a local reproducer, before the latest pass.
    ir_text: String,
    is_current: bool,
    failures: Vec<Failure>,
}

struct Failure {
    op: Op,
    description: String,
    /// A pipeline that has only the pass that failed.
    pipeline: String,
}

impl<'r> Recorder<'r> {
    pub(super) fn new(manager: &'r PassManager, root: Op) -> Option<Self> {
        let (path, is_local) = manager.crash_reproducer.as_ref()?;
        Some(Self { manager, root, path, is_local: *is_local, state: Mutex::default() })
    }

    pub(super) fn is_local(&self) -> bool {
        self.is_local
    }

    pub(super) fn before_pipeline(&self, cx: &Context) {
        let state = &mut *lock(&self.state);
        (state.ir_text, state.is_current) = (self.root.to_text(cx), true);
    }

    pub(super) fn before_pass(&self, cx: &Context) {
        let is_stale = |state: &State| !state.is_current && state.failures.is_empty();
        if self.is_local && is_stale(&lock(&self.state)) {
            self.before_pipeline(cx);
        }
    }

    pub(super) fn after_pass(&self, cx: &Context, pass: &Scheduled, op: Op, result: &Result<Changed>) {
        let state = &mut *lock(&self.state);
        state.is_current &= matches!(result, Ok(Changed::No));
        if result.is_err() {
            let anchors = op.ancestors(cx).take_while(|&outer| outer != self.root).chain([self.root]);
            let pipeline = anchors.fold(pass.text.clone(), |inner, op| format!("{}({inner})", op.name(cx).as_str(cx)));
            let description = format!("`{}` on {}", pass.info.display_name(), describe_op(cx, op));
            state.failures.push(Failure { op, description, pipeline });
        }
    }

    /// Writes the file, and adds where it is to the error.
    pub(super) fn write(&self, cx: &Context, error: Error) -> Error {
        let State { ir_text, mut failures, .. } = std::mem::take(&mut *lock(&self.state));
        let mut reproducer = Reproducer::of(self.manager, cx);
        let executing = match failures.first().filter(|_| self.is_local) {
            Some(first) => {
                reproducer.pipeline.clone_from(&first.pipeline);
                first.description.clone()
            }
            None if failures.is_empty() => "the checks between passes".to_owned(),
            None => {
                // Threads add their failures in any order.
                let order: HashMap<Op, usize> = self.root.walk(cx).collect_ops().into_iter().zip(0..).collect();
                failures.sort_by_cached_key(|failure| (order.get(&failure.op).copied(), failure.description.clone()));
                format!("[{}]", Vec::from_iter(failures.into_iter().map(|failure| failure.description)).join(", "))
            }
        };
        let outcome = match std::fs::write(self.path, reproducer.file_text(cx, &ir_text)) {
            Ok(()) => format!("reproducer generated at `{}`", self.path.display()),
            Err(why) => format!("cannot write the reproducer `{}`: {why}", self.path.display()),
        };
        let summary = "Failures have been detected while processing an MLIR pass pipeline";
        let note = format!("Pipeline failed while executing {executing}: {outcome}");
        error.and(Error::at(cx, self.root.location(cx), summary).with_note(cx, None, note))
    }
}
