//! Verifiers of the ops that extract and insert elements and slices.

use stratir_core::{Context, DYNAMIC, Op, Result, Value, bail_op, ensure_op};

use crate::vector::shape::{POISON_INDEX, dims, element, integers, rank, shape, vector_type};
use crate::vector::{ExtractOp, ExtractStridedSliceOp, InsertOp, InsertStridedSliceOp};

fn is_zero_rank_vector(cx: &Context, value: Value) -> bool {
    value.ty(cx).is_vector(cx) && rank(cx, value) == 0
}

fn dynamic_indices(cx: &Context, op: Op, position: &[i64], operand_count: usize) -> Result<()> {
    ensure_op!(
        cx,
        op,
        position.iter().filter(|&&index| index == DYNAMIC).count() == operand_count,
        "mismatch between dynamic and static positions (kDynamic marker but no corresponding dynamic position) -- this \
         can only happen due to an incorrect fold/rewrite"
    );
    Ok(())
}

fn static_indices(cx: &Context, op: Op, position: &[i64], sizes: &[i64], bound: &str) -> Result<()> {
    let is_outside = |(&index, &size)| index != DYNAMIC && !(POISON_INDEX..size).contains(&index);
    let Some(number) = position.iter().zip(sizes).position(is_outside).map(|index| index + 1) else { return Ok(()) };
    bail_op!(
        cx,
        op,
        "expected position attribute #{number} to be a non-negative integer smaller than the corresponding {bound}"
    )
}

pub(crate) fn extract(cx: &Context, op: ExtractOp) -> Result<()> {
    let (position, sizes) = (op.static_position(cx), shape(cx, op.source(cx)));
    let is_wrapped = is_zero_rank_vector(cx, op.result(cx));
    ensure_op!(cx, op, !is_wrapped, "expected a scalar instead of a 0-d vector as the result type");
    dynamic_indices(cx, *op, position, op.dynamic_position(cx).len())?;
    ensure_op!(
        cx,
        op,
        position.len() <= sizes.len(),
        "expected position attribute of rank no greater than vector rank"
    );
    static_indices(cx, *op, position, sizes, "vector dimension or poison (-1)")
}

pub(crate) fn insert(cx: &Context, op: InsertOp) -> Result<()> {
    let (value, position, sizes) = (op.value_to_store(cx), op.static_position(cx), shape(cx, op.dest(cx)));
    ensure_op!(
        cx,
        op,
        !is_zero_rank_vector(cx, value),
        "expected a scalar instead of a 0-d vector as the source operand"
    );
    dynamic_indices(cx, *op, position, op.dynamic_position(cx).len())?;
    let Some(rest) = sizes.get(position.len()..) else {
        bail_op!(cx, op, "expected position attribute of rank no greater than dest vector rank")
    };
    if value.ty(cx).is_vector(cx) {
        let fits = rank(cx, value) == rest.len();
        ensure_op!(cx, op, fits, "expected position attribute rank + source rank to match dest vector rank");
    } else {
        ensure_op!(cx, op, rest.is_empty(), "expected position attribute rank to match the dest vector rank");
    }
    static_indices(cx, *op, position, sizes, "dest vector dimension")
}

/// Checks that each value is in `lowest..size + lowest`, for the size of its dimension.
fn confined(
    cx: &Context,
    op: Op,
    name: &str,
    values: impl IntoIterator<Item = i64>,
    sizes: &[i64],
    lowest: i64,
) -> Result<()> {
    for (index, (value, &size)) in values.into_iter().zip(sizes).enumerate() {
        let (is_inside, end) = (value >= lowest && value - lowest < size, i128::from(size) + i128::from(lowest));
        ensure_op!(cx, op, is_inside, "expected {name} dimension {index} to be confined to [{lowest}, {end})");
    }
    Ok(())
}

fn unit_strides(cx: &Context, op: Op, strides: &[i64]) -> Result<()> {
    ensure_op!(cx, op, strides.iter().all(|&stride| stride == 1), "expected strides to be confined to [1, 2)");
    Ok(())
}

fn whole_scalable_dim(cx: &Context, op: Op, index: usize, size: i64, base: i64) -> Result<()> {
    ensure_op!(
        cx,
        op,
        size == base,
        "expected size at idx={index} to match the corresponding base size from the input vector ({size} vs {base})"
    );
    Ok(())
}

pub(crate) fn extract_strided_slice(cx: &Context, op: ExtractStridedSliceOp) -> Result<()> {
    let [offsets, sizes, strides] = [op.offsets(cx), op.sizes(cx), op.strides(cx)].map(|array| integers(cx, array));
    let (source, bounds) = (op.source(cx), shape(cx, op.source(cx)));
    let have_one_length = offsets.len() == sizes.len() && offsets.len() == strides.len();
    ensure_op!(cx, op, have_one_length, "expected offsets, sizes and strides attributes of same size");
    ensure_op!(cx, op, offsets.len() <= bounds.len(), "expected offsets attribute of rank no greater than vector rank");
    confined(cx, *op, "offsets", offsets.iter().copied(), bounds, 0)?;
    confined(cx, *op, "sizes", sizes.iter().copied(), bounds, 1)?;
    unit_strides(cx, *op, &strides)?;
    let ends = offsets.iter().zip(&sizes).map(|(offset, &size)| offset.wrapping_add(size));
    confined(cx, *op, "sum(offsets, sizes)", ends, bounds, 1)?;

    let mut sliced = dims(cx, source);
    sliced.iter_mut().zip(&sizes).for_each(|(dim, &size)| dim.size = size);
    let expected = vector_type(cx, &sliced, element(cx, source))?;
    ensure_op!(cx, op, op.result(cx).ty(cx) == expected, "expected result type to be {}", expected);
    let mut scalable = sliced.iter().enumerate().filter(|(_, dim)| dim.is_scalable);
    scalable.try_for_each(|(index, dim)| whole_scalable_dim(cx, *op, index, dim.size, bounds[index]))
}

pub(crate) fn insert_strided_slice(cx: &Context, op: InsertStridedSliceOp) -> Result<()> {
    let [offsets, strides] = [op.offsets(cx), op.strides(cx)].map(|array| integers(cx, array));
    let (source, dest, bounds) = (dims(cx, op.value_to_store(cx)), dims(cx, op.dest(cx)), shape(cx, op.dest(cx)));
    ensure_op!(cx, op, offsets.len() == dest.len(), "expected offsets of same size as destination vector rank");
    ensure_op!(cx, op, strides.len() == source.len(), "expected strides of same size as source vector rank");
    let Some(leading) = dest.len().checked_sub(source.len()) else {
        bail_op!(cx, op, "expected source rank to be no greater than destination rank")
    };
    confined(cx, *op, "offsets", offsets.iter().copied(), bounds, 0)?;
    unit_strides(cx, *op, &strides)?;
    let sizes = std::iter::repeat_n(1, leading).chain(source.iter().map(|dim| dim.size));
    let ends = offsets.iter().zip(sizes).map(|(offset, size)| offset.wrapping_add(size));
    confined(cx, *op, "sum(offsets, source vector shape)", ends, bounds, 1)?;
    for (index, (from, to)) in source.iter().zip(&dest[leading..]).enumerate() {
        ensure_op!(
            cx,
            op,
            from.is_scalable == to.is_scalable,
            "mismatching scalable flags (at source vector idx={index})"
        );
        if from.is_scalable {
            whole_scalable_dim(cx, *op, index, from.size, to.size)?;
        }
    }
    Ok(())
}
