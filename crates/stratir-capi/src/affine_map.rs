//! `mlir-c/AffineMap.h`.

use stratir::limits::MAX_EXPANDED_NODES;

use crate::prelude::*;

/// A count that memory is spent on, though no array of the caller's is that long.
fn bounded(count: usize) -> Result<usize> {
    expect(count <= MAX_EXPANDED_NODES, "a map of at most 16777216 results").map(|()| count)
}

api! { cx;
    /// What any map has: a context, an identity, and a text for a callback or for standard error.
    fn mlirAffineMapGetContext(_map: AffineMap) -> Cx { cx }
    fn mlirAffineMapEqual(first: Raw<AffineMap>, second: Raw<AffineMap>) -> bool { first == second }
    fn mlirAffineMapPrint(map: AffineMap, callback: MlirStringCallback, data: UserData) {
        Printer(callback, data).print(map.to_text(cx))
    }
    fn mlirAffineMapDump(map: AffineMap) { dump(map.to_text(cx)) }
    /// A map with these results, which may use only the dimensions and symbols that it has.
    fn mlirAffineMapGet(
        _context: Cx, dims: usize, symbols: usize, count: usize, results: ArrayMut<AffineExpr>,
    ) -> AffineMap {
        AffineMap::get(cx, dims, symbols, &results.read(cx, count)?)?
    }
    /// Maps with no results.
    fn mlirAffineMapEmptyGet(_context: Cx) -> AffineMap { AffineMap::get(cx, 0, 0, &[])? }
    fn mlirAffineMapZeroResultGet(_context: Cx, dims: usize, symbols: usize) -> AffineMap {
        AffineMap::get(cx, dims, symbols, &[])?
    }
    /// The map `() -> (value)`.
    fn mlirAffineMapConstantGet(_context: Cx, value: i64) -> AffineMap { AffineMap::constants(cx, &[value]) }
    /// A map that gives all its dimensions, or the last of them.
    fn mlirAffineMapMultiDimIdentityGet(_context: Cx, dims: usize) -> AffineMap {
        AffineMap::identity(cx, bounded(dims)?)
    }
    fn mlirAffineMapMinorIdentityGet(_context: Cx, dims: usize, results: usize) -> AffineMap {
        expect(results <= dims, "no more results than dimensions")?;
        AffineMap::minor_identity(cx, dims, bounded(results)?)
    }
    /// A map that gives each of its dimensions once, in this order.
    fn mlirAffineMapPermutationGet(_context: Cx, count: usize, order: ArrayMut<u32>) -> AffineMap {
        AffineMap::permutation(cx, &Vec::from_iter(order.read(cx, count)?.into_iter().map(|at| at as usize)))?
    }
    /// Whether a map has one of those forms. A projected permutation may leave dimensions out.
    fn mlirAffineMapIsIdentity(map: AffineMap) -> bool { map.is_identity(cx) }
    fn mlirAffineMapIsMinorIdentity(map: AffineMap) -> bool { map.is_minor_identity(cx) }
    fn mlirAffineMapIsEmpty(map: AffineMap) -> bool { map.is_empty(cx) }
    fn mlirAffineMapIsSingleConstant(map: AffineMap) -> bool { map.single_constant(cx).is_some() }
    fn mlirAffineMapIsProjectedPermutation(map: AffineMap) -> bool { map.is_projected_permutation(cx) }
    fn mlirAffineMapIsPermutation(map: AffineMap) -> bool { map.is_permutation(cx) }
    /// The parts of a map. Its inputs are its dimensions and symbols together.
    fn mlirAffineMapGetNumDims(map: AffineMap) -> usize { map.dim_count(cx) }
    fn mlirAffineMapGetNumSymbols(map: AffineMap) -> usize { map.symbol_count(cx) }
    fn mlirAffineMapGetNumInputs(map: AffineMap) -> usize { map.input_count(cx) }
    fn mlirAffineMapGetNumResults(map: AffineMap) -> usize { map.result_count(cx) }
    fn mlirAffineMapGetResult(map: AffineMap, position: usize) -> AffineExpr { *nth(map.results(cx), position)? }
    fn mlirAffineMapGetSingleConstantResult(map: AffineMap) -> i64 {
        map.single_constant(cx).expected("a map whose only result is a constant")?
    }
    /// The map with only the results at these positions.
    fn mlirAffineMapGetSubMap(map: AffineMap, count: usize, positions: ArrayMut<usize>) -> AffineMap {
        map.sub_map(cx, positions.read(cx, count)?)?
    }
    /// The map with at most its first, or last, `count` results. A count of zero gives null.
    fn mlirAffineMapGetMajorSubMap(map: AffineMap, count: usize) -> Option<AffineMap> {
        (count > 0).then(|| map.major_sub_map(cx, count))
    }
    fn mlirAffineMapGetMinorSubMap(map: AffineMap, count: usize) -> Option<AffineMap> {
        (count > 0).then(|| map.minor_sub_map(cx, count))
    }
    /// The map with one expression in place of another, and with these counts of dimensions and symbols.
    fn mlirAffineMapReplace(
        map: AffineMap, old: AffineExpr, replacement: AffineExpr, dims: usize, symbols: usize,
    ) -> AffineMap {
        map.replace(cx, old, replacement, dims, symbols)?
    }
    /// Gives `store` each map without the symbols that none of them uses.
    fn mlirAffineMapCompressUnusedSymbols(
        maps: ArrayMut<AffineMap>, count: usize, container: UserData, store: MlirAffineMapCallback,
    ) {
        let cx = maps.as_const().first_context(count).unwrap_or(cx);
        guard(cx, "mlirAffineMapCompressUnusedSymbols", || {
            let maps = maps.read(cx, count)?;
            let unused = AffineMap::unused_symbols(cx, &maps);
            for (index, map) in (0..).zip(maps) {
                store(container.pointer(), index, map.compress_symbols(cx, &unused).to_c(cx));
            }
            Ok(())
        })
    }
}
