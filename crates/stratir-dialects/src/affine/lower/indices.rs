//! Index computations as `arith` ops.

use std::cmp::Reverse;
use std::ops::RangeBounds;

use stratir_core::define::TypedOp;
use stratir_core::interfaces::LoopLike;
use stratir_core::limits::{MAX_EXPANDED_NODES, with_stack};
use stratir_core::{
    AffineExpr, AffineExprKind, AffineOperator, Context, DYNAMIC, Error, Ir, Location, Op, Result, Value,
};

use crate::affine::{BoundMap, DelinearizeIndexOp, LinearizeIndexOp};
use crate::arith::{self, CmpIPredicate, IntegerOverflowFlags as Overflow};

/// Makes `arith` ops on indices, all at one location.
struct Emitter<'a, 'c> {
    ir: &'a mut Ir<'c>,
    location: Location,
    /// How many more nodes of expressions may be expanded. A part that is shared is expanded each time it occurs.
    budget: usize,
}

impl<'a, 'c> Emitter<'a, 'c> {
    fn new(ir: &'a mut Ir<'c>, location: Location) -> Self {
        Self { ir, location, budget: MAX_EXPANDED_NODES }
    }

    fn constant(&mut self, value: i64) -> Result<Value> {
        arith::constant_index(self.ir, self.location, value)
    }

    fn add(&mut self, lhs: Value, rhs: Value, flags: Overflow) -> Result<Value> {
        Ok(arith::AddIOp::build(self.ir, self.location, lhs, rhs).overflow_flags(flags).finish()?.to_value(self.ir))
    }

    fn mul(&mut self, lhs: Value, rhs: Value, flags: Overflow) -> Result<Value> {
        Ok(arith::MulIOp::build(self.ir, self.location, lhs, rhs).overflow_flags(flags).finish()?.to_value(self.ir))
    }

    fn sub(&mut self, lhs: Value, rhs: Value) -> Result<Value> {
        Ok(arith::SubIOp::create(self.ir, self.location, lhs, rhs)?.to_value(self.ir))
    }

    fn div(&mut self, lhs: Value, rhs: Value) -> Result<Value> {
        Ok(arith::DivSIOp::create(self.ir, self.location, lhs, rhs)?.to_value(self.ir))
    }

    fn compare(&mut self, predicate: CmpIPredicate, lhs: Value, rhs: Value) -> Result<Value> {
        Ok(arith::CmpIOp::create(self.ir, self.location, lhs, rhs, predicate)?.to_value(self.ir))
    }

    fn select(&mut self, condition: Value, then: Value, otherwise: Value) -> Result<Value> {
        Ok(arith::SelectOp::create(self.ir, self.location, condition, then, otherwise)?.to_value(self.ir))
    }

    /// The remainder that is never negative. It makes a zero if it is not given one.
    fn modulo(&mut self, lhs: Value, rhs: Value, zero: Option<Value>, flags: Overflow) -> Result<Value> {
        let remainder = arith::RemSIOp::create(self.ir, self.location, lhs, rhs)?.to_value(self.ir);
        let zero = zero.map_or_else(|| self.constant(0), Ok)?;
        let is_negative = self.compare(CmpIPredicate::Slt, remainder, zero)?;
        let raised = self.add(remainder, rhs, flags)?;
        self.select(is_negative, raised, remainder)
    }

    /// For a negative `lhs`, this is `-1 - (-1 - lhs) / rhs`.
    fn floor_div(&mut self, lhs: Value, rhs: Value) -> Result<Value> {
        let (zero, minus_one) = (self.constant(0)?, self.constant(-1)?);
        let is_negative = self.compare(CmpIPredicate::Slt, lhs, zero)?;
        let mirrored = self.sub(minus_one, lhs)?;
        let dividend = self.select(is_negative, mirrored, lhs)?;
        let quotient = self.div(dividend, rhs)?;
        let mirrored = self.sub(minus_one, quotient)?;
        self.select(is_negative, mirrored, quotient)
    }

