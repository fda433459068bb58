//! The representation of affine expressions, questions about them, and substitution.

use std::ops::RangeBounds;

use AffineExprKind::{Binary, Constant, Dim, Symbol};
use foldhash::{HashMap, HashSet};
use smallvec::{SmallVec, smallvec};

use super::gcd;
use crate::handle::handle;
use crate::limits::with_stack;
use crate::{AffineMap, Context, Result};

handle! {
    /// An affine expression over dimensions and symbols. Interned, and simplified a little as it is built.
    ///
    /// ```
    /// # use stratir_core::{AffineExpr, Context};
    /// let cx = &Context::new();
    /// let d0 = AffineExpr::dim(cx, 0);
    /// assert_eq!(d0.add_constant(cx, -1).add(cx, d0).to_text(cx), "d0 * 2 - 1");
    /// ```
    AffineExpr
}

/// The operator of a binary [`AffineExpr`].
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum AffineOperator {
    /// `+`.
    Add,
    /// `*`.
    Mul,
    /// `mod`, which is never negative, and is defined for a positive right operand.
    Mod,
    /// `floordiv`.
    FloorDiv,
    /// `ceildiv`.
    CeilDiv,
}

/// What an [`AffineExpr`] is made of.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum AffineExprKind {
    /// An integer.
    Constant(i64),
    /// The dimension at this position: `d0`.
    Dim(usize),
    /// The symbol at this position: `s0`.
    Symbol(usize),
    /// An operator with its left and right operands.
    Binary(AffineOperator, AffineExpr, AffineExpr),
}

impl AffineOperator {
    /// How the operator is written.
    pub fn spelling(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Mul => "*",
            Self::Mod => "mod",
            Self::FloorDiv => "floordiv",
            Self::CeilDiv => "ceildiv",
        }
    }

    /// The result for two integers, unless it is undefined or overflows.
    pub fn apply(self, lhs: i64, rhs: i64) -> Option<i64> {
        match self {
            Self::Add => lhs.checked_add(rhs),
            Self::Mul => lhs.checked_mul(rhs),
            Self::Mod => (rhs > 0).then(|| lhs.rem_euclid(rhs)),
            Self::FloorDiv => Some(lhs.checked_div(rhs)? - i64::from(lhs % rhs != 0 && (lhs < 0) != (rhs < 0))),
            Self::CeilDiv => Some(lhs.checked_div(rhs)? + i64::from(lhs % rhs != 0 && (lhs < 0) == (rhs < 0))),
        }
    }
}

/// An expression, with the facts about it that would otherwise take a walk.
#[derive(PartialEq)]
pub(crate) struct AffineEntry {
    kind: AffineExprKind,
    /// The largest number that is known to divide it. That of the constant 0 is 0.
    divisor: u64,
    dim_bound: usize,
    symbol_bound: usize,
    /// The size of the tree, which saturates: sharing can make it exponential.
    nodes: u32,
    depth: u32,
    is_pure: bool,
}

impl AffineEntry {
    fn new(cx: &Context, kind: AffineExprKind) -> Self {
        let leaf = Self { kind, divisor: 1, dim_bound: 0, symbol_bound: 0, nodes: 1, depth: 1, is_pure: true };
        let (op, lhs, rhs) = match kind {
            Constant(value) => return Self { divisor: value.unsigned_abs(), ..leaf },
            Dim(position) => return Self { dim_bound: position.saturating_add(1), ..leaf },
            Symbol(position) => return Self { symbol_bound: position.saturating_add(1), ..leaf },
            Binary(op, lhs, rhs) => (op, lhs.entry(cx), rhs.entry(cx)),
        };
        let by_constant = matches!(rhs.kind, Constant(_));
        let divisor = match op {
            AffineOperator::Add | AffineOperator::Mod => gcd(lhs.divisor, rhs.divisor),
            AffineOperator::Mul => lhs.divisor.checked_mul(rhs.divisor).unwrap_or(lhs.divisor.max(rhs.divisor)),
            _ if by_constant && lhs.divisor.checked_rem(rhs.divisor) == Some(0) => lhs.divisor / rhs.divisor,
            _ => 1,
        };
        Self {
            kind,
            divisor,
            dim_bound: lhs.dim_bound.max(rhs.dim_bound),
            symbol_bound: lhs.symbol_bound.max(rhs.symbol_bound),
            nodes: lhs.nodes.saturating_add(rhs.nodes).saturating_add(1),
            depth: lhs.depth.max(rhs.depth) + 1,
            is_pure: lhs.is_pure && rhs.is_pure && (op == AffineOperator::Add || by_constant),
        }
    }
}

/// Results for the subexpressions that a recursion has been through, so that one that is shared is done once.
pub(super) struct Memo<T>(HashMap<AffineExpr, T>);

impl<T: Copy> Memo<T> {
    pub(super) fn new() -> Self {
        Self(HashMap::default())
    }

