//! Diagnostics, and the error type that carries them.

use std::fmt;

use crate::{Context, Location, Op};

/// The result of anything that can fail with a diagnostic.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// How serious a diagnostic is.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Severity {
    /// The work failed.
    Error,
    /// The work went on, but the user should look.
    Warning,
    /// Information that the user asked for.
    Remark,
    /// More about another diagnostic.
    Note,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Remark => "remark",
            Self::Note => "note",
        })
    }
}

/// A message about a place in the IR, with its notes.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    severity: Severity,
    message: String,
    location: Option<Location>,
    /// The location as `file:line:column`, so that the diagnostic can be shown after its context is gone.
    position: Option<String>,
    notes: Vec<Diagnostic>,
    suggestion: Option<String>,
    op: Option<Op>,
    pass: Option<Box<str>>,
}

impl Diagnostic {
    /// A diagnostic that is not about any place yet.
    pub fn new(severity: Severity, message: impl Into<String>) -> Self {
        Self {
            severity,
            message: message.into(),
            location: None,
            position: None,
            notes: Vec::new(),
            suggestion: None,
            op: None,
            pass: None,
        }
    }

    /// Sets the place.
    pub fn at(mut self, cx: &Context, location: Location) -> Self {
        self.set_location(cx, location);
        self
    }

    fn set_location(&mut self, cx: &Context, location: Location) {
        self.location = Some(location);
        self.position = location.position(cx).map(|(file, line, column)| format!("{}:{line}:{column}", file.text(cx)));
    }

    /// Adds a note.
    pub fn with_note(mut self, note: Diagnostic) -> Self {
        self.notes.push(note);
        self
    }

    /// How serious it is.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// The text, without place or severity.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The place that it is about. An error in the use of the API has none.
    pub fn location(&self) -> Option<Location> {
        self.location
    }

    /// The op that it is about, which may have been erased since.
    pub fn op(&self) -> Option<Op> {
        self.op
    }

    /// The pass that failed with it, or left the IR that it is about. It is not a note, because tests match those.
    pub fn pass(&self) -> Option<&str> {
        self.pass.as_deref()
    }

    /// Its notes.
    pub fn notes(&self) -> &[Diagnostic] {
        &self.notes
    }

    /// What the user probably meant to write, if a name was not found. It is kept out of the message, which tests match.
    pub fn suggestion(&self) -> Option<&str> {
        self.suggestion.as_deref()
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(position) = &self.position {
            write!(f, "{position}: ")?;
        }
        write!(f, "{}: {}", self.severity, self.message)?;
        self.notes.iter().try_for_each(|note| write!(f, "\n{note}"))?;
        self.pass.iter().try_for_each(|pass| write!(f, "\nnote: pass '{pass}' failed"))
    }
}

/// Why something failed: one or more diagnostics, in the order in which they arose.
#[derive(Clone)]
#[allow(clippy::box_collection, reason = "one pointer keeps `Result` small on the paths that succeed")]
pub struct Error(Box<Vec<Diagnostic>>);

impl Error {
    /// An error that is not about any place yet.
    #[cold]
    pub fn new(message: impl Into<String>) -> Self {
        Diagnostic::new(Severity::Error, message).into()
    }

    /// An error about a place.
    #[cold]
    pub fn at(cx: &Context, location: Location, message: impl Into<String>) -> Self {
        Self::new(message).or_at(cx, location)
    }

    /// Gives a place to those diagnostics that have none.
    #[cold]
    pub fn or_at(mut self, cx: &Context, location: Location) -> Self {
        let unplaced = self.0.iter_mut().filter(|diagnostic| diagnostic.location.is_none());
        unplaced.for_each(|diagnostic| diagnostic.set_location(cx, location));
        self
    }

    /// Adds a note to the last diagnostic. Without a place of its own, the note has that of the diagnostic.
    #[cold]
    pub fn with_note(
        mut self,
        cx: &Context,
        location: impl Into<Option<Location>>,
        message: impl Into<String>,
    ) -> Self {
        let last = self.last_mut();
        let mut note = Diagnostic::new(Severity::Note, message);
        if let Some(location) = location.into().or(last.location) {
            note.set_location(cx, location);
        }
        last.notes.push(note);
        self
    }

    /// Suggests the candidate that is nearest to the misspelt name `written`, if one is near.
    #[cold]
    pub fn with_suggestion<S: AsRef<str>>(mut self, written: &str, candidates: impl IntoIterator<Item = S>) -> Self {
        const LONGEST_NAME: usize = 200;
        let allowed = (written.len() / 3).clamp(1, 3);
        let candidates = candidates.into_iter().filter(|_| written.len() <= LONGEST_NAME);
        self.last_mut().suggestion = candidates
            .filter(|name| name.as_ref().len().abs_diff(written.len()) <= allowed)
            .map(|name| (strsim::osa_distance(written, name.as_ref()), name.as_ref().to_owned()))
            .filter(|(distance, _)| (1..=allowed).contains(distance))
            .min()
            .map(|(_, name)| name);
        self
    }

    /// Names the pass that failed, in those diagnostics that name none yet.
    #[cold]
    #[doc(hidden)]
    pub fn in_pass(mut self, name: &str) -> Self {
        self.0.iter_mut().for_each(|diagnostic| _ = diagnostic.pass.get_or_insert_with(|| name.into()));
        self
    }

    /// Puts `prefix` before the text of the first diagnostic.
    #[cold]
    #[doc(hidden)] // For the C API.
    pub fn with_prefix(mut self, prefix: &str) -> Self {
        self.0[0].message.insert_str(0, prefix);
        self
    }

    /// This error followed by another.
    #[cold]
    pub fn and(mut self, other: Error) -> Self {
        self.0.extend(*other.0);
        self
    }

    /// The text of the first diagnostic.
    pub fn message(&self) -> &str {
        &self.0[0].message
    }

    /// The diagnostics; at least one.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.0
    }

    pub(crate) fn about(mut self, op: Op) -> Self {
        self.last_mut().op = Some(op);
        self
    }

    fn last_mut(&mut self) -> &mut Diagnostic {
        let last = self.0.len() - 1;
        &mut self.0[last]
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(Box::new(vec![diagnostic]))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0[0])?;
        self.0[1..].iter().try_for_each(|diagnostic| write!(f, "\n{diagnostic}"))
    }
}

/// Reads like `Display`, because this is what `unwrap` and a failing `main` show.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
