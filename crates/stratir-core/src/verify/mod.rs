//! The verifier. It reports the same first error as MLIR, so the order of its checks matters.
//!
//! An op is checked on entry, then what it holds, then again on exit. Isolated ops are put off until the exit of their
//! parent, where they are checked side by side and all their errors are kept. Dominance comes last.

mod census;
mod dominance;
mod isolation;
mod known;
mod run;
mod uses;

pub(crate) use isolation::verify_isolated_from_above;
pub use run::VerifierRun;

use self::census::Census;
use self::uses::Uses;
use crate::builtin::is_plain_module;
use crate::define::TraitFlags;
use crate::ir::signature::SignatureKey;
use crate::limits::with_stack;
use crate::storage::records::{BlockRecord, OpRecord};
use crate::{Block, Context, Error, Op, Result, ensure_at, ensure_op, parallel};

/// The ops of a longer block are checked in runs of this many, side by side.
const RUN_LEN: usize = 8192;

/// So few isolated siblings are not shared out while the other threads have work.
const FEW_ISOLATED: usize = 16;

/// Checks an op and all that it holds.
pub fn verify(cx: &Context, op: Op) -> Result<()> {
    op.check(cx)?;
    Verifier::root(cx, op, true).map(drop)
}

/// Checks an op and its own blocks, but not the ops inside them.
pub fn verify_shallow(cx: &Context, op: Op) -> Result<()> {
    op.check(cx)?;
    Verifier::root(cx, op, false).map(drop)
}

/// One walk, which ends at isolated ops.
struct Verifier<'c> {
    cx: &'c Context,
    recursive: bool,
    uses: Uses,
}

/// The ops directly inside one op, as far as they have been checked.
#[derive(Default)]
struct Children {
    /// Those that are put off.
    isolated: smallvec::SmallVec<[Op; 2]>,
    census: Census,
}

impl<'c> Verifier<'c> {
    fn root(cx: &'c Context, op: Op, recursive: bool) -> Result<Census> {
        let (_run, record) = (VerifierRun::begin(), op.record(cx));
        let mut verifier = Self { cx, recursive, uses: Uses::default() };
        let inside = verifier.on_entry_and_inside(op, record, false)?;
        let has_sound_uses = recursive && verifier.uses.are_sound(cx, op);
        verifier.on_exit(op, record, inside, has_sound_uses)?;
        if !has_sound_uses {
            dominance::verify_regions(cx, op, recursive)?;
        }
        Ok(Census::of(cx, record, inside))
    }

    /// Gives the census of the ops inside.
    #[inline(always)]
    fn op(&mut self, op: Op, record: &OpRecord) -> Result<Census> {
        let cx = self.cx;
        let mut key = SignatureKey::default();
        if !key.read(cx, record) {
            return self.op_in_full(op, record, false);
        }
        let Some(remaining) = known::find(cx, &key) else {
            let inside = self.op_in_full(op, record, false)?;
            // Whether an unregistered op passes depends on a setting of the context.
            if let Some(def) = op.def(cx) {
                known::insert(cx, &key, def.has_individual_checks().then_some(def));
            }
            return Ok(inside);
        };
        if record.has_regions() {
            return self.op_in_full(op, record, true);
        }
        if record.attributes.get() != 0 {
            self.discardable_attributes(op)?;
        }
        remaining.map_or(Ok(()), |def| def.verify_repeat(cx, op)).map(|()| Census::default())
    }

    /// If it `is_repeat`, another op of its signature has passed.
    #[inline(never)]
    fn op_in_full(&mut self, op: Op, record: &OpRecord, is_repeat: bool) -> Result<Census> {
        self.uses.enter(record);
        let inside = self.on_entry_and_inside(op, record, is_repeat)?;
        self.uses.leave();
        self.on_exit(op, record, inside, false).map(|()| inside)
    }

    #[inline(always)]
    fn on_entry_and_inside(&mut self, op: Op, record: &OpRecord, is_repeat: bool) -> Result<Census> {
        let cx = self.cx;
        let def = cx.op_names.def(record.name.get());
        if record.attributes.get() != 0 {
            self.discardable_attributes(op)?;
        }
        if let Some(def) = def.filter(|def| !is_plain_module(cx, def, record)) {
            def.verify_op(cx, op, record, is_repeat)?;
        }
        if !record.has_regions() {
            return Ok(Census::default());
        }
        let may_lack_terminator = def.is_none() || record.has_flags(TraitFlags::NO_TERMINATOR);
        self.regions(op, record, may_lack_terminator)
    }

    #[inline(always)]
    fn on_exit(&self, op: Op, record: &OpRecord, inside: Census, has_sound_uses: bool) -> Result<()> {
        let cx = self.cx;
        let Some(def) = cx.op_names.def(record.name.get()) else { return self.unregistered(op) };
        let mut settled = if has_sound_uses { TraitFlags::ISOLATED_FROM_ABOVE } else { TraitFlags::NONE };
        if record.has_flags(TraitFlags::SYMBOL_TABLE)
            && self.recursive
            && inside.is_uneventful()
            && cx.arena.only_block(record).is_some()
        {
            settled = settled.union(TraitFlags::SYMBOL_TABLE);
        }
        def.verify_op_regions(cx, op, settled)
    }

