//! The table of `complex`.

use stratir_core::define::*;
use stratir_core::interfaces::{Constant, InliningRules};
use stratir_core::{Attribute, Context, Ir, Location, Op, Type};

use super::{canonicalize, fold, syntax, verify};
use crate::arith::{self, FastMathFlags};

stratir_core::dialect! {
    /// Arithmetic on complex numbers.
    dialect complex { materialize_constant: materialize, extensions: [InliningRules::OPS] }

    /// A complex number: `#complex.number<:f32 1.0, 2.0>`.
    attribute number => NumberAttr {
        parameters { real: AnyAttr, imag: AnyAttr, ty: SelfType }
        parse: syntax::parse_number
        print: syntax::print_number
        verify: verify::number
    }

    /// A complex number whose parts are known.
    op constant => ConstantOp {
        attributes { value: ArrayAttr }
        results { complex: AnyComplex }
        traits { Pure, dyn Constant }
        format: "$value attr-dict `:` type($complex)"
        verify: verify::constant
        result_names: "cst"
    }
    /// Puts a complex number together from its parts.
    op create => CreateOp {
        operands { real: AnyFloat, imaginary: AnyFloat }
        results { complex: FloatComplex }
        traits {
            Pure, AllTypesMatch(real, imaginary),
            TypesMatchWith("complex element type matches real operand type", complex, real, part_type),
            TypesMatchWith("complex element type matches imaginary operand type", complex, imaginary, part_type),
        }
        format: "$real `,` $imaginary attr-dict `:` type($complex)"
        fold: fold::create
    }
    /// Reads the bits of a complex number as a scalar of the same width, or the other way round.
    op bitcast => BitcastOp {
        operands { operand: AnyType }
        results { result: AnyType }
        traits { Pure }
        format: "$operand attr-dict `:` type($operand) `to` type($result)"
        verify: verify::bitcast
        fold: fold::bitcast
        canonicalize: [canonicalize::merge_bitcasts]
    }

    /// An op on one complex number.
    template UnaryOp {
        operands { complex: FloatComplex }
        attributes { fastmath: FastMathFlags = FastMathFlags::NONE }
        traits { Pure, Elementwise }
        format: "$complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)"
    }
    /// The real part.
    op re => ReOp: UnaryOp {
        results { real: AnyFloat }
        traits { TypesMatchWith("complex element type matches result type", complex, real, part_type) }
        fold: fold::part
        canonicalize: [canonicalize::part_of_negation]
    }
    /// The imaginary part.
    op im => ImOp: UnaryOp {
        results { imaginary: AnyFloat }
        traits { TypesMatchWith("complex element type matches result type", complex, imaginary, part_type) }
        fold: fold::part
        canonicalize: [canonicalize::part_of_negation]
    }
    /// The magnitude.
    op abs => AbsOp: UnaryOp {
        results { result: AnyFloat }
        traits { TypesMatchWith("complex element type matches result type", complex, result, part_type) }
    }
    /// The angle to the positive real axis.
    op angle => AngleOp: UnaryOp {
        results { result: AnyFloat }
        traits { TypesMatchWith("complex element type matches result type", complex, result, part_type) }
    }

    /// An op that makes a complex number from another.
    template FunctionOp: UnaryOp {
        results { result: FloatComplex }
        traits { SameOperandsAndResultType }
    }
    /// Flips the signs of both parts.
    op neg => NegOp: FunctionOp { fold: fold::undo_itself }
    /// Flips the sign of the imaginary part.
    op conj => ConjOp: FunctionOp { fold: fold::undo_itself }
    /// Raises e to a power.
    op exp => ExpOp: FunctionOp { fold: fold::exp }
    /// `exp(z) - 1`.
    op expm1 => Expm1Op: FunctionOp {}
    /// The principal natural logarithm.
    op log => LogOp: FunctionOp { fold: fold::log }
    /// `log(1 + z)`.
    op log1p => Log1pOp: FunctionOp {}
    /// The principal square root.
    op sqrt => SqrtOp: FunctionOp {}
    /// One over the square root.
    op rsqrt => RsqrtOp: FunctionOp {}
    /// The number divided by its magnitude.
    op sign => SignOp: FunctionOp {}
    /// The sine.
    op sin => SinOp: FunctionOp {}
    /// The cosine.
    op cos => CosOp: FunctionOp {}
    /// The tangent.
    op tan => TanOp: FunctionOp {}
    /// The hyperbolic tangent.
    op tanh => TanhOp: FunctionOp {}

    /// An op that makes a complex number from two.
    template BinaryOp {
        operands { lhs: FloatComplex, rhs: FloatComplex }
        attributes { fastmath: FastMathFlags = FastMathFlags::NONE }
        results { result: FloatComplex }
        traits { Pure, SameOperandsAndResultType, Elementwise }
        format: "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"
    }
    /// Adds.
    op add => AddOp: BinaryOp { fold: fold::add }
    /// Subtracts.
    op sub => SubOp: BinaryOp { fold: fold::sub }
    /// Multiplies.
    op mul => MulOp: BinaryOp { fold: fold::skip_one }
    /// Divides.
    op div => DivOp: BinaryOp { fold: fold::skip_one }
    /// Raises to a complex power.
    op pow => PowOp: BinaryOp {}
    /// The inverse tangent of a quotient, continued to complex numbers.
    op atan2 => Atan2Op: BinaryOp {}
    /// Raises to a signed integer power.
    op powi => PowiOp {
        operands { lhs: FloatComplex, rhs: AnySignlessInteger }
        attributes { fastmath: optional FastMathFlags }
        results { result: FloatComplex }
        traits { Pure, Elementwise, SameOperandsAndResultShape, AllTypesMatch(lhs, result) }
        format: "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result) `,` type($rhs)"
    }

    /// A comparison of two complex numbers.
    template ComparisonOp {
        operands { lhs: FloatComplex, rhs: FloatComplex }
        results { result: I1 }
        traits { Pure, AllTypesMatch(lhs, rhs), Elementwise }
        format: "$lhs `,` $rhs attr-dict `:` type($lhs)"
    }
    /// Whether both parts are equal.
    op eq => EqualOp: ComparisonOp {}
    /// Whether either part differs.
    op neq => NotEqualOp: ComparisonOp {}
}

fn part_type(cx: &Context, ty: Type) -> Option<Type> {
    ty.complex_element(cx)
}

impl Constant for ConstantOp {
    fn constant(&self, cx: &Context) -> Option<Attribute> {
        self.property(cx, 0)
    }
}

/// The `materialize_constant` hook of `complex`. It makes the constants of `arith` too.
pub(crate) fn materialize(ir: &mut Ir<'_>, value: Attribute, ty: Type, location: Location) -> Option<Op> {
    let cx = ir.context();
    match (value.as_array(cx), ty.complex_element(cx)) {
        (Some(parts @ [_, _]), Some(element)) if parts.iter().all(|part| part.ty(cx) == Some(element)) => {
            ConstantOp::create(ir, location, ty, parts).ok().map(Op::from)
        }
        _ => arith::materialize(ir, value, ty, location),
    }
}
