//! `ApInt` against the primitive integers, against itself at greater widths, and at its limits.

mod common;

use proptest::prelude::*;
use stratir_numeric::ApInt;

fn decimal(value: &ApInt, signed: bool) -> String {
    let mut text = Vec::new();
    value.write_decimal(signed, &mut text);
    String::from_utf8(text).unwrap()
}

/// Bit patterns that favour small numbers and the neighbours of powers of two.
fn bits() -> impl Strategy<Value = u128> {
    let edge = (prop::sample::select(&[0, 7, 8, 62, 63, 64, 127][..]), -2..=2i128);
    prop_oneof![
        any::<u128>(),
        (any::<i128>(), 0..128).prop_map(|(bits, shift)| (bits >> shift) as u128),
        edge.prop_map(|(shift, offset)| (1u128 << shift).wrapping_add_signed(offset)),
    ]
}

macro_rules! matches_primitives {
    ($name:ident, $unsigned:ty, $signed:ty) => {
        proptest! {
            #![proptest_config(common::seeded(1500))]
            #[test]
            fn $name(a in bits(), b in bits(), shift in 0..<$unsigned>::BITS) {
                let (a, b) = (a as $unsigned, b as $unsigned);
                let (sa, sb) = (a as $signed, b as $signed);
                let u = |value: $unsigned| ApInt::from_u128(<$unsigned>::BITS, value.into());
                let s = |value: $signed| u(value as $unsigned);
                let (x, y) = (&u(a), &u(b));
                let uo = |(value, overflow)| (u(value), overflow);
                let so = |(value, overflow)| (s(value), overflow);
                assert_eq!(x.overflowing_uadd(y), uo(a.overflowing_add(b)));
                assert_eq!(x.overflowing_usub(y), uo(a.overflowing_sub(b)));
                assert_eq!(x.overflowing_umul(y), uo(a.overflowing_mul(b)));
                assert_eq!(x.overflowing_sadd(y), so(sa.overflowing_add(sb)));
                assert_eq!(x.overflowing_ssub(y), so(sa.overflowing_sub(sb)));
                assert_eq!(x.overflowing_smul(y), so(sa.overflowing_mul(sb)));
                assert_eq!(x.overflowing_ushl(shift), (u(a << shift), a << shift >> shift != a));
                assert_eq!(x.overflowing_sshl(shift), (s(sa << shift), sa << shift >> shift != sa));
                assert_eq!((x.lshr(shift), x.ashr(shift)), (u(a >> shift), s(sa >> shift)));
                assert_eq!((x.udiv(y), x.urem(y)), (a.checked_div(b).map(u), a.checked_rem(b).map(u)));
                assert_eq!(x.udiv_ceil(y), (b != 0).then(|| u(a.div_ceil(b))));
                assert_eq!(x.sdiv(y), sa.checked_div(sb).map(s));
                assert_eq!(x.srem(y), (b != 0).then(|| s(sa.wrapping_rem(sb))));
                if sb > 0 {
                    assert_eq!(x.sdiv_floor(y), Some(s(sa.div_euclid(sb))));
                } else {
                    assert_eq!(x.sdiv_ceil(y), sa.checked_div_euclid(sb).map(s));
                }
                assert_eq!([x.and(y), x.or(y), x.xor(y), x.not()], [a & b, a | b, a ^ b, !a].map(u));
                assert_eq!([x.wrapping_neg(), x.wrapping_abs()], [sa.wrapping_neg(), sa.wrapping_abs()].map(s));
                assert_eq!([x.umin(y), x.umax(y)], [a.min(b), a.max(b)].map(u));
                assert_eq!([x.smin(y), x.smax(y)], [sa.min(sb), sa.max(sb)].map(s));
                assert_eq!((x.leading_zeros(), x.trailing_zeros()), (a.leading_zeros(), a.trailing_zeros()));
                assert_eq!((x.count_ones(), x.bit(shift)), (a.count_ones(), a >> shift & 1 == 1));
                assert_eq!((x.is_signed_min(), x.is_signed_max()), (sa == <$signed>::MIN, sa == <$signed>::MAX));
                assert_eq!(x.to_u64(), u64::try_from(u128::from(a)).ok());
                assert_eq!(x.to_i64(), i64::try_from(i128::from(sa)).ok());
                assert_eq!((x.to_u128(), x.low_word()), (Some(a.into()), a as u64));
                assert_eq!((decimal(x, false), decimal(x, true)), (a.to_string(), sa.to_string()));
                assert_eq!(ApInt::parse_hex(x.width(), format!("{a:x}").as_bytes()), Some(u(a)));
            }
        }
    };
}

