//! The elementary functions of a complex number `re + im i`, in real arithmetic.

use stratir_core::define::DefinedOp;
use stratir_core::{Result, Type, Value};
use stratir_dialects::arith::CmpFPredicate::{Oeq, Oge, Ogt, One, Uno};
use stratir_dialects::arith::XOrIOp;

use super::Parts;
use super::division::select;
use crate::support::Formula;

/// What is wanted of the modulus.
#[derive(Clone, Copy)]
pub(super) enum Power {
    One,
    Half,
    MinusHalf,
}

/// A power of the modulus, which is `max * sqrt(1 + (min / max)^2)` so that no square overflows.
pub(super) fn modulus(f: Formula, (re, im): Parts, power: Power) -> Result<Value> {
    let (ty, n) = (re.ty(f.cx), f.non_finite());
    let (one, re, im) = (f.float(ty, 1.0)?, f.absf(re)?, f.absf(im)?);
    let (max, min) = (f.maximumf(re, im)?, f.minimumf(re, im)?);
    let ratio = n.divf(min, max)?;
    let sum = n.addf(n.mulf(ratio, ratio)?, one)?;
    // The ratio is a NaN for two zeros or two infinities, and then either part is the modulus.
    let (usual, fallback) = match power {
        Power::One => (n.mulf(max, n.sqrt(sum)?)?, min),
        Power::Half => {
            let quarter = f.float(ty, 0.25)?;
            (n.mulf(n.sqrt(max)?, n.powf(sum, quarter)?)?, min)
        }
        Power::MinusHalf => {
            let (inverse_root, fallback) = (n.rsqrt(sum)?, n.rsqrt(min)?);
            (n.mulf(n.rsqrt(max)?, n.sqrt(inverse_root)?)?, fallback)
        }
    };
    f.select(n.cmpf(Uno, usual, usual)?, fallback, usual)
}

/// Where `exp(re)` overflows, it is applied in two halves, since the sine or cosine may bring it back in range.
pub(super) fn exp(f: Formula, (re, im): Parts) -> Result<Parts> {
    let ty = re.ty(f.cx);
    let (zero, half, infinity) = (f.float(ty, 0.0)?, f.float(ty, 0.5)?, f.float(ty, f64::INFINITY)?);
    let (whole, root) = (f.exp(re)?, f.exp(f.mulf(re, half)?)?);
    let (cos, sin) = (f.cos(im)?, f.sin(im)?);
    let (overflows, is_real) = (f.cmpf(Oeq, whole, infinity)?, f.strict().cmpf(Oeq, im, zero)?);
    let scaled = |factor| {
        let usual = f.mulf(whole, factor)?;
        f.select(overflows, f.mulf(f.mulf(root, factor)?, root)?, usual)
    };
    Ok((scaled(cos)?, f.select(is_real, zero, scaled(sin)?)?))
}

/// The real part is `expm1(re) cos(im) + (cos(im) - 1)`, which keeps its digits near 0.
pub(super) fn expm1(f: Formula, (re, im): Parts) -> Result<Parts> {
    let (zero, one) = (f.float(re.ty(f.cx), 0.0)?, f.float(re.ty(f.cx), 1.0)?);
    let expm1 = f.expm1(re)?;
    let (exp, sin, cosm1) = (f.addf(expm1, one)?, f.sin(im)?, cos_minus_one(f, im)?);
    let new_re = f.addf(f.mulf(expm1, f.addf(cosm1, one)?)?, cosm1)?;
    Ok((new_re, f.select(f.cmpf(Oeq, im, zero)?, zero, f.mulf(exp, sin)?)?))
}

/// `cos(x) - 1`, which below π/4 is `-x²/2 + x⁴ p(x²)`.
fn cos_minus_one(f: Formula, x: Value) -> Result<Value> {
    /// The minimax coefficients of `p` from the Cephes library, highest first.
    const P: [f64; 7] = [
        4.737_750_796_424_621e-14,
        -1.147_028_484_342_536e-11,
        2.087_675_428_708_152e-9,
        -2.755_731_921_499_979e-7,
        2.480_158_730_157_055e-5,
        -1.388_888_888_888_887_2e-3,
        4.166_666_666_666_666_4e-2,
    ];
    let ty = x.ty(f.cx);
    let (minus_half, minus_one) = (f.float(ty, -0.5)?, f.float(ty, -1.0)?);
    let (far, square) = (f.addf(f.cos(x)?, minus_one)?, f.mulf(x, x)?);
    let fourth = f.mulf(square, square)?;
    let p = P[1..].iter().try_fold(f.float(ty, P[0])?, |sum, &next| f.fma(sum, square, f.float(ty, next)?))?;
    let near = f.strict().addf(f.mulf(fourth, p)?, f.mulf(minus_half, square)?)?;
    f.select(f.cmpf(Oge, square, f.float(ty, 0.61685)?)?, far, near)
}

