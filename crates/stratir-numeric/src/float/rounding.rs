//! Rounding modes, and what an operation reports about its result.

use std::ops::BitOr;

/// Which neighbour stands in for a result that cannot be represented.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RoundingMode {
    /// The nearest; of two, the one with an even significand.
    #[default]
    NearestTiesToEven,
    /// The nearest; of two, the one further from zero.
    NearestTiesToAway,
    /// The greater.
    TowardPositive,
    /// The lesser.
    TowardNegative,
    /// The one nearer to zero.
    TowardZero,
}

impl RoundingMode {
    /// Drops the lowest `shift` bits (at least one) of a magnitude. Gives what is left, rounded, and whether a
    /// set bit was dropped.
    #[inline]
    pub(super) fn shift_right(self, negative: bool, magnitude: u128, shift: u32) -> (u128, bool) {
        let with_half = magnitude.unbounded_shr(shift - 1);
        let (kept, half) = (with_half >> 1, with_half & 1 == 1);
        let below_half = with_half.unbounded_shl(shift - 1) != magnitude;
        let inexact = half | below_half;
        let increment = match self {
            Self::NearestTiesToEven => half & (below_half | (kept & 1 == 1)),
            Self::NearestTiesToAway => half,
            _ => inexact && !self.truncates(negative),
        };
        (kept + u128::from(increment), inexact)
    }

    /// Whether numbers of this sign are never rounded away from zero.
    pub(super) fn truncates(self, negative: bool) -> bool {
        self == Self::TowardZero || self == if negative { Self::TowardPositive } else { Self::TowardNegative }
    }
}

/// The set of IEEE 754 exceptions that an operation raised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Status(u8);

impl Status {
    /// No exception.
    pub const OK: Self = Self(0);
    /// There is no meaningful result, or an operand was a signaling NaN.
    pub const INVALID: Self = Self(1);
    /// A finite number other than zero was divided by zero.
    pub const DIVISION_BY_ZERO: Self = Self(2);
    /// The result was too large and became an infinity or a NaN. Stopping at the largest number is only inexact.
    pub const OVERFLOW: Self = Self(4);
    /// The result is inexact and below the normal range.
    pub const UNDERFLOW: Self = Self(8);
    /// The result was rounded.
    pub const INEXACT: Self = Self(16);

    /// Whether no exception was raised.
    pub fn is_ok(self) -> bool {
        self == Self::OK
    }

    /// Whether every exception of `other` was raised.
    pub fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    #[inline]
    pub(super) fn when(self, raised: bool) -> Self {
        if raised { self } else { Self::OK }
    }

    #[inline]
    pub(super) fn with<T>(self, value: T) -> Rounded<T> {
        Rounded { value, status: self, loses_info: self.contains(Self::INEXACT) }
    }
}

impl BitOr for Status {
    type Output = Self;

    #[inline]
    fn bitor(self, rhs: Self) -> Self {
        Self(self.0 | rhs.0)
    }
}

/// The result of a float operation, with a report of how faithful it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Rounded<T> {
    pub(super) value: T,
    pub(super) status: Status,
    pub(super) loses_info: bool,
}

impl<T> Rounded<T> {
    /// The result, exact or not.
    #[inline]
    pub fn value(self) -> T {
        self.value
    }

    /// The exceptions raised.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether the result was rounded, or a conversion dropped something else, such as part of a NaN's payload.
    pub fn loses_info(&self) -> bool {
        self.loses_info
    }

    /// The result, if nothing was lost and no exception was raised.
    pub fn exact(self) -> Option<T> {
        (self.status.is_ok() && !self.loses_info).then_some(self.value)
    }

    pub(super) fn losing_info(mut self, lost: bool) -> Self {
        self.loses_info |= lost;
        self
    }
}
