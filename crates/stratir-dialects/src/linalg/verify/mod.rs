//! Verifiers. This file has those of the ops that are not structured.

mod contraction;
mod nest;
mod shapes;

use stratir_core::define::TypedOp;
use stratir_core::{Context, DYNAMIC, NamedAttribute, Op, Result, Type, Value, bail_op, ensure_at, ensure_op};

pub(super) use self::contraction::*;
pub(super) use self::nest::*;
pub(super) use self::shapes::*;
use super::structured::{MEMOIZED_MAPS, marks};
use super::*;
use crate::common::mixed;
use crate::common::shapes::are_shapes_compatible;

pub(super) fn dialect_attribute(cx: &Context, op: Op, entry: NamedAttribute) -> Result<()> {
    let is_known = entry.name.bytes(cx) == MEMOIZED_MAPS.as_bytes();
    ensure_at!(cx, op, is_known, "attribute '\"{}\"' not supported by the linalg dialect", entry.name);
    Ok(())
}

fn dimensions(cx: &Context, value: Value) -> &[i64] {
    value.ty(cx).shape(cx).unwrap_or_default()
}

pub(super) fn softmax(cx: &Context, op: SoftmaxOp) -> Result<()> {
    let input = dimensions(cx, op.input(cx));
    ensure_op!(cx, op, are_shapes_compatible(input, dimensions(cx, op.output(cx))), "incompatible output shape");
    ensure_op!(cx, op, (0..input.len() as i64).contains(&op.dimension(cx)), "incorrect dimension specified");
    Ok(())
}

impl WinogradConv2DFmr {
    /// The sizes of an output tile, of the filter, and of an input tile.
    fn sizes(self) -> (i64, i64, i64) {
        let (tile, filter) = match self {
            Self::F2x3 => (2, 3),
            Self::F4x3 => (4, 3),
            Self::F2x5 => (2, 5),
        };
        (tile, filter, tile + filter - 1)
    }
}

fn winograd_result(cx: &Context, op: Op, expected: &[i64]) -> Result<()> {
    ensure_op!(
        cx,
        op,
        are_shapes_compatible(expected, dimensions(cx, op.operand(cx, 1))),
        "the output shape is not expected"
    );
    Ok(())
}

pub(super) fn winograd_filter(cx: &Context, op: WinogradFilterTransformOp) -> Result<()> {
    let (shape, (_, filter, alpha)) = (dimensions(cx, op.filter(cx)), op.fmr(cx).sizes());
    for (size, axis) in [(shape[1], "height"), (shape[2], "width")] {
        ensure_op!(cx, op, size == filter || size == 1, "expect filter {axis} either equals to r or 1");
    }
    ensure_op!(cx, op, shape[1] == filter || shape[2] == filter, "expect either filter height or width equals to r");
    let transformed = |size| if size == filter { alpha } else { 1 };
    winograd_result(cx, op.op(), &[transformed(shape[1]), transformed(shape[2]), shape[3], shape[0]])
}

pub(super) fn winograd_input(cx: &Context, op: WinogradInputTransformOp) -> Result<()> {
    let (input, output) = (dimensions(cx, op.input(cx)), dimensions(cx, op.output(cx)));
    let (tile, filter, alpha) = op.fmr(cx).sizes();
    let [height, width] = [0, 1].map(|axis| match input[axis + 1] {
        DYNAMIC => (alpha, DYNAMIC),
        size if output[axis] == 1 => (1, size),
        size => (alpha, (size - (filter - 1)) / tile),
    });
    winograd_result(cx, op.op(), &[height.0, width.0, height.1, width.1, input[0], input[3]])
}

pub(super) fn winograd_output(cx: &Context, op: WinogradOutputTransformOp) -> Result<()> {
    let (value, (tile, _, alpha)) = (dimensions(cx, op.value(cx)), op.fmr(cx).sizes());
    let size = |axis: usize, name: &str| -> Result<i64> {
        Ok(match (value[axis], value[axis + 2]) {
            (DYNAMIC, _) | (_, DYNAMIC) => DYNAMIC,
            (1, count) => count,
            (size, count) if size == alpha => count.saturating_mul(tile),
            _ => bail_op!(cx, op, "expect input {name} equals to input tile size"),
        })
    };
    winograd_result(cx, op.op(), &[value[4], size(0, "height")?, size(1, "width")?, value[5]])
}

pub(super) fn relayout(cx: &Context, op: RelayoutOp) -> Result<()> {
    let (statics, tiles) = (op.static_inner_tiles(cx), op.tiles(cx));
    mixed::verify_list(cx, op.op(), "inner tile", statics.len(), statics, op.dynamic_tiles(cx).len())?;
    ensure_at!(cx, op, tiles.iter().all(|tile| tile.as_constant_i64(cx) != Some(0)), "invalid zero tile factor");

    let (plain_type, packed_type) = op.plain_and_packed(cx);
    let (plain, packed) = (plain_type.shape(cx).unwrap_or_default(), packed_type.shape(cx).unwrap_or_default());
    let (inner, outer) = (op.inner_dims_pos(cx), op.outer_dims_perm(cx));
    for (positions, name) in [(inner, "inner_dims_pos"), (outer, "outer_dims_perm")] {
        let distinct = marks(positions, plain.len()).into_iter().filter(|&is_listed| is_listed).count();
        ensure_at!(cx, op, distinct == positions.len(), "invalid {name} vector");
    }
    ensure_at!(
        cx,
        op,
        outer.is_empty() || outer.len() == plain.len(),
        "outer_dims_perm must be a permutation or empty"
    );
    ensure_at!(
        cx,
        op,
        tiles.len() <= plain.len(),
        "tiling factors must be less than or equal to the input rank for pack or output rank for unpack"
    );
    ensure_at!(cx, op, tiles.len() == inner.len(), "tiling factors must equal the number of dimensions to tile");
    let rank = plain.len() + tiles.len();
    ensure_at!(
        cx,
        op,
        packed.len() == rank,
        "packed rank != (unpacked rank + num tiling factors), got {} != {rank}",
        packed.len()
    );
    ensure_at!(
        cx,
        op,
        packed.ends_with(statics),
        "mismatch in inner tile sizes specified and shaped of tiled dimension in the packed type"
    );

    let expected = op.packed_shape(cx, plain, statics);
    if !are_shapes_compatible(&expected, packed) {
        let expected = Type::tensor(cx, &expected, plain_type.element_type(cx))?;
        ensure_at!(cx, op, false, "expected {} for the packed domain value, got {}", expected, packed_type);
    }
    Ok(())
}

pub(super) fn pack(cx: &Context, op: PackOp) -> Result<()> {
    relayout(cx, *op)?;
    let element = op.source(cx).ty(cx).element_type(cx);
    match op.padding_value(cx).map(|padding| padding.ty(cx)) {
        Some(ty) if ty != element => bail_op!(cx, op, "expected padding_value has {} but got: {}", element, ty),
        None if op.has_partial_tiles(cx) => {
            bail_op!(
                cx,
                op,
                "invalid tile factor or output size provided. Only full tiles are supported when \
                 padding_value is not set"
            )
        }
        _ => Ok(()),
    }
}
