//! A command-line parser in LLVM's style, driven by a table.
//!
//! A flag takes one dash or two. The table is an ordinary slice, so flags that are known only at run time, such as
//! those of passes, can be appended to it.

use std::ffi::{OsStr, OsString};
use std::fmt::Write;

/// What storing a flag's value gives: nothing, or what is wrong with the value.
pub(crate) type Stored = Result<(), String>;

/// How a flag takes its value, and how that is stored in the options `O`.
///
/// The name of a value also tells [`completions`](crate::completions) what to offer.
pub(crate) enum Action<O> {
    /// `--flag`, `--flag=true` or `--flag=false`.
    Switch(fn(&mut O, bool)),
    /// `--flag=value` or `--flag value`. The string names the value in the help.
    Value(&'static str, fn(&mut O, &OsStr) -> Stored),
    /// `--flag` or `--flag=value`. The function also gets the flag's name, so that many flags can share it.
    OptionalValue(&'static str, fn(&mut O, &str, Option<&OsStr>) -> Stored),
    /// A [`Value`](Self::Value), or without a name for the value a [`Switch`](Self::Switch), whose function gets the
    /// flag's name and its value as text. That of a switch is `true` or `false`.
    Named(Option<&'static str>, fn(&mut O, &str, &OsStr)),
}

// Deriving these would demand that `O` is `Copy`.
impl<O> Copy for Action<O> {}

impl<O> Clone for Action<O> {
    fn clone(&self) -> Self {
        *self
    }
}

/// One row of the table.
pub(crate) struct Flag<'a, O> {
    /// The heading that the help lists it under.
    pub(crate) section: &'a str,
    /// Its name, without dashes.
    pub(crate) name: &'a str,
    /// A section in which all are empty is listed by names alone.
    pub(crate) help: &'a str,
    pub(crate) action: Action<O>,
}

/// What is wrong with a command line.
#[derive(PartialEq, Debug)]
pub(crate) enum Misuse {
    Unknown { argument: String, nearest: Option<String> },
    BadValue { flag: String, why: String },
}

impl<O> Flag<'_, O> {
    pub(crate) fn spelling(&self) -> String {
        format!("{}{}", if self.name.len() == 1 { "-" } else { "--" }, self.name)
    }

    fn usage(&self) -> String {
        match self.action {
            Action::Switch(_) | Action::Named(None, _) => self.spelling(),
            Action::Value(value, _) | Action::Named(Some(value), _) => {
                format!("{}{}<{value}>", self.spelling(), if self.name.len() == 1 { " " } else { "=" })
            }
            Action::OptionalValue(value, _) => format!("{}[=<{value}>]", self.spelling()),
        }
    }

    fn store(&self, options: &mut O, value: Option<&OsStr>, rest: &mut dyn Iterator<Item = OsString>) -> Stored {
        match (&self.action, value) {
            (Action::Switch(store), value) => value.map_or(Ok(true), boolean).map(|on| store(options, on)),
            (Action::Value(_, store), Some(value)) => store(options, value),
            (Action::Value(_, store), None) => store(options, &rest.next().ok_or("requires a value!")?),
            (Action::OptionalValue(_, store), value) => store(options, self.name, value),
            (Action::Named(None, store), value) => {
                value.map_or(Ok(true), boolean).map(|on| store(options, self.name, on.to_string().as_ref()))
            }
            (Action::Named(_, store), value) => {
                let value = value.map(OsStr::to_owned).or_else(|| rest.next()).ok_or("requires a value!")?;
                store(options, self.name, &value);
                Ok(())
            }
        }
    }
}

/// Stores the flags among `arguments` in `options`, from left to right, and gives the other arguments.
pub(crate) fn parse<O>(
    table: &[Flag<'_, O>],
    mut arguments: impl Iterator<Item = OsString>,
    options: &mut O,
) -> Result<Vec<OsString>, Misuse> {
    let mut positional = Vec::new();
    while let Some(argument) = arguments.next() {
        if argument == "--" {
            positional.extend(arguments);
            break;
        }
        let text = argument.to_string_lossy();
        let Some(body) = text.strip_prefix("--").or(text.strip_prefix('-')).filter(|body| !body.is_empty()) else {
            positional.push(argument);
            continue;
        };
        let (name, value) = body.split_once('=').map_or((body, None), |(name, value)| (name, Some(value)));
        let Some(flag) = table.iter().find(|flag| flag.name == name) else {
            return Err(Misuse::Unknown { nearest: nearest(table, name), argument: text.into_owned() });
        };
        // A value after `=` has been through the lossy conversion, which must not change a path unnoticed.
        let stored = match argument.to_str() {
            Some(_) => flag.store(options, value.map(OsStr::new), &mut arguments),
            None => Err("a value that is not UTF-8 must be an argument of its own".into()),
        };
        stored.map_err(|why| Misuse::BadValue { flag: flag.spelling(), why })?;
    }
    Ok(positional)
}

/// The flag that `name` is a misspelling of or, failing that, the shortest that it is a part of.
fn nearest<O>(table: &[Flag<'_, O>], name: &str) -> Option<String> {
    let allowed = (name.len() / 3).min(3);
    let misspelt = table
        .iter()
        .filter(|flag| flag.name.len().abs_diff(name.len()) <= allowed)
        .map(|flag| (strsim::osa_distance(name, flag.name), flag))
        .filter(|(distance, _)| *distance <= allowed)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, flag)| flag);
    let containing = table.iter().filter(|flag| name.len() > 3 && flag.name.contains(name));
    misspelt.or_else(|| containing.min_by_key(|flag| flag.name.len())).map(Flag::spelling)
}

/// The flags under their headings, one to a line.
pub(crate) fn help<O>(table: &[Flag<'_, O>]) -> String {
    const USAGE_WIDTH: usize = 36;
    let mut text = String::new();
    for section in table.chunk_by(|a, b| a.section == b.section) {
        let _ = writeln!(text, "\n{}:", section[0].section);
        if section.iter().all(|flag| flag.help.is_empty()) {
            text += &wrapped(section.iter().map(Flag::spelling));
            continue;
        }
        for flag in section {
            let mut usage = flag.usage();
            if usage.len() > USAGE_WIDTH {
                let _ = writeln!(text, "  {}", std::mem::take(&mut usage));
            }
            let _ = writeln!(text, "  {usage:USAGE_WIDTH$}  {}", flag.help);
        }
    }
    text
}

/// Indented lines with as many words as fit.
fn wrapped(words: impl Iterator<Item = String>) -> String {
    const LINE_WIDTH: usize = 100;
    let mut lines: Vec<String> = Vec::new();
    for word in words.map(|word| format!("  {word}")) {
        match lines.last_mut().filter(|line| line.len() + word.len() <= LINE_WIDTH) {
            Some(line) => *line += &word,
            None => lines.push(word),
        }
    }
    lines.join("\n") + "\n"
}

fn boolean(value: &OsStr) -> Result<bool, String> {
    match value.to_str() {
        Some("" | "1" | "true" | "True" | "TRUE") => Ok(true),
        Some("0" | "false" | "False" | "FALSE") => Ok(false),
        _ => Err(format!("'{}' is invalid value for boolean argument! Try 0 or 1", value.display())),
    }
}

/// Reads a decimal or `0x` integer; `kind` names its type in the error.
pub(crate) fn integer<T: TryFrom<i128>>(value: &OsStr, kind: &str) -> Result<T, String> {
    let text = value.to_string_lossy();
    let number = text.strip_prefix("0x").map_or_else(|| text.parse(), |digits| i128::from_str_radix(digits, 16));
    number.ok().and_then(|number| number.try_into().ok()).ok_or(format!("'{text}' value invalid for {kind} argument!"))
}

/// Reads one of a fixed set of words.
pub(crate) fn choice<T: Copy>(value: &OsStr, choices: &[(&str, T)]) -> Result<T, String> {
    choices.iter().find(|(word, _)| value == *word).map(|(_, meaning)| *meaning).ok_or_else(|| {
        let words: Vec<_> = choices.iter().map(|(word, _)| *word).collect();
        format!("Cannot find option named '{}'! Try one of: {}", value.display(), words.join(", "))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    type Log = Vec<String>;

    fn record(log: &mut Log, name: &str, value: Option<&OsStr>) -> Stored {
        log.push(format!("{name}:{}", value.unwrap_or("-".as_ref()).display()));
        Ok(())
    }

    fn parse_line(line: &str) -> Result<(Log, Vec<OsString>), Misuse> {
        let flag = |name, action| Flag { section: "", name, help: "", action };
        let known_late = String::from("my-pass");
        let table = [
            flag("quiet", Action::Switch(|log: &mut Log, on| log.push(format!("quiet:{on}")))),
            flag("o", Action::Value("file", |log, value| record(log, "o", Some(value)))),
            flag(&known_late, Action::OptionalValue("options", record)),
        ];
        let mut log = Log::new();
        parse(&table, line.split(' ').map(OsString::from), &mut log).map(|positional| (log, positional))
    }

    #[test]
    fn every_spelling_is_stored_in_order() {
        let (log, positional) = parse_line("-quiet --quiet=false -o -x --o=a=b -my-pass in --my-pass=k=1 -").unwrap();
        assert_eq!(log, ["quiet:true", "quiet:false", "o:-x", "o:a=b", "my-pass:-", "my-pass:k=1"]);
        assert_eq!(positional, ["in", "-"]);
    }

    #[test]
    fn two_dashes_end_the_flags() {
        assert_eq!(parse_line("-- --quiet"), Ok((vec![], vec!["--quiet".into()])));
    }

    #[test]
    fn only_near_names_are_suggested() {
        let suggestion = |line| match parse_line(line) {
            Err(Misuse::Unknown { nearest, .. }) => nearest,
            other => panic!("{other:?}"),
        };
        assert_eq!(suggestion("-quite").as_deref(), Some("--quiet"));
        assert_eq!(suggestion("--pass=1").as_deref(), Some("--my-pass"));
        assert_eq!(suggestion("-x"), None);
    }

    #[test]
    fn integers_must_fit() {
        assert_eq!(integer::<u8>("0x10".as_ref(), "uint"), Ok(16));
        assert_eq!(integer::<i64>("-1".as_ref(), "long"), Ok(-1));
        assert!(integer::<u8>("-1".as_ref(), "uint").is_err());
    }
}
