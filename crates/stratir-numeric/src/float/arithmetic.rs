//! Arithmetic, signs and comparisons of [`ApFloat`].
//!
//! `rustc_apfloat` computes in `f64`, `f80` and `f128`. A narrower kind is widened to `f64`, where the result is
//! truncated and marked odd if inexact; rounding that to the narrow kind equals rounding the exact result once.

use std::cmp::Ordering;

use rustc_apfloat::{self as soft, ieee};

use super::{ApFloat, Class, FloatKind, Rounded, RoundingMode, Status};

#[derive(Clone, Copy)]
enum Operation {
    Add,
    Sub,
    Mul,
    Div,
    Fmod,
    Remainder,
    Fma,
}

impl Operation {
    /// Only `Fma` reads the third operand.
    fn compute<F: soft::Float>(self, operands: [ApFloat; 3], mode: RoundingMode) -> Rounded<ApFloat> {
        let [a, b, c] = operands.map(|operand| F::from_bits(operand.bits()));
        let mode = match mode {
            RoundingMode::NearestTiesToEven => soft::Round::NearestTiesToEven,
            RoundingMode::NearestTiesToAway => soft::Round::NearestTiesToAway,
            RoundingMode::TowardPositive => soft::Round::TowardPositive,
            RoundingMode::TowardNegative => soft::Round::TowardNegative,
            RoundingMode::TowardZero => soft::Round::TowardZero,
        };
        let result = match self {
            Self::Add => a.add_r(b, mode),
            Self::Sub => a.sub_r(b, mode),
            Self::Mul => a.mul_r(b, mode),
            Self::Div => a.div_r(b, mode),
            Self::Fmod => a.c_fmod(b),
            Self::Remainder => a.ieee_rem(b),
            Self::Fma => a.mul_add_r(b, c, mode),
        };
        let raised = |flag| result.status.contains(flag);
        let status = Status::INVALID.when(raised(soft::Status::INVALID_OP))
            | Status::DIVISION_BY_ZERO.when(raised(soft::Status::DIV_BY_ZERO))
            | Status::OVERFLOW.when(raised(soft::Status::OVERFLOW))
            | Status::UNDERFLOW.when(raised(soft::Status::UNDERFLOW))
            | Status::INEXACT.when(raised(soft::Status::INEXACT));
        status.with(ApFloat::from_bits(operands[0].kind, result.value.to_bits()))
    }

    fn compute_narrow(self, operands: [ApFloat; 3], mode: RoundingMode) -> Rounded<ApFloat> {
        let kind = operands[0].kind;
        let operands = operands.map(|operand| operand.convert(FloatKind::F64, mode).value);
        let mut wide = self.compute::<ieee::Double>(operands, RoundingMode::TowardZero);
        if wide.value.is_zero() {
            // The sign of a sum that cancels depends on the mode.
            wide = self.compute::<ieee::Double>(operands, mode);
        }
        wide.value.low |= u64::from(wide.status.contains(Status::INEXACT));
        let narrow = wide.value.convert(kind, mode);
        // A kind with a single zero holds a zero of either sign exactly.
        let is_exact_zero = wide.value.is_zero() && kind.has_zero();
        (wide.status | narrow.status.when(!is_exact_zero)).with(narrow.value)
    }

    fn apply(self, operands: [ApFloat; 3], mode: RoundingMode) -> Rounded<ApFloat> {
        let kind = operands[0].kind;
        debug_assert!(operands.iter().all(|operand| operand.kind == kind), "operands must be of one kind");
        ApFloat::propagate_nan(&operands).unwrap_or_else(|| match kind {
            FloatKind::F64 => self.compute::<ieee::Double>(operands, mode),
            FloatKind::F80 => self.compute::<ieee::X87DoubleExtended>(operands, mode),
            FloatKind::F128 => self.compute::<ieee::Quad>(operands, mode),
            _ => self.compute_narrow(operands, mode),
        })
    }
}

impl ApFloat {
    /// The first NaN among the operands, made quiet.
    pub(super) fn propagate_nan(operands: &[Self]) -> Option<Rounded<Self>> {
        let nan = operands.iter().find(|operand| operand.is_nan())?;
        Some(Status::INVALID.when(operands.iter().any(|operand| operand.is_signaling())).with(nan.quieted()))
    }

    fn quieted(self) -> Self {
        match self.class() {
            Class::Nan { payload } => Self::quiet_nan(self.kind, self.is_negative(), payload).unwrap_or(self),
            _ => self,
        }
    }

