//! The values that branches pass to block arguments, and dropping the arguments that always get the same one.

use stratir_core::interfaces::Branch;
use stratir_core::{Block, Context, Ir, Op, Region, Result, Value};

/// A branch, and the number of one of its successors.
type Edge = (Op, usize);

/// The operand that an edge passes to the argument with this number, if that is known.
pub(super) fn passed_value(cx: &Context, (op, successor): Edge, argument: usize) -> Option<Value> {
    let branch = op.interface::<dyn Branch>(cx)?;
    let index = argument.checked_sub(branch.produced_argument_count(cx, successor))?;
    branch.successor_operands(cx, successor).get(index)
}

/// Lets `edit` change what each branch passes to `block`. It is also given the number of the argument that gets the
/// first of the values.
pub(super) fn edit_passed_values(
    ir: &mut Ir<'_>,
    block: Block,
    mut edit: impl FnMut(&mut Vec<Value>, usize),
) -> Result<()> {
    let cx = ir.context();
    // Changing the operands of a branch may move its place in the block's list of uses.
    for (op, successor) in block.uses(cx).collect::<Vec<_>>() {
        if let Some(branch) = op.interface::<dyn Branch>(cx) {
            let mut values = branch.successor_operands(cx, successor).to_vec();
            edit(&mut values, branch.produced_argument_count(cx, successor));
            branch.set_successor_operands(ir, successor, &values)?;
        }
    }
    Ok(())
}

/// Stops passing values to the arguments of `block` whose numbers `select` picks.
pub(super) fn erase_passed_values(ir: &mut Ir<'_>, block: Block, mut select: impl FnMut(usize) -> bool) -> Result<()> {
    edit_passed_values(ir, block, |values, mut argument| {
        values.retain(|_| {
            argument += 1;
            !select(argument - 1)
        });
    })
}

/// Replaces each argument to which all branches pass one value with that value.
pub(super) fn drop_redundant_arguments(ir: &mut Ir<'_>, region: Region) -> Result<bool> {
    let cx = ir.context();
    let mut changed = false;
    for block in region.blocks(cx).skip(1) {
        let mut is_dropped = Vec::new();
        for (index, argument) in block.arguments(cx).enumerate() {
            let mut passed = block.uses(cx).map(|edge| passed_value(cx, edge, index));
            let common =
                passed.next().flatten().filter(|&first| first != argument && passed.all(|it| it == Some(first)));
            if let Some(common) = common {
                ir.replace_all_uses_with(argument, common)?;
            }
            is_dropped.push(common.is_some());
        }
        if is_dropped.contains(&true) {
            erase_passed_values(ir, block, |index| is_dropped[index])?;
            ir.erase_arguments(block, |index| is_dropped[index])?;
            changed = true;
        }
    }
    Ok(changed)
}
