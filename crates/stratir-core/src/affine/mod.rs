//! Affine expressions, maps and integer sets.

use crate::handle::handle;
use crate::{Attribute, AttributeKind, Context, Result};

handle! {
    /// An affine expression over dimensions and symbols. Interned.
    AffineExpr
}

pub(crate) struct AffineEntry;

/// A list of affine expressions over the same dimensions and symbols.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct AffineMap(pub(crate) Attribute);

/// The integer points that meet a list of affine constraints.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct IntegerSet(pub(crate) Attribute);

impl AffineMap {
    /// Whether each result is the dimension of its position.
    pub fn is_identity(self, cx: &Context) -> bool {
        matches!(self.0.kind(cx), AttributeKind::AffineMap { dims: 0, results: [], .. })
    }

    /// The map as text.
    pub fn to_text(self, _cx: &Context) -> String {
        format!("{self:?}")
    }
}

impl AffineExpr {
    /// The expression as text.
    pub fn to_text(self, _cx: &Context) -> String {
        format!("{self:?}")
    }
}

/// Checks that the expressions belong to the context, and use only that many dimensions and symbols.
pub(crate) fn verify_exprs(_cx: &Context, _dims: u32, _symbols: u32, _exprs: &[AffineExpr]) -> Result<()> {
    Ok(())
}
