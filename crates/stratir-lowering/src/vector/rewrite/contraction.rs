//! Turns `vector.contract` into dot products, outer products or elementwise ops, one loop at a time where it must.

use smallvec::SmallVec;
use stratir_core::define::{AttrConstraint, Matched, PatternResult};
use stratir_core::{AffineMap, Attribute, Context, Ir, Result, Value};
use stratir_dialects::arith::{ExtFOp, ExtSIOp, IndexCastOp, SIToFPOp, TruncFOp, TruncIOp};
use stratir_dialects::internal::shape::*;
use stratir_dialects::llvm::{self, MatrixMultiplyOp};
use stratir_dialects::vector::*;

use super::arithmetic::multiply_into;
use crate::emit::{Emitter, emit};
use crate::vector::emit::{is_arithmetic, outer_mask, replace_maskable, unrolled};

/// What `vector.contract` is turned into.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub(crate) enum ContractionStrategy {
    #[default]
    Dot,
    OuterProduct,
    Elementwise,
    /// LLVM's intrinsic for products of matrices.
    Intrinsic,
}

/// The loop that runs along each dimension of an operand.
type Loops = SmallVec<[usize; 4]>;

#[derive(Clone)]
struct Operand {
    value: Value,
    loops: Loops,
}

impl Operand {
    fn dim_of(&self, number: usize) -> Option<usize> {
        self.loops.iter().position(|&own| own == number)
    }

    /// The value with its dimensions in the order of `loops`.
    fn ordered(&self, e: &mut Emitter, loops: &[usize]) -> Result<Value> {
        e.transpose(self.value, &loops.iter().filter_map(|&number| self.dim_of(number)).collect::<Loops>())
    }

    /// What one iteration of a loop sees, with the later loops renumbered.
    fn at(&self, e: &mut Emitter, number: usize, iteration: i64) -> Result<Self> {
        let others = self.loops.iter().filter(|&&own| own != number);
        let loops = others.map(|&own| own - usize::from(own > number)).collect();
        Ok(Self { value: e.take(self.value, self.dim_of(number), iteration)?, loops })
    }
}

#[derive(Clone)]
struct Contraction {
    lhs: Operand,
    rhs: Operand,
    acc: Operand,
    mask: Option<Operand>,
    /// The size of each loop.
    space: Dims,
    kind: CombiningKind,
}

/// A product of matrices or vectors: one loop is reduced, and each dimension of the result comes from one side.
struct Product<'a> {
    /// The side that has the first dimension of the result.
    rows: &'a Operand,
    columns: &'a Operand,
    reduced: usize,
}

pub(super) fn contract(ir: &mut Ir<'_>, op: ContractionOp, strategy: ContractionStrategy) -> PatternResult {
    let cx = ir.context();
    let mut all = Contraction::of(cx, op).matched()?;
    // The work is the loops but for the longest, which becomes the lanes of a vector.
    let mut outer: Dims = all.space.iter().copied().filter(|dim| !dim.is_scalable).collect();
    outer.sort_by_key(|dim| dim.size);
    unrolled(cx, *op, &outer[..outer.len().saturating_sub(1)])?;
    let is_fixed = |number: usize| !all.space[number].is_scalable;
    let reduces_once =
        (0..all.space.len()).all(|number| all.acc.loops.contains(&number) || all.space[number] == Dim::UNIT);
    let wants_outer_products = strategy == ContractionStrategy::OuterProduct || !is_fixed(all.next_loop());
    let plan = match (strategy, all.product()) {
        (_, Some(product))
            if wants_outer_products
                && is_fixed(product.reduced)
                && (all.acc.loops.len() == 1 || is_fixed(all.acc.loops[0])) =>
        {
            unrolled(cx, *op, &[all.space[product.reduced]])?;
            Contraction::outer_products
        }
        (ContractionStrategy::Dot, Some(_))
            if all.mask.is_none() && all.kind == CombiningKind::Add && all.acc.loops.iter().all(|&n| is_fixed(n)) =>
        {
            unrolled(cx, *op, &dims(cx, all.acc.value))?;
            Contraction::dot_products
        }
        (ContractionStrategy::Intrinsic, Some(_)) if all.suits_intrinsic(cx) => Contraction::matrix_product,
        (ContractionStrategy::Elementwise, _) if reduces_once && all.mask.is_none() => Contraction::elementwise,
        _ if all.space.len() == 1 => Contraction::dot_product,
        _ => {
            unrolled(cx, *op, &[all.space[all.next_loop()]])?;
            Contraction::peel
        }
    };
    replace_maskable(ir, *op, |e, _| {
        all.lhs.value = promote(e, all.lhs.value, all.acc.value)?;
        all.rhs.value = promote(e, all.rhs.value, all.acc.value)?;
        plan(&all, e)
    })
}

