//! `convert-math-to-libm`: calls to the C library, one for each element.

use stratir_core::define::{DefinedOp, PatternError, PatternResult, TypedOp};
use stratir_core::{Attribute, FloatKind, Identifier, NamedAttribute, Op, Result, Type, Value};
use stratir_dialects::memref::GenericAtomicRMWOp;
use stratir_dialects::{func, vector};
use stratir_passes::conversion::ConversionTarget;

use crate::support::{Builder, Patterns, positions};

/// The ops whose function in C has the same name.
const FUNCTIONS: &[&str] = &[
    "acos",
    "acosh",
    "asin",
    "asinh",
    "atan",
    "atan2",
    "atanh",
    "cbrt",
    "ceil",
    "cos",
    "cosh",
    "erf",
    "erfc",
    "exp",
    "exp2",
    "expm1",
    "floor",
    "fma",
    "log",
    "log10",
    "log1p",
    "log2",
    "round",
    "roundeven",
    "rsqrt",
    "sin",
    "sinh",
    "sqrt",
    "tan",
    "tanh",
    "trunc",
];

pub(crate) fn target<'t>() -> ConversionTarget<'t> {
    let mut target = ConversionTarget::new();
    target.legal_dialect("arith").legal_dialect("builtin").legal_dialect("func").legal_dialect("vector");
    target.illegal_dialect("math");
    target
}

pub(crate) fn add_patterns(patterns: &mut Patterns<'_>) {
    patterns.add_rewrite(|b, op: Op| match op.name(b.cx).as_str(b.cx).strip_prefix("math.") {
        Some(_) if op.ancestors(b.cx).any(|outer| outer.is::<GenericAtomicRMWOp>(b.cx)) => {
            b.mismatch("the body of 'memref.generic_atomic_rmw' cannot hold a call")
        }
        Some("absf") => lower(b, op, "fabs"),
        Some("powf") => lower(b, op, "pow"),
        Some(name) if FUNCTIONS.contains(&name) => lower(b, op, name),
        _ => Err(PatternError::NoMatch),
    });
}

/// Replaces `op` with calls to the variant of `function` for its type.
pub(super) fn lower(b: &mut Builder, op: impl TypedOp, function: &str) -> PatternResult {
    let (cx, op) = (b.cx, op.op());
    let ty = op.result(cx, 0).ty(cx);
    let element = ty.element_type(cx);
    let (suffix, computed) = match element.float_kind(cx) {
        _ if ty.is_tensor(cx) || ty.is_scalable(cx) => return b.mismatch("only fixed vectors can be taken apart"),
        Some(FloatKind::F16 | FloatKind::BF16 | FloatKind::F32) => ("f", Type::float(cx, FloatKind::F32)),
        Some(FloatKind::F64) => ("", element),
        Some(FloatKind::F80) => ("l", element),
        Some(FloatKind::F128) => ("f128", element),
        _ => return b.mismatch("the C library has no function for this type"),
    };
    let callee = declare(b, &format!("{function}{suffix}"), computed, op.operand_count(cx))?;
    let call = |b: &mut Builder, operands: &[Value]| {
        let widened = b.formula(op, |f| operands.iter().map(|&it| f.strict().resize_float(it, computed)).collect());
        let (location, widened): (_, Result<Vec<Value>>) = (b.location, widened);
        let result = func::CallOp::create(b, location, &[computed], &widened?, callee)?.result(cx, 0);
        b.formula(op, |f| f.strict().resize_float(result, element))
    };
    let operands = op.operands(cx).to_vec();
    let result = match ty.shape(cx) {
        None => call(b, &operands)?,
        Some(shape) => positions(shape)?.try_fold(b.formula(op, |f| f.float(ty, 0.0))?, |all, position| {
            let at = [NamedAttribute::new(cx, "static_position", Attribute::dense_i64_array(cx, &position))];
            let scalars = operands.iter().map(|&it| b.value_with(vector::ExtractOp::definition, element, &[it], &at));
            let scalars = scalars.collect::<Result<Vec<_>>>()?;
            let one = call(b, &scalars)?;
            b.value_with(vector::InsertOp::definition, ty, &[one, all], &at)
        })?,
    };
    b.replace(op, &[result])
}

fn declare(b: &mut Builder, name: &str, ty: Type, arity: usize) -> Result<Identifier> {
    let (cx, name) = (b.cx, Identifier::new(b.cx, name));
    if b.lookup(name)?.is_some() {
        return Ok(name);
    }
    let mut state = b.state(func::FuncOp::definition);
    state
        .set_attribute(cx, "sym_name", name)
        .set_attribute(cx, "sym_visibility", Attribute::string(cx, "private"))
        .set_attribute(cx, "function_type", Attribute::from_type(cx, Type::function(cx, &vec![ty; arity], &[ty])))
        .set_attribute(cx, "llvm.readnone", Attribute::unit(cx));
    b.define_first(&mut state)
}
