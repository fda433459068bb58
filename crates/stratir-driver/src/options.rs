//! The tool's flags, and what they set.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use stratir_core::bytecode::{NEWEST_VERSION, WriteOptions};
use stratir_core::text::PrintOptions;

use crate::completions::Shell;
use crate::consumer::GivenFlags;
use crate::diagnostics::{DiagnosticOptions, Strictness, Verbosity};
use crate::flags::Action::{self, OptionalValue, Switch, Value};
use crate::flags::{Flag, Stored, choice, integer};
use crate::passes::{self, PassOptions};
use crate::split::DEFAULT_MARKER;

/// Everything that a command line can say, but for the input's name.
#[derive(Default)]
pub(crate) struct Options {
    pub(crate) output: Option<PathBuf>,
    pub(crate) input_marker: Option<OsString>,
    pub(crate) output_marker: Option<OsString>,
    pub(crate) irdl_files: Vec<PathBuf>,
    pub(crate) allow_unregistered: bool,
    pub(crate) no_implicit_module: bool,
    pub(crate) single_threaded: bool,
    pub(crate) verify_round_trip: bool,
    pub(crate) emit_bytecode: bool,
    pub(crate) bytecode_version: Option<u32>,
    pub(crate) elide_resource_data: bool,
    pub(crate) print: PrintOptions,
    pub(crate) diagnostics: DiagnosticOptions,
    pub(crate) passes: PassOptions,
    pub(crate) own: GivenFlags,
    pub(crate) help: bool,
    pub(crate) version: bool,
    pub(crate) show_dialects: bool,
    pub(crate) list_passes: bool,
    pub(crate) completions: Option<Shell>,
}

impl Options {
    pub(crate) fn bytecode(&self) -> WriteOptions {
        let version = self.bytecode_version.unwrap_or(NEWEST_VERSION);
        WriteOptions::new().version(version).elide_resource_data(self.elide_resource_data)
    }

    fn printing(&mut self, change: impl FnOnce(PrintOptions) -> PrintOptions) {
        self.print = change(std::mem::take(&mut self.print));
    }
}

/// A flag's name, its line in the help, and what it does.
pub(crate) type Row = (&'static str, &'static str, Action<Options>);

#[rustfmt::skip]
const INPUT_AND_OUTPUT: &[Row] = &[
    ("o", "Write here; a file is replaced only on success",
        Value("file", |o, path| set(&mut o.output, path))),
    ("allow-unregistered-dialect", "Accept ops, types and attributes of unknown dialects",
        Switch(|o, on| o.allow_unregistered = on)),
    ("irdl-file", "Load the dialects of this IRDL file; may be repeated",
        Value("file", irdl_file)),
    ("no-implicit-module", "Do not put the input in a module; it must be one op",
        Switch(|o, on| o.no_implicit_module = on)),
    ("split-input-file", "Process the chunks between '// -----' markers apart",
        OptionalValue("marker", split_input_file)),
    ("output-split-marker", "The line between the chunks of the output",
        Value("marker", |o, marker| set(&mut o.output_marker, marker))),
    ("emit-bytecode", "Write bytecode instead of text",
        Switch(|o, on| o.emit_bytecode = on)),
    ("emit-bytecode-version", "Write this version of it (6)",
        Value("n", |o, n| integer(n, "uint").map(|n| o.bytecode_version = Some(n)))),
    ("elide-resource-data-from-bytecode", "Write its resources without their data",
        Switch(|o, on| o.elide_resource_data = on)),
    ("verify-roundtrip", "Check that the IR reads back the same from text and bytecode",
        Switch(|o, on| o.verify_round_trip = on)),
    ("mlir-disable-threading", "Use one thread",
        Switch(|o, on| o.single_threaded = on)),
];

