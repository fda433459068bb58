//! `expand_shape` and `collapse_shape` of any shaped type: their verification, folds and composition.
//!
//! A reassociation has a group of expanded dimensions for each collapsed one. In a valid op the groups follow each
//! other, so each is a range.

use std::ops::Range;

use stratir_core::define::{FoldResult, Folded, Matched, PatternResult, TypedOp, require};
use stratir_core::{Attribute, Context, DYNAMIC, Ir, Location, Op, Result, Type, Value, bail_op, ensure_op};

use super::slices::{are_shapes_compatible, dynamic_count, shape_of};
use crate::arith;
use crate::common::matchers::defined_by;

/// The expanded dimensions that each collapsed dimension stands for.
pub(crate) type Group = Range<usize>;

fn group_attributes(cx: &Context, op: Op) -> &[Attribute] {
    op.attribute(cx, "reassociation").and_then(|groups| groups.as_array(cx)).unwrap_or_default()
}

fn dims_of(cx: &Context, group: Attribute) -> impl ExactSizeIterator<Item = i64> {
    group.as_array(cx).unwrap_or_default().iter().map(|dim| dim.as_i64(cx).unwrap_or(-1))
}

fn groups_of_lengths(lengths: impl IntoIterator<Item = usize>) -> Vec<Group> {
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

/// The reshape ops of one dialect. Each has its source as first operand, and an attribute `reassociation`.
pub(crate) trait Reshapes {
    type Expand: TypedOp;
    type Collapse: TypedOp;

    fn output_shape(cx: &Context, op: Self::Expand) -> Vec<FoldResult>;

    fn expand(
        ir: &mut Ir<'_>,
        location: Location,
        ty: Type,
        source: Value,
        groups: &[Group],
        output_shape: &[FoldResult],
    ) -> Result<Value>;

    fn collapse(ir: &mut Ir<'_>, location: Location, ty: Type, source: Value, groups: &[Group]) -> Result<Value>;

    fn cast(ir: &mut Ir<'_>, location: Location, ty: Type, source: Value) -> Result<Value>;
}

/// A reshape, and the one that gives its source.
struct Chain<'c> {
    source: Value,
    result_type: Type,
    source_shape: &'c [i64],
    result_shape: &'c [i64],
    producer: Op,
    producer_groups: Vec<Group>,
    groups: Vec<Group>,
}

impl<'c> Chain<'c> {
    fn find<Producer: TypedOp>(cx: &'c Context, op: Op) -> Option<Self> {
        let producer = defined_by::<Producer>(cx, op.operand(cx, 0))?.op();
        let (source, result_type) = (producer.operand(cx, 0), op.to_value(cx).ty(cx));
        Some(Self {
            source,
            result_type,
            source_shape: source.ty(cx).shape(cx)?,
            result_shape: result_type.shape(cx)?,
            producer,
            producer_groups: groups_of(cx, producer),
            groups: groups_of(cx, op),
        })
    }

    /// [`find`](Self::find), unless a memref with a layout takes part.
    fn composable<Producer: TypedOp>(cx: &'c Context, op: Op) -> PatternResult<Self> {
        let chain = Self::find::<Producer>(cx, op).matched()?;
        let types = [chain.source.ty(cx), op.operand(cx, 0).ty(cx), chain.result_type];
        require(types.iter().all(|ty| ty.has_identity_layout(cx)))?;
        Ok(chain)
    }
}

/// Folds a reshape that changes nothing, that of a constant, and one that undoes a reshape of the kind `Inverse`.
pub(crate) fn fold_reshape<Inverse: TypedOp>(cx: &Context, op: Op, constant: Option<Attribute>) -> Option<Folded> {
    let (source, ty) = (op.operand(cx, 0), op.to_value(cx).ty(cx));
    if source.ty(cx) == ty {
        return Some(source.into());
    }
    if let Some(elements) = constant.and_then(|constant| constant.as_dense_elements(cx)) {
        return elements.reshape(ty).ok().map(Folded::from);
    }
    let chain = Chain::find::<Inverse>(cx, op).filter(|chain| chain.source.ty(cx) == ty)?;
    let shape = chain.source_shape;
    // Expanding again may share out a size differently between two dynamic dimensions.
    let is_exact_inverse = || {
        let collapses = shape.len() < shape_of(cx, source.ty(cx)).len();
        chain.groups == chain.producer_groups
            && (collapses || chain.groups.iter().all(|group| dynamic_count(&shape[group.clone()]) < 2))
    };
    (dynamic_count(shape) < 2 || is_exact_inverse()).then(|| chain.source.into())
}

/// The reassociation that goes from the highest of three ranks to the lowest in one step.
fn compose(fine: &[Group], coarse: &[Group]) -> PatternResult<Vec<Group>> {
    require(coarse.len() < fine.len())?;
    Ok(groups_of_lengths(coarse.iter().map(|group| fine[group.clone()].iter().map(Group::len).sum())))
}

/// Makes one `expand_shape` of two.
pub(crate) fn compose_expands<D: Reshapes>(ir: &mut Ir<'_>, expand: D::Expand) -> PatternResult {
    let (cx, op) = (ir.context(), expand.op());
    let chain = Chain::composable::<D::Expand>(cx, op)?;
    let groups = compose(&chain.groups, &chain.producer_groups)?;
    let sizes = D::output_shape(cx, expand);
    let composed = D::expand(ir, op.location(cx), chain.result_type, chain.source, &groups, &sizes)?;
    Ok(ir.replace_op(op, &[composed])?)
}

/// Makes one `collapse_shape` of two.
pub(crate) fn compose_collapses<D: Reshapes>(ir: &mut Ir<'_>, collapse: D::Collapse) -> PatternResult {
    let (cx, op) = (ir.context(), collapse.op());
    let chain = Chain::composable::<D::Collapse>(cx, op)?;
    let groups = compose(&chain.producer_groups, &chain.groups)?;
    let composed = D::collapse(ir, op.location(cx), chain.result_type, chain.source, &groups)?;
    Ok(ir.replace_op(op, &[composed])?)
}

/// Which groups of `fine` make up each group of `coarse`, if none straddles two.
fn nest(fine: &[Group], coarse: &[Group]) -> Option<Vec<Group>> {
    let mut rest = fine.iter();
    let length = |outer: &Group| {
        let (index, last) = rest.by_ref().enumerate().find(|(_, inner)| inner.end >= outer.end)?;
        (last.end == outer.end).then_some(index + 1)
    };
    let lengths: Vec<usize> = coarse.iter().map(length).collect::<Option<_>>()?;
    (coarse.is_empty() || rest.next().is_none()).then(|| groups_of_lengths(lengths))
}

/// Multiplies sizes, making `arith` ops if some are not constant.
fn multiply(ir: &mut Ir<'_>, location: Location, sizes: &[FoldResult]) -> Result<FoldResult> {
    let cx = ir.context();
    let (mut factor, mut product) = (1i64, None);
    for &size in sizes {
        match (size.as_constant_i64(cx), size, product) {
            (None, FoldResult::Value(size), None) => product = Some(size),
            (None, FoldResult::Value(size), Some(left)) => {
                product = Some(arith::MulIOp::create(ir, location, left, size)?.to_value(cx));
            }
            (constant, ..) => factor = factor.saturating_mul(constant.unwrap_or(1)),
        }
    }
    Ok(match product {
        None if factor == DYNAMIC => arith::constant_index(ir, location, factor)?.into(),
        None => Attribute::index(cx, factor).into(),
        Some(product) if factor == 1 => product.into(),
        Some(product) => {
            let factor = arith::constant_index(ir, location, factor)?;
            arith::MulIOp::create(ir, location, product, factor)?.to_value(cx).into()
        }
    })
}

/// Makes one op of a `collapse_shape` of an `expand_shape`, if the groups of one nest in those of the other.
pub(crate) fn compose_collapse_of_expand<D: Reshapes>(ir: &mut Ir<'_>, collapse: D::Collapse) -> PatternResult {
    let (cx, op) = (ir.context(), collapse.op());
    let chain = Chain::composable::<D::Expand>(cx, op)?;
    let (location, ty, source) = (op.location(cx), chain.result_type, chain.source);
    require(source.ty(cx) != ty)?;
    let composed = if chain.source_shape.len() > chain.result_shape.len() {
        D::collapse(ir, location, ty, source, &nest(&chain.producer_groups, &chain.groups).matched()?)?
    } else {
        let groups = nest(&chain.groups, &chain.producer_groups).matched()?;
        if chain.source_shape.len() == chain.result_shape.len() {
            require(are_shapes_compatible(chain.source_shape, chain.result_shape))?;
            D::cast(ir, location, ty, source)?
        } else {
            let expanded = D::output_shape(cx, D::Expand::from_op(cx, chain.producer).matched()?);
            let size = |group: &Group| multiply(ir, location, &expanded[group.clone()]);
            let sizes: Vec<_> = chain.groups.iter().map(size).collect::<Result<_>>()?;
            D::expand(ir, location, ty, source, &groups, &sizes)?
        }
    };
    Ok(ir.replace_op(op, &[composed])?)
}

/// How `high` collapses into `low`, where their groups collapse into one and the same shape.
fn collapse_by_groups(high: &[i64], high_groups: &[Group], low: &[i64], low_groups: &[Group]) -> Option<Vec<Group>> {
    if high_groups.is_empty() {
        return infer_collapse(high, low);
    }
    let mut lengths = Vec::with_capacity(low.len());
    for (high_group, low_group) in high_groups.iter().zip(low_groups) {
        let (from, to) = (&high[high_group.clone()], &low[low_group.clone()]);
        if dynamic_count(from) > 1 && dynamic_count(to) > 1 {
            return None;
        } else if from == to {
            lengths.extend(from.iter().map(|_| 1));
        } else {
            lengths.extend(infer_collapse(from, to)?.iter().map(Group::len));
        }
    }
    let groups = groups_of_lengths(lengths);
    (groups.last().map(|last| last.end) == Some(high.len()) && collapsed_shape(high, &groups) == low).then_some(groups)
}

/// Makes one op of an `expand_shape` of a `collapse_shape`, if the shapes show how.
pub(crate) fn compose_expand_of_collapse<D: Reshapes>(ir: &mut Ir<'_>, expand: D::Expand) -> PatternResult {
    let (cx, op) = (ir.context(), expand.op());
    let chain = Chain::composable::<D::Collapse>(cx, op)?;
    let (location, ty, from, to) = (op.location(cx), chain.result_type, chain.source_shape, chain.result_shape);
    require(from.len() != to.len())?;
    let composed = if from.len() > to.len() {
        let groups = collapse_by_groups(from, &chain.producer_groups, to, &chain.groups).matched()?;
        D::collapse(ir, location, ty, chain.source, &groups)?
    } else {
        let groups = collapse_by_groups(to, &chain.groups, from, &chain.producer_groups).matched()?;
        D::expand(ir, location, ty, chain.source, &groups, &D::output_shape(cx, expand))?
    };
    Ok(ir.replace_op(op, &[composed])?)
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
