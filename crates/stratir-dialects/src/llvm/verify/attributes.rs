//! Checks of the `llvm.` attributes of any op, and of the arguments and results of any function.

use stratir_core::NamedAttribute;

use super::prelude::*;

pub(crate) fn on_op(cx: &Context, op: Op, entry: NamedAttribute) -> Result<()> {
    if entry.name.bytes(cx) != b"llvm.data_layout" {
        return Ok(());
    }
    let Some(layout) = entry.value.as_str(cx) else {
        bail_op!(cx, op, "expected 'llvm.data_layout' to be a string attributes")
    };
    match layout.split('-').find_map(layout_fault).filter(|_| !layout.is_empty()) {
        Some(fault) => bail_op!(cx, op, "invalid data layout descriptor: {fault}"),
        None => Ok(()),
    }
}

/// What is wrong with the form of one part of LLVM's data layout string.
fn layout_fault(part: &str) -> Option<String> {
    let mut characters = part.chars();
    let Some(kind) = characters.next() else { return Some("empty specification is not allowed".into()) };
    let rest = characters.as_str();
    let are_numbers = |text: &str, counts: std::ops::RangeInclusive<usize>| {
        counts.contains(&text.split(':').count()) && text.split(':').all(|number| number.parse::<u32>().is_ok())
    };
    let after_colon = rest.split_once(':').map_or("", |(_, after)| after);
    let is_valid = match kind {
        'e' | 'E' => rest.is_empty(),
        'm' => matches!(rest, ":e" | ":l" | ":m" | ":o" | ":x" | ":w" | ":a"),
        'S' | 'P' | 'A' | 'G' => are_numbers(rest, 1..=1),
        'F' => rest.strip_prefix(['i', 'n']).is_some_and(|alignment| are_numbers(alignment, 1..=1)),
        'i' | 'f' | 'v' => are_numbers(rest, 2..=3),
        'a' => are_numbers(after_colon, 1..=2),
        'p' => are_numbers(after_colon, 2..=4),
        'n' => are_numbers(rest.strip_prefix("i:").unwrap_or(rest), 1..=usize::MAX),
        's' => true,
        _ => return Some(format!("unknown specifier '{kind}'")),
    };
    (!is_valid).then(|| format!("malformed specification '{part}'"))
}

/// The type of an argument or a result of a function of any dialect.
fn signature_type(cx: &Context, op: Op, index: usize, is_result: bool) -> Option<Type> {
    let ty = op.attribute(cx, "function_type")?.as_type(cx)?;
    match ty.cast::<FuncType>(cx) {
        Some(ty) if is_result => Some(ty.return_type(cx)),
        Some(ty) => ty.parameters(cx).get(index)?.as_type(cx),
        None => ty
            .as_function(cx)
            .and_then(|(inputs, results)| if is_result { results } else { inputs }.get(index).copied()),
    }
}

pub(crate) fn on_argument(cx: &Context, op: Op, index: usize, entry: NamedAttribute) -> Result<()> {
    signature_type(cx, op, index, false).map_or(Ok(()), |ty| parameter(cx, op, ty, entry))
}

pub(crate) fn on_result(cx: &Context, op: Op, index: usize, entry: NamedAttribute) -> Result<()> {
    const ARGUMENTS_ONLY: [&str; 15] = [
        "allocalign",
        "allocptr",
        "byval",
        "byref",
        "inalloca",
        "nest",
        "nocapture",
        "nofree",
        "preallocated",
        "readnone",
        "readonly",
        "returned",
        "alignstack",
        "sret",
        "writeonly",
    ];
    let Some(ty) = signature_type(cx, op, index, true) else { return Ok(()) };
    ensure_at!(cx, op, !ty.is::<VoidType>(cx), "cannot attach result attributes to functions with a void return");
    let name = entry.name.text(cx);
    let is_valid = !name.strip_prefix("llvm.").is_some_and(|name| ARGUMENTS_ONLY.contains(&name));
    ensure_at!(cx, op, is_valid, "\"{name}\" is not a valid result attribute");
    parameter(cx, op, ty, entry)
}

fn parameter(cx: &Context, op: Op, ty: Type, entry: NamedAttribute) -> Result<()> {
    let (name, value) = (entry.name.text(cx), entry.value);
    let unit = (value == Attribute::unit(cx), "a unit");
    let (a_type, integer) = ((value.as_type(cx).is_some(), "a type"), (value.as_ap_int(cx).is_some(), "an integer"));
    let (pointer, anything) = ((types::is_pointer(cx, ty), "pointer"), (true, ""));
    let ((is_right_value, value_kind), (is_right_type, type_kind)) =
        match name.strip_prefix("llvm.").unwrap_or_default() {
            "noalias" | "readonly" | "readnone" | "writeonly" | "nest" | "nocapture" | "nofree" | "nonnull" => {
                (unit, pointer)
            }
            "sret" | "byval" | "byref" | "elementtype" | "inalloca" | "preallocated" => (a_type, pointer),
            "signext" | "zeroext" => (unit, (ty.is_integer(cx), "integer")),
            "align" | "dereferenceable" | "dereferenceable_or_null" => (integer, pointer),
            "alignstack" => (integer, anything),
            "noundef" | "inreg" | "returned" => (unit, anything),
            _ => return Ok(()),
        };
    ensure_at!(cx, op, is_right_value, "\"{name}\" should be {value_kind} attribute");
    // Nothing is known yet about a type that is still to be lowered.
    let fits = is_right_type || !types::is_compatible(cx, ty);
    ensure_at!(cx, op, fits, "\"{name}\" attribute attached to non-{type_kind} LLVM type");
    Ok(())
}
