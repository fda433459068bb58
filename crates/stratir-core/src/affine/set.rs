//! Integer sets: conjunctions of affine equalities and inequalities.

use super::input_count;
use super::map::Exprs;
use crate::{AffineExpr, Attribute, AttributeKind, Context, Result};

/// The integer points that meet a list of affine constraints. It converts into an [`Attribute`].
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct IntegerSet(pub(crate) Attribute);

impl From<IntegerSet> for Attribute {
    fn from(set: IntegerSet) -> Self {
        set.0
    }
}

impl IntegerSet {
    /// The set where each constraint is `== 0` if its flag is set, and `>= 0` otherwise.
    /// Fails if they use more dimensions or symbols than it has.
    pub fn get(
        cx: &Context,
        dims: usize,
        symbols: usize,
        constraints: &[AffineExpr],
        is_equality: &[bool],
    ) -> Result<Self> {
        let (dims, symbols) = (input_count(dims)?, input_count(symbols)?);
        Attribute::get(cx, AttributeKind::IntegerSet { dims, symbols, constraints, is_equality }).map(Self)
    }

    /// The canonical set with no points, whose constraint is `1 == 0`.
    pub fn empty(cx: &Context, dims: usize, symbols: usize) -> Result<Self> {
        Self::get(cx, dims, symbols, &[AffineExpr::constant(cx, 1)], &[true])
    }

    fn parts(self, cx: &Context) -> (usize, usize, &[AffineExpr], &[bool]) {
        match self.0.kind(cx) {
            AttributeKind::IntegerSet { dims, symbols, constraints, is_equality } => {
                (dims as usize, symbols as usize, constraints, is_equality)
            }
            _ => unreachable!("an IntegerSet is only made from an integer set attribute"),
        }
    }

    /// The number of dimensions.
    pub fn dim_count(self, cx: &Context) -> usize {
        self.parts(cx).0
    }

    /// The number of symbols.
    pub fn symbol_count(self, cx: &Context) -> usize {
        self.parts(cx).1
    }

    /// The number of dimensions and symbols together.
    pub fn input_count(self, cx: &Context) -> usize {
        self.dim_count(cx) + self.symbol_count(cx)
    }

    /// The expressions that are compared with zero.
    pub fn constraints(self, cx: &Context) -> &[AffineExpr] {
        self.parts(cx).2
    }

    /// For each constraint, whether it is `== 0` and not `>= 0`.
    pub fn equality_flags(self, cx: &Context) -> &[bool] {
        self.parts(cx).3
    }

    /// Whether it is the set that [`empty`](Self::empty) gives. Other sets can be without points too.
    pub fn is_canonical_empty(self, cx: &Context) -> bool {
        matches!(self.parts(cx), (_, _, [constraint], [true]) if constraint.as_constant(cx) == Some(1))
    }

    /// Substitutes dimensions and symbols by position, in a set with `dim_count` dimensions and `symbol_count` symbols.
    pub fn replace_dims_and_symbols(
        self,
        cx: &Context,
        dims: &[AffineExpr],
        symbols: &[AffineExpr],
        dim_count: usize,
        symbol_count: usize,
    ) -> Result<Self> {
        let constraints = self.constraints(cx).iter().map(|expr| expr.replace_dims_and_symbols(cx, dims, symbols));
        Self::get(cx, dim_count, symbol_count, &constraints.collect::<Exprs>(), self.equality_flags(cx))
    }
}
