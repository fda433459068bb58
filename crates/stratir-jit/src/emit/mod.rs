//! Writing Cranelift IR for numbers of any [`Kind`], and for loads, stores and calls of any shape.
//!
//! Nothing here knows MLIR's ops. A [`Lane`] carries its kind, so whatever is built from these primitives works at
//! every width.

mod bits;
mod call;
mod float;
mod integer;
mod memory;
mod wide;

use cranelift_codegen::ir::{self as clif, InstBuilder, InstructionData, Opcode, StackSlotData, StackSlotKind, types};
use cranelift_codegen::isa::TargetIsa;
use cranelift_frontend::{FuncInstBuilder, FunctionBuilder};
use smallvec::SmallVec;
use stratir_core::{ApInt, HashMap};

use crate::shape::Kind;
pub(crate) use call::Signature;
pub(crate) use float::Arithmetic;
pub(crate) use memory::ACCESS;

/// The registers of one value, in the order that its shape gives.
pub(crate) type Registers = SmallVec<[clif::Value; 4]>;

/// One number: a scalar, or an element of a vector.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct Lane {
    pub(crate) kind: Kind,
    /// Its register, or the least significant word of a wide number.
    pub(crate) low: clif::Value,
    /// Where the words of a wide number start in [`Emitter::words`].
    first_word: usize,
}

impl Lane {
    /// A number that is not wide.
    pub(crate) fn new(kind: Kind, register: clif::Value) -> Self {
        Self { kind, low: register, first_word: 0 }
    }

    pub(crate) fn word(register: clif::Value) -> Self {
        Self::new(Kind::WORD, register)
    }

    pub(crate) fn bits(self) -> u32 {
        self.kind.bits()
    }
}

pub(crate) struct Emitter<'f> {
    pub(crate) builder: FunctionBuilder<'f>,
    isa: &'f dyn TargetIsa,
    words: Vec<clif::Value>,
    /// The lanes that packs were made of, so that a run of ops on lanes does not go through the packs between them.
    packed: HashMap<clif::Value, Registers>,
    scratch: Option<clif::StackSlot>,
    refusal: Option<String>,
}

impl<'f> Emitter<'f> {
    pub(crate) fn new(builder: FunctionBuilder<'f>, isa: &'f dyn TargetIsa) -> Self {
        Self { builder, isa, words: Vec::new(), packed: HashMap::default(), scratch: None, refusal: None }
    }

    pub(crate) fn finish(mut self) {
        self.builder.seal_all_blocks();
        self.builder.finalize(self.isa.frontend_config());
    }

    pub(crate) fn ins(&mut self) -> FuncInstBuilder<'_, 'f> {
        self.builder.ins()
    }

    pub(crate) fn type_of(&self, register: clif::Value) -> clif::Type {
        self.builder.func.dfg.value_type(register)
    }

    /// Notes that the code cannot be made, and gives a stand-in for the result. Few primitives can fail, so the
    /// translator asks with [`take_refusal`](Self::take_refusal) after each op instead of after each of them.
    pub(crate) fn refuse(&mut self, kind: Kind, why: impl Into<String>) -> Lane {
        self.refusal.get_or_insert_with(|| why.into());
        self.zero(kind)
    }

    pub(crate) fn take_refusal(&mut self) -> Option<String> {
        self.refusal.take()
    }

    pub(crate) fn word(&mut self, value: i64) -> clif::Value {
        self.ins().iconst(types::I64, value)
    }

    /// The number with these bits.
    pub(crate) fn constant(&mut self, kind: Kind, bits: &ApInt) -> Lane {
        let register = match kind {
            _ if kind.is_wide() => {
                let words: Registers = bits.to_words().into_iter().map(|word| self.word(word as i64)).collect();
                return self.lane(kind, &words);
            }
            Kind::F32 => self.ins().f32const(clif::immediates::Ieee32::with_bits(bits.low_word() as u32)),
            Kind::F64 => self.ins().f64const(clif::immediates::Ieee64::with_bits(bits.low_word())),
            _ => self.ins().iconst(kind.register(), bits.low_word() as i64),
        };
        Lane::new(kind, register)
    }

    pub(crate) fn int(&mut self, kind: Kind, value: i64) -> Lane {
        self.constant(kind, &ApInt::from_i64(kind.bits(), value))
    }

    pub(crate) fn zero(&mut self, kind: Kind) -> Lane {
        self.int(kind, 0)
    }

    fn definition(&self, register: clif::Value) -> Option<InstructionData> {
        let graph = &self.builder.func.dfg;
        Some(graph.insts[graph.value_def(register).inst()?])
    }

    /// The value of an integer that is a constant and fits 64 bits, unsigned.
    pub(crate) fn known(&self, lane: Lane) -> Option<u64> {
        let known = |register| match self.definition(register)? {
            InstructionData::UnaryImm { opcode: Opcode::Iconst, imm } => Some(imm.bits() as u64),
            _ => None,
        };
        known(lane.low).filter(|_| self.registers(lane)[1..].iter().all(|&word| known(word) == Some(0)))
    }

