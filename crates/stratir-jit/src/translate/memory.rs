//! Allocating, addressing and accessing memory.
//!
//! Cranelift's frames have a fixed size. An `alloca` that is in the entry block, of constant size and not too large
//! lies in the frame. Any other lies on the runtime's side stack, which the function cuts back when it returns.

use cranelift_codegen::ir::{self as clif, AtomicRmwOp, InstBuilder, types};
use stratir_core::Op;
use stratir_core::define::EnumValue;
use stratir_dialects::llvm::{AllocaOp, AtomicBinOp, AtomicOrdering, AtomicRMWOp, DYNAMIC_INDEX, LoadOp, StoreOp};

use super::{MISFIT, Translated, Translator, require};
use crate::emit::{ACCESS, Lane, Registers};
use crate::runtime::stack;
use crate::shape::{Form, Kind, Shape};

/// The most bytes that one allocation takes in a frame.
const MAX_IN_FRAME: u64 = 1 << 14;

impl Translator<'_, '_> {
    /// Notes the height of the side stack, if a later block allocates. The entry block does so once it needs to: it
    /// runs before every return.
    pub(super) fn mark_side_stack(&mut self, function: Op) {
        let cx = self.cx;
        if function.region(cx, 0).blocks(cx).skip(1).any(|block| block.ops(cx).any(|op| op.is::<AllocaOp>(cx))) {
            self.mark_now();
        }
    }

    fn mark_now(&mut self) {
        if self.stack_mark.is_none() {
            self.stack_mark = self.emit.call_host(stack::save as *const (), &[], Some(types::I64));
        }
    }

    pub(super) fn release_side_stack(&mut self) {
        if let Some(mark) = self.stack_mark {
            self.emit.call_host(stack::restore as *const (), &[mark], None);
        }
    }

    /// The address of `count` new values that last until the function returns.
    pub(super) fn allocate(
        &mut self,
        shape: &Shape,
        count: Lane,
        asked_alignment: Option<i64>,
        is_in_entry_block: bool,
    ) -> Translated<clif::Value> {
        let alignment = shape.alignment_with(asked_alignment)?;
        if is_in_entry_block {
            let size = self.emit.known(count).and_then(|count| count.checked_mul(shape.size));
            match size.filter(|&size| size.max(alignment) <= MAX_IN_FRAME) {
                Some(size) => return Ok(self.emit.reserve(size, alignment)),
                None => self.mark_now(),
            }
        }
        let arguments =
            [self.emit.index(count, false), self.emit.word(shape.size as i64), self.emit.word(alignment as i64)];
        Ok(self.emit.call_host(stack::allocate as *const (), &arguments, Some(types::I64)).ok_or(MISFIT)?)
    }

    pub(super) fn stack(&mut self, op: Op, name: &str) -> Translated {
        let address = match name {
            "alloca" => {
                let (shape, count) = (self.shape_in(self.attribute(op, "elem_type")?)?, self.scalar(op, 0)?);
                let asked = op.attribute(self.cx, "alignment").and_then(|alignment| alignment.as_i64(self.cx));
                self.allocate(
                    &shape,
                    count,
                    asked,
                    op.parent_block(self.cx).is_some_and(|block| block.is_entry(self.cx)),
                )?
            }
            "intr.stacksave" => self.emit.call_host(stack::save as *const (), &[], Some(types::I64)).ok_or(MISFIT)?,
            _ => {
                let mark = self.pointer(op, 0)?;
                self.emit.call_host(stack::restore as *const (), &[mark], None);
                return Ok(());
            }
        };
        self.set_result(op, [address][..].into())
    }

