//! `convert-arith-to-llvm`.

pub(crate) mod expand;
mod floats;
pub(crate) mod small_floats;

use stratir_core::define::{AttrConstraint, DefinedOp, PatternResult, TypedOp};
use stratir_core::{NamedAttribute, Op, Result, Type, Value};
use stratir_dialects::arith::*;
use stratir_dialects::llvm::{self, FPExceptionBehavior, StructType};

use crate::support::{Adaptor, Builder, Patterns, llvm_attributes, shaped_like};

macro_rules! direct {
    ($patterns:ident: $($from:ident => $to:ident),* $(,)?) => {
        $($patterns.direct::<$from>(llvm::$to::definition);)*
    };
}
pub(crate) use direct;

pub(crate) fn add_patterns(patterns: &mut Patterns<'_>) {
    direct! { patterns:
        AddIOp => AddOp, SubIOp => SubOp, MulIOp => MulOp, DivSIOp => SDivOp, DivUIOp => UDivOp, RemSIOp => SRemOp,
        RemUIOp => URemOp, AndIOp => AndOp, OrIOp => OrOp, XOrIOp => XOrOp, ShLIOp => ShlOp, ShRSIOp => AShrOp,
        ShRUIOp => LShrOp, MaxSIOp => SMaxOp, MaxUIOp => UMaxOp, MinSIOp => SMinOp, MinUIOp => UMinOp,
        AddFOp => FAddOp, SubFOp => FSubOp, MulFOp => FMulOp, DivFOp => FDivOp, RemFOp => FRemOp, NegFOp => FNegOp,
        MaximumFOp => MaximumOp, MinimumFOp => MinimumOp, MaxNumFOp => MaxNumOp, MinNumFOp => MinNumOp,
        ExtSIOp => SExtOp, ExtUIOp => ZExtOp, TruncIOp => TruncOp, ExtFOp => FPExtOp, SIToFPOp => SIToFPOp,
        UIToFPOp => UIToFPOp, FPToSIOp => FPToSIOp, FPToUIOp => FPToUIOp,
    }
    patterns
        .add(lower_constant)
        .add(lower_select)
        .add(lower_bitcast)
        .add(lower_truncf)
        .add(lower_add_extended)
        .add(|b, op: MulSIExtendedOp, operands| lower_mul_extended(b, op.op(), operands, true))
        .add(|b, op: MulUIExtendedOp, operands| lower_mul_extended(b, op.op(), operands, false))
        .add(|b, op: IndexCastOp, operands| lower_index_cast(b, op.op(), operands[0], true))
        .add(|b, op: IndexCastUIOp, operands| lower_index_cast(b, op.op(), operands[0], false))
        .add(|b, op: CmpIOp, operands| {
            let predicate = op.predicate(b.cx);
            b.replace_elementwise(op, operands, |b, _, x| {
                b.formula(op.op(), |f| f.in_llvm().cmpi(predicate, x[0], x[1]))
            })
        })
        .add(|b, op: CmpFOp, operands| {
            b.require_llvm_floats(op.op())?;
            let predicate = op.predicate(b.cx);
            b.replace_elementwise(op, operands, |b, _, x| {
                b.formula(op.op(), |f| f.in_llvm().cmpf(predicate, x[0], x[1]))
            })
        });
    expand::add_rounding_divisions(patterns, true);
}

fn lower_constant(b: &mut Builder, op: ConstantOp, _: &Adaptor) -> PatternResult {
    let (ty, kind) = (b.result_type(op)?, llvm::ConstantOp::definition);
    let constant = b.value_with(kind, ty, &[], &llvm_attributes(b.cx, op.op(), kind))?;
    b.replace(op, &[constant])
}

fn lower_select(b: &mut Builder, op: SelectOp, operands: &Adaptor) -> PatternResult {
    let (kind, attributes) = (llvm::SelectOp::definition, op.discardable_attributes(b.cx));
    if op.condition(b.cx).ty(b.cx).is_vector(b.cx) {
        return b.replace_elementwise(op, operands, |b, ty, operands| b.value_with(kind, ty, operands, attributes));
    }
    let chosen = b.value_with(kind, operands[1].ty(b.cx), operands, attributes)?;
    b.replace(op, &[chosen])
}

fn lower_bitcast(b: &mut Builder, op: BitcastOp, operands: &Adaptor) -> PatternResult {
    if b.result_type(op)? == operands[0].ty(b.cx) {
        return b.replace(op, operands);
    }
    let (kind, attributes) = (llvm::BitcastOp::definition, op.discardable_attributes(b.cx));
    b.replace_elementwise(op, operands, |b, ty, operands| b.value_with(kind, ty, operands, attributes))
}

