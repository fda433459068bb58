//! Making affine expressions, with the local rewrites that every construction applies.
//!
//! A rewrite whose arithmetic would overflow is not applied.

use super::AffineExprKind::{Binary, Constant, Dim, Symbol};
use super::AffineOperator::{self, Add, CeilDiv, FloorDiv, Mod, Mul};
use crate::limits::with_stack;
use crate::{AffineExpr, Context};

#[allow(clippy::should_implement_trait, reason = "the operator traits cannot take a context")]
/// The first dimensions have the first ids of every context.
const COMMON_DIMS: usize = 16;

pub(crate) fn intern_common(cx: &Context) {
    (0..COMMON_DIMS).for_each(|position| _ = AffineExpr::intern(cx, Dim(position)));
}

impl AffineExpr {
    /// An integer.
    pub fn constant(cx: &Context, value: i64) -> Self {
        Self::intern(cx, Constant(value))
    }

    /// The dimension at `position`.
    pub fn dim(cx: &Context, position: usize) -> Self {
        if position < COMMON_DIMS {
            Self(cx.interned_handle(position as u32 + 1))
        } else {
            Self::intern(cx, Dim(position))
        }
    }

    /// The symbol at `position`.
    pub fn symbol(cx: &Context, position: usize) -> Self {
        Self::intern(cx, Symbol(position))
    }

    /// `lhs op rhs`, or something simpler that has the same value.
    pub fn binary(cx: &Context, op: AffineOperator, lhs: Self, rhs: Self) -> Self {
        rewrite(cx, op, lhs, rhs).unwrap_or_else(|| {
            let is_reversed = match (lhs.kind(cx), rhs.kind(cx)) {
                (Dim(left), Dim(right)) | (Symbol(left), Symbol(right)) => left > right,
                _ => false,
            };
            let (lhs, rhs) = if is_reversed && matches!(op, Add | Mul) { (rhs, lhs) } else { (lhs, rhs) };
            Self::intern(cx, Binary(op, lhs, rhs))
        })
    }

    /// `self + rhs`.
    pub fn add(self, cx: &Context, rhs: Self) -> Self {
        Self::binary(cx, Add, self, rhs)
    }

    /// `self + value`.
    pub fn add_constant(self, cx: &Context, value: i64) -> Self {
        self.add(cx, Self::constant(cx, value))
    }

    /// `self - rhs`, which is `self + rhs * -1`.
    pub fn sub(self, cx: &Context, rhs: Self) -> Self {
        self.add(cx, rhs.neg(cx))
    }

    /// `self * -1`.
    pub fn neg(self, cx: &Context) -> Self {
        self.mul_constant(cx, -1)
    }

    /// `self * rhs`.
    pub fn mul(self, cx: &Context, rhs: Self) -> Self {
        Self::binary(cx, Mul, self, rhs)
    }

    /// `self * factor`.
    pub fn mul_constant(self, cx: &Context, factor: i64) -> Self {
        self.mul(cx, Self::constant(cx, factor))
    }

    /// `self floordiv rhs`.
    pub fn floor_div(self, cx: &Context, rhs: Self) -> Self {
        Self::binary(cx, FloorDiv, self, rhs)
    }

    /// `self ceildiv rhs`.
    pub fn ceil_div(self, cx: &Context, rhs: Self) -> Self {
        Self::binary(cx, CeilDiv, self, rhs)
    }

    /// `self mod rhs`.
    pub fn modulo(self, cx: &Context, rhs: Self) -> Self {
        Self::binary(cx, Mod, self, rhs)
    }
}

fn rewrite(cx: &Context, op: AffineOperator, lhs: AffineExpr, rhs: AffineExpr) -> Option<AffineExpr> {
    if let (Constant(lhs), Constant(rhs)) = (lhs.kind(cx), rhs.kind(cx)) {
        return op.apply(lhs, rhs).map(|value| AffineExpr::constant(cx, value));
    }
    with_stack(|| match op {
        Add => rewrite_sum(cx, lhs, rhs),
        Mul => rewrite_product(cx, lhs, rhs),
        Mod => rewrite_remainder(cx, lhs, rhs),
        FloorDiv | CeilDiv => rewrite_quotient(cx, op, lhs, rhs),
    })
}

/// Whether the operands of a sum or a product are to be swapped: dimensions go left, and constants go right.
fn is_out_of_order(cx: &Context, lhs: AffineExpr, rhs: AffineExpr) -> bool {
    lhs.as_constant(cx).is_some() || lhs.is_symbolic_or_constant(cx) && !rhs.is_symbolic_or_constant(cx)
}

