//! Affine maps: making them, looking inside, and deriving one from another.

use smallvec::SmallVec;

use super::{AffineExprKind, input_count};
use crate::memo::AttributeMemo;
use crate::{AffineExpr, Attribute, AttributeKind, Context, Error, Result};

pub(super) type Exprs = SmallVec<[AffineExpr; 8]>;

/// A list of affine expressions over the same dimensions and symbols. It converts into an [`Attribute`].
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct AffineMap(pub(crate) Attribute);

impl From<AffineMap> for Attribute {
    fn from(map: AffineMap) -> Self {
        map.0
    }
}

impl AffineMap {
    /// The map with these results. Fails if they use more dimensions or symbols than it has.
    pub fn get(cx: &Context, dims: usize, symbols: usize, results: &[AffineExpr]) -> Result<Self> {
        let (dims, symbols) = (input_count(dims)?, input_count(symbols)?);
        Attribute::get(cx, AttributeKind::AffineMap { dims, symbols, results }).map(Self)
    }

    /// For results that are known to fit.
    pub(crate) fn of(cx: &Context, dims: usize, symbols: usize, results: impl IntoIterator<Item = AffineExpr>) -> Self {
        let results: Exprs = results.into_iter().collect();
        let (dims, symbols) = (dims as u32, symbols as u32);
        Self(Attribute::intern(cx, AttributeKind::AffineMap { dims, symbols, results: &results }))
    }

    /// One map for each list of results, all with as many dimensions and symbols as any of them uses.
    pub fn infer(cx: &Context, lists: &[impl AsRef<[AffineExpr]>]) -> Result<Vec<Self>> {
        let exprs = || lists.iter().flat_map(AsRef::as_ref);
        exprs().try_for_each(|expr| expr.check(cx))?;
        let dims = exprs().map(|expr| expr.dim_bound(cx)).max().unwrap_or(0);
        let symbols = exprs().map(|expr| expr.symbol_bound(cx)).max().unwrap_or(0);
        lists.iter().map(|results| Self::get(cx, dims, symbols, results.as_ref())).collect()
    }

    /// `() -> (values)`. With no values, this is the empty map.
    pub fn constants(cx: &Context, values: &[i64]) -> Self {
        thread_local!(static SINGLE: AttributeMemo<i64> = const { AttributeMemo::new() });
        let make = || Self::of(cx, 0, 0, values.iter().map(|&value| AffineExpr::constant(cx, value))).0;
        Self(if let [value] = *values { SINGLE.with(|memo| memo.get(cx, value, make)) } else { make() })
    }

    #[inline(always)]
    fn parts(self, cx: &Context) -> (usize, usize, &[AffineExpr]) {
        match self.0.kind(cx) {
            AttributeKind::AffineMap { dims, symbols, results } => (dims as usize, symbols as usize, results),
            _ => unreachable!("an AffineMap is only made from an affine map attribute"),
        }
    }

    /// The number of dimensions.
    #[inline]
    pub fn dim_count(self, cx: &Context) -> usize {
        self.parts(cx).0
    }

    /// The number of symbols.
    #[inline]
    pub fn symbol_count(self, cx: &Context) -> usize {
        self.parts(cx).1
    }

    /// The number of dimensions and symbols together.
    pub fn input_count(self, cx: &Context) -> usize {
        self.dim_count(cx) + self.symbol_count(cx)
    }

    /// The number of results.
    #[inline]
    pub fn result_count(self, cx: &Context) -> usize {
        self.results(cx).len()
    }

    /// The results.
    #[inline]
    pub fn results(self, cx: &Context) -> &[AffineExpr] {
        self.parts(cx).2
    }

    /// Whether it is `() -> ()`.
    pub fn is_empty(self, cx: &Context) -> bool {
        matches!(self.parts(cx), (0, 0, []))
    }

    /// The value of the only result, if that is a constant.
    pub fn single_constant(self, cx: &Context) -> Option<i64> {
        if let [result] = self.results(cx) { result.as_constant(cx) } else { None }
    }

    /// The values of the results, if all are constants.
    pub fn constant_results(self, cx: &Context) -> Option<Vec<i64>> {
        self.results(cx).iter().map(|result| result.as_constant(cx)).collect()
    }

    /// The position of the first result that is `expr`.
    pub fn result_position(self, cx: &Context, expr: AffineExpr) -> Option<usize> {
        self.results(cx).iter().position(|&result| result == expr)
    }

    /// Whether a result uses the dimension at `position`.
    pub fn is_function_of_dim(self, cx: &Context, position: usize) -> bool {
        self.results(cx).iter().any(|result| result.is_function_of_dim(cx, position))
    }

