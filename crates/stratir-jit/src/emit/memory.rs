//! Loads and stores of any shape. They touch no byte that LLVM's would not.

use cranelift_codegen::ir::{self as clif, InstBuilder, MemFlagsData, types};

use super::{Emitter, Lane, Registers};
use crate::constant::read_bits;
use crate::shape::{Kind, Shape, register_count};

/// The flags of an ordinary access: it may be unaligned, and nobody relies on it to fault.
pub(crate) const ACCESS: MemFlagsData = MemFlagsData::new().with_notrap();

/// The offsets and types of the accesses that cover `length` lanes with no gaps. None crosses a word.
fn pieces(kind: Kind, length: usize) -> impl Iterator<Item = (u64, clif::Type)> {
    let (size, mut offset) = ((length as u64 * u64::from(kind.bits())).div_ceil(8), 0);
    std::iter::from_fn(move || {
        let ty = [types::I8, types::I16, types::I32, types::I64][(size - offset).checked_ilog2()?.min(3) as usize];
        offset += u64::from(ty.bytes());
        Some((offset - u64::from(ty.bytes()), ty))
    })
}

impl Emitter<'_> {
    pub(crate) fn offset(&mut self, address: clif::Value, offset: u64) -> clif::Value {
        if offset == 0 { address } else { self.ins().iadd_imm_s(address, offset as i64) }
    }

    pub(crate) fn load(&mut self, shape: &Shape, address: clif::Value) -> Registers {
        let mut registers = Registers::new();
        shape.for_each_leaf(0, &mut |offset, kind, length| {
            let address = self.offset(address, offset);
            registers.extend(self.load_lanes(kind, length, address));
        });
        registers
    }

    pub(crate) fn store(&mut self, shape: &Shape, mut registers: &[clif::Value], address: clif::Value) {
        shape.for_each_leaf(0, &mut |offset, kind, length| {
            let (own, rest) = registers.split_at(register_count(kind, length));
            let address = self.offset(address, offset);
            self.store_lanes(kind, length, own, address);
            registers = rest;
        });
    }

    pub(crate) fn load_lane(&mut self, kind: Kind, address: clif::Value) -> Lane {
        let registers = self.load_lanes(kind, 1, address);
        self.lane(kind, &registers)
    }

    pub(crate) fn store_lane(&mut self, lane: Lane, address: clif::Value) {
        self.store_lanes(lane.kind, 1, &self.registers(lane), address);
    }

    fn load_lanes(&mut self, kind: Kind, length: usize, address: clif::Value) -> Registers {
        if kind.fills_register() {
            let ty = kind.pack(length).unwrap_or(kind.register());
            let offsets = (0..register_count(kind, length)).map(|index| index as i32 * ty.bytes() as i32);
            return offsets.map(|offset| self.ins().load(ty, ACCESS, address, offset)).collect();
        }
        let mut load = |(offset, ty): (u64, clif::Type)| {
            Lane::new(Kind::Int(ty.bits()), self.ins().load(ty, ACCESS, address, offset as i32))
        };
        let loaded: Vec<_> = pieces(kind, length).map(&mut load).collect();
        let words = self.join(0, &loaded);
        let lanes = self.split(kind, length, &words);
        self.pack(&lanes)
    }

    fn store_lanes(&mut self, kind: Kind, length: usize, registers: &[clif::Value], address: clif::Value) {
        if kind.fills_register() {
            for (index, &register) in registers.iter().enumerate() {
                let offset = index as i32 * self.type_of(register).bytes() as i32;
                self.ins().store(ACCESS, register, address, offset);
            }
            return;
        }
        let lanes = self.unpack(kind, length, registers);
        let words = self.join(0, &lanes);
        for (offset, ty) in pieces(kind, length) {
            let piece = self.lane_in_words(Kind::Int(ty.bits()), &words, offset * 8);
            self.ins().store(ACCESS, piece.low, address, offset as i32);
        }
    }

    /// The constant that a load from `bytes` would give.
    pub(crate) fn materialize(&mut self, shape: &Shape, bytes: &[u8]) -> Registers {
        let mut registers = Registers::new();
        shape.for_each_leaf(0, &mut |offset, kind, length| {
            let bytes = &bytes[offset as usize..];
            if let Some(ty) = kind.pack(length) {
                for pack in bytes.chunks(16).take(register_count(kind, length)) {
                    let constant = self.builder.func.dfg.constants.insert(pack.into());
                    registers.push(self.ins().vconst(ty, constant));
                }
                return;
            }
            for index in 0..length as u64 {
                let lane = self.constant(kind, &read_bits(bytes, index * u64::from(kind.bits()), kind.bits()));
                registers.extend(self.registers(lane));
            }
        });
        registers
    }
}
