//! Making errors, at the positions where MLIR puts them, and keeping input within the limits.

use super::lexer::TokenKind;
use super::tokens::ascii;
use super::{Parser, Position};
use crate::limits::{MAX_EXPANDED_NODES, MAX_NESTING, with_stack};
use crate::storage::interner::Summary;
use crate::{Error, Location, Result};

impl Parser<'_> {
    /// An error at the next token. In an op's custom syntax, it starts with `custom op 'name' `.
    #[cold]
    pub fn error(&self, message: impl Into<String>) -> Error {
        self.error_at(self.position(), message)
    }

    /// An error at `position`. In an op's custom syntax, it starts with `custom op 'name' `.
    #[cold]
    pub fn error_at(&self, position: Position, message: impl Into<String>) -> Error {
        self.place(position, Error::new(message))
    }

    /// Makes an error that has no place, such as that of [`Type::get`](crate::Type::get), one of
    /// [`error_at`](Self::error_at).
    #[cold]
    pub fn place(&self, position: Position, error: Error) -> Error {
        let error = error.or_at(self.cx, self.location_of(position));
        match self.custom_op {
            Some(op) => error.with_prefix(&format!("custom op '{}' ", op.name.as_str(self.cx))),
            None => error,
        }
    }

    /// Emits a warning. Syntax must use this and not the context, or the order of warnings would depend on threads.
    pub fn warn_at(&mut self, position: Position, message: impl Into<String>) {
        if !self.abandon_if_speculative() {
            let warning = crate::Diagnostic::new(crate::Severity::Warning, message);
            self.cx.emit(&warning.at(self.cx, self.location_of(position)));
        }
    }

    /// A position as a location in the file.
    pub fn location_of(&self, position: Position) -> Location {
        self.origin.pack(self.cx, position.0).unpack(self.cx)
    }

    /// An error in MLIR's own grammar, which never names the custom op around it, at an offset.
    #[cold]
    pub(crate) fn syntax_error_at(&self, offset: usize, message: impl Into<String>) -> Error {
        Error::at(self.cx, self.location_of(Position(offset)), message)
    }

    /// An error in MLIR's own grammar at the next token, or at the last byte if there is none.
    #[cold]
    pub(crate) fn syntax_error(&self, message: impl Into<String>) -> Error {
        self.syntax_error_at(self.visible_offset(), message)
    }

    /// An error for a token that is missing. It points just past the previous token, which may be lines back.
    #[cold]
    pub(crate) fn wrong_token(&self, message: impl Into<String>) -> Error {
        let offset = self.visible_offset();
        self.syntax_error_at(end_of_code(&self.text[..offset]).unwrap_or(offset), message)
    }

    /// The error for missing punctuation or a missing keyword, which MLIR places differently.
    #[cold]
    pub(super) fn expected(&self, token: &str, context: &str) -> Error {
        let message = format!("expected '{token}'{context}");
        let is_keyword = token.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_');
        if is_keyword { self.error(message) } else { self.wrong_token(message) }
    }

    #[cold]
    pub(super) fn with_note_at(&self, error: Error, offset: usize, message: impl Into<String>) -> Error {
        error.with_note(self.cx, self.location_of(Position(offset)), message)
    }

    /// Adds a second error, at the next token. Once is enough when many levels of nesting would each add it.
    #[cold]
    pub(crate) fn followed_by(&self, error: Error, message: &str) -> Error {
        if error.diagnostics().len() == 1 { error.and(self.syntax_error(message)) } else { error }
    }

    /// The error to report for a parse that ended in `error`. Whatever went wrong at an invalid token is its fault.
    #[cold]
    pub(super) fn root_cause(&self, error: Error) -> Error {
        match self.token.kind {
            // A terminal would show the line in colour, and hide what is wrong with it.
            TokenKind::Invalid(fault) if self.text.get(self.token.start) == Some(&0x1b) => self
                .syntax_error(fault.message())
                .with_note(self.cx, None, "this starts a terminal's colour code; save the text without colours"),
            TokenKind::Invalid(fault) => self.syntax_error(fault.message()),
            _ => error,
        }
    }

    /// Fails with `message` at each of `uses`, which are offsets with the names there, unless there is none.
    pub(super) fn report_undefined<'n>(
        &self,
        uses: impl Iterator<Item = (usize, &'n [u8])>,
        message: &str,
        candidates: impl Iterator<Item = &'n [u8]>,
    ) -> Result<()> {
        let mut uses: Vec<_> = uses.collect();
        uses.sort_unstable();
        let Some((&(offset, name), others)) = uses.split_first() else { return Ok(()) };
        let first = self.syntax_error_at(offset, message).with_suggestion(ascii(name), candidates.map(ascii));
        Err(others.iter().fold(first, |error, &(offset, _)| error.and(self.syntax_error_at(offset, message))))
    }

    fn visible_offset(&self) -> usize {
        self.token.start.saturating_sub(usize::from(self.at_kind(TokenKind::End)))
    }

    /// Runs `inner` one level deeper in a type or an attribute. Syntax that can contain itself has to go through this,
    /// unless it does so by way of [`parse_type`](Self::parse_type) or [`parse_attribute`](Self::parse_attribute).
    #[inline]
    pub fn nested<T>(&mut self, inner: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth >= MAX_NESTING {
            return Err(self.too_deep(self.token.start));
        }
        self.depth += 1;
        let result = with_stack(|| inner(self));
        self.depth -= 1;
        result
    }

    /// Checks the size of a type or an attribute, which aliases can make far larger than its text.
    #[inline]
    pub(super) fn check_size(&self, start: usize, summary: Summary) -> Result<()> {
        // One level of text can be two of storage, as in a type attribute, and the innermost level has leaves.
        if usize::from(summary.depth) > 2 * MAX_NESTING + 2 {
            return Err(self.too_deep(start));
        }
        if summary.nodes as usize > MAX_EXPANDED_NODES.max(self.text.len()) {
            let message = format!("aliases expand to more than the limit of {MAX_EXPANDED_NODES} types and attributes");
            return Err(self.syntax_error_at(start, message));
        }
        Ok(())
    }

    #[cold]
    pub(crate) fn too_deep(&self, offset: usize) -> Error {
        self.syntax_error_at(offset, format!("nesting is deeper than the limit of {MAX_NESTING} levels"))
    }
}

/// Where the last thing in `text` ends that is not white space, or a comment on an earlier line than the last.
/// As in MLIR, any `//` counts as the start of a comment here, even in a string.
fn end_of_code(text: &[u8]) -> Option<usize> {
    let mut end = text.len();
    for (lines_back, line) in text.rsplit(|&byte| matches!(byte, b'\n' | b'\r')).enumerate() {
        let start = end - line.len();
        let comment = memchr::memmem::find(line, b"//").filter(|_| lines_back > 0);
        let code = &line[..comment.unwrap_or(line.len())];
        if let Some(last) = code.iter().rposition(|byte| !matches!(byte, b' ' | b'\t')) {
            return Some(start + last + 1);
        }
        end = start.checked_sub(1)?;
    }
    None
}
