//! `convert-index-to-llvm`.

use stratir_core::define::{DefinedOp, EnumValue, Matched, PatternResult, TypedOp};
use stratir_core::{Attribute, Op, Result, Type, Value};
use stratir_dialects::arith::CmpIPredicate::{self, Eq, Ne, Sgt, Slt};
use stratir_dialects::index::*;
use stratir_dialects::llvm;

use crate::arith::direct;
use crate::support::{Builder, Formula, Patterns};

pub(crate) fn add_patterns(patterns: &mut Patterns<'_>) {
    direct! { patterns:
        AddOp => AddOp, SubOp => SubOp, MulOp => MulOp, DivSOp => SDivOp, DivUOp => UDivOp, RemSOp => SRemOp,
        RemUOp => URemOp, MaxSOp => SMaxOp, MaxUOp => UMaxOp, MinSOp => SMinOp, MinUOp => UMinOp, ShlOp => ShlOp,
        ShrSOp => AShrOp, ShrUOp => LShrOp, AndOp => AndOp, OrOp => OrOp, XOrOp => XOrOp,
        BoolConstantOp => ConstantOp,
    }
    patterns
        .add(|b, op: CeilDivSOp, x| compute(b, op.op(), |f| ceil_signed(f, x[0], x[1])))
        .add(|b, op: CeilDivUOp, x| compute(b, op.op(), |f| ceil_unsigned(f, x[0], x[1])))
        .add(|b, op: FloorDivSOp, x| compute(b, op.op(), |f| floor_signed(f, x[0], x[1])))
        .add(|b, op: CastSOp, x| cast(b, op.op(), x[0], true))
        .add(|b, op: CastUOp, x| cast(b, op.op(), x[0], false))
        .add(|b, op: CmpOp, x| {
            let predicate = CmpIPredicate::from_bits(op.pred(b.cx).bits()).matched()?;
            compute(b, op.op(), |f| f.cmpi(predicate, x[0], x[1]))
        })
        .add(|b, op: ConstantOp, _| {
            let (ty, value) =
                (b.types.index, op.attribute(b.cx, "value").and_then(|value| Attribute::as_i64(value, b.cx)));
            let value = value.matched()?;
            compute(b, op.op(), |f| f.int(ty, value))
        })
        .add(|b, op: SizeOfOp, _| {
            let ty = b.types.index;
            compute(b, op.op(), |f| f.int(ty, ty.bit_width(f.cx).unwrap_or(64).into()))
        });
}

fn compute(b: &mut Builder, op: Op, build: impl FnOnce(Formula) -> Result<Value>) -> PatternResult {
    let value = b.formula(op, |f| build(f.in_llvm()))?;
    b.replace(op, &[value])
}

fn cast(b: &mut Builder, op: Op, input: Value, is_signed: bool) -> PatternResult {
    let ty: Type = b.result_type(op)?;
    let value = b.resize(input, ty, is_signed)?;
    b.replace(op, &[value])
}

/// A positive quotient is one more than that of a dividend which is one nearer to zero.
fn ceil_signed(f: Formula, a: Value, b: Value) -> Result<Value> {
    let (zero, one, minus_one) = (f.int_like(a, 0)?, f.int_like(a, 1)?, f.int_like(a, -1)?);
    let is_b_positive = f.cmpi(Sgt, b, zero)?;
    let positive = f.add(f.divs(f.add(a, f.select(is_b_positive, minus_one, one)?)?, b)?, one)?;
    let other = f.sub(zero, f.divs(f.sub(zero, a)?, b)?)?;
    let has_same_signs = f.cmpi(Eq, f.cmpi(Sgt, a, zero)?, is_b_positive)?;
    f.select(f.and(has_same_signs, f.cmpi(Ne, a, zero)?)?, positive, other)
}

fn ceil_unsigned(f: Formula, a: Value, b: Value) -> Result<Value> {
    let (zero, one) = (f.int_like(a, 0)?, f.int_like(a, 1)?);
    let positive = f.add(f.divu(f.sub(a, one)?, b)?, one)?;
    f.select(f.cmpi(Eq, a, zero)?, zero, positive)
}

/// A negative quotient is one less than that of a dividend which is one nearer to zero.
fn floor_signed(f: Formula, a: Value, b: Value) -> Result<Value> {
    let (zero, one, minus_one) = (f.int_like(a, 0)?, f.int_like(a, 1)?, f.int_like(a, -1)?);
    let is_b_negative = f.cmpi(Slt, b, zero)?;
    let negative = f.sub(minus_one, f.divs(f.sub(f.select(is_b_negative, one, minus_one)?, a)?, b)?)?;
    let other = f.divs(a, b)?;
    let has_other_signs = f.cmpi(Ne, f.cmpi(Slt, a, zero)?, is_b_negative)?;
    f.select(f.and(has_other_signs, f.cmpi(Ne, a, zero)?)?, negative, other)
}
