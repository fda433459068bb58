//! The `ub` dialect: undefined behaviour.

use stratir_core::define::*;
use stratir_core::interfaces::{Constant, InliningRules};
use stratir_core::{Attribute, Context, Ir, Location, Op, Type};

stratir_core::dialect! {
    /// Values and places whose use is undefined.
    dialect ub { materialize_constant: materialize_poison, extensions: [InliningRules::OPS] }

    /// The constant that stands for poison.
    attribute poison => PoisonAttr {}

    /// Gives a value that makes poison of whatever is computed from it.
    op poison => PoisonOp {
        attributes { value: PoisonValue = |cx| poison(cx) }
        results { result: AnyType }
        traits { Pure, dyn Constant }
        format: "attr-dict (`<` $value^ `>`)? `:` type($result)"
    }

    /// Ends a block that control never reaches.
    op unreachable => UnreachableOp {
        traits { Terminator }
        format: "attr-dict"
    }
}

stratir_core::attr_constraint! {
    /// An attribute that stands for poison.
    pub PoisonValue: AnyAttr = "PoisonAttrInterface instance" where |cx, value| is_poison(cx, value);
}

impl Constant for PoisonOp {
    fn constant(&self, cx: &Context) -> Option<Attribute> {
        self.attribute(cx, "value")
    }
}

/// `#ub.poison`.
pub(crate) fn poison(cx: &Context) -> Attribute {
    PoisonAttr::get(cx).into()
}

/// Whether a constant is poison.
pub(crate) fn is_poison(cx: &Context, constant: Attribute) -> bool {
    constant.cast::<PoisonAttr>(cx).is_some()
}

/// Makes `ub.poison`, if that is what the constant is. Other dialects' hooks fall back on this.
pub(crate) fn materialize_poison(ir: &mut Ir<'_>, constant: Attribute, ty: Type, location: Location) -> Option<Op> {
    is_poison(ir, constant).then(|| PoisonOp::create(ir, location, ty).ok()).flatten().map(TypedOp::op)
}
