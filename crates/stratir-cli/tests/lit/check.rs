//! A compact FileCheck: `CHECK`, `-NEXT`, `-SAME`, `-EMPTY`, `-NOT`, `-DAG`, `-LABEL`, `-COUNT-n` and `{LITERAL}`.

use std::ops::Range;

use crate::pattern::{Pattern, Variables};

/// FileCheck's flags of the same names.
#[derive(Default)]
pub struct Options<'a> {
    pub prefixes: Vec<&'a str>,
    pub implicit_nots: Vec<&'a str>,
    pub strict_whitespace: bool,
    pub match_full_lines: bool,
    pub allow_empty: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// `CHECK` is a count of one.
    Count(usize),
    Next,
    Same,
    Empty,
    Not,
    Dag,
    Label,
}

struct Directive {
    kind: Kind,
    pattern: Pattern,
    /// Where it stands and how it reads, for messages.
    origin: String,
}

/// The directives of a test file.
pub struct Checks {
    directives: Vec<Directive>,
    implicit_nots: Vec<Directive>,
    strict_whitespace: bool,
    allow_empty: bool,
}

impl Checks {
    pub fn parse(text: &str, options: &Options<'_>) -> Result<Self, String> {
        let prefixes = if options.prefixes.is_empty() { &["CHECK"] } else { &options.prefixes[..] };
        let (mut directives, mut unused) = (Vec::new(), prefixes.to_vec());
        for (number, line) in (1..).zip(canonical(text, options.strict_whitespace).lines()) {
            let origin = format!("line {number}: {}", line.trim());
            let mut add = || -> Result<(), String> {
                let Some((prefix, kind, is_literal, text)) = find_directive(line, prefixes)? else { return Ok(()) };
                unused.retain(|other| *other != prefix);
                let text = if options.strict_whitespace && options.match_full_lines { text } else { text.trim() };
                let mut pattern = match kind {
                    _ if text.is_empty() != (kind == Kind::Empty) => Err("-EMPTY has no pattern; the others need one")?,
                    Kind::Empty => Pattern::empty_line(),
                    _ if is_literal => Pattern::literal(text),
                    _ => Pattern::parse(text, number)?,
                };
                if options.match_full_lines && kind != Kind::Not {
                    pattern = pattern.anchored(if options.strict_whitespace { "" } else { " *" });
                }
                if directives.is_empty() && matches!(kind, Kind::Next | Kind::Same | Kind::Empty) {
                    return Err("there is no match before it to go on from".into());
                }
                directives.push(Directive { kind, pattern, origin: origin.clone() });
                Ok(())
            };
            add().map_err(|why| format!("{origin}\n{why}"))?;
        }
        if let Some(prefix) = unused.first() {
            return Err(format!("no check has the prefix '{prefix}'"));
        }
        let implicit = options.implicit_nots.iter().map(|text| {
            Ok(Directive {
                kind: Kind::Not,
                pattern: Pattern::parse(text, 0)?,
                origin: format!("implicit not: {text}"),
            })
        });
        let implicit_nots = implicit.collect::<Result<_, String>>()?;
        Ok(Self {
            directives,
            implicit_nots,
            strict_whitespace: options.strict_whitespace,
            allow_empty: options.allow_empty,
        })
    }

    pub fn run(&self, input: &str) -> Result<(), String> {
        if input.is_empty() && !self.allow_empty {
            return Err("the input is empty".into());
        }
        let input = &canonical(input, self.strict_whitespace);
        let mut matcher = Matcher { input, implicit_nots: &self.implicit_nots, variables: Variables::new() };
        let mut start = 0;
        // Labels are found first, and the directives before one may not look past it.
        let mut blocks: Vec<_> = self.directives.split_inclusive(|directive| directive.kind == Kind::Label).collect();
        if self.directives.last().is_some_and(|last| last.kind == Kind::Label) {
            blocks.push(&[]);
        }
        for block in blocks {
            let end = match block.last() {
                Some(label) if label.kind == Kind::Label => matcher.expect(label, start..input.len())?.end,
                _ => input.len(),
            };
            matcher.match_block(block, start..end)?;
            start = end;
        }
        Ok(())
    }
}

/// Unless whitespace is strict, any run of spaces and tabs counts as one space.
fn canonical(text: &str, strict_whitespace: bool) -> String {
    let mut out = String::new();
    for character in text.replace("\r\n", "\n").chars() {
        match character {
            ' ' | '\t' if !strict_whitespace => out.extend((!out.ends_with(' ')).then_some(' ')),
            _ => out.push(character),
        }
    }
    out
}

