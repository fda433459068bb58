//! Instructions that compute a value from others: arithmetic, casts, and access to vectors and aggregates.

use super::prelude::*;
use crate::llvm::syntax::instructions as syntax;
use crate::llvm::verify::{constants, values};
use crate::llvm::{fold, types};

stratir_core::dialect! {
    part arithmetic of llvm

    /// An op on two integers, or vectors of them.
    template IntBinaryOp {
        operands { lhs: Ints, rhs: Ints }
        results { res: Ints }
        traits { SameOperandsAndResultType, NoMemoryEffect }
        format: "$lhs `,` $rhs attr-dict `:` type($res)"
    }
    /// One that can overflow.
    template OverflowingOp: IntBinaryOp {
        attributes { overflowFlags: OverflowBits = IntegerOverflowFlags::NONE }
        traits { Pure }
        format: "$lhs `,` $rhs (custom<Overflow>($overflowFlags)^)? attr-dict `:` type($res)"
    }
    /// One that can promise to leave no remainder.
    template ExactOp: IntBinaryOp {
        attributes { isExact: UnitAttr }
        format: "(`exact` $isExact^)? $lhs `,` $rhs attr-dict `:` type($res)"
    }
    /// Adds integers.
    op add => AddOp: OverflowingOp { traits { Commutative } }
    /// Subtracts integers.
    op sub => SubOp: OverflowingOp {}
    /// Multiplies integers.
    op mul => MulOp: OverflowingOp { traits { Commutative } }
    /// Shifts left.
    op shl => ShlOp: OverflowingOp { fold: fold::shl }
    /// Divides unsigned integers.
    op udiv => UDivOp: ExactOp { traits { dyn ConditionallySpeculatable } }
    /// Divides signed integers, toward zero.
    op sdiv => SDivOp: ExactOp { traits { dyn ConditionallySpeculatable } }
    /// Shifts right, and fills with zeros.
    op lshr => LShrOp: ExactOp { traits { Pure } }
    /// Shifts right, and fills with the sign.
    op ashr => AShrOp: ExactOp { traits { Pure } }
    /// The remainder of `udiv`.
    op urem => URemOp: IntBinaryOp { traits { dyn ConditionallySpeculatable } }
    /// The remainder of `sdiv`.
    op srem => SRemOp: IntBinaryOp { traits { dyn ConditionallySpeculatable } }
    /// The bits set in both.
    op and => AndOp: IntBinaryOp { traits { Pure } }
    /// The bits set in just one.
    op xor => XOrOp: IntBinaryOp { traits { Pure } }
    /// The bits set in either.
    op or => OrOp: IntBinaryOp {
        attributes { isDisjoint: UnitAttr }
        traits { Pure }
        format: "(`disjoint` $isDisjoint^)? $lhs `,` $rhs attr-dict `:` type($res)"
        fold: fold::or
    }

    /// An op on two floats, or vectors of them.
    template FloatBinaryOp {
        operands { lhs: Floats, rhs: Floats }
        attributes { fastmathFlags: FastmathFlags = FastmathFlags::NONE }
        results { res: Floats }
        traits { SameOperandsAndResultType, Pure }
        format: "$lhs `,` $rhs attr-dict `:` type($res)"
    }
    /// Adds floats.
    op fadd => FAddOp: FloatBinaryOp {}
    /// Subtracts floats.
    op fsub => FSubOp: FloatBinaryOp {}
    /// Multiplies floats.
    op fmul => FMulOp: FloatBinaryOp {}
    /// Divides floats.
    op fdiv => FDivOp: FloatBinaryOp {}
    /// The remainder of floats, with the sign of the first.
    op frem => FRemOp: FloatBinaryOp {}
    /// Flips the sign of a float.
    op fneg => FNegOp {
        operands { operand: Floats }
        attributes { fastmathFlags: FastmathFlags = FastmathFlags::NONE }
        results { res: Floats }
        traits { Pure, SameOperandsAndResultType }
        format: "$operand attr-dict `:` type($res)"
    }

    /// Compares integers or pointers.
    op icmp => ICmpOp {
        attributes { predicate: ICmpPredicate }
        operands { lhs: IntsOrPointers, rhs: IntsOrPointers }
        results { res: Bools }
        traits {
            Pure, SameTypeOperands,
            TypesMatchWith("result type has i1 element type and same shape as operands", lhs, res, bools_like),
        }
        parse: syntax::parse_comparison::<ICmpPredicate>
        print: |p, op: ICmpOp| syntax::print_comparison(p, op.op(), op.predicate(p.context()).keyword())
        fold: fold::icmp
    }
    /// Compares floats.
    op fcmp => FCmpOp {
        attributes { predicate: FCmpPredicate, fastmathFlags: FastmathFlags = FastmathFlags::NONE }
        operands { lhs: Floats, rhs: Floats }
        results { res: Bools }
        traits {
            Pure, SameTypeOperands,
            TypesMatchWith("result type has i1 element type and same shape as operands", lhs, res, bools_like),
        }
        parse: syntax::parse_comparison::<FCmpPredicate>
        print: |p, op: FCmpOp| syntax::print_comparison(p, op.op(), op.predicate(p.context()).keyword())
    }
    /// One of two values.
    op select => SelectOp {
        operands { condition: Bools, trueValue: LlvmType, falseValue: LlvmType }
        attributes { fastmathFlags: FastmathFlags = FastmathFlags::NONE }
        results { res: LlvmType }
        traits { Pure, AllTypesMatch(trueValue, falseValue, res) }
        format: "operands attr-dict `:` type($condition) `,` type($res)"
    }
    /// Turns poison or `undef` into some fixed value.
    op freeze => FreezeOp {
        operands { val: LlvmType }
        results { res: LlvmType }
        traits { Pure, SameOperandsAndResultType }
        format: "$val attr-dict `:` type($val)"
    }

    /// A conversion of one value to another type.
    template CastOp { traits { Pure } format: "$arg attr-dict `:` type($arg) `to` type($res)" }
    /// Reads the same bits as another type.
    op bitcast => BitcastOp: CastOp {
        operands { arg: NonAggregate }
        results { res: NonAggregate }
        traits { dyn PromotableUser }
        verify: values::bitcast
        fold: fold::cast_chain
    }
    /// Moves a pointer to another address space.
    op addrspacecast => AddrSpaceCastOp: CastOp {
        operands { arg: Pointers }
        results { res: Pointers }
        traits { dyn PromotableUser }
        fold: fold::cast_chain
    }
    /// The pointer with this address.
    op inttoptr => IntToPtrOp: CastOp {
        operands { arg: Ints }
        attributes { dereferenceable: optional DereferenceableAttr }
        results { res: Pointers }
        format: "$arg (`dereferenceable` `` $dereferenceable^)? attr-dict `:` type($arg) `to` type($res)"
        verify: values::dereferenceable
    }
    /// The address of a pointer.
    op ptrtoint => PtrToIntOp: CastOp { operands { arg: Pointers } results { res: Ints } }
    /// Widens a signed integer.
    op sext => SExtOp: CastOp { operands { arg: Ints } results { res: Ints } verify: values::extension }
    /// Widens an unsigned integer.
    op zext => ZExtOp: CastOp {
        operands { arg: Ints }
        attributes { nonNeg: UnitAttr }
        results { res: Ints }
        format: "(`nneg` $nonNeg^)? $arg attr-dict `:` type($arg) `to` type($res)"
        verify: values::extension
        fold: fold::zext
    }
    /// Keeps the low bits of an integer.
    op trunc => TruncOp: CastOp {
        operands { arg: Ints }
        attributes { overflowFlags: OverflowBits = IntegerOverflowFlags::NONE }
        results { res: Ints }
        format: "$arg (custom<Overflow>($overflowFlags)^)? attr-dict `:` type($arg) `to` type($res)"
    }
    /// The float nearest to a signed integer.
    op sitofp => SIToFPOp: CastOp { operands { arg: Ints } results { res: Floats } }
    /// The float nearest to an unsigned integer.
    op uitofp => UIToFPOp: CastOp {
        operands { arg: Ints }
        attributes { nonNeg: UnitAttr }
        results { res: Floats }
        format: "(`nneg` $nonNeg^)? $arg attr-dict `:` type($arg) `to` type($res)"
    }
    /// Rounds a float toward zero, to a signed integer.
    op fptosi => FPToSIOp: CastOp { operands { arg: Floats } results { res: Ints } }
    /// Rounds a float toward zero, to an unsigned integer.
    op fptoui => FPToUIOp: CastOp { operands { arg: Floats } results { res: Ints } }
    /// Widens a float.
    op fpext => FPExtOp: CastOp { operands { arg: Floats } results { res: Floats } }
    /// Narrows a float.
    op fptrunc => FPTruncOp: CastOp { operands { arg: Floats } results { res: Floats } }

    /// One element of a vector.
    op extractelement => ExtractElementOp {
        operands { vector: Vector, position: AnySignlessInteger }
        results { res: LlvmType }
        traits { Pure, TypesMatchWith("result type matches vector element type", vector, res, element_of) }
        format: "$vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)"
    }
    /// A vector with one element replaced.
    op insertelement => InsertElementOp {
        operands { vector: Vector, value: Primitive, position: AnySignlessInteger }
        results { res: Vector }
        traits {
            Pure, TypesMatchWith("argument type matches vector element type", vector, value, element_of),
            AllTypesMatch(res, vector),
        }
        format: "$value `,` $vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)"
    }
    /// Picks elements from two vectors.
    op shufflevector => ShuffleVectorOp {
        operands { v1: Vector, v2: Vector }
        attributes { mask: DenseI32ArrayAttr }
        results { res: Vector }
        traits { Pure, AllTypesMatch(v1, v2) }
        format: "$v1 `,` $v2 $mask attr-dict `:` type($v1) custom<ShuffleType>(ref(type($v1)), type($res), ref($mask))"
        verify: values::shuffle
        fold: fold::shuffle
    }
    /// A part of a struct or an array.
    op extractvalue => ExtractValueOp {
        operands { container: Aggregate }
        attributes { position: DenseI64ArrayAttr }
        results { res: LlvmType }
        traits { Pure }
        format: "$container `` $position attr-dict `:` type($container)
                 custom<PartType>(type($res), ref(type($container)), ref($position))"
        verify: values::extract_value
        fold: fold::extract_value
    }
    /// A struct or an array with one part replaced.
    op insertvalue => InsertValueOp {
        operands { container: Aggregate, value: Primitive }
        attributes { position: DenseI64ArrayAttr }
        results { res: Aggregate }
        traits { Pure, AllTypesMatch(container, res) }
        format: "$value `,` $container `` $position attr-dict `:` type($container)
                 custom<PartType>(type($value), ref(type($container)), ref($position))"
        verify: values::insert_value
    }

    /// A constant that its type says all about.
    template FixedValueOp { results { res: LlvmType } traits { Pure } format: "attr-dict `:` type($res)" }
    /// Any value at all.
    op "mlir.undef" => UndefOp: FixedValueOp { traits { dyn Constant } }
    /// The result of an operation that went wrong.
    op "mlir.poison" => PoisonOp: FixedValueOp { traits { dyn Constant } }
    /// The value with no bit set.
    op "mlir.zero" => ZeroOp: FixedValueOp { traits { dyn Constant } verify: constants::zero }
    /// The token that stands for nothing.
    op "mlir.none" => NoneTokenOp { results { res: Token } traits { Pure } format: "attr-dict `:` type($res)" }
    /// A number, a string, or a vector or an aggregate of numbers.
    op "mlir.constant" => ConstantOp {
        attributes { value: AnyAttr }
        results { res: LlvmType }
        traits { Pure, dyn Constant }
        format: "`(` $value `)` attr-dict `:` type($res)"
        verify: constants::constant
    }
}

fn bools_like(cx: &Context, ty: Type) -> Option<Type> {
    types::shaped_like(cx, ty, Type::bool(cx))
}

fn element_of(cx: &Context, vector: Type) -> Option<Type> {
    Some(vector.element_type(cx))
}
