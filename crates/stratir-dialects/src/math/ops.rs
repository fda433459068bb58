//! The table of `math`.

use stratir_core::define::*;
use stratir_core::interfaces::InliningRules;

use super::fold;
use crate::arith::{self, FastMathFlags};
use crate::common::elementwise::bool_of_same_shape;
use crate::common::short_name::name_declared_results;

stratir_core::dialect! {
    /// Mathematical functions, beyond basic arithmetic.
    dialect math { materialize_constant: arith::materialize, extensions: [InliningRules::OPS] }

    /// An op on floats, which may take liberties with IEEE 754.
    template FloatOp {
        attributes { fastmath: FastMathFlags = FastMathFlags::NONE }
        traits { Pure }
    }
    /// A function of one float.
    template FloatUnaryOp: FloatOp {
        operands { operand: FloatLike }
        results { result: FloatLike }
        traits { SameOperandsAndResultType, ElementwiseMappable }
        format: "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"
    }
    /// The magnitude of a float.
    op absf => AbsFOp: FloatUnaryOp { fold: fold::absf }
    /// Rounds up to a whole number.
    op ceil => CeilOp: FloatUnaryOp { fold: fold::ceil }
    /// Rounds down to a whole number.
    op floor => FloorOp: FloatUnaryOp { fold: fold::floor }
    /// The nearest whole number, with halves going away from zero.
    op round => RoundOp: FloatUnaryOp { fold: fold::round }
    /// The nearest whole number, with halves going to the even one.
    op roundeven => RoundEvenOp: FloatUnaryOp { fold: fold::roundeven }
    /// Rounds toward zero, to a whole number.
    op trunc => TruncOp: FloatUnaryOp { fold: fold::trunc }
    /// The square root.
    op sqrt => SqrtOp: FloatUnaryOp { fold: fold::sqrt }
    /// One over the square root.
    op rsqrt => RsqrtOp: FloatUnaryOp {}
    /// The cube root.
    op cbrt => CbrtOp: FloatUnaryOp {}
    /// Raises e to a power.
    op exp => ExpOp: FloatUnaryOp { fold: fold::exp }
    /// Raises 2 to a power.
    op exp2 => Exp2Op: FloatUnaryOp { fold: fold::exp2 }
    /// `exp(x) - 1`, which stays accurate near zero.
    op expm1 => ExpM1Op: FloatUnaryOp { fold: fold::expm1 }
    /// The natural logarithm.
    op log => LogOp: FloatUnaryOp { fold: fold::log }
    /// The logarithm to base 2.
    op log2 => Log2Op: FloatUnaryOp { fold: fold::log2 }
    /// The logarithm to base 10.
    op log10 => Log10Op: FloatUnaryOp { fold: fold::log10 }
    /// `log(1 + x)`, which stays accurate near zero.
    op log1p => Log1pOp: FloatUnaryOp { fold: fold::log1p }
    /// The error function.
    op erf => ErfOp: FloatUnaryOp { fold: fold::erf }
    /// One minus the error function.
    op erfc => ErfcOp: FloatUnaryOp { fold: fold::erfc }
    /// The sine.
    op sin => SinOp: FloatUnaryOp { fold: fold::sin }
    /// The inverse sine.
    op asin => AsinOp: FloatUnaryOp { fold: fold::asin }
    /// The hyperbolic sine.
    op sinh => SinhOp: FloatUnaryOp { fold: fold::sinh }
    /// The inverse hyperbolic sine.
    op asinh => AsinhOp: FloatUnaryOp { fold: fold::asinh }
    /// The cosine.
    op cos => CosOp: FloatUnaryOp { fold: fold::cos }
    /// The inverse cosine.
    op acos => AcosOp: FloatUnaryOp { fold: fold::acos }
    /// The hyperbolic cosine.
    op cosh => CoshOp: FloatUnaryOp { fold: fold::cosh }
    /// The inverse hyperbolic cosine.
    op acosh => AcoshOp: FloatUnaryOp { fold: fold::acosh }
    /// The tangent.
    op tan => TanOp: FloatUnaryOp { fold: fold::tan }
    /// The inverse tangent.
    op atan => AtanOp: FloatUnaryOp { fold: fold::atan }
    /// The hyperbolic tangent.
    op tanh => TanhOp: FloatUnaryOp { fold: fold::tanh }
    /// The inverse hyperbolic tangent.
    op atanh => AtanhOp: FloatUnaryOp { fold: fold::atanh }
    /// The sine and the cosine.
    op sincos => SincosOp: FloatOp {
        operands { operand: FloatLike }
        results { sin: FloatLike, cos: FloatLike }
        traits { SameOperandsAndResultShape, AllTypesMatch(operand, sin, cos), ElementwiseMappable }
        format: "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($operand)"
        result_names: name_declared_results
    }

    /// A function of two floats.
    template FloatBinaryOp: FloatOp {
        operands { lhs: FloatLike, rhs: FloatLike }
        results { result: FloatLike }
        traits { SameOperandsAndResultType, ElementwiseMappable }
        format: "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"
    }
    /// The angle of the point whose y is the first operand and whose x is the second.
    op atan2 => Atan2Op: FloatBinaryOp { fold: fold::atan2 }
    /// The first operand with the sign of the second.
    op copysign => CopySignOp: FloatBinaryOp { fold: fold::copysign }
    /// Raises a float to a float power.
    op powf => PowFOp: FloatBinaryOp { fold: fold::powf }
    /// Raises a float to a signed integer power.
    op fpowi => FPowIOp: FloatOp {
        operands { lhs: FloatLike, rhs: SignlessIntegerOrIndexLike }
        results { result: FloatLike }
        traits { SameOperandsAndResultShape, AllTypesMatch(lhs, result), ElementwiseMappable }
        format: "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs) `,` type($rhs)"
    }
    /// `a * b + c`, rounded once.
    op fma => FmaOp: FloatOp {
        operands { a: FloatLike, b: FloatLike, c: FloatLike }
        results { result: FloatLike }
        traits { SameOperandsAndResultType, ElementwiseMappable }
        format: "$a `,` $b `,` $c (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"
    }
    /// Keeps a float between two bounds.
    op clampf => ClampFOp: FloatOp {
        operands { value: FloatLike, min: FloatLike, max: FloatLike }
        results { result: FloatLike }
        traits { SameOperandsAndResultType, ElementwiseMappable }
        format: "$value `to` ` ` `[` $min `,` $max `]` (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"
    }

    /// A question about the class of a float.
    template ClassificationOp: FloatOp {
        operands { operand: FloatLike }
        results { result: BoolLike }
        traits {
            TypesMatchWith(
                "result type has i1 element type and same shape as operands", operand, result, bool_of_same_shape
            ),
            ElementwiseMappable,
        }
        format: "$operand attr-dict `:` type($operand)"
    }
    /// Whether a float is neither infinite nor NaN.
    op isfinite => IsFiniteOp: ClassificationOp { fold: fold::isfinite }
    /// Whether a float is infinite.
    op isinf => IsInfOp: ClassificationOp { fold: fold::isinf }
    /// Whether a float is NaN.
    op isnan => IsNaNOp: ClassificationOp { fold: fold::isnan }
    /// Whether a float is finite, and neither zero nor subnormal.
    op isnormal => IsNormalOp: ClassificationOp { fold: fold::isnormal }

    /// A function of one integer.
    template IntUnaryOp {
        operands { operand: SignlessIntegerOrIndexLike }
        results { result: SignlessIntegerOrIndexLike }
        traits { Pure, SameOperandsAndResultType, ElementwiseMappable }
        format: "$operand attr-dict `:` type($result)"
    }
    /// The magnitude of a signed integer.
    op absi => AbsIOp: IntUnaryOp { fold: fold::absi }
    /// Counts the zeros above the highest set bit.
    op ctlz => CountLeadingZerosOp: IntUnaryOp { fold: fold::ctlz }
    /// Counts the zeros below the lowest set bit.
    op cttz => CountTrailingZerosOp: IntUnaryOp { fold: fold::cttz }
    /// Counts the set bits.
    op ctpop => CtPopOp: IntUnaryOp { fold: fold::ctpop }
    /// Raises a signed integer to a signed power.
    op ipowi => IPowIOp {
        operands { lhs: SignlessIntegerOrIndexLike, rhs: SignlessIntegerOrIndexLike }
        results { result: SignlessIntegerOrIndexLike }
        traits { Pure, SameOperandsAndResultType, ElementwiseMappable }
        format: "$lhs `,` $rhs attr-dict `:` type($result)"
        fold: fold::ipowi
    }
}
