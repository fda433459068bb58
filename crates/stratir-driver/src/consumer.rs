//! Tools that read MLIR as `stratir-opt` does, and then do something else with it than to print it.

use std::ffi::{OsStr, OsString};
use std::process::ExitCode;

use stratir_core::{Context, Op, Result};

use crate::Registry;
use crate::flags::{Action, Flag};
use crate::options::{self, Options};
use crate::tool::{Failure, process_file, read_flags, run_as};

/// Makes the output from a verified top-level op. Its errors are reported like those of the parser.
pub type Consume<'a> = dyn Fn(&Context, Op) -> Result<Vec<u8>> + 'a;

/// The description of such a tool.
#[derive(Debug)]
pub struct Consumer<'a> {
    /// Its name, if the command line has none.
    pub name: &'a str,
    /// What it does, for the help.
    pub about: &'a str,
    /// The flags of `stratir-opt` that it has too, by name. It always has `--help`, `--version` and `--completions`.
    pub shared_flags: &'a [&'a str],
    /// Its other flags.
    pub own_flags: &'a [OwnFlag],
}

/// A flag that `stratir-opt` lacks.
#[derive(Debug)]
pub struct OwnFlag {
    /// Its name, without dashes.
    pub name: &'static str,
    /// What the help calls its value. A switch has none. Shells complete `file`, `directory` and a choice, `a|b`.
    pub value: Option<&'static str>,
    /// Its line in the help.
    pub help: &'static str,
}

/// The [`OwnFlag`]s on a command line, from left to right.
#[derive(Default, Debug)]
pub struct GivenFlags(Vec<(String, OsString)>);

impl GivenFlags {
    /// The value of each use of a flag.
    pub fn values(&self, name: &str) -> impl Iterator<Item = &OsStr> {
        self.0.iter().filter(move |(given, _)| given == name).map(|(_, value)| &**value)
    }

    /// Whether a switch is on.
    pub fn is_on(&self, name: &str) -> bool {
        self.values(name).last().is_some_and(|value| value == "true")
    }
}

impl Consumer<'_> {
    /// Runs the whole tool, as [`run`](crate::run) does. Before the input is read, `prepare` gives the [`Consume`]
    /// function that the flags ask for, or says what is wrong with them.
    pub fn run<C: Fn(&Context, Op) -> Result<Vec<u8>>>(
        &self,
        registry: &Registry,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
        prepare: impl FnOnce(&GivenFlags) -> Result<C, String>,
    ) -> ExitCode {
        run_as(self.name, arguments, |name, arguments| {
            let Some((options, input)) = read_flags(registry, name, self.about, &self.table(), arguments)? else {
                return Ok(());
            };
            let consume = prepare(&options.own).map_err(|why| Failure::Message(format!("{name}: {why}")))?;
            process_file(registry, &options, &input, Some(&consume))
        })
    }

    fn table(&self) -> Vec<Flag<'static, Options>> {
        let record = |options: &mut Options, name: &str, value: &OsStr| options.own.0.push((name.into(), value.into()));
        let own = self.own_flags.iter().map(|flag| Flag {
            section: "What to do",
            name: flag.name,
            help: flag.help,
            action: Action::Named(flag.value, record),
        });
        let is_shared =
            |name| matches!(name, "help" | "h" | "version" | "completions") || self.shared_flags.contains(&name);
        own.chain(options::table().into_iter().filter(|flag| is_shared(flag.name))).collect()
    }
}
