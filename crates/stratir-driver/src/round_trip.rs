//! `--verify-roundtrip`: IR that is printed or written as bytecode must read back, in a new context, as IR that prints the same.

use stratir_core::bytecode::{self, WriteOptions};
use stratir_core::text::{ParseOptions, PrintOptions, Source, parse_source};
use stratir_core::{Context, Error, Ir, Op, Result};

use crate::Registry;

/// Checks the generic form, with locations, the custom form, and bytecode.
pub(crate) fn check(registry: &Registry, cx: &Context, op: Op) -> Result<()> {
    let custom = PrintOptions::new().assume_verified(true);
    // A custom form may leave out an op, such as an implicit terminator, and so its location.
    let generic = custom.clone().generic(true).debug_info(true);
    let forms = [("generic", &generic, false), ("custom", &custom, false), ("bytecode", &generic, true)];
    forms.into_iter().try_for_each(|(form, options, is_bytecode)| {
        check_form(registry, cx, op, options, is_bytecode).map_err(|error| {
            Error::at(cx, op.location(cx), format!("the {form} form does not round-trip: {}", error.message()))
        })
    })
}

#[inline(never)] // Or every run would pay for the stack that its context takes.
fn check_form(registry: &Registry, cx: &Context, op: Op, options: &PrintOptions, is_bytecode: bool) -> Result<()> {
    let (first, mut encoded) = (print(cx, op, options)?, Vec::new());
    if is_bytecode {
        bytecode::write(cx, op, &WriteOptions::new(), &mut encoded).map_err(|error| Error::new(error.to_string()))?;
    }
    let other = registry.new_context()?;
    other.allow_unregistered_dialects(cx.allows_unregistered_dialects());
    other.enable_multithreading(cx.is_multithreading_enabled());
    // Any warnings were reported when the input was read.
    other.add_diagnostic_handler(|_, _| true);
    let source = Source::new("<printed>", if is_bytecode { &encoded } else { &first });
    let copy = parse_source(&mut Ir::new(&other), &source, &ParseOptions::new().implicit_module(false))
        .map_err(|error| Error::new(format!("it does not parse\n{error}")))?;
    first_difference(&first, &print(&other, copy, options)?).map_or(Ok(()), |difference| Err(Error::new(difference)))
}

fn print(cx: &Context, op: Op, options: &PrintOptions) -> Result<Vec<u8>> {
    let mut text = Vec::new();
    op.print(cx, options, &mut text).map_err(|error| Error::new(error.to_string()))?;
    Ok(text)
}

fn first_difference(first: &[u8], second: &[u8]) -> Option<String> {
    if first == second {
        return None;
    }
    let texts = [first, second].map(String::from_utf8_lossy);
    let same = texts[0].lines().zip(texts[1].lines()).take_while(|(a, b)| a == b).count();
    let [before, after] = texts.each_ref().map(|text| text.lines().nth(same).unwrap_or_default());
    Some(format!("line {} changes from\n{before}\nto\n{after}", same + 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_changed_line_is_shown() {
        assert_eq!(first_difference(b"a\nb\n", b"a\nb\n"), None);
        assert_eq!(first_difference(b"a\nb\nc", b"a\nx\ny").as_deref(), Some("line 2 changes from\nb\nto\nx"));
    }
}
