//! Affine expressions, maps and integer sets.
//!
//! Expressions are interned trees, and are lightly simplified as they are built (`build`). The full simplification
//! (`simplify`) goes by way of a linear form (`flatten`). Both decide what is printed, so both follow MLIR's choice
//! of form exactly, except where that would change the value.

mod build;
mod expr;
mod flatten;
mod map;
mod permutation;
mod print;
mod set;
mod simplify;
#[cfg(test)]
mod tests;

pub(crate) use build::intern_common;
pub(crate) use expr::AffineEntry;
pub use expr::{AffineExpr, AffineExprKind, AffineOperator};
pub use flatten::FlatAffineExpr;
pub use map::AffineMap;
pub use set::IntegerSet;

use crate::{Context, Error, Result};

/// Checks that the expressions belong to the context, and use only that many dimensions and symbols.
pub(crate) fn verify_exprs(cx: &Context, dims: u32, symbols: u32, exprs: &[AffineExpr]) -> Result<()> {
    for expr in exprs {
        expr.check(cx)?;
        for (name, used, declared) in [("d", expr.dim_bound(cx), dims), ("s", expr.symbol_bound(cx), symbols)] {
            if used > declared as usize {
                return Err(Error::new(format!(
                    "affine expression uses {name}{}, but there are {dims} dimensions and {symbols} symbols",
                    used - 1
                )));
            }
        }
    }
    Ok(())
}

/// A number of dimensions or symbols, as attributes store it.
fn input_count(count: usize) -> Result<u32> {
    count.try_into().map_err(|_| Error::new(format!("{count} dimensions or symbols are too many")))
}

fn gcd(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}
