//! Float arithmetic and conversions against the host's, and against a search through every value of a tiny kind.

mod common;

use proptest::prelude::*;
use stratir_numeric::FloatKind::{self, *};
use stratir_numeric::RoundingMode::{self, *};
use stratir_numeric::{ApFloat, ApInt, Status};

const NEAREST: RoundingMode = NearestTiesToEven;

macro_rules! matches_host {
    ($name:ident, $float:ty, $kind:expr) => {
        proptest! {
            #![proptest_config(common::seeded(2000))]
            #[test]
            fn $name(a: $float, b: $float, c: $float, whole: i128, shift in 0..128) {
                let float = |value: $float| ApFloat::from_bits($kind, value.to_bits().into());
                let check = |ours: ApFloat, host: $float| {
                    assert!(ours == float(host) || ours.is_nan() && host.is_nan(), "{ours:?} is not {host:e}");
                };
                let whole = whole >> shift;
                for (a, b) in [(a, b), (whole as $float / 8.0, (whole as i16).into())] {
                    let (x, y) = (float(a), float(b));
                    check(x.add(y, NEAREST).value(), a + b);
                    check(x.sub(y, NEAREST).value(), a - b);
                    check(x.mul(y, NEAREST).value(), a * b);
                    check(x.div(y, NEAREST).value(), a / b);
                    check(x.fmod(y).value(), a % b);
                    check(x.fma(y, float(c), NEAREST).value(), a.mul_add(b, c));
                    check(x.round_to_integral(NEAREST).value(), a.round_ties_even());
                    check(x.round_to_integral(NearestTiesToAway).value(), a.round());
                    check(x.round_to_integral(TowardNegative).value(), a.floor());
                    check(x.round_to_integral(TowardPositive).value(), a.ceil());
                    check(x.copysign(y), a.copysign(b));
                    assert_eq!(x.compare(y), a.partial_cmp(&b));
                    assert_eq!((x.is_normal(), x.is_denormal()), (a.is_normal(), a.is_subnormal()));
                    assert_eq!(x.to_int(32, true, TowardZero).value(), ApInt::from_i64(32, (a as i32).into()));
                    assert_eq!(x.to_int(128, false, TowardZero).value(), ApInt::from_u128(128, a as u128));
                    assert_eq!(x.convert(F32, NEAREST).value().bits(), (a as f32).to_bits().into());
                    for wide in [F80, F128] {
                        assert_eq!(x.convert(wide, NEAREST).value().convert($kind, NEAREST).exact(), Some(x));
                    }
                }
                let int = ApInt::from_u128(128, whole as u128);
                check(ApFloat::from_int($kind, &int, true, NEAREST).value(), whole as $float);
                check(ApFloat::from_int($kind, &int, false, NEAREST).value(), whole as u128 as $float);
            }
        }
    };
}

matches_host!(matches_host_f32, f32, F32);
matches_host!(matches_host_f64, f64, F64);

#[test]
fn kinds_have_the_expected_ranges() {
    let two = |power| 2f64.powi(power);
    for (name, width, smallest, largest) in [
        ("f16", 16, two(-24), 65504.0),
        ("bf16", 16, two(-133), 255.0 * two(120)),
        ("tf32", 19, two(-136), 2047.0 * two(117)),
        ("f8E5M2", 8, two(-16), 57344.0),
        ("f8E4M3", 8, two(-9), 240.0),
        ("f8E4M3FN", 8, two(-9), 448.0),
        ("f8E5M2FNUZ", 8, two(-17), 57344.0),
        ("f8E4M3FNUZ", 8, two(-10), 240.0),
        ("f8E4M3B11FNUZ", 8, two(-13), 30.0),
        ("f8E3M4", 8, two(-6), 15.5),
        ("f8E8M0FNU", 8, two(-127), two(127)),
        ("f6E2M3FN", 6, 0.125, 7.5),
        ("f6E3M2FN", 6, 0.0625, 28.0),
        ("f4E2M1FN", 4, 0.5, 6.0),
    ] {
        let kind = FloatKind::from_name(name.as_bytes()).unwrap();
        let actual = (kind.width(), ApFloat::smallest(kind).to_f64(), ApFloat::largest(kind).to_f64());
        assert_eq!(actual, (width, smallest, largest), "{name}");
    }
    for (index, &kind) in FloatKind::ALL.iter().enumerate() {
        assert_eq!((kind as usize, ApFloat::one(kind).to_f64()), (index, 1.0));
        assert_eq!(ApFloat::nan(kind).is_some_and(ApFloat::is_nan), kind.has_nan());
        assert_eq!(ApFloat::infinity(kind).is_some_and(ApFloat::is_infinite), kind.has_infinity());
    }
}