/// The prefix and kind of the first directive on a line, whether it is `{LITERAL}`, and the text after its colon.
fn find_directive<'a>(line: &'a str, prefixes: &[&'a str]) -> Result<Option<(&'a str, Kind, bool, &'a str)>, String> {
    for (colon, _) in line.match_indices(':') {
        let (head, is_literal) =
            line[..colon].strip_suffix("{LITERAL}").map_or((&line[..colon], false), |head| (head, true));
        let word = head.rsplit(|c: char| !c.is_alphanumeric() && c != '-' && c != '_').next().unwrap_or(head);
        if word == "RUN" || word == "COM" {
            break;
        }
        for &prefix in prefixes {
            let kind = match word.strip_prefix(prefix) {
                Some("") => Kind::Count(1),
                Some("-NEXT") => Kind::Next,
                Some("-SAME") => Kind::Same,
                Some("-EMPTY") => Kind::Empty,
                Some("-NOT") => Kind::Not,
                Some("-DAG") => Kind::Dag,
                Some("-LABEL") => Kind::Label,
                suffix => match suffix.and_then(|suffix| suffix.strip_prefix("-COUNT-")) {
                    Some(count) => Kind::Count(count.parse().ok().filter(|&count| count > 0).ok_or("bad count")?),
                    None => continue,
                },
            };
            return Ok(Some((prefix, kind, is_literal, &line[colon + 1..])));
        }
    }
    Ok(None)
}

struct Matcher<'a> {
    input: &'a str,
    implicit_nots: &'a [Directive],
    variables: Variables,
}

impl Matcher<'_> {
    fn match_block(&mut self, directives: &[Directive], block: Range<usize>) -> Result<(), String> {
        let (mut at, mut nots) = (block.start, Vec::new());
        for group in directives.chunk_by(|a, b| a.kind == Kind::Dag && b.kind == Kind::Dag) {
            let found = match group[0].kind {
                Kind::Not => {
                    nots.push(&group[0]);
                    continue;
                }
                Kind::Dag => self.match_in_any_order(group, at..block.end)?,
                _ => self.match_in_order(&group[0], at..block.end)?,
            };
            self.forbid(&std::mem::take(&mut nots), at..found.start)?;
            at = found.end;
        }
        self.forbid(&nots, at..block.end)
    }

    fn match_in_order(&mut self, directive: &Directive, within: Range<usize>) -> Result<Range<usize>, String> {
        let skipped = match directive.kind {
            Kind::Empty => self.input[within.clone()].find('\n').map_or(0, |at| at + 1),
            _ => 0,
        };
        let mut found = self.expect(directive, within.start + skipped..within.end)?;
        match (directive.kind, self.input[within.start..found.start].matches('\n').count()) {
            (Kind::Next | Kind::Empty, 0 | 2..) => {
                return Err(self.fault(directive, "not on the line after", within.start));
            }
            (Kind::Same, 1..) => return Err(self.fault(directive, "not on", within.start)),
            (Kind::Count(count), _) => {
                for _ in 1..count {
                    found.end = self.expect(directive, found.end..within.end)?.end;
                }
            }
            _ => {}
        }
        Ok(found)
    }

    /// Gives the span of all the matches, which may not overlap.
    fn match_in_any_order(&mut self, group: &[Directive], within: Range<usize>) -> Result<Range<usize>, String> {
        let (mut taken, mut span) = (Vec::<Range<usize>>::new(), within.end..within.start);
        for directive in group {
            let mut found = self.expect(directive, within.clone())?;
            while let Some(other) = taken.iter().find(|other| found.start < other.end && other.start < found.end) {
                found = self.expect(directive, other.end..within.end)?;
            }
            span = span.start.min(found.start)..span.end.max(found.end);
            taken.push(found);
        }
        Ok(span)
    }

    fn forbid(&mut self, nots: &[&Directive], within: Range<usize>) -> Result<(), String> {
        for directive in nots.iter().copied().chain(self.implicit_nots) {
            if let Some(found) = self.find(directive, within.clone())? {
                return Err(self.fault(directive, "found on", found.start));
            }
        }
        Ok(())
    }

    fn expect(&mut self, directive: &Directive, within: Range<usize>) -> Result<Range<usize>, String> {
        self.find(directive, within.clone())?.ok_or_else(|| self.fault(directive, "not found from", within.start))
    }

    fn find(&mut self, directive: &Directive, within: Range<usize>) -> Result<Option<Range<usize>>, String> {
        directive
            .pattern
            .find(self.input, within, &mut self.variables)
            .map_err(|why| format!("{}\n{why}", directive.origin))
    }

    fn fault(&self, directive: &Directive, what: &str, offset: usize) -> String {
        let index = self.input[..offset].matches('\n').count();
        let line = self.input.lines().nth(index).unwrap_or_default();
        format!("{}\n{what} input line {}: {line}", directive.origin, index + 1)
    }
}
