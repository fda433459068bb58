//! Arithmetic, bitwise operations and comparisons on [`ApInt`].

use std::cmp::Ordering;

use num_bigint::BigInt;

use super::{ApInt, Value, significant_bits};

const SIGNED: bool = true;
const UNSIGNED: bool = false;

/// Evaluates one expression on the signed or unsigned values of two integers, in whichever number type suits
/// their width. Gives the wrapped result and whether wrapping changed it.
macro_rules! evaluate {
    ($lhs:expr, $rhs:expr, $signed:expr, |$a:ident, $b:ident| $result:expr) => {{
        debug_assert_eq!($lhs.width, $rhs.width, "operands must have the same width");
        if let (Some($a), Some($b)) = ($lhs.read_narrow($signed), $rhs.read_narrow($signed)) {
            let exact: i128 = $result;
            let wrapped = ApInt::from_i64($lhs.width, exact as i64);
            let overflow = wrapped.read_narrow($signed) != Some(exact);
            (wrapped, overflow)
        } else {
            let ($a, $b) = (&*$lhs.read_big($signed), &*$rhs.read_big($signed));
            ApInt::wrap_big($lhs.width, $result, $signed)
        }
    }};
}

impl ApInt {
    fn wrap_big(width: u32, exact: BigInt, signed: bool) -> (Self, bool) {
        let overflow = if signed {
            significant_bits(&exact) > u64::from(width)
        } else {
            exact < BigInt::ZERO || exact.bits() > u64::from(width)
        };
        (Self::from_big(width, exact), overflow)
    }

    /// The sum, wrapped to the width.
    pub fn wrapping_add(&self, rhs: &Self) -> Self {
        self.overflowing_sadd(rhs).0
    }

    /// The wrapped sum, and whether it overflowed as a signed number.
    pub fn overflowing_sadd(&self, rhs: &Self) -> (Self, bool) {
        evaluate!(self, rhs, SIGNED, |a, b| a + b)
    }

    /// The wrapped sum, and whether it overflowed as an unsigned number.
    pub fn overflowing_uadd(&self, rhs: &Self) -> (Self, bool) {
        evaluate!(self, rhs, UNSIGNED, |a, b| a + b)
    }

    /// The difference, wrapped to the width.
    pub fn wrapping_sub(&self, rhs: &Self) -> Self {
        self.overflowing_ssub(rhs).0
    }

    /// The wrapped difference, and whether it overflowed as a signed number.
    pub fn overflowing_ssub(&self, rhs: &Self) -> (Self, bool) {
        evaluate!(self, rhs, SIGNED, |a, b| a - b)
    }

    /// The wrapped difference, and whether it overflowed as an unsigned number.
    pub fn overflowing_usub(&self, rhs: &Self) -> (Self, bool) {
        evaluate!(self, rhs, UNSIGNED, |a, b| a - b)
    }

    /// The product, wrapped to the width.
    pub fn wrapping_mul(&self, rhs: &Self) -> Self {
        self.overflowing_smul(rhs).0
    }

    /// The wrapped product, and whether it overflowed as a signed number.
    pub fn overflowing_smul(&self, rhs: &Self) -> (Self, bool) {
        evaluate!(self, rhs, SIGNED, |a, b| a * b)
    }

    /// The wrapped product, and whether it overflowed as an unsigned number.
    pub fn overflowing_umul(&self, rhs: &Self) -> (Self, bool) {
        (self.wrapping_mul(rhs), !self.umul_high(rhs).is_zero())
    }

    /// The high half of the double-width signed product.
    pub fn smul_high(&self, rhs: &Self) -> Self {
        evaluate!(self, rhs, SIGNED, |a, b| (a * b) >> self.width).0
    }

    /// The high half of the double-width unsigned product.
    pub fn umul_high(&self, rhs: &Self) -> Self {
        if self.width <= 64 {
            // The one result that can be too large for `i128`.
            let product = u128::from(self.low_word()) * u128::from(rhs.low_word());
            return Self::from_u128(self.width, product >> self.width);
        }
        Self::from_big(self.width, (&*self.unsigned() * &*rhs.unsigned()) >> self.width)
    }

    /// The negation; the most negative value stays as it is.
    pub fn wrapping_neg(&self) -> Self {
        Self::zero(self.width).wrapping_sub(self)
    }

    /// The absolute value; the most negative value stays as it is.
    pub fn wrapping_abs(&self) -> Self {
        if self.is_negative() { self.wrapping_neg() } else { self.clone() }
    }

    /// The unsigned quotient, rounded down. `None` if `rhs` is zero.
    pub fn udiv(&self, rhs: &Self) -> Option<Self> {
        (!rhs.is_zero()).then(|| evaluate!(self, rhs, UNSIGNED, |a, b| a / b).0)
    }

    /// The unsigned quotient, rounded up. `None` if `rhs` is zero.
    pub fn udiv_ceil(&self, rhs: &Self) -> Option<Self> {
        (!rhs.is_zero()).then(|| evaluate!(self, rhs, UNSIGNED, |a, b| (a + b - 1) / b).0)
    }

    /// The unsigned remainder. `None` if `rhs` is zero.
    pub fn urem(&self, rhs: &Self) -> Option<Self> {
        (!rhs.is_zero()).then(|| evaluate!(self, rhs, UNSIGNED, |a, b| a % b).0)
    }

