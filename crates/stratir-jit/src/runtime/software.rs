//! Arithmetic for which the processor has no instruction.

use std::cmp::Ordering;

use stratir_core::{ApFloat, ApInt, FloatKind, RoundingMode};

use crate::shape::Kind;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[repr(u64)]
pub(crate) enum Operation {
    Mul,
    UDiv,
    SDiv,
    URem,
    SRem,
    Shl,
    LShr,
    AShr,
    CountOnes,
    LeadingZeros,
    TrailingZeros,
    ByteSwap,
    BitReverse,
    SignedToFloat,
    UnsignedToFloat,
    FloatToSigned,
    FloatToUnsigned,
    FloatToFloat,
    FAdd,
    FSub,
    FMul,
    FDiv,
    FRem,
    Fma,
    FMinimum,
    FMaximum,
    /// Gives an `f32` that compares with zero as the first operand does with the second.
    FOrder,
}

const FLOATS: [FloatKind; 6] =
    [FloatKind::BF16, FloatKind::F16, FloatKind::F32, FloatKind::F64, FloatKind::F80, FloatKind::F128];

const NEAREST: RoundingMode = RoundingMode::NearestTiesToEven;

/// A kind as an argument: the width of an integer, or for a float a negative number.
pub(crate) fn encode(kind: Kind) -> i64 {
    match kind {
        Kind::Int(width) => width.into(),
        Kind::Float(kind) => !(FLOATS.iter().position(|&known| known == kind).expect("LLVM has no other") as i64),
    }
}

fn decode(code: i64) -> Kind {
    u32::try_from(code).map_or_else(|_| Kind::Float(FLOATS[!code as usize]), Kind::Int)
}

/// Replaces the words of `count` operands of kind `from` with those of the result, of kind `to`.
///
/// # Safety
/// `buffer` holds the operands, and has room for the result.
pub(crate) unsafe extern "C" fn evaluate(operation: Operation, count: usize, from: i64, to: i64, buffer: *mut u64) {
    let (from, to) = (decode(from), decode(to));
    // SAFETY: the caller has stored this many words.
    let words = unsafe { std::slice::from_raw_parts(buffer, count * from.word_count()) };
    let operands: Vec<_> = words.chunks(from.word_count()).map(|words| ApInt::from_words(from.bits(), words)).collect();
    let result = match from {
        Kind::Int(_) => on_integers(operation, &operands[0], &operands[count - 1], to),
        Kind::Float(kind) => {
            on_floats(operation, [0, 1, 2].map(|index| ApFloat::bitcast_from_int(kind, &operands[index % count])), to)
        }
    };
    let words = result.zext_or_trunc(to.bits()).to_words();
    // SAFETY: the caller has room for a number of this kind.
    unsafe { buffer.copy_from_nonoverlapping(words.as_ptr(), words.len()) }
}

/// A division by zero, which is undefined, gives zero.
fn on_integers(operation: Operation, a: &ApInt, b: &ApInt, to: Kind) -> ApInt {
    let width = a.width();
    let amount = b.to_u64().map_or(width, |amount| amount.min(width.into()) as u32);
    let count = |count: u32| Some(ApInt::from_u64(width, count.into()));
    let reversed = |each: fn(u64) -> u64| {
        let words: Vec<_> = a.to_words().into_iter().rev().map(each).collect();
        let padded = words.len() as u32 * 64;
        Some(ApInt::from_words(padded, &words).lshr(padded - width))
    };
    let result = match (operation, to) {
        (_, Kind::Float(kind)) => {
            Some(ApFloat::from_int(kind, a, operation == Operation::SignedToFloat, NEAREST).value().bitcast_to_int())
        }
        (Operation::Mul, _) => Some(a.wrapping_mul(b)),
        (Operation::UDiv, _) => a.udiv(b),
        (Operation::SDiv, _) => a.sdiv(b),
        (Operation::URem, _) => a.urem(b),
        (Operation::SRem, _) => a.srem(b),
        (Operation::Shl, _) => Some(a.shl(amount)),
        (Operation::LShr, _) => Some(a.lshr(amount)),
        (Operation::AShr, _) => Some(a.ashr(amount)),
        (Operation::CountOnes, _) => count(a.count_ones()),
        (Operation::LeadingZeros, _) => count(a.leading_zeros()),
        (Operation::TrailingZeros, _) => count(a.trailing_zeros()),
        (Operation::ByteSwap, _) => reversed(u64::swap_bytes),
        (Operation::BitReverse, _) => reversed(u64::reverse_bits),
        _ => unreachable!("{operation:?} is not emitted for integers"),
    };
    result.unwrap_or_else(|| ApInt::zero(width))
}

fn on_floats(operation: Operation, [a, b, c]: [ApFloat; 3], to: Kind) -> ApInt {
    let result = match (operation, to) {
        (_, Kind::Int(width)) => {
            return a.to_int(width, operation == Operation::FloatToSigned, RoundingMode::TowardZero).value();
        }
        (Operation::FloatToFloat, Kind::Float(kind)) => a.convert(kind, NEAREST).value(),
        (Operation::FAdd, _) => a.add(b, NEAREST).value(),
        (Operation::FSub, _) => a.sub(b, NEAREST).value(),
        (Operation::FMul, _) => a.mul(b, NEAREST).value(),
        (Operation::FDiv, _) => a.div(b, NEAREST).value(),
        (Operation::FRem, _) => a.fmod(b).value(),
        (Operation::Fma, _) => a.fma(b, c, NEAREST).value(),
        (Operation::FMinimum, _) => a.minimum(b),
        (Operation::FMaximum, _) => a.maximum(b),
        (Operation::FOrder, _) => {
            ApFloat::from_f64(FloatKind::F32, a.compare(b).map_or(f64::NAN, |order: Ordering| (order as i8).into()))
        }
        _ => unreachable!("{operation:?} is not emitted for floats"),
    };
    result.bitcast_to_int()
}

pub(crate) extern "C" fn powi_f32(base: f32, exponent: i32) -> f32 {
    base.powi(exponent)
}

pub(crate) extern "C" fn powi_f64(base: f64, exponent: i32) -> f64 {
    base.powi(exponent)
}
