//! Passes, and the manager that runs pipelines of them.
//!
//! A [`Pipeline`] says what to run, a [`PassManager`] says how, and a [`PassRegistry`] gives meaning to the names in a
//! pipeline's text.

mod analysis;
mod instrumentation;
mod ir_printing;
mod options;
mod ordered;
mod parse;
mod pass;
mod pass_manager;
mod pass_run;
mod pipeline;
mod plan;
mod registry;
mod reproducer;
mod runner;
mod statistics;
mod timing;

use std::sync::{Mutex, MutexGuard, PoisonError};

use stratir_core::{Context, Error, Op};

pub use analysis::Analysis;
pub use instrumentation::Instrumentation;
pub use ir_printing::IrPrinting;
pub use options::{OptionInfo, OptionValue, Options, PassList};
pub use pass::{Changed, Pass, PassInfo};
pub use pass_manager::PassManager;
pub use pass_run::PassRun;
pub use pipeline::Pipeline;
pub use registry::PassRegistry;
pub use reproducer::Reproducer;
pub use timing::{Timing, TimingFormat};

/// The shape of a report on timing or statistics.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
#[non_exhaustive]
pub enum ReportLayout {
    /// Nested as the pipeline is.
    #[default]
    Tree,
    /// One entry for each name.
    List,
}

fn report_heading(title: &str) -> String {
    let rule = format!("==={}===", "-".repeat(73));
    format!("{rule}\n{}... {title} ...\n{rule}\n", " ".repeat((72 - title.len()) / 2))
}

/// Locks a mutex whose contents stay consistent even if a pass panicked while it was held.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// An op as dumps and errors name it: `'func.func' operation: @main`.
fn describe_op(cx: &Context, op: Op) -> String {
    let symbol = op.symbol_name(cx).map(|name| format!(": @{}", name.text(cx)));
    format!("'{}' operation{}", op.name(cx).as_str(cx), symbol.unwrap_or_default())
}

/// An error about a name that is not among `known`. The suggestion is in the text, which goes into longer messages.
fn unknown_name<'k>(message: String, name: &str, known: impl Iterator<Item = &'k str>) -> Error {
    let error = Error::new(message).with_suggestion(name, known);
    match error.diagnostics()[0].suggestion() {
        Some(nearest) => Error::new(format!("{}; did you mean '{nearest}'?", error.message())),
        None => error,
    }
}
