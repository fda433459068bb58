//! The table of `arith`.

#![allow(non_upper_case_globals, reason = "constraints are named as in MLIR")]

use stratir_core::define::*;
use stratir_core::interfaces::{Cast, ConditionallySpeculatable, Constant, InliningRules};

use super::{constant, syntax, verify};
use crate::common::elementwise::bool_of_same_shape;

const FixedWidthIntegerLike: TypeConstraint = SignlessIntegerLike.with_summary("signless-fixed-width-integer-like");

const IndexCastable: TypeConstraint =
    TypeConstraint::new("signless-integer-like or memref of signless-integer", |cx, ty| {
        SignlessIntegerOrIndexLike.admits(cx, if ty.is_ranked_memref(cx) { ty.element_type(cx) } else { ty })
    });

const Bitcastable: TypeConstraint =
    TypeConstraint::new("signless-integer-or-float-like or memref of signless-integer or float", |cx, ty| {
        SignlessIntegerOrFloatLike.admits(cx, if ty.is_ranked_memref(cx) { ty.element_type(cx) } else { ty })
    });

stratir_core::dialect! {
    /// Integer and floating-point arithmetic on scalars, vectors and tensors.
    dialect arith { materialize_constant: constant::materialize, extensions: [InliningRules::OPS] }

    /// What `arith.cmpi` asks. An `s` or a `u` says whether the integers are read as signed or unsigned.
    enum CmpIPredicate: i64 {
        Eq = 0 "eq", Ne = 1 "ne", Slt = 2 "slt", Sle = 3 "sle", Sgt = 4 "sgt", Sge = 5 "sge",
        Ult = 6 "ult", Ule = 7 "ule", Ugt = 8 "ugt", Uge = 9 "uge",
    }

    /// What `arith.cmpf` asks. With a NaN operand, those that start with `o` are false and those with `u` true.
    enum CmpFPredicate: i64 {
        AlwaysFalse = 0 "false", Oeq = 1 "oeq", Ogt = 2 "ogt", Oge = 3 "oge", Olt = 4 "olt", Ole = 5 "ole",
        One = 6 "one", Ord = 7 "ord", Ueq = 8 "ueq", Ugt = 9 "ugt", Uge = 10 "uge", Ult = 11 "ult", Ule = 12 "ule",
        Une = 13 "une", Uno = 14 "uno", AlwaysTrue = 15 "true",
    }

    /// How an atomic update or a reduction combines two values.
    enum AtomicRMWKind: i64 {
        AddF = 0 "addf", AddI = 1 "addi", AndI = 2 "andi", Assign = 3 "assign", MaximumF = 4 "maximumf",
        MaxNumF = 5 "maxnumf", MaxS = 6 "maxs", MaxU = 7 "maxu", MinimumF = 8 "minimumf", MinNumF = 9 "minnumf",
        MinS = 10 "mins", MinU = 11 "minu", MulF = 12 "mulf", MulI = 13 "muli", OrI = 14 "ori", XOrI = 15 "xori",
    }

    /// Which neighbour a float becomes when a narrower type cannot hold it.
    enum RoundingMode "Floating point rounding mode" {
        ToNearestEven = 0 "to_nearest_even", Downward = 1 "downward", Upward = 2 "upward",
        TowardZero = 3 "toward_zero", ToNearestAway = 4 "to_nearest_away",
    }

    /// The liberties that may be taken with IEEE 754.
    flags FastMathFlags in fastmath "Floating point fast math flags" (separator: ",", record: "Arith_FastMathAttr") {
        NONE = 0 "none", REASSOC = 1 "reassoc", NNAN = 2 "nnan", NINF = 4 "ninf", NSZ = 8 "nsz", ARCP = 16 "arcp",
        CONTRACT = 32 "contract", AFN = 64 "afn", FAST = 127 "fast",
    }

    /// Which kinds of wrapping, signed or unsigned, make the result poison.
    flags IntegerOverflowFlags in overflow "Integer overflow arith flags"
        (separator: ", ", record: "Arith_IntegerOverflowAttr") { NONE = 0 "none", NSW = 1 "nsw", NUW = 2 "nuw" }

    /// An integer, a float, or a vector or tensor whose elements are known.
    op constant => ConstantOp {
        attributes { value: TypedAttr }
        results { result: AnyType }
        traits { Pure, AllTypesMatch(value, result), dyn Constant }
        format: "attr-dict $value"
        verify: verify::constant
        result_names: syntax::name_constant
    }

    /// An op that makes an integer from two of the same type.
    template IntBinaryOp {
        operands { lhs: SignlessIntegerOrIndexLike, rhs: SignlessIntegerOrIndexLike }
        results { result: SignlessIntegerOrIndexLike }
        traits { NoMemoryEffect, SameOperandsAndResultType, ElementwiseMappable }
        format: "$lhs `,` $rhs attr-dict `:` type($result)"
    }
    /// An integer op that wraps around, unless its flags rule that out.
    template WrappingOp: IntBinaryOp {
        attributes { overflowFlags: IntegerOverflowFlags = IntegerOverflowFlags::NONE }
        traits { Pure }
        format: "$lhs `,` $rhs (`overflow` `` $overflowFlags^)? attr-dict `:` type($result)"
    }
    /// A division or a right shift. If it is `exact`, a remainder makes its result poison.
    template DividingOp: IntBinaryOp {
        attributes { isExact: UnitAttr }
        format: "$lhs `,` $rhs (`exact` $isExact^)? attr-dict `:` type($result)"
    }

    /// Adds integers.
    op addi => AddIOp: WrappingOp {
        traits { Commutative }
    }
    /// Subtracts integers.
    op subi => SubIOp: WrappingOp {
    }
    /// Multiplies integers.
    op muli => MulIOp: WrappingOp {
        traits { Commutative }
        result_names: syntax::name_vscale_multiple
    }
    /// Shifts left. A shift by the width or more gives poison.
    op shli => ShLIOp: WrappingOp { }
    /// Shifts right, filling with zeros.
    op shrui => ShRUIOp: DividingOp { traits { Pure } }
    /// Shifts right, filling with the sign.
    op shrsi => ShRSIOp: DividingOp { traits { Pure } }
    /// Divides unsigned integers, rounding down.
    op divui => DivUIOp: DividingOp { traits { dyn ConditionallySpeculatable } }
    /// Divides signed integers, rounding toward zero.
    op divsi => DivSIOp: DividingOp { traits { dyn ConditionallySpeculatable } }
    /// Divides unsigned integers, rounding up.
    op ceildivui => CeilDivUIOp: IntBinaryOp { traits { dyn ConditionallySpeculatable } }
    /// Divides signed integers, rounding up.
    op ceildivsi => CeilDivSIOp: IntBinaryOp { traits { dyn ConditionallySpeculatable } }
    /// Divides signed integers, rounding down.
    op floordivsi => FloorDivSIOp: IntBinaryOp { traits { Pure } }
    /// The remainder of an unsigned division.
    op remui => RemUIOp: IntBinaryOp { traits { Pure } }
    /// The remainder of a signed division. It has the sign of the dividend.
    op remsi => RemSIOp: IntBinaryOp { traits { Pure } }
    /// Bitwise and.
    op andi => AndIOp: IntBinaryOp {
        traits { Pure, Commutative, Idempotent }
    }
    /// Bitwise or.
    op ori => OrIOp: IntBinaryOp {
        traits { Pure, Commutative, Idempotent }
    }
    /// Bitwise exclusive or.
    op xori => XOrIOp: IntBinaryOp {
        traits { Pure, Commutative }
    }
    /// The greater of two signed integers.
    op maxsi => MaxSIOp: IntBinaryOp { traits { Pure, Commutative } }
    /// The greater of two unsigned integers.
    op maxui => MaxUIOp: IntBinaryOp { traits { Pure, Commutative } }
    /// The lesser of two signed integers.
    op minsi => MinSIOp: IntBinaryOp { traits { Pure, Commutative } }
    /// The lesser of two unsigned integers.
    op minui => MinUIOp: IntBinaryOp { traits { Pure, Commutative } }

    /// Adds unsigned integers, and also gives the carry.
    op addui_extended => AddUIExtendedOp {
        operands { lhs: SignlessIntegerOrIndexLike, rhs: SignlessIntegerOrIndexLike }
        results { sum: SignlessIntegerOrIndexLike, overflow: BoolLike }
        traits { Pure, Commutative, AllTypesMatch(lhs, rhs, sum), ElementwiseMappable }
        format: "$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)"
    }
    /// A multiplication that gives both halves of the double-width product.
    template MulExtendedOp {
        operands { lhs: SignlessIntegerOrIndexLike, rhs: SignlessIntegerOrIndexLike }
        results { low: SignlessIntegerOrIndexLike, high: SignlessIntegerOrIndexLike }
        traits { Pure, Commutative, AllTypesMatch(lhs, rhs, low, high), ElementwiseMappable }
        format: "$lhs `,` $rhs attr-dict `:` type($lhs)"
    }
    /// Multiplies signed integers, and gives both halves of the product.
    op mulsi_extended => MulSIExtendedOp: MulExtendedOp {
    }
    /// Multiplies unsigned integers, and gives both halves of the product.
    op mului_extended => MulUIExtendedOp: MulExtendedOp {
    }

    /// Flips the sign of a float.
    op negf => NegFOp {
        operands { operand: FloatLike }
        attributes { fastmath: FastMathFlags = FastMathFlags::NONE }
        results { result: FloatLike }
        traits { Pure, SameOperandsAndResultType, ElementwiseMappable }
        format: "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"
    }
    /// An op that makes a float from two of the same type.
    template FloatBinaryOp {
        operands { lhs: FloatLike, rhs: FloatLike }
        attributes { fastmath: FastMathFlags = FastMathFlags::NONE }
        results { result: FloatLike }
        traits { Pure, SameOperandsAndResultType, ElementwiseMappable }
        format: "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"
    }
    /// Adds floats.
    op addf => AddFOp: FloatBinaryOp { traits { Commutative } }
    /// Subtracts floats.
    op subf => SubFOp: FloatBinaryOp { }
    /// Multiplies floats.
    op mulf => MulFOp: FloatBinaryOp {
        traits { Commutative }
    }
    /// Divides floats.
    op divf => DivFOp: FloatBinaryOp {
    }
    /// The remainder of a float division. It has the sign of the dividend.
    op remf => RemFOp: FloatBinaryOp { }
    /// The greater of two floats, or NaN if either is.
    op maximumf => MaximumFOp: FloatBinaryOp { traits { Commutative } }
    /// The lesser of two floats, or NaN if either is.
    op minimumf => MinimumFOp: FloatBinaryOp { traits { Commutative } }
    /// The greater of two floats, passing over a NaN.
    op maxnumf => MaxNumFOp: FloatBinaryOp { traits { Commutative } }
    /// The lesser of two floats, passing over a NaN.
    op minnumf => MinNumFOp: FloatBinaryOp { traits { Commutative } }

    /// An op that converts each element to another type.
    template CastOp {
        traits {
            Pure, SameOperandsAndResultShape,
            Predicate("input and output have the same tensor dimensions", verify::keeps_tensor_dimensions),
            dyn Cast, ElementwiseMappable,
        }
    }
    /// A cast to a wider integer.
    template ExtensionOp: CastOp {
        operands { in: FixedWidthIntegerLike }
        results { out: FixedWidthIntegerLike }
        format: "$in attr-dict `:` type($in) `to` type($out)"
    }
    /// Widens an integer with zeros.
    op extui => ExtUIOp: ExtensionOp { }
    /// Widens an integer with its sign.
    op extsi => ExtSIOp: ExtensionOp {
    }
    /// Drops the high bits of an integer.
    op trunci => TruncIOp: CastOp {
        operands { in: FixedWidthIntegerLike }
        attributes { overflowFlags: IntegerOverflowFlags = IntegerOverflowFlags::NONE }
        results { out: FixedWidthIntegerLike }
        format: "$in (`overflow` `` $overflowFlags^)? attr-dict `:` type($in) `to` type($out)"
    }
    /// Widens a float.
    op extf => ExtFOp: CastOp {
        operands { in: FloatLike }
        attributes { fastmath: optional FastMathFlags }
        results { out: FloatLike }
        format: "$in (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `to` type($out)"
    }
    /// Rounds a float to a narrower type.
    op truncf => TruncFOp: CastOp {
        operands { in: FloatLike }
        attributes { roundingmode: optional RoundingMode, fastmath: optional FastMathFlags }
        results { out: FloatLike }
        format: "$in ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `to` type($out)"
    }
    /// A cast between floats that also applies a scale, as the microscaling formats have.
    template ScalingOp {
        operands { in: FloatLike, scale: FloatLike }
        results { out: FloatLike }
        traits {
            Pure, Predicate("input and output have the same tensor dimensions", verify::keeps_tensor_dimensions),
            dyn Cast, ElementwiseMappable,
        }
    }
    /// Widens a float, and multiplies it by a scale.
    op scaling_extf => ScalingExtFOp: ScalingOp {
        attributes { fastmath: optional FastMathFlags }
        format: "$in `,` $scale (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `,` type($scale) `to` type($out)"
    }
    /// Divides a float by a scale, and rounds it to a narrower type.
    op scaling_truncf => ScalingTruncFOp: ScalingOp {
        attributes { roundingmode: optional RoundingMode, fastmath: optional FastMathFlags }
        format: "$in `,` $scale ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict
                 `:` type($in) `,` type($scale) `to` type($out)"
    }
    /// A cast from an integer to a float.
    template IntToFloatOp: CastOp {
        operands { in: FixedWidthIntegerLike }
        results { out: FloatLike }
        format: "$in attr-dict `:` type($in) `to` type($out)"
    }
    /// The float nearest to an unsigned integer.
    op uitofp => UIToFPOp: IntToFloatOp { }
    /// The float nearest to a signed integer.
    op sitofp => SIToFPOp: IntToFloatOp { }
    /// A cast from a float to an integer.
    template FloatToIntOp: CastOp {
        operands { in: FloatLike }
        results { out: FixedWidthIntegerLike }
        format: "$in attr-dict `:` type($in) `to` type($out)"
    }
    /// Rounds a float toward zero, to an unsigned integer.
    op fptoui => FPToUIOp: FloatToIntOp { }
    /// Rounds a float toward zero, to a signed integer.
    op fptosi => FPToSIOp: FloatToIntOp { }
    /// A cast between `index` and an integer of fixed width.
    template IndexConversionOp: CastOp {
        operands { in: IndexCastable }
        results { out: IndexCastable }
        format: "$in attr-dict `:` type($in) `to` type($out)"
    }
    /// Converts to or from `index`, widening with the sign.
    op index_cast => IndexCastOp: IndexConversionOp { }
    /// Converts to or from `index`, widening with zeros.
    op index_castui => IndexCastUIOp: IndexConversionOp { }
    /// Reads the bits of a value as another type of the same width.
    op bitcast => BitcastOp: CastOp {
        operands { in: Bitcastable }
        results { out: Bitcastable }
        format: "$in attr-dict `:` type($in) `to` type($out)"
    }

    /// Compares integers.
    op cmpi => CmpIOp {
        attributes { predicate: CmpIPredicate }
        operands { lhs: SignlessIntegerOrIndexLike, rhs: SignlessIntegerOrIndexLike }
        results { result: BoolLike }
        traits {
            Pure, SameTypeOperands, ElementwiseMappable,
            TypesMatchWith("result type has i1 element type and same shape as operands", lhs, result, bool_of_same_shape),
        }
        format: "$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)"
    }
    /// Compares floats.
    op cmpf => CmpFOp {
        attributes { predicate: CmpFPredicate, fastmath: FastMathFlags = FastMathFlags::NONE }
        operands { lhs: FloatLike, rhs: FloatLike }
        results { result: BoolLike }
        traits {
            Pure, SameTypeOperands, ElementwiseMappable,
            TypesMatchWith("result type has i1 element type and same shape as operands", lhs, result, bool_of_same_shape),
        }
        format: "$predicate `,` $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs)"
    }
    /// One of two values: as a whole if the condition is an `i1`, and else element by element.
    op select => SelectOp {
        operands { condition: BoolLike, true_value: AnyType, false_value: AnyType }
        results { result: AnyType }
        traits {
            Pure, AllTypesMatch(true_value, false_value, result),
            Predicate("condition is signless i1 or has matching shape", verify::condition_fits_result),
            ElementwiseMappable,
        }
        parse: syntax::parse_select
        print: syntax::print_select
        verify: verify::select
    }
}
