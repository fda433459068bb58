//! The script for zsh, which may be sourced or be a file in `fpath`.

use super::{Candidates, Completion, escaped, inert_words, quoted};

pub(super) fn script(tool: &str, flags: &[Completion<'_>]) -> String {
    let (command, function) = (inert_words(&[tool.to_owned()]), quoted(&format!("_{tool}")));
    let specifications: String = flags.iter().map(|flag| format!("        {} \\\n", quoted(&specify(flag)))).collect();
    format!(
        r#"#compdef {}
function {function} {{
    _arguments -S : \
{specifications}        ':input:_files'
}}
if [[ $funcstack[1] == {function} ]]; then {function} "$@"; else compdef {function} {command}; fi
"#,
        tool.replace('\n', " ")
    )
}

/// A flag in the notation of `_arguments`. Any flag may be repeated.
fn specify(flag: &Completion<'_>) -> String {
    let plain = |text| escaped(text, |character| r"\[]:".contains(character));
    let (name, help) = (plain(&flag.spelling), plain(flag.help));
    let Some(value) = &flag.value else { return format!("*{name}[{help}]") };
    let action = match &value.candidates {
        Candidates::Files => "_files".into(),
        Candidates::Directories => "_files -/".into(),
        Candidates::Words(words) | Candidates::Options(words) if words.is_empty() => " ".into(),
        Candidates::Words(words) => format!("({})", inert_words(words)),
        Candidates::Options(words) => format!(" compadd -S '' -- {}", inert_words(words)),
    };
    match value.is_required {
        true => format!("*{name}{}[{help}]:value:{action}", if flag.ends_in_equals() { "=" } else { "" }),
        false => format!("*{name}=-[{help}]::value:{action}"),
    }
}
