//! The pass manager, and passes that are Python functions.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, LazyLock, Mutex};

use pyo3::{PyTraverseError, PyVisit};
use stratir::pass::{Changed, IrPrinting, Pass, PassInfo, PassRegistry, Pipeline, ReportLayout, Timing, TimingFormat};
use stratir::text::PrintOptions;

use crate::convert::wrong_type;
use crate::driver::{call_with_op, drive};
use crate::module::op_argument;
use crate::prelude::*;

static REGISTRY: LazyLock<PassRegistry> = LazyLock::new(|| {
    let mut registry = PassRegistry::new();
    raw::register_passes(&mut registry);
    registry
});

/// A run works on a copy of these, so its passes may use the pass manager in turn.
#[derive(Clone)]
struct Settings {
    pipeline: Pipeline,
    verify: bool,
    printing: Option<IrPrinting>,
    timing: bool,
    statistics: Option<ReportLayout>,
    /// The functions that the pipeline holds, for the garbage collector to see.
    functions: Vec<Arc<Py<PyAny>>>,
}

/// A pipeline of passes for one kind of op, and how to run it.
#[pyclass(frozen, module = "stratir.passmanager")]
pub(crate) struct PassManager {
    context: Py<Context>,
    settings: Mutex<Settings>,
}

impl PassManager {
    fn of(context: Bound<'_, Context>, pipeline: Pipeline) -> Self {
        let settings =
            Settings { pipeline, verify: true, printing: None, timing: false, statistics: None, functions: Vec::new() };
        Self { context: context.unbind(), settings: Mutex::new(settings) }
    }
}

fn python_pass(info: PassInfo, function: Arc<Py<PyAny>>) -> impl Pass {
    let name = info.display_name().to_owned();
    info.serial().with_body(move |ir, op, _| {
        let has_failed = call_with_op(ir, op, op, |op| {
            let handle = Bound::new(op.py(), ExternalPass::default())?;
            function.call1(op.py(), (&op, &handle))?;
            Ok(handle.get().has_failed.load(Relaxed))
        })?;
        if has_failed { Err(op.error(ir, format!("the pass '{name}' signalled a failure"))) } else { Ok(Changed::Yes) }
    })
}

