//! What makes an op a contraction, and which maps a matmul may be given.

use stratir_core::define::TypedOp;
use stratir_core::{AffineMap, Block, Context, Result, Value, bail_op, ensure_at, ensure_op};

use crate::linalg::structured::{default_maps, maps_in};
use crate::linalg::{BatchMatmulOp, ContractOp, IteratorType, MatmulOp, RemappableOp, StructuredOp};

pub(in crate::linalg) fn contraction(cx: &Context, op: StructuredOp) -> Result<()> {
    let has_operands = op.input_operands(cx).len() == 2 && op.init_operands(cx).len() == 1;
    ensure_at!(cx, op, has_operands, "expected op with 2 inputs and 1 output");
    ensure_at!(cx, op, op.loops(cx).contains(&IteratorType::Reduction), "expected at least 1 reduction");
    let are_projections = op.maps(cx).iter().all(|map| map.is_projected_permutation(cx));
    ensure_at!(cx, op, are_projections, "expected indexing maps to be projected permutations");
    ensure_at!(
        cx,
        op,
        op.body(cx).and_then(|body| multiply_add(cx, body)).is_some(),
        "expected add/mul op in the body"
    );
    Ok(())
}

/// Matches a body that adds the product of the inputs to the init, whatever conversions are in between.
fn multiply_add(cx: &Context, body: Block) -> Option<()> {
    let source = |mut value: Value| {
        // Dominance is not checked yet, so the chain could be a cycle.
        for _ in body.ops(cx) {
            match value.defining_op(cx) {
                Some(op) if op.operand_count(cx) == 1 && op.is_effect_free(cx) => value = op.operand(cx, 0),
                _ => break,
            }
        }
        value
    };
    let binary = |value: Value| {
        let op = value.defining_op(cx).filter(|op| op.operand_count(cx) == 2 && op.result_count(cx) == 1)?;
        Some((op.name(cx).as_str(cx), [0, 1].map(|number| source(op.operand(cx, number)))))
    };
    let mut arguments = body.arguments(cx);
    let (a, b, init) = (arguments.next()?, arguments.next()?, arguments.next()?);
    let (sum, terms) = binary(source(body.last_op(cx)?.operands(cx).get(0)?))?;
    let (product, factors) = binary(terms[1 - terms.iter().position(|&term| term == init)?])?;
    let is_semiring = matches!(
        (product, sum),
        ("arith.mulf", "arith.addf")
            | ("arith.muli", "arith.addi")
            | ("complex.mul", "complex.add")
            | ("arith.andi", "arith.ori")
    );
    (is_semiring && (factors == [a, b] || factors == [b, a])).then_some(())
}

pub(in crate::linalg) fn contract(cx: &Context, op: ContractOp) -> Result<()> {
    // How many inputs, and how many outputs, use each loop.
    let mut uses: Option<Vec<[usize; 2]>> = None;
    for (number, (map, ty)) in op.maps(cx).into_iter().zip(op.operand_types(cx)).take(3).enumerate() {
        ensure_at!(cx, op, map.is_projected_permutation(cx), "provided affine_map is not a projected permutation");
        let results = map.result_count(cx);
        let mismatch = match ty.is_shaped(cx) {
            true => "ranks of shaped operand and results of corresponding affine_map differ",
            false => "affine_map specifies shaped access while operand has non-shaped type",
        };
        ensure_at!(cx, op, ty.rank(cx).unwrap_or(0) == results, "{mismatch}");
        let uses = uses.get_or_insert_with(|| vec![[0; 2]; map.dim_count(cx)]);
        ensure_at!(cx, op, uses.len() == map.dim_count(cx), "iteration spaces of provided affine_maps differ");
        for position in map.results(cx).iter().filter_map(|result| result.as_dim(cx)) {
            uses[position][usize::from(number == 2)] += 1;
        }
    }
    let uses = uses.unwrap_or_default();
    for (position, &counts) in uses.iter().enumerate() {
        ensure_at!(cx, op, counts != [0, 0], "iteration space dim at index {position} not used to access any operand");
        ensure_at!(
            cx,
            op,
            counts != [1, 0],
            "iteration space dim at index {position} is neither a contracting dim nor of parallel iteration type"
        );
    }
    ensure_at!(cx, op, uses.contains(&[2, 0]), "'indexing_maps' do not specify a contracting dimension");
    Ok(())
}

pub(in crate::linalg) fn remappable(cx: &Context, op: RemappableOp) -> Result<()> {
    let (maps, defaults) = (op.maps(cx), default_maps(cx, op.name(cx), &[]));
    let defaults = maps_in(cx, defaults.as_array(cx).unwrap_or_default());
    if maps == defaults {
        return Ok(());
    }
    let is_subset =
        |map: AffineMap, of: AffineMap| map.results(cx).iter().all(|result| of.results(cx).contains(result));
    // Whether the results are functions of these loops, one by one.
    let walks = |map: AffineMap, loops: &[usize]| {
        let results = map.results(cx);
        results.len() == loops.len()
            && results.iter().zip(loops).all(|(result, &dim)| result.is_function_of_dim(cx, dim))
    };
    if op.op().is::<MatmulOp>(cx) {
        for (&map, &default) in maps.iter().zip(&defaults).take(2) {
            ensure_op!(cx, op, is_subset(map, default), "Unexpected dim expression in map result.");
            ensure_op!(
                cx,
                op,
                map.result_count(cx) >= 2 || walks(map, &[2]),
                "Invalid broadcast requested, should be (d2)."
            );
        }
        return Ok(());
    }

    let [lhs, rhs, output] = maps[..] else { bail_op!(cx, op, "Indexing_map attribute must have 3 affine maps.") };
    let [batch, m, n, k] = [0, 1, 2, 3];
    for (map, default, pair) in [(lhs, defaults[0], [m, k]), (rhs, defaults[1], [k, n])] {
        ensure_op!(
            cx,
            op,
            is_subset(map, default),
            "Unexpected result dim expression (outside the set of default result dims)."
        );
        ensure_op!(cx, op, map.result_count(cx) <= 3, "no. of result dim expressions exceeds 3.");
        if let [first, _, _] = map.results(cx) {
            ensure_op!(cx, op, first.is_function_of_dim(cx, batch), "Invalid batch dimension expression.");
        } else {
            ensure_op!(
                cx,
                op,
                walks(map, &[k]) || walks(map, &[batch, k]) || walks(map, &pair),
                "Invalid broadcast requested."
            );
        }
    }
    let expected: &[usize] = if op.op().is::<BatchMatmulOp>(cx) { &[batch, m, n] } else { &[m, n] };
    let results = output.result_count(cx);
    ensure_op!(cx, op, results == expected.len(), "expects {} dims, but got ({results}).", expected.len());
    ensure_op!(cx, op, walks(output, expected), "Invalid output map result dimension.");
    Ok(())
}
