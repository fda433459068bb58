//! What holds for every structured op: the maps fit the operands, and the body fits both.

use smallvec::{SmallVec, smallvec};
use stratir_core::define::TypedOp;
use stratir_core::{AffineMap, Context, DYNAMIC, Op, Result, Type, bail_op, ensure_at, ensure_op};

use crate::common::destination::{works_on_buffers, works_on_tensors};
use crate::linalg::structured::{MEMOIZED_MAPS, loop_sources, scalar_type, shape_of, steps_of};
use crate::linalg::{ConvolutionOp, FillOp, IndexOp, NamedOp, StructuredOp, YieldOp};

pub(in crate::linalg) fn structured(cx: &Context, op: Op) -> Result<()> {
    let Some(nest) = op.cast::<StructuredOp>(cx) else { return Ok(()) };
    let is_pure = works_on_tensors(cx, op) || works_on_buffers(cx, op) || op.operand_count(cx) == 0;
    ensure_op!(cx, op, is_pure, "expected to have pure tensor or buffer semantics");

    let maps = nest.maps(cx);
    if let Some(memoized) = op.discardable_attribute(cx, MEMOIZED_MAPS).and_then(|maps| maps.as_array(cx)) {
        // MLIR checks these in place of the op's own, so what it refuses is refused here too.
        let memoized: Vec<_> = memoized.iter().filter_map(|map| map.as_affine_map(cx)).collect();
        if memoized != maps && op.is::<NamedOp>(cx) {
            verify_maps(cx, op, &memoized)?;
        }
    }
    verify_maps(cx, op, &maps)?;
    let loops = nest.loops(cx).len();
    for (number, map) in maps.iter().enumerate() {
        ensure_op!(
            cx,
            op,
            map.dim_count(cx) == loops,
            "expected indexing_map #{number} to have {loops} dim(s) to match the number of loops"
        );
    }

    let Some(body) = nest.body(cx) else { bail_op!(cx, op, "expects to have 1 region with 1 block") };
    ensure_op!(
        cx,
        op,
        body.argument_count(cx) == op.operand_count(cx),
        "expected as many non-induction variable region arguments as the number of input/output operands"
    );
    for (number, (argument, operand)) in body.argument_types(cx).zip(op.operand_types(cx)).enumerate() {
        let element = scalar_type(cx, operand);
        ensure_op!(
            cx,
            op,
            argument == element,
            "expected type of bb argument #{number} ({}) to match element or self type of the corresponding \
             operand ({})",
            argument,
            element
        );
    }
    Ok(())
}

fn verify_maps(cx: &Context, op: Op, maps: &[AffineMap]) -> Result<()> {
    let shapes: SmallVec<[_; 4]> = op.operand_types(cx).map(|ty| shape_of(cx, ty)).collect();
    ensure_op!(
        cx,
        op,
        maps.len() == shapes.len(),
        "expected the number of indexing_map ({}) to be equal to the number of input/output operands ({})",
        maps.len(),
        shapes.len()
    );
    for (number, (map, shape)) in maps.iter().zip(&shapes).enumerate() {
        ensure_op!(cx, op, map.symbol_count(cx) == 0, "unexpected symbols in indexing_map #{number}");
        let (rank, results) = (shape.len(), map.result_count(cx));
        ensure_op!(
            cx,
            op,
            rank == results,
            "expected operand #{number} rank ({rank}) to match the result rank of indexing_map ({results})"
        );
    }
    let dims = maps.iter().map(|map| map.dim_count(cx)).max().unwrap_or(0);
    let Some(sources) = loop_sources(cx, maps) else {
        let results: Vec<_> = maps.iter().flat_map(|map| map.results(cx)).copied().collect();
        bail_op!(cx, op, "invalid indexing maps are non-invertible: ({})", AffineMap::get(cx, dims, 0, &results)?);
    };
    let sizes = sources.iter().map(|&(operand, dimension)| shapes[operand][dimension]);
    match last_iteration(sizes) {
        Some(last) => verify_bounds(cx, op, maps, &shapes, &last),
        None => Ok(()),
    }
}

/// Whether a valid op could take operands of these types, and still could once each has all the static sizes that the
/// others give its loops.
pub(in crate::linalg) fn admits_types(cx: &Context, op: StructuredOp, types: impl Iterator<Item = Type>) -> bool {
    let (maps, shapes): (_, Vec<_>) = (op.maps(cx), types.map(|ty| shape_of(cx, ty)).collect());
    let mut sizes = vec![DYNAMIC; maps.first().map_or(0, |map| map.dim_count(cx))];
    for (map, shape) in maps.iter().zip(&shapes) {
        for (subscript, &size) in map.results(cx).iter().zip(*shape).filter(|(_, size)| **size != DYNAMIC) {
            let Some(known) = subscript.as_dim(cx).and_then(|position| sizes.get_mut(position)) else { continue };
            if ![DYNAMIC, size].contains(known) {
                return false;
            }
            *known = size;
        }
    }
    last_iteration(sizes).is_none_or(|last| verify_bounds(cx, op.op(), &maps, &shapes, &last).is_ok())
}

