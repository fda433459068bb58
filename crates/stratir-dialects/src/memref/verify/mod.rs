//! The verifiers of `memref` ops.

mod access;
mod allocation;
mod reshapes;
mod views;

use stratir_core::{Context, Op, Result, Type, ensure_at};

pub(super) use {access::*, allocation::*, reshapes::*, views::*};

/// Checks that two types, each with what the message calls it, are in one memory space.
fn same_memory_space(cx: &Context, op: Op, (first, a): (&str, Type), (second, b): (&str, Type)) -> Result<()> {
    let is_same = a.memory_space(cx) == b.memory_space(cx);
    ensure_at!(
        cx,
        op,
        is_same,
        "different memory spaces specified for {first} type {} and {second} memref type {}",
        a,
        b
    );
    Ok(())
}

/// Checks that a result has the memory space and the element type of its source, which the message calls `name`.
fn same_space_and_element(cx: &Context, op: Op, name: &str, from: Type, to: Type) -> Result<()> {
    same_memory_space(cx, op, (name, from), ("result", to))?;
    let is_same = from.element_type(cx) == to.element_type(cx);
    ensure_at!(
        cx,
        op,
        is_same,
        "different element types specified for {name} type {} and result memref type {}",
        from,
        to
    );
    Ok(())
}
