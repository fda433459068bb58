//! The flags about passes, and running what they ask for.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::PathBuf;

use stratir_core::{Context, Error, Ir, Op, Result};
use stratir_passes::manager::{
    Changed, IrPrinting, PassManager, PassRegistry, Pipeline, ReportLayout, Reproducer, Timing, TimingFormat,
};

use crate::flags::Action::{OptionalValue, Switch, Value};
use crate::flags::{Flag, Misuse, Stored, choice};
use crate::options::{Options, Row, set};

/// What the flags say about passes.
#[derive(Default)]
pub(crate) struct PassOptions {
    pipeline: Option<String>,
    /// The passes that were given as flags, each with its options.
    flags: Vec<(String, String)>,
    skips_verifier: bool,
    dumps_pipeline: bool,
    ir_printing: Option<IrPrinting>,
    /// The passes that IR is printed around, each with the flag that named it.
    printed_around: Vec<(&'static str, String)>,
    timing: bool,
    timing_layout: ReportLayout,
    timing_format: TimingFormat,
    statistics: bool,
    statistics_layout: ReportLayout,
    crash_reproducer: Option<PathBuf>,
    local_reproducer: bool,
    generated_reproducer: Option<PathBuf>,
    runs_reproducer: bool,
}

#[rustfmt::skip]
pub(crate) const FLAGS: &[Row] = &[
    ("pass-pipeline", "Run passes, as in 'builtin.module(func.func(cse))'",
        Value("pipeline", pipeline)),
    ("p", "The same as --pass-pipeline",
        Value("pipeline", pipeline)),
    ("verify-each", "Verify after each pass that changes the IR (on by default)",
        Switch(|o, on| o.passes.skips_verifier = !on)),
    ("dump-pass-pipeline", "Print the pipeline, with all its options, before it runs",
        Switch(|o, on| o.passes.dumps_pipeline = on)),
    ("mlir-print-ir-before", "Dump the IR before these passes",
        Value("pass,...", |o, names| o.passes.print_around("--mlir-print-ir-before", names, |p, name| p.before(name)))),
    ("mlir-print-ir-after", "Dump the IR after these passes",
        Value("pass,...", |o, names| o.passes.print_around("--mlir-print-ir-after", names, |p, name| p.after(name)))),
    ("mlir-print-ir-before-all", "Dump the IR before every pass",
        Switch(|o, on| o.passes.printing(|p| p.before_all(on)))),
    ("mlir-print-ir-after-all", "Dump the IR after every pass",
        Switch(|o, on| o.passes.printing(|p| p.after_all(on)))),
    ("mlir-print-ir-after-change", "Leave out the dumps after passes that changed nothing",
        Switch(|o, on| o.passes.printing(|p| p.only_on_change(on)))),
    ("mlir-print-ir-after-failure", "Dump the IR only after a pass that fails",
        Switch(|o, on| o.passes.printing(|p| p.only_on_failure(on)))),
    ("mlir-print-ir-module-scope", "Dump the whole module, not only the op that the pass runs on",
        Switch(|o, on| o.passes.printing(|p| p.module_scope(on)))),
    ("mlir-print-ir-tree-dir", "Write each dump to a file under this directory",
        Value("directory", tree_directory)),
    ("mlir-timing", "Report the time of each pass",
        Switch(|o, on| o.passes.timing = on)),
    ("mlir-timing-display", "The shape of that report",
        Value("tree|list", |o, word| layout(word, "tree").map(|layout| o.passes.timing_layout = layout))),
    ("mlir-output-format", "The notation of that report",
        Value("text|json", timing_format)),
    ("mlir-pass-statistics", "Report the counters of each pass",
        Switch(|o, on| o.passes.statistics = on)),
    ("mlir-pass-statistics-display", "The shape of that report",
        Value("pipeline|list", |o, word| layout(word, "pipeline").map(|layout| o.passes.statistics_layout = layout))),
    ("mlir-pass-pipeline-crash-reproducer", "If a pass fails, write the input and the pipeline here",
        Value("file", |o, path| set(&mut o.passes.crash_reproducer, path))),
    ("mlir-pass-pipeline-local-reproducer", "Write only the pass that failed, and the IR just before it",
        Switch(|o, on| o.passes.local_reproducer = on)),
    ("mlir-generate-reproducer", "Write the input and the pipeline here in any case",
        Value("file", |o, path| set(&mut o.passes.generated_reproducer, path))),
    ("run-reproducer", "Run the pipeline that is stored in the input",
        Switch(|o, on| o.passes.runs_reproducer = on)),
];

/// A flag for each pass and each ready-made pipeline.
pub(crate) fn flag_for_each(registry: &PassRegistry) -> impl Iterator<Item = Flag<'_, Options>> {
    let action = OptionalValue("options", |options: &mut Options, name, value| {
        options.passes.flags.push((name.to_owned(), value.unwrap_or_default().to_string_lossy().into_owned()));
        Ok(())
    });
    let section = "Passes (--list-passes describes them and their options)";
    registry.entries().map(move |pass| Flag { section, name: pass.name(), help: "", action })
}

