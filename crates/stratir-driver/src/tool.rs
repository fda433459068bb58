//! The tool from its command line to its exit code.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use crate::diagnostics::Reporter;
use crate::flags::{self, Flag, Misuse};
use crate::job::{Job, Stop};
use crate::options::{self, Options};
use crate::output::Output;
use crate::{Consume, Registry, completions, input, panics, passes};

/// Why the tool exits with 1.
pub(crate) enum Failure {
    /// There is nothing more to say.
    Silent,
    /// What to print.
    Message(String),
}

/// Runs the whole of `stratir-opt` with the dialects and passes of `registry`. The first of `arguments` is the tool's name.
///
/// This is meant to be all of a `main`. It sets the process's panic hook, so that a panic becomes a message and exit
/// code 1, it turns off huge pages if they prove slow, and it leaves the IR for the operating system to free.
///
/// ```no_run
/// # use stratir_driver::{Registry, run};
/// # use stratir_core::builtin::DIALECT as MY_DIALECT;
/// fn main() -> std::process::ExitCode {
///     run(&Registry::new().with_dialect(&MY_DIALECT), std::env::args_os())
/// }
/// ```
#[must_use]
pub fn run(registry: &Registry, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    run_as("stratir-opt", arguments, |name, arguments| run_command_line(registry, name, arguments))
}

/// Calls `work` with the tool's name and its other arguments, and reports how that ends.
pub(crate) fn run_as(
    default_name: &str,
    arguments: impl IntoIterator<Item = impl Into<OsString>>,
    work: impl FnOnce(&str, &mut dyn Iterator<Item = OsString>) -> Result<(), Failure>,
) -> ExitCode {
    let mut arguments = arguments.into_iter().map(Into::into);
    let program = arguments.next().unwrap_or_default();
    let name = Path::new(&program).file_stem().map_or(default_name.into(), |name| name.to_string_lossy());
    match without_panics(&name, || work(&name, &mut arguments)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Silent) => ExitCode::FAILURE,
        Err(Failure::Message(message)) => {
            // There is nowhere left to report a failure of standard error.
            let _ = writeln!(io::stderr(), "{message}");
            ExitCode::FAILURE
        }
    }
}

fn without_panics(name: &str, work: impl FnOnce() -> Result<(), Failure>) -> Result<(), Failure> {
    panics::catch(work).unwrap_or_else(|what| {
        Err(Failure::Message(format!("{name}: internal error: {what}\nThis is a bug in {name}, not in the input.")))
    })
}

fn run_command_line(
    registry: &Registry,
    name: &str,
    arguments: &mut dyn Iterator<Item = OsString>,
) -> Result<(), Failure> {
    let mut table = options::table();
    table.extend(passes::flag_for_each(&registry.passes));
    let about = "Reads MLIR from a file or standard input, verifies it, runs passes on it and prints it.";
    let Some((options, input)) = read_flags(registry, name, about, &table, arguments)? else { return Ok(()) };
    options.passes.check_names(&registry.passes).map_err(|misuse| explain(name, misuse))?;
    process_file(registry, &options, &input, None)
}