    pub(super) fn element_address(&mut self, op: Op) -> Translated {
        let (_, length) = self.lane_type(op.result(self.cx, 0))?;
        let spread = |lanes: Vec<Lane>| {
            require(lanes.len() == 1 || lanes.len() == length)?;
            Translated::Ok(lanes.into_iter().cycle().take(length).collect::<Vec<_>>())
        };
        let mut addresses = spread(self.lanes(op, 0)?)?;
        let mut shape = self.shape_in(self.attribute(op, "elem_type")?)?;
        let (mut fixed, mut operands) = (0i64, 1..op.operand_count(self.cx));
        let indices = self.attribute(op, "rawConstantIndices")?.as_dense_i32_array(self.cx).ok_or(MISFIT)?;
        for (level, &index) in indices.iter().enumerate() {
            let stride = match &shape.form {
                _ if level == 0 => shape.size,
                Form::Lanes(kind, _) => kind.stride(),
                Form::Array(element, _) => {
                    shape = element.clone();
                    shape.size
                }
                Form::Struct(_) => {
                    let field = shape.part(index as u64).ok_or(MISFIT)?;
                    (shape, fixed) = (field.shape, fixed.wrapping_add(field.offset as i64));
                    continue;
                }
            };
            if index != DYNAMIC_INDEX {
                fixed = fixed.wrapping_add(i64::from(index).wrapping_mul(stride as i64));
                continue;
            }
            let steps = spread(self.lanes(op, operands.next().ok_or(MISFIT)?)?)?;
            for (address, step) in addresses.iter_mut().zip(steps) {
                *address = Lane::word(self.advance(address.low, step, stride));
            }
        }
        for address in &mut addresses {
            *address = Lane::word(self.emit.offset(address.low, fixed as u64));
        }
        self.set_lanes(op, &addresses)
    }

    /// The address that is `steps` times `stride` bytes further on.
    pub(super) fn advance(&mut self, address: clif::Value, steps: Lane, stride: u64) -> clif::Value {
        let steps = self.emit.index(steps, true);
        let distance = if stride.is_power_of_two() {
            self.emit.ins().ishl_imm_u(steps, i64::from(stride.ilog2()))
        } else {
            self.emit.ins().imul_imm_s(steps, stride as i64)
        };
        self.emit.ins().iadd(address, distance)
    }

    pub(super) fn access(&mut self, op: Op) -> Translated {
        let (cx, load) = (self.cx, op.cast::<LoadOp>(self.cx));
        let ordering = load.map(|load| load.ordering(cx)).or_else(|| Some(op.cast::<StoreOp>(cx)?.ordering(cx)));
        let address = self.pointer(op, op.operand_count(cx) - 1)?;
        let value = if load.is_some() { op.result(cx, 0) } else { op.operand(cx, 0) };
        if ordering != Some(AtomicOrdering::NotAtomic) {
            let kind = self.atomic_kind(value)?;
            if load.is_some() {
                let bits = self.emit.ins().atomic_load(kind.register().as_int(), ACCESS, address);
                return self.set_result_from_bits(op, kind, bits);
            }
            let bits = self.bits_of(op, 0)?;
            self.emit.ins().atomic_store(ACCESS, bits, address);
            return Ok(());
        }
        if op.attribute(cx, "volatile_").is_some() {
            // Cranelift has no volatile accesses, but merges none across a fence.
            self.emit.ins().fence();
        }
        let shape = self.shape(value)?;
        if load.is_some() {
            self.values.insert(value, self.emit.load(&shape, address));
        } else {
            self.emit.store(&shape, &self.values[&value], address);
        }
        Ok(())
    }

    fn atomic_kind(&mut self, value: stratir_core::Value) -> Translated<Kind> {
        match self.lane_type(value)? {
            (kind, 1) if kind.fills_register() => Ok(kind),
            _ => Err("only a number of 8, 16, 32 or 64 bits can be atomic".into()),
        }
    }

    /// A scalar operand, in an integer register.
    fn bits_of(&mut self, op: Op, index: usize) -> Translated<clif::Value> {
        let lane = self.scalar(op, index)?;
        Ok(self.emit.as_int(lane).low)
    }

    fn set_result_from_bits(&mut self, op: Op, kind: Kind, bits: clif::Value) -> Translated {
        let lane = self.emit.reinterpret(Lane::new(Kind::Int(kind.bits()), bits), kind);
        self.set_lanes(op, &[lane])
    }

