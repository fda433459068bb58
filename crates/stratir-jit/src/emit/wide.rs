//! Numbers of more than 64 bits. What is cheap is done word by word, and the rest by a call into the runtime.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{InstBuilder, types};

use super::{ACCESS, Emitter, Lane, Registers};
use crate::runtime::software::{self, Operation};
use crate::shape::Kind;

impl Emitter<'_> {
    /// Has [`software::evaluate`] compute a result of kind `to` from operands of one kind.
    pub(super) fn in_software(&mut self, operation: Operation, operands: &[Lane], to: Kind) -> Lane {
        let words: Registers = operands.iter().flat_map(|&operand| self.words_of(operand)).collect();
        let buffer = self.scratch(8 * words.len().max(to.word_count()) as u64);
        for (index, &word) in words.iter().enumerate() {
            self.ins().store(ACCESS, word, buffer, 8 * index as i32);
        }
        let [operation, count, from, result] =
            [operation as i64, operands.len() as i64, software::encode(operands[0].kind), software::encode(to)]
                .map(|number| self.word(number));
        self.call_host(software::evaluate as *const (), &[operation, count, from, result, buffer], None);
        let load = |index| self.ins().load(types::I64, ACCESS, buffer, 8 * index as i32);
        let words: Registers = (0..to.word_count()).map(load).collect();
        self.lane_in_words(to, &words, 0)
    }

    /// The words of a signed integer, extended to `count` of them.
    pub(super) fn signed_words(&mut self, lane: Lane, count: usize) -> Registers {
        let mut words = self.words_of(lane);
        let last = words.len() - 1;
        words[last] = self.spread_sign(words[last], lane.bits() - 64 * last as u32);
        let sign = self.ins().sshr_imm_u(words[last], 63);
        words.resize(count, sign);
        words
    }

    pub(super) fn wide_sum(&mut self, a: Lane, b: Lane, subtracts: bool) -> Lane {
        let (mut words, mut carry) = (Registers::new(), self.word(0));
        for (a, b) in self.registers(a).into_iter().zip(self.registers(b)) {
            let mut step =
                |a, b| if subtracts { self.ins().usub_overflow(a, b) } else { self.ins().uadd_overflow(a, b) };
            let (partial, first) = step(a, b);
            let (word, second) = step(partial, carry);
            let either = self.ins().bor(first, second);
            carry = self.ins().uextend(types::I64, either);
            words.push(word);
        }
        self.lane_in_words(a.kind, &words, 0)
    }

    pub(super) fn wide_product(&mut self, a: Lane, b: Lane) -> Lane {
        let (&[a_low, a_high], &[b_low, b_high]) = (&self.registers(a)[..], &self.registers(b)[..]) else {
            return self.in_software(Operation::Mul, &[a, b], a.kind);
        };
        let (low, mut high) = (self.ins().imul(a_low, b_low), self.ins().umulhi(a_low, b_low));
        for (a, b) in [(a_low, b_high), (a_high, b_low)] {
            let cross = self.ins().imul(a, b);
            high = self.ins().iadd(high, cross);
        }
        self.lane_in_words(a.kind, &[low, high], 0)
    }

    pub(super) fn wide_shift(&mut self, operation: Operation, a: Lane, amount: Lane) -> Lane {
        let Some(amount) = self.known(amount).filter(|&amount| amount < a.bits().into()) else {
            return self.in_software(operation, &[a, amount], a.kind);
        };
        let (words, start) = match operation {
            Operation::Shl => (self.join(amount, &[a]), 0),
            Operation::LShr => (self.registers(a), amount),
            _ => (self.signed_words(a, 2 * a.kind.word_count()), amount),
        };
        self.lane_in_words(a.kind, &words, start)
    }

    /// The highest pair of words that differ decides.
    pub(super) fn wide_compare(&mut self, condition: IntCC, a: Lane, b: Lane) -> Lane {
        let (count, is_unsigned) = (a.kind.word_count(), condition.unsigned() == condition);
        let [a, b] = [a, b].map(|lane| if is_unsigned { self.registers(lane) } else { self.signed_words(lane, count) });
        let mut holds = self.ins().icmp(condition.unsigned(), a[0], b[0]);
        for index in 1..count {
            let own_condition = if index + 1 == count { condition } else { condition.unsigned() };
            let here = self.ins().icmp(own_condition, a[index], b[index]);
            let are_equal = self.ins().icmp(IntCC::Equal, a[index], b[index]);
            holds = self.ins().select(are_equal, holds, here);
        }
        Lane::new(Kind::BOOL, holds)
    }
}
