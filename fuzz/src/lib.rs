//! What the fuzz targets check. Each function panics if stratir is at fault.

use stratir::bytecode::{self, WriteOptions};
use stratir::text::{ParseOptions, PrintOptions, Source, parse_source};
use stratir::{Context, Ir, Op, Result};

/// A quiet context on one thread, with every standard dialect, that accepts any other.
pub fn context() -> Context {
    let cx = Context::new();
    stratir::dialects::all().for_each(|dialect| cx.register_dialect(dialect).expect("the names differ"));
    cx.allow_unregistered_dialects(true);
    cx.enable_multithreading(false);
    cx.add_diagnostic_handler(|_, _| true);
    cx
}

/// Reads and verifies text or bytecode.
pub fn read(cx: &Context, bytes: &[u8]) -> Result<Op> {
    parse_source(&mut Ir::new(cx), &Source::new("input", bytes), &ParseOptions::new())
}

/// `None` if the op is past one of the printer's limits.
fn print(cx: &Context, op: Op, options: &PrintOptions) -> Option<Vec<u8>> {
    let mut text = Vec::new();
    op.print(cx, options, &mut text).ok().map(|()| text)
}

fn generic() -> PrintOptions {
    PrintOptions::new().generic(true).debug_info(true)
}

/// `written` has to read as IR that prints as `text`.
fn assert_reads_as(written: &[u8], text: &[u8], options: &PrintOptions) {
    let (cx, shown) = (context(), String::from_utf8_lossy(text));
    let copy = read(&cx, written).unwrap_or_else(|error| panic!("{error}\nwhen reading back\n{shown}"));
    assert_eq!(String::from_utf8_lossy(&print(&cx, copy, options).unwrap_or_default()), shown);
}

/// Text that is accepted prints, in both forms, as text that parses to the same.
pub fn check_text(input: &[u8]) {
    let cx = context();
    let Some(op) = (!bytecode::is_bytecode(input)).then(|| read(&cx, input).ok()).flatten() else { return };
    for options in [generic(), PrintOptions::new()] {
        if let Some(text) = print(&cx, op, &options) {
            assert_reads_as(&text, &text, &options);
        }
    }
}

/// Bytecode that is accepted prints, and is written as bytecode that reads as the same.
pub fn check_bytecode(input: &[u8]) {
    let cx = context();
    let Some(op) = bytecode::is_bytecode(input).then(|| read(&cx, input).ok()).flatten() else { return };
    let (Some(text), Some(_)) = (print(&cx, op, &generic()), print(&cx, op, &PrintOptions::new())) else { return };
    let mut written = Vec::new();
    bytecode::write(&cx, op, &WriteOptions::new(), &mut written).expect("valid IR can be written");
    assert_reads_as(&written, &text, &generic());
}