    /// For a positive `lhs`, this is `(lhs - 1) / rhs + 1`, and else `-(-lhs / rhs)`.
    fn ceil_div(&mut self, lhs: Value, rhs: Value) -> Result<Value> {
        let (zero, one) = (self.constant(0)?, self.constant(1)?);
        let is_at_most_zero = self.compare(CmpIPredicate::Sle, lhs, zero)?;
        let (negated, lowered) = (self.sub(zero, lhs)?, self.sub(lhs, one)?);
        let dividend = self.select(is_at_most_zero, negated, lowered)?;
        let quotient = self.div(dividend, rhs)?;
        let (negated, raised) = (self.sub(zero, quotient)?, self.add(quotient, one, Overflow::NONE)?);
        self.select(is_at_most_zero, negated, raised)
    }

    fn expand(&mut self, expr: AffineExpr, bound: &BoundMap) -> Result<Value> {
        let (cx, location) = (self.ir.context(), self.location);
        let error = |message| Error::at(cx, location, message);
        self.budget = self.budget.checked_sub(1).ok_or_else(|| error("affine expression is too large to lower"))?;
        let (op, lhs, rhs) = match expr.kind(cx) {
            AffineExprKind::Constant(value) => return self.constant(value),
            AffineExprKind::Binary(op, lhs, rhs) => (op, lhs, rhs),
            _ => return bound.operand_for(cx, expr).ok_or_else(|| error("unsupported kind of affine expression")),
        };
        if let Some(fault) = divisor_fault(cx, expr) {
            return Err(error(fault));
        }
        let (lhs, rhs) = with_stack(|| Result::<_>::Ok((self.expand(lhs, bound)?, self.expand(rhs, bound)?)))?;
        match op {
            AffineOperator::Add => self.add(lhs, rhs, Overflow::NONE),
            AffineOperator::Mul => self.mul(lhs, rhs, Overflow::NSW),
            AffineOperator::Mod => self.modulo(lhs, rhs, None, Overflow::NONE),
            AffineOperator::FloorDiv => self.floor_div(lhs, rhs),
            AffineOperator::CeilDiv => self.ceil_div(lhs, rhs),
            _ => Err(error("unsupported kind of affine expression")),
        }
    }

    /// For each of `digits` but the last, the product of the sizes of those after it.
    fn strides(&mut self, digits: usize, statics: &[i64], dynamics: &[Value], flags: Overflow) -> Result<Vec<Value>> {
        let (mut known, mut unknown, mut dynamics) = (1i64, None, dynamics.iter().rev());
        let mut strides = Vec::with_capacity(digits);
        for &size in statics.iter().rev().take(digits.saturating_sub(1)) {
            if size != DYNAMIC {
                known = known.wrapping_mul(size);
            } else if let Some(&size) = dynamics.next() {
                unknown = Some(unknown.map_or(Ok(size), |product| self.mul(product, size, flags))?);
            }
            strides.push(match unknown {
                Some(product) if known == 1 => product,
                Some(product) => self.constant(known).and_then(|factor| self.mul(product, factor, flags))?,
                None => self.constant(known)?,
            });
        }
        strides.reverse();
        Ok(strides)
    }
}

/// What is wrong, if `expr` divides by a constant that is not positive.
pub(in crate::affine) fn divisor_fault(cx: &Context, expr: AffineExpr) -> Option<&'static str> {
    let AffineExprKind::Binary(op, _, rhs) = expr.kind(cx) else { return None };
    match op {
        _ if rhs.as_constant(cx)? > 0 => None,
        AffineOperator::Mod => Some("modulo by non-positive value is not supported"),
        AffineOperator::FloorDiv | AffineOperator::CeilDiv => Some("division by non-positive value is not supported"),
        _ => None,
    }
}

