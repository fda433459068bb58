//! `stratir-run`.
#![allow(unsafe_code, reason = "it runs the user's program")]

use std::ffi::OsString;
use std::io::Write;
use std::mem::discriminant;
use std::process::ExitCode;

use stratir_core::{Context, Error, Op, Result};
use stratir_driver::{Consumer, GivenFlags, OwnFlag, Registry};

use crate::runtime::output;
use crate::{EngineOptions, ExecutionEngine, Returned, system};

#[rustfmt::skip]
const TOOL: Consumer<'static> = Consumer {
    name: "stratir-run",
    about: "Reads MLIR from a file or standard input, lowers it, compiles it and runs one of its functions.",
    shared_flags: &[
        "split-input-file", "verify-diagnostics", "mlir-disable-threading", "mlir-print-op-on-diagnostic",
        "mlir-diagnostic-verbosity-level", "color",
    ],
    own_flags: &[
        OwnFlag { name: "e", value: Some("function"), help: "The function to run (by default, main)" },
        OwnFlag { name: "entry-point-result", value: Some("void|i32|i64|f32|f64"), help: "What it must return" },
        OwnFlag { name: "shared-libs", value: Some("file,..."), help: "Libraries to find symbols in, with commas between" },
        OwnFlag { name: "O0", value: None, help: "Do not optimise" },
        OwnFlag { name: "O1", value: None, help: "The same as --O2" },
        OwnFlag { name: "O2", value: None, help: "Optimise (the default)" },
        OwnFlag { name: "O3", value: None, help: "The same as --O2" },
    ],
};

const RESULTS: [(&str, Returned); 5] = [
    ("void", Returned::Void),
    ("i32", Returned::I32(0)),
    ("i64", Returned::I64(0)),
    ("f32", Returned::F32(0.0)),
    ("f64", Returned::F64(0.0)),
];

/// Runs the whole of `stratir-run` with the dialects of `registry`. The first of `arguments` is the tool's name.
///
/// This is meant to be all of a `main`. It hands the process over to the program that it reads, which can do anything
/// that the process can. It sets the panic hook, and handlers that turn the program's faults into exit code 1.
#[must_use]
pub fn run(registry: &Registry, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    TOOL.run(registry, arguments, |flags| {
        let request = Request::new(flags)?;
        Ok(move |cx: &Context, module| request.run(cx, module).map(|()| Vec::new()))
    })
}

struct Request {
    entry: String,
    result: Option<(&'static str, Returned)>,
    options: EngineOptions,
}

impl Request {
    fn new(flags: &GivenFlags) -> Result<Self, String> {
        let result = flags.values("entry-point-result").last().map(|given| {
            RESULTS.into_iter().find(|&(name, _)| given == name).ok_or_else(|| {
                format!("for the --entry-point-result option: '{}' is not void, i32, i64, f32 or f64", given.display())
            })
        });
        let lists: Vec<_> = flags.values("shared-libs").map(|list| list.to_string_lossy()).collect();
        let libraries = lists.iter().flat_map(|list| list.split(',')).filter(|path| !path.is_empty());
        let options = EngineOptions::new().opt_level(if flags.is_on("O0") { 0 } else { 2 });
        Ok(Self {
            entry: flags.values("e").last().map_or("main".into(), |name| name.to_string_lossy().into()),
            result: result.transpose()?,
            options: libraries.fold(options, EngineOptions::shared_library),
        })
    }

    /// Runs the entry point, and prints its result.
    fn run(&self, cx: &Context, module: Op) -> Result<()> {
        // SAFETY: running the user's program is what the process is for.
        let engine = unsafe { ExecutionEngine::consuming(cx, module, &self.options) }?;
        let actual = engine.entry_result(&self.entry)?;
        match self.result.filter(|(_, wanted)| discriminant(wanted) != discriminant(&actual)) {
            Some(("void", _)) => return Err(Error::new("expected void function")),
            Some((name, _)) => {
                return Err(Error::new(format!("only single {name} function result supported")));
            }
            None => engine.lookup_packed(&self.entry)?,
        };
        system::report_faults();
        let mut text = Vec::new();
        match engine.run_unflushed(&self.entry)? {
            Returned::Void => return Ok(()),
            Returned::I32(value) => text.extend(value.to_string().bytes()),
            Returned::I64(value) => text.extend(value.to_string().bytes()),
            Returned::F32(value) => output::push_float(&mut text, b'e', value.into()),
            Returned::F64(value) => output::push_float(&mut text, b'e', value),
        }
        text.push(b'\n');
        // As with `mlir-runner`, the result overtakes what is still in the C library's buffer. Tests rely on that.
        std::io::stdout().write_all(&text).map_err(|error| Error::new(format!("cannot write the result: {error}")))
    }
}