    pub(super) fn get_or(&mut self, cx: &Context, expr: AffineExpr, compute: impl FnOnce(&mut Self) -> T) -> T {
        if expr.is_small(cx) {
            return compute(self);
        }
        if let Some(&known) = self.0.get(&expr) {
            return known;
        }
        let result = with_stack(|| compute(self));
        self.0.insert(expr, result);
        result
    }
}

impl AffineExpr {
    /// Interns a kind as it is.
    pub(super) fn intern(cx: &Context, kind: AffineExprKind) -> Self {
        let exprs = &cx.affine_exprs;
        let id =
            exprs.intern(exprs.hash(&kind), kind, |kind, entry| entry.kind == *kind, |kind| AffineEntry::new(cx, kind));
        Self(cx.interned_handle(id))
    }

    #[inline]
    #[track_caller]
    fn entry(self, cx: &Context) -> &AffineEntry {
        if self.0.tag() != cx.tag {
            cx.misused(self.0, "affine expression");
        }
        cx.affine_exprs.get(self.id())
    }

    /// Fails if the expression belongs to another context, in which case its other methods would panic.
    pub fn check(self, cx: &Context) -> Result<()> {
        cx.check_interned(self.0, "affine expression")
    }

    /// What the expression is made of.
    #[inline]
    #[track_caller]
    pub fn kind(self, cx: &Context) -> AffineExprKind {
        self.entry(cx).kind
    }

    /// The value of a constant.
    #[inline]
    pub fn as_constant(self, cx: &Context) -> Option<i64> {
        if let Constant(value) = self.kind(cx) { Some(value) } else { None }
    }

    /// The position of a dimension.
    #[inline]
    pub fn as_dim(self, cx: &Context) -> Option<usize> {
        if let Dim(position) = self.kind(cx) { Some(position) } else { None }
    }

    /// The position of a symbol.
    #[inline]
    pub fn as_symbol(self, cx: &Context) -> Option<usize> {
        if let Symbol(position) = self.kind(cx) { Some(position) } else { None }
    }

    /// The operands of an expression whose operator is `op`.
    #[inline]
    pub fn as_binary(self, cx: &Context, op: AffineOperator) -> Option<(Self, Self)> {
        match self.kind(cx) {
            Binary(found, lhs, rhs) if found == op => Some((lhs, rhs)),
            _ => None,
        }
    }

    /// The operands of an expression whose operator is `op` and whose right operand is a constant.
    #[inline]
    pub fn as_binary_with_constant(self, cx: &Context, op: AffineOperator) -> Option<(Self, i64)> {
        let (lhs, rhs) = self.as_binary(cx, op)?;
        Some((lhs, rhs.as_constant(cx)?))
    }

    /// Whether it uses no dimension.
    pub fn is_symbolic_or_constant(self, cx: &Context) -> bool {
        self.dim_bound(cx) == 0
    }

    /// Whether it multiplies, divides and takes remainders by constants only. Otherwise it is semi-affine.
    pub fn is_pure_affine(self, cx: &Context) -> bool {
        self.entry(cx).is_pure
    }

    /// The largest number that is known to divide every value of it. That of the constant 0 is 0.
    pub fn largest_known_divisor(self, cx: &Context) -> u64 {
        self.entry(cx).divisor
    }

    /// Whether every value of it is known to be a multiple of `factor`.
    pub fn is_multiple_of(self, cx: &Context, factor: i64) -> bool {
        self.largest_known_divisor(cx).is_multiple_of(factor.unsigned_abs())
    }

    /// One more than the highest position of a dimension in it, or 0.
    pub fn dim_bound(self, cx: &Context) -> usize {
        self.entry(cx).dim_bound
    }

    /// One more than the highest position of a symbol in it, or 0.
    pub fn symbol_bound(self, cx: &Context) -> usize {
        self.entry(cx).symbol_bound
    }

    /// How many inputs, constants and operators it has when it is written out. The count stops at `u32::MAX`.
    pub fn node_count(self, cx: &Context) -> usize {
        self.entry(cx).nodes as usize
    }

    pub(crate) fn depth(self, cx: &Context) -> usize {
        self.entry(cx).depth as usize
    }

    /// Whether going through it again is cheaper than remembering the result, and takes next to no stack.
    pub(super) fn is_small(self, cx: &Context) -> bool {
        self.entry(cx).nodes <= 32
    }

    /// Whether it uses the dimension at `position`.
    pub fn is_function_of_dim(self, cx: &Context, position: usize) -> bool {
        position < self.dim_bound(cx) && self.subexprs(cx).any(|expr| expr.kind(cx) == Dim(position))
    }

    /// Whether it uses the symbol at `position`.
    pub fn is_function_of_symbol(self, cx: &Context, position: usize) -> bool {
        position < self.symbol_bound(cx) && self.subexprs(cx).any(|expr| expr.kind(cx) == Symbol(position))
    }

