//! `arith-expand`: ops of arith in terms of simpler ones.

use stratir_core::define::{AttrConstraint, DefinedOp, PatternResult, TypedOp};
use stratir_core::{Context, FloatKind, Ir, Op, Result, Type, Value};
use stratir_dialects::arith::CmpFPredicate::{Ugt, Ult, Uno};
use stratir_dialects::arith::CmpIPredicate::{self, Eq, Ne, Slt};
use stratir_dialects::arith::*;
use stratir_passes::conversion::ConversionTarget;
use stratir_passes::{Changed, Options, Pass, PassInfo, PassRun};

use super::floats;
use crate::support::{Builder, Formula, LlvmTypes, Lowering, Patterns};

/// Replaces an op that has one result with a formula of its operands.
pub(crate) fn expand(b: &mut Builder, op: Op, build: impl FnOnce(Formula, &[Value]) -> Result<Value>) -> PatternResult {
    let cx = b.cx;
    if op.result_types(cx).any(|ty| ty.is_shaped(cx) && !ty.has_static_shape(cx)) {
        return b.mismatch("a constant cannot have a dynamic shape");
    }
    let value = b.formula(op, |f| build(f, &op.operands(cx).to_vec()))?;
    b.replace(op, &[value])
}

/// With `is_for_llvm`, only ops whose type LLVM has are expanded.
pub(super) fn add_rounding_divisions(patterns: &mut Patterns<'_>, is_for_llvm: bool) {
    let divide = move |b: &mut Builder, op: Op, build: fn(Formula, Value, Value) -> Result<Value>| {
        if is_for_llvm {
            b.result_type(op)?;
        }
        expand(b, op, |f, operands| build(f, operands[0], operands[1]))
    };
    patterns
        .add_rewrite(move |b, op: CeilDivSIOp| divide(b, op.op(), ceil_signed))
        .add_rewrite(move |b, op: CeilDivUIOp| divide(b, op.op(), ceil_unsigned))
        .add_rewrite(move |b, op: FloorDivSIOp| divide(b, op.op(), floor_signed));
}

/// An inexact quotient that is positive has been rounded down.
fn ceil_signed(f: Formula, a: Value, b: Value) -> Result<Value> {
    let (zero, one, quotient) = (f.int_like(a, 0)?, f.int_like(a, 1)?, f.divs(a, b)?);
    let is_inexact = f.cmpi(Ne, a, f.mul(quotient, b)?)?;
    let is_positive = f.cmpi(Eq, f.cmpi(Slt, a, zero)?, f.cmpi(Slt, b, zero)?)?;
    f.select(f.and(is_inexact, is_positive)?, f.add(quotient, one)?, quotient)
}

/// An inexact quotient that is negative has been rounded up.
fn floor_signed(f: Formula, a: Value, b: Value) -> Result<Value> {
    let quotient = f.divs(a, b)?;
    let (is_inexact, zero) = (f.cmpi(Ne, a, f.mul(quotient, b)?)?, f.int_like(a, 0)?);
    let is_negative = f.cmpi(Ne, f.cmpi(Slt, a, zero)?, f.cmpi(Slt, b, zero)?)?;
    f.select(f.and(is_inexact, is_negative)?, f.add(quotient, f.int_like(a, -1)?)?, quotient)
}

fn ceil_unsigned(f: Formula, a: Value, b: Value) -> Result<Value> {
    let zero = f.int_like(a, 0)?;
    let (is_zero, one) = (f.cmpi(Eq, a, zero)?, f.int_like(a, 1)?);
    f.select(is_zero, zero, f.add(f.divu(f.sub(a, one)?, b)?, one)?)
}

fn add_integer_extremum<T: TypedOp>(patterns: &mut Patterns<'_>, predicate: CmpIPredicate) {
    patterns.add_rewrite(move |b, op: T| {
        let (lhs, rhs) = (op.op().operand(b.cx, 0), op.op().operand(b.cx, 1));
        let chosen = b.formula(op.op(), |f| f.select(f.cmpi(predicate, lhs, rhs)?, lhs, rhs))?;
        b.replace(op, &[chosen])
    });
}

/// The comparison picks a NaN on the left. So the right operand is taken if it is a NaN that should win, or if the left
/// one is a NaN that should lose.
fn add_float_extremum<T: TypedOp>(patterns: &mut Patterns<'_>, predicate: CmpFPredicate, nan_wins: bool) {
    patterns.add_rewrite(move |b, op: T| {
        let (lhs, rhs) = (op.op().operand(b.cx, 0), op.op().operand(b.cx, 1));
        let chosen = b.formula(op.op(), |f| {
            let (f, tested) = (f.strict(), if nan_wins { rhs } else { lhs });
            let chosen = f.select(f.cmpf(predicate, lhs, rhs)?, lhs, rhs)?;
            f.select(f.cmpf(Uno, tested, tested)?, rhs, chosen)
        })?;
        b.replace(op, &[chosen])
    });
}

