//! The text format.

mod elements;
pub(crate) mod format;
mod function;
pub(crate) mod parse;
mod print;
pub(crate) mod window;

pub use elements::AffineOperands;
pub(crate) use elements::ResourceNames;
pub use function::Signature;
pub use parse::{
    Argument, ArgumentSyntax, Delimiter, ParseOptions, Parser, Position, Source, UnresolvedOperand, parse_source,
    parse_source_into,
};
pub use print::{Commas, PrintOptions, Printable, Printer, RegionStyle};
pub(crate) use print::{OpSpelling, op_in_message, print_embedded, value_in_message};