#[rustfmt::skip]
const PRINTING: &[Row] = &[
    ("mlir-print-op-generic", "Print every op in generic form",
        Switch(|o, on| o.printing(|p| p.generic(on)))),
    ("mlir-print-debuginfo", "Print locations",
        Switch(|o, on| o.printing(|p| p.debug_info(on)))),
    ("mlir-pretty-debuginfo", "Print them for people, in a form that does not parse",
        Switch(|o, on| o.printing(|p| p.pretty_debug_info(on)))),
    ("mlir-print-local-scope", "Use no aliases",
        Switch(|o, on| o.printing(|p| p.local_scope(on)))),
    ("mlir-print-skip-regions", "Print '{...}' for each region",
        Switch(|o, on| o.printing(|p| p.skip_regions(on)))),
    ("mlir-print-value-users", "List the users of each value in a comment",
        Switch(|o, on| o.printing(|p| p.value_users(on)))),
    ("mlir-print-unique-ssa-ids", "Never reuse a value's name in another region",
        Switch(|o, on| o.printing(|p| p.unique_ssa_ids(on)))),
    ("mlir-use-nameloc-as-prefix", "Name values after their name locations",
        Switch(|o, on| o.printing(|p| p.name_location_as_prefix(on)))),
    ("mlir-print-assume-verified", "Do not verify again before printing custom forms",
        Switch(|o, on| o.printing(|p| p.assume_verified(on)))),
    ("mlir-elide-elementsattrs-if-larger", "Leave out constants of more than n elements",
        Value("n", |o, n| integer(n, "uint").map(|n| o.printing(|p| p.elide_elements_above(Some(n)))))),
    ("mlir-elide-resource-strings-if-larger", "Leave out resources of more than n characters",
        Value("n", |o, n| integer(n, "uint").map(|n| o.printing(|p| p.elide_resources_above(Some(n)))))),
    ("mlir-print-elementsattrs-with-hex-if-larger", "Use hex for more than n elements (100; -1 for never)",
        Value("n", |o, n| integer::<i64>(n, "long").map(|n| o.printing(|p| p.hex_elements_above(n.try_into().ok()))))),
];

#[rustfmt::skip]
const DIAGNOSTICS: &[Row] = &[
    ("verify-diagnostics", "Check diagnostics against 'expected-error' comments",
        OptionalValue("all|only-expected", verify_diagnostics)),
    ("mlir-print-op-on-diagnostic", "Show the op that an error is about (on by default)",
        Switch(|o, on| o.diagnostics.shows_op = on)),
    ("mlir-diagnostic-verbosity-level", "The least serious diagnostics to print",
        Value("errors|warnings|remarks", verbosity)),
    ("color", "Use colour (by default, on a terminal without NO_COLOR)",
        Switch(|o, on| o.diagnostics.color = Some(on))),
];

const INFORMATION: &[Row] = &[
    ("show-dialects", "List the dialects", Switch(|o, on| o.show_dialects = on)),
    ("list-passes", "List the passes, with their options", Switch(|o, on| o.list_passes = on)),
    ("completions", "Print a script that makes this shell complete the flags", Value("bash|fish|zsh", completions)),
    ("version", "Print the version", Switch(|o, on| o.version = on)),
    ("help", "Print this help", Switch(|o, on| o.help = on)),
    ("h", "The same as --help", Switch(|o, on| o.help = on)),
];

/// The flags of `stratir-opt` but for its passes, in the order of the help.
pub(crate) fn table<'a>() -> Vec<Flag<'a, Options>> {
    let sections = [
        ("Input and output", INPUT_AND_OUTPUT),
        ("Printing", PRINTING),
        ("Diagnostics", DIAGNOSTICS),
        ("Running passes", passes::FLAGS),
        ("Information", INFORMATION),
    ];
    let flags = |(section, rows): (_, &'static [Row])| {
        rows.iter().map(move |&(name, help, action)| Flag { section, name, help, action })
    };
    sections.into_iter().flat_map(flags).collect()
}

pub(crate) fn set<T: From<OsString>>(option: &mut Option<T>, value: &OsStr) -> Stored {
    *option = Some(value.to_owned().into());
    Ok(())
}

fn irdl_file(options: &mut Options, path: &OsStr) -> Stored {
    options.irdl_files.extend((!path.is_empty()).then(|| path.into()));
    Ok(())
}

fn split_input_file(options: &mut Options, _: &str, marker: Option<&OsStr>) -> Stored {
    set(&mut options.input_marker, marker.filter(|marker| !marker.is_empty()).unwrap_or(DEFAULT_MARKER.as_ref()))
}

fn verify_diagnostics(options: &mut Options, _: &str, value: Option<&OsStr>) -> Stored {
    let choices = [("all", Strictness::All), ("only-expected", Strictness::OnlyExpected)];
    let strictness =
        value.filter(|value| !value.is_empty()).map_or(Ok(Strictness::All), |value| choice(value, &choices));
    strictness.map(|strictness| options.diagnostics.verify = Some(strictness))
}

fn verbosity(options: &mut Options, value: &OsStr) -> Stored {
    let choices = [("errors", Verbosity::Errors), ("warnings", Verbosity::Warnings), ("remarks", Verbosity::Remarks)];
    choice(value, &choices).map(|verbosity| options.diagnostics.verbosity = verbosity)
}

fn completions(options: &mut Options, value: &OsStr) -> Stored {
    let choices = [("bash", Shell::Bash), ("fish", Shell::Fish), ("zsh", Shell::Zsh)];
    choice(value, &choices).map(|shell| options.completions = Some(shell))
}
