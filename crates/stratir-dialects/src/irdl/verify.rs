//! Checks of the ops of the irdl dialect themselves.

use std::collections::{HashMap, HashSet};

use stratir_core::define::OpTrait;
use stratir_core::symbols::{SymbolTables, SymbolUser};
use stratir_core::{Attribute, Context, Op, Result, bail_op, ensure_at, ensure_op};

use super::ops::*;

/// A definition has one list of each sort at most.
#[allow(non_upper_case_globals, reason = "traits are named as in MLIR")]
pub(super) const AtMostOneChildOf: OpTrait = OpTrait::new("AtMostOneChildOf").with_verify(|cx, op| {
    let sorts: &[&str] = match op.is::<OperationOp>(cx) {
        true => &["irdl.operands", "irdl.results", "irdl.attributes", "irdl.regions"],
        false => &["irdl.parameters"],
    };
    let mut seen = [false; 4];
    for name in op.region(cx, 0).ops(cx).map(|child| child.name(cx).as_str(cx)) {
        let Some(sort) = sorts.iter().position(|&sort| sort == name) else { continue };
        ensure_at!(
            cx,
            op,
            !std::mem::replace(&mut seen[sort], true),
            "failed to verify AtMostOneChildOf trait: the operation contains at least two operations of type {name}"
        );
    }
    Ok(())
});

/// What follows `irdl.` in the name of `op`.
fn mnemonic(cx: &Context, op: Op) -> &str {
    op.name(cx).as_str(cx).trim_start_matches("irdl.")
}

fn check_name(cx: &Context, op: Op, name: &[u8], label: std::fmt::Arguments<'_>) -> Result<()> {
    let fault_at = |(index, &c): (usize, &u8)| match c {
        b'_' if index == 0 || name[index - 1] == b'_' => Some("should not contain leading or double underscores"),
        b'_' | b'a'..=b'z' | b'0'..=b'9' => None,
        b'A'..=b'Z' => Some("should not contain uppercase letters"),
        _ => Some("must contain only lowercase letters, digits and underscores"),
    };
    let fault = if name.is_empty() { Some("is empty") } else { name.iter().enumerate().find_map(fault_at) };
    fault.map_or(Ok(()), |fault| Err(op.error(cx, format!("name of {label} {fault}"))))
}

pub(super) fn dialect(cx: &Context, op: DialectOp) -> Result<()> {
    let name = op.sym_name(cx).bytes(cx);
    let is_namespace = name.first().is_some_and(|first| !first.is_ascii_digit() && *first != b'$')
        && name.iter().all(|c| c.is_ascii_alphanumeric() || b"_$".contains(c));
    ensure_op!(cx, op, is_namespace, "invalid dialect name");
    check_name(cx, *op, name, format_args!("dialect"))
}

impl DefinitionOp {
    /// Its name in its dialect. The symbol may have a sigil before that, so that a type and an attribute can share one.
    pub(super) fn mnemonic(self, cx: &Context) -> &[u8] {
        let name = self.sym_name(cx).bytes(cx);
        match (mnemonic(cx, *self), name) {
            ("type", [b'!', rest @ ..]) | ("attribute", [b'#', rest @ ..]) => rest,
            _ => name,
        }
    }
}

pub(super) fn definition(cx: &Context, op: DefinitionOp) -> Result<()> {
    check_name(cx, *op, op.mnemonic(cx), format_args!("{}", mnemonic(cx, *op)))
}

/// The names that a list of parameters, operands, results or regions gives.
pub(super) fn names_in(cx: &Context, list: Op) -> impl ExactSizeIterator<Item = &[u8]> {
    let names = list.attribute(cx, "names").and_then(|names| names.as_array(cx)).unwrap_or_default();
    names.iter().map(|name| name.as_bytes(cx).unwrap_or_default())
}

fn check_count(cx: &Context, op: Op, what: &str, found: usize) -> Result<()> {
    let (plural, wanted) = (mnemonic(cx, op), op.operand_count(cx));
    ensure_op!(
        cx,
        op,
        wanted == found,
        "the number of {plural} and their {what} must be the same, but got {wanted} and {found} respectively"
    );
    Ok(())
}

