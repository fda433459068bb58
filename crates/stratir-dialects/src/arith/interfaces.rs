//! Which casts exist, and which divisions can be speculated.

use stratir_core::define::have_compatible_shapes;
use stratir_core::interfaces::{Cast, ConditionallySpeculatable, Constant, Speculatability};
use stratir_core::{ApInt, Attribute, Context, Type, Value};

use super::*;
use crate::common::matchers::all_ints;

impl Constant for ConstantOp {
    #[inline]
    fn constant(&self, cx: &Context) -> Option<Attribute> {
        self.property(cx, 0)
    }
}

/// The element types of a cast, unless it would change the encoding of a tensor.
fn cast_elements(cx: &Context, inputs: &[Type], outputs: &[Type]) -> Option<(Type, Type)> {
    let (&from, &to) = (inputs.first()?, outputs.first()?);
    let are_ranked = from.is_ranked_tensor(cx) && to.is_ranked_tensor(cx);
    (!are_ranked || from.encoding(cx) == to.encoding(cx)).then(|| (from.element_type(cx), to.element_type(cx)))
}

// The constraints on operands and results have already settled which are integers and which floats.
impl Cast for CastOp {
    fn are_cast_compatible(&self, cx: &Context, inputs: &[Type], outputs: &[Type]) -> bool {
        let Some((from, to)) = cast_elements(cx, inputs, outputs) else { return false };
        if self.is::<IndexConversionOp>(cx) {
            from.is_index(cx) != to.is_index(cx)
        } else if self.is::<ExtensionOp>(cx) || self.is::<ExtFOp>(cx) {
            from.bit_width(cx) < to.bit_width(cx)
        } else if self.is::<TruncIOp>(cx) || self.is::<TruncFOp>(cx) {
            from.bit_width(cx) > to.bit_width(cx)
        } else {
            !self.is::<BitcastOp>(cx) || from.bit_width(cx) == to.bit_width(cx)
        }
    }
}

impl Cast for ScalingOp {
    fn are_cast_compatible(&self, cx: &Context, inputs: &[Type], outputs: &[Type]) -> bool {
        let Some((from, to)) = cast_elements(cx, inputs, outputs) else { return false };
        let (narrow, wide) = if self.is::<ScalingExtFOp>(cx) { (from, to) } else { (to, from) };
        narrow.bit_width(cx) < wide.bit_width(cx) && have_compatible_shapes(cx, [inputs[0], outputs[0]].into_iter())
    }
}

fn is_safe_unsigned_divisor(cx: &Context, divisor: Value) -> bool {
    all_ints(cx, divisor, |value| !value.is_zero())
}

/// As in MLIR, it is the whole range from the least element to the greatest that has to miss 0 and -1.
fn is_safe_signed_divisor(cx: &Context, divisor: Value) -> bool {
    all_ints(cx, divisor, |value| !value.is_negative() && !value.is_zero())
        || all_ints(cx, divisor, |value: &ApInt| value.is_negative() && !value.is_all_ones())
}

macro_rules! speculatable_if {
    ($($op:ty: $is_safe:ident),*) => {$(
        impl ConditionallySpeculatable for $op {
            fn speculatability(&self, cx: &Context) -> Speculatability {
                $is_safe(cx, self.rhs(cx)).into()
            }
        }
    )*};
}

speculatable_if!(DivUIOp: is_safe_unsigned_divisor, CeilDivUIOp: is_safe_unsigned_divisor);
speculatable_if!(DivSIOp: is_safe_signed_divisor, CeilDivSIOp: is_safe_signed_divisor);
// MLIR takes these three to be always safe, though they trap like the others.
speculatable_if!(RemUIOp: is_safe_unsigned_divisor);
speculatable_if!(RemSIOp: is_safe_signed_divisor, FloorDivSIOp: is_safe_signed_divisor);
