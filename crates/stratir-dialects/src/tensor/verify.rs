//! What the table cannot say about valid `tensor` ops.

use stratir_core::define::TypedOp;
use stratir_core::{Context, DYNAMIC, Op, Result, Type, Value, bail_op, ensure_op, message};

use super::shapes::{concatenated_shape, padded_shape};
use super::*;
use crate::common::reassociation::verify_reshape;
use crate::common::shapes::{are_shapes_compatible, dynamic_count, shape, shape_of, verify_dynamic_sizes};
use crate::common::slices::{OffsetSizeAndStride, check_rank_reduced, verify_in_bounds};

fn dynamic_sizes(cx: &Context, op: Op, given: usize) -> Result<()> {
    verify_dynamic_sizes(cx, op, op.to_value(cx).ty(cx), given)
}

pub(super) fn empty(cx: &Context, op: EmptyOp) -> Result<()> {
    dynamic_sizes(cx, op.op(), op.dynamic_sizes(cx).len())
}

pub(super) fn splat(cx: &Context, op: SplatOp) -> Result<()> {
    dynamic_sizes(cx, op.op(), op.dynamic_sizes(cx).len())
}

pub(super) fn generate(cx: &Context, op: GenerateOp) -> Result<()> {
    dynamic_sizes(cx, op.op(), op.dynamic_extents(cx).len())
}

pub(super) fn generate_body(cx: &Context, op: GenerateOp) -> Result<()> {
    let (body, ty) = (op.body(cx), op.to_value(cx).ty(cx));
    if !body.arguments(cx).all(|argument| argument.ty(cx).is_index(cx)) {
        return Err(op.error(cx, "all body arguments must be index"));
    }
    if Some(body.arguments(cx).len()) != ty.rank(cx) {
        return Err(op.error(cx, "must have one body argument per input dimension"));
    }
    ensure_op!(
        cx,
        op,
        yielded_value(cx, body).map(|value| value.ty(cx)) == Some(ty.element_type(cx)),
        "body must be terminated with a `yield` operation of the tensor element type"
    );
    Ok(())
}

pub(super) fn extract(cx: &Context, op: ExtractOp) -> Result<()> {
    let rank = shape(cx, op.tensor(cx)).len();
    ensure_op!(cx, op, op.indices(cx).len() == rank, "incorrect number of indices for extract_element");
    Ok(())
}

pub(super) fn insert(cx: &Context, op: InsertOp) -> Result<()> {
    ensure_op!(cx, op, op.indices(cx).len() == shape(cx, op.dest(cx)).len(), "incorrect number of indices");
    Ok(())
}

pub(super) fn concat(cx: &Context, op: ConcatOp) -> Result<()> {
    let (inputs, ty) = (op.inputs(cx), op.to_value(cx).ty(cx));
    let (sizes, element) = (shape_of(cx, ty), ty.element_type(cx));
    ensure_op!(cx, op, !inputs.is_empty(), "requires at least one input");
    let ranks_match = inputs.types().all(|input| input.rank(cx) == Some(sizes.len()));
    ensure_op!(cx, op, ranks_match, "rank of concatenated inputs must match result rank");
    let elements_match = inputs.types().all(|input| input.element_type(cx) == element);
    ensure_op!(cx, op, elements_match, "inputs and result element type must match");
    let Some(dim) = usize::try_from(op.dim(cx)).ok().filter(|&dim| dim < sizes.len()) else {
        bail_op!(cx, op, "concatenation dim must be less than the tensor rank");
    };
    let inferred = match concatenated_shape(cx, inputs, dim) {
        Ok(inferred) => inferred,
        Err(dim) => bail_op!(cx, op, "static concatenation size mismatch along non-concatenated dimension {dim}"),
    };
    if !are_shapes_compatible(&inferred, sizes) {
        let inferred = Type::tensor(cx, &inferred, element).map_err(|error| error.or_at(cx, op.location(cx)))?;
        bail_op!(cx, op, "result type {}does not match inferred shape {} static sizes", ty, inferred);
    }
    Ok(())
}

/// Checks that `part` is the slice of `whole` that an op names.
fn slice(cx: &Context, op: Op, view: &dyn OffsetSizeAndStride, whole: Value, part: Value) -> Result<()> {
    let lists = view.index_lists(cx);
    let expected = whole.ty(cx).with_shape(cx, lists[1].statics)?;
    check_rank_reduced(cx, expected, part.ty(cx)).map_err(|mismatch| mismatch.to_error(cx, op, expected))?;
    verify_in_bounds(cx, op, lists, shape(cx, whole))
}

