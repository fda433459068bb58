//! Globals whose value is a region. Each becomes a function that fills the global in, and runs once, on linking.

use cranelift_codegen::ir::InstBuilder;
use stratir_core::{HashSet, Op, Result, Value};
use stratir_dialects::llvm::{InsertValueOp, PoisonOp, UndefOp, ZeroOp};

use super::{Translated, Translator};

/// A value, after its offset in the global.
type Store = (u64, Value);

impl Translator<'_, '_> {
    /// Translates the region of `global`, whose bytes are at `address` and are zero.
    pub(crate) fn initializer(&mut self, global: Op, address: usize) -> Result<()> {
        let cx = self.cx;
        let mut ops = global.region(cx, 0).ops(cx);
        let value = ops.next_back().expect("the region has a terminator").operand(cx, 0);
        let (stores, spared) = self.plan_stores(value).map_err(|refusal| refusal.at(cx, global))?;
        self.emit.enter();

        ops.filter(|op| !spared.contains(op)).try_for_each(|op| self.translate(op))?;
        for (offset, value) in stores {
            let shape = self.shape(value).map_err(|refusal| refusal.at(cx, global))?;
            let place = self.emit.word((address as u64 + offset) as i64);
            self.emit.store(&shape, &self.values[&value], place);
        }
        self.emit.ins().return_(&[]);
        Ok(())
    }

    /// The stores, in order, that put `whole` in memory, and the ops that they make needless. A chain of `insertvalue`
    /// becomes a store for each link, so a table of any size need not fit into registers.
    fn plan_stores(&mut self, whole: Value) -> Translated<(Vec<Store>, HashSet<Op>)> {
        let cx = self.cx;
        let (mut stores, mut spared, mut value) = (Vec::new(), HashSet::default(), whole);
        let shape = self.shapes.in_memory(cx, whole.ty(cx))?;
        while let Some(op) = value.defining_op(cx).filter(|_| value.has_one_use(cx)) {
            if op.is::<InsertValueOp>(cx) {
                stores.push((self.accessed_part(op, &shape)?.offset, op.operand(cx, 1)));
                spared.insert(op);
                value = op.operand(cx, 0);
            } else if op.is::<ZeroOp>(cx) || op.is::<UndefOp>(cx) || op.is::<PoisonOp>(cx) {
                spared.insert(op);
                stores.reverse();
                return Ok((stores, spared));
            } else {
                break;
            }
        }
        stores.push((0, value));
        stores.reverse();
        Ok((stores, spared))
    }
}
