//! How often a counting loop runs.

use stratir_core::define::FoldResult;
use stratir_core::{ApInt, Context};

use crate::arith::{AddIOp, IntegerOverflowFlags};
use crate::common::matchers::uniform_int;

/// A number of iterations, as far as the patterns tell them apart.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum TripCount {
    Zero,
    One,
    Several,
}

fn constant(cx: &Context, bound: FoldResult) -> Option<ApInt> {
    uniform_int(cx, bound.as_constant(cx)?)
}

/// `None` if it is not known. A step that is not positive is undefined behaviour, and counts as no iteration.
pub(super) fn trip_count(cx: &Context, [lower, upper, step]: [FoldResult; 3], is_signed: bool) -> Option<TripCount> {
    let step = constant(cx, step);
    if lower == upper || step.as_ref().is_some_and(|step| step.is_zero() || (is_signed && step.is_negative())) {
        return Some(TripCount::Zero);
    }
    let (start, end) = match constant(cx, lower) {
        Some(start) => (start, constant(cx, upper)?),
        None => offset(cx, lower, upper, is_signed).map(|offset| (ApInt::zero(offset.width()), offset))?,
    };
    let order = if is_signed { end.signed_cmp(&start) } else { end.unsigned_cmp(&start) };
    if order.is_le() {
        return Some(TripCount::Zero);
    }
    // The distance is positive, so it is exact when read as unsigned.
    Some(if end.wrapping_sub(&start).unsigned_cmp(&step?).is_le() { TripCount::One } else { TripCount::Several })
}

/// The constant that `upper` adds to `lower`, if that sum cannot wrap.
fn offset(cx: &Context, lower: FoldResult, upper: FoldResult, is_signed: bool) -> Option<ApInt> {
    let FoldResult::Value(upper) = upper else { return None };
    let sum = upper.defined_by::<AddIOp>(cx)?;
    let no_wrap = if is_signed { IntegerOverflowFlags::NSW } else { IntegerOverflowFlags::NUW };
    let is_offset = lower == sum.lhs(cx).into() && sum.overflow_flags(cx).contains(no_wrap);
    constant(cx, sum.rhs(cx).into()).filter(|_| is_offset)
}