    /// An attribute such as `llvm.noalias` is checked by the dialect that its name begins with.
    fn discardable_attributes(&self, op: Op) -> Result<()> {
        op.discardable_attributes(self.cx).iter().try_for_each(|&entry| {
            let prefix = |name: &'c str| name.get(..name.bytes().position(|byte| byte == b'.')?);
            let dialect = entry.name.0.as_str(self.cx).and_then(|name| self.cx.dialect(prefix(name)?));
            dialect.map_or(Ok(()), |dialect| dialect.verify_attribute(self.cx, op, entry))
        })
    }

    fn unregistered(&self, op: Op) -> Result<()> {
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

    #[inline(never)]
    fn regions(&mut self, op: Op, record: &OpRecord, may_lack_terminator: bool) -> Result<Census> {
        let (cx, arena) = (self.cx, &self.cx.arena);
        with_stack(|| {
            let mut children = Children::default();
            match arena.only_block(record).filter(|block| block.first_use.get() == 0 && self.recursive) {
                Some(block) => self.block(op, block, !may_lack_terminator, &mut children)?,
                None => self.any_regions(op, record, may_lack_terminator, &mut children)?,
            }
            match children.isolated[..] {
                [] => {}
                [only] => children.census += Self::root(cx, only, true)?,
                ref several => children.census += Self::side_by_side(cx, several)?,
            }
            Ok(children.census)
        })
    }

    #[inline(never)]
    fn any_regions(
        &mut self,
        op: Op,
        record: &OpRecord,
        may_lack_terminator: bool,
        children: &mut Children,
    ) -> Result<()> {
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
        arena.blocks_in(record).try_for_each(|(_, block)| {
            self.block(op, block, !may_lack_terminator || block.prev.get() | block.next.get() != 0, children)
        })
    }

    #[inline(never)]
    fn side_by_side(cx: &'c Context, isolated: &[Op]) -> Result<Census> {
        let (mut census, mut errors) = (Census::default(), Vec::new());
        let mut add = |outcome: Result<Census>| match outcome {
            Ok(one) => census += one,
            Err(error) => errors.push(error),
        };
        if isolated.len() <= FEW_ISOLATED && parallel::is_saturated() {
            isolated.iter().for_each(|&op| add(Self::root(cx, op, true)));
        } else {
            parallel::map(cx, isolated, |&op| Self::root(cx, op, true)).into_iter().for_each(add);
        }
        errors.into_iter().reduce(Error::and).map_or(Ok(census), Err)
    }

    #[inline(always)]
    fn block(
        &mut self,
        parent: Op,
        block: &BlockRecord,
        needs_terminator: bool,
        children: &mut Children,
    ) -> Result<()> {
        let (cx, arena) = (self.cx, &self.cx.arena);
        let Some(last) = arena.linked_op(&block.last_op) else {
            let empty = || Error::at(cx, parent.location(cx), "empty block: expect at least a terminator");
            return if needs_terminator { Err(empty()) } else { Ok(()) };
        };
        let record = arena.ops.at(last.id());
        arena.look_past_block(record.block.get(), block);
        let checked = self.run(block.first_op.get(), 0, children).and_then(|rest| match rest {
            0 => Ok(()),
            _ => self.runs_in_parallel(rest, children),
        });
        if checked.is_err() {
            // A misplaced branch anywhere in the block comes first. Looking only now saves a pass over good IR.
            return arena.ops_in(block).try_for_each(|(op, record)| self.branch(op, record)).and(checked);
        }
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
    fn branch(&self, op: Op, record: &OpRecord) -> Result<()> {
        let is_in_place = record.successor_count.get() == 0 || record.next.get() == 0;
        ensure_at!(self.cx, op, is_in_place, "operation with block successors must terminate its parent block");
        Ok(())
    }

    /// Checks the ops from the one with the id `first` up to that with the id `end`, or fewer if that is a long run.
    /// Gives the id of the op after the last.
    #[inline(never)]
    fn run(&mut self, first: u32, end: u32, children: &mut Children) -> Result<u32> {
        let (cx, mut left) = (self.cx, RUN_LEN);
        for (op, record) in cx.arena.ops_from(first) {
            if left == 0 || op.id() == end {
                return Ok(op.id());
            }
            cx.arena.look_past(op, record);
            self.branch(op, record)?;
            self.uses.note_operands(cx, op, record);
            if record.has_regions() && record.has_flags(TraitFlags::ISOLATED_FROM_ABOVE) {
                children.isolated.push(op);
            } else {
                children.census += Census::of(cx, record, self.op(op, record)?);
                left -= 1;
            }
        }
        Ok(0)
    }

    #[cold]
    fn runs_in_parallel(&mut self, first: u32, children: &mut Children) -> Result<()> {
        let (cx, uses) = (self.cx, &self.uses);
        let starts = cx.arena.ops_from(first).step_by(RUN_LEN).map(|(op, _)| op.id());
        let bounds: Vec<u32> = starts.chain([0]).collect();
        let outcomes = parallel::map(cx, &Vec::from_iter(bounds.windows(2)), |bounds| {
            let (_run, mut children) = (VerifierRun::begin(), Children::default());
            let mut verifier = Self { cx, recursive: true, uses: uses.fork() };
            verifier.run(bounds[0], bounds[1], &mut children).map(|_| (children, verifier.uses))
        });
        for outcome in outcomes {
            let (more, uses) = outcome?;
            children.isolated.extend(more.isolated);
            children.census += more.census;
            self.uses.join(uses);
        }
        Ok(())
    }
}
