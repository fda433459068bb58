//! What each instruction and intrinsic computes for one lane. Names have neither `llvm.` nor `intr.` in front.

use cranelift_codegen::ir::condcodes::{FloatCC, IntCC};
use cranelift_codegen::ir::{Opcode, types};
use stratir_core::define::EnumValue;
use stratir_core::{ApFloat, ApInt, FloatKind, Op};
use stratir_dialects::llvm::{FCmpOp, FCmpPredicate, ICmpOp, ICmpPredicate};

use super::{MISFIT, Translated, Translator, UNSUPPORTED, require};
use crate::emit::{Arithmetic, Emitter, Lane};
use crate::runtime::software::{self, Operation};
use crate::shape::Kind;

/// The intrinsics with one float that are the C library's functions of the same names.
const LIBM: [&str; 16] = [
    "round", "exp", "exp2", "exp10", "log", "log2", "log10", "sin", "cos", "tan", "asin", "acos", "atan", "sinh",
    "cosh", "tanh",
];

/// The instruction for an op on one float, where there is one.
pub(super) fn float_instruction(name: &str) -> Option<Opcode> {
    Some(match name {
        "sqrt" => Opcode::Sqrt,
        "ceil" => Opcode::Ceil,
        "floor" => Opcode::Floor,
        "trunc" => Opcode::Trunc,
        "roundeven" | "rint" | "nearbyint" => Opcode::Nearest,
        _ => return None,
    })
}

impl Translator<'_, '_> {
    /// One lane of the result, of kind `to`, from the same lane of each operand.
    pub(super) fn compute(&mut self, op: Op, name: &str, operands: &[Lane], to: Kind) -> Translated<Lane> {
        let (cx, emit) = (self.cx, &mut self.emit);
        if operands.iter().all(|operand| operand.kind == to) {
            let uniform =
                if to.is_float() { on_floats(emit, name, operands) } else { on_integers(emit, name, operands) };
            if let Some(result) = uniform {
                return Ok(result);
            }
        }
        let is_cast =
            |from_float, to_float| require(operands[0].kind.is_float() == from_float && to.is_float() == to_float);
        Ok(match (name, operands) {
            ("select", &[condition, yes, no]) => emit.select(condition, yes, no),
            ("icmp", &[a, b]) => emit.compare(int_condition(op.cast::<ICmpOp>(cx).ok_or(MISFIT)?.predicate(cx)), a, b),
            ("fcmp", &[a, b]) => match float_condition(op.cast::<FCmpOp>(cx).ok_or(MISFIT)?.predicate(cx)) {
                Ok(condition) => emit.compare_floats(condition, a, b),
                Err(always) => emit.int(Kind::BOOL, always.into()),
            },
            ("trunc" | "zext" | "sext" | "ptrtoint" | "inttoptr", &[a]) => {
                is_cast(false, false).map(|()| emit.resize(a, to, name == "sext"))?
            }
            ("fpext" | "fptrunc", &[a]) => is_cast(true, true).map(|()| emit.convert_float(a, to))?,
            ("sitofp" | "uitofp", &[a]) => is_cast(false, true).map(|()| emit.int_to_float(a, to, name == "sitofp"))?,
            ("fptosi" | "fptoui", &[a]) => is_cast(true, false).map(|()| emit.float_to_int(a, to, name == "fptosi"))?,
            ("lround" | "llround" | "lrint" | "llrint", &[a]) => {
                is_cast(true, false)?;
                let whole = on_floats(emit, name.trim_start_matches('l'), &[a]).ok_or(MISFIT)?;
                emit.float_to_int(whole, to, true)
            }
            ("powi" | "ldexp", &[a, power]) => {
                let power = emit.resize(power, Kind::Int(32), true).low;
                emit.in_hardware(&[a], |emit, x| match emit.type_of(x[0]) {
                    _ if name == "ldexp" => emit.call_libm(name, &[x[0], power]),
                    ty => {
                        let function =
                            if ty == types::F32 { software::powi_f32 as *const () } else { software::powi_f64 as _ };
                        emit.call_host(function, &[x[0], power], Some(ty)).unwrap_or(x[0])
                    }
                })
            }
            ("scmp" | "ucmp", &[a, b]) => {
                let [greater, less] = [IntCC::SignedGreaterThan, IntCC::SignedLessThan].map(|condition| {
                    let holds = emit.compare(if name == "scmp" { condition } else { condition.unsigned() }, a, b);
                    emit.resize(holds, to, false)
                });
                emit.sub(greater, less)
            }
            ("ptrmask", &[pointer, mask]) => {
                let mask = emit.resize(mask, Kind::WORD, true);
                emit.and(pointer, mask)
            }
            ("is.fpclass", &[a @ Lane { kind: Kind::Float(format), .. }]) if format != FloatKind::F80 => {
                let classes = self.number(op, "bit")?;
                is_in_classes(&mut self.emit, a, format, classes)
            }
            _ => return Err(UNSUPPORTED.into()),
        })
    }
}

