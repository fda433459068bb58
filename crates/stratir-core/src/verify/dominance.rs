//! The check that every value is defined before it is used.

use crate::{Context, Dominance, Error, Op, Result, ValueDefinition};

/// Checks the operands of the ops within `root`, leaving out those within isolated ops, which have their own turn.
pub(super) fn verify_regions(cx: &Context, root: Op, recursive: bool) -> Result<()> {
    let mut dominance = Dominance::new();
    let (mut pending, mut next) = (Vec::new(), Some(root));
    while let Some(parent) = next {
        for block in parent.regions(cx).flat_map(|region| region.blocks(cx)) {
            let is_reachable = dominance.is_reachable(cx, block);
            for op in block.ops(cx) {
                let mut operands = op.operands(cx).take_while(|_| is_reachable);
                if let Some(index) = operands.position(|operand| !dominance.value_dominates(cx, operand, op)) {
                    return Err(use_before_definition(cx, op, index));
                }
                if recursive && op.region_count(cx) != 0 && !op.is_isolated_from_above(cx) {
                    pending.push(op);
                }
            }
        }
        next = pending.pop();
    }
    Ok(())
}

#[cold]
fn use_before_definition(cx: &Context, user: Op, index: usize) -> Error {
    let error = user.error(cx, format!("operand #{index} does not dominate this use"));
    let operand = user.operand(cx, index);
    let (Some(home), Some(region)) = (operand.parent_region(cx), user.parent_region(cx)) else {
        return error.with_note(cx, operand.location(cx), "operand defined here (not in any region)");
    };
    let relation = if operand.parent_block(cx) == user.parent_block(cx) {
        "in the same block"
    } else if home == region {
        "in the same region"
    } else if home.is_ancestor_of(cx, region) {
        "in a parent region"
    } else if region.is_ancestor_of(cx, home) {
        "in a child region"
    } else {
        ""
    };
    match operand.definition(cx) {
        ValueDefinition::Result(op, _) => {
            let relation = if relation.is_empty() { "is neither in a parent nor in a child region" } else { relation };
            error.with_note(cx, op.location(cx), format!("operand defined here (op {relation})"))
        }
        ValueDefinition::Argument(block, _) => {
            let relation = if relation.is_empty() { "neither in a parent nor in a child region" } else { relation };
            let number = home.blocks(cx).take_while(|&other| other != block).count();
            let location = block.parent_op(cx).map(|op| op.location(cx));
            error.with_note(cx, location, format!("operand defined as a block argument (block #{number} {relation})"))
        }
    }
}
