//! The ops that pick, place, repeat and reorder elements.

use stratir_core::define::{DefinedOp, FoldResult, Matched, PatternResult, require};
use stratir_core::{DYNAMIC, Op, Result, Type, Value};
use stratir_dialects::arith::{self, CmpIPredicate};
use stratir_dialects::internal::join;
use stratir_dialects::internal::shape::{Dim, POISON_INDEX, dims, element, rank, shape};
use stratir_dialects::llvm::{self, StructType};
use stratir_dialects::vector::*;

use crate::support::{Adaptor, Builder, OpKind, Patterns, positions};
use crate::vector::emit::unrolled;

pub(super) fn add_patterns(patterns: &mut Patterns<'_>, has_narrow_indices: bool) {
    patterns
        .add(extract)
        .add(insert)
        .add(broadcast)
        .add(shuffle)
        .add(interleave)
        .add(deinterleave)
        .add(from_elements)
        .add(to_elements)
        .add(move |b, op, _| scalable_mask(b, op, Type::integer(b.cx, if has_narrow_indices { 32 } else { 64 })))
        .add(|b, op: BitCastOp, operands| on_row(b, *op, llvm::BitcastOp::definition, operands))
        .add(|b, op: FMAOp, operands| on_row(b, *op, llvm::FMulAddOp::definition, operands))
        .add(|b, op: VectorScaleOp, operands| on_row(b, *op, llvm::VScaleOp::definition, operands))
        .add(|b, op: StepOp, operands| {
            require(op.result(b.cx).ty(b.cx).is_scalable(b.cx))?;
            on_row(b, *op, llvm::StepVectorOp::definition, operands)
        })
        .add(|b, op: ScalableExtractOp, operands| {
            let (cx, location, ty) = (b.cx, b.location, b.result_type(op)?);
            let part = llvm::VectorExtractOp::create(b, location, ty, operands[0], op.pos(cx))?;
            b.replace(op, &[part.to_value(cx)])
        })
        .add(|b, op: ScalableInsertOp, operands| {
            let (cx, location) = (b.cx, b.location);
            let whole = llvm::VectorInsertOp::create(b, location, operands[1], operands[0], op.pos(cx))?;
            b.replace(op, &[whole.to_value(cx)])
        });
}

/// Replaces an op whose result has at most one dimension with one that takes the same operands.
fn on_row(b: &mut Builder, op: Op, kind: OpKind, operands: &[Value]) -> PatternResult {
    require(rank(b.cx, op.result(b.cx, 0)) <= 1)?;
    let ty = b.result_type(op)?;
    let result = b.value(kind, ty, operands)?;
    b.replace(op, &[result])
}

fn lane_number(b: &mut Builder, lane: FoldResult) -> Result<Value> {
    match lane {
        FoldResult::Value(lane) => Ok(lane),
        FoldResult::Attribute(lane) => b.int(Type::integer(b.cx, 64), lane.as_i64(b.cx).unwrap_or_default()),
    }
}

fn get_lane(b: &mut Builder, row: Value, lane: Value) -> Result<Value> {
    b.value(llvm::ExtractElementOp::definition, element(b.cx, row), &[row, lane])
}

fn set_lane(b: &mut Builder, row: Value, scalar: Value, lane: Value) -> Result<Value> {
    b.apply(llvm::InsertElementOp::definition, &[row, scalar, lane])
}

/// `llvm.shufflevector`. Lanes are few enough for 32 bits, since [`unrolled`] has counted them.
fn pick_lanes(b: &mut Builder, first: Value, second: Value, lanes: impl Iterator<Item = i64>) -> Result<Value> {
    let (cx, location, mask) = (b.cx, b.location, lanes.map(|lane| lane as i32).collect::<Vec<_>>());
    let ty = first.ty(cx).with_shape(cx, &[mask.len() as i64])?;
    let ty = if first.ty(cx).is_scalable(cx) { first.ty(cx) } else { ty };
    Ok(llvm::ShuffleVectorOp::build(b, location, ty, first, second, &mask).finish()?.to_value(cx))
}