pub(super) fn extract_slice(cx: &Context, op: ExtractSliceOp) -> Result<()> {
    slice(cx, op.op(), &op, op.source(cx), op.to_value(cx))
}

pub(super) fn slice_insertion(cx: &Context, op: InsertSliceLikeOp) -> Result<()> {
    slice(cx, op.op(), &op, op.dest(cx), op.source(cx))
}

pub(super) fn parallel_insert_slice(cx: &Context, op: InsertSliceLikeOp) -> Result<()> {
    match op.parent_op(cx) {
        Some(parent) if parent.name(cx).as_str(cx) == "scf.forall.in_parallel" => slice_insertion(cx, op),
        Some(parent) => Err(op.error(cx, message!(cx, "expected InParallelOpInterface parent, got:{}", parent))),
        None => Err(op.error(cx, "expected InParallelOpInterface parent")),
    }
}

fn reassociative_reshape(cx: &Context, op: Op, expanded: Type, collapsed: Type) -> Result<()> {
    for ty in [expanded, collapsed] {
        ensure_op!(cx, op, ty.is_ranked_tensor(cx), "expects ranked tensor types, but got {}", ty);
    }
    verify_reshape(cx, op, expanded, collapsed)?;
    if expanded.element_type(cx) != collapsed.element_type(cx) {
        let expected = Type::tensor(cx, shape_of(cx, collapsed), expanded.element_type(cx))?;
        bail_op!(cx, op, "expected collapsed type to be {}, but got {}", expected, collapsed);
    }
    Ok(())
}

pub(super) fn expand_shape(cx: &Context, op: ExpandShapeOp) -> Result<()> {
    let (ty, sizes) = (op.to_value(cx).ty(cx), op.static_output_shape(cx));
    let (rank, given) = (ty.rank(cx).unwrap_or(sizes.len()), sizes.len());
    ensure_op!(
        cx,
        op,
        given == rank,
        "expected number of static shape dims to be equal to the output rank ({rank}) but found {given} inputs instead"
    );
    let (wanted, given) = (dynamic_count(sizes), op.output_shape(cx).len());
    ensure_op!(
        cx,
        op,
        given == wanted,
        "mismatch in dynamic dims in output_shape and static_output_shape: static_output_shape has {wanted} dynamic \
         dims while output_shape has {given} values"
    );
    reassociative_reshape(cx, op.op(), ty, op.src(cx).ty(cx))
}

pub(super) fn collapse_shape(cx: &Context, op: CollapseShapeOp) -> Result<()> {
    if op.reassociation(cx).iter().any(|group| group.as_array(cx).is_none_or(<[_]>::is_empty)) {
        return Err(op.op_error(cx, "reassociation indices must not be empty"));
    }
    reassociative_reshape(cx, op.op(), op.src(cx).ty(cx), op.to_value(cx).ty(cx))
}

pub(super) fn reshape(cx: &Context, op: ReshapeOp) -> Result<()> {
    let (source, result) = (op.source(cx).ty(cx), op.to_value(cx).ty(cx));
    ensure_op!(
        cx,
        op,
        source.element_type(cx) == result.element_type(cx),
        "element types of source and destination tensor types should be the same"
    );
    let Some(rank) = result.rank(cx) else { return Ok(()) };
    ensure_op!(
        cx,
        op,
        !source.has_static_shape(cx)
            || !result.has_static_shape(cx)
            || source.element_count(cx) == result.element_count(cx),
        "source and destination tensor should have the same number of elements"
    );
    let length = shape(cx, op.shape(cx))[0];
    ensure_op!(
        cx,
        op,
        length != DYNAMIC,
        "cannot use shape operand with dynamic length to reshape to statically-ranked tensor type"
    );
    ensure_op!(cx, op, length == rank as i64, "length of shape operand differs from the result's tensor rank");
    Ok(())
}

pub(super) fn pad(cx: &Context, op: PadOp) -> Result<()> {
    let (source, ty) = (op.source(cx).ty(cx), op.to_value(cx).ty(cx));
    let (low, high) = (op.static_low(cx), op.static_high(cx));
    let Some(inferred) = padded_shape(shape_of(cx, source), low, high) else {
        let message =
            message!(cx, "failed to infer expectedType from sourceType {}, specified resultType is {}", source, ty);
        return Err(op.error(cx, message));
    };
    let sizes = shape_of(cx, ty);
    let fits = |(&inferred, &size): (&i64, &i64)| inferred == size || inferred == DYNAMIC;
    if inferred.len() != sizes.len() || !inferred.iter().zip(sizes).all(fits) {
        // A size may be negative here, so this need not be a type.
        let spell = |&size: &i64| if size == DYNAMIC { "?x".to_owned() } else { format!("{size}x") };
        let inferred = inferred.iter().map(spell).collect::<String>() + &source.element_type(cx).to_text(cx);
        return Err(
            op.error(cx, message!(cx, "specified type {} does not match the inferred type 'tensor<{inferred}>'", ty))
        );
    }
    for (name, amounts, given) in [("low", low, op.low(cx).len()), ("high", high, op.high(cx).len())] {
        let wanted = dynamic_count(amounts);
        ensure_op!(cx, op, given == wanted, "expected {wanted} dynamic {name} values, got {given}");
    }
    Ok(())
}