#[pymethods]
impl PassManager {
    #[new]
    #[pyo3(signature = (anchor_op = "any", context = None))]
    fn new<'py>(py: Python<'py>, anchor_op: &str, context: MaybeContext<'py>) -> PyResult<Self> {
        Ok(Self::of(context_or_current(py, context)?, Pipeline::new(anchor_op)))
    }

    /// Reads a pipeline such as `builtin.module(cse)`. A mistake is a `ValueError`.
    #[staticmethod]
    #[pyo3(signature = (pipeline, context = None))]
    fn parse<'py>(py: Python<'py>, pipeline: &str, context: MaybeContext<'py>) -> PyResult<Self> {
        Ok(Self::of(context_or_current(py, context)?, Pipeline::parse(pipeline, &REGISTRY).or_value_error()?))
    }

    /// Appends the passes in a text, or a function of an op and an `ExternalPass`.
    ///
    /// `name` is what dumps call the function, and `argument` what the pipeline's text does. With `op_name`, it runs on
    /// each op of that name directly inside the pipeline's op.
    #[pyo3(signature = (pipeline = None, name = None, argument = "", description = "", op_name = "", *, run = None))]
    fn add<'py>(
        &self,
        pipeline: Option<&Bound<'py, PyAny>>,
        name: Option<String>,
        argument: &str,
        description: &str,
        op_name: &str,
        run: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<()> {
        let missing = || pyo3::exceptions::PyTypeError::new_err("expected a pipeline or a function");
        let given = pipeline.xor(run).ok_or_else(missing)?;
        if let Ok(text) = given.extract::<&str>() {
            let mut settings = locked(&self.settings);
            let mut extended = settings.pipeline.clone();
            extended.add_text(text, &REGISTRY).or_value_error()?;
            settings.pipeline = extended;
            return Ok(());
        }
        if !given.is_callable() {
            return Err(wrong_type("a pipeline or a function", given));
        }
        let name = match (name, given.getattr_opt("__name__")?) {
            (Some(name), _) => name,
            (None, Some(name)) => name.extract()?,
            (None, None) => given.get_type().name()?.to_string(),
        };
        let argument = if argument.is_empty() { &name } else { argument };
        let info = PassInfo::new(argument.to_owned(), description.to_owned()).with_display_name(name.clone());
        let function = Arc::new(given.clone().unbind());
        let mut settings = locked(&self.settings);
        settings.functions.push(function.clone());
        if op_name.is_empty() || op_name == settings.pipeline.anchor() {
            settings.pipeline.add(python_pass(info, function)).map(drop).or_value_error()
        } else {
            settings.pipeline.nest(op_name).add(python_pass(info, function)).map(drop).or_value_error()
        }
    }

    /// Runs the passes. A failure is an `MLIRError`, or the exception that a Python pass raised.
    ///
    /// Handles to what the passes leave alone stay valid.
    fn run(&self, operation: &Bound<'_, PyAny>) -> PyResult<()> {
        let (py, op) = (operation.py(), op_argument(operation)?);
        if !op.tree.context.is(&self.context) {
            return Err(crate::error::foreign("operation"));
        }
        let settings = locked(&self.settings).clone();
        let (mut manager, timing) = (raw::pass::PassManager::new(settings.pipeline), Timing::new());
        manager.enable_verifier(settings.verify);
        if let Some(printing) = settings.printing {
            manager.enable_ir_printing(printing);
        }
        if settings.timing {
            manager.enable_timing(&timing);
        }
        drive(py, &op, settings.verify, "Failure while executing pass pipeline", |ir| manager.run(ir, op.raw))?;
        let statistics = settings.statistics.map(|layout| manager.statistics_report(layout));
        let timing = settings.timing.then(|| timing.report(ReportLayout::Tree, TimingFormat::Text));
        statistics.iter().chain(&timing).try_for_each(|report| crate::convert::print_to_stderr(py, report))
    }

    /// Sets whether the IR is verified before the first pass and after each. It is by default.
    fn enable_verifier(&self, enable: bool) {
        locked(&self.settings).verify = enable;
    }

    /// Has the IR written to standard error around passes, or to files in the folder `tree_printing_dir_path`.
    #[pyo3(signature = (
        print_before_all = false, print_after_all = true, print_module_scope = false, print_after_change = false,
        print_after_failure = false, large_elements_limit = None, large_resource_limit = None,
        enable_debug_info = false, print_generic_op_form = false, tree_printing_dir_path = None,
    ))]
    #[allow(clippy::too_many_arguments, reason = "upstream's signature")]
    fn enable_ir_printing(
        &self,
        print_before_all: bool,
        print_after_all: bool,
        print_module_scope: bool,
        print_after_change: bool,
        print_after_failure: bool,
        large_elements_limit: Option<u64>,
        large_resource_limit: Option<u64>,
        enable_debug_info: bool,
        print_generic_op_form: bool,
        tree_printing_dir_path: Option<PathBuf>,
    ) {
        let options = PrintOptions::new().debug_info(enable_debug_info).generic(print_generic_op_form);
        let mut printing = IrPrinting::new()
            .before_all(print_before_all)
            .after_all(print_after_all)
            .module_scope(print_module_scope)
            .only_on_change(print_after_change)
            .only_on_failure(print_after_failure)
            .options(options.elide_elements_above(large_elements_limit).elide_resources_above(large_resource_limit));
        if let Some(directory) = tree_printing_dir_path {
            printing = printing.tree_directory(directory);
        }
        locked(&self.settings).printing = Some(printing);
    }

    /// Has the time that each pass took written to standard error after each run.
    fn enable_timing(&self) {
        locked(&self.settings).timing = true;
    }

    /// Has the counters of the passes written to standard error after each run, by default in pipeline order.
    #[pyo3(signature = (displayMode = None))]
    #[allow(non_snake_case, reason = "upstream's keyword")]
    fn enable_statistics(&self, py: Python<'_>, displayMode: Option<&Bound<'_, PyAny>>) -> PyResult<()> {
        let modes = python_item!(py, "stratir.passmanager", "PassDisplayMode")?;
        let layout = match displayMode {
            Some(mode) if !mode.is_instance(modes)? => return Err(wrong_type("PassDisplayMode", mode)),
            Some(mode) if mode.is(modes.get_item("LIST")?) => ReportLayout::List,
            _ => ReportLayout::Tree,
        };
        locked(&self.settings).statistics = Some(layout);
        Ok(())
    }

    fn __str__(&self) -> String {
        locked(&self.settings).pipeline.to_string()
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.context)?;
        let Ok(settings) = self.settings.try_lock() else { return Ok(()) };
        settings.functions.iter().try_for_each(|function| visit.call(&**function))
    }
}

/// What a Python pass gets beside its op.
#[pyclass(frozen, module = "stratir.passmanager")]
#[derive(Default)]
pub(crate) struct ExternalPass {
    has_failed: AtomicBool,
}

#[pymethods]
impl ExternalPass {
    /// Makes the pass fail when its function returns.
    fn signal_pass_failure(&self) {
        self.has_failed.store(true, Relaxed);
    }
}
