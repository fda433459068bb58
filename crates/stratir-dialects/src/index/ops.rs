//! The table of `index`.

#![allow(non_upper_case_globals, reason = "constraints are named as in MLIR")]

use stratir_core::define::*;
use stratir_core::interfaces::{Cast, Constant, InliningRules};
use stratir_core::{Attribute, Context, Ir, Location, Op, Type, Value};

use super::{canonicalize, fold};
use crate::common::short_name::ShortName;

stratir_core::dialect! {
    /// Arithmetic on scalars of type `index`.
    dialect index { materialize_constant: materialize, extensions: [InliningRules::OPS] }

    /// What `index.cmp` asks. An `s` or a `u` says whether the operands are read as signed or unsigned.
    enum IndexCmpPredicate in cmp_predicate "index comparison predicate kind"
        (format: "$value", record: "IndexCmpPredicateAttr") {
        Eq = 0 "eq", Ne = 1 "ne", Slt = 2 "slt", Sle = 3 "sle", Sgt = 4 "sgt", Sge = 5 "sge",
        Ult = 6 "ult", Ule = 7 "ule", Ugt = 8 "ugt", Uge = 9 "uge",
    }

    /// A known index.
    op constant => ConstantOp {
        attributes { value: IndexAttr }
        results { result: Index }
        traits { Pure, dyn Constant }
        format: "attr-dict $value"
        result_names: name_constant
    }
    /// A known truth value.
    op "bool.constant" => BoolConstantOp {
        attributes { value: BoolAttr }
        results { result: I1 }
        traits { Pure, dyn Constant }
        format: "attr-dict $value"
        result_names: name_bool_constant
    }
    /// How many bits an index has on the target.
    op sizeof => SizeOfOp { results { result: Index } traits { Pure } format: "attr-dict" }

    /// An op that makes an index from two.
    template BinaryOp {
        operands { lhs: Index, rhs: Index }
        results { result: Index }
        traits { NoMemoryEffect }
        format: "$lhs `,` $rhs attr-dict"
        fold: fold::binary
    }
    /// An op whose operands can be reordered and regrouped.
    template AssociativeOp: BinaryOp {
        traits { Pure, Commutative }
        canonicalize: [canonicalize::merge_constants]
    }
    /// Adds.
    op add => AddOp: AssociativeOp {}
    /// Multiplies.
    op mul => MulOp: AssociativeOp {}
    /// The greater, read as signed.
    op maxs => MaxSOp: AssociativeOp {}
    /// The greater, read as unsigned.
    op maxu => MaxUOp: AssociativeOp {}
    /// The lesser, read as signed.
    op mins => MinSOp: AssociativeOp {}
    /// The lesser, read as unsigned.
    op minu => MinUOp: AssociativeOp {}
    /// Bitwise and.
    op and => AndOp: AssociativeOp {}
    /// Bitwise or.
    op or => OrOp: AssociativeOp {}
    /// Bitwise exclusive or.
    op xor => XOrOp: AssociativeOp {}
    /// Subtracts.
    op sub => SubOp: BinaryOp { traits { Pure } }
    /// Shifts left.
    op shl => ShlOp: BinaryOp { traits { Pure } }
    /// Shifts right, filling with the sign.
    op shrs => ShrSOp: BinaryOp { traits { Pure } }
    /// Shifts right, filling with zeros.
    op shru => ShrUOp: BinaryOp { traits { Pure } }
    /// Divides as signed, rounding toward zero.
    op divs => DivSOp: BinaryOp {}
    /// Divides as unsigned, rounding down.
    op divu => DivUOp: BinaryOp {}
    /// Divides as signed, rounding up.
    op ceildivs => CeilDivSOp: BinaryOp {}
    /// Divides as unsigned, rounding up.
    op ceildivu => CeilDivUOp: BinaryOp {}
    /// Divides as signed, rounding down.
    op floordivs => FloorDivSOp: BinaryOp {}
    /// The remainder of a signed division.
    op rems => RemSOp: BinaryOp {}
    /// The remainder of an unsigned division.
    op remu => RemUOp: BinaryOp {}

    /// A cast between an index and an integer of fixed width.
    template CastOp {
        operands { input: AnyIntegerOrIndex }
        results { output: AnyIntegerOrIndex }
        traits { Pure, dyn Cast }
        format: "$input attr-dict `:` type($input) `to` type($output)"
        fold: fold::cast
    }
    /// Converts to or from an index, widening with the sign.
    op casts => CastSOp: CastOp {}
    /// Converts to or from an index, widening with zeros.
    op castu => CastUOp: CastOp {}

    /// Compares.
    op cmp => CmpOp {
        attributes { pred: IndexCmpPredicate }
        operands { lhs: Index, rhs: Index }
        results { result: I1 }
        traits { Pure }
        format: "`` $pred `(` $lhs `,` $rhs `)` attr-dict"
        fold: fold::cmp
        canonicalize: [canonicalize::compare_difference_with_zero]
    }
}

impl Constant for ConstantOp {
    fn constant(&self, cx: &Context) -> Option<Attribute> {
        self.property(cx, 0)
    }
}

impl Constant for BoolConstantOp {
    fn constant(&self, cx: &Context) -> Option<Attribute> {
        self.property(cx, 0)
    }
}

impl Cast for CastOp {
    fn are_cast_compatible(&self, cx: &Context, inputs: &[Type], outputs: &[Type]) -> bool {
        matches!((inputs, outputs), ([from], [to]) if from.is_index(cx) != to.is_index(cx))
    }
}

fn materialize(ir: &mut Ir<'_>, value: Attribute, ty: Type, location: Location) -> Option<Op> {
    if value.ty(ir) != Some(ty) {
        None
    } else if ty.is_index(ir) {
        ConstantOp::create(ir, location, value.as_i64(ir)?).ok().map(Op::from)
    } else {
        BoolConstantOp::create(ir, location, value.as_bool(ir)?).ok().map(Op::from)
    }
}

fn name_constant(cx: &Context, op: ConstantOp, name: Namer<'_, Value>) {
    name(op.to_value(cx), ShortName::new("idx").push_i64(op.value(cx)).as_str());
}

fn name_bool_constant(cx: &Context, op: BoolConstantOp, name: Namer<'_, Value>) {
    name(op.to_value(cx), if op.value(cx) { "true" } else { "false" });
}