/// The same for the intrinsics whose result is a struct of two, if `name` is one of them.
pub(super) fn compute_pair(emit: &mut Emitter<'_>, name: &str, operands: &[Lane]) -> Option<[Lane; 2]> {
    match (name, operands) {
        ("sincos", &[a]) => Some([emit.libm("sin", &[a]), emit.libm("cos", &[a])]),
        ("frexp", &[a]) => {
            let (place, kind) = (emit.reserve(4, 4), Kind::Int(32));
            Some([emit.in_hardware(&[a], |emit, x| emit.call_libm(name, &[x[0], place])), emit.load_lane(kind, place)])
        }
        (_, &[a, b]) => with_overflow(emit, name.strip_suffix(".with.overflow")?, a, b),
        _ => None,
    }
}

fn on_floats(emit: &mut Emitter<'_>, name: &str, operands: &[Lane]) -> Option<Lane> {
    Some(match (name, operands) {
        ("fadd", &[a, b]) => emit.arithmetic(Arithmetic::ADD, a, b),
        ("fsub", &[a, b]) => emit.arithmetic(Arithmetic::SUB, a, b),
        ("fmul", &[a, b]) => emit.arithmetic(Arithmetic::MUL, a, b),
        ("fdiv", &[a, b]) => emit.arithmetic(Arithmetic::DIV, a, b),
        ("frem", &[a, b]) => emit.remainder(a, b),
        ("minimum" | "fminimum", &[a, b]) => emit.arithmetic(Arithmetic::MINIMUM, a, b),
        ("maximum" | "fmaximum", &[a, b]) => emit.arithmetic(Arithmetic::MAXIMUM, a, b),
        ("minnum" | "fmin", &[a, b]) => emit.extreme_number(Arithmetic::MINIMUM, a, b),
        ("maxnum" | "fmax", &[a, b]) => emit.extreme_number(Arithmetic::MAXIMUM, a, b),
        ("copysign", &[a, b]) => emit.copy_sign(a, b),
        ("pow" | "atan2", [_, _]) => emit.libm(name, operands),
        ("fma" | "fmuladd", &[a, b, c]) => emit.fma(a, b, c),
        ("fneg", &[a]) => emit.negate(a),
        ("fabs", &[a]) => emit.magnitude(a),
        (_, [_]) if LIBM.contains(&name) => emit.libm(name, operands),
        (_, [_]) => {
            let opcode = float_instruction(name)?;
            emit.in_hardware(operands, |emit, x| emit.unary(opcode, x[0]))
        }
        _ => return None,
    })
}

