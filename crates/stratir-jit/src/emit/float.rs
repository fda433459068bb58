//! Arithmetic on floats. `f16` and `bf16` are computed as `f32` and rounded after each step, as LLVM does; `f80` and
//! `f128` are computed in software.

use cranelift_codegen::ir::condcodes::{FloatCC, IntCC};
use cranelift_codegen::ir::{self as clif, InstBuilder, Opcode, types};
use stratir_core::{ApInt, FloatKind};

use super::{Emitter, Lane, Registers};
use crate::runtime::software::Operation;
use crate::shape::Kind;

const BF16: Kind = Kind::Float(FloatKind::BF16);

/// An operation on two floats: as an instruction, and in software.
#[derive(Clone, Copy)]
pub(crate) struct Arithmetic(Opcode, Operation);

impl Arithmetic {
    pub(crate) const ADD: Self = Self(Opcode::Fadd, Operation::FAdd);
    pub(crate) const SUB: Self = Self(Opcode::Fsub, Operation::FSub);
    pub(crate) const MUL: Self = Self(Opcode::Fmul, Operation::FMul);
    pub(crate) const DIV: Self = Self(Opcode::Fdiv, Operation::FDiv);
    pub(crate) const MINIMUM: Self = Self(Opcode::Fmin, Operation::FMinimum);
    pub(crate) const MAXIMUM: Self = Self(Opcode::Fmax, Operation::FMaximum);
}