/// How many lanes a row has, or has for each `vscale`, if that is few enough to list.
fn lane_count(b: &Builder, op: Op, row: Value) -> PatternResult<i64> {
    let mut last = dims(b.cx, row).pop().unwrap_or(Dim::UNIT);
    last.is_scalable = false;
    unrolled(b.cx, op, &[last])
}

/// Splits a position in `vector` into the indices of its arrays and, if it reaches an element, the lane.
fn split_position<'p>(
    b: &mut Builder,
    vector: Value,
    position: &'p [i64],
    dynamic: &[Value],
) -> PatternResult<(&'p [i64], Option<FoldResult>)> {
    let reaches_lane = position.len() == rank(b.cx, vector);
    let (outer, last) = position.split_at(position.len().saturating_sub(usize::from(reaches_lane)));
    if outer.contains(&DYNAMIC) || outer.contains(&POISON_INDEX) {
        return b.mismatch("only the last dimension of a vector can have a dynamic index");
    }
    Ok((outer, reaches_lane.then(|| join(b.cx, if last.is_empty() { &[0] } else { last }, dynamic.iter().copied())[0])))
}

fn extract(b: &mut Builder, op: ExtractOp, operands: &Adaptor) -> PatternResult {
    let (cx, ty) = (b.cx, b.result_type(op)?);
    let (outer, lane) = split_position(b, op.source(cx), op.static_position(cx), &operands[1..])?;
    let mut part = if outer.is_empty() { operands[0] } else { b.extract(operands[0], outer)? };
    if let Some(lane) = lane {
        let lane = lane_number(b, lane)?;
        part = get_lane(b, part, lane)?;
        // The op may give its element as a vector of one.
        if ty.is_vector(cx) {
            let (poison, first) = (b.poison(ty)?, b.index(0)?);
            part = set_lane(b, poison, part, first)?;
        }
    }
    b.replace(op, &[part])
}

fn insert(b: &mut Builder, op: InsertOp, operands: &Adaptor) -> PatternResult {
    let (cx, mut part, dest) = (b.cx, operands[0], operands[1]);
    let (outer, lane) = split_position(b, op.dest(cx), op.static_position(cx), &operands[2..])?;
    if let Some(lane) = lane {
        if part.ty(cx).is_vector(cx) {
            let first = b.index(0)?;
            part = get_lane(b, part, first)?;
        }
        let row = if outer.is_empty() { dest } else { b.extract(dest, outer)? };
        let lane = lane_number(b, lane)?;
        part = set_lane(b, row, part, lane)?;
    }
    let whole = if outer.is_empty() { part } else { b.insert(dest, part, outer)? };
    b.replace(op, &[whole])
}

fn broadcast(b: &mut Builder, op: BroadcastOp, operands: &Adaptor) -> PatternResult {
    let (cx, vector) = (b.cx, op.vector(b.cx));
    require(!op.source(cx).ty(cx).is_vector(cx))?;
    let (ty, count, rank) = (b.result_type(op)?, lane_count(b, *op, vector)?, rank(cx, vector));
    let outer = &shape(cx, vector)[..rank.saturating_sub(1)];
    let rows = positions(outer)?;
    let whole = (rank > 1).then(|| b.poison(ty)).transpose()?;
    let (poison, first) = (b.poison(b.type_at(ty, &vec![0; outer.len()])?)?, b.int(Type::integer(cx, 32), 0)?);
    let mut row = set_lane(b, poison, operands[0], first)?;
    if rank > 1 || count > 1 || vector.ty(cx).is_scalable(cx) {
        row = pick_lanes(b, row, if rank == 1 { poison } else { row }, (0..count).map(|_| 0))?;
    }
    let Some(whole) = whole else { return b.replace(op, &[row]) };
    let whole = rows.into_iter().try_fold(whole, |whole, position| b.insert(whole, row, &position))?;
    b.replace(op, &[whole])
}

