//! The driver: visits each op once, and converts what a pattern makes before it goes on.

use std::cell::RefCell;
use std::rc::Rc;

use stratir_core::define::{FoldResult, Folded, PatternError};
use stratir_core::limits::{MAX_REWRITES_PER_OP, with_stack};
use stratir_core::side_table::HandleSet;
use stratir_core::{
    Block, Context, Error, HashMap, HashSet, InsertionPoint, Ir, Listener, Mapping, Op, OpName, Region, Result, Value,
};

use super::patterns::Rewrite;
use super::replacements::{Replacements, Values};
use super::target::Legality;
use super::{ConversionPatterns, ConversionTarget, Rewriter, TypeConverter};

/// How many patterns may apply in a row, each to an op that the one before has made or changed.
const MAX_CONVERSION_DEPTH: usize = 1000;

/// A conversion of an op and all that it holds.
///
/// Ops are visited from the outside in, and definitions before their uses. One that is not legal is folded if it can
/// be, and else given to the patterns; the ops that those make are converted in turn. Nothing is undone, so after an
/// error the IR is partly converted.
#[derive(Clone, Copy)]
pub struct Conversion<'a> {
    target: &'a ConversionTarget<'a>,
    converter: &'a TypeConverter<'a>,
    patterns: &'a ConversionPatterns<'a>,
    folds: bool,
    materializes: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Partial,
    Full,
    Analysis,
}

impl<'a> Conversion<'a> {
    /// A conversion that folds ops and builds materializations.
    pub fn new(
        target: &'a ConversionTarget<'a>,
        converter: &'a TypeConverter<'a>,
        patterns: &'a ConversionPatterns<'a>,
    ) -> Self {
        Self { target, converter, patterns, folds: true, materializes: true }
    }

    /// Sets whether an op is folded before patterns are tried.
    #[must_use]
    pub fn fold(self, folds: bool) -> Self {
        Self { folds, ..self }
    }

    /// Sets whether the converter's materializations join converted and unconverted code, so that it is an error to
    /// have none that fits. If not, `builtin.unrealized_conversion_cast` ops stay there.
    #[must_use]
    pub fn materialize(self, materializes: bool) -> Self {
        Self { materializes, ..self }
    }

    /// Converts what it can, and tells whether the IR has changed. Only an illegal op that stays is an error.
    pub fn apply_partial(&self, ir: &mut Ir<'_>, root: Op) -> Result<bool> {
        self.apply(ir, root, Mode::Partial)
    }

    /// Like [`apply_partial`](Self::apply_partial), but an unknown op that stays is an error too.
    pub fn apply_full(&self, ir: &mut Ir<'_>, root: Op) -> Result<bool> {
        self.apply(ir, root, Mode::Full)
    }

    /// Gives the ops that are legal or would be converted to legal ones, in the order of their visits. It works on a
    /// copy, so the IR stays as it is, and patterns do not see the ops around `root`.
    pub fn analyze(&self, ir: &mut Ir<'_>, root: Op) -> Result<Vec<Op>> {
        let cx = ir.context();
        root.check(cx)?;
        let mut originals = Vec::new();
        collect(cx, root, &mut Legality::new(self.target), &mut originals);
        let listener = ir.set_listener(None);
        let analysis = ir.at(None, |ir| {
            let (block, mut mapping) = (ir.create_block(None, [])?, Mapping::new());
            ir.set_insertion_point(InsertionPoint::End(block));
            let copy = ir.clone_op(root, &mut mapping)?;
            let (converted, mut replacements) = self.run(ir, copy, Mode::Analysis, |driver| {
                let copies = originals.iter().map(|&op| mapping.op(op).unwrap_or(copy));
                copies.map(|copy| driver.legalize(copy, 0)).collect::<Result<Vec<bool>>>()
            });
            ir.erase_block(block)?;
            // Values from outside the copy may have got casts.
            replacements.reconcile(ir)?;
            converted
        });
        ir.set_listener(listener);
        Ok(originals.into_iter().zip(analysis?).filter_map(|(op, is_converted)| is_converted.then_some(op)).collect())
    }

    fn apply(&self, ir: &mut Ir<'_>, root: Op, mode: Mode) -> Result<bool> {
        root.check(ir)?;
        let (changed, replacements) = self.run(ir, root, mode, |driver| {
            std::mem::take(&mut driver.originals).into_iter().try_for_each(|op| driver.legalize(op, 0).map(drop))?;
            Ok(driver.changed)
        });
        if changed.is_ok() && self.materializes {
            replacements.materialize(ir, self.converter)?;
        }
        changed
    }

