//! Functions and calls.

use std::borrow::Cow;

use crate::define::{Interface, KnownAttribute};
use crate::symbols::SymbolTables;
use crate::{Attribute, Context, Op, Operands, Result, Type, Value, bail_op, ensure_op};

/// What a [`Call`] calls.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Callee {
    /// The function that a symbol reference names.
    Symbol(Attribute),
    /// The function that a value holds.
    Value(Value),
}

/// An op that calls a function, whose results become its own.
pub trait Call {
    /// What it calls.
    fn called(&self, cx: &Context) -> Callee;

    /// The operands that become the function's arguments.
    fn call_arguments<'c>(&self, cx: &'c Context) -> Operands<'c>;
}

impl Interface for dyn Call {}

/// A symbol whose only region is the body of a function, or is empty for a declaration.
///
/// It keeps the attributes of its arguments and results in `arg_attrs` and `res_attrs`, as arrays of dictionaries.
pub trait FunctionLike {
    /// The types of its arguments.
    fn input_types<'c>(&self, cx: &'c Context) -> Cow<'c, [Type]>;

    /// The types that it returns.
    fn output_types<'c>(&self, cx: &'c Context) -> Cow<'c, [Type]>;

    /// Whether the arguments of its entry block are just those of its signature. If not, its own verifier checks them.
    fn has_plain_entry_block(&self) -> bool {
        true
    }
}

impl Interface for dyn FunctionLike {
    fn verify(cx: &Context, op: Op) -> Result<()> {
        let Some(function) = op.interface::<Self>(cx) else { return Ok(()) };
        let inputs = function.input_types(cx);
        let known = op.known_attributes(cx);
        if let Some(all) = known.get(KnownAttribute::ArgumentAttributes) {
            verify_signature_attributes(cx, op, all, Side::Arguments, inputs.len())?;
        }
        if let Some(all) = known.get(KnownAttribute::ResultAttributes) {
            verify_signature_attributes(cx, op, all, Side::Results, function.output_types(cx).len())?;
        }
        ensure_op!(cx, op, op.region_count(cx) == 1, "expects one region");
        let Some(entry) = op.region(cx, 0).entry_block(cx).filter(|_| function.has_plain_entry_block()) else {
            return Ok(());
        };
        let count = inputs.len();
        ensure_op!(
            cx,
            op,
            entry.argument_count(cx) == count,
            "entry block must have {count} arguments to match function signature"
        );
        for (index, (actual, declared)) in entry.argument_types(cx).zip(inputs.iter().copied()).enumerate() {
            ensure_op!(
                cx,
                op,
                actual == declared,
                "type of entry block argument #{index}({}) must match the type of the corresponding argument in \
                 function signature({})",
                actual,
                declared
            );
        }
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Arguments,
    Results,
}

fn verify_signature_attributes(cx: &Context, op: Op, all: Attribute, side: Side, expected: usize) -> Result<()> {
    let Some(all) = all.as_array(cx) else { return Ok(()) };
    let what = if side == Side::Arguments { "argument" } else { "result" };
    ensure_op!(
        cx,
        op,
        all.len() == expected,
        "expects {what} attribute array to have the same number of elements as the number of function {what}s, got {}, \
         but expected {expected}",
        all.len()
    );
    for (index, dictionary) in all.iter().enumerate() {
        let Some(entries) = dictionary.as_dictionary(cx) else {
            bail_op!(cx, op, "expects {what} attribute dictionary to be a DictionaryAttr, but got `{}`", dictionary);
        };
        let has_dialects = entries.iter().all(|entry| entry.name.bytes(cx).contains(&b'.'));
        ensure_op!(cx, op, has_dialects, "{what}s may only have dialect attributes");
        for &entry in entries {
            let Some(dialect) = entry.name.text(cx).split('.').next().and_then(|name| cx.dialect(name)) else {
                continue;
            };
            match side {
                Side::Arguments => dialect.verify_argument_attribute(cx, op, index, entry)?,
                Side::Results => dialect.verify_result_attribute(cx, op, index, entry)?,
            }
        }
    }
    Ok(())
}

impl SymbolTables {
    /// The op that a [`Call`] calls: the symbol that it names, or the op that defines the value.
    pub fn resolve_callee(&mut self, cx: &Context, call: Op) -> Option<Op> {
        match call.interface::<dyn Call>(cx)?.called(cx) {
            Callee::Symbol(reference) => self.lookup_nearest(cx, call, reference),
            Callee::Value(value) => value.defining_op(cx),
        }
    }
}
