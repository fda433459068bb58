//! Maps that only select, reorder and broadcast dimensions. A result of 0 stands for a broadcast.

use smallvec::{SmallVec, smallvec};

use super::map::Exprs;
use crate::memo::AttributeMemo;
use crate::{AffineExpr, AffineMap, Context, Error, Result};

impl AffineMap {
    /// `(d0, ..., dn) -> (d0, ..., dn)`.
    pub fn identity(cx: &Context, dims: usize) -> Self {
        Self::minor_identity(cx, dims, dims)
    }

    /// The map whose results are its last `results` dimensions, or all of them if it has fewer.
    pub fn minor_identity(cx: &Context, dims: usize, results: usize) -> Self {
        thread_local!(static MAPS: AttributeMemo<(usize, usize)> = const { AttributeMemo::new() });
        let positions = dims.saturating_sub(results)..dims;
        let make = || Self::of(cx, dims, 0, positions.map(|position| AffineExpr::dim(cx, position))).0;
        Self(MAPS.with(|memo| memo.get(cx, (dims, results), make)))
    }

    /// The map whose results are the dimensions at `positions`. Fails if there is no such dimension.
    pub fn from_dim_positions(cx: &Context, dims: usize, positions: &[usize]) -> Result<Self> {
        Self::get(cx, dims, 0, &positions.iter().map(|&position| AffineExpr::dim(cx, position)).collect::<Exprs>())
    }

    /// The map whose result `i` is the dimension `permutation[i]`. Fails if that is no permutation.
    pub fn permutation(cx: &Context, permutation: &[usize]) -> Result<Self> {
        let map =
            Self::from_dim_positions(cx, permutation.len(), permutation).ok().filter(|map| map.is_permutation(cx));
        map.ok_or_else(|| Error::new(format!("{permutation:?} is not a permutation")))
    }

    /// Whether its results are its dimensions, in order. It may have symbols.
    pub fn is_identity(self, cx: &Context) -> bool {
        let results = self.results(cx);
        results.len() == self.dim_count(cx) && results.iter().zip(0..).all(|(result, at)| result.as_dim(cx) == Some(at))
    }

    /// Whether it is a [`minor_identity`](Self::minor_identity).
    pub fn is_minor_identity(self, cx: &Context) -> bool {
        self.symbol_count(cx) == 0
            && self.is_minor_identity_with_broadcasting(cx)
            && self.broadcast_results(cx).next().is_none()
    }

    /// Whether it is a minor identity in which some results may have been replaced by 0.
    pub fn is_minor_identity_with_broadcasting(self, cx: &Context) -> bool {
        let Some(first) = self.dim_count(cx).checked_sub(self.result_count(cx)) else { return false };
        let fits = |(result, at): (&AffineExpr, usize)| result.as_dim(cx) == Some(at) || result.is_zero(cx);
        self.results(cx).iter().zip(first..).all(fits)
    }

    /// The positions of the results that are 0.
    pub fn broadcast_results(self, cx: &Context) -> impl Iterator<Item = usize> {
        self.results(cx).iter().enumerate().filter(|(_, result)| result.is_zero(cx)).map(|(position, _)| position)
    }

    /// If reordering the results can give a minor identity with broadcasting, the place of each result in that.
    pub fn permutation_to_minor_identity(self, cx: &Context) -> Option<Vec<usize>> {
        let (dims, results) = (self.dim_count(cx), self.results(cx));
        let mut is_taken = vec![false; results.len()];
        let mut places = vec![0; results.len()];
        for (place, result) in places.iter_mut().zip(results).filter(|(_, result)| !result.is_zero(cx)) {
            *place = (result.as_dim(cx)? + results.len()).checked_sub(dims)?;
            if std::mem::replace(&mut is_taken[*place], true) {
                return None;
            }
        }
        let free = (0..results.len()).filter(|&place| !is_taken[place]);
        self.broadcast_results(cx).zip(free).for_each(|(position, place)| places[position] = place);
        Some(places)
    }

    /// Whether it has no symbols and its results are its dimensions, each once.
    pub fn is_permutation(self, cx: &Context) -> bool {
        self.dim_count(cx) == self.result_count(cx) && self.is_projected_permutation(cx)
    }

    /// Whether it has no symbols and its results are distinct dimensions.
    pub fn is_projected_permutation(self, cx: &Context) -> bool {
        self.is_projected_permutation_with_zeros(cx) && self.broadcast_results(cx).next().is_none()
    }

    /// Whether it has no symbols, no more results than dimensions, and results that are distinct dimensions or 0.
    pub fn is_projected_permutation_with_zeros(self, cx: &Context) -> bool {
        let mut is_seen: SmallVec<[bool; 16]> = smallvec![false; self.dim_count(cx)];
        self.symbol_count(cx) == 0
            && self.result_count(cx) <= is_seen.len()
            && self.results(cx).iter().all(|result| match result.as_dim(cx) {
                Some(position) => !std::mem::replace(&mut is_seen[position], true),
                None => result.is_zero(cx),
            })
    }

    /// The position of the dimension that each result is, if all are dimensions.
    pub fn dim_positions(self, cx: &Context) -> Option<Vec<usize>> {
        self.results(cx).iter().map(|result| result.as_dim(cx)).collect()
    }

    /// For each dimension, the first result that is just that dimension, as a dimension of the inverse map.
    fn inverse_results(self, cx: &Context) -> SmallVec<[Option<AffineExpr>; 8]> {
        let mut inverse = smallvec![None; self.dim_count(cx)];
        for (position, result) in self.results(cx).iter().enumerate().rev() {
            if let Some(dim) = result.as_dim(cx) {
                inverse[dim] = Some(AffineExpr::dim(cx, position));
            }
        }
        inverse
    }

    /// The map from the results back to the dimensions, which takes each from the first result that is just it.
    /// Fails if a dimension has no such result, or there are symbols.
    pub fn inverse_permutation(self, cx: &Context) -> Option<Self> {
        let results: Exprs = self.inverse_results(cx).into_iter().collect::<Option<_>>()?;
        (self.symbol_count(cx) == 0).then(|| Self::of(cx, self.result_count(cx), 0, results))
    }

    /// Like [`inverse_permutation`](Self::inverse_permutation), but with 0 for a dimension that no result is.
    pub fn inverse_with_broadcasting(self, cx: &Context) -> Self {
        let zero = AffineExpr::constant(cx, 0);
        Self::of(cx, self.result_count(cx), 0, self.inverse_results(cx).into_iter().map(|dim| dim.unwrap_or(zero)))
    }

    /// Picks from `values`, which has one for each dimension, what the results select; `broadcast` for a result of 0.
    /// Fails if a result is anything else.
    pub fn apply_permutation<T: Clone>(self, cx: &Context, values: &[T], broadcast: T) -> Option<Vec<T>> {
        let pick = |result: &AffineExpr| match result.as_dim(cx) {
            Some(position) => values.get(position).cloned(),
            None => result.is_zero(cx).then(|| broadcast.clone()),
        };
        self.results(cx).iter().map(pick).collect()
    }
}

impl AffineExpr {
    fn is_zero(self, cx: &Context) -> bool {
        self.as_constant(cx) == Some(0)
    }
}
