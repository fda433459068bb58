//! The full simplification of affine expressions: cancel symbols, flatten, and write the terms in a fixed order.

use super::AffineExprKind::{Binary, Constant, Dim, Symbol};
use super::AffineOperator::{self, Add, CeilDiv, FloorDiv, Mod, Mul};
use super::expr::Memo;
use super::flatten::{Flattener, Linear, Variable};
use crate::limits::with_stack;
use crate::{AffineExpr, Context};

impl AffineExpr {
    /// The expression with like terms collected and common factors cancelled. A symbol that divides is taken to be
    /// positive, as the affine dialect requires.
    pub fn simplify(self, cx: &Context) -> Self {
        if !matches!(self.kind(cx), Binary(..)) {
            return self;
        }
        let expr = if self.is_pure_affine(cx) { self } else { cancel_symbols(cx, self, &mut Memo::new()) };
        let mut flattener = Flattener::new(cx);
        let Some(form) = flattener.flatten(expr) else { return expr };
        let collected = flattener.to_expr(&form);
        if expr.is_pure_affine(cx) || collected == expr { collected } else { order_by_position(cx, &flattener, &form) }
    }
}

/// Where a term of a semi-affine sum goes among those that start with the same position, as in
/// `d0 + d0 * s0 + d0 * s1 + s0 + s0 * s1`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Dim,
    /// Later locals go first.
    DimByConstant(std::cmp::Reverse<Variable>),
    DimByInput(usize),
    OfSymbol,
    Compound,
}

fn order_by_position(cx: &Context, flattener: &Flattener<'_>, form: &Linear) -> AffineExpr {
    let mut terms: Vec<_> = form.terms.iter().map(|(&variable, &coefficient)| (variable, coefficient)).collect();
    terms.sort_by_key(|&(variable, _)| match (variable, flattener.expr_of(variable).kind(cx)) {
        (Variable::Dim(position), _) => (position, Rank::Dim),
        (Variable::Symbol(position), _) => (position, Rank::OfSymbol),
        (_, Binary(_, lhs, rhs)) => match (lhs.kind(cx), rhs.kind(cx)) {
            (Dim(position), Constant(_)) => (position, Rank::DimByConstant(std::cmp::Reverse(variable))),
            (Dim(position), Dim(other) | Symbol(other)) => (position, Rank::DimByInput(other)),
            (Symbol(position), Constant(_) | Dim(_) | Symbol(_)) => (position, Rank::OfSymbol),
            _ => (usize::MAX, Rank::Compound),
        },
        _ => (usize::MAX, Rank::Compound),
    });
    flattener.sum(terms.into_iter(), form.constant)
}

/// Carries out the divisions and remainders whose dividend is evidently a multiple of the divisor.
fn cancel_symbols(cx: &Context, expr: AffineExpr, memo: &mut Memo<AffineExpr>) -> AffineExpr {
    let Binary(op, old_lhs, rhs) = expr.kind(cx) else { return expr };
    memo.get_or(cx, expr, |memo| {
        let (lhs, rhs) = (cancel_symbols(cx, old_lhs, memo), cancel_symbols(cx, rhs, memo));
        if op == Mod && is_rounded_down_to_multiple(cx, lhs, rhs) {
            return AffineExpr::constant(cx, 0);
        }
        if matches!(op, Mod | FloorDiv | CeilDiv) && rhs.as_symbol(cx).is_some() {
            let mut division = Division { cx, symbol: rhs, op, exact: Memo::new() };
            // As in MLIR, a factor that only the cancelling above has brought out waits for the next simplification.
            if division.rounded(old_lhs).is_some()
                && let Some(quotient) =
                    if op == Mod { Some(AffineExpr::constant(cx, 0)) } else { division.rounded(lhs) }
            {
                return quotient;
            }
        }
        AffineExpr::binary(cx, op, lhs, rhs)
    })
}

/// Whether `sum` is `x - x mod modulus` for some `x`.
fn is_rounded_down_to_multiple(cx: &Context, sum: AffineExpr, modulus: AffineExpr) -> bool {
    let mut remainders = sum.summands(cx).filter_map(|term| {
        let (remainder, -1) = term.as_binary_with_constant(cx, Mul)? else { return None };
        remainder.as_binary(cx, Mod).filter(|parts| parts.1 == modulus).map(|(x, _)| (remainder, x))
    });
    // Each try flattens the whole sum, so their number is bounded to keep this linear.
    const MAX_TRIES: usize = 8;
    remainders.by_ref().take(MAX_TRIES).any(|(remainder, x)| {
        let difference = Flattener::new(cx).flatten(sum.add(cx, remainder).sub(cx, x));
        difference.is_some_and(|form| form.terms.is_empty() && form.constant == 0)
    })
}

/// Division by one symbol.
struct Division<'a> {
    cx: &'a Context,
    symbol: AffineExpr,
    op: AffineOperator,
    exact: Memo<Option<AffineExpr>>,
}

impl Division<'_> {
    /// The quotient, rounded as `op` does. It can move inside a division that rounds the same way.
    fn rounded(&mut self, expr: AffineExpr) -> Option<AffineExpr> {
        let cx = self.cx;
        self.exact(expr).or_else(|| match expr.kind(cx) {
            _ if self.op == Mod => None,
            Binary(op, lhs, rhs) if op == self.op => {
                Some(AffineExpr::binary(cx, op, with_stack(|| self.rounded(lhs))?, rhs))
            }
            // Rounding two terms apart would lose the carry between them.
            Binary(Add, lhs, rhs) => with_stack(|| match self.exact(lhs) {
                Some(lhs) => Some(lhs.add(cx, self.rounded(rhs)?)),
                None => self.exact(rhs).and_then(|rhs| Some(self.rounded(lhs)?.add(cx, rhs))),
            }),
            _ => None,
        })
    }

    fn exact(&mut self, expr: AffineExpr) -> Option<AffineExpr> {
        divide_exactly(self.cx, expr, self.symbol, &mut self.exact)
    }
}

fn divide_exactly(
    cx: &Context,
    expr: AffineExpr,
    symbol: AffineExpr,
    memo: &mut Memo<Option<AffineExpr>>,
) -> Option<AffineExpr> {
    memo.get_or(cx, expr, |memo| {
        let mut divide = |part| divide_exactly(cx, part, symbol, memo);
        match expr.kind(cx) {
            Constant(0) => Some(expr),
            Symbol(_) if expr == symbol => Some(AffineExpr::constant(cx, 1)),
            Binary(op @ (Add | Mod), lhs, rhs) => Some(AffineExpr::binary(cx, op, divide(lhs)?, divide(rhs)?)),
            Binary(Mul, lhs, rhs) => match divide(lhs) {
                Some(lhs) => Some(lhs.mul(cx, rhs)),
                None => Some(lhs.mul(cx, divide(rhs)?)),
            },
            _ => None,
        }
    })
}
