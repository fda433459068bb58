//! `expand_shape` and `collapse_shape` of any shaped type: their groups, shapes and verification.
//!
//! A reassociation has a group of expanded dimensions for each collapsed one. In a valid op the groups follow each
//! other, so each is a range.

use std::ops::Range;

use stratir_core::{Attribute, Context, DYNAMIC, Op, Result, Type, bail_op, ensure_op};

use super::shapes::shape_of;

/// The expanded dimensions that each collapsed dimension stands for.
pub(crate) type Group = Range<usize>;

fn group_attributes(cx: &Context, op: Op) -> &[Attribute] {
    op.attribute(cx, "reassociation").and_then(|groups| groups.as_array(cx)).unwrap_or_default()
}

fn dims_of(cx: &Context, group: Attribute) -> impl ExactSizeIterator<Item = i64> {
    group.as_array(cx).unwrap_or_default().iter().map(|dim| dim.as_i64(cx).unwrap_or(-1))
}

pub(super) fn groups_of_lengths(lengths: impl IntoIterator<Item = usize>) -> Vec<Group> {
    let mut end = 0;
    let next = |length| {
        end += length;
        end - length..end
    };
    lengths.into_iter().map(next).collect()
}

/// The reassociation of a reshape that `verify_reshape` accepts.
pub fn groups_of(cx: &Context, op: Op) -> Vec<Group> {
    groups_of_lengths(group_attributes(cx, op).iter().map(|&group| dims_of(cx, group).len()))
}

/// The elements of the `reassociation` attribute, as builders take them.
pub(crate) fn groups_to_attributes(cx: &Context, groups: &[Group]) -> Vec<Attribute> {
    let array = |group: &Group| Attribute::array_of_i64(cx, &group.clone().map(|dim| dim as i64).collect::<Vec<_>>());
    groups.iter().map(array).collect()
}

/// The size of the dimension that these collapse into. It saturates, so that it never wraps round to [`DYNAMIC`].
pub(crate) fn collapsed_size(sizes: &[i64]) -> i64 {
    if sizes.contains(&DYNAMIC) { DYNAMIC } else { sizes.iter().fold(1, |product, &size| product.saturating_mul(size)) }
}

/// The shape that `expanded` collapses into.
pub(crate) fn collapsed_shape(expanded: &[i64], groups: &[Group]) -> Vec<i64> {
    groups.iter().map(|group| collapsed_size(&expanded[group.clone()])).collect()
}

/// Verifies the reassociation of an op against its two ranked types, and gives it.
pub(crate) fn verify_reshape(cx: &Context, op: Op, expanded: Type, collapsed: Type) -> Result<Vec<Group>> {
    let (expanded_shape, collapsed_shape) = (shape_of(cx, expanded), shape_of(cx, collapsed));
    let (expanded_rank, collapsed_rank) = (expanded_shape.len(), collapsed_shape.len());
    ensure_op!(
        cx,
        op,
        expanded_rank >= collapsed_rank,
        "expected the expanded type, {} to have a higher (or same) rank than the collapsed type, {}.",
        expanded,
        collapsed
    );
    let written = group_attributes(cx, op);
    let count = written.len();
    ensure_op!(
        cx,
        op,
        count == collapsed_rank,
        "expected collapsed rank ({collapsed_rank}) to equal the number of reassociation maps ({count})."
    );
    // MLIR takes the dimensions as unsigned 32-bit positions, which shows in this message.
    let highest = written.iter().flat_map(|&group| dims_of(cx, group)).map(|dim| dim as u32).max();
    let dims = highest.unwrap_or(0).wrapping_add(1) as usize;
    ensure_op!(
        cx,
        op,
        count == 0 || dims == expanded_rank,
        "expected reassociation map #0 to have size equal to the expanded rank ({expanded_rank}), but it is  {dims}."
    );
    let groups = groups_of(cx, op);
    let is_wrong = |(&written, group): (_, &Group)| !dims_of(cx, written).eq(group.clone().map(|dim| dim as i64));
    let is_short = groups.last().is_some_and(|last| last.end != expanded_rank);
    if let Some(index) = written.iter().zip(&groups).position(is_wrong).or_else(|| is_short.then(|| count - 1)) {
        bail_op!(cx, op, "expected reassociation map #{index} to be valid and contiguous.");
    }
    for (dim, (group, &size)) in groups.iter().zip(collapsed_shape).enumerate() {
        match collapsed_size(&expanded_shape[group.clone()]) {
            expected if expected == size => {}
            DYNAMIC => bail_op!(
                cx,
                op,
                "expected dimension {dim} of collapsed type to be dynamic since one or more of the corresponding \
                 dimensions in the expanded type is dynamic"
            ),
            expected => bail_op!(cx, op, "expected dimension {dim} of collapsed type to be static value of {expected}"),
        }
    }
    Ok(groups)
}