/// The options and the input's path, unless the flags only ask for information, which is then printed.
pub(crate) fn read_flags(
    registry: &Registry,
    name: &str,
    about: &str,
    table: &[Flag<'_, Options>],
    arguments: &mut dyn Iterator<Item = OsString>,
) -> Result<Option<(Options, PathBuf)>, Failure> {
    let mut options = Options::default();
    let inputs = flags::parse(table, arguments, &mut options).map_err(|misuse| explain(name, misuse))?;
    let information = if options.help {
        format!(
            "Usage: {name} [flags] [input]\n\n{about}\nFlags take one dash or two, and '=false' turns one off.\n{}",
            flags::help(table)
        )
    } else if options.version {
        format!("{name} (stratir {}), compatible with MLIR 22.1.8\n", env!("CARGO_PKG_VERSION"))
    } else if let Some(shell) = options.completions {
        completions::script(shell, name, table, &registry.passes)
    } else if options.show_dialects {
        list_of_dialects(registry)?
    } else if options.list_passes {
        registry.passes.to_string()
    } else if let [first, second, ..] = &inputs[..] {
        let hint = if table.iter().any(|flag| flag.name == "o") { " Name the output with -o." } else { "" };
        return Err(Failure::Message(format!(
            "{name}: Too many positional arguments specified!\n\
             There can be one input, but '{}' and '{}' were both given.{hint}",
            first.display(),
            second.display()
        )));
    } else {
        return Ok(Some((options, inputs.first().map_or("-".into(), PathBuf::from))));
    };
    say(&information).map(|()| None)
}

pub(crate) fn process_file(
    registry: &Registry,
    options: &Options,
    path: &Path,
    consume: Option<&Consume<'_>>,
) -> Result<(), Failure> {
    #[cfg(target_os = "linux")]
    crate::slow_pages::watch();
    let loaded = (!options.irdl_files.is_empty()).then(|| crate::irdl::with_loaded_dialects(registry, options));
    let loaded = loaded.transpose()?;
    let registry = loaded.as_ref().unwrap_or(registry);
    let input = Arc::new(input::read(path, options).map_err(|error| file_failure("open input", path, &error))?);
    let (input_path, path) = (path, options.output.as_deref().unwrap_or(Path::new("-")));
    let mut output = Output::open(path, input_path).map_err(|error| file_failure("open output", path, &error))?;
    let job = Job { registry, options, input: &input, reporter: Reporter::new(&input, options.diagnostics), consume };
    match job.run(output.writer()) {
        Ok(true) => output.commit().map_err(|error| write_failure(path, &error)),
        Ok(false) => Err(Failure::Silent),
        Err(Stop::Output(error)) => Err(write_failure(path, &error)),
        Err(Stop::Setup(error)) => Err(error.into()),
    }
}

#[cold]
#[inline(never)]
fn list_of_dialects(registry: &Registry) -> Result<String, Failure> {
    let mut names: Vec<_> = registry.new_context()?.dialects().map(|dialect| dialect.name()).collect();
    names.sort_unstable();
    Ok(format!("Available Dialects: {}\n", names.join(",")))
}

fn say(text: &str) -> Result<(), Failure> {
    io::stdout().write_all(text.as_bytes()).map_err(|error| write_failure(Path::new("-"), &error))
}

fn explain(name: &str, misuse: Misuse) -> Failure {
    Failure::Message(match misuse {
        Misuse::BadValue { flag, why } => format!("{name}: for the {flag} option: {why}"),
        Misuse::Unknown { argument, nearest } => format!(
            "{name}: Unknown command line argument '{argument}'.  Try: '{name} --help'{}",
            nearest.map(|flag| format!("\n{name}: Did you mean '{flag}'?")).unwrap_or_default()
        ),
    })
}

fn write_failure(path: &Path, error: &io::Error) -> Failure {
    // A reader such as `head` has all that it wants, and its user wants no message.
    if error.kind() == ErrorKind::BrokenPipe { Failure::Silent } else { file_failure("write output", path, error) }
}

pub(crate) fn file_failure(action: &str, path: &Path, error: &io::Error) -> Failure {
    let reason = error.to_string();
    let reason = reason.split_once(" (os error ").map_or(&*reason, |(words, _)| words);
    Failure::Message(format!("cannot {action} file '{}': {reason}", path.display()))
}

/// An error that is not about the input, such as two dialects of one name.
impl From<stratir_core::Error> for Failure {
    fn from(error: stratir_core::Error) -> Self {
        Self::Message(error.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_message() {
        let Err(Failure::Message(message)) = without_panics("my-opt", || panic!("lost {}", 1)) else { panic!() };
        assert!(message.starts_with("my-opt: internal error: lost 1 (in "), "{message}");
    }
}
