//! The check behind the `IsolatedFromAbove` trait.

use crate::{Context, Op, Result, bail_op};

/// Checks that the regions of `isolated` use no value from outside.
pub(crate) fn verify_isolated_from_above(cx: &Context, isolated: Op) -> Result<()> {
    let mut pending = Vec::new();
    for outermost in isolated.regions(cx) {
        pending.push(outermost);
        while let Some(region) = pending.pop() {
            for block in region.blocks(cx) {
                for op in block.ops(cx) {
                    for operand in op.operands(cx) {
                        if operand.parent_block_id(cx) == block.id() {
                            continue;
                        }
                        let home = operand.parent_block(cx);
                        let Some(home) = home.and_then(|home| home.parent_region(cx)) else {
                            bail_op!(cx, op, "operation's operand is unlinked");
                        };
                        if home != region && !outermost.is_ancestor_of(cx, home) {
                            let error = op.op_error(cx, "using value defined outside the region");
                            return Err(error.with_note(
                                cx,
                                isolated.location(cx),
                                "required by region isolation constraints",
                            ));
                        }
                    }
                    // An isolated op further in has its own check.
                    if op.region_count(cx) != 0 && !op.is_isolated_from_above(cx) {
                        pending.extend(op.regions(cx));
                    }
                }
            }
        }
    }
    Ok(())
}
