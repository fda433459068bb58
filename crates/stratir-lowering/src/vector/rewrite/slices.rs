//! Turns strided slices into shuffles of rows, and unrolls the ops that name or list elements.

use stratir_core::define::{Matched, PatternResult, require};
use stratir_core::{Attribute, DYNAMIC, Ir, Op, Result, Value};
use stratir_dialects::arith::CmpIPredicate;
use stratir_dialects::internal::shape::*;
use stratir_dialects::vector::*;

use crate::emit::{Emitter, emit, replace, replace_results};
use crate::vector::emit::{require_rows, row_type, unrolled};

pub(super) fn insert_strided_slice(ir: &mut Ir<'_>, op: InsertStridedSliceOp) -> PatternResult {
    let cx = ir.context();
    let (part, dest, offsets) = (op.value_to_store(cx), op.dest(cx), integers(cx, op.offsets(cx)));
    let (outer, inner) = offsets.split_at(rank(cx, dest) - rank(cx, part));
    if part.ty(cx) == dest.ty(cx) {
        return Ok(ir.replace_op(*op, &[part])?);
    }
    if !outer.is_empty() {
        return replace(ir, *op, |e| {
            let old = e.extract(dest, outer)?;
            let new = e.insert_slice(part, old, inner)?;
            e.insert(new, dest, outer)
        });
    }
    let (start, length) = (offsets[0], shape(cx, part)[0]);
    if rank(cx, part) == 1 {
        let lanes = unrolled(cx, *op, &dims(cx, dest))?;
        let widen: Vec<i64> = (0..lanes).map(|lane| if lane < length { lane } else { 0 }).collect();
        let pick = |lane: i64| if (start..start + length).contains(&lane) { lane - start } else { lanes + lane };
        return replace(ir, *op, |e| {
            let wide = emit!(e, ShuffleOp(part, part, &widen));
            Ok(emit!(e, ShuffleOp(wide, dest, &(0..lanes).map(pick).collect::<Vec<_>>())))
        });
    }
    require_rows(cx, *op, part)?;
    replace(ir, *op, |e| {
        (0..length).try_fold(dest, |result, row| {
            let (new, old) = (e.extract(part, &[row])?, e.extract(dest, &[start + row])?);
            let new = e.insert_slice(new, old, &offsets[1..])?;
            e.insert(new, result, &[start + row])
        })
    })
}

pub(super) fn extract_strided_slice(ir: &mut Ir<'_>, op: ExtractStridedSliceOp) -> PatternResult {
    let cx = ir.context();
    let (source, ty) = (op.source(cx), op.result(cx).ty(cx));
    let (offsets, sizes) = (integers(cx, op.offsets(cx)), integers(cx, op.sizes(cx)));
    let start = *offsets.first().matched()?;
    if offsets.len() == 1 && !ty.is_scalable(cx) {
        let mask: Vec<i64> = (start..start + unrolled(cx, *op, &dims(cx, ty)[..1])?).collect();
        return replace(ir, *op, |e| Ok(emit!(e, ShuffleOp(source, source, &mask))));
    }
    require_rows(cx, *op, ty)?;
    replace(ir, *op, |e| {
        let blank = e.blank(ty)?;
        e.fill_rows(blank, |e, row| {
            let row = e.extract(source, &[start + row])?;
            if offsets.len() == 1 { Ok(row) } else { e.extract_slice(row, &offsets[1..], &sizes[1..]) }
        })
    })
}

pub(super) fn step(ir: &mut Ir<'_>, op: StepOp) -> PatternResult {
    let ty = op.result(ir).ty(ir);
    let lanes: Vec<i64> = (0..unrolled(ir, *op, &dims(ir, ty))?).collect();
    replace(ir, *op, |e| e.constant(Attribute::dense_i64s(e.cx, ty, &lanes)?))
}

