//! The work on one input: each chunk is parsed, verified, transformed and printed in a context of its own.

use std::io::{self, Write};
use std::ops::Range;

use stratir_core::text::{ParseOptions, PrintOptions, Source, parse_source};
use stratir_core::{Context, Error, Ir, Op, Result, bytecode, verify};

use crate::diagnostics::Reporter;
use crate::options::Options;
use crate::passes::Passes;
use crate::source_file::SourceFile;
use crate::split::{self, DEFAULT_MARKER, Split};
use crate::{Consume, Registry, round_trip};

/// What ends a job at once. An error in the input only ends its chunk.
pub(crate) enum Stop {
    /// The output cannot be written.
    Output(io::Error),
    /// A context cannot be set up.
    Setup(Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub(crate) struct Job<'a> {
    pub(crate) registry: &'a Registry,
    pub(crate) options: &'a Options,
    pub(crate) input: &'a SourceFile,
    pub(crate) reporter: Reporter,
    /// What takes the place of the passes and the printer.
    pub(crate) consume: Option<&'a Consume<'a>>,
}

impl Job<'_> {
    /// Processes every chunk, and tells whether the run is a success.
    pub(crate) fn run(&self, out: &mut dyn Write) -> Result<bool, Stop> {
        let is_text = !bytecode::is_bytecode(self.input.bytes());
        let marker = self.options.input_marker.as_deref().filter(|_| is_text).unwrap_or_default();
        let Split { chunks, near_misses } = split::split(self.input.bytes(), marker.as_encoded_bytes());
        for offset in near_misses {
            self.reporter.warn(self.input, offset, "near miss with file split marker");
        }
        let separator =
            self.options.output_marker.as_deref().or(self.consume.is_none().then_some(DEFAULT_MARKER.as_ref()));
        let separator = separator.map_or(Vec::new(), |marker| [marker.as_encoded_bytes(), b"\n"].concat());
        let mut all_valid = true;
        for (index, chunk) in chunks.iter().enumerate() {
            let cx = self.new_context().map_err(Stop::Setup)?;
            let passes = Passes::new(self.options, &self.registry.passes);
            all_valid &= match self.consume {
                Some(consume) => self.consume_chunk(&cx, chunk.clone(), consume, out)?,
                None => self.process_chunk(&cx, chunk.clone(), &passes, out)?,
            };
            passes.report_timing();
            if index + 1 < chunks.len() {
                out.write_all(&separator)?;
            } else {
                // The process is about to exit, which frees memory faster than a destructor can.
                std::mem::forget(cx);
            }
        }
        Ok(self.reporter.verdict().unwrap_or(all_valid))
    }

    fn new_context(&self) -> Result<Box<Context>> {
        let (cx, reporter) = (self.registry.new_context()?, self.reporter.clone());
        cx.allow_unregistered_dialects(self.options.allow_unregistered);
        cx.enable_multithreading(!self.options.single_threaded);
        cx.add_diagnostic_handler(move |cx, diagnostic| {
            reporter.report(cx, diagnostic);
            true
        });
        Ok(cx)
    }

    /// Writes what `consume` makes of one chunk or reports its errors, and tells which it was.
    fn consume_chunk(
        &self,
        cx: &Context,
        chunk: Range<usize>,
        consume: &Consume<'_>,
        out: &mut dyn Write,
    ) -> io::Result<bool> {
        match self.load(cx, chunk).and_then(|op| consume(cx, op)) {
            Ok(result) => out.write_all(&result).map(|()| true),
            Err(error) => {
                error.diagnostics().iter().for_each(|diagnostic| cx.emit(diagnostic));
                Ok(false)
            }
        }
    }

    /// Prints the result for one chunk or reports its errors, and tells which it was.
    fn process_chunk(
        &self,
        cx: &Context,
        chunk: Range<usize>,
        passes: &Passes,
        out: &mut dyn Write,
    ) -> io::Result<bool> {
        let transformed =
            passes.measure("Parser", || self.load(cx, chunk)).and_then(|op| Ok((op, passes.run(cx, op)?)));
        let printed = transformed.map(|(op, is_verified)| {
            let print = self.options.print.clone();
            let print = if is_verified { print.assume_verified(true) } else { print };
            (op, passes.measure("Output", || self.write(cx, op, &print, out)))
        });
        let error = match printed {
            Ok((_, Ok(()))) => return Ok(true),
            Ok((_, Err(error))) if error.raw_os_error().is_some() => return Err(error),
            // The IR is past one of the printer's limits, or bytecode cannot hold it.
            Ok((op, Err(error))) => {
                error.downcast().unwrap_or_else(|error| Error::new(error.to_string())).or_at(cx, op.location(cx))
            }
            Err(error) => error,
        };
        error.diagnostics().iter().for_each(|diagnostic| cx.emit(diagnostic));
        Ok(false)
    }

    fn write(&self, cx: &Context, op: Op, print: &PrintOptions, out: &mut dyn Write) -> io::Result<()> {
        if self.options.emit_bytecode {
            return bytecode::write(cx, op, &self.options.bytecode(), out);
        }
        if self.options.bytecode_version.is_some() {
            return Err(io::Error::other("bytecode version while not emitting bytecode"));
        }
        op.print(cx, print, out).and_then(|()| out.write_all(b"\n"))
    }

    /// The verified top-level op of a chunk.
    fn load(&self, cx: &Context, chunk: Range<usize>) -> Result<Op> {
        let (line, column) = self.input.position(chunk.start);
        let narrow = |number: usize| number.try_into().unwrap_or(u32::MAX);
        let source =
            Source::new(self.input.name(), &self.input.bytes()[chunk]).starting_at(narrow(line), narrow(column));
        let op =
            if self.options.no_implicit_module { parse_single_op(cx, &source) } else { parse_module(cx, &source) }?;
        if self.options.verify_round_trip {
            round_trip::check(self.registry, cx, op)?;
        }
        Ok(op)
    }
}

/// Verifies apart from parsing, because the parser erases IR that does not verify, and a note has to show the op.
fn parse_module(cx: &Context, source: &Source<'_>) -> Result<Op> {
    let module = parse_source(&mut Ir::new(cx), source, &ParseOptions::new().verify(false))?;
    verify(cx, module).map(|()| module)
}

/// Here the parser has to verify, while the op still has a module around it. On an error the text is read again as a
/// module, which leaves the op there to be shown.
fn parse_single_op(cx: &Context, source: &Source<'_>) -> Result<Op> {
    parse_source(&mut Ir::new(cx), source, &ParseOptions::new().implicit_module(false))
        .map_err(|error| parse_module(cx, source).err().unwrap_or(error))
}