    /// Whether a result uses the symbol at `position`.
    pub fn is_function_of_symbol(self, cx: &Context, position: usize) -> bool {
        self.results(cx).iter().any(|result| result.is_function_of_symbol(cx, position))
    }

    /// The map with the same inputs and other results.
    pub fn with_results(self, cx: &Context, results: &[AffineExpr]) -> Result<Self> {
        Self::get(cx, self.dim_count(cx), self.symbol_count(cx), results)
    }

    fn with_fitting_results(self, cx: &Context, results: impl IntoIterator<Item = AffineExpr>) -> Self {
        Self::of(cx, self.dim_count(cx), self.symbol_count(cx), results)
    }

    fn map_results(
        self,
        cx: &Context,
        dims: usize,
        symbols: usize,
        change: impl FnMut(AffineExpr) -> AffineExpr,
    ) -> Result<Self> {
        Self::get(cx, dims, symbols, &self.results(cx).iter().copied().map(change).collect::<Exprs>())
    }

    /// The map with the results at `positions`, in that order. Fails if there is no such result.
    pub fn sub_map(self, cx: &Context, positions: impl IntoIterator<Item = usize>) -> Result<Self> {
        let results = self.results(cx);
        let pick =
            |at: usize| results.get(at).copied().ok_or_else(|| Error::new(format!("the map has no result #{at}")));
        Ok(self.with_fitting_results(cx, positions.into_iter().map(pick).collect::<Result<Exprs>>()?))
    }

    /// The map with at most its first `count` results.
    pub fn major_sub_map(self, cx: &Context, count: usize) -> Self {
        self.filter_results(cx, |position, _| position < count)
    }

    /// The map with at most its last `count` results.
    pub fn minor_sub_map(self, cx: &Context, count: usize) -> Self {
        let first = self.result_count(cx).saturating_sub(count);
        self.filter_results(cx, |position, _| position >= first)
    }

    /// The map with the results that `keep` accepts, given their position and expression.
    pub fn filter_results(self, cx: &Context, mut keep: impl FnMut(usize, AffineExpr) -> bool) -> Self {
        let results = self.results(cx).iter().copied().enumerate();
        self.with_fitting_results(cx, results.filter(|&(at, result)| keep(at, result)).map(|(_, result)| result))
    }

    /// The map without the results that repeat the one before them.
    pub fn dedup_results(self, cx: &Context) -> Self {
        self.filter_results(cx, |position, result| position == 0 || self.results(cx)[position - 1] != result)
    }

    /// The results of all `maps` in one. They share dimensions, and each keeps symbols of its own.
    pub fn concat(cx: &Context, maps: &[Self]) -> Result<Self> {
        let (mut dims, mut symbols, mut results) = (0, 0, Exprs::new());
        for map in maps {
            results.extend(map.results(cx).iter().map(|result| result.shift_symbols(cx, .., symbols)));
            dims = map.dim_count(cx).max(dims);
            symbols += map.symbol_count(cx);
        }
        Self::get(cx, dims, symbols, &results)
    }

    /// Substitutes `new` for `old`, in a map with that many dimensions and symbols.
    pub fn replace(self, cx: &Context, old: AffineExpr, new: AffineExpr, dims: usize, symbols: usize) -> Result<Self> {
        self.map_results(cx, dims, symbols, |result| result.replace(cx, old, new))
    }

    /// Substitutes dimensions and symbols by position, in a map with `dim_count` dimensions and `symbol_count` symbols.
    pub fn replace_dims_and_symbols(
        self,
        cx: &Context,
        dims: &[AffineExpr],
        symbols: &[AffineExpr],
        dim_count: usize,
        symbol_count: usize,
    ) -> Result<Self> {
        self.map_results(cx, dim_count, symbol_count, |result| result.replace_dims_and_symbols(cx, dims, symbols))
    }

    /// Inserts `count` unused dimensions before the one at `position`.
    pub fn insert_dims(self, cx: &Context, position: usize, count: usize) -> Result<Self> {
        let dims = self.dim_count(cx).saturating_add(count);
        self.map_results(cx, dims, self.symbol_count(cx), |result| result.shift_dims(cx, position.., count))
    }

    /// Inserts `count` unused symbols before the one at `position`.
    pub fn insert_symbols(self, cx: &Context, position: usize, count: usize) -> Result<Self> {
        let symbols = self.symbol_count(cx).saturating_add(count);
        self.map_results(cx, self.dim_count(cx), symbols, |result| result.shift_symbols(cx, position.., count))
    }

    /// The map that applies `inner` and then this one. It has the dimensions of `inner`, and the symbols of this map
    /// followed by those of `inner`. Fails unless `inner` has a result for each dimension of this map.
    pub fn compose(self, cx: &Context, inner: Self) -> Result<Self> {
        let (dims, results) = (self.dim_count(cx), inner.result_count(cx));
        if dims != results {
            return Err(Error::new(format!("cannot compose a map of {dims} dimensions with one of {results} results")));
        }
        let inner = inner.insert_symbols(cx, 0, self.symbol_count(cx))?;
        self.map_results(cx, inner.dim_count(cx), inner.symbol_count(cx), |result| result.compose(cx, inner))
    }

