//! Simplifying a map with what is known about the induction variables among its operands.

use stratir_core::AffineOperator::{self, Add, CeilDiv, FloorDiv, Mod, Mul};
use stratir_core::limits::{MAX_COMPOSED_NODES, with_stack};
use stratir_core::{AffineExpr, AffineExprKind, Context, HashMap, Result};

use super::compose::node_count;
use super::validity::loop_of;
use super::{BoundMap, ForOp};

/// The least and the greatest value of an expression, where they are known.
#[derive(Clone, Copy, Default)]
struct Range {
    low: Option<i64>,
    high: Option<i64>,
}

impl Range {
    fn of_counter(cx: &Context, counted: ForOp) -> Self {
        let low = counted.lower_bound_map(cx).single_constant(cx);
        let last = counted.upper_bound_map(cx).single_constant(cx).and_then(|end| end.checked_sub(1));
        let overshoot = |last: i64| low.map_or(Some(0), |low| last.checked_sub(low)?.checked_rem(counted.step(cx)));
        Self { low, high: last.and_then(|last| last.checked_sub(overshoot(last)?)) }
    }

    fn map(self, change: impl Fn(i64) -> Option<i64>) -> Self {
        Self { low: self.low.and_then(&change), high: self.high.and_then(&change) }
    }

    /// The range with each value divided as `op` does it.
    fn divided(self, op: AffineOperator, divisor: i64) -> Self {
        self.map(|value| op.apply(value, divisor))
    }

    fn single_value(self) -> Option<i64> {
        self.low.filter(|_| self.low == self.high)
    }

    /// The range of `self + other * factor`.
    fn plus_multiple(self, other: Self, factor: i64) -> Self {
        let scaled = other.map(|value| value.checked_mul(factor));
        let (low, high) = if factor < 0 { (scaled.high, scaled.low) } else { (scaled.low, scaled.high) };
        let add = |a: Option<i64>, b: Option<i64>| a?.checked_add(b?);
        Self { low: add(self.low, low), high: add(self.high, high) }
    }
}

/// Answers questions about expressions over the operands of one map.
struct Facts<'a> {
    cx: &'a Context,
    bound: &'a BoundMap,
}