fn on_integers(emit: &mut Emitter<'_>, name: &str, operands: &[Lane]) -> Option<Lane> {
    Some(match (name, operands) {
        ("add", &[a, b]) => emit.add(a, b),
        ("sub", &[a, b]) => emit.sub(a, b),
        ("mul", &[a, b]) => emit.mul(a, b),
        ("and", &[a, b]) => emit.and(a, b),
        ("or", &[a, b]) => emit.or(a, b),
        ("xor", &[a, b]) => emit.xor(a, b),
        ("udiv", &[a, b]) => emit.divide(Operation::UDiv, a, b),
        ("sdiv", &[a, b]) => emit.divide(Operation::SDiv, a, b),
        ("urem", &[a, b]) => emit.divide(Operation::URem, a, b),
        ("srem", &[a, b]) => emit.divide(Operation::SRem, a, b),
        ("shl", &[a, b]) => emit.shift(Operation::Shl, a, b),
        ("lshr", &[a, b]) => emit.shift(Operation::LShr, a, b),
        ("ashr", &[a, b]) => emit.shift(Operation::AShr, a, b),
        ("smax", &[a, b]) => emit.extreme(IntCC::SignedGreaterThan, a, b),
        ("smin", &[a, b]) => emit.extreme(IntCC::SignedLessThan, a, b),
        ("umax", &[a, b]) => emit.extreme(IntCC::UnsignedGreaterThan, a, b),
        ("umin", &[a, b]) => emit.extreme(IntCC::UnsignedLessThan, a, b),
        ("ctpop", &[a]) => emit.on_bits(Operation::CountOnes, a),
        ("ctlz", &[a]) => emit.on_bits(Operation::LeadingZeros, a),
        ("cttz", &[a]) => emit.on_bits(Operation::TrailingZeros, a),
        ("bswap", &[a]) => emit.on_bits(Operation::ByteSwap, a),
        ("bitreverse", &[a]) => emit.on_bits(Operation::BitReverse, a),
        ("abs", &[a]) => {
            let zero = emit.zero(a.kind);
            let negated = emit.sub(zero, a);
            emit.extreme(IntCC::SignedGreaterThan, a, negated)
        }
        ("fshl" | "fshr", &[high, low, amount]) => funnel_shift(emit, high, low, amount, name == "fshl"),
        ("uinc_wrap" | "udec_wrap" | "usub_cond", &[old, bound]) => bounded_update(emit, name, old, bound),
        (_, &[a, b]) => saturated(emit, name.strip_suffix(".sat").or(name.strip_suffix("_sat"))?, a, b)?,
        _ => return None,
    })
}

/// The wrapped result of `sadd`, `umul`, `sshl` and so on, and whether it is not the exact one.
fn with_overflow(emit: &mut Emitter<'_>, name: &str, a: Lane, b: Lane) -> Option<[Lane; 2]> {
    let (is_signed, operation) = (name.starts_with('s'), name.get(1..)?);
    if operation == "shl" {
        let shifted = emit.shift(Operation::Shl, a, b);
        let back = emit.shift(if is_signed { Operation::AShr } else { Operation::LShr }, shifted, b);
        return Some([shifted, emit.compare(IntCC::NotEqual, back, a)]);
    }
    let roomy = Kind::Int(if operation == "mul" { 2 * a.bits() } else { a.bits() + 1 });
    let extended = [a, b].map(|lane| emit.resize(lane, roomy, is_signed));
    let exact = on_integers(emit, operation, &extended)?;
    let wrapped = emit.resize(exact, a.kind, false);
    let back = emit.resize(wrapped, roomy, is_signed);
    Some([wrapped, emit.compare(IntCC::NotEqual, back, exact)])
}

fn saturated(emit: &mut Emitter<'_>, name: &str, a: Lane, b: Lane) -> Option<Lane> {
    let [wrapped, overflows] = with_overflow(emit, name, a, b)?;
    let bound = if name.starts_with('u') {
        emit.int(a.kind, if name == "usub" { 0 } else { -1 })
    } else {
        // A signed result can only leave the range on the side of the first operand.
        let (is_negative, least) = (emit.compare_with(IntCC::SignedLessThan, a, 0), emit.sign_bit(a.kind));
        let greatest = emit.not(least);
        emit.select(is_negative, least, greatest)
    };
    Some(emit.select(overflows, bound, wrapped))
}

fn funnel_shift(emit: &mut Emitter<'_>, high: Lane, low: Lane, amount: Lane, is_left: bool) -> Lane {
    let unshifted = if is_left { high } else { low };
    if high.bits() == 1 {
        return unshifted;
    }
    let width = emit.int(high.kind, high.bits().into());
    let amount = emit.divide(Operation::URem, amount, width);
    let rest = emit.sub(width, amount);
    let (left, right) = if is_left { (amount, rest) } else { (rest, amount) };
    let (high, low) = (emit.shift(Operation::Shl, high, left), emit.shift(Operation::LShr, low, right));
    let (shifted, is_zero) = (emit.or(high, low), emit.compare_with(IntCC::Equal, amount, 0));
    emit.select(is_zero, unshifted, shifted)
}

