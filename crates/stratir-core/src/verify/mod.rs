//! The verifier. It reports the same first error as MLIR, so the order of its checks matters.
//!
//! An op is checked on entry, then what it holds, then again on exit. Isolated ops are put off until the exit of their
//! parent, where they are checked side by side and all their errors are kept. Dominance comes last.

mod dominance;
mod isolation;
mod known;
mod run;
mod uses;

pub(crate) use isolation::verify_isolated_from_above;
pub use run::VerifierRun;

use crate::define::TraitFlags;
use crate::limits::with_stack;
use crate::{Block, Context, Error, Op, Result, ensure_at, ensure_op, parallel};

/// The ops of a longer block are checked in runs of this many, side by side.
const RUN_LEN: usize = 8192;

/// Checks an op and all that it holds.
pub fn verify(cx: &Context, op: Op) -> Result<()> {
    op.check(cx)?;
    Verifier { cx, recursive: true }.op_and_dominance(op)
}

/// Checks an op and its own blocks, but not the ops inside them.
pub fn verify_shallow(cx: &Context, op: Op) -> Result<()> {
    op.check(cx)?;
    Verifier { cx, recursive: false }.op_and_dominance(op)
}

#[derive(Clone, Copy)]
struct Verifier<'c> {
    cx: &'c Context,
    recursive: bool,
}

impl Verifier<'_> {
    fn op_and_dominance(self, op: Op) -> Result<()> {
        let _run = VerifierRun::begin();
        let has_sound_uses = uses::are_sound(self.cx, op);
        self.op_in_full(op, has_sound_uses)?;
        if has_sound_uses { Ok(()) } else { dominance::verify_regions(self.cx, op, self.recursive) }
    }

    #[inline]
    fn op(self, op: Op) -> Result<()> {
        let cx = self.cx;
        let (Some(def), Some((signature, hash))) = (op.def(cx), op.signature(cx)) else {
            return self.op_in_full(op, false);
        };
        if !known::contains(cx, &signature, hash) {
            return self.op_in_full(op, false).inspect(|()| known::insert(cx, &signature, hash));
        }
        if op.discardable_dictionary(cx).is_some() {
            self.discardable_attributes(op)?;
        }
        def.verify_repeat(cx, op)
    }

    #[inline(never)]
    fn op_in_full(self, op: Op, has_sound_uses: bool) -> Result<()> {
        let (cx, info) = (self.cx, op.info(self.cx));
        if op.discardable_dictionary(cx).is_some() {
            self.discardable_attributes(op)?;
        }
        if let Some(def) = info.def {
            def.verify_op(cx, op)?;
        }
        if op.region_count(cx) != 0 {
            with_stack(|| self.regions(op))?;
        }
        match info.def {
            Some(def) => def.verify_op_regions(cx, op, has_sound_uses),
            None => self.unregistered(op),
        }
    }

    /// An attribute such as `llvm.noalias` is checked by the dialect that its name begins with.
    fn discardable_attributes(self, op: Op) -> Result<()> {
        op.discardable_attributes(self.cx).iter().try_for_each(|&entry| {
            let dialect = entry.name.0.as_str(self.cx).and_then(|name| self.cx.dialect(name.split_once('.')?.0));
            dialect.map_or(Ok(()), |dialect| dialect.verify_attribute(self.cx, op, entry))
        })
    }

    fn unregistered(self, op: Op) -> Result<()> {
        let (cx, name) = (self.cx, op.name(self.cx));
        ensure_at!(
            cx,
            op,
            name.dialect(cx).is_none(),
            "unregistered operation '{}' found in dialect ('{}') that does not allow unknown operations",
            name,
            name.dialect_name(cx)
        );
        ensure_op!(
            cx,
            op,
            cx.allows_unregistered_dialects(),
            "created with unregistered dialect. If this is intended, please call allowUnregisteredDialects() on the \
             MLIRContext, or use -allow-unregistered-dialect with the MLIR opt tool used"
        );
        Ok(())
    }

    fn regions(self, op: Op) -> Result<()> {
        let cx = self.cx;
        for (index, region) in op.regions(cx).enumerate() {
            let Some(entry) = region.entry_block(cx) else { continue };
            let is_graph = op.has_flags(cx, TraitFlags::GRAPH_REGIONS);
            ensure_op!(
                cx,
                op,
                !is_graph || entry.next(cx).is_none(),
                "expects graph region #{index} to have 0 or 1 blocks"
            );
            if entry.is_used(cx) {
                return Err(Error::at(cx, op.location(cx), "entry block of region may not have predecessors"));
            }
        }
        if !self.recursive {
            return Ok(());
        }
        let mut isolated = Vec::new();
        for region in op.regions(cx) {
            region.blocks(cx).try_for_each(|block| self.block(op, block, &mut isolated))?;
        }
        if isolated.is_empty() {
            return Ok(());
        }
        let errors = parallel::map(cx, &isolated, |&op| self.op_and_dominance(op).err());
        errors.into_iter().flatten().reduce(Error::and).map_or(Ok(()), Err)
    }

    fn block(self, parent: Op, block: Block, isolated: &mut Vec<Op>) -> Result<()> {
        let cx = self.cx;
        let needs_terminator = block.previous(cx).is_some()
            || block.next(cx).is_some()
            || !(parent.def(cx).is_none() || parent.has_flags(cx, TraitFlags::NO_TERMINATOR));
        let Some(last) = block.last_op(cx) else {
            let empty = || Error::at(cx, parent.location(cx), "empty block: expect at least a terminator");
            return if needs_terminator { Err(empty()) } else { Ok(()) };
        };
        let check_branch = |op: Op| {
            let is_in_place = op == last || op.successor_count(cx) == 0;
            ensure_at!(cx, op, is_in_place, "operation with block successors must terminate its parent block");
            Ok(())
        };
        let check = |op: Op, isolated: &mut Vec<Op>| {
            check_branch(op)?;
            if op.region_count(cx) != 0 && op.is_isolated_from_above(cx) {
                isolated.push(op);
                return Ok(());
            }
            self.op(op)
        };
        let mut ops = block.ops(cx);
        let mut checked = ops.by_ref().take(RUN_LEN).try_for_each(|op| check(op, isolated));
        if checked.is_ok() && ops.clone().next().is_some() {
            let rest: Vec<Op> = ops.collect();
            let outcomes = parallel::map(cx, &rest.chunks(RUN_LEN).collect::<Vec<_>>(), |run| {
                let (_run, mut isolated) = (VerifierRun::begin(), Vec::new());
                run.iter().try_for_each(|&op| check(op, &mut isolated)).map(|()| isolated)
            });
            checked = outcomes.into_iter().try_for_each(|outcome| outcome.map(|more| isolated.extend(more)));
        }
        if checked.is_err() {
            // A misplaced branch anywhere in the block comes first. Looking only now saves a pass over good IR.
            return block.ops(cx).try_for_each(check_branch).and(checked);
        }
        let is_local = |successor: Block| successor.parent_region(cx) == block.parent_region(cx);
        ensure_op!(cx, last, last.successors(cx).all(is_local), "branching to block of a different region");
        ensure_at!(
            cx,
            last,
            !needs_terminator || block.terminator(cx).is_some(),
            "block with no terminator, has {}",
            last
        );
        Ok(())
    }
}
