//! `convert-complex-to-standard`: ops on complex numbers as arith and math on their parts.

use stratir_core::define::{DefinedOp, TypedOp};
use stratir_core::{Result, Type, Value};
use stratir_dialects::arith::CmpFPredicate::{self, Oeq, Ogt, Ole, Olt, Une};
use stratir_dialects::arith::SIToFPOp;
use stratir_dialects::complex::*;
use stratir_passes::conversion::ConversionTarget;

use super::functions::{self, Power, modulus};
use super::{Parts, Range, division};
use crate::support::{Formula, OpKind, Patterns};

pub(crate) fn target<'t>() -> ConversionTarget<'t> {
    let mut target = ConversionTarget::new();
    target.legal_dialect("arith").legal_dialect("math").legal_op::<CreateOp>().legal_op::<ReOp>().legal_op::<ImOp>();
    target
}

/// Adds a pattern that gives the result from the operands.
fn add<T: TypedOp>(patterns: &mut Patterns<'_>, build: impl Fn(Formula, &[Value]) -> Result<Value> + 'static) {
    patterns.add_rewrite(move |b, op: T| {
        let operands = op.op().operands(b.cx).to_vec();
        let result = b.formula(op.op(), |f| build(f, &operands))?;
        b.replace(op, &[result])
    });
}

/// Adds a pattern that gives the parts of the result from those of the only operand.
fn add_function<T: TypedOp>(patterns: &mut Patterns<'_>, build: fn(Formula, Parts) -> Result<Parts>) {
    add::<T>(patterns, move |f, z| create(f, build(f, parts(f, z[0])?)?));
}

pub(crate) fn add_patterns(patterns: &mut Patterns<'_>, range: Range) {
    add::<AbsOp>(patterns, |f, z| modulus(f, parts(f, z[0])?, Power::One));
    add::<AngleOp>(patterns, |f, z| angle(f, z[0]));
    add::<AddOp>(patterns, |f, z| by_parts(f, z, |f, x, y| f.addf(x, y)));
    add::<SubOp>(patterns, |f, z| by_parts(f, z, |f, x, y| f.subf(x, y)));
    add::<MulOp>(patterns, |f, z| {
        let ((a, b), (c, d)) = (parts(f, z[0])?, parts(f, z[1])?);
        create(f, (f.subf(f.mulf(a, c)?, f.mulf(b, d)?)?, f.addf(f.mulf(b, c)?, f.mulf(a, d)?)?))
    });
    add::<DivOp>(patterns, move |f, z| create(f, division::divide(f, range, parts(f, z[0])?, parts(f, z[1])?)?));
    add::<EqualOp>(patterns, |f, z| compare(f, z, Oeq).and_then(|(re, im)| f.and(re, im)));
    add::<NotEqualOp>(patterns, |f, z| compare(f, z, Une).and_then(|(re, im)| f.or(re, im)));
    add::<LogOp>(patterns, |f, z| create(f, (f.log(abs(f, z[0])?)?, angle(f, z[0])?)));
    add::<SqrtOp>(patterns, |f, z| create(f, functions::sqrt(f, element(f, z[0]), || parts(f, z[0]))?));
    add::<RsqrtOp>(patterns, |f, z| create(f, functions::rsqrt(f, element(f, z[0]), || parts(f, z[0]))?));
    add::<SignOp>(patterns, |f, z| sign(f, z[0]));
    add::<Atan2Op>(patterns, |f, z| atan2(f, z[0], z[1]));
    add::<PowOp>(patterns, |f, z| power(f, z[0], parts(f, z[1])?));
    add::<PowiOp>(patterns, |f, z| {
        let ty = element(f, z[0]);
        let exponent = create(f, (f.value(SIToFPOp::definition, ty, &[z[1]])?, f.float(ty, 0.0)?))?;
        apply(f, PowOp::definition, &[z[0], exponent])
    });
    add_function::<NegOp>(patterns, |f, (re, im)| Ok((f.strict().negf(re)?, f.strict().negf(im)?)));
    add_function::<ConjOp>(patterns, |f, (re, im)| Ok((re, f.strict().negf(im)?)));
    add_function::<ExpOp>(patterns, functions::exp);
    add_function::<Expm1Op>(patterns, functions::expm1);
    add_function::<Log1pOp>(patterns, functions::log1p);
    add_function::<SinOp>(patterns, |f, z| functions::sin_or_cos(f, z, true));
    add_function::<CosOp>(patterns, |f, z| functions::sin_or_cos(f, z, false));
    add_function::<TanOp>(patterns, functions::tan);
    add_function::<TanhOp>(patterns, |f, z| functions::tanh(f, z, f.float(z.0.ty(f.cx), -1.0)?));
}

