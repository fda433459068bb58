//! The ten comparisons of integers, for which `arith` and `index` each have an enum.

/// The methods of such an enum.
macro_rules! integer_predicate {
    () => {
        fn is_signed(self) -> bool {
            matches!(self, Self::Slt | Self::Sle | Self::Sgt | Self::Sge)
        }

        /// The answer for operands that are in this order.
        pub(crate) fn accepts(self, order: std::cmp::Ordering) -> bool {
            match self {
                Self::Eq => order.is_eq(),
                Self::Ne => order.is_ne(),
                Self::Slt | Self::Ult => order.is_lt(),
                Self::Sle | Self::Ule => order.is_le(),
                Self::Sgt | Self::Ugt => order.is_gt(),
                Self::Sge | Self::Uge => order.is_ge(),
            }
        }
    };
}
pub(crate) use integer_predicate;
