//! Scripts that make a shell complete a tool's flags. They are made from the table that the tool parses with, so they
//! include a user's own passes.

mod bash;
mod fish;
mod zsh;

use stratir_passes::PassRegistry;

use crate::flags::{Action, Flag};

#[derive(Clone, Copy)]
pub(crate) enum Shell {
    Bash,
    Fish,
    Zsh,
}

/// What a shell needs to know of a flag.
struct Completion<'a> {
    /// With its dashes.
    spelling: String,
    help: &'a str,
    /// A switch has none.
    value: Option<Value>,
}

struct Value {
    /// Then it may also be the next argument.
    is_required: bool,
    candidates: Candidates,
}

enum Candidates {
    Files,
    Directories,
    Words(Vec<String>),
    /// The options of a pass, each with its `=`. No space goes after one.
    Options(Vec<String>),
}

impl Completion<'_> {
    /// Whether a `=` is offered with the flag. A one-letter flag is usually written with a space.
    fn ends_in_equals(&self) -> bool {
        self.spelling.starts_with("--") && self.value.as_ref().is_some_and(|value| value.is_required)
    }
}

/// The script for the program called `tool`.
pub(crate) fn script<O>(shell: Shell, tool: &str, table: &[Flag<'_, O>], passes: &PassRegistry) -> String {
    // Of two flags with one name, the parser takes the first.
    let is_first = |&(index, flag): &(usize, &Flag<'_, O>)| table[..index].iter().all(|other| other.name != flag.name);
    let flags: Vec<_> = table.iter().enumerate().filter(is_first).map(|(_, flag)| describe(flag, passes)).collect();
    match shell {
        Shell::Bash => bash::script(tool, &flags),
        Shell::Fish => fish::script(tool, &flags),
        Shell::Zsh => zsh::script(tool, &flags),
    }
}

fn describe<'a, O>(flag: &Flag<'a, O>, passes: &'a PassRegistry) -> Completion<'a> {
    let value = |name, is_required| Value { is_required, candidates: candidates(name, flag.name, passes) };
    let pass = passes.entries().find(|pass| flag.help.is_empty() && pass.name() == flag.name);
    Completion {
        spelling: flag.spelling(),
        help: pass.map_or(flag.help, |pass| pass.summary()),
        value: match flag.action {
            Action::Switch(_) | Action::Named(None, _) => None,
            Action::Value(name, _) | Action::Named(Some(name), _) => Some(value(name, true)),
            Action::OptionalValue(name, _) => Some(value(name, false)),
        },
    }
}

/// What the help calls a value tells what it can be.
fn candidates(value_name: &str, flag: &str, passes: &PassRegistry) -> Candidates {
    match value_name {
        "file" | "file,..." => Candidates::Files,
        "directory" => Candidates::Directories,
        "pass,..." => Candidates::Words(passes.entries().map(|pass| pass.name().to_owned()).collect()),
        "options" => {
            let options = passes.options(flag).unwrap_or_default();
            Candidates::Options(options.iter().map(|option| format!("{}=", option.name())).collect())
        }
        words if words.contains('|') => Candidates::Words(words.split('|').map(str::to_owned).collect()),
        _ => Candidates::Words(Vec::new()),
    }
}

/// One word for bash or zsh, with nothing in it expanded.
fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

/// Puts a backslash before each character that `is_special`.
fn escaped(text: &str, is_special: impl Fn(char) -> bool) -> String {
    text.chars().flat_map(|character| is_special(character).then_some('\\').into_iter().chain([character])).collect()
}

/// A list of words for a shell that will evaluate it again.
fn inert_words(words: &[String]) -> String {
    let is_special = |character: char| !character.is_alphanumeric() && !"-_.=".contains(character);
    words.iter().map(|word| escaped(word, is_special)).collect::<Vec<_>>().join(" ")
}
