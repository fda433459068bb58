//! Folds. As in MLIR, the transcendental functions fold only for `f32` and `f64`, and mostly ask the host's C library.

use stratir_core::define::Folded;
use stratir_core::{ApFloat, ApInt, Attribute, FloatKind, Ir, Op};
use stratir_numeric::RoundingMode;

use crate::common::constant_folding::{fold_binary, fold_unary, uniform};
use crate::common::matchers::uniform_float;

/// Each step of a power multiplies at the full width, so time grows with its cube. Wider powers are left alone.
const MAX_POWER_WIDTH: u32 = 4096;

/// Defines fold hooks from functions on elements.
macro_rules! folds {
    ($fold:ident, $select:expr; $($name:ident: $function:expr;)*) => {$(
        pub(super) fn $name(ir: &mut Ir<'_>, op: Op, constants: &[Option<Attribute>]) -> Option<Folded> {
            $fold(ir, $select(constants), op.result(ir, 0).ty(ir), $function).map(Folded::from)
        }
    )*};
}

fn first(constants: &[Option<Attribute>]) -> Option<Attribute> {
    constants[0]
}

/// Applies whichever function has the type of the operands.
fn on_host<const N: usize>(
    operands: [ApFloat; N],
    single: impl Fn([f32; N]) -> f32,
    double: impl Fn([f64; N]) -> f64,
) -> Option<ApFloat> {
    let kind = operands[0].kind();
    let bits = match kind {
        FloatKind::F32 => single(operands.map(|x| f32::from_bits(x.bits() as u32))).to_bits().into(),
        FloatKind::F64 => double(operands.map(|x| f64::from_bits(x.bits() as u64))).to_bits().into(),
        _ => return None,
    };
    Some(ApFloat::from_bits(kind, bits))
}

fn host(single: fn(f32) -> f32, double: fn(f64) -> f64) -> impl Fn(ApFloat) -> Option<ApFloat> {
    move |x| on_host([x], |[x]| single(x), |[x]| double(x))
}

/// For what `std` lacks, or computes from a formula of its own. An `f32` goes by way of `f64`, to round well.
fn by_double(double: fn(f64) -> f64) -> impl Fn(ApFloat) -> Option<ApFloat> {
    move |x| on_host([x], |[x]| double(x.into()) as f32, |[x]| double(x))
}

fn unless_negative(function: impl Fn(ApFloat) -> Option<ApFloat>) -> impl Fn(ApFloat) -> Option<ApFloat> {
    move |x| if x.is_negative() { None } else { function(x) }
}

fn rounded(mode: RoundingMode) -> impl Fn(ApFloat) -> Option<ApFloat> {
    move |x| Some(x.round_to_integral(mode).value())
}

fn count(bits: fn(&ApInt) -> u32) -> impl Fn(ApInt) -> Option<ApInt> {
    move |x| Some(ApInt::from_u64(x.width(), bits(&x).into()))
}

folds! {
    fold_unary, first;
    absf: |x: ApFloat| Some(x.abs());
    ceil: rounded(RoundingMode::TowardPositive);
    floor: rounded(RoundingMode::TowardNegative);
    roundeven: rounded(RoundingMode::NearestTiesToEven);
    round: host(f32::round, f64::round);
    trunc: host(f32::trunc, f64::trunc);
    sqrt: unless_negative(host(f32::sqrt, f64::sqrt));
    exp: host(f32::exp, f64::exp);
    exp2: host(f32::exp2, f64::exp2);
    expm1: host(f32::exp_m1, f64::exp_m1);
    log: unless_negative(host(f32::ln, f64::ln));
    log2: unless_negative(host(f32::log2, f64::log2));
    log10: unless_negative(host(f32::log10, f64::log10));
    log1p: |x: ApFloat| host(f32::ln_1p, f64::ln_1p)(x).filter(|_| (x.to_f64() + 1.0).is_sign_positive());
    erf: by_double(libm::erf);
    erfc: by_double(libm::erfc);
    sin: host(f32::sin, f64::sin);
    cos: host(f32::cos, f64::cos);
    tan: host(f32::tan, f64::tan);
    asin: host(f32::asin, f64::asin);
    acos: host(f32::acos, f64::acos);
    atan: host(f32::atan, f64::atan);
    sinh: host(f32::sinh, f64::sinh);
    cosh: host(f32::cosh, f64::cosh);
    tanh: host(f32::tanh, f64::tanh);
    asinh: by_double(libm::asinh);
    acosh: by_double(libm::acosh);
    atanh: by_double(libm::atanh);
    absi: |x: ApInt| Some(x.wrapping_abs());
    ctlz: count(ApInt::leading_zeros);
    cttz: count(ApInt::trailing_zeros);
    ctpop: count(ApInt::count_ones);
}

folds! {
    fold_binary, std::convert::identity;
    atan2: angle;
    copysign: |x: ApFloat, sign| Some(x.copysign(sign));
    powf: |x, y| on_host([x, y], |[x, y]| x.powf(y), |[x, y]| x.powf(y));
    ipowi: integer_power;
}

fn angle(y: ApFloat, x: ApFloat) -> Option<ApFloat> {
    // The dialect defines the angle of the origin as NaN, where C has 0 or pi.
    if y.is_zero() && x.is_zero() {
        return ApFloat::nan(y.kind());
    }
    on_host([y, x], |[y, x]| y.atan2(x), |[y, x]| y.atan2(x))
}

fn integer_power(base: ApInt, power: ApInt) -> Option<ApInt> {
    let width = Some(base.width()).filter(|&width| width <= MAX_POWER_WIDTH)?;
    if power.is_negative() && !base.is_one() && !base.is_all_ones() {
        return (!base.is_zero()).then(|| ApInt::zero(width));
    }
    // For 1 and -1 only the lowest bit of the power matters, so a negative one can be read as unsigned.
    Some((0..power.active_bits()).rev().fold(ApInt::one(width), |result, bit| {
        let square = result.wrapping_mul(&result);
        if power.bit(bit) { square.wrapping_mul(&base) } else { square }
    }))
}

macro_rules! classifications {
    ($($name:ident: $test:ident;)*) => {$(
        pub(super) fn $name(ir: &mut Ir<'_>, op: Op, constants: &[Option<Attribute>]) -> Option<Folded> {
            let answer = uniform_float(ir, constants[0])?.$test();
            uniform(ir, op.result(ir, 0).ty(ir), ApInt::from_bool(answer)).map(Folded::from)
        }
    )*};
}

classifications! {
    isfinite: is_finite;
    isinf: is_infinite;
    isnan: is_nan;
    isnormal: is_normal;
}
