//! The script for fish.

use super::{Candidates, Completion, escaped, inert_words};

pub(super) fn script(tool: &str, flags: &[Completion<'_>]) -> String {
    flags.iter().map(|flag| format!("complete -c {} {}\n", quoted(tool), arguments(flag))).collect()
}

fn arguments(flag: &Completion<'_>) -> String {
    let name = match flag.spelling.strip_prefix("--") {
        Some(name) => format!("-l {}", quoted(name)),
        None => format!("-o {}", quoted(&flag.spelling[1..])),
    };
    let value = flag.value.as_ref().map_or(String::new(), |value| {
        let required = if value.is_required { " -r" } else { "" };
        match &value.candidates {
            Candidates::Files => format!("{required} -F"),
            Candidates::Directories => format!("{required} -f -a '(__fish_complete_directories)'"),
            Candidates::Words(words) | Candidates::Options(words) if words.is_empty() => format!("{required} -f"),
            Candidates::Words(words) | Candidates::Options(words) => {
                format!("{required} -f -a {}", quoted(&inert_words(words)))
            }
        }
    });
    format!("{name}{value} -d {}", quoted(flag.help))
}

fn quoted(text: &str) -> String {
    format!("'{}'", escaped(text, |character| matches!(character, '\\' | '\'')))
}