#[test]
fn tiny_kinds_round_between_every_pair_of_neighbours() {
    for &kind in FloatKind::ALL.iter().filter(|kind| kind.width() <= 8) {
        for bits in 0..ApFloat::largest(kind).bits() {
            let [low, high] = [bits, bits + 1].map(|bits| ApFloat::from_bits(kind, bits));
            let middle = low.to_f64().midpoint(high.to_f64());
            // Without fraction bits every significand is 1, and ties go up.
            let even = if bits % 2 == 0 && kind.mantissa_width() > 1 { low } else { high };
            for (value, mode, expected) in [
                (middle, NEAREST, even),
                (middle.next_down(), NEAREST, low),
                (middle.next_up(), NEAREST, high),
                (middle, NearestTiesToAway, high),
                (low.to_f64().next_up(), TowardPositive, high),
                (high.to_f64().next_down(), TowardZero, low),
                (-middle, TowardNegative, high.neg()),
            ] {
                if value > 0.0 || kind.has_sign() {
                    let rounded = ApFloat::from_f64(F64, value).convert(kind, mode);
                    assert_eq!((rounded.value(), rounded.loses_info()), (expected, true), "{value} {mode:?}");
                }
            }
            assert_eq!(high.convert(F32, NEAREST).value().convert(kind, NEAREST).exact(), Some(high));
        }
    }
}

#[test]
fn exceptions_are_reported() {
    let half = |value| ApFloat::from_f64(F16, value);
    let (one, zero, largest) = (half(1.0), half(0.0), ApFloat::largest(F16));
    for (result, value, status) in [
        (one.add(one, NEAREST), half(2.0), Status::OK),
        (one.sub(one, TowardNegative), half(-0.0), Status::OK),
        (one.add(half(1e-7), TowardPositive), half(1.0009765625), Status::INEXACT),
        (one.div(zero, NEAREST), half(f64::INFINITY), Status::DIVISION_BY_ZERO),
        (zero.div(zero, NEAREST), ApFloat::nan(F16).unwrap(), Status::INVALID),
        (largest.mul(largest, NEAREST), half(f64::INFINITY), Status::OVERFLOW | Status::INEXACT),
        (largest.mul(largest, TowardZero), largest, Status::INEXACT),
        (half(1e-6).div(largest, NEAREST), zero, Status::UNDERFLOW | Status::INEXACT),
        (half(7.0).remainder(half(2.0)), half(-1.0), Status::OK),
        (half(-1.0).convert(F8E8M0FNU, NEAREST), ApFloat::nan(F8E8M0FNU).unwrap(), Status::INVALID),
    ] {
        assert_eq!((result.value(), result.status()), (value, status));
    }
    assert_eq!(half(-128.0).to_int(8, true, NEAREST).exact(), Some(ApInt::signed_min(8)));
    assert_eq!(half(127.5).to_int(8, true, NEAREST).status(), Status::INVALID);
    assert_eq!(half(-0.5).to_int(8, false, TowardZero).status(), Status::INEXACT);
    let huge = ApInt::one(2000).shl(1000);
    assert_eq!(ApFloat::from_int(F64, &huge, true, NEAREST).value().to_int(2000, true, NEAREST).exact(), Some(huge));
}

#[test]
fn nans_and_signed_zeros() {
    let [zero, negative_zero, quiet, signaling, quieted] =
        [0, 0x8000, 0x7E00, 0x7C01, 0x7E01].map(|bits| ApFloat::from_bits(F16, bits));
    assert_eq!([zero.minimum(negative_zero), zero.minnum(negative_zero)], [negative_zero; 2]);
    assert_eq!([negative_zero.maximum(zero), negative_zero.maxnum(zero)], [zero; 2]);
    assert_eq!([zero.maximum(quiet), zero.maxnum(quiet), zero.maxnum(signaling)], [quiet, zero, quieted]);
    let widened = signaling.convert(F32, NEAREST);
    assert_eq!((widened.value().bits(), widened.status()), (0x7FC0_2000, Status::INVALID));
    assert!(quieted.convert(BF16, NEAREST).loses_info());
    for (kind, widened) in [(F8E4M3FN, 0x7FF0), (F8E4M3FNUZ, 0x7FC0), (F8E8M0FNU, 0x7FC0)] {
        assert_eq!(ApFloat::nan(kind).unwrap().convert(BF16, NEAREST).exact().map(ApFloat::bits), Some(widened));
    }
    for fixed in [ApFloat::zero(F8E4M3FNUZ), ApFloat::nan(F8E4M3FNUZ).unwrap(), ApFloat::one(F8E8M0FNU)] {
        assert_eq!(fixed.neg(), fixed);
    }
}