impl Emitter<'_> {
    /// A float as one that the processor has, if it is narrower than those.
    fn widened(&mut self, a: Lane) -> Lane {
        if a.kind.is_half() { self.convert_float(a, Kind::F32) } else { a }
    }

    /// Has `compute` work on `operands` as `f32` or `f64`, and rounds its result to their kind.
    pub(crate) fn in_hardware(
        &mut self,
        operands: &[Lane],
        compute: impl FnOnce(&mut Self, &[clif::Value]) -> clif::Value,
    ) -> Lane {
        let kind = operands[0].kind;
        if kind.is_wide() {
            return self.refuse(kind, format!("it is not supported on floats of {} bits", kind.bits()));
        }
        let registers: Registers = operands.iter().map(|&operand| self.widened(operand).low).collect();
        let result = Lane::new(if kind.is_half() { Kind::F32 } else { kind }, compute(self, &registers));
        self.convert_float(result, kind)
    }

    pub(crate) fn arithmetic(&mut self, Arithmetic(opcode, operation): Arithmetic, a: Lane, b: Lane) -> Lane {
        if a.kind.is_wide() {
            return self.in_software(operation, &[a, b], a.kind);
        }
        self.in_hardware(&[a, b], |this, x| this.binary(opcode, x[0], x[1]))
    }

    /// The minimum or the maximum that prefers a number to NaN.
    pub(crate) fn extreme_number(&mut self, which: Arithmetic, a: Lane, b: Lane) -> Lane {
        let mut result = self.arithmetic(which, a, b);
        for (tested, other) in [(b, a), (a, b)] {
            let is_nan = self.compare_floats(FloatCC::Unordered, tested, tested);
            result = self.select(is_nan, other, result);
        }
        result
    }

    pub(crate) fn remainder(&mut self, a: Lane, b: Lane) -> Lane {
        if a.kind.is_wide() { self.in_software(Operation::FRem, &[a, b], a.kind) } else { self.libm("fmod", &[a, b]) }
    }

    pub(crate) fn fma(&mut self, a: Lane, b: Lane, c: Lane) -> Lane {
        if a.kind.is_wide() || a.kind.is_half() {
            return self.in_software(Operation::Fma, &[a, b, c], a.kind);
        }
        Lane::new(a.kind, self.ins().fma(a.low, b.low, c.low))
    }

    /// Calls the C library's function of this name, or its twin for `float`.
    pub(crate) fn libm(&mut self, name: &str, operands: &[Lane]) -> Lane {
        self.in_hardware(operands, |this, registers| this.call_libm(name, registers))
    }

    /// The same on registers. The first gives the type of the result.
    pub(crate) fn call_libm(&mut self, name: &str, arguments: &[clif::Value]) -> clif::Value {
        let ty = self.type_of(arguments[0]);
        let name = if ty == types::F32 { format!("{name}f") } else { name.into() };
        self.call_c(&name, arguments, Some(ty)).unwrap_or(arguments[0])
    }

    pub(crate) fn copy_sign(&mut self, magnitude: Lane, sign: Lane) -> Lane {
        let kind = magnitude.kind;
        if matches!(kind, Kind::F32 | Kind::F64) {
            return Lane::new(kind, self.ins().fcopysign(magnitude.low, sign.low));
        }
        let (magnitude, sign) = (self.as_int(magnitude), self.as_int(sign));
        let (difference, mask) = (self.xor(magnitude, sign), self.sign_bit(kind));
        let flip = self.and(difference, mask);
        let bits = self.xor(magnitude, flip);
        self.reinterpret(bits, kind)
    }

    pub(crate) fn negate(&mut self, a: Lane) -> Lane {
        if matches!(a.kind, Kind::F32 | Kind::F64) {
            return Lane::new(a.kind, self.ins().fneg(a.low));
        }
        let mask = self.sign_bit(a.kind);
        self.xor(a, mask)
    }

    pub(crate) fn magnitude(&mut self, a: Lane) -> Lane {
        if matches!(a.kind, Kind::F32 | Kind::F64) {
            return Lane::new(a.kind, self.ins().fabs(a.low));
        }
        let zero = self.zero(a.kind);
        self.copy_sign(a, zero)
    }

    /// The integer as wide as `kind` that has only its highest bit set.
    pub(crate) fn sign_bit(&mut self, kind: Kind) -> Lane {
        self.constant(Kind::Int(kind.bits()), &ApInt::signed_min(kind.bits()))
    }

    pub(crate) fn compare_floats(&mut self, condition: FloatCC, a: Lane, b: Lane) -> Lane {
        let (a, b) = if a.kind.is_wide() {
            (self.in_software(Operation::FOrder, &[a, b], Kind::F32), self.zero(Kind::F32))
        } else {
            (self.widened(a), self.widened(b))
        };
        // Not every one of Cranelift's backends has the conditions that also hold for NaN, nor `OrderedNotEqual`.
        let holds = match condition {
            FloatCC::OrderedNotEqual => {
                let less = self.ins().fcmp(FloatCC::LessThan, a.low, b.low);
                let greater = self.ins().fcmp(FloatCC::GreaterThan, a.low, b.low);
                self.ins().bor(less, greater)
            }
            FloatCC::UnorderedOrEqual
            | FloatCC::UnorderedOrLessThan
            | FloatCC::UnorderedOrLessThanOrEqual
            | FloatCC::UnorderedOrGreaterThan
            | FloatCC::UnorderedOrGreaterThanOrEqual => {
                let opposite = self.compare_floats(clif::condcodes::CondCode::complement(condition), a, b);
                return self.not(opposite);
            }
            _ => self.ins().fcmp(condition, a.low, b.low),
        };
        Lane::new(Kind::BOOL, holds)
    }

    pub(crate) fn convert_float(&mut self, a: Lane, to: Kind) -> Lane {
        let register = match (a.kind, to) {
            _ if a.kind == to => return a,
            (Kind::F32, Kind::F64) => self.ins().fpromote(types::F64, a.low),
            (Kind::F64, Kind::F32) => self.ins().fdemote(types::F32, a.low),
            (Kind::F32, BF16) => self.round_to_bf16(a),
            (Kind::F32, _) if to.is_half() => self.round_to_f16(a),
            (BF16, Kind::F32) => {
                let bits = self.ins().uextend(types::I32, a.low);
                let raised = self.ins().ishl_imm_u(bits, 16);
                self.cast_register(raised, types::F32)
            }
            (_, Kind::F32) if a.kind.is_half() => self.widen_f16(a),
            _ if a.kind.is_half() => {
                let exact = self.widened(a);
                return self.convert_float(exact, to);
            }
            _ => return self.in_software(Operation::FloatToFloat, &[a], to),
        };
        Lane::new(to, register)
    }

    pub(crate) fn int_to_float(&mut self, a: Lane, to: Kind, is_signed: bool) -> Lane {
        // Going through `f32` would round a large integer twice. In `f16` all of those are infinite.
        if a.kind.is_wide() || to.is_wide() || (to == BF16 && a.bits() > 24) {
            let operation = if is_signed { Operation::SignedToFloat } else { Operation::UnsignedToFloat };
            return self.in_software(operation, &[a], to);
        }
        let (word, kind) = (self.index(a, is_signed), if to.is_half() { Kind::F32 } else { to });
        let float = if is_signed || a.bits() < 64 {
            self.ins().fcvt_from_sint(kind.register(), word)
        } else {
            self.ins().fcvt_from_uint(kind.register(), word)
        };
        self.convert_float(Lane::new(kind, float), to)
    }

    /// A float out of range gives poison, so this uses the instructions that saturate: the others trap.
    pub(crate) fn float_to_int(&mut self, a: Lane, to: Kind, is_signed: bool) -> Lane {
        if a.kind.is_wide() || to.is_wide() {
            let operation = if is_signed { Operation::FloatToSigned } else { Operation::FloatToUnsigned };
            return self.in_software(operation, &[a], to);
        }
        let float = self.widened(a).low;
        let word = if is_signed || to.bits() < 64 {
            self.ins().fcvt_to_sint_sat(types::I64, float)
        } else {
            self.ins().fcvt_to_uint_sat(types::I64, float)
        };
        self.resize(Lane::word(word), to, false)
    }

    /// Moves the fields to their places in an `f32`. Scaling by 2^112 then mends the bias, of subnormals too.
    fn widen_f16(&mut self, a: Lane) -> clif::Value {
        let bits = self.ins().sextend(types::I32, a.low);
        let (sign, magnitude) = (self.ins().band_imm_u(bits, 1 << 31), self.ins().band_imm_u(bits, 0x7fff));
        let moved = self.ins().ishl_imm_u(magnitude, 13);
        let (unscaled, scale) = (self.cast_register(moved, types::F32), self.ins().f32const(2f32.powi(112)));
        let scaled = self.ins().fmul(unscaled, scale);
        let (finite, special) = (self.cast_register(scaled, types::I32), self.ins().bor_imm_u(moved, 0x7f80_0000));
        let is_finite = self.ins().icmp_imm_u(IntCC::UnsignedLessThan, magnitude, 0x7c00);
        let unsigned = self.ins().select(is_finite, finite, special);
        let signed = self.ins().bor(unsigned, sign);
        self.cast_register(signed, types::F32)
    }

    /// Drops the lowest `count` bits, and rounds to the nearest, ties to even.
    fn round_off(&mut self, bits: clif::Value, count: i64) -> clif::Value {
        let kept = self.ins().ushr_imm_u(bits, count);
        let is_odd = self.ins().band_imm_u(kept, 1);
        let nudged = self.ins().iadd_imm_u(bits, (1 << (count - 1)) - 1);
        let rounded = self.ins().iadd(nudged, is_odd);
        self.ins().ushr_imm_u(rounded, count)
    }

    fn round_to_bf16(&mut self, a: Lane) -> clif::Value {
        let bits = self.cast_register(a.low, types::I32);
        let (rounded, high) = (self.round_off(bits, 16), self.ins().ushr_imm_u(bits, 16));
        let (quiet, is_nan) = (self.ins().bor_imm_u(high, 0x40), self.ins().fcmp(FloatCC::Unordered, a.low, a.low));
        let result = self.ins().select(is_nan, quiet, rounded);
        self.ins().ireduce(types::I16, result)
    }

    fn round_to_f16(&mut self, a: Lane) -> clif::Value {
        let (bits, size) = (self.cast_register(a.low, types::I32), self.ins().fabs(a.low));
        let magnitude = self.cast_register(size, types::I32);
        let rebiased = self.ins().iadd_imm_s(magnitude, -(112 << 23));
        let mut result = self.round_off(rebiased, 13);
        // The last place of 0.5 is the smallest `f16`, so adding it rounds a subnormal.
        let half = self.ins().f32const(0.5);
        let sum = self.ins().fadd(size, half);
        let [sum, payload] = [self.cast_register(sum, types::I32), self.ins().ushr_imm_u(magnitude, 13)];
        let [subnormal, payload] = [sum, payload].map(|bits| self.ins().band_imm_u(bits, 0x7ff));
        let (infinity, nan) = (self.ins().iconst(types::I32, 0x7c00), self.ins().bor_imm_u(payload, 0x7e00));
        for (condition, bound, special) in [
            (IntCC::UnsignedLessThan, 2f32.powi(-14), subnormal),
            (IntCC::UnsignedGreaterThanOrEqual, 65536.0, infinity),
            (IntCC::UnsignedGreaterThan, f32::INFINITY, nan),
        ] {
            let applies = self.ins().icmp_imm_u(condition, magnitude, i64::from(bound.to_bits()));
            result = self.ins().select(applies, special, result);
        }
        let high = self.ins().ushr_imm_u(bits, 16);
        let sign = self.ins().band_imm_u(high, 0x8000);
        let signed = self.ins().bor(result, sign);
        self.ins().ireduce(types::I16, signed)
    }
}
