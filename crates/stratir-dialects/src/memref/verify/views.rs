//! The verifiers of ops that view a buffer with other offsets or strides.

use stratir_core::define::TypedOp;
use stratir_core::{Context, DYNAMIC, Result, ensure_at, ensure_op, message};

use super::{same_memory_space, same_space_and_element};
use crate::common::shapes::{shape, verify_dynamic_sizes};
use crate::common::slices::{OffsetSizeAndStride, SliceMismatch, check_rank_reduced, verify_in_bounds};
use crate::memref::layout::Strided;
use crate::memref::*;

pub(crate) fn reinterpret_cast(cx: &Context, op: ReinterpretCastOp) -> Result<()> {
    let ty = op.to_value(cx).ty(cx);
    same_space_and_element(cx, op.op(), "source", op.source(cx).ty(cx), ty)?;
    let Some(written) = Strided::of(cx, ty) else { return Ok(()) };
    let lists = [
        ("size", op.static_sizes(cx), &written.sizes[..]),
        ("offset", op.static_offsets(cx), &[written.offset]),
        ("stride", op.static_strides(cx), &written.strides),
    ];
    for (name, given, written) in lists {
        let differs = |&(_, (&given, &written)): &(usize, (&i64, &i64))| written != DYNAMIC && written != given;
        if let Some((dim, (&given, written))) = given.iter().zip(written).enumerate().find(differs) {
            let given = if given == DYNAMIC { "dynamic".to_owned() } else { given.to_string() };
            let place = if name == "offset" { String::new() } else { format!(" in dim = {dim}") };
            return Err(op.error(cx, format!("expected result type with {name} = {given} instead of {written}{place}")));
        }
    }
    Ok(())
}

pub(crate) fn subview(cx: &Context, op: SubViewOp) -> Result<()> {
    let (base, ty) = (op.source(cx).ty(cx), op.to_value(cx).ty(cx));
    same_memory_space(cx, op.op(), ("base memref", base), ("subview", ty))?;
    let Some((full, expected)) = op.unreduced(cx).and_then(|full| full.to_type(cx, base).map(|ty| (full, ty))) else {
        return Err(op.error(cx, message!(cx, "base type {} is not strided", base)));
    };
    let mismatch = |part: &str| {
        message!(cx, "expected result type to be {} or a rank-reduced version. (mismatch of result {part})", expected)
    };
    let fault = match check_rank_reduced(cx, expected, ty) {
        Ok(()) if Strided::of(cx, ty).is_some_and(|written| full.reduces_to(&written)) => {
            return verify_in_bounds(cx, op.op(), op.index_lists(cx), shape(cx, op.source(cx)));
        }
        Ok(()) => mismatch("layout"),
        Err(SliceMismatch::Size) => mismatch("sizes"),
        Err(SliceMismatch::RankTooLarge) => "expected result rank to be smaller or equal to the source rank".to_owned(),
        Err(SliceMismatch::ElementType) => message!(cx, "expected result element type to be {}", base.element_type(cx)),
    };
    Err(op.error(cx, message!(cx, "{fault}, but got {}", ty)))
}

pub(crate) fn transpose(cx: &Context, op: TransposeOp) -> Result<()> {
    let (map, source, ty) = (op.permutation(cx), op.r#in(cx).ty(cx), op.to_value(cx).ty(cx));
    ensure_op!(cx, op, map.is_permutation(cx), "expected a permutation map");
    ensure_op!(
        cx,
        op,
        Some(map.dim_count(cx)) == source.rank(cx),
        "expected a permutation map of same rank as the input"
    );
    let permuted = Strided::of(cx, source).zip(map.dim_positions(cx)).map(|(layout, order)| layout.permute(&order));
    let Some(expected) = permuted.and_then(|layout| layout.to_type(cx, source)) else { return Ok(()) };
    let expected = expected.canonicalize_strided_layout(cx);
    let is_same = ty.canonicalize_strided_layout(cx) == expected;
    ensure_op!(
        cx,
        op,
        is_same,
        "result type {} is not equivalent to the canonical transposed input type {}",
        ty,
        expected
    );
    Ok(())
}

pub(crate) fn view(cx: &Context, op: ViewOp) -> Result<()> {
    let (base, ty) = (op.source(cx).ty(cx), op.to_value(cx).ty(cx));
    for (name, ty) in [("base", base), ("result", ty)] {
        ensure_at!(cx, op, ty.has_identity_layout(cx), "unsupported map for {name} memref type {}", ty);
    }
    same_memory_space(cx, op.op(), ("base memref", base), ("view", ty))?;
    verify_dynamic_sizes(cx, op.op(), ty, op.sizes(cx).len())
}
