//! Whether a lowering may turn one op into several blocks.

use stratir_core::define::SingleBlock;
use stratir_core::{Context, Op};

/// Whether the block of `op` would still be valid if it were split there.
pub fn can_split_at(cx: &Context, op: Op) -> bool {
    let Some((block, region)) = op.parent_block(cx).zip(op.parent_region(cx)) else { return false };
    if region.parent_op(cx).is_some_and(|parent| parent.has_trait(cx, SingleBlock)) {
        return false;
    }
    // With a second block, a graph region becomes a control-flow graph, and has to obey its rules.
    let precedes_its_users = |op: Op| {
        op.users(cx).filter_map(|user| region.ancestor_of(cx, user)).all(|user| user != op && op.is_before(cx, user))
    };
    let may_end_block = |last: Op| last.is_terminator(cx) || last.def(cx).is_none();
    region.has_ssa_dominance(cx)
        || block.last_op(cx).is_some_and(may_end_block) && block.ops(cx).all(precedes_its_users)
}
