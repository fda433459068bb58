//! The compiler of declarative assembly formats.
//!
//! A format and the shape of what it describes go in. Out come two flat programs over slot numbers, one for parsing
//! and one for printing, and for ops a plan that says where each type comes from. `dialect!` runs the compiler to
//! check formats while Rust compiles; the core runs it once for each op on first use and interprets the result.
//!
//! ```
//! use stratir_schema::{Arity, OpShape, PrintStep, ValueShape, compile_op};
//!
//! let input = ValueShape { name: "input", arity: Arity::One, buildable: false };
//! let shape = OpShape { operands: vec![input], ..OpShape::default() };
//! let format = compile_op("$input attr-dict `:` type($input)", &shape).unwrap();
//! assert!(format.program.print.contains(&PrintStep::Text(" : ".into())));
//! ```
//!
//! This crate is a detail of `stratir` and makes no promise of its own.

mod check;
mod emit;
mod plan;
mod program;
mod shape;
mod syntax;
#[cfg(test)]
mod tests;

pub use plan::{TypeSource, TypeStep, plan_results};
pub use program::{Argument, Call, Field, Group, Item, Literal, ParseStep, PrintStep, Program, Punctuation};
pub use shape::{Arity, AttributeShape, ListShape, OpShape, ParameterShape, Relation, Subject, ValueShape};

use shape::Scope;

/// A mistake in a format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormatError {
    /// The byte of the format at which the mistake was found.
    pub offset: usize,
    /// What is wrong.
    pub message: String,
}

impl std::fmt::Display for FormatError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} (at offset {} of the format)", self.message, self.offset)
    }
}

impl std::error::Error for FormatError {}

type Result<T> = std::result::Result<T, FormatError>;

fn fail<T>(offset: usize, message: impl Into<String>) -> Result<T> {
    Err(FormatError { offset, message: message.into() })
}

/// The compiled format of an op.
#[derive(Clone, Debug)]
pub struct OpFormat {
    /// How to parse and print.
    pub program: Program,
    /// How to find the types that the text leaves out, in an order in which each source is known before its use.
    pub types: Vec<TypeStep>,
    /// The result types come from the op's inference hook.
    pub infers_results: bool,
    /// The format has the `operands` directive.
    pub all_operands: bool,
    /// The format has `type(operands)` or its like.
    pub all_operand_types: bool,
    /// The format has `type(results)` or its like.
    pub all_result_types: bool,
    /// The format has the `prop-dict` directive.
    pub has_prop_dict: bool,
    /// For each attribute, whether the format has a place for it, so that the dictionary leaves it out.
    pub placed_attributes: Vec<bool>,
}

/// Compiles the format of an op.
pub fn compile_op(format: &str, shape: &OpShape<'_>) -> Result<OpFormat> {
    let scope = Scope::Op(shape);
    let elements = syntax::parse(format, scope)?;
    let bound = check::bindings(&elements, scope, format.len())?;
    let has = |item| bound.contains(&item);
    let (types, infers_results) = plan::plan_parsed(shape, &bound, format.len())?;
    Ok(OpFormat {
        program: emit::program(&elements, scope)?,
        types,
        infers_results,
        all_operands: has(Item::Operands(Group::All)),
        all_operand_types: has(Item::OperandTypes(Group::All)),
        all_result_types: has(Item::ResultTypes(Group::All)),
        has_prop_dict: has(Item::PropDict),
        placed_attributes: (0..shape.attributes.len()).map(|index| has(Item::Attribute(index))).collect(),
    })
}

/// Compiles the format of a dialect type or attribute.
pub fn compile_parametric(format: &str, parameters: &[ParameterShape<'_>]) -> Result<Program> {
    let scope = Scope::Parametric(parameters);
    let elements = syntax::parse(format, scope)?;
    check::bindings(&elements, scope, format.len())?;
    emit::program(&elements, scope)
}
