//! Unrolls the ops that repeat, reorder or reinterpret elements into ops on rows.

use stratir_core::define::{Matched, PatternResult, require};
use stratir_core::{Context, Ir, Op, Result, Type, Value};
use stratir_dialects::internal::shape::*;
use stratir_dialects::llvm::MatrixTransposeOp;
use stratir_dialects::vector::*;

use crate::emit::{Emitter, emit, replace, replace_results};
use crate::vector::emit::{require_rows, row_type, unrolled};

/// How many lanes the shuffles for one shape cast may list in all. Each lists a whole row of the result.
const MAX_SHUFFLED_LANES: i64 = 1 << 22;

pub(super) fn broadcast(ir: &mut Ir<'_>, op: BroadcastOp) -> PatternResult {
    let cx = ir.context();
    let (source, ty) = (op.source(cx), op.vector(cx).ty(cx));
    require(source.ty(cx).is_vector(cx) && source.ty(cx) != ty)?;
    if rank(cx, ty) == 1 {
        return replace(ir, *op, |e| {
            let scalar = e.extract(source, &[0][..rank(cx, source)])?;
            e.broadcast(ty, scalar)
        });
    }
    require_rows(cx, *op, ty)?;
    let row_type = row_type(cx, ty)?;
    replace(ir, *op, |e| {
        if rank(cx, source) < rank(cx, ty) {
            let row = e.broadcast(row_type, source)?;
            return e.of_rows(ty, |_, _| Ok(row));
        }
        let (poison, is_stretched) = (e.poison(ty)?, shape(cx, source)[0] != shape(cx, ty)[0]);
        let row = |e: &mut Emitter, number| e.extract(source, &[number]).and_then(|row| e.broadcast(row_type, row));
        let only = is_stretched.then(|| row(e, 0)).transpose()?;
        e.fill_rows(poison, |e, number| only.map_or_else(|| row(e, number), Ok))
    })
}

/// Moves the longest runs of elements that stay together, one at a time.
pub(super) fn transpose(ir: &mut Ir<'_>, op: TransposeOp) -> PatternResult {
    let cx = ir.context();
    let (source, ty, permutation) = (op.vector(cx), op.result(cx).ty(cx), op.permutation(cx));
    if permutation == [1, 0] && dims(cx, ty).contains(&Dim::UNIT) {
        return replace(ir, *op, |e| e.shape_cast(&dims(cx, ty), source));
    }
    let moved = permutation.iter().enumerate().rposition(|(to, &from)| to as i64 != from).map_or(0, |last| last + 1);
    let count = unrolled(cx, *op, &dims(cx, source)[..moved])?;
    replace(ir, *op, |e| {
        (0..count).try_fold(e.poison(ty)?, |result, number| {
            let from = delinearize(number, &shape(cx, source)[..moved]);
            let part = e.extract(source, &from)?;
            e.insert(part, result, &permutation[..moved].iter().map(|&dim| from[dim as usize]).collect::<Sizes>())
        })
    })
}

/// The rows and columns of a transpose that swaps the only two dimensions longer than one.
fn swapped_matrix(cx: &Context, op: TransposeOp) -> Option<(i64, i64)> {
    let sizes = shape(cx, op.vector(cx));
    let long: Sizes = op.permutation(cx).iter().copied().filter(|&dim| sizes[dim as usize] > 1).collect();
    let [columns, rows] = long[..] else { return None };
    (rows < columns && !op.result(cx).ty(cx).is_scalable(cx)).then(|| (sizes[rows as usize], sizes[columns as usize]))
}

pub(super) fn transpose_by_shuffle(ir: &mut Ir<'_>, op: TransposeOp) -> PatternResult {
    let cx = ir.context();
    let (rows, columns) = swapped_matrix(cx, op).matched()?;
    let count = unrolled(cx, *op, &dims(cx, op.vector(cx)))?;
    let mask: Vec<i64> = (0..count).map(|number| number % rows * columns + number / rows).collect();
    replace(ir, *op, |e| {
        let flat = e.shape_cast(&[Dim::fixed(count)], op.vector(cx))?;
        let shuffled = emit!(e, ShuffleOp(flat, flat, &mask));
        e.shape_cast(&dims(cx, op.result(cx)), shuffled)
    })
}

