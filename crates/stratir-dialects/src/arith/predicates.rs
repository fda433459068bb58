//! What the predicates of comparisons mean.

use std::cmp::Ordering;

use stratir_core::ApInt;

use super::{CmpFPredicate, CmpIPredicate};
use crate::common::predicates::integer_predicate;

impl CmpIPredicate {
    /// The predicate that gives the opposite answer.
    pub(crate) fn inverted(self) -> Self {
        match self {
            Self::Eq => Self::Ne,
            Self::Ne => Self::Eq,
            Self::Slt => Self::Sge,
            Self::Sle => Self::Sgt,
            Self::Sgt => Self::Sle,
            Self::Sge => Self::Slt,
            Self::Ult => Self::Uge,
            Self::Ule => Self::Ugt,
            Self::Ugt => Self::Ule,
            Self::Uge => Self::Ult,
        }
    }

    /// The predicate that gives the same answer once the operands have changed places.
    pub(crate) fn swapped(self) -> Self {
        match self {
            Self::Eq | Self::Ne => self,
            Self::Slt => Self::Sgt,
            Self::Sle => Self::Sge,
            Self::Sgt => Self::Slt,
            Self::Sge => Self::Sle,
            Self::Ult => Self::Ugt,
            Self::Ule => Self::Uge,
            Self::Ugt => Self::Ult,
            Self::Uge => Self::Ule,
        }
    }

    integer_predicate!();

    /// The answer for these operands.
    pub(crate) fn evaluate(self, lhs: &ApInt, rhs: &ApInt) -> bool {
        self.accepts(if self.is_signed() { lhs.signed_cmp(rhs) } else { lhs.unsigned_cmp(rhs) })
    }
}

impl CmpFPredicate {
    /// The answer for operands that are in this order, or in none because one is NaN.
    pub(crate) fn accepts(self, order: Option<Ordering>) -> bool {
        use CmpFPredicate::*;
        match order {
            Some(Ordering::Less) => matches!(self, Olt | Ole | One | Ord | Ult | Ule | Une | AlwaysTrue),
            Some(Ordering::Equal) => matches!(self, Oeq | Oge | Ole | Ord | Ueq | Uge | Ule | AlwaysTrue),
            Some(Ordering::Greater) => matches!(self, Ogt | Oge | One | Ord | Ugt | Uge | Une | AlwaysTrue),
            None => matches!(self, Ueq | Ugt | Uge | Ult | Ule | Une | Uno | AlwaysTrue),
        }
    }
}