/// The real part is `log(max) + log1p((min / max)^2) / 2`, of the parts of `1 + z`.
pub(super) fn log1p(f: Formula, (re, im): Parts) -> Result<Parts> {
    let (n, half, one) = (f.non_finite(), f.float(re.ty(f.cx), 0.5)?, f.float(re.ty(f.cx), 1.0)?);
    let shifted = f.addf(re, one)?;
    let (re_size, im_size) = (f.absf(shifted)?, f.absf(im)?);
    let (max, min) = (f.maximumf(re_size, im_size)?, f.minimumf(re_size, im_size)?);
    let max_minus_one = f.select(f.cmpf(Ogt, shifted, im_size)?, re, f.subf(max, one)?)?;
    let (ratio, log_of_max) = (n.divf(min, max)?, f.log1p(max_minus_one)?);
    let usual = n.addf(n.mulf(half, n.log1p(n.mulf(ratio, ratio)?)?)?, log_of_max)?;
    Ok((f.select(n.cmpf(Uno, usual, usual)?, min, usual)?, f.atan2(im, shifted)?))
}

/// `parts` is called where the parts are first needed.
pub(super) fn sqrt(f: Formula, ty: Type, parts: impl FnOnce() -> Result<Parts>) -> Result<Parts> {
    let (zero, half, (re, im)) = (f.float(ty, 0.0)?, f.float(ty, 0.5)?, parts()?);
    let (length, angle) = (modulus(f, (re, im), Power::Half)?, f.mulf(f.atan2(im, re)?, half)?);
    let (cos, sin) = (f.cos(angle)?, f.sin(angle)?);
    // An infinite length times a sine of 0 would be a NaN.
    let is_real = f.cmpf(Oeq, sin, zero)?;
    let mut root = (f.mulf(length, cos)?, f.select(is_real, zero, f.mulf(length, sin)?)?);
    if !f.is_finite() {
        let (infinity, minus_infinity) = (f.float(ty, f64::INFINITY)?, f.float(ty, f64::NEG_INFINITY)?);
        let (nan, im_size) = (f.float(ty, f64::NAN)?, f.absf(im)?);
        let (is_im_infinite, is_im_finite) = (f.cmpf(Oeq, im_size, infinity)?, f.cmpf(One, im_size, infinity)?);
        let (is_far_right, is_far_left) = (f.cmpf(Oeq, re, infinity)?, f.cmpf(Oeq, re, minus_infinity)?);
        root.0 = f.select(f.and(is_far_left, is_im_finite)?, zero, root.0)?;
        root.0 = f.select(f.or(is_im_infinite, is_far_right)?, infinity, root.0)?;
        let signed_infinity = f.copysign(infinity, im)?;
        root.1 = f.select(f.strict().cmpf(Uno, length, length)?, nan, root.1)?;
        root.1 = f.select(f.or(is_im_infinite, is_far_left)?, signed_infinity, root.1)?;
    }
    select(f, f.cmpf(Oeq, length, zero)?, (zero, zero), root)
}

