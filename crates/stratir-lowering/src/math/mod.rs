//! `convert-math-to-llvm`.

pub(crate) mod libm;
pub(crate) mod rest;

use stratir_core::define::{DefinedOp, PatternResult, TypedOp};
use stratir_core::{Attribute, Context, NamedAttribute, Op, Result, Value};
use stratir_dialects::llvm::{self, StructType};
use stratir_dialects::math::*;

use crate::arith::{direct, replace_with_pair};
use crate::support::{Adaptor, Builder, Formula, Patterns, llvm_attributes};

/// The classes of `llvm.intr.is.fpclass`.
const NAN: i32 = 0b11;
const FINITE: i32 = 0b01_1111_1000;

pub(crate) fn add_patterns(patterns: &mut Patterns<'_>) {
    add_patterns_with(patterns, true);
}

pub(crate) fn add_patterns_with(patterns: &mut Patterns<'_>, approximates_log1p: bool) {
    direct! { patterns:
        AbsFOp => FAbsOp, CeilOp => FCeilOp, FloorOp => FFloorOp, TruncOp => FTruncOp, RoundOp => RoundOp,
        RoundEvenOp => RoundEvenOp, CopySignOp => CopySignOp, FmaOp => FMAOp, SqrtOp => SqrtOp, PowFOp => PowOp,
        FPowIOp => PowIOp, ExpOp => ExpOp, Exp2Op => Exp2Op, LogOp => LogOp, Log2Op => Log2Op, Log10Op => Log10Op,
        SinOp => SinOp, CosOp => CosOp, TanOp => TanOp, AsinOp => ASinOp, AcosOp => ACosOp, AtanOp => ATanOp,
        Atan2Op => ATan2Op, SinhOp => SinhOp, CoshOp => CoshOp, TanhOp => TanhOp, CtPopOp => CtPopOp,
    }
    patterns
        .direct_with::<AbsIOp>(llvm::AbsOp::definition, |cx| unset(cx, "is_int_min_poison"))
        .direct_with::<CountLeadingZerosOp>(llvm::CountLeadingZerosOp::definition, |cx| unset(cx, "is_zero_poison"))
        .direct_with::<CountTrailingZerosOp>(llvm::CountTrailingZerosOp::definition, |cx| unset(cx, "is_zero_poison"))
        .add(|b, op: IsNaNOp, operands| classify(b, op.op(), operands, NAN))
        .add(|b, op: IsFiniteOp, operands| classify(b, op.op(), operands, FINITE))
        .add(|b, op: ExpM1Op, operands| with_one(b, op.op(), operands, |f, x, one| f.subf(f.exp(x)?, one)))
        .add(|b, op: RsqrtOp, operands| with_one(b, op.op(), operands, |f, x, one| f.divf(one, f.sqrt(x)?)))
        .add(lower_sincos);
    if approximates_log1p {
        patterns.add(|b, op: Log1pOp, operands| with_one(b, op.op(), operands, |f, x, one| f.log(f.addf(one, x)?)));
    }
}

fn unset(cx: &Context, flag: &str) -> Option<NamedAttribute> {
    Some(NamedAttribute::new(cx, flag, Attribute::bool(cx, false)))
}

fn classify(b: &mut Builder, op: Op, operands: &Adaptor, classes: i32) -> PatternResult {
    b.require_llvm_floats(op)?;
    let (kind, classes) =
        (llvm::IsFPClassOp::definition, [NamedAttribute::new(b.cx, "bit", Attribute::i32(b.cx, classes))]);
    b.replace_elementwise(op, operands, |b, ty, operands| b.value_with(kind, ty, operands, &classes))
}

/// Replaces an op with a formula of its operand and the constant 1.
fn with_one(
    b: &mut Builder,
    op: Op,
    operands: &Adaptor,
    build: fn(Formula, Value, Value) -> Result<Value>,
) -> PatternResult {
    b.require_llvm_floats(op)?;
    b.replace_elementwise(op, operands, |b, ty, x| {
        b.formula(op, |f| build(f.in_llvm(), x[0], f.in_llvm().float(ty, 1.0)?))
    })
}

fn lower_sincos(b: &mut Builder, op: SincosOp, operands: &Adaptor) -> PatternResult {
    b.require_llvm_floats(op.op())?;
    let kind = llvm::SincosOp::definition;
    let attributes = llvm_attributes(b.cx, op.op(), kind);
    replace_with_pair(b, op.op(), operands, |b, operands| {
        let both = StructType::literal(b.cx, &[operands[0].ty(b.cx); 2], false)?;
        let both = b.value_with(kind, *both, operands, &attributes)?;
        Ok([b.extract(both, &[0])?, b.extract(both, &[1])?])
    })
}