    /// The number in these registers.
    pub(crate) fn lane(&mut self, kind: Kind, registers: &[clif::Value]) -> Lane {
        if !kind.is_wide() {
            return Lane::new(kind, registers[0]);
        }
        let first_word = self.words.len();
        self.words.extend_from_slice(registers);
        Lane { kind, low: registers[0], first_word }
    }

    pub(crate) fn registers(&self, lane: Lane) -> Registers {
        if lane.kind.is_wide() {
            self.words[lane.first_word..][..lane.kind.word_count()].into()
        } else {
            [lane.low][..].into()
        }
    }

    /// One lane of a vector that is in `registers`.
    pub(crate) fn lane_at(&mut self, kind: Kind, registers: &[clif::Value], index: usize) -> Lane {
        let per_register = self.type_of(registers[0]).lane_count() as usize;
        if per_register == 1 {
            return self.lane(kind, &registers[index * kind.word_count()..][..kind.word_count()]);
        }
        let (pack, place) = (registers[index / per_register], index % per_register);
        let known = self.packed.get(&pack).map(|lanes| lanes[place]);
        Lane::new(kind, known.unwrap_or_else(|| self.ins().extractlane(pack, place as u8)))
    }

    pub(crate) fn set_lane_at(&mut self, registers: &mut [clif::Value], index: usize, lane: Lane) {
        let (per_register, count) = (self.type_of(registers[0]).lane_count() as usize, lane.kind.word_count());
        if per_register == 1 {
            return registers[index * count..][..count].copy_from_slice(&self.registers(lane));
        }
        let (old, place) = (registers[index / per_register], index % per_register);
        let new = self.ins().insertlane(old, lane.low, place as u8);
        if let Some(mut lanes) = self.packed.get(&old).cloned() {
            lanes[place] = lane.low;
            self.packed.insert(new, lanes);
        }
        registers[index / per_register] = new;
    }

    pub(crate) fn unpack(&mut self, kind: Kind, length: usize, registers: &[clif::Value]) -> Vec<Lane> {
        (0..length).map(|index| self.lane_at(kind, registers, index)).collect()
    }

    /// The registers of the vector, or the scalar, with these lanes, which are of one kind.
    pub(crate) fn pack(&mut self, lanes: &[Lane]) -> Registers {
        match lanes.first().and_then(|first| first.kind.pack(lanes.len())) {
            Some(ty) => lanes.chunks(ty.lane_count() as usize).map(|lanes| self.one_pack(ty, lanes)).collect(),
            None => lanes.iter().flat_map(|&lane| self.registers(lane)).collect(),
        }
    }

    fn one_pack(&mut self, ty: clif::Type, lanes: &[Lane]) -> clif::Value {
        let origin = |place: usize| match self.definition(lanes[place].low)? {
            InstructionData::BinaryImm8 { opcode: Opcode::Extractlane, arg, imm } if imm as usize == place => Some(arg),
            _ => None,
        };
        if let Some(whole) = origin(0).filter(|&whole| (1..lanes.len()).all(|place| origin(place) == Some(whole))) {
            return whole;
        }
        let mut pack = self.ins().splat(ty, lanes[0].low);
        for (place, lane) in lanes.iter().enumerate().filter(|(_, lane)| lane.low != lanes[0].low) {
            pack = self.ins().insertlane(pack, lane.low, place as u8);
        }
        self.packed.insert(pack, lanes.iter().map(|lane| lane.low).collect());
        pack
    }

    pub(crate) fn select_registers(&mut self, condition: Lane, yes: &[clif::Value], no: &[clif::Value]) -> Registers {
        let choose = |(&yes, &no)| if yes == no { yes } else { self.ins().select(condition.low, yes, no) };
        yes.iter().zip(no).map(choose).collect()
    }

    pub(crate) fn select(&mut self, condition: Lane, yes: Lane, no: Lane) -> Lane {
        let chosen = self.select_registers(condition, &self.registers(yes), &self.registers(no));
        self.lane(yes.kind, &chosen)
    }

    /// The address of `size` bytes of the frame that are the caller's until this is next called.
    pub(crate) fn scratch(&mut self, size: u64) -> clif::Value {
        let data = StackSlotData::new(StackSlotKind::ExplicitSlot, 0, 4);
        let slot = *self.scratch.get_or_insert_with(|| self.builder.create_sized_stack_slot(data));
        let reserved = &mut self.builder.func.sized_stack_slots[slot].size;
        *reserved = (*reserved).max(size as u32);
        self.ins().stack_addr(types::I64, slot, 0)
    }

    /// The address of new bytes in the frame. The frame itself is only aligned to 16 bytes.
    pub(crate) fn reserve(&mut self, size: u64, alignment: u64) -> clif::Value {
        let padded = size.max(1) + alignment.saturating_sub(16);
        let data = StackSlotData::new(StackSlotKind::ExplicitSlot, padded as u32, alignment.min(16).ilog2() as u8);
        let slot = self.builder.create_sized_stack_slot(data);
        let start = self.ins().stack_addr(types::I64, slot, 0);
        if alignment <= 16 {
            return start;
        }
        let beyond = self.ins().iadd_imm_s(start, alignment as i64 - 1);
        self.ins().band_imm_s(beyond, -(alignment as i64))
    }
}
