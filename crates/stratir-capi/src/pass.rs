//! `mlir-c/Pass.h`: pass managers, and passes that are written in C.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{LazyLock, Weak};

use stratir::pass::{self, Changed, IrPrinting, PassInfo, PassRegistry, Pipeline, ReportLayout, Timing, TimingFormat};

use crate::diagnostics::OwnedData;
use crate::dialects::{DialectHandle, load};
use crate::ir::OpPrintingFlags;
use crate::prelude::*;

/// As deep as the text of a pipeline may nest.
const MAX_DEPTH: usize = 100;

/// Every pass of the library.
pub(crate) static KNOWN: LazyLock<PassRegistry> = LazyLock::new(|| {
    let mut registry = PassRegistry::new();
    stratir::register_passes(&mut registry);
    registry
});

/// The passes that the text of a pipeline may name.
pub(crate) static REGISTERED: LazyLock<Mutex<PassRegistry>> = LazyLock::new(Mutex::default);

/// A pass that is in no pipeline yet.
pub(crate) enum Pass {
    Known(&'static str),
    External(Arc<ClientPass>),
}

pub(crate) struct ClientPass {
    info: PassInfo,
    dialects: Vec<DialectHandle>,
    callbacks: MlirExternalPassCallbacks,
    data: OwnedData,
}

/// One run of a client's pass.
#[derive(Default)]
pub(crate) struct ExternalPass {
    has_failed: AtomicBool,
}

impl ClientPass {
    fn initialize(&self, cx: Cx) -> Result<bool> {
        self.dialects.iter().try_for_each(|dialect| load(cx, dialect.0).map(drop))?;
        Ok(self
            .callbacks
            .initialize
            .is_none_or(|initialize| initialize(cx.to_c(cx), self.data.0.pointer()).is_success()))
    }

    fn run(&self, cx: Cx, op: Op) -> Result<Changed> {
        let run = Arc::new(ExternalPass::default());
        let loan = Loan::new(cx, Arc::clone(&run));
        self.callbacks.run.inspect(|run| run(op.to_c(cx), loan.raw(), self.data.0.pointer()));
        if run.has_failed.load(Relaxed) { Err(Host::silent_error()) } else { Ok(Changed::Yes) }
    }
}

pub(crate) struct PassManager(Arc<Mutex<State>>);

struct State {
    manager: pass::PassManager,
    /// The client's passes that are in the pipeline, which owns them.
    client_passes: Vec<Weak<ClientPass>>,
    is_initialized: bool,
    /// The handle that C has for each pipeline, with the way to it.
    pipelines: Vec<(Vec<usize>, Loan<OpPassManager>)>,
    timing: Option<Timing>,
    statistics: Option<ReportLayout>,
}

impl Drop for State {
    fn drop(&mut self) {
        self.timing.iter().for_each(|timing| show(&timing.report(ReportLayout::Tree, TimingFormat::Text)));
    }
}

fn show(report: &str) {
    // There is nowhere left to report a failure of standard error.
    let _ = std::io::stderr().write_all(report.as_bytes());
}

impl PassManager {
    fn new(anchor: &str) -> Self {
        Self(Arc::new(Mutex::new(State {
            manager: pass::PassManager::new(Pipeline::new(anchor)),
            client_passes: Vec::new(),
            is_initialized: false,
            pipelines: Vec::new(),
            timing: None,
            statistics: None,
        })))
    }

    fn root(&self) -> OpPassManager {
        OpPassManager { state: Arc::downgrade(&self.0), path: Vec::new() }
    }

    /// Runs a copy of the manager, so that the client's passes may use this one meanwhile.
    fn run(&self, cx: Cx, op: Op) -> Result<bool> {
        let state = lock(&self.0);
        let (manager, statistics) = (state.manager.clone(), state.statistics);
        let waiting = if state.is_initialized { Vec::new() } else { state.client_passes.clone() };
        drop(state);
        for pass in waiting.iter().filter_map(Weak::upgrade) {
            if !pass.initialize(cx)? {
                return Ok(false);
            }
        }
        lock(&self.0).is_initialized = true;
        let outcome = manager.run(&mut cx.ir(), op);
        statistics.inspect(|&layout| show(&manager.statistics_report(layout)));
        outcome.map(|_| true)
    }
}

/// One pipeline of a manager.
pub(crate) struct OpPassManager {
    state: Weak<Mutex<State>>,
    /// The position of the nested pipeline at each level.
    path: Vec<usize>,
}

impl OpPassManager {
    fn state(&self) -> Result<Arc<Mutex<State>>> {
        self.state.upgrade().expected("a pass manager that has not been destroyed")
    }

