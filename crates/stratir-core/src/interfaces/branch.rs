//! Terminators that pass values to other blocks.

use crate::define::Interface;
use crate::{Attribute, Block, Context, Ir, Op, Operands, Result, Value, ensure_at};

/// A terminator that gives some of its operands to the arguments of its successors.
#[allow(unused_variables)]
pub trait Branch {
    /// The operands that go to the successor with this number.
    fn successor_operands<'c>(&self, cx: &'c Context, successor: usize) -> Operands<'c>;

    /// Replaces the operands that go to a successor. Their number may change.
    fn set_successor_operands(&self, ir: &mut Ir<'_>, successor: usize, values: &[Value]) -> Result<()>;

    /// Whether a value of type `ty` may be added to those that go to a successor.
    fn can_pass(&self, cx: &Context, ty: crate::Type) -> bool {
        true
    }

    /// How many leading arguments of a successor the op fills in itself, before its operands.
    fn produced_argument_count(&self, cx: &Context, successor: usize) -> usize {
        0
    }

    /// The successor that is taken, if that is certain when the operands have these constant values.
    fn successor_for_constants(&self, cx: &Context, constants: &[Option<Attribute>]) -> Option<Block> {
        None
    }
}

impl Interface for dyn Branch {
    fn verify(cx: &Context, op: Op) -> Result<()> {
        let Some(branch) = op.interface::<Self>(cx) else { return Ok(()) };
        for (index, successor) in op.successors(cx).enumerate() {
            let (produced, operands) =
                (branch.produced_argument_count(cx, index), branch.successor_operands(cx, index));
            let (given, wanted) = (produced + operands.len(), successor.argument_count(cx));
            ensure_at!(
                cx,
                op,
                given == wanted,
                "branch has {given} operands for successor #{index}, but target block has {wanted}"
            );
            for (ty, argument) in operands.types().zip(successor.arguments(cx).skip(produced)) {
                ensure_at!(
                    cx,
                    op,
                    ty == argument.ty(cx),
                    "type mismatch for bb argument #{} of successor #{index}",
                    argument.index(cx)
                );
            }
        }
        Ok(())
    }
}
