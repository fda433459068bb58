//! `--verify-diagnostics`: matching the diagnostics that arise against those that the input announces.

use std::collections::{HashMap, HashSet};

use stratir_core::Severity;

use super::Printer;
use super::expectation::{self, Expectation};
use super::render::Position;

/// Which diagnostics must be announced.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Strictness {
    /// Every one.
    All,
    /// None; but those that are announced must arise.
    OnlyExpected,
}

struct Entry {
    file: String,
    expectation: Expectation,
    is_met: bool,
}

pub(super) struct Verifier {
    strictness: Strictness,
    entries: Vec<Entry>,
    /// The entries for each file and line, and for the unknown place.
    by_target: HashMap<Option<(String, usize)>, Vec<usize>>,
    scanned_files: HashSet<String>,
    has_failed: bool,
}

impl Verifier {
    pub(super) fn new(strictness: Strictness, printer: &mut Printer, input_name: &str) -> Self {
        let (by_target, scanned_files) = Default::default();
        let mut verifier = Self { strictness, entries: Vec::new(), by_target, scanned_files, has_failed: false };
        verifier.scan(printer, input_name);
        verifier
    }

    /// Takes in the expectations of a file, the first time that it is named.
    fn scan(&mut self, printer: &mut Printer, file: &str) {
        if !self.scanned_files.insert(file.to_owned()) {
            return;
        }
        for expectation in printer.sources.get(file).map(expectation::scan).unwrap_or_default() {
            let entry = Entry { file: file.to_owned(), expectation, is_met: false };
            if let Some(Err(fault)) = &entry.expectation.pattern {
                entry.complain(printer, fault, entry.expectation.text.len());
                self.has_failed = true;
                continue;
            }
            let target = entry.expectation.target.map(|line| (file.to_owned(), line));
            self.by_target.entry(target).or_default().push(self.entries.len());
            self.entries.push(entry);
        }
    }

    /// Checks one diagnostic or note. An expectation may be met any number of times.
    pub(super) fn check(&mut self, printer: &mut Printer, at: Option<Position<'_>>, severity: Severity, message: &str) {
        if let Some(at) = at {
            self.scan(printer, at.file);
        }
        let candidates = self.by_target.get(&at.map(|at| (at.file.to_owned(), at.line)));
        let matching =
            candidates.into_iter().flatten().filter(|&&index| self.entries[index].expectation.matches(message));
        let (hits, near_misses): (Vec<usize>, Vec<usize>) =
            matching.partition(|&&index| self.entries[index].expectation.severity == severity);
        if let Some(&index) = hits.iter().find(|&&index| !self.entries[index].is_met).or(hits.first()) {
            self.entries[index].is_met = true;
        } else if self.strictness == Strictness::All {
            self.has_failed = true;
            match near_misses.last().map(|&index| &self.entries[index]) {
                Some(entry) => {
                    let expected = entry.expectation.severity;
                    entry.complain(
                        printer,
                        &format!("'{severity}' diagnostic emitted when expecting a '{expected}'"),
                        1,
                    );
                }
                None => printer.print_at(at, Severity::Error, &format!("unexpected {severity}: {message}"), 1),
            }
        }
    }

    /// Reports the expectations that were not met, and tells whether all was as announced.
    pub(super) fn finish(&mut self, printer: &mut Printer) -> bool {
        for entry in self.entries.iter().filter(|entry| !entry.is_met) {
            let Expectation { severity, text, .. } = &entry.expectation;
            entry.complain(printer, &format!("expected {severity} \"{text}\" was not produced"), text.len());
            self.has_failed = true;
        }
        !self.has_failed
    }
}

impl Entry {
    fn complain(&self, printer: &mut Printer, message: &str, width: usize) {
        let (line, column) = self.expectation.written_at;
        printer.print_at(Some(Position { file: &self.file, line, column }), Severity::Error, message, width);
    }
}
