//! Lists of indices in which each is either static or dynamic.
//!
//! An op stores such a list as a dense array, with [`DYNAMIC`] in the place of each operand. Code works on it as a list
//! of [`FoldResult`]s.

use smallvec::SmallVec;
use stratir_core::define::{Directive, FoldResult};
use stratir_core::text::{Delimiter, Parser, Printer, UnresolvedOperand};
use stratir_core::{Attribute, Context, DYNAMIC, Op, Operands, Result, Value, ensure_at};

/// A static index.
pub(crate) fn static_index(cx: &Context, value: i64) -> FoldResult {
    Attribute::index(cx, value).into()
}

/// Joins a stored list. Static entries become `i64` attributes, as in MLIR.
pub fn join(cx: &Context, statics: &[i64], dynamics: impl IntoIterator<Item = Value>) -> Vec<FoldResult> {
    let mut dynamics = dynamics.into_iter();
    let entry = |&size: &i64| match size {
        DYNAMIC => dynamics.next().map(FoldResult::Value),
        _ => Some(Attribute::i64(cx, size).into()),
    };
    statics.iter().map_while(entry).collect()
}

/// Splits a list into what an op stores. A value stays dynamic even if it is a constant.
pub fn split(cx: &Context, mixed: &[FoldResult]) -> (Vec<i64>, Vec<Value>) {
    let mut dynamics = Vec::new();
    let entry = |entry: &FoldResult| match *entry {
        FoldResult::Attribute(constant) => constant.as_i64(cx).unwrap_or_default(),
        FoldResult::Value(value) => {
            dynamics.push(value);
            DYNAMIC
        }
    };
    (mixed.iter().map(entry).collect(), dynamics)
}

/// Makes static each value whose constant `is_allowed`, and tells whether there was one.
pub(crate) fn fold_constants(cx: &Context, mixed: &mut [FoldResult], is_allowed: impl Fn(i64) -> bool) -> bool {
    let mut has_changed = false;
    for entry in mixed.iter_mut().filter(|entry| matches!(entry, FoldResult::Value(_))) {
        // The lowest integer marks a dynamic entry, so it cannot be a static one.
        if let Some(constant) =
            entry.as_constant_i64(cx).filter(|&constant| constant != DYNAMIC && is_allowed(constant))
        {
            *entry = static_index(cx, constant);
            has_changed = true;
        }
    }
    has_changed
}

/// Whether two entries are the same value, or the same constant.
pub(crate) fn are_equal(cx: &Context, a: FoldResult, b: FoldResult) -> bool {
    a == b || a.as_constant_i64(cx).is_some_and(|constant| b.as_constant_i64(cx) == Some(constant))
}

/// Checks that a stored list has `expected` entries, and an operand for each that is dynamic.
pub(crate) fn verify_list(
    cx: &Context,
    op: Op,
    name: &str,
    expected: usize,
    statics: &[i64],
    operand_count: usize,
) -> Result<()> {
    ensure_at!(cx, op, statics.len() == expected, "expected {expected} {name} values, got {}", statics.len());
    let dynamic_count = statics.iter().filter(|&&size| size == DYNAMIC).count();
    ensure_at!(cx, op, operand_count == dynamic_count, "expected {dynamic_count} dynamic {name} values");
    Ok(())
}

/// The entries of a list as they are stored, and the operands among them.
pub(crate) type WrittenList = (SmallVec<[i64; 8]>, SmallVec<[UnresolvedOperand; 4]>);

/// Reads a list such as `[%a, 4]`.
pub(crate) fn parse_list(p: &mut Parser<'_>, delimiter: Delimiter) -> Result<WrittenList> {
    let (mut statics, mut operands) = (SmallVec::new(), SmallVec::new());
    let mut is_unclosed = false;
    let parsed = p.parse_list_in(delimiter, " in dynamic index list", |p| {
        let operand = p.parse_optional_operand()?;
        operands.extend(operand);
        // MLIR takes the brackets of a scalable entry in every list, and ignores them.
        let is_bracketed = p.consume("[");
        statics.push(if operand.is_some() { DYNAMIC } else { p.parse_integer()? });
        is_unclosed = is_bracketed && !p.at("]");
        if is_bracketed { p.expect("]") } else { Ok(()) }
    });
    parsed.map_err(|error| {
        let summary = p.error_at(p.name_position(), "expected SSA value or integer");
        if is_unclosed { summary } else { error.and(summary) }
    })?;
    Ok((statics, operands))
}

/// Prints the entries of a stored list, without brackets.
pub(crate) fn print_list(p: &mut Printer<'_>, statics: &[i64], dynamics: impl IntoIterator<Item = Value>) {
    let mut dynamics = dynamics.into_iter();
    for (position, &size) in statics.iter().enumerate() {
        p.print_if(position != 0, ", ");
        if size == DYNAMIC {
            p.print(dynamics.next())
        } else {
            p.print(size)
        };
    }
}

/// `custom<DynamicIndexList>($operands, $static_values)`: `[%a, 4]`.
#[allow(non_upper_case_globals, reason = "formats name it")]
pub(crate) const DynamicIndexList: Directive = Directive::new(
    |p, arguments| {
        let (statics, operands) = parse_list(p, Delimiter::Square)?;
        arguments.add_operands(0, operands);
        arguments.set_attribute(1, Attribute::dense_i64_array(p.context(), &statics));
        Ok(())
    },
    |p, arguments| {
        let statics = arguments.attribute(1).and_then(|statics| statics.as_dense_i64_array(p.context()));
        print_list(p.text("["), statics.unwrap_or_default(), arguments.operands(0));
        p.text("]");
    },
);

/// `shape`, with each dynamic size taken from `operands` if that is a valid constant, and the operands that are left.
pub(crate) fn fold_dynamic_sizes(cx: &Context, shape: &[i64], mut operands: Operands<'_>) -> (Vec<i64>, Vec<Value>) {
    let mut left = Vec::new();
    let fold = |&size: &i64| {
        let Some(operand) = (size == DYNAMIC).then(|| operands.next()).flatten() else { return size };
        operand.as_constant_i64(cx).filter(|&size| size >= 0).unwrap_or_else(|| {
            left.push(operand);
            DYNAMIC
        })
    };
    (shape.iter().map(fold).collect(), left)
}
