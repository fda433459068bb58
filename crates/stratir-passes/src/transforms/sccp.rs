//! The `sccp` pass: sparse conditional constant propagation.

use stratir_core::{Block, Context, Ir, Op, Result, Value};

use crate::dataflow::{ConstantPropagation, solve};
use crate::rewrite::ConstantPool;
use crate::{Changed, Pass, PassInfo, PassRun};

/// Replaces each value that is the same constant on every path that can run. It leaves dead code to `canonicalize`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Sccp;

impl Pass for Sccp {
    fn info(&self) -> PassInfo {
        PassInfo::new("sccp", "Propagate constants through branches, regions and calls").with_display_name("SCCP")
    }

    fn run(&self, ir: &mut Ir, root: Op, _: &mut PassRun) -> Result<Changed> {
        let cx = ir.context();
        let solution = solve(ir, root, &mut ConstantPropagation)?;
        let (mut pool, mut changed) = (ConstantPool::new(), Changed::No);
        let mut replace = |ir: &mut Ir, block: Block, value: Value| -> Result<bool> {
            let known = solution.fact(value).and_then(|fact| fact.constant().zip(fact.dialect()));
            let Some((constant, dialect)) = known else { return Ok(false) };
            let Some(made) = pool.get_or_create(ir, block, dialect, constant, value.ty(cx))? else { return Ok(false) };
            changed = Changed::Yes;
            ir.replace_all_uses_with(value, made).map(|()| true)
        };
        // The order of this walk is the order of the constants in the output.
        let mut blocks: Vec<_> = blocks_to_visit(cx, root).collect();
        while let Some(block) = blocks.pop() {
            for op in block.ops(cx) {
                let mut is_replaced = op.result_count(cx) != 0;
                for result in op.results(cx) {
                    is_replaced &= replace(ir, block, result)?;
                }
                if is_replaced && op.would_be_trivially_dead(cx) {
                    ir.erase_op(op)?;
                } else {
                    blocks.extend(blocks_to_visit(cx, op));
                }
            }
            block.arguments(cx).try_for_each(|argument| replace(ir, block, argument).map(drop))?;
        }
        Ok(changed)
    }
}

fn blocks_to_visit(cx: &Context, op: Op) -> impl Iterator<Item = Block> {
    op.regions(cx).flat_map(|region| region.blocks(cx).rev())
}