impl Facts<'_> {
    /// The loop whose induction variable `expr` stands for, if it is a dimension.
    fn loop_of_dim(&self, expr: AffineExpr) -> Option<ForOp> {
        loop_of(self.cx, self.bound.operands[expr.as_dim(self.cx)?])
    }

    fn range(&self, expr: AffineExpr) -> Range {
        let cx = self.cx;
        let AffineExprKind::Binary(op @ (FloorDiv | CeilDiv | Mod), lhs, rhs) = expr.kind(cx) else {
            return self.linear_range(expr).unwrap_or_default();
        };
        let Some(divisor) = rhs.as_constant(cx).filter(|&divisor| divisor > 0) else { return Range::default() };
        let dividend = with_stack(|| self.range(lhs));
        if op == Mod && dividend.divided(FloorDiv, divisor).single_value().is_none() {
            return Range { low: Some(0), high: Some(divisor - 1) };
        }
        dividend.divided(op, divisor)
    }

    fn linear_range(&self, expr: AffineExpr) -> Option<Range> {
        let cx = self.cx;
        // A division among the terms hardly ever cancels, and flattening at each of many nested ones is quadratic.
        const ALWAYS_FLATTENED_NODES: usize = 32;
        let is_division = |term: AffineExpr| {
            let unscaled = term.as_binary_with_constant(cx, Mul).map_or(term, |(unscaled, _)| unscaled);
            matches!(unscaled.kind(cx), AffineExprKind::Binary(FloorDiv | CeilDiv | Mod, ..))
        };
        if expr.node_count(cx) > ALWAYS_FLATTENED_NODES && expr.summands(cx).any(is_division) {
            return None;
        }
        let flat = expr.flatten(cx)?;
        let start = Range { low: Some(flat.constant()), high: Some(flat.constant()) };
        flat.terms().try_fold(start, |sum, (term, factor)| {
            let counted = loop_of(cx, self.bound.operand_for(cx, term)?)?;
            Some(sum.plus_multiple(Range::of_counter(cx, counted), factor))
        })
    }

    /// The largest number that is known to divide `expr`.
    fn divisor(&self, expr: AffineExpr) -> u64 {
        let cx = self.cx;
        let Some(counted) = self.loop_of_dim(expr) else { return expr.largest_known_divisor(cx) };
        let starts = counted.lower_bound_map(cx).results(cx).iter();
        starts.map(|start| start.largest_known_divisor(cx)).fold(counted.step(cx).unsigned_abs(), gcd)
    }

    /// Whether `expr` is a constant or an induction variable that is in `0..end`.
    fn is_below(&self, expr: AffineExpr, end: i64) -> bool {
        let cx = self.cx;
        expr.as_constant(cx).is_some_and(|value| (0..end).contains(&value))
            || self.loop_of_dim(expr).is_some_and(|counted| {
                counted.lower_bound_map(cx).single_constant(cx).is_some_and(|lower| lower >= 0)
                    && counted.upper_bound_map(cx).single_constant(cx).is_some_and(|upper| upper <= end)
            })
    }

    /// Sees `expr` as a multiple of some unit plus an offset below that unit, and gives the three in that order.
    fn as_multiple_and_offset(&self, expr: AffineExpr) -> Option<(AffineExpr, i64, AffineExpr)> {
        let (a, b) = expr.as_binary(self.cx, Add)?;
        [(a, b), (b, a)].into_iter().find_map(|(multiple, offset)| {
            let unit = i64::try_from(self.divisor(multiple)).ok().filter(|&unit| unit > 0)?;
            self.is_below(offset, unit).then_some((multiple, unit, offset))
        })
    }

    /// Something simpler than `expr`, if that is a division or a remainder whose dividend is known well enough.
    fn simpler_division(&self, expr: AffineExpr) -> Option<AffineExpr> {
        let cx = self.cx;
        let AffineExprKind::Binary(op @ (FloorDiv | CeilDiv | Mod), lhs, rhs) = expr.kind(cx) else { return None };
        let divisor = rhs.as_constant(cx).filter(|&divisor| divisor > 0)?;
        let range = self.range(lhs);
        if op != Mod {
            if let Some(quotient) = range.divided(op, divisor).single_value() {
                return Some(AffineExpr::constant(cx, quotient));
            }
        } else if range.low.zip(range.high).is_some_and(|(low, high)| (0..divisor).contains(&low) && high < divisor) {
            return Some(lhs);
        }
        match (op, self.as_multiple_and_offset(lhs)) {
            (FloorDiv, Some((multiple, unit, _))) if divisor % unit == 0 => Some(multiple.floor_div(cx, rhs)),
            (Mod, Some((_, unit, offset))) if unit % divisor == 0 => Some(offset.modulo(cx, rhs)),
            (FloorDiv, None) if self.is_below(lhs, divisor) => Some(AffineExpr::constant(cx, 0)),
            (Mod, None) if self.divisor(lhs).is_multiple_of(divisor as u64) => Some(AffineExpr::constant(cx, 0)),
            _ => None,
        }
    }

    fn simplify(&self, expr: AffineExpr, done: &mut HashMap<AffineExpr, AffineExpr>) -> AffineExpr {
        let AffineExprKind::Binary(op, lhs, rhs) = expr.kind(self.cx) else { return expr };
        if let Some(&known) = done.get(&expr) {
            return known;
        }
        let rebuilt =
            with_stack(|| AffineExpr::binary(self.cx, op, self.simplify(lhs, done), self.simplify(rhs, done)));
        let result = self.simpler_division(rebuilt).unwrap_or(rebuilt);
        done.insert(expr, result);
        result
    }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl BoundMap {
    /// Drops the divisions and remainders that make no difference within the ranges of the operands.
    pub(super) fn with_simpler_divisions(self, cx: &Context) -> Result<Self> {
        let (facts, mut done) = (Facts { cx, bound: &self }, HashMap::default());
        let results: Vec<_> = self.map.results(cx).iter().map(|&result| facts.simplify(result, &mut done)).collect();
        Ok(Self { map: self.map.with_results(cx, &results)?, ..self })
    }

    /// Drops the results that are never the only greatest, or the only least, and makes constants of those that are.
    pub(super) fn without_redundant_results(self, cx: &Context, wants_greatest: bool) -> Result<Self> {
        // Each result is compared with each other.
        if self.operands.is_empty() || node_count(cx, self.map) > MAX_COMPOSED_NODES {
            return Ok(self);
        }
        let facts = Facts { cx, bound: &self };
        let exprs = self.map.results(cx);
        let ranges: Vec<_> = exprs.iter().map(|&result| facts.range(result)).collect();
        let outdoes = |winner: Range, loser: Range| {
            let (above, below) = if wants_greatest { (winner, loser) } else { (loser, winner) };
            above.low.zip(below.high).is_some_and(|(above, below)| above >= below)
        };
        // Results that outdo each other, as equal constants do, are dropped only for one that has been kept.
        let mut is_kept = vec![true; exprs.len()];
        for position in (0..exprs.len()).rev() {
            let is_better =
                |other: usize| other != position && is_kept[other] && outdoes(ranges[other], ranges[position]);
            is_kept[position] = !(0..exprs.len()).any(is_better);
        }
        let result = |at: usize| ranges[at].single_value().map_or(exprs[at], |value| AffineExpr::constant(cx, value));
        let results: Vec<_> = (0..exprs.len()).filter(|&at| is_kept[at]).map(result).collect();
        Ok(Self { map: self.map.with_results(cx, &results)?, ..self })
    }
}
