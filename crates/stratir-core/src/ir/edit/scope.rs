//! Checks that a handle is live, and that this writer may change what it names.

use crate::storage::records::{ARGUMENT_BIT, BlockRecord, OpRecord, RegionRecord, ValueRecord};
use crate::{Block, Error, Ir, Op, Region, Result, Value};

impl<'c> Ir<'c> {
    /// Fails if `op` is stale or foreign, or outside the [scope](Self::scoped) of this writer.
    #[doc(hidden)] // For stratir-passes, the C API and Python.
    pub fn check_writable(&self, op: Op) -> Result<()> {
        self.writable_op(op).map(drop)
    }

    #[inline(always)]
    pub(super) fn writable_op(&self, op: Op) -> Result<&'c OpRecord> {
        let record = op.try_record(self.cx)?;
        self.check_scope(|| op.id())?;
        Ok(record)
    }

    /// Like `writable_op`, for a change that also touches the op's block.
    #[inline(always)]
    pub(super) fn movable_op(&self, op: Op) -> Result<&'c OpRecord> {
        if self.scope == Some(op) {
            return Err(self.out_of_scope());
        }
        self.writable_op(op)
    }

    #[inline(always)]
    pub(super) fn writable_block(&self, block: Block) -> Result<&'c BlockRecord> {
        let record = block.try_record(self.cx)?;
        self.check_scope(|| self.op_around(block.id()))?;
        Ok(record)
    }

    #[inline(always)]
    pub(super) fn writable_region(&self, region: Region) -> Result<&'c RegionRecord> {
        let record = region.try_record(self.cx)?;
        self.check_scope(|| record.op.get())?;
        Ok(record)
    }

    /// Using a value writes to its use-list, so operands have to be in scope too.
    #[inline(always)]
    pub(super) fn writable_value(&self, value: Value) -> Result<&'c ValueRecord> {
        let record = value.try_record(self.cx)?;
        self.check_scope(|| {
            let (owner, is_argument) = (record.owner.get(), record.position.get() & ARGUMENT_BIT != 0);
            self.op_around(if is_argument { owner } else { self.cx.arena.ops.at(owner).block.get() })
        })?;
        Ok(record)
    }

    /// The op that holds a block, or 0. Null records are all zeroes, so missing links need no tests.
    #[inline(always)]
    fn op_around(&self, block: u32) -> u32 {
        let arena = &self.cx.arena;
        arena.regions.at(arena.blocks.at(block).region.get()).op.get()
    }

    #[inline(always)]
    fn check_scope(&self, op: impl FnOnce() -> u32) -> Result<()> {
        match self.scope {
            Some(scope) if !self.is_in_scope(scope, op()) => Err(self.out_of_scope()),
            _ => Ok(()),
        }
    }

    #[inline(always)]
    fn parent_of(&self, op: u32) -> u32 {
        self.op_around(self.cx.arena.ops.at(op).block.get())
    }

    fn is_in_scope(&self, scope: Op, op: u32) -> bool {
        op == scope.id() || self.parent_of(op) == scope.id() || self.is_deep_in_scope(scope, op)
    }

    #[inline(never)]
    fn is_deep_in_scope(&self, scope: Op, op: u32) -> bool {
        // An outermost op leaves nothing out of scope, so passes on a whole module do not pay for its depth.
        if self.cx.arena.ops.at(scope.id()).block.get() == 0 {
            return true;
        }
        let parent = |&op: &u32| Some(self.parent_of(op)).filter(|&op| op != 0);
        let mut root = op;
        for ancestor in std::iter::successors(Some(op), parent) {
            if ancestor == scope.id() {
                return true;
            }
            root = ancestor;
        }
        // What is in another tree than the scope is no other worker's business.
        std::iter::successors(Some(scope.id()), parent).last() != Some(root)
    }

    #[cold]
    fn out_of_scope(&self) -> Error {
        match self.scope.filter(|scope| scope.is_live(self.cx)) {
            Some(scope) => scope.op_error(self.cx, "is being changed in isolation: nothing outside it may be changed"),
            None => Error::new("the op that was being changed has been erased"),
        }
    }
}