fn lower_truncf(b: &mut Builder, op: TruncFOp, operands: &Adaptor) -> PatternResult {
    let cx = b.cx;
    let Some(mode) = op.roundingmode(cx) else {
        return b.replace_directly(op.op(), operands, llvm::FPTruncOp::definition, None);
    };
    b.require_llvm_floats(op.op())?;
    let mode = match mode {
        RoundingMode::Downward => llvm::RoundingMode::Downward,
        RoundingMode::Upward => llvm::RoundingMode::Upward,
        RoundingMode::TowardZero => llvm::RoundingMode::TowardZero,
        RoundingMode::ToNearestAway => llvm::RoundingMode::ToNearestAway,
        _ => llvm::RoundingMode::ToNearest,
    };
    let attributes = [
        NamedAttribute::new(cx, "roundingmode", llvm::RoundingMode::make(cx, mode)),
        NamedAttribute::new(cx, "fpExceptionBehavior", FPExceptionBehavior::make(cx, FPExceptionBehavior::Ignore)),
    ];
    let kind = llvm::ConstrainedFPTruncOp::definition;
    b.replace_elementwise(op, operands, |b, ty, operands| b.value_with(kind, ty, operands, &attributes))
}

fn lower_index_cast(b: &mut Builder, op: Op, input: Value, is_signed: bool) -> PatternResult {
    let cx = b.cx;
    let mut element = |value: Value| b.convert(value.ty(cx).element_type(cx));
    if element(op.operand(cx, 0))? == element(op.result(cx, 0))? {
        return b.replace(op, &[input]);
    }
    if op.result(cx, 0).ty(cx).is_memref(cx) {
        return b.mismatch("the elements of a memref cannot change their width");
    }
    b.replace_elementwise(op, &[input], |b, ty, input| b.resize(input[0], ty, is_signed))
}

/// Replaces an elementwise op that has two results, with `build` giving both for scalars or a vector of one dimension.
pub(crate) fn replace_with_pair(
    b: &mut Builder,
    op: Op,
    operands: &[Value],
    build: impl Fn(&mut Builder, &[Value]) -> Result<[Value; 2]>,
) -> PatternResult {
    let types = op.result_types(b.cx).map(|ty| b.convert(ty)).collect::<PatternResult<Vec<_>>>()?;
    let results = match llvm::is_aggregate(b.cx, types[0]) {
        true => [0, 1].map(|index| b.unroll(types[index], operands, |b, _, rows| Ok(build(b, rows)?[index]))),
        false => build(b, operands)?.map(Ok),
    };
    let [first, second] = results;
    b.replace(op, &[first?, second?])
}

fn lower_add_extended(b: &mut Builder, op: AddUIExtendedOp, operands: &Adaptor) -> PatternResult {
    replace_with_pair(b, op.op(), operands, |b, operands| {
        let (cx, ty) = (b.cx, operands[0].ty(b.cx));
        let both = StructType::literal(cx, &[ty, shaped_like(cx, ty, Type::bool(cx))?], false)?;
        let both = b.value(llvm::UAddWithOverflowOp::definition, *both, operands)?;
        Ok([b.extract(both, &[0])?, b.extract(both, &[1])?])
    })
}

fn lower_mul_extended(b: &mut Builder, op: Op, operands: &Adaptor, is_signed: bool) -> PatternResult {
    let (cx, element) = (b.cx, b.convert(op.operand(b.cx, 0).ty(b.cx).element_type(b.cx))?);
    let width = element.bit_width(cx).unwrap_or(64);
    if 2 * width > stratir_core::limits::MAX_INTEGER_WIDTH {
        return b.mismatch("no integer type is twice as wide");
    }
    replace_with_pair(b, op, operands, |b, operands| {
        let ty = operands[0].ty(cx);
        let wide = shaped_like(cx, ty, Type::integer(cx, 2 * width))?;
        let (lhs, rhs) = (b.resize(operands[0], wide, is_signed)?, b.resize(operands[1], wide, is_signed)?);
        let product = b.mul(lhs, rhs)?;
        let (low, shift) = (b.resize(product, ty, false)?, b.int(wide, width.into())?);
        let high = b.apply(llvm::LShrOp::definition, &[product, shift])?;
        Ok([low, b.resize(high, ty, false)?])
    })
}