fn shuffle(b: &mut Builder, op: ShuffleOp, operands: &Adaptor) -> PatternResult {
    let (cx, ty, first) = (b.cx, b.result_type(op)?, op.v1(b.cx));
    let (mask, is_row) = (op.mask(cx), rank(cx, first) <= 1);
    if is_row && first.ty(cx) == op.v2(cx).ty(cx) {
        lane_count(b, *op, first)?;
        let shuffled = pick_lanes(b, operands[0], operands[1], mask.iter().copied())?;
        return b.replace(op, &[shuffled]);
    }
    let (length, mut result) = (shape(cx, first)[0], b.poison(ty)?);
    for (to, &from) in (0..).zip(mask).filter(|&(_, &from)| from != POISON_INDEX) {
        let (source, from) = if from < length { (operands[0], from) } else { (operands[1], from - length) };
        result = if is_row {
            let scalar = b.index(from).and_then(|lane| get_lane(b, source, lane))?;
            b.index(to).and_then(|lane| set_lane(b, result, scalar, lane))?
        } else {
            b.extract(source, &[from]).and_then(|row| b.insert(result, row, &[to]))?
        };
    }
    b.replace(op, &[result])
}

fn interleave(b: &mut Builder, op: InterleaveOp, operands: &Adaptor) -> PatternResult {
    let result = op.result(b.cx);
    if rank(b.cx, result) != 1 || result.ty(b.cx).is_scalable(b.cx) {
        return on_row(b, *op, llvm::Interleave2Op::definition, operands);
    }
    let count = lane_count(b, *op, result)?;
    let shuffled = pick_lanes(b, operands[0], operands[1], (0..count).map(|lane| lane / 2 + lane % 2 * (count / 2)))?;
    b.replace(op, &[shuffled])
}

fn deinterleave(b: &mut Builder, op: DeinterleaveOp, operands: &Adaptor) -> PatternResult {
    let (cx, source) = (b.cx, operands[0]);
    require(rank(cx, op.source(cx)) == 1)?;
    let halves = if source.ty(cx).is_scalable(cx) {
        let pair = *StructType::literal(cx, &[b.result_type(op)?; 2], false)?;
        let pair = b.value(llvm::Deinterleave2Op::definition, pair, &[source])?;
        [b.extract(pair, &[0])?, b.extract(pair, &[1])?]
    } else {
        let (count, poison) = (lane_count(b, *op, source)?, b.poison(source.ty(cx))?);
        [pick_lanes(b, source, poison, (0..count).step_by(2))?, pick_lanes(b, source, poison, (1..count).step_by(2))?]
    };
    b.replace(op, &halves)
}

fn from_elements(b: &mut Builder, op: FromElementsOp, operands: &Adaptor) -> PatternResult {
    require(rank(b.cx, op.dest(b.cx)) <= 1)?;
    let ty = b.result_type(op)?;
    let mut row = b.poison(ty)?;
    for (lane, &scalar) in (0..).zip(operands.iter()) {
        row = b.int(b.types.index, lane).and_then(|lane| set_lane(b, row, scalar, lane))?;
    }
    b.replace(op, &[row])
}

fn to_elements(b: &mut Builder, op: ToElementsOp, operands: &Adaptor) -> PatternResult {
    let cx = b.cx;
    require(rank(cx, op.source(cx)) <= 1)?;
    let mut scalars = Vec::new();
    for (lane, old) in (0..).zip(op.elements(cx)) {
        scalars
            .push(old.is_used(cx).then(|| b.int(b.types.index, lane).and_then(|lane| get_lane(b, operands[0], lane))));
    }
    // An element that nothing uses needs no value, so the vector stands in for it.
    let scalars = scalars.into_iter().map(|scalar| scalar.unwrap_or(Ok(operands[0]))).collect::<Result<Vec<_>>>()?;
    b.replace(op, &scalars)
}

/// Compares the numbers of the lanes, as integers of type `number`, with the size.
fn scalable_mask(b: &mut Builder, op: CreateMaskOp, number: Type) -> PatternResult {
    let (cx, location, ty) = (b.cx, b.location, op.result(b.cx).ty(b.cx));
    require(rank(cx, ty) == 1 && ty.is_scalable(cx))?;
    let ty = ty.with_element_type(cx, number)?;
    let lanes = b.value(llvm::StepVectorOp::definition, ty, &[])?;
    let size = b.value(arith::IndexCastOp::definition, number, &[op.sizes(cx).get(0).matched()?])?;
    let sizes = b.value(BroadcastOp::definition, ty, &[size])?;
    let mask = arith::CmpIOp::create(b, location, lanes, sizes, CmpIPredicate::Slt)?;
    b.replace(op, &[mask.to_value(cx)])
}
