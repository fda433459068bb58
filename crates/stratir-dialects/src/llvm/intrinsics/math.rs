//! Intrinsics that compute with numbers.

use crate::llvm::ops::prelude::*;
use crate::llvm::verify::values;

stratir_core::dialect! {
    part math_intrinsics of llvm

    /// An intrinsic whose result depends on its operands alone.
    template PureIntrinsic { results { res: LlvmType } traits { Pure } }
    /// One that is written like a call.
    template CallLikeIntrinsic: PureIntrinsic {
        format: "`(` operands `)` attr-dict `:` functional-type(operands, results)"
    }
    /// One on floats.
    template FloatIntrinsic: CallLikeIntrinsic { attributes { fastmathFlags: FastmathFlags = FastmathFlags::NONE } }

    /// A function of one float.
    template FloatUnaryIntrinsic: FloatIntrinsic { operands { input: Floats } traits { SameOperandsAndResultType } }
    /// The magnitude.
    op "intr.fabs" => FAbsOp: FloatUnaryIntrinsic {}
    /// Rounds up.
    op "intr.ceil" => FCeilOp: FloatUnaryIntrinsic {}
    /// Rounds down.
    op "intr.floor" => FFloorOp: FloatUnaryIntrinsic {}
    /// Rounds toward zero.
    op "intr.trunc" => FTruncOp: FloatUnaryIntrinsic {}
    /// Rounds halves away from zero.
    op "intr.round" => RoundOp: FloatUnaryIntrinsic {}
    /// Rounds halves to even.
    op "intr.roundeven" => RoundEvenOp: FloatUnaryIntrinsic {}
    /// Rounds in the current mode.
    op "intr.rint" => RintOp: FloatUnaryIntrinsic {}
    /// Rounds in the current mode, without the inexact exception.
    op "intr.nearbyint" => NearbyintOp: FloatUnaryIntrinsic {}
    /// The square root.
    op "intr.sqrt" => SqrtOp: FloatUnaryIntrinsic {}
    /// Raises e to a power.
    op "intr.exp" => ExpOp: FloatUnaryIntrinsic {}
    /// Raises 2 to a power.
    op "intr.exp2" => Exp2Op: FloatUnaryIntrinsic {}
    /// Raises 10 to a power.
    op "intr.exp10" => Exp10Op: FloatUnaryIntrinsic {}
    /// The natural logarithm.
    op "intr.log" => LogOp: FloatUnaryIntrinsic {}
    /// The logarithm to base 2.
    op "intr.log2" => Log2Op: FloatUnaryIntrinsic {}
    /// The logarithm to base 10.
    op "intr.log10" => Log10Op: FloatUnaryIntrinsic {}
    /// The sine.
    op "intr.sin" => SinOp: FloatUnaryIntrinsic {}
    /// The cosine.
    op "intr.cos" => CosOp: FloatUnaryIntrinsic {}
    /// The tangent.
    op "intr.tan" => TanOp: FloatUnaryIntrinsic {}
    /// The inverse sine.
    op "intr.asin" => ASinOp: FloatUnaryIntrinsic {}
    /// The inverse cosine.
    op "intr.acos" => ACosOp: FloatUnaryIntrinsic {}
    /// The inverse tangent.
    op "intr.atan" => ATanOp: FloatUnaryIntrinsic {}
    /// The hyperbolic sine.
    op "intr.sinh" => SinhOp: FloatUnaryIntrinsic {}
    /// The hyperbolic cosine.
    op "intr.cosh" => CoshOp: FloatUnaryIntrinsic {}
    /// The hyperbolic tangent.
    op "intr.tanh" => TanhOp: FloatUnaryIntrinsic {}

    /// A function of two floats.
    template FloatBinaryIntrinsic: FloatIntrinsic {
        operands { a: Floats, b: Floats }
        traits { SameOperandsAndResultType }
    }
    /// The first with the sign of the second.
    op "intr.copysign" => CopySignOp: FloatBinaryIntrinsic {}
    /// Raises the first to the second.
    op "intr.pow" => PowOp: FloatBinaryIntrinsic {}
    /// The angle of a point.
    op "intr.atan2" => ATan2Op: FloatBinaryIntrinsic {}
    /// The greater, ignoring a NaN.
    op "intr.maxnum" => MaxNumOp: FloatBinaryIntrinsic {}
    /// The lesser, ignoring a NaN.
    op "intr.minnum" => MinNumOp: FloatBinaryIntrinsic {}
    /// The greater, or NaN.
    op "intr.maximum" => MaximumOp: FloatBinaryIntrinsic {}
    /// The lesser, or NaN.
    op "intr.minimum" => MinimumOp: FloatBinaryIntrinsic {}

    /// A function of three floats.
    template FloatTernaryIntrinsic: FloatIntrinsic {
        operands { a: Floats, b: Floats, c: Floats }
        traits { SameOperandsAndResultType }
    }
    /// Multiplies and adds, rounding once.
    op "intr.fma" => FMAOp: FloatTernaryIntrinsic {}
    /// Multiplies and adds, rounding once or twice.
    op "intr.fmuladd" => FMulAddOp: FloatTernaryIntrinsic {}

    /// A function of a float and an integer.
    template FloatPowerIntrinsic: FloatIntrinsic { operands { val: Floats, power: AnySignlessInteger } }
    /// Raises to a whole power.
    op "intr.powi" => PowIOp: FloatPowerIntrinsic {}
    /// Multiplies by a power of two.
    op "intr.ldexp" => LoadExpOp: FloatPowerIntrinsic {}
    /// Splits a float into a fraction and an exponent.
    op "intr.frexp" => FractionExpOp: FloatIntrinsic { operands { val: Floats } }
    /// The sine and the cosine.
    op "intr.sincos" => SincosOp: FloatIntrinsic { operands { val: Floats } verify: values::sincos }
    /// Whether a float is in one of the classes that `bit` selects.
    op "intr.is.fpclass" => IsFPClassOp: PureIntrinsic { operands { input: Floats } attributes { bit: I32Attr } }

    /// Rounds a float to an integer.
    template RoundingIntrinsic: CallLikeIntrinsic { operands { val: Floats } }
    /// The nearest `long`, with halves away from zero.
    op "intr.lround" => LroundOp: RoundingIntrinsic {}
    /// Rounds to a `long` in the current mode.
    op "intr.lrint" => LrintOp: RoundingIntrinsic {}
    /// Rounds to a `long long` in the current mode.
    op "intr.llrint" => LlrintOp: RoundingIntrinsic {}
    /// The nearest `long long`, with halves away from zero.
    op "intr.llround" => LlroundOp: CallLikeIntrinsic { operands { val: Float } }

    /// A function of one integer.
    template IntUnaryIntrinsic: CallLikeIntrinsic { operands { input: Ints } traits { SameOperandsAndResultType } }
    /// Reverses the bits.
    op "intr.bitreverse" => BitReverseOp: IntUnaryIntrinsic {}
    /// Reverses the bytes.
    op "intr.bswap" => ByteSwapOp: IntUnaryIntrinsic {}
    /// Counts the bits that are set.
    op "intr.ctpop" => CtPopOp: IntUnaryIntrinsic {}
    /// Counts the zero bits at one end.
    template CountZerosIntrinsic: PureIntrinsic {
        operands { input: Ints }
        attributes { is_zero_poison: I1Attr }
        traits { SameOperandsAndResultType }
    }
    /// Counts the zeros at the top.
    op "intr.ctlz" => CountLeadingZerosOp: CountZerosIntrinsic {}
    /// Counts the zeros at the bottom.
    op "intr.cttz" => CountTrailingZerosOp: CountZerosIntrinsic {}
    /// The magnitude of a signed integer.
    op "intr.abs" => AbsOp: PureIntrinsic { operands { input: Ints } attributes { is_int_min_poison: I1Attr } }

    /// A function of two integers.
    template IntBinaryIntrinsic: CallLikeIntrinsic {
        operands { a: Ints, b: Ints }
        traits { SameOperandsAndResultType }
    }
    /// The greater, as signed.
    op "intr.smax" => SMaxOp: IntBinaryIntrinsic {}
    /// The lesser, as signed.
    op "intr.smin" => SMinOp: IntBinaryIntrinsic {}
    /// The greater, as unsigned.
    op "intr.umax" => UMaxOp: IntBinaryIntrinsic {}
    /// The lesser, as unsigned.
    op "intr.umin" => UMinOp: IntBinaryIntrinsic {}
    /// Adds signed integers, and clamps.
    op "intr.sadd.sat" => SAddSatOp: IntBinaryIntrinsic {}
    /// Adds unsigned integers, and clamps.
    op "intr.uadd.sat" => UAddSatOp: IntBinaryIntrinsic {}
    /// Subtracts signed integers, and clamps.
    op "intr.ssub.sat" => SSubSatOp: IntBinaryIntrinsic {}
    /// Subtracts unsigned integers, and clamps.
    op "intr.usub.sat" => USubSatOp: IntBinaryIntrinsic {}
    /// Shifts a signed integer left, and clamps.
    op "intr.sshl.sat" => SShlSatOp: IntBinaryIntrinsic {}
    /// Shifts an unsigned integer left, and clamps.
    op "intr.ushl.sat" => UShlSatOp: IntBinaryIntrinsic {}

    /// Shifts two integers as if they were one.
    template FunnelShiftIntrinsic: CallLikeIntrinsic {
        operands { a: Ints, b: Ints, c: Ints }
        traits { SameOperandsAndResultType }
    }
    /// The high half after a shift left.
    op "intr.fshl" => FshlOp: FunnelShiftIntrinsic {}
    /// The low half after a shift right.
    op "intr.fshr" => FshrOp: FunnelShiftIntrinsic {}

    /// Gives -1, 0 or 1 for less, equal or greater.
    template OrderIntrinsic {
        operands { a: Ints, b: Ints }
        results { res: Ints }
        traits { Pure, SameTypeOperands }
        format: "`(` operands `)` attr-dict `:` functional-type(operands, results)"
    }
    /// Orders signed integers.
    op "intr.scmp" => SCmpOp: OrderIntrinsic {}
    /// Orders unsigned integers.
    op "intr.ucmp" => UCmpOp: OrderIntrinsic {}

    /// Gives a struct of a result and whether it overflowed.
    template OverflowIntrinsic: PureIntrinsic { operands { a: Ints, b: Ints } traits { SameOperandsElementType } }
    /// Adds signed integers.
    op "intr.sadd.with.overflow" => SAddWithOverflowOp: OverflowIntrinsic {}
    /// Adds unsigned integers.
    op "intr.uadd.with.overflow" => UAddWithOverflowOp: OverflowIntrinsic {}
    /// Subtracts signed integers.
    op "intr.ssub.with.overflow" => SSubWithOverflowOp: OverflowIntrinsic {}
    /// Subtracts unsigned integers.
    op "intr.usub.with.overflow" => USubWithOverflowOp: OverflowIntrinsic {}
    /// Multiplies signed integers.
    op "intr.smul.with.overflow" => SMulWithOverflowOp: OverflowIntrinsic {}
    /// Multiplies unsigned integers.
    op "intr.umul.with.overflow" => UMulWithOverflowOp: OverflowIntrinsic {}

    /// A conversion that respects the floating-point environment.
    template ConstrainedIntrinsic: PureIntrinsic {
        operands { arg: LlvmType }
        attributes { fpExceptionBehavior: FPExceptionBehavior }
    }
    /// Widens a float.
    op "intr.experimental.constrained.fpext" => ConstrainedFPExtOp: ConstrainedIntrinsic {
        format: "$arg $fpExceptionBehavior attr-dict `:` type($arg) `to` type(results)"
    }
    /// One that has to round.
    template ConstrainedRoundingIntrinsic: ConstrainedIntrinsic {
        attributes { roundingmode: RoundingMode }
        format: "$arg $roundingmode $fpExceptionBehavior attr-dict `:` type($arg) `to` type(results)"
    }
    /// Narrows a float.
    op "intr.experimental.constrained.fptrunc" => ConstrainedFPTruncOp: ConstrainedRoundingIntrinsic {}
    /// Converts a signed integer.
    op "intr.experimental.constrained.sitofp" => ConstrainedSIToFPOp: ConstrainedRoundingIntrinsic {}
    /// Converts an unsigned integer.
    op "intr.experimental.constrained.uitofp" => ConstrainedUIToFPOp: ConstrainedRoundingIntrinsic {}
}
