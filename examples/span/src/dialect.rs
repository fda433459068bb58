//! The type, the attribute and the ops of span.

use stratir::define::*;
use stratir::interfaces::{Constant, InliningRules};
use stratir::{Attribute, Context, Error, Result};

use crate::simplify;

stratir::dialect! {
    /// Arithmetic on measurements with tolerances.
    dialect span { materialize_constant: simplify::materialize, extensions: [InliningRules::OPS] }

    /// A number that is only known to lie between two others.
    type range => RangeType {}

    /// The two ends of a known range.
    attribute bounds => BoundsAttr {
        parameters { low: F64Attr, high: F64Attr }
        format: "`<` $low `to` $high `>`"
        verify: verify_bounds
    }

    /// A known range.
    op constant => ConstantOp {
        attributes { value: BoundsAttr }
        results { result: RangeType }
        traits { Pure, dyn Constant }
        format: "$value attr-dict"
    }

    /// The range of a sum.
    op add => AddOp {
        operands { lhs: RangeType, rhs: RangeType }
        results { result: RangeType }
        traits { Pure, Commutative, dyn Monotone }
        format: "$lhs `,` $rhs attr-dict"
        fold: simplify::fold_add
    }

    /// The range of a negation.
    op neg => NegOp {
        operands { input: RangeType }
        results { result: RangeType }
        traits { Pure, Involution, dyn Monotone }
        format: "$input attr-dict"
    }

    /// How far the ends of a range are apart.
    op width => WidthOp {
        operands { input: RangeType }
        results { result: F64 }
        traits { Pure }
        format: "$input attr-dict"
        canonicalize: [simplify::width_of_negation]
    }
}

fn verify_bounds(_: &Context, low: f64, high: f64) -> Result<()> {
    if low <= high { Ok(()) } else { Err(Error::new(format!("the range from {low} to {high} is empty"))) }
}

impl Constant for ConstantOp {
    fn constant(&self, cx: &Context) -> Option<Attribute> {
        Some(self.value(cx).into())
    }
}

/// An op whose result is found by applying one op on floats to each end of its operands.
pub trait Monotone {
    /// The name of the op on floats.
    fn on_floats(&self) -> &'static str;

    /// Whether the low end of the result comes from the high ends of the operands.
    fn is_falling(&self) -> bool {
        false
    }
}

impl Interface for dyn Monotone {}

impl Monotone for AddOp {
    fn on_floats(&self) -> &'static str {
        "arith.addf"
    }
}

impl Monotone for NegOp {
    fn on_floats(&self) -> &'static str {
        "arith.negf"
    }

    fn is_falling(&self) -> bool {
        true
    }
}
