//! `convert-complex-to-llvm`: a complex number is a struct of its two parts.

mod division;
mod functions;
pub(crate) mod standard;

use stratir_core::define::{PatternResult, TypedOp};
use stratir_core::{Op, Result, Value};
use stratir_dialects::complex::*;
use stratir_passes::Options;

use crate::support::{Adaptor, Builder, Formula, Patterns};

/// The real and the imaginary part.
type Parts = (Value, Value);

/// How much care a division takes.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Range {
    /// It avoids overflow on the way, and knows infinities.
    Improved,
    /// It uses the schoolbook formula.
    Basic,
    /// The same as `Basic`.
    None,
}

impl Range {
    pub(crate) fn add_option(&mut self, options: &mut Options) {
        let choices = [("improved", Self::Improved), ("basic", Self::Basic), ("none", Self::None)];
        options.choice("complex-range", "How much care a division takes of overflow and infinities", self, &choices);
    }
}

pub(crate) fn add_patterns(patterns: &mut Patterns<'_>) {
    add_patterns_with(patterns, Range::Basic);
}

pub(crate) fn add_patterns_with(patterns: &mut Patterns<'_>, range: Range) {
    patterns
        .add(|b, op: ConstantOp, _| {
            let (ty, value) = (b.result_type(op)?, stratir_core::Attribute::array(b.cx, op.value(b.cx)));
            let constant = b.constant(ty, value)?;
            b.replace(op, &[constant])
        })
        .add(|b, op: CreateOp, parts| {
            let ty = b.result_type(op)?;
            let number = b.aggregate(ty, parts)?;
            b.replace(op, &[number])
        })
        .add(|b, op: ReOp, number| lower_part(b, op.op(), number[0], 0))
        .add(|b, op: ImOp, number| lower_part(b, op.op(), number[0], 1))
        .add(|b, op: AbsOp, number| {
            require_floats(b, op.op())?;
            let (re, im) = parts(b, number[0])?;
            let length = b.formula(op.op(), |f| {
                let f = f.in_llvm();
                f.strict().sqrt(f.addf(f.mulf(re, re)?, f.mulf(im, im)?)?)
            })?;
            b.replace(op, &[length])
        })
        .add(|b, op: AddOp, both| binary(b, op.op(), both, |f, x, y| Ok((f.addf(x.0, y.0)?, f.addf(x.1, y.1)?))))
        .add(|b, op: SubOp, both| binary(b, op.op(), both, |f, x, y| Ok((f.subf(x.0, y.0)?, f.subf(x.1, y.1)?))))
        .add(|b, op: MulOp, both| {
            binary(b, op.op(), both, |f, x, y| {
                let re = f.subf(f.mulf(y.0, x.0)?, f.mulf(y.1, x.1)?)?;
                Ok((re, f.addf(f.mulf(x.1, y.0)?, f.mulf(x.0, y.1)?)?))
            })
        })
        .add(move |b, op: DivOp, both| binary(b, op.op(), both, |f, x, y| division::divide(f, range, x, y)));
}

fn require_floats(b: &mut Builder, op: Op) -> PatternResult {
    let element = op.operand(b.cx, 0).ty(b.cx).complex_element(b.cx);
    if element.is_some_and(|element| stratir_dialects::llvm::is_float(b.cx, element)) {
        return Ok(());
    }
    b.mismatch("LLVM cannot compute with floats of this type")
}

fn parts(b: &mut Builder, number: Value) -> Result<Parts> {
    Ok((b.extract(number, &[0])?, b.extract(number, &[1])?))
}

fn lower_part(b: &mut Builder, op: Op, number: Value, index: i64) -> PatternResult {
    let part = b.extract(number, &[index])?;
    b.replace(op, &[part])
}

fn binary(
    b: &mut Builder,
    op: Op,
    operands: &Adaptor,
    build: impl FnOnce(Formula, Parts, Parts) -> Result<Parts>,
) -> PatternResult {
    require_floats(b, op)?;
    let (lhs, rhs, ty) = (parts(b, operands[0])?, parts(b, operands[1])?, operands[0].ty(b.cx));
    let empty = b.poison(ty)?;
    let (re, im) = b.formula(op, |f| build(f.in_llvm(), lhs, rhs))?;
    let half = b.insert(empty, re, &[0])?;
    let number = b.insert(half, im, &[1])?;
    b.replace(op, &[number])
}
