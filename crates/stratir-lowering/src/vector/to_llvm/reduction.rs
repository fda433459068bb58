//! `vector.reduction`, with or without a mask around it.

use stratir_core::define::{DefinedOp, Matched, PatternResult, require};
use stratir_core::{Result, Type, Value};
use stratir_dialects::arith::{self, FastMathFlags};
use stratir_dialects::internal::enclosing_mask;
use stratir_dialects::internal::shape::{Dim, dims, element};
use stratir_dialects::llvm::{self, ICmpPredicate};
use stratir_dialects::vector::{CombiningKind, MaskOp, ReductionOp, VectorScaleOp};

use crate::support::{Adaptor, Builder, OpKind, Patterns, llvm_fast_math};
use crate::vector::emit::{neutral, unknown_kind};

pub(super) fn add_patterns(patterns: &mut Patterns<'_>, reassociates: bool) {
    patterns.add(masked).add(move |b, op: ReductionOp, operands| {
        require(enclosing_mask(b.cx, *op).is_none())?;
        let result = reduce(b, op, operands[0], operands.get(1).copied(), reassociates)?;
        b.replace(op, &[result])
    });
}

/// How the result of a reduction intrinsic meets the accumulator.
enum Accumulation {
    /// The intrinsic starts from it.
    Start,
    /// `op(acc, result)`.
    Before(OpKind),
    /// `op(result, acc)`.
    After(OpKind),
    /// The accumulator wins if the comparison holds.
    Compare(ICmpPredicate),
}

/// The intrinsic for a reduction, the one that takes a mask if LLVM has it, and how the first gets its accumulator.
fn intrinsics(kind: CombiningKind, of_floats: bool) -> Result<(OpKind, Option<OpKind>, Accumulation)> {
    use Accumulation::*;
    use llvm::*;
    let both = |plain: OpKind, masked: OpKind, accumulation| (plain, Some(masked), accumulation);
    Ok(match kind {
        CombiningKind::Add if of_floats => both(ReduceFAddOp::definition, VPReduceFAddOp::definition, Start),
        CombiningKind::Mul if of_floats => both(ReduceFMulOp::definition, VPReduceFMulOp::definition, Start),
        CombiningKind::Add => both(ReduceAddOp::definition, VPReduceAddOp::definition, Before(AddOp::definition)),
        CombiningKind::Mul => both(ReduceMulOp::definition, VPReduceMulOp::definition, Before(MulOp::definition)),
        CombiningKind::And => both(ReduceAndOp::definition, VPReduceAndOp::definition, Before(AndOp::definition)),
        CombiningKind::Or => both(ReduceOrOp::definition, VPReduceOrOp::definition, Before(OrOp::definition)),
        CombiningKind::Xor => both(ReduceXorOp::definition, VPReduceXorOp::definition, Before(XOrOp::definition)),
        CombiningKind::MinUI => both(ReduceUMinOp::definition, VPReduceUMinOp::definition, Compare(ICmpPredicate::Ule)),
        CombiningKind::MinSI => both(ReduceSMinOp::definition, VPReduceSMinOp::definition, Compare(ICmpPredicate::Sle)),
        CombiningKind::MaxUI => both(ReduceUMaxOp::definition, VPReduceUMaxOp::definition, Compare(ICmpPredicate::Uge)),
        CombiningKind::MaxSI => both(ReduceSMaxOp::definition, VPReduceSMaxOp::definition, Compare(ICmpPredicate::Sge)),
        CombiningKind::MinNumF => {
            both(ReduceFMinOp::definition, VPReduceFMinOp::definition, After(MinNumOp::definition))
        }
        CombiningKind::MaxNumF => {
            both(ReduceFMaxOp::definition, VPReduceFMaxOp::definition, After(MaxNumOp::definition))
        }
        CombiningKind::MinimumF => (ReduceFMinimumOp::definition, None, After(MinimumOp::definition)),
        CombiningKind::MaximumF => (ReduceFMaximumOp::definition, None, After(MaximumOp::definition)),
        _ => return Err(unknown_kind()),
    })
}

/// The LLVM type of the result, if it is one that LLVM computes with.
fn scalar_type(b: &mut Builder, op: ReductionOp) -> PatternResult<Type> {
    let ty = b.result_type(op)?;
    require(ty.is_float(b.cx) == op.dest(b.cx).ty(b.cx).is_float(b.cx))?;
    Ok(ty)
}

fn neutral_value(b: &mut Builder, kind: CombiningKind, ty: Type) -> Result<Value> {
    b.splat(ty, neutral(b.cx, kind, element(b.cx, ty))?)
}

fn reduce(
    b: &mut Builder,
    op: ReductionOp,
    row: Value,
    acc: Option<Value>,
    reassociates: bool,
) -> PatternResult<Value> {
    let (cx, ty) = (b.cx, scalar_type(b, op)?);
    let (intrinsic, _, accumulation) = intrinsics(op.kind(cx), ty.is_float(cx))?;
    let extra = if reassociates { FastMathFlags::REASSOC } else { FastMathFlags::NONE };
    let flags = llvm_fast_math(cx, op.fastmath(cx) | extra).filter(|_| ty.is_float(cx));
    let operands = match accumulation {
        Accumulation::Start => vec![acc.map_or_else(|| neutral_value(b, op.kind(cx), ty), Ok)?, row],
        _ => vec![row],
    };
    let result = b.value_with(intrinsic, ty, &operands, flags.as_slice())?;
    Ok(match (accumulation, acc) {
        (Accumulation::Start, _) | (_, None) => result,
        (Accumulation::Before(kind), Some(acc)) => b.apply(kind, &[acc, result])?,
        (Accumulation::After(kind), Some(acc)) => b.apply(kind, &[result, acc])?,
        (Accumulation::Compare(predicate), Some(acc)) => {
            b.icmp(predicate, acc, result).and_then(|wins| b.select(wins, acc, result))?
        }
    })
}

fn masked(b: &mut Builder, masking: MaskOp, operands: &Adaptor) -> PatternResult {
    let (cx, mask) = (b.cx, operands[0]);
    let op: ReductionOp = masking.mask_region(cx).ops(cx).next().and_then(|op| op.cast(cx)).matched()?;
    let (ty, kind) = (scalar_type(b, op)?, op.kind(cx));
    let (_, predicated, _) = intrinsics(kind, ty.is_float(cx))?;
    let Dim { size, is_scalable } = dims(cx, mask)[0];
    require(i32::try_from(size).is_ok())?;
    let row = b.rewriter()?.convert_value(op.vector(cx))?;
    let acc = op.acc(cx).map(|acc| b.rewriter()?.convert_value(acc)).transpose()?;
    let Some(predicated) = predicated else {
        let row = neutral_value(b, kind, row.ty(cx)).and_then(|off| b.select(mask, row, off))?;
        let result = reduce(b, op, row, acc, false)?;
        return b.replace(masking, &[result]);
    };
    let (start, count) = (acc.map_or_else(|| neutral_value(b, kind, ty), Ok)?, Type::integer(cx, 32));
    let mut length = b.int(count, size)?;
    if is_scalable {
        let scale = b.value(VectorScaleOp::definition, Type::index(cx), &[])?;
        let scale = b.value(arith::IndexCastOp::definition, count, &[scale])?;
        length = b.apply(arith::MulIOp::definition, &[length, scale])?;
    }
    let result = b.value(predicated, ty, &[start, row, mask, length])?;
    b.replace(masking, &[result])
}
