//! The table of `arith`.

#![allow(non_upper_case_globals, reason = "constraints are named as in MLIR")]

use stratir_core::define::*;
use stratir_core::interfaces::{Cast, ConditionallySpeculatable, Constant, InliningRules};

use super::{canonicalize, constant, fold, syntax, verify};
use crate::common::elementwise::bool_of_same_shape;
use crate::common::short_name::name_declared_results;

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
    #[non_exhaustive]
    enum AtomicRMWKind: i64 {
        AddF = 0 "addf", AddI = 1 "addi", AndI = 2 "andi", Assign = 3 "assign", MaximumF = 4 "maximumf",
        MaxNumF = 5 "maxnumf", MaxS = 6 "maxs", MaxU = 7 "maxu", MinimumF = 8 "minimumf", MinNumF = 9 "minnumf",
        MinS = 10 "mins", MinU = 11 "minu", MulF = 12 "mulf", MulI = 13 "muli", OrI = 14 "ori", XOrI = 15 "xori",
    }

    /// Which neighbour a float becomes when a narrower type cannot hold it.
    #[non_exhaustive]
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
        traits { Pure, AllTypesMatch(value, result), dyn Constant, VerifiedBySignature }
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
        fold: fold::addi
        canonicalize: [canonicalize::merge_added_constants, canonicalize::add_of_negation]
    }
    /// Subtracts integers.
    op subi => SubIOp: WrappingOp {
        fold: fold::subi
        canonicalize: [canonicalize::merge_subtracted_constants, canonicalize::cancel_minuend]
    }
    /// Multiplies integers.
    op muli => MulIOp: WrappingOp {
        traits { Commutative }
        result_names: syntax::name_vscale_multiple
        fold: fold::muli
        canonicalize: [canonicalize::merge_factors]
    }
    /// Shifts left. A shift by the width or more gives poison.
    op shli => ShLIOp: WrappingOp { fold: fold::shli }
    /// Shifts right, filling with zeros.
    op shrui => ShRUIOp: DividingOp { traits { Pure } fold: fold::shrui }
    /// Shifts right, filling with the sign.
    op shrsi => ShRSIOp: DividingOp { traits { Pure } fold: fold::shrsi }
    /// Divides unsigned integers, rounding down.
    op divui => DivUIOp: DividingOp { traits { dyn ConditionallySpeculatable } fold: fold::divui }
    /// Divides signed integers, rounding toward zero.
    op divsi => DivSIOp: DividingOp { traits { dyn ConditionallySpeculatable } fold: fold::divsi }
    /// Divides unsigned integers, rounding up.
    op ceildivui => CeilDivUIOp: IntBinaryOp { traits { dyn ConditionallySpeculatable } fold: fold::ceildivui }
    /// Divides signed integers, rounding up.
    op ceildivsi => CeilDivSIOp: IntBinaryOp { traits { dyn ConditionallySpeculatable } fold: fold::ceildivsi }
    /// Divides signed integers, rounding down.
    op floordivsi => FloorDivSIOp: IntBinaryOp { traits { dyn ConditionallySpeculatable } fold: fold::floordivsi }
    /// The remainder of an unsigned division.
    op remui => RemUIOp: IntBinaryOp { traits { dyn ConditionallySpeculatable } fold: fold::remui }
    /// The remainder of a signed division. It has the sign of the dividend.
    op remsi => RemSIOp: IntBinaryOp { traits { dyn ConditionallySpeculatable } fold: fold::remsi }
    /// Bitwise and.
    op andi => AndIOp: IntBinaryOp {
        traits { Pure, Commutative, Idempotent }
        fold: fold::andi
        canonicalize: [canonicalize::narrow_bitwise]
    }
    /// Bitwise or.
    op ori => OrIOp: IntBinaryOp {
        traits { Pure, Commutative, Idempotent }
        fold: fold::ori
        canonicalize: [canonicalize::narrow_bitwise]
    }
    /// Bitwise exclusive or.
    op xori => XOrIOp: IntBinaryOp {
        traits { Pure, Commutative }
        fold: fold::xori
        canonicalize: [canonicalize::narrow_bitwise, canonicalize::invert_comparison]
    }
    /// The greater of two signed integers.
    op maxsi => MaxSIOp: IntBinaryOp { traits { Pure, Commutative } fold: fold::maxsi }
    /// The greater of two unsigned integers.
    op maxui => MaxUIOp: IntBinaryOp { traits { Pure, Commutative } fold: fold::maxui }
    /// The lesser of two signed integers.
    op minsi => MinSIOp: IntBinaryOp { traits { Pure, Commutative } fold: fold::minsi }
    /// The lesser of two unsigned integers.
    op minui => MinUIOp: IntBinaryOp { traits { Pure, Commutative } fold: fold::minui }

    /// Adds unsigned integers, and also gives the carry.
    op addui_extended => AddUIExtendedOp {
        operands { lhs: SignlessIntegerOrIndexLike, rhs: SignlessIntegerOrIndexLike }
        results { sum: SignlessIntegerOrIndexLike, overflow: BoolLike }
        traits { Pure, Commutative, AllTypesMatch(lhs, rhs, sum), ElementwiseMappable }
        format: "$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)"
        result_names: name_declared_results
        fold: fold::addui_extended
        canonicalize: [canonicalize::drop_unused_carry]
    }
    /// A multiplication that gives both halves of the double-width product.
    template MulExtendedOp {
        operands { lhs: SignlessIntegerOrIndexLike, rhs: SignlessIntegerOrIndexLike }
        results { low: SignlessIntegerOrIndexLike, high: SignlessIntegerOrIndexLike }
        traits { Pure, Commutative, AllTypesMatch(lhs, rhs, low, high), ElementwiseMappable }
        result_names: name_declared_results
        format: "$lhs `,` $rhs attr-dict `:` type($lhs)"
    }
    /// Multiplies signed integers, and gives both halves of the product.
    op mulsi_extended => MulSIExtendedOp: MulExtendedOp {
        fold: fold::mulsi_extended
        canonicalize: [canonicalize::drop_unused_high_half, canonicalize::extended_product_with_one]
    }
    /// Multiplies unsigned integers, and gives both halves of the product.
    op mului_extended => MulUIExtendedOp: MulExtendedOp {
        fold: fold::mului_extended
        canonicalize: [canonicalize::drop_unused_high_half]
    }

    /// Flips the sign of a float.
    op negf => NegFOp {
        operands { operand: FloatLike }
        attributes { fastmath: FastMathFlags = FastMathFlags::NONE }
        results { result: FloatLike }
        traits { Pure, SameOperandsAndResultType, ElementwiseMappable }
        format: "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"
        fold: fold::negf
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
    op addf => AddFOp: FloatBinaryOp { traits { Commutative } fold: fold::addf }
    /// Subtracts floats.
    op subf => SubFOp: FloatBinaryOp { fold: fold::subf }
    /// Multiplies floats.
    op mulf => MulFOp: FloatBinaryOp {
        traits { Commutative }
        fold: fold::mulf
        canonicalize: [canonicalize::cancel_negations]
    }
    /// Divides floats.
    op divf => DivFOp: FloatBinaryOp {
        fold: fold::divf
        canonicalize: [canonicalize::cancel_negations]
    }
    /// The remainder of a float division. It has the sign of the dividend.
    op remf => RemFOp: FloatBinaryOp { fold: fold::remf }
    /// The greater of two floats, or NaN if either is.
    op maximumf => MaximumFOp: FloatBinaryOp { traits { Commutative } fold: fold::maximumf }
    /// The lesser of two floats, or NaN if either is.
    op minimumf => MinimumFOp: FloatBinaryOp { traits { Commutative } fold: fold::minimumf }
    /// The greater of two floats, passing over a NaN.
    op maxnumf => MaxNumFOp: FloatBinaryOp { traits { Commutative } fold: fold::maxnumf }
    /// The lesser of two floats, passing over a NaN.
    op minnumf => MinNumFOp: FloatBinaryOp { traits { Commutative } fold: fold::minnumf }

    /// An op that converts each element to another type.
    template CastOp {
        traits {
            Pure, SameOperandsAndResultShape,
            Predicate("input and output have the same tensor dimensions", verify::keeps_tensor_dimensions),
            dyn Cast, ElementwiseMappable, VerifiedBySignature,
        }
    }
    /// A cast to a wider integer.
    template ExtensionOp: CastOp {
        operands { in: FixedWidthIntegerLike }
        results { out: FixedWidthIntegerLike }
        format: "$in attr-dict `:` type($in) `to` type($out)"
    }
    /// Widens an integer with zeros.
    op extui => ExtUIOp: ExtensionOp { fold: fold::extui }
    /// Widens an integer with its sign.
    op extsi => ExtSIOp: ExtensionOp {
        fold: fold::extsi
        canonicalize: [canonicalize::sign_extension_of_zero_extension]
    }
    /// Drops the high bits of an integer.
    op trunci => TruncIOp: CastOp {
        operands { in: FixedWidthIntegerLike }
        attributes { overflowFlags: IntegerOverflowFlags = IntegerOverflowFlags::NONE }
        results { out: FixedWidthIntegerLike }
        format: "$in (`overflow` `` $overflowFlags^)? attr-dict `:` type($in) `to` type($out)"
        fold: fold::trunci
        canonicalize: [canonicalize::truncation_of_extension, canonicalize::truncation_of_signed_shift]
    }
    /// Widens a float.
    op extf => ExtFOp: CastOp {
        operands { in: FloatLike }
        attributes { fastmath: optional FastMathFlags }
        results { out: FloatLike }
        format: "$in (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `to` type($out)"
        fold: fold::extf
    }
    /// Rounds a float to a narrower type.
    op truncf => TruncFOp: CastOp {
        operands { in: FloatLike }
        attributes { roundingmode: optional RoundingMode, fastmath: optional FastMathFlags }
        results { out: FloatLike }
        format: "$in ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `to` type($out)"
        fold: fold::truncf
        canonicalize: [canonicalize::truncation_of_int_to_float]
    }
    /// A cast between floats that also applies a scale, as the microscaling formats have.
    template ScalingOp {
        operands { in: FloatLike, scale: FloatLike }
        results { out: FloatLike }
        traits {
            Pure, Predicate("input and output have the same tensor dimensions", verify::keeps_tensor_dimensions),
            dyn Cast, ElementwiseMappable, VerifiedBySignature,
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
    op uitofp => UIToFPOp: IntToFloatOp { fold: fold::uitofp }
    /// The float nearest to a signed integer.
    op sitofp => SIToFPOp: IntToFloatOp { fold: fold::sitofp }
    /// A cast from a float to an integer.
    template FloatToIntOp: CastOp {
        operands { in: FloatLike }
        results { out: FixedWidthIntegerLike }
        format: "$in attr-dict `:` type($in) `to` type($out)"
    }
    /// Rounds a float toward zero, to an unsigned integer.
    op fptoui => FPToUIOp: FloatToIntOp { fold: fold::fptoui }
    /// Rounds a float toward zero, to a signed integer.
    op fptosi => FPToSIOp: FloatToIntOp { fold: fold::fptosi }
    /// A cast between `index` and an integer of fixed width.
    template IndexConversionOp: CastOp {
        operands { in: IndexCastable }
        results { out: IndexCastable }
        format: "$in attr-dict `:` type($in) `to` type($out)"
        canonicalize: [canonicalize::index_round_trip, canonicalize::index_cast_of_extension]
    }
    /// Converts to or from `index`, widening with the sign.
    op index_cast => IndexCastOp: IndexConversionOp { fold: fold::index_cast }
    /// Converts to or from `index`, widening with zeros.
    op index_castui => IndexCastUIOp: IndexConversionOp { fold: fold::index_castui }
    /// Reads the bits of a value as another type of the same width.
    op bitcast => BitcastOp: CastOp {
        operands { in: Bitcastable }
        results { out: Bitcastable }
        format: "$in attr-dict `:` type($in) `to` type($out)"
        fold: fold::bitcast
        canonicalize: [canonicalize::merge_bitcasts]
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
        fold: fold::cmpi
        canonicalize: [canonicalize::narrow_equality]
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
        fold: fold::cmpf
        canonicalize: [canonicalize::compare_as_integers]
    }
    /// One of two values: as a whole if the condition is an `i1`, and else element by element.
    op select => SelectOp {
        operands { condition: BoolLike, true_value: AnyType, false_value: AnyType }
        results { result: AnyType }
        traits {
            Pure, AllTypesMatch(true_value, false_value, result),
            Predicate("condition is signless i1 or has matching shape", verify::condition_fits_result),
            ElementwiseMappable, VerifiedBySignature,
        }
        parse: syntax::parse_select
        print: syntax::print_select
        verify: verify::select
        fold: fold::select
        canonicalize: [canonicalize::skip_nested_select, canonicalize::select_on_negation, canonicalize::select_of_bits]
    }
}
