//! Sets of rewrite patterns, and trying them on one op.

use std::any::TypeId;
use std::cmp::Reverse;
use std::sync::Arc;

use stratir_core::define::{ForeignPatterns, OpDef, Pattern, PatternError, PatternResult, TypedOp};
use stratir_core::{Context, Error, HashMap, InsertionPoint, Ir, Op, OpName, Result};

const DEFAULT_BENEFIT: u32 = 1;

type Rewrite = dyn Fn(&mut Ir<'_>, Op) -> PatternResult + Send + Sync;

#[derive(Clone)]
struct Entry {
    benefit: u32,
    is_for_any_op: bool,
    is_for_kind_of: fn(&Context, Op) -> bool,
    op_name: Option<Box<str>>,
    rewrite: Arc<Rewrite>,
}

/// Rewrite patterns. A set belongs to no context, and threads can share it.
///
/// A pattern runs with the insertion point just before its op. It gives `Ok` if it has changed the IR, and
/// [`PatternError::NoMatch`] only if it has changed nothing.
///
/// Patterns are tried by falling benefit. Among equals, the op's canonicalization patterns come first, then the
/// patterns for its kind, then those for any op, each in the order in which they were added.
#[derive(Clone, Default)]
pub struct PatternSet {
    added: Vec<Entry>,
    has_canonicalization: bool,
}

impl PatternSet {
    /// A set with no patterns.
    pub fn new() -> Self {
        Self::default()
    }

    /// A set that has the canonicalization patterns of every op, with a benefit of 1.
    pub fn canonicalization() -> Self {
        Self { has_canonicalization: true, ..Self::default() }
    }

    /// Adds a pattern with a benefit of 1. It is tried on the ops of the kind `T`, or on all if that is [`Op`].
    pub fn add<T: TypedOp + 'static>(
        &mut self,
        pattern: impl Fn(&mut Ir<'_>, T) -> PatternResult + Send + Sync + 'static,
    ) -> &mut Self {
        self.add_with_benefit(DEFAULT_BENEFIT, pattern)
    }

    /// Adds a pattern that is tried before those of a lower benefit.
    pub fn add_with_benefit<T: TypedOp + 'static>(
        &mut self,
        benefit: u32,
        pattern: impl Fn(&mut Ir<'_>, T) -> PatternResult + Send + Sync + 'static,
    ) -> &mut Self {
        self.added.push(Entry {
            benefit,
            is_for_any_op: TypeId::of::<T>() == TypeId::of::<Op>(),
            is_for_kind_of: |cx, op| op.is::<T>(cx),
            op_name: None,
            rewrite: Arc::new(move |ir, op| pattern(ir, T::from_op_unchecked(op))),
        });
        self
    }

    /// Adds a pattern for the ops of one name, which need not be registered.
    pub fn add_for_name(
        &mut self,
        op_name: &str,
        benefit: u32,
        pattern: impl Fn(&mut Ir<'_>, Op) -> PatternResult + Send + Sync + 'static,
    ) -> &mut Self {
        let (op_name, rewrite) = (Some(op_name.into()), Arc::new(pattern));
        self.added.push(Entry { benefit, is_for_any_op: false, is_for_kind_of: |_, _| true, op_name, rewrite });
        self
    }

    #[inline]
    fn canonical<'f>(
        &self,
        cx: &Context,
        op: Op,
        foreign: &'f Foreign,
    ) -> impl Iterator<Item = &'static Rewrite> + use<'f> {
        let def = op.def(cx).filter(|_| self.has_canonicalization);
        let foreign = foreign.iter().filter(move |(root, _)| def.is_some_and(|def| std::ptr::eq(def, *root)));
        let own = def.map_or(&[][..], |def| def.patterns());
        foreign.map(|&(_, pattern)| pattern).chain(own).map(|pattern| pattern as &Rewrite)
    }

    /// The patterns for ops of the same kind as `op`, in the order in which they are tried.
    fn candidates(&self, cx: &Context, op: Op, foreign: &Foreign) -> Vec<&Rewrite> {
        let canonical = self.canonical(cx, op, foreign).map(|rewrite| (DEFAULT_BENEFIT, false, rewrite));
        let has_name = |entry: &Entry| entry.op_name.as_deref().is_none_or(|name| name == op.name(cx).as_str(cx));
        let added = self.added.iter().filter(|entry| (entry.is_for_kind_of)(cx, op) && has_name(entry));
        let mut all: Vec<(u32, bool, &Rewrite)> = canonical.collect();
        all.extend(added.map(|entry| (entry.benefit, entry.is_for_any_op, &*entry.rewrite)));
        all.sort_by_key(|&(benefit, is_for_any_op, _)| (Reverse(benefit), is_for_any_op));
        all.into_iter().map(|(_, _, rewrite)| rewrite).collect()
    }
}

/// The few patterns that dialects have for each other's ops.
type Foreign = Vec<(&'static OpDef, &'static Pattern)>;

/// A set's patterns, sorted by the kinds of op that one run of a driver has met.
pub(super) struct Matcher<'p> {
    set: &'p PatternSet,
    foreign: Option<Foreign>,
    /// Has the [`bit_of`] the root of each foreign pattern.
    foreign_roots: u64,
    by_name: HashMap<OpName, Vec<&'p Rewrite>>,
}