    fn with<R>(&self, work: impl FnOnce(&mut Pipeline) -> Result<R>) -> Result<R> {
        let state = self.state()?;
        let mut state = lock(&state);
        let found = self.path.iter().try_fold(state.manager.pipeline_mut(), |outer, &at| outer.nested_mut(at));
        work(found.expected("a pipeline that is still in its manager")?)
    }

    fn lend(self, cx: Cx) -> Result<Raw<Object<Self>>> {
        let state = self.state()?;
        let pipelines = &mut lock(&state).pipelines;
        if self.path.is_empty()
            && let Some((_, root)) = pipelines.iter().find(|(path, _)| path.is_empty())
        {
            return Ok(root.raw());
        }
        let (path, loan) = (self.path.clone(), Loan::new(cx, self));
        let raw = loan.raw();
        pipelines.push((path, loan));
        Ok(raw)
    }

    fn nest(&self, anchor: &str) -> Result<Self> {
        expect(self.path.len() < MAX_DEPTH, &format!("pipelines that nest at most {MAX_DEPTH} deep"))?;
        let position = self.with(|pipeline| Ok(pipeline.add_pipeline(Pipeline::new(anchor)).len() - 1))?;
        Ok(Self { state: self.state.clone(), path: [&self.path[..], &[position]].concat() })
    }

    fn add(&self, pass: Owned<Pass>) -> Result<()> {
        let pass = pass.0.expected("a pass, not null")?;
        let client = match &*pass {
            Pass::Known(name) => return self.with(|pipeline| pipeline.add_named(name, "", &KNOWN).map(drop)),
            Pass::External(client) => Arc::clone(client),
        };
        let (state, weak) = (self.state()?, Arc::downgrade(&client));
        let pass = client.info.clone().with_body(move |ir, op, _| client.run(Host::of(ir)?, op));
        self.with(|pipeline| Ok(_ = pipeline.add_nested(pass)))?;
        let mut state = lock(&state);
        state.client_passes.push(weak);
        state.is_initialized = false;
        Ok(())
    }