pub(super) fn transpose_by_intrinsic(ir: &mut Ir<'_>, op: TransposeOp) -> PatternResult {
    let (cx, source) = (ir.context(), op.vector(ir));
    let (rows, columns) = swapped_matrix(cx, op).matched()?;
    require(rank(cx, source) == 2 && stratir_dialects::llvm::is_compatible(cx, element(cx, source)))?;
    let count = unrolled(cx, *op, &dims(cx, source))?;
    replace(ir, *op, |e| {
        // To LLVM, which goes column by column, the source has the shape of the result.
        let flat = e.shape_cast(&[Dim::fixed(count)], source)?;
        let transposed = emit!(e, MatrixTransposeOp(flat.ty(cx), flat, columns as i32, rows as i32));
        e.shape_cast(&dims(cx, op.result(cx)), transposed)
    })
}

fn greatest_common_divisor(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

/// Moves the largest blocks that both shapes are made of: their common last dimensions, and as much of the dimension
/// before as divides both sizes.
pub(super) fn shape_cast(ir: &mut Ir<'_>, op: ShapeCastOp) -> PatternResult {
    let cx = ir.context();
    let (source, ty) = (op.source(cx), op.result(cx).ty(cx));
    let (from, to) = (dims(cx, source), dims(cx, ty));
    let common = from.iter().rev().zip(to.iter().rev()).take_while(|(a, b)| a == b).count();
    // MLIR moves scalable rows one at a time.
    let has_scalable_rows = from.iter().position(|dim| dim.is_scalable).is_some_and(|dim| dim + 1 == from.len());
    let common = if has_scalable_rows { 0 } else { common };
    let (from, to) = (&from[..from.len() - common], &to[..to.len() - common]);
    let sizes = |dims: &[Dim]| dims.iter().map(|dim| dim.size).collect::<Sizes>();
    if let (Some((last_from, outer_from)), Some((last_to, outer_to))) = (from.split_last(), to.split_last()) {
        let (length, is_scalable) = (greatest_common_divisor(last_from.size, last_to.size), last_from.is_scalable);
        require(is_scalable == last_to.is_scalable && (!is_scalable || common == 0))?;
        if length > 1 || is_scalable {
            unrolled(cx, *op, outer_to)?;
            let count = unrolled(cx, *op, &[outer_from, &[Dim::fixed(last_from.size / length)]].concat())?;
            if common == 0 && count.saturating_mul(last_to.size) > MAX_SHUFFLED_LANES {
                return Err(op
                    .op_error(cx, format!("would take shuffles of more than {MAX_SHUFFLED_LANES} lanes"))
                    .into());
            }
            let blocks = Blocks { from: sizes(from), to: sizes(to), length, count };
            return replace(ir, *op, |e| blocks.copy(e, source, ty));
        }
    }
    let count = unrolled(cx, *op, from).and(unrolled(cx, *op, to))?;
    replace(ir, *op, |e| {
        (0..count).try_fold(e.poison(ty)?, |result, number| {
            let part = e.extract(source, &delinearize(number, &sizes(from)))?;
            e.insert(part, result, &delinearize(number, &sizes(to)))
        })
    })
}

/// A shape cast as `count` slices, each `length` long in the last dimension of `from` and of `to`.
struct Blocks {
    from: Sizes,
    to: Sizes,
    length: i64,
    count: i64,
}

impl Blocks {
    fn copy(&self, e: &mut Emitter, source: Value, ty: Type) -> Result<Value> {
        let (cx, from_dim, to_dim) = (e.cx, self.from.len() - 1, self.to.len() - 1);
        let sizes = [&[self.length], &shape(cx, source)[from_dim + 1..]].concat();
        let offsets = |start: i64| [&[start], &vec![0; sizes.len() - 1][..]].concat();
        let blank = e.poison(vector_type(cx, &dims(cx, ty)[to_dim..], element(cx, ty))?)?;
        let (mut result, mut read, mut written) = (e.poison(ty)?, source, blank);
        for start in (0..self.count).map(|number| number * self.length) {
            let (from, to) = (delinearize(start, &self.from), delinearize(start, &self.to));
            if from[from_dim] == 0 {
                read = e.extract(source, &from[..from_dim])?;
            }
            let into = if to[to_dim] == 0 { blank } else { written };
            written = if dims(cx, read)[0].is_scalable {
                move_scalable(e, [read, into], [from[from_dim], to[to_dim]], self.length)?
            } else {
                let slice = e.extract_slice(read, &offsets(from[from_dim]), &sizes)?;
                e.insert_slice(slice, into, &offsets(to[to_dim]))?
            };
            if to[to_dim] + self.length == self.to[to_dim] {
                result = e.insert(written, result, &to[..to_dim])?;
            }
        }
        Ok(result)
    }
}

fn move_scalable(e: &mut Emitter, [mut part, dest]: [Value; 2], [from, to]: [i64; 2], size: i64) -> Result<Value> {
    let ty = vector_type(e.cx, &[Dim { size, is_scalable: true }], element(e.cx, part))?;
    if part.ty(e.cx) != ty {
        part = emit!(e, ScalableExtractOp(ty, part, from));
    }
    Ok(if dest.ty(e.cx) == ty { part } else { emit!(e, ScalableInsertOp(part, dest, to)) })
}

/// Repeats an op on each innermost row of its operands. `on_rows` takes those rows and the type of a result's row.
fn by_innermost_rows<const RESULTS: usize>(
    ir: &mut Ir<'_>,
    op: Op,
    on_rows: impl Fn(&mut Emitter, &[Value], Type) -> Result<[Value; RESULTS]>,
) -> PatternResult {
    let cx = ir.context();
    let ty = op.result(cx, 0).ty(cx);
    require_rows(cx, op, ty)?;
    let depth = dims(cx, ty)[..rank(cx, ty) - 1].iter().take_while(|dim| !dim.is_scalable).count();
    let (count, row_type) = (unrolled(cx, op, &dims(cx, ty)[..depth])?, part_type(cx, ty, depth).matched()?);
    replace_results(ir, op, |e| {
        let mut results = [e.blank(ty)?; RESULTS];
        for position in (0..count).map(|number| delinearize(number, &shape(cx, ty)[..depth])) {
            let rows = op.operands(cx).map(|operand| e.extract(operand, &position)).collect::<Result<Vec<_>>>()?;
            for (result, row) in results.iter_mut().zip(on_rows(e, &rows, row_type)?) {
                *result = e.insert(row, *result, &position)?;
            }
        }
        Ok(results)
    })
}

pub(super) fn bitcast(ir: &mut Ir<'_>, op: BitCastOp) -> PatternResult {
    by_innermost_rows(ir, *op, |e, rows, ty| Ok([emit!(e, BitCastOp(ty, rows[0]))]))
}

pub(super) fn interleave(ir: &mut Ir<'_>, op: InterleaveOp) -> PatternResult {
    by_innermost_rows(ir, *op, |e, rows, _| Ok([emit!(e, InterleaveOp(rows[0], rows[1]))]))
}

pub(super) fn deinterleave(ir: &mut Ir<'_>, op: DeinterleaveOp) -> PatternResult {
    by_innermost_rows(ir, *op, |e, rows, _| {
        let halves = DeinterleaveOp::create(e.ir, e.location, rows[0])?;
        Ok([halves.res1(e.cx), halves.res2(e.cx)])
    })
}
