//! Unrolls outer products, fused multiply-adds, reductions along several dimensions, and scans.

use smallvec::SmallVec;
use stratir_core::define::{PatternResult, require};
use stratir_core::{Attribute, Ir, Result, Type, Value};
use stratir_dialects::internal::shape::*;
use stratir_dialects::vector::*;

use crate::emit::{Emitter, emit, replace, replace_results};
use crate::vector::emit::{is_arithmetic, neutral, outer_mask, replace_maskable, require_rows, row_type, unrolled};

/// Combines the product of two values with `acc`, in the lanes of `mask`.
pub(super) fn multiply_into(
    e: &mut Emitter,
    kind: CombiningKind,
    [lhs, rhs]: [Value; 2],
    acc: Option<Value>,
    mask: Option<Value>,
) -> Result<Value> {
    let Some(acc) = acc else { return e.combine(CombiningKind::Mul, lhs, rhs) };
    let combined = if kind == CombiningKind::Add && acc.ty(e.cx).is_vector(e.cx) && element(e.cx, acc).is_float(e.cx) {
        emit!(e, FMAOp(lhs, rhs, acc))
    } else {
        let product = e.combine(CombiningKind::Mul, lhs, rhs)?;
        e.combine(kind, product, acc)?
    };
    e.select(mask, combined, acc)
}

pub(super) fn outer_product(ir: &mut Ir<'_>, op: OuterProductOp) -> PatternResult {
    let cx = ir.context();
    let (lhs, rhs, acc, kind, ty) = (op.lhs(cx), op.rhs(cx), op.acc(cx), op.kind(cx), op.result(cx).ty(cx));
    let factor = if rank(cx, ty) == 1 { rhs.ty(cx) } else { element(cx, rhs) };
    require(is_arithmetic(cx, ty) && factor == element(cx, ty) && element(cx, lhs) == factor)?;
    if rank(cx, ty) == 1 {
        return replace_maskable(ir, *op, |e, mask| {
            let factor = e.broadcast(ty, rhs)?;
            multiply_into(e, kind, [lhs, factor], acc, mask)
        });
    }
    require_rows(cx, *op, ty)?;
    replace_maskable(ir, *op, |e, mask| {
        let blank = e.blank(ty)?;
        e.fill_rows(blank, |e, row| {
            let scalar = e.extract(lhs, &[row])?;
            let factor = e.broadcast(rhs.ty(cx), scalar)?;
            let (acc, mask) = (e.extract_optional(acc, row)?, e.extract_optional(mask, row)?);
            multiply_into(e, kind, [factor, rhs], acc, mask)
        })
    })
}

pub(super) fn fma(ir: &mut Ir<'_>, op: FMAOp) -> PatternResult {
    let cx = ir.context();
    let ty = op.result(cx).ty(cx);
    require_rows(cx, *op, ty)?;
    replace(ir, *op, |e| {
        let blank = e.blank(ty)?;
        e.fill_rows(blank, |e, row| {
            let [lhs, rhs, acc] = [0, 1, 2].map(|operand| e.extract(op.operand(cx, operand), &[row]));
            Ok(emit!(e, FMAOp(lhs?, rhs?, acc?)))
        })
    })
}

/// Which dimension of the matrix that a `vector.multi_reduction` is flattened to is the inner one.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub(crate) enum ReductionStrategy {
    /// Rows are combined elementwise.
    #[default]
    InnerParallel,
    /// Each row is reduced on its own.
    InnerReduction,
    /// Whichever leaves the last dimension where it is.
    KeepLanes,
}

/// One dimension with as many elements as `dims`, of which at most one is scalable.
fn flattened(dims: impl Iterator<Item = Dim>) -> Option<Dim> {
    dims.into_iter().try_fold(Dim::UNIT, |all, dim| {
        let size = all.size.checked_mul(dim.size).filter(|_| !(all.is_scalable && dim.is_scalable))?;
        Some(Dim { size, is_scalable: all.is_scalable || dim.is_scalable })
    })
}