/// The updates of `atomicrmw` that compare with their operand.
fn bounded_update(emit: &mut Emitter<'_>, name: &str, old: Lane, bound: Lane) -> Lane {
    let (zero, one) = (emit.zero(old.kind), emit.int(old.kind, 1));
    let (tested, below, otherwise) = match name {
        "uinc_wrap" => (old, emit.add(old, one), zero),
        "udec_wrap" => {
            let less = emit.sub(old, one);
            (less, less, bound)
        }
        _ => (old, old, emit.sub(old, bound)),
    };
    let is_below = emit.compare(IntCC::UnsignedLessThan, tested, bound);
    emit.select(is_below, below, otherwise)
}

/// `classes` has a bit for signalling NaN, for quiet NaN, and then for each class from minus infinity upward.
fn is_in_classes(emit: &mut Emitter<'_>, a: Lane, format: FloatKind, classes: usize) -> Lane {
    let (bits, size) = (emit.as_int(a), emit.magnitude(a));
    let (size, is_negative) = (emit.as_int(size), emit.compare_with(IntCC::SignedLessThan, bits, 0));
    let one = ApInt::one(a.bits());
    let [infinity, quiet] = [ApFloat::infinity(format), ApFloat::nan(format)]
        .map(|special| special.expect("LLVM's floats have both").bitcast_to_int());
    let normal = ApFloat::smallest_normal(format).bitcast_to_int();
    let signalling = infinity.wrapping_add(&one);
    // The least magnitude of each class, and its bits for negative and for positive numbers.
    let starts = [
        (ApInt::zero(a.bits()), 5, 6),
        (one, 4, 7),
        (normal, 3, 8),
        (infinity, 2, 9),
        (signalling, 0, 0),
        (quiet, 1, 1),
    ];
    let mut result = emit.zero(Kind::BOOL);
    for (start, negative, positive) in starts {
        let [negative, positive] = [negative, positive].map(|bit| emit.int(Kind::BOOL, (classes >> bit) as i64 & 1));
        let (answer, start) = (emit.select(is_negative, negative, positive), emit.constant(size.kind, &start));
        let is_reached = emit.compare(IntCC::UnsignedGreaterThanOrEqual, size, start);
        result = emit.select(is_reached, answer, result);
    }
    result
}

fn int_condition(predicate: ICmpPredicate) -> IntCC {
    predicate.keyword().parse().expect("Cranelift has the same names for them")
}

/// The condition, or the answer if that is always the same.
fn float_condition(predicate: FCmpPredicate) -> Result<FloatCC, bool> {
    Ok(match predicate {
        FCmpPredicate::Oeq => FloatCC::Equal,
        FCmpPredicate::Ogt => FloatCC::GreaterThan,
        FCmpPredicate::Oge => FloatCC::GreaterThanOrEqual,
        FCmpPredicate::Olt => FloatCC::LessThan,
        FCmpPredicate::Ole => FloatCC::LessThanOrEqual,
        FCmpPredicate::One => FloatCC::OrderedNotEqual,
        FCmpPredicate::Ord => FloatCC::Ordered,
        FCmpPredicate::Ueq => FloatCC::UnorderedOrEqual,
        FCmpPredicate::Ugt => FloatCC::UnorderedOrGreaterThan,
        FCmpPredicate::Uge => FloatCC::UnorderedOrGreaterThanOrEqual,
        FCmpPredicate::Ult => FloatCC::UnorderedOrLessThan,
        FCmpPredicate::Ule => FloatCC::UnorderedOrLessThanOrEqual,
        FCmpPredicate::Une => FloatCC::NotEqual,
        FCmpPredicate::Uno => FloatCC::Unordered,
        always => return Err(always == FCmpPredicate::True),
    })
}
