//! `mlir-c/IntegerSet.h`.

use crate::prelude::*;

fn equality_count(cx: Cx, set: IntegerSet) -> usize {
    set.equality_flags(cx).iter().filter(|&&is_equality| is_equality).count()
}

api! { cx;
    /// What any set has: a context, an identity, and a text for a callback or for standard error.
    fn mlirIntegerSetGetContext(_set: IntegerSet) -> Cx { cx }
    fn mlirIntegerSetEqual(first: Raw<IntegerSet>, second: Raw<IntegerSet>) -> bool { first == second }
    fn mlirIntegerSetPrint(set: IntegerSet, callback: MlirStringCallback, data: UserData) {
        Printer(callback, data).print(set.to_text(cx))
    }
    fn mlirIntegerSetDump(set: IntegerSet) { dump(set.to_text(cx)) }
    /// The set whose one constraint is `1 == 0`.
    fn mlirIntegerSetEmptyGet(_context: Cx, dims: usize, symbols: usize) -> IntegerSet {
        IntegerSet::empty(cx, dims, symbols)?
    }
    fn mlirIntegerSetIsCanonicalEmpty(set: IntegerSet) -> bool { set.is_canonical_empty(cx) }
    /// The points at which each constraint is zero if its flag is set, and else at least zero.
    fn mlirIntegerSetGet(
        _context: Cx, dims: usize, symbols: usize, count: usize, constraints: Array<AffineExpr>,
        is_equality: Array<bool>,
    ) -> IntegerSet {
        IntegerSet::get(cx, dims, symbols, &constraints.read(cx, count)?, is_equality.slice(count)?)?
    }
    /// The set with an expression in place of each of its dimensions and symbols, and with new counts of those.
    fn mlirIntegerSetReplaceGet(
        set: IntegerSet, dims: Array<AffineExpr>, symbols: Array<AffineExpr>, dim_count: usize, symbol_count: usize,
    ) -> IntegerSet {
        let (dims, symbols) = (dims.read(cx, set.dim_count(cx))?, symbols.read(cx, set.symbol_count(cx))?);
        set.replace_dims_and_symbols(cx, &dims, &symbols, dim_count, symbol_count)?
    }
    /// The parts of a set. Its inputs are its dimensions and symbols together.
    fn mlirIntegerSetGetNumDims(set: IntegerSet) -> usize { set.dim_count(cx) }
    fn mlirIntegerSetGetNumSymbols(set: IntegerSet) -> usize { set.symbol_count(cx) }
    fn mlirIntegerSetGetNumInputs(set: IntegerSet) -> usize { set.input_count(cx) }
    fn mlirIntegerSetGetNumConstraints(set: IntegerSet) -> usize { set.constraints(cx).len() }
    fn mlirIntegerSetGetNumEqualities(set: IntegerSet) -> usize { equality_count(cx, set) }
    fn mlirIntegerSetGetNumInequalities(set: IntegerSet) -> usize {
        set.constraints(cx).len() - equality_count(cx, set)
    }
    fn mlirIntegerSetGetConstraint(set: IntegerSet, position: usize) -> AffineExpr {
        *nth(set.constraints(cx), position)?
    }
    fn mlirIntegerSetIsConstraintEq(set: IntegerSet, position: usize) -> bool {
        *nth(set.equality_flags(cx), position)?
    }
}