pub(super) fn multi_reduction(ir: &mut Ir<'_>, op: MultiDimReductionOp, strategy: ReductionStrategy) -> PatternResult {
    let cx = ir.context();
    let (source, acc, kind, all) = (op.source(cx), op.acc(cx), op.kind(cx), dims(cx, op.source(cx)));
    let (reduced, kept): (SmallVec<[_; 4]>, SmallVec<[_; 4]>) =
        (0..all.len()).partition(|&dim| op.reduction_dims(cx).contains(&(dim as i64)));
    let [Some(length), Some(width)] = [&reduced, &kept].map(|group| flattened(group.iter().map(|&dim| all[dim])))
    else {
        return require(false);
    };
    require(is_arithmetic(cx, source))?;
    if reduced.is_empty() {
        return replace_maskable(ir, *op, |e, mask| {
            e.combine(kind, source, acc).and_then(|new| e.select(mask, new, acc))
        });
    }
    let by_rows = match strategy {
        ReductionStrategy::KeepLanes => reduced.last() > kept.last(),
        _ => strategy == ReductionStrategy::InnerReduction,
    };
    if by_rows && kept.is_empty() {
        return replace_maskable(ir, *op, |e, mask| {
            let (mask, row) =
                (mask.map(|mask| e.shape_cast(&[length], mask)).transpose()?, e.shape_cast(&[length], source)?);
            let reduction = ReductionOp::create(e.ir, e.location, acc.ty(cx), row, Some(acc), kind)?;
            e.masked(reduction, mask)
        });
    }
    let matrix = if by_rows { [width, length] } else { [length, width] };
    let count = unrolled(cx, *op, &matrix[..1])?;
    let order = if by_rows { [&kept[..], &reduced].concat() } else { [&reduced[..], &kept].concat() };
    replace_maskable(ir, *op, |e, mask| {
        let row_type = vector_type(cx, &[width], element(cx, acc))?;
        let (source, start, mask) = if kept.is_empty() {
            // All the elements make one row, which is turned on end.
            let mask = mask.map(|mask| e.shape_cast(&[length], mask)).transpose()?;
            let (row, start) = (e.shape_cast(&[width, length], source)?, e.broadcast(row_type, acc)?);
            let lanes = row.ty(cx).with_element_type(cx, Type::bool(cx))?;
            let order = [1, 0];
            let mask =
                mask.map(|mask| e.broadcast(lanes, mask).and_then(|mask| e.transpose(mask, &order))).transpose()?;
            (e.transpose(row, &order)?, start, mask)
        } else {
            let mask = mask.map(|mask| e.transpose(mask, &order)).transpose()?;
            let source = e.transpose(source, &order)?;
            let mask = mask.map(|mask| e.shape_cast(&matrix, mask)).transpose()?;
            (e.shape_cast(&matrix, source)?, e.shape_cast(&[width], acc)?, mask)
        };
        let result = if by_rows {
            let blank = e.blank(row_type)?;
            e.fill_rows(blank, |e, number| {
                let (row, acc) = (e.extract(source, &[number])?, e.extract(start, &[number])?);
                let mask = e.extract_optional(mask, number)?;
                let reduction = ReductionOp::create(e.ir, e.location, acc.ty(cx), row, Some(acc), kind)?;
                e.masked(reduction, mask)
            })?
        } else {
            (0..count).try_fold(start, |acc, number| {
                let (row, mask) = (e.extract(source, &[number])?, e.extract_optional(mask, number)?);
                e.combine(kind, row, acc).and_then(|combined| e.select(mask, combined, acc))
            })?
        };
        if kept.is_empty() { e.extract(result, &[0]) } else { e.shape_cast(&dims(cx, acc), result) }
    })
}

/// Puts a value that changes nothing into the lanes that are masked off, which needs no predicated intrinsic.
pub(super) fn masked_reduction(ir: &mut Ir<'_>, op: ReductionOp) -> PatternResult {
    let (cx, vector) = (ir.context(), op.vector(ir));
    require(outer_mask(cx, *op).is_some() && is_arithmetic(cx, vector))?;
    replace_maskable(ir, *op, |e, mask| {
        let off = e.constant(Attribute::splat(cx, vector.ty(cx), neutral(cx, op.kind(cx), element(cx, vector))?)?)?;
        let lanes = e.select(mask, vector, off)?;
        let reduction = ReductionOp::build(e.ir, e.location, element(cx, vector), lanes, op.acc(cx), op.kind(cx));
        Ok(reduction.fastmath(op.fastmath(cx)).finish()?.to_value(cx))
    })
}

/// As in MLIR, an inclusive scan does not use its initial value, and the second result is the last of the first.
pub(super) fn scan(ir: &mut Ir<'_>, op: ScanOp) -> PatternResult {
    let cx = ir.context();
    let (source, initial, dim) = (op.source(cx), op.initial_value(cx), op.reduction_dim(cx) as usize);
    require(is_arithmetic(cx, source))?;
    unrolled(cx, *op, &dims(cx, source)[..=dim])?;
    let order: Vec<usize> = std::iter::once(dim).chain((0..rank(cx, source)).filter(|&other| other != dim)).collect();
    let inverse: Vec<usize> = (1..=dim).chain([0]).chain(dim + 1..order.len()).collect();
    replace_results(ir, *op, |e| {
        let rows = e.transpose(source, &order)?;
        let (mut last, lag) = (initial, i64::from(!op.inclusive(cx)));
        if !row_type(cx, rows)?.is_vector(cx) {
            last = e.extract(initial, &[])?;
        }
        let scanned = e.of_rows(rows.ty(cx), |e, number| {
            if number >= lag {
                let row = e.extract(rows, &[number - lag])?;
                last = if number == 0 { row } else { e.combine(op.kind(cx), last, row)? };
            }
            Ok(last)
        })?;
        Ok([e.transpose(scanned, &inverse)?, e.broadcast(initial.ty(cx), last)?])
    })
}