    fn run<'c, R>(
        &self,
        ir: &mut Ir<'c>,
        root: Op,
        mode: Mode,
        work: impl FnOnce(&mut Driver<'_, 'c>) -> Result<R>,
    ) -> (Result<R>, Replacements) {
        let (mut legality, mut originals) = (Legality::new(self.target), Vec::new());
        collect(ir, root, &mut legality, &mut originals);
        let mut known = HandleSet::default();
        originals.iter().for_each(|&op| _ = known.insert(op));
        let outer = ir.set_listener(None);
        let made = Rc::new(MadeOps { known: RefCell::new(known), ops: RefCell::default(), outer: outer.clone() });
        ir.set_listener(Some(made.clone()));
        let (outcome, mut replacements) = ir.at(None, |ir| {
            let mut driver = Driver {
                rewriter: Rewriter { ir, converter: self.converter, replacements: Default::default(), mismatch: None },
                patterns: self.patterns,
                candidates: HashMap::default(),
                folds: self.folds,
                legality,
                originals,
                made,
                root,
                mode,
                changed: false,
            };
            (work(&mut driver), driver.rewriter.replacements)
        });
        ir.set_listener(outer);
        let committed = replacements.commit(ir);
        (outcome.and_then(|outcome| committed.map(|()| outcome)), replacements)
    }
}

/// Lists `op` and the ops in it, in the order of their visits.
fn collect(cx: &Context, op: Op, legality: &mut Legality<'_>, ops: &mut Vec<Op>) {
    ops.push(op);
    if op.region_count(cx) == 0 || legality.is_recursively_legal(cx, op) {
        return;
    }
    for block in op.regions(cx).flat_map(|region| depth_first(cx, region)) {
        with_stack(|| block.ops(cx).for_each(|inner| collect(cx, inner, legality, ops)));
    }
}

/// The blocks of a region, each after those that dominate it, and the unreachable ones last.
fn depth_first(cx: &Context, region: Region) -> Vec<Block> {
    let mut pending: Vec<Block> = region.blocks(cx).rev().collect();
    if pending.len() <= 1 {
        return pending;
    }
    let (mut order, mut seen) = (Vec::new(), HashSet::default());
    while let Some(block) = pending.pop() {
        if seen.insert(block) {
            order.push(block);
            pending.extend(block.successors(cx).rev());
        }
    }
    order
}

/// Collects the ops that patterns make, as opposed to those that they move.
struct MadeOps<'c> {
    known: RefCell<HandleSet<Op>>,
    ops: RefCell<Vec<Op>>,
    outer: Option<Rc<dyn Listener + 'c>>,
}

impl Listener for MadeOps<'_> {
    fn op_inserted(&self, cx: &Context, op: Op) {
        if self.known.borrow_mut().insert(op) {
            self.ops.borrow_mut().push(op);
        }
        self.outer.iter().for_each(|outer| outer.op_inserted(cx, op));
    }

    fn op_modified(&self, cx: &Context, op: Op) {
        self.outer.iter().for_each(|outer| outer.op_modified(cx, op));
    }

    fn op_replaced(&self, cx: &Context, op: Op, replacements: &[Value]) {
        self.outer.iter().for_each(|outer| outer.op_replaced(cx, op, replacements));
    }

    fn op_erased(&self, cx: &Context, op: Op) {
        self.outer.iter().for_each(|outer| outer.op_erased(cx, op));
    }

    fn block_inserted(&self, cx: &Context, block: Block) {
        self.outer.iter().for_each(|outer| outer.block_inserted(cx, block));
    }

    fn block_erased(&self, cx: &Context, block: Block) {
        self.outer.iter().for_each(|outer| outer.block_erased(cx, block));
    }
}

struct Driver<'r, 'c> {
    rewriter: Rewriter<'r, 'c>,
    patterns: &'r ConversionPatterns<'r>,
    candidates: HashMap<OpName, Rc<[&'r Rewrite<'r>]>>,
    legality: Legality<'r>,
    originals: Vec<Op>,
    /// Its list is a stack: the ops of a pattern lie above those of the pattern that made its op.
    made: Rc<MadeOps<'c>>,
    root: Op,
    mode: Mode,
    folds: bool,
    changed: bool,
}

impl Driver<'_, '_> {
    fn is_gone(&self, op: Op) -> bool {
        let cx = self.rewriter.context();
        if op == self.root && op.is_live(cx) && op.parent_block(cx).is_none() {
            return self.rewriter.replacements.is_retired(op);
        }
        self.rewriter.replacements.is_gone(cx, op)
    }

    /// Converts an op that `depth` patterns have led to, and tells whether only legal ops are left of it.
    fn legalize(&mut self, op: Op, depth: usize) -> Result<bool> {
        let cx = self.rewriter.context();
        if self.is_gone(op) {
            return Ok(true);
        }
        let is_legal = self.legality.is_legal(cx, op);
        if is_legal == Some(true) || (depth != 0 && self.legality.is_inside_recursively_legal(cx, op)) {
            return Ok(true);
        }
        if depth > MAX_CONVERSION_DEPTH {
            let why = format!("it is not legal after {MAX_CONVERSION_DEPTH} patterns in a row");
            return Err(failure(cx, op, is_legal, &why));
        }
        if let Some(is_converted) = with_stack(|| self.convert(op, depth))? {
            return Ok(is_converted);
        }
        if self.mode == Mode::Full || (self.mode == Mode::Partial && is_legal.is_some()) {
            let why = match self.rewriter.mismatch.take() {
                Some(mismatch) => mismatch.describe(cx),
                None if self.patterns.candidates(cx, op).is_empty() => "there is no pattern for it".into(),
                None => "no pattern matches it".into(),
            };
            return Err(failure(cx, op, is_legal, &why));
        }
        Ok(false)
    }

