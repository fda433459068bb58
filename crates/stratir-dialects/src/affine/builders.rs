//! Index arithmetic for other dialects, which makes as few ops as it can.
//!
//! Each function takes an operand for each dimension and then each symbol of its map, and builds at the insertion point.
#![cfg_attr(not(feature = "tensor"), allow(dead_code))]

use stratir_core::define::{FoldResult, Folded, TypedOp};
use stratir_core::{AffineExpr, AffineMap, Context, Error, Ir, Location, Result};

use super::compose::Inputs;
use super::validity::Role;
use super::{ApplyOp, BoundMap};

/// Writes the operands that are attributes into the map.
fn bind(cx: &Context, map: AffineMap, operands: &[FoldResult]) -> Result<BoundMap> {
    if operands.len() != map.input_count(cx) {
        return Err(Error::new(format!("{} operands do not fit the map {}", operands.len(), map.to_text(cx))));
    }
    let mut inputs = Inputs::default();
    let replace = |(position, operand): (usize, &FoldResult)| match *operand {
        FoldResult::Value(value) => Ok(inputs.push(cx, Role::of_input(position, map.dim_count(cx)), value)),
        FoldResult::Attribute(constant) => {
            let value =
                constant.as_i64(cx).ok_or_else(|| Error::new("an operand of an affine map is not an integer"))?;
            Ok(AffineExpr::constant(cx, value))
        }
    };
    let replacements = operands.iter().enumerate().map(replace).collect::<Result<Vec<_>>>()?;
    BoundMap::new(map, []).substitute(cx, &replacements, inputs)
}

/// What a new op folds to, in which case it is erased, or else its result.
fn fold_new(ir: &mut Ir<'_>, op: impl TypedOp) -> Result<FoldResult> {
    let op = op.op();
    let own = FoldResult::Value(op.to_value(ir));
    match ir.fold(op)? {
        Some(Folded::One(result)) if result != own => ir.erase_op(op).map(|()| result),
        _ => Ok(own),
    }
}

/// An `affine.apply` of `map`, composed with those that its operands come from.
pub fn composed_apply(ir: &mut Ir<'_>, location: Location, map: AffineMap, operands: &[FoldResult]) -> Result<ApplyOp> {
    let bound = bind(ir, map, operands)?.composed(ir)?;
    ApplyOp::create(ir, location, &bound.operands, bound.map)
}

/// Like [`composed_apply`], but gives a constant or an existing value, and makes no op, where that will do.
pub fn composed_folded_apply(
    ir: &mut Ir<'_>,
    location: Location,
    map: AffineMap,
    operands: &[FoldResult],
) -> Result<FoldResult> {
    let op = composed_apply(ir, location, map, operands)?;
    fold_new(ir, op)
}
