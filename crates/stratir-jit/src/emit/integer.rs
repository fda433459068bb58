//! Arithmetic on integers. One of an odd width is computed in the next larger register, and masked after.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{self as clif, InstBuilder, types};

use super::{Emitter, Lane, Registers};
use crate::runtime::software::Operation;
use crate::shape::Kind;

impl Emitter<'_> {
    fn masked(&mut self, kind: Kind, register: clif::Value) -> Lane {
        Lane::new(kind, self.keep_low(register, kind.bits()))
    }

    /// Fills a register with the sign of its lowest `bits`.
    pub(super) fn spread_sign(&mut self, register: clif::Value, bits: u32) -> clif::Value {
        let spare = i64::from(self.type_of(register).bits() - bits);
        if spare == 0 {
            return register;
        }
        let raised = self.ins().ishl_imm_u(register, spare);
        self.ins().sshr_imm_u(raised, spare)
    }

    fn signed(&mut self, lane: Lane) -> clif::Value {
        self.spread_sign(lane.low, lane.bits())
    }

    /// Extends or truncates.
    pub(crate) fn resize(&mut self, lane: Lane, kind: Kind, is_signed: bool) -> Lane {
        let extends_sign = is_signed && kind.bits() > lane.bits();
        if lane.kind == kind {
            lane
        } else if lane.kind.is_wide() || kind.is_wide() {
            let words = if extends_sign { self.signed_words(lane, kind.word_count()) } else { self.words_of(lane) };
            self.lane_in_words(kind, &words, 0)
        } else if extends_sign {
            let (signed, ty) = (self.signed(lane), kind.register());
            let extended = if ty == lane.kind.register() { signed } else { self.ins().sextend(ty, signed) };
            self.masked(kind, extended)
        } else {
            let resized = self.resize_register(lane.low, kind.register());
            if kind.bits() < lane.bits() { self.masked(kind, resized) } else { Lane::new(kind, resized) }
        }
    }

    /// An index or a size, as a 64-bit register.
    pub(crate) fn index(&mut self, lane: Lane, is_signed: bool) -> clif::Value {
        self.resize(lane, Kind::WORD, is_signed).low
    }

    pub(crate) fn add(&mut self, a: Lane, b: Lane) -> Lane {
        if a.kind.is_wide() {
            return self.wide_sum(a, b, false);
        }
        let sum = self.ins().iadd(a.low, b.low);
        self.masked(a.kind, sum)
    }

    pub(crate) fn sub(&mut self, a: Lane, b: Lane) -> Lane {
        if a.kind.is_wide() {
            return self.wide_sum(a, b, true);
        }
        let difference = self.ins().isub(a.low, b.low);
        self.masked(a.kind, difference)
    }

    pub(crate) fn mul(&mut self, a: Lane, b: Lane) -> Lane {
        if a.kind.is_wide() {
            return self.wide_product(a, b);
        }
        let product = self.ins().imul(a.low, b.low);
        self.masked(a.kind, product)
    }

    /// One of the four divisions and remainders.
    pub(crate) fn divide(&mut self, operation: Operation, a: Lane, b: Lane) -> Lane {
        if a.kind.is_wide() {
            return self.in_software(operation, &[a, b], a.kind);
        }
        let result = match operation {
            Operation::UDiv => self.ins().udiv(a.low, b.low),
            Operation::URem => self.ins().urem(a.low, b.low),
            _ => {
                let (a, b) = (self.signed(a), self.signed(b));
                if operation == Operation::SDiv { self.ins().sdiv(a, b) } else { self.ins().srem(a, b) }
            }
        };
        self.masked(a.kind, result)
    }

    fn bitwise(&mut self, opcode: clif::Opcode, a: Lane, b: Lane) -> Lane {
        let pairs = self.registers(a).into_iter().zip(self.registers(b));
        let registers: Registers = pairs.map(|(a, b)| self.binary(opcode, a, b)).collect();
        self.lane(a.kind, &registers)
    }

    /// An instruction with two operands and a result of one type.
    pub(crate) fn binary(&mut self, opcode: clif::Opcode, a: clif::Value, b: clif::Value) -> clif::Value {
        let ty = self.type_of(a);
        let (instruction, graph) = self.ins().Binary(opcode, ty, a, b);
        graph.first_result(instruction)
    }

    /// An instruction with an operand and a result of one type.
    pub(crate) fn unary(&mut self, opcode: clif::Opcode, a: clif::Value) -> clif::Value {
        let ty = self.type_of(a);
        let (instruction, graph) = self.ins().Unary(opcode, ty, a);
        graph.first_result(instruction)
    }

    pub(crate) fn and(&mut self, a: Lane, b: Lane) -> Lane {
        self.bitwise(clif::Opcode::Band, a, b)
    }

    pub(crate) fn or(&mut self, a: Lane, b: Lane) -> Lane {
        self.bitwise(clif::Opcode::Bor, a, b)
    }

    pub(crate) fn xor(&mut self, a: Lane, b: Lane) -> Lane {
        self.bitwise(clif::Opcode::Bxor, a, b)
    }

    pub(crate) fn not(&mut self, a: Lane) -> Lane {
        let ones = self.int(a.kind, -1);
        self.xor(a, ones)
    }

    /// One of the three shifts.
    pub(crate) fn shift(&mut self, operation: Operation, a: Lane, amount: Lane) -> Lane {
        if a.kind.is_wide() {
            return self.wide_shift(operation, a, amount);
        }
        let shifted = match operation {
            Operation::Shl => self.ins().ishl(a.low, amount.low),
            Operation::LShr => return Lane::new(a.kind, self.ins().ushr(a.low, amount.low)),
            _ => {
                let signed = self.signed(a);
                self.ins().sshr(signed, amount.low)
            }
        };
        self.masked(a.kind, shifted)
    }

    pub(crate) fn compare(&mut self, condition: IntCC, a: Lane, b: Lane) -> Lane {
        if a.kind.is_wide() {
            return self.wide_compare(condition, a, b);
        }
        let (a, b) = if condition.unsigned() == condition { (a.low, b.low) } else { (self.signed(a), self.signed(b)) };
        Lane::new(Kind::BOOL, self.ins().icmp(condition, a, b))
    }

    pub(crate) fn compare_with(&mut self, condition: IntCC, a: Lane, b: i64) -> Lane {
        let b = self.int(a.kind, b);
        self.compare(condition, a, b)
    }

    /// `a` if it stands in this relation to `b`, and otherwise `b`.
    pub(crate) fn extreme(&mut self, condition: IntCC, a: Lane, b: Lane) -> Lane {
        let is_first = self.compare(condition, a, b);
        self.select(is_first, a, b)
    }

    /// Counts or reorders the bits of `a`.
    pub(crate) fn on_bits(&mut self, operation: Operation, a: Lane) -> Lane {
        if operation == Operation::ByteSwap && !a.bits().is_multiple_of(16) {
            return self.refuse(a.kind, "it needs an even number of bytes");
        }
        if a.kind.is_wide() {
            return self.in_software(operation, &[a], a.kind);
        }
        let word = self.resize_register(a.low, types::I64);
        let spare = i64::from(64 - a.bits());
        let result = match operation {
            Operation::CountOnes => self.ins().popcnt(word),
            Operation::LeadingZeros => {
                let zeros = self.ins().clz(word);
                self.ins().iadd_imm_s(zeros, -spare)
            }
            Operation::TrailingZeros => {
                let bounded = self.ins().bor_imm_s(word, 1i64.checked_shl(a.bits()).unwrap_or(0));
                self.ins().ctz(bounded)
            }
            _ => {
                let opcode = if operation == Operation::ByteSwap { clif::Opcode::Bswap } else { clif::Opcode::Bitrev };
                let reversed = self.unary(opcode, word);
                self.ins().ushr_imm_u(reversed, spare)
            }
        };
        self.resize(Lane::word(result), a.kind, false)
    }
}