    /// Folds or rewrites `op`, and then legalizes what has become of it. It gives `None` if nothing applies.
    fn convert(&mut self, op: Op, depth: usize) -> Result<Option<bool>> {
        let cx = self.rewriter.context();
        if self.folds && op != self.root && self.fold(op, depth)? {
            return Ok(Some(true));
        }
        self.rewriter.mismatch = None;
        let first_made = self.made.ops.borrow().len();
        let patterns = self.patterns;
        let candidates = self.candidates.entry(op.name(cx)).or_insert_with(|| patterns.candidates(cx, op).into());
        for pattern in candidates.clone().iter() {
            self.rewriter.set_insertion_point(op.parent_block(cx).map(|_| InsertionPoint::Before(op)));
            match pattern(&mut self.rewriter, op) {
                Ok(()) => {
                    self.changed = true;
                    let is_converted = self.legalize_made(first_made, depth + 1)?;
                    return Ok(Some(self.legalize(op, depth + 1)? && is_converted));
                }
                Err(PatternError::Failed(error)) if op.is_live(cx) => return Err(error.or_at(cx, op.location(cx))),
                Err(PatternError::Failed(error)) => return Err(error),
                Err(_) if self.is_gone(op) => {
                    return Err(Error::new("a pattern erased its op, and then reported that it did not match"));
                }
                Err(_) => self.erase_made(first_made)?,
            }
        }
        Ok(None)
    }

    fn legalize_made(&mut self, first: usize, depth: usize) -> Result<bool> {
        let mut is_converted = true;
        let end = self.made.ops.borrow().len();
        for index in first..end {
            let op = self.made.ops.borrow()[index];
            is_converted &= self.legalize(op, depth)?;
        }
        self.made.ops.borrow_mut().truncate(first);
        Ok(is_converted)
    }

    fn erase_made(&mut self, first: usize) -> Result<()> {
        let made = self.made.ops.borrow_mut().split_off(first);
        for op in made.into_iter().rev() {
            if !self.is_gone(op) {
                self.rewriter.erase_op(op)?;
            }
        }
        Ok(())
    }

    /// Tells whether a fold has replaced `op` or made it legal. One that needs a constant which cannot be made legal
    /// is left out.
    fn fold(&mut self, op: Op, depth: usize) -> Result<bool> {
        let cx = self.rewriter.context();
        let Some(def) = op.def(cx).filter(|_| op.as_constant(cx).is_none()) else { return Ok(false) };
        let mut folded = self.rewriter.fold(op)?;
        for _ in 0..MAX_REWRITES_PER_OP {
            if folded != Some(Folded::InPlace) {
                break;
            }
            self.changed = true;
            if self.legality.is_legal(cx, op) == Some(true) {
                return Ok(true);
            }
            folded = self.rewriter.fold(op)?;
        }
        let Some(folded) = folded.filter(|folded| *folded != Folded::InPlace) else { return Ok(false) };
        let (first_made, mut values) = (self.made.ops.borrow().len(), Values::new());
        self.rewriter.set_insertion_point(InsertionPoint::Before(op));
        for (&result, ty) in folded.results().iter().zip(op.result_types(cx)) {
            values.extend(match result {
                FoldResult::Value(value) => Some(value),
                FoldResult::Attribute(constant) => {
                    let made = def.dialect().materialize_constant(self.rewriter.ir, constant, ty, op.location(cx));
                    made.filter(|&made| self.may_become_legal(made)).and_then(|made| made.results(cx).next())
                }
            });
        }
        let newest = self.rewriter.replacements.newest(cx, &values)?;
        if values.len() != op.result_count(cx) || newest.iter().any(|value| value.defining_op(cx) == Some(op)) {
            return self.erase_made(first_made).map(|()| false);
        }
        self.changed = true;
        self.rewriter.replace_op(op, &values)?;
        self.legalize_made(first_made, depth + 1).map(|_| true)
    }

    fn may_become_legal(&mut self, constant: Op) -> bool {
        let (cx, patterns, converter) = (self.rewriter.context(), self.patterns, self.rewriter.converter);
        let candidates = self.candidates.entry(constant.name(cx));
        let has_patterns = !candidates.or_insert_with(|| patterns.candidates(cx, constant).into()).is_empty();
        self.legality.is_legal(cx, constant) == Some(true)
            || (has_patterns && constant.result_types(cx).all(|ty| converter.parts(cx, ty).is_some()))
    }
}

#[cold]
fn failure(cx: &Context, op: Op, is_legal: Option<bool>, why: &str) -> Error {
    let marked = if is_legal.is_some() { " that was explicitly marked illegal" } else { "" };
    op.error(cx, format!("failed to legalize operation '{}'{marked}: {why}", op.name(cx).as_str(cx)))
}
