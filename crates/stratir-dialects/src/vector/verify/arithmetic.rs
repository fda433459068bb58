//! Verifiers of contractions, reductions and products.

use stratir_core::define::{AttrConstraint, EnumValue};
use stratir_core::{AffineMap, Context, Result, Type, bail_op, ensure_op};

use crate::vector::shape::{Dim, Dims, dims, element, rank, shape, vector_or_scalar, vector_type};
use crate::vector::{
    CombiningKind, ContractionOp, IteratorType, MultiDimReductionOp, OuterProductOp, ReductionOp, ScanOp,
};

fn can_combine(cx: &Context, kind: CombiningKind, element: Type) -> bool {
    use CombiningKind::*;
    match kind {
        Add | Mul => element.is_int_or_index_or_float(cx),
        MinUI | MinSI | MaxUI | MaxSI | And | Or | Xor => element.is_int_or_index(cx),
        MinNumF | MaxNumF | MinimumF | MaximumF => element.is_float(cx),
    }
}

/// For each iterator of a contraction, the dimension of an operand that it runs over.
fn iterator_dims(cx: &Context, map: AffineMap, operand: Type) -> Vec<Option<Dim>> {
    let mut by_iterator = vec![None; map.dim_count(cx)];
    for (iterator, dim) in map.dim_positions(cx).into_iter().flatten().zip(dims(cx, operand)) {
        by_iterator[iterator] = Some(dim);
    }
    by_iterator
}

/// The dimensions that a valid contraction iterates over.
pub(super) fn iteration_space(cx: &Context, op: ContractionOp) -> Option<Dims> {
    let of = |index: usize| {
        Some(iterator_dims(cx, op.indexing_maps(cx)[index].as_affine_map(cx)?, op.operand(cx, index).ty(cx)))
    };
    of(0)?.into_iter().zip(of(1)?).map(|(lhs, rhs)| rhs.or(lhs)).collect()
}

fn indexing_map(cx: &Context, op: ContractionOp, index: usize, iterators: usize) -> Result<AffineMap> {
    let Some(map) = op.indexing_maps(cx)[index].as_affine_map(cx) else {
        bail_op!(cx, op, "expected indexing map {index} to be an affine map")
    };
    let ty = op.operand(cx, index).ty(cx);
    let rank = if ty.is_vector(cx) { rank(cx, ty) } else { 0 };
    ensure_op!(cx, op, map.symbol_count(cx) == 0, "expected indexing map {index} to have no symbols");
    ensure_op!(
        cx,
        op,
        map.dim_count(cx) == iterators,
        "expected indexing map {index} to have {iterators} number of inputs"
    );
    ensure_op!(cx, op, map.result_count(cx) == rank, "expected indexing map {index} to have {rank} number of outputs");
    let is_projection = map.is_projected_permutation(cx);
    ensure_op!(cx, op, is_projection, "expected indexing map {index} to be a projected permutation of its inputs");
    Ok(map)
}

pub(crate) fn contract(cx: &Context, op: ContractionOp) -> Result<()> {
    let (lhs, rhs, acc, result) = (op.lhs(cx).ty(cx), op.rhs(cx).ty(cx), op.acc(cx).ty(cx), op.result(cx).ty(cx));
    let factor = element(cx, lhs);
    ensure_op!(
        cx,
        op,
        !factor.is_integer(cx) || factor.is_signless_integer(cx),
        "only supports signless integer types"
    );
    ensure_op!(cx, op, op.indexing_maps(cx).len() == 3, "expected an indexing map for each vector operand");
    let iterators: Vec<_> = op.iterators(cx).collect();
    let map = |index| indexing_map(cx, op, index, iterators.len());
    let (lhs_dims, rhs_dims, acc_map) = (iterator_dims(cx, map(0)?, lhs), iterator_dims(cx, map(1)?, rhs), map(2)?);

    let shared = |kind: IteratorType| {
        let of_kind = iterators.iter().zip(lhs_dims.iter().zip(&rhs_dims)).filter(move |(other, _)| **other == kind);
        of_kind.filter_map(|(_, (&lhs, &rhs))| lhs.zip(rhs))
    };
    let agree = |kind| shared(kind).all(|(lhs, rhs)| lhs.size == rhs.size);
    let contracted = shared(IteratorType::Reduction).count();
    ensure_op!(cx, op, contracted > 0, "expected at least one contracting dimension pair");
    ensure_op!(cx, op, agree(IteratorType::Reduction), "invalid contracting dimension map");
    ensure_op!(cx, op, agree(IteratorType::Parallel), "invalid batch dimension map");

    let keeps_dims = rank(cx, lhs).max(rank(cx, rhs)) > contracted;
    let is_shaped_right = acc.is_vector(cx) == keeps_dims && result.is_vector(cx) == keeps_dims;
    ensure_op!(cx, op, is_shaped_right, "invalid accumulator/result vector shape");
    if keeps_dims {
        let Some(extents) = lhs_dims.iter().zip(&rhs_dims).map(|(lhs, &rhs)| lhs.or(rhs)).collect::<Option<Dims>>()
        else {
            bail_op!(cx, op, "expected all dimensions to be either a LHS or a RHS dimension")
        };
        let kept = acc_map.dim_positions(cx).into_iter().flatten().enumerate().map(|(index, iterator)| Dim {
            size: extents[iterator].size,
            is_scalable: result.scalable_dims(cx).get(index) == Some(&true),
        });
        let expected = vector_type(cx, &kept.collect::<Dims>(), element(cx, result))?;
        let is_expected = result == expected && acc == expected;
        ensure_op!(cx, op, is_expected, "invalid accumulator/result vector shape, expected: {}", expected);
    }
    let combined = if keeps_dims { element(cx, result) } else { result };
    ensure_op!(cx, op, can_combine(cx, op.kind(cx), combined), "unsupported contraction type");
    ensure_op!(cx, op, acc == result, "expected the accumulator to have the type of the result");
    let is_covered = lhs_dims.iter().zip(&rhs_dims).all(|(lhs, rhs)| lhs.is_some() || rhs.is_some());
    ensure_op!(cx, op, is_covered, "expected all dimensions to be either a LHS or a RHS dimension");
    Ok(())
}