matches_primitives!(matches_8_bit_primitives, u8, i8);
matches_primitives!(matches_64_bit_primitives, u64, i64);
matches_primitives!(matches_128_bit_primitives, u128, i128);

proptest! {
    #![proptest_config(common::seeded(1500))]

    #[test]
    fn narrow_arithmetic_equals_wide(width in 0..=130u32, a in bits(), b in bits()) {
        let (a, b) = (&ApInt::from_u128(width, a), &ApInt::from_u128(width, b));
        let (sa, sb, ua, ub) = (&a.sext(300), &b.sext(300), &a.zext(300), &b.zext(300));
        let signed = |exact: ApInt| (exact.trunc(width), exact.trunc(width).sext(300) != exact);
        let unsigned = |exact: ApInt| (exact.trunc(width), exact.trunc(width).zext(300) != exact);
        assert_eq!(a.overflowing_sadd(b), signed(sa.wrapping_add(sb)));
        assert_eq!(a.overflowing_smul(b), signed(sa.wrapping_mul(sb)));
        assert_eq!(a.overflowing_usub(b), unsigned(ua.wrapping_sub(ub)));
        assert_eq!(a.overflowing_umul(b), unsigned(ua.wrapping_mul(ub)));
        assert_eq!(a.smul_high(b), sa.wrapping_mul(sb).ashr(width).trunc(width));
        assert_eq!(a.umul_high(b), ua.wrapping_mul(ub).lshr(width).trunc(width));
        assert_eq!(a.udiv(b), ua.udiv(ub).map(|quotient| quotient.trunc(width)));
        assert_eq!(a.unsigned_cmp(b), ua.signed_cmp(ub));
    }

    #[test]
    fn encodings_round_trip(width in 0..=260u32, words in prop::collection::vec(any::<u64>(), 0..5)) {
        let value = ApInt::from_words(width, &words);
        let mut bytes = [0xAA; 40];
        value.write_le_bytes(&mut bytes);
        assert_eq!(ApInt::from_le_bytes(320, &bytes), value.zext(320));
        assert_eq!(ApInt::from_words(width, &value.to_words()), value);
        let (digits, needed) = (decimal(&value, false), value.active_bits());
        assert_eq!(ApInt::parse_decimal(needed, digits.as_bytes()), Some(value.trunc(needed)));
        if needed > 0 {
            assert_eq!(ApInt::parse_decimal(needed - 1, digits.as_bytes()), None);
        }
    }
}

#[test]
fn signed_division_rounds_each_way() {
    let int = |value| ApInt::from_i64(4, value);
    for (a, b, floor, ceil) in [(7, 2, 3, 4), (-7, 2, -4, -3), (7, -2, -4, -3), (-7, -2, 3, 4), (-8, 1, -8, -8)] {
        assert_eq!((int(a).sdiv_floor(&int(b)), int(a).sdiv_ceil(&int(b))), (Some(int(floor)), Some(int(ceil))));
    }
    assert_eq!((int(-8).sdiv_floor(&int(-1)), int(3).sdiv_floor(&int(0))), (None, None));
}

#[test]
fn widths_zero_and_one() {
    for value in [ApInt::one(0), ApInt::all_ones(0), ApInt::signed_min(0), ApInt::signed_max(0)] {
        assert_eq!(value, ApInt::zero(0));
    }
    let set = ApInt::from_bool(true);
    assert!(set.is_one() && set.is_all_ones() && set.is_signed_min() && set.is_power_of_two());
    assert_eq!((set.to_i64(), set.to_u64(), set.sdiv(&set)), (Some(-1), Some(1), None));
}

#[test]
fn small_values_of_the_widest_type() {
    let one = ApInt::parse_decimal(ApInt::MAX_WIDTH, b"1").unwrap();
    assert_eq!((decimal(&one, false), decimal(&one.wrapping_neg(), true)), ("1".into(), "-1".into()));
    assert_eq!(one.wrapping_neg().count_ones(), ApInt::MAX_WIDTH);
}

#[test]
fn long_and_malformed_literals() {
    let digits = "9081726354".repeat(530);
    assert_eq!(decimal(&ApInt::parse_decimal(20_000, digits.as_bytes()).unwrap(), false), digits);
    assert_eq!(ApInt::parse_decimal(64, &vec![b'9'; 5_000_000]), None);
    assert_eq!(ApInt::parse_hex(8, format!("{}fF", "0".repeat(99)).as_bytes()), Some(ApInt::all_ones(8)));
    for text in ["", "-1", "+1", "1_0", "1a", "99999999999999999999999x"] {
        assert_eq!(ApInt::parse_decimal(128, text.as_bytes()), None, "{text}");
    }
}
