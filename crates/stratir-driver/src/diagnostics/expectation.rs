//! Reading the `expected-error {{text}}` comments that `--verify-diagnostics` checks.

use regex_lite::Regex;
use stratir_core::Severity;

use crate::source_file::SourceFile;

const PREFIX: &str = "expected-";

/// A diagnostic that a comment announces.
pub(super) struct Expectation {
    pub(super) severity: Severity,
    /// The line that the diagnostic must be on; none for `@unknown`.
    pub(super) target: Option<usize>,
    /// The line and column of the comment's `expected-`.
    pub(super) written_at: (usize, usize),
    /// What stands between the outer braces.
    pub(super) text: String,
    /// For the `-re` form, the text as a pattern, or what is wrong with it.
    pub(super) pattern: Option<Result<Regex, String>>,
}

impl Expectation {
    pub(super) fn matches(&self, message: &str) -> bool {
        match &self.pattern {
            None => message.contains(&self.text),
            Some(pattern) => pattern.as_ref().is_ok_and(|pattern| pattern.is_match(message)),
        }
    }
}

/// What follows the `@`.
#[derive(Clone, Copy)]
enum Designator {
    Offset(isize),
    Above,
    Below,
    Unknown,
}

/// The expectations of a file, in order. `@above` and `@below` mean the nearest line that holds no expectation.
pub(super) fn scan(file: &SourceFile) -> Vec<Expectation> {
    let mut found: Vec<Expectation> = Vec::new();
    let (mut last_plain_line, mut waiting) = (0, Vec::<usize>::new());
    let finder = memchr::memmem::Finder::new(PREFIX);
    for (number, line) in file.lines() {
        let parsed = line
            .trim_ascii_end()
            .strip_suffix(b"}}")
            .and_then(|line| finder.find_iter(line).find_map(|at| Some((at, parse(&line[at + PREFIX.len()..])?))));
        let Some((at, (severity, is_pattern, designator, text))) = parsed else {
            waiting.drain(..).for_each(|index| found[index].target = Some(number));
            last_plain_line = number;
            continue;
        };
        let target = match designator {
            Designator::Offset(offset) => Some(number.saturating_add_signed(offset)),
            Designator::Above => Some(last_plain_line),
            Designator::Below => {
                waiting.push(found.len());
                Some(usize::MAX)
            }
            Designator::Unknown => None,
        };
        let text = String::from_utf8_lossy(text).into_owned();
        let pattern = is_pattern.then(|| compile(&text));
        found.push(Expectation { severity, target, written_at: (number, at + 1), text, pattern });
    }
    found
}

/// Reads `error-re @+1 {{text`: what stands between `expected-` and the closing braces.
fn parse(rest: &[u8]) -> Option<(Severity, bool, Designator, &[u8])> {
    let severities = [
        ("error", Severity::Error),
        ("warning", Severity::Warning),
        ("remark", Severity::Remark),
        ("note", Severity::Note),
    ];
    let (severity, rest) = keyword(rest, severities)?;
    let (is_pattern, rest) = keyword(rest, [("-re", true), ("", false)])?;
    let rest = rest.trim_ascii_start();
    let (designator, rest) = match rest.strip_prefix(b"@") {
        None => (Designator::Offset(0), rest),
        Some(rest @ [b'+' | b'-', digits @ ..]) => {
            let (offset, rest) = rest.split_at(1 + digits.iter().take_while(|byte| byte.is_ascii_digit()).count());
            (Designator::Offset(str::from_utf8(offset).ok()?.parse().ok()?), rest)
        }
        Some(rest) => keyword(
            rest,
            [("above", Designator::Above), ("below", Designator::Below), ("unknown", Designator::Unknown)],
        )?,
    };
    Some((severity, is_pattern, designator, rest.trim_ascii_start().strip_prefix(b"{{")?))
}

/// The meaning of the first of `words` that `text` starts with, and the text after it.
fn keyword<'t, T, const N: usize>(text: &'t [u8], words: [(&str, T); N]) -> Option<(T, &'t [u8])> {
    words.into_iter().find_map(|(word, meaning)| Some((meaning, text.strip_prefix(word.as_bytes())?)))
}

/// Compiles literal text with `{{regex}}` parts. As in POSIX, a dot also matches a line break.
fn compile(mut text: &str) -> Result<Regex, String> {
    let mut pattern = String::from("(?s)");
    while let Some((literal, rest)) = text.split_once("{{") {
        let (part, rest) = rest.split_once("}}").ok_or("found start of regex with no end '}}'")?;
        pattern += &format!("{}(?:{part})", regex_lite::escape(literal));
        text = rest;
    }
    Regex::new(&(pattern + &regex_lite::escape(text))).map_err(|error| format!("invalid regex: {error}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scan_text(text: &str) -> Vec<Expectation> {
        scan(&SourceFile::new("f".into(), Vec::from(text)))
    }

    #[test]
    fn designators_name_their_lines() {
        let text = "op // expected-error {{a}}
            // expected-note@below{{b}}
            // expected-remark @+2 {{c}}\r
            op
            // expected-warning @-4 {{d}}
            // expected-error-re @above {{e}}
            // expected-error @unknown {{f}}
            // expected-error {{not at the end of its line}}.";
        let targets: Vec<_> = scan_text(text).iter().map(|expectation| expectation.target).collect();
        assert_eq!(targets, [Some(1), Some(4), Some(5), Some(1), Some(4), None]);
    }

    #[test]
    fn only_the_inner_braces_hold_a_regex() {
        let found = scan_text("// expected-error-re {{(a.) {{[0-9]+|x}}!}}");
        assert!(found[0].matches("so (a.) 12! ") && found[0].matches("(a.) x!"));
        assert!(!found[0].matches("(ab) 12!") && !found[0].matches("x!"));
    }
}
