//! Cloning ops and regions.

use crate::limits::with_stack;
use crate::{Block, BlockPosition, Ir, Mapping, Op, OpState, Region, Result};

/// The clones that still have to be given their operands and successors.
///
/// That waits until every value and block has a clone, since a use may come before its definition.
type Pending = Vec<(Op, Op)>;

impl Ir<'_> {
    /// Clones an op and all that it holds to the insertion point.
    ///
    /// Operands and successors go through `mapping`, and the values, blocks and ops that are cloned are added to it.
    pub fn clone_op(&mut self, op: Op, mapping: &mut Mapping) -> Result<Op> {
        self.clone_op_with(op, mapping, true)
    }

    /// Clones an op as [`clone_op`](Self::clone_op) does, but leaves its regions empty.
    pub fn clone_op_without_regions(&mut self, op: Op, mapping: &mut Mapping) -> Result<Op> {
        self.clone_op_with(op, mapping, false)
    }

    fn clone_op_with(&mut self, op: Op, mapping: &mut Mapping, with_regions: bool) -> Result<Op> {
        let cx = self.cx;
        op.check(cx)?;
        let place = self.insertion_point.map(|point| self.resolve(point)).transpose()?;
        let mut pending = Pending::new();
        let clone = self.clone_outline(op, mapping, with_regions, &mut pending)?;
        if let Err(error) = self.connect(&pending, mapping) {
            let listener = self.listener.take();
            self.destroy_op(clone);
            self.listener = listener;
            return Err(error);
        }
        if let Some((block, next)) = place {
            cx.arena.link_op(clone.id(), block.id(), next.map_or(0, Op::id));
            self.notify(|listener, cx| _ = clone.walk(cx).pre_order().ops(|op| listener.op_inserted(cx, op)));
        }
        Ok(clone)
    }

    /// Clones the blocks of `source` to `position`, with `mapping` as in [`clone_op`](Self::clone_op).
    /// A block argument that is already mapped is left out of the clone.
    pub fn clone_blocks(&mut self, source: Region, position: BlockPosition, mapping: &mut Mapping) -> Result<()> {
        source.check(self.cx)?;
        let (region, next) = self.resolve_position(position)?;
        let mut pending = Pending::new();
        let clones = self.clone_block_outlines(source, mapping, true, &mut pending)?;
        self.connect(&pending, mapping).inspect_err(|_| self.discard_blocks(&clones))?;
        clones.iter().for_each(|&clone| self.place_block(clone, region, next));
        for clone in clones {
            self.notify(|listener, cx| _ = clone.walk(cx).pre_order().ops(|op| listener.op_inserted(cx, op)));
        }
        Ok(())
    }

    fn clone_outline(
        &mut self,
        op: Op,
        mapping: &mut Mapping,
        with_regions: bool,
        pending: &mut Pending,
    ) -> Result<Op> {
        let cx = self.cx;
        let mut state = OpState::with_packed_location(op.name(cx), op.packed_location(cx));
        state.add_results(op.result_types(cx));
        for _ in op.regions(cx) {
            state.add_region(self.create_region()?);
        }
        let clone = self.create_unchecked(&state)?;
        clone.record(cx).attributes.set(op.record(cx).attributes.get());
        let words = |op: Op| (0..).map_while(move |slot| op.property_word(cx, slot));
        words(clone).zip(words(op)).for_each(|(to, from)| to.set(from.get()));
        mapping.map_op(op, clone);
        mapping.map_values(op.results(cx), clone.results(cx));
        pending.push((op, clone));
        for (source, region) in op.regions(cx).zip(clone.regions(cx)).filter(|_| with_regions) {
            for block in with_stack(|| self.clone_block_outlines(source, mapping, false, pending))? {
                cx.arena.link_block(block.id(), region.id(), 0);
            }
        }
        Ok(clone)
    }

    fn clone_block_outlines(
        &mut self,
        source: Region,
        mapping: &mut Mapping,
        omit_mapped_arguments: bool,
        pending: &mut Pending,
    ) -> Result<Vec<Block>> {
        let cx = self.cx;
        let clone_block = |block: Block| {
            let clone = self.create_empty_block()?;
            mapping.map_block(block, clone);
            for argument in block.arguments(cx) {
                if !omit_mapped_arguments || mapping.value(argument).is_none() {
                    let added = self.add_argument_unchecked(clone, argument.ty(cx), argument.packed_location(cx))?;
                    mapping.map_value(argument, added);
                }
            }
            for op in block.ops(cx) {
                cx.arena.link_op(self.clone_outline(op, mapping, true, pending)?.id(), clone.id(), 0);
            }
            Ok(clone)
        };
        source.blocks(cx).map(clone_block).collect()
    }

    fn connect(&mut self, pending: &Pending, mapping: &Mapping) -> Result<()> {
        use super::links::Target;
        let (cx, arena) = (self.cx, &self.cx.arena);
        for &(op, clone) in pending {
            let successors = op.successors(cx).map(|block| mapping.block(block).unwrap_or(block));
            let operands = op.operands(cx).map(|value| mapping.value_or_same(value));
            successors.clone().try_for_each(|block| self.writable_block(block).map(drop))?;
            operands.clone().try_for_each(|value| self.writable_value(value).map(drop))?;
            let (successor_count, operand_count) = (successors.len() as u32, operands.len() as u32);
            let start = self.slots().uses.allocate(&arena.uses, successor_count + operand_count)?;
            let targets = successors.map(|block| (Target::Block, block.id()));
            for (slot, (kind, target)) in
                (start..).zip(targets.chain(operands.map(|value| (Target::Value, value.id()))))
            {
                arena.link_use(kind, slot, clone.id(), target);
            }
            let record = clone.record(cx);
            record.first_operand.set(start + successor_count);
            record.successor_count.set(successor_count);
            record.operand_count.set(operand_count);
        }
        Ok(())
    }
}
