//! The text format.

mod parse;
mod print;

pub(crate) use print::op_in_message;
