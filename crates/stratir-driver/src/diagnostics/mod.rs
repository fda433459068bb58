//! What becomes of a diagnostic: it is printed to standard error, or checked against the input's expectations.

mod expectation;
mod render;
mod sources;
mod verifier;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use stratir_core::{Context, Diagnostic, Location, LocationKind, Severity, message};

use self::render::{Position, Rendering, Style};
use self::sources::Sources;
pub(crate) use self::verifier::Strictness;
use self::verifier::Verifier;
use crate::source_file::SourceFile;

/// How many callers of a call-site location are shown.
const MAX_CALL_STACK: usize = 10;

/// What the flags say about diagnostics.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DiagnosticOptions {
    /// If set, diagnostics are checked and not printed.
    pub(crate) verify: Option<Strictness>,
    pub(crate) verbosity: Verbosity,
    /// Whether a diagnostic about an op gets a note that shows the op.
    pub(crate) shows_op: bool,
    /// If set, overrides the test for a terminal.
    pub(crate) color: Option<bool>,
}

impl Default for DiagnosticOptions {
    fn default() -> Self {
        Self { verify: None, verbosity: Verbosity::Remarks, shows_op: true, color: None }
    }
}

/// The least serious diagnostics that are printed.
#[derive(Clone, Copy, PartialEq, PartialOrd, Debug)]
pub(crate) enum Verbosity {
    Errors,
    Warnings,
    Remarks,
}

/// The receiver of all diagnostics about one input, from any context and any thread.
#[derive(Clone)]
pub(crate) struct Reporter(Arc<Mutex<(Printer, Option<Verifier>)>>);

impl Reporter {
    pub(crate) fn new(input: &Arc<SourceFile>, options: DiagnosticOptions) -> Self {
        let mut printer = Printer { style: Style::new(options.color), options, sources: Sources::new(input) };
        let verifier = options.verify.map(|strictness| Verifier::new(strictness, &mut printer, input.name()));
        Self(Arc::new(Mutex::new((printer, verifier))))
    }

    fn lock(&self) -> MutexGuard<'_, (Printer, Option<Verifier>)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn report(&self, cx: &Context, diagnostic: &Diagnostic) {
        let (printer, verifier) = &mut *self.lock();
        let Some(verifier) = verifier else { return printer.print(cx, diagnostic) };
        for part in std::iter::once(diagnostic).chain(diagnostic.notes()) {
            with_position(cx, location_of(cx, part), |at| verifier.check(printer, at, part.severity(), part.message()));
        }
    }

    /// Prints a warning about a byte of the input. It is about the file and not the IR, so it needs no expectation.
    pub(crate) fn warn(&self, input: &SourceFile, offset: usize, message: &str) {
        let (line, column) = input.position(offset);
        self.lock().0.print_at(Some(Position { file: input.name(), line, column }), Severity::Warning, message, 1);
    }

    /// If diagnostics are being checked, ends the check and tells whether they were as announced.
    pub(crate) fn verdict(&self) -> Option<bool> {
        let (printer, verifier) = &mut *self.lock();
        verifier.as_mut().map(|verifier| verifier.finish(printer))
    }
}

/// Prints messages with their source lines.
struct Printer {
    options: DiagnosticOptions,
    style: Style,
    sources: Sources,
}

impl Printer {
    /// Prints a diagnostic, the calls that led to its place, and its notes.
    fn print(&mut self, cx: &Context, diagnostic: &Diagnostic) {
        let needs = match diagnostic.severity() {
            Severity::Warning => Verbosity::Warnings,
            Severity::Remark => Verbosity::Remarks,
            _ => Verbosity::Errors,
        };
        if needs > self.options.verbosity {
            return;
        }
        let mut out = Rendering::new(self.style);
        let mut location = location_of(cx, diagnostic);
        self.render(&mut out, cx, location, diagnostic.severity(), diagnostic.message(), true);
        if let Some(name) = diagnostic.suggestion() {
            out.suggestion(name);
        }
        for _ in 0..MAX_CALL_STACK {
            let caller = |kind| if let LocationKind::CallSite { caller, .. } = kind { Some(caller) } else { None };
            let Some(caller) = location.find(cx, caller) else { break };
            location = caller;
            self.render(&mut out, cx, location, Severity::Note, "called from", true);
        }
        let current_op = diagnostic.op().filter(|op| self.options.shows_op && op.is_live(cx)).map(|op| {
            Diagnostic::new(Severity::Note, message!(cx, "see current operation: {}", op)).at(cx, op.location(cx))
        });
        for note in current_op.iter().chain(diagnostic.notes()) {
            let previous = std::mem::replace(&mut location, location_of(cx, note));
            self.render(&mut out, cx, location, note.severity(), note.message(), location != previous);
        }
        if let Some(pass) = diagnostic.pass() {
            let failed = format!("pass '{pass}' failed");
            self.render(&mut out, cx, location_of(cx, diagnostic), Severity::Note, &failed, false);
        }
        out.emit();
    }

    /// Prints a message on its own, with `width` bytes of the source line marked.
    fn print_at(&mut self, at: Option<Position<'_>>, severity: Severity, message: &str, width: usize) {
        let mut out = Rendering::new(self.style);
        out.headline(at, severity, message);
        self.render_excerpt(&mut out, at, width);
        out.emit();
    }

    fn render(
        &mut self,
        out: &mut Rendering,
        cx: &Context,
        location: Location,
        severity: Severity,
        text: &str,
        with_excerpt: bool,
    ) {
        with_position(cx, location, |at| {
            if at.is_none() && location != Location::unknown(cx) {
                return out.headline(None, severity, &message!(cx, "{}: {}", location, text));
            }
            out.headline(at, severity, text);
            self.render_excerpt(out, at.filter(|_| with_excerpt), 1);
        });
    }

    fn render_excerpt(&mut self, out: &mut Rendering, at: Option<Position<'_>>, width: usize) {
        if let Some(at) = at
            && let Some(line) = self.sources.get(at.file).and_then(|file| file.line(at.line))
        {
            out.excerpt(line, at.column, width);
        }
    }
}

fn location_of(cx: &Context, diagnostic: &Diagnostic) -> Location {
    diagnostic.location().unwrap_or_else(|| Location::unknown(cx))
}

/// Calls `then` with the first position inside a location, if it has one.
fn with_position(cx: &Context, location: Location, then: impl FnOnce(Option<Position<'_>>)) {
    match location.position(cx) {
        Some((file, line, column)) => {
            then(Some(Position { file: &file.text(cx), line: line as usize, column: column as usize }));
        }
        None => then(None),
    }
}