fn pipeline(options: &mut Options, text: &OsStr) -> Stored {
    options.passes.pipeline = Some(text.to_str().ok_or("the pipeline is not UTF-8")?.to_owned());
    Ok(())
}

fn tree_directory(options: &mut Options, directory: &OsStr) -> Stored {
    options.passes.printing(|printing| printing.tree_directory(directory));
    Ok(())
}

fn layout(word: &OsStr, word_for_tree: &str) -> Result<ReportLayout, String> {
    choice(word, &[(word_for_tree, ReportLayout::Tree), ("list", ReportLayout::List)])
}

fn timing_format(options: &mut Options, word: &OsStr) -> Stored {
    let choices = [("text", TimingFormat::Text), ("json", TimingFormat::Json)];
    choice(word, &choices).map(|format| options.passes.timing_format = format)
}

impl PassOptions {
    fn printing(&mut self, change: impl FnOnce(IrPrinting) -> IrPrinting) {
        self.ir_printing = Some(change(self.ir_printing.take().unwrap_or_default()));
    }

    fn print_around(&mut self, flag: &'static str, names: &OsStr, add: fn(IrPrinting, &str) -> IrPrinting) -> Stored {
        for name in names.to_string_lossy().split(',') {
            self.printing(|printing| add(printing, name));
            self.printed_around.push((flag, name.to_owned()));
        }
        Ok(())
    }

    /// Checks the names of passes that are the values of other flags.
    pub(crate) fn check_names(&self, registry: &PassRegistry) -> Result<(), Misuse> {
        self.printed_around.iter().try_for_each(|(flag, name)| {
            let misuse = |error: Error| Misuse::BadValue { flag: (*flag).to_owned(), why: error.message().to_owned() };
            registry.options(name).map(drop).map_err(misuse)
        })
    }
}

/// The passes for one chunk of the input, and the clock for all the work on it.
pub(crate) struct Passes<'a> {
    options: &'a Options,
    registry: &'a PassRegistry,
    timing: Option<Timing>,
}

impl<'a> Passes<'a> {
    pub(crate) fn new(options: &'a Options, registry: &'a PassRegistry) -> Self {
        Self { options, registry, timing: options.passes.timing.then(Timing::new) }
    }

    pub(crate) fn measure<R>(&self, phase: &'static str, work: impl FnOnce() -> R) -> R {
        match &self.timing {
            Some(timing) => timing.measure(phase, work),
            None => work(),
        }
    }

    pub(crate) fn report_timing(&self) {
        if let Some(timing) = &self.timing {
            report(&timing.report(self.options.passes.timing_layout, self.options.passes.timing_format));
        }
    }

    /// Runs the passes on a verified op, and tells whether it is known to be valid still.
    pub(crate) fn run(&self, cx: &Context, op: Op) -> Result<bool> {
        let (options, manager) = (&self.options.passes, self.manager(cx, op)?);
        if options.dumps_pipeline {
            report(&format!("Pass Manager with {} passes:\n{:#}\n\n", manager.pipeline().len(), manager.pipeline()));
        }
        if let Some(path) = &options.generated_reproducer {
            let unwritten = |why| Error::new(format!("cannot write the reproducer `{}`: {why}", path.display()));
            std::fs::write(path, manager.reproducer_text(cx, op)).map_err(unwritten)?;
        }
        let changed = manager.run(&mut Ir::new(cx), op);
        if options.statistics {
            report(&manager.statistics_report(options.statistics_layout));
        }
        Ok(changed? == Changed::No || manager.is_verifier_enabled())
    }

    fn manager(&self, cx: &Context, op: Op) -> Result<PassManager> {
        let options = &self.options.passes;
        let mut manager = PassManager::new(Pipeline::new(op.name(cx).as_str(cx)));
        manager.enable_verifier(!options.skips_verifier);
        if options.runs_reproducer {
            let missing = || Error::new("--run-reproducer needs an input with an 'mlir_reproducer' resource");
            Reproducer::take_from(cx)?.ok_or_else(missing)?.apply(&mut manager, cx, self.registry)?;
        }
        if let Some(text) = &options.pipeline {
            if !options.flags.is_empty() {
                return Err(Error::new("'-pass-pipeline' option can't be used with individual pass options"));
            }
            *manager.pipeline_mut() = Pipeline::parse(text, self.registry)?;
        }
        for (name, pass_options) in &options.flags {
            manager.pipeline_mut().add_named(name, pass_options, self.registry)?;
        }
        if let Some(printing) = &options.ir_printing {
            manager.enable_ir_printing(printing.clone().options(self.options.print.clone()));
        }
        if let Some(timing) = &self.timing {
            manager.enable_timing(timing);
        }
        match &options.crash_reproducer {
            Some(path) if options.local_reproducer => _ = manager.enable_local_reproducer(path),
            Some(path) => _ = manager.enable_crash_reproducer(path),
            None => {}
        }
        Ok(manager)
    }
}

fn report(text: &str) {
    // There is nowhere left to report a failure of standard error.
    let _ = io::stderr().write_all(text.as_bytes());
}