    /// Every ordering is given the strongest, which is the only one that Cranelift has.
    pub(super) fn atomic(&mut self, op: Op, name: &str) -> Translated {
        if name == "fence" {
            self.emit.ins().fence();
            return Ok(());
        }
        let (kind, address) = (self.atomic_kind(op.operand(self.cx, 1))?, self.pointer(op, 0)?);
        let bits = self.bits_of(op, 1)?;
        let Some(update) = op.cast::<AtomicRMWOp>(self.cx).map(|op| op.bin_op(self.cx)) else {
            let new = self.bits_of(op, 2)?;
            let old = self.emit.ins().atomic_cas(ACCESS, address, bits, new);
            let has_written = self.emit.ins().icmp(clif::condcodes::IntCC::Equal, old, bits);
            return self.set_result(op, Registers::from_slice(&[old, has_written]));
        };
        let instruction = match update {
            AtomicBinOp::Xchg => AtomicRmwOp::Xchg,
            AtomicBinOp::Add => AtomicRmwOp::Add,
            AtomicBinOp::Sub => AtomicRmwOp::Sub,
            AtomicBinOp::And => AtomicRmwOp::And,
            AtomicBinOp::Nand => AtomicRmwOp::Nand,
            AtomicBinOp::Or => AtomicRmwOp::Or,
            AtomicBinOp::Xor => AtomicRmwOp::Xor,
            AtomicBinOp::Max => AtomicRmwOp::Smax,
            AtomicBinOp::Min => AtomicRmwOp::Smin,
            AtomicBinOp::Umax => AtomicRmwOp::Umax,
            AtomicBinOp::Umin => AtomicRmwOp::Umin,
            _ => return self.update_until_unchanged(op, update.keyword(), address),
        };
        let old = self.emit.ins().atomic_rmw(kind.register().as_int(), ACCESS, instruction, address, bits);
        self.set_result_from_bits(op, kind, old)
    }

    /// Computes the new value from the old, and tries again if memory has changed in between.
    fn update_until_unchanged(&mut self, op: Op, update: &str, address: clif::Value) -> Translated {
        let operand = self.scalar(op, 1)?;
        let ty = operand.kind.register().as_int();
        let [again, done] = [(); 2].map(|()| self.emit.builder.create_block());
        let expected = self.emit.builder.append_block_param(again, ty);
        let first = self.emit.ins().atomic_load(ty, ACCESS, address);
        self.emit.ins().jump(again, &[first.into()]);
        self.emit.builder.switch_to_block(again);
        let old = self.emit.reinterpret(Lane::new(Kind::Int(operand.bits()), expected), operand.kind);
        let new = self.compute(op, update, &[old, operand], operand.kind)?;
        let new = self.emit.as_int(new).low;
        let found = self.emit.ins().atomic_cas(ACCESS, address, expected, new);
        let has_written = self.emit.ins().icmp(clif::condcodes::IntCC::Equal, found, expected);
        self.emit.ins().brif(has_written, done, &[], again, &[found.into()]);
        self.emit.builder.switch_to_block(done);
        self.set_lanes(op, &[old])
    }

    pub(super) fn bulk_write(&mut self, op: Op, name: &str) -> Translated {
        let length = if name.ends_with(".inline") {
            let length = self.attribute(op, "len")?.as_ap_int(self.cx).and_then(|length| length.to_u64());
            self.emit.word(length.ok_or(MISFIT)? as i64)
        } else {
            let length = self.scalar(op, 2)?;
            self.emit.index(length, false)
        };
        let (target, source) = (self.pointer(op, 0)?, self.scalar(op, 1)?);
        let source = self.emit.index(source, false);
        // LLVM's `memcpy` may copy a range onto itself, and C's may not.
        self.emit.call_c(if name.contains("memset") { "memset" } else { "memmove" }, &[target, source, length], None);
        Ok(())
    }
}