/// Where loops of these sizes end, if all are static.
fn last_iteration(sizes: impl IntoIterator<Item = i64>) -> Option<SmallVec<[i64; 8]>> {
    sizes.into_iter().map(|size| (size != DYNAMIC).then(|| size - 1)).collect()
}

/// Checks the subscripts of the first iteration and of the `last` against the static sizes.
fn verify_bounds(cx: &Context, op: Op, maps: &[AffineMap], shapes: &[&[i64]], last: &[i64]) -> Result<()> {
    let first: SmallVec<[i64; 8]> = smallvec![0; last.len()];
    for (number, (map, shape)) in maps.iter().zip(shapes).enumerate() {
        for (dimension, (subscript, &size)) in map.results(cx).iter().zip(*shape).enumerate() {
            if size > 0 && subscript.as_dim(cx).and_then(|position| last.get(position)) == Some(&(size - 1)) {
                continue;
            }
            let ends = subscript.evaluate(cx, &first, &[]).zip(subscript.evaluate(cx, last, &[]));
            let Some((start, end)) = ends.filter(|_| size != DYNAMIC && size != 0) else { continue };
            ensure_op!(
                cx,
                op,
                start.min(end) >= 0,
                "unexpected result less than 0 at expression #{dimension} in {}",
                map
            );
            let needed = start.max(end).saturating_add(1);
            let (fits, relation) = match subscript.as_dim(cx) {
                Some(_) => (needed == size, ""),
                None => (needed <= size, "greater than or equal to "),
            };
            ensure_op!(
                cx,
                op,
                fits,
                "inferred input/output operand #{number} has shape's dimension #{dimension} to be \
                 {relation}{needed}, but found {size}"
            );
        }
    }
    Ok(())
}

pub(in crate::linalg) fn yield_op(cx: &Context, op: YieldOp) -> Result<()> {
    let parent = op.parent_op(cx).filter(|parent| parent.region_count(cx) == 1);
    let Some(parent) = parent else { bail_op!(cx, op, "expected single non-empty parent region") };
    let Some(nest) = parent.cast::<StructuredOp>(cx) else {
        bail_op!(cx, op, "expected parent op with LinalgOp interface")
    };
    let (values, inits) = (op.values(cx), nest.init_operands(cx));
    ensure_op!(
        cx,
        op,
        values.len() == inits.len(),
        "expected number of yield values ({}) to match the number of inits / outs operands of the enclosing \
         LinalgOp ({})",
        values.len(),
        inits.len()
    );
    for (number, (ty, init)) in (1usize..).zip(values.types().zip(inits.types())) {
        let element = scalar_type(cx, init);
        ensure_op!(
            cx,
            op,
            ty == element,
            "type of yield operand {number} ({}) doesn't match the element type of the enclosing \
             linalg.generic op ({})",
            ty,
            element
        );
    }
    Ok(())
}

pub(in crate::linalg) fn index(cx: &Context, op: IndexOp) -> Result<()> {
    let nest = op.parent_op(cx).and_then(|parent| parent.cast::<StructuredOp>(cx));
    let Some(nest) = nest else { bail_op!(cx, op, "expected parent op with LinalgOp interface") };
    let (dim, loops) = (op.dim(cx), nest.loops(cx).len());
    ensure_op!(
        cx,
        op,
        dim < loops as i64,
        "expected dim ({dim}) to be lower than the number of loops ({loops}) of the enclosing LinalgOp"
    );
    Ok(())
}

pub(in crate::linalg) fn fill(cx: &Context, op: FillOp) -> Result<()> {
    let (inputs, inits) = (op.inputs(cx), op.outputs(cx));
    ensure_at!(cx, op, inputs.len() == 1 && inits.len() == 1, "expected op with 1 input and 1 output");
    let (value, element) = (inputs.at(0).ty(cx), inits.at(0).ty(cx).element_type(cx));
    ensure_at!(cx, op, !value.is_tensor(cx) && !value.is_memref(cx), "expected op with scalar input");
    ensure_op!(
        cx,
        op,
        value == element,
        "expected fill value type ({}) to match output element type ({})",
        value,
        element
    );
    Ok(())
}

pub(in crate::linalg) fn convolution(cx: &Context, op: ConvolutionOp) -> Result<()> {
    ensure_at!(cx, op, op.inputs(cx).len() >= 2 && op.outputs(cx).len() == 1, "expected op with 2 inputs and 1 output");
    // A step of zero takes a loop out of the image's subscripts.
    let has_zero_step = op.op().named_properties(cx).any(|entry| steps_of(cx, Some(entry.value)).contains(&0));
    ensure_at!(cx, op, !has_zero_step, "unexpected loop dimension for convolution op");
    Ok(())
}
