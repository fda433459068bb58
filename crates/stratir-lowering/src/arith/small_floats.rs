//! Floats of at most 8 bits, which LLVM can only store, for `lower-to-llvm`.
//!
//! An op on them computes in f32, which holds each of their values, and rounds the result. The casts work on the bits,
//! and learn a format's limits from the numeric crate.

use smallvec::SmallVec;
use stratir_core::define::{DefinedOp, PatternResult, TypedOp, require};
use stratir_core::{ApFloat, Context, FloatKind, Op, OpState, Result, Type, Value};
use stratir_dialects::arith::CmpFPredicate::{Olt, Uno};
use stratir_dialects::arith::CmpIPredicate::{Eq, Ne, Slt, Ugt, Ult};
use stratir_dialects::arith::{self, ExtFOp, RoundingMode, TruncFOp};
use stratir_dialects::math;

use super::expand::expand;
use crate::support::{Builder, Formula, Patterns, shaped_like};

fn small_kind(cx: &Context, ty: Type) -> Option<FloatKind> {
    let element = ty.element_type(cx);
    element.float_kind(cx).filter(|_| element.bit_width(cx) <= Some(8))
}

/// Whether `op` computes with small floats.
pub(crate) fn is_rewritten(cx: &Context, op: Op) -> bool {
    let only_moves = || op.is::<arith::ConstantOp>(cx) || op.is::<arith::BitcastOp>(cx) || op.is::<arith::SelectOp>(cx);
    matches!(op.name(cx).dialect_name(cx), "arith" | "math")
        && op.operand_types(cx).chain(op.result_types(cx)).any(|ty| small_kind(cx, ty).is_some())
        && !only_moves()
}

pub(crate) fn add_patterns(patterns: &mut Patterns<'_>) {
    patterns.add_rewrite(expand_extension).add_rewrite(expand_truncation).add_rewrite(compute_wider);
}

fn compute_wider(b: &mut Builder, op: Op) -> PatternResult {
    let cx = b.cx;
    require(is_rewritten(cx, op) && !op.is::<ExtFOp>(cx) && !op.is::<TruncFOp>(cx))?;
    let single = Type::float(cx, FloatKind::F32);
    let mut state = OpState::new(op.name(cx), b.location);
    for operand in op.operands(cx) {
        let widened = small_kind(cx, operand.ty(cx)).map(|_| b.formula(op, |f| f.resize_float(operand, single)));
        state.add_operands([widened.unwrap_or(Ok(operand))?]);
    }
    for ty in op.result_types(cx) {
        state.add_results([small_kind(cx, ty).map_or(Ok(ty), |_| shaped_like(cx, ty, single))?]);
    }
    let wider = b.create(state.add_attributes(op.attributes(cx)))?;
    let results = wider.results(cx).zip(op.result_types(cx));
    let results = results.map(|(result, ty)| b.formula(op, |f| f.resize_float(result, ty.element_type(cx))));
    let results = results.collect::<Result<SmallVec<[Value; 2]>>>()?;
    b.replace(op, &results)
}

/// How a small float is encoded. A code is its bits without the sign.
struct Format {
    kind: FloatKind,
    width: u32,
    fraction_bits: u32,
    has_sign: bool,
    /// The exponent and the code of the smallest normal number.
    min_exponent: i64,
    first_normal: i64,
    largest: i64,
}

impl Format {
    fn new(cx: &Context, kind: FloatKind) -> Self {
        let normal = ApFloat::smallest_normal(kind);
        Self {
            kind,
            width: Type::float(cx, kind).bit_width(cx).unwrap_or(8),
            fraction_bits: (normal.bits() as u32).checked_ilog2().unwrap_or(0),
            has_sign: ApFloat::from_f64(kind, -1.0).to_f64() == -1.0,
            min_exponent: (normal.to_f64().to_bits() >> 52) as i64 - 1023,
            first_normal: normal.bits() as i64,
            largest: ApFloat::largest(kind).bits() as i64,
        }
    }

    fn sign_bit(&self) -> i64 {
        i64::from(self.has_sign) << (self.width - 1)
    }

    /// The bits that `value` is converted to.
    fn bits_of(&self, value: f64) -> i64 {
        ApFloat::from_f64(self.kind, value).bits() as i64
    }

    /// The value of the last bit of a number with the smallest exponent.
    fn quantum(&self) -> f64 {
        2f64.powi((self.min_exponent - i64::from(self.fraction_bits)) as i32)
    }

    /// What is added to a normal code, to give the top bits of the f64 with the same value.
    fn offset(&self) -> i64 {
        ((self.min_exponent + 1023) << self.fraction_bits) - self.first_normal
    }

