//! The `lower-affine` pass.

mod control;
mod indices;
mod memory;

use stratir_core::define::{FoldResult, Folded, TypedOp};
use stratir_core::{InsertionPoint, Ir, Mapping, Op, Result, Value};
use stratir_passes::{Changed, Pass, PassInfo, PassRun};

use super::{DIALECT, MapOp, MaxOp, YieldOp};
use crate::{arith, scf, ub};

/// Rewrites the ops of `affine` as those of `arith`, `scf`, `memref` and `vector`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LowerAffine;

impl Pass for LowerAffine {
    fn info(&self) -> PassInfo {
        PassInfo::new("lower-affine", "Rewrite affine ops as arith, scf, memref and vector ops")
            .display_name("LowerAffinePass")
    }

    fn run(&self, ir: &mut Ir, root: Op, _: &mut PassRun) -> Result<Changed> {
        let cx = ir.context();
        let children = |op: Op| op.regions(cx).flat_map(|region| region.ops(cx)).rev();
        // Old ops stay until the end, so that the fold of a later one can still compose their maps with its own.
        let (mut pending, mut lowered): (Vec<_>, Vec<_>) = (children(root).collect(), Vec::new());
        while let Some(op) = pending.pop() {
            if !op.def(cx).is_some_and(|def| def.dialect() == &DIALECT) {
                pending.extend(children(op));
                continue;
            }
            let results = ir.at(InsertionPoint::Before(op), |ir| match fold(ir, op)? {
                Some(results) => Ok(results),
                None => {
                    pending.extend(children(op));
                    lower(ir, op)
                }
            })?;
            lowered.push((op, results));
        }
        replace_all(ir, &lowered)?;
        Ok(if lowered.is_empty() { Changed::No } else { Changed::Yes })
    }
}

/// Folds `op` as far as it goes, and gives the values that stand for its results if it folds away.
fn fold(ir: &mut Ir<'_>, op: Op) -> Result<Option<Vec<Value>>> {
    // Bounds and conditions settle within a few rounds, unless their operands depend on themselves.
    const MAX_ROUNDS: usize = 16;
    let cx = ir.context();
    for _ in 0..MAX_ROUNDS {
        let Some(folded) = ir.fold(op)? else { break };
        if folded == Folded::InPlace {
            continue;
        }
        let is_poison =
            |result: &FoldResult| matches!(*result, FoldResult::Attribute(value) if ub::is_poison(cx, value));
        if folded.results().iter().any(is_poison) {
            break;
        }
        let values = folded.results().iter().map(|&result| arith::value_or_constant(ir, op.location(cx), result));
        return values.collect::<Result<_>>().map(Some);
    }
    Ok(None)
}

/// Builds what takes the place of `op`, and gives the values that stand for its results.
fn lower(ir: &mut Ir<'_>, op: Op) -> Result<Vec<Value>> {
    let cx = ir.context();
    let location = op.location(cx);
    if let Some(op) = op.cast::<MapOp>(cx) {
        let is_max = op.cast::<MaxOp>(cx).is_some();
        Ok(vec![indices::extremum(ir, location, &op.bound_map(cx), .., is_max)?])
    } else if let Some(op) = op.cast(cx) {
        control::for_loop(ir, op)
    } else if let Some(op) = op.cast(cx) {
        control::conditional(ir, op)
    } else if let Some(op) = op.cast(cx) {
        control::parallel(ir, op)
    } else if let Some(op) = op.cast::<YieldOp>(cx) {
        // A parallel loop has been given its `scf.reduce` already.
        if op.op().next(cx).is_none() {
            scf::YieldOp::create(ir, location, &op.operands(cx).to_vec())?;
        }
        Ok(Vec::new())
    } else if let Some(op) = op.cast(cx) {
        indices::delinearize(ir, op)
    } else if let Some(op) = op.cast(cx) {
        Ok(vec![indices::linearize(ir, op)?])
    } else {
        Ok(memory::access(ir, op)?.results(cx).to_vec())
    }
}

/// Replaces each op with its values, which may be results of others among them.
fn replace_all(ir: &mut Ir<'_>, lowered: &[(Op, Vec<Value>)]) -> Result<()> {
    let cx = ir.context();
    let mut replaced = Mapping::new();
    for (op, values) in lowered {
        for (old, mut new) in op.results(cx).zip(values.iter().copied()) {
            while let Some(next) = replaced.value(new) {
                new = next;
            }
            if new == old {
                return Err(op.op_error(cx, "cannot be lowered, because its result is defined as itself"));
            }
            ir.replace_all_uses_with(old, new)?;
            replaced.map_value(old, new);
        }
    }
    lowered.iter().try_for_each(|&(op, _)| ir.erase_op(op))
}