    fn replace(&self, text: &str) -> Result<()> {
        let parsed = Pipeline::parse(text, &lock(&REGISTERED))?;
        // The old passes are dropped last, since the client's destructors must not run under the lock.
        let _old = self.with(|pipeline| Ok(std::mem::replace(pipeline, parsed)))?;
        let is_inside = |path: &[usize]| path.len() > self.path.len() && path.starts_with(&self.path);
        lock(&*self.state()?).pipelines.retain(|(path, _)| !is_inside(path));
        Ok(())
    }
}

/// Errors in the text of a pipeline go to the caller's callback, not to the handlers.
fn told(outcome: Result<()>, printer: Printer) -> MlirLogicalResult {
    MlirLogicalResult::of(outcome.inspect_err(|error| printer.print(format!("{}\n", error.message()))).is_ok())
}

api! { cx;
    /// A pass manager that the caller owns, for any op or for the ops of one name.
    fn mlirPassManagerCreate(_context: Cx) -> New<PassManager> { New(PassManager::new("any")) }
    fn mlirPassManagerCreateOnOperation(_context: Cx, anchor: &str) -> New<PassManager> {
        New(PassManager::new(anchor))
    }
    /// Frees a manager with its passes and its nested managers.
    fn mlirPassManagerDestroy(_manager: Owned<PassManager>) {}
    /// The outermost pipeline of a manager.
    fn mlirPassManagerGetAsOpPassManager(manager: Object<PassManager>) -> Raw<Object<OpPassManager>> {
        manager.root().lend(cx)?
    }
    /// Runs the passes on an op.
    fn mlirPassManagerRunOnOp(manager: Object<PassManager>, op: Op) -> MlirLogicalResult {
        MlirLogicalResult::of(manager.run(cx, op)?)
    }
    /// Dumps the IR around passes: to standard error, or to files under `directory` if that is not empty.
    fn mlirPassManagerEnableIRPrinting(
        manager: Object<PassManager>, before_all: bool, after_all: bool, module_scope: bool, only_on_change: bool,
        only_on_failure: bool, flags: Object<OpPrintingFlags>, directory: &str,
    ) {
        let printing = IrPrinting::new().before_all(before_all).after_all(after_all).module_scope(module_scope);
        let printing = printing.only_on_change(only_on_change).only_on_failure(only_on_failure);
        let printing = printing.options(flags.options());
        let printing = if directory.is_empty() { printing } else { printing.tree_directory(directory) };
        lock(&manager.0).manager.enable_ir_printing(printing);
    }
    /// Sets whether the IR is verified after each pass, as it is by default.
    fn mlirPassManagerEnableVerifier(manager: Object<PassManager>, enable: bool) {
        lock(&manager.0).manager.enable_verifier(enable);
    }
    /// Writes the time of each pass to standard error when the manager is destroyed.
    fn mlirPassManagerEnableTiming(manager: Object<PassManager>) {
        let State { manager, timing, .. } = &mut *lock(&manager.0);
        manager.enable_timing(timing.get_or_insert_default());
    }
    /// Writes the counters of the passes to standard error after each run.
    fn mlirPassManagerEnableStatistics(manager: Object<PassManager>, mode: MlirPassDisplayMode) {
        let layout = if mode == MLIR_PASS_DISPLAY_MODE_LIST { ReportLayout::List } else { ReportLayout::Tree };
        lock(&manager.0).statistics = Some(layout)
    }
    /// Appends a pipeline for the inner ops of one name. It lasts as long as its parent.
    fn mlirPassManagerGetNestedUnder(manager: Object<PassManager>, anchor: &str) -> Raw<Object<OpPassManager>> {
        manager.root().nest(anchor)?.lend(cx)?
    }
    fn mlirOpPassManagerGetNestedUnder(manager: Object<OpPassManager>, anchor: &str) -> Raw<Object<OpPassManager>> {
        manager.nest(anchor)?.lend(cx)?
    }
    /// Takes a pass and appends it, inside a nested pipeline if it is for another op than the manager is.
    fn mlirPassManagerAddOwnedPass(manager: Object<PassManager>, pass: Owned<Pass>) { manager.root().add(pass)? }
    fn mlirOpPassManagerAddOwnedPass(manager: Object<OpPassManager>, pass: Owned<Pass>) { manager.add(pass)? }
    /// Appends the registered passes that a text such as `cse,func.func(sccp)` names. An error goes to the callback.
    fn mlirOpPassManagerAddPipeline(
        manager: Object<OpPassManager>, text: &str, callback: MlirStringCallback, data: UserData,
    ) -> MlirLogicalResult {
        told(manager.with(|pipeline| pipeline.add_text(text, &lock(&REGISTERED)).map(drop)), Printer(callback, data))
    }
    /// Replaces a pipeline with one from a text such as `builtin.module(cse)`. An error goes to the callback.
    fn mlirParsePassPipeline(
        manager: Object<OpPassManager>, text: &str, callback: MlirStringCallback, data: UserData,
    ) -> MlirLogicalResult {
        told(manager.replace(text), Printer(callback, data))
    }
    /// Prints a pipeline as the text that `mlirParsePassPipeline` reads.
    fn mlirPrintPassPipeline(manager: Object<OpPassManager>, callback: MlirStringCallback, data: UserData) {
        let text = manager.with(|pipeline| Ok(pipeline.to_string()))?;
        Printer(callback, data).print(text)
    }
    /// A pass that calls back into C, on the thread that runs the manager. An empty `anchor` means any op.
    fn mlirCreateExternalPass(
        _id: Raw<TypeID>, title: &str, name: &str, summary: &str, anchor: &str, dialect_count: usize,
        dialects: ArrayMut<DialectHandle>, callbacks: MlirExternalPassCallbacks, data: UserData,
    ) -> New<Pass> {
        expect(callbacks.run.is_some(), "a 'run' callback")?;
        let info = PassInfo::new(name.to_owned(), summary.to_owned()).with_display_name(title.to_owned()).serial();
        let info = if anchor.is_empty() { info } else { info.on(anchor.to_owned()) };
        let dialects = dialects.read(cx, dialect_count)?;
        callbacks.construct.inspect(|construct| construct(data.pointer()));
        let data = OwnedData(data, callbacks.destruct);
        New(Pass::External(Arc::new(ClientPass { info, dialects, callbacks, data })))
    }
    /// Makes the pass that is running fail.
    fn mlirExternalPassSignalFailure(pass: Object<ExternalPass>) { pass.has_failed.store(true, Relaxed) }
}
