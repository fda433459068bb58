//! The text after `CHECK:`: literal text, `{{regex}}`, `[[NAME:regex]]`, `[[NAME]]` and `[[@LINE+n]]`.

use std::collections::HashMap;
use std::ops::Range;

use regex_lite::Regex;

pub type Variables = HashMap<String, String>;

#[derive(Clone)]
enum Piece {
    Literal(String),
    Regex(String),
    Definition { name: String, regex: String },
    Use(String),
}

#[derive(Clone)]
pub struct Pattern(Vec<Piece>);

impl Pattern {
    /// A pattern in which braces and brackets mean nothing.
    pub fn literal(text: &str) -> Self {
        Self(vec![Piece::Literal(text.into())])
    }

    /// A pattern for the start of an empty line.
    pub fn empty_line() -> Self {
        Self(vec![Piece::Regex("^$".into())])
    }

    /// Parses a pattern that stands on line `line`.
    pub fn parse(mut text: &str, line: usize) -> Result<Self, String> {
        let (mut pieces, mut literal) = (Vec::new(), String::new());
        while let Some(first) = text.chars().next() {
            let piece;
            if let Some(rest) = text.strip_prefix("{{") {
                // In `{{a{2}}}` the regex takes the first closing brace, because it has one open.
                let mut end = rest.find("}}").ok_or("'{{' is not closed")?;
                if rest[end..].starts_with("}}}") && ends_in_open_count(&rest[..end]) {
                    end += 1;
                }
                (piece, text) = (Piece::Regex(posix_regex(&rest[..end])), &rest[end + 2..]);
            } else if let Some(rest) = text.strip_prefix("[[").filter(|rest| !rest.starts_with('[')) {
                let end = variable_end(rest).ok_or("'[[' is not closed")?;
                (piece, text) = (variable(&rest[..end], line)?, &rest[end + 2..]);
            } else {
                literal.push(first);
                text = &text[first.len_utf8()..];
                continue;
            }
            pieces.extend([Piece::Literal(std::mem::take(&mut literal)), piece]);
        }
        pieces.push(Piece::Literal(literal));
        Ok(Self(pieces))
    }

    /// Makes the pattern match whole lines only, with `margin` on either side.
    pub fn anchored(self, margin: &str) -> Self {
        Self([vec![Piece::Regex(format!("^{margin}"))], self.0, vec![Piece::Regex(format!("{margin}$"))]].concat())
    }

    /// The first match within a part of the input. Its definitions go into `variables`.
    pub fn find(
        &self,
        input: &str,
        within: Range<usize>,
        variables: &mut Variables,
    ) -> Result<Option<Range<usize>>, String> {
        if let [Piece::Literal(text)] = &self.0[..] {
            return Ok(input[within.clone()].find(text).map(|at| within.start + at..within.start + at + text.len()));
        }
        // The regex engine has no back-references. A use of a variable from the same pattern repeats its regex, and
        // the two captures are compared afterwards.
        let (mut source, mut definitions, mut repeats) = (String::from("(?m)"), HashMap::new(), Vec::new());
        for (index, piece) in self.0.iter().enumerate() {
            let group = format!("p{index}");
            source += &match piece {
                Piece::Literal(text) => regex_lite::escape(text),
                Piece::Regex(regex) => format!("(?:{regex})"),
                Piece::Definition { name, regex } => {
                    definitions.insert(name, (group.clone(), regex));
                    format!("(?<{group}>{regex})")
                }
                Piece::Use(name) => match definitions.get(name) {
                    Some((original, regex)) => {
                        repeats.push((original.clone(), group.clone()));
                        format!("(?<{group}>{regex})")
                    }
                    None => regex_lite::escape(variables.get(name).ok_or(format!("undefined variable '{name}'"))?),
                },
            };
        }
        let regex = Regex::new(&source).map_err(|error| format!("invalid regex: {error}"))?;
        let (input, mut from) = (&input[..within.end], within.start);
        while from <= input.len()
            && let Some(captures) = regex.captures_at(input, from)
        {
            let found = captures.get(0).expect("group 0 is the match").range();
            if repeats.iter().all(|(original, repeat)| captures[&**original] == captures[&**repeat]) {
                variables
                    .extend(definitions.iter().map(|(name, (group, _))| ((*name).clone(), captures[&**group].into())));
                return Ok(Some(found));
            }
            from = found.start + input[found.start..].chars().next().map_or(1, char::len_utf8);
        }
        Ok(None)
    }
}

fn ends_in_open_count(regex: &str) -> bool {
    let before = regex.trim_end_matches(|c: char| c.is_ascii_digit() || c == ',');
    before.len() < regex.len() && before.ends_with('{') && !before.ends_with("\\{")
}

/// Where the `]]` is that closes a variable, past the brackets of its regex.
fn variable_end(text: &str) -> Option<usize> {
    let (mut depth, mut bytes) = (0usize, text.bytes().enumerate());
    loop {
        match bytes.next()? {
            (at, b']') if depth == 0 && text[at..].starts_with("]]") => return Some(at),
            (_, b']') => depth = depth.checked_sub(1)?,
            (_, b'[') => depth += 1,
            (_, b'\\') => drop(bytes.next()),
            _ => {}
        }
    }
}

fn variable(text: &str, line: usize) -> Result<Piece, String> {
    if let Some(offset) = text.trim_start_matches('#').trim_start().strip_prefix("@LINE") {
        let offset = offset.replace(' ', "");
        let offset = if offset.is_empty() { Ok(0) } else { offset.parse() };
        return Ok(Piece::Literal(
            line.saturating_add_signed(offset.map_err(|_| "bad offset after @LINE")?).to_string(),
        ));
    }
    let (name, regex) = text.split_once(':').map_or((text, None), |(name, regex)| (name, Some(regex)));
    let word = name.strip_prefix('$').unwrap_or(name);
    if word.starts_with(|c: char| c.is_ascii_digit())
        || word.is_empty()
        || word.contains(|c: char| !c.is_alphanumeric() && c != '_')
    {
        return Err(format!("'{name}' is not a variable name; CHECK{{LITERAL}}: matches '[[' as it is"));
    }
    Ok(regex
        .map_or(Piece::Use(name.into()), |regex| Piece::Definition { name: name.into(), regex: posix_regex(regex) }))
}

/// Rewrites what FileCheck's POSIX syntax reads differently: a brace that starts no count is literal, so is a bracket
/// inside a class, and a negated class stops at the end of the line.
fn posix_regex(regex: &str) -> String {
    let (mut out, mut rest, mut in_class) = (String::new(), regex, false);
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        let (length, replacement) = match first {
            '\\' => (1 + after.chars().next().map_or(0, char::len_utf8), None),
            '[' if in_class && after.starts_with(':') => (rest.find(":]").map_or(1, |end| end + 2), None),
            '[' if in_class => (1, Some("\\[")),
            '[' => {
                in_class = true;
                let openings = [("[^]", "[^\\n\\]"), ("[^-", "[^\\n\\-"), ("[^", "[^\\n"), ("[]", "[\\]")];
                let opening = openings.into_iter().find(|(opening, _)| rest.starts_with(opening));
                opening.map_or((1, None), |(opening, replacement)| (opening.len(), Some(replacement)))
            }
            ']' => {
                in_class = false;
                (1, None)
            }
            '{' if !after.starts_with(|c: char| c.is_ascii_digit()) => (1, Some("\\{")),
            _ => (first.len_utf8(), None),
        };
        out += replacement.unwrap_or(&rest[..length]);
        rest = &rest[length..];
    }
    out
}