/// Computes the results of a map that are at `positions`.
pub(in crate::affine) fn results(
    ir: &mut Ir<'_>,
    location: Location,
    bound: &BoundMap,
    positions: impl RangeBounds<usize>,
) -> Result<Vec<Value>> {
    let exprs = &bound.map.results(ir.context())[(positions.start_bound().cloned(), positions.end_bound().cloned())];
    let mut emitter = Emitter::new(ir, location);
    exprs.iter().map(|&expr| emitter.expand(expr, bound)).collect()
}

/// Computes the greatest or the least of the results of a map that are at `positions`.
pub(super) fn extremum(
    ir: &mut Ir<'_>,
    location: Location,
    bound: &BoundMap,
    positions: impl RangeBounds<usize>,
    wants_greatest: bool,
) -> Result<Value> {
    let kind = if wants_greatest { arith::AtomicRMWKind::MaxS } else { arith::AtomicRMWKind::MinS };
    let mut values = results(ir, location, bound, positions)?.into_iter();
    let first = values.next().ok_or_else(|| Error::at(ir, location, "affine map has no results"))?;
    values.try_fold(first, |best, value| kind.combine(ir, location, best, value))
}

pub(super) fn delinearize(ir: &mut Ir<'_>, op: DelinearizeIndexOp) -> Result<Vec<Value>> {
    let cx = ir.context();
    let (index, location) = (op.linear_index(cx), op.location(cx));
    let (mut emitter, flags) = (Emitter::new(ir, location), Overflow::NSW | Overflow::NUW);
    let strides = emitter.strides(op.result_count(cx), op.static_basis(cx), &op.dynamic_basis(cx).to_vec(), flags)?;
    let Some(&outermost) = strides.first() else { return Ok(vec![index]) };
    let zero = emitter.constant(0)?;
    let mut digits = vec![arith::FloorDivSIOp::create(emitter.ir, location, index, outermost)?.to_value(cx)];
    for (position, &stride) in strides.iter().enumerate() {
        let rest = emitter.modulo(index, stride, Some(zero), Overflow::NSW)?;
        digits.push(strides.get(position + 1).map_or(Ok(rest), |&next| emitter.div(rest, next))?);
    }
    Ok(digits)
}

/// How many of the loops around `user` it could leave, for all that `value` is concerned.
fn invariant_loop_count(cx: &Context, user: Op, value: Value) -> usize {
    let loops = std::iter::successors(user.parent_op(cx), |op| op.parent_op(cx));
    let loops = loops.filter(|op| op.interface::<dyn LoopLike>(cx).is_some());
    loops.take_while(|op| !op.regions(cx).any(|region| region.defines(cx, value))).count()
}

pub(super) fn linearize(ir: &mut Ir<'_>, op: LinearizeIndexOp) -> Result<Value> {
    let cx = ir.context();
    let (digits, mut emitter) = (op.multi_index(cx), Emitter::new(ir, op.location(cx)));
    let flags = if op.disjoint(cx) { Overflow::NSW | Overflow::NUW } else { Overflow::NSW };
    let strides = emitter.strides(digits.len(), op.static_basis(cx), &op.dynamic_basis(cx).to_vec(), flags)?;
    let mut terms = Vec::with_capacity(digits.len());
    for (position, digit) in digits.enumerate() {
        let term = strides.get(position).map_or(Ok(digit), |&stride| emitter.mul(digit, stride, Overflow::NSW))?;
        terms.push((Reverse(invariant_loop_count(cx, op.op(), digit)), term));
    }
    // The terms that vary least are added first, so that their sum can be hoisted.
    terms.sort_by_key(|&(order, _)| order);
    let mut terms = terms.into_iter().map(|(_, term)| term);
    let first = terms.next().map_or_else(|| emitter.constant(0), Ok)?;
    terms.try_fold(first, |sum, term| emitter.add(sum, term, Overflow::NSW))
}
