//! The folds and patterns that merge an `expand_shape` or a `collapse_shape` with the one before it.

use stratir_core::define::{FoldResult, Folded, Matched, PatternResult, TypedOp, require};
use stratir_core::{Attribute, Context, DYNAMIC, Ir, Location, Op, Result, Type, Value};

use super::matchers::defined_by;
use super::reassociation::{Group, collapsed_shape, groups_of, groups_of_lengths, infer_collapse};
use super::shapes::{are_shapes_compatible, dynamic_count, shape_of};
use crate::arith;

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

/// Implements [`Reshapes`] with the `ExpandShapeOp`, `CollapseShapeOp` and `create_cast` that are in scope.
macro_rules! reshape_ops {
    ($reshapes:ty) => {
        const _: () = {
            use stratir_core::define::FoldResult;
            use stratir_core::{Context, Ir, Location, Result, Type, Value};
            use $crate::common::mixed::{join, split};
            use $crate::common::reassociation::{Group, groups_to_attributes};
            use $crate::common::reshapes::Reshapes;

            impl ExpandShapeOp {
                pub(crate) fn mixed_output_shape(self, cx: &Context) -> Vec<FoldResult> {
                    join(cx, self.static_output_shape(cx), self.output_shape(cx))
                }
            }

            impl Reshapes for $reshapes {
                type Expand = ExpandShapeOp;
                type Collapse = CollapseShapeOp;

                fn output_shape(cx: &Context, op: ExpandShapeOp) -> Vec<FoldResult> {
                    op.mixed_output_shape(cx)
                }

                fn expand(
                    ir: &mut Ir<'_>,
                    location: Location,
                    ty: Type,
                    source: Value,
                    groups: &[Group],
                    output_shape: &[FoldResult],
                ) -> Result<Value> {
                    let ((statics, dynamic), groups) = (split(ir, output_shape), groups_to_attributes(ir, groups));
                    Ok(ExpandShapeOp::create(ir, location, ty, source, &dynamic, &groups, &statics)?.to_value(ir))
                }

                fn collapse(
                    ir: &mut Ir<'_>,
                    location: Location,
                    ty: Type,
                    source: Value,
                    groups: &[Group],
                ) -> Result<Value> {
                    let groups = groups_to_attributes(ir, groups);
                    Ok(CollapseShapeOp::create(ir, location, ty, source, &groups)?.to_value(ir))
                }

                fn cast(ir: &mut Ir<'_>, location: Location, ty: Type, source: Value) -> Result<Value> {
                    create_cast(ir, location, ty, source)
                }
            }
        };
    };
}
pub(crate) use reshape_ops;