pub(super) fn names(cx: &Context, op: Op) -> Result<()> {
    check_count(cx, op, "names", names_in(cx, op).len())?;
    let (noun, mut seen) = (mnemonic(cx, op).trim_end_matches('s'), HashMap::new());
    for (index, name) in names_in(cx, op).enumerate() {
        check_name(cx, op, name, format_args!("{noun} #{index}"))?;
        if let Some(first) = seen.insert(name, index) {
            bail_op!(cx, op, "name of {noun} #{index} is a duplicate of the name of {noun} #{first}");
        }
    }
    Ok(())
}

pub(super) fn value_list(cx: &Context, op: ValueListOp) -> Result<()> {
    check_count(cx, *op, "variadicities", op.variadicity(cx).value(cx).len())?;
    names(cx, *op)
}

/// No operand, result or region has the name of one of another sort.
pub(super) fn names_differ(cx: &Context, op: OperationOp) -> Result<()> {
    let lists = op.body(cx).ops(cx).filter(|list| list.is::<ValueListOp>(cx) || list.is::<RegionsOp>(cx));
    let lists: Vec<_> = lists.collect();
    for (index, &first) in lists.iter().enumerate() {
        for &second in &lists[index + 1..] {
            let taken: HashSet<_> = names_in(cx, second).collect();
            if let Some(name) = names_in(cx, first).find(|name| taken.contains(name)) {
                let (name, first, second) = (String::from_utf8_lossy(name), mnemonic(cx, first), mnemonic(cx, second));
                bail_op!(cx, op, "contains a value named '{name}' for both its {first} and {second}");
            }
        }
    }
    Ok(())
}

pub(super) fn attributes(cx: &Context, op: AttributesOp) -> Result<()> {
    let (names, values) = (op.attribute_value_names(cx).len(), op.operand_count(cx));
    ensure_op!(
        cx,
        op,
        names == values,
        "the number of attribute names and their constraints must be the same but got {names} and {values} respectively"
    );
    Ok(())
}

pub(super) fn region(cx: &Context, op: RegionOp) -> Result<()> {
    let count = op.number_of_blocks(cx).unwrap_or(1);
    ensure_op!(cx, op, count >= 1, "the number of blocks is expected to be >= 1 but got {count}");
    Ok(())
}

pub(super) fn base(cx: &Context, op: BaseOp) -> Result<()> {
    let name = op.base_name(cx);
    let has_one = name.is_some() != op.base_ref(cx).is_some();
    ensure_op!(cx, op, has_one, "the base type or attribute should be specified by either a name or a reference");
    let has_sigil = name.is_none_or(|name| name.starts_with(['!', '#']));
    ensure_op!(cx, op, has_sigil, "the base type or attribute name should start with '!' or '#'");
    Ok(())
}

/// The definition of a type or an attribute that `user` refers to. References start outside the dialect.
pub(super) fn resolve(cx: &Context, tables: &mut SymbolTables, user: Op, reference: Attribute) -> Result<DefinitionOp> {
    let dialect = std::iter::successors(Some(user), |op| op.parent_op(cx)).find(|op| op.is::<DialectOp>(cx));
    let outside = dialect.and_then(|dialect| dialect.parent_op(cx));
    let Some(found) = outside.and_then(|outside| tables.lookup_nearest(cx, outside, reference)) else {
        bail_op!(cx, user, "symbol '{}' not found", reference);
    };
    match found.cast::<DefinitionOp>(cx) {
        Some(definition) if !found.is::<OperationOp>(cx) => Ok(definition),
        _ => {
            let name = found.name(cx).as_str(cx);
            bail_op!(
                cx,
                user,
                "symbol '{}' does not refer to a type or attribute definition (refers to '{name}')",
                reference
            )
        }
    }
}

impl SymbolUser for BaseOp {
    fn verify_symbol_uses(&self, cx: &Context, tables: &mut SymbolTables) -> Result<()> {
        self.base_ref(cx).map_or(Ok(()), |reference| resolve(cx, tables, **self, reference).map(drop))
    }
}

impl SymbolUser for ParametricOp {
    fn verify_symbol_uses(&self, cx: &Context, tables: &mut SymbolTables) -> Result<()> {
        resolve(cx, tables, **self, self.base_type(cx)).map(drop)
    }
}