pub(super) fn pad_body(cx: &Context, op: PadOp) -> Result<()> {
    let (body, ty) = (op.region(cx), op.to_value(cx).ty(cx));
    let rank = shape_of(cx, ty).len();
    if body.arguments(cx).len() != rank {
        return Err(op.error(cx, format!("expected the block to have {rank} arguments")));
    }
    if let Some(index) = body.arguments(cx).position(|argument| !argument.ty(cx).is_index(cx)) {
        bail_op!(cx, op, "expected block argument {} to be an index", index + 1);
    }
    let yields_element = yielded_value(cx, body).map(|value| value.ty(cx)) == Some(ty.element_type(cx));
    ensure_op!(cx, op, yields_element, "expected yield type to match shape element type");
    Ok(())
}

/// What `gather` and `scatter` have in common: `picked` holds the parts of `whole` at `indices`.
struct Coordinates<'c> {
    op: Op,
    dims: &'c [i64],
    indices: Value,
    whole: Value,
    picked: Value,
}

impl Coordinates<'_> {
    fn verify_dims(&self, cx: &Context, kind: &str, whole: &str) -> Result<()> {
        let Self { op, dims, .. } = *self;
        let rank = shape(cx, self.whole).len();
        ensure_op!(cx, op, !dims.is_empty(), "{kind}_dims must be non-empty");
        ensure_op!(cx, op, dims.len() <= rank, "{kind}_dims overflow {whole} rank");
        let is_length_right = shape(cx, self.indices).last() == Some(&(dims.len() as i64));
        ensure_op!(cx, op, is_length_right, "{kind}_dims length must match the size of last dimension of indices");
        for &dim in dims {
            ensure_op!(cx, op, dim >= 0, "{kind}_dims value must be non-negative");
            ensure_op!(cx, op, dim < rank as i64, "{kind}_dims value must be smaller than {whole} rank");
        }
        ensure_op!(cx, op, dims.is_sorted_by(|a, b| a < b), "{kind}_dims values must be strictly increasing");
        Ok(())
    }

    fn verify_picked_type(&self, cx: &Context, picked: &str) -> Result<()> {
        let batch = shape(cx, self.indices).split_last().map_or(&[][..], |(_, batch)| batch);
        let picked_type = |indexed_size: Option<i64>| {
            let sizes = (0..).zip(shape(cx, self.whole)).filter_map(|(dim, &size)| {
                if self.dims.binary_search(&dim).is_ok() { indexed_size } else { Some(size) }
            });
            self.whole.ty(cx).with_shape(cx, &batch.iter().copied().chain(sizes).collect::<Vec<_>>())
        };
        let (ty, full, reduced) = (self.picked.ty(cx), picked_type(Some(1))?, picked_type(None)?);
        ensure_op!(
            cx,
            self.op,
            ty == full || ty == reduced,
            "{picked} type mismatch: expected {} or its rank-reduced variant {} (got: {})",
            full,
            reduced,
            ty
        );
        Ok(())
    }
}

pub(super) fn gather(cx: &Context, op: GatherOp) -> Result<()> {
    let (dims, indices) = (op.gather_dims(cx), op.indices(cx));
    let coordinates = Coordinates { op: op.op(), dims, indices, whole: op.source(cx), picked: op.to_value(cx) };
    coordinates.verify_dims(cx, "gather", "source")?;
    coordinates.verify_picked_type(cx, "result")
}

pub(super) fn scatter(cx: &Context, op: ScatterOp) -> Result<()> {
    let (dims, indices) = (op.scatter_dims(cx), op.indices(cx));
    let coordinates = Coordinates { op: op.op(), dims, indices, whole: op.dest(cx), picked: op.source(cx) };
    coordinates.verify_dims(cx, "scatter", "dest")?;
    ensure_op!(cx, op, op.unique(cx), "requires 'unique' attribute to be set");
    coordinates.verify_picked_type(cx, "source")
}