    /// The signed quotient, rounded toward zero. `None` if `rhs` is zero or the quotient overflows.
    pub fn sdiv(&self, rhs: &Self) -> Option<Self> {
        if rhs.is_zero() {
            return None;
        }
        let (quotient, overflow) = evaluate!(self, rhs, SIGNED, |a, b| a / b);
        (!overflow).then_some(quotient)
    }

    /// The signed quotient, rounded down. `None` if `rhs` is zero or the quotient overflows.
    pub fn sdiv_floor(&self, rhs: &Self) -> Option<Self> {
        let step_down = self.is_negative() != rhs.is_negative() && !self.srem(rhs)?.is_zero();
        Some(self.sdiv(rhs)?.wrapping_sub(&Self::from_u64(self.width, step_down.into())))
    }

    /// The signed quotient, rounded up. `None` if `rhs` is zero or the quotient overflows.
    pub fn sdiv_ceil(&self, rhs: &Self) -> Option<Self> {
        let step_up = self.is_negative() == rhs.is_negative() && !self.srem(rhs)?.is_zero();
        Some(self.sdiv(rhs)?.wrapping_add(&Self::from_u64(self.width, step_up.into())))
    }

    /// The remainder with the sign of `self`. `None` if `rhs` is zero. It cannot overflow: modulo -1 gives 0.
    pub fn srem(&self, rhs: &Self) -> Option<Self> {
        (!rhs.is_zero()).then(|| evaluate!(self, rhs, SIGNED, |a, b| a % b).0)
    }

    /// The bits set in both integers.
    pub fn and(&self, rhs: &Self) -> Self {
        evaluate!(self, rhs, SIGNED, |a, b| a & b).0
    }

    /// The bits set in either integer.
    pub fn or(&self, rhs: &Self) -> Self {
        evaluate!(self, rhs, SIGNED, |a, b| a | b).0
    }

    /// The bits set in exactly one of the integers.
    pub fn xor(&self, rhs: &Self) -> Self {
        evaluate!(self, rhs, SIGNED, |a, b| a ^ b).0
    }

    /// Every bit flipped.
    pub fn not(&self) -> Self {
        self.xor(&Self::all_ones(self.width))
    }

    /// Shifts left; by the width or more gives zero.
    pub fn shl(&self, amount: u32) -> Self {
        match self.value {
            _ if amount >= self.width => Self::zero(self.width),
            Value::Small(value) if amount < 64 => Self::from_i128(self.width, i128::from(value) << amount),
            _ => Self::from_big(self.width, &*self.signed() << amount),
        }
    }

    /// Shifts left, and tells whether the signed value overflowed or `amount` is the width or more.
    pub fn overflowing_sshl(&self, amount: u32) -> (Self, bool) {
        (self.shl(amount), amount >= self.width || amount > self.width - self.significant_bits())
    }

    /// Shifts left, and tells whether a set bit was lost or `amount` is the width or more.
    pub fn overflowing_ushl(&self, amount: u32) -> (Self, bool) {
        (self.shl(amount), amount >= self.width || amount > self.leading_zeros())
    }

    /// Shifts right, filling with clear bits; by the width or more gives zero.
    pub fn lshr(&self, amount: u32) -> Self {
        match self.to_u64() {
            Some(value) => Self::from_u64(self.width, value.unbounded_shr(amount)),
            None => Self::from_big(self.width, &*self.unsigned() >> amount),
        }
    }

    /// Shifts right, filling with the sign bit; by the width or more leaves only copies of it.
    pub fn ashr(&self, amount: u32) -> Self {
        match &self.value {
            Value::Small(value) => Self::from_i64(self.width, value.unbounded_shr(amount)),
            Value::Big(value) => Self::from_big(self.width, &**value >> amount),
        }
    }

    /// Compares the signed values.
    pub fn signed_cmp(&self, rhs: &Self) -> Ordering {
        match (self.to_i64(), rhs.to_i64()) {
            (Some(a), Some(b)) => a.cmp(&b),
            _ => self.signed().cmp(&rhs.signed()),
        }
    }

    /// Compares the unsigned values.
    pub fn unsigned_cmp(&self, rhs: &Self) -> Ordering {
        debug_assert_eq!(self.width, rhs.width, "operands must have the same width");
        self.is_negative().cmp(&rhs.is_negative()).then_with(|| self.signed_cmp(rhs))
    }

    /// The smaller signed value.
    pub fn smin(&self, rhs: &Self) -> Self {
        if self.signed_cmp(rhs).is_le() { self } else { rhs }.clone()
    }

    /// The larger signed value.
    pub fn smax(&self, rhs: &Self) -> Self {
        if self.signed_cmp(rhs).is_ge() { self } else { rhs }.clone()
    }

    /// The smaller unsigned value.
    pub fn umin(&self, rhs: &Self) -> Self {
        if self.unsigned_cmp(rhs).is_le() { self } else { rhs }.clone()
    }

    /// The larger unsigned value.
    pub fn umax(&self, rhs: &Self) -> Self {
        if self.unsigned_cmp(rhs).is_ge() { self } else { rhs }.clone()
    }
}
