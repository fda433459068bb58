//! The text of affine maps and sets, of elements, and of the resources at the end of a file, in both directions.

mod hex;
mod literal;
mod metadata;
mod parse_affine;
mod parse_elements;
mod print;
#[cfg(test)]
mod tests;

pub(crate) use metadata::ResourceNames;
pub use parse_affine::AffineOperands;
