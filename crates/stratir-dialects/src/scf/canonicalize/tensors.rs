//! Patterns that move a `tensor.cast` past a loop, so that the loop works on the better-known shape.

use stratir_core::define::{Matched, PatternResult, TypedOp, require};
use stratir_core::{InsertionPoint, Ir, Op, Result, Value};

use crate::common::region_branch::with_result_types;
use crate::scf::structure::{FOR_CONTROL_OPERANDS, parallel_destination, terminator};
use crate::scf::{ForOp, ForallOp};
use crate::tensor::{create_cast, source_of_foldable_cast};

/// One value that a loop carries, and the source of the cast that it starts as.
struct Carried {
    operand: usize,
    argument: Value,
    result: usize,
    source: Value,
}

/// Gives each of `carried` the type of its source, casting back in the body and after the loop. The uses of the
/// arguments as destinations of parallel writes stay as they are.
fn retype(ir: &mut Ir, op: Op, carried: &[Carried]) -> Result<()> {
    let (cx, location) = (ir.context(), op.location(ir));
    let mut types: Vec<_> = op.result_types(cx).collect();
    let first = op.region(cx, 0).ops(cx).next().map(InsertionPoint::Before);
    for &Carried { operand, argument, result, source } in carried {
        let old = std::mem::replace(&mut types[result], source.ty(cx));
        ir.set_operand(op, operand, source)?;
        ir.set_type(argument, source.ty(cx))?;
        let cast = ir.at(first, |ir| create_cast(ir, location, old, argument))?;
        ir.replace_uses_if(argument, cast, |used| {
            let is_written = used.operand_number() == 1 && parallel_destination(cx, used.owner()).is_some();
            !is_written && Some(used.owner()) != cast.defining_op(cx)
        })?;
    }
    let mut results = with_result_types(ir, op, types)?.results(cx).to_vec();
    for &Carried { result, .. } in carried {
        results[result] = create_cast(ir, location, op.result(cx, result).ty(cx), results[result])?;
    }
    ir.replace_op(op, &results)
}

pub(in crate::scf) fn carry_cast_source(ir: &mut Ir, op: ForOp) -> PatternResult {
    let cx = ir.context();
    let candidate = |(result, initial): (usize, Value)| {
        let source = source_of_foldable_cast(cx, initial).filter(|source| source.ty(cx) != initial.ty(cx))?;
        let (operand, argument) = (FOR_CONTROL_OPERANDS + result, op.body(cx).argument(cx, result + 1));
        op.result(cx, result).has_one_use(cx).then_some(Carried { operand, argument, result, source })
    };
    let carried = op.init_args(cx).enumerate().find_map(candidate).matched()?;
    let (last, ty) = (terminator(cx, op.region(cx)), carried.source.ty(cx));
    let next = ir.at(InsertionPoint::Before(last), |ir| {
        create_cast(ir, op.location(cx), ty, last.operand(cx, carried.result))
    })?;
    ir.set_operand(last, carried.result, next)?;
    Ok(retype(ir, op.op(), &[carried])?)
}

pub(in crate::scf) fn share_cast_sources(ir: &mut Ir, op: ForallOp) -> PatternResult {
    let (cx, outputs) = (ir.context(), op.outputs(ir.context()));
    let candidate = |(result, operand): (usize, usize)| {
        let source = source_of_foldable_cast(cx, op.operand(cx, operand))?;
        Some(Carried { operand, argument: op.body(cx).argument(cx, op.rank(cx) + result), result, source })
    };
    let carried: Vec<_> = outputs.indices().enumerate().filter_map(candidate).collect();
    require(!carried.is_empty())?;
    Ok(retype(ir, op.op(), &carried)?)
}
