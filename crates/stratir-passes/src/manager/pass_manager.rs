//! The pass manager: a pipeline, and the settings that it runs with.

use std::fmt;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use stratir_core::{Context, Ir, Op, Result};

use super::ordered::Sink;
use super::runner::Runner;
use super::{Changed, Instrumentation, IrPrinting, Pipeline, ReportLayout, Reproducer, Timing, statistics};

/// Runs a [`Pipeline`].
///
/// A nested pipeline runs on its ops in parallel, if the context allows threads and the ops are large enough to repay
/// them. The IR, the diagnostics and the dumps are the same either way.
///
/// ```
/// # use stratir_core::text::{ParseOptions, Source, parse_source};
/// # use stratir_core::{Context, Ir, Location};
/// # use stratir_passes::{manager::*, transforms::StripDebugInfo};
/// let cx = Context::new();
/// let mut ir = Ir::new(&cx);
/// let module = parse_source(&mut ir, &Source::new("empty.mlir", "module {}"), &ParseOptions::new())?;
///
/// let mut pipeline = Pipeline::new("builtin.module");
/// pipeline.add(StripDebugInfo::default())?;
/// PassManager::new(pipeline).run(&mut ir, module)?;
/// assert_eq!(module.location(&cx), Location::unknown(&cx));
/// # Ok::<(), stratir_core::Error>(())
/// ```
#[derive(Clone)]
pub struct PassManager {
    pub(super) pipeline: Pipeline,
    pub(super) verify_each: bool,
    pub(super) ir_printing: Option<IrPrinting>,
    pub(super) timing: Option<Timing>,
    pub(super) instrumentations: Vec<Arc<dyn Instrumentation>>,
    /// Where to write it, and whether it is local.
    pub(super) crash_reproducer: Option<(PathBuf, bool)>,
    pub(super) output: Sink,
}

impl PassManager {
    /// A manager that verifies the IR after each pass that changes it, and does nothing else of its own.
    pub fn new(pipeline: Pipeline) -> Self {
        Self {
            pipeline,
            verify_each: true,
            ir_printing: None,
            timing: None,
            instrumentations: Vec::new(),
            crash_reproducer: None,
            // There is nowhere left to report a failure of standard error.
            output: Arc::new(|text| _ = std::io::stderr().write_all(text.as_bytes())),
        }
    }

    /// The pipeline.
    pub fn pipeline(&self) -> &Pipeline {
        &self.pipeline
    }

    /// The pipeline, for adding to it.
    pub fn pipeline_mut(&mut self) -> &mut Pipeline {
        &mut self.pipeline
    }

    /// Sets whether the IR is verified after each pass that changes it.
    pub fn enable_verifier(&mut self, enable: bool) -> &mut Self {
        self.verify_each = enable;
        self
    }

    /// Whether the IR is verified after each pass that changes it.
    #[doc(hidden)] // For stratir-driver.
    pub fn is_verifier_enabled(&self) -> bool {
        self.verify_each
    }

    /// Dumps the IR around passes.
    pub fn enable_ir_printing(&mut self, printing: IrPrinting) -> &mut Self {
        self.ir_printing = Some(printing);
        self
    }

    /// Adds the time of each pass and analysis to `timing`.
    pub fn enable_timing(&mut self, timing: &Timing) -> &mut Self {
        self.timing = Some(timing.clone());
        self
    }

    /// If a pass fails or panics, writes the IR as it was before the pipeline to `path`, with the pipeline.
    pub fn enable_crash_reproducer(&mut self, path: impl Into<PathBuf>) -> &mut Self {
        self.crash_reproducer = Some((path.into(), false));
        self
    }

    /// If a pass fails or panics, writes the IR as it was before that pass to `path`, with that pass alone.
    ///
    /// This is slow: passes run on one thread, and all the IR is printed each time that one has changed it.
    pub fn enable_local_reproducer(&mut self, path: impl Into<PathBuf>) -> &mut Self {
        self.crash_reproducer = Some((path.into(), true));
        self
    }

    /// Adds callbacks around passes and analyses.
    pub fn add_instrumentation(&mut self, instrumentation: impl Instrumentation) -> &mut Self {
        self.instrumentations.push(Arc::new(instrumentation));
        self
    }

    /// Sends IR dumps, and what passes [print](super::PassRun::print), to `write` instead of standard error.
    pub fn set_output(&mut self, write: impl Fn(&str) + Send + Sync + 'static) -> &mut Self {
        self.output = Arc::new(write);
        self
    }

    /// Runs the pipeline on `op`. The listener of `ir` is not told of the changes.
    ///
    /// If a pass fails on one of the ops of a nested pipeline, the other ops still go through that pipeline, and the
    /// error has the diagnostics of all that failed. The IR may then be half transformed, and may not verify.
    pub fn run(&self, ir: &mut Ir, op: Op) -> Result<Changed> {
        ir.check_writable(op)?;
        Runner::new(self, ir.context(), op).run()
    }

    /// The counters of the passes, summed over all runs so far, as `--mlir-pass-statistics` shows them.
    pub fn statistics_report(&self, layout: ReportLayout) -> String {
        statistics::report(self.pipeline.plan(), layout)
    }

    /// The text of a file from which `--run-reproducer` runs this pipeline on `op` as it is now.
    #[doc(hidden)] // For stratir-driver.
    pub fn reproducer_text(&self, cx: &Context, op: Op) -> String {
        Reproducer::of(self, cx).file_text(cx, &op.to_text(cx))
    }
}

impl fmt::Debug for PassManager {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("PassManager").field(&self.pipeline).finish()
    }
}
