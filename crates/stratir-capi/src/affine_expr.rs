//! `mlir-c/AffineExpr.h`.

use stratir::AffineExprKind as Kind;
use stratir::AffineOperator::{Add, CeilDiv, FloorDiv, Mod, Mul};

use crate::prelude::*;

fn operands(cx: Cx, expr: AffineExpr) -> Result<(AffineExpr, AffineExpr)> {
    view!(expr.kind(cx), "a binary expression", Kind::Binary(_, lhs, rhs) => (lhs, rhs))
}

api! { cx;
    /// What any expression has: a context, an identity, and a text for a callback or for standard error.
    fn mlirAffineExprGetContext(_expr: AffineExpr) -> Cx { cx }
    fn mlirAffineExprEqual(first: Raw<AffineExpr>, second: Raw<AffineExpr>) -> bool { first == second }
    fn mlirAffineExprPrint(expr: AffineExpr, callback: MlirStringCallback, data: UserData) {
        Printer(callback, data).print(expr.to_text(cx))
    }
    fn mlirAffineExprDump(expr: AffineExpr) { dump(expr.to_text(cx)) }
    /// Whether it has no dimension in it.
    fn mlirAffineExprIsSymbolicOrConstant(expr: AffineExpr) -> bool { expr.is_symbolic_or_constant(cx) }
    /// Whether it multiplies and divides only by constants.
    fn mlirAffineExprIsPureAffine(expr: AffineExpr) -> bool { expr.is_pure_affine(cx) }
    /// What is known to divide it.
    fn mlirAffineExprGetLargestKnownDivisor(expr: AffineExpr) -> i64 { expr.largest_known_divisor(cx) as i64 }
    fn mlirAffineExprIsMultipleOf(expr: AffineExpr, factor: i64) -> bool { expr.is_multiple_of(cx, factor) }
    /// Whether this dimension is in it.
    fn mlirAffineExprIsFunctionOfDim(expr: AffineExpr, position: usize) -> bool {
        expr.is_function_of_dim(cx, position)
    }
    /// The expression with the results of a map in place of its dimensions.
    fn mlirAffineExprCompose(expr: AffineExpr, map: AffineMap) -> AffineExpr { expr.compose(cx, map) }
    /// Adds `shift` to the position of each dimension, or symbol, from `start` up to `count`.
    fn mlirAffineExprShiftDims(expr: AffineExpr, count: u32, shift: u32, start: u32) -> AffineExpr {
        expr.shift_dims(cx, start as usize..count as usize, shift as usize)
    }
    fn mlirAffineExprShiftSymbols(expr: AffineExpr, count: u32, shift: u32, start: u32) -> AffineExpr {
        expr.shift_symbols(cx, start as usize..count as usize, shift as usize)
    }
    /// An equal expression with like terms gathered.
    fn mlirSimplifyAffineExpr(expr: AffineExpr, _dims: u32, _symbols: u32) -> AffineExpr { expr.simplify(cx) }
    /// A dimension.
    fn mlirAffineExprIsADim(expr: AffineExpr) -> bool { expr.as_dim(cx).is_some() }
    fn mlirAffineDimExprGet(_context: Cx, position: usize) -> AffineExpr { AffineExpr::dim(cx, position) }
    fn mlirAffineDimExprGetPosition(expr: AffineExpr) -> usize { expr.as_dim(cx).expected("a dimension")? }
    /// A symbol.
    fn mlirAffineExprIsASymbol(expr: AffineExpr) -> bool { expr.as_symbol(cx).is_some() }
    fn mlirAffineSymbolExprGet(_context: Cx, position: usize) -> AffineExpr { AffineExpr::symbol(cx, position) }
    fn mlirAffineSymbolExprGetPosition(expr: AffineExpr) -> usize { expr.as_symbol(cx).expected("a symbol")? }
    /// A constant.
    fn mlirAffineExprIsAConstant(expr: AffineExpr) -> bool { expr.as_constant(cx).is_some() }
    fn mlirAffineConstantExprGet(_context: Cx, value: i64) -> AffineExpr { AffineExpr::constant(cx, value) }
    fn mlirAffineConstantExprGetValue(expr: AffineExpr) -> i64 { expr.as_constant(cx).expected("a constant")? }
    /// The binary expressions. Making one simplifies it, so the result may be of another kind.
    fn mlirAffineExprIsAAdd(expr: AffineExpr) -> bool { expr.as_binary(cx, Add).is_some() }
    fn mlirAffineAddExprGet(lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr { lhs.add(cx, rhs) }
    fn mlirAffineExprIsAMul(expr: AffineExpr) -> bool { expr.as_binary(cx, Mul).is_some() }
    fn mlirAffineMulExprGet(lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr { lhs.mul(cx, rhs) }
    fn mlirAffineExprIsAMod(expr: AffineExpr) -> bool { expr.as_binary(cx, Mod).is_some() }
    fn mlirAffineModExprGet(lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr { lhs.modulo(cx, rhs) }
    fn mlirAffineExprIsAFloorDiv(expr: AffineExpr) -> bool { expr.as_binary(cx, FloorDiv).is_some() }
    fn mlirAffineFloorDivExprGet(lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr { lhs.floor_div(cx, rhs) }
    fn mlirAffineExprIsACeilDiv(expr: AffineExpr) -> bool { expr.as_binary(cx, CeilDiv).is_some() }
    fn mlirAffineCeilDivExprGet(lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr { lhs.ceil_div(cx, rhs) }
    fn mlirAffineExprIsABinary(expr: AffineExpr) -> bool { matches!(expr.kind(cx), Kind::Binary(..)) }
    fn mlirAffineBinaryOpExprGetLHS(expr: AffineExpr) -> AffineExpr { operands(cx, expr)?.0 }
    fn mlirAffineBinaryOpExprGetRHS(expr: AffineExpr) -> AffineExpr { operands(cx, expr)?.1 }
}