impl<'p> Matcher<'p> {
    pub(super) fn new(set: &'p PatternSet) -> Self {
        Self { set, foreign: None, foreign_roots: 0, by_name: HashMap::default() }
    }

    /// Tries the patterns on `op` until one applies, and tells whether one did. It moves the insertion point.
    #[inline]
    pub(super) fn rewrite(&mut self, ir: &mut Ir<'_>, op: Op) -> Result<bool> {
        let (cx, set) = (ir.context(), self.set);
        let foreign = self.foreign.get_or_insert_with(|| {
            let of_dialects = cx.dialects().filter_map(|dialect| dialect.extension::<ForeignPatterns>());
            let all = of_dialects.flat_map(ForeignPatterns::iter);
            all.inspect(|&(root, _)| self.foreign_roots |= bit_of(root)).collect()
        });
        if set.added.is_empty() {
            let Some(def) = op.def(cx).filter(|_| set.has_canonicalization) else { return Ok(false) };
            if self.foreign_roots & bit_of(def) == 0 || !foreign.iter().any(|&(root, _)| std::ptr::eq(def, root)) {
                return try_each(ir, op, def.patterns().iter().map(|pattern| pattern as &Rewrite));
            }
            return try_each(ir, op, set.canonical(cx, op, foreign));
        }
        try_each(
            ir,
            op,
            self.by_name.entry(op.name(cx)).or_insert_with(|| set.candidates(cx, op, foreign)).iter().copied(),
        )
    }
}

/// One of 64 bits, which neighbouring definitions do not share.
#[inline]
fn bit_of(def: &stratir_core::define::OpDef) -> u64 {
    1 << (std::ptr::from_ref(def).addr() / size_of_val(def) % 64)
}

#[inline]
fn try_each<'p>(ir: &mut Ir<'_>, op: Op, patterns: impl Iterator<Item = &'p Rewrite>) -> Result<bool> {
    for pattern in patterns {
        ir.set_insertion_point(InsertionPoint::Before(op));
        match (pattern(ir, op), op.is_live(ir)) {
            (Ok(()), _) => return Ok(true),
            (Err(PatternError::Failed(error)), true) => return Err(error.or_at(ir, op.location(ir))),
            (Err(PatternError::Failed(error)), false) => return Err(error),
            (Err(_), true) => {}
            (Err(_), false) => {
                return Err(Error::new("a pattern erased its op, and then reported that it did not match"));
            }
        }
    }
    Ok(false)
}