/// MLIR has no lowering for `complex.bitcast`. The real part is the low half, as it is in little-endian memory.
pub(crate) fn add_bitcast(patterns: &mut Patterns<'_>) {
    patterns.add_rewrite(|b, op: BitcastOp| {
        let (cx, input, to) = (b.cx, op.operand(b.cx), op.to_value(b.cx).ty(b.cx));
        let part = to.complex_element(cx).or(input.ty(cx).complex_element(cx));
        let whole = if to.is_complex(cx) { input.ty(cx) } else { to };
        let is_plain = |ty: &Type| ty.is_float(cx) || ty.is_signless_integer(cx);
        let Some(part) = part.filter(|part| is_plain(part) && is_plain(&whole)) else {
            return b.mismatch("its integers have a sign");
        };
        let width = part.bit_width(cx).unwrap_or(0);
        let result = b.formula(op.op(), |f| {
            let bits = |value| f.bitcast(value, Type::integer(cx, f.width(value)));
            let shift = f.int(Type::integer(cx, 2 * width), width.into())?;
            if to.is_complex(cx) {
                let (both, half) = (bits(input)?, |bits| f.bitcast(f.resize(bits, width)?, part));
                return create(f, (half(both)?, half(f.shru(both, shift)?)?));
            }
            let ((re, im), widen) = (parts(f, input)?, |part| f.resize(bits(part)?, 2 * width));
            f.bitcast(f.or(widen(re)?, f.shl(widen(im)?, shift)?)?, to)
        })?;
        b.replace(op, &[result])
    });
}

fn element(f: Formula, z: Value) -> Type {
    z.ty(f.cx).complex_element(f.cx).unwrap_or(z.ty(f.cx))
}

fn part(f: Formula, kind: OpKind, z: Value) -> Result<Value> {
    f.strict().value(kind, element(f, z), &[z])
}

fn parts(f: Formula, z: Value) -> Result<Parts> {
    Ok((part(f, ReOp::definition, z)?, part(f, ImOp::definition, z)?))
}

fn create(f: Formula, (re, im): Parts) -> Result<Value> {
    f.value(CreateOp::definition, Type::complex(f.cx, re.ty(f.cx))?, &[re, im])
}

/// Makes an op on complex numbers, which is converted in turn.
fn apply(f: Formula, kind: OpKind, operands: &[Value]) -> Result<Value> {
    f.value(kind, operands[0].ty(f.cx), operands)
}

fn abs(f: Formula, z: Value) -> Result<Value> {
    f.value(AbsOp::definition, element(f, z), &[z])
}

fn angle(f: Formula, z: Value) -> Result<Value> {
    parts(f, z).and_then(|(re, im)| f.atan2(im, re))
}

fn by_parts(f: Formula, z: &[Value], combine: fn(Formula, Value, Value) -> Result<Value>) -> Result<Value> {
    let combined = |kind| combine(f, part(f, kind, z[0])?, part(f, kind, z[1])?);
    create(f, (combined(ReOp::definition)?, combined(ImOp::definition)?))
}

