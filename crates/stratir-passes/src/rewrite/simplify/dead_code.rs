//! Erasing the ops and block arguments that nothing with an effect depends on, even where they use one another in a
//! cycle. Liveness spreads from the ops that have to stay to what they use.

use stratir_core::interfaces::Branch;
use stratir_core::side_table::HandleSet;
use stratir_core::{Block, Context, Ir, Op, Region, Result, Value, ValueDefinition, Visit};

use super::Simplified;
use super::arguments::{erase_passed_values, passed_value};
use crate::rewrite::dead_ops::DeadOps;

struct Liveness<'c> {
    cx: &'c Context,
    ops: HandleSet<Op>,
    arguments: HandleSet<Value>,
    /// Values that have been found to be needed, and not yet followed.
    pending: Vec<Value>,
}

impl Liveness<'_> {
    fn keep_op(&mut self, op: Op) {
        let cx = self.cx;
        if !self.ops.insert(op) {
            return;
        }
        if op.successor_count(cx) == 0 {
            return self.pending.extend(op.operands(cx));
        }
        let Some(branch) = op.interface::<dyn Branch>(cx) else {
            // Nothing tells how such an op fills in the arguments of its successors, so they all stay.
            self.pending.extend(op.operands(cx));
            return self.pending.extend(op.successors(cx).flat_map(|successor| successor.arguments(cx)));
        };
        // What a branch passes on is needed only if the argument that receives it is.
        let mut is_passed_on = vec![false; op.operand_count(cx)];
        for (index, successor) in op.successors(cx).enumerate() {
            self.pending.extend(successor.arguments(cx).take(branch.produced_argument_count(cx, index)));
            let passed = branch.successor_operands(cx, index);
            if !passed.is_empty() {
                is_passed_on[passed.indices()].fill(true);
            }
        }
        self.pending.extend(op.operands(cx).zip(is_passed_on).filter(|(_, passed)| !passed).map(|(value, _)| value));
    }

    fn spread(&mut self) {
        let cx = self.cx;
        while let Some(value) = self.pending.pop() {
            match value.definition(cx) {
                ValueDefinition::Result(op, _) => self.keep_op(op),
                ValueDefinition::Argument(block, index) if !block.is_entry(cx) && self.arguments.insert(value) => {
                    self.pending.extend(block.uses(cx).filter_map(|edge| passed_value(cx, edge, index)));
                }
                ValueDefinition::Argument(..) => {}
            }
        }
    }
}

pub(super) fn erase_dead_code(ir: &mut Ir<'_>, root: Region) -> Result<Simplified> {
    let cx = ir.context();
    let mut live = Liveness { cx, ops: HandleSet::default(), arguments: HandleSet::default(), pending: Vec::new() };
    let mut candidates = DeadOps::default();
    root.walk(cx).ops(|op| {
        if !candidates.would_be_trivially_dead(cx, op) {
            live.keep_op(op);
            live.spread();
        }
    });

    let (mut dead_ops, mut blocks_with_dead_arguments) = (Vec::new(), Vec::<Block>::new());
    root.walk(cx).pre_order().reverse().ops(|op| {
        if !live.ops.contains(op) {
            dead_ops.push(op);
            return Visit::Skip;
        }
        if let Some(block) = op.parent_block(cx).filter(|block| op.next(cx).is_none() && !block.is_entry(cx))
            && !block.arguments(cx).all(|argument| live.arguments.contains(argument))
        {
            blocks_with_dead_arguments.push(block);
        }
        Visit::Advance
    });

    let mut is_dead = |block: Block, index: usize| !live.arguments.contains(block.argument(cx, index));
    for &block in &blocks_with_dead_arguments {
        erase_passed_values(ir, block, |index| is_dead(block, index))?;
    }
    ir.erase_ops(&dead_ops)?;
    for &block in &blocks_with_dead_arguments {
        ir.erase_arguments(block, |index| is_dead(block, index))?;
    }
    Ok(Simplified { ops_or_blocks: !dead_ops.is_empty(), arguments: !blocks_with_dead_arguments.is_empty() })
}
