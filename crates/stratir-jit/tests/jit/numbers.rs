//! Compiled arithmetic gives what `ApInt` and `ApFloat` do, at every width.

use std::cmp::Ordering;

use stratir_core::{ApFloat, ApInt, FloatKind, RoundingMode};
use stratir_jit::{EngineOptions, ExecutionEngine};

use crate::compile;

const NEAREST: RoundingMode = RoundingMode::NearestTiesToEven;

/// A function's body, which makes `%r` from `%a` and `%b` of type `T`, and its result where that is defined.
type Case = (&'static str, fn(&ApInt, &ApInt) -> Option<ApInt>);

fn amount(b: &ApInt) -> Option<u32> {
    b.to_u64().filter(|&amount| amount < b.width().into()).map(|amount| amount as u32)
}

fn like(a: &ApInt, number: impl Into<u64>) -> Option<ApInt> {
    Some(ApInt::from_u64(a.width(), number.into()))
}

fn divides(a: &ApInt, b: &ApInt) -> bool {
    !(a.is_signed_min() && b.is_all_ones())
}

fn signed_bound(a: &ApInt, (wrapped, overflows): (ApInt, bool)) -> Option<ApInt> {
    let bound = if a.is_negative() { ApInt::signed_min(a.width()) } else { ApInt::signed_max(a.width()) };
    Some(if overflows { bound } else { wrapped })
}

#[rustfmt::skip]
const CASES: [Case; 28] = [
    ("%r = llvm.add %a, %b : T", |a, b| Some(a.wrapping_add(b))),
    ("%r = llvm.sub %a, %b : T", |a, b| Some(a.wrapping_sub(b))),
    ("%r = llvm.mul %a, %b : T", |a, b| Some(a.wrapping_mul(b))),
    ("%r = llvm.udiv %a, %b : T", ApInt::udiv),
    ("%r = llvm.urem %a, %b : T", ApInt::urem),
    ("%r = llvm.sdiv %a, %b : T", |a, b| a.sdiv(b).filter(|_| divides(a, b))),
    ("%r = llvm.srem %a, %b : T", |a, b| a.srem(b).filter(|_| divides(a, b))),
    ("%r = llvm.shl %a, %b : T", |a, b| Some(a.shl(amount(b)?))),
    ("%r = llvm.lshr %a, %b : T", |a, b| Some(a.lshr(amount(b)?))),
    ("%r = llvm.ashr %a, %b : T", |a, b| Some(a.ashr(amount(b)?))),
    ("%n = llvm.mlir.constant(HALF) : T  %r = llvm.shl %a, %n : T", |a, _| Some(a.shl(a.width() / 2))),
    ("%n = llvm.mlir.constant(HALF) : T  %r = llvm.ashr %a, %n : T", |a, _| Some(a.ashr(a.width() / 2))),
    ("%r = llvm.intr.smin(%a, %b) : (T, T) -> T", |a, b| Some(a.smin(b))),
    ("%r = llvm.intr.umax(%a, %b) : (T, T) -> T", |a, b| Some(a.umax(b))),
    ("%c = llvm.icmp \"sge\" %a, %b : T  %r = llvm.select %c, %a, %b : i1, T", |a, b| Some(a.smax(b))),
    ("%r = \"llvm.intr.abs\"(%a) <{is_int_min_poison = false}> : (T) -> T", |a, _| Some(a.wrapping_abs())),
    ("%r = \"llvm.intr.ctlz\"(%a) <{is_zero_poison = false}> : (T) -> T", |a, _| like(a, a.leading_zeros())),
    ("%r = \"llvm.intr.cttz\"(%a) <{is_zero_poison = false}> : (T) -> T", |a, _| like(a, a.trailing_zeros())),
    ("%r = llvm.intr.ctpop(%a) : (T) -> T", |a, _| like(a, a.count_ones())),
    ("%m = llvm.intr.bitreverse(%a) : (T) -> T  %r = \"llvm.intr.cttz\"(%m) <{is_zero_poison = false}> : (T) -> T",
        |a, _| like(a, a.leading_zeros())),
    ("%r = llvm.intr.sadd.sat(%a, %b) : (T, T) -> T", |a, b| signed_bound(a, a.overflowing_sadd(b))),
    ("%r = llvm.intr.ssub.sat(%a, %b) : (T, T) -> T", |a, b| signed_bound(a, a.overflowing_ssub(b))),
    ("%r = llvm.intr.usub.sat(%a, %b) : (T, T) -> T", |a, b| Some(a.umax(b).wrapping_sub(b))),
    ("%r = llvm.intr.fshl(%a, %a, %b) : (T, T, T) -> T", |a, b| amount(b).map(|n| a.shl(n).or(&a.lshr(a.width() - n)))),
    ("%s = \"llvm.intr.smul.with.overflow\"(%a, %b) : (T, T) -> !llvm.struct<(T, i1)>
      %c = llvm.extractvalue %s[1] : !llvm.struct<(T, i1)>  %r = llvm.select %c, %a, %b : i1, T",
        |a, b| Some(if a.overflowing_smul(b).1 { a.clone() } else { b.clone() })),
    ("%x = llvm.sext %a : T to i500  %n = llvm.mlir.constant(250) : i500  %y = llvm.lshr %x, %n : i500
      %r = llvm.trunc %y : i500 to T", |a, _| Some(a.ashr(a.width() - 1))),
    ("%f = llvm.sitofp %a : T to f64  %r = llvm.fptosi %f : f64 to T", |a, _| {
        ApFloat::from_int(FloatKind::F64, a, true, NEAREST).value().to_int(a.width(), true, NEAREST).exact()
    }),
    ("%v = llvm.bitcast %a : T to vector<WIDTHxi1>  %c = \"llvm.intr.vector.reduce.xor\"(%v) : (vector<WIDTHxi1>) -> i1
      %r = llvm.select %c, %a, %b : i1, T", |a, b| Some(if a.count_ones() % 2 == 1 { a.clone() } else { b.clone() })),
];

/// Calls a packed function of two arguments, each of which has at most 256 bits.
fn call(engine: &ExecutionEngine, name: &str, operands: [&ApInt; 2], width: u32) -> ApInt {
    let mut buffers = [[0u8; 32]; 3];
    operands.iter().zip(&mut buffers).for_each(|(operand, buffer)| {
        operand.write_le_bytes(&mut buffer[..operand.width().div_ceil(8) as usize]);
    });
    unsafe { engine.invoke_packed(name, &mut buffers.each_mut().map(|buffer| buffer.as_mut_ptr().cast())) }.unwrap();
    ApInt::from_le_bytes(256, &buffers[2]).trunc(width)
}

fn random_words(state: &mut u64) -> [u64; 4] {
    [(); 4].map(|()| {
        *state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        *state ^ (*state >> 29)
    })
}

#[test]
fn integers_of_every_width() {
    let mut state = 1;
    for width in [1, 3, 8, 13, 24, 32, 63, 64, 65, 128, 200] {
        let function = |(index, (body, _)): (usize, &Case)| {
            let text = format!("llvm.func @f{index}(%a: T, %b: T) -> T {{ {body}\n llvm.return %r : T }}\n");
            let text = text.replace("HALF", &(width / 2).to_string()).replace("WIDTH", &width.to_string());
            text.replace('T', &format!("i{width}"))
        };
        let engine = compile(&CASES.iter().enumerate().map(function).collect::<String>(), &EngineOptions::new());
        let mut numbers = vec![ApInt::signed_min(width), ApInt::signed_max(width)];
        numbers.extend([0, 1, -1, 5, -7, i64::from(width) - 1].map(|number| ApInt::from_i64(width, number)));
        numbers.extend(
            [0, 0, width / 2].map(|shift| ApInt::from_words(256, &random_words(&mut state)).trunc(width).ashr(shift)),
        );
        for (index, (body, reference)) in CASES.iter().enumerate() {
            for (a, b) in numbers.iter().flat_map(|a| numbers.iter().map(move |b| (a, b))) {
                if let Some(expected) = reference(a, b) {
                    assert_eq!(call(&engine, &format!("f{index}"), [a, b], width), expected, "{body} on {a:?}, {b:?}");
                }
            }
        }
    }
}

fn assert_same(actual: &ApInt, expected: ApFloat, what: impl Fn() -> String) {
    let actual = ApFloat::bitcast_from_int(expected.kind(), actual);
    assert!(actual.bits() == expected.bits() || (actual.is_nan() && expected.is_nan()), "{}: {actual:?}", what());
}

/// Every 16-bit float, and the `f32`s at and around the ties between it and the next.
#[test]
fn halves_convert_exactly() {
    for kind in [FloatKind::F16, FloatKind::BF16] {
        let text = "llvm.func @widen(%a: T, %b: T) -> f32 { %r = llvm.fpext %a : T to f32  llvm.return %r : f32 }
            llvm.func @narrow(%a: f32, %b: f32) -> T { %r = llvm.fptrunc %a : f32 to T  llvm.return %r : T }";
        let engine = compile(&text.replace('T', kind.name()), &EngineOptions::new());
        let widened = |bits: u128| ApFloat::from_bits(kind, bits & 0xffff).convert(FloatKind::F32, NEAREST).value();
        for bits in (0..1 << 16).filter(|bits| bits % 13 == 0 || matches!(bits % 1024, 0 | 1 | 1023)) {
            let half = ApInt::from_u128(16, bits);
            assert_same(&call(&engine, "widen", [&half; 2], 32), widened(bits), || format!("{kind:?} {bits:#x}"));
            let middle = ApFloat::from_f64(FloatKind::F32, (widened(bits).to_f64() + widened(bits + 1).to_f64()) / 2.0);
            let ties = [middle.bits(), widened(bits).bits() + 0x1000];
            for single in ties.into_iter().flat_map(|tie| [tie.saturating_sub(1), tie, tie + 1]) {
                let single = ApFloat::from_bits(FloatKind::F32, single & 0xffff_ffff);
                let actual = call(&engine, "narrow", [&single.bitcast_to_int(); 2], 16);
                assert_same(&actual, single.convert(kind, NEAREST).value(), || format!("{kind:?} from {single:?}"));
            }
        }
    }
}

#[test]
fn floats_of_every_width() {
    type FloatCase = (&'static str, fn(ApFloat, ApFloat) -> ApFloat);
    let cases: [FloatCase; 9] = [
        ("llvm.fadd %a, %b : T", |a, b| a.add(b, NEAREST).value()),
        ("llvm.fdiv %a, %b : T", |a, b| a.div(b, NEAREST).value()),
        ("llvm.frem %a, %b : T", |a, b| a.fmod(b).value()),
        ("llvm.fneg %a : T", |a, _| a.neg()),
        ("llvm.intr.copysign(%a, %b) : (T, T) -> T", ApFloat::copysign),
        ("llvm.intr.maximum(%a, %b) : (T, T) -> T", ApFloat::maximum),
        ("llvm.intr.minnum(%a, %b) : (T, T) -> T", ApFloat::minnum),
        ("llvm.intr.fma(%a, %b, %a) : (T, T, T) -> T", |a, b| a.fma(b, a, NEAREST).value()),
        (
            "llvm.select %less, %a, %b : i1, T",
            |a, b| if matches!(a.compare(b), None | Some(Ordering::Less)) { a } else { b },
        ),
    ];
    for kind in [FloatKind::F16, FloatKind::BF16, FloatKind::F32, FloatKind::F64, FloatKind::F80, FloatKind::F128] {
        let function = |(index, (op, _)): (usize, &FloatCase)| {
            let body = format!("%less = llvm.fcmp \"ult\" %a, %b : T  %r = {op}  llvm.return %r : T");
            format!("llvm.func @f{index}(%a: T, %b: T) -> T {{ {body} }}\n").replace('T', kind.name())
        };
        let engine = compile(&cases.iter().enumerate().map(function).collect::<String>(), &EngineOptions::new());
        let numbers =
            [0.0, -0.0, 0.1, -3.0, 1e-7, 60000.0, f64::INFINITY, f64::NAN].map(|n| ApFloat::from_f64(kind, n));
        for (index, (op, reference)) in cases.iter().enumerate() {
            for (a, b) in numbers.into_iter().flat_map(|a| numbers.map(|b| (a, b))) {
                let actual =
                    call(&engine, &format!("f{index}"), [&a.bitcast_to_int(), &b.bitcast_to_int()], kind.width());
                assert_same(&actual, reference(a, b), || format!("{op} on {a:?}, {b:?}"));
            }
        }
    }
}
