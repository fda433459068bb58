//! A pass that turns multiplications by powers of two into shifts, in a `stratir-opt` of its own.
//!
//! `cargo run --example strength_reduction -- --strength-reduction input.mlir`

use std::process::ExitCode;

use stratir::dialects::arith::{ConstantOp, MulIOp, ShLIOp};
use stratir::opt::{Registry, run};
use stratir::pass::{Pass, PassInfo};
use stratir::rewrite::{GreedyDriver, Matched, PatternResult, PatternSet, require};
use stratir::{Attribute, Ir, dialects};

/// `x * 8` becomes `x << 3`. Folding has moved any constant to the right already.
fn multiply_to_shift(ir: &mut Ir, multiply: MulIOp) -> PatternResult {
    let cx = ir.context();
    let factor = multiply.rhs(cx).as_constant_i64(cx).matched()?;
    require(factor > 1 && factor.count_ones() == 1)?;

    let location = multiply.location(cx);
    let amount = Attribute::integer(cx, multiply.rhs(cx).ty(cx), i64::from(factor.ilog2()))?;
    let amount = ConstantOp::create(ir, location, amount)?.to_value(cx);
    let shift = ShLIOp::create(ir, location, multiply.lhs(cx), amount)?;
    Ok(ir.replace_op_with(multiply, shift)?)
}

/// The pass. Nested on functions, it runs on them in parallel.
pub fn strength_reduction() -> impl Pass {
    let mut patterns = PatternSet::new();
    patterns.add(multiply_to_shift);
    PassInfo::new("strength-reduction", "Turn multiplications by powers of two into shifts")
        .with_body(move |ir, op, _| Ok(GreedyDriver::new().run(ir, op, &patterns)?.changed().into()))
}

fn main() -> ExitCode {
    let registry = Registry::new().with_dialects(dialects::all()).with_passes(dialects::register_passes);
    run(&registry.with_pass(strength_reduction), std::env::args_os())
}