/// Converts the elements of a factor to those of the accumulator. Integers count as signed.
fn promote(e: &mut Emitter, factor: Value, acc: Value) -> Result<Value> {
    let (cx, from, to) = (e.cx, element(e.cx, factor), element(e.cx, acc));
    let (ty, widens) = (factor.ty(cx).with_element_type(cx, to)?, from.bit_width(cx) < to.bit_width(cx));
    Ok(match (from.is_float(cx), to.is_float(cx)) {
        _ if from == to => factor,
        _ if from.is_index(cx) || to.is_index(cx) => emit!(e, IndexCastOp(ty, factor)),
        (false, true) => emit!(e, SIToFPOp(ty, factor)),
        (true, _) if widens => emit!(e, ExtFOp(ty, factor)),
        (true, _) => emit!(e, TruncFOp(ty, factor)),
        (false, false) if widens => emit!(e, ExtSIOp(ty, factor)),
        (false, false) => emit!(e, TruncIOp(ty, factor)),
    })
}

impl Contraction {
    fn of(cx: &Context, op: ContractionOp) -> Option<Self> {
        let operand = |number: usize| {
            let loops = op.indexing_maps(cx).get(number)?.as_affine_map(cx)?.dim_positions(cx)?.into();
            Some(Operand { value: op.operand(cx, number), loops }).filter(|operand| is_arithmetic(cx, operand.value))
        };
        let (lhs, rhs, acc) = (operand(0)?, operand(1)?, operand(2)?);
        let (from, to) = (element(cx, lhs.value), element(cx, acc.value));
        let is_promotable = match (from.is_float(cx), to.is_float(cx)) {
            (true, true) => from == to || from.bit_width(cx) != to.bit_width(cx),
            (true, false) => false,
            (false, is_float) => !(is_float && from.is_index(cx)),
        };
        let size = |number| [&lhs, &rhs].iter().find_map(|side| Some(dims(cx, side.value)[side.dim_of(number)?]));
        let space: Dims = (0..op.iterator_types(cx).len()).map(size).collect::<Option<_>>()?;
        let mask = outer_mask(cx, *op).map(|value| Operand { value, loops: (0..space.len()).collect() });
        // The verifier compares only the sizes of dimensions, and not whether they are scalable.
        let fits = |side: &&Operand| side.loops.iter().map(|&number| space[number]).eq(dims(cx, side.value));
        let is_consistent = [&lhs, &rhs, &acc].iter().all(fits) && mask.as_ref().is_none_or(|mask| fits(&mask));
        (is_promotable && is_consistent).then(|| Self { lhs, rhs, acc, mask, space, kind: op.kind(cx) })
    }

