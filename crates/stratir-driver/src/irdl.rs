//! `--irdl-file`: dialects that are defined in files.

use std::sync::Arc;

use stratir_core::Ir;
use stratir_core::define::runtime::DialectLoader;
use stratir_core::text::{ParseOptions, Source, parse_source};

use crate::diagnostics::{DiagnosticOptions, Reporter};
use crate::options::Options;
use crate::tool::{Failure, file_failure};
use crate::{Registry, input};

/// `registry` with the dialects of the files. They are loaded once, however many chunks the input has, and in order, so
/// each may use what the earlier ones define.
#[inline(never)] // Or every run would pay for the stack that its context takes.
pub(crate) fn with_loaded_dialects(registry: &Registry, options: &Options) -> Result<Registry, Failure> {
    let (mut registry, cx) = (registry.clone(), &registry.new_context()?);
    let Some(loader) = cx.dialect("irdl").and_then(|irdl| irdl.extension::<DialectLoader>()) else {
        return Err(Failure::Message("--irdl-file needs the irdl dialect, which this tool does not have".into()));
    };
    cx.allow_unregistered_dialects(options.allow_unregistered);
    cx.enable_multithreading(!options.single_threaded);
    for path in &options.irdl_files {
        let file = Arc::new(input::read(path, options).map_err(|error| file_failure("open input", path, &error))?);
        let source = Source::new(file.name(), file.bytes());
        let loaded = parse_source(&mut Ir::new(cx), &source, &ParseOptions::new().verify(false))
            .and_then(|module| loader.load(cx, module));
        registry = registry.with_dialects(loaded.map_err(|error| {
            let reporter = Reporter::new(&file, DiagnosticOptions { verify: None, ..options.diagnostics });
            error.diagnostics().iter().for_each(|diagnostic| reporter.report(cx, diagnostic));
            Failure::Silent
        })?);
    }
    Ok(registry)
}