/// The power of two that a scale stands for, as a float of type `element`.
fn scale(b: &mut Builder, op: Op, element: Type) -> PatternResult<Value> {
    let (given, exponent) = (op.operand(b.cx, 1), Type::float(b.cx, FloatKind::F8E8M0FNU));
    let ty = given.ty(b.cx).element_type(b.cx);
    if ty != exponent && ty.bit_width(b.cx) < Some(16) {
        return b.mismatch("its scale cannot be converted to f8E8M0FNU");
    }
    Ok(b.formula(op, |f| f.resize_float(f.resize_float(given, exponent)?, element))?)
}

pub(crate) fn add_scaling(patterns: &mut Patterns<'_>) {
    patterns.add_rewrite(|b, op: ScalingExtFOp| {
        let (input, element) = (op.operand(b.cx, 0), op.result(b.cx, 0).ty(b.cx).element_type(b.cx));
        let scale = scale(b, op.op(), element)?;
        let scaled = b.formula(op.op(), |f| f.mulf(f.resize_float(input, element)?, scale))?;
        b.replace(op, &[scaled])
    });
    patterns.add_rewrite(|b, op: ScalingTruncFOp| {
        let (cx, input) = (b.cx, op.operand(b.cx, 0));
        let scale = scale(b, op.op(), input.ty(cx).element_type(cx))?;
        let mode = op.roundingmode(cx).map(|mode| ("roundingmode", RoundingMode::make(cx, mode)));
        let ty = op.result(cx, 0).ty(cx);
        let scaled = b.formula(op.op(), |f| f.value_with(TruncFOp::definition, ty, &[f.divf(input, scale)?], mode))?;
        b.replace(op, &[scaled])
    });
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ArithExpand {
    bf16: bool,
    f4e2m1: bool,
    f8e8m0: bool,
}

impl ArithExpand {
    /// The kind of the narrow side of `extf` or `truncf`, if the cast is one to expand.
    fn expanded_kind(self, cx: &Context, narrow: Value, wide: Value) -> Option<FloatKind> {
        let kind = |value: Value| value.ty(cx).element_type(cx).float_kind(cx);
        kind(narrow).filter(|narrow| match narrow {
            FloatKind::BF16 => self.bf16 && kind(wide) == Some(FloatKind::F32),
            FloatKind::F4E2M1FN => self.f4e2m1,
            FloatKind::F8E8M0FNU => self.f8e8m0,
            _ => false,
        })
    }
}

impl Pass for ArithExpand {
    fn info(&self) -> PassInfo {
        PassInfo::new("arith-expand", "Rewrite ops of arith in terms of simpler ones")
            .with_display_name("ArithExpandOpsPass")
    }

    fn options(&mut self, options: &mut Options) {
        options
            .add("include-bf16", "Also expand casts between bf16 and f32", &mut self.bf16)
            .add("include-f4e2m1", "Also expand casts from and to f4E2M1FN", &mut self.f4e2m1)
            .add("include-f8e8m0", "Also expand casts from and to f8E8M0FNU", &mut self.f8e8m0);
    }

    fn run(&self, ir: &mut Ir, root: Op, _: &mut PassRun) -> Result<Changed> {
        let this = *self;
        let extended = move |cx: &Context, op: ExtFOp| this.expanded_kind(cx, op.operand(cx, 0), op.result(cx, 0));
        let truncated = move |cx: &Context, op: TruncFOp| this.expanded_kind(cx, op.result(cx, 0), op.operand(cx, 0));
        let mut target = ConversionTarget::new();
        target.legal_dialect("arith").legal_dialect("vector");
        target.illegal_op::<CeilDivSIOp>().illegal_op::<CeilDivUIOp>().illegal_op::<FloorDivSIOp>();
        target.illegal_op::<MaxSIOp>().illegal_op::<MaxUIOp>().illegal_op::<MinSIOp>().illegal_op::<MinUIOp>();
        target
            .illegal_op::<MaximumFOp>()
            .illegal_op::<MinimumFOp>()
            .illegal_op::<MaxNumFOp>()
            .illegal_op::<MinNumFOp>();
        target.illegal_op::<ScalingExtFOp>().illegal_op::<ScalingTruncFOp>();
        target.legal_op_if(move |cx, op| extended(cx, op).is_none());
        target.legal_op_if(move |cx, op| truncated(cx, op).is_none());
        let changed = Lowering::new(LlvmTypes::at(ir, root, 0)?).apply(ir, root, &target, |patterns| {
            add_rounding_divisions(patterns, false);
            add_integer_extremum::<MaxSIOp>(patterns, CmpIPredicate::Sgt);
            add_integer_extremum::<MaxUIOp>(patterns, CmpIPredicate::Ugt);
            add_integer_extremum::<MinSIOp>(patterns, Slt);
            add_integer_extremum::<MinUIOp>(patterns, CmpIPredicate::Ult);
            add_float_extremum::<MaximumFOp>(patterns, Ugt, true);
            add_float_extremum::<MinimumFOp>(patterns, Ult, true);
            add_float_extremum::<MaxNumFOp>(patterns, Ugt, false);
            add_float_extremum::<MinNumFOp>(patterns, Ult, false);
            add_scaling(patterns);
            patterns.add_rewrite(floats::expand_extension).add_rewrite(floats::expand_truncation);
        });
        Ok(changed?.into())
    }
}
