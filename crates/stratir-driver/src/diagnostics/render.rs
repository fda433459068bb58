//! The text of one message: `file:line:column: severity: text`, the source line and a caret, as LLVM lays them out.

use std::env;
use std::io::{self, IsTerminal, Write};

use stratir_core::Severity;

/// Lines longer than this are cut down to the part around the caret.
const MAX_LINE: usize = 4096;
/// How much of such a line is kept on each side.
const WINDOW: usize = 60;
const TAB_STOP: usize = 8;

const BOLD: &str = "\x1b[1m";
const GREEN: &str = "\x1b[1;32m";
const RESET: &str = "\x1b[0m";

/// Who reads standard error.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    /// A person does, so there are suggestions, and control characters are made harmless.
    for_terminal: bool,
    color: bool,
}

impl Style {
    /// `color` is what `--color` says. Whoever asks for colour in a pipe is a person too, perhaps behind a pager.
    pub(super) fn new(color: Option<bool>) -> Self {
        let for_terminal = color == Some(true) || io::stderr().is_terminal();
        let is_refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || env::var_os("TERM").is_some_and(|terminal| terminal == "dumb");
        Self { for_terminal, color: color.unwrap_or(for_terminal && !is_refused) }
    }
}

/// A place in a file. Lines and columns count from 1.
#[derive(Clone, Copy)]
pub(super) struct Position<'a> {
    pub(super) file: &'a str,
    pub(super) line: usize,
    pub(super) column: usize,
}

/// Text on its way to standard error, which gets each diagnostic in one write.
pub(super) struct Rendering {
    style: Style,
    text: Vec<u8>,
}

impl Rendering {
    pub(super) fn new(style: Style) -> Self {
        Self { style, text: Vec::new() }
    }

    fn paint(&mut self, color: &str, text: &str) {
        let (start, end) = if self.style.color { (color, RESET) } else { ("", "") };
        self.text.extend(start.bytes());
        self.push(text.as_bytes());
        self.text.extend(end.bytes());
    }

    fn push(&mut self, bytes: &[u8]) {
        let is_shown = |byte: u8| !self.style.for_terminal || !byte.is_ascii_control() || b"\n\t".contains(&byte);
        self.text.extend(bytes.iter().map(|&byte| if is_shown(byte) { byte } else { b'?' }));
    }

    /// Adds the line that says where and what.
    pub(super) fn headline(&mut self, position: Option<Position<'_>>, severity: Severity, message: &str) {
        match position {
            Some(Position { file, line, column }) => self.paint(BOLD, &format!("{file}:{line}:{column}: ")),
            None => self.paint(BOLD, "<unknown>:0: "),
        }
        let color = match severity {
            Severity::Error => "\x1b[1;31m",
            Severity::Warning => "\x1b[1;35m",
            Severity::Remark => "\x1b[1;34m",
            _ => "\x1b[1;36m",
        };
        self.paint(color, &format!("{severity}: "));
        self.paint(if severity == Severity::Note { "" } else { BOLD }, message);
        self.text.push(b'\n');
    }

    /// Adds a source line, with `width` bytes marked from `column` on. Adds nothing if the column is not in the line.
    pub(super) fn excerpt(&mut self, line: &[u8], column: usize, width: usize) {
        let Some(caret) = column.checked_sub(1).filter(|&caret| caret <= line.len()) else { return };
        if line.len() > MAX_LINE {
            let (start, end) = (caret.saturating_sub(WINDOW), line.len().min(caret + WINDOW));
            let ellipsis = |is_cut: bool| if is_cut { "..." } else { "" };
            let (before, after) = (ellipsis(start > 0), ellipsis(end < line.len()));
            let window = [before.as_bytes(), &line[start..end], after.as_bytes()].concat();
            return self.excerpt(&window, before.len() + caret - start + 1, width);
        }
        let marked = caret..line.len().min(caret.saturating_add(width)).max(caret + 1);
        let (mut shown, mut marks) = (Vec::new(), String::new());
        for at in 0..line.len().max(marked.end) {
            let byte = line.get(at).copied();
            let cells = if byte == Some(b'\t') { TAB_STOP - shown.len() % TAB_STOP } else { 1 };
            shown.extend(
                byte.iter().flat_map(|&byte| std::iter::repeat_n(if byte == b'\t' { b' ' } else { byte }, cells)),
            );
            let mark = match at {
                _ if at == caret => '^',
                _ if marked.contains(&at) => '~',
                _ => ' ',
            };
            let continues_character = byte.is_some_and(|byte| byte & 0xc0 == 0x80);
            marks.extend(std::iter::repeat_n(mark, if continues_character && at != caret { 0 } else { cells }));
        }
        self.push(&shown);
        self.text.push(b'\n');
        // LLVM draws no caret under a line that is not ASCII. On a terminal, one cell for each character is a help.
        if line.is_ascii() || self.style.for_terminal {
            self.paint(GREEN, marks.trim_end());
            self.text.push(b'\n');
        }
    }

    /// Adds "did you mean", on a terminal only: in a pipe the text is MLIR's, which tests match.
    pub(super) fn suggestion(&mut self, name: &str) {
        if self.style.for_terminal {
            self.paint(GREEN, "help: ");
            self.push(format!("did you mean '{name}'?\n").as_bytes());
        }
    }

    /// Writes the text to standard error.
    pub(super) fn emit(self) {
        // There is nowhere left to report a failure of standard error.
        let _ = io::stderr().write_all(&self.text);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn excerpt(for_terminal: bool, line: &str, column: usize, width: usize) -> String {
        let mut rendering = Rendering::new(Style { for_terminal, color: false });
        rendering.excerpt(line.as_bytes(), column, width);
        String::from_utf8(rendering.text).unwrap()
    }

    #[test]
    fn the_caret_follows_tabs() {
        assert_eq!(excerpt(false, "a\tbcd", 3, 2), "a       bcd\n        ^~\n");
    }

    #[test]
    fn the_caret_may_stand_just_past_the_end() {
        assert_eq!(excerpt(false, "ab", 3, 9), "ab\n  ^\n");
        assert_eq!(excerpt(false, "ab", 4, 1), "");
        assert_eq!(excerpt(false, "ab", 0, 1), "");
    }

    #[test]
    fn only_a_terminal_gets_a_caret_under_other_scripts() {
        assert_eq!(excerpt(false, "é x", 4, 1), "é x\n");
        assert_eq!(excerpt(true, "é\x1bx", 4, 1), "é?x\n  ^\n");
    }

    #[test]
    fn an_enormous_line_is_cut_around_the_caret() {
        let side = "a".repeat(100_000);
        let text = excerpt(false, &format!("{side}X{side}"), 100_001, 1);
        let (line, marks) = text.split_once('\n').unwrap();
        assert!(line.len() < 200 && line.starts_with("...a") && line.ends_with("a..."));
        assert_eq!(line.find('X'), marks.find('^'));
    }
}
