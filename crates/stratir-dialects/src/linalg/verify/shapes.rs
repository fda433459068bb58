//! The shape rules of `map`, `reduce`, `transpose` and `broadcast`.

use stratir_core::{Context, Result, bail_op, ensure_op};

use super::dimensions;
use crate::linalg::structured::{inverse_of, marks};
use crate::linalg::{BroadcastOp, MapOp, ReduceOp, TransposeOp};

pub(in crate::linalg) fn map(cx: &Context, op: MapOp) -> Result<()> {
    let (operands, arguments) = (op.operand_count(cx), op.mapper(cx).arguments(cx));
    ensure_op!(
        cx,
        op,
        operands == arguments.len(),
        "expects number of operands to match the arity of mapper, but got: {operands} and {}",
        arguments.len()
    );
    for (input, argument) in op.inputs(cx).types().zip(arguments) {
        let (element, argument) = (input.element_type(cx), argument.ty(cx));
        ensure_op!(
            cx,
            op,
            element == argument,
            "expected element type of input {} to match bbArg type {}",
            element,
            argument
        );
    }
    let output = dimensions(cx, op.init(cx));
    for input in op.inputs(cx).map(|input| dimensions(cx, input)) {
        ensure_op!(
            cx,
            op,
            input == output,
            "expected shape of input ({}) to match shape of output ({})",
            input,
            output
        );
    }
    Ok(())
}

pub(in crate::linalg) fn reduce(cx: &Context, op: ReduceOp) -> Result<()> {
    let count = op.operand_count(cx);
    ensure_op!(cx, op, count != 0, "expected at least one input and one init");
    let groups = [("input", op.inputs(cx)), ("output", op.inits(cx))];
    for (noun, group) in groups.clone() {
        let first = dimensions(cx, group.at(0));
        if let Some(number) = group.into_iter().position(|operand| dimensions(cx, operand) != first) {
            bail_op!(
                cx,
                op,
                "expects all {noun}s to have the same shapes. Shape at {noun}-index {number} is not equal \
                 to the shape at {noun}-index 0."
            );
        }
    }
    let (input, init) = (dimensions(cx, op.inputs(cx).at(0)), dimensions(cx, op.inits(cx).at(0)));
    let rank = input.len() as i64;
    let are_in_range = op.dimensions(cx).iter().all(|dimension| (0..rank).contains(dimension));
    ensure_op!(cx, op, are_in_range, "dimensions for reduction should be in the range [0, {}].", rank - 1);
    let is_reduced = marks(op.dimensions(cx), input.len());
    let kept: Vec<i64> =
        input.iter().zip(is_reduced).filter(|(_, is_reduced)| !is_reduced).map(|(&size, _)| size).collect();
    ensure_op!(
        cx,
        op,
        kept.len() == init.len(),
        "number of dimensions after reduction {} doesn't match the init rank {}",
        kept.len(),
        init.len()
    );
    ensure_op!(
        cx,
        op,
        kept == init,
        "init dimensions [{}] doesn't match input dimensions after reduction [{}]",
        init,
        kept
    );

    let mut arguments = op.combiner(cx).arguments(cx);
    ensure_op!(cx, op, arguments.len() == count, "mismatching number of operands and block arguments");
    for (noun, group) in groups {
        for (operand, argument) in group.types().zip(&mut arguments) {
            let (element, argument) = (operand.element_type(cx), argument.ty(cx));
            ensure_op!(
                cx,
                op,
                element == argument,
                "{noun} element type {} does not match corresponding block argument type {}",
                element,
                argument
            );
        }
    }
    Ok(())
}

pub(in crate::linalg) fn transpose(cx: &Context, op: TransposeOp) -> Result<()> {
    let (permutation, input, init) = (op.permutation(cx), dimensions(cx, op.input(cx)), dimensions(cx, op.init(cx)));
    let rank = input.len();
    ensure_op!(cx, op, inverse_of(permutation).is_some(), "permutation is not valid");
    ensure_op!(cx, op, rank == init.len(), "input rank {rank} does not match init rank {}", init.len());
    ensure_op!(
        cx,
        op,
        rank == permutation.len(),
        "size of permutation {} does not match the argument rank {rank}",
        permutation.len()
    );
    for (position, (&size, &source)) in init.iter().zip(permutation).enumerate() {
        let expected = input[source as usize];
        ensure_op!(
            cx,
            op,
            size == expected,
            "dim(result, {position}) = {size} doesn't match dim(input, permutation[{position}]) = {expected}"
        );
    }
    Ok(())
}

pub(in crate::linalg) fn broadcast(cx: &Context, op: BroadcastOp) -> Result<()> {
    let (added, input, init) = (op.dimensions(cx), dimensions(cx, op.input(cx)), dimensions(cx, op.init(cx)));
    let rank = init.len();
    ensure_op!(
        cx,
        op,
        input.len() + added.len() == rank,
        "input rank plus added dimensions does not match init rank. input rank: {}, dimensions size: {}, \
         init rank: {rank}",
        input.len(),
        added.len()
    );
    for (position, dimension) in added.iter().enumerate() {
        let is_in_range = (0..rank as i64).contains(dimension);
        ensure_op!(
            cx,
            op,
            is_in_range,
            "dimension {position} is out of range. expected range: [0, {}], got: {dimension}",
            rank - 1
        );
    }
    let is_added = marks(added, rank);
    for (position, (&size, kept)) in input.iter().zip((0..rank).filter(|&dimension| !is_added[dimension])).enumerate() {
        ensure_op!(
            cx,
            op,
            size == init[kept],
            "input dim {position} should match init dim {kept}. input: {size}, init: {}",
            init[kept]
        );
    }
    Ok(())
}
