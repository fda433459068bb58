//! The syntax that formats cannot express.

pub(super) mod calls;
pub(super) mod directives;
pub(super) mod globals;
pub(super) mod instructions;

use stratir_core::Op;
use stratir_core::define::{AttrConstraint, EnumValue};
use stratir_core::text::{Parser, Printer};

use super::FastmathFlags;

/// Reads a keyword of the enum, if one comes next.
fn parse_keyword_of<E: EnumValue>(p: &mut Parser<'_>) -> Option<E> {
    let value = E::from_keyword(p.peek_keyword()?)?;
    p.parse_optional_keyword().map(|_| value)
}

/// Prints the attribute dictionary without `elided`, and without empty fast-math flags.
fn print_attributes(p: &mut Printer<'_>, op: Op, elided: &[&str]) {
    let cx = p.context();
    let none = FastmathFlags::make(cx, FastmathFlags::NONE);
    let shown = op.attributes(cx).filter(|entry| entry.value != none || entry.name.bytes(cx) != b"fastmathFlags");
    p.optional_dictionary(shown, elided);
}