pub(super) fn from_elements(ir: &mut Ir<'_>, op: FromElementsOp) -> PatternResult {
    let cx = ir.context();
    let (ty, elements) = (op.dest(cx).ty(cx), op.elements(cx).to_vec());
    require_rows(cx, *op, ty)?;
    let (row_type, length) = (row_type(cx, ty)?, elements.len() / shape(cx, ty)[0] as usize);
    replace(ir, *op, |e| {
        e.of_rows(ty, |e, row| Ok(emit!(e, FromElementsOp(row_type, &elements[row as usize * length..][..length]))))
    })
}

pub(super) fn to_elements(ir: &mut Ir<'_>, op: ToElementsOp) -> PatternResult {
    let (cx, source) = (ir.context(), op.source(ir));
    require_rows(cx, *op, source)?;
    replace_results(ir, *op, |e| {
        let rows = (0..shape(cx, source)[0]).map(|row| e.extract(source, &[row])).collect::<Result<Vec<_>>>()?;
        let types = vec![element(cx, source); op.result_count(cx) / rows.len()];
        let mut elements = Vec::new();
        for row in rows {
            elements.extend(ToElementsOp::create(e.ir, e.location, &types, row)?.elements(cx));
        }
        Ok(elements)
    })
}

/// A position of an `extract` or an `insert` that is split at a dynamic index into a dimension other than the last.
/// LLVM holds such dimensions in arrays, which take only constant indices.
struct DynamicRow<'c> {
    before: &'c [i64],
    index: Value,
    after: &'c [i64],
    later_indices: Vec<Value>,
}

impl<'c> DynamicRow<'c> {
    fn of(ir: &Ir<'c>, op: Op, vector: Value, position: &'c [i64], indices: Vec<Value>) -> PatternResult<Self> {
        let dim = position.iter().position(|&index| index == DYNAMIC).matched()?;
        require(dim + 1 < rank(ir, vector))?;
        unrolled(ir, op, &dims(ir, vector)[dim..rank(ir, vector) - 1])?;
        let (before, after) = (&position[..dim], &position[dim + 1..]);
        Ok(Self { before, index: indices[0], after, later_indices: indices[1..].to_vec() })
    }

    fn is(&self, e: &mut Emitter, row: i64) -> Result<Option<Value>> {
        let row = e.index(row)?;
        e.compare(CmpIPredicate::Eq, self.index, row).map(Some)
    }

    fn choose(&self, e: &mut Emitter, rows: Value) -> Result<Value> {
        (1..shape(e.cx, rows)[0]).try_fold(e.extract(rows, &[0])?, |chosen, number| {
            let (is_chosen, row) = (self.is(e, number)?, e.extract(rows, &[number])?);
            e.select(is_chosen, row, chosen)
        })
    }
}

pub(super) fn extract_dynamic_row(ir: &mut Ir<'_>, op: ExtractOp) -> PatternResult {
    let (cx, source) = (ir.context(), op.source(ir));
    let at = DynamicRow::of(ir, *op, source, op.static_position(cx), op.dynamic_position(cx).to_vec())?;
    replace(ir, *op, |e| {
        let rows = e.extract(source, at.before)?;
        let row = at.choose(e, rows)?;
        let extract = ExtractOp::build(e.ir, e.location, row, &at.later_indices, at.after);
        Ok(extract.with_result_types(&[op.result(cx).ty(cx)]).finish()?.to_value(cx))
    })
}

pub(super) fn insert_dynamic_row(ir: &mut Ir<'_>, op: InsertOp) -> PatternResult {
    let (cx, dest) = (ir.context(), op.dest(ir));
    let at = DynamicRow::of(ir, *op, dest, op.static_position(cx), op.dynamic_position(cx).to_vec())?;
    replace(ir, *op, |e| {
        let rows = e.extract(dest, at.before)?;
        let old = at.choose(e, rows)?;
        let new = emit!(e, InsertOp(op.value_to_store(cx), old, &at.later_indices, at.after));
        let rows = e.fill_rows(rows, |e, number| {
            let (is_chosen, row) = (at.is(e, number)?, e.extract(rows, &[number])?);
            e.select(is_chosen, new, row)
        })?;
        e.insert(rows, dest, at.before)
    })
}
