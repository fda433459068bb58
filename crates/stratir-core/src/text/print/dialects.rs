//! Everything that the printer asks of a dialect's definitions.

use std::borrow::Cow;

use super::Printer;
use crate::define::{EnumDef, OpDef, ParametricDef};
use crate::{Attribute, Block, Context, Op, Region, Value};

/// Whether the op has a format or a hand-written printer.
pub(super) fn has_custom_syntax(_def: &OpDef) -> bool {
    false
}

/// Prints what follows the op's name in custom form.
pub(super) fn print_op(_p: &mut Printer<'_>, _def: &'static OpDef, _op: Op) {}

/// The dialect whose prefix the ops directly inside may leave out; empty if there is none.
pub(super) fn default_dialect(_def: &OpDef) -> &'static str {
    ""
}

/// Suggests names for an op's results.
pub(super) fn name_results(_cx: &Context, _def: &OpDef, _op: Op, _name: &mut dyn FnMut(Value, &str)) {}

/// Suggests names for the arguments of the blocks in one of an op's regions.
pub(super) fn name_arguments(_cx: &Context, _def: &OpDef, _op: Op, _: Region, _name: &mut dyn FnMut(Value, &str)) {}

/// Suggests names for the blocks in an op's regions.
pub(super) fn name_blocks(_cx: &Context, _def: &OpDef, _op: Op, _name: &mut dyn FnMut(Block, &str)) {}

/// The name of the alias of a type or an attribute before it is numbered, if it gets one.
pub(super) fn alias(
    _cx: &Context,
    _def: &ParametricDef,
    _parameters: &[Option<Attribute>],
) -> Option<Cow<'static, str>> {
    None
}

/// Prints a whole type, from `!` on. [`Printer::dialect_symbol`] prints the prefix.
pub(super) fn print_type(_p: &mut Printer<'_>, _def: &'static ParametricDef, _parameters: &[Option<Attribute>]) {}

/// Prints an attribute from `#` on, without its type.
pub(super) fn print_attribute(_p: &mut Printer<'_>, _def: &'static ParametricDef, _parameters: &[Option<Attribute>]) {}

/// Prints an enum attribute from `#` on.
pub(super) fn print_enum(_p: &mut Printer<'_>, _def: &'static EnumDef, _value: u64) {}