/// Finds how `source` collapses into the lower-ranked `target`. `None` if it cannot, or if the shapes leave open where a
/// dimension other than a 1 goes.
pub(crate) fn infer_collapse(source: &[i64], target: &[i64]) -> Option<Vec<Group>> {
    if source.len() <= target.len() {
        return None;
    }
    if target.is_empty() {
        return source.iter().all(|&size| size == 1 || size == DYNAMIC).then(Vec::new);
    }
    let reversed = |shape: &[i64]| shape.iter().rev().copied().collect::<Vec<_>>();
    let from_left = group_ends(source, target)?;
    let from_right = group_ends(&reversed(source), &reversed(target))?;
    // The two scans may differ only in where they put unit dimensions.
    let mut boundaries = from_left.iter().zip(from_right.iter().rev().skip(1).map(|end| source.len() - end));
    let agree = boundaries.all(|(&a, b)| source[a.min(b)..a.max(b)].iter().all(|&size| size == 1));
    let starts = std::iter::once(0).chain(from_left.iter().copied());
    agree.then(|| starts.zip(&from_left).map(|(start, &end)| start..end).collect())
}

/// Where each group ends if each is closed as early as it can be.
fn group_ends(source: &[i64], target: &[i64]) -> Option<Vec<usize>> {
    let mut ends: Vec<usize> = Vec::with_capacity(target.len());
    for (dim, &size) in target.iter().enumerate() {
        let start = ends.last().copied().unwrap_or(0);
        let rest = &source[start..];
        let found = match size {
            DYNAMIC => 0..rest.iter().position(|&size| size == DYNAMIC)? + 1,
            _ => first_run_with_product(rest, size)?,
        };
        if found.start > 0 {
            // Only a dynamic group can take in what was passed over.
            *ends.last_mut().filter(|_| target[dim - 1] == DYNAMIC)? += found.start;
        }
        ends.push(start + found.end);
    }
    let last = ends.last_mut()?;
    let takes_rest = target.last() == Some(&DYNAMIC) || source[*last..].iter().all(|&size| size == 1);
    *last = source.len();
    takes_rest.then_some(ends)
}

fn first_run_with_product(sizes: &[i64], wanted: i64) -> Option<Range<usize>> {
    let (mut start, mut product, wanted) = (0, 1i128, i128::from(wanted));
    for (dim, &size) in sizes.iter().enumerate() {
        if size == DYNAMIC {
            (start, product) = (dim + 1, 1);
            continue;
        }
        product = product.checked_mul(size.into())?;
        while product > wanted && start < dim {
            product /= i128::from(sizes[start]);
            start += 1;
        }
        if product == wanted {
            return Some(start..dim + 1);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_inferred_collapse_gives_the_target_shape() {
        let shapes = |rank: u32| {
            (0..5usize.pow(rank)).map(move |code| -> Vec<i64> {
                (0..rank).map(|dim| [0, 1, 2, 4, DYNAMIC][code / 5usize.pow(dim) % 5]).collect()
            })
        };
        let mut found = 0;
        for source in shapes(4) {
            for target in (1..4).flat_map(shapes) {
                let Some(groups) = infer_collapse(&source, &target) else { continue };
                assert_eq!(collapsed_shape(&source, &groups), target, "{source:?}");
                assert_eq!(groups.last().map(|last| last.end), Some(4));
                found += 1;
            }
        }
        assert!(found > 500);
    }

    #[test]
    fn an_ambiguous_collapse_is_not_inferred() {
        assert_eq!(infer_collapse(&[DYNAMIC, 2, DYNAMIC], &[DYNAMIC, DYNAMIC]), None);
        assert_eq!(infer_collapse(&[DYNAMIC, 1, DYNAMIC], &[DYNAMIC, DYNAMIC]), Some(vec![0..1, 1..3]));
    }
}