    /// The map with each result [simplified](AffineExpr::simplify).
    pub fn simplify(self, cx: &Context) -> Self {
        self.with_fitting_results(cx, self.results(cx).iter().map(|result| result.simplify(cx)))
    }

    /// The results for these inputs, dimensions first. Fails if one needs an input that is not known, is undefined,
    /// or overflows.
    pub fn constant_fold(self, cx: &Context, inputs: &[Option<i64>]) -> Option<Vec<i64>> {
        self.results(cx).iter().map(|&result| self.fold_result(cx, result, inputs)).collect()
    }

    /// The map with a constant for each result that [`constant_fold`](Self::constant_fold) could compute.
    pub fn partial_constant_fold(self, cx: &Context, inputs: &[Option<i64>]) -> Self {
        let fold = |&result: &AffineExpr| {
            self.fold_result(cx, result, inputs).map_or(result, |value| AffineExpr::constant(cx, value))
        };
        self.with_fitting_results(cx, self.results(cx).iter().map(fold))
    }

    fn fold_result(self, cx: &Context, result: AffineExpr, inputs: &[Option<i64>]) -> Option<i64> {
        result.evaluate_with(cx, &|input| *inputs.get(self.input_position(cx, input)?)?)
    }

    fn input_position(self, cx: &Context, input: AffineExprKind) -> Option<usize> {
        match input {
            AffineExprKind::Dim(position) => Some(position),
            AffineExprKind::Symbol(position) => Some(self.dim_count(cx) + position),
            _ => None,
        }
    }

    /// For each dimension, whether none of `maps` uses it.
    pub fn unused_dims(cx: &Context, maps: &[Self]) -> Vec<bool> {
        unused(cx, maps, Self::dim_count, AffineExpr::as_dim)
    }

    /// For each symbol, whether none of `maps` uses it.
    pub fn unused_symbols(cx: &Context, maps: &[Self]) -> Vec<bool> {
        unused(cx, maps, Self::symbol_count, AffineExpr::as_symbol)
    }

    /// Removes the dimensions whose flag is set and renumbers the rest. One that is still used becomes 0.
    pub fn compress_dims(self, cx: &Context, removed: &[bool]) -> Self {
        let (dims, count) = renumber(cx, self.dim_count(cx), removed, AffineExpr::dim);
        let results = self.results(cx).iter().map(|result| result.replace_dims_and_symbols(cx, &dims, &[]));
        Self::of(cx, count, self.symbol_count(cx), results)
    }

    /// Removes the symbols whose flag is set and renumbers the rest. One that is still used becomes 0.
    pub fn compress_symbols(self, cx: &Context, removed: &[bool]) -> Self {
        let (symbols, count) = renumber(cx, self.symbol_count(cx), removed, AffineExpr::symbol);
        let results = self.results(cx).iter().map(|result| result.replace_dims_and_symbols(cx, &[], &symbols));
        Self::of(cx, self.dim_count(cx), count, results)
    }

    /// Removes the dimensions that no result uses.
    pub fn compress_unused_dims(self, cx: &Context) -> Self {
        self.compress_dims(cx, &Self::unused_dims(cx, &[self]))
    }

    /// Removes the symbols that no result uses.
    pub fn compress_unused_symbols(self, cx: &Context) -> Self {
        self.compress_symbols(cx, &Self::unused_symbols(cx, &[self]))
    }
}

fn unused(
    cx: &Context,
    maps: &[AffineMap],
    count: fn(AffineMap, &Context) -> usize,
    position: fn(AffineExpr, &Context) -> Option<usize>,
) -> Vec<bool> {
    let mut is_unused = vec![true; maps.iter().map(|&map| count(map, cx)).max().unwrap_or(0)];
    let parts = maps.iter().flat_map(|map| map.results(cx)).flat_map(|result| result.subexprs(cx));
    parts.filter_map(|part| position(part, cx)).for_each(|used| is_unused[used] = false);
    is_unused
}

/// What each of `count` inputs becomes once some are removed, and how many are left.
fn renumber(cx: &Context, count: usize, removed: &[bool], input: fn(&Context, usize) -> AffineExpr) -> (Exprs, usize) {
    let mut kept = 0;
    let replacements = (0..count).map(|position| {
        if removed.get(position) == Some(&true) {
            return AffineExpr::constant(cx, 0);
        }
        kept += 1;
        input(cx, kept - 1)
    });
    (replacements.collect(), kept)
}