/// `(x op c) op y` as `(x op y) op c`, where `c` is a constant; if `y` is one too, the two are folded.
fn hoist_constant(cx: &Context, op: AffineOperator, lhs: AffineExpr, rhs: AffineExpr) -> Option<AffineExpr> {
    let (inner, constant) = lhs.as_binary_with_constant(cx, op)?;
    let (inner, constant) = match rhs.as_constant(cx) {
        Some(other) => (inner, op.apply(constant, other)?),
        None => (AffineExpr::binary(cx, op, inner, rhs), constant),
    };
    Some(AffineExpr::binary(cx, op, inner, AffineExpr::constant(cx, constant)))
}

fn rewrite_sum(cx: &Context, lhs: AffineExpr, rhs: AffineExpr) -> Option<AffineExpr> {
    if is_out_of_order(cx, lhs, rhs) {
        return Some(rhs.add(cx, lhs));
    }
    if rhs.as_constant(cx) == Some(0) {
        return Some(lhs);
    }
    let as_multiple = |expr: AffineExpr| expr.as_binary_with_constant(cx, Mul).unwrap_or((expr, 1));
    let ((left, left_factor), (right, right_factor)) = (as_multiple(lhs), as_multiple(rhs));
    if left == right {
        return Some(left.mul_constant(cx, left_factor.checked_add(right_factor)?));
    }
    hoist_constant(cx, Add, lhs, rhs).or_else(|| recognize_remainder(cx, lhs, rhs))
}

/// Turns `lhs + rhs` into a `mod` if it is `x - (x floordiv q) * q`.
fn recognize_remainder(cx: &Context, lhs: AffineExpr, rhs: AffineExpr) -> Option<AffineExpr> {
    let (term, factor) = rhs.as_binary(cx, Mul)?;
    let negated_factor = factor.as_constant(cx).and_then(i64::checked_neg);
    if let (Some((quotient, divisor)), Some(1)) = (term.as_binary(cx, Mul), negated_factor) {
        return (quotient.as_binary(cx, FloorDiv)? == (lhs, divisor)).then(|| lhs.modulo(cx, divisor));
    }
    let (dividend, divisor) = term.as_binary(cx, FloorDiv)?;
    if dividend == lhs && negated_factor.is_some_and(|value| value > 0 && divisor.as_constant(cx) == Some(value)) {
        return Some(lhs.modulo(cx, divisor));
    }
    // The last term of a longer sum may combine with it instead.
    let (rest, last) = lhs.as_binary(cx, Add)?;
    Some(rest.add(cx, rewrite(cx, Add, last, rhs)?))
}

fn rewrite_product(cx: &Context, lhs: AffineExpr, rhs: AffineExpr) -> Option<AffineExpr> {
    if is_out_of_order(cx, lhs, rhs) {
        return Some(rhs.mul(cx, lhs));
    }
    match rhs.as_constant(cx) {
        Some(0) => Some(rhs),
        Some(1) => Some(lhs),
        _ if rhs.is_symbolic_or_constant(cx) => hoist_constant(cx, Mul, lhs, rhs),
        _ => None,
    }
}

fn rewrite_quotient(cx: &Context, op: AffineOperator, lhs: AffineExpr, rhs: AffineExpr) -> Option<AffineExpr> {
    let divisor = rhs.as_constant(cx).filter(|&divisor| divisor != 0)?;
    match lhs.kind(cx) {
        _ if divisor == 1 => Some(lhs),
        Binary(Mul, inner, factor) => {
            let factor = factor.as_constant(cx).filter(|factor| factor.checked_rem(divisor) == Some(0))?;
            Some(inner.mul_constant(cx, factor / divisor))
        }
        Binary(Add, a, b) if op == FloorDiv && (a.is_multiple_of(cx, divisor) || b.is_multiple_of(cx, divisor)) => {
            Some(a.floor_div(cx, rhs).add(cx, b.floor_div(cx, rhs)))
        }
        _ => None,
    }
}

fn rewrite_remainder(cx: &Context, lhs: AffineExpr, rhs: AffineExpr) -> Option<AffineExpr> {
    let modulus = rhs.as_constant(cx).filter(|&modulus| modulus > 0)?;
    let vanishes = |expr: AffineExpr| expr.is_multiple_of(cx, modulus);
    let kept = match lhs.kind(cx) {
        _ if vanishes(lhs) => return Some(AffineExpr::constant(cx, 0)),
        Binary(Add, a, b) if vanishes(a) => b,
        Binary(Add, a, b) if vanishes(b) => a,
        Binary(Mod, inner, first) if first.as_constant(cx).is_some_and(|value| value > 0) && vanishes(first) => inner,
        _ => return None,
    };
    Some(kept.modulo(cx, rhs))
}