    /// The sum.
    pub fn add(self, rhs: Self, mode: RoundingMode) -> Rounded<Self> {
        Operation::Add.apply([self, rhs, rhs], mode)
    }

    /// The difference.
    pub fn sub(self, rhs: Self, mode: RoundingMode) -> Rounded<Self> {
        Operation::Sub.apply([self, rhs, rhs], mode)
    }

    /// The product.
    pub fn mul(self, rhs: Self, mode: RoundingMode) -> Rounded<Self> {
        Operation::Mul.apply([self, rhs, rhs], mode)
    }

    /// The quotient.
    pub fn div(self, rhs: Self, mode: RoundingMode) -> Rounded<Self> {
        Operation::Div.apply([self, rhs, rhs], mode)
    }

    /// What is left after dividing with the quotient truncated, like C's `fmod`.
    pub fn fmod(self, rhs: Self) -> Rounded<Self> {
        Operation::Fmod.apply([self, rhs, rhs], RoundingMode::NearestTiesToEven)
    }

    /// What is left after dividing with the quotient rounded to nearest: the IEEE 754 remainder.
    pub fn remainder(self, rhs: Self) -> Rounded<Self> {
        Operation::Remainder.apply([self, rhs, rhs], RoundingMode::NearestTiesToEven)
    }

    /// `self * factor + addend`, rounded once.
    pub fn fma(self, factor: Self, addend: Self, mode: RoundingMode) -> Rounded<Self> {
        Operation::Fma.apply([self, factor, addend], mode)
    }

    /// Flips the sign, unless the kind cannot encode the result.
    #[expect(clippy::should_implement_trait, reason = "no other operation on floats is an operator")]
    pub fn neg(self) -> Self {
        self.with_sign(!self.is_negative())
    }

    /// Clears the sign.
    pub fn abs(self) -> Self {
        self.with_sign(false)
    }

    /// Takes the sign of `sign`, which may be of any kind.
    pub fn copysign(self, sign: Self) -> Self {
        self.with_sign(sign.is_negative())
    }

    fn with_sign(self, negative: bool) -> Self {
        // Without -0, flipping the bit would exchange zero and NaN.
        let is_fixed = !self.kind.has_negative_zero() && self.magnitude() == 0;
        if is_fixed || negative == self.is_negative() {
            self
        } else {
            Self::new(self.kind, self.bits() ^ self.kind.sign_mask())
        }
    }

    /// Compares as numbers: the zeros are equal, and a NaN is unordered.
    pub fn compare(self, rhs: Self) -> Option<Ordering> {
        if self.is_nan() || rhs.is_nan() {
            return None;
        }
        Some(if self.is_zero() && rhs.is_zero() { Ordering::Equal } else { self.order(rhs) })
    }

    /// Compares numbers, with -0 below +0.
    fn order(self, rhs: Self) -> Ordering {
        debug_assert_eq!(self.kind, rhs.kind, "operands must be of one kind");
        let key = |x: Self| if x.is_negative() { !(x.magnitude() as i128) } else { x.magnitude() as i128 };
        key(self).cmp(&key(rhs))
    }

    /// The lesser operand, with -0 below +0. A NaN operand gives a quiet NaN.
    pub fn minimum(self, rhs: Self) -> Self {
        self.select(rhs, Ordering::Less)
    }

    /// The greater operand, with -0 below +0. A NaN operand gives a quiet NaN.
    pub fn maximum(self, rhs: Self) -> Self {
        self.select(rhs, Ordering::Greater)
    }

    /// The lesser operand, with -0 below +0. A quiet NaN is passed over; a signaling one gives a quiet NaN.
    pub fn minnum(self, rhs: Self) -> Self {
        self.select_number(rhs, Ordering::Less)
    }

    /// The greater operand, with -0 below +0. A quiet NaN is passed over; a signaling one gives a quiet NaN.
    pub fn maxnum(self, rhs: Self) -> Self {
        self.select_number(rhs, Ordering::Greater)
    }

    fn select(self, rhs: Self, wanted: Ordering) -> Self {
        match Self::propagate_nan(&[self, rhs]) {
            Some(nan) => nan.value,
            None if rhs.order(self) == wanted => rhs,
            None => self,
        }
    }

    fn select_number(self, rhs: Self, wanted: Ordering) -> Self {
        match [self, rhs].into_iter().find(|operand| operand.is_signaling()) {
            Some(signaling) => signaling.quieted(),
            None if self.is_nan() => rhs,
            None if rhs.is_nan() => self,
            None => self.select(rhs, wanted),
        }
    }
}
