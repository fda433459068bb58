//! Float literals and printed floats.

mod common;

use proptest::prelude::*;
use stratir_numeric::ApFloat;
use stratir_numeric::FloatKind::{self, *};

fn parse(kind: FloatKind, text: &str) -> Option<ApFloat> {
    let digits = text.strip_prefix('-');
    ApFloat::parse_decimal(kind, digits.is_some(), digits.unwrap_or(text).as_bytes())
}

fn assert_reads_back(value: ApFloat) {
    let mut text = b"x".to_vec();
    let is_hex = value.write_text(&mut text);
    let text = str::from_utf8(&text[1..]).unwrap();
    if is_hex {
        assert_eq!(text, format!("{:#X}", value.bits()));
    } else {
        assert_eq!(parse(value.kind(), text), Some(value), "{text}");
    }
}

#[test]
fn literals_print_as_expected() {
    for (kind, literal, printed) in [
        (F32, "1.", "1.000000e+00"),
        (F32, "-0.0", "-0.000000e+00"),
        (F32, "3.14159265", "3.14159274"),
        (F32, "1234567890.0", "1.23456794E+9"),
        (F32, "16777216.0", "0x4B800000"),
        (F32, "1.0e999", "0x7F800000"),
        (F64, "123456789.0", "0x419D6F3454000000"),
        (F64, "0.00123456789", "0.0012345678899999999"),
        (F64, "0.000123456789", "1.23456789E-4"),
        (F64, "4.9e-324", "4.940660e-324"),
        (F64, "1.0e99999999999999999999", "0x7FF0000000000000"),
        (F16, "65519.0", "6.550400e+04"),
        (F16, "65520.0", "0x7C00"),
        (F8E4M3FN, "464.0", "4.480000e+02"),
        (F8E4M3FN, "-465.0", "0xFF"),
        (F8E5M2FNUZ, "1.0e30", "0x80"),
        (F8E5M2FNUZ, "-0.0", "0.000000e+00"),
        (F8E8M0FNU, "0.0", "5.877470e-39"),
        (F8E8M0FNU, "3.0", "4.000000e+00"),
        (F4E2M1FN, "1.0e30", "6.000000e+00"),
        (F4E2M1FN, "-1.0e999", "-6.000000e+00"),
        (F128, "7.5e+900", "7.500000e+900"),
        (F128, "-1.0e-99999999999999999999", "-0.000000e+00"),
        (F80, "3.6e-4951", "3.645200e-4951"),
        (F80, "1.2e4932", "0x7FFF8000000000000000"),
        (F80, "18446744073709551615.0", "0x403EFFFFFFFFFFFFFFFF"),
    ] {
        assert_eq!(parse(kind, literal).unwrap().to_string(), printed, "{literal} : {kind}");
    }
}

#[test]
fn malformed_literals_are_refused() {
    for text in ["", ".5", "inf", "nan", "+1.0", "1.0e", "1.0e+", "1.0.0", "1.0f", "0x10"] {
        assert_eq!((parse(F32, text), parse(F128, text)), (None, None), "{text}");
    }
    assert_eq!(parse(F8E8M0FNU, "-2.0"), None);
}

#[test]
fn every_digit_of_a_long_literal_counts() {
    let zeros = "0".repeat(700_000);
    for kind in [F32, F64, F128] {
        assert_eq!(parse(kind, &format!("0.{zeros}1e700001")), Some(ApFloat::one(kind)));
    }
    // 2^53 + 1 is midway between two floats.
    assert_eq!(parse(F64, &format!("9007199254740993.{zeros}")).unwrap().to_f64(), 9007199254740992.0);
    assert_eq!(parse(F64, &format!("9007199254740993.{zeros}1")).unwrap().to_f64(), 9007199254740994.0);
}

#[test]
fn every_narrow_float_reads_back() {
    for &kind in FloatKind::ALL.iter().filter(|kind| kind.width() <= 16) {
        (0..1 << kind.width()).for_each(|bits| assert_reads_back(ApFloat::from_bits(kind, bits)));
    }
}

proptest! {
    #![proptest_config(common::seeded(2000))]

    #[test]
    fn wide_floats_read_back(kind in prop::sample::select(&[TF32, F32, F64, F80, F128][..]), bits: u128) {
        assert_reads_back(ApFloat::from_bits(kind, bits));
    }
}
