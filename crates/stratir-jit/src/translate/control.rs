//! Function bodies: their blocks, and the ops that end them.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{self as clif, BlockArg, InstBuilder, TrapCode};
use cranelift_frontend::Switch;
use stratir_core::interfaces::Branch;
use stratir_core::{ApInt, Block, HashSet, Op, Result};

use super::{MISFIT, Refusal, Translated, Translator};
use crate::emit::Signature;
use crate::shape::MAX_REGISTERS;

const TRAP: TrapCode = TrapCode::unwrap_user(1);

impl Translator<'_, '_> {
    /// Translates the blocks that can be reached. Each comes after one of its predecessors, and so after all that
    /// dominate it.
    pub(crate) fn function(&mut self, function: Op, signature: &Signature) -> Result<()> {
        let cx = self.cx;
        let entry = function.region(cx, 0).entry_block(cx).expect("only definitions are compiled");
        self.values.extend(entry.arguments(cx).zip(self.emit.enter_with(signature)));
        self.signature = Some(signature.clone());
        self.mark_side_stack(function);
        self.copy_arguments_passed_by_value(function).map_err(|refusal| refusal.at(cx, function))?;
        self.block(entry)?;
        while let Some(block) = self.pending.pop() {
            self.emit.builder.switch_to_block(self.blocks[&block]);
            self.block(block)?;
        }
        Ok(())
    }

    fn block(&mut self, block: Block) -> Result<()> {
        block.ops(self.cx).try_for_each(|op| self.translate(op))
    }

    /// Cranelift's block for `block`. Its first use makes it, and queues it.
    fn reach(&mut self, block: Block) -> Translated<clif::Block> {
        if let Some(&known) = self.blocks.get(&block) {
            return Ok(known);
        }
        let (new, mut total) = (self.emit.builder.create_block(), 0);
        for argument in block.arguments(self.cx) {
            let shape = self.shape(argument)?;
            total += shape.register_count;
            if total > MAX_REGISTERS {
                return Err(format!("a successor's arguments take more than {MAX_REGISTERS} registers").into());
            }
            let append = |ty| self.emit.builder.append_block_param(new, ty);
            self.values.insert(argument, shape.register_types().into_iter().map(append).collect());
        }
        self.blocks.insert(block, new);
        self.pending.push(block);
        Ok(new)
    }

    /// A successor and its arguments.
    fn edge(&mut self, op: Op, index: usize) -> Translated<(clif::Block, Vec<BlockArg>)> {
        let mut arguments = Vec::new();
        for value in op.interface::<dyn Branch>(self.cx).ok_or(MISFIT)?.successor_operands(self.cx, index) {
            arguments.extend(self.registers(value)?.iter().map(|&register| BlockArg::from(register)));
        }
        Ok((self.reach(op.successor(self.cx, index))?, arguments))
    }

    pub(super) fn control(&mut self, op: Op, name: &str) -> Translated {
        match name {
            "br" => {
                let (block, arguments) = self.edge(op, 0)?;
                self.emit.ins().jump(block, &arguments);
            }
            "cond_br" => {
                let (condition, yes, no) = (self.scalar(op, 0)?, self.edge(op, 0)?, self.edge(op, 1)?);
                self.emit.ins().brif(condition.low, yes.0, &yes.1, no.0, &no.1);
            }
            "switch" => self.switch(op)?,
            "return" => {
                self.release_side_stack();
                let result = op.operands(self.cx).next().map_or(&[][..], |value| &self.values[&value]);
                self.emit.leave(self.signature.as_ref().ok_or(MISFIT)?, result);
            }
            _ => {
                self.emit.ins().trap(TRAP);
                if !op.is_terminator(self.cx) {
                    let rest = self.emit.builder.create_block();
                    self.emit.builder.switch_to_block(rest);
                }
            }
        }
        Ok(())
    }

    fn switch(&mut self, op: Op) -> Translated {
        let (cx, value) = (self.cx, self.scalar(op, 0)?);
        let cases = op.attribute(cx, "case_values").and_then(|cases| cases.as_dense_elements(cx)?.ints());
        // A jump table passes no arguments, so each edge gets a block of its own.
        let edges: Vec<_> = op.successors(cx).map(|_| self.emit.builder.create_block()).collect();
        let (mut table, mut seen) = (Switch::new(), HashSet::<ApInt>::default());
        for (case, &edge) in cases.into_iter().flatten().zip(&edges[1..]) {
            let case = case.sext_or_trunc(value.bits());
            if !seen.insert(case.clone()) {
                return Err(Refusal::from("two of its cases are the same"));
            } else if value.kind.is_wide() {
                let (case, next) = (self.emit.constant(value.kind, &case), self.emit.builder.create_block());
                let matches = self.emit.compare(IntCC::Equal, value, case);
                self.emit.ins().brif(matches.low, edge, &[], next, &[]);
                self.emit.builder.switch_to_block(next);
            } else {
                table.set_entry(case.low_word().into(), edge);
            }
        }
        table.emit(&mut self.emit.builder, value.low, edges[0]);
        for (index, edge) in edges.into_iter().enumerate() {
            let (block, arguments) = self.edge(op, index)?;
            self.emit.builder.switch_to_block(edge);
            self.emit.ins().jump(block, &arguments);
        }
        Ok(())
    }
}
