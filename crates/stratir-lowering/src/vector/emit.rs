//! Making `vector` ops, and the shapes of unrolling that several lowerings share.

use stratir_core::define::{PatternResult, TypedOp, require};
use stratir_core::limits::with_stack;
use stratir_core::{Attribute, BlockPosition, Context, DYNAMIC, Error, InsertionPoint, Ir, Op, Result, Type, Value};
use stratir_dialects::arith::*;
use stratir_dialects::internal::shape::*;
use stratir_dialects::internal::{enclosing_mask, identity};
use stratir_dialects::vector::*;

use crate::emit::{Emitter, emit, replace_results};

/// How many pieces one op may be unrolled into.
const MAX_UNROLLED: i64 = 1 << 16;

/// The most dimensions that a vector may have to be unrolled. Each costs a round of ops whose types list the rest.
const MAX_UNROLLED_RANK: usize = 64;

/// How many pieces unrolling `op` along `dims` gives. Scalable dimensions do not match, and too many are an error.
pub(super) fn unrolled(cx: &Context, op: Op, dims: &[Dim]) -> PatternResult<i64> {
    require(dims.iter().all(|dim| !dim.is_scalable))?;
    if dims.len() > MAX_UNROLLED_RANK {
        return Err(op
            .op_error(cx, format!("would be unrolled along more than {MAX_UNROLLED_RANK} dimensions"))
            .into());
    }
    let too_many = || op.op_error(cx, format!("would be unrolled into more than {MAX_UNROLLED} pieces")).into();
    let count = dims.iter().try_fold(1i64, |count, dim| count.checked_mul(dim.size));
    count.filter(|&count| count <= MAX_UNROLLED).ok_or_else(too_many)
}

/// Matches a vector of several dimensions whose first is fixed, if unrolling it down to rows is within the limit.
pub(super) fn require_rows(cx: &Context, op: Op, vector: impl Typed) -> PatternResult {
    let dims = dims(cx, vector);
    require(dims.len() > 1 && !dims[0].is_scalable)?;
    let leading = &dims[..dims.len() - 1];
    unrolled(cx, op, &leading[..leading.iter().take_while(|dim| !dim.is_scalable).count()]).map(drop)
}

/// The type of one entry of the first dimension, which is a scalar for a vector of one dimension.
pub(super) fn row_type(cx: &Context, vector: impl Typed) -> Result<Type> {
    part_type(cx, vector, 1).ok_or_else(|| Error::new("a vector without dimensions has no rows"))
}

/// The mask of the `vector.mask` around `op`.
pub(super) fn outer_mask(cx: &Context, op: Op) -> Option<Value> {
    enclosing_mask(cx, op).map(|masking| masking.mask(cx))
}

/// Replaces an op, and the `vector.mask` around it if there is one. `build` is given that mask.
pub(super) fn replace_maskable<'c>(
    ir: &mut Ir<'c>,
    op: Op,
    build: impl FnOnce(&mut Emitter<'_, 'c>, Option<Value>) -> Result<Value>,
) -> PatternResult {
    let cx = ir.context();
    replace_results(ir, enclosing_mask(cx, op).map_or(op, |masking| *masking), |e| {
        e.location = op.location(cx);
        Ok([build(e, outer_mask(cx, op))?])
    })
}