    fn product(&self) -> Option<Product<'_>> {
        let first = *self.acc.loops.first()?;
        let (rows, columns) =
            if self.lhs.loops.contains(&first) { (&self.lhs, &self.rhs) } else { (&self.rhs, &self.lhs) };
        let reduced = (0..self.space.len()).find(|number| !self.acc.loops.contains(number))?;
        let has_only = |side: &Operand, free: &[usize]| {
            side.loops.len() == free.len() + 1
                && free.iter().chain([&reduced]).all(|number| side.loops.contains(number))
        };
        let is_product =
            self.acc.loops.len() <= 2 && has_only(rows, &[first]) && has_only(columns, &self.acc.loops[1..]);
        is_product.then_some(Product { rows, columns, reduced })
    }

    fn dot_products(&self, e: &mut Emitter) -> Result<Value> {
        let Some(Product { rows, columns, reduced }) = self.product() else { return self.peel(e) };
        let order = [&self.acc.loops[..], &[reduced]].concat();
        let (rows, columns) = (rows.ordered(e, &order)?, columns.ordered(e, &order)?);
        let (sizes, mut kept) = (shape(e.cx, self.acc.value), Vec::new());
        let mut sums = e.blank(self.acc.value.ty(e.cx))?;
        for row_number in 0..sizes[0] {
            let row = e.extract(rows, &[row_number])?;
            for number in 0..sizes.get(1).copied().unwrap_or(1) {
                if row_number == 0 {
                    kept.push(if sizes.len() == 1 { columns } else { e.extract(columns, &[number])? });
                }
                let products = e.combine(CombiningKind::Mul, row, kept[number as usize])?;
                let sum = emit!(e, ReductionOp(element(e.cx, row), products, None, CombiningKind::Add));
                sums = e.insert(sum, sums, &[row_number, number][..sizes.len()])?;
            }
        }
        e.combine(CombiningKind::Add, sums, self.acc.value)
    }

    fn outer_products(&self, e: &mut Emitter) -> Result<Value> {
        let Some(Product { rows, columns, reduced }) = self.product() else { return self.peel(e) };
        let order = [&[reduced], &self.acc.loops[..]].concat();
        let (rows, columns) = (rows.ordered(e, &order)?, columns.ordered(e, &order)?);
        let mask = self.mask.as_ref().map(|mask| mask.ordered(e, &order)).transpose()?;
        (0..self.space[reduced].size).try_fold(self.acc.value, |acc, step| {
            let (lhs, rhs, mask) =
                (e.extract(rows, &[step])?, e.extract(columns, &[step])?, e.extract_optional(mask, step)?);
            let op =
                OuterProductOp::build(e.ir, e.location, acc.ty(e.cx), lhs, rhs, Some(acc)).kind(self.kind).finish()?;
            e.masked(op, mask)
        })
    }

    fn suits_intrinsic(&self, cx: &Context) -> bool {
        let is_plain_sum = self.mask.is_none() && self.kind == CombiningKind::Add && self.acc.loops.len() == 2;
        let element = element(cx, self.acc.value);
        let is_small = |dim: &Dim| !dim.is_scalable && dim.size < 1 << 15;
        is_plain_sum && self.space.iter().all(is_small) && (element.is_integer(cx) || llvm::is_float(cx, element))
    }

    /// As in MLIR, the operands are laid out row by row, which LLVM must be told.
    fn matrix_product(&self, e: &mut Emitter) -> Result<Value> {
        let Some(Product { rows, columns, reduced }) = self.product() else { return self.peel(e) };
        let order = [self.acc.loops[0], reduced, self.acc.loops[1]];
        let [height, depth, width] = order.map(|number| self.space[number].size);
        let (lhs, rhs) = (rows.ordered(e, &order)?, columns.ordered(e, &order)?);
        let lhs = e.shape_cast(&[Dim::fixed(height * depth)], lhs)?;
        let rhs = e.shape_cast(&[Dim::fixed(depth * width)], rhs)?;
        let ty = lhs.ty(e.cx).with_shape(e.cx, &[height * width])?;
        let product = emit!(e, MatrixMultiplyOp(ty, lhs, rhs, height as i32, depth as i32, width as i32));
        let product = e.shape_cast(&dims(e.cx, self.acc.value), product)?;
        e.combine(CombiningKind::Add, self.acc.value, product)
    }

    /// For a contraction whose reduced loops all run once.
    fn elementwise(&self, e: &mut Emitter) -> Result<Value> {
        let reduced: Loops = (0..self.space.len()).filter(|number| !self.acc.loops.contains(number)).collect();
        let mut spread = |side: &Operand| -> Result<_> {
            let own: Loops = reduced.iter().copied().filter(|number| side.loops.contains(number)).collect();
            let missing = self.acc.loops.iter().filter(|number| !side.loops.contains(number));
            let loops: Loops = missing.chain(&side.loops).copied().collect();
            let dims: Dims = loops.iter().map(|&number| self.space[number]).collect();
            let value = e.broadcast(vector_type(e.cx, &dims, element(e.cx, side.value))?, side.value)?;
            Ok((Operand { value, loops }.ordered(e, &[&own[..], &self.acc.loops].concat())?, own.len()))
        };
        let ((lhs, lhs_depth), (rhs, rhs_depth)) = (spread(&self.lhs)?, spread(&self.rhs)?);
        let (lhs, rhs) = (e.extract(lhs, &vec![0; lhs_depth])?, e.extract(rhs, &vec![0; rhs_depth])?);
        multiply_into(e, self.kind, [lhs, rhs], Some(self.acc.value), None)
    }

    fn dot_product(&self, e: &mut Emitter) -> Result<Value> {
        let products = e.combine(CombiningKind::Mul, self.lhs.value, self.rhs.value)?;
        let op =
            ReductionOp::create(e.ir, e.location, self.acc.value.ty(e.cx), products, Some(self.acc.value), self.kind)?;
        e.masked(op, self.mask.as_ref().map(|mask| mask.value))
    }

    /// The loop to unroll first: a batch loop, or else one that only one side has, or else a reduced one.
    fn next_loop(&self) -> usize {
        let is_shared = |number: &usize| self.lhs.loops.contains(number) && self.rhs.loops.contains(number);
        let batch = (0..self.space.len()).find(|number| is_shared(number) && self.acc.loops.contains(number));
        let free = || self.lhs.loops.iter().chain(&self.rhs.loops).copied().find(|number| !is_shared(number));
        batch.or_else(free).unwrap_or(0)
    }

    /// Unrolls one loop into smaller contractions.
    fn peel(&self, e: &mut Emitter) -> Result<Value> {
        let number = self.next_loop();
        let result_dim = self.acc.dim_of(number);
        let start = if result_dim.is_some() { e.blank(self.acc.value.ty(e.cx))? } else { self.acc.value };
        (0..self.space[number].size).try_fold(start, |result, iteration| {
            let (lhs, rhs) = (self.lhs.at(e, number, iteration)?, self.rhs.at(e, number, iteration)?);
            let mut acc = self.acc.at(e, number, iteration)?;
            let mask = self.mask.as_ref().map(|mask| e.take(mask.value, Some(number), iteration)).transpose()?;
            acc.value = if result_dim.is_some() { acc.value } else { result };
            let part = self.smaller(e, [lhs, rhs, acc], mask)?;
            result_dim.map_or(Ok(part), |dim| e.put(part, result, dim, iteration))
        })
    }

    fn smaller(&self, e: &mut Emitter, operands: [Operand; 3], mask: Option<Value>) -> Result<Value> {
        let (cx, count, [lhs, rhs, acc]) = (e.cx, self.space.len() - 1, &operands);
        let map = |operand: &Operand| AffineMap::from_dim_positions(cx, count, &operand.loops).map(Attribute::from);
        let iterator =
            |number| if acc.loops.contains(&number) { IteratorType::Parallel } else { IteratorType::Reduction };
        let iterators: Vec<Attribute> = (0..count).map(|number| IteratorType::make(cx, iterator(number))).collect();
        let (ty, maps) = (acc.value.ty(cx), [map(lhs)?, map(rhs)?, map(acc)?]);
        let op = ContractionOp::build(e.ir, e.location, ty, lhs.value, rhs.value, acc.value, &maps, &iterators);
        let op = op.kind(self.kind).finish()?;
        e.masked(op, mask)
    }
}