    /// The expression and all its parts, left to right and operands first. A large part that occurs again is skipped.
    pub fn subexprs(self, cx: &Context) -> impl Iterator<Item = Self> {
        let mut pending: SmallVec<[(Self, bool); 8]> = smallvec![(self, false)];
        let mut seen = HashSet::default();
        std::iter::from_fn(move || {
            loop {
                let (expr, is_expanded) = pending.pop()?;
                match expr.kind(cx) {
                    Binary(_, lhs, rhs) if !is_expanded => {
                        if expr.is_small(cx) || seen.insert(expr) {
                            pending.extend([(expr, true), (rhs, false), (lhs, false)]);
                        }
                    }
                    _ => return Some(expr),
                }
            }
        })
    }

    /// The terms of a sum, left to right. Any other expression is its own only term.
    pub fn summands(self, cx: &Context) -> impl Iterator<Item = Self> {
        let mut pending: SmallVec<[Self; 8]> = smallvec![self];
        std::iter::from_fn(move || {
            let mut expr = pending.pop()?;
            while let Some((lhs, rhs)) = expr.as_binary(cx, AffineOperator::Add) {
                pending.push(rhs);
                expr = lhs;
            }
            Some(expr)
        })
    }

    /// The value for these dimensions and symbols, unless one is missing, or a step is undefined or overflows.
    pub fn evaluate(self, cx: &Context, dims: &[i64], symbols: &[i64]) -> Option<i64> {
        let input = |input| match input {
            Dim(position) => dims.get(position).copied(),
            Symbol(position) => symbols.get(position).copied(),
            _ => None,
        };
        input(self.kind(cx)).or_else(|| self.evaluate_with(cx, &input))
    }

    pub(super) fn evaluate_with(self, cx: &Context, input: &dyn Fn(AffineExprKind) -> Option<i64>) -> Option<i64> {
        self.evaluate_in(cx, input, &mut Memo::new())
    }

    fn evaluate_in(
        self,
        cx: &Context,
        input: &dyn Fn(AffineExprKind) -> Option<i64>,
        memo: &mut Memo<Option<i64>>,
    ) -> Option<i64> {
        memo.get_or(cx, self, |memo| match self.kind(cx) {
            Constant(value) => Some(value),
            Binary(op, lhs, rhs) => op.apply(lhs.evaluate_in(cx, input, memo)?, rhs.evaluate_in(cx, input, memo)?),
            kind => input(kind),
        })
    }

    /// Substitutes the parts for which `replacement` gives an expression. It is asked from the top down, and not
    /// about the inside of what it replaces.
    pub fn replace_with(self, cx: &Context, mut replacement: impl FnMut(Self) -> Option<Self>) -> Self {
        self.replace_in(cx, &mut replacement, &mut Memo::new())
    }

    fn replace_in(self, cx: &Context, with: &mut dyn FnMut(Self) -> Option<Self>, memo: &mut Memo<Self>) -> Self {
        memo.get_or(cx, self, |memo| {
            with(self).unwrap_or_else(|| {
                let Binary(op, lhs, rhs) = self.kind(cx) else { return self };
                let new = (lhs.replace_in(cx, with, memo), rhs.replace_in(cx, with, memo));
                if new == (lhs, rhs) { self } else { Self::binary(cx, op, new.0, new.1) }
            })
        })
    }

    /// Substitutes `new` for each occurrence of `old`.
    pub fn replace(self, cx: &Context, old: Self, new: Self) -> Self {
        self.replace_with(cx, |expr| (expr == old).then_some(new))
    }

    /// Substitutes dimensions and symbols by position. Those past the end of their list stay.
    pub fn replace_dims_and_symbols(self, cx: &Context, dims: &[Self], symbols: &[Self]) -> Self {
        self.replace_with(cx, |expr| match expr.kind(cx) {
            Dim(position) => dims.get(position).copied(),
            Symbol(position) => symbols.get(position).copied(),
            _ => None,
        })
    }

    /// Adds `shift` to the position of each dimension that is in `positions`.
    pub fn shift_dims(self, cx: &Context, positions: impl RangeBounds<usize>, shift: usize) -> Self {
        self.replace_with(cx, |expr| {
            expr.as_dim(cx).filter(|at| positions.contains(at)).map(|at| Self::dim(cx, at.saturating_add(shift)))
        })
    }

    /// Adds `shift` to the position of each symbol that is in `positions`.
    pub fn shift_symbols(self, cx: &Context, positions: impl RangeBounds<usize>, shift: usize) -> Self {
        self.replace_with(cx, |expr| {
            expr.as_symbol(cx).filter(|at| positions.contains(at)).map(|at| Self::symbol(cx, at.saturating_add(shift)))
        })
    }

    /// Substitutes the results of `map` for the dimensions.
    pub fn compose(self, cx: &Context, map: AffineMap) -> Self {
        self.replace_dims_and_symbols(cx, map.results(cx), &[])
    }
}