impl<'c> Emitter<'_, 'c> {
    pub(super) fn extract(&mut self, vector: Value, position: &[i64]) -> Result<Value> {
        Ok(emit!(self, ExtractOp(vector, &[], position)))
    }

    pub(super) fn extract_optional(&mut self, vector: Option<Value>, row: i64) -> Result<Option<Value>> {
        vector.map(|vector| self.extract(vector, &[row])).transpose()
    }

    pub(super) fn extract_dynamic(&mut self, vector: Value, index: Value) -> Result<Value> {
        Ok(emit!(self, ExtractOp(vector, &[index], &[DYNAMIC])))
    }

    pub(super) fn insert(&mut self, part: Value, vector: Value, position: &[i64]) -> Result<Value> {
        Ok(emit!(self, InsertOp(part, vector, &[], position)))
    }

    pub(super) fn broadcast(&mut self, ty: Type, source: Value) -> Result<Value> {
        Ok(emit!(self, BroadcastOp(ty, source)))
    }

    pub(super) fn shape_cast(&mut self, dims: &[Dim], source: Value) -> Result<Value> {
        let ty = vector_type(self.cx, dims, element(self.cx, source))?;
        Ok(emit!(self, ShapeCastOp(ty, source)))
    }

    /// Dimension `i` of the result is dimension `order[i]` of `source`. If that changes nothing, no op is made.
    pub(super) fn transpose(&mut self, source: Value, order: &[usize]) -> Result<Value> {
        if order.is_sorted() {
            return Ok(source);
        }
        let (cx, before) = (self.cx, dims(self.cx, source));
        let ty = vector_type(cx, &order.iter().map(|&dim| before[dim]).collect::<Dims>(), element(cx, source))?;
        let permutation: Sizes = order.iter().map(|&dim| dim as i64).collect();
        Ok(emit!(self, TransposeOp(ty, source, &permutation)))
    }

    pub(super) fn extract_slice(&mut self, source: Value, offsets: &[i64], sizes: &[i64]) -> Result<Value> {
        let (cx, mut dims) = (self.cx, dims(self.cx, source));
        dims.iter_mut().zip(sizes).for_each(|(dim, &size)| dim.size = size);
        let (ty, strides) = (vector_type(cx, &dims, element(cx, source))?, unit_strides(cx, sizes.len()));
        Ok(emit!(self, ExtractStridedSliceOp(ty, source, &attributes(cx, offsets), &attributes(cx, sizes), &strides)))
    }

    pub(super) fn insert_slice(&mut self, part: Value, vector: Value, offsets: &[i64]) -> Result<Value> {
        let (offsets, strides) = (attributes(self.cx, offsets), unit_strides(self.cx, rank(self.cx, part)));
        Ok(emit!(self, InsertStridedSliceOp(part, vector, &offsets, &strides)))
    }

    /// The number of elements along a dimension, at run time.
    pub(super) fn dim_size(&mut self, dim: Dim) -> Result<Value> {
        let size = self.index(dim.size)?;
        if !dim.is_scalable {
            return Ok(size);
        }
        let scale = emit!(self, VectorScaleOp());
        Ok(emit!(self, MulIOp(size, scale)))
    }

    /// Overwrites each row of `vector` with what `row` makes for its number.
    pub(super) fn fill_rows(
        &mut self,
        vector: Value,
        mut row: impl FnMut(&mut Self, i64) -> Result<Value>,
    ) -> Result<Value> {
        (0..shape(self.cx, vector)[0]).try_fold(vector, |vector, number| {
            let row = row(self, number)?;
            self.insert(row, vector, &[number])
        })
    }

    /// [`fill_rows`](Self::fill_rows) of poison.
    pub(super) fn of_rows(&mut self, ty: Type, row: impl FnMut(&mut Self, i64) -> Result<Value>) -> Result<Value> {
        let poison = self.poison(ty)?;
        self.fill_rows(poison, row)
    }

    /// The part of `vector` that has `position` in dimension `dim`, or all of it if there is no such dimension.
    pub(super) fn take(&mut self, vector: Value, dim: Option<usize>, position: i64) -> Result<Value> {
        let Some(dim) = dim else { return Ok(vector) };
        if dim == 0 {
            return self.extract(vector, &[position]);
        }
        let mut rest = dims(self.cx, vector);
        rest.remove(dim);
        let blank = self.blank(vector_type(self.cx, &rest, element(self.cx, vector))?)?;
        self.fill_rows(blank, |e, row| {
            let row = e.extract(vector, &[row])?;
            with_stack(|| e.take(row, Some(dim - 1), position))
        })
    }

    /// The inverse of [`take`](Self::take).
    pub(super) fn put(&mut self, part: Value, vector: Value, dim: usize, position: i64) -> Result<Value> {
        if dim == 0 {
            return self.insert(part, vector, &[position]);
        }
        (0..shape(self.cx, vector)[0]).try_fold(vector, |vector, number| {
            let (row, part) = (self.extract(vector, &[number])?, self.extract(part, &[number])?);
            let row = with_stack(|| self.put(part, row, dim - 1, position))?;
            self.insert(row, vector, &[number])
        })
    }

    /// Puts a new op into a `vector.mask`, if there is a mask, and gives the result.
    pub(super) fn masked(&mut self, op: impl TypedOp, mask: Option<Value>) -> Result<Value> {
        let (cx, op) = (self.cx, op.op());
        let result = op.result(cx, 0);
        let Some(mask) = mask else { return Ok(result) };
        let masking = MaskOp::create(self.ir, self.location, &[result.ty(cx)], mask, None)?;
        let block = self.ir.create_block(BlockPosition::End(masking.mask_region(cx)), [])?;
        self.ir.move_op(op, InsertionPoint::End(block))?;
        self.at(InsertionPoint::End(block), |e| YieldOp::create(e.ir, e.location, &[result]))?;
        Ok(masking.op().result(cx, 0))
    }

    /// `on` where the mask is set or there is none, and else `off`.
    pub(super) fn select(&mut self, mask: Option<Value>, on: Value, off: Value) -> Result<Value> {
        mask.map_or(Ok(on), |mask| Ok(emit!(self, SelectOp(mask, on, off))))
    }

    /// One step of a reduction.
    pub(super) fn combine(&mut self, kind: CombiningKind, lhs: Value, rhs: Value) -> Result<Value> {
        let is_float = element(self.cx, lhs).is_float(self.cx);
        Ok(match kind {
            CombiningKind::Add if is_float => emit!(self, AddFOp(lhs, rhs)),
            CombiningKind::Add => emit!(self, AddIOp(lhs, rhs)),
            CombiningKind::Mul if is_float => emit!(self, MulFOp(lhs, rhs)),
            CombiningKind::Mul => emit!(self, MulIOp(lhs, rhs)),
            CombiningKind::MinUI => emit!(self, MinUIOp(lhs, rhs)),
            CombiningKind::MinSI => emit!(self, MinSIOp(lhs, rhs)),
            CombiningKind::MinNumF => emit!(self, MinNumFOp(lhs, rhs)),
            CombiningKind::MaxUI => emit!(self, MaxUIOp(lhs, rhs)),
            CombiningKind::MaxSI => emit!(self, MaxSIOp(lhs, rhs)),
            CombiningKind::MaxNumF => emit!(self, MaxNumFOp(lhs, rhs)),
            CombiningKind::And => emit!(self, AndIOp(lhs, rhs)),
            CombiningKind::Or => emit!(self, OrIOp(lhs, rhs)),
            CombiningKind::Xor => emit!(self, XOrIOp(lhs, rhs)),
            CombiningKind::MaximumF => emit!(self, MaximumFOp(lhs, rhs)),
            CombiningKind::MinimumF => emit!(self, MinimumFOp(lhs, rhs)),
            _ => return Err(unknown_kind()),
        })
    }
}