    /// The f64 that has the value of `small`.
    fn decode(&self, f: Formula, small: Value) -> Result<Value> {
        let (cx, double) = (f.cx, Type::float(f.cx, FloatKind::F64));
        let bits = f.resize(f.bitcast(small, Type::integer(cx, self.width))?, 64)?;
        let (int, ty) = (|value| f.int_like(bits, value), shaped_like(cx, small.ty(cx), double)?);
        let code = f.and(bits, int(!self.sign_bit())?)?;
        let normal =
            f.bitcast(f.shl(f.add(code, int(self.offset())?)?, int((52 - self.fraction_bits).into())?)?, double)?;
        let denormal = f.mulf(f.cast(arith::SIToFPOp::definition, code, double)?, f.float(ty, self.quantum())?)?;
        let mut size = f.select(f.cmpi(Ult, code, int(self.first_normal)?)?, denormal, normal)?;
        size = f.select(f.cmpi(Ugt, code, int(self.largest)?)?, f.float(ty, f64::NAN)?, size)?;
        if let Some(infinity) = ApFloat::infinity(self.kind) {
            size = f.select(f.cmpi(Eq, code, int(infinity.bits() as i64)?)?, f.float(ty, f64::INFINITY)?, size)?;
        }
        let value = f.select(f.cmpi(Ne, code, bits)?, f.negf(size)?, size)?;
        if ApFloat::nan(self.kind).is_some_and(|nan| nan.bits() as i64 == self.sign_bit()) {
            return f.select(f.cmpi(Eq, bits, int(self.sign_bit())?)?, f.float(ty, f64::NAN)?, value);
        }
        Ok(value)
    }

    /// The bits of the number that is nearest to the f64 `value`, or even on a tie.
    fn encode(&self, f: Formula, value: Value) -> Result<Value> {
        let (cx, ty, size) = (f.cx, value.ty(f.cx), f.absf(value)?);
        let (long, dropped) = (Type::integer(cx, 64), i64::from(52 - self.fraction_bits));
        let bits = f.bitcast(size, long)?;
        let int = |value| f.int_like(bits, value);
        // With no fraction, the only digit is the leading 1, so a tie goes up.
        let is_odd = if self.fraction_bits == 0 { int(1)? } else { f.and(f.shru(bits, int(dropped)?)?, int(1)?)? };
        let rounded = f.shru(f.add(f.add(bits, int((1 << (dropped - 1)) - 1)?)?, is_odd)?, int(dropped)?)?;
        let normal = f.sub(rounded, int(self.offset())?)?;
        let steps = f.value(math::RoundEvenOp::definition, ty, &[f.divf(size, f.float(ty, self.quantum())?)?])?;
        let denormal = if self.first_normal == 0 { int(0)? } else { f.cast(arith::FPToSIOp::definition, steps, long)? };
        let is_denormal = f.cmpf(Olt, size, f.float(ty, ApFloat::smallest_normal(self.kind).to_f64())?)?;
        let code = f.select(is_denormal, denormal, normal)?;
        let is_negative = f.cmpi(Slt, f.bitcast(value, long)?, int(0)?)?;
        let by_sign =
            |positive: f64| f.select(is_negative, int(self.bits_of(-positive))?, int(self.bits_of(positive))?);
        let negative = if self.has_sign { f.or(code, int(self.sign_bit())?)? } else { int(self.bits_of(f64::NAN))? };
        let mut result = f.select(is_negative, negative, code)?;
        if self.has_sign {
            result = f.select(f.cmpi(Eq, code, int(0)?)?, by_sign(0.0)?, result)?;
        }
        result = f.select(f.cmpi(Ugt, code, int(self.largest)?)?, by_sign(f64::MAX)?, result)?;
        f.resize(f.select(f.cmpf(Uno, value, value)?, int(self.bits_of(f64::NAN))?, result)?, self.width)
    }
}

fn expand_extension(b: &mut Builder, op: ExtFOp) -> PatternResult {
    let (cx, to) = (b.cx, op.result(b.cx, 0).ty(b.cx).element_type(b.cx));
    let Some(kind) = small_kind(cx, op.operand(cx, 0).ty(cx)) else { return b.mismatch("LLVM has no such float") };
    expand(b, op.op(), |f, x| f.strict().resize_float(Format::new(cx, kind).decode(f.strict(), x[0])?, to))
}

fn expand_truncation(b: &mut Builder, op: TruncFOp) -> PatternResult {
    let (cx, to) = (b.cx, op.result(b.cx, 0).ty(b.cx).element_type(b.cx));
    let Some(kind) = small_kind(cx, to) else { return b.mismatch("LLVM has no such float") };
    if op.roundingmode(cx).is_some_and(|mode| mode != RoundingMode::ToNearestEven) {
        return b.mismatch("a float of at most 8 bits can be rounded only to the nearest");
    }
    expand(b, op.op(), |f, x| {
        let f = f.strict();
        f.bitcast(Format::new(cx, kind).encode(f, f.resize_float(x[0], Type::float(cx, FloatKind::F64))?)?, to)
    })
}
