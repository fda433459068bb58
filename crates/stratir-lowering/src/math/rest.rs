//! The ops of math that `convert-math-to-llvm` leaves, or lowers with a loss, for `lower-to-llvm`.

use stratir_core::define::{DefinedOp, PatternResult, TypedOp};
use stratir_core::{BlockPosition, Context, InsertionPoint, Op, Type};
use stratir_dialects::arith::{self, CmpFPredicate, CmpIPredicate};
use stratir_dialects::math::*;
use stratir_dialects::scf;

use super::libm;
use crate::arith::expand::expand;
use crate::support::{Builder, Patterns};

/// The ops that no intrinsic computes. `exp(x) - 1` and `log(1 + x)` would lose all digits near 0.
const FROM_LIBM: &[&str] = &["acosh", "asinh", "atanh", "cbrt", "erf", "erfc", "expm1", "log1p"];

fn libm_function(cx: &Context, op: Op) -> Option<&str> {
    let name = op.name(cx).as_str(cx).strip_prefix("math.").filter(|name| FROM_LIBM.contains(name))?;
    Some(name).filter(|_| !op.result(cx, 0).ty(cx).is_scalable(cx))
}

/// Whether `op` is one of math that the patterns here rewrite.
pub(crate) fn is_rewritten(cx: &Context, op: Op) -> bool {
    // LLVM's `powi` takes one exponent of 32 bits.
    let is_odd_power = op.is::<FPowIOp>(cx) && op.operand(cx, 1).ty(cx) != Type::integer(cx, 32);
    let is_class = op.is::<IsInfOp>(cx) || op.is::<IsNormalOp>(cx);
    is_odd_power || is_class || op.is::<IPowIOp>(cx) || op.is::<ClampFOp>(cx) || libm_function(cx, op).is_some()
}

/// They make ops of arith, math, scf, func and vector.
pub(crate) fn add_patterns(patterns: &mut Patterns<'_>) {
    patterns
        .add_rewrite(expand_integer_power)
        .add_rewrite(expand_float_power)
        .add_rewrite(|b, op: ClampFOp| expand(b, op.op(), |f, x| f.maximumf(f.minimumf(x[0], x[2])?, x[1])))
        .add_rewrite(|b, op: IsInfOp| {
            expand(b, op.op(), |f, x| {
                let f = f.strict();
                f.cmpf(CmpFPredicate::Oeq, f.absf(x[0])?, f.float(x[0].ty(f.cx), f64::INFINITY)?)
            })
        })
        .add_rewrite(expand_is_normal)
        .add_rewrite(|b, op: Op| match libm_function(b.cx, op) {
            Some(function) => libm::lower(b, op, function),
            None => Err(stratir_core::define::PatternError::NoMatch),
        });
}

fn expand_is_normal(b: &mut Builder, op: IsNormalOp) -> PatternResult {
    let (cx, ty) = (b.cx, op.operand(b.cx).ty(b.cx));
    let Some(kind) = ty.element_type(cx).float_kind(cx) else { return b.mismatch("its operand holds no floats") };
    expand(b, op.op(), |f, x| {
        let (f, constant) = (f.strict(), |value| f.constant(ty, stratir_core::Attribute::ap_float(cx, value)));
        let magnitude = f.absf(x[0])?;
        let is_large_enough =
            f.cmpf(CmpFPredicate::Oge, magnitude, constant(stratir_core::ApFloat::smallest_normal(kind))?)?;
        f.and(is_large_enough, f.cmpf(CmpFPredicate::Ole, magnitude, constant(stratir_core::ApFloat::largest(kind))?)?)
    })
}

/// The exponent may lose its last bit as a float, so the sign is found apart.
fn expand_float_power(b: &mut Builder, op: FPowIOp) -> PatternResult {
    expand(b, op.op(), |f, x| {
        let (base, exponent) = (x[0], x[1]);
        let as_float = f.value(arith::SIToFPOp::definition, base.ty(f.cx), &[exponent])?;
        let magnitude = f.powf(f.absf(base)?, as_float)?;
        f.select(f.resize(exponent, 1)?, f.copysign(magnitude, base)?, magnitude)
    })
}

/// Squares and multiplies in a loop over the bits of the exponent. A negative one gives 0, but for a base of 1 or -1,
/// where the loop is right.
fn expand_integer_power(b: &mut Builder, op: IPowIOp) -> PatternResult {
    let (cx, op, location) = (b.cx, op.op(), b.location);
    let (base, exponent, ty, index) = (op.operand(cx, 0), op.operand(cx, 1), op.result(cx, 0).ty(cx), Type::index(cx));
    let constants = b.formula(op, |f| -> stratir_core::Result<_> {
        Ok([f.int(ty, 0)?, f.int(ty, 1)?, f.int(index, 0)?, f.int(index, f.width(base).into())?, f.int(index, 1)?])
    });
    let [zero, one, first, end, step] = constants?;
    let mut state = b.state(scf::ForOp::definition);
    state.add_operands([first, end, step, one, base, exponent]).add_results([ty; 3]).add_region(b.create_region()?);
    let steps = b.create(&state)?;
    let body = b.create_block(BlockPosition::End(steps.region(cx, 0)), [index, ty, ty, ty].map(|ty| (ty, location)))?;
    let [product, square, bits] = [1, 2, 3].map(|index| body.argument(cx, index));
    b.at(InsertionPoint::End(body), |b| {
        let next = b.formula(op, |f| -> stratir_core::Result<_> {
            let is_set = f.cmpi(CmpIPredicate::Ne, f.and(bits, one)?, zero)?;
            Ok([f.select(is_set, f.mul(product, square)?, product)?, f.mul(square, square)?, f.shru(bits, one)?])
        })?;
        scf::YieldOp::create(b, location, &next)
    })?;
    expand(b, op, |f, _| {
        let is_unit = f.or(f.cmpi(CmpIPredicate::Eq, base, one)?, f.cmpi(CmpIPredicate::Eq, base, f.int(ty, -1)?)?)?;
        let power = steps.result(cx, 0);
        f.select(f.cmpi(CmpIPredicate::Slt, exponent, zero)?, f.select(is_unit, power, zero)?, power)
    })
}
