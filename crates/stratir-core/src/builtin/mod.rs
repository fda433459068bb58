//! The builtin dialect.

crate::dialect! {
    /// The ops that every context knows.
    dialect builtin
}
