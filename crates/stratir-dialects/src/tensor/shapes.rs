//! The shapes that ops give, worked out from those that they take.

use stratir_core::{Context, DYNAMIC, Operands};

use crate::common::shapes::{add_sizes, are_shapes_compatible, shape};

/// All that two shapes say together, unless they contradict each other.
pub(super) fn join_shapes(a: &[i64], b: &[i64]) -> Option<Vec<i64>> {
    are_shapes_compatible(a, b).then(|| a.iter().zip(b).map(|(&a, &b)| if a == DYNAMIC { b } else { a }).collect())
}

/// The shape of inputs of one rank joined along `axis`, or else the first dimension in which they disagree.
pub(super) fn concatenated_shape(cx: &Context, inputs: Operands<'_>, axis: usize) -> Result<Vec<i64>, usize> {
    let rank = inputs.get(0).map_or(0, |input| shape(cx, input).len());
    let size = |dim: usize| {
        let sizes = inputs.clone().map(|input| shape(cx, input)[dim]);
        if dim == axis {
            return Ok(sizes.fold(0, add_sizes));
        }
        let mut known = sizes.filter(|&size| size != DYNAMIC);
        let first = known.next().unwrap_or(DYNAMIC);
        if known.all(|size| size == first) { Ok(first) } else { Err(dim) }
    };
    (0..rank).map(size).collect()
}

/// The shape of `source` with padding, if there is an amount for each side of each dimension.
pub(crate) fn padded_shape(source: &[i64], low: &[i64], high: &[i64]) -> Option<Vec<i64>> {
    let size = |((&size, &low), &high)| add_sizes(add_sizes(size, low), high);
    (low.len() == source.len() && high.len() == source.len())
        .then(|| source.iter().zip(low).zip(high).map(size).collect())
}