pub(crate) fn reduction(cx: &Context, op: ReductionOp) -> Result<()> {
    let (rank, ty, kind) = (rank(cx, op.vector(cx)), op.dest(cx).ty(cx), op.kind(cx));
    ensure_op!(cx, op, rank <= 1, "unsupported reduction rank: {rank}");
    ensure_op!(cx, op, can_combine(cx, kind, ty), "unsupported reduction type '{}' for kind '{}'", ty, kind.keyword());
    Ok(())
}

pub(crate) fn multi_reduction(cx: &Context, op: MultiDimReductionOp) -> Result<()> {
    let (source, dest) = (op.source(cx).ty(cx), op.dest(cx).ty(cx));
    let kept = dims(cx, source).into_iter().zip(op.reduced(cx)).filter(|(_, is_reduced)| !is_reduced);
    let expected = vector_or_scalar(cx, &kept.map(|(dim, _)| dim).collect::<Dims>(), element(cx, source))?;
    ensure_op!(cx, op, dest == expected, "destination type {} is incompatible with source type {}", dest, source);
    Ok(())
}

impl MultiDimReductionOp {
    /// For each dimension of the source, whether it is reduced.
    pub(crate) fn reduced(self, cx: &Context) -> Vec<bool> {
        let mut reduced = vec![false; rank(cx, self.source(cx))];
        for &dim in self.reduction_dims(cx) {
            if let Some(entry) = usize::try_from(dim).ok().and_then(|dim| reduced.get_mut(dim)) {
                *entry = true;
            }
        }
        reduced
    }
}

pub(crate) fn scan(cx: &Context, op: ScanOp) -> Result<()> {
    let (source, initial, dim) = (shape(cx, op.source(cx)), shape(cx, op.initial_value(cx)), op.reduction_dim(cx));
    let (rank, kind, ty) = (source.len(), op.kind(cx), element(cx, op.source(cx)));
    ensure_op!(cx, op, (0..rank as i64).contains(&dim), "reduction dimension {dim} has to be less than {rank}");
    ensure_op!(
        cx,
        op,
        initial.len() == rank - 1,
        "initial value rank {} has to be equal to {}",
        initial.len(),
        rank - 1
    );
    let others = source[..dim as usize].iter().chain(&source[dim as usize + 1..]);
    ensure_op!(cx, op, others.eq(initial), "incompatible input/initial value shapes");
    ensure_op!(cx, op, can_combine(cx, kind, ty), "unsupported reduction type {} for kind '{}'", ty, kind.keyword());
    Ok(())
}

pub(crate) fn outer_product(cx: &Context, op: OuterProductOp) -> Result<()> {
    let ty = op.result(cx).ty(cx);
    let (lhs, rhs, result) = (dims(cx, op.lhs(cx)), dims(cx, op.rhs(cx)), shape(cx, ty));
    let has_two_vectors = op.rhs(cx).ty(cx).is_vector(cx);
    ensure_op!(cx, op, lhs.len() == 1, "expected 1-d vector for operand #1");
    ensure_op!(cx, op, !has_two_vectors || rhs.len() == 1, "expected 1-d vector for operand #2");
    let rank = 1 + usize::from(has_two_vectors);
    ensure_op!(cx, op, result.len() == rank, "expected {rank}-d vector result");
    ensure_op!(cx, op, lhs[0].size == result[0], "expected #1 operand dim to match result dim #1");
    if has_two_vectors {
        ensure_op!(cx, op, rhs[0].size == result[1], "expected #2 operand dim to match result dim #2");
        let is_supported = !lhs[0].is_scalable || rhs[0].is_scalable;
        ensure_op!(cx, op, is_supported, "expected either both or only #2 operand dim to be scalable");
    }
    ensure_op!(
        cx,
        op,
        op.acc(cx).is_none_or(|acc| acc.ty(cx) == ty),
        "expected operand #3 of same type as result type"
    );
    ensure_op!(cx, op, can_combine(cx, op.kind(cx), element(cx, ty)), "unsupported outerproduct type");
    let is_as_scalable = dims(cx, ty).iter().eq(lhs.iter().chain(&rhs[..rank - 1]));
    ensure_op!(cx, op, is_as_scalable, "expected the result to be scalable where the operands are");
    Ok(())
}

impl ContractionOp {
    pub(crate) fn iterators(self, cx: &Context) -> impl Iterator<Item = IteratorType> {
        self.iterator_types(cx).iter().filter_map(|&iterator| IteratorType::get(cx, iterator))
    }
}
