//! Numbers as plain bits in 64-bit words: the way between any two kinds, and between odd widths and memory.

use cranelift_codegen::ir::{self as clif, Endianness, InstBuilder, MemFlagsData, types};

use super::{Emitter, Lane, Registers};
use crate::shape::Kind;

impl Emitter<'_> {
    /// A register's bits as another type of the same size.
    pub(crate) fn cast_register(&mut self, register: clif::Value, to: clif::Type) -> clif::Value {
        if self.type_of(register) == to {
            return register;
        }
        let flags = MemFlagsData::new();
        self.ins().bitcast(to, if to.is_vector() { flags.with_endianness(Endianness::Little) } else { flags }, register)
    }

    /// Extends an integer register with zeros, or cuts it.
    pub(super) fn resize_register(&mut self, register: clif::Value, to: clif::Type) -> clif::Value {
        match self.type_of(register).bits().cmp(&to.bits()) {
            std::cmp::Ordering::Less => self.ins().uextend(to, register),
            std::cmp::Ordering::Equal => register,
            std::cmp::Ordering::Greater => self.ins().ireduce(to, register),
        }
    }

    /// Clears all but the lowest `bits` of a register.
    pub(super) fn keep_low(&mut self, register: clif::Value, bits: u32) -> clif::Value {
        if bits >= self.type_of(register).bits() {
            return register;
        }
        self.ins().band_imm_u(register, ((1u64 << bits) - 1) as i64)
    }

    /// The same bits as another kind of the same width.
    pub(crate) fn reinterpret(&mut self, lane: Lane, kind: Kind) -> Lane {
        Lane { kind, low: self.cast_register(lane.low, kind.register()), ..lane }
    }

    pub(crate) fn as_int(&mut self, lane: Lane) -> Lane {
        self.reinterpret(lane, Kind::Int(lane.bits()))
    }

    pub(super) fn words_of(&mut self, lane: Lane) -> Registers {
        let bits = self.as_int(lane);
        self.registers(bits).into_iter().map(|register| self.resize_register(register, types::I64)).collect()
    }

    /// The number whose bits start at bit `start` of `words`. Bits beyond the words are zero.
    pub(super) fn lane_in_words(&mut self, kind: Kind, words: &[clif::Value], start: u64) -> Lane {
        let (first, shift) = ((start / 64) as usize, (start % 64) as u32);
        let mut own = Registers::new();
        for index in 0..kind.word_count() {
            let wanted = kind.bits() - index as u32 * 64;
            let mut word = words.get(first + index).copied().unwrap_or_else(|| self.word(0));
            if shift != 0 {
                word = self.ins().ushr_imm_u(word, i64::from(shift));
                if let Some(&next) = words.get(first + index + 1).filter(|_| shift + wanted > 64) {
                    let high = self.ins().ishl_imm_u(next, i64::from(64 - shift));
                    word = self.ins().bor(word, high);
                }
            }
            let word = self.resize_register(word, kind.register().as_int());
            own.push(self.keep_low(word, wanted));
        }
        let bits = self.lane(Kind::Int(kind.bits()), &own);
        self.reinterpret(bits, kind)
    }

    /// The bits of `lanes` with no gaps, after `start` zeros.
    pub(super) fn join(&mut self, start: u64, lanes: &[Lane]) -> Registers {
        let end = start + lanes.iter().map(|lane| u64::from(lane.bits())).sum::<u64>();
        let mut words = vec![None; end.div_ceil(64) as usize];
        let mut position = start;
        for &lane in lanes {
            let (first, shift) = ((position / 64) as usize, (position % 64) as u32);
            for (index, word) in self.words_of(lane).into_iter().enumerate() {
                let low = if shift == 0 { word } else { self.ins().ishl_imm_u(word, i64::from(shift)) };
                self.merge(&mut words[first + index], low);
                if shift + (lane.bits() - index as u32 * 64).min(64) > 64 {
                    let high = self.ins().ushr_imm_u(word, i64::from(64 - shift));
                    self.merge(&mut words[first + index + 1], high);
                }
            }
            position += u64::from(lane.bits());
        }
        words.into_iter().map(|word| word.unwrap_or_else(|| self.word(0))).collect()
    }

    fn merge(&mut self, word: &mut Option<clif::Value>, bits: clif::Value) {
        *word = Some(word.map_or(bits, |earlier| self.ins().bor(earlier, bits)));
    }

    /// The first `length` numbers in `words`.
    pub(super) fn split(&mut self, kind: Kind, length: usize, words: &[clif::Value]) -> Vec<Lane> {
        (0..length as u64).map(|index| self.lane_in_words(kind, words, index * u64::from(kind.bits()))).collect()
    }

    /// The bits of `lanes` as `length` numbers of another kind.
    pub(crate) fn bitcast(&mut self, lanes: &[Lane], kind: Kind, length: usize) -> Vec<Lane> {
        if lanes.len() == length {
            return lanes.iter().map(|&lane| self.reinterpret(lane, kind)).collect();
        }
        let words = self.join(0, lanes);
        self.split(kind, length, &words)
    }
}
