//! Ops that work on each lane apart: on whole packs where the processor can, and otherwise lane by lane.

use cranelift_codegen::ir::{InstBuilder, Opcode, types};
use smallvec::SmallVec;
use stratir_core::Op;

use super::scalar::{compute_pair, float_instruction};
use super::{MISFIT, Translated, Translator, UNSUPPORTED, require};
use crate::emit::{Lane, Registers};
use crate::shape::Form;

impl Translator<'_, '_> {
    /// Applies `name` to the first `count` operands.
    pub(super) fn elementwise(&mut self, op: Op, name: &str, count: usize) -> Translated {
        if op.result_count(self.cx) != 1 || count == 0 || op.is_terminator(self.cx) {
            return Err(UNSUPPORTED.into());
        }
        if let Some(packs) = self.on_packs(op, name, count)? {
            return self.set_result(op, packs);
        }
        let result = self.shape(op.result(self.cx, 0))?;
        let operands = (0..count).map(|index| self.lanes(op, index).map_err(|_| UNSUPPORTED));
        let operands = operands.collect::<Result<Vec<_>, _>>()?;
        let length = operands[0].len();
        // The exponent of `powi` is one scalar for all lanes.
        require(operands.iter().all(|lanes| lanes.len() == length || lanes.len() == 1))?;
        let columns = (0..length)
            .map(|index| operands.iter().map(|lanes| lanes[index % lanes.len()]).collect::<SmallVec<[Lane; 3]>>());
        if let Form::Lanes(kind, _) = result.form {
            let lanes = columns.map(|column| self.compute(op, name, &column, kind)).collect::<Translated<Vec<_>>>()?;
            return self.set_lanes(op, &lanes);
        }
        let pairs = columns.map(|column| compute_pair(&mut self.emit, name, &column).map(<(_, _)>::from));
        let (first, mut second): (Vec<_>, Vec<_>) = pairs.collect::<Option<_>>().ok_or(UNSUPPORTED)?;
        if let ("frexp", Form::Lanes(kind, _)) = (name, &result.part(1).ok_or(MISFIT)?.shape.form) {
            second.iter_mut().for_each(|exponent| *exponent = self.emit.resize(*exponent, *kind, true));
        }
        self.set_pair(op, &first, &second)
    }

    /// Sets a result that is a struct of two scalars or vectors.
    pub(super) fn set_pair(&mut self, op: Op, first: &[Lane], second: &[Lane]) -> Translated {
        let mut registers = self.emit.pack(first);
        registers.extend(self.emit.pack(second));
        self.set_result(op, registers)
    }

    /// The result, if it and the operands are vectors of one type in packs, and there is an instruction for those.
    fn on_packs(&mut self, op: Op, name: &str, count: usize) -> Translated<Option<Registers>> {
        let (cx, result) = (self.cx, op.result(self.cx, 0));
        let Form::Lanes(kind, length) = self.shape(result)?.form else { return Ok(None) };
        let is_uniform = op.operand_types(cx).take(count).all(|ty| ty == result.ty(cx));
        let Some(ty) = kind.pack(length).filter(|_| is_uniform) else { return Ok(None) };
        let opcode = match (name, count, kind.is_float()) {
            ("add", 2, false) => Opcode::Iadd,
            ("sub", 2, false) => Opcode::Isub,
            ("mul", 2, false) if ty != types::I8X16 => Opcode::Imul,
            ("and", 2, false) => Opcode::Band,
            ("or", 2, false) => Opcode::Bor,
            ("xor", 2, false) => Opcode::Bxor,
            ("smin", 2, false) if ty != types::I64X2 => Opcode::Smin,
            ("smax", 2, false) if ty != types::I64X2 => Opcode::Smax,
            ("umin", 2, false) if ty != types::I64X2 => Opcode::Umin,
            ("umax", 2, false) if ty != types::I64X2 => Opcode::Umax,
            ("fadd", 2, true) => Opcode::Fadd,
            ("fsub", 2, true) => Opcode::Fsub,
            ("fmul", 2, true) => Opcode::Fmul,
            ("fdiv", 2, true) => Opcode::Fdiv,
            ("fneg", 1, true) => Opcode::Fneg,
            ("fabs", 1, true) => Opcode::Fabs,
            ("fma" | "fmuladd", 3, true) => Opcode::Fma,
            (_, 1, true) if let Some(opcode) = float_instruction(name) => opcode,
            _ => return Ok(None),
        };
        let operands: Vec<_> = op.operands(cx).take(count).map(|value| &self.values[&value]).collect();
        let pack = |index: usize| match operands[..] {
            [a, b, c] => self.emit.ins().fma(a[index], b[index], c[index]),
            [a, b] => self.emit.binary(opcode, a[index], b[index]),
            _ => self.emit.unary(opcode, operands[0][index]),
        };
        Ok(Some((0..operands[0].len()).map(pack).collect()))
    }
}
