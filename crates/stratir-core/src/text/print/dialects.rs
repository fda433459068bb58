//! Everything that the printer asks of a dialect's definitions.

use std::borrow::Cow;

use super::Printer;
use crate::define::{Namer, OpDef, ParametricDef};
use crate::text::format::print_parametric;
pub(super) use crate::text::format::{has_custom_syntax, print_enum_attribute as print_enum, print_op};
use crate::{Attribute, Block, Context, Op, Region, Value};

/// The dialect whose prefix the ops directly inside may leave out; empty if there is none.
pub(super) fn default_dialect(def: &OpDef) -> &'static str {
    def.default_dialect().unwrap_or_default()
}

/// Suggests names for an op's results.
#[inline]
pub(super) fn name_results(cx: &Context, def: &OpDef, op: Op, name: Namer<'_, Value>) {
    if let Some(hook) = def.hooks.result_names {
        hook(cx, op, name);
    }
}

/// Suggests names for the arguments of the blocks in one of an op's regions.
#[inline]
pub(super) fn name_arguments(cx: &Context, def: &OpDef, op: Op, region: Region, name: Namer<'_, Value>) {
    if let Some(hook) = def.hooks.argument_names {
        hook(cx, op, region, name);
    }
}

/// Suggests names for the blocks in an op's regions.
#[inline]
pub(super) fn name_blocks(cx: &Context, def: &OpDef, op: Op, name: Namer<'_, Block>) {
    if let Some(hook) = def.hooks.block_names {
        hook(cx, op, name);
    }
}

/// The name of the alias of a type or an attribute before it is numbered, if it gets one.
pub(super) fn alias(cx: &Context, def: &ParametricDef, parameters: &[Option<Attribute>]) -> Option<Cow<'static, str>> {
    def.hooks.alias?(cx, parameters)
}

/// Prints a whole type, from `!` on.
pub(super) fn print_type(p: &mut Printer<'_>, def: &ParametricDef, parameters: &[Option<Attribute>]) {
    print_parametric(p, "!", def, parameters);
}

/// Prints an attribute from `#` on, without its type.
pub(super) fn print_attribute(p: &mut Printer<'_>, def: &ParametricDef, parameters: &[Option<Attribute>]) {
    print_parametric(p, "#", def, parameters);
}
