//! The `stratir.` attributes of definitions, which say what IRDL cannot. They are discardable, so MLIR ignores them.

use stratir_core::define::runtime::{DialectSpec, OpSpec, ParametricSpec};
use stratir_core::define::{MemRefElement, OpTrait, ValueEffect, VectorElement};
use stratir_core::interfaces::InliningRules;
use stratir_core::{Attribute, Context, Op, Result};

use crate::irdl::{DefinitionOp, DialectOp};

const PREFIX: &str = "stratir.";

/// One such attribute.
struct Extra<'c> {
    cx: &'c Context,
    op: Op,
    key: &'c str,
    value: Attribute,
}

impl<'c> Extra<'c> {
    /// Those of `op`. It is an error if one is not among the `known`.
    fn all(cx: &'c Context, op: Op, known: &[&str]) -> Result<Vec<Self>> {
        let read = |entry: &stratir_core::NamedAttribute| {
            let key = str::from_utf8(entry.name.bytes(cx)).ok()?.strip_prefix(PREFIX)?;
            Some(Self { cx, op, key, value: entry.value })
        };
        let all: Vec<_> = op.discardable_attributes(cx).iter().filter_map(read).collect();
        match all.iter().find(|extra| !known.contains(&extra.key)) {
            Some(Self { key, .. }) => {
                Err(op.op_error(cx, format!("has an unknown attribute '{PREFIX}{key}'")).with_suggestion(key, known))
            }
            None => Ok(all),
        }
    }

    fn fail(&self, fault: &str) -> stratir_core::Error {
        self.op.op_error(self.cx, format!("attribute '{PREFIX}{}' {fault}", self.key))
    }

    fn text(&self) -> Result<&'c str> {
        self.value.as_str(self.cx).ok_or_else(|| self.fail("must be a string"))
    }

    fn texts(&self) -> Result<Vec<&'c str>> {
        let texts = self.value.as_array(self.cx).and_then(|all| all.iter().map(|it| it.as_str(self.cx)).collect());
        texts.ok_or_else(|| self.fail("must be an array of strings"))
    }

    /// The entries of `table` that it names.
    fn choices<T: Copy>(&self, table: &[(&str, T)]) -> Result<Vec<T>> {
        let find = |name: &str| {
            let unknown = || self.fail(&format!("has an unknown entry '{name}'"));
            let found = table.iter().find(|entry| entry.0 == name).map(|entry| entry.1);
            found.ok_or_else(|| unknown().with_suggestion(name, table.iter().map(|entry| entry.0)))
        };
        self.texts()?.into_iter().map(find).collect()
    }
}

pub(super) fn has_format(cx: &Context, definition: DefinitionOp) -> bool {
    definition.discardable_attribute(cx, "stratir.format").is_some()
}

pub(super) fn of_dialect(cx: &Context, op: DialectOp, spec: DialectSpec) -> Result<DialectSpec> {
    Extra::all(cx, *op, &["summary", "inlinable"])?.iter().try_fold(spec, |spec, extra| match extra.key {
        "summary" => Ok(spec.doc(extra.text()?)),
        _ if extra.value == Attribute::unit(cx) => Ok(spec.extension(InliningRules::ALL)),
        _ => Err(extra.fail("takes no value")),
    })
}

pub(super) fn of_parametric(cx: &Context, op: DefinitionOp, spec: ParametricSpec) -> Result<ParametricSpec> {
    let traits = [VectorElement, MemRefElement].map(|it| (it.name(), it));
    Extra::all(cx, *op, &["summary", "format", "traits"])?.iter().try_fold(spec, |spec, extra| match extra.key {
        "summary" => Ok(spec.doc(extra.text()?)),
        "format" => Ok(spec.format(extra.text()?)),
        _ => Ok(spec.traits(extra.choices(&traits)?)),
    })
}

pub(super) fn of_op(cx: &Context, op: DefinitionOp, spec: OpSpec) -> Result<OpSpec> {
    use ValueEffect::{Allocate, Free, Read, Write};
    const EFFECTS: &[(&str, ValueEffect)] = &[("read", Read), ("write", Write), ("allocate", Allocate), ("free", Free)];
    const KEYS: &[&str] = &["summary", "format", "traits", "effects", "parents", "implicit_terminator", "constant"];
    Extra::all(cx, *op, KEYS)?.iter().try_fold(spec, |spec, extra| match extra.key {
        "summary" => Ok(spec.doc(extra.text()?)),
        "format" => Ok(spec.format(extra.text()?)),
        "traits" => add_traits(extra, has_format(cx, op), spec),
        "effects" => Ok(extra.choices(EFFECTS)?.into_iter().fold(spec, OpSpec::effect)),
        "parents" => Ok(spec.parents(extra.texts()?)),
        "implicit_terminator" => Ok(spec.implicit_terminator(extra.text()?)),
        _ => Ok(spec.constant(extra.text()?)),
    })
}

fn add_traits(extra: &Extra<'_>, has_format: bool, spec: OpSpec) -> Result<OpSpec> {
    // IRDL itself says how the sizes of groups are found.
    let is_about_sizes = |name: &str| name.starts_with("SameVariadic") || name.starts_with("AttrSized");
    let stock = OpTrait::stock().filter(|it| !is_about_sizes(it.name())).map(|it| (it.name(), Some(it)));
    let table: Vec<_> = stock.chain([("Symbol", None)]).collect();
    let traits = extra.choices(&table)?;
    let is_terminator = traits.iter().flatten().any(|it| it.name() == "Terminator");
    let spec = if traits.iter().any(Option::is_none) { spec.symbol() } else { spec };
    // IRDL cannot declare successors, so a terminator may have any, unless a format would lose them.
    let spec = if is_terminator && !has_format { spec.variadic_successor("successors") } else { spec };
    Ok(spec.traits(traits.into_iter().flatten()))
}
