//! Casts from and to bf16, f8E8M0FNU and f4E2M1FN, done on the bits of an f32.

use stratir_core::define::{PatternError, PatternResult, TypedOp};
use stratir_core::{FloatKind, Result, Type, Value};
use stratir_dialects::arith::CmpIPredicate::{Eq, Uge, Ugt};
use stratir_dialects::arith::{CmpFPredicate, ExtFOp, TruncFOp};

use super::expand::expand;
use crate::support::{Builder, Formula, shaped_like};

const FRACTION_BITS: i64 = 23;

pub(super) fn expand_extension(b: &mut Builder, op: ExtFOp) -> PatternResult {
    let cx = b.cx;
    let (from, to) = (op.operand(cx, 0).ty(cx).element_type(cx), op.result(cx, 0).ty(cx).element_type(cx));
    let widen = match from.float_kind(cx) {
        Some(FloatKind::BF16) => bits_of_bf16,
        Some(FloatKind::F8E8M0FNU) => bits_of_e8m0,
        Some(FloatKind::F4E2M1FN) => bits_of_e2m1,
        _ => return Err(PatternError::NoMatch),
    };
    expand(b, op.op(), |f, input| {
        let bits = widen(f, f.bitcast(input[0], Type::integer(cx, f.width(input[0])))?)?;
        f.resize_float(f.bitcast(bits, Type::float(cx, FloatKind::F32))?, to)
    })
}

pub(super) fn expand_truncation(b: &mut Builder, op: TruncFOp) -> PatternResult {
    let (cx, to) = (b.cx, op.result(b.cx, 0).ty(b.cx).element_type(b.cx));
    let narrow = match to.float_kind(cx) {
        Some(FloatKind::F4E2M1FN) => to_e2m1,
        _ if op.roundingmode(cx).is_some() => return b.mismatch("only the default rounding mode can be expanded"),
        Some(FloatKind::BF16) => to_bf16,
        Some(FloatKind::F8E8M0FNU) => to_e8m0,
        _ => return Err(PatternError::NoMatch),
    };
    expand(b, op.op(), |f, input| f.bitcast(narrow(f, f.resize_float(input[0], Type::float(cx, FloatKind::F32))?)?, to))
}

/// Makes integer constants of `width` bits with the shape of `like`.
fn constants(f: Formula, like: Value, width: u32) -> impl Fn(i64) -> Result<Value> {
    move |value| f.int(shaped_like(f.cx, like.ty(f.cx), Type::integer(f.cx, width))?, value)
}

fn bits(f: Formula, single: Value) -> Result<Value> {
    f.bitcast(single, Type::integer(f.cx, 32))
}

fn bits_of_bf16(f: Formula, half: Value) -> Result<Value> {
    f.shl(f.resize(half, 32)?, constants(f, half, 32)(16)?)
}

/// Rounds to the nearest, and to even on a tie, by adding just under or exactly half of the last kept bit.
fn to_bf16(f: Formula, single: Value) -> Result<Value> {
    let (is_nan, word) = (f.strict().cmpf(CmpFPredicate::Une, single, single)?, constants(f, single, 32));
    let (under_half, quiet_nan) = (word(0x7fff)?, constants(f, single, 16)(0x7fc0)?);
    let (sixteen, one, bits) = (word(16)?, word(1)?, bits(f, single)?);
    let bias = f.add(f.and(f.shru(bits, sixteen)?, one)?, under_half)?;
    f.select(is_nan, quiet_nan, f.resize(f.shru(f.add(bits, bias)?, sixteen)?, 16)?)
}

fn bits_of_e8m0(f: Formula, exponent: Value) -> Result<Value> {
    let word = constants(f, exponent, 32);
    let (small_nan, nan, shift) = (f.int_like(exponent, -1)?, word(-1)?, word(FRACTION_BITS)?);
    let bits = f.shl(f.resize(exponent, 32)?, shift)?;
    f.select(f.cmpi(Eq, exponent, small_nan)?, nan, bits)
}

fn to_e8m0(f: Formula, single: Value) -> Result<Value> {
    f.resize(f.shru(bits(f, single)?, constants(f, single, 32)(FRACTION_BITS)?)?, 8)
}

/// The eight magnitudes are 0, 0.5, 1, 1.5, 2, 3, 4 and 6. Each but 0 is 0.5 or 2, with its last two bits added where
/// the exponent of an f32 meets its fraction.
fn bits_of_e2m1(f: Formula, input: Value) -> Result<Value> {
    let (nibble, word) = (constants(f, input, 4), constants(f, input, 32));
    let (zero, one, two, four) = (nibble(0)?, nibble(1)?, nibble(2)?, nibble(4)?);
    let (magnitude, shift) = (f.and(input, nibble(7)?)?, word(20)?);
    let last_two = f.shl(magnitude, two)?;
    let step = f.shl(f.resize(f.select(f.cmpi(Eq, magnitude, one)?, zero, last_two)?, 32)?, shift)?;
    let (no_bits, bits_of_two, bits_of_half) = (word(0)?, word(0x4000_0000)?, word(0x3f00_0000)?);
    let base = f.select(f.cmpi(Uge, magnitude, four)?, bits_of_two, bits_of_half)?;
    let base = f.select(f.cmpi(Eq, magnitude, zero)?, no_bits, base)?;
    let (sign_bit, first_negative) = (word(i32::MIN.into())?, nibble(-8)?);
    let sign = f.select(f.cmpi(Uge, input, first_negative)?, sign_bit, no_bits)?;
    f.add(f.add(step, base)?, sign)
}

/// Counts the midpoints between the eight magnitudes that the input is past. A tie goes to the even one.
fn to_e2m1(f: Formula, single: Value) -> Result<Value> {
    let (word, bits) = (constants(f, single, 32), bits(f, single)?);
    let magnitude = f.and(bits, word(i32::MAX.into())?)?;
    let sign = f.shl(f.resize(f.shru(bits, word(31)?)?, 4)?, constants(f, single, 4)(3)?)?;
    [0.25f32, 0.75, 1.25, 1.75, 2.5, 3.5, 5.0].iter().enumerate().try_fold(sign, |sum, (below, midpoint)| {
        let is_past = f.cmpi(if below % 2 == 0 { Ugt } else { Uge }, magnitude, word(midpoint.to_bits().into())?)?;
        f.add(sum, f.resize(is_past, 4)?)
    })
}
