//! The `loop-invariant-code-motion` pass.

use std::collections::VecDeque;

use stratir_core::interfaces::LoopLike;
use stratir_core::{Context, InsertionPoint, Ir, Op, Region, Result};

use crate::{Changed, Pass, PassInfo, PassRun};

/// Moves the pure ops that give the same in every iteration in front of their loop, inner loops first.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LoopInvariantCodeMotion;

impl Pass for LoopInvariantCodeMotion {
    fn info(&self) -> PassInfo {
        PassInfo::new("loop-invariant-code-motion", "Move what is the same in every iteration out of loops")
            .with_display_name("LoopInvariantCodeMotion")
    }

    fn run(&self, ir: &mut Ir, root: Op, _: &mut PassRun) -> Result<Changed> {
        let cx = ir.context();
        let mut loops = Vec::new();
        root.walk(cx).ops(|op| {
            if op != root && op.region_count(cx) != 0 && op.interface::<dyn LoopLike>(cx).is_some() {
                loops.push(op);
            }
        });
        let mut changed = false;
        for op in loops {
            for region in op.regions(cx) {
                changed |= hoist(ir, op, region)?;
            }
        }
        Ok(changed.into())
    }
}

fn hoist(ir: &mut Ir<'_>, loop_op: Op, body: Region) -> Result<bool> {
    let cx = ir.context();
    let (mut pending, mut changed) = (body.ops(cx).collect::<VecDeque<_>>(), false);
    while let Some(op) = pending.pop_front() {
        if op.parent_region(cx) == Some(body) && is_invariant(cx, op, body) && op.is_pure(cx) {
            ir.move_op(op, InsertionPoint::Before(loop_op))?;
            changed = true;
            // A user may come earlier in the list of blocks, and so have been passed over already.
            pending.extend(op.users(cx).filter(|user| user.parent_region(cx) == Some(body)));
        }
    }
    Ok(changed)
}

/// Whatever `op` or an op inside it uses is defined inside `op`, directly in `body`, or outside the loop.
fn is_invariant(cx: &Context, op: Op, body: Region) -> bool {
    let uses_body = |user: Op| user.operands(cx).any(|operand| operand.parent_region(cx) == Some(body));
    !op.is_terminator(cx) && !op.walk(cx).pre_order().any_op(uses_body)
}