/// `parts` is called where the parts are first needed.
pub(super) fn rsqrt(f: Formula, ty: Type, parts: impl FnOnce() -> Result<Parts>) -> Result<Parts> {
    let (zero, infinity) = (f.float(ty, 0.0)?, f.float(ty, f64::INFINITY)?);
    let (minus_half, nan, (re, im)) = (f.float(ty, -0.5)?, f.float(ty, f64::NAN)?, parts()?);
    let (length, angle) = (modulus(f, (re, im), Power::MinusHalf)?, f.mulf(f.atan2(im, re)?, minus_half)?);
    let (cos, sin) = (f.cos(angle)?, f.sin(angle)?);
    let mut root = (f.mulf(length, cos)?, f.mulf(length, sin)?);
    if !f.is_finite() {
        let minus_one = f.float(ty, -1.0)?;
        let at_infinity = (f.copysign(zero, re)?, f.mulf(minus_one, f.copysign(zero, im)?)?);
        let (re_size, im_size) = (f.absf(re)?, f.absf(im)?);
        let (is_im_infinite, is_re_nan) = (f.cmpf(Oeq, im_size, infinity)?, f.cmpf(Uno, re, re)?);
        let is_re_infinite = f.cmpf(Oeq, re_size, infinity)?;
        root = select(f, f.or(f.and(is_im_infinite, is_re_nan)?, is_re_infinite)?, at_infinity, root)?;
    }
    select(f, f.and(f.cmpf(Oeq, re, zero)?, f.cmpf(Oeq, im, zero)?)?, (infinity, nan), root)
}

/// `sin(re) cosh(im) + cos(re) sinh(im) i`, or `cos(re) cosh(im) - sin(re) sinh(im) i`.
pub(super) fn sin_or_cos(f: Formula, (re, im): Parts, is_sine: bool) -> Result<Parts> {
    let (half, exp) = (f.float(re.ty(f.cx), 0.5)?, f.exp(im)?);
    let (rising, falling, sin, cos) = (f.mulf(half, exp)?, f.divf(half, exp)?, f.sin(re)?, f.cos(re)?);
    let (first, second, of_re, of_im) = if is_sine { (rising, falling, sin, cos) } else { (falling, rising, cos, sin) };
    Ok((f.mulf(f.addf(first, second)?, of_re)?, f.mulf(f.subf(first, second)?, of_im)?))
}

/// `tan(z)` is `-i tanh(iz)`.
pub(super) fn tan(f: Formula, (re, im): Parts) -> Result<Parts> {
    let minus_one = f.float(re.ty(f.cx), -1.0)?;
    let turned = tanh(f, (f.mulf(im, minus_one)?, re), minus_one)?;
    Ok((turned.1, f.mulf(turned.0, minus_one)?))
}

/// `(sinh(2 re) + sin(2 im) i) / (cosh(2 re) + cos(2 im))`, with both halves doubled and written with `expm1`.
pub(super) fn tanh(f: Formula, (re, im): Parts, minus_one: Value) -> Result<Parts> {
    let ty = re.ty(f.cx);
    let (infinity, four, twice) = (f.float(ty, f64::INFINITY)?, f.float(ty, 4.0)?, f.addf(re, re)?);
    let minus_twice = f.mulf(minus_one, twice)?;
    let (rising, falling) = (f.expm1(twice)?, f.expm1(minus_twice)?);
    let (sinh, cos) = (f.subf(rising, falling)?, f.cos(im)?);
    let cos_term = f.mulf(f.mulf(cos, cos)?, four)?;
    let (sin_term, cosh_term) = (f.mulf(four, f.mulf(cos, f.sin(im)?)?)?, f.addf(rising, falling)?);
    let divisor = f.addf(cosh_term, cos_term)?;
    let new_re = f.select(f.cmpf(Oeq, cosh_term, infinity)?, f.copysign(minus_one, re)?, f.divf(sinh, divisor)?)?;
    let new_im = f.divf(sin_term, divisor)?;
    if f.is_finite() {
        return Ok((new_re, new_im));
    }
    let (re_size, zero, nan) = (f.absf(re)?, f.float(ty, 0.0)?, f.float(ty, f64::NAN)?);
    let (is_re_infinite, is_real) = (f.cmpf(Oeq, re_size, infinity)?, f.cmpf(Oeq, im, zero)?);
    let is_re_bounded = f.value(XOrIOp::definition, is_real.ty(f.cx), &[is_re_infinite, f.int_like(is_real, 1)?])?;
    let has_no_angle = f.cmpf(Uno, sin_term, sin_term)?;
    let (is_undefined, is_on_axis) =
        (f.and(has_no_angle, is_re_bounded)?, f.or(is_real, f.and(is_re_infinite, has_no_angle)?)?);
    Ok((f.select(is_undefined, nan, new_re)?, f.select(is_on_axis, zero, new_im)?))
}