fn compare(f: Formula, z: &[Value], predicate: CmpFPredicate) -> Result<Parts> {
    let (x, y) = (parts(f, z[0])?, parts(f, z[1])?);
    Ok((f.cmpf(predicate, x.0, y.0)?, f.cmpf(predicate, x.1, y.1)?))
}

fn sign(f: Formula, z: Value) -> Result<Value> {
    let ((re, im), zero) = (parts(f, z)?, f.float(element(f, z), 0.0)?);
    let (is_zero, length) = (f.and(f.strict().cmpf(Oeq, re, zero)?, f.strict().cmpf(Oeq, im, zero)?)?, abs(f, z)?);
    f.select(is_zero, z, create(f, (f.divf(re, length)?, f.divf(im, length)?))?)
}

/// `-i log((x + iy) / sqrt(x² + y²))`.
fn atan2(f: Formula, y: Value, x: Value) -> Result<Value> {
    let (ty, mul) = (element(f, x), |a, b| apply(f, MulOp::definition, &[a, b]));
    let length = apply(f, SqrtOp::definition, &[apply(f, AddOp::definition, &[mul(x, x)?, mul(y, y)?])?])?;
    let zero = f.float(ty, 0.0)?;
    let point = apply(f, AddOp::definition, &[x, mul(create(f, (zero, f.float(ty, 1.0)?))?, y)?])?;
    let log = apply(f, LogOp::definition, &[apply(f, DivOp::definition, &[point, length])?])?;
    mul(create(f, (zero, f.float(ty, -1.0)?))?, log)
}

/// `z` to the power of `c + di`, in polar form, and then the cases in which that multiplies 0 by an infinity.
fn power(f: Formula, z: Value, (c, d): Parts) -> Result<Value> {
    let (ty, (a, b), length) = (element(f, z), parts(f, z)?, abs(f, z)?);
    let (raised, minus_d, angle) = (f.powf(length, c)?, f.negf(d)?, f.atan2(b, a)?);
    let (scale, log) = (f.mulf(raised, f.exp(f.mulf(minus_d, angle)?)?)?, f.log(length)?);
    let turn = f.addf(f.mulf(c, angle)?, f.mulf(d, log)?)?;
    let (cos, sin) = (f.cos(turn)?, f.sin(turn)?);
    let (infinity, zero, one) = (f.float(ty, f64::INFINITY)?, f.float(ty, 0.0)?, f.float(ty, 1.0)?);
    let (complex_one, complex_zero) = (create(f, (one, zero))?, create(f, (zero, zero))?);
    let complex_infinity = create(f, (infinity, zero))?;
    let is_zero = |value| f.cmpf(Oeq, value, zero);
    let (is_base_zero, is_exponent_real, is_c_zero, is_base_real) =
        (is_zero(length)?, is_zero(d)?, is_zero(c)?, is_zero(b)?);
    let is_c_natural = f.cmpf(Ole, zero, c)?;
    let usual = (f.mulf(scale, cos)?, f.mulf(scale, sin)?);
    let (of_zero, usual) = (f.select(is_c_zero, complex_one, complex_zero)?, create(f, usual)?);
    let mut result = f.select(f.and(f.and(is_base_zero, is_exponent_real)?, is_c_natural)?, of_zero, usual)?;
    result = f.select(f.and(is_c_zero, is_exponent_real)?, complex_one, result)?;
    result = f.select(f.and(f.cmpf(Oeq, a, one)?, is_base_real)?, complex_one, result)?;
    let is_base_infinite = f.and(f.cmpf(Oeq, a, infinity)?, is_base_real)?;
    for (sign, limit) in [(Ogt, complex_infinity), (Olt, complex_zero)] {
        result = f.select(f.and(is_base_infinite, f.and(is_exponent_real, f.cmpf(sign, c, zero)?)?)?, limit, result)?;
    }
    Ok(result)
}
