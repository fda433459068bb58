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
use crate::storage::records::{BlockRecord, OpRecord};
use crate::{Block, Context, Error, Op, Result, ensure_at, ensure_op, parallel};

/// The ops of a longer block are checked in runs of this many, side by side.
const RUN_LEN: usize = 8192;

/// The ops that are put off.
type Isolated = smallvec::SmallVec<[Op; 2]>;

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

impl<'c> Verifier<'c> {
    fn op_and_dominance(self, op: Op) -> Result<()> {
        let _run = VerifierRun::begin();
        let has_sound_uses = uses::are_sound(self.cx, op);
        self.op_in_full(op, has_sound_uses)?;
        if has_sound_uses { Ok(()) } else { dominance::verify_regions(self.cx, op, self.recursive) }
    }

    #[inline(always)]
    fn op(self, op: Op, record: &OpRecord) -> Result<()> {
        let cx = self.cx;
        let Some((signature, hash)) = record.signature(cx) else { return self.op_in_full(op, false) };
        let Some(remaining) = known::find(cx, &signature, hash) else {
            self.op_in_full(op, false)?;
            // Whether an unregistered op passes depends on a setting of the context.
            if let Some(def) = op.def(cx) {
                known::insert(cx, &signature, hash, def.has_individual_checks().then_some(def));
            }
            return Ok(());
        };
        if record.attributes.get() != 0 {
            self.discardable_attributes(op)?;
        }
        remaining.map_or(Ok(()), |def| def.verify_repeat(cx, op))
    }

    #[inline(never)]
    fn op_in_full(self, op: Op, has_sound_uses: bool) -> Result<()> {
        let (cx, record) = (self.cx, op.record(self.cx));
        let def = cx.op_names.def(record.name.get());
        if record.attributes.get() != 0 {
            self.discardable_attributes(op)?;
        }
        if let Some(def) = def {
            def.verify_op(cx, op, record)?;
        }
        if record.has_regions() {
            let may_lack_terminator = def.is_none() || record.has_flags(TraitFlags::NO_TERMINATOR);
            with_stack(|| self.regions(op, record, may_lack_terminator))?;
        }
        match def {
            Some(def) => def.verify_op_regions(cx, op, has_sound_uses),
            None => self.unregistered(op),
        }
    }

    /// An attribute such as `llvm.noalias` is checked by the dialect that its name begins with.
    fn discardable_attributes(self, op: Op) -> Result<()> {
        op.discardable_attributes(self.cx).iter().try_for_each(|&entry| {
            let prefix = |name: &'c str| name.get(..name.bytes().position(|byte| byte == b'.')?);
            let dialect = entry.name.0.as_str(self.cx).and_then(|name| self.cx.dialect(prefix(name)?));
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

    fn regions(self, op: Op, record: &OpRecord, may_lack_terminator: bool) -> Result<()> {
        let (cx, arena) = (self.cx, &self.cx.arena);
        for (index, region) in arena.elements(&record.regions).enumerate() {
            // An empty region has the null block, which passes.
            let entry = arena.blocks.at(arena.regions.at(region).first_block.get());
            ensure_op!(
                cx,
                op,
                entry.next.get() == 0 || !record.has_flags(TraitFlags::GRAPH_REGIONS),
                "expects graph region #{index} to have 0 or 1 blocks"
            );
            if entry.first_use.get() != 0 {
                return Err(Error::at(cx, op.location(cx), "entry block of region may not have predecessors"));
            }
        }
        if !self.recursive {
            return Ok(());
        }
        let mut isolated = Isolated::new();
        for (_, block) in arena.blocks_in(record) {
            let needs_terminator = !may_lack_terminator || block.prev.get() | block.next.get() != 0;
            self.block(op, block, needs_terminator, &mut isolated)?;
        }
        match isolated[..] {
            [] => Ok(()),
            [only] => self.op_and_dominance(only),
            _ => {
                let errors = parallel::map(cx, &isolated, |&op| self.op_and_dominance(op).err());
                errors.into_iter().flatten().reduce(Error::and).map_or(Ok(()), Err)
            }
        }
    }

    #[inline(always)]
    fn block(self, parent: Op, block: &BlockRecord, needs_terminator: bool, isolated: &mut Isolated) -> Result<()> {
        let (cx, arena) = (self.cx, &self.cx.arena);
        let Some(last) = arena.linked_op(&block.last_op) else {
            let empty = || Error::at(cx, parent.location(cx), "empty block: expect at least a terminator");
            return if needs_terminator { Err(empty()) } else { Ok(()) };
        };
        let checked = self.run(block.first_op.get(), isolated).and_then(|rest| match rest {
            0 => Ok(()),
            _ => self.runs_in_parallel(rest, isolated),
        });
        if checked.is_err() {
            // A misplaced branch anywhere in the block comes first. Looking only now saves a pass over good IR.
            return arena.ops_in(block).try_for_each(|(op, record)| self.branch(op, record)).and(checked);
        }
        let record = arena.ops.at(last.id());
        let is_local = |successor: Block| successor.record(cx).region.get() == block.region.get();
        let stays_in_region = record.successor_count.get() == 0 || last.successors(cx).all(is_local);
        ensure_op!(cx, last, stays_in_region, "branching to block of a different region");
        ensure_at!(
            cx,
            last,
            !needs_terminator || record.has_flags(TraitFlags::TERMINATOR) || last.def(cx).is_none(),
            "block with no terminator, has {}",
            last
        );
        Ok(())
    }

    #[inline(always)]
    fn branch(self, op: Op, record: &OpRecord) -> Result<()> {
        let is_in_place = record.successor_count.get() == 0 || record.next.get() == 0;
        ensure_at!(self.cx, op, is_in_place, "operation with block successors must terminate its parent block");
        Ok(())
    }

    /// Checks a run of ops from the one with the id `first` on, and gives the id of the op after it, or 0.
    #[inline(never)]
    fn run(self, first: u32, isolated: &mut Isolated) -> Result<u32> {
        for (count, (op, record)) in self.cx.arena.ops_from(first).enumerate() {
            if count == RUN_LEN {
                return Ok(op.id());
            }
            self.branch(op, record)?;
            if record.has_regions() && record.has_flags(TraitFlags::ISOLATED_FROM_ABOVE) {
                isolated.push(op);
            } else {
                self.op(op, record)?;
            }
        }
        Ok(0)
    }

    #[cold]
    fn runs_in_parallel(self, first: u32, isolated: &mut Isolated) -> Result<()> {
        let starts: Vec<u32> = self.cx.arena.ops_from(first).step_by(RUN_LEN).map(|(op, _)| op.id()).collect();
        let outcomes = parallel::map(self.cx, &starts, |&start| {
            let (_run, mut isolated) = (VerifierRun::begin(), Isolated::new());
            self.run(start, &mut isolated).map(|_| isolated)
        });
        outcomes.into_iter().try_for_each(|outcome| outcome.map(|more| isolated.extend(more)))
    }
}