#[cold]
pub(super) fn unknown_kind() -> Error {
    Error::new("a reduction of this kind cannot be lowered")
}

/// The scalar of type `ty` that a reduction can start from.
pub(super) fn neutral(cx: &Context, kind: CombiningKind, ty: Type) -> Result<Attribute> {
    let same = match kind {
        CombiningKind::Add if ty.is_float(cx) => AtomicRMWKind::AddF,
        CombiningKind::Mul if ty.is_float(cx) => AtomicRMWKind::MulF,
        CombiningKind::Add | CombiningKind::Or | CombiningKind::Xor | CombiningKind::MaxUI => AtomicRMWKind::AddI,
        CombiningKind::Mul => AtomicRMWKind::MulI,
        CombiningKind::And | CombiningKind::MinUI => AtomicRMWKind::AndI,
        CombiningKind::MinSI => AtomicRMWKind::MinS,
        CombiningKind::MaxSI => AtomicRMWKind::MaxS,
        // Either NaN will do, and these are the ones that MLIR prints.
        CombiningKind::MinNumF => AtomicRMWKind::MaxNumF,
        CombiningKind::MaxNumF => AtomicRMWKind::MinNumF,
        CombiningKind::MinimumF => AtomicRMWKind::MinimumF,
        CombiningKind::MaximumF => AtomicRMWKind::MaximumF,
        _ => return Err(unknown_kind()),
    };
    identity(cx, same, ty).ok_or_else(|| Error::new("a reduction does not suit the type of its elements"))
}

/// Whether `arith` ops take the elements of a type. They do not take integers with a sign.
pub(super) fn is_arithmetic(cx: &Context, typed: impl Typed) -> bool {
    element(cx, typed).is_signless_int_or_index(cx) || element(cx, typed).is_float(cx)
}

fn attributes(cx: &Context, values: &[i64]) -> Vec<Attribute> {
    values.iter().map(|&value| Attribute::i64(cx, value)).collect()
}

fn unit_strides(cx: &Context, count: usize) -> Vec<Attribute> {
    vec![Attribute::i64(cx, 1); count]
}
