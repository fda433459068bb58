//! What `--canonicalize` does to span.

use stratir::define::Folded;
use stratir::rewrite::{Matched, PatternResult};
use stratir::{Attribute, Ir, Location, Op, Type};

use crate::dialect::{AddOp, BoundsAttr, ConstantOp, NegOp, WidthOp};

/// Adds two known ranges.
pub fn fold_add(ir: &mut Ir, _: AddOp, constants: &[Option<Attribute>]) -> Option<Folded> {
    let (lhs, rhs) = (constants[0]?.cast::<BoundsAttr>(ir)?, constants[1]?.cast::<BoundsAttr>(ir)?);
    let sum = BoundsAttr::get(ir, lhs.low(ir) + rhs.low(ir), lhs.high(ir) + rhs.high(ir)).ok()?;
    Some(Attribute::from(sum).into())
}

/// Makes the op for a constant that a fold has found.
pub fn materialize(ir: &mut Ir, value: Attribute, _: Type, location: Location) -> Option<Op> {
    let bounds = value.cast::<BoundsAttr>(ir)?;
    ConstantOp::create(ir, location, bounds).ok().map(Op::from)
}

/// A range is as wide as its negation.
pub fn width_of_negation(ir: &mut Ir, width: WidthOp) -> PatternResult {
    let cx = ir.context();
    let negation = width.input(cx).defined_by::<NegOp>(cx).matched()?;
    Ok(width.set_input(ir, negation.input(cx))?)
}
