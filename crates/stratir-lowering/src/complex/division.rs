//! Dividing `a + bi` by `c + di`.

use stratir_core::{Result, Value};
use stratir_dialects::arith::CmpFPredicate::{Oeq, Olt, One, Ord, Uno};

use super::{Parts, Range};
use crate::support::Formula;

pub(super) fn divide(f: Formula, range: Range, (a, b): Parts, (c, d): Parts) -> Result<Parts> {
    if range == Range::Improved {
        return divide_with_care(f, (a, b), (c, d));
    }
    let norm = f.addf(f.mulf(c, c)?, f.mulf(d, d)?)?;
    let re = f.addf(f.mulf(a, c)?, f.mulf(b, d)?)?;
    let im = f.subf(f.mulf(b, c)?, f.mulf(a, d)?)?;
    Ok((f.divf(re, norm)?, f.divf(im, norm)?))
}

/// Smith's method, which scales by the larger part of the divisor, and then the cases of annex G of the C standard.
fn divide_with_care(f: Formula, (a, b): Parts, (c, d): Parts) -> Result<Parts> {
    let (s, ty) = (f.strict(), a.ty(f.cx));
    let ratio = f.divf(c, d)?;
    let scale = f.addf(d, f.mulf(ratio, c)?)?;
    let by_d = (f.divf(f.addf(f.mulf(a, ratio)?, b)?, scale)?, f.divf(f.subf(f.mulf(b, ratio)?, a)?, scale)?);
    let ratio = f.divf(d, c)?;
    let scale = f.addf(c, f.mulf(ratio, d)?)?;
    let by_c = (f.divf(f.addf(a, f.mulf(b, ratio)?)?, scale)?, f.divf(f.subf(b, f.mulf(a, ratio)?)?, scale)?);

    let zero = f.float(ty, 0.0)?;
    let size_and_test = |part: Value, against: Value| -> Result<_> {
        let size = f.absf(part)?;
        Ok((size, s.cmpf(Oeq, size, against)?))
    };
    // A number over zero is infinite.
    let ((c_size, is_c_zero), (d_size, is_d_zero)) = (size_and_test(c, zero)?, size_and_test(d, zero)?);
    let is_number = f.or(s.cmpf(Ord, a, zero)?, s.cmpf(Ord, b, zero)?)?;
    let is_over_zero = f.and(is_number, f.and(is_c_zero, is_d_zero)?)?;
    let infinity = f.float(ty, f64::INFINITY)?;
    let signed_infinity = s.copysign(infinity, c)?;
    let over_zero = (f.mulf(signed_infinity, a)?, f.mulf(signed_infinity, b)?);

    // So is an infinite one over a finite one.
    let are_finite = |x, y| f.and(s.cmpf(One, x, infinity)?, s.cmpf(One, y, infinity)?);
    let is_divisor_finite = are_finite(c_size, d_size)?;
    let ((a_size, is_a_infinite), (b_size, is_b_infinite)) = (size_and_test(a, infinity)?, size_and_test(b, infinity)?);
    let is_infinite = f.and(f.or(is_a_infinite, is_b_infinite)?, is_divisor_finite)?;
    let one = f.float(ty, 1.0)?;
    let direction = |is_infinite, part| s.copysign(f.select(is_infinite, one, zero)?, part);
    let (a_unit, b_unit) = (direction(is_a_infinite, a)?, direction(is_b_infinite, b)?);
    let infinite_re = f.mulf(infinity, f.addf(f.mulf(a_unit, c)?, f.mulf(b_unit, d)?)?)?;
    let subtrahend = f.mulf(a_unit, d)?;
    let infinite = (infinite_re, f.mulf(infinity, f.subf(f.mulf(b_unit, c)?, subtrahend)?)?);

    // A finite one over an infinite one is zero.
    let is_dividend_finite = are_finite(a_size, b_size)?;
    let (is_c_infinite, is_d_infinite) = (s.cmpf(Oeq, c_size, infinity)?, s.cmpf(Oeq, d_size, infinity)?);
    let is_vanishing = f.and(is_dividend_finite, f.or(is_c_infinite, is_d_infinite)?)?;
    let (c_unit, d_unit) = (direction(is_c_infinite, c)?, direction(is_d_infinite, d)?);
    let vanishing_re = f.mulf(zero, f.addf(f.mulf(a, c_unit)?, f.mulf(b, d_unit)?)?)?;
    let vanishing = (vanishing_re, f.mulf(zero, f.subf(f.mulf(b, c_unit)?, f.mulf(a, d_unit)?)?)?);

    let usual = select(f, s.cmpf(Olt, c_size, d_size)?, by_d, by_c)?;
    let special = select(f, is_infinite, infinite, select(f, is_vanishing, vanishing, usual)?)?;
    let special = select(f, is_over_zero, over_zero, special)?;
    select(f, f.and(s.cmpf(Uno, usual.0, zero)?, s.cmpf(Uno, usual.1, zero)?)?, special, usual)
}

pub(super) fn select(f: Formula, condition: Value, if_true: Parts, if_false: Parts) -> Result<Parts> {
    Ok((f.select(condition, if_true.0, if_false.0)?, f.select(condition, if_true.1, if_false.1)?))
}
